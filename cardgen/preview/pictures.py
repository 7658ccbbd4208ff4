"""Faces and pages as pictures, each with an address that changes exactly when its look does."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cardgen import __version__
from cardgen.graphics.digests import digest, items_digest
from cardgen.graphics.frame import Frame, Group
from cardgen.graphics.geometry import MM_PER_INCH, Box, Size, Transform
from cardgen.pdf.document import Document
from cardgen.pdf.rasterize import rasterize
from cardgen.pictures.png_writing import png_bytes
from cardgen.sheets.product import Product
from cardgen.sheets.settings import PrintSettings

MOST_PIXELS = 4096
_USUAL_BLEED_MM = 3.0


class Picture(NamedTuple):
    """One page of the PDF that `paint` gives."""

    address: str
    size: Size
    paint: Callable[[], bytes]
    page: int = 0

    def png(self, pdf: bytes, pixels: int) -> bytes:
        """`pixels` is the length of the longer side."""
        (image,) = rasterize(pdf, pixels / max(self.size) * MM_PER_INCH, [self.page])
        return png_bytes(image)


def _address(frame: Frame, settings: PrintSettings) -> str:
    return digest(f"{__version__} {frame.size!r} {settings.bleed} {settings.dpi} {items_digest(frame.items)}")


class FacePictures:
    """Faces with `bleed` mm round them, which the page shows only with the guides."""

    def __init__(self, settings: PrintSettings) -> None:
        self.bleed = _USUAL_BLEED_MM if settings.bleed is None else settings.bleed
        self._settings = settings
        self._known: dict[int, Picture] = {}

    def of(self, frame: Frame) -> Picture:
        if id(frame) not in self._known:
            size = Box(0, 0, *frame.size).grown(self.bleed).size
            page = Frame(size, (Group(frame.items, Transform.move(self.bleed, self.bleed)),))
            self._known[id(frame)] = Picture(
                _address(frame, self._settings), size, partial(_pdf_of, page, self._settings.dpi)
            )
        return self._known[id(frame)]


def _pdf_of(page: Frame, dpi: float) -> bytes:
    document = Document("", "en", dpi=dpi)
    document.add_frame(page)
    return document.finish()


def page_pictures(product: Product, settings: PrintSettings) -> list[Picture]:
    return [
        Picture(_address(page, settings), page.size, lambda: product.data, index)
        for index, page in enumerate(product.pages)
    ]
