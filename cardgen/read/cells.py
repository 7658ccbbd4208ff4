"""The text of a cell as a value. An invalid cell raises a Problem with no place."""

import re
import unicodedata

from cardgen.base import limits
from cardgen.base.diagnostics import Problem
from cardgen.base.patterns import lazy
from cardgen.base.values import Value, as_number, typed

_BLANKS = " \t\n\xa0\u200b\ufeff"
_MAY_BE_TYPED = frozenset("-0123456789tTfF")
_FULL_WIDTH_DIGITS = frozenset("０１２３４５６７８９")
# A spreadsheet writes its errors into a CSV as text.
_ERROR = lazy(r"#(REF!|DIV/0!|VALUE!|NAME\?|NUM!|NULL!|N/A|SPILL!|CALC!|ERROR!)")
_COUNT = r"(?:[x×] ?)?\+?([0-9]{1,15})(?:[.,]0{1,2})? ?[x×枚]?"


def cell_value(cell: str) -> Value:
    """None for a blank."""
    text = cell.strip(_BLANKS)
    bare = text.strip()
    if not bare:
        return None
    limits.TEXT_LENGTH.check(len(text))
    if bare[0] in _MAY_BE_TYPED and bare.isascii():
        return typed(bare)
    if bare[-1] in _FULL_WIDTH_DIGITS:
        narrow = unicodedata.normalize("NFKC", bare).replace("−", "-")
        if re.fullmatch(r"[-+]?[0-9]+(\.[0-9]+)?", narrow):
            return typed(narrow)
    if bare[0] == "#" and _ERROR.fullmatch(bare):
        raise Problem(f"the cell holds the error {bare}", hint="fix its formula, or type a value", code="cell-error")
    return text


def cell_number(cell: str) -> float | None:
    """The number that a cell plainly stands for, such as `1,200` or `3枚`."""
    return as_number(cell.replace(",", "").replace("枚", ""))


def is_count(cell: str) -> bool:
    return _match_count(cell) is not None


def _match_count(cell: str) -> re.Match[str] | None:
    text = unicodedata.normalize("NFKC", cell.strip()[:100]).strip(_BLANKS).lower()
    return re.fullmatch(_COUNT, text or "1")


def cell_count(cell: str) -> int:
    match = _match_count(cell)
    if not match:
        hint = "write a whole number in plain digits; a blank is 1, and 0 leaves the card out"
        raise Problem(f"`{cell.strip()[:40]}` is not a number of copies", hint=hint, code="bad-value")
    limits.COPIES.check(int(match[1]))
    return int(match[1])
