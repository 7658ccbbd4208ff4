"""The fonts and styled texts of an .xlsx workbook."""

import re

from cardgen.read.tags import Run
from cardgen.read.workbook.scan import Attributes

_TAGS = {"b": "b", "i": "i", "u": "u", "strike": "s"}
_POSITIONS = {"superscript": "sup", "subscript": "sub"}
# A run with no font of its own has the cell's.
CELL_FONT = "cell"


def font_tag(element: str, attributes: Attributes) -> str:
    """The tag that one property of a font stands for, or nothing."""
    value = attributes.get("val", "1")
    if element == "vertAlign":
        return _POSITIONS.get(value, "")
    return "" if value in ("0", "false", "none") else _TAGS.get(element, "")


class Runs:
    """Collects the runs of one shared or inline string. It is given the elements inside the string."""

    def __init__(self) -> None:
        self._texts: list[list[str]] = []
        self._tags: list[set[str] | None] = []
        self._in_text = self._in_reading = False

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag == "r" or (tag == "t" and not self._texts):
            self._texts.append([])
            self._tags.append(None)
        if tag == "t":
            self._in_text = not self._in_reading
        elif tag == "rPh":
            # The kana that were typed for the kanji, which the sheet does not show.
            self._in_reading = True
        elif tag == "rPr" and self._tags:
            self._tags[-1] = set()
        elif self._tags and self._tags[-1] is not None and (style := font_tag(tag, attributes)):
            self._tags[-1].add(style)

    def end(self, tag: str) -> None:
        self._in_text = False
        self._in_reading = self._in_reading and tag != "rPh"

    def text(self, characters: str) -> None:
        if self._in_text:
            self._texts[-1].append(characters)

    def result(self) -> list[Run]:
        """Empty if no run has a font of its own."""
        if all(tags is None for tags in self._tags):
            return []
        return [
            (_unescaped("".join(parts)), CELL_FONT if tags is None else " ".join(sorted(tags)))
            for parts, tags in zip(self._texts, self._tags, strict=True)
        ]


def _unescaped(text: str) -> str:
    return re.sub(r"_x(00[0-9A-Fa-f]{2})_", lambda match: chr(int(match[1], 16)), text)
