"""Measured text at one size, broken into lines."""

import copy
import math
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby, starmap

from cardgen.base.diagnostics import Place
from cardgen.graphics.color import BLACK, Color
from cardgen.graphics.frame import Item, Shadow, Stroke, Text
from cardgen.graphics.geometry import MM_PER_POINT, Box
from cardgen.text.breaking import Breaker, phrase_breaks
from cardgen.text.characters import has_wide
from cardgen.text.color_runs import with_pictures
from cardgen.text.curves import Arc, bent_size
from cardgen.text.cuts import Cut, leaves_a_line_alone
from cardgen.text.drawing import Drawn, draw_line
from cardgen.text.lines import Line, placed_parts, stretched
from cardgen.text.measured import MIDDLE, RUBY_RISE, RUBY_SIZE, Measured
from cardgen.text.style import Align, Style

_SHARE_BEFORE = {"left": 0, "center": 0.5, "right": 1}

_Lines = list[tuple[int, int]]
# The room in mm that is kept free on the left and on the right of each line.
_Insets = list[tuple[float, float]]


class Paragraph:
    """`lines` holds each line's start and end. `width`, `height`, `line_widths` and `line_heights` are in mm.

    Lines flow round the boxes to `avoid`, which are measured from the text's top left. `start` is the `rest` of a
    cut, for a later part of the text.
    """

    __slots__ = (
        "_em",
        "_insets",
        "_start",
        "height",
        "line_heights",
        "line_widths",
        "lines",
        "measured",
        "style",
        "width",
    )

    def __init__(
        self, measured: Measured, style: Style, width: float, avoid: Sequence[Box] = (), start: int = 0
    ) -> None:
        self.measured, self.style, self._start = measured, style, start
        self._em = style.size * MM_PER_POINT
        self._hold(*self._break(math.inf if style.wrap == "none" or style.curve else width, avoid))

    def _hold(self, lines: _Lines, insets: _Insets) -> None:
        measured, style = self.measured, self.style
        self.lines, self._insets = lines, insets
        self.line_widths = list(starmap(self._line_width, self.lines))
        self.width = _widest(self.line_widths, self._insets)
        if measured.rubies or measured.has_sizes:
            self.line_heights = list(starmap(self._line_height, self.lines))
        else:
            self.line_heights = [style.line_height * self._em] * len(self.lines)
        self.height = sum(self.line_heights)
        if style.curve:
            self.width, self.height = bent_size(self.width, self.height, style.curve)

    def _break(self, width: float, avoid: Sequence[Box]) -> tuple[_Lines, _Insets]:
        measured, wrap = self.measured, self.style.wrap
        text, is_long = measured.text, measured.edges[-1] > width / self._em + self.style.letter_spacing
        if not (is_long or avoid or "\n" in text):
            return [(self._start, len(text.rstrip(" ")))], []
        by_phrase = wrap in ("phrase", "balanced") and is_long and has_wide(text)
        breaker = Breaker(measured, phrase_breaks(text) if by_phrase else None, wrap == "anywhere")
        lines, insets = self._fill(breaker, width, avoid, width)
        if wrap == "balanced" and len(lines) > text.count("\n", self._start) + 1:
            return self._balanced(breaker, width, avoid, lines, insets)
        return lines, insets

    def _balanced(
        self, breaker: Breaker, width: float, avoid: Sequence[Box], lines: _Lines, insets: _Insets
    ) -> tuple[_Lines, _Insets]:
        """Narrow the lines step by step, until there would be more of them or one would end badly."""
        measured, preferred = self.measured, breaker.preferred
        spacing = self.style.letter_spacing * self._em
        for step in range(1, 20):
            narrower = (width + spacing) * (1 - step * 0.025) - spacing
            trial, trial_insets = self._fill(breaker, width, avoid, narrower)
            starts = [start for start, _ in trial[1:] if measured.text[start - 1] != "\n"]
            splits = any(start in measured.hyphens or (preferred and start not in preferred) for start in starts)
            widest = _widest(list(starmap(self._line_width, trial)), trial_insets)
            if len(trial) > len(lines) or splits or widest > narrower:
                break
            lines, insets = trial, trial_insets
        return lines, insets

    def _fill(self, breaker: Breaker, width: float, avoid: Sequence[Box], usable: float) -> tuple[_Lines, _Insets]:
        """Lines take the `usable` part of the `width` in which the boxes lie."""
        measured, em, spacing = self.measured, self._em, self.style.letter_spacing
        lines: _Lines = []
        insets: _Insets = []
        first, top, room = measured.text.rfind("\n", 0, self._start) + 1, 0.0, max(0, usable)
        for typed_line in measured.text[first:].split("\n"):
            start, stop = max(first, self._start), first + len(typed_line)
            while True:
                if avoid:
                    left, right = self._free_of(avoid, top, width)
                    room = max(0, usable - left - right)
                last, end = breaker.line(start, stop, room / em + spacing)
                if avoid:
                    if (left or right) and self._line_width(start, last) > room + 1e-3:
                        # Not even a word fits beside the box, so the line is left empty.
                        last = end = start
                    insets.append((left, right))
                    top += self._line_height(start, last)
                lines.append((start, last))
                start = end
                if end == stop:
                    break
            first = stop + 1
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
        if start == end:
            return 0
        measured = self.measured
        ems = measured.edges[end] - measured.edges[start] - self.style.letter_spacing
        if end in measured.hyphens:
            ems += measured.hyphens[end].width
        return ems * self._em

    def _line_scale(self, start: int, end: int) -> float:
        """The size of the line's largest text. Superscripts and imitated small capitals do not count."""
        segments = self.measured.segments_between(start, end)
        return max([each.scale if each.span.size else 1 for each in segments if not each.span.shift], default=1)

    def _line_height(self, start: int, end: int) -> float:
        rubies, usual = self.measured.rubies, self.style.line_height
        height = usual * self._em * self._line_scale(start, end)
        if rubies and any(i in rubies for i in range(start, end)):
            height += max(0, RUBY_RISE + RUBY_SIZE * 0.88 - MIDDLE - usual / 2) * self._em
        return height

    @property
    def least_height(self) -> float:
        """The height without the blank space above the first line and below the last."""
        return self.height - max(0, self.style.line_height - 1) * self._em

    def fits(self, width: float, height: float = math.inf, lines: float = math.inf) -> bool:
        return self.width <= width + 1e-3 and len(self.lines) <= lines and self.least_height <= height + 1e-3

    def cuts(self) -> Iterator[Cut]:
        """In order. Empty lines at a cut belong to neither part."""
        written = [index for index, (start, end) in enumerate(self.lines) if start < end]
        bottoms, blank = list(accumulate(self.line_heights)), self.height - self.least_height
        passed = 0
        for _, indexes in groupby(written, self._paragraph_start):
            size = len(list(indexes))
            for taken in range(size):
                before = passed + taken
                if leaves_a_line_alone(before, len(written) - before):
                    continue
                if taken == 0 or not leaves_a_line_alone(taken, size - taken):
                    last, (rest, _) = written[before - 1], self.lines[written[before]]
                    yield Cut(rest, last + 1, bottoms[last] - blank, taken == 0)
            passed += size

    def _paragraph_start(self, line: int) -> int:
        return self.measured.text.rfind("\n", 0, self.lines[line][0]) + 1

    def before(self, cut: Cut) -> "Paragraph":
        part = copy.copy(self)
        part._hold(self.lines[: cut.lines], self._insets[: cut.lines])
        return part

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
        drawn, curve = Drawn(), self.style.curve
        for line in self.placed_lines(x, y, width, "center" if curve else align, only):
            draw_line(self.measured, line, color, drawn)
        if not drawn.ink:
            return []
        runs, ink = drawn.runs, drawn.ink
        behind: list[Item] = []
        before: list[Item] = [*drawn.icons]
        if curve:
            arc = self._arc(x + width / 2, y)
            runs, ink = arc.letters(runs)
            behind = list(map(arc.bar, drawn.pills))
            before = [*map(arc.icon, drawn.icons), *map(arc.bar, drawn.rules)]
        elif self.measured.has_bars:
            behind += [pill.shape for pill in drawn.pills]
            before += [rule.shape for rule in drawn.rules]
        if self.measured.has_color_font:
            runs, pictures = with_pictures(runs, color)
            before = pictures + before
        copied = ""
        if self.style.vertical:
            # Readers guess the order of columns from the level text on their page, and often get it backwards.
            copied = self.measured.as_read(self.lines[only][0][0], self.lines[only][-1][1])
        elif curve:
            # Readers cannot put the letters of an arc together again.
            copied = "".join([run.text for run in runs])
        return [*behind, Text(tuple(runs), color, outline, tuple(ink), place, shadow, copied), *before]

    def _arc(self, middle: float, top: float) -> Arc:
        radius, straight_height = self.style.curve, sum(self.line_heights)
        if radius > 0:
            return Arc(middle, top, radius, 0)
        return Arc(middle, top + straight_height, radius, self.height - straight_height)

    def links(
        self, x: float, y: float, width: float, align: Align = "start", only: slice = slice(None)
    ) -> list[tuple[str, Box]]:
        """Each link's target and box, for the text as `draw` places it."""
        return [
            (segment.span.link, Box(left, line.baseline - (MIDDLE + 0.6) * line.em, length, 1.2 * line.em))
            for line in self.placed_lines(x, y, width, align, only)
            for segment, _, _, left, length, _ in placed_parts(self.measured, line)
            if segment.span.link
        ]

    def placed_lines(
        self, x: float, y: float, width: float, align: Align = "start", only: slice = slice(None)
    ) -> Iterator[Line]:
        """Those that are not empty."""
        measured, em = self.measured, self._em
        drop = (self.style.line_height / 2 - MIDDLE) * em
        for index in range(len(self.lines))[only]:
            start, end = self.lines[index]
            y += self.line_heights[index]
            if start == end:
                continue
            left, right = self._insets[index] if self._insets else (0, 0)
            used = self.line_widths[index]
            spare = width - left - right - used
            scale = self._line_scale(start, end) if measured.has_sizes else 1
            share = _SHARE_BEFORE.get(align)
            if share is None:
                share = 1 if measured.is_backwards(start) else 0
            line = Line(start, end, x + left + spare * share, y - drop * scale, used, 0, em, scale)
            if align == "justify" and spare > 0 and not self._ends_paragraph(end):
                line = stretched(measured, line._replace(left=x + left, slack=spare)) or line
            yield line

    def _ends_paragraph(self, end: int) -> bool:
        return self.measured.text[end:].lstrip(" ")[:1] in ("", "\n")


def _widest(widths: list[float], insets: _Insets) -> float:
    if insets:
        widths = [width + left + right for width, (left, right) in zip(widths, insets, strict=True) if width]
    return max([0, *widths])
