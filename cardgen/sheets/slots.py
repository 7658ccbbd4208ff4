"""A sheet as a list of slots, and where their backs lie. Arithmetic only."""

from dataclasses import dataclass
from typing import NamedTuple

from cardgen.graphics import paths
from cardgen.graphics.geometry import Box, Size, Transform
from cardgen.graphics.outline import Outline
from cardgen.sheets.registration import Registration


class Slot(NamedTuple):
    """A piece's trim box on the page, and its clockwise turn."""

    trim: Box
    angle: int

    def placement(self, size: Size) -> Transform:
        """From a face of this size to the page. A pre-cut slot's own size may differ a little."""
        x, y = self.trim.center
        return Transform.move(x - size.width / 2, y - size.height / 2).then(Transform.turn(self.angle, (x, y)))

    def turned(self) -> "Slot":
        """The same slot, for a piece that is drawn the other way round."""
        return Slot(self.trim, 90 - self.angle)


class Placed(NamedTuple):
    """A piece's outline in its slot."""

    slot: Slot
    outline: Outline

    @property
    def cut(self) -> paths.Path:
        """On the page."""
        return paths.transformed(self.outline.path(), self.slot.placement(self.outline.size))


class Mirror(NamedTuple):
    """Turning the paper over about a line: a vertical one at x = `at`, or a horizontal one at y = `at`."""

    vertical: bool
    at: float

    def box(self, box: Box) -> Box:
        return box._replace(x=2 * self.at - box.right) if self.vertical else box._replace(y=2 * self.at - box.bottom)

    def slot(self, slot: Slot) -> Slot:
        """Positions are mirrored, never artwork; the finished card reads upright when turned over sideways."""
        angle = -slot.angle if self.vertical else 180 - slot.angle
        return Slot(self.box(slot.trim), angle % 360)


class Part(NamedTuple):
    """One sheet's share of a piece that is larger than the paper. Boxes are on this sheet's page."""

    name: str
    # What shows of it when the parts are joined.
    shown: Box
    # The names of the parts to the left, above, to the right and below; empty where there is none.
    neighbours: tuple[str, ...]
    # The name of each part of the piece, and what it shows.
    all_parts: tuple[tuple[str, Box], ...]
    # The room for the map and the caption.
    foot: Box


@dataclass(frozen=True, eq=False)
class SheetLayout:
    """Slots are in reading order, before the printer's corrections. `usable` is the page within its margins."""

    page: Size
    usable: Box
    slots: tuple[Slot, ...]
    mirror: Mirror
    # The most bleed that a piece gets, and the box that all bleed stays in.
    bleed: float
    inked: Box
    folded: bool = False
    registration: Registration | None = None
    part: Part | None = None
    # The piece is the sheet itself, so there is nothing to cut and no margin.
    is_whole_page: bool = False

    @property
    def bounds(self) -> Box:
        return Box.around(slot.trim for slot in self.slots)
