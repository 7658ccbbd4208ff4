"""A rulesheet's tables: their look, and cells of prose and art."""

from typing import NamedTuple

from cardgen.graphics.color import Color
from cardgen.rulesheet import blocks as b
from cardgen.rulesheet.flow.figures import Figures
from cardgen.rulesheet.flow.text_layout import TextLayout
from cardgen.rulesheet.theme import HAIRLINE, INK
from cardgen.text.stacking.strips import Column, Strip
from cardgen.text.stacking.tables import Density, Row, Table, TableLook, table_strips, width_ranges
from cardgen.text.style import Align, Style

# The scale of the type, and the padding in mm at a cell's sides.
_DENSITIES = ((0.92, 2.2), (0.92, 1.2), (0.82, 1.0), (0.72, 0.7))
# A cell of long text reads well at this width.
_GOOD_CELL_WIDTH = 32


class Tables:
    def __init__(self, texts: TextLayout, figures: Figures) -> None:
        self._texts, self._figures = texts, figures
        theme = texts.theme
        self._look = TableLook(
            densities=[Density(theme.body(scale, wrap="phrase"), padding) for scale, padding in _DENSITIES],
            padding=1.1,
            least_height=theme.em,
            color=INK,
            rule=HAIRLINE,
            stripe=theme.tint(theme.accent, 0.07),
            header_color=theme.on_fill,
            header_fill=theme.dark_accent if theme.fills else None,
        )

    def strips(self, table: b.Table, column: Column) -> list[Strip]:
        return table_strips(self._table(table), self._look, column)

    def suits(self, table: b.Table, width: float) -> bool:
        """Whether it fits without small type or very short lines."""
        style, padding = self._look.densities[1]
        ranges = zip(*width_ranges(self._table(table), style), strict=True)
        return sum(max(least, min(most, _GOOD_CELL_WIDTH)) + 2 * padding for least, most in ranges) <= width

    def _table(self, table: b.Table) -> Table:
        rows = []
        for number, row in enumerate(table.rows):
            cells = []
            for index, blocks in enumerate(row):
                if number == 0:
                    blocks = [self._texts.on_accent(part) if isinstance(part, b.Prose) else part for part in blocks]
                columns = table.merged.get((number, index), 1)
                cells.append(_Cell(blocks, table.aligns[index], columns, self._texts, self._figures))
            rows.append(Row(cells, table.row_places[number]))
        return Table(rows[0] if any(table.rows[0]) else None, rows[1:], len(table.aligns))


class _Cell(NamedTuple):
    blocks: b.Cell
    align: Align
    columns: int
    texts: TextLayout
    figures: Figures

    def width_range(self, style: Style) -> tuple[float, float]:
        least = most = 0.0
        for block in self.blocks:
            if isinstance(block, b.Prose):
                word, line = self.texts.width_range(block, style)
            else:
                word = line = self.figures.natural_width(block)
            least, most = max(least, word), max(most, line)
        return least, most

    def strips(self, style: Style, column: Column, color: Color) -> list[Strip]:
        strips = []
        for block in self.blocks:
            if isinstance(block, b.Prose):
                strips += self.texts.strips(block, style, column, "center" if block.centered else self.align, color)
            else:
                strips += self.figures.strips(block, column)
        return strips
