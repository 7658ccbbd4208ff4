"""Where each part of a line lies: after justification, and in the order in which its scripts are read."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.text.characters import WIDE, has_wide
from cardgen.text.fonts.font import CONTINUED
from cardgen.text.measured import Measured, Segment

# The most that justification adds, in ems, to a space and between wide characters. A looser line is left ragged.
_MOST_AT_SPACE, _MOST_BETWEEN_WIDE = 1.0, 0.5
_WORDS = "[^ ]+ *| +"
_WIDE_OR_WORDS = f"(?P<wide>[{WIDE}]+)|[^ {WIDE}]+ *| +"


class Line(NamedTuple):
    """Characters from `start` to `end`, with their place in mm. Justification adds `slack` to their `width`.

    `scale` is the size of its largest text, in the whole text's `em`.
    """

    start: int
    end: int
    left: float
    baseline: float
    width: float
    slack: float
    em: float
    scale: float


# Some of a segment's characters, placed on a line: the segment, their start and end, their x and width, and the
# spacing that follows each of them, in mm. A plain tuple, since there is one for every run of every card.
Part = tuple[Segment, int, int, float, float, float]


class Spread:
    """Shares out a line's slack between words and between wide characters, but never inside a Latin word."""

    def __init__(self, measured: Measured, line: Line) -> None:
        self._measured, self._line = measured, line
        text, start, end = measured.text, line.start, line.end
        self.is_wide = has_wide(text[start:end])
        # Each position before which a share is added.
        self.gaps = [i for i in range(start + 1, end) if self._is_gap(i)] if line.slack else []
        self.share = line.slack / len(self.gaps) if self.gaps else 0.0

    def _is_gap(self, position: int) -> bool:
        text = self._measured.text
        if self._measured.clusters[position] is CONTINUED:
            return False
        at_wide = self.is_wide and has_wide(text[position - 1 : position + 1])
        return at_wide or text[position - 1] == " "

    def pieces(self, start: int, end: int) -> Iterator[tuple[int, int, float]]:
        """Stretches that can each be drawn as one run, with the space added after each of their characters."""
        clusters = self._measured.clusters
        pattern = re.compile(_WIDE_OR_WORDS if self.is_wide else _WORDS)
        for match in pattern.finditer(self._measured.text, start, end):
            first, last = match.span()
            if clusters[first:last].count(CONTINUED) < last - first:
                yield first, last, self.share if match.lastgroup else 0

    def position(self, index: int) -> float:
        """Where a character begins, if the whole line runs from left to right."""
        line, edges = self._line, self._measured.edges
        added = self.share * bisect_right(self.gaps, index)
        return line.left - edges[line.start] * line.em + edges[index] * line.em + added

    def end_position(self, index: int) -> float:
        """Where the character before `index` ends."""
        return self.position(index) - (self.share if index in self.gaps else 0)


def stretched(measured: Measured, line: Line) -> Line | None:
    """The line with its slack, unless it would be too loose."""
    spread = Spread(measured, line)
    most = (_MOST_BETWEEN_WIDE if spread.is_wide else _MOST_AT_SPACE) * line.em
    return line if spread.gaps and spread.share <= most else None


def placed_parts(measured: Measured, line: Line) -> list[Part]:
    """From left to right."""
    start, end, left, _, _, slack, em, _ = line
    edges, parts = measured.edges, []
    for segment in measured.segments_between(start, end):
        first = segment.start if segment.start > start else start
        last = segment.end if segment.end < end else end
        x, width = left + (edges[first] - edges[start]) * em, (edges[last] - edges[first]) * em
        parts.append((segment, first, last, x, width, segment.spacing * em))
    if slack:
        parts = list(_justified(parts, Spread(measured, line)))
    if measured.directions:
        parts = list(_reordered(parts, measured.directions.ranks, Spread(measured, line), left))
    return parts


def _justified(parts: list[Part], spread: Spread) -> Iterator[Part]:
    for segment, start, end, _, _, spacing in parts:
        for first, last, added in spread.pieces(start, end):
            x = spread.position(first)
            yield segment, first, last, x, spread.position(last) - x, spacing + added


def _reordered(parts: list[Part], ranks: list[int], spread: Spread, left: float) -> Iterator[Part]:
    for segment, start, end, x, width, spacing in sorted(parts, key=lambda part: ranks[part[1]]):
        # Justification widens the space that ends a word, which right to left is on the word's left.
        widened = x + width - spread.end_position(end) if segment.right_to_left else 0
        yield segment, start, end, left + widened, width - widened, spacing
        left += width
