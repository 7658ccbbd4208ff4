"""Computed styles: inheritance, and the colours and strokes that follow from it."""

from typing import Literal, NamedTuple, TypeVar

from cardgen.base import limits
from cardgen.graphics.color import WHITE, Color
from cardgen.graphics.frame import Stroke
from cardgen.graphics.geometry import Size
from cardgen.pictures.svg import values
from cardgen.pictures.svg.document import Document, Element, Unsupported
from cardgen.pictures.svg.line_art import line_art_color

Declarations = tuple[tuple[str, str], ...]

INHERITED = {
    "fill": "#000",
    "fill-opacity": "1",
    "fill-rule": "nonzero",
    "stroke": "none",
    "stroke-opacity": "1",
    "stroke-width": "1",
    "stroke-linecap": "butt",
    "stroke-linejoin": "miter",
    "stroke-miterlimit": "4",
    "stroke-dasharray": "none",
    "stroke-dashoffset": "0",
    "paint-order": "normal",
    "clip-rule": "nonzero",
    "visibility": "visible",
    "color": "currentColor",
    "color-interpolation": "sRGB",
}
# What has no vector form: what each is called, and how to do without it.
_UNSUPPORTED = {
    **dict.fromkeys(["mask", "mask-image"], ("a mask", "use a clip path instead")),
    **dict.fromkeys(["marker", "marker-start", "marker-mid", "marker-end"], ("a marker", "convert markers to paths")),
    "filter": ("a filter", "remove the blur, shadow or other effect"),
    "mix-blend-mode": ("a blend mode", "use the normal blend mode"),
    "vector-effect": ("`vector-effect`", "convert the stroke to a path"),
    "transform-origin": ("`transform-origin`", "write the origin into the `transform` attribute"),
}
_PROPERTIES = {*INHERITED, *_UNSUPPORTED, "display", "opacity", "clip-path", "overflow", "stop-color", "stop-opacity"}

_Word = TypeVar("_Word", bound=str)
_CAPS: tuple[Literal["butt", "round", "square"], ...] = ("butt", "round", "square")
_JOINS: tuple[Literal["miter", "round", "bevel"], ...] = ("miter", "round", "bevel")


def _declared(element: Element) -> Declarations:
    """The element's own properties that decide how a shape is drawn."""
    own = element.attributes | element.style if element.style else element.attributes
    return tuple([item for item in own.items() if item[0] in _PROPERTIES])


class Paints(NamedTuple):
    """`fill` is a colour with `fill_opacity` applied, or the element of a gradient."""

    fill: Color | Element | None
    fill_opacity: float
    stroke: Stroke | None
    even_odd: bool
    stroke_first: bool


class Styles:
    """Drawings use few styles many times over, so each is worked out once, whichever file it is in."""

    def __init__(self) -> None:
        self._known: dict[tuple[Declarations, Color, bool, Size], Style] = {}

    def get(self, properties: dict[str, str], tint: Color, line_art: bool, viewport: Size) -> "Style":
        key = (tuple(properties.items()), tint, line_art, viewport)
        if key not in self._known:
            self._known[key] = Style(self, properties, tint, line_art, viewport)
        return self._known[key]


class Style:
    def __init__(self, styles: Styles, properties: dict[str, str], tint: Color, line_art: bool, viewport: Size) -> None:
        self.properties, self.viewport = properties, viewport
        self._styles, self._tint, self._line_art = styles, tint, line_art
        self._children: dict[Declarations, Style] = {}
        self._paints: Paints | None = None
        self.visible = properties["visibility"] not in ("hidden", "collapse")
        self.displayed = properties.get("display") != "none"
        self.opacity = values.share(properties.get("opacity", "1"))
        self.clip = properties.get("clip-path", "none")
        used = (name for name, value in properties.items() if value not in ("none", "normal"))
        self.unsupported = next((_UNSUPPORTED[name] for name in used if name in _UNSUPPORTED), None)

    def child(self, element: Element) -> "Style":
        # A shape that is drawn through <use> is met many times.
        if element.declared is None:
            element.declared = _declared(element)
        declared = element.declared
        style = self._children.get(declared)
        if style is None:
            properties = {name: self.properties[name] for name in INHERITED}
            for name, text in declared:
                value = text.strip()
                if value == "inherit" or (name == "color" and value.lower() == "currentcolor"):
                    value = self.properties.get(name, "")
                elif value == "initial":
                    value = INHERITED.get(name, "")
                if value not in ("", "unset"):
                    properties[name] = value
            style = self._children[declared] = self._styles.get(properties, self._tint, self._line_art, self.viewport)
        return style

    def within(self, viewport: Size) -> "Style":
        return self._styles.get(self.properties, self._tint, self._line_art, viewport)

    def color(self, text: str) -> Color:
        if text.lower() != "currentcolor":
            return line_art_color(values.color(text)) if self._line_art else values.color(text)
        own = self.properties["color"]
        return self._tint if own.lower() == "currentcolor" else values.color(own)

    def is_even_odd(self, name: str) -> bool:
        return self._word(name, ("nonzero", "evenodd")) == "evenodd"

    def paints(self, document: Document) -> Paints:
        if self._paints is not None:
            return self._paints
        properties = self.properties
        opacity, stroke = values.share(properties["fill-opacity"]), self._stroke(document)
        order = [*properties["paint-order"].split(), "fill", "stroke"]
        stroke_first = order.index("stroke") < order.index("fill")
        paints = Paints(
            self._paint("fill", opacity, document), opacity, stroke, self.is_even_odd("fill-rule"), stroke_first
        )
        # A reference means something else in another file.
        if "url(" not in properties["fill"] + properties["stroke"]:
            self._paints = paints
        return paints

    def _stroke(self, document: Document) -> Stroke | None:
        properties = self.properties
        if properties["stroke"] == "none":
            return None
        whole = values.diagonal(self.viewport)
        width = values.length(properties["stroke-width"], whole)
        color = self._paint("stroke", values.share(properties["stroke-opacity"]), document) if width > 0 else None
        if color is None:
            return None
        if isinstance(color, Element):
            raise Unsupported("a gradient on a stroke", "convert the stroke to a path")
        if properties["stroke-linejoin"] in ("miter-clip", "arcs"):
            raise Unsupported("this kind of line join", "use miter, round or bevel joins")
        pattern = properties["stroke-dasharray"]
        limits.TEXT_LENGTH.check(len(pattern))
        dash = [values.length(part, whole) for part in pattern.replace(",", " ").split() if part != "none"]
        dash = dash * (1 + len(dash) % 2) if dash and min(dash) >= 0 and sum(dash) > 0 else []
        # PDF leaves a negative offset undefined.
        offset = values.length(properties["stroke-dashoffset"], whole) % sum(dash) if dash else 0
        cap, join = self._word("stroke-linecap", _CAPS), self._word("stroke-linejoin", _JOINS)
        miter_limit = max(1, values.length(properties["stroke-miterlimit"], 1))
        return Stroke(color, width, tuple(dash), cap, join, miter_limit, offset)

    def _paint(self, name: str, opacity: float, document: Document) -> Color | Element | None:
        text = self.properties[name]
        if text.startswith("url("):
            server = document.target(values.url(text))
            if server is None:
                raise values.invalid(text, "a gradient or a pattern")
            if self._line_art:
                return WHITE.faded(opacity)
            if server.tag not in ("linearGradient", "radialGradient"):
                raise Unsupported(f"a <{server.tag}> as paint", "expand the pattern into shapes")
            return server
        if text.lower() == "none":
            return None
        if text.startswith("context-"):
            raise Unsupported(f"`{text[:20]}`", "name the colour itself")
        color = self.color(text).faded(opacity)
        return color if color.alpha else None

    def _word(self, name: str, words: tuple[_Word, ...]) -> _Word:
        for word in words:
            if self.properties[name].lower() == word:
                return word
        raise values.invalid(self.properties[name], f"a {name}")
