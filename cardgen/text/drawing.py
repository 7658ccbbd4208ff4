"""One line of a paragraph, turned into runs of glyphs, pictures and bars."""

import re
from collections.abc import Callable, Iterator
from functools import partial
from itertools import groupby
from typing import NamedTuple

from cardgen.graphics import paths
from cardgen.graphics.color import Color
from cardgen.graphics.frame import Image, Run, Shape
from cardgen.graphics.geometry import Box
from cardgen.text.characters import has_wide
from cardgen.text.direction import has_complex_script
from cardgen.text.lines import Line, Part, Spread, placed_parts
from cardgen.text.measured import ICON_MARGIN, MIDDLE, RUBY_RISE, RUBY_SIZE, Hyphen, Measured
from cardgen.text.spans import Span

# In ems: how far superscripts and subscripts rise; and each bar's middle above the baseline, and its thickness.
_RISES = {1: 0.36, -1: -0.14}
_PILL, _UNDERLINE, _STRIKE = (0.33, 1.16), (-0.13, 0.055), (0.3, 0.055)
# In a column, all is centred, and the line beside words is on their right.
_COLUMN_BARS = (MIDDLE, 1.16), (0.91, 0.055), (MIDDLE, 0.055)
_has_descender = re.compile("[gjpqyQ,;()]").search


class Bar(NamedTuple):
    """A pill behind words, or a rule under or through them."""

    box: Box
    color: Color
    is_round: bool

    @property
    def shape(self) -> Shape:
        return Shape(paths.rectangle(self.box, self.box.height / 2 if self.is_round else 0), self.color)


class Drawn:
    """What a paragraph's lines have drawn. `ink` has a box for each, estimated from the kinds of letter in it."""

    __slots__ = ("icons", "ink", "pills", "rules", "runs")

    def __init__(self) -> None:
        self.runs: list[Run] = []
        self.icons: list[Image] = []
        self.pills: list[Bar] = []
        self.rules: list[Bar] = []
        self.ink: list[Box] = []


def draw_line(measured: Measured, line: Line, color: Color, drawn: Drawn) -> None:
    em, parts = line.em, placed_parts(measured, line)
    for segment, start, end, x, _, spacing in parts:
        span, size, y = segment.span, em * segment.scale, line.baseline
        if span.shift:
            y -= _RISES[span.shift] * em * line.scale
        elif measured.has_sizes and measured.is_vertical:
            y -= _to_middle(line, size if span.size else em)
        if segment.font:
            font, slanted, thickened = segment.font
            clusters = measured.clusters[start:end]
            if segment.right_to_left:
                clusters.reverse()
            drawn.runs.append(Run(clusters, font, size, x, y, spacing, slanted, thickened, span.color))
        elif segment.icon:
            picture = segment.icon(span.color or color)
            box = Box(x + ICON_MARGIN * size, y - (MIDDLE + 0.5) * size, size * picture.width / picture.height, size)
            drawn.icons.append(Image(picture, box))
    if measured.has_bars:
        pill, underline, strike = _COLUMN_BARS if measured.is_vertical else (_PILL, _UNDERLINE, _STRIKE)
        bars = partial(_bars, parts, line, measured.is_vertical)
        drawn.pills += bars(pill, lambda span: span.background, is_round=True)
        drawn.rules += bars(underline, lambda span: (span.color or color) if span.underline else None)
        drawn.rules += bars(strike, lambda span: (span.color or color) if span.strike else None)
    if line.end in measured.hyphens:
        drawn.runs.append(_hyphen_run(measured.hyphens[line.end], line))
    if measured.rubies:
        drawn.runs += _ruby_runs(measured, line)
    drawn.ink.append(_ink_box(measured, line))


def _to_middle(line: Line, size: float) -> float:
    """How far text of this size rises. In a column, sizes share their middle and not their baseline."""
    return MIDDLE * (line.em * line.scale - size)


def _hyphen_run(hyphen: Hyphen, line: Line) -> Run:
    segment = hyphen.segment
    assert segment.font
    font, slanted, thickened = segment.font
    x = line.left + line.width + line.slack - (hyphen.width - segment.spacing) * line.em
    size = line.em * segment.scale
    return Run([hyphen.cluster], font, size, x, line.baseline, 0, slanted, thickened, segment.span.color)


def _bars(
    parts: list[Part],
    line: Line,
    is_vertical: bool,
    shape: tuple[float, float],
    color_of: Callable[[Span], Color | None],
    is_round: bool = False,
) -> Iterator[Bar]:
    rise, thickness = shape
    for color, same in groupby(parts, lambda part: color_of(part[0].span)):
        if color:
            segments, _, _, lefts, widths, _ = zip(*same, strict=True)
            size = line.em * max(segment.scale if segment.span.size else 1 for segment in segments)
            top = line.baseline - (rise + thickness / 2) * size - (_to_middle(line, size) if is_vertical else 0)
            yield Bar(Box(lefts[0], top, lefts[-1] + widths[-1] - lefts[0], thickness * size), color, is_round)


def _ink_box(measured: Measured, line: Line) -> Box:
    start, end, left, baseline, width, slack, em, scale = line
    text = measured.text[start:end]
    if measured.is_vertical:
        above, below = MIDDLE + 0.47, 0.47 - MIDDLE
    elif measured.directions and has_complex_script(text):
        above, below = 0.8, 0.22
    elif has_wide(text):
        above, below = 0.84, 0.1
    else:
        above, below = 0.72, 0.2 if _has_descender(text) else 0
    if measured.rubies and any(index in measured.rubies for index in range(start, end)):
        above = RUBY_RISE + RUBY_SIZE * 0.84
    size = em * scale
    return Box(left, baseline - above * size, width + slack, (above + below) * size)


def _ruby_runs(measured: Measured, line: Line) -> Iterator[Run]:
    spread, size = Spread(measured, line), line.em * RUBY_SIZE
    for first in [index for index in range(line.start, line.end) if index in measured.rubies]:
        last, ruby = measured.rubies[first]
        x = (spread.position(first) + spread.end_position(last) - ruby.edges[-1] * size) / 2
        for segment in ruby.segments:
            assert segment.font
            at, y = x + ruby.edges[segment.start] * size, line.baseline - RUBY_RISE * line.em * line.scale
            clusters = ruby.clusters[segment.start : segment.end]
            yield Run(clusters, segment.font.font, size, at, y, thickened=segment.font.thickened)
