"""Outlines, held as PDF path operators (`x y m`, `l`, `c`, `h`) so that painting only copies them."""

import math
from collections.abc import Iterable, Iterator
from typing import NewType

from cardgen.graphics.geometry import Box, Point, Transform

Path = NewType("Path", str)

# How far a Bézier handle reaches to approximate a quarter circle.
KAPPA = 0.5522847498


def numbers(*values: float, places: int = 3) -> str:
    """Numbers as PDF reads them: no exponent and no needless zeros."""
    return " ".join([f"{v:.{places}f}".rstrip("0").rstrip(".") for v in values])


def polyline(points: Iterable[tuple[float, float]], closed: bool = False) -> Path:
    steps = [f"{numbers(x, y)} {'l' if index else 'm'}" for index, (x, y) in enumerate(points)]
    return Path(" ".join(steps) + (" h" if closed else ""))


def rectangle(box: Box, radius: float = 0, radius_y: float | None = None) -> Path:
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    if radius <= 0:
        return polyline([(x, y), (right, y), (right, bottom), (x, bottom)], closed=True)
    if radius_y is None:
        radius = radius_y = min(radius, box.width / 2, box.height / 2)
    rx, ry = min(radius, box.width / 2), min(radius_y, box.height / 2)
    kx, ky = rx * (1 - KAPPA), ry * (1 - KAPPA)
    return Path(
        f"{numbers(x + rx, y)} m {numbers(right - rx, y)} l "
        f"{numbers(right - kx, y, right, y + ky, right, y + ry)} c {numbers(right, bottom - ry)} l "
        f"{numbers(right, bottom - ky, right - kx, bottom, right - rx, bottom)} c {numbers(x + rx, bottom)} l "
        f"{numbers(x + kx, bottom, x, bottom - ky, x, bottom - ry)} c {numbers(x, y + ry)} l "
        f"{numbers(x, y + ky, x + kx, y, x + rx, y)} c h"
    )


def ellipse(box: Box) -> Path:
    return rectangle(box, box.width / 2, box.height / 2)


def steps(path: Path) -> Iterator[tuple[str, list[Point]]]:
    """Each operator with its points."""
    operands: list[float] = []
    for word in path.split():
        if word.isalpha():
            yield word, list(zip(operands[::2], operands[1::2], strict=True))
            operands = []
        else:
            operands.append(float(word))


def control_bounds(path: Path) -> Box:
    """The box round its points and its curves' handles, which holds the whole path."""
    values = [float(word) for word in path.split() if not word.isalpha()] or [0, 0]
    xs, ys = values[::2], values[1::2]
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def transformed(path: Path, transform: Transform, places: int = 3) -> Path:
    words = []
    for operator, points in steps(path):
        words += [*(numbers(*transform.point(*point), places=places) for point in points), operator]
    return Path(" ".join(words))


def joined(parts: Iterable[Path]) -> Path:
    return Path(" ".join(parts))


def flattened(path: Path, tolerance: float = 0.005) -> list[list[Point]]:
    """Each subpath as points that stray from its curves by at most `tolerance`. A closed one ends where it starts."""
    lines: list[list[Point]] = []
    for operator, points in steps(path):
        if operator == "m":
            lines.append(points)
        elif operator == "c":
            lines[-1] += _curve_points([lines[-1][-1], *points], tolerance)
        elif operator == "l":
            lines[-1] += points
        elif lines[-1][-1] != lines[-1][0]:
            lines[-1].append(lines[-1][0])
    return lines


def _curve_points(controls: list[Point], tolerance: float) -> list[Point]:
    a, b, c, d = (complex(*point) for point in controls)
    # Wang's formula for the number of straight steps.
    count = min(1000, max(1, math.ceil(math.sqrt(0.75 * max(abs(a - 2 * b + c), abs(b - 2 * c + d)) / tolerance))))
    shares = (step / count for step in range(1, count))
    on_curve = ((1 - t) ** 3 * a + 3 * (1 - t) ** 2 * t * b + 3 * (1 - t) * t**2 * c + t**3 * d for t in shares)
    return [*((point.real, point.imag) for point in on_curve), controls[-1]]


def svg_data(path: Path) -> str:
    """The path as the `d` of an SVG element."""
    letters = {"m": "M", "l": "L", "c": "C", "h": "Z"}
    return "".join(letters[operator] + " ".join(numbers(*p) for p in points) for operator, points in steps(path))
