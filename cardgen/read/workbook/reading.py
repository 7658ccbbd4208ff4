"""Opens a workbook, and chooses a sheet."""

import hashlib
import io
import pickle
import warnings
import zipfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache
from typing import TypeVar

from cardgen.base import limits
from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Place, Problem, Report, listing, suggest
from cardgen.read.grid import Grid, empty_spreadsheet
from cardgen.read.headers import field_name
from cardgen.read.workbook.ods import Ods
from cardgen.read.workbook.package import Package
from cardgen.read.workbook.sheet import Book, Sheet

_SAVE_AGAIN = "open it in a spreadsheet program, and save it as .xlsx, .ods or .csv"
_PICTURE_FOLDERS = ("xl/media/", "Pictures/")
_NOT_CARDS = ("readme", "read_me", "instructions", "about", "説明", "はじめに", "使い方")


_Result = TypeVar("_Result")


class Workbook:
    """What is read is cached, since openpyxl takes longer to import than the rest of a small build takes."""

    def __init__(self, data: bytes) -> None:
        self._data, self._digest, self._cache = data, hashlib.sha256(data).hexdigest(), Cache("workbooks")
        sheets = self._cached("names", lambda: self._book.sheets)
        self.names = list(sheets)
        self.visible = [name for name, is_visible in sheets.items() if is_visible]
        self._read: dict[str, Sheet] = {}

    def sheet(self, name: str) -> Sheet:
        if name not in self._read:
            sheets = [*self._read.values(), self._cached(f"sheet {name}", lambda: self._book.read(name))]
            limits.SPREADSHEET_CELLS.check(sum(len(sheet.rows) * sheet.width for sheet in sheets))
            limits.WORKBOOK_BYTES.check(sum(sheet.characters for sheet in sheets))
            self._read[name] = sheets[-1]
        return self._read[name]

    def _cached(self, what: str, read: Callable[[], _Result]) -> _Result:
        key = f"{self._digest} {what}"
        stored = self._cache.read(key)
        result: _Result = pickle.loads(stored) if stored else read()
        if not stored:
            self._cache.write(key, pickle.dumps(result))
        return result

    @cached_property
    def _book(self) -> Book:
        if not self._data.startswith(b"PK"):
            from cardgen.read.workbook.xls import Xls  # xlrd takes 20 ms.

            return Xls(self._data)
        archive = zipfile.ZipFile(io.BytesIO(self._data))
        # zipfile stops at the size that a part declares. Pictures are not unpacked here.
        parts = [part for part in archive.infolist() if not part.filename.startswith(_PICTURE_FOLDERS)]
        limits.WORKBOOK_BYTES.check(sum(part.file_size for part in parts))
        package = Package(archive)
        if "content.xml" in package:
            return Ods(package)
        if "xl/workbook.xml" in package:
            from cardgen.read.workbook.xlsx import Xlsx  # openpyxl takes over 100 ms.

            return Xlsx(package)
        raise Problem("this kind of file cannot be read as a spreadsheet", hint=_SAVE_AGAIN, code="not-a-table")


def read_workbook(data: bytes, name: str, report: Report, sheet: str | int | None) -> Grid:
    with failures_explained(name):
        workbook = open_workbook(data)
        grid = workbook.sheet(_choose(workbook, sheet, name, report)).grid(name)
    hidden = [title for title in workbook.names if title not in workbook.visible]
    return grid._replace(sheet=grid.sheet if len(workbook.names) > 1 else "", hidden_sheets=hidden)


def used_sheets(data: bytes, name: str) -> list[str]:
    """The visible sheets that hold something, except a `Read me`."""
    with failures_explained(name):
        used = _used(open_workbook(data), name)
    return [sheet for sheet in used if field_name(sheet) not in _NOT_CARDS] or used


@contextmanager
def failures_explained(name: str) -> Iterator[None]:
    try:
        with warnings.catch_warnings():
            # openpyxl warns of what it would lose in saving the workbook.
            warnings.simplefilter("ignore")
            yield
    except Problem as problem:
        raise problem.at(Place(name)) from None
    except Exception as error:  # A damaged file fails in many ways.
        detail = str(error)[:200]
        raise Problem("cannot read the workbook", Place(name), _SAVE_AGAIN, detail, code="file-damaged") from None


@lru_cache(maxsize=1)
def open_workbook(data: bytes) -> Workbook:
    """The last one is kept, since a game often takes several components from one workbook."""
    return Workbook(data)


def _choose(workbook: Workbook, wanted: str | int | None, file: str, report: Report) -> str:
    if wanted is None:
        first, *others = _used(workbook, file)
        if others:
            message = f"reading the sheet `{first}`, and not {listing(f'`{name}`' for name in others)}"
            report.note(message, Place(file), "choose one with `sheet:` beside `from:`", code="sheet-chosen")
        return first
    if str(wanted) in workbook.names:
        return str(wanted)
    for name in workbook.names:
        if field_name(name) == field_name(str(wanted)):
            return name
    if isinstance(wanted, int) and 1 <= wanted <= len(workbook.visible):
        return workbook.visible[wanted - 1]
    raise Problem(f"there is no sheet `{wanted}`", Place(file), suggest(wanted, workbook.names), code="unknown-name")


def _used(workbook: Workbook, file: str) -> list[str]:
    """The sheets that hold something, with a `Read me` last."""
    used = [name for name in workbook.visible or workbook.names if workbook.sheet(name).rows]
    if not used:
        raise empty_spreadsheet(file)
    return sorted(used, key=lambda name: field_name(name) in _NOT_CARDS)
