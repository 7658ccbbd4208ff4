"""What Unicode says of characters: which are wide, which have no ink, and which belong to the one before."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache

from cardgen.base.memo import Memo

# Stands in a text for an icon.
ICON = "\ufffc"
# Full-width letters and digits are left out, so that they stay whole like Latin ones.
_WIDE_RANGES = (
    *((0x2E80, 0x30FF), (0x3190, 0xA4CF), (0xF900, 0xFAFF), (0xFE30, 0xFE4F), (0xFF01, 0xFF0A), (0xFF0F, 0xFF0F)),
    *((0xFF1A, 0xFF20), (0xFF3B, 0xFF40), (0xFF5B, 0xFF9F), (0x20000, 0x3FFFF)),
)
# The same, for a pattern. It takes milliseconds to compile, so `has_wide` does without.
WIDE = "".join(f"{chr(first)}-{chr(last)}" for first, last in _WIDE_RANGES)
# These change the letters beside them, so they are shaped with those.
JOINERS = "\u200c\u200d\ufe0e\ufe0f"
# Format characters that are drawn: the signs that span a number in Arabic, Syriac and Kaithi.
_SPANNING_SIGNS = "\u0600\u0601\u0602\u0603\u0604\u0605\u06dd\u070f\u0890\u0891\u08e2\U000110bd\U000110cd"


def with_plain_line_ends(text: str) -> str:
    # Word's own line break is a vertical tab.
    return re.sub("\r\n?|[\v\f\x85\u2028\u2029]", "\n", text)


_is_wide = Memo[str, bool](lambda character: any(first <= ord(character) <= last for first, last in _WIDE_RANGES))


def has_wide(text: str) -> bool:
    return not text.isascii() and any(map(_is_wide.__getitem__, text))


def is_variation_selector(character: str) -> bool:
    return "\ufe00" <= character <= "\ufe0d" or "\U000e0100" <= character <= "\U000e01ef"


@cache
def is_hidden(character: str) -> bool:
    is_format = unicodedata.category(character) == "Cf" and character not in _SPANNING_SIGNS
    return is_format or character in "\n\ufe0e\ufe0f"


@cache
def joins_previous(character: str) -> bool:
    return (
        unicodedata.category(character) in ("Mn", "Mc", "Me")
        or character in JOINERS
        # Korean vowels and final consonants, skin tones, and the tags that spell a region's flag.
        or "\u1160" <= character <= "\u11ff"
        or "\U0001f3fb" <= character <= "\U0001f3ff"
        or "\U000e0020" <= character <= "\U000e007f"
    )


def is_kanji(character: str) -> bool:
    return "\u3400" <= character <= "\u9fff" or character == "々"


def is_flag_letter(character: str) -> bool:
    return "\U0001f1e6" <= character <= "\U0001f1ff"


def is_typed_as_emoji(cluster: str) -> bool:
    """Whether a phone would show it in colour: ⚽ always, but ♥ only with U+FE0F. Unicode makes the first kind wide."""
    is_emoji = unicodedata.east_asian_width(cluster[0]) == "W" and unicodedata.category(cluster[0]) == "So"
    return "\ufe0f" in cluster or (is_emoji and "\ufe0e" not in cluster)


def clusters(text: str) -> Iterator[str]:
    """What a reader takes for one character each: a letter with its marks, a flag, or emoji that are joined."""
    current = ""
    for character in text:
        if current and not _continues(current, character):
            yield current
            current = ""
        current += character
    if current:
        yield current


def _continues(cluster: str, character: str) -> bool:
    if is_hidden(cluster[0]):
        return False
    joins_emoji = cluster[-1] == "\u200d" and unicodedata.category(character) in ("So", "Sm", "Cn")
    ends_flag = len(cluster) == 1 and is_flag_letter(cluster) and is_flag_letter(character)
    return joins_previous(character) or joins_emoji or ends_flag


def described(text: str) -> str:
    """For a message: the characters, with their numbers and names."""
    shown = f"`{text}` " if text.isprintable() else ""
    return shown + "(" + ", ".join(f"U+{ord(c):04X} {unicodedata.name(c, '')}".strip() for c in text) + ")"
