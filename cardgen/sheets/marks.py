"""Cut marks and the fold line."""

import cmath
import math
from collections.abc import Sequence
from itertools import pairwise

from cardgen.graphics import paths
from cardgen.graphics.color import BLACK, WHITE, Color
from cardgen.graphics.frame import Item, Shape, Stroke
from cardgen.graphics.geometry import Box, Point
from cardgen.sheets.slots import Mirror, Placed

MARK_LENGTH_MM = 4.0
_SHORTEST_MM = 1.5
_CROSS_ARM_MM = 1.5
_PEN = Stroke(BLACK, 0.12)
# A white edge keeps a mark visible on dark bleed.
_OUTLINE = Stroke(WHITE, 0.4)
# Half of a line along a cut stays on the piece, so it has no white edge. White dashes make it show on any art.
_CUT_LINE = Stroke(Color(0.2, 0.2, 0.2), 0.12, join="round")
_CUT_DASHES = Stroke(WHITE, 0.1, (0.6, 0.9))
_CORNER_LINE = Stroke(Color(0.5, 0.5, 0.5), 0.12)
_FOLD_PEN = Stroke(Color(0.1, 0.4, 0.8), 0.25, (2.0, 1.2))

Segment = tuple[Point, Point]


def cut_positions(cells: Sequence[Box]) -> tuple[list[float], list[float]]:
    xs = {round(x, 6) for cell in cells for x in (cell.x, cell.right)}
    return sorted(xs), sorted({round(y, 6) for cell in cells for y in (cell.y, cell.bottom)})


def is_cramped(grid: Box, limit: Box) -> bool:
    """Whether marks beside this grid must reach beyond `limit`."""
    return not limit.holds(grid.grown(edge_span(0, 0)[1]))


def edge_span(room: float, bleed: float) -> tuple[float, float]:
    """How far from the grid a mark starts and ends. In a tight margin it lies over the bleed."""
    end = max(min(room, bleed + 0.5 + MARK_LENGTH_MM), 0.3 + _SHORTEST_MM)
    return max(0.3, min(bleed + 0.5, end - _SHORTEST_MM)), end


def cut_marks(style: str, cells: Sequence[Box], grid: Box, limit: Box, bleed: float) -> list[Item]:
    """Marks for these cells, outside `grid` and if possible within `limit`."""
    if style == "none":
        return []
    xs, ys = cut_positions(cells)
    rooms = grid.x - limit.x, grid.y - limit.y, limit.right - grid.right, limit.bottom - grid.bottom
    left, top, right, bottom = (edge_span(room, bleed) for room in rooms)
    down = [(grid.y - top[1], grid.y - top[0]), (grid.bottom + bottom[0], grid.bottom + bottom[1])]
    across = [(grid.x - left[1], grid.x - left[0]), (grid.right + right[0], grid.right + right[1])]
    if style == "lines":
        down, across = [(down[0][0], down[1][1])], [(across[0][0], across[1][1])]
    segments: list[Segment] = [((x, a), (x, b)) for x in xs for a, b in down]
    segments += [((a, y), (b, y)) for y in ys for a, b in across]
    if style == "cross":
        corners = {(round(x, 6), round(y, 6)) for c in cells for x in (c.x, c.right) for y in (c.y, c.bottom)}
        arms = [(_CROSS_ARM_MM, 0), (0, _CROSS_ARM_MM)]
        segments += [((x - dx, y - dy), (x + dx, y + dy)) for x, y in sorted(corners) for dx, dy in arms]
    return outlined_lines(paths.joined(map(paths.polyline, segments)))


def outlined_lines(path: paths.Path) -> list[Item]:
    return [Shape(path, None, _OUTLINE), Shape(path, None, _PEN)]


def cut_lines(style: str, placed: Sequence[Placed], inked: Box) -> list[Item]:
    """The cuts that marks at the edge cannot show: whole outlines, and a rectangle's round corners."""
    shaped = [piece for piece in placed if not piece.outline.is_plain]
    if style == "none" or not shaped:
        return []
    if shaped[0].outline.kind == "rectangle":
        return [Shape(paths.joined(_curves(piece.cut) for piece in shaped), None, _CORNER_LINE)]
    if style == "lines" and shaped[0].outline.kind == "hex":
        return cut_line(paths.joined(map(paths.polyline, _through_lines(shaped, inked))))
    return cut_line(paths.joined(piece.cut for piece in shaped))


def cut_line(path: paths.Path) -> list[Item]:
    return [Shape(path, None, _CUT_LINE), Shape(path, None, _CUT_DASHES)]


def _curves(path: paths.Path) -> paths.Path:
    """Without its straight stretches."""
    kept = []
    for operator, points in paths.steps(path):
        if points:
            kept += [paths.numbers(*point) for point in points]
            kept.append("c" if operator == "c" else "m")
    return paths.Path(" ".join(kept))


def _through_lines(placed: Sequence[Placed], box: Box) -> list[Segment]:
    """Each line on which a side lies, from one edge of the box to another. Points are complex numbers here."""
    lines: list[tuple[complex, complex]] = []
    for piece in placed:
        for start, end in pairwise(complex(*point) for point in paths.flattened(piece.cut)[0]):
            # Sides run at multiples of 30 degrees. Taken from rounded coordinates, a long line would be tilted.
            along = cmath.rect(1, round(cmath.phase(end - start) / (math.pi / 6)) % 6 * math.pi / 6)
            if not any(along == way and abs(((start - point) / along).imag) < 0.01 for point, way in lines):
                lines.append((start, along))
    return [_across(box, point, along) for point, along in lines]


def _across(box: Box, point: complex, along: complex) -> Segment:
    """The stretch in the box of the line through `point` that runs in the direction `along`."""
    # How far along the line it enters and leaves the box.
    enters, leaves = -math.inf, math.inf
    axes = (point.real, along.real, box.x, box.right), (point.imag, along.imag, box.y, box.bottom)
    for at, step, low, high in axes:
        if abs(step) > 1e-9:
            near, far = sorted(((low - at) / step, (high - at) / step))
            enters, leaves = max(enters, near), min(leaves, far)
    start, end = point + along * enters, point + along * leaves
    return (start.real, start.imag), (end.real, end.imag)


def fold_line(mirror: Mirror, limit: Box) -> Item:
    return Shape(fold_path(mirror, limit), None, _FOLD_PEN)


def fold_path(mirror: Mirror, limit: Box) -> paths.Path:
    if mirror.vertical:
        return paths.polyline([(mirror.at, limit.y), (mirror.at, limit.bottom)])
    return paths.polyline([(limit.x, mirror.at), (limit.right, mirror.at)])
