"""A translator's sheet as an Excel workbook: made once, and from then on changed cell by cell."""

import io
import re
import warnings
import zipfile
from collections.abc import Collection, Sequence

from openpyxl import Workbook, load_workbook
from openpyxl.cell import Cell
from openpyxl.styles import Alignment, Font, PatternFill
from openpyxl.utils import get_column_letter
from openpyxl.worksheet.cell_range import CellRange
from openpyxl.worksheet.worksheet import Worksheet

from cardgen.base.diagnostics import Place, Problem
from cardgen.translation.sheet import TranslationFile

Cells = Sequence[Sequence[str]]

# The parts of a workbook that openpyxl writes back whole. It drops or simplifies shapes, charts and threaded comments.
_KEPT_PARTS = re.compile(
    r"\[Content_Types\]|_rels/|docProps/|xl/(_rels/|workbook|styles|sharedStrings|calcChain|theme/|worksheets/|comments"
    r"|tables/|persons/|printerSettings/|drawings/.*\.vml$)|.*/$"
)
# What XML cannot hold is written as _x001F_, so a text that already looks so needs its underscore written likewise.
_TO_ESCAPE = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f]|_(?=x[0-9A-Fa-f]{4}_)")
_WRAPPED = Alignment(wrap_text=True, vertical="top")
_QUIET_COLUMNS = ("key", "where")


def new_workbook(cells: Cells, header: int, lang: str) -> bytes:
    book = Workbook()
    tab = book.worksheets[0]
    tab.title = lang[:31]
    titles = cells[header]
    quiet, bold, shaded = Font(color="666666", size=9), Font(bold=True), PatternFill("solid", fgColor="DDE3EA")
    for number, row in enumerate(cells):
        for column in range(max(len(row), len(titles))):
            cell = _write(tab, number, column, row[column] if column < len(row) else "")
            cell.alignment = _WRAPPED
            if number == header:
                cell.font, cell.fill = bold, shaded
            elif column < len(titles) and titles[column] in _QUIET_COLUMNS:
                cell.font = quiet
    for column, title in enumerate(titles, 1):
        width = 10 if title == "status" else 45
        if title in _QUIET_COLUMNS or title.startswith("previous "):
            width = 26
        tab.column_dimensions[get_column_letter(column)].width = width
    tab.freeze_panes = f"A{header + 2}"
    tab.auto_filter.ref = f"A{header + 1}:{get_column_letter(len(titles))}{len(cells)}"
    return _saved(book)


def updated_workbook(data: bytes, sheet: TranslationFile, cells: Cells, own: Collection[int]) -> tuple[bytes, bool]:
    """The workbook with its `own` columns as in `cells`, and whether all else in it was kept."""
    changed = [
        (number, column)
        for number, row in enumerate(cells)
        for column in own
        if column < len(row) and row[column] != _cell(sheet.cells, number, column)
    ]
    if not changed:
        return data, True
    book, is_whole = _opened(data, sheet.name)
    tab = book[sheet.tab] if sheet.tab else book.worksheets[0]
    for number in range(sheet.header, len(sheet.cells)):
        for column in own:
            # openpyxl saves a formula without its result, and the result is what is printed.
            if tab.cell(number + 1, column + 1).data_type == "f":
                changed.append((number, column))
                is_whole = False
    for number, column in changed:
        _write(tab, number, column, _cell(cells, number, column))
    last_filled = max(number for number, row in enumerate(sheet.cells) if any(row))
    for number in range(last_filled + 1, len(cells)):
        for column in own:
            _write(tab, number, column, _cell(cells, number, column)).alignment = _WRAPPED
    _extend_ranges(tab, sheet.header, len(cells))
    return _saved(book), is_whole


def _opened(data: bytes, name: str) -> tuple[Workbook, bool]:
    """Also whether openpyxl understood all of it."""
    with warnings.catch_warnings(record=True) as complaints:
        warnings.simplefilter("always", UserWarning)
        try:
            parts = zipfile.ZipFile(io.BytesIO(data)).namelist()
            book = load_workbook(io.BytesIO(data), rich_text=True)
        except Exception:
            hint = "open it in a spreadsheet program, and save it again as .xlsx"
            raise Problem("this workbook cannot be updated", Place(name), hint, code="file-damaged") from None
    is_understood = not any(issubclass(complaint.category, UserWarning) for complaint in complaints)
    return book, is_understood and all(map(_KEPT_PARTS.match, parts))


def _cell(cells: Cells, number: int, column: int) -> str:
    return cells[number][column] if number < len(cells) and column < len(cells[number]) else ""


def _write(tab: Worksheet, number: int, column: int, text: str) -> Cell:
    for merged in list(tab.merged_cells.ranges):
        if merged.min_row <= number + 1 <= merged.max_row and merged.min_col <= column + 1 <= merged.max_col:
            tab.unmerge_cells(merged.coord)
    cell = tab.cell(number + 1, column + 1)
    assert isinstance(cell, Cell)
    cell.value = _TO_ESCAPE.sub(lambda match: f"_x{ord(match[0]):04X}_", text) or None
    if text:
        # Even if it starts with =.
        cell.data_type = "s"
    # As text, so that Excel makes no date of 1/2 and no formula of +2.
    cell.number_format = "@"
    return cell


def _extend_ranges(tab: Worksheet, header: int, rows: int) -> None:
    """So that sorting and filtering take in the new rows."""
    tables = list(tab.tables.values())
    for owner in (tab.auto_filter, *tables, *(table.autoFilter for table in tables)):
        if owner is not None and owner.ref:
            area = CellRange(owner.ref)
            if area.min_row == header + 1 and area.max_row < rows:
                area.expand(down=rows - area.max_row)
                owner.ref = area.coord


def _saved(book: Workbook) -> bytes:
    stream = io.BytesIO()
    book.save(stream)
    return stream.getvalue()
