"""Text as glyphs and widths, whatever the size."""

from bisect import bisect_left, bisect_right
from collections.abc import Callable, Container, Mapping, Sequence
from operator import attrgetter
from types import MappingProxyType
from typing import NamedTuple

from cardgen.base.diagnostics import Diagnostic
from cardgen.graphics.color import Color
from cardgen.graphics.frame import Cluster, Picture
from cardgen.text.characters import ICON, JOINERS, is_hidden
from cardgen.text.direction import Directions
from cardgen.text.fonts.bundled import StyledFont
from cardgen.text.fonts.font import CONTINUED
from cardgen.text.spans import Span

# In ems. Capitals, digits, kanji and icons are all centred MIDDLE above the baseline.
MIDDLE = 0.36
ICON_MARGIN = 0.06
RUBY_SIZE = 0.5
RUBY_RISE = 0.98
_start, _end = attrgetter("start"), attrgetter("end")


Icon = Callable[[Color], Picture]


class Segment(NamedTuple):
    """Characters in one style, font and direction. Without a font it is an `icon`, or room beside a pill or ruby.

    `scale` is its size, and `spacing` follows each of its letters. Both are in ems of the whole text.
    """

    start: int
    end: int
    span: Span
    font: StyledFont | None
    scale: float
    spacing: float = 0
    right_to_left: bool = False
    icon: Icon | None = None


class Hyphen(NamedTuple):
    """What ends a line that is broken inside a word. `is_typed` is for a soft hyphen."""

    cluster: Cluster
    segment: Segment
    width: float
    is_typed: bool


class Measured:
    """`clusters` has an entry for each character, and `edges[i]` is the width of `text[:i]` in ems."""

    # Few texts need these, so they are set only for those that do.
    # Positions where a line may break although the characters do not show it, and where it does only if it must.
    breaks: Container[int] = ()
    kept: Container[int] = ()
    hyphens: Mapping[int, Hyphen] = MappingProxyType({})
    # By the start of its base: that base's end, and the ruby.
    rubies: Mapping[int, tuple[int, "Measured"]] = MappingProxyType({})
    # For text with a script that joins or runs right to left.
    directions: Directions | None = None
    # Whether any span has a size of its own, a pill or a rule, or a glyph from a colour font.
    has_sizes = False
    has_bars = False
    has_color_font = False
    is_vertical = False
    # What the designer should know of it. They have no place yet.
    remarks: Sequence[Diagnostic] = ()

    def __init__(self, spans: Sequence[Span]) -> None:
        self.spans = spans
        self.text = ""
        self.clusters: list[Cluster] = []
        self.edges: list[float] = []
        self.segments: list[Segment] = []
        # Positions where a line may never break.
        self.glued: set[int] = set()

    def is_glued(self, position: int) -> bool:
        return position in self.glued or self.clusters[position] is CONTINUED

    def is_backwards(self, position: int) -> bool:
        """Whether the paragraph there runs from right to left."""
        return self.directions is not None and self.directions.backwards[position]

    def segments_between(self, start: int, end: int) -> list[Segment]:
        segments = self.segments
        first = bisect_right(segments, start, key=_end)
        return segments[first : bisect_left(segments, end, first, key=_start)]

    def as_read(self, start: int, end: int) -> str:
        """The characters that are printed, and then the ruby, which would break the words that it stood among."""
        text = self.text[start:end].replace("\n", " ").replace(ICON, "")
        printed = [each for each in text if each in JOINERS or not is_hidden(each)]
        rubies = [ruby.text for first, (_, ruby) in self.rubies.items() if start <= first < end]
        return " ".join(["".join(printed), *rubies])

    def warn(self, message: str, hint: str, *, code: str) -> None:
        remark = Diagnostic(message, None, hint, "warning", code=code)
        if remark not in self.remarks:
            self.remarks = [*self.remarks, remark]
