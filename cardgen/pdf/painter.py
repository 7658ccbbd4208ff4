"""The one painter: frame items into PDF operators, in millimetres with y running down."""

import math
from collections.abc import Iterable
from functools import cache

from cardgen import limits
from cardgen.color import Color
from cardgen.frame import Drawing, Gradient, Group, Image, Item, Picture, Run, Shape, Stroke, Text
from cardgen.geometry import IDENTITY, MM_PER_POINT, Box, Transform
from cardgen.paths import numbers, rectangle
from cardgen.pdf.fonts import FontUse
from cardgen.pdf.resources import EVERYWHERE, Resources

_CAPS = {"butt": 0, "round": 1, "square": 2}
_JOINS = {"miter": 0, "round": 1, "bevel": 2}
_UPRIGHT = f"{MM_PER_POINT:.6f} 0 0 -{MM_PER_POINT:.6f}"
_SLANTED = f"{MM_PER_POINT:.6f} 0 {MM_PER_POINT * 0.2:.6f} -{MM_PER_POINT:.6f}"
_THICKENING = 0.035
# Edge strips reach this far under their picture, so that no hairline shows between them.
_UNDERLAP_MM = 0.3


def matrix(transform: Transform) -> str:
    return f"{numbers(*transform[:4], places=6)} {numbers(*transform[4:], places=4)} cm"


class Painter:
    """The operators for an item depend on the item alone, so their digest tells whether a face has changed."""

    def __init__(self, resources: Resources, bleeds: bool) -> None:
        self._resources, self._bleeds = resources, bleeds
        self._color = cache(self._color_operator)
        self._pen = cache(self._pen_operators)
        self._placement = cache(lambda source, target: matrix(Transform.between(source, target)))

    def paint(self, items: Iterable[Item], scale: float = 1) -> str:
        """`scale` is how much the items will be enlarged, which decides the resolution of pictures."""
        parts = []
        for item in items:
            if isinstance(item, Shape):
                parts.append(self._shape(item))
            elif isinstance(item, Text):
                parts.append(self._text(item))
            elif isinstance(item, Image):
                parts.append(self._image(item, scale))
            else:
                parts.append(self._group(item, scale))
        return "\n".join(parts)

    def _color_operator(self, color: Color, stroking: bool = False) -> str:
        separation = self._resources.separation
        values, operator = (separation.color(color), "k") if separation else (color[:3], "rg")
        return f"{numbers(*values)} {operator.upper() if stroking else operator}"

    def _pen_operators(self, stroke: Stroke) -> str:
        dash = f" [{numbers(*stroke.dash)}] {numbers(stroke.dash_offset)} d" if any(stroke.dash) else ""
        corners = f"{_CAPS[stroke.cap]} J {_JOINS[stroke.join]} j {numbers(max(1, stroke.miter_limit))} M"
        return f"{self._color(stroke.color, True)} {numbers(stroke.width)} w {corners}{dash}"

    def _opacity(self, fill: float, stroke: float = 1) -> str:
        return "" if fill == stroke == 1 else f"/{self._resources.opacity(fill, stroke)} gs "

    def _shape(self, shape: Shape) -> str:
        path, fill, stroke, even_odd = shape
        star = "*" if even_odd else ""
        stroke = stroke if stroke and stroke.width > 0 else None
        if not path or not (fill or stroke):
            return ""
        if isinstance(fill, Gradient):
            return f"q {path} W{star} n {self._gradient(fill)} Q {self._shape(Shape(path, None, stroke))}"
        if not stroke:
            assert fill
            return f"q {self._opacity(fill.alpha)}{self._color(fill)} {path} f{star} Q"
        if not fill:
            return f"q {self._opacity(1, stroke.color.alpha)}{self._pen(stroke)} {path} S Q"
        opacity = self._opacity(fill.alpha, stroke.color.alpha)
        return f"q {opacity}{self._color(fill)} {self._pen(stroke)} {path} B{star} Q"

    def _gradient(self, gradient: Gradient) -> str:
        placed = "" if gradient.transform == IDENTITY else f"{matrix(gradient.transform)} "
        fades = any(color.alpha < 1 for _, color in gradient.stops)
        mask = f"/{self._resources.soft_mask(gradient)} gs " if fades else ""
        return f"{placed}{mask}{self._opacity(gradient.opacity)}/{self._resources.shading(gradient)} sh"

    def _text(self, text: Text) -> str:
        color, shown = text.color, self._runs(text.runs, text.color)
        filled = f"q {self._opacity(color.alpha, color.alpha)}{self._color(color)} BT {shown} ET Q"
        if not text.outline:
            return filled
        # The empty replacement text keeps the outline out of searches and copies.
        pen = f"{self._opacity(1, text.outline.color.alpha)}{self._pen(text.outline)}"
        return f"/Span <</ActualText ()>> BDC q {pen} BT 1 Tr {self._runs(text.runs, None)} ET Q EMC {filled}"

    def _runs(self, runs: tuple[Run, ...], color: Color | None) -> str:
        parts = []
        current, current_spacing = None, 0.0
        use: FontUse
        for text, font, size, x, y, spacing, slanted, thickened in runs:
            if (font, size) != current:
                current = (font, size)
                name, use = self._resources.font(font)
                parts.append(f"/{name} {size / MM_PER_POINT:.2f} Tf")
            if spacing != current_spacing:
                current_spacing = spacing
                parts.append(f"{spacing / MM_PER_POINT:.4f} Tc")
            shown = f"{_SLANTED if slanted else _UPRIGHT} {x:.2f} {y:.2f} Tm <{use.encode(text)}> Tj"
            if thickened and color:
                shown = f"{self._color(color, True)} {size * _THICKENING:.3f} w 1 j 2 Tr {shown} 0 Tr"
            parts.append(shown)
        return " ".join(parts)

    def _group(self, group: Group, scale: float) -> str:
        a, b, c, d, _, _ = group.transform
        content = self.paint(group.items, scale * max(math.hypot(a, b), math.hypot(c, d)))
        if group.opacity < 1:
            inner = content
            form = self._resources.form(f"group {inner}", lambda: inner, EVERYWHERE, True)
            content = f"{self._opacity(group.opacity, group.opacity)}/{form} Do"
        placed = "" if group.transform == IDENTITY else f"{matrix(group.transform)} "
        clip = "" if group.clip is None else f"{group.clip or '0 0 0 0 re'} W{'*' if group.clip_even_odd else ''} n "
        return f"q {placed}{clip}{content} Q"

    def _image(self, image: Image, scale: float) -> str:
        picture, box = image.picture, image.box
        drawn = self._picture(picture, box, scale)
        if not image.extend:
            return drawn
        reach = box.grown(limits.BLEED_MM.most)
        key = f"edges {picture.key} {numbers(*box)}"
        return f"/{self._resources.form(key, lambda: self._edges(picture, box, reach), reach)} Do {drawn}"

    def _picture(self, picture: Picture, box: Box, scale: float) -> str:
        if isinstance(picture, Drawing):
            whole = Box(0, 0, picture.width, picture.height)
            # A drawing is stored once for all sizes, so pixels inside it are all kept.
            name = self._resources.drawing(picture, lambda: self.paint(picture.items, math.inf))
        else:
            whole = Box(0, 1, 1, -1)
            name = self._resources.raster(picture, box.width * scale, box.height * scale)
        return f"q {self._placement(whole, box)} /{name} Do Q"

    def _edges(self, picture: Picture, box: Box, reach: Box) -> str:
        """The picture's outermost sliver on each side and corner, stretched out to `reach`."""
        if not self._bleeds:
            return ""
        inner = box.grown(-_UNDERLAP_MM)
        columns = [(reach.x, inner.x), (box.x, box.right), (inner.right, reach.right)]
        rows = [(reach.y, inner.y), (box.y, box.bottom), (inner.bottom, reach.bottom)]
        parts = []
        for column, row in [(0, 0), (2, 0), (0, 2), (2, 2), (1, 0), (0, 1), (2, 1), (1, 2)]:
            (left, right), (top, bottom) = columns[column], rows[row]
            target = Box(left, top, right - left, bottom - top)
            if isinstance(picture, Drawing):
                (x0, x1), (y0, y1) = _sliver(column, box.x, box.right), _sliver(row, box.y, box.bottom)
                stretch = matrix(Transform.between(Box(x0, y0, x1 - x0, y1 - y0), target))
                parts.append(f"q {rectangle(target)} W n {stretch} {self._picture(picture, box, 1)} Q")
            else:
                x0, x1 = [(0, 1), (0, picture.width), (picture.width - 1, picture.width)][column]
                y0, y1 = [(0, 1), (0, picture.height), (picture.height - 1, picture.height)][row]
                parts.append(self._picture(picture.crop(x0, y0, x1, y1), target, 1))
        return "\n".join(parts)


def _sliver(part: int, start: float, end: float) -> tuple[float, float]:
    return [(start + 0.05, start + 0.15), (start, end), (end - 0.15, end - 0.05)][part]
