"""How far each face on a sheet may reach past its cut."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache

from cardgen.base import limits
from cardgen.graphics import paths, polygons
from cardgen.graphics.geometry import Box, Point, Size
from cardgen.graphics.grounds import rectangle_of
from cardgen.sheets.slots import Placed

# Viewers smooth the edges of two faces that meet, and let the paper show through as a pale line. So a face runs this
# far under a later neighbour, if that will hide it.
UNDERLAP_MM = 0.4
_TOUCHING_MM = 1e-3


class Neighbours:
    """Finds the boxes near a box, without trying all of them."""

    def __init__(self, boxes: Sequence[Box], reach: float) -> None:
        self._step = max(boxes[0].size) + reach
        self._cells = defaultdict[tuple[int, int], list[int]](list)
        self._boxes, self._reach = boxes, reach
        for index, box in enumerate(boxes):
            self._cells[int(box.x // self._step), int(box.y // self._step)].append(index)

    def of(self, index: int) -> Iterator[int]:
        box = self._boxes[index]
        column, row, near = int(box.x // self._step), int(box.y // self._step), box.grown(self._reach)
        for cell in ((column + dx, row + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)):
            yield from (i for i in self._cells.get(cell, ()) if i != index and near.overlaps(self._boxes[i]))


def clips(
    placed: Sequence[Placed], opaque: Sequence[bool], spare: Sequence[Box], bleed: float, inked: Box
) -> list[paths.Path]:
    """Each face's clip, in its own coordinates. Neighbours share the room between them, as do `spare` slots."""
    boxes = [*(slot.trim for slot, _ in placed), *spare]
    neighbours = Neighbours(boxes, 2 * bleed + UNDERLAP_MM)
    found = []
    for index, (slot, outline) in enumerate(placed):
        # Each neighbour, and whether it hides what lies under it.
        near = [(boxes[other], index < other < len(placed) and opaque[other]) for other in neighbours.of(index)]
        to_page = slot.placement(outline.size)
        to_face = to_page.inverse()
        if outline.kind == "rectangle":
            found.append(paths.rectangle(to_face.bounds(_reach(slot.trim, near, bleed, inked))))
            continue
        if outline.kind == "svg":
            room = polygons.transformed([_reach(slot.trim, near, bleed, inked).corners], to_face)
            rings = polygons.intersection(outline.rings(bleed), room)
        else:
            cell: polygons.Ring = inked.corners
            for other, hides in near:
                cell = polygons.clipped(cell, _up_to_the_middle(slot.trim, other, hides))
            rings = [polygons.clipped(outline.rings(bleed)[0], polygons.transformed([cell], to_face)[0])]
        is_whole = polygons.area(rings) > polygons.area(outline.rings(bleed)) - 0.01
        found.append(outline.path(bleed) if is_whole else polygons.as_path(rings))
    return found


def _reach(trim: Box, near: Sequence[tuple[Box, bool]], bleed: float, inked: Box) -> Box:
    def share(gap: float, hides: bool) -> float:
        if gap < _TOUCHING_MM:
            return UNDERLAP_MM if hides else 0
        return min(bleed, gap / 2)

    # On each side, how far it may go for each neighbour there: left, top, right, bottom.
    sides: list[list[float]] = [[], [], [], []]
    diagonal = []
    for other, hides in near:
        gaps = (trim.x - other.right, trim.y - other.bottom, other.x - trim.right, other.y - trim.bottom)
        beyond = [side for side, gap in enumerate(gaps) if gap > -_TOUCHING_MM]
        if len(beyond) == 1:
            sides[beyond[0]].append(share(gaps[beyond[0]], hides))
        elif beyond:
            diagonal.append((beyond, gaps, hides))
    reach = [min(shares, default=bleed) for shares in sides]
    for (first, second), gaps, hides in diagonal:
        # A corner may not reach a neighbour across it, which only an empty slot beside it would allow.
        if all(reach[side] > max(share(gaps[side], hides), gaps[side]) for side in (first, second)):
            side = min(first, second, key=lambda side: reach[side])
            reach[side] = share(gaps[side], hides)
    return trim.grown_by_sides(*reach).within(inked)


def _up_to_the_middle(trim: Box, other: Box, hides: bool) -> list[Point]:
    """A large box of what lies nearer to this piece than to the other. Points are complex numbers, to turn them."""
    here, there = complex(*trim.center), complex(*other.center)
    distance = abs(there - here)
    along, far = (there - here) / distance, 4 * distance + limits.BLEED_MM.most
    runs_under = hides and math.isclose(distance, min(trim.size), abs_tol=_TOUCHING_MM)
    middle = here + along * (distance / 2 + (UNDERLAP_MM if runs_under else 0))
    corners = (middle + along * complex(*corner) for corner in Box(-far, -far, far, 2 * far).corners)
    return [(corner.real, corner.imag) for corner in corners]


@lru_cache(maxsize=256)
def seam(ground: paths.Path, clip: paths.Path, size: Size) -> paths.Path | None:
    """For a background that stops at the cut, the shape that carries it on under the face's neighbours."""
    trim, painted, reach = Box(0, 0, *size), rectangle_of(ground), rectangle_of(clip)
    if not (painted and reach) or painted.holds(trim.grown(UNDERLAP_MM)):
        return None
    sides = -reach.x, -reach.y, reach.right - size.width, reach.bottom - size.height
    under = [UNDERLAP_MM if abs(side - UNDERLAP_MM) < 0.002 else 0 for side in sides]
    return paths.rectangle(trim.grown_by_sides(*under)) if any(under) else None
