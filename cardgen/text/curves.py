"""Text on an arc. It is set straight, and then each letter is moved and turned."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardgen.graphics import paths
from cardgen.graphics.frame import Group, Image, Item, Run, Shape, Stroke
from cardgen.graphics.geometry import Box, Transform
from cardgen.text.drawing import Bar
from cardgen.text.measured import MIDDLE


def bent_size(width: float, height: float, radius: float) -> tuple[float, float]:
    """The room that straight text needs once it is bent. `radius` is that of its outer edge."""
    outer = abs(radius)
    inner = max(outer - height, 0)
    half = width / 2 / max(outer - height / 2, 1e-6)
    if half > math.pi or height > outer:
        return math.inf, height
    # Past a half circle, the ends hang lowest at their outer edge.
    lowest = inner if half < math.pi / 2 else outer
    return 2 * outer * math.sin(min(half, math.pi / 2)), outer - math.cos(half) * lowest


class Arc(NamedTuple):
    """Its outer edge touches the straight text at (`x`, `y`). The bent text is then moved down by `drop`."""

    x: float
    y: float
    radius: float
    drop: float

    def letters(self, straight: Iterable[Run]) -> tuple[list[Run], list[Box]]:
        """A run for each letter, and boxes for their ink."""
        runs, ink = [], []
        for run in (letter for whole in straight for letter in _letters(whole)):
            box = Box(run.x, run.y - 2 * MIDDLE * run.size, run.clusters[0].advance * run.size, 2 * MIDDLE * run.size)
            to_arc = self._placement(*box.center)
            x, y = to_arc.point(run.x, run.y)
            runs.append(run._replace(x=x, y=y, angle=math.degrees(math.atan2(to_arc.b, to_arc.a))))
            if run.text.strip():
                ink.append(_upright_box(box, to_arc))
        return runs, ink

    def icon(self, icon: Image) -> Item:
        return Group((icon,), self._placement(*icon.box.center))

    def _placement(self, x: float, y: float) -> Transform:
        """For what has its middle at this point. Distances are kept along its own circle, so spacing stays even."""
        centre = self.y + self.radius
        turn = Transform.turn(math.degrees((x - self.x) / (centre - y)), (self.x, centre))
        return Transform.move(self.x - x, 0).then(turn).then(Transform.move(0, self.drop))

    def bar(self, bar: Bar) -> Item:
        box = bar.box
        cap = min(box.height, box.width) / 2 if bar.is_round else 0
        y = box.center[1]
        along = [box.x + cap + (box.width - 2 * cap) * step / 48 for step in range(49)]
        line = paths.polyline(self._placement(x, y).point(x, y) for x in along)
        return Shape(line, None, Stroke(bar.color, box.height, cap="round" if bar.is_round else "butt", join="round"))


def _upright_box(letter: Box, to_arc: Transform) -> Box:
    """Small enough to stay between the arc's edges. The corners of its full bounds would cross a coin's safe line."""
    whole = to_arc.bounds(letter)
    share = letter.height / (whole.width * abs(to_arc.b) + whole.height * abs(to_arc.a))
    return Transform.scale(share, share, whole.center).bounds(whole)


def _letters(run: Run) -> Iterator[Run]:
    x = run.x
    for cluster in run.clusters:
        if cluster.glyphs:
            yield run._replace(clusters=[cluster], x=x, spacing=0)
            x += cluster.advance * run.size + run.spacing
