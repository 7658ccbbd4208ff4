"""Areas with straight edges: growing, joining and subtracting them. Clipper does the work, and is loaded on use."""

from collections.abc import Iterable, Sequence
from typing import Any, Literal

from cardgen.graphics import paths
from cardgen.graphics.geometry import Box, Point, Transform

# An area is a list of rings. A hole runs the other way round from the ring that it lies in.
Ring = Sequence[Point]
Rings = Sequence[Ring]

# Clipper works in whole numbers.
_STEPS_PER_MM = 10_000
_ARC_TOLERANCE_MM = 0.005


def _whole(ring: Ring) -> list[tuple[int, int]]:
    return [(round(x * _STEPS_PER_MM), round(y * _STEPS_PER_MM)) for x, y in ring]


def _in_mm(rings: Iterable[Any]) -> list[Ring]:
    return [[(x / _STEPS_PER_MM, y / _STEPS_PER_MM) for x, y in ring] for ring in rings]


def signed_area(ring: Ring) -> float:
    """Positive if it runs clockwise on the page, as the outer rings of every result do."""
    return sum(x0 * y1 - x1 * y0 for (x0, y0), (x1, y1) in zip(ring, [*ring[1:], *ring[:1]], strict=True)) / 2


def area(rings: Rings) -> float:
    return abs(sum(map(signed_area, rings)))


def bounds(rings: Rings) -> Box:
    xs, ys = zip(*(point for ring in rings for point in ring), strict=True)
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def transformed(rings: Rings, transform: Transform) -> list[Ring]:
    """A reflection also reverses each ring, so that outer rings stay clockwise."""
    order = 1 if transform.a * transform.d > transform.b * transform.c else -1
    return [[transform.point(*point) for point in ring[::order]] for ring in rings]


def as_path(rings: Rings) -> paths.Path:
    return paths.joined(paths.polyline(ring, closed=True) for ring in rings)


def union(rings: Rings, even_odd: bool = False) -> list[Ring]:
    return _combined("CT_UNION", rings, (), even_odd)


def difference(rings: Rings, others: Rings) -> list[Ring]:
    return _combined("CT_DIFFERENCE", rings, others)


def intersection(rings: Rings, others: Rings) -> list[Ring]:
    return _combined("CT_INTERSECTION", rings, others)


def _combined(operation: str, rings: Rings, others: Rings, even_odd: bool = False) -> list[Ring]:
    import pyclipper

    clipper, added = pyclipper.Pyclipper(), 0
    for role, group in ((pyclipper.PT_SUBJECT, rings), (pyclipper.PT_CLIP, others)):
        for ring in group:
            try:
                added += clipper.AddPath(_whole(ring), role, True)
            except pyclipper.ClipperException:
                # A ring with no area adds nothing.
                continue
    rule = pyclipper.PFT_EVENODD if even_odd else pyclipper.PFT_NONZERO
    return _in_mm(clipper.Execute(getattr(pyclipper, operation), rule, rule)) if added else []


def grown(rings: Rings, by: float, corners: Literal["round", "sharp"] = "round") -> list[Ring]:
    """The area within `by` of this one; for a negative `by`, the part that lies that far inside."""
    return _offset(rings, by, "JT_ROUND" if corners == "round" else "JT_MITER", "ET_CLOSEDPOLYGON")


def thickened(lines: Rings, width: float) -> list[Ring]:
    """The area that a round pen of this width covers along open lines."""
    return _offset(lines, width / 2, "JT_ROUND", "ET_OPENROUND")


def _offset(rings: Rings, by: float, join: str, end: str) -> list[Ring]:
    import pyclipper

    offset = pyclipper.PyclipperOffset(2, _ARC_TOLERANCE_MM * _STEPS_PER_MM)
    offset.AddPaths([_whole(ring) for ring in rings], getattr(pyclipper, join), getattr(pyclipper, end))
    return _in_mm(offset.Execute(by * _STEPS_PER_MM))


def spans(rings: Rings, y: float) -> list[tuple[float, float]]:
    """The stretches of the horizontal line at `y` that lie inside, from left to right."""
    xs = sorted(
        x0 + (y - y0) / (y1 - y0) * (x1 - x0)
        for ring in rings
        for (x0, y0), (x1, y1) in zip(ring, [*ring[1:], *ring[:1]], strict=True)
        if (y0 <= y) != (y1 <= y)
    )
    return list(zip(xs[::2], xs[1::2], strict=True))


def largest_box(rings: Rings, rows: int = 64) -> Box:
    """Nearly the largest upright box inside an area."""
    whole = bounds(rings)
    ys = [whole.y + whole.height * (row + 0.5) / rows for row in range(rows)]
    inside = [spans(rings, y) for y in ys]
    best = Box(*whole.center, 0, 0)
    for first in range(rows):
        common = inside[first]
        for last in range(first + 1, rows):
            both = ((max(a, c), min(b, d)) for a, b in common for c, d in inside[last])
            common = [(left, right) for left, right in both if left < right]
            for left, right in common:
                if (right - left) * (ys[last] - ys[first]) > best.width * best.height + 1e-6:
                    best = Box(left, ys[first], right - left, ys[last] - ys[first])
    return best
