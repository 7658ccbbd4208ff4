"""A designer's spreadsheet or list, read before there is a game file."""

import csv
import io
import re
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardgen.base.diagnostics import Diagnostic, Place, Problem, Report, listing
from cardgen.base.project import File
from cardgen.base.values import Fields, printed, typed
from cardgen.new.guesses import has_header, line_break_mark
from cardgen.new.plan import safe_stem, unused
from cardgen.read.formats import WORKBOOK_STARTS, Header, read_grid, read_source, sheet_names
from cardgen.read.grid import Grid
from cardgen.read.headers import COUNT_NAMES, USUAL_NAMES, column_field, field_name, find_header
from cardgen.read.side_tables import without_side_tables
from cardgen.read.spreadsheet import Table, table_of
from cardgen.read.suffixes import SPREADSHEET_SUFFIXES, YAML_SUFFIXES

if TYPE_CHECKING:
    from cardgen.read.workbook.pasted import Pasted

_KEPT_SUFFIXES = (*SPREADSHEET_SUFFIXES, *YAML_SUFFIXES, ".txt", ".md", ".json", ".jsonl", ".toml")
# The reader's hints name keys in the game file, which does not exist yet.
_FLAGS = {
    r"choose one with `sheet:` beside `from:`": "choose one with --sheet, or take every one with --sheet all",
    r"`header:` under `from:` says.*": "if the first line is a header, add --header yes",
    r"`header:` under `from:`": "--header name,count",
    r"`(sheet|encoding):`(?: beside `from:`)?": r"--\1",
}


class Spreadsheet(NamedTuple):
    """One sheet. `name` and `data` are the copy for the project, and `settings` go under its `from:`."""

    path: Path
    sheet: str
    table: Table
    name: str
    data: bytes
    settings: Fields
    pasted: "Sequence[Pasted]"
    is_rewritten: bool = False


def open_spreadsheets(
    path: Path, sheets: Sequence[str], encoding: str | None, header: Header, report: Report
) -> list[Spreadsheet]:
    """`sheets` are as typed after --sheet."""
    found, opened = Report(), {}
    with found.catching():
        data = read_source(File(path, str(path)))
        names = sheet_names(data, str(path), encoding) if "all" in map(str.lower, sheets) else []
        takes_all = bool(names) and "all" not in map(field_name, names)
        wanted: list[str | int | None] = [number if type(number := typed(sheet)) is int else sheet for sheet in sheets]
        for sheet in names if takes_all else wanted or [None]:
            own = Report()
            with own.catching():
                if spreadsheet := _open(path, data, sheet, encoding, header, own, is_one_of_all=takes_all):
                    opened[spreadsheet.sheet] = spreadsheet
            if own.failed and takes_all and len(names) > 1:
                others = " ".join(f'--sheet "{name}"' for name in names if name != sheet)
                own.note(f"the sheet `{sheet}` may hold no cards", Place(str(path)), f"without it: {others}")
            found.extend(own.diagnostics)
        if not opened and not found.failed:
            raise Problem("no sheet has cards", Place(str(path)), "add a row for each card, below the headers")
    if found.failed:
        raise Problem.of(map(_with_flags, found.diagnostics))
    report.extend(map(_with_flags, found.diagnostics))
    return list(opened.values())


def _open(
    path: Path,
    data: bytes,
    sheet: str | int | None,
    encoding: str | None,
    header: Header,
    report: Report,
    is_one_of_all: bool,
) -> Spreadsheet | None:
    # What also applies to the copy is reported when the new project is validated.
    said = Report()

    def read(header: Header, flatten: bool = False) -> Grid:
        return read_grid(
            data, str(path), said, USUAL_NAMES, sheet=sheet, encoding=encoding, header=header, flatten=flatten
        )

    grid = read(header)
    if header is None and grid.names is None and not has_header(grid, report):
        said = Report()
        grid = read(header := False)
    is_nested = any(isinstance(v, dict) or any(isinstance(i, dict | list) for i in v) for v in grid.values.values())
    grid = read(header, flatten=True) if is_nested else grid
    if grid.names is None:
        grid = without_side_tables(grid, USUAL_NAMES, said)
    renamed = _rename_repeats(grid)
    settings: Fields = {
        "sheet": grid.sheet,
        "encoding": encoding,
        "header": header is True or (not (grid.places and header is None) and grid.names),
        "line_break": line_break_mark(grid, report),
        "as_shown": bool(grid.shown),
        "flatten": is_nested,
    }
    # Columns are judged by their plain text.
    plain = grid if renamed else grid._replace(tagged={}, styles={})
    table = table_of(plain, said, USUAL_NAMES, find_headings=True, as_shown=True, line_break=settings["line_break"])
    report.extend(d for d in said.diagnostics if renamed or said.failed or re.search("`(sheet|header):`", d.hint))
    if not any(row.count for row in table.rows):
        if not is_one_of_all:
            raise Problem("the spreadsheet has no cards", table.header_place, "add a row for each card")
        report.note(f"the sheet `{sheet}` has no cards, so it is left out", Place(str(path)))
        return None
    pasted = _pasted(data, grid, report)
    if not renamed:
        written = {key: value for key, value in settings.items() if value}
        return Spreadsheet(path, grid.sheet, table, _copy_name(path, data), data, written, pasted)
    name = f"{safe_stem(f'{path.stem} {grid.sheet}', 'cards')}.csv"
    message = f"columns that give one field were renamed {listing(renamed)}"
    report.note(message, table.header_place, f"the project reads data/{name}, a copy with those headers")
    return Spreadsheet(path, grid.sheet, table, name, _as_csv(table), {}, pasted, is_rewritten=True)


def _copy_name(path: Path, data: bytes) -> str:
    suffix = path.suffix.lower()
    if suffix not in _KEPT_SUFFIXES:
        suffix = ".xlsx" if data.startswith(WORKBOOK_STARTS) else ".txt"
    stem = safe_stem(path.stem, "cards")
    # The game file has that name.
    return f"card-list{suffix}" if stem.lower() == "cards" and suffix in YAML_SUFFIXES else stem + suffix


def _pasted(data: bytes, grid: Grid, report: Report) -> "list[Pasted]":
    if not data.startswith(WORKBOOK_STARTS):
        return []
    from cardgen.read.workbook.pasted import pasted_pictures

    pictures = pasted_pictures(data, grid.file, grid.sheet)
    if pictures is None:
        report.warn("the pictures in an .xls are not read", Place(grid.file), "save the workbook as .xlsx")
    return pictures or []


def _rename_repeats(grid: Grid) -> list[str]:
    """A second `Effect` becomes `Effect 2`: no `columns:` could tell the two apart."""
    header = find_header(grid.rows, USUAL_NAMES)
    cells = [] if header is None else grid.headers(header)
    fields = list(map(column_field, cells))
    taken, renamed = {*fields, *map(field_name, cells)}, []
    for column, name in enumerate(fields):
        if name and name in fields[:column]:
            field = unused(field_name(cells[column]), {*taken, *COUNT_NAMES}, "_")
            taken.add(field)
            cells[column] = f"{cells[column].strip()} {field.rpartition('_')[2]}"
            renamed.append(f"`{cells[column]}`")
    return renamed


def _as_csv(table: Table) -> bytes:
    text = io.StringIO()
    rows = ([printed({"count": row.count, **row.values}.get(field)) for field in table.fields] for row in table.rows)
    csv.writer(text).writerows([table.headers, *rows])
    # Excel needs the byte order mark to read it as UTF-8.
    return text.getvalue().encode("utf-8-sig")


def _with_flags(diagnostic: Diagnostic) -> Diagnostic:
    message, hint = diagnostic.message, diagnostic.hint
    for keys, flags in _FLAGS.items():
        message, hint = re.sub(keys, flags, message), re.sub(keys, flags, hint)
    return replace(diagnostic, message=message, hint=hint)
