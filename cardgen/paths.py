"""Outlines, held as PDF path operators (`x y m`, `l`, `c`, `h`) so that painting only copies them."""

from collections.abc import Iterable
from typing import NewType

from cardgen.geometry import Box

Path = NewType("Path", str)

# How far a Bézier handle reaches to approximate a quarter circle.
_KAPPA = 0.5522847498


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
    kx, ky = rx * (1 - _KAPPA), ry * (1 - _KAPPA)
    return Path(
        f"{numbers(x + rx, y)} m {numbers(right - rx, y)} l "
        f"{numbers(right - kx, y, right, y + ky, right, y + ry)} c {numbers(right, bottom - ry)} l "
        f"{numbers(right, bottom - ky, right - kx, bottom, right - rx, bottom)} c {numbers(x + rx, bottom)} l "
        f"{numbers(x + kx, bottom, x, bottom - ky, x, bottom - ry)} c {numbers(x, y + ry)} l "
        f"{numbers(x, y + ky, x + kx, y, x + rx, y)} c h"
    )


def ellipse(box: Box) -> Path:
    return rectangle(box, box.width / 2, box.height / 2)
