"""Which blacks print in black ink alone, and which in all four.

Small text that is nearly black takes black alone, since four inks blur when the plates shift. A translucent black
takes all four: black alone would replace the inks under it, and make a picture grey where it should be darker.
"""

import math
from collections.abc import Iterable
from functools import cache, partial

from PIL import Image, ImageCms

from cardgen.exports.press.cmyk import NEUTRAL
from cardgen.exports.press.plates import recolored_text
from cardgen.graphics.color import Color
from cardgen.graphics.frame import Drawing, Gradient, Group, Item, Shape, Text
from cardgen.graphics.geometry import MM_PER_POINT

_LARGEST_SMALL_MM = 18.05 * MM_PER_POINT
# In CIELAB: the distance from black, and the lightness below which the ink is solid. A tint would print as dots.
_NEAR_BLACK, _SOLID = 30, 20
_DARK = 0.4


def with_press_blacks(items: Iterable[Item], scale: float = 1, is_faded: bool = False) -> tuple[Item, ...]:
    """A Press prints neutral colours with black ink, so each black is made neutral or is given a trace of colour."""
    return tuple(_changed(item, scale, is_faded) for item in items)


def _changed(item: Item, scale: float, is_faded: bool) -> Item:
    if isinstance(item, Group):
        a, b, c, d, _, _ = item.transform
        scale *= math.sqrt(abs(a * d - b * c))
        return item._replace(items=with_press_blacks(item.items, scale, is_faded or item.opacity < 1))
    if isinstance(item, Shape):
        return item._replace(fill=_fill(item.fill, is_faded))
    if isinstance(item, Text):
        shadow = item.shadow and item.shadow._replace(color=_rich(item.shadow.color, is_faded))
        # One large letter does not make its paragraph large, and must not differ from it in colour.
        is_small = any(run.size * scale <= _LARGEST_SMALL_MM for run in item.runs)
        return (recolored_text(item, _neutral) if is_small else item)._replace(shadow=shadow)
    if not isinstance(drawing := item.picture, Drawing):
        return item
    if (name := f"press blacks {is_faded}") not in drawing.derived:
        items = with_press_blacks(drawing.items, 1, is_faded)
        drawing.derived[name] = Drawing(f"{drawing.key} {name}", drawing.width, drawing.height, items)
    return item._replace(picture=drawing.derived[name])


def _fill(fill: Color | Gradient | None, is_faded: bool) -> Color | Gradient | None:
    if isinstance(fill, Gradient):
        return fill.recolored(partial(_rich, is_faded=is_faded or not fill.is_opaque))
    return fill and _rich(fill, is_faded)


def _rich(color: Color, is_faded: bool) -> Color:
    lightest, darkest = max(color[:3]), min(color[:3])
    is_dark_grey = lightest < _DARK and round(255 * (lightest - darkest)) <= NEUTRAL
    if is_dark_grey and (is_faded or color.alpha < 1):
        return Color(darkest, darkest, darkest + (NEUTRAL + 1) / 255, color.alpha)
    return color


@cache
def _neutral(color: Color) -> Color:
    pixel = Image.new("RGB", (1, 1), tuple(round(255 * value) for value in color[:3]))
    light, a, b = (band.tobytes()[0] for band in _to_lab().apply(pixel).split())
    if math.hypot(light / 2.55, a - 128, b - 128) > _NEAR_BLACK:
        return color
    grey = 0 if light / 2.55 <= _SOLID else pixel.convert("L").tobytes()[0] / 255
    return Color(grey, grey, grey, color.alpha)


@cache
def _to_lab() -> ImageCms.ImageCmsTransform:
    return ImageCms.buildTransform(ImageCms.createProfile("sRGB"), ImageCms.createProfile("LAB"), "RGB", "LAB")
