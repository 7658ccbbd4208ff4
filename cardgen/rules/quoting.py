"""Keeps values out of Markdown's reach, so that a `|` in a card's text cannot split a table.

A value's punctuation is swapped for private characters until the blocks have been read.
"""

import re

_PRIVATE = 0x10FF00
_PUNCTUATION = "|\n_[]<>&`~#"
_OPENS_BLOCK = re.compile(r"\s*(?:[-+*]|\d+[.)])(?:\s|$)|\s*:::|[-=*\s]{3,}$|\s{4}").match
_has_punctuation = re.compile(f"[{re.escape(_PUNCTUATION)}]").search
_RESTORED = {_PRIVATE + ord(character): character for character in _PUNCTUATION} | {_PRIVATE: ""}


def quote(value: str, written: str) -> str:
    """Characters in `written` are the rulesheet's own, as in `join(" | ")`, and keep their meaning."""
    if (opening := _OPENS_BLOCK(value)) and not set(opening[0]) <= set(written):
        value = chr(_PRIVATE) + value
    if not _has_punctuation(value):
        return value
    return value.translate({ord(c): _PRIVATE + ord(c) for c in _PUNCTUATION if c not in written})


def unquote(text: str) -> str:
    return text.translate(_RESTORED)
