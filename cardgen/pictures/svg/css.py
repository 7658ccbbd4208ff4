"""Applies an SVG's style sheets and `style` attributes to its elements. Only files that have CSS import this."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache, partial
from typing import Any

import cssselect2
import tinycss2

from cardgen.base import limits
from cardgen.base.diagnostics import Problem
from cardgen.pictures.svg import values
from cardgen.pictures.svg.document import Document, Element

# A name, a value, and whether it is `!important`.
Declaration = tuple[str, str, bool]

# CSS may set these too, but we and resvg read them from attributes.
_GEOMETRY = {
    "path": ("d",),
    "circle": ("cx", "cy", "r"),
    "ellipse": ("cx", "cy", "rx", "ry"),
    "rect": ("x", "y", "width", "height", "rx", "ry"),
    "image": ("x", "y", "width", "height"),
}
_KEYWORDS = ("display", "visibility", "overflow", "paint-order", "mix-blend-mode")
_PRINTED_MEDIA = re.compile(r"\A\s*\Z|(?:\A|,)\s*(?:only )?(?:all|print|\(prefers-color-scheme: ?light\))\s*(?:,|\Z)")
_VARIABLE = re.compile(r"var\(\s*(--[\w-]+)\s*(?:,((?:[^()]|\([^()]*\))*))?\)")
_FONT_FAMILY = re.compile(r"[\d.](?:px|pt|r?em|%|mm)(?:\s*/\s*\S+)?\s+(.+)")
_USE_ATTRIBUTES = "save the picture with presentation attributes in place of CSS"


def apply_css(document: Document) -> None:
    """Fills in each element's `style`."""
    try:
        matched = dict(_match(document)) if "style" in document.by_tag else {}
        for element in document.elements:
            own = _inline(element.attributes.pop("style", ""))
            _cascade(element, [*matched.get(element, ()), *own], document)
    except RecursionError:
        raise Problem("the CSS is nested too deeply", hint=_USE_ATTRIBUTES, code="svg-unsupported") from None


def _match(document: Document) -> Iterator[tuple[Element, list[Declaration]]]:
    """What the style sheets declare for each element, the weakest rule first."""
    steps = 0

    def count(amount: int) -> None:
        nonlocal steps
        limits.SVG_STYLE_RULES.check(steps := steps + amount)

    def counted_test(test: Callable[[Any], bool], wrapper: Any) -> bool:
        count(1)
        return test(wrapper)

    class Wrapper(cssselect2.ElementWrapper):  # type: ignore[misc]
        """Counts the relatives that selectors visit: `g g g g rect` can take exponential time."""

        def __getattribute__(self, name: str) -> Any:
            value = super().__getattribute__(name)
            if name in ("ancestors", "previous_siblings", "etree_siblings", "iter_children"):
                count(1 if callable(value) else len(value))
            return value

    matcher = cssselect2.Matcher()
    for sheet in document.by_tag["style"]:
        if _is_printed(sheet.attributes.get("media", ""), sheet, document):
            for selector, declarations in _rules(tinycss2.parse_stylesheet(sheet.text, True, True), sheet, document):
                selector.test = partial(counted_test, selector.test)
                matcher.add_selector(selector, declarations)
    for wrapper in Wrapper.from_xml_root(document.root).iter_subtree():
        rules = [declarations for _, _, pseudo, declarations in matcher.match(wrapper) if not pseudo]
        yield wrapper.etree_element, [declaration for rule in rules for declaration in rule]


def _rules(rules: list[Any], sheet: Element, document: Document) -> Iterator[tuple[Any, list[Declaration]]]:
    for rule in rules:
        keyword = getattr(rule, "lower_at_keyword", "")
        if keyword == "media" and rule.content:
            if _is_printed(tinycss2.serialize(rule.prelude), sheet, document):
                yield from _rules(tinycss2.parse_rule_list(rule.content, True, True), sheet, document)
        elif rule.type == "qualified-rule":
            parts = tinycss2.parse_blocks_contents(rule.content, True, True)
            try:
                selectors = cssselect2.compile_selector_list(rule.prelude)
            except (cssselect2.SelectorError, SyntaxError, MemoryError, NotImplementedError):
                selectors = []
            if not selectors or any(part.type != "declaration" for part in parts):
                start = tinycss2.serialize(rule.prelude).strip()[:40]
                document.warn(f"the CSS rule `{start}` is not understood in full", sheet, _USE_ATTRIBUTES)
            declarations = _declarations(parts)
            yield from ((selector, declarations) for selector in selectors)
        # Missing fonts and animations are reported at the elements that use them.
        elif keyword not in ("font-face", "charset", "namespace") and not keyword.endswith("keyframes"):
            what = f"`@{keyword}`" if keyword else "an unfinished rule"
            document.warn(f"{what} in the CSS is left out", sheet, _USE_ATTRIBUTES)


def _is_printed(query: str, sheet: Element, document: Document) -> bool:
    if _PRINTED_MEDIA.search(query.lower()):
        return True
    if "prefers-" not in query:
        document.warn(f"the CSS for the media `{query.strip()[:40]}` is left out", sheet, _USE_ATTRIBUTES)
    return False


@lru_cache(maxsize=1024)
def _inline(text: str) -> list[Declaration]:
    return _declarations(tinycss2.parse_blocks_contents(text, True, True))


def _declarations(parts: list[Any]) -> list[Declaration]:
    return [
        (
            part.name if part.name.startswith("--") else part.lower_name,
            tinycss2.serialize(token for token in part.value if token.type != "comment").strip(),
            part.important,
        )
        for part in parts
        if part.type == "declaration"
    ]


def _cascade(element: Element, declarations: list[Declaration], document: Document) -> None:
    attributes = element.attributes
    declarations.sort(key=lambda declaration: declaration[2])
    element.style = style = {name: value for name, value, _ in declarations if name.startswith("--")}
    for name, value in attributes.items():
        if value.startswith("var("):
            attributes[name] = _substitute(value, element)
    for name, written, _ in declarations:
        if name.startswith("--") or not (value := _substitute(written, element)):
            continue
        if name in values.COLOR_PROPERTIES and not values.is_paint(value) and (earlier := element.value(name)):
            document.warn(f"`{value[:60]}` is not a colour, so `{earlier[:60]}` is used", element, "correct it")
        elif name in _GEOMETRY.get(element.tag, ()):
            attributes[name] = value.removeprefix("path(").strip("\"')")
        elif name == "transform":
            attributes["gradientTransform" if element.tag.endswith("Gradient") else name] = value
        else:
            # Moved to the end, since a shorthand such as `font` replaces what stands before it.
            style.pop(name, None)
            style[name] = value.lower() if name in _KEYWORDS else value
            if name == "font" and (family := _FONT_FAMILY.search(value)):
                style["font-family"] = family[1]
            elif name == "background" and values.is_paint(value):
                style["background-color"] = style.pop(name)


def _substitute(value: str, element: Element) -> str:
    """The value with each `var(--name, default)` filled in."""

    def look_up(match: re.Match[str]) -> str:
        return element.inherited(match[1]) or (match[2] or "").strip()

    depth = 0
    while "var(" in value:
        limits.TEXT_LENGTH.check(len(value))
        limits.NESTING.check(depth := depth + 1)
        value = _VARIABLE.sub(look_up, value, count=1)
    return value
