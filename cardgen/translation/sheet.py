"""A translator's spreadsheet: a row for each text."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.base.csv_writing import FORMULA_START
from cardgen.base.diagnostics import Place, Problem, Report, listing
from cardgen.base.project import File, Project
from cardgen.read.cells import cell_value
from cardgen.read.decoding import composed
from cardgen.read.formats import read_grid
from cardgen.read.headers import field_name

FOLDER = "translations"
SUFFIXES = ("csv", "xlsx")
NEW, CHANGED, OPTIONAL, UNUSED, CHECKED = "new", "changed", "optional", "unused", "checked"
# The apostrophe that keeps a spreadsheet from running a text as a formula.
_GUARD = re.compile(f"^'(?={FORMULA_START})")


class TextKey(NamedTuple):
    """Texts with one key and one source share a row, so `Creature` is translated once for all cards."""

    key: str
    source: str


@dataclass
class Row:
    """`previous` is the source and its translation before the source changed. `notes` are the translator's columns."""

    translation: str = ""
    status: str = ""
    where: str = ""
    previous: tuple[str, str] = ("", "")
    notes: dict[str, str] = field(default_factory=dict)
    place: Place | None = None

    @property
    def needs_review(self) -> bool:
        return self.status == CHANGED and self.previous[1] in ("", self.translation) and bool(self.translation)


@dataclass
class TranslationFile:
    """`name` is the file's path in the project."""

    name: str
    rows: dict[TextKey, Row] = field(default_factory=dict)


def normal(text: str) -> str:
    """As a spreadsheet's cell gives a text back."""
    return composed(text.strip())


def sheet_name(game: str, lang: str, suffix: str = SUFFIXES[0]) -> str:
    return f"data/{FOLDER}/{game}.{lang}.{suffix}"


def headers(source: str, lang: str, others: Collection[str] = ()) -> list[str]:
    return ["key", "where", source, *others, lang, "status", f"previous {source}", f"previous {lang}"]


def is_translators_sheet(project: Project, file_name: str) -> bool:
    """A project may have had a spreadsheet of its own under this name."""
    file = project.find("data", f"{FOLDER}/{file_name}")
    return file is not None and _header_row(read_grid(file.read(), file.name, Report(), ["key"]).rows) is not None


def _header_row(rows: list[list[str]]) -> int | None:
    return next((n for n, row in enumerate(rows[:30]) if "key" in map(field_name, row)), None)


def open_sheet(project: Project, game: str, lang: str, languages: tuple[str, ...], report: Report) -> TranslationFile:
    """An empty one, if there is no file."""
    names = [sheet_name(game, lang, suffix) for suffix in SUFFIXES]
    files = [file for name in names if (file := project.find("data", name.removeprefix("data/")))]
    if len(files) > 1:
        hint = "keep the one that the translator worked in, and remove the other"
        raise Problem(f"there are two translations into `{lang}`: {listing(names)}", Place(names[0]), hint)
    return _read(files[0], lang, languages, report) if files else TranslationFile(names[0])


def _read(file: File, lang: str, languages: tuple[str, ...], report: Report) -> TranslationFile:
    own = list(map(field_name, headers(languages[0], lang)))
    grid = read_grid(file.read(), file.name, report, own)
    top = _header_row(grid.rows) or 0
    titles = [title.strip() for title in grid.rows[top]] if grid.rows else []
    fields = list(map(field_name, titles))
    for needed in ("key", languages[0], lang):
        if fields.count(field_name(needed)) != 1:
            hint = f"the header must have `key`, `{languages[0]}` and `{lang}`, as `cardgen translate` wrote them"
            raise Problem(f"this translation needs one column `{needed}`", grid.place(top), hint)
    column, known = fields.index(field_name(lang)), {*own, *map(field_name, languages)}
    for (index, at), fault in grid.problems.items():
        report.error(fault.message, grid.place(index, at), fault.hint)
    sheet = TranslationFile(file.name)
    for index in range(top + 1, len(grid.rows)):
        cells = [normal(_GUARD.sub("", cell)) for cell in grid.rows[index]]
        if not any(cells) or list(map(field_name, cells)) == fields:
            continue
        place = grid.place(index, column, lang)
        with report.catching(place):
            by_field = dict(zip(fields, cells, strict=False))
            key, where, source, text, status, *previous = (by_field.get(name, "") for name in own)
            cell_value(text)  # Refuses an error such as #REF!, and a text that is too long.
            if any(cell for at, cell in enumerate(cells) if at >= len(titles) or not titles[at]):
                hint = 'name the column, or put "quotes" round a text'
                raise Problem("this row has a cell under no header", hint=hint)
            if not (key and source):
                hint = "restore it, or delete the row"
                raise Problem(f"this row has no `key` or no `{languages[0]}` text", hint=hint)
            notes = {
                title: by_field.get(name, "")
                for title, name in zip(titles, fields, strict=True)
                if name and name not in known
            }
            row = Row(text, status.lower(), where, (previous[0], previous[1]), notes, place)
            first = sheet.rows.setdefault(TextKey(key, source), row)
            if first.translation and text and first.translation != text:
                raise Problem(f"this text is translated differently at {first.place}", hint="delete one of the rows")
            if text:
                sheet.rows[TextKey(key, source)] = row
    return sheet
