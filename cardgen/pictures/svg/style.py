"""Computed styles: inheritance, and the colours and strokes that follow from it."""

from functools import cached_property
from typing import Literal, TypeVar

from cardgen import limits
from cardgen.color import WHITE, Color
from cardgen.frame import Stroke
from cardgen.geometry import Size
from cardgen.pictures.svg import values
from cardgen.pictures.svg.document import Document, Element, Unsupported
from cardgen.pictures.svg.stylesheet import INHERITED, UNSUPPORTED, Declarations, Stylesheet

_Word = TypeVar("_Word", bound=str)
_CAPS: tuple[Literal["butt", "round", "square"], ...] = ("butt", "round", "square")
_JOINS: tuple[Literal["miter", "round", "bevel"], ...] = ("miter", "round", "bevel")
_LINE_ART_LUMINANCE = 0.02


def line_art_color(color: Color) -> Color:
    return color if color.luminance < _LINE_ART_LUMINANCE else WHITE.faded(color.alpha)


class Style:
    """Elements that declare the same under the same parent share one Style, and so the work of reading it."""

    def __init__(
        self, properties: dict[str, str], document: Document, tint: Color, line_art: bool, viewport: Size
    ) -> None:
        self.properties, self.viewport = properties, viewport
        self._document, self._tint, self._line_art = document, tint, line_art
        self._children: dict[Declarations, Style] = {}
        self.displayed = properties.get("display") != "none"
        self.visible = properties["visibility"] not in ("hidden", "collapse")
        self.opacity = values.share(properties["opacity"]) if "opacity" in properties else 1.0
        self.clip = properties.get("clip-path", "none")
        self.unsupported: list[tuple[str, str]] = []
        if not properties.keys().isdisjoint(UNSUPPORTED.keys()):
            used = [name for name, value in properties.items() if value not in ("none", "normal")]
            self.unsupported = [UNSUPPORTED[name] for name in used if name in UNSUPPORTED]

    def child(self, declared: Declarations) -> "Style":
        style = self._children.get(declared)
        if style is None:
            properties = self.properties.copy()
            if len(properties) > len(INHERITED):
                properties = {name: properties[name] for name in INHERITED}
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

    def at(self, element: Element, sheet: Stylesheet) -> "Style":
        """Of the initial style: an element's style where it is written, not where it is used."""
        parent = self.at(element.parent, sheet) if element.parent else self
        return parent.child(sheet.declared(element))

    def color(self, text: str) -> Color:
        if text.lower() != "currentcolor":
            return line_art_color(values.color(text)) if self._line_art else values.color(text)
        own = self.properties["color"]
        return self._tint if own.lower() == "currentcolor" else values.color(own)

    def is_even_odd(self, name: str) -> bool:
        return self._word(name, ("nonzero", "evenodd")) == "evenodd"

    @cached_property
    def even_odd(self) -> bool:
        return self.is_even_odd("fill-rule")

    @cached_property
    def fill_opacity(self) -> float:
        return values.share(self.properties["fill-opacity"])

    @cached_property
    def fill(self) -> Color | Element | None:
        """A colour with its opacity applied, or the element of a gradient."""
        return self._paint("fill", self.fill_opacity)

    @cached_property
    def stroke_first(self) -> bool:
        order = [*self.properties["paint-order"].split(), "fill", "stroke"]
        return order.index("stroke") < order.index("fill")

    @cached_property
    def stroke(self) -> Stroke | None:
        properties = self.properties
        if properties["stroke"] == "none":
            return None
        whole = values.diagonal(self.viewport)
        width = values.length(properties["stroke-width"], whole)
        color = self._paint("stroke", values.share(properties["stroke-opacity"])) if width > 0 else None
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
        color = self.color(text).faded(opacity)
        return color if color.alpha else None

    def _word(self, name: str, words: tuple[_Word, ...]) -> _Word:
        for word in words:
            if self.properties[name].lower() == word:
                return word
        raise values.invalid(self.properties[name], f"a {name}")
