"""A designer's spreadsheet, list or folder of cards, read before there is a game file."""

import re
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Diagnostic, Place, Problem, Report, listing
from cardgen.base.project import File
from cardgen.base.values import typed
from cardgen.new.picture_files import is_file_in
from cardgen.new.plan import SourceFlags, one_line, safe_stem
from cardgen.new.spreadsheet.guesses import has_header, line_break_mark
from cardgen.read.decoding import EVERY_CODE_PAGE, Encoding, code_pages
from cardgen.read.formats import WORKBOOK_STARTS, Header, folder_grid, read_grid, read_source, sheet_names
from cardgen.read.grid import Grid
from cardgen.read.headers import USUAL_NAMES, field_name
from cardgen.read.spreadsheet import Table, table_of
from cardgen.read.suffixes import CARD_FILE_SUFFIXES, SPREADSHEET_SUFFIXES, YAML_SUFFIXES
from cardgen.read.workbook.pasted import Pasted, pasted_pictures

_KEPT_SUFFIXES = (*SPREADSHEET_SUFFIXES, *CARD_FILE_SUFFIXES, ".txt", ".md", ".jsonl", ".toml")
# The reader's hints name keys in the game file, which does not exist yet.
_CHOOSE_SHEET = "choose one with --sheet, or take every one with --sheet all"
_HINTS = {
    "sheet-chosen": _CHOOSE_SHEET,
    "missing-key": _CHOOSE_SHEET,
    "header-guessed": "--header yes or --header no says whether the first line is a header",
    "no-header": "add a first row that names each column, or name them as in --header name,count",
    "encoding-guessed": "if that is wrong, name the language with --lang, or the encoding with --encoding",
}
_KEY = re.compile(r"`(sheet|header|encoding):`(?: (?:beside|under) `from:`)?")

_Setting = str | bool | list[str]


class Spreadsheet(NamedTuple):
    """One sheet. The project's entry reads `name` under data/, with `settings` under its `from:`."""

    path: Path
    sheet: str
    table: Table
    name: str
    settings: dict[str, _Setting]
    # Each file to write under data/, with the path that it was read from.
    files: dict[str, tuple[str, bytes]]
    pasted: list[Pasted]


def card_files(folder: Path) -> list[Path]:
    """The files in it that may each hold a card."""
    paths = (path for path in folder.iterdir() if path.suffix.lower() in CARD_FILE_SUFFIXES)
    return sorted(path for path in paths if not path.name.startswith(".") and is_file_in(path, folder))


def open_spreadsheets(path: Path, flags: SourceFlags, report: Report) -> list[Spreadsheet]:
    found, opened = Report(), []
    with found.catching():
        opened = [_open_folder(path, flags, found)] if path.is_dir() else _open_sheets(path, flags, found)
    if found.failed:
        raise Problem.of(map(_with_flags, found.diagnostics))
    report.extend(map(_with_flags, found.diagnostics))
    return opened


def _open_sheets(path: Path, flags: SourceFlags, report: Report) -> list[Spreadsheet]:
    data = read_source(File(path, str(path)))
    every = sheet_names(data, str(path), _encoding(flags)) if "all" in map(str.lower, flags.sheet) else []
    if not every or "all" in map(field_name, every):
        wanted: list[str | int | None] = [int(sheet) if type(typed(sheet)) is int else sheet for sheet in flags.sheet]
        opened = [_with_cards(_open_sheet(path, data, sheet, flags, report)) for sheet in wanted or [None]]
        # A sheet may be named twice: by its name and by its number.
        return list({spreadsheet.sheet: spreadsheet for spreadsheet in opened}.values())
    opened = []
    for sheet in every:
        own = Report()
        with own.catching():
            spreadsheet = _open_sheet(path, data, sheet, flags, own)
            if _has_cards(spreadsheet):
                opened.append(spreadsheet)
            else:
                own.note(f"the sheet `{sheet}` has no cards, so it is left out", Place(str(path)), code="no-cards")
        if own.failed and len(every) > 1:
            others = " ".join(f'--sheet "{name}"' for name in every if name != sheet)
            own.note(
                f"the sheet `{sheet}` may hold no cards", Place(str(path)), f"without it: {others}", code="no-cards"
            )
        report.extend(own.diagnostics)
    if not opened and not report.failed:
        hint = "add a row for each card, below the headers"
        raise Problem("no sheet has cards", Place(str(path)), hint, code="no-cards")
    return opened


def _open_sheet(path: Path, data: bytes, sheet: str | int | None, flags: SourceFlags, report: Report) -> Spreadsheet:
    header, said = flags.header, Report()

    def read(header: Header, flatten: bool = False) -> Grid:
        encoding = _encoding(flags)
        return read_grid(
            data, str(path), said, USUAL_NAMES, sheet=sheet, encoding=encoding, header=header, flatten=flatten
        )

    grid = read(header)
    if header is None and grid.names is None and not has_header(grid, report):
        # What the first reading said of the header no longer holds.
        header, said = False, Report()
        grid = read(header)
    is_nested = _is_nested(grid)
    if is_nested:
        grid = read(header, flatten=True)
    settings: dict[str, _Setting] = {"sheet": grid.sheet, "encoding": flags.encoding or grid.found_encoding}
    if header is True:
        settings["header"] = True
    elif grid.names and (header is not None or not grid.places):
        # JSON and YAML, which have `places`, name their own fields.
        settings["header"] = grid.names
    table = _table(grid, is_nested, settings, said, report)
    _report_hidden(table, report)
    name = _copy_name(path, data)
    return Spreadsheet(path, grid.sheet, table, name, settings, {name: (str(path), data)}, _pasted(data, table, report))


def _open_folder(path: Path, flags: SourceFlags, report: Report) -> Spreadsheet:
    if flags.sheet or flags.header is not None:
        message = "a folder of cards has no sheets and no header"
        raise Problem(message, Place(str(path)), "leave out --sheet and --header", code="bad-flag")
    files, said = [File(file, str(file)) for file in card_files(path)], Report()
    limits.CARDS.check(len(files), Place(str(path)))
    grid = folder_grid(str(path), files, said, encoding=flags.encoding)
    said.raise_errors()
    is_nested = _is_nested(grid)
    if is_nested:
        grid = folder_grid(str(path), files, said, encoding=flags.encoding, flatten=True)
    settings: dict[str, _Setting] = {"encoding": flags.encoding or ""}
    table = _table(grid, is_nested, settings, said, report)
    name = safe_stem(path.resolve().name, "cards")
    copies = {f"{name}/{file.path.name}": (file.name, file.read()) for file in files}
    return _with_cards(Spreadsheet(path, "", table, name, settings, copies, []))


def _table(grid: Grid, is_nested: bool, settings: dict[str, _Setting], said: Report, report: Report) -> Table:
    """Adds to `settings` what the project needs to read the same table. `said` holds what the reader said so far."""
    line_break = line_break_mark(grid, report)
    # Columns are judged by their plain text.
    plain = grid._replace(tagged={}, styles={})
    table = table_of(plain, said, USUAL_NAMES, find_headings=True, as_shown=True, line_break=line_break, hidden="skip")
    settings |= {"line_break": line_break, "as_shown": bool(grid.shown), "flatten": is_nested}
    if table.hidden_rows or table.hidden_fields or grid.hidden_sheets:
        settings["hidden"] = "skip"
    # The reader's choices are now written down. Anything else is said again when the new project is validated.
    report.extend(diagnostic for diagnostic in said.diagnostics if said.failed or diagnostic.code in _HINTS)
    return table


def _encoding(flags: SourceFlags) -> Encoding:
    return flags.encoding or (code_pages([flags.lang]) if flags.lang else EVERY_CODE_PAGE)


def _is_nested(grid: Grid) -> bool:
    """Whether a card holds a mapping, or a list of more than plain values."""
    return any(
        isinstance(value, dict) or any(isinstance(item, dict | list) for item in value)
        for value in grid.values.values()
    )


def _has_cards(spreadsheet: Spreadsheet) -> bool:
    return any(row.count for row in spreadsheet.table.rows)


def _with_cards(spreadsheet: Spreadsheet) -> Spreadsheet:
    if not _has_cards(spreadsheet):
        hint = "add a row for each card"
        raise Problem("the spreadsheet has no cards", spreadsheet.table.header_place, hint, code="no-cards")
    return spreadsheet


def _report_hidden(table: Table, report: Report) -> None:
    """The reader names the hidden rows, whenever it leaves them out."""
    headers = dict(zip(table.fields, table.headers, strict=True))
    hidden = [
        *(f"the column `{one_line(headers[field])}`" for field in table.hidden_fields if field != "count"),
        *(f"the sheet `{name}`" for name in table.grid.hidden_sheets if name != table.grid.sheet),
    ]
    if hidden:
        message = f"hidden in the workbook, and so not printed: {listing(hidden)}"
        hint = "the project's copy of the workbook still holds them; to print them, unhide them and run `new` again"
        report.note(message, Place(table.grid.file), hint, code="hidden-columns")


def _copy_name(path: Path, data: bytes) -> str:
    suffix = path.suffix.lower()
    if suffix not in _KEPT_SUFFIXES:
        suffix = ".xlsx" if data.startswith(WORKBOOK_STARTS) else ".txt"
    stem = safe_stem(path.stem, "cards")
    # The game file has that name.
    return f"card-list{suffix}" if stem.lower() == "cards" and suffix in YAML_SUFFIXES else stem + suffix


def _pasted(data: bytes, table: Table, report: Report) -> list[Pasted]:
    if not data.startswith(WORKBOOK_STARTS):
        return []
    grid = table.grid
    pictures = pasted_pictures(data, grid.file, grid.sheet)
    if pictures is None:
        hint = "save the workbook as .xlsx"
        report.warn("the pictures in an .xls are not read", Place(grid.file), hint, code="file-ignored")
    return [picture for picture in pictures or [] if picture.row not in table.hidden_rows]


def _with_flags(diagnostic: Diagnostic) -> Diagnostic:
    hint = _HINTS.get(diagnostic.code, diagnostic.hint)
    return replace(diagnostic, message=_KEY.sub(r"--\1", diagnostic.message), hint=_KEY.sub(r"--\1", hint))
