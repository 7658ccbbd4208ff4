"""Opens a workbook, chooses a sheet, and gives its cells as text."""

import io
import re
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from python_calamine import CalamineWorkbook, PasswordError, SheetTypeEnum, SheetVisibleEnum

from cardgen.base import limits
from cardgen.base.diagnostics import Diagnostic, Place, Problem, Report, listing, suggest
from cardgen.read.decoding import composed
from cardgen.read.grid import Cell, Grid, empty_spreadsheet
from cardgen.read.headers import field_name
from cardgen.read.workbook.dates import format_date, is_accidental_date
from cardgen.read.workbook.numbers import Formatted, format_number, format_text
from cardgen.read.workbook.ods import scan_ods
from cardgen.read.workbook.scan import Scan
from cardgen.read.workbook.xls import scan_xls
from cardgen.read.workbook.xlsx import Xlsx

_SAVE_AGAIN = "open it in a spreadsheet program, and save it as .xlsx, .ods or .csv"
_NOT_CARDS = ("readme", "read_me", "instructions", "about", "説明", "はじめに", "使い方")
# 007, +3, 50% and $5. In OpenDocument, other numbers show a decimal mark that depends on the writer's language.
_MEANT_AS_SHOWN = re.compile(r"0[0-9]+|\+[0-9]+|.*[^-−+0-9.,'Ee#\s].*")

_Scanner = Callable[[str], Scan]


def read_workbook(data: bytes, name: str, report: Report, sheet: str | int | None) -> Grid:
    with failures_explained(name):
        scan_of = _scanner(data, name)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            return _grid(book, _choose(book, scan_of, sheet, name, report))


def used_sheets(data: bytes, name: str) -> list[str]:
    """The visible sheets that hold something, except a `Read me`."""
    with failures_explained(name):
        scan_of = _scanner(data, name)
        with CalamineWorkbook.from_filelike(io.BytesIO(data)) as book:
            used = [scan.sheet for scan in _used(book, scan_of, name)]
    return [sheet for sheet in used if field_name(sheet) not in _NOT_CARDS] or used


@contextmanager
def failures_explained(name: str) -> Iterator[None]:
    try:
        yield
    except (Problem, KeyboardInterrupt, SystemExit):
        raise
    except (PasswordError, PermissionError):
        raise Problem("the workbook has a password", Place(name), "save a copy without one") from None
    # A damaged file fails in many ways, and a panic inside calamine is not even an Exception.
    except BaseException as error:
        raise Problem("cannot read the workbook", Place(name), _SAVE_AGAIN, str(error)[:200]) from None


def _scanner(data: bytes, name: str) -> _Scanner:
    if not data.startswith(b"PK"):
        return scan_xls(data, name).__getitem__
    archive = zipfile.ZipFile(io.BytesIO(data))
    # Pictures in a workbook are never unpacked.
    parts = [part for part in archive.infolist() if part.filename.lower().endswith((".xml", ".rels", ".bin"))]
    limits.WORKBOOK_BYTES.check(sum(part.file_size for part in parts), Place(name))
    for part in parts:
        # zipfile stops at the declared size and checks the checksum. calamine would read past a false size.
        with archive.open(part) as stream:
            while stream.read(2**22):
                pass
    names = {part.filename.lower().replace("\\", "/") for part in parts}
    kinds = names & {"xl/workbook.xml", "xl/workbook.bin", "content.xml"}
    if kinds == {"xl/workbook.xml"}:
        return Xlsx(archive, name).scan
    if kinds == {"content.xml"}:
        return scan_ods(archive, name).__getitem__
    raise Problem("this kind of file cannot be read as a spreadsheet", Place(name), _SAVE_AGAIN)


def _worksheets(book: CalamineWorkbook) -> tuple[list[str], list[str]]:
    """The names of all, and of those that are visible."""
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    return [s.name for s in sheets], [s.name for s in sheets if s.visible == SheetVisibleEnum.Visible]


def _choose(book: CalamineWorkbook, scan_of: _Scanner, wanted: str | int | None, name: str, report: Report) -> Scan:
    titles, visible = _worksheets(book)
    if wanted is not None:
        alike = [title for title in titles if field_name(title) == field_name(str(wanted))]
        if alike:
            return scan_of(str(wanted) if str(wanted) in alike else alike[0])
        if isinstance(wanted, int) and 1 <= wanted <= len(visible):
            return scan_of(visible[wanted - 1])
        raise Problem(f"there is no sheet `{wanted}`", Place(name), suggest(wanted, titles))
    used = _used(book, scan_of, name)
    if len(used) > 1:
        others = listing(f"`{scan.sheet}`" for scan in used[1:])
        message = f"reading the sheet `{used[0].sheet}`, and not {others}"
        report.note(message, Place(name), "choose one with `sheet:` beside `from:`")
    return used[0]


def _used(book: CalamineWorkbook, scan_of: _Scanner, name: str) -> list[Scan]:
    titles, visible = _worksheets(book)
    used = [scan for scan in map(scan_of, visible or titles) if scan.cells]
    if not used:
        raise empty_spreadsheet(name)
    return sorted(used, key=lambda scan: field_name(scan.sheet) in _NOT_CARDS)


def _grid(book: CalamineWorkbook, scan: Scan) -> Grid:
    rows = []
    shown: dict[Cell, str] = {}
    # The scan has the merged cells.
    sheet = book.get_sheet_by_name(scan.sheet, load_merged_cells=False)
    for row, values in enumerate(sheet.to_python(skip_empty_area=False)):
        cells = []
        for column, value in enumerate(values):
            code = scan.formats.get((row, column), "")
            if isinstance(value, str):
                cells.append(value and _tidy(format_text(value, code) if code else value))
                continue
            if isinstance(value, bool):
                cells.append(str(value).upper())
                continue
            is_number = isinstance(value, int | float)
            formatted = format_number(value, code) if isinstance(value, int | float) else format_date(value, code)
            if text := scan.shown.get((row, column)):
                formatted = Formatted(text if is_number and _MEANT_AS_SHOWN.fullmatch(text) else formatted.text, text)
            cells.append(formatted.text)
            if is_accidental_date(value, code):
                scan.problems[row, column] = Diagnostic(
                    f"the cell holds the date {cells[-1]}, which Excel makes of texts such as 2/3 and 1-4",
                    hint="format the column as text, and type the value again",
                    severity="warning",
                )
            elif formatted.shown is None:
                scan.problems[row, column] = Diagnostic(
                    f"the format `{code[:40]}` is not understood, so the cell is read as {formatted.text}",
                    hint="format the column as text, and type what the card should show",
                    severity="warning",
                )
            elif formatted.shown != formatted.text:
                shown[row, column] = formatted.shown
        rows.append(cells)
    return Grid(
        scan.file,
        rows,
        scan.sheet if len(book.sheet_names) > 1 else "",
        problems=scan.problems,
        merged=scan.merged,
        tagged={cell: _tidy(text) for cell, text in scan.tagged.items()},
        styles=scan.styles,
        shown=shown,
    )


def _tidy(text: str) -> str:
    return composed(text.replace("\r\n", "\n").replace("\r", "\n"))
