"""Where cards go on a sheet, and where their backs must go. Arithmetic only."""

import math
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.diagnostics import Problem
from cardgen.geometry import Box, Size, Transform
from cardgen.print.settings import PrintSettings

_OUTER_BLEED_MM = 2.0
_FOLD_GUTTER_MM = 3.0
# Room round the grid for its bleed and marks.
_COMFORT_MM = 3.0
_PRECUT_TOLERANCE_MM = 0.5


class Slot(NamedTuple):
    """A face's trim box on the page, the box that its bleed may fill, and its clockwise turn."""

    trim: Box
    clip: Box
    angle: int

    def placement(self, card: Size) -> Transform:
        x, y = self.trim.center
        return Transform.move(x - card.width / 2, y - card.height / 2).then(Transform.turn(self.angle, (x, y)))


class Mirror(NamedTuple):
    """Turning the paper over about a line: a vertical one at x = `at`, or a horizontal one at y = `at`."""

    vertical: bool
    at: float

    def box(self, box: Box) -> Box:
        return box._replace(x=2 * self.at - box.right) if self.vertical else box._replace(y=2 * self.at - box.bottom)

    def slot(self, slot: Slot) -> Slot:
        """Positions are mirrored, never artwork; the finished card reads upright when turned over sideways."""
        return Slot(self.box(slot.trim), self.box(slot.clip), ((0 if self.vertical else 180) - slot.angle) % 360)


@dataclass(frozen=True)
class Grid:
    """Positions are before the printer's corrections. `usable` is the page within its margins."""

    page: Size
    usable: Box
    first: Box
    columns: int
    rows: int
    spacing: float
    turned: bool
    mirror: Mirror
    inner_bleed: float
    # Beyond the grid: left, top, right, bottom.
    outer_bleed: tuple[float, ...]
    folded: bool = False

    @property
    def capacity(self) -> int:
        return self.columns * self.rows

    @property
    def bounds(self) -> Box:
        last = self.cell(self.capacity - 1)
        return Box(self.first.x, self.first.y, last.right - self.first.x, last.bottom - self.first.y)

    def cell(self, index: int) -> Box:
        row, column = divmod(index, self.columns)
        return self.first.moved(column * (self.first.width + self.spacing), row * (self.first.height + self.spacing))

    def slots(self, count: int) -> list[Slot]:
        """The front slots of a sheet with this many cards. No card's bleed reaches a neighbour."""
        slots = []
        for index in range(count):
            trim, column = self.cell(index), index % self.columns
            beside = (
                column > 0,
                index >= self.columns,
                column + 1 < self.columns and index + 1 < count,
                index + self.columns < count,
            )
            left, top, right, bottom = (
                self.inner_bleed if near else outer for near, outer in zip(beside, self.outer_bleed, strict=True)
            )
            clip = Box(trim.x - left, trim.y - top, trim.width + left + right, trim.height + top + bottom)
            slots.append(Slot(trim, clip, 90 if self.turned else 0))
        return slots


def correction(settings: PrintSettings, back: bool = False) -> Transform:
    """The printer's scale, about the page's centre; then, for a back page, its offset."""
    page = settings.page
    scale = Transform.scale(settings.scale[0] / 100, settings.scale[1] / 100, (page.width / 2, page.height / 2))
    return scale.then(Transform.move(*settings.offset)) if back else scale


def usable_area(settings: PrintSettings) -> Box:
    top, right, bottom, left = settings.margin
    width, height = settings.page
    return (
        correction(settings)
        .inverse()
        .bounds(Box(left, top, max(0, width - left - right), max(0, height - top - bottom)))
    )


def page_mirror(settings: PrintSettings, about: Box | None = None) -> Mirror:
    """The edge named by `flip` is the binding edge."""
    page = settings.page
    vertical = (page.height >= page.width) == (settings.flip == "long")
    return Mirror(vertical, (about or Box(0, 0, *page)).center[0 if vertical else 1])


def plan_grid(card: Size, settings: PrintSettings, folded: bool = False) -> Grid:
    if settings.paper.first_cell:
        return _precut_grid(card, settings, settings.paper.first_cell, folded)
    upright, turned = (_grid(card, settings, turn, folded) for turn in (False, True))
    choices = {"always": [turned], "never": [upright]}.get(settings.turn, [upright, turned])
    if settings.turn == "auto" and settings.orientation != "auto" and upright.capacity:
        # The orientation was asked for, so the cards follow it.
        choices = [upright]
    best = max(
        choices,
        key=lambda grid: (
            grid.capacity,
            grid.capacity and min(*_room(grid.usable, grid.bounds), _COMFORT_MM),
        ),
    )
    if not best.capacity:
        usable = usable_area(settings).size
        extras = [f"{settings.bleed:g} mm of bleed"] if settings.bleed else []
        extras += ["its back beside it"] * folded
        hint = f"the margins leave {usable}; check the card's size, or use a larger --paper or a smaller --margin"
        if max(settings.paper.size) < 25:
            hint = "paper sizes are in mm; write inches as 8.5x11in"
        raise Problem(
            f"a card of {card}{' with ' * bool(extras)}{' and '.join(extras)} does not fit {settings.paper}",
            hint=hint,
        )
    return best


def _room(outer: Box, inner: Box) -> tuple[float, ...]:
    sides = inner.x - outer.x, inner.y - outer.y, outer.right - inner.right, outer.bottom - inner.bottom
    return tuple(round(side, 6) for side in sides)


def _grid(card: Size, settings: PrintSettings, turned: bool, folded: bool) -> Grid:
    cell = card.turned() if turned else card
    bleed = settings.bleed or 0
    spacing = 2 * bleed + settings.gap
    area = usable = usable_area(settings)
    mirror = page_mirror(settings, usable if folded else None)
    if folded:
        # Fronts lie left of the fold or below it.
        area = (
            usable._replace(width=usable.width / 2)
            if mirror.vertical
            else usable._replace(y=mirror.at, height=usable.height / 2)
        )
    columns, rows = (
        math.floor((room + settings.gap) / (side + spacing) + 1e-9) for room, side in zip(area.size, cell, strict=True)
    )
    width, height = columns * (cell.width + spacing) - spacing, rows * (cell.height + spacing) - spacing
    x, y = area.x + (area.width - width) / 2, area.y + (area.height - height) / 2
    if folded and mirror.vertical:
        x = max(x, area.right - width - max(bleed, _FOLD_GUTTER_MM))
    elif folded:
        y = min(y, area.y + max(bleed, _FOLD_GUTTER_MM))
    outer: tuple[float, ...] = (bleed,) * 4
    if settings.bleed is None:
        outer = tuple(min(_OUTER_BLEED_MM, max(0, room)) for room in _room(area, Box(x, y, width, height)))
    inner = min(_OUTER_BLEED_MM, settings.gap / 2) if settings.bleed is None else bleed
    return Grid(settings.page, usable, Box(x, y, *cell), columns, rows, spacing, turned, mirror, inner, outer, folded)


def _precut_grid(card: Size, settings: PrintSettings, cell: Box, folded: bool) -> Grid:
    paper = settings.paper
    if folded or settings.gap:
        raise Problem(f"the cards of {paper.name} touch and cannot be folded", hint="leave out --gap and --backs fold")
    for turned, size in ((False, card), (True, card.turned())):
        if math.dist(size, cell.size) <= _PRECUT_TOLERANCE_MM:
            outer = (_OUTER_BLEED_MM if settings.bleed is None else settings.bleed,) * 4
            return Grid(
                paper.size,
                usable_area(settings),
                cell,
                *paper.cells,
                0,
                turned,
                page_mirror(settings),
                0,
                outer,
            )
    raise Problem(
        f"a card of {card} does not match {paper.name}, whose cards are {cell.size}",
        hint=f"give the component `size: [{cell.height:g}, {cell.width:g}]`, or print on plain stock",
    )
