"""Text as glyphs and widths, whatever the size."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.base.diagnostics import Diagnostic
from cardgen.graphics.frame import Cluster
from cardgen.text.fonts.bundled import StyledFont
from cardgen.text.spans import Span

# In ems. Capitals, digits, kanji and icons are all centred MIDDLE above the baseline.
MIDDLE = 0.36
ICON_MARGIN = 0.06
RUBY_SIZE = 0.5
RUBY_RISE = 0.98


class Segment(NamedTuple):
    """Characters in one style, font and direction. Without a font it is an icon, or room beside a pill or ruby.

    An odd `level` runs right to left. `spacing` is in ems of the whole text, and `scale` is its size in them.
    """

    start: int
    end: int
    span: Span
    font: StyledFont | None
    level: int = 0
    spacing: float = 0
    scale: float = 1


class Hyphen(NamedTuple):
    """What ends a line that is broken inside a word. `is_typed` is for a soft hyphen."""

    cluster: Cluster
    segment: Segment
    width: float
    is_typed: bool


@dataclass(slots=True)
class Measured:
    """`clusters` has an entry for each character, and `edges[i]` is the width of `text[:i]` in ems."""

    spans: Sequence[Span]
    text: str
    clusters: list[Cluster]
    edges: list[float]
    segments: list[Segment]
    # Positions where a line may never break, and where it may although the characters do not show it.
    glued: set[int]
    breaks: Container[int] = ()
    hyphens: dict[int, Hyphen] = field(default_factory=dict)
    # By the start of its base: that base's end, and the ruby.
    rubies: dict[int, tuple[int, "Measured"]] = field(default_factory=dict)
    # By the start of a list's item: where its words begin.
    items: dict[int, int] = field(default_factory=dict)
    # Only in text with a script that needs it: whether each character's paragraph is right to left.
    backwards: Sequence[bool] = ()
    # Whether any span has a style that changes more than its font.
    is_rich: bool = False
    # What the designer should know of it. They have no place yet.
    remarks: Sequence[Diagnostic] = ()
