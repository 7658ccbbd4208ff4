"""Which elements are meant to be seen, and what in them neither we nor resvg can draw."""

import re

from cardgen.base.diagnostics import Problem
from cardgen.base.languages import resolve_language
from cardgen.pictures.svg.document import Document, Element
from cardgen.pictures.svg.outlines import SHAPES

TO_PATHS = "convert the text to paths (outlines)"
_TO_PNG = "export the picture as PNG"
_LOCAL_URL = re.compile(r"""url\(\s*["']?#([^"')]*)["']?\s*\)(.*)""", re.IGNORECASE | re.DOTALL)
_EFFECTS = ("clip-path", "mask", "filter", "marker", "marker-start", "marker-mid", "marker-end")
_MAY_REFER = (*_EFFECTS, "fill", "stroke")
_KNOWN_TAGS = re.compile(
    "svg|g|a|defs|use|symbol|switch|image|style|title|desc|metadata|view|cursor|color-profile|clipPath|mask|marker"
    "|pattern|(linear|radial)Gradient|stop|filter|fe[A-Z].*|text|tspan|textPath|tref|flow[A-Z].*|foreign(Object)?"
    "|font.*|.*[gG]lyph.*|[hv]kern|mesh.*|hatch.*|solid[cC]olor|mpath|midPointStop|" + "|".join(SHAPES)
)
_NOT_PAINTS = {"meshgradient": "a mesh gradient", "hatch": "a hatch", "solidcolor": "a <solidcolor>"}
# Properties that neither we nor resvg draw.
_IGNORED = frozenset(
    ["mask-image", "backdrop-filter", "text-shadow", "text-transform", "animation", "animation-name", "background"]
) | {"rotate", "scale", "translate", "transform-box"}
_PAINTED_HTML = re.compile("background|border|shadow")


def applies(element: Element) -> bool:
    """Whether the element's conditions hold for a reader of English that has no extensions."""
    attributes = element.attributes
    if "requiredExtensions" in attributes:
        return False
    if element.tag == "foreignObject":
        return not (element.parent and element.parent.tag == "switch")
    languages = attributes.get("systemLanguage")
    return languages is None or any(resolve_language(tag.strip()).base == "en" for tag in languages.split(","))


def is_shown(element: Element) -> bool:
    hidden = element.value("display") == "none" or element.tag in ("metadata", "desc", "title")
    return not hidden and applies(element) and (element.parent is None or is_shown(element.parent))


def has_text(element: Element) -> bool:
    """Editors leave empty text boxes behind."""
    return any(part.tag == "tref" or part.text.strip() for part in element.walk())


def repair_references(document: Document) -> None:
    """Treats a reference to nothing as browsers do: an effect is skipped, and a paint or a shape is missing."""
    for element in document.by_tag.get("use", ()):
        link = element.attributes.get("href", "")
        if not document.target(link) and is_shown(element):
            message = f"nothing has the id `{link[:80]}`, so this <use> draws nothing"
            document.warn(message, element, "correct or remove it")
    for element in document.elements:
        for properties in (element.style, element.attributes):
            # Few elements have a value with a bracket, and one search finds those.
            if properties and "(" in "".join(properties.values()):
                for name in _MAY_REFER:
                    if "(" in properties.get(name, ""):
                        _repair_url(properties, name, element, document)


def _repair_url(properties: dict[str, str], name: str, element: Element, document: Document) -> None:
    if match := _LOCAL_URL.fullmatch(properties[name].strip()):
        properties[name] = _repaired(name, match[1].strip(), match[2].strip(), element, document)


def _repaired(name: str, id_: str, rest: str, element: Element, document: Document) -> str:
    target = document.target(id_)
    if name in _EFFECTS and (not target or not name.startswith(target.tag.replace("clipPath", "clip-path"))):
        return rest or "none"
    if name in ("fill", "stroke") and (not target or not target.tag.endswith(("rGradient", "lGradient", "pattern"))):
        if target and is_shown(element):
            what = _NOT_PAINTS.get(target.tag.lower(), f"a <{target.tag}>")
            document.warn(f"{what} cannot be drawn, so this {name} is left out", element, _TO_PNG)
        elif not rest and is_shown(element):
            document.warn(f"nothing has the id `#{id_[:80]}`, so this {name} is left out", element, "correct it")
        return rest or "none"
    return f"url(#{target.attributes['id'] if target else id_}) {rest}".strip()


def report_undrawable(document: Document) -> None:
    """Text that would be lost is an error, and the rest a warning."""
    if document.source.count("<inkscape:page") - document.source.count("<inkscape:pages") > 1:
        document.warn("only the first page of the SVG is drawn", document.root, "export each page as its own file")
    if any(word in document.source for word in ("style", "vector-effect", "pathLength", "linearRGB")):
        for element in document.elements:
            _report_ignored(element, document)
    for tag, elements in document.by_tag.items():
        if tag in ("foreignObject", "flowRoot"):
            for element in filter(is_shown, elements):
                _check_foreign(element, document)
        elif not _KNOWN_TAGS.fullmatch(tag):
            # Inkscape adds a script that draws its meshes and hatches, which are reported themselves.
            shown = (e for e in elements if is_shown(e) and (tag != "script" or e.text.strip()))
            if first := next((e for e in shown if "polyfill" not in e.attributes.get("id", "")), None):
                document.warn(f"<{tag}> cannot be printed, so it is left out", first, f"remove it, or {_TO_PNG}")


def _check_foreign(element: Element, document: Document) -> None:
    """Figma writes a background blur and an angular gradient as styled HTML with no text."""
    styles = " ".join(name for part in element.walk() for name in part.style)
    if has_text(element):
        raise Problem(f"<{element.tag}> cannot be drawn", document.place(element), TO_PATHS, code="svg-unsupported")
    if _PAINTED_HTML.search(styles) or any("src" in part.attributes for part in element.walk()):
        what = "an angular gradient or other HTML in <foreignObject> cannot be drawn"
        raise Problem(what, document.place(element), _TO_PNG, code="svg-unsupported")
    place = element.line, element.column
    behind = (e for tag in (*SHAPES, "image") for e in document.by_tag.get(tag, ()) if (e.line, e.column) < place)
    if "backdrop-filter" in styles and any(behind):
        document.warn("a background blur cannot be drawn, so it is left out", element, _TO_PNG)


def _report_ignored(element: Element, document: Document) -> None:
    ignored = [name for name, value in element.style.items() if name in _IGNORED and value not in ("none", "view-box")]
    if "transform" not in element.attributes and "transform-box" in ignored:
        ignored.remove("transform-box")
    if element.value("vector-effect") not in ("", "none") and element.inherited("stroke") not in ("", "none"):
        ignored.append("vector-effect")
    if "pathLength" in element.attributes and element.inherited("stroke-dasharray") not in ("", "none"):
        ignored.append("pathLength")
    if element.tag.endswith("Gradient") and element.inherited("color-interpolation") == "linearRGB":
        ignored.append("color-interpolation")
    if ignored and element.tag != "foreign" and is_shown(element):
        for name in ignored:
            document.warn(f"`{name}` cannot be drawn, so it is ignored", element, _TO_PNG)
