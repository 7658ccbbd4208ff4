"""One sheet, with a use for each of its columns. It becomes a component."""

import math
import re

from cardgen.base.diagnostics import listing
from cardgen.graphics.qr import qr_code
from cardgen.new.plan import Plan, one_line
from cardgen.new.spreadsheet.columns import Column, read_columns, width
from cardgen.new.spreadsheet.pictures import Art, NearbyPictures
from cardgen.new.spreadsheet.reading import Spreadsheet
from cardgen.new.spreadsheet.roles import (
    MEANINGS,
    PICTURE_ROLES,
    UNPRINTED_ROLES,
    assign_roles,
    colouring_column,
    is_called,
    may_be_count,
)

_NUMBERS_IN_A_ROW, _LONG_LABEL, _STATS_IN_A_LINE = 4, 12, 40
# With more numbers than this, a card shows only those that are not 0.
_MOST_NUMBERS = 6
_MOST_FACTS, _FACT_WIDTH = 4, 32
_QR_MODULE_MM = 0.4
# The height of the margins, the heading and a few lines; and of a row of numbers or of icons, or the least picture.
_FRAME_MM, _BAND_MM = 40, 11
_SIDES_MM = 9
# Such as a web address, which may be wider than a line.
_LONG_WORD = re.compile("[!-~]{25}")


class Deck:
    """`kind` is the field that gives the cards their colour. `front` and `back` are its templates' names."""

    def __init__(self, spreadsheet: Spreadsheet, name: str, is_alone: bool, nearby: NearbyPictures) -> None:
        self.spreadsheet, self.name = spreadsheet, name
        self.front, self.back = ("front", "back") if is_alone else (f"{name}-front", f"{name}-back")
        self.label = "" if is_alone else one_line(spreadsheet.sheet)
        self.copies = sum(row.count for row in spreadsheet.table.rows)
        self.columns = read_columns(spreadsheet.table)
        assign_roles(self.columns, nearby.match)
        self._colouring = self.kind = colouring_column(self.columns)
        if self.kind and self.kind.role == "detail" and self.kind.mean_width > 2:
            # A word that groups the cards needs no label, though a letter would.
            self.kind.role = "type"
        # Every field of the component. A column may give a second one, which no card prints as text.
        self.fields = list(self.columns)
        if self.kind and len(self.kind.variants) > 1:
            # A translated field cannot be a table's key, but its first language can.
            self.kind = self.kind.copy_as("swatch", "hue")
            self.fields.append(self.kind)
        if self.kind and not self.kind.texts:
            self.kind = None
        self._picture_namer = None if self.of["picture"] else self._naming_pictures(nearby)
        if self._picture_namer:
            self.fields.append(self._picture_namer.copy_as("picture", "picture_file"))
        self.art: dict[Column, Art] = {}
        self.facts = self._likely_facts()

    @property
    def of(self) -> dict[str, list[Column]]:
        """The fields that have each role."""
        return {role: [column for column in self.fields if column.role == role] for role in MEANINGS}

    @property
    def printed_columns(self) -> list[Column]:
        return [column for column in self.columns if column.role not in (*UNPRINTED_ROLES, *PICTURE_ROLES, "link")]

    def _naming_pictures(self, nearby: NearbyPictures) -> Column | None:
        """With no column of pictures, those are used that are pasted in the cards' rows or named after the cards."""
        names = [*self.of["title"], *self.of["id"]]
        if not self.spreadsheet.pasted:
            return next(filter(nearby.match, names), None)
        others = [column for column in self.printed_columns if column.role != "count" and column.texts]
        return max([*names, *others], key=lambda column: len(set(column.texts)), default=None)

    def report(self, plan: Plan) -> None:
        """Says what was made of each column."""
        indent = "  " if self.label else ""
        if self.label:
            plan.findings.append((f"{self.label}:", f"the component `{self.name}`"))
        for column in self.columns:
            if column.role != "empty":
                plan.findings.append((indent + column.headers, self._meaning(column)))
        if empty := self.of["empty"]:
            plan.findings.append((indent + listing((column.headers for column in empty), 3), MEANINGS["empty"]))
        for column in self.columns:
            if not self.of["count"] and may_be_count(column):
                message = f"`{column.headers}` is printed as a number, so there is one copy of each card"
                hint = "if it is the number of copies, call the column `Count`"
                plan.report.warn(message, self.spreadsheet.table.header_place, hint, code="count-guessed")

    def _meaning(self, column: Column) -> str:
        meaning = MEANINGS[column.role]
        if column.role == "stat" and self._hides_zeros:
            meaning += ", unless it is 0"
        if column is self._colouring and column.role != "swatch":
            meaning += ", and the colour"
        if column is self._picture_namer:
            pasted = " that is pasted in its row" if self.spreadsheet.pasted else ""
            meaning += f"; it also names the picture{pasted}"
        return meaning if column.texts else f"{meaning} (the column is empty so far)"

    @property
    def _hides_zeros(self) -> bool:
        return len(self.of["stat"]) > _MOST_NUMBERS

    @property
    def _has_long_labels(self) -> bool:
        return any(width(stat.label) > _LONG_LABEL for stat in self.of["stat"])

    @property
    def _stat_rows(self) -> int:
        return math.ceil(len(self.of["stat"]) / (_NUMBERS_IN_A_ROW - 1 if self._has_long_labels else _NUMBERS_IN_A_ROW))

    def leave_out_what_lacks_room(self, across: float, height: float) -> None:
        """A code and the facts can neither shrink nor run on, so they must fit the card beside all else that cannot.

        The facts then become labelled lines.
        """
        bands = self._stat_rows + bool(self.of["picture"]) + bool(self.of["icon"])
        for column in self.of["link"]:
            if _FRAME_MM + bands * _BAND_MM + _qr_width(column) > height:
                column.role = "address"
        if _FRAME_MM + bool(self.of["picture"]) * _BAND_MM + self.fixed_height(max(1, across - _SIDES_MM)) > height:
            self.facts = []

    @property
    def _has_few_stats(self) -> bool:
        """Whether they fit one row with each label beside its number."""
        return sum(width(stat.label) + 2 * stat.most_width + 4 for stat in self.of["stat"]) <= _STATS_IN_A_LINE

    @property
    def _stat_height(self) -> float:
        return 9 if self._has_long_labels and self._stat_rows <= 2 else 7.4

    def _likely_facts(self) -> list[Column]:
        """The short details that most cards have. Each keeps its place on every card."""
        short = [column for column in self.of["detail"] if column.label and column.most_width <= _FACT_WIDTH]
        common = [column for column in short if 2 * len(column.texts) > len(column.cells)]
        plain = [column for column in common if not column.lists and all(map(str.isprintable, column.texts))]
        return [column for column in plain if width(column.label) <= _FACT_WIDTH / 2][:_MOST_FACTS]

    @property
    def _facts_in_a_row(self) -> int:
        are_tiny = all(max(fact.most_width, width(fact.label)) <= _LONG_LABEL - 2 for fact in self.facts)
        return 3 if len(self.facts) == 3 and are_tiny else min(2, len(self.facts))

    @property
    def lines(self) -> list[Column]:
        details = [column for column in self.of["detail"] if column not in self.facts]
        return sorted([*self.of["text"], *details], key=self.columns.index)

    @property
    def prose(self) -> list[Column]:
        return [column for column in (*self.lines, *self.of["flavour"]) if column.texts]

    @property
    def main_text(self) -> Column | None:
        texts = self.of["text"]
        return texts[0] if len(texts) == 1 else next((text for text in texts if is_called(text, "text")), None)

    def fixed_height(self, line: float) -> float:
        """In mm: what the type line, the facts, the numbers and the like take from the picture and the text."""
        of = self.of
        rows = [self.facts[n : n + self._facts_in_a_row] for n in range(0, len(self.facts), self._facts_in_a_row or 1)]
        fact_lines = sum(math.ceil(max(fact.most_width for fact in row) * 1.6 * len(row) / line) for row in rows)
        heights = [
            4.6 * bool(of["title"] and (of["type"] or of["flag"])),
            4.7 * len(rows) + 2.9 * fact_lines,
            self._stat_rows * (6.8 if self._has_few_stats else self._stat_height + 0.8),
            9 * bool(of["icon"]),
            3.1 * bool(of["id"] or of["footer"]),
            max(map(_qr_width, of["link"]), default=-1) + 1,
        ]
        return sum(heights)

    @property
    def arrangement(self) -> dict[str, object]:
        """What the templates need to know."""
        of, stats = self.of, self.of["stat"]
        return {
            "of": of,
            "kind": self.kind,
            "label": self.label,
            "picture": next((self.art[column] for column in of["picture"]), None),
            "back_picture": next((self.art[column] for column in of["back_picture"]), None),
            "qr_width": max(map(_qr_width, of["link"]), default=0),
            "small_icons": [self.art[column] for column in of["icon"]],
            "lines": self.lines,
            "facts": self.facts,
            "facts_in_a_row": self._facts_in_a_row,
            "not_printed": [column for column in self.columns if column.role in UNPRINTED_ROLES and column.texts],
            # Even rows: five numbers are three and two, not four and one.
            "stats_in_a_row": math.ceil(len(stats) / self._stat_rows) if stats else 0,
            "has_long_labels": self._has_long_labels,
            "stat_height": self._stat_height,
            "has_few_stats": self._has_few_stats,
            "hides_zeros": self._hides_zeros,
            "with_long_words": [column for column in self.prose if any(map(_LONG_WORD.search, column.all_texts))],
            "main_text": self.main_text,
            # A question or a prompt, with little else to show.
            "is_prompt": not (of["title"] or of["picture"]) and self.prose == [self.main_text],
        }


def _qr_width(column: Column) -> int:
    """In mm: enough for its longest address, so that all cards have one size."""
    longest = max(len(text.encode()) for text in column.all_texts)
    # Room is left for a scheme, and for the note that an address is in UTF-8.
    return math.ceil(qr_code("x" * (longest + len("https://") + 2)).side * _QR_MODULE_MM)
