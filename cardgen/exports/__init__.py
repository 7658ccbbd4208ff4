"""Pictures, print-shop PDFs and virtual tables."""

import importlib
from types import ModuleType

# Each value of `export --to`, and its module here. That has `Flags`, and `products(request, entries)`.
# `export --help` loads them all, so each imports slow libraries only in the functions that use them.
TARGETS = {
    "png": "png",
    "print": "shop",
    "tts": "tts",
    "udonarium": "udonarium",
    "cut": "cut",
    "sheets": "sheets",
}


def load_target(name: str) -> ModuleType:
    return importlib.import_module(f"cardgen.exports.{TARGETS[name]}")
