"""Linear and radial gradients."""

from collections.abc import Callable

from cardgen.base import limits
from cardgen.graphics.color import Color
from cardgen.graphics.frame import Gradient
from cardgen.graphics.geometry import Box, Size, Transform
from cardgen.pictures.svg import values
from cardgen.pictures.svg.document import Document, Element, Unsupported
from cardgen.pictures.svg.style import Style

_Stops = list[tuple[float, Color]]
# Some viewers sample a gradient in 256 steps, and never reach its very end.
_PAST_THE_END = 1.02


class GradientElement:
    """A gradient with all that it inherits through `href`."""

    def __init__(self, element: Element, document: Document, style_at: Callable[[Element], Style]) -> None:
        lineage = [element]
        while linked := document.target(lineage[-1].attributes.get("href", "#")):
            lineage.append(linked)
            limits.NESTING.check(len(lineage), document.place(element))
        self._element = element
        self._attributes = {name: value for e in reversed(lineage) for name, value in e.attributes.items()}
        self._transform = values.transform(self._attributes.get("gradientTransform", ""))
        stops = next(filter(None, ([c for c in e.children if c.tag == "stop"] for e in lineage)), [])
        self.stops = _stops(stops, style_at)
        if style_at(element).properties["color-interpolation"] == "linearRGB":
            raise Unsupported("a gradient in linear RGB", "remove `color-interpolation`", element)
        if unsupported := style_at(element).unsupported:
            raise Unsupported(*unsupported, element)

    def paint(self, bounds: Callable[[], Box], viewport: Size, opacity: float) -> Color | Gradient | None:
        """The fill of one shape."""
        attributes, transform, stops = self._attributes, self._transform, self.stops
        if not stops:
            return None
        if attributes.get("gradientUnits") != "userSpaceOnUse":
            box, viewport = bounds(), Size(1, 1)
            transform = values.chain([transform, Transform(box.width, 0, 0, box.height, box.x, box.y)])
        if values.is_flat(transform):
            return None
        coords = self._coords(viewport)
        last = stops[-1][1]
        if coords is None or all(color == last for _, color in stops):
            return last.faded(opacity)
        if attributes.get("spreadMethod", "pad") != "pad":
            raise Unsupported("a repeating gradient (spreadMethod)", "repeat its stops instead", self._element)
        coords, stops = _with_end_span(coords, stops)
        if any(color.alpha != last.alpha for _, color in stops):
            return Gradient(coords, tuple(stops), transform, opacity)
        opaque = tuple((offset, color._replace(alpha=1.0)) for offset, color in stops)
        return Gradient(coords, opaque, transform, opacity * last.alpha)

    def _coords(self, viewport: Size) -> tuple[float, ...] | None:
        """None when the gradient has no extent."""

        def read(name: str, default: str) -> float:
            if "x" in name:
                whole = viewport.width
            elif "y" in name:
                whole = viewport.height
            else:
                whole = values.diagonal(viewport)
            return values.length(self._attributes.get(name, default), whole)

        if self._element.tag == "linearGradient":
            start, end = (read("x1", "0"), read("y1", "0")), (read("x2", "100%"), read("y2", "0"))
            return (*start, *end) if start != end else None
        cx, cy = (self._attributes.get(name, "50%") for name in ("cx", "cy"))
        focus = (read("fx", cx), read("fy", cy), max(0, read("fr", "0")))
        radius = read("r", "50%")
        return (*focus, read("cx", cx), read("cy", cy), radius) if radius > 0 else None


def _with_end_span(coords: tuple[float, ...], stops: _Stops) -> tuple[tuple[float, ...], _Stops]:
    """With two stops at the end, the gradient is lengthened so that the last colour has a span of its own."""
    if stops[-2][0] == 1 and stops[-2] != stops[-1]:
        start, end = coords[: len(coords) // 2], coords[len(coords) // 2 :]
        coords = (*start, *(a + (b - a) * _PAST_THE_END for a, b in zip(start, end, strict=True)))
        stops = [*((at / _PAST_THE_END, color) for at, color in stops), stops[-1]]
    return coords, stops


def _stops(elements: list[Element], style_at: Callable[[Element], Style]) -> _Stops:
    """Stops in rising order, from 0 to 1."""
    stops, offset = [], 0.0
    for element in elements:
        style = style_at(element)
        offset = max(offset, values.share(element.attributes.get("offset", "0")))
        color = style.color(style.properties.get("stop-color", "#000"))
        stops.append((offset, color.faded(values.share(style.properties.get("stop-opacity", "1")))))
    if stops and stops[0][0] > 0:
        stops.insert(0, (0.0, stops[0][1]))
    if stops and stops[-1][0] < 1:
        stops.append((1.0, stops[-1][1]))
    return stops
