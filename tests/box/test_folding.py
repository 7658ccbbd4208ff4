"""Each net is cut out and folded in three dimensions, from nothing but its cut and fold lines."""

import itertools
from typing import NamedTuple

import numpy as np
import pytest
import shapely
from pytest import approx

from cardgen.box.net import Stack
from cardgen.box.tuck import tuck_nets
from cardgen.box.two_piece import two_piece_nets
from cardgen.graphics import paths
from cardgen.graphics.geometry import Size

CARD, NOTE, POSTCARD = Size(63, 88), Size(85, 45), Size(100, 148)


class Flat(NamedTuple):
    """A part of the net between folds. `placed` takes (x, y, z, 1) into space; the print faces towards -z."""

    shape: shapely.Polygon
    placed: np.ndarray
    folds: int

    @property
    def span(self):
        points = np.array([self.placed @ (x, y, 0, 1) for x, y in self.shape.exterior.coords])[:, :3]
        return np.array([points.min(axis=0), points.max(axis=0)])

    def direction(self, x, y, z):
        return tuple(np.round(self.placed[:3, :3] @ (x, y, z)))


def flats_of(piece):
    lines = [*paths.flattened(piece.outline), *piece.folds]
    assert all(shapely.LinearRing(ring).is_simple for ring in paths.flattened(piece.outline))
    joined = shapely.union_all([shapely.LineString(line) for line in lines], grid_size=0.01)
    shapes, *loose_ends = shapely.polygonize_full(joined.geoms)
    assert all(each.is_empty for each in loose_ends)
    return list(shapes.geoms)


def bend(hinge, shape, quarters):
    """Turns `shape` about its hinge, away from the print."""
    start, end = (np.array([*point, 0]) for point in hinge)
    x, y, z = (end - start) / np.linalg.norm(end - start)
    if np.cross((x, y, z), (*shape.representative_point().coords[0], 0) - start)[2] < 0:
        x, y = -x, -y
    quarter = np.outer((x, y, z), (x, y, z)) + np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    matrix = np.eye(4)
    matrix[:3, :3] = np.linalg.matrix_power(quarter, quarters)
    matrix[:3, 3] = start - matrix[:3, :3] @ start
    return matrix


def folded(piece, first, is_rim=lambda folds, shape: False):
    """Every flat that hangs on the panel `first`, which stays where it is."""
    left = flats_of(piece)
    left.remove(start := next(shape for shape in left if shape.contains(shapely.Point(first.box.center))))
    done = [Flat(start, np.eye(4), 0)]
    for flat in done:
        for hinge in piece.folds:
            middle = shapely.LineString(hinge).centroid
            for shape in [shape for shape in left if max(shape.distance(middle), flat.shape.distance(middle)) < 0.02]:
                left.remove(shape)
                turn = bend(hinge, shape, 2 if is_rim(flat.folds + 1, shape) else 1)
                done.append(Flat(shape, flat.placed @ turn, flat.folds + 1))
    assert not left
    return done


def under(flats, point):
    return next(flat for flat in flats if flat.shape.contains(point))


def lies_on(flat, other):
    return (flat.span[0] >= other.span[0] - 0.02).all() and (flat.span[1] <= other.span[1] + 0.02).all()


def closed_cuboid(piece, flats, sides):
    """Its width, height and depth, if the panels are so many of its sides and every other flat lies against one."""
    walls = [under(flats, shapely.Point(panel.box.center)) for panel in piece.panels]
    low, high = np.min([wall.span[0] for wall in walls], 0), np.max([wall.span[1] for wall in walls], 0)
    found = set()
    for wall in walls:
        (axis,) = np.flatnonzero(wall.span[1] - wall.span[0] < 0.02)
        others = [other for other in range(3) if other != axis]
        assert wall.span[:, others] == approx(np.array([low, high])[:, others], abs=0.02)
        is_low = wall.span[0, axis] == approx(low[axis], abs=0.02)
        assert is_low or wall.span[0, axis] == approx(high[axis], abs=0.02)
        assert wall.direction(0, 0, -1)[axis] == (-1 if is_low else 1), "the print is outside"
        found.add((axis, is_low))
    assert len(found) == len(walls) == sides
    for flat in flats:
        assert any(lies_on(flat, wall) for wall in walls)
    for area in piece.glued:
        tab = under(flats, shapely.Polygon(area).centroid)
        wall = next(wall for wall in walls if lies_on(tab, wall))
        assert wall is not tab and tab.direction(0, 0, -1) == wall.direction(0, 0, -1), "the glue meets the wall"
    return high - low


@pytest.mark.parametrize(("card", "count"), [(CARD, 100), (Size(44, 67), 3), (Size(120, 70), 236)])
def test_a_tuck_box_closes_round_its_deck(card, count):
    whole, halves = tuck_nets([Stack(card, count, 0.32)], 2)
    (piece,) = whole.pieces
    front = next(panel for panel in piece.panels if panel.kind == "front")
    width, height, depth = closed_cuboid(piece, folded(piece, front), 6)
    assert 0.5 <= width - card.width <= 2 and 0.5 <= height - card.height <= 2
    assert count * 0.32 + 0.5 <= depth <= max(count * 0.32 + 2, 8)

    def areas(pieces):
        return sorted(round(shape.area) for piece in pieces for shape in flats_of(piece))

    (tab,) = [shapely.Polygon(area).area for area in halves.pieces[0].glued]
    assert areas(halves.pieces) == sorted([*areas([piece]), round(tab)])


def folded_half(piece):
    """From fold to fold, and the layers of stock that line each wall across the width and the height."""

    def is_rim(folds, shape):
        return folds == 2 and not any(shape.contains(shapely.Polygon(area).centroid) for area in piece.glued)

    flats = folded(piece, piece.panels[0], is_rim)
    size = closed_cuboid(piece, flats, 5)
    rims = [flat for flat in flats if is_rim(flat.folds, flat.shape)]
    tabs = [flat for flat in flats if flat.folds == 2 and not is_rim(2, flat.shape)]
    assert len(tabs) == 4
    for panel in piece.panels[1:]:
        _, _, c, d, _, _ = panel.placement
        down = under(flats, shapely.Point(panel.box.center)).direction(c, d, 0)
        assert down == (0, 0, 1 if piece.name == "box.lid" else -1), "the art is upright on the closed box"
    layers = [sum(any(flat.direction(0, 0, 1)[axis] for flat in kind) for kind in (rims, tabs)) for axis in (0, 1)]
    return size, np.array(layers)


CONTENTS = {
    "a few cards": [(CARD, 3)],
    "a thick deck": [(CARD, 901)],
    "mixed": [(CARD, 100), (NOTE, 60), (POSTCARD, 4)],
    "crossed": [(Size(30, 160), 7), (Size(90, 90), 20)],
    "tokens": [(Size(12, 12), 200)],
}


@pytest.mark.parametrize("stock", [0.1, 0.32, 2])
@pytest.mark.parametrize("name", CONTENTS)
def test_the_lid_slides_over_a_tray_that_holds_everything(name, stock):
    stacks = [Stack(size, count, stock) for size, count in CONTENTS[name]]
    whole = [net for net in two_piece_nets(stacks, stock, 2) if len(net.pieces) == 2]
    for net in (whole[0], whole[len(whole) // 2]):
        (lid, lid_layers), (tray, tray_layers) = map(folded_half, net.pieces)
        play = (lid[:2] - stock - 2 * stock * lid_layers) - (tray[:2] + stock)
        assert play == approx([0.5, 0.5], abs=0.03)
        assert 0 < lid[2] - tray[2] <= stock + 0.02
        room = tray[:2] - stock - 2 * stock * tray_layers - 1
        height = 0
        for stack in stacks:
            piles = max(np.prod(room // way) for way in (stack.size, stack.size.turned()))
            height += np.ceil(stack.pieces / piles) * stock
        assert height + 1 <= tray[2] - stock / 2


def test_walls_that_come_apart_are_those_of_the_whole_box():
    nets = list(two_piece_nets([Stack(CARD, 900, 0.32)], 0.32, 2))
    whole, apart = nets[0], next(net for net in nets if len(net.pieces) == 6)
    for piece, (floor, *walls) in zip(whole.pieces, (apart.pieces[:3], apart.pieces[3:]), strict=True):
        flats = folded(floor, floor.panels[0])
        assert sorted(flat.direction(0, 0, -1) for flat in flats[1:]) == [(-1, 0, 0), (0, -1, 0), (0, 1, 0), (1, 0, 0)]
        assert all(under(flats, shapely.Polygon(area).centroid).folds == 1 for area in floor.glued)
        cut = [flats[0].shape, *itertools.chain(*map(flats_of, walls))]
        assert sorted(shape.area for shape in cut) == approx(sorted(shape.area for shape in flats_of(piece)), rel=0.005)
