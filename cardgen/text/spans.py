"""A span is a piece of text in one style."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

from cardgen.graphics.color import Color
from cardgen.graphics.frame import Picture


class Span(NamedTuple):
    """With `icon`, `text` is the icon's token, and `picture` is set if it is not one of the game's icons.

    `link` is a web address, or `#` and the name of a heading. The fields after it are the keys of a game's styles.
    Each field's default is false, and leaves the text as its layer has it.
    """

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False
    ruby: str = ""
    picture: Callable[[Color], Picture] | None = None
    link: str = ""
    underline: bool = False
    strike: bool = False
    color: Color | None = None
    background: Color | None = None
    font: str = ""
    # A number, and "pt" or "%".
    size: tuple[float, str] | None = None
    weight: int = 0
    caps: bool = False
    # 1 for a superscript, and -1 for a subscript.
    shift: int = 0

    def with_text(self, text: str) -> "Span":
        """Several times quicker than `_replace`."""
        return Span(text, *self[1:])


def joined(spans: Iterable[Span]) -> list[Span]:
    """Neighbours in one style become one span, so that they are shaped together."""
    result: list[Span] = []
    for span in spans:
        if result and result[-1][1:] == span[1:] and not (span.icon or span.ruby):
            result[-1] = span.with_text(result[-1].text + span.text)
        elif span.text:
            result.append(span)
    return result
