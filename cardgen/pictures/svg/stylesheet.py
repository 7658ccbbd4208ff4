"""What each element declares, by attribute, by `style` and by the simple rules that editors write."""

import re
from collections import defaultdict
from typing import NamedTuple

from cardgen import limits
from cardgen.pictures.svg.document import Document, Element, Unsupported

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
_MARKERS = ("a marker", "convert the markers to paths")
_CSS_LAYOUT = "move it into the element's own attributes"
# What each is called and how to do without it.
UNSUPPORTED = {
    "mask": ("a mask", "use a clip path instead"),
    "mask-image": ("a mask", "use a clip path instead"),
    "filter": ("a filter", "remove the blur, shadow or other effect"),
    "marker": _MARKERS,
    "marker-start": _MARKERS,
    "marker-mid": _MARKERS,
    "marker-end": _MARKERS,
    "mix-blend-mode": ("a blend mode", "use the normal blend mode"),
    "vector-effect": ("`vector-effect`", "convert the stroke to a path"),
    "transform-origin": ("`transform-origin`", "write the origin into the `transform` attribute"),
}
_OWN = ("display", "opacity", "clip-path", "overflow", "stop-color", "stop-opacity")
_ATTRIBUTES = frozenset([*INHERITED, *UNSUPPORTED, *_OWN])
# As attributes these are geometry, and are read elsewhere.
UNSUPPORTED |= {
    name: (f"`{name}` in a style", _CSS_LAYOUT)
    for name in ("transform", "rotate", "scale", "translate", "d", "r", "rx", "ry", "cx", "cy", "x", "y")
}
_PROPERTIES = _ATTRIBUTES | {*UNSUPPORTED, "background", "background-color"}

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)", re.DOTALL)
_RULE = re.compile(r"([^{}]*+)\{([^{}]*+)\}")
_SELECTOR = re.compile(r"(\*|[\w-]*+)((?:[.#][\w-]++)*+)")
_SIMPLIFY = "style by tag, class or id alone, or save with presentation attributes"


class _Rule(NamedTuple):
    rank: tuple[int, ...]
    needs: frozenset[str]
    normal: dict[str, str]
    important: dict[str, str]


class Stylesheet:
    """`unsupported` is set when some rule could not be understood."""

    def __init__(self, document: Document) -> None:
        self.unsupported: Unsupported | None = None
        self._rules: defaultdict[str, list[_Rule]] = defaultdict(list)
        self._declared: dict[Element, Declarations] = {}
        self._count = self._tried = 0
        for element in document.by_tag.get("style", ()):
            self._read(element)

    def declared(self, element: Element) -> Declarations:
        found = self._declared.get(element)
        if found is None:
            attributes = element.attributes
            found = ()
            for item in attributes.items():
                if item[0] in _ATTRIBUTES:
                    found += (item,)
            if self._rules or "style" in attributes:
                found = self._cascade(element, dict(found))
            self._declared[element] = found
        return found

    def _cascade(self, element: Element, declared: dict[str, str]) -> Declarations:
        marks = {
            "*",
            element.tag,
            "#" + element.attributes.get("id", ""),
            *("." + c for c in element.classes),
        }
        candidates = [rule for mark in marks for rule in self._rules.get(mark, ())]
        self._tried += len(candidates)
        limits.SVG_STYLE_RULES.check(self._tried)
        rules = sorted((rule for rule in candidates if rule.needs <= marks), key=lambda rule: rule.rank)
        normal, important = _declarations(_COMMENT.sub("", element.attributes.get("style", "")))
        for layer in (*(r.normal for r in rules), normal, *(r.important for r in rules), important):
            declared.update(layer)
        return tuple(declared.items())

    def _read(self, element: Element) -> None:
        text, position = _COMMENT.sub("", element.text).strip(), 0
        while match := _RULE.match(text, position):
            position = match.end()
            # A font matters only to text, which is never translated.
            if match[1].strip() == "@font-face":
                continue
            declarations = _declarations(match[2])
            for selector in map(str.strip, match[1].split(",")):
                if selector and (parts := _SELECTOR.fullmatch(selector)):
                    self._add(parts[1] or "*", re.findall(r"[.#][\w-]+", parts[2]), *declarations)
                elif any(declarations):
                    self.unsupported = Unsupported(f"the CSS selector `{selector[:40]}`", _SIMPLIFY, element)
        if rest := text[position:].partition("{")[0].strip() or text[position:]:
            self.unsupported = Unsupported(f"the CSS `{' '.join(rest[:40].split())}`", _SIMPLIFY, element)

    def _add(self, tag: str, marks: list[str], normal: dict[str, str], important: dict[str, str]) -> None:
        self._count += 1
        ids = sum(mark[0] == "#" for mark in marks)
        rank = (ids, len(marks) - ids, tag != "*", self._count)
        self._rules[marks[0] if marks else tag].append(_Rule(rank, frozenset([tag, *marks]), normal, important))


def _declarations(text: str) -> tuple[dict[str, str], dict[str, str]]:
    """The normal declarations and the important ones."""
    normal: dict[str, str] = {}
    important: dict[str, str] = {}
    for declaration in text.split(";"):
        name, _, value = declaration.partition(":")
        if (name := name.strip().lower()) in _PROPERTIES:
            value, bang, _ = value.partition("!")
            (important if bang else normal)[name] = value.strip()
    return normal, important
