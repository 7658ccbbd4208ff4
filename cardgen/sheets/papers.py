"""A sheet of paper, plain or pre-cut, and its names."""

import re
import unicodedata
from typing import NamedTuple

from cardgen.base.values import Value, printed
from cardgen.graphics.geometry import PAPER_SIZES, Box, Size

_POSTCARD_IN_JAPANESE = ("はがき", "ハガキ", "葉書")


class Paper(NamedTuple):
    """Pre-cut stock has `slots`, all of one size, in reading order."""

    name: str
    size: Size
    slots: tuple[Box, ...] = ()

    def __str__(self) -> str:
        return f"{self.name} ({self.size})" if self.name else str(self.size)


def paper_key(name: Value) -> str:
    key = re.sub("[ _]", "-", unicodedata.normalize("NFKC", printed(name)).strip().lower())
    return "postcard" if key in _POSTCARD_IN_JAPANESE else key


def plain_paper(key: str) -> Paper:
    """For a key of PAPER_SIZES."""
    name = f"JIS {key[-2:].upper()}" if key.endswith(("b4", "b5")) else key.capitalize()
    return Paper(name, PAPER_SIZES[key])
