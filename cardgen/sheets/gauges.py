"""The scales of the calibration page. The origin is the page's centre.

Every tick is labelled with the value to type, so the present corrections are part of the labels.
"""

import math
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardgen.graphics import paths
from cardgen.graphics.color import BLACK, WHITE, Color
from cardgen.graphics.frame import Group, Item, Shape, Stroke
from cardgen.graphics.geometry import Box, Transform
from cardgen.sheets.settings import PrintSettings
from cardgen.text.label import label
from cardgen.text.typeset import Typesetter

INKS = Color(0.07, 0.33, 0.65), Color(0.72, 0.2, 0.1)
POINTER = Stroke(BLACK, 0.25)
_HUB_MM = 12.0
_LEAST_PITCH_MM = 2.25
_OFFSET_REACH_MM = 5
# Distances from the present scale, in per cent: the first list that has room is used.
_SCALE_STEPS = (
    (0.25, 0.5, 0.75, 1, 1.25, 1.5, 1.75, 2, 2.5, 3, 3.5, 4, 4.5, 5),
    (0.25, 0.5, 1, 1.5, 2, 2.5, 3, 4, 5),
    (0.5, 1, 1.5, 2, 2.5, 3, 4),
    (0.5, 1, 1.5, 2, 3),
)
_LABEL_SIZE = 6.3


class Rung(NamedTuple):
    """A tick at `at` on the axis that is measured, in the row at `row` on the other axis."""

    value: float
    at: float
    row: float


def typed(value: float) -> str:
    return f"{round(value, 3) + 0.0:g}"


def line(stroke: Stroke, *points: tuple[float, float]) -> Shape:
    return Shape(paths.polyline(points), None, stroke)


def circle(x: float, y: float, radius: float, fill: Color | None = None, stroke: Stroke | None = None) -> Shape:
    return Shape(paths.ellipse(Box(x, y, 0, 0).grown(radius)), fill, stroke)


class Gauges:
    """They fill a square that reaches `reach` mm from the centre. Axis 0 is X, and axis 1 is Y."""

    def __init__(self, settings: PrintSettings, setter: Typesetter, reach: float) -> None:
        self._settings, self._setter, self.reach = settings, setter, reach
        self._arm = reach * 0.8
        # A round length, that leaves room for the longest line and its label.
        self.length = min(150, 10 * math.floor((2 * reach - 12) / 1.05 / 10))

    def pointers(self) -> list[Item]:
        """A cross that looks the same however the paper was turned."""
        end = self._arm + 1 + self.reach / 18
        return [line(POINTER, (-end, 0), (end, 0)), line(POINTER, (0, -end), (0, end))]

    def offset_ladders(self, sign: int) -> list[Item]:
        """For the back: the cross runs through the tick whose label would put the back behind the front.

        With a `sign` of -1, they are right for a page that is then turned upside down.
        """
        room = self._arm - _HUB_MM
        step = next((s for s in (0.25, 0.5) if room / (_OFFSET_REACH_MM / s) >= _LEAST_PITCH_MM), 0.5)
        rows = min(round(_OFFSET_REACH_MM / step), math.floor(room / _LEAST_PITCH_MM))
        items = []
        for axis in (0, 1):
            now, stretch = self._settings.offset[axis], self._settings.scale[axis] / 100
            for side in (-1, 1):
                rungs = [
                    Rung(now + sign * side * n * step, side * n * step / stretch, side * (_HUB_MM + n * room / rows))
                    for n in range(rows + 1)
                ]
                items += self._ladder(axis, rungs, room / rows, now, _OFFSET_REACH_MM + 1)
        return items

    def scale_ladders(self) -> list[Item]:
        """For the front: the tick that comes out `length` mm from its start line names the scale that corrects it."""
        start, first, last = 3 - self.reach, 3 - self.reach * 0.96, -self.reach * 0.12
        steps = next((s for s in _SCALE_STEPS if (last - first) / (2 * len(s)) >= _LEAST_PITCH_MM), _SCALE_STEPS[-1])
        pitch, items = (last - first) / (2 * len(steps)), list[Item]()
        for axis in (0, 1):
            now = self._settings.scale[axis]
            values = [now + change for change in (*(-s for s in reversed(steps)), 0, *steps)]
            rungs = [Rung(v, start + self.length * v / now, first + n * pitch) for n, v in enumerate(values)]
            items += self._ladder(axis, rungs, pitch, now, rungs[-1].at + 1)
            items.append(line(Stroke(INKS[axis], 0.25), *_points(axis, [(start, first - 1), (start, last + 1)])))
            items += self._dimension(axis, start, rungs[len(steps)])
        return items

    def _dimension(self, axis: int, start: float, rung: Rung) -> list[Item]:
        """An arrow that shows what to measure."""
        ink, row, size = INKS[axis], rung.row, 4 + self.reach / 15
        items: list[Item] = [line(Stroke(ink, 0.15), *_points(axis, [(start, row), (rung.at, row)]))]
        for tip, barb in ((start, start + 2.5), (rung.at, rung.at - 2.5)):
            corners = _points(axis, [(tip, row), (barb, row - 0.6), (barb, row + 0.6)])
            items.append(Shape(paths.polyline(corners, closed=True), ink))
        beside = row + size * (0.3 if axis else -0.3)
        name = self._label(axis, f"{'XY'[axis]}: {self.length} mm", self.reach * 0.22, beside, size, True)
        return [*items, name, self._label(axis, "0", start + 1, beside, size, True)]

    def example(self) -> list[Item]:
        """A piece of the X scale, enlarged, with the cross showing through."""
        rungs = [Rung(1.5 + n / 4, n * 0.5, n * 2.6) for n in range(-2, 3)]
        seen = line(Stroke(Color(0.6, 0.6, 0.6), 0.25), (0, -7.5), (0, 7.5))
        ring = Shape(paths.rectangle(Box(3.8, -1.35, 5, 2.7), 1.35), None, Stroke(BLACK, 0.12))
        return [Group((seen, *self._ladder(0, rungs, 2.6, 1.5, 4), ring), Transform(1.4, 0, 0, 1.4, -5, 0))]

    def _ladder(self, axis: int, rungs: Sequence[Rung], pitch: float, now: float, labels: float) -> list[Item]:
        """A faint line leads from each tick to its label. The labels start at `labels`."""
        ink = INKS[axis]
        faint, half = Stroke(ink.mixed(WHITE, 0.62), 0.1), pitch * 0.42
        items: list[Item] = []
        for value, at, row in rungs:
            is_now = math.isclose(value, now, abs_tol=1e-9)
            items.append(line(Stroke(ink, 0.15) if is_now else faint, *_points(axis, [(at, row), (labels, row)])))
            items.append(line(Stroke(ink, 0.2), *_points(axis, [(at, row - half), (at, row + half)])))
            items.append(self._label(axis, typed(value), labels + 0.6, row, _LABEL_SIZE, is_now or value % 1 == 0))
        return items

    def _label(self, axis: int, text: str, at: float, row: float, size: float, bold: bool) -> Item:
        (place,) = _points(axis, [(at, row)])
        items = label(self._setter, text, 0, 0, size, color=INKS[axis], bold=bold)
        return Group(tuple(items), Transform.turn(90 * axis).then(Transform.move(*place)))


def _points(axis: int, points: Iterable[tuple[float, float]]) -> list[tuple[float, float]]:
    return [(b, a) if axis else (a, b) for a, b in points]
