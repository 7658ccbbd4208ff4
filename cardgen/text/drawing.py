"""One line of a paragraph, turned into runs of glyphs, pictures and bars."""

import re
from collections.abc import Callable, Iterator
from itertools import groupby
from typing import NamedTuple

from cardgen.graphics import paths
from cardgen.graphics.color import Color
from cardgen.graphics.frame import Image, Item, Picture, Run, Shape
from cardgen.graphics.geometry import Box
from cardgen.text.breaking import has_wide
from cardgen.text.direction import has_complex_script
from cardgen.text.lines import Line, Part, Spread, placed_parts
from cardgen.text.measured import ICON_MARGIN, MIDDLE, RUBY_RISE, RUBY_SIZE, Measured
from cardgen.text.spans import Span

# In ems: how far superscripts and subscripts rise; and each bar's middle above the baseline, and its thickness.
_RISES = {0: 0, 1: 0.36, -1: -0.14}
_PILL, _UNDERLINE, _STRIKE = (0.33, 1.16), (-0.13, 0.055), (0.3, 0.055)
_has_descender = re.compile("[gjpqyQ,;()]").search

Icon = Callable[[Span], Callable[[Color], Picture]]


class Bar(NamedTuple):
    """A pill behind words, or a rule under or through them."""

    box: Box
    color: Color
    is_round: bool

    @property
    def shape(self) -> Shape:
        return Shape(paths.rectangle(self.box, self.box.height / 2 * self.is_round), self.color)


class Drawn(NamedTuple):
    """`ink` has a box for each line, estimated from the kinds of letter that it has."""

    runs: list[Run]
    icons: list[Item]
    pills: list[Bar]
    rules: list[Bar]
    ink: list[Box]


def draw_line(measured: Measured, line: Line, color: Color, icon: Icon, drawn: Drawn) -> None:
    start, end, left, y, _, slack, em, _ = line
    only = measured.segments[0] if len(measured.segments) == 1 and not (slack or measured.is_rich) else None
    if only and only.font and only.start <= start and end <= only.end and not only.level:
        # Most lines are a single run.
        font, slanted, thickened = only.font
        drawn.runs.append(Run(measured.clusters[start:end], font, em, left, y, only.spacing * em, slanted, thickened))
    else:
        parts = placed_parts(measured, line)
        for part in parts:
            _draw_part(measured, line, part, color, icon, drawn)
        if measured.is_rich:
            drawn.pills.extend(_bars(parts, line, _PILL, lambda span: span.background))
            drawn.rules.extend(_bars(parts, line, _UNDERLINE, lambda span: span.underline and (span.color or color)))
            drawn.rules.extend(_bars(parts, line, _STRIKE, lambda span: span.strike and (span.color or color)))
    if measured.hyphens and (hyphen := measured.hyphens.get(end)):
        segment, x = hyphen.segment, left + line.width + slack - (hyphen.width - hyphen.segment.spacing) * em
        assert segment.font
        font, slanted, thickened = segment.font
        drawn.runs.append(
            Run([hyphen.cluster], font, em * segment.scale, x, y, 0, slanted, thickened, segment.span.color)
        )
    if measured.rubies:
        drawn.runs.extend(_ruby_runs(measured, line))
    drawn.ink.append(_ink_box(measured, line))


def _draw_part(measured: Measured, line: Line, part: Part, color: Color, icon: Icon, drawn: Drawn) -> None:
    segment, span = part.segment, part.segment.span
    size, y = line.em * segment.scale, line.baseline - _RISES[span.shift] * line.em * line.scale
    if segment.font:
        font, slanted, thickened = segment.font
        clusters = measured.clusters[part.start : part.end][:: -1 if segment.level % 2 else 1]
        drawn.runs.append(Run(clusters, font, size, part.x, y, part.spacing, slanted, thickened, span.color))
    elif span.icon:
        picture = icon(span)(span.color or color)
        box = Box(part.x + ICON_MARGIN * size, y - (MIDDLE + 0.5) * size, size * picture.width / picture.height, size)
        drawn.icons.append(Image(picture, box))


def _bars(
    parts: list[Part], line: Line, shape: tuple[float, float], color_of: Callable[[Span], Color | bool | None]
) -> Iterator[Bar]:
    for color, same in groupby(parts, lambda part: color_of(part.segment.span)):
        if isinstance(color, Color):
            covered = list(same)
            size = line.em * max(part.segment.scale if part.segment.span.size else 1 for part in covered)
            left, right, (rise, thickness) = covered[0].x, covered[-1].x + covered[-1].width, shape
            box = Box(left, line.baseline - (rise + thickness / 2) * size, right - left, thickness * size)
            yield Bar(box, color, shape is _PILL)


def _ink_box(measured: Measured, line: Line) -> Box:
    text = measured.text[line.start : line.end]
    above, below = (0.84, 0.1) if has_wide(text) else (0.72, 0.2 if _has_descender(text) else 0)
    if measured.backwards and has_complex_script(text):
        above, below = 0.8, 0.22
    if measured.rubies and any(i in measured.rubies for i in range(line.start, line.end)):
        above = RUBY_RISE + RUBY_SIZE * 0.84
    size = line.em * line.scale
    return Box(line.left, line.baseline - above * size, line.width + line.slack, (above + below) * size)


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
