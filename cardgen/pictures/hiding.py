"""Cuts a picture down to what its views need: a rectangle, in which whatever none of them shows is painted over."""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import dataclass

from PIL import Image, ImageChops, ImageDraw, ImageStat

from cardgen.graphics.frame import Raster
from cardgen.graphics.geometry import Box, Point, Transform
from cardgen.pictures.raster import RasterPicture
from cardgen.pictures.views import View, Window

# The mask is coarse, and is enlarged smoothly, which also gives a JPEG no sharp edge.
_CELLS_IN_A_MARGIN = 4
_MOST_CELLS_ACROSS = 2048


@dataclass(frozen=True, repr=False)
class _PaintOver:
    """`mask` is stretched over the picture, and is 0 where nothing shows."""

    size: tuple[int, int]
    mask: bytes

    def __repr__(self) -> str:
        return f"paint over {self.size} {hashlib.sha256(self.mask).hexdigest()}"

    def apply(self, image: Image.Image) -> Image.Image:
        coarse = Image.frombytes("1", self.size, self.mask).convert("L")
        mean = ImageStat.Stat(image.resize(self.size, Image.Resampling.NEAREST), coarse).mean
        ground = Image.new(image.mode, image.size, tuple(map(round, mean)))
        if image.mode.endswith("A"):
            # A picture whose alpha is opaque everywhere must stay so, or it would need a mask in the PDF.
            ground.putalpha(255)
        return Image.composite(image, ground, coarse.resize(image.size, Image.Resampling.BILINEAR))


def cut_to_views(picture: Raster, views: Sequence[View]) -> tuple[Raster, Box]:
    """What is kept, and its box in the picture's pixels."""
    assert isinstance(picture, RasterPicture)
    box = Box.around(view.box for view in views)
    if box.size != (picture.width, picture.height):
        picture = picture.crop(round(box.x), round(box.y), round(box.right), round(box.bottom))
    if any(view.box == box and not view.windows for view in views):
        return picture, box
    mask = _needed(box, views)
    if mask.getextrema()[0] or not mask.getbbox():
        return picture, box
    return picture.edited(_PaintOver(mask.size, mask.tobytes())), box


def _needed(box: Box, views: Sequence[View]) -> Image.Image:
    """A mask over `box`, set where some view needs the picture."""
    cell = max(1, min(view.margin for view in views) / _CELLS_IN_A_MARGIN, max(box.size) / _MOST_CELLS_ACROSS)
    size = math.ceil(box.width / cell), math.ceil(box.height / cell)
    to_cells = Transform.between(box, Box(0, 0, *size))
    needed = Image.new("1", size)
    for view in views:
        part = to_cells.bounds(view.box)
        left, top = math.floor(part.x), math.floor(part.y)
        shown = Image.new("1", (math.ceil(part.right) - left, math.ceil(part.bottom) - top), 255)
        to_part = to_cells.then(Transform.move(-left, -top))
        for window in view.windows:
            # At least two cells, since enlarging the mask blurs its edge by one.
            margin = max(2, round(view.margin / cell))
            shown = ImageChops.logical_and(shown, _window_mask(window, shown.size, to_part, margin))
        needed.paste(255, (left, top), shown)
    return needed


def _window_mask(window: Window, size: tuple[int, int], to_cells: Transform, margin: int) -> Image.Image:
    """By the non-zero rule, holes are taken to show: that may keep too much, but never too little."""
    rings = [[to_cells.point(*point) for point in ring] for ring in window.rings]
    mask = Image.new("1", size)
    for ring in rings:
        inside = Image.new("1", size)
        ImageDraw.Draw(inside).polygon(ring, 255)
        mask = ImageChops.logical_xor(mask, inside) if window.even_odd else ImageChops.logical_or(mask, inside)
    for ring in rings:
        _draw_rim(ImageDraw.Draw(mask), ring, margin)
    return mask


def _draw_rim(pen: ImageDraw.ImageDraw, ring: list[Point], margin: int) -> None:
    pen.line([*ring, ring[0]], 255, 2 * margin + 1)
    for point in ring:
        pen.circle(point, margin, 255)
