"""A sheet as rows of text, before any row is known to be the header."""

from typing import NamedTuple

from cardgen.diagnostics import Place


class Grid(NamedTuple):
    """Rows and columns count from 0. `faults` holds a message and a hint for each cell that has no value."""

    file: str
    rows: list[list[str]]
    sheet: str = ""
    separator: str = ""
    faults: tuple[tuple[int, int, str, str], ...] = ()
    # Cells merged down a column, as (column, first row, last row).
    merged: tuple[tuple[int, int, int], ...] = ()

    def place(self, row: int, column: int | None = None, header: str = "") -> Place:
        return cell_place(self.file, self.sheet, row, column, header)


def cell_place(file: str, sheet: str, row: int, column: int | None = None, header: str = "") -> Place:
    label = f'sheet "{sheet}", row {row + 1}' if sheet else f"row {row + 1}"
    if column is not None:
        label += f", column {column_letters(column)}"
    if header:
        label += f' "{" ".join(header.split())}"'
    return Place(file, row + 1, 0, label)


def column_letters(column: int) -> str:
    return (column_letters(column // 26 - 1) if column >= 26 else "") + chr(ord("A") + column % 26)
