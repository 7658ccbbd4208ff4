"""A spreadsheet's pictures: those pasted into it, and those that it names in its own folder or in --pictures."""

import posixpath
import re
from collections.abc import Iterable
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import NamedTuple
from urllib.parse import unquote

from cardgen.base.diagnostics import Place, Problem, Report, listing
from cardgen.base.output import is_safe_name
from cardgen.graphics.frame import Picture
from cardgen.new.picture_files import Found, files_under, is_file_in, is_picture_name, read_bytes, read_with_links
from cardgen.new.plan import Plan, folded, safe_stem
from cardgen.new.rendering import FILES
from cardgen.new.spreadsheet.columns import Column
from cardgen.new.spreadsheet.picture_fit import PictureFit, best_fit
from cardgen.new.spreadsheet.reading import Spreadsheet
from cardgen.pictures.formats import PLACEHOLDER

# A spreadsheet may be in a home folder, which can hold a huge number of files.
_FILES_SEARCHED = 20_000
_FOLDERS_COMPARED = 20
_NAME = r"\w[\w .-]{0,40}"
_TOKEN = re.compile(rf"\{{\{{ ?{_NAME}\}}\}}|\[\[{_NAME}\]\]|[{{\[<]{_NAME}[}}\]>]|:\w{{1,40}}:")
_TAG = re.compile(r"(?i)<(?:b|i|u|s|sup|sub|br)>")
_MOST_TOKENS = 500


class Art(NamedTuple):
    """How a template finds a column's pictures: through `table` where the cells cannot name files as they stand."""

    field: str
    table: dict[str, str]
    has_gaps: bool
    fit: PictureFit
    # Those that were found, by their files under assets/.
    pictures: dict[str, Picture]


class NearbyPictures:
    def __init__(self, source: Path, chosen: Path | None) -> None:
        self._place = Place(str(source))
        self._folder = chosen or (source if source.is_dir() else source.parent)

    @cached_property
    def _by_name(self) -> dict[str, list[Path]]:
        """Under every end of its path, with and without the extension; the nearest first."""
        found: dict[str, list[Path]] = {}
        for path in islice(files_under(self._folder), _FILES_SEARCHED):
            if is_picture_name(path.name) and is_file_in(path, self._folder):
                ends = _ends(folded(path.relative_to(self._folder).as_posix()))
                for name in (*ends, *(posixpath.splitext(end)[0] for end in ends), _loosely(path.stem)):
                    found.setdefault(name, []).append(path)
        return found

    def _candidates(self, cell: str) -> list[Path]:
        """A path from another computer, or a web address, is matched by as much of its end as can be."""
        for name in (*_ends(folded(_as_path(cell))), _loosely(cell)):
            if found := self._by_name.get(name):
                return [path for path in found if len(path.parts) == len(found[0].parts)]
        return []

    def match(self, column: Column) -> bool:
        """Whether most cells of the column name one of these pictures."""
        return 2 * sum(bool(self._candidates(text)) for text in column.texts) > len(column.texts)

    def copy(self, column: Column, spreadsheet: Spreadsheet, plan: Plan) -> Art:
        """Adds the column's pictures to the plan."""
        pasted = _pasted(column, spreadsheet, plan.report) if column.role == "picture" else {}
        files: dict[str, str] = {}
        pictures: dict[str, Picture] = {}
        missing = []
        for cell in dict.fromkeys(column.all_texts):
            if found := pasted.get(cell) or self._read(cell, plan.report):
                files[cell], pictures[cell] = found.add_to(plan, _name_for(cell, found)), found.picture
            else:
                files[cell] = _as_path(cell) if _is_plain_path(cell) else f"art/{_stem(cell)}"
                missing.append(cell)
        if missing:
            plan.add_pictures({f"assets/{PLACEHOLDER}": FILES / "spreadsheet" / PLACEHOLDER})
            self._report_missing(missing, files, plan.report)
        are_as_typed = all(_as_path(cell) in (file, posixpath.splitext(file)[0]) for cell, file in files.items())
        by_file = {files[cell]: picture for cell, picture in pictures.items()}
        return Art(column.name, {} if are_as_typed else files, bool(missing), best_fit(pictures), by_file)

    def _report_missing(self, cells: list[str], files: dict[str, str], report: Report) -> None:
        if addresses := [cell for cell in cells if "://" in cell]:
            message = f"pictures are not downloaded, so there is none for {listing(addresses, 3)}"
            hint = f"save each in the project under its own name, as in assets/{files[addresses[0]]}.png"
            report.warn(message, self._place, hint, code="placeholder-picture")
        if names := [cell for cell in cells if "://" not in cell]:
            message = f"no picture was found in {self._folder.as_posix()}/ for {listing(names)}"
            hint = "name their folder with --pictures DIR, or put them under assets/ later"
            report.warn(message, self._place, hint, code="placeholder-picture")

    def copy_icons(self, texts: Iterable[str], plan: Plan) -> dict[str, str]:
        """The game's `icons`: tokens in the texts, such as `{coin}`, that have the name of a picture."""
        tokens = dict.fromkeys(token for text in texts for token in _TOKEN.findall(text) if not _TAG.fullmatch(token))
        icons = {}
        for token in islice(tokens, _MOST_TOKENS):
            if found := self._read(token.strip("{}[]<>: "), plan.report):
                icons[token] = found.add_to(plan, f"icons/{_file_name(found)}")
                plan.findings.append((token, f"printed as assets/{icons[token]}"))
        return icons

    def _read(self, cell: str, report: Report) -> Found | None:
        candidates = self._candidates(cell)
        if not candidates:
            return None
        path, *others = candidates
        if others:
            report.note(
                f"`{cell}` is taken to be {path}, and not {listing(others)}", self._place, code="duplicate-name"
            )
        try:
            return read_with_links(path, self._folder)
        except Problem as problem:
            fault = problem.diagnostics[0]
            report.warn(fault.message, Place(str(path)), fault.hint, code=fault.code)
            return None


def _pasted(column: Column, spreadsheet: Spreadsheet, report: Report) -> dict[str, Found]:
    """Each pasted picture, by its row's cell in this column."""
    cells = {row.number: cell for row, cell in zip(spreadsheet.table.rows, column.cells, strict=True)}
    found: dict[str, Found] = {}
    for picture in spreadsheet.pasted:
        cell, place = cells.get(picture.row), Place(str(spreadsheet.path), picture.row + 1)
        if not cell:
            reason, hint = f"it lies in no row that has a `{column.label}`", "move it into its card's row"
        elif cell in found and found[cell].content != picture.data:
            reason, hint = f"`{cell}` has another picture", "give each card a name of its own, and one picture"
        else:
            try:
                found[cell] = read_bytes(picture.data, safe_stem(cell, "picture") + picture.suffix)
                continue
            except Problem as problem:
                reason, hint = problem.diagnostics[0].message, problem.diagnostics[0].hint
        report.warn(f"a picture is left out: {reason}", place, hint, code="file-ignored")
    return found


def _as_path(cell: str) -> str:
    return (unquote(cell.partition("?")[0]) if "://" in cell else cell).replace("\\", "/")


def _ends(path: str) -> list[str]:
    """`a/b/c` gives itself, `b/c` and `c`."""
    parts = path.split("/")[-_FOLDERS_COMPARED:]
    return ["/".join(parts[start:]) for start in range(len(parts))]


def _loosely(name: str) -> str:
    """`Wind-Up Owl` finds wind_up_owl.png. The slash keeps these keys apart from paths."""
    return "/" + re.sub(r"[\W_]", "", folded(name))


def _is_plain_path(cell: str) -> bool:
    """Whether a template can look for the cell's text under assets/, on any system."""
    return all(map(is_safe_name, cell.replace("\\", "/").split("/")))


def _stem(cell: str) -> str:
    return safe_stem(posixpath.splitext(posixpath.basename(_as_path(cell)))[0], "picture")


def _file_name(found: Found) -> str:
    return _stem(found.name) + posixpath.splitext(found.name)[1].lower()


def _name_for(cell: str, found: Found) -> str:
    """The path in the cell if possible, so that the game file needs no table of them."""
    if not _is_plain_path(cell):
        return f"art/{_file_name(found)}"
    return _as_path(cell) + ("" if is_picture_name(cell) else posixpath.splitext(found.name)[1].lower())
