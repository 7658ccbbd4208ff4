"""The pictures of pixels in one PDF. Each is stored once, with as many pixels as its largest use needs."""

import math
from typing import TYPE_CHECKING, NamedTuple

from cardgen.graphics.frame import Pixels, Raster
from cardgen.graphics.geometry import MM_PER_INCH
from cardgen.pdf.canvas import Canvas
from cardgen.pictures import jpeg

if TYPE_CHECKING:
    from cardgen.pictures.encoding import Convert


class FinishedRaster(NamedTuple):
    """Pixels that were made for this PDF, and are stored as they are."""

    key: str
    pixels: Pixels

    @property
    def content_key(self) -> str:
        return self.key

    @property
    def width(self) -> int:
        return self.pixels.width

    @property
    def height(self) -> int:
        return self.pixels.height

    @property
    def is_opaque(self) -> bool:
        return self.pixels.alpha is None

    @property
    def origin(self) -> None:
        return None

    @property
    def rim(self) -> int:
        return 0

    def crop(self, left: int, top: int, right: int, bottom: int) -> Raster:
        raise TypeError("finished pixels cannot be cropped")


class RasterUses:
    """The rasters of a PDF or of one form, by name, each with the most mm that one of its pixels covers."""

    def __init__(self) -> None:
        self.largest: dict[str, tuple[Raster, float]] = {}

    def add(self, picture: Raster, mm_per_pixel: float) -> str:
        """Gives the name by which the canvas draws it."""
        name = picture.key[:12]
        if name not in self.largest or mm_per_pixel > self.largest[name][1]:
            self.largest[name] = picture, mm_per_pixel
        return name

    def add_all(self, uses: "RasterUses", scale: float) -> None:
        for picture, mm_per_pixel in uses.largest.values():
            self.add(picture, mm_per_pixel * scale)

    def store(self, canvas: Canvas, dpi: float, convert: "Convert | None", lossless: bool) -> None:
        if not self.largest:
            return
        # A deck with no pixels in it starts sooner without the encoders.
        from cardgen.pictures.preparing import Request, prepare

        requests = {}
        for name, (picture, mm_per_pixel) in self.largest.items():
            if isinstance(picture, FinishedRaster):
                _add_image(canvas, name, picture.pixels)
                continue
            share = mm_per_pixel / MM_PER_INCH * dpi
            # A reduction of a few per cent would only blur the picture.
            share = share if share < 0.95 else 1
            width, height = (max(1, math.ceil(side * share - 1e-6)) for side in (picture.width, picture.height))
            requests[name] = Request(picture, width, height)
        for name, pixels in zip(requests, prepare(list(requests.values()), convert, lossless), strict=True):
            _add_image(canvas, name, pixels)


def _add_image(canvas: Canvas, name: str, pixels: Pixels) -> None:
    """The one way by which pixels enter a PDF, and every picture that we export is a PDF rasterised.

    Of the codings, only a JPEG has room for metadata, such as where a photograph was taken.
    """
    if pixels.coding == "jpeg":
        pixels = pixels._replace(data=jpeg.without_metadata(pixels.data))
    canvas.addImage(name, pixels)
