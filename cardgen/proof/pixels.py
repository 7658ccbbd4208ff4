"""Small rasterised copies of pictures, for what geometry cannot tell."""

import math
from collections.abc import Iterator
from functools import cached_property
from typing import TYPE_CHECKING, cast

from cardgen.graphics.color import Color
from cardgen.graphics.frame import Frame, Image, Picture
from cardgen.graphics.geometry import MM_PER_INCH, Box, Size
from cardgen.proof.tones import Tones

if TYPE_CHECKING:
    from PIL.Image import Image as PillowImage

_PIXELS_PER_MM = 3.5
# A thumbnail's longer side is the first of these that is enough.
_SIDES = (64, 128, 200, 320, 512, 1024)
_MOST_KEPT_PIXELS = 8_000_000
_ICON_GRID = 24

_kept: dict[tuple[str, int], "Thumbnail"] = {}


class Thumbnail:
    """Positions run from 0 to 1 across and down the picture."""

    def __init__(self, image: "PillowImage") -> None:
        self._image = image
        self.width, self.height = image.size

    def color_at(self, x: float, y: float) -> Color | None:
        if not (0 <= x < 1 and 0 <= y < 1):
            return None
        color = _color(cast(tuple[int, ...], self._image.getpixel((int(x * self.width), int(y * self.height)))))
        return color if color.alpha else None

    def tones(self, box: Box) -> Tones | None:
        left, top = max(0, int(box.x * self.width)), max(0, int(box.y * self.height))
        right = min(self.width, math.ceil(box.right * self.width))
        bottom = min(self.height, math.ceil(box.bottom * self.height))
        if left >= right or top >= bottom:
            return None
        extrema = self._image.crop((left, top, right, bottom)).getextrema()
        lows, highs = zip(*extrema, strict=True)
        tones = Tones(_color(lows), _color(highs))
        return tones if Box(0, 0, 1, 1).holds(box) else tones.in_part()

    @cached_property
    def ink(self) -> list[tuple[float, float, Color]]:
        """Points spread over what the picture paints, with their colours."""
        found = list(self._grid())
        strongest = max((color.alpha for _, _, color in found), default=0)
        return [point for point in found if point[2].alpha > strongest / 2]

    @cached_property
    def extremes(self) -> list[Color]:
        """The darkest and the lightest of its ink."""
        colors = sorted((color for _, _, color in self.ink), key=lambda color: color.luminance)
        return colors[:1] + colors[-1:]

    def _grid(self) -> Iterator[tuple[float, float, Color]]:
        steps = [(step + 0.5) / _ICON_GRID for step in range(_ICON_GRID)]
        return ((x, y, color) for y in steps for x in steps if (color := self.color_at(x, y)))


def _color(pixel: tuple[int, ...]) -> Color:
    red, green, blue, alpha = pixel
    return Color(red / 255, green / 255, blue / 255, alpha / 255)


def thumbnail(picture: Picture, longer_side_mm: float) -> Thumbnail:
    side = next((side for side in _SIDES if side >= longer_side_mm * _PIXELS_PER_MM), _SIDES[-1])
    # A thumbnail goes to the end at each use, so the one that has lain unused longest is dropped first.
    found = _kept.pop((picture.key, side), None) or _rasterized(picture, side)
    _kept[picture.key, side] = found
    while sum(kept.width * kept.height for kept in _kept.values()) > _MOST_KEPT_PIXELS:
        del _kept[next(iter(_kept))]
    return found


def _rasterized(picture: Picture, side: int) -> Thumbnail:
    # Most faces are judged without pixels, and a worker starts sooner without the code that paints.
    from cardgen.pdf.document import Document
    from cardgen.pdf.rasterize import rasterize_with_alpha

    scale = side / max(picture.width, picture.height)
    width, height = (max(1, round(length * scale)) for length in (picture.width, picture.height))
    size = Size(width / _PIXELS_PER_MM, height / _PIXELS_PER_MM)
    document = Document("", "en", dpi=_PIXELS_PER_MM * MM_PER_INCH, bleeds=False)
    document.add_frame(Frame(size, (Image(picture, Box(0, 0, *size)),)))
    return Thumbnail(rasterize_with_alpha(document.finish(), width, height))
