"""A text with lists or tables, at one size. A layer treats it as it does a Paragraph."""

import copy
import math
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import accumulate
from typing import NamedTuple

from cardgen.base.diagnostics import Place
from cardgen.base.memo import Memo
from cardgen.graphics.color import BLACK, Color
from cardgen.graphics.frame import Group, Item, Shadow, Stroke, Text
from cardgen.graphics.geometry import MM_PER_POINT, Box
from cardgen.text.cuts import Cut, leaves_a_line_alone
from cardgen.text.measured import Measured
from cardgen.text.paragraph import Paragraph
from cardgen.text.stacking.blocks import Block, Blocks, Entry, Grid, ItemList, Prose
from cardgen.text.stacking.lists import ListItem, list_strips
from cardgen.text.stacking.strips import Column, ColumnText, Strip, stacked, stacked_height
from cardgen.text.stacking.tables import (
    Density,
    Row,
    Table,
    TableLook,
    set_within,
    table_strips,
    text_width_range,
    width_ranges,
)
from cardgen.text.style import Align, Style

# In ems: at each side of a cell, as roomy as fits; above and below a row; and between a table and its neighbours.
_CELL_PADDINGS, _ROW_PADDING, _TABLE_GAP = (0.5, 0.35), 0.18, 0.4
# The ground of a card may be anything, so a table has only rules, in the colour of its text.
_RULE_OPACITY = 0.4
# Stands for no limit, since a column's sides must be numbers.
_WIDEST_MM = 100_000
_NOWHERE = Place("")


class _Pen(NamedTuple):
    """How the layer draws its text."""

    align: Align
    color: Color
    outline: Stroke | None
    shadow: Shadow | None
    place: Place | None

    def text(self, paragraph: Paragraph, column: Column, align: Align) -> ColumnText:
        return ColumnText(paragraph, column, align, self.color, self.outline, self.shadow, self.place)


class _Line(NamedTuple):
    """A line or a row. `rest` is its position if a part may begin with it."""

    rest: int | None
    begins_paragraph: bool = False
    is_written: bool = True
    is_row: bool = False


_TEXT_LINE = _Line(None)


class _Cell(NamedTuple):
    measured: Measured
    words_and_line: tuple[float, float]
    lay_out: Callable[[Measured, Column], list[Strip]]
    columns: int = 1

    def width_range(self, style: Style) -> tuple[float, float]:
        return self.words_and_line

    def strips(self, style: Style, column: Column, color: Color) -> list[Strip]:
        return self.lay_out(self.measured, column)


class Stack:
    """`lines` has an entry for each line and each row. `avoid` and `start` are as for a Paragraph."""

    def __init__(self, text: Blocks, style: Style, width: float, avoid: Sequence[Box] = (), start: int = 0) -> None:
        self.style, self.avoid, self.start, self._text = style, avoid, start, text
        self.em = style.size * MM_PER_POINT
        # It is laid out again to be drawn, when its colours and alignment are known.
        self.paragraphs = Memo[tuple[Measured, float, tuple[Box, ...], int], Paragraph](self._paragraph)
        self.cells = Memo[tuple[Measured, float], Paragraph](lambda key: set_within(key[0], style, key[1]))
        self.ranges = Memo[Measured, tuple[float, float]](lambda cell: text_width_range(cell, style))
        self._column = Column(0, min(max(width, 0), _WIDEST_MM))
        layout = _Layout(self, self._column)
        strips = layout.strips(text.blocks, layout.whole)
        self.lines, self.width = layout.lines, layout.widest
        self._bottoms = list(accumulate([strip.gap + strip.height for strip in strips], initial=-strips[0].gap))
        self.height = self._bottoms[-1]

    def _paragraph(self, key: tuple[Measured, float, tuple[Box, ...], int]) -> Paragraph:
        measured, width, avoid, start = key
        return Paragraph(measured, self.style, width, avoid, start)

    @property
    def least_height(self) -> float:
        return self._least_height(len(self.lines))

    def _least_height(self, count: int) -> float:
        """Of its first lines, without the blank space above and below. A table has none."""
        has_blank = not (self.lines[0].is_row or self.lines[count - 1].is_row)
        return self._bottoms[count] - (max(0, self.style.line_height - 1) * self.em if has_blank else 0)

    def fits(self, width: float, height: float = math.inf, lines: float = math.inf) -> bool:
        return self.width <= width + 1e-3 and len(self.lines) <= lines and self.least_height <= height + 1e-3

    def cuts(self) -> Iterator[Cut]:
        """In order. A row is never alone, since it comes with its header."""
        layout = _Layout(self, self._column, finds_cuts=True)
        layout.strips(self._text.blocks, layout.whole)
        written = [(index, line) for index, line in enumerate(layout.lines[: len(self.lines)]) if line.is_written]
        weights = list(accumulate([2 if line.is_row else 1 for _, line in written]))
        for (last, _), (_, line), before in zip(written, written[1:], weights, strict=False):
            if line.rest is not None and not leaves_a_line_alone(before, weights[-1] - before):
                yield Cut(line.rest, last + 1, self._least_height(last + 1), line.begins_paragraph)

    def before(self, cut: Cut) -> "Stack":
        part = copy.copy(self)
        part.lines, part.height = self.lines[: cut.lines], self._bottoms[cut.lines]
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
        shadow: Shadow | None = None,
    ) -> list[Item]:
        layout = _Layout(self, Column(x, width), _Pen(align, color, outline, shadow, place))
        strips = layout.strips(self._text.blocks, layout.whole)
        items = stacked(strips[: len(self.lines)], _NOWHERE, top=y).items
        return list(map(_without_group, items))


class _Layout:
    """Makes a stack's strips from the top down. With no `pen`, they have only their heights."""

    def __init__(self, stack: Stack, whole: Column, pen: _Pen | None = None, finds_cuts: bool = False) -> None:
        self._stack, self._pen, self.whole, self._finds_cuts = stack, pen, whole, finds_cuts
        self.lines: list[_Line] = []
        self.widest = 0.0
        self._y = 0.0

    def strips(self, blocks: Sequence[Block], column: Column) -> list[Strip]:
        strips: list[Strip] = []
        for block in blocks:
            if block.end <= self._stack.start:
                continue
            is_beside_table = bool(self.lines) and (isinstance(block, Grid) or self.lines[-1].is_row)
            gap = _TABLE_GAP * self._stack.em if is_beside_table and strips else 0
            self._y += gap
            if isinstance(block, Prose):
                own = self._prose(block, column)
            else:
                own = self._list(block, column) if isinstance(block, ItemList) else self._table(block)
            own[0].gap = gap
            strips += own
        return strips

    def _prose(self, prose: Prose, column: Column) -> list[Strip]:
        indent = self.whole.width - column.width
        # Beside a box, an item still needs the room for its mark.
        avoid = tuple([Box(x - indent, y - self._y, wide + indent, high) for x, y, wide, high in self._stack.avoid])
        paragraph = self._stack.paragraphs[prose.measured, column.width, avoid, max(0, self._stack.start - prose.start)]
        self._y += paragraph.height
        self.widest = max(self.widest, indent + paragraph.width)
        self.lines += _lines_of(prose, paragraph) if self._finds_cuts else [_TEXT_LINE] * len(paragraph.lines)
        return self._text_strips(paragraph, column, self._pen.align if self._pen else "start")

    def _text_strips(self, paragraph: Paragraph, column: Column, align: Align) -> list[Strip]:
        if self._pen:
            return self._pen.text(paragraph, column, align).strips(_NOWHERE)
        return [Strip(height, [], _NOWHERE) for height in paragraph.line_heights]

    def _list(self, block: ItemList, column: Column) -> list[Strip]:
        stack, column = self._stack, column._replace(right_to_left=block.right_to_left)
        indent = max(entry.mark.edges[-1] for entry in block.entries) * stack.em
        items = [
            ListItem(partial(self.strips, entry.blocks), partial(self._mark, entry))
            for entry in block.entries
            if entry.blocks[-1].end > stack.start
        ]
        return list_strips(items, column, indent, 0, Strip(0, [], _NOWHERE))

    def _mark(self, entry: Entry, first: Strip) -> list[Item]:
        """It stands just before the first line, wherever alignment and obstacles put that."""
        if not (self._pen and first.text) or entry.start < self._stack.start:
            return []
        words, column = first.text.paragraph, first.text.column
        mark, width = self._stack.paragraphs[entry.mark, math.inf, (), 0], entry.mark.edges[-1] * self._stack.em
        left, right, drop = column.x, column.right, 0.0
        line = next(words.placed_lines(column.x, 0, column.width, first.text.align), None)
        own = next(mark.placed_lines(0, 0, width), None)
        if line and own:
            left, right, drop = line.left, line.left + line.width + line.slack, line.baseline - own.baseline
        room = Column(right if column.right_to_left else left - width, width)
        return self._pen.text(mark, room, "start").items(drop)

    def _table(self, grid: Grid) -> list[Strip]:
        stack, skipped = self._stack, max(0, self._stack.start - grid.start)
        is_backwards = any(cell.is_backwards(0) for cell in grid.header or grid.body[0])
        header = self._row(grid, grid.header) if grid.header else None
        # All rows decide the widths, so that the columns are the same in every part.
        table = Table(header, [self._row(grid, row) for row in grid.body], len(grid.aligns))
        look = self._table_look()
        least, most = width_ranges(table, stack.style)
        narrowest = sum(least) + 2 * table.columns * look.densities[-1].padding + 1e-6
        roomiest = sum(most) + 2 * table.columns * look.densities[0].padding + 1e-6
        width = max(self.whole.width, roomiest if stack.style.wrap == "none" else narrowest)
        self.widest = max(self.widest, min(width, roomiest))
        strips = table_strips(table, look, Column(self.whole.x, width, is_backwards), skipped)
        rests: list[int | None] = [grid.start + row for row in range(skipped, len(grid.body))]
        if header:
            # The first row stays with the header.
            rests = [grid.start, *[None] * len(rests[:1]), *rests[1:]]
        lines = [_Line(rest, index == 0, is_row=True) for index, rest in enumerate(rests)]
        if drop := self._drop(stacked_height(strips)):
            strips.insert(0, Strip(drop, [], _NOWHERE))
            lines.insert(0, _Line(None, is_written=False))
        self.lines += lines
        self._y += stacked_height(strips)
        return strips

    def _drop(self, height: float) -> float:
        """A table cannot flow round a box, so it begins this far down, below those that it would meet."""
        top = self._y
        for box in sorted(self._stack.avoid, key=lambda box: box.y):
            if box.overlaps(Box(0, top, self.whole.width, height)):
                top = box.bottom
        return top - self._y

    def _row(self, grid: Grid, cells: list[Measured]) -> Row:
        own = [
            _Cell(cell, self._stack.ranges[cell], partial(self._cell_strips, align))
            for cell, align in zip(cells, grid.aligns, strict=True)
        ]
        return Row(own, _NOWHERE)

    def _cell_strips(self, align: Align | None, cell: Measured, column: Column) -> list[Strip]:
        is_centered = self._pen is not None and self._pen.align == "center"
        align = column.align(align or ("center" if is_centered else "start"))
        return self._text_strips(self._stack.cells[cell, column.width], column, align)

    def _table_look(self) -> TableLook:
        style, em, color = self._stack.style, self._stack.em, self._pen.color if self._pen else BLACK
        return TableLook(
            densities=[Density(style, padding * em) for padding in _CELL_PADDINGS],
            padding=_ROW_PADDING * em,
            least_height=em,
            color=color,
            rule=color.faded(_RULE_OPACITY),
            stripe=None,
            header_color=color,
            header_fill=None,
            header_rule=0.25,
        )


def _without_group(item: Item) -> Item:
    """A mark comes in a group that moves it down. Each new group costs the checks and the painter time."""
    if not (isinstance(item, Group) and len(item.items) == 1 and isinstance(text := item.items[0], Text)):
        return item
    down = item.transform.f
    runs = tuple([run._replace(y=run.y + down) for run in text.runs])
    return text._replace(runs=runs, ink=tuple([box.moved(0, down) for box in text.ink]))


def _lines_of(prose: Prose, paragraph: Paragraph) -> list[_Line]:
    cuts = {cut.rest: cut for cut in paragraph.cuts()}
    lines = []
    for start, end in paragraph.lines:
        cut = cuts.get(start) if start < end else None
        lines.append(_Line(cut and prose.start + start, bool(cut and cut.is_between_paragraphs), start < end))
    # A part may begin with the text's first words, or with its mark.
    first = 0 if prose.begins_item else next((index for index, line in enumerate(lines) if line.is_written), None)
    if first is not None:
        lines[first] = _Line(prose.start + paragraph.lines[first][0], begins_paragraph=True)
    return lines
