"""File names that every common file system takes, and tells apart."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

from cardgen.base.output import is_safe_name

# Leaves room for a number and an extension, and for the folders above within Windows' 260 characters.
_LONGEST_BYTES = 80


def folded(name: str) -> str:
    """Equal for names that Windows or macOS would take for the same file."""
    return unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).upper().casefold())


def file_stems(wishes: Sequence[str]) -> list[str]:
    """A stem for each wish: the wish itself if that is safe and free, or else something near it."""
    cleaned = [_cleaned(wish) for wish in wishes]
    stems, taken = [""] * len(wishes), set[str]()
    # Wishes that need no change go first, so that `a-2.png` is never some other card than `a-2`.
    for index in sorted(range(len(wishes)), key=lambda index: cleaned[index] != wishes[index]):
        if folded(cleaned[index]) not in taken:
            stems[index] = cleaned[index]
            taken.add(folded(stems[index]))
    clashes = Counter[str]()
    for index, stem in enumerate(cleaned):
        while not stems[index]:
            clashes[folded(stem)] += 1
            numbered = f"{stem}-{clashes[folded(stem)] + 1}"
            if folded(numbered) not in taken:
                stems[index] = numbered
                taken.add(folded(numbered))
    return stems


def _cleaned(wish: str) -> str:
    stem = re.sub(r"[^\w-]+", "-", unicodedata.normalize("NFKC", wish)).strip("-")
    stem = stem.encode()[:_LONGEST_BYTES].decode(errors="ignore")
    return stem if is_safe_name(stem) else f"card-{stem}".rstrip("-")
