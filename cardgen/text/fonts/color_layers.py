"""A glyph of a COLR table, version 0 or 1: as vectors, or as pixels if it uses what the painter cannot draw."""

import hashlib
import io
import math
from collections.abc import Callable
from functools import cache
from typing import Any

import uharfbuzz as hb

from cardgen.base.diagnostics import Place
from cardgen.graphics import paths
from cardgen.graphics.color import Color
from cardgen.graphics.frame import Drawing, Gradient, Group, Item, Picture, Shape
from cardgen.graphics.geometry import IDENTITY, Box, Transform
from cardgen.text.fonts.instance import Instance

# Along the longer side. That is 300 dpi for a glyph of 43 mm.
_PIXELS = 512


def layered_picture(font: Instance, glyph: int, color: Color, box: Box) -> Picture:
    foreground = hb.Color(*(round(255 * value) for value in color))
    layers = _Layers(font, box)
    font.harfbuzz.paint_glyph(glyph, _paint_functions(), layers, 0, foreground)
    if layers.needs_pixels:
        return _rasterized(font, glyph, foreground, box)
    # From what is drawn, so that a glyph that does not use the text's colour is stored once for all colours.
    key = hashlib.sha256(repr((box, layers.items)).encode()).hexdigest()[:32]
    return Drawing(key, box.width, box.height, tuple(layers.items))


class _Layers:
    """Each public method is one of HarfBuzz's paint functions.

    A fill becomes a shape with the outline of its innermost clip, inside the other clips.
    """

    def __init__(self, font: Instance, box: Box) -> None:
        self.items: list[Item] = []
        self.needs_pixels = False
        self._font = font
        self._transforms = [Transform(1, 0, 0, -1, -box.x, -box.y)]
        self._whole = paths.rectangle(Box(0, 0, box.width, box.height))
        self._clips: list[paths.Path] = []

    def push_transform(self, *matrix: float) -> None:
        self._transforms.append(Transform(*matrix).then(self._transforms[-1]))

    def pop_transform(self) -> None:
        self._transforms.pop()

    def push_clip_glyph(self, glyph: int) -> None:
        self._clips.append(paths.transformed(self._font.outline(glyph), self._transforms[-1], 1))

    def push_clip_rectangle(self, left: float, bottom: float, right: float, top: float) -> None:
        rectangle = paths.rectangle(Box(left, bottom, right - left, top - bottom))
        self._clips.append(paths.transformed(rectangle, self._transforms[-1], 1))

    def pop_clip(self) -> None:
        self._clips.pop()

    def color(self, color: hb.Color, _is_foreground: bool) -> None:
        self._fill(_color(color))

    def linear_gradient(self, line: hb.ColorLine, *points: float) -> None:
        start, end, side = (complex(*points[at : at + 2]) for at in (0, 2, 4))
        # The colours are constant in the direction of the third point.
        if across := (side - start) * 1j:
            end = start + across * ((end - start) / across).real
        self._gradient(line, (start.real, start.imag), (end.real, end.imag))

    def radial_gradient(self, line: hb.ColorLine, *circles: float) -> None:
        self._gradient(line, circles[:3], circles[3:])

    def sweep_gradient(self, *_: object) -> None:
        self.needs_pixels = True

    def pop_group(self, mode: hb.PaintCompositeMode) -> None:
        # Painting one thing over another needs no group.
        self.needs_pixels |= mode != hb.PaintCompositeMode.SRC_OVER

    def _gradient(self, line: hb.ColorLine, start: tuple[float, ...], end: tuple[float, ...]) -> None:
        stops = sorted(line.color_stops, key=lambda stop: stop.offset)
        if not stops:
            return
        first, last = min(stops[0].offset, 0), max(stops[-1].offset, 1)
        coords = tuple(a + (b - a) * at for at in (first, last) for a, b in zip(start, end, strict=True))
        has_negative_radius = len(start) == 3 and min(coords[2], coords[5]) < 0
        self.needs_pixels |= line.extend != hb.PaintExtend.PAD or has_negative_radius or start == end
        shares = tuple(((stop.offset - first) / (last - first), _color(stop.color)) for stop in stops)
        self._fill(Gradient(coords, shares, self._transforms[-1]))

    def _fill(self, paint: Color | Gradient) -> None:
        *outer, inner = self._clips or [self._whole]
        item: Item = Shape(inner, paint)
        for clip in reversed(outer):
            item = Group((item,), IDENTITY, clip)
        self.items.append(item)


@cache
def _paint_functions() -> hb.PaintFuncs:
    def calling(method: Callable[..., None]) -> Callable[..., None]:
        """HarfBuzz passes the object last."""
        return lambda *arguments: method(arguments[-1], *arguments[:-1])

    functions: Any = hb.PaintFuncs()
    for name, method in vars(_Layers).items():
        if not name.startswith("_"):
            getattr(functions, f"set_{name}_func")(calling(method))
    return functions


def _color(color: hb.Color) -> Color:
    return Color(*(value / 255 for value in color))


def _rasterized(font: Instance, glyph: int, foreground: hb.Color, box: Box) -> Picture:
    # Pillow is slow to import, and most colour glyphs are drawn without it.
    from PIL import Image

    from cardgen.pictures.raster import open_raster

    width, height = (math.ceil(_PIXELS * side / max(box.size)) for side in box.size)
    across, down = width / box.width, height / box.height
    painter = hb.RasterPaint()
    painter.foreground, painter.transform = foreground, (across, 0, 0, down, -box.x * across, box.bottom * down)
    painter.extents = hb.RasterExtents(0, 0, width, height, 0)
    painter.paint_glyph(font.harfbuzz, glyph)
    rendered, stream = painter.render(), io.BytesIO()
    # Its rows run from the bottom up, and its colours are multiplied by their opacity.
    image = Image.frombytes("RGBA", (width, height), rendered.buffer, "raw", "BGRa", rendered.extents.stride, -1)
    image.save(stream, "PNG", compress_level=1)
    return open_raster(stream.getvalue(), Place(font.file.name))
