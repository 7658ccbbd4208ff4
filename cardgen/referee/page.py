"""A playtest's findings as one page of figures and bar charts."""

import math

from cardgen.graphics.color import Color
from cardgen.graphics.frame import Frame, Item, Shape, Stroke
from cardgen.graphics.geometry import PAPER_SIZES, Box
from cardgen.graphics.paths import polyline, rectangle
from cardgen.pdf.document import Document
from cardgen.referee.answer import Table
from cardgen.referee.findings import Bar, Chart, Findings, percent
from cardgen.text.fonts import Fonts
from cardgen.text.typeset import Align, Style, Typesetter

_PAPER = PAPER_SIZES["a4"]
_MARGIN = 16
_GUTTER = 12
_TILES = Box(_MARGIN, 45, _PAPER.width - 2 * _MARGIN, 24)
_BODY = Box(_MARGIN, 76, _TILES.width, _PAPER.height - 76 - 24)
_BETWEEN_TILES = 4
_HEADING = 10
_BETWEEN = 7
_TALLEST_ROW = 14.0
_THICKEST_BAR = 5.5
_MOST_BARS = 40
_SMALLEST_TYPE = 6
_INK = Color(0.12, 0.14, 0.18)
_GREY = Color(0.38, 0.41, 0.46)
_FAINT_PEN = Stroke(Color(0.85, 0.87, 0.89), 0.2)
_PALE = Color(0.945, 0.955, 0.97)
# Dark and light, so that they differ in greyscale too.
_SERIES = (Color(0.13, 0.36, 0.6), Color(0.95, 0.64, 0.24))


def report_pdf(findings: Findings, fonts: Fonts, lang: str) -> bytes:
    document = Document(findings.title, lang)
    document.add_frame(_Page(Typesetter(fonts, lang)).frame(findings))
    return document.finish()


def _shortened(chart: Chart) -> Chart:
    """Too many bars to read lose their middle to an ellipsis; the terminal's table has them all."""
    if len(chart.bars) <= _MOST_BARS:
        return chart
    half = _MOST_BARS // 2
    return chart._replace(bars=[*chart.bars[:half], Bar("…", ()), *chart.bars[-half:]])


class _Page:
    def __init__(self, setter: Typesetter) -> None:
        self._setter = setter
        self._items: list[Item] = []

    def frame(self, findings: Findings) -> Frame:
        x, _, width, _ = _BODY
        self._text(findings.title, x, 22, width, 25, bold=True)
        self._text(findings.setting, x, 32.5, width, 11, color=_GREY)
        colors = findings.colors[:_MOST_BARS] or _SERIES[:1]
        for index, color in enumerate(colors):
            self._fill(Box(x + width * index / len(colors), 38, width / len(colors), 1.6), color)
        self._tiles(findings.means)
        half = (width - _GUTTER) / 2
        self._column([findings.figures, *findings.left], _BODY._replace(width=half))
        self._column([*findings.right], _BODY._replace(x=x + half + _GUTTER, width=half))
        self._line(x, _BODY.bottom + 5, _BODY.right, _BODY.bottom + 5)
        self._text(findings.note, x, _BODY.bottom + 9.5, width, 8, color=_GREY)
        return Frame(_PAPER, tuple(self._items))

    def _tiles(self, table: Table) -> None:
        width = (_TILES.width + _BETWEEN_TILES) / len(table.rows) - _BETWEEN_TILES
        for index, (label, *figures) in enumerate(table.rows):
            tile = Box(_TILES.x + index * (width + _BETWEEN_TILES), _TILES.y, width, _TILES.height)
            self._fill(tile, _PALE, 2)
            inner = tile.grown(-4)
            self._text(label, inner.x, inner.y + 1.2, inner.width, 9, color=_GREY)
            cell = inner.width / len(figures)
            for column, (figure, series) in enumerate(zip(figures, table.head[1:], strict=True)):
                x = inner.x + cell * column
                self._text(figure, x, inner.y + 9, cell, 21, bold=True)
                self._text(series or table.head[0], x, inner.bottom - 0.4, cell, 7, color=_GREY)

    def _column(self, parts: list[Table | Chart], box: Box) -> None:
        """Rows share the height that headings leave, so that any number of them fits."""
        parts = [part if isinstance(part, Table) else _shortened(part) for part in parts]
        rows = [len(p.rows) if isinstance(p, Table) else len(p.bars) * (len(p.series) + 1) / 2 for p in parts]
        room = box.height - len(parts) * (_HEADING + _BETWEEN) + _BETWEEN
        row, y = min(_TALLEST_ROW, room / sum(rows)), box.y
        for part, count in zip(parts, rows, strict=True):
            body = Box(box.x, y + _HEADING, box.width, row * count)
            self._line(box.x, body.y - 2, box.right, body.y - 2, Stroke(_INK, 0.25))
            if isinstance(part, Table):
                self._table(part, body)
            else:
                self._chart(part, body)
            y = body.bottom + _BETWEEN

    def _table(self, table: Table, box: Box) -> None:
        row, cell = box.height / len(table.rows), 18
        words = box.width - cell * (len(table.head) - 1)
        self._text(table.head[0], box.x, box.y - 5.5, words, 11, bold=True)
        for column, head in enumerate(table.head[1:], 1):
            self._text(head, box.x + words + cell * column, box.y - 5.2, cell - 1, 8, "right", _GREY)
        for index, cells in enumerate(table.rows):
            y = box.y + row * (index + 0.5)
            self._text(cells[0], box.x, y, words, 9)
            for column, text in enumerate(cells[1:], 1):
                self._text(text, box.x + words + cell * column, y, cell - 1, 9.5, "right", bold=True)
            self._line(box.x, y + row / 2, box.right, y + row / 2)

    def _chart(self, chart: Chart, box: Box) -> None:
        self._chart_heading(chart, box)
        if not chart.bars:
            return
        row = box.height / len(chart.bars)
        size = min(9.0, row * 2)
        widest = max(self._setter.set(bar.label, Style(size=size, markup=False)).width for bar in chart.bars)
        labels = min(max(widest + 0.1, 8), box.width * 0.38)
        left = box.x + labels + 2.5
        longest = math.ceil(max(share or 0 for bar in chart.bars for share in bar.shares) * 10) / 10 or 1
        scale = (box.right - left - 12 - (10 if chart.cases else 0)) / longest
        thick = min(row * 0.68 / len(chart.series), _THICKEST_BAR)
        figures = left + longest * scale + 12
        for index, bar in enumerate(chart.bars):
            middle = box.y + row * (index + 0.5)
            self._text(bar.label, box.x, middle, labels, size)
            if bar.cases is not None:
                self._text(f"{bar.cases:,}", box.right, middle, 9, size - 1, "right", _GREY)
            for series, share in enumerate(bar.shares):
                drawn = Box(left, middle + thick * (series - len(bar.shares) / 2), (share or 0) * scale, thick)
                self._fill(drawn._replace(width=longest * scale, height=thick - 0.3), _PALE, 0.6)
                if share:
                    self._fill(drawn._replace(height=thick - 0.3), bar.color or _SERIES[series], 0.6)
                self._text(percent(share), figures, drawn.center[1] - 0.15, 11, min(8, thick * 2.6), "right")
        if chart.even:
            even = left + chart.even * scale
            self._line(even, box.y, even, box.bottom, Stroke(_INK, 0.2, (0.8, 0.8)))
            self._text(chart.even_label, even, box.bottom + 2, 20, 7, "center", _GREY)

    def _chart_heading(self, chart: Chart, box: Box) -> None:
        right, y = box.right, box.y - 5.2
        if len(chart.series) > 1:
            for name, color in reversed(list(zip(chart.series, _SERIES, strict=True))):
                right -= self._text(name, right, y, 20, 7.5, "right", _GREY) + 3.5
                self._fill(Box(right, y - 1.25, 2.5, 2.5), color, 0.6)
                right -= 2.5
        elif chart.cases:
            right -= self._text(chart.cases, right, y, 20, 8, "right", _GREY) + 2
        self._text(chart.title, box.x, box.y - 5.5, right - box.x, 11, bold=True)

    def _text(
        self,
        text: str,
        x: float,
        y: float,
        room: float,
        size: float,
        align: Align = "left",
        color: Color = _INK,
        bold: bool = False,
    ) -> float:
        """One line with its middle at `y`, shrunk and then shortened to fit `room`. Gives its width."""
        style = Style(size=size, bold=bold, markup=False)
        line = self._setter.set(text, style)
        if line.width > room:
            style = style._replace(size=max(size * room / line.width, min(size, _SMALLEST_TYPE)))
            line = self._setter.set(text, style)
        while line.width > room + 0.01 and text:
            text = text[: int(len(text) * room / line.width)]
            line = self._setter.set(f"{text}…", style)
        self._items += line.draw(x, y - line.height / 2, 0, align, color)
        return line.width

    def _fill(self, box: Box, color: Color, radius: float = 0) -> None:
        self._items.append(Shape(rectangle(box, radius), color))

    def _line(self, x0: float, y0: float, x1: float, y1: float, stroke: Stroke = _FAINT_PEN) -> None:
        self._items.append(Shape(polyline([(x0, y0), (x1, y1)]), stroke=stroke))
