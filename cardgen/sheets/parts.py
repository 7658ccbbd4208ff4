"""A piece that is larger than the paper, divided into overlapping parts. Arithmetic only."""

import math
from itertools import pairwise, product
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Problem
from cardgen.graphics import polygons
from cardgen.graphics.geometry import Box, Size
from cardgen.graphics.outline import Outline
from cardgen.read.grid import column_letters
from cardgen.sheets.imposition import allowed_turns, page_mirror, usable_area, wanted_bleed
from cardgen.sheets.settings import PrintSettings
from cardgen.sheets.slots import Part, SheetLayout, Slot

# Each part is printed past its joins: a strip to cut off at the left and top, and a flap to glue at the other sides.
WASTE_MM, FLAP_MM = 3.0, 7.0
_OVERLAP_MM = WASTE_MM + FLAP_MM
# The foot holds the caption and the map. It has what the part leaves over, within these bounds.
_LEAST_FOOT_MM, _MOST_FOOT_MM = 4.0, 26.0
# Beyond the bleed, for the marks that line up the joins.
_MARK_ROOM_MM = 3.0
# Paper that is smaller than this, within its margins, was probably given in the wrong unit.
_SMALLEST_PAPER_MM = 40


def is_larger_than_paper(outline: Outline, settings: PrintSettings) -> bool:
    """Whichever way it is turned. A piece that only its bleed or its back pushes off the paper is not divided."""
    (short, long), usable = sorted(outline.size), sorted(usable_area(settings).size)
    can_divide = not settings.paper.slots and usable[0] >= _SMALLEST_PAPER_MM
    return can_divide and (short > usable[0] + 1e-6 or long > usable[1] + 1e-6)


class _Division(NamedTuple):
    """`size` is the piece's as it lies on the page, and `window` that of what each part prints."""

    turned: bool
    foot_below: bool
    size: Size
    window: Size
    columns: int
    rows: int

    @property
    def angle(self) -> int:
        return 90 if self.turned else 0

    def shown(self) -> dict[tuple[int, int], Box]:
        """By column and row, what each part shows of the piece."""
        xs = _joins(self.size.width, self.window.width, self.columns)
        ys = _joins(self.size.height, self.window.height, self.rows)
        return {
            (column, row): Box(left, top, right - left, bottom - top)
            for row, (top, bottom) in enumerate(pairwise(ys))
            for column, (left, right) in enumerate(pairwise(xs))
        }


def _joins(whole: float, window: float, count: int) -> list[float]:
    """Along one side of the piece: its start, each place where two parts meet, and its end."""
    return [0, *(index * (window - _OVERLAP_MM) + WASTE_MM for index in range(1, count)), whole]


def plan_parts(outline: Outline, settings: PrintSettings) -> list[SheetLayout]:
    """A layout for each of the fewest parts, in reading order."""
    usable = usable_area(settings)
    divisions = [_divide(outline, settings, *choice) for choice in product(allowed_turns(settings), (True, False))]
    if min(d.columns * d.rows for d in divisions) > limits.PARTS.most:
        hint = "sizes are in mm, not pixels; or use a larger --paper"
        raise limits.PARTS.refusal(hint, detail=f"{outline.size} on {settings.paper}")
    cells = {division: _cells_with_print(outline, division) for division in divisions}

    def spare(division: _Division) -> float:
        """What a part leaves of the page, in the direction of the foot."""
        if division.foot_below:
            return usable.height - division.window.height
        return usable.width - division.window.width

    def cost(division: _Division) -> tuple[int, bool, float]:
        useful_room = min(spare(division), _MOST_FOOT_MM + 2 * _MARK_ROOM_MM)
        return len(cells[division]), division.turned, -useful_room

    best = min(divisions, key=cost)
    if not cells[best]:
        raise Problem("the outline is too thin to print", hint="check its SVG", code="bad-outline")
    bleed = wanted_bleed(settings)
    beside = 2 * (bleed + _MARK_ROOM_MM)
    depth = min(max(spare(best) - beside, _LEAST_FOOT_MM), _MOST_FOOT_MM)
    if best.foot_below:
        room = usable._replace(height=usable.height - depth)
        foot = Box(usable.x, room.bottom, usable.width, depth)
    else:
        room = usable._replace(width=usable.width - depth)
        foot = Box(room.right, usable.y, depth, usable.height)
    printed = Box(room.center[0] - best.window.width / 2, room.center[1] - best.window.height / 2, *best.window)
    names = {(column, row): f"{column_letters(column)}{row + 1}" for column, row in cells[best]}
    layouts = []
    for (column, row), shown in cells[best].items():
        dx = printed.x - column * (best.window.width - _OVERLAP_MM)
        dy = printed.y - row * (best.window.height - _OVERLAP_MM)
        around = [(column - 1, row), (column, row - 1), (column + 1, row), (column, row + 1)]
        part = Part(
            names[column, row],
            shown.moved(dx, dy),
            tuple(names.get(cell, "") for cell in around),
            tuple((names[cell], box.moved(dx, dy)) for cell, box in cells[best].items()),
            foot,
        )
        inked = printed.grown_by_sides(*(0 if name else bleed for name in part.neighbours))
        slot = Slot(Box(dx, dy, *best.size), best.angle)
        mirror = page_mirror(settings)
        layouts.append(SheetLayout(settings.page, usable, (slot,), mirror, bleed, inked.within(room), part=part))
    return layouts


def _divide(outline: Outline, settings: PrintSettings, turned: bool, foot_below: bool) -> _Division:
    size = outline.size.turned() if turned else outline.size
    usable = usable_area(settings).grown(-(settings.bleed or 0))
    if foot_below:
        room = Size(usable.width, usable.height - _LEAST_FOOT_MM)
    else:
        room = Size(usable.width - _LEAST_FOOT_MM, usable.height)
    counts = [
        max(1, math.ceil((whole - _OVERLAP_MM) / (most - _OVERLAP_MM) - 1e-9))
        for whole, most in zip(size, room, strict=True)
    ]
    window = Size(*((whole + (count - 1) * _OVERLAP_MM) / count for whole, count in zip(size, counts, strict=True)))
    return _Division(turned, foot_below, size, window, *counts)


def _cells_with_print(outline: Outline, division: _Division) -> dict[tuple[int, int], Box]:
    """A round or irregular piece may leave some parts empty."""
    cells = division.shown()
    if outline.is_plain:
        return cells
    placement = Slot(Box(0, 0, *division.size), division.angle).placement(outline.size)
    rings = polygons.transformed(outline.rings(), placement)
    return {cell: box for cell, box in cells.items() if polygons.intersection([box.corners], rings)}
