"""Bleed for a picture that has none."""

from collections.abc import Iterator

from cardgen.graphics.frame import Drawing, Group, Image, Item, Picture
from cardgen.graphics.geometry import Box, Transform
from cardgen.graphics.paths import rectangle

# Edge strips reach this far under their picture, so that no hairline shows between them.
_UNDERLAP_MM = 0.3


def stretched_edges(picture: Picture, box: Box, reach: Box) -> Iterator[Item]:
    """The picture's outermost sliver on each side and corner, stretched out to `reach`."""
    inner = box.grown(-_UNDERLAP_MM)
    columns = [(reach.x, inner.x), (box.x, box.right), (inner.right, reach.right)]
    rows = [(reach.y, inner.y), (box.y, box.bottom), (inner.bottom, reach.bottom)]
    # The corners first, then the sides.
    for column, row in [(0, 0), (2, 0), (0, 2), (2, 2), (1, 0), (0, 1), (2, 1), (1, 2)]:
        (left, right), (top, bottom) = columns[column], rows[row]
        target = Box(left, top, right - left, bottom - top)
        if isinstance(picture, Drawing):
            (x0, x1), (y0, y1) = _sliver(column, box.x, box.right), _sliver(row, box.y, box.bottom)
            stretched = Group((Image(picture, box),), Transform.between(Box(x0, y0, x1 - x0, y1 - y0), target))
            yield Group((stretched,), clip=rectangle(target))
        else:
            rim = picture.rim
            (x0, x1), (y0, y1) = _strip(column, picture.width, rim), _strip(row, picture.height, rim)
            yield Image(picture.crop(x0, y0, x1, y1), target)


def _strip(part: int, length: int, rim: int) -> tuple[int, int]:
    """The pixels that are stretched for the first, middle or last column or row."""
    return [(rim, rim + 1), (0, length), (length - rim - 1, length - rim)][part]


def _sliver(part: int, start: float, end: float) -> tuple[float, float]:
    """What is stretched of a drawing, in mm, for the first, middle or last column or row."""
    return [(start + 0.05, start + 0.15), (start, end), (end - 0.15, end - 0.05)][part]
