"""Finds pictures by name and reads each one once."""

from __future__ import annotations

import posixpath
from collections.abc import Callable, Hashable, Iterator, Sequence
from contextlib import suppress
from functools import cached_property, partial
from typing import TYPE_CHECKING

from cardgen.base import limits
from cardgen.base.diagnostics import Hints, Place, Problem, Report, suggest
from cardgen.base.project import File, Project
from cardgen.graphics.color import BLACK, Color
from cardgen.graphics.frame import Picture, Raster
from cardgen.pictures.formats import FORMAT_NAMES, PLACEHOLDER, SUFFIXES, raster_format, refuse_other_formats

if TYPE_CHECKING:
    from cardgen.pictures.svg import Svg
    from cardgen.pictures.svg.outlines import Outlines

_EXTENSIONS = tuple(spelling for suffix in SUFFIXES for spelling in (suffix, suffix.upper()))
_MISSING_HINT = f"put a {FORMAT_NAMES} of that name under assets/"
# Files beyond this are not kept in memory, but read again when they are printed.
_MOST_KEPT_BYTES = 48 * 2**20


class Pictures:
    """The pictures under a project's assets/."""

    def __init__(self, project: Project, report: Report) -> None:
        self._project = project
        self._report = report
        self._loaded: dict[tuple[tuple[str, ...], Color, bool], Picture | Problem] = {}
        self._files: dict[File, tuple[Svg | Raster, Report]] = {}
        self._takes_color: dict[tuple[str, ...], bool] = {}
        self._edited: dict[Hashable, Picture] = {}
        self._bytes_read = 0
        self._names: list[str] | None = None
        self._hints = Hints(_MISSING_HINT)

    def load(self, names: Sequence[str], *, color: Color = BLACK, line_art: bool = False) -> Picture:
        """The first of `names` that exists. `color` is an SVG's currentColor; `line_art` drops its tones."""
        key = (tuple(names), color, line_art)
        found = self._loaded.get(key)
        if found is None:
            try:
                source, warnings = self._open(self.find(names))
                found = source.picture(color, line_art) if hasattr(source, "picture") else source
                self._report.extend(warnings.diagnostics)
            except Problem as problem:
                found = problem
            self._loaded[key] = found
        if isinstance(found, Problem):
            raise Problem.of(found.diagnostics)
        return found

    def is_placeholder(self, names: Sequence[str]) -> bool:
        """Whether `load` gives the picture that stands in for a missing one."""
        return PLACEHOLDER in names and self.find(names).name == f"assets/{PLACEHOLDER}"

    def takes_color(self, names: Sequence[str]) -> bool:
        """Whether `color` has an effect on the picture, or on a drawing that it stands in front of."""
        key = tuple(names)
        if key not in self._takes_color:
            files = [self._project.find("assets", n if n.lower().endswith(_EXTENSIONS) else f"{n}.svg") for n in names]
            sources = (self._open(file)[0] for file in (self.find(names), *files) if file)
            self._takes_color[key] = False
            # A drawing that is not shown may be damaged.
            with suppress(Problem):
                self._takes_color[key] = any(getattr(source, "uses_current_color", False) for source in sources)
        return self._takes_color[key]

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
        raise Problem(f"picture {wanted} not found", hint=self._hints.search(self._hint, names, candidates))

    def _hint(self, names: Sequence[str], candidates: list[str]) -> str:
        if self._names is None:
            self._names = [n for n in self._project.names("assets") if n.lower().endswith(_EXTENSIONS)]
        folded = {candidate.replace("\\", "/").casefold() for candidate in candidates}
        for known in self._names:
            if known.casefold() in folded:
                return f"did you mean `{known}`? Upper and lower case must match"
        for name in names:
            if name.startswith("assets/"):
                return f"names are relative to assets/: write `{name.removeprefix('assets/')}`"
        stems = {posixpath.splitext(posixpath.basename(name))[0].casefold() for name in names}
        for known in self._names:
            if posixpath.splitext(posixpath.basename(known))[0].casefold() in stems:
                return f"did you mean `{known}`?"
        name = names[0] if names else ""
        has_extension = name.lower().endswith(_EXTENSIONS)
        choices = self._names if has_extension else (posixpath.splitext(n)[0] for n in self._names)
        return suggest(name, choices, _MISSING_HINT)

    def _open(self, file: File) -> tuple[Svg | Raster, Report]:
        if file not in self._files:
            self._files[file] = self._project.parsed(file, "picture", partial(self._read, file))
        return self._files[file]

    def _read(self, file: File) -> tuple[Svg | Raster, Report]:
        """A picture has a report of its own, since the preview keeps it from one build to the next."""
        data, warnings = file.read(limits.BINARY_FILE_BYTES), Report()
        if raster_format(data):
            from cardgen.pictures.raster import open_raster

            self._bytes_read += len(data)
            read_again = partial(file.read, limits.BINARY_FILE_BYTES) if self._bytes_read > _MOST_KEPT_BYTES else None
            picture = open_raster(data, Place(file.name), read_again)
            if picture.file.has_more_frames:
                hint = "save the one that you want as a picture of its own"
                warnings.warn("only the first of the picture's frames or pages is printed", Place(file.name), hint)
            return picture, warnings
        refuse_other_formats(data, Place(file.name))
        from cardgen.pictures.svg import Svg

        return Svg(data, file.name, partial(self._linked, file), self._own_fonts, self._outlines, warnings), warnings

    @cached_property
    def _outlines(self) -> Outlines:
        from cardgen.pictures.svg.outlines import Outlines

        return Outlines()

    def _own_fonts(self) -> Iterator[bytes]:
        for name in self._project.names("assets"):
            if name.lower().endswith((".ttf", ".otf", ".ttc")) and (file := self._project.find("assets", name)):
                yield file.read(limits.BINARY_FILE_BYTES)

    def _linked(self, svg: File, link: str) -> bytes:
        """The bytes of a file that an SVG names relative to itself."""
        if file := self._project.find(posixpath.dirname(svg.name), link):
            return file.read(limits.BINARY_FILE_BYTES)
        raise Problem(f"linked picture `{link}` not found", hint="put it beside the SVG, or embed it")
