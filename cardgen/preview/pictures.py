"""Faces and pages as pictures, each with an address that changes exactly when its look does."""

import hashlib
import io
import re
from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cardgen import __version__
from cardgen.frame import Drawing, Frame, Group
from cardgen.geometry import MM_PER_INCH, MM_PER_POINT, Box, Size, Transform
from cardgen.pdf.document import Document
from cardgen.pdf.painter import Painter
from cardgen.pdf.rasterize import rasterize
from cardgen.pdf.resources import Resources, digest
from cardgen.print.settings import PrintSettings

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
        stream = io.BytesIO()
        (image,) = rasterize(pdf, pixels / max(self.size) * MM_PER_INCH, [self.page])
        image.save(stream, "PNG", compress_level=1)
        return stream.getvalue()


def _address(job: str, content: bytes) -> str:
    return hashlib.blake2b(f"{__version__} {job}".encode() + content, digest_size=12).hexdigest()


class _NamesOnly(Resources):
    """A form's key already stands for its content, which is slow to paint."""

    def form(self, key: str, content: Callable[[], str], bounds: Box, group: bool = False) -> str:
        return digest(key)

    def drawing(self, drawing: Drawing, content: Callable[[], str]) -> str:
        return digest(drawing.key)


class FacePictures:
    """Faces with `bleed` mm round them, which the page shows only with the guides."""

    def __init__(self, settings: PrintSettings) -> None:
        self.bleed = _USUAL_BLEED_MM if settings.bleed is None else settings.bleed
        self._dpi = settings.dpi
        self._painter = Painter(_NamesOnly(settings.dpi, None), bleeds=True)
        self._known: dict[int, Picture] = {}

    def of(self, frame: Frame) -> Picture:
        if id(frame) not in self._known:
            address = _address(f"{frame.size!r} {self.bleed} {self._dpi}", self._painter.paint(frame.items).encode())
            size = Box(0, 0, *frame.size).grown(self.bleed).size
            page = Frame(size, (Group(frame.items, Transform(1, 0, 0, 1, self.bleed, self.bleed)),))
            self._known[id(frame)] = Picture(address, size, partial(_pdf_of, page, self._dpi))
        return self._known[id(frame)]


def _pdf_of(page: Frame, dpi: float) -> bytes:
    document = Document("", "en", dpi=dpi)
    document.add_frame(page)
    return document.finish()


def page_pictures(pdf: bytes, settings: PrintSettings) -> list[Picture]:
    """The pages of a PDF from `Document`. It names resources by digest, so a page's operators decide its look."""
    table = pdf[int(pdf[pdf.rindex(b"startxref") :].split()[1]) :]
    offsets = [int(offset) for offset in re.findall(rb"(\d{10}) \d{5} [fn]", table)]

    def search(pattern: bytes, number: bytes) -> re.Match[bytes]:
        found = re.compile(pattern).search(pdf, offsets[int(number)])
        assert found
        return found

    tree = search(rb"/Pages (\d+) 0 R", re.findall(rb"/Root (\d+) 0 R", table)[0])[1]
    pictures = []
    for index, page in enumerate(re.findall(rb"(\d+) 0 R", search(rb"/Kids \[(.*?)\]", tree)[1])):
        size = Size(*(float(side) * MM_PER_POINT for side in search(rb"/MediaBox \[(.*?)\]", page)[1].split()[2:]))
        head = search(rb"/Length (\d+)>>\nstream\n", search(rb"/Contents (\d+) 0 R", page)[1])
        operators = pdf[head.end() : head.end() + int(head[1])]
        address = _address(f"{size!r} {settings.bleed} {settings.dpi}", operators)
        pictures.append(Picture(address, size, lambda: pdf, index))
    return pictures
