"""How a whole text is set, and a game's named styles for parts of one."""

from typing import Literal, NamedTuple

from cardgen.base.diagnostics import Place
from cardgen.base.patterns import lazy
from cardgen.base.values import Fields

# `start` is the left, or the right in a right-to-left paragraph.
Align = Literal["start", "left", "center", "right", "justify"]
# `anywhere` is as `normal`, but also breaks a word that is wider than a whole line.
Wrap = Literal["normal", "phrase", "balanced", "anywhere", "none"]
# OpenType tags, each with its value.
Features = tuple[tuple[str, int], ...]


class Style(NamedTuple):
    """`size` is in points; `line_height` and `letter_spacing` are in ems."""

    font: str = ""
    size: float = 9
    bold: bool = False
    italic: bool = False
    line_height: float = 1.25
    letter_spacing: float = 0
    wrap: Wrap = "normal"
    markup: bool = True
    hyphenate: bool = False
    # The mark of a list's items, as markup, and whether each line is an item even if no mark is typed before it.
    bullets: tuple[str, bool] | None = None
    caps: bool = False
    features: Features = ()
    # The radius in mm of an arc that the text follows: over its top, or, if negative, along its bottom.
    curve: float = 0
    # Whether it is set to be turned clockwise, which makes its lines columns that follow from right to left.
    vertical: bool = False


STYLE_NAME = lazy(r"[^\W\d][\w-]{0,39}")


class TextStyle(NamedTuple):
    """A style in one language. `looks` holds the keys that it gives, other than its `words`."""

    looks: Fields
    words: tuple[str, ...]
    place: Place
