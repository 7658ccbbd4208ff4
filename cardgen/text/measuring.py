"""Turns spans into glyphs and widths."""

from bisect import bisect_left
from collections.abc import Callable, Iterator, Sequence
from itertools import accumulate, groupby
from operator import attrgetter

from cardgen.base.diagnostics import Diagnostic, suggest
from cardgen.base.languages import resolve_language
from cardgen.graphics.color import BLACK, Color
from cardgen.graphics.frame import Cluster, Picture
from cardgen.text import direction, hyphenation
from cardgen.text.breaking import ICON, french_spaces, word_breaks
from cardgen.text.bullets import hanging_indents
from cardgen.text.fonts import Fonts
from cardgen.text.fonts.font import CONTINUED, Font, Shaping
from cardgen.text.fonts.small_capitals import in_small_capitals
from cardgen.text.measured import ICON_MARGIN, RUBY_SIZE, Hyphen, Measured, Segment
from cardgen.text.spans import Span
from cardgen.text.style import Features, Style

_SHIFTED_SIZE = 0.66
_PILL_PADDING_EMS = 0.4
_NO_INK = Cluster("", (), "")
# An invisible character that stands for room which is added to a line.
_ROOM = "\u2063"
# With space between its letters, a ligature would look like one letter too close to another.
_NO_LIGATURES = (("liga", 0), ("clig", 0))
_FIRST_RICH_FIELD = Span._fields.index("underline")
_advance, _end = attrgetter("advance"), attrgetter("end")


class Measurer:
    def __init__(self, fonts: Fonts, lang: str, icon: Callable[[Span], Callable[[Color], Picture]], features: Features):
        self.fonts, self.lang, self.icon, self.features = fonts, lang, icon, features
        self.usual = Shaping(lang, features)
        self._is_french = resolve_language(lang).base == "fr"

    def measure(self, spans: Sequence[Span], style: Style) -> Measured:
        measured = self._simple(spans, style) or _Builder(self, spans, style).measured
        text = measured.text
        if CONTINUED in measured.clusters:
            measured.glued.update(i for i, cluster in enumerate(measured.clusters) if cluster is CONTINUED)
        if self._is_french:
            measured.glued.update(french_spaces(text))
        if style.bullets:
            measured.items = hanging_indents(text)
            measured.glued.update(i for start, end in measured.items.items() for i in range(start + 1, end + 1))
        if style.hyphenate or hyphenation.SOFT_HYPHEN in text:
            self._add_hyphens(measured, style)
        return measured

    def _simple(self, spans: Sequence[Span], style: Style) -> Measured | None:
        """Most texts are one plain span in one font, which needs none of the builder's steps."""
        if len(spans) != 1 or any(spans[0][1:]) or style.letter_spacing or style.caps or style.features:
            return None
        text, stack = spans[0].text, self.fonts.stack(style.font, style.bold, style.italic, self.lang, 0)
        styled = stack.font_for_all(text)
        if styled is None or styled.font.is_color:
            return None
        clusters = styled.font.shape(text, 0, len(text), self.usual)
        edges = list(accumulate(map(_advance, clusters), initial=0.0))
        return Measured(spans, text, clusters, edges, [Segment(0, len(text), spans[0], styled)], set())

    def _add_hyphens(self, measured: Measured, style: Style) -> None:
        text, segments = measured.text, measured.segments
        typed = set(hyphenation.typed_points(text))
        found = hyphenation.dictionary_points(text, self.lang) if style.hyphenate else ()
        for position in {*typed, *found} - measured.glued:
            # A soft hyphen has no segment, so the letter before it gives the font.
            last = len(text[:position].rstrip(hyphenation.SOFT_HYPHEN))
            index = bisect_left(segments, last, key=_end)
            segment = segments[min(index, len(segments) - 1)] if segments else None
            if segment and segment.font and segment.font.font.has("-"):
                (cluster,) = segment.font.font.shape("-", 0, 1, self.usual)
                width = cluster.advance * segment.scale + segment.spacing
                measured.hyphens[position] = Hyphen(cluster, segment, width, position in typed)
        if style.hyphenate and hyphenation.lacks_dictionary(self.lang):
            hint = "put a soft hyphen (U+00AD) where a long word may break"
            remark = Diagnostic(f"there is no hyphenation dictionary for `{self.lang}`", None, hint, "warning")
            measured.remarks = [*measured.remarks, remark]


class _Builder:
    """Measures any text: several styles, fonts and directions, with icons and ruby."""

    def __init__(self, measurer: Measurer, spans: Sequence[Span], style: Style) -> None:
        self._measurer, self._style = measurer, style
        self.measured = measured = Measured(spans, "", [], [], [], set())
        self._widths: list[float] = []
        self._rooms: dict[int, float] = {}
        self._remarks: dict[Diagnostic, None] = {}
        ends = [self._append(index) for index in range(len(spans))]
        text = measured.text
        measured.is_rich = style.caps or any(any(span[_FIRST_RICH_FIELD:]) for span in spans)
        self._kinds: list[tuple[int, str]] | None = None
        if direction.has_complex_script(text):
            levels, measured.backwards = direction.levels(text, measurer.lang)
            self._kinds = list(zip(levels, direction.scripts(text), strict=False))
            measured.breaks = word_breaks(text)
        for span, start, end in _same_style(spans, ends):
            self._add(span, start, end)
        measured.edges = list(accumulate(self._widths, initial=0.0))
        if style.features:
            self._check_features()
        measured.remarks = list(self._remarks)

    def _scale(self, span: Span) -> float:
        number, unit = span.size or (100, "%")
        return number / (100 if unit == "%" else self._style.size) * (_SHIFTED_SIZE if span.shift else 1)

    def _append(self, index: int) -> int:
        """Add a span's characters to the text, with any room round them, and give the text's new length."""
        measured, style = self.measured, self._style
        spans, start = measured.spans, len(measured.text)
        span, before, after = spans[index], 0.0, 0.0
        if span.ruby:
            measure = self._measurer.measure
            ruby = measure([Span(span.ruby)], Style(span.font or style.font, bold=style.bold or span.bold))
            base = measure([span._replace(ruby="", background=None)], style._replace(letter_spacing=0))
            # Ruby wider than its base pushes the neighbours away.
            before = after = max(0, ruby.edges[-1] * RUBY_SIZE - base.edges[-1]) / 2
        if span.background:
            padding = _PILL_PADDING_EMS * self._scale(span)
            before += padding * (index == 0 or spans[index - 1].background != span.background)
            after += padding * (index == len(spans) - 1 or spans[index + 1].background != span.background)
        measured.text += f"{_ROOM * bool(before)}{ICON if span.icon else span.text}{_ROOM * bool(after)}"
        end = len(measured.text)
        for position, room, inside in ((start, before, start + 1), (end - 1, after, end - 1)):
            if room:
                self._rooms[position] = room + style.letter_spacing
                measured.glued.add(inside)
        if span.ruby:
            measured.rubies[start] = (end, ruby)
            measured.glued.update(range(start + 1, end))
        return end

    def _add(self, span: Span, start: int, end: int) -> None:
        measurer, style, scale = self._measurer, self._style, self._scale(span)
        if span.icon:
            picture = measurer.icon(span)(BLACK)
            for position in range(start, end):
                width = (picture.width / picture.height + 2 * ICON_MARGIN) * scale + style.letter_spacing
                is_room = position in self._rooms
                self._add_blank(span._replace(icon=not is_room), position, self._rooms.get(position, width), scale)
            return
        bold = span.weight >= 600 if span.weight else style.bold or span.bold
        family, italic = span.font or style.font, style.italic or span.italic
        stack = measurer.fonts.stack(family, bold, italic, measurer.lang, span.weight)
        for first, last, styled in stack.split(self.measured.text, start, end):
            if styled is None:
                for position in range(first, last):
                    self._add_blank(span, position, self._rooms.get(position, 0), scale)
                continue
            if span.weight not in (0, 400, 700) and styled.font.location.get("wght") != span.weight and first == start:
                self._warn(
                    f"the font `{styled.font.file.name}` has no weight {span.weight}", "use a variable font that has it"
                )
            for left, right, level, script in direction.equal_parts(self._kinds, first, last):
                spacing = 0 if script and direction.is_joined(script) else style.letter_spacing
                features = measurer.features + (_NO_LIGATURES if spacing else ()) + style.features
                shaping = Shaping(measurer.lang, features, script, level % 2 == 1)
                for size, clusters in self._glyphs(styled.font, left, right, shaping, style.caps or span.caps):
                    size, position = size * scale, len(self._widths)
                    segment = Segment(position, position + len(clusters), span, styled, level, spacing, size)
                    self.measured.segments.append(segment)
                    self.measured.clusters += clusters
                    if styled.font.uncolored:
                        self._warn_of_plain_glyphs(styled.font, clusters)
                    self._widths += [c.advance * size + spacing if c.glyphs else 0 for c in clusters]

    def _glyphs(
        self, font: Font, start: int, end: int, shaping: Shaping, small_capitals: bool
    ) -> list[tuple[float, list[Cluster]]]:
        text = self.measured.text
        if small_capitals:
            return in_small_capitals(font, text, start, end, shaping)
        return [(1, font.shape(text, start, end, shaping))]

    def _add_blank(self, span: Span, position: int, width: float, scale: float) -> None:
        self.measured.clusters.append(_NO_INK)
        self._widths.append(width)
        if width:
            level = self._kinds[position][0] if self._kinds else 0
            self.measured.segments.append(Segment(position, position + 1, span, None, level, 0, scale))

    def _check_features(self) -> None:
        """Against the layer's first font only: a text that falls back to another is not at fault."""
        measurer, style = self._measurer, self._style
        font = measurer.fonts.stack(style.font, style.bold, style.italic, measurer.lang, 0).first.font
        for tag, value in style.features:
            if value and tag not in font.features:
                self._warn(f"the font `{font.file.name}` has no feature `{tag}`", suggest(tag, font.features))

    def _warn_of_plain_glyphs(self, font: Font, clusters: list[Cluster]) -> None:
        for glyph in (glyph.id for cluster in clusters for glyph in cluster.glyphs if glyph.id in font.uncolored):
            self._warn(font.uncolored[glyph], "it is printed in the text's colour; `color: false` does so for all")

    def _warn(self, message: str, hint: str) -> None:
        self._remarks[Diagnostic(message, None, hint, "warning")] = None


def _same_style(spans: Sequence[Span], ends: list[int]) -> Iterator[tuple[Span, int, int]]:
    """Neighbours that differ only in their ruby are shaped together."""
    start = 0
    for _, same in groupby(range(len(spans)), lambda n: n if spans[n].icon else spans[n]._replace(text="", ruby="")):
        numbers = list(same)
        yield spans[numbers[0]], start, ends[numbers[-1]]
        start = ends[numbers[-1]]
