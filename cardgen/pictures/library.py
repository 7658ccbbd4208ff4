"""Finds pictures by name and reads each one once."""

import posixpath
from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import TYPE_CHECKING, NamedTuple, TypeVar, cast

from cardgen.base import limits
from cardgen.base.diagnostics import Hints, Place, Problem, Report, suggest
from cardgen.base.project import File, Lookup, Project
from cardgen.graphics.color import BLACK, Color
from cardgen.graphics.frame import Drawing, Picture
from cardgen.pictures.formats import (
    FORMAT_NAMES,
    PDF_SUFFIXES,
    PLACEHOLDER,
    SUFFIXES,
    is_pdf,
    raster_format,
    refuse_other_formats,
    uses_current_color,
)
from cardgen.pictures.source import Source
from cardgen.pictures.svg_files import Loaded, SvgFiles

if TYPE_CHECKING:
    from cardgen.pictures.pdf_files import PdfFile

_EXTENSIONS = tuple(spelling for suffix in (*SUFFIXES, *PDF_SUFFIXES) for spelling in (suffix, suffix.upper()))
_MISSING_HINT = f"put a {FORMAT_NAMES} of that name under assets/"
# Files beyond this are not kept in memory, but read again when they are printed.
_MOST_KEPT_BYTES = 48 * 2**20

_Answer = TypeVar("_Answer")


class _SvgText(NamedTuple):
    data: bytes
    uses_current_color: bool


class PageChoice(NamedTuple):
    """What is shown of a PDF: the page from 1, the mm beyond its TrimBox, and whether white lies behind it."""

    number: int = 1
    bleed: float = 0
    on_paper: bool = False


_FIRST_PAGE = PageChoice()


class Pictures:
    """The pictures under a project's assets/.

    What was read is remembered, but every call notes its lookups in the project and gives its warnings again. So
    what a face reports, and the files that it depends on, do not depend on which face was laid out first.
    """

    def __init__(self, project: Project, report: Report, paint: Callable[[Drawing], None] | None = None) -> None:
        """`paint` is for `SvgFiles`."""
        self._project = project
        self._report = report
        self._svg_files = SvgFiles(project, paint)
        self._answers: dict[Hashable, tuple[object, set[Lookup]]] = {}
        self._edited: dict[Hashable, Picture] = {}
        self._bytes_read = 0
        self._hints = Hints(_MISSING_HINT)

    def load(
        self,
        names: Sequence[str],
        *,
        color: Color = BLACK,
        line_art: bool = False,
        page: PageChoice = _FIRST_PAGE,
        report: Report | None = None,
    ) -> Picture:
        """The first of `names` that exists. `color` is an SVG's currentColor; `line_art` drops its tones.

        Its warnings go to `report`, or else to that of the whole run.
        """
        loaded = self._answer(self._load, tuple(names), color, line_art, page)
        (report or self._report).extend(loaded.warnings)
        return loaded.picture

    def is_placeholder(self, names: Sequence[str]) -> bool:
        """Whether `load` gives the picture that stands in for a missing one."""
        return PLACEHOLDER in names and self._answer(self.find, tuple(names)).name == f"assets/{PLACEHOLDER}"

    def takes_color(self, names: Sequence[str]) -> bool:
        """Whether `color` has an effect on the picture, or on a drawing that it stands in front of."""
        return self._answer(self._takes_color, tuple(names))

    def edited(self, picture: Picture, edit: Callable[..., Picture], *arguments: Hashable) -> Picture:
        """One of the functions in `edits`, worked out once for all cards."""
        key = (picture.key, edit, arguments)
        if key not in self._edited:
            self._edited[key] = edit(picture, *arguments)
        return self._edited[key]

    def find(self, names: Sequence[str]) -> File:
        """The file of the first of `names` that exists."""
        candidates = [
            name + extension
            for name in names
            for extension in (("",) if name.lower().endswith(_EXTENSIONS) else (*_EXTENSIONS, ""))
        ]
        if file := self._project.find("assets", *candidates):
            return file
        wanted = " or ".join(f"`{name}`" for name in names) or "``"
        hint = self._hints.search(self._hint, names, candidates)
        raise Problem(f"picture {wanted} not found", hint=hint, code="file-missing")

    def _hint(self, names: Sequence[str], candidates: list[str]) -> str:
        known_names = [name for name in self._project.names("assets") if name.lower().endswith(_EXTENSIONS)]
        folded = {candidate.replace("\\", "/").casefold() for candidate in candidates}
        for known in known_names:
            if known.casefold() in folded:
                return f"did you mean `{known}`? Upper and lower case must match"
        for name in names:
            if name.startswith("assets/"):
                return f"names are relative to assets/: write `{name.removeprefix('assets/')}`"
        stems = {posixpath.splitext(posixpath.basename(name))[0].casefold() for name in names}
        for known in known_names:
            if posixpath.splitext(posixpath.basename(known))[0].casefold() in stems:
                return f"did you mean `{known}`?"
        name = names[0] if names else ""
        has_extension = name.lower().endswith(_EXTENSIONS)
        choices = known_names if has_extension else (posixpath.splitext(n)[0] for n in known_names)
        return suggest(name, choices, _MISSING_HINT)

    def _answer(self, ask: Callable[..., _Answer], *arguments: Hashable) -> _Answer:
        """What `ask` gives or raises, found once for all cards."""
        key = (ask.__name__, arguments)
        if key not in self._answers:
            lookups: set[Lookup] = set()
            try:
                with self._project.noting(lookups):
                    self._answers[key] = ask(*arguments), lookups
            except Problem as problem:
                self._answers[key] = problem, lookups
        answer, lookups = self._answers[key]
        self._project.note(lookups)
        if isinstance(answer, Problem):
            raise Problem.of(answer.diagnostics)
        return cast("_Answer", answer)

    def _takes_color(self, names: Sequence[str]) -> bool:
        drawings = [name if name.lower().endswith(_EXTENSIONS) else f"{name}.svg" for name in names]
        files = [self.find(names), *(self._project.find("assets", name) for name in drawings)]
        return any(self._uses_current_color(file) for file in files if file)

    def _uses_current_color(self, file: File) -> bool:
        try:
            opened = self._open(file)
        except Problem:
            # A drawing that is not shown may be damaged.
            return False
        return isinstance(opened, _SvgText) and opened.uses_current_color

    def _load(self, names: Sequence[str], color: Color, line_art: bool, page: PageChoice) -> Loaded:
        file = self.find(names)
        opened = self._open(file)
        if not isinstance(opened, Loaded | _SvgText):
            from cardgen.pictures.pdf_pages import page_part
            from cardgen.pictures.raster import page_picture

            return Loaded(page_picture(page_part(opened, *page)))
        if page.number > 1:
            hint = "only a PDF has pages to choose from"
            raise Problem(f"there is no page {page.number} in {file.name}", hint=hint, code="bad-value")
        if isinstance(opened, Loaded):
            return opened
        variant = (color if opened.uses_current_color else BLACK, line_art)
        return self._project.parsed(file, variant, partial(self._svg_files.load, file, opened.data, *variant))

    def _open(self, file: File) -> "Loaded | _SvgText | PdfFile":
        return self._project.parsed(file, "picture", partial(self._read, file))

    def _read(self, file: File) -> "Loaded | _SvgText | PdfFile":
        data, place = file.read(limits.BINARY_FILE_BYTES), Place(file.name)
        if is_pdf(data):
            # Few decks have a PDF, so its modules are imported where they are used.
            from cardgen.pictures.pdf_files import open_pdf

            return open_pdf(data, place, Source(data, file, keep=False))
        if not raster_format(data):
            refuse_other_formats(data, place)
            return _SvgText(data, uses_current_color(data))
        # A deck with no pixels in it starts sooner without this.
        from cardgen.pictures.raster import open_raster

        self._bytes_read += len(data)
        picture = open_raster(data, place, file, keep=self._bytes_read <= _MOST_KEPT_BYTES)
        report = Report()
        if picture.file.has_more_frames:
            hint = "save the one that you want as a picture of its own"
            report.warn("only the first of the picture's frames or pages is printed", place, hint, code="partly-drawn")
        return Loaded(picture, tuple(report.diagnostics))
