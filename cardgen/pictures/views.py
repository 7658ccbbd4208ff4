"""Which part of a picture shows through the clips round it."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import NamedTuple

from cardgen.graphics import paths
from cardgen.graphics.frame import Group, Image, Item, Shape
from cardgen.graphics.geometry import IDENTITY, Box, Point, Transform

# Viewers blend each pixel with its neighbours.
_LEAST_MARGIN_PIXELS = 2
_CURVE_TOLERANCE_MM = 0.1

Rings = tuple[tuple[Point, ...], ...]


class Window(NamedTuple):
    """A clip that is no upright rectangle."""

    rings: Rings
    even_odd: bool


class View(NamedTuple):
    """One use of a picture, in its pixels. What is needed lies in `box`, and within `margin` of each of `windows`."""

    box: Box
    windows: tuple[Window, ...]
    margin: int


def view_through(groups: Sequence[Group], whole: Box, margin_mm: float, extends: bool) -> View | None:
    """`groups` lead from the page to the picture's pixels, which fill `whole`. None if nothing of it can be seen.

    If it `extends`, its edges are needed wherever a clip lies beyond them.
    """
    to_page, clips = IDENTITY, []
    for group in groups:
        to_page = group.transform.then(to_page)
        if group.clip is not None:
            clips.append((group.clip, group.clip_even_odd, to_page))
    if to_page.a * to_page.d == to_page.b * to_page.c or any(group.opacity == 0 for group in groups):
        return None
    to_pixels = to_page.inverse()
    across, down = margin_mm * math.hypot(to_pixels.a, to_pixels.c), margin_mm * math.hypot(to_pixels.b, to_pixels.d)
    across, down = max(across, _LEAST_MARGIN_PIXELS), max(down, _LEAST_MARGIN_PIXELS)
    left, top, right, bottom = -math.inf, -math.inf, math.inf, math.inf
    windows = []
    for path, even_odd, clip_to_page in clips:
        rings = _rings(path, clip_to_page, to_pixels)
        if not rings:
            return None
        xs, ys = [x for ring in rings for x, _ in ring], [y for ring in rings for _, y in ring]
        left, right = max(left, min(xs) - across), min(right, max(xs) + across)
        top, bottom = max(top, min(ys) - down), min(bottom, max(ys) + down)
        if not _is_upright_rectangle(rings):
            windows.append(Window(rings, even_odd))
    if left >= right or top >= bottom:
        return None
    if not extends and not whole.overlaps(Box(left, top, right - left, bottom - top)):
        return None
    (left, right), (top, bottom) = _span(left, right, whole.width), _span(top, bottom, whole.height)
    return View(Box(left, top, right - left, bottom - top), tuple(windows), math.ceil(max(across, down)))


def items_within(items: Iterable[Item], boxes: Sequence[Box], transform: Transform = IDENTITY) -> tuple[Item, ...]:
    """A drawing's items, without those that lie wholly outside all of `boxes`."""
    kept: list[Item] = []
    for item in items:
        if isinstance(item, Group):
            if inner := items_within(item.items, boxes, item.transform.then(transform)):
                kept.append(item._replace(items=inner))
        else:
            reach = transform.bounds(_reach(item))
            if any(reach.overlaps(box, 0) for box in boxes):
                kept.append(item)
    return tuple(kept)


def _reach(item: Item) -> Box:
    if isinstance(item, Image):
        return item.box
    assert isinstance(item, Shape)
    bounds = paths.control_bounds(item.path)
    if item.stroke is None:
        return bounds
    # A mitre reaches farthest, and then the corner of a square cap.
    return bounds.grown(item.stroke.width / 2 * max(item.stroke.miter_limit, math.sqrt(2)))


def _span(start: float, end: float, length: float) -> tuple[float, float]:
    """Whole pixels of the picture, and at least one."""
    # Without rounding first, the last digit of a sum could decide, and slots on a sheet would differ.
    first = min(max(math.floor(round(start, 3)), 0), length - 1)
    return first, max(min(math.ceil(round(end, 3)), length), first + 1)


def _rings(path: paths.Path, to_page: Transform, to_pixels: Transform) -> Rings:
    scale = max(math.hypot(to_page.a, to_page.b), math.hypot(to_page.c, to_page.d))
    transform = to_page.then(to_pixels)
    return tuple(
        tuple(_rounded(transform.point(*point)) for point in line)
        for line in _flattened(path, _CURVE_TOLERANCE_MM / scale)
        if len(line) > 2
    )


def _rounded(point: Point) -> Point:
    return round(point[0], 2), round(point[1], 2)


_flattened = lru_cache(maxsize=256)(paths.flattened)


def _is_upright_rectangle(rings: Rings) -> bool:
    corners = set(rings[0])
    xs, ys = {x for x, _ in corners}, {y for _, y in corners}
    return len(rings) == 1 and len(corners) == 4 and len(xs) == len(ys) == 2
