"""A project's SVG files. A drawing that is in the cache is not parsed again, and the parser is not even imported."""

import pickle
import posixpath
from collections.abc import Callable, Iterator
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardgen.base import limits
from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Diagnostic, Problem, Report
from cardgen.base.project import File, Project
from cardgen.graphics.color import Color
from cardgen.graphics.digests import picture_digest
from cardgen.graphics.frame import Drawing, Item, Picture
from cardgen.pictures.formats import uses_current_color

if TYPE_CHECKING:
    from cardgen.pictures.svg import Svg

_FONT_SUFFIXES = (".ttf", ".otf", ".ttc")


class Link(NamedTuple):
    """A picture that an SVG names relative to itself, and what was found under that name."""

    name: str
    file: File
    digest: str


class Loaded(NamedTuple):
    """A picture, with its warnings and the files that it links."""

    picture: Picture
    warnings: tuple[Diagnostic, ...] = ()
    links: tuple[Link, ...] = ()


class _InFile(NamedTuple):
    """The source of a drawing's items. They come from the cache, or else the file is parsed again."""

    root: Path
    file: File
    color: Color
    line_art: bool

    def items(self) -> tuple[Item, ...]:
        data = self.file.read(limits.BINARY_FILE_BYTES)
        drawing = SvgFiles(Project(self.root)).stored(self.file, data, self.color, self.line_art).picture
        assert isinstance(drawing, Drawing)
        return drawing.items


class SvgFiles:
    def __init__(self, project: Project, paint: Callable[[Drawing], None] | None = None) -> None:
        """`paint` gives a drawing its form, which is then cached with it."""
        self._project, self._paint = project, paint

    def load(self, file: File, data: bytes, color: Color, line_art: bool) -> Loaded:
        loaded = self.stored(file, data, color, line_art)
        drawing = loaded.picture
        if not isinstance(drawing, Drawing) or drawing.holds_pictures or not self._project.is_as_saved:
            return loaded
        source = _InFile(self._project.root, file, color, line_art)
        return loaded._replace(picture=drawing.with_source(source))

    def stored(self, file: File, data: bytes, color: Color, line_art: bool) -> Loaded:
        """Only drawings are cached here. An SVG that becomes pixels depends on fonts too, and `rendering` keeps it."""
        key = f"{file.digest} {file.name} {tuple(color)} {line_art}"
        if stored := self._cache.read(key):
            loaded: Loaded = pickle.loads(stored)
            if all(self._is_unchanged(file, link) for link in loaded.links):
                return loaded
        parse = partial(self._parse, file, data)
        # Elements take twenty times the memory of their file, so they are kept only for drawing it in other colours.
        svg, links = self._project.parsed(file, "elements", parse) if uses_current_color(data) else parse()
        report = Report()
        picture = svg.picture(color, line_art, report)
        loaded = Loaded(picture, tuple(report.diagnostics), links)
        if isinstance(picture, Drawing):
            # The digest takes a good part of the time, and is pickled with the drawing once it is known.
            picture_digest(picture)
            if self._paint:
                self._paint(picture)
            self._cache.write(key, pickle.dumps(loaded, pickle.HIGHEST_PROTOCOL))
        return loaded

    @cached_property
    def _cache(self) -> Cache:
        return Cache("drawings")

    def _parse(self, file: File, data: bytes) -> tuple["Svg", tuple[Link, ...]]:
        from cardgen.pictures.svg import Svg

        links: dict[str, Link] = {}

        def read_link(name: str) -> tuple[bytes, File]:
            linked = self._find_link(file, name)
            if linked is None:
                hint = "put it beside the SVG, or embed it"
                raise Problem(f"linked picture `{name}` not found", hint=hint, code="file-missing")
            content = linked.read(limits.BINARY_FILE_BYTES)
            links[name] = Link(name, linked, linked.digest)
            return content, linked

        return Svg(data, file.name, read_link, self._fonts), tuple(links.values())

    def _find_link(self, svg: File, name: str) -> File | None:
        return self._project.find(posixpath.dirname(svg.name), name)

    def _is_unchanged(self, svg: File, link: Link) -> bool:
        try:
            found = self._find_link(svg, link.name)
            return found is not None and found == link.file and found.digest == link.digest
        except Problem:
            # Parsing meets the same problem, and knows the line of the link.
            return False

    def _fonts(self) -> Iterator[bytes]:
        for name in self._project.names("assets"):
            if name.lower().endswith(_FONT_SUFFIXES) and (file := self._project.find("assets", name)):
                yield file.read(limits.BINARY_FILE_BYTES)
