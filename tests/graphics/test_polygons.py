"""Joining and growing areas, against what a PDF fills."""

import math
import random

import pytest
from pytest import approx
from support.commands import run_process
from support.pieces import pieces

from cardgen.graphics import polygons
from cardgen.graphics.geometry import Box

SQUARE = Box(0, 0, 10, 10).corners


def turns_round(point, rings):
    """By the angle that each edge spans, which is not how the product counts."""
    total = 0
    for ring in rings:
        rays = [complex(*corner) - complex(*point) for corner in ring]
        ratios = (b / a for a, b in zip(rays, rays[1:] + rays[:1], strict=True))
        total += sum(math.atan2(ratio.imag, ratio.real) for ratio in ratios)
    return round(total / math.tau)


@pytest.mark.parametrize("even_odd", [False, True])
def test_rings_that_cross_are_filled_by_the_fill_rule(even_odd):
    pick = random.Random(1)
    for _ in range(15):
        rings = [[(pick.randint(0, 9), pick.randint(0, 9)) for _ in range(pick.randint(1, 7))] for _ in range(3)]
        joined = polygons.union(rings, even_odd)
        for _ in range(30):
            point = (pick.uniform(0, 9), pick.uniform(0, 9))
            turns = turns_round(point, rings)
            assert turns_round(point, joined) == bool(turns % 2 if even_odd else turns)


def test_rounding_loses_no_area():
    pick = random.Random(2)
    for _ in range(200):
        left, right = pick.uniform(0, 50), pick.uniform(60, 200)
        box = [(left, 0), (right, 0), (right, 1), (left, 1)]
        assert polygons.area(polygons.union([box])) == approx(right - left, abs=0.001)


def test_growing_and_thickening():
    assert polygons.area(polygons.grown([SQUARE], 2)) == approx(180 + 4 * math.pi, abs=0.05)
    assert polygons.area(polygons.grown([SQUARE], 2, "sharp")) == approx(196)
    assert polygons.grown([SQUARE], -6) == polygons.grown([], 1) == polygons.thickened([], 1) == []
    assert polygons.area(polygons.thickened([[(0, 0), (10, 0)], [(0, 9)]], 2)) == approx(20 + 2 * math.pi, abs=0.05)


def test_areas_that_only_touch_share_nothing():
    beside = Box(10, 0, 10, 10).corners
    assert polygons.intersection([SQUARE], [beside]) == []
    assert [len(ring) for ring in polygons.union([SQUARE, beside])] == [4]


def test_clipping_convex_rings_agrees_with_their_intersection():
    diamond = [(8, -3), (16, 5), (8, 13), (0, 5)]
    assert polygons.area([polygons.clipped(diamond, SQUARE)]) == approx(75)
    assert polygons.area(polygons.intersection([diamond], [SQUARE])) == approx(75)


@pytest.mark.parametrize("size", ["round corners", "hex"])
def test_convex_pieces_are_printed_without_shapely(project, monkeypatch, size):
    monkeypatch.setenv("PYTHONPROFILEIMPORTTIME", "1")
    result = run_process("sheets", "-C", project(pieces(size, 5)))
    assert result.code == 0 and "polygons" in result.err and "shapely" not in result.err
