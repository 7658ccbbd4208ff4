"""Tables: columns sized by what they hold, and a header that is repeated on each page."""

from cardgen.base.diagnostics import Problem
from cardgen.graphics import paths
from cardgen.graphics.frame import Item, Shape, Stroke
from cardgen.graphics.geometry import Box
from cardgen.rulesheet.blocks import Art, Block, Prose, Table
from cardgen.rulesheet.figures import Figures
from cardgen.rulesheet.strips import IN_BOX, IN_TEXT, NEVER, Column, Strip, combined, stacked
from cardgen.rulesheet.text_layout import TextLayout
from cardgen.rulesheet.theme import HAIRLINE, INK
from cardgen.text.typeset import Style

# Type scale and side padding, tried in turn until the longest words fit.
_SETTINGS = ((0.92, 2.2), (0.92, 1.2), (0.82, 1.0), (0.72, 0.7))
_PADDING = 1.1
# A longer word, such as an address, is broken.
_LONGEST_WORD = 40
SHORT_TABLE_ROWS = 7
# A cell of long text reads well at this width.
_GOOD_CELL_WIDTH = 32


class Tables:
    def __init__(self, texts: TextLayout, figures: Figures) -> None:
        self._texts, self._figures, self._theme = texts, figures, texts.theme

    def strips(self, table: Table, column: Column) -> list[Strip]:
        for scale, padding in _SETTINGS:
            style = self._theme.body(scale, wrap="phrase")
            least, most = self._width_ranges(table, style)
            room = column.width - 2 * padding * len(least)
            if sum(least) <= room:
                break
        else:
            raise Problem(f"this table's {len(least)} columns are too wide for the page", hint="split it in two")
        cells, x = [], 0.0
        for width in _column_widths(least, most, room):
            cells.append(column.part(x + padding, width))
            x += width + 2 * padding
        header = self._row(table, 0, cells, style, column) if any(table.rows[0]) else None
        strips = [self._row(table, index, cells, style, column) for index in range(1, len(table.rows))]
        for index, strip in enumerate(strips):
            strip.header = header
            at_an_end = index in (0, 1, len(strips) - 1)
            strip.cost = NEVER if at_an_end else IN_BOX if len(strips) <= SHORT_TABLE_ROWS else IN_TEXT
        return [header, *strips] if header else strips

    def suits(self, table: Table, width: float) -> bool:
        """Whether it fits without small type or very short lines."""
        scale, padding = _SETTINGS[1]
        ranges = zip(*self._width_ranges(table, self._theme.body(scale, wrap="phrase")), strict=True)
        return sum(max(least, min(most, _GOOD_CELL_WIDTH)) + 2 * padding for least, most in ranges) <= width

    def _width_ranges(self, table: Table, style: Style) -> tuple[list[float], list[float]]:
        """For each column, the least width that it needs and the most that it can use."""
        least, most = [1.0] * len(table.aligns), [1.0] * len(table.aligns)
        for number, row in enumerate(table.rows):
            for index, cell in enumerate(row):
                for block in cell:
                    if isinstance(block, Prose):
                        word, line = self._texts.width_range(block, style._replace(bold=number == 0))
                    else:
                        word = line = self._figures.natural_width(_art(block))
                    count = table.merged.get((number, index), 1)
                    for covered in range(index, index + count):
                        least[covered] = max(least[covered], min(word, _LONGEST_WORD) / count + 0.02)
                        most[covered] = max(most[covered], line / count + 0.02)
        return least, most

    def _row(self, table: Table, number: int, cells: list[Column], style: Style, column: Column) -> Strip:
        theme, place = self._theme, table.row_places[number]
        color = INK if number else theme.on_fill
        contents = []
        for index, (blocks, cell) in enumerate(zip(table.rows[number], cells, strict=True)):
            last = cells[index + table.merged.get((number, index), 1) - 1]
            if last is not cell:
                cell = cell._replace(x=min(cell.x, last.x), width=max(cell.right, last.right) - min(cell.x, last.x))
            strips = []
            for block in blocks:
                if isinstance(block, Prose):
                    align = "center" if block.centered else table.aligns[index]
                    prose = block if number else self._texts.on_accent(block)
                    strips += self._texts.strips(prose, style._replace(bold=number == 0), cell, align, color)
                else:
                    strips += self._figures.strips(_art(block), cell)
            contents.append(stacked(strips, place))
        height = max(theme.em, *(content.height for content in contents)) + 2 * _PADDING
        box = Box(column.x, 0, column.width, height)
        line = paths.polyline([(box.x, height - 0.1), (box.right, height - 0.1)])
        items: list[Item]
        if number:
            stripe = None if number % 2 else theme.tint(theme.accent, 0.07)
            items = [Shape(paths.rectangle(box), stripe), Shape(line, None, Stroke(HAIRLINE, 0.15))]
        elif theme.fills:
            items = [Shape(paths.rectangle(box), theme.dark_accent)]
        else:
            items = [Shape(line, None, Stroke(color, 0.4))]
        row = combined([(content, 0, (height - content.height) / 2) for content in contents], height, place)
        row.items[:0] = items
        return row


def _art(block: Block) -> Art:
    assert isinstance(block, Art)
    return block


def _column_widths(least: list[float], most: list[float], room: float) -> list[float]:
    """Short columns keep to one line; the long ones share the rest."""
    if sum(most) <= room:
        spare = room - sum(most)
        return [width + spare * (width / sum(most) + 1 / len(most)) / 2 for width in most]
    widths = list(least)
    by_need = sorted(range(len(most)), key=lambda index: most[index])
    while len(by_need) > 1:
        index, spare = by_need[0], room - sum(widths)
        fair = (spare + sum(widths[i] for i in by_need)) / len(by_need)
        if most[index] > fair * 0.8 or most[index] - widths[index] > spare:
            break
        widths[by_need.pop(0)] = most[index]
    spare, needs = room - sum(widths), {index: (most[index] - widths[index]) ** 0.7 for index in by_need}
    return [width + spare * needs.get(index, 0) / sum(needs.values()) for index, width in enumerate(widths)]
