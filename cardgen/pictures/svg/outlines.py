"""The outlines of SVG's shapes, and their measures."""

import math
from collections.abc import Iterator

from cardgen.geometry import IDENTITY, Box, Size, Transform
from cardgen.paths import Path, numbers
from cardgen.pictures.svg import values
from cardgen.pictures.svg.document import Element
from cardgen.pictures.svg.path_data import PathReader

SHAPES = frozenset({"path", "rect", "circle", "ellipse", "line", "polyline", "polygon"})
_KAPPA = 0.5522847498


class Outlines:
    """Reads each shape of a file once. An empty path means that there is nothing to draw."""

    def __init__(self) -> None:
        self._reader = PathReader()
        self._by_data: dict[str, Path] = {}
        self._by_element: dict[tuple[Element, Size], Path] = {}
        self._bounds: dict[Path, Box] = {}

    def of(self, element: Element, viewport: Size) -> Path:
        if element.tag == "path":
            return self._read(element.attributes.get("d", ""))
        if (element, viewport) not in self._by_element:
            self._by_element[element, viewport] = self._read(_path_data(element, viewport))
        return self._by_element[element, viewport]

    def bounds(self, path: Path) -> Box:
        if path not in self._bounds:
            self._bounds[path] = _bounds(path)
        return self._bounds[path]

    def _read(self, data: str) -> Path:
        path = self._by_data.get(data)
        if path is None:
            path = self._by_data[data] = self._reader.read(data)
        return path


def _path_data(element: Element, viewport: Size) -> str:
    """A basic shape as path data, starting where SVG starts it, so that dashes fall in the same places."""
    tag, attributes = element.tag, element.attributes

    def point(x: str, y: str) -> tuple[float, float]:
        return (
            values.length(attributes.get(x, "0"), viewport.width),
            values.length(attributes.get(y, "0"), viewport.height),
        )

    def radii() -> tuple[float, float]:
        given = [name for name in ("rx", "ry") if attributes.get(name, "auto") != "auto"]
        return point(given[0], given[-1]) if given else (0, 0)

    if tag in ("polyline", "polygon"):
        points = values.number_list(attributes.get("points", ""))
        if len(points) % 2:
            raise values.invalid(attributes["points"], "a list of x, y pairs")
        return "M" + " ".join(map(str, points)) + ("Z" if tag == "polygon" else "") if len(points) > 2 else ""
    if tag == "line":
        return "M{} {} {} {}".format(*point("x1", "y1"), *point("x2", "y2"))
    if tag == "rect":
        (x, y), (width, height), (rx, ry) = point("x", "y"), point("width", "height"), radii()
        if min(width, height) <= 0:
            return ""
        if min(rx, ry) <= 0:
            return f"M{x} {y}h{width}v{height}H{x}Z"
        rx, ry = min(rx, width / 2), min(ry, height / 2)
        a, b, c, d = _quarters(rx, ry)
        return f"M{x + rx} {y}H{x + width - rx}{d}V{y + height - ry}{a}H{x + rx}{b}V{y + ry}{c}Z"
    x, y = point("cx", "cy")
    radius = values.length(attributes.get("r", "0"), values.diagonal(viewport))
    rx, ry = (radius, radius) if tag == "circle" else radii()
    return f"M{x + rx} {y}{''.join(_quarters(rx, ry))}Z" if min(rx, ry) > 0 else ""


def _quarters(rx: float, ry: float) -> tuple[str, str, str, str]:
    """The quarters of an ellipse, clockwise from its right-hand end."""
    kx, ky = rx * _KAPPA, ry * _KAPPA
    return (
        f"c0 {ky} {kx - rx} {ry} {-rx} {ry}",
        f"c{-kx} 0 {-rx} {ky - ry} {-rx} {-ry}",
        f"c0 {-ky} {rx - kx} {-ry} {rx} {-ry}",
        f"c{kx} 0 {rx} {ry - ky} {rx} {ry}",
    )


def _steps(path: Path) -> Iterator[tuple[str, list[float]]]:
    operands: list[float] = []
    for token in path.split():
        if token.isalpha():
            yield token, operands
            operands = []
        else:
            operands.append(float(token))


def transformed(path: Path, transform: Transform) -> Path:
    if transform == IDENTITY:
        return path
    out = []
    for operator, operands in _steps(path):
        for x, y in zip(operands[::2], operands[1::2], strict=True):
            out.append(numbers(*map(values.bounded, transform.point(x, y)), places=6))
        out.append(operator)
    return Path(" ".join(out))


def _bounds(path: Path) -> Box:
    """The tight box: a curve's handles may lie well outside it."""
    reached: tuple[list[float], list[float]] = ([], [])
    for operator, operands in _steps(path):
        for axis, seen in enumerate(reached):
            if operator == "c":
                seen.extend(_turning_points(seen[-1], *operands[axis::2]))
            seen.extend(operands[axis::2][-1:])
    xs, ys = reached
    return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def _turning_points(p0: float, p1: float, p2: float, p3: float) -> list[float]:
    a, b, c = p3 - 3 * p2 + 3 * p1 - p0, 2 * (p2 - 2 * p1 + p0), p1 - p0
    if abs(a) < 1e-9:
        roots = [-c / b] if b else []
    else:
        square = b * b - 4 * a * c
        roots = [(-b + sign * math.sqrt(square)) / (2 * a) for sign in (1, -1) if square >= 0]
    return [
        (1 - t) ** 3 * p0 + 3 * (1 - t) ** 2 * t * p1 + 3 * (1 - t) * t**2 * p2 + t**3 * p3
        for t in roots
        if 0 < t < 1
    ]
