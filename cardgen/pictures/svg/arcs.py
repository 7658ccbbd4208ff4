"""Elliptical arcs as Bézier curves."""

import math
from collections.abc import Iterator


def arc_curves(x0: float, y0: float, step: list[float], x: float, y: float) -> Iterator[tuple[float, ...]]:
    """Bézier curves along an arc, or the end point alone when it is a straight line. Lengths are in millionths."""
    rx, ry, rotation, large, sweep = abs(step[0]), abs(step[1]), math.radians(step[2]), step[3], step[4]
    if (x0, y0) == (x, y):
        return
    if min(rx, ry, math.hypot(x - x0, y - y0)) < 1e-3:
        yield x, y
        return
    cos, sin = math.cos(rotation), math.sin(rotation)
    # Half the chord, in the space where the ellipse is a unit circle.
    u, v = (cos * (x0 - x) + sin * (y0 - y)) / 2 / rx, (cos * (y0 - y) - sin * (x0 - x)) / 2 / ry
    half_chord = math.hypot(u, v)
    if half_chord > 1:
        rx, ry, u, v, half_chord = rx * half_chord, ry * half_chord, u / half_chord, v / half_chord, 1
    reach = math.sqrt(1 - half_chord**2) / half_chord * (1 if large != sweep else -1)
    center_u, center_v = reach * v, -reach * u
    angle = math.atan2(v - center_v, u - center_u)
    span = 2 * math.pi - 2 * math.asin(half_chord) if large else 2 * math.asin(half_chord)
    count = max(1, math.ceil(span / (math.pi / 2) - 1e-9))
    turn = span / count * (1 if sweep else -1)
    handle = 4 / 3 * math.tan(turn / 4)

    def point(at: float, along: float) -> tuple[float, float]:
        px = (center_u + math.cos(at) - along * math.sin(at)) * rx
        py = (center_v + math.sin(at) + along * math.cos(at)) * ry
        return cos * px - sin * py + (x0 + x) / 2, sin * px + cos * py + (y0 + y) / 2

    for index in range(1, count + 1):
        end = (x, y) if index == count else point(angle + turn, 0)
        yield *point(angle, handle), *point(angle + turn, -handle), *end
        angle += turn
