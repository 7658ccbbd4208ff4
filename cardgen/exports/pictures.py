"""Faces turned into pixels, by way of small PDFs, so that memory does not grow with the deck."""

from collections.abc import Generator, Sequence
from functools import partial
from typing import Any, Generic, NamedTuple

from PIL.Image import Image

from cardgen.base import limits, progress
from cardgen.base.workers import Workers
from cardgen.exports.developing import Order, Result, as_it_is, as_png, develop
from cardgen.graphics import paths
from cardgen.graphics.color import BLACK, WHITE
from cardgen.graphics.frame import Frame, Group, Shape
from cardgen.graphics.geometry import MM_PER_INCH, Box, Size, Transform
from cardgen.graphics.outline import Outline
from cardgen.pdf.document import Document

# Fixed, because the pages of a PDF share their pictures: the number of cores must not change the result.
_BATCH_VIEWS = 32
_BATCH_PIXELS = 10_000_000
# What all workers together may hold at once.
_BUSY_PIXELS = 128_000_000
_PIXELS_A_SECOND = 80_000_000
# Pictures keep more pixels than are drawn, so that being resampled twice does not blur them.
_OVERSAMPLING = 2


class View(NamedTuple, Generic[Result]):
    """Pages of one size, and what is made of them."""

    pages: tuple[Frame, ...]
    order: Order[Result]

    @property
    def pixels(self) -> int:
        return self.order.size[0] * self.order.size[1]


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


def plain_view(page: Frame, size: tuple[int, int], mode: str = "RGB") -> View[Image]:
    return View((page,), Order(size, (mode,), as_it_is))


def png_view(page: Frame, dpi: float, cut_out: bool) -> View[bytes]:
    """One that is `cut_out` is transparent outside the page's outline."""
    size, finish = pixel_size(page.size, dpi), partial(as_png, dpi=dpi)
    if not cut_out:
        return View((page,), Order(size, ("RGB",), finish))
    # A mask, unlike a clip, leaves no pale rim where the edge is smoothed.
    ground = Shape(paths.rectangle(Box(0, 0, *page.size).grown(1)), BLACK)
    mask = Frame(page.size, (ground, Shape(page.cut.path(), WHITE)))
    return View((page, mask), Order(size, ("RGB", "L"), finish))


def draw(views: Sequence[View[Result]], bleeds: bool = False) -> Generator[Result, None, None]:
    """Each view's result, in order. Close the generator to stop the workers early."""
    if not views:
        return
    groups = _in_batches(views)
    seconds = sum(view.pixels for view in views) / _PIXELS_A_SECOND / len(groups)
    with Workers(most=_BUSY_PIXELS // max(view.pixels for view in views)) as workers:
        batches = workers.map(develop, (_painted(group, bleeds) for group in groups), seconds)
        done = 0
        for results in batches:
            done += len(results)
            progress.note("Drawing", done, len(views))
            yield from results


def _in_batches(views: Sequence[View[Result]]) -> list[list[View[Result]]]:
    batches: list[list[View[Result]]] = []
    room = 0
    for view in views:
        if view.pixels > room or len(batches[-1]) == _BATCH_VIEWS:
            batches.append([])
            room = _BATCH_PIXELS
        batches[-1].append(view)
        room -= view.pixels
    return batches


def _painted(views: Sequence[View[Any]], bleeds: bool) -> tuple[bytes, list[Order[Any]]]:
    dpi = max(view.order.size[0] / view.pages[0].size.width for view in views) * MM_PER_INCH
    document = Document("", "", dpi=dpi * _OVERSAMPLING, bleeds=bleeds)
    for view in views:
        for page in view.pages:
            document.add_frame(page)
    return document.finish(), [view.order for view in views]
