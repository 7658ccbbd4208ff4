"""A spreadsheet's pictures: those pasted into it, and those that it names in its own folder or in --pictures."""

import posixpath
import re
from collections.abc import Iterator
from contextlib import suppress
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from cardgen.base.diagnostics import Place, Problem, listing
from cardgen.base.output import is_safe_name
from cardgen.graphics.frame import Picture
from cardgen.new.columns import Column
from cardgen.new.picture_fit import PictureFit, best_fit
from cardgen.new.pictures import (
    Found,
    files_under,
    folded,
    is_file_in,
    is_picture_name,
    read_bytes,
    read_with_links,
)
from cardgen.new.plan import FILES, Plan, safe_stem, unused
from cardgen.new.spreadsheet import Spreadsheet
from cardgen.pictures.formats import PLACEHOLDER

# A spreadsheet may be in a home folder, which can hold a huge number of files.
_FILES_SEARCHED = 20_000
_FOLDERS_SUGGESTED = 200


class Art(NamedTuple):
    """How a template finds a column's pictures: through `table` where the cells cannot name files as they stand."""

    field: str
    table: dict[str, str]
    has_gaps: bool
    fit: PictureFit


class NearbyPictures:
    def __init__(self, spreadsheet: Path, folder: Path | None) -> None:
        self._spreadsheet, self._is_chosen = spreadsheet, folder is not None
        self._folder = folder or spreadsheet.parent

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        """Under every end of its path, with and without the extension; the nearest first."""
        found: dict[str, list[Path]] = {}
        for path in islice(files_under(self._folder), _FILES_SEARCHED):
            if is_picture_name(path.name) and is_file_in(path, self._folder):
                parts = folded(path.relative_to(self._folder).as_posix()).split("/")
                for end in ("/".join(parts[start:]) for start in range(len(parts))):
                    for name in (end, posixpath.splitext(end)[0]):
                        found.setdefault(name, []).append(path)
                found.setdefault(_loosely(path.stem), []).append(path)
        return found

    def candidates(self, cell: str) -> list[Path]:
        """A path from another computer, or a web address, is matched by as much of its end as can be."""
        parts = _parts(folded(cell))
        ends = ("/".join(parts[start:]) for start in range(max(0, len(parts) - 20), len(parts)))
        found = next((self._by_name[end] for end in (*ends, _loosely(cell)) if end in self._by_name), [])
        return [path for path in found if len(path.parts) == len(found[0].parts)]

    def match(self, column: Column) -> bool:
        """Whether most cells of the column name one of these pictures."""
        return 2 * sum(bool(self.candidates(text)) for text in column.texts) > len(column.texts)

    def copy(self, column: Column, spreadsheet: Spreadsheet, plan: Plan) -> Art:
        """Adds the column's pictures to the plan."""
        pasted = dict(_pasted(column, spreadsheet, plan)) if column.role == "picture" else {}
        files: dict[str, str] = {}
        pictures: dict[str, Picture] = {}
        cells = list(dict.fromkeys(column.all_texts))
        for cell in cells:
            if found := pasted.get(cell) or self._readable(cell, plan):
                files[cell], pictures[cell] = _place(cell, found, plan), found.picture
        missing = [cell for cell in cells if cell not in files]
        if missing:
            plan.files[f"assets/{PLACEHOLDER}"] = FILES / "spreadsheet" / PLACEHOLDER
            where = f"in {self._folder}" if self._is_chosen else "beside the spreadsheet"
            message = f"no picture was found {where} for {listing(missing)}"
            plan.report.warn(message, Place(str(self._spreadsheet)), self._hint(missing))
        as_typed = all(cell.replace("\\", "/") in (file, posixpath.splitext(file)[0]) for cell, file in files.items())
        if as_typed and all(map(_is_plain_path, missing)):
            return Art(column.name, {}, bool(missing), best_fit(pictures))
        wanted = {cell: f"art/{safe_stem(posixpath.splitext(_parts(cell)[-1])[0], 'picture')}" for cell in missing}
        return Art(column.name, files | wanted, bool(missing), best_fit(pictures))

    def copy_icon(self, name: str, plan: Plan) -> str | None:
        """Gives the file under assets/, if there is a picture of this name."""
        found = self._readable(name, plan)
        return _place(f"icons/{posixpath.splitext(found.name)[0]}", found, plan) if found else None

    def _readable(self, cell: str, plan: Plan) -> Found | None:
        if not (candidates := self.candidates(cell)):
            return None
        path, *others = candidates
        if others:
            message = f"`{cell}` is taken to be {path}, and not {listing(others)}"
            plan.report.note(message, Place(str(self._spreadsheet)))
        try:
            return read_with_links(path, self._folder)
        except Problem as problem:
            fault = problem.diagnostics[0]
            plan.report.warn(fault.message, Place(str(path)), fault.hint)
            return None

    def _hint(self, missing: list[str]) -> str:
        """Other folders are only looked at. Nothing is copied from one that the user did not name."""
        names = {posixpath.splitext(_parts(folded(cell))[-1])[0] for cell in missing}
        above = self._spreadsheet.parent / ".."
        named = [self._spreadsheet.parent.joinpath(*_parts(cell)[:-1]) for cell in missing[:1] if "://" not in cell]
        with suppress(OSError):
            for folder in [*named, *sorted(islice(above.iterdir(), _FOLDERS_SUGGESTED))]:
                with suppress(OSError, ValueError):
                    files = islice(folder.iterdir(), _FILES_SEARCHED)
                    holds_some = any(is_picture_name(file.name) and folded(file.stem) in names for file in files)
                    if holds_some and folder.resolve() != self._folder.resolve():
                        shown = posixpath.normpath(folder.as_posix())
                        return f"they seem to be in {shown}: start again with --pictures {shown}"
        return "name their folder with --pictures DIR, or put them under assets/ later"


def _pasted(column: Column, spreadsheet: Spreadsheet, plan: Plan) -> Iterator[tuple[str, Found]]:
    """Each pasted picture, with the cell that names it."""
    field = column.first.field
    rows = {row.number: row for row in spreadsheet.table.rows}
    used: dict[str, bytes] = {}
    for picture in spreadsheet.pasted:
        place = Place(str(spreadsheet.path), picture.row + 1)
        cell = str(rows[picture.row].values.get(field, "")) if picture.row in rows else ""
        try:
            if not cell:
                raise Problem(f"it lies in no row that has a `{column.label}`", hint="move it into its card's row")
            if used.setdefault(cell, picture.data) != picture.data:
                raise Problem(f"`{cell}` has another picture", hint="give each card a name of its own, and one picture")
            yield cell, read_bytes(picture.data, safe_stem(cell, "picture") + picture.suffix)
        except Problem as problem:
            fault = problem.diagnostics[0]
            plan.report.warn(f"a picture is left out: {fault.message}", place, fault.hint)


def _parts(cell: str) -> list[str]:
    return (unquote(cell.partition("?")[0]) if "://" in cell else cell).replace("\\", "/").split("/")


def _loosely(name: str) -> str:
    """`Wind-Up Owl` finds wind_up_owl.png. The slash keeps these keys apart from paths."""
    return "/" + re.sub(r"[\W_]", "", folded(name))


def _is_plain_path(cell: str) -> bool:
    """Whether a template can look for the cell's text under assets/, on any system."""
    return all(map(is_safe_name, cell.replace("\\", "/").split("/")))


def _place(cell: str, found: Found, plan: Plan) -> str:
    """Copies the picture to the path in the cell if possible, so that the spreadsheet needs no change."""
    stem, suffix = posixpath.splitext(found.name)
    name = cell.replace("\\", "/") + ("" if is_picture_name(cell) else suffix.lower())
    if not _is_plain_path(cell) or not found.fits_at(name, plan.files):
        taken = [posixpath.splitext(file)[0].casefold() for file, own in plan.files.items() if own != found.content]
        name = unused(f"assets/art/{safe_stem(stem, 'picture')}", taken).removeprefix("assets/") + suffix.lower()
    name = found.place_near(name, plan.files)
    plan.files |= found.files_at(name)
    return name
