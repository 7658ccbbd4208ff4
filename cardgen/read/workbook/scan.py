"""What must be known about a sheet before calamine reads it.

calamine gives an error cell as a blank, knows nothing of formats or fonts, and fills the whole rectangle
between the first cell and the last, and aborts the process if that does not fit in memory.
"""

import zipfile
from collections.abc import Callable
from dataclasses import dataclass, field
from xml.parsers import expat

from cardgen.base import limits
from cardgen.base.diagnostics import Diagnostic, Place
from cardgen.read.grid import Cell, Merge, cell_place
from cardgen.read.tags import Run, tagged

Attributes = dict[str, str]
_LONGEST_TAGS = len("<b><i><s><sup><u></u></sup></s></i></b>")


@dataclass
class Scan:
    file: str
    sheet: str
    height: int = 0
    width: int = 0
    characters: int = 0
    problems: dict[Cell, Diagnostic] = field(default_factory=dict)
    # Excel keeps a number's format, and OpenDocument the text that it shows.
    formats: dict[Cell, str] = field(default_factory=dict)
    shown: dict[Cell, str] = field(default_factory=dict)
    merged: list[Merge] = field(default_factory=list)
    # As in Grid.
    tagged: dict[Cell, str] = field(default_factory=dict)
    styles: dict[Cell, str] = field(default_factory=dict)
    # For pasted pictures. OpenDocument names them in their cells; Excel places them in points, or by a number.
    pictures: list[tuple[Cell, str]] = field(default_factory=list)
    row_height: float = 15
    row_heights: dict[int, float] = field(default_factory=dict)
    rich_values: dict[Cell, int] = field(default_factory=dict)

    def add_cell(self, row: int, column: int, characters: int = 0) -> None:
        """Record a cell that holds something."""
        if row >= self.height or column >= self.width:
            self.height, self.width = max(self.height, row + 1), max(self.width, column + 1)
            if self.cells > limits.SPREADSHEET_CELLS.most:
                hint = "the empty cells before this one count too: delete it if it is there by mistake"
                raise limits.SPREADSHEET_CELLS.refusal(hint, cell_place(self.file, self.sheet, row, column))
        self.characters += characters
        if self.characters > limits.WORKBOOK_BYTES.most:
            limits.WORKBOOK_BYTES.check(self.characters, cell_place(self.file, self.sheet, row, column))

    def add_runs(self, cell: Cell, runs: list[Run]) -> None:
        """Record the styles of a cell's text."""
        self.add_cell(*cell, _LONGEST_TAGS * (len(runs) - 1))
        styles = {tags for text, tags in runs if text.strip()}
        if len(styles) > 1:
            self.tagged[cell] = tagged(runs)
        elif any(styles):
            self.styles[cell] = styles.pop()

    @property
    def cells(self) -> int:
        return self.height * self.width

    def error_cell(self, cell: Cell, error: str) -> None:
        self.problems[cell] = Diagnostic(
            f"the cell holds the error {error[:40]}".strip(), hint="fix its formula, or type a value"
        )

    def unsaved_formula(self, cell: Cell) -> None:
        self.problems[cell] = Diagnostic(
            "the cell holds a formula with no saved value",
            hint="open the workbook in a spreadsheet program and save it again",
        )


def check_together(scans: list[Scan], file: str) -> None:
    """For the formats of which calamine reads every sheet at once."""
    limits.SPREADSHEET_CELLS.check(sum(scan.cells for scan in scans), Place(file))
    limits.WORKBOOK_BYTES.check(sum(scan.characters for scan in scans), Place(file))


def walk(
    archive: zipfile.ZipFile,
    part: str,
    start: Callable[[str, Attributes], None],
    end: Callable[[str], None] | None = None,
    text: Callable[[str], None] | None = None,
) -> None:
    """Stream the XML of one part of an archive through the handlers. Tags keep their prefixes."""

    def refuse_entities(*_: object) -> None:
        raise ValueError("it defines XML entities")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler, parser.CharacterDataHandler = start, end, text
    parser.EntityDeclHandler = refuse_entities
    with archive.open(part) as stream:
        while chunk := stream.read(2**22):
            parser.Parse(chunk)
        parser.Parse(b"", True)
