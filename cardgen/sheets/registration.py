"""The marks by which a Silhouette cutting machine finds the sheet."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.base.diagnostics import Problem
from cardgen.graphics import paths
from cardgen.graphics.color import BLACK
from cardgen.graphics.frame import Item, Shape, Stroke
from cardgen.graphics.geometry import MM_PER_INCH, Box, Size
from cardgen.sheets.settings import PrintSettings
from cardgen.words import Words

# Like the Ls, the square is drawn with the pen, so its outer edges line up with theirs.
_SQUARE_MM = 5.0
_THICKNESS_MM = 1.0
# Silhouette Studio allows arms from 5 to 20 mm, but machines miss some that are shorter than a quarter of an inch.
_SHORTEST_ARM_MM, _RELIABLE_ARM_MM, _LONGEST_ARM_MM = 5, 6.35, 20
# Bare paper between a mark and any other ink: the least, and what a long arm must leave.
_LEAST_CLEARANCE_MM, _GOOD_CLEARANCE_MM = 1.5, 4.0


class Registration(NamedTuple):
    """A square and two Ls, or else four Ls. The corner of each L is `inset` from the page's edges."""

    page: Size
    inset: float
    four: bool
    length: float = _SHORTEST_ARM_MM

    @property
    def area(self) -> Box:
        """What the machine can cut."""
        return Box(0, 0, *self.page).grown(-self.inset)

    @property
    def is_reliable(self) -> bool:
        return self.length >= _RELIABLE_ARM_MM

    @property
    def between_marks(self) -> Box:
        """The widest box that leaves room for reliable marks."""
        area, depth = self.area, _RELIABLE_ARM_MM + _LEAST_CLEARANCE_MM
        return Box(area.x, area.y + depth, area.width, area.height - 2 * depth)

    def _corners(self) -> list[tuple[float, float, int, int]]:
        """Each L's corner, and the directions of its arms."""
        area = self.area
        corners = [(area.right, area.y, -1, 1), (area.x, area.bottom, 1, -1)]
        if self.four:
            corners += [(area.x, area.y, 1, 1), (area.right, area.bottom, -1, -1)]
        return corners

    def _squares(self) -> list[Box]:
        return [] if self.four else [Box(self.inset, self.inset, _SQUARE_MM, _SQUARE_MM).grown(_THICKNESS_MM / 2)]

    def _arms(self) -> list[Box]:
        half, length, boxes = _THICKNESS_MM / 2, self.length, []
        for x, y, across, down in self._corners():
            boxes.append(Box(min(x, x + across * length), y - half, length, _THICKNESS_MM))
            boxes.append(Box(x - half, min(y, y + down * length), _THICKNESS_MM, length))
        return boxes

    def is_clear_of(self, ink: Box) -> bool:
        near = ink.grown(_LEAST_CLEARANCE_MM)
        return not any(near.overlaps(box) for box in self._squares() + self._arms())

    def lengthened(self, inks: Sequence[Box]) -> "Registration":
        """With the longest arms that stay clear of these boxes, since long ones are easier to find."""
        inside = self.area.grown(-_GOOD_CLEARANCE_MM - _THICKNESS_MM)
        near_the_edge = [ink for ink in inks if not inside.holds(ink)]
        long = [(length, _GOOD_CLEARANCE_MM) for length in range(_LONGEST_ARM_MM, int(_RELIABLE_ARM_MM), -1)]
        for length, clearance in [*long, (_RELIABLE_ARM_MM, _LEAST_CLEARANCE_MM)]:
            longer = self._replace(length=length)
            if not any(ink.grown(clearance).overlaps(arm) for arm in longer._arms() for ink in near_the_edge):
                return longer
        return self

    def items(self) -> list[Item]:
        lines = [
            paths.polyline([(x + across * self.length, y), (x, y), (x, y + down * self.length)])
            for x, y, across, down in self._corners()
        ]
        squares = [Shape(paths.rectangle(square), BLACK) for square in self._squares()]
        return [*squares, Shape(paths.joined(lines), None, Stroke(BLACK, _THICKNESS_MM))]

    def advice(self, file: str, words: Words) -> str:
        figures = {"length": self.length, "thickness": _THICKNESS_MM, "inset": self.inset}
        shown = {name: f"{round(mm, 2):g} mm ({mm / MM_PER_INCH:.3f} in)" for name, mm in figures.items()}
        return words("advice.registration", file=file, **shown)


def registration_for(settings: PrintSettings) -> Registration | None:
    if not settings.marks.startswith("silhouette"):
        return None
    registration = Registration(settings.page, settings.mark_inset, settings.marks == "silhouette-4")
    if max(settings.margin) > settings.mark_inset - _THICKNESS_MM / 2:
        least = max(settings.margin) + _THICKNESS_MM / 2
        hint = f"give --mark-inset {least:g} or more, or a smaller --margin"
        message = f"registration marks {settings.mark_inset:g} mm from the edge would lie in the margin"
        raise Problem(message, hint=hint, code="bad-flag")
    if min(registration.area.size) < 2 * _LONGEST_ARM_MM + 10:
        hint = "use a larger --paper or a smaller --mark-inset"
        raise Problem(f"{settings.paper} is too small for registration marks", hint=hint, code="does-not-fit-paper")
    return registration
