"""Faces turned into pixels, by way of small PDFs, so that memory does not grow with the deck."""

from collections.abc import Generator, Sequence
from contextlib import closing
from typing import NamedTuple

from cardgen.base import limits, progress
from cardgen.base.cores import cores
from cardgen.exports.workers import Batch, rasterize_all
from cardgen.graphics import paths
from cardgen.graphics.color import BLACK, WHITE
from cardgen.graphics.frame import Frame, Group, Shape
from cardgen.graphics.geometry import MM_PER_INCH, Box, Size, Transform
from cardgen.graphics.outline import Outline
from cardgen.pdf.document import Document
from cardgen.pdf.rasterize import PixelRequest

# Fixed, because the pages of a PDF share their pictures: the number of cores must not change the result.
_BATCH_PAGES = 8
_BATCH_PIXELS = 8_000_000
# What all workers together may hold at once.
_BUSY_PIXELS = 128_000_000
# Pictures keep more pixels than are drawn, so that being resampled twice does not blur them.
_OVERSAMPLING = 2


class View(NamedTuple):
    """A page, and the pixels wanted of it. One that is `cut_out` is transparent outside the page's outline."""

    page: Frame
    pixels: PixelRequest


def centered(face: Frame, page: Size, scale: float = 1, turn: int = 0) -> Frame:
    """The face in the middle of a larger page, which its bleed fills."""
    placed = (
        Transform.move(-face.size.width / 2, -face.size.height / 2)
        .then(Transform.turn(turn))
        .then(Transform.scale(scale, scale))
        .then(Transform.move(page.width / 2, page.height / 2))
    )
    outline = face.outline and Outline(page, "svg", drawn=paths.transformed(face.outline.path(), placed))
    return Frame(page, (Group(face.items, placed),), outline=outline)


def pixel_size(size: Size, dpi: float) -> tuple[int, int]:
    width, height = (max(1, round(side / MM_PER_INCH * dpi)) for side in size)
    if width * height > limits.PICTURE_PIXELS.most:
        detail = f"{size} at {dpi:g} dpi is {width} x {height}"
        raise limits.PICTURE_PIXELS.refusal("lower --dpi", detail=detail)
    return width, height


def png_view(page: Frame, dpi: float, cut_out: bool) -> View:
    return View(page, PixelRequest(*pixel_size(page.size, dpi), dpi, cut_out))


def draw(views: Sequence[View], bleeds: bool = False) -> Generator[bytes, None, None]:
    """Each view's picture, in order. Close the generator to stop the workers early."""
    if not views:
        return
    largest = max(view.pixels.width * view.pixels.height for view in views)
    step = max(1, min(_BATCH_PAGES, _BATCH_PIXELS // largest))
    starts = range(0, len(views), step)
    batches = (_batch(views[start : start + step], bleeds) for start in starts)
    progress.note("Drawing", 0, len(views))
    pictures = rasterize_all(batches, min(cores(), len(starts), _BUSY_PIXELS // largest))
    with closing(pictures):
        for done, picture in enumerate(pictures, 1):
            progress.note("Drawing", done, len(views))
            yield picture


def _batch(views: Sequence[View], bleeds: bool) -> Batch:
    dpi = max(view.pixels.width / view.page.size.width for view in views) * MM_PER_INCH
    document = Document("", "", dpi=dpi * _OVERSAMPLING, bleeds=bleeds)
    for view in views:
        document.add_frame(view.page)
        if view.pixels.cut_out:
            # A mask, unlike a clip, leaves no pale rim where the edge is smoothed.
            ground = Shape(paths.rectangle(Box(0, 0, *view.page.size).grown(1)), BLACK)
            document.add_frame(Frame(view.page.size, (ground, Shape(view.page.cut.path(), WHITE))))
    return document.finish(), [view.pixels for view in views]
