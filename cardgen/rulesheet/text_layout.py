"""A rulesheet's text, set in lines that never pass their column."""

from dataclasses import replace

from cardgen.base.diagnostics import Problem, Report
from cardgen.graphics.color import WHITE, Color
from cardgen.graphics.geometry import MM_PER_POINT, Box
from cardgen.rulesheet.blocks import Prose
from cardgen.rulesheet.references import References
from cardgen.rulesheet.strips import IN_TEXT, NEVER, Anchor, Column, Link, Mark, Strip
from cardgen.rulesheet.theme import INK, Theme
from cardgen.text.spans import Span
from cardgen.text.typeset import Align, Measured, Paragraph, Style, Typesetter

_SHORTEST_LAST_LINE_EMS = 2.8


class TextLayout:
    """A text that cannot be set is reported, and takes no room."""

    def __init__(self, setter: Typesetter, theme: Theme, references: References, report: Report) -> None:
        self.setter, self.theme, self.references, self._report = setter, theme, references, report
        self._measured: dict[tuple[object, ...], Measured] = {}

    def set(self, prose: Prose, style: Style, width: float) -> Paragraph:
        measured = self._measure(prose, style)
        paragraph = Paragraph(measured, style, width)
        if paragraph.width > width + 0.01:
            return Paragraph(measured, style._replace(wrap="anywhere"), width)
        return paragraph

    def width_range(self, prose: Prose, style: Style) -> tuple[float, float]:
        """The widths of its longest word and of its longest line."""
        measured, style = self._measure(prose, style), style._replace(wrap="normal")
        longest = Paragraph(measured, style._replace(wrap="none"), 0).width
        # Japanese could be set one character to a line, but could not be read so.
        return Paragraph(measured, style, 4 * style.size * MM_PER_POINT).width, longest

    def strips(
        self, prose: Prose, style: Style, column: Column, align: Align = "start", color: Color = INK
    ) -> list[Strip]:
        """One for each line. The first two stay together, and so do the last two."""
        paragraph = self._set_evenly(prose, style, column.width)
        strips = [self.strip(paragraph, prose, column, align, color, line) for line in range(len(paragraph.lines))]
        for index, strip in enumerate(strips):
            strip.cost = NEVER if index in (1, len(strips) - 1) else IN_TEXT
        return strips

    def strip(
        self, paragraph: Paragraph, prose: Prose, column: Column, align: Align, color: Color, line: int | None = None
    ) -> Strip:
        """One line of the paragraph, or all of them."""
        only = slice(None) if line is None else slice(line, line + 1)
        position = (column.x, 0, column.width, column.align(align))
        marks: list[Mark] = [] if line else [Anchor(Box(column.x, 0, column.width, 0), name) for name in prose.names]
        if not isinstance(prose.text, str) and any(span.link for span in prose.text):
            targets = [(self.references.target(link), box) for link, box in paragraph.links(*position, only)]
            marks += [Link(box, target) for target, box in targets if target]
        items = paragraph.draw(*position, color, only=only)
        return Strip(sum(paragraph.line_heights[only]), items, prose.place, marks=tuple(marks))

    def on_accent(self, prose: Prose) -> Prose:
        """For a heading or table header. A link or a style whose colour would not show on the fill is white there."""
        if not self.theme.fills:
            return prose

        def is_faint(span: Span) -> bool:
            return not self.theme.reads_on_accent(span.color) if span.color else bool(span.link)

        spans = self.setter.markup.parse(prose.text) if isinstance(prose.text, str) else prose.text
        return replace(prose, text=[s._replace(color=WHITE) if is_faint(s) and not s.background else s for s in spans])

    def last_line_width(self, prose: Prose, style: Style, width: float) -> float:
        return self._set_evenly(prose, style, width).line_widths[-1]

    def _set_evenly(self, prose: Prose, style: Style, width: float) -> Paragraph:
        paragraph = self.set(prose, style, width)
        if style.wrap == "normal" and len(paragraph.lines) > 1:
            return self._without_short_end(paragraph, prose, width)
        return paragraph

    def _without_short_end(self, paragraph: Paragraph, prose: Prose, width: float) -> Paragraph:
        """Slightly shorter lines, if that keeps a little word or a character or two from ending the text alone."""
        measured, style = self._measure(prose, paragraph.style), paragraph.style
        for ems in range(4):
            trial = Paragraph(measured, style, width - ems * style.size * MM_PER_POINT) if ems else paragraph
            start, end = trial.lines[-1]
            if len(trial.lines) != len(paragraph.lines) or trial.width > width + 0.01:
                break
            if measured.edges[end] - measured.edges[start] >= _SHORTEST_LAST_LINE_EMS:
                return trial
        return paragraph

    def _measure(self, prose: Prose, style: Style) -> Measured:
        text = (
            prose.text if isinstance(prose.text, str) else tuple(map(self._colored, self.references.with_pages(prose)))
        )
        key = (text, style._replace(wrap="normal"))
        if key not in self._measured:
            try:
                self._measured[key] = self.setter.measure(text, style)
            except Problem as problem:
                self._locate(prose, style, problem)
                return self.setter.measure("", style)
            self._report.extend(Problem.of(self._measured[key].remarks).at(prose.place).diagnostics)
        return self._measured[key]

    def _colored(self, span: Span) -> Span:
        is_link = span.link and self.references.target(span.link)
        return span._replace(color=self.theme.dark_accent) if is_link and not span.color else span

    def _locate(self, prose: Prose, style: Style, problem: Problem) -> None:
        before = self._report.additions
        for text, place in prose.sources:
            with self._report.catching(place):
                self.setter.measure(text, style)
        if self._report.additions == before:
            self._report.extend(problem.at(prose.place).diagnostics)
