"""A translator's spreadsheet: a row for each text."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field, replace
from itertools import zip_longest
from typing import NamedTuple

from cardgen.base.csv_writing import FORMULA_START
from cardgen.base.diagnostics import Place, Problem, Report, listing
from cardgen.base.project import File, Project
from cardgen.read.cells import cell_value
from cardgen.read.decoding import code_pages, composed
from cardgen.read.formats import WORKBOOK_STARTS, read_grid, read_source, sheet_names
from cardgen.read.grid import Grid
from cardgen.read.headers import field_name

FOLDER = "translations"
SUFFIXES = ("csv", "xlsx")
NEW, CHANGED, OPTIONAL, UNUSED, CHECKED = "new", "changed", "optional", "unused", "checked"
_ROWS_SEARCHED = 30
# The apostrophe that keeps a spreadsheet from running a text as a formula.
_GUARD = re.compile(f"^'(?={FORMULA_START})")


class TextKey(NamedTuple):
    """Texts with one key and one source share a row, so `Creature` is translated once for all cards."""

    key: str
    source: str


@dataclass
class Row:
    """`previous` is the source and its translation before the source changed. `number` is its index in the file."""

    translation: str = ""
    status: str = ""
    where: str = ""
    previous: tuple[str, str] = ("", "")
    number: int | None = None
    place: Place | None = None

    @property
    def needs_review(self) -> bool:
        """Its source has changed, and the translator has not touched it since."""
        is_untouched = self.previous[1] in ("", self.translation)
        return self.status == CHANGED and bool(self.translation) and is_untouched


@dataclass
class TranslationFile:
    """`name` is the file's path in the project. `cells` are all that it holds, and `header` is the index of a row."""

    name: str
    rows: dict[TextKey, Row] = field(default_factory=dict)
    cells: list[list[str]] = field(default_factory=list)
    header: int = 0
    separator: str = ","
    # In a workbook, the name of the sheet that holds the texts.
    tab: str | None = None
    # A project may have had a spreadsheet of its own under this name.
    is_other_table: bool = False


def normal(text: str) -> str:
    """As a spreadsheet's cell gives a text back."""
    return composed(text.strip())


def cell_text(cell: str) -> str:
    return normal(_GUARD.sub("", cell))


def sheet_name(game: str, lang: str, suffix: str = SUFFIXES[0]) -> str:
    return f"data/{FOLDER}/{game}.{lang}.{suffix}"


def headers(source: str, lang: str, others: Collection[str] = ()) -> list[str]:
    return ["key", "where", source, *others, lang, "status", f"previous {source}", f"previous {lang}"]


def open_sheet(project: Project, game: str, lang: str, source: str, report: Report) -> TranslationFile:
    """An empty one, if there is no file. `source` is the game's first language."""
    names = [sheet_name(game, lang, suffix) for suffix in SUFFIXES]
    files = [file for name in names if (file := project.find("data", name.removeprefix("data/")))]
    if not files:
        return TranslationFile(names[0])
    if len(files) > 1:
        message = f"there are two translations into `{lang}`: {listing(names)}"
        hint = "keep the one that the translator worked in, and remove the other"
        raise Problem(message, Place(names[0]), hint, code="duplicate-name")
    own = list(map(field_name, headers(source, lang)))
    found = _find_table(files[0], own, [source, lang], report)
    if found is None:
        return TranslationFile(files[0].name, is_other_table=True)
    grid, header, tab = found
    sheet = TranslationFile(files[0].name, {}, grid.rows, header, grid.separator or ",", tab)
    if lang != source:
        _read_rows(sheet, grid, source, lang, report)
    return sheet


def _find_table(
    file: File, own: list[str], languages: list[str], report: Report
) -> tuple[Grid, int, str | None] | None:
    """The grid, its header and its sheet. A translator may keep a glossary on another sheet, before or after ours."""
    data = read_source(file)
    tabs: Sequence[str | None] = sheet_names(data, file.name) if data.startswith(WORKBOOK_STARTS) else [None]
    best, most, its_report = None, 0, Report()
    for tab in tabs:
        found = Report()
        grid = read_grid(data, file.name, found, own, sheet=tab, encoding=code_pages(languages))
        for header, row in enumerate(grid.rows[:_ROWS_SEARCHED]):
            fields = set(map(field_name, row))
            if "key" in fields and len(fields.intersection(own)) > most:
                best, most, its_report = (grid, header, tab), len(fields.intersection(own)), found
        if most == len(own):
            break
    report.extend(its_report.diagnostics)
    return best


def _read_rows(sheet: TranslationFile, grid: Grid, source: str, lang: str, report: Report) -> None:
    fields = list(map(field_name, grid.rows[sheet.header]))
    for needed in ("key", source, lang):
        if fields.count(field_name(needed)) != 1:
            hint = f"the header must have `key`, `{source}` and `{lang}`, as `cardgen translate` wrote them"
            message = f"this translation needs one column `{needed}`"
            raise Problem(message, grid.place(sheet.header), hint, code="missing-key")
    columns = [fields.index(name) if name in fields else None for name in map(field_name, headers(source, lang))]
    for (number, column), fault in grid.problems.items():
        # What the translator's own columns hold is never printed.
        if column in columns and number > sheet.header:
            report.add(replace(fault, place=grid.place(number, column)))
    for number in range(sheet.header + 1, len(grid.rows)):
        cells = list(map(cell_text, grid.rows[number]))
        cells += [""] * (len(fields) - len(cells))
        key, where, original, text, status, *previous = ("" if at is None else cells[at] for at in columns)
        if not (key or original or text) or field_name(key) == "key":
            continue
        place = grid.place(number, fields.index(field_name(lang)), lang)
        with report.catching(place):
            cell_value(text)  # Refuses an error such as #REF!, and a text that is too long.
            # In a CSV, this is the sign of a text that its comma has split.
            if sheet.tab is None and any(cell for cell, name in zip_longest(cells, fields) if not name):
                hint = 'name the column, or put "quotes" round a text'
                raise Problem("this row has a cell under no header", hint=hint, code="bad-syntax")
            if not (key and original):
                hint = "restore it, or delete the row"
                raise Problem(f"this row has no `key` or no `{source}` text", hint=hint, code="missing-key")
            row = Row(text, status.lower(), where, (previous[0], previous[1]), number, place)
            _add(sheet, TextKey(key, original), row)


def _add(sheet: TranslationFile, key: TextKey, row: Row) -> None:
    """Of two rows for one text, the one that is filled in counts."""
    first = sheet.rows.setdefault(key, row)
    if first.translation and row.translation and first.translation != row.translation:
        message = f"this text is translated differently at {first.place}"
        raise Problem(message, hint="delete one of the rows", code="duplicate-key")
    if row.translation:
        sheet.rows[key] = row
