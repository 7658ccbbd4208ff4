"""A source of cards as rows of text, before any row is known to be the header."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from cardgen.base.diagnostics import Diagnostic, Place, Problem
from cardgen.base.values import Value
from cardgen.read.decoding import Encoding

Cell = tuple[int, int]
# The index of the header, if no row of the file is one.
NO_HEADER = -1


class Merge(NamedTuple):
    """A block of merged cells, with both ends included."""

    top: int
    left: int
    bottom: int
    right: int


class Grid(NamedTuple):
    """Rows and columns count from 0. `problems` says what is wrong with a cell, by row and column."""

    file: str
    rows: list[list[str]]
    sheet: str = ""
    separator: str = ""
    problems: Mapping[Cell, Diagnostic] = {}
    merged: Sequence[Merge] = ()
    # The columns' names, if no row holds them.
    names: list[str] | None = None
    # In a workbook: a text with tags for its styled words, the tags of a whole cell, and a number as it is shown.
    tagged: Mapping[Cell, str] = {}
    styles: Mapping[Cell, str] = {}
    shown: Mapping[Cell, str] = {}
    # In a workbook. A row that a filter hides does not count as hidden.
    hidden_rows: Collection[int] = ()
    hidden_columns: Collection[int] = ()
    hidden_sheets: Sequence[str] = ()
    # In JSON and YAML: the lists and mappings, and where each card and value is written.
    values: Mapping[Cell, Value] = {}
    places: Mapping[tuple[int, int | None], Place] = {}
    # What a text file was read with, and the encoding that this gave, unless it is Unicode.
    encoding: Encoding = None
    found_encoding: str = ""

    def headers(self, header: int) -> list[str]:
        return self.rows[header] if self.names is None else self.names

    def place(self, row: int, column: int | None = None, header: str = "") -> Place:
        if row == NO_HEADER:
            return Place(self.file)
        if self.places:
            return self.places.get((row, column)) or self.places[row, None]
        return cell_place(self.file, self.sheet, row, column, header)


def empty_spreadsheet(file: str) -> Problem:
    hint = "name the columns in row 1, and add a row for each card"
    return Problem("the spreadsheet is empty", Place(file), hint, code="no-cards")


def cell_place(file: str, sheet: str, row: int, column: int | None = None, header: str = "") -> Place:
    label = f'sheet "{sheet}", row {row + 1}' if sheet else f"row {row + 1}"
    if column is not None:
        label += f", column {column_letters(column)}"
    if header:
        label += f' "{" ".join(header.split())}"'
    return Place(file, row + 1, 0, label)


def column_letters(column: int) -> str:
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
