"""Pages without transparency, for PDF/X-1a.

Wherever something is transparent, an opaque patch of pixels shows it together with what lies under it. The rest
of the page stays as it is, and so does whatever can be painted on top of the patches.
"""

import math
from collections.abc import Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple

from PIL import Image as Pillow
from PIL import ImageChops

from cardgen.exports.developing import Order
from cardgen.exports.pictures import View, draw, pixel_size, plain_view
from cardgen.exports.press.cmyk import Press
from cardgen.exports.press.leaves import Leaf, leaves
from cardgen.exports.press.plates import Plate, join_plates, plates_of
from cardgen.graphics.digests import digest, items_digest
from cardgen.graphics.frame import Frame, Group, Image, Item
from cardgen.graphics.geometry import MM_PER_INCH, Box, Transform
from cardgen.pdf.rasters import FinishedRaster

# Smoothed edges reach a pixel past a shape.
_MARGIN_PIXELS = 2
# Enough to see whether anything lies over a letter.
_PROBE_DPI = 200
# From a picture in black on white: the pixels with any ink, and those that are mostly inked.
_TOUCHED, _COVERED = [255] * 255 + [0], [255] * 140 + [0] * 116
# A board is flattened less finely, to bound the memory. A page of A4 at 600 dpi is within this.
_MOST_PAGE_PIXELS, _LEAST_REDUCED_DPI = 40_000_000, 300


class _Patch(NamedTuple):
    box: Box
    pixels: tuple[int, int]
    items: tuple[Item, ...]
    key: str


class _Page:
    """`lowered` holds the numbers of the leaves that are painted before the patches, and that the patches show."""

    def __init__(self, frame: Frame) -> None:
        self.box = frame.cut.box
        self.leaves = [leaf for leaf in leaves(frame.items) if leaf.bounds.overlaps(self.box)]
        self.lowered = _under_patches(self.leaves)

    @property
    def lower(self) -> list[Leaf]:
        return [self.leaves[number] for number in sorted(self.lowered)]

    @property
    def upper(self) -> list[Leaf]:
        return [leaf for number, leaf in enumerate(self.leaves) if number not in self.lowered]


class _Probe(NamedTuple):
    """A lowered text that may be uncovered: its number among the leaves of its page, and its area in pixels."""

    page: _Page
    number: int
    area: tuple[int, int, int, int]


def flatten(frames: Sequence[Frame], press: Press, dpi: float) -> list[Frame]:
    pages = [_Page(frame) for frame in frames]
    _raise_uncovered_text(pages)
    all_patches = [_patches(page.lower, page.box, dpi) for page in pages]
    pictures = _draw_patches({patch.key: patch for patches in all_patches for patch in patches}, press)
    flat = []
    for page, patches in zip(pages, all_patches, strict=True):
        items = [leaf.item for leaf in page.lower if not leaf.is_transparent and not _is_hidden(leaf, patches, page)]
        items += [Image(pictures[patch.key], patch.box) for patch in patches]
        items += [leaf.item for leaf in page.upper]
        flat.append(Frame(page.box.size, tuple(items)))
    return flat


def _is_hidden(leaf: Leaf, patches: Sequence[_Patch], page: _Page) -> bool:
    return any(patch.box.holds(leaf.bounds.within(page.box)) for patch in patches)


def _under_patches(found: Sequence[Leaf]) -> set[int]:
    """The transparent leaves, and in turn those that they may lie over."""
    numbers = set[int]()
    for number, leaf in reversed(list(enumerate(found))):
        if leaf.is_transparent or any(leaf.bounds.overlaps(found[later].bounds) for later in numbers):
            numbers.add(number)
    return numbers


def _raise_uncovered_text(pages: Sequence[_Page]) -> None:
    """Boxes overlap where ink does not, as with a border or an icon. So draw the text and what follows, and look."""
    # By a key of what may lie over some texts: those items with their page's box, and the texts.
    covers: dict[str, tuple[Box, list[Item]]] = {}
    probes: dict[str, list[_Probe]] = {}
    for page in pages:
        numbers = sorted(page.lowered)
        for index, number in enumerate(numbers):
            text = page.leaves[number]
            if text.is_text and not text.is_transparent:
                later = (page.leaves[other] for other in numbers[index + 1 :])
                over = [leaf.item for leaf in later if leaf.bounds.overlaps(text.bounds)]
                key = f"{page.box.size} {items_digest(over)}"
                covers[key] = page.box, over
                area = _in_pixels(text.bounds.within(page.box), _PROBE_DPI)
                probes.setdefault(key, []).append(_Probe(page, number, area))
    black, views = Plate(), []
    for key, (whole, over) in covers.items():
        views.append(_view(black.items(over), _in_pixels(whole, _PROBE_DPI)))
        views += [_view(black.items([page.leaves[number].item]), area) for page, number, area in probes[key]]
    with closing(draw(views, bleeds=True)) as pictures:
        for key in covers:
            cover = next(pictures).point(_TOUCHED)
            for page, number, area in probes[key]:
                letters = next(pictures).point(_COVERED)
                if not ImageChops.darker(cover.crop(area), letters).getbbox():
                    page.lowered.remove(number)


def _view(items: tuple[Item, ...], area: tuple[int, int, int, int]) -> View[Pillow.Image]:
    box = _in_mm(area, _PROBE_DPI)
    page = Frame(box.size, (Group(items, Transform.move(-box.x, -box.y)),))
    return plain_view(page, pixel_size(box.size, _PROBE_DPI), "L")


def _in_mm(area: tuple[int, int, int, int], dpi: float) -> Box:
    left, top, right, bottom = (at * MM_PER_INCH / dpi for at in area)
    return Box(left, top, right - left, bottom - top)


def _in_pixels(box: Box, dpi: float) -> tuple[int, int, int, int]:
    left, top, right, bottom = (at / MM_PER_INCH * dpi for at in (box.x, box.y, box.right, box.bottom))
    return math.floor(left + 1e-6), math.floor(top + 1e-6), math.ceil(right - 1e-6), math.ceil(bottom - 1e-6)


def _patches(lower: Sequence[Leaf], page: Box, dpi: float) -> list[_Patch]:
    """Boxes that hold every transparent leaf. They do not overlap, and they lie on one grid of pixels."""
    affordable_dpi = math.sqrt(_MOST_PAGE_PIXELS / page.width / page.height) * MM_PER_INCH
    dpi = min(dpi, max(_LEAST_REDUCED_DPI, affordable_dpi))
    pixel, boxes = MM_PER_INCH / dpi, list[Box]()
    for leaf in lower:
        if leaf.is_transparent:
            box = _in_mm(_in_pixels(leaf.bounds.grown(_MARGIN_PIXELS * pixel).within(page), dpi), dpi)
            while touched := [other for other in boxes if other.overlaps(box)]:
                boxes = [other for other in boxes if other not in touched]
                box = Box.around([box, *touched])
            boxes.append(box)
    patches = []
    for box in boxes:
        shown = tuple(leaf.item for leaf in lower if leaf.bounds.overlaps(box))
        items = (Group(shown, Transform.move(-box.x, -box.y)),)
        pixels = pixel_size(box.size, dpi)
        patches.append(_Patch(box, pixels, items, digest(f"{box.size} {pixels} {items_digest(items)}")))
    return patches


def _draw_patches(patches: dict[str, _Patch], press: Press) -> dict[str, FinishedRaster]:
    plates, join, views = plates_of(press), partial(join_plates, limit=press.limit), []
    for patch in patches.values():
        pages = tuple(Frame(patch.box.size, plate.items(patch.items)) for plate in plates)
        views.append(View(pages, Order(patch.pixels, ("RGB", "RGB"), join)))
    with closing(draw(views, bleeds=True)) as drawn:
        return {key: FinishedRaster(key, pixels) for key, pixels in zip(patches, drawn, strict=True)}
