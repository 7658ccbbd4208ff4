"""Measured text at one size, broken into lines."""

import math
from collections.abc import Iterator, Sequence
from operator import attrgetter
from typing import TYPE_CHECKING

from cardgen.base.diagnostics import Place
from cardgen.graphics.color import BLACK, Color
from cardgen.graphics.frame import Item, Shadow, Stroke, Text
from cardgen.graphics.geometry import MM_PER_POINT, Box
from cardgen.text.breaking import Breaker, has_wide, phrase_breaks
from cardgen.text.color_runs import with_pictures
from cardgen.text.drawing import Drawn, draw_line
from cardgen.text.lines import Line, placed_parts, segments_between, stretched
from cardgen.text.measured import MIDDLE, RUBY_RISE, RUBY_SIZE, Measured
from cardgen.text.style import Align, Style

if TYPE_CHECKING:
    from cardgen.text.typeset import Typesetter

_is_color = attrgetter("font.is_color")
_SHARE_BEFORE = {"left": 0, "center": 0.5, "right": 1}

_Lines = list[tuple[int, int]]
# The room in mm that is kept free on the left and on the right of each line.
_Insets = list[tuple[float, float]]


class Paragraph:
    """`lines` holds each line's start and end. `width`, `height` and `line_heights` are in mm.

    Lines flow round the boxes to `avoid`, which are measured from the text's top left.
    """

    __slots__ = ("_em", "_insets", "_setter", "height", "line_heights", "lines", "measured", "style", "width")

    def __init__(
        self, setter: "Typesetter", measured: Measured, style: Style, width: float, avoid: Sequence[Box] = ()
    ) -> None:
        self._setter, self.measured, self.style = setter, measured, style
        self._em = em = style.size * MM_PER_POINT
        self.lines, self._insets = self._break(math.inf if style.wrap == "none" or style.curve else width, avoid)
        self.width = self._widest(self.lines, self._insets)
        if measured.rubies or measured.is_rich:
            self.line_heights = [self._line_height(*line) for line in self.lines]
        else:
            self.line_heights = [style.line_height * em] * len(self.lines)
        self.height = sum(self.line_heights)
        if style.curve:
            from cardgen.text.curves import bent_size

            self.width, self.height = bent_size(self.width, self.height, style.curve)

    def _break(self, width: float, avoid: Sequence[Box]) -> tuple[_Lines, _Insets]:
        measured, wrap = self.measured, self.style.wrap
        text, is_long = measured.text, measured.edges[-1] > width / self._em + self.style.letter_spacing
        if not (is_long or avoid or "\n" in text):
            return [(0, len(text.rstrip(" ")))], []
        by_phrase = wrap in ("phrase", "balanced") and is_long and has_wide(text)
        breaker = Breaker(measured, phrase_breaks(text) if by_phrase else None, wrap == "anywhere")
        lines, insets = self._fill(breaker, width, avoid)
        if wrap == "balanced" and len(lines) > text.count("\n") + 1:
            spacing, preferred = self.style.letter_spacing * self._em, breaker.preferred
            for step in range(1, 20):
                narrower = (width + spacing) * (1 - step * 0.025) - spacing
                trial = self._fill(breaker, width, avoid, narrower)
                starts = [start for start, _ in trial[0][1:] if text[start - 1] != "\n"]
                splits = any(s in measured.hyphens or (preferred and s not in preferred) for s in starts)
                if len(trial[0]) > len(lines) or splits or self._widest(*trial) > narrower:
                    break
                lines, insets = trial
        return lines, insets

    def _fill(
        self, breaker: Breaker, width: float, avoid: Sequence[Box], usable: float | None = None
    ) -> tuple[_Lines, _Insets]:
        """With `usable`, lines take only that much of the `width` in which the boxes lie."""
        measured, em, spacing = self.measured, self._em, self.style.letter_spacing
        text, edges, is_inset = measured.text, measured.edges, bool(avoid or measured.items)
        lines, insets = _Lines(), _Insets()
        start, top, left, right = 0, 0.0, 0.0, 0.0
        while start <= len(text):
            stop, first = text.find("\n", start), start
            stop = len(text) if stop < 0 else stop
            while True:
                if is_inset:
                    hang = (edges[measured.items.get(first, first)] - edges[first]) * em if start > first else 0
                    free_left, free_right = self._free_of(avoid, top, width)
                    is_backwards = bool(measured.backwards and measured.backwards[first])
                    left, right = free_left + hang * (not is_backwards), free_right + hang * is_backwards
                room = max(0, (width if usable is None else usable) - left - right)
                last, end = breaker.line(start, stop, room / em + spacing)
                if is_inset:
                    if (free_left or free_right) and self._line_width(start, last) > room + 1e-3:
                        # Not even a word fits beside the box, so the line is left empty.
                        last = end = start
                    insets.append((left, right))
                    top += self._line_height(start, last)
                lines.append((start, last))
                start = end
                if end == stop:
                    break
            start += 1
        return lines, insets

    def _free_of(self, avoid: Sequence[Box], top: float, width: float) -> tuple[float, float]:
        """The insets that leave the widest stretch of a line free."""
        blank = max(0, self.style.line_height - 1) / 2 * self._em
        top, bottom = top + blank, top + self.style.line_height * self._em - blank
        left, stretches = 0.0, []
        for box in sorted(box for box in avoid if box.y < bottom and box.bottom > top):
            if box.right > 0 and box.x < width:
                stretches.append((left, box.x))
                left = max(left, box.right)
        left, right = max([*stretches, (left, width)], key=lambda stretch: stretch[1] - stretch[0])
        return left, 0 if right == width else width - right

    def _line_width(self, start: int, end: int) -> float:
        edges, hyphen = self.measured.edges, self.measured.hyphens.get(end) if start < end else None
        return (edges[end] - edges[start] + (hyphen.width if hyphen else 0) - self.style.letter_spacing) * self._em

    def _widest(self, lines: _Lines, insets: _Insets) -> float:
        if insets:
            used = zip(lines, insets, strict=True)
            return max([self._line_width(s, e) + left + right if s < e else 0 for (s, e), (left, right) in used])
        return max(0, *[self._line_width(start, end) for start, end in lines])

    def _line_scale(self, start: int, end: int) -> float:
        """The size of the line's largest text. Superscripts and imitated small capitals do not count."""
        if not self.measured.is_rich:
            return 1
        spans = [segment for segment in segments_between(self.measured, start, end) if not segment.span.shift]
        return max([segment.scale if segment.span.size else 1 for segment in spans], default=1)

    def _line_height(self, start: int, end: int) -> float:
        rubies, usual = self.measured.rubies, self.style.line_height
        height = usual * self._em * self._line_scale(start, end)
        if rubies and any(i in rubies for i in range(start, end)):
            height += max(0, RUBY_RISE + RUBY_SIZE * 0.88 - MIDDLE - usual / 2) * self._em
        return height

    @property
    def line_widths(self) -> list[float]:
        return [max(0, self._line_width(start, end)) for start, end in self.lines]

    @property
    def least_height(self) -> float:
        """The height without the blank space above the first line and below the last."""
        return self.height - max(0, self.style.line_height - 1) * self._em

    def fits(self, width: float, height: float = math.inf, lines: float = math.inf) -> bool:
        return self.width <= width + 1e-3 and len(self.lines) <= lines and self.least_height <= height + 1e-3

    def draw(
        self,
        x: float,
        y: float,
        width: float,
        align: Align = "start",
        color: Color = BLACK,
        outline: Stroke | None = None,
        place: Place | None = None,
        only: slice = slice(None),
        shadow: Shadow | None = None,
    ) -> list[Item]:
        """Items with the top of the first line at `y`. `only` picks lines, for text that runs over pages."""
        drawn, curve = Drawn([], [], [], [], []), self.style.curve
        for line in self._placed_lines(x, y, width, "center" if curve else align, only):
            draw_line(self.measured, line, color, self._setter.icon, drawn)
        if not drawn.ink:
            return []
        if curve:
            from cardgen.text.curves import Arc

            flat = sum(self.line_heights)
            arc = Arc(x + width / 2, y if curve > 0 else y + flat, curve, 0 if curve > 0 else self.height - flat)
            drawn, behind, before = arc.bent(drawn)
        else:
            behind, before = [bar.shape for bar in drawn.pills], [bar.shape for bar in drawn.rules]
        runs, pictures = drawn.runs, list[Item]()
        if any(map(_is_color, runs)):
            runs, pictures = with_pictures(runs, color)
        text = Text(tuple(runs), color, outline, tuple(drawn.ink), place, shadow)
        return [*behind, text, *pictures, *drawn.icons, *before]

    def links(
        self, x: float, y: float, width: float, align: Align = "start", only: slice = slice(None)
    ) -> list[tuple[str, Box]]:
        """Each link's target and box, for the text as `draw` places it."""
        return [
            (part.segment.span.link, Box(part.x, line.baseline - (MIDDLE + 0.6) * line.em, part.width, 1.2 * line.em))
            for line in self._placed_lines(x, y, width, align, only)
            for part in placed_parts(self.measured, line)
            if part.segment.span.link
        ]

    def _placed_lines(self, x: float, y: float, width: float, align: Align, only: slice) -> Iterator[Line]:
        measured, em = self.measured, self._em
        drop = (self.style.line_height / 2 - MIDDLE) * em
        for index in range(len(self.lines))[only]:
            start, end = self.lines[index]
            y += self.line_heights[index]
            if start == end:
                continue
            left, right = self._insets[index] if self._insets else (0, 0)
            used, scale = self._line_width(start, end), self._line_scale(start, end)
            spare = width - left - right - used
            share = _SHARE_BEFORE.get(align, 1 if measured.backwards and measured.backwards[start] else 0)
            line = Line(start, end, x + left + spare * share, y - drop * scale, used, 0, em, scale)
            if align == "justify" and spare > 0 and measured.text[end:].lstrip(" ")[:1] not in ("", "\n"):
                line = stretched(measured, line._replace(left=x + left, slack=spare)) or line
            yield line
