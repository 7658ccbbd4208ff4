"""What the symbols are drawn with. An em is 100 units, the middle of a symbol is (0, 0), and y runs down."""

from __future__ import annotations

import math
from collections.abc import Callable, Iterable, Sequence
from functools import reduce
from typing import Literal, NamedTuple

from cardgen.graphics import paths, polygons
from cardgen.graphics.geometry import Box, Point, Transform

# The width of a line. It is 0.16 mm at 7 pt, which any printer keeps.
LINE = 6.5
# `polygons` is as exact as millimetres need. At this scale that is 1/4000 of an em, with few enough points.
_SCALE = 0.2


class Figure:
    """An area. `+`, `-` and `&` give the union, the difference and the intersection."""

    def __init__(self, rings: polygons.Rings = ()) -> None:
        self._rings = rings

    def __add__(self, other: Figure) -> Figure:
        return Figure(polygons.union([*self._rings, *other._rings]))

    def __sub__(self, other: Figure) -> Figure:
        return Figure(polygons.difference(self._rings, other._rings))

    def __and__(self, other: Figure) -> Figure:
        return Figure(polygons.intersection(self._rings, other._rings))

    @property
    def rings(self) -> polygons.Rings:
        return polygons.transformed(self._rings, Transform.scale(1 / _SCALE, 1 / _SCALE))

    @property
    def bounds(self) -> Box:
        return polygons.bounds(self.rings)

    def moved(self, dx: float, dy: float) -> Figure:
        return self._transformed(Transform.move(dx * _SCALE, dy * _SCALE))

    def scaled(self, across: float, down: float | None = None) -> Figure:
        return self._transformed(Transform.scale(across, across if down is None else down))

    def turned(self, degrees: float) -> Figure:
        """Clockwise."""
        return self._transformed(Transform.turn(degrees))

    def mirrored(self) -> Figure:
        return self.scaled(-1, 1)

    def flipped(self) -> Figure:
        return self.scaled(1, -1)

    def centered(self) -> Figure:
        x, y = self.bounds.center
        return self.moved(-x, -y)

    def repeated(self, times: int) -> Figure:
        """All round the middle."""
        return together(self.turned(360 * step / times) for step in range(times))

    def grown(self, by: float, corners: Literal["round", "sharp"] = "round") -> Figure:
        return Figure(polygons.grown(self._rings, by * _SCALE, corners))

    def rounded(self, radius: float) -> Figure:
        return self.grown(-radius).grown(radius)

    def hollow(self, width: float = LINE) -> Figure:
        """Its edge, drawn on the inside."""
        return self - self.grown(-width)

    def _transformed(self, transform: Transform) -> Figure:
        return Figure(polygons.transformed(self._rings, transform))


def together(figures: Iterable[Figure]) -> Figure:
    return reduce(Figure.__add__, figures, Figure())


def _small(points: Iterable[Point]) -> list[Point]:
    return [(x * _SCALE, y * _SCALE) for x, y in points]


def _lines(path: str) -> list[list[Point]]:
    return [_small(points) for points in paths.flattened(paths.Path(path), 0.03)]


def polygon(*points: Point) -> Figure:
    return Figure(polygons.union([_small(points)]))


def filled(path: str) -> Figure:
    """`path` is in PDF's operators: `x y m` moves, `x y l` draws a line, and three points and `c` a curve."""
    return Figure(polygons.union(_lines(path)))


def symmetric(right_half: str) -> Figure:
    half = filled(right_half)
    return half + half.mirrored()


def stroked(path: str, width: float = LINE) -> Figure:
    return Figure(polygons.thickened(_lines(path), width * _SCALE))


def line(points: Sequence[Point], width: float = LINE) -> Figure:
    return Figure(polygons.thickened([_small(points)], width * _SCALE))


def at_angle(degrees: float, radius: float) -> Point:
    """0 is straight up, and 90 is to the right."""
    return radius * math.sin(math.radians(degrees)), -radius * math.cos(math.radians(degrees))


def arc(radius: float, start: int, end: int) -> list[Point]:
    return [at_angle(degrees, radius) for degrees in range(start, end + 1, 3)]


def disc(radius: float, x: float = 0, y: float = 0) -> Figure:
    return line([(x, y)], 2 * radius)


def box(left: float, top: float, right: float, bottom: float) -> Figure:
    return polygon((left, top), (right, top), (right, bottom), (left, bottom))


def bar(width: float, height: float) -> Figure:
    return box(-width / 2, -height / 2, width / 2, height / 2)


def regular(sides: int, radius: float) -> Figure:
    """With a corner at the top."""
    return polygon(*[at_angle(360 * step / sides, radius) for step in range(sides)])


def star(points: int, outer: float, inner: float) -> Figure:
    return polygon(*[at_angle(180 * step / points, inner if step % 2 else outer) for step in range(2 * points)])


class Colored(NamedTuple):
    """A symbol that means its colour. Its edge is in the text's colour, so that it shows on any background."""

    figure: Figure
    inside: Figure
    color: str


Draw = Callable[[], Iterable[Figure | Colored]]


class Family(NamedTuple):
    """Symbols that are drawn together. `draw` gives them in the order of `characters`."""

    characters: str
    draw: Draw


def family(characters: str) -> Callable[[Draw], Family]:
    return lambda draw: Family(characters.replace(" ", ""), draw)
