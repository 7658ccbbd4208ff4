"""What an image layer's `crop`, `tint`, `corners` and tones do to a picture, be it pixels or vectors."""

import hashlib
from collections.abc import Callable, Iterable, Iterator
from functools import partial

from cardgen.graphics.color import Color
from cardgen.graphics.digests import picture_digest
from cardgen.graphics.frame import Drawing, Gradient, Group, Image, Item, Picture, Raster, Shape, ungrouped
from cardgen.graphics.geometry import Box, Transform
from cardgen.graphics.paths import rectangle
from cardgen.pictures.pixel_edits import MOST_CORNER, FillCorners, Tint, Tones, shade
from cardgen.pictures.raster import Edit, RasterPicture, page_picture
from cardgen.pictures.views import items_within


def cropped(picture: Picture, box: Box) -> Picture:
    """`box` is in the picture's own pixels or units, and lies within it."""
    if isinstance(picture, Drawing):
        moved = Group(picture.items, Transform.move(-box.x, -box.y))
        return Drawing(_key(picture, [round(side, 4) for side in box]), box.width, box.height, (moved,))
    if isinstance(picture, RasterPicture) and picture.file.page and not picture.edits:
        # Only this part is drawn, not the whole sheet that it lies on.
        return page_picture(picture.file.page.crop(box))
    left, top = min(round(box.x), picture.width - 1), min(round(box.y), picture.height - 1)
    return picture.crop(left, top, max(round(box.right), left + 1), max(round(box.bottom), top + 1))


def without_outside(picture: Picture) -> Picture:
    """A cropped drawing without the shapes that were cut away. It looks the same, and keeps its key and digest."""
    if not isinstance(picture, Drawing):
        return picture
    items = items_within(picture.items, [Box(0, 0, picture.width, picture.height)])
    drawing = Drawing(picture.key, picture.width, picture.height, items)
    drawing.derived["digest"] = picture_digest(picture)
    return drawing


def tinted(picture: Picture, tint: Color) -> Picture:
    """The darkest colour becomes the tint, white stays white, and the others lie between."""
    if isinstance(picture, Drawing):
        darkest = min(map(gray_level, _colors(picture.items)), default=0)

        def change(color: Color) -> Color:
            return color.mixed(shade(tint, gray_level(color), darkest)._replace(alpha=color.alpha), tint.alpha)

        items = tuple(_recolored(item, change, partial(tinted, tint=tint)) for item in picture.items)
        return Drawing(_key(picture, tint.hex), picture.width, picture.height, items)
    return _edited(picture, Tint(tint))


def toned(picture: Picture, tones: Tones) -> Picture:
    if isinstance(picture, Drawing):
        items = tuple(_recolored(item, tones.color, partial(toned, tones=tones)) for item in picture.items)
        return Drawing(_key(picture, tones), picture.width, picture.height, items)
    return _edited(picture, tones)


def gray_level(color: Color) -> float:
    """As Pillow turns colour into grey."""
    return 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue


def with_filled_corners(picture: Picture) -> Picture:
    """A ready-made card's round corners are filled with the colour beside them."""
    if not isinstance(picture, Drawing):
        return _edited(picture, FillCorners())
    width, height = picture.width, picture.height
    side, whole = min(width, height) * MOST_CORNER, Image(picture, Box(0, 0, width, height))
    speck, under = side / 50, []
    for x, from_x in ((0, side), (width - side, width - side - speck)):
        for y, from_y in ((0, speck), (height - side, height - 2 * speck)):
            # A speck of the edge, from just past the curve, is enlarged to lie under the corner.
            corner = Box(x, y, side, side)
            enlarged = Group((whole,), Transform.between(Box(from_x, from_y, speck, speck), corner))
            under.append(Group((enlarged,), clip=rectangle(corner)))
    return Drawing(_key(picture, "corners"), width, height, (*under, whole))


def _edited(picture: Raster, edit: Edit) -> Raster:
    assert isinstance(picture, RasterPicture)
    return picture.edited(edit)


def _key(picture: Drawing, edit: object) -> str:
    return hashlib.sha256(f"{picture.key} {edit}".encode()).hexdigest()[:32]


def _colors(items: Iterable[Item]) -> Iterator[Color]:
    for item in ungrouped(items):
        if isinstance(item, Shape):
            fills = [color for _, color in item.fill.stops] if isinstance(item.fill, Gradient) else [item.fill]
            stroke = item.stroke.color if item.stroke else None
            yield from (color for color in (*fills, stroke) if color and color.alpha)


def _recolored(item: Item, change: Callable[[Color], Color], edit: Callable[[Picture], Picture]) -> Item:
    if isinstance(item, Group):
        return item._replace(items=tuple(_recolored(inner, change, edit) for inner in item.items))
    if isinstance(item, Image):
        return item._replace(picture=edit(item.picture))
    assert isinstance(item, Shape)
    return item.recolored(change)
