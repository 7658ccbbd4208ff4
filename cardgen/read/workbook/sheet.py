"""A workbook's sheet as texts, whichever format it was read from."""

from dataclasses import dataclass, field
from typing import Protocol

from cardgen.base import limits
from cardgen.base.diagnostics import Diagnostic
from cardgen.read.decoding import composed
from cardgen.read.grid import Cell, Grid, Merge, column_letters
from cardgen.read.tags import Run, tagged
from cardgen.read.workbook.dates import Moment, format_date, is_accidental_date
from cardgen.read.workbook.numbers import Formatted, format_number, format_text

_LONGEST_TAGS = len("<b><i><s><sup><u></u></sup></s></i></b>")


@dataclass
class Sheet:
    """The fields that Grid has too mean the same. A `code` is a number format, and `tags` are as in a Run."""

    name: str
    rows: list[list[str]] = field(default_factory=list)
    problems: dict[Cell, Diagnostic] = field(default_factory=dict)
    merged: list[Merge] = field(default_factory=list)
    tagged: dict[Cell, str] = field(default_factory=dict)
    styles: dict[Cell, str] = field(default_factory=dict)
    shown: dict[Cell, str] = field(default_factory=dict)
    hidden_rows: set[int] = field(default_factory=set)
    hidden_columns: set[int] = field(default_factory=set)
    # For pasted pictures. OpenDocument names them in their cells; Excel places them in points, or by a number.
    pictures: list[tuple[Cell, str]] = field(default_factory=list)
    row_height: float = 15
    row_heights: dict[int, float] = field(default_factory=dict)
    rich_values: dict[Cell, int] = field(default_factory=dict)
    # The sheet's name in an .xlsx archive.
    part: str = ""
    has_unread_pictures: bool = False
    width: int = 0
    characters: int = 0

    def grid(self, file: str) -> Grid:
        """With rows of its own, which its reader may change."""
        return Grid(
            file,
            [row + [""] * (self.width - len(row)) for row in self.rows],
            self.name,
            problems=self.problems,
            merged=self.merged,
            tagged=self.tagged,
            styles=self.styles,
            shown=self.shown,
            hidden_rows=self.hidden_rows,
            hidden_columns=self.hidden_columns,
        )

    def add_text(self, cell: Cell, text: str, tags: str = "", code: str = "") -> None:
        self._put(cell, _tidy(format_text(text, code) if code and text else text), tags)

    def add_runs(self, cell: Cell, runs: list[Run], code: str = "") -> None:
        """A text whose words may have styles of their own."""
        styles = {tags for text, tags in runs if text.strip()}
        if len(styles) > 1:
            self.characters += _LONGEST_TAGS * len(runs)
            self.tagged[cell] = _tidy(tagged(runs))
        self.add_text(cell, "".join(text for text, _ in runs), styles.pop() if len(styles) == 1 else "", code)

    def add_number(self, cell: Cell, number: float, tags: str, code: str) -> None:
        self.add_formatted(cell, format_number(number, code), tags, code)

    def add_date(self, cell: Cell, moment: Moment, tags: str, code: str) -> None:
        formatted = format_date(moment, code)
        if is_accidental_date(moment, code):
            self._put(cell, formatted.text, tags)
            message = f"the cell holds the date {formatted.text}, which Excel makes of texts such as 2/3 and 1-4"
            hint = "format the column as text, and type the value again"
            self.problems[cell] = Diagnostic(message, None, hint, "warning", code="cell-format")
        else:
            self.add_formatted(cell, formatted, tags, code)

    def add_formatted(self, cell: Cell, formatted: Formatted, tags: str, code: str = "") -> None:
        self._put(cell, formatted.text, tags)
        if formatted.shown is None:
            message = f"the format `{code[:40]}` is not understood, so the cell is read as {formatted.text}"
            hint = "format the column as text, and type what the card should show"
            self.problems[cell] = Diagnostic(message, None, hint, "warning", code="cell-format")
        elif formatted.shown != formatted.text:
            self.shown[cell] = formatted.shown

    def add_error(self, cell: Cell, error: str) -> None:
        self._put(cell, "")
        message = f"the cell holds the error {error[:40]}".strip()
        self.problems[cell] = Diagnostic(message, hint="fix its formula, or type a value", code="cell-error")

    def add_unsaved_formula(self, cell: Cell) -> None:
        self._put(cell, "")
        hint = "open the workbook in a spreadsheet program and save it again"
        self.problems[cell] = Diagnostic("the cell holds a formula with no saved value", hint=hint, code="cell-error")

    def check_reach(self, row: int, column: int) -> None:
        """A small file can have a cell that lies very far out."""
        if max(len(self.rows), row + 1) * max(self.width, column + 1) > limits.SPREADSHEET_CELLS.most:
            address = f'{column_letters(column)}{row + 1} of "{self.name}"'
            hint = f"the empty cells before {address} count too: delete it if it is there by mistake"
            raise limits.SPREADSHEET_CELLS.refusal(hint)

    def _put(self, cell: Cell, text: str, tags: str = "") -> None:
        row, column = cell
        if row >= len(self.rows) or column >= self.width:
            self.check_reach(row, column)
            self.rows += [[] for _ in range(row + 1 - len(self.rows))]
            self.width = max(self.width, column + 1)
        # Cells share their texts in the file, but not once they are read.
        self.characters += len(text)
        limits.WORKBOOK_BYTES.check(self.characters)
        cells = self.rows[row]
        if column >= len(cells):
            cells += [""] * (self.width - len(cells))
        cells[column] = text
        if tags:
            self.styles[cell] = tags


class Book(Protocol):
    # By name, whether each sheet is visible.
    sheets: dict[str, bool]

    def read(self, name: str) -> Sheet: ...


def _tidy(text: str) -> str:
    return composed(text.replace("\r\n", "\n").replace("\r", "\n"))
