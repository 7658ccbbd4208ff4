"""SVG pictures: vectors where the painter can draw them exactly, and otherwise pixels, with a warning."""

import hashlib
from collections.abc import Callable, Iterable
from functools import cached_property

from cardgen.base.diagnostics import Place, Report, located
from cardgen.graphics.color import BLACK, Color
from cardgen.graphics.frame import Drawing, Picture
from cardgen.pictures.svg.document import Unsupported
from cardgen.pictures.svg.line_art import is_all_white
from cardgen.pictures.svg.links import read_svg
from cardgen.pictures.svg.outlines import Outlines
from cardgen.pictures.svg.translation import Translation
from cardgen.pictures.svg.viewport import picture_size


class Svg:
    """One file, read once for all its variants. `read_link` gives the bytes of a file that it names, and
    `own_fonts` those of the project's fonts."""

    def __init__(
        self,
        data: bytes,
        name: str,
        read_link: Callable[[str], bytes],
        own_fonts: Callable[[], Iterable[bytes]],
        outlines: Outlines,
        report: Report,
    ) -> None:
        self._outlines, self._report, self._own_fonts = outlines, report, own_fonts
        self._document = read_svg(data, name, read_link, report)
        with located(self._document.place(self._document.root)):
            self._size = picture_size(self._document.root)
        self._digest = hashlib.sha256(data)
        for image in self._document.images.values():
            self._digest.update(image.data)
        self.uses_current_color = b"currentcolor" in data.lower().replace(b"\0", b"")
        self._variants: dict[tuple[Color, bool], Picture] = {}

    def picture(self, color: Color, line_art: bool) -> Picture:
        variant = (color if self.uses_current_color else BLACK, line_art)
        if variant not in self._variants:
            try:
                self._variants[variant] = self._drawing(*variant)
            except Unsupported as unsupported:
                self._variants[variant] = self._raster(unsupported, *variant)
            # A picture that has no dark lines would be invisible. One in currentColor may be for a dark background.
            if line_art and not self.uses_current_color and is_all_white(self._variants[variant]):
                self._variants[variant] = self.picture(color, False)
        return self._variants[variant]

    def _drawing(self, color: Color, line_art: bool) -> Drawing:
        translation = Translation(self._document, self._outlines, color, line_art)
        digest = self._digest.copy()
        digest.update(f"{color.hex} {line_art}".encode())
        return Drawing(digest.hexdigest()[:32], *self._size, translation.picture(self._size))

    @cached_property
    def _fonts(self) -> list[bytes]:
        inner = (image.svg for image in self._document.images.values() if image.svg)
        documents = [self._document, *dict.fromkeys(inner)]
        if not any("text" in document.by_tag for document in documents):
            return []
        from cardgen.pictures.svg.fonts import choose_fonts

        return choose_fonts(documents, self._own_fonts())

    def _raster(self, unsupported: Unsupported, color: Color, line_art: bool) -> Picture:
        from cardgen.pictures.svg.rendering import render

        with located(Place(self._document.name)):
            raster = render(self._document, self._fonts, self._size, color, line_art)
        self._report.warn(
            f"{unsupported.feature} cannot be kept as vectors, so the whole picture is drawn as "
            f"{raster.width} x {raster.height} pixels",
            self._document.place(unsupported.element or self._document.root),
            f"to keep it sharp at any size, {unsupported.remedy}; or export it as PNG",
        )
        return raster
