"""Tables: columns sized by what they hold, and a header that is repeated on each page."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Protocol

from cardgen.base.diagnostics import Place, Problem
from cardgen.base.memo import Memo
from cardgen.graphics import paths
from cardgen.graphics.color import Color
from cardgen.graphics.frame import Item, Shape, Stroke
from cardgen.graphics.geometry import MM_PER_POINT, Box
from cardgen.text.measured import Measured
from cardgen.text.paragraph import Paragraph
from cardgen.text.stacking.strips import IN_BOX, IN_TEXT, NEVER, Column, Strip, stacked, stacked_height
from cardgen.text.style import Style

SHORT_TABLE_ROWS = 7
# A longer word, such as an address, is broken.
_LONGEST_WORD_MM = 40
# Keeps rounding from breaking a line that just fits.
_SLACK_MM = 0.02


class Cell(Protocol):
    """What a cell holds is the caller's concern."""

    @property
    def columns(self) -> int:
        """How many it covers. The cells that it covers are still listed, and are empty."""

    def width_range(self, style: Style) -> tuple[float, float]:
        """The least width that it needs, and the most that it can use."""

    def strips(self, style: Style, column: Column, color: Color) -> list[Strip]: ...


class Row(NamedTuple):
    cells: Sequence[Cell]
    place: Place


class Table(NamedTuple):
    header: Row | None
    body: Sequence[Row]
    columns: int


class Density(NamedTuple):
    """The type of a table, and the room in mm on each side of a cell."""

    style: Style
    padding: float


class TableLook(NamedTuple):
    """`densities` are tried in turn until the longest words fit. `padding` is above and below a row's content."""

    densities: Sequence[Density]
    padding: float
    least_height: float
    color: Color
    rule: Color
    stripe: Color | None
    header_color: Color
    header_fill: Color | None
    # The width of the line under a header that has no fill.
    header_rule: float = 0.4


def table_strips(table: Table, look: TableLook, column: Column, skipped: int = 0) -> list[Strip]:
    """One for the header, and one for each row of the body after the first `skipped`."""
    style, cells = _fitted(table, look, column)
    rows = _Rows(look, column, cells)
    header = rows.header(table.header, style._replace(bold=True)) if table.header else None
    strips = [rows.body(row, style, is_striped=index % 2 == 1) for index, row in enumerate(table.body[skipped:])]
    for index, strip in enumerate(strips):
        strip.header = header
        if index in (0, 1, len(strips) - 1):
            strip.cost = NEVER
        else:
            strip.cost = IN_BOX if len(strips) <= SHORT_TABLE_ROWS else IN_TEXT
    return [header, *strips] if header else strips


def text_width_range(measured: Measured, style: Style) -> tuple[float, float]:
    """The widths of a text's longest word and of its longest line."""
    style = style._replace(wrap="normal")
    # Japanese could be set one character to a line, but could not be read so.
    narrowest = 4 * style.size * MM_PER_POINT
    line = Paragraph(measured, style, math.inf).width
    return line if line <= narrowest else Paragraph(measured, style, narrowest).width, line


def set_within(measured: Measured, style: Style, width: float) -> Paragraph:
    """A word that is wider than a whole line is broken."""
    paragraph = Paragraph(measured, style, width)
    if paragraph.width > width + 0.01:
        return Paragraph(measured, style._replace(wrap="anywhere"), width)
    return paragraph


def width_ranges(table: Table, style: Style) -> tuple[list[float], list[float]]:
    """For each column, the least width that it needs and the most that it can use."""
    least, most = [1.0] * table.columns, [1.0] * table.columns
    styled = [(row, style) for row in table.body]
    if table.header:
        styled.append((table.header, style._replace(bold=True)))
    for row, row_style in styled:
        for index, cell in enumerate(row.cells):
            word, line = cell.width_range(row_style)
            for covered in range(index, index + cell.columns):
                least[covered] = max(least[covered], min(word, _LONGEST_WORD_MM) / cell.columns + _SLACK_MM)
                most[covered] = max(most[covered], line / cell.columns + _SLACK_MM)
    return least, most


def _fitted(table: Table, look: TableLook, column: Column) -> tuple[Style, list[Column]]:
    """The first style that fits, and the room inside each of the table's columns."""
    for style, padding in look.densities:
        least, most = width_ranges(table, style)
        room = column.width - 2 * padding * table.columns
        if sum(least) <= room:
            cells, x = [], 0.0
            for width in _column_widths(least, most, room):
                cells.append(column.part(x + padding, width))
                x += width + 2 * padding
            return style, cells
    message = f"this table's {table.columns} columns are too wide for the page"
    raise Problem(message, hint="split it in two", code="does-not-fit-page")


def _column_widths(least: list[float], most: list[float], room: float) -> list[float]:
    """Short columns keep to one line; the long ones share the rest."""
    if sum(most) <= room:
        # Half of the spare room is shared by width, and half equally.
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
    spare = room - sum(widths)
    needs = {index: (most[index] - widths[index]) ** 0.7 for index in by_need}
    return [width + spare * needs.get(index, 0) / sum(needs.values()) for index, width in enumerate(widths)]


class _Rows:
    """Draws the rows of one table. `cells` are the room inside its columns."""

    def __init__(self, look: TableLook, column: Column, cells: list[Column]) -> None:
        self._look, self._column, self._cells = look, column, cells
        # Both are by a row's height, which most rows share.
        self._grounds = Memo[float, paths.Path](lambda height: paths.rectangle(Box(column.x, 0, column.width, height)))
        self._rules = Memo[float, paths.Path](
            lambda height: paths.polyline([(column.x, height - 0.1), (column.right, height - 0.1)])
        )

    def header(self, row: Row, style: Style) -> Strip:
        look = self._look
        strip = self._content(row, style, look.header_color)
        if look.header_fill:
            strip.items.insert(0, Shape(self._grounds[strip.height], look.header_fill))
        else:
            strip.items.insert(0, Shape(self._rules[strip.height], None, Stroke(look.header_color, look.header_rule)))
        return strip

    def body(self, row: Row, style: Style, is_striped: bool) -> Strip:
        look = self._look
        strip = self._content(row, style, look.color)
        strip.items.insert(0, Shape(self._rules[strip.height], None, Stroke(look.rule, 0.15)))
        if is_striped and look.stripe:
            strip.items.insert(0, Shape(self._grounds[strip.height], look.stripe))
        return strip

    def _content(self, row: Row, style: Style, color: Color) -> Strip:
        """Each cell is centred in the row's height."""
        cells = [cell.strips(style, self._room(index, cell.columns), color) for index, cell in enumerate(row.cells)]
        heights = [stacked_height(strips) for strips in cells]
        height = max(self._look.least_height, *heights) + 2 * self._look.padding
        placed = [
            stacked(strips, row.place, top=(height - own) / 2) for strips, own in zip(cells, heights, strict=True)
        ]
        items: list[Item] = [item for cell in placed for item in cell.items]
        return Strip(height, items, row.place, marks=tuple(mark for cell in placed for mark in cell.marks))

    def _room(self, index: int, count: int) -> Column:
        first, last = self._cells[index], self._cells[index + count - 1]
        if count == 1:
            return first
        left = min(first.x, last.x)
        return first._replace(x=left, width=max(first.right, last.right) - left)
