"""Which elements are meant to be seen, and which of those nothing here can draw."""

from cardgen.diagnostics import Problem
from cardgen.pictures.svg.document import Document, Element

TO_PATHS = "convert the text to paths (outlines)"


def applies(element: Element) -> bool:
    """Whether the element's conditions hold for a reader of English that has no extensions."""
    attributes = element.attributes
    if "systemLanguage" in attributes:
        return any(tag.strip().partition("-")[0] == "en" for tag in attributes["systemLanguage"].split(","))
    return "requiredExtensions" not in attributes and not (
        element.tag == "foreignObject" and element.parent and element.parent.tag == "switch"
    )


def has_text(element: Element) -> bool:
    """Editors leave empty text boxes behind."""
    return (
        element.tag in ("foreignObject", "tref") or bool(element.text.strip()) or any(map(has_text, element.children))
    )


def undrawable(element: Element) -> Problem:
    return Problem(f"<{element.tag}> cannot be drawn", hint=TO_PATHS)


def refuse_undrawable(document: Document) -> None:
    """resvg would leave these out without a word."""
    for tag in ("foreignObject", "flowRoot"):
        for element in document.by_tag.get(tag, ()):
            if applies(element) and has_text(element):
                raise undrawable(element).at(document.place(element))
