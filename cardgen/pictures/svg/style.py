"""Computed styles: inheritance, and the colours and strokes that follow from it."""

from functools import lru_cache
from operator import itemgetter
from typing import Literal, NamedTuple, TypeVar

from cardgen import limits
from cardgen.color import WHITE, Color
from cardgen.frame import Stroke
from cardgen.geometry import Size
from cardgen.pictures.svg import values
from cardgen.pictures.svg.document import Document, Element, Unsupported
from cardgen.pictures.svg.stylesheet import INHERITED, UNSUPPORTED, Declarations

_Word = TypeVar("_Word", bound=str)
_Cap = Literal["butt", "round", "square"]
_Join = Literal["miter", "round", "bevel"]
_CAPS: tuple[_Cap, ...] = ("butt", "round", "square")
_JOINS: tuple[_Join, ...] = ("miter", "round", "bevel")
_PEN_PROPERTIES = itemgetter(
    "stroke-dasharray", "stroke-dashoffset", "stroke-linecap", "stroke-linejoin", "stroke-miterlimit"
)
_LINE_ART_LUMINANCE = 0.02


def line_art_color(color: Color) -> Color:
    return color if color.luminance < _LINE_ART_LUMINANCE else WHITE.faded(color.alpha)


class Paints(NamedTuple):
    """`fill` is a colour with `fill_opacity` applied, or the element of a gradient."""

    fill: Color | Element | None
    fill_opacity: float
    stroke: Stroke | None
    even_odd: bool
    stroke_first: bool


class Style:
    """Elements that declare the same under the same parent share one Style, and so the work of reading it."""

    def __init__(
        self, properties: dict[str, str], document: Document, tint: Color, line_art: bool, viewport: Size
    ) -> None:
        self.properties, self.viewport = properties, viewport
        self._document, self._tint, self._line_art = document, tint, line_art
        self._children: dict[Declarations, Style] = {}
        self._paints: Paints | None = None
        self.visible = properties["visibility"] not in ("hidden", "collapse")
        self.displayed, self.opacity, self.clip = True, 1.0, "none"
        self.unsupported: tuple[str, str] | None = None
        if len(properties) == len(INHERITED):
            # Everything is inherited, so a child that declares nothing looks the same.
            self._children[()] = self
            return
        self.displayed = properties.get("display") != "none"
        self.opacity = values.share(properties.get("opacity", "1"))
        self.clip = properties.get("clip-path", "none")
        if not UNSUPPORTED.keys().isdisjoint(properties):
            used = (name for name, value in properties.items() if value not in ("none", "normal"))
            self.unsupported = next((UNSUPPORTED[name] for name in used if name in UNSUPPORTED), None)

    def child(self, declared: Declarations) -> "Style":
        style = self._children.get(declared)
        if style is None:
            properties = self.properties.copy()
            while len(properties) > len(INHERITED):
                properties.popitem()  # Those that are not inherited were added last.
            for name, text in declared:
                value = text.strip()
                if value == "inherit" or (name == "color" and value.lower() == "currentcolor"):
                    value = self.properties.get(name, "")
                elif value == "initial":
                    value = INHERITED.get(name, "")
                if value not in ("", "unset"):
                    properties[name] = value
            style = Style(properties, self._document, self._tint, self._line_art, self.viewport)
            self._children[declared] = style
        return style

    def within(self, viewport: Size) -> "Style":
        return Style(self.properties, self._document, self._tint, self._line_art, viewport)

    def color(self, text: str) -> Color:
        if text.lower() != "currentcolor":
            return line_art_color(values.color(text)) if self._line_art else values.color(text)
        own = self.properties["color"]
        return self._tint if own.lower() == "currentcolor" else values.color(own)

    def is_even_odd(self, name: str) -> bool:
        return _word(name, self.properties[name], ("nonzero", "evenodd")) == "evenodd"

    def paints(self) -> Paints:
        if self._paints is None:
            properties = self.properties
            opacity = values.share(properties["fill-opacity"])
            fill, stroke = self._paint("fill", opacity), None if properties["stroke"] == "none" else self._stroke()
            stroke_first = stroke is not None and _is_stroke_first(properties["paint-order"])
            self._paints = Paints(fill, opacity, stroke, self.is_even_odd("fill-rule"), stroke_first)
        return self._paints

    def _stroke(self) -> Stroke | None:
        properties, whole = self.properties, values.diagonal(self.viewport)
        width = values.length(properties["stroke-width"], whole)
        color = self._paint("stroke", values.share(properties["stroke-opacity"])) if width > 0 else None
        if isinstance(color, Element):
            raise Unsupported("a gradient on a stroke", "convert the stroke to a path")
        return color and Stroke(color, width, *_pen(whole, *_PEN_PROPERTIES(properties)))

    def _paint(self, name: str, opacity: float) -> Color | Element | None:
        text = self.properties[name]
        if text.startswith("url("):
            reference, text = values.url(text)
            if not text or reference[1:] in self._document.by_id:
                server = self._document.target(reference)
                if self._line_art:
                    return WHITE.faded(opacity)
                if server.tag not in ("linearGradient", "radialGradient"):
                    raise Unsupported(f"a <{server.tag}> as paint", "expand the pattern into shapes")
                return server
        if text.lower() == "none":
            return None
        if text.startswith("context-"):
            raise Unsupported(f"`{text[:20]}`", "name the colour itself")
        color = self.color(text) if opacity == 1 else self.color(text).faded(opacity)
        return color if color.alpha else None


@lru_cache(maxsize=256)
def _pen(
    whole: float, pattern: str, offset: str, cap: str, join: str, miter_limit: str
) -> tuple[tuple[float, ...], _Cap, _Join, float, float]:
    """A Stroke's fields after its colour and width."""
    if join in ("miter-clip", "arcs"):
        raise Unsupported("this kind of line join", "use miter, round or bevel joins")
    limits.TEXT_LENGTH.check(len(pattern))
    dash = [values.length(part, whole) for part in pattern.replace(",", " ").split() if part != "none"]
    dash = dash * (1 + len(dash) % 2) if dash and min(dash) >= 0 and sum(dash) > 0 else []
    return (
        tuple(dash),
        _word("stroke-linecap", cap, _CAPS),
        _word("stroke-linejoin", join, _JOINS),
        max(1, values.length(miter_limit, 1)),
        # PDF leaves a negative offset undefined.
        values.length(offset, whole) % sum(dash) if dash else 0,
    )


def _is_stroke_first(paint_order: str) -> bool:
    order = [*paint_order.split(), "fill", "stroke"]
    return order.index("stroke") < order.index("fill")


def _word(name: str, text: str, words: tuple[_Word, ...]) -> _Word:
    for word in words:
        if text.lower() == word:
            return word
    raise values.invalid(text, f"a {name}")
