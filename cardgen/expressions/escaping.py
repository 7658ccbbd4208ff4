"""Keeps a printed value from being read as Markdown, so that a `|` in a card's text cannot split a table.

Markdown's own backslash would show in code and in addresses. So each punctuation mark is swapped for one of the
noncharacters that Unicode sets aside for a program's inner use. The swap is undone wherever a text is printed,
compared, looked up or given to a function.
"""

import re

from cardgen.base.values import Value

_PUNCTUATION = '|\n_[]<>&`~#\\"'
_ESCAPES = {mark: chr(0xFDD1 + index) for index, mark in enumerate(_PUNCTUATION)}
# Prints nothing, but keeps what follows from being the start of a line.
NOTHING = "\ufdd0"
_MARKS = {ord(escaped): mark for mark, escaped in (_ESCAPES | {"": NOTHING}).items()}
_is_escaped = re.compile("[\ufdd0-\ufddf]").search
_opens_block = re.compile(r"\s*(?:[-+*]|\d+[.)])(?:\s|$)|\s*:::|[-=*\s]{3,}$|\s{4}").match


def escape(text: str, written: str = "") -> str:
    """Characters in `written` are the document's own, as in `join(" | ")`, and keep their meaning."""
    if (opening := _opens_block(text)) and not set(opening[0]) <= set(written):
        text = NOTHING + text
    return text.translate({ord(mark): escaped for mark, escaped in _ESCAPES.items() if mark not in written})


def unescape(text: str) -> str:
    return text.translate(_MARKS) if _is_escaped(text) else text


def unescape_all(value: Value) -> Value:
    """The same value, with each text in it unescaped. Cards and tables hold no escapes."""
    if isinstance(value, str):
        return unescape(value)
    if type(value) in (list, tuple):
        copy = type(value)(map(unescape_all, value))
    elif type(value) is dict:
        copy = {key: unescape_all(item) for key, item in value.items()}
    else:
        return value
    # A copy would fail the test `sameas`.
    return value if copy == value else copy
