"""Marks where each figure stands, since macros and markdown-it pass on only text. The figure itself stays here."""

import re

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem
from cardgen.rulesheet.blocks import Drawn

# A number in four digits, which are the noncharacters that `expressions.escaping` leaves free.
_DIGITS = {ord(f"{digit:x}"): 0xFDE0 + digit for digit in range(16)}
MARK = "[\ufde0-\ufdef]{4}"
has_figure = re.compile(MARK).search


class FigureMarks(dict[str, Drawn]):
    def add(self, block: Drawn) -> str:
        limits.RULESHEET_CARDS.check(len(self))
        mark = f"{len(self):04x}".translate(_DIGITS)
        self[mark] = block
        return mark


def refuse_figure(text: str, place: Place | None = None) -> None:
    if has_figure(text):
        raise Problem("a figure cannot stand here", place, "give it a line of its own", code="misplaced-figure")
