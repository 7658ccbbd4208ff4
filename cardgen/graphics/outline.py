"""The line along which a piece is cut."""

import math
from functools import lru_cache
from typing import Literal, NamedTuple

from cardgen.graphics import paths, polygons
from cardgen.graphics.geometry import Box, Point, Size, Transform
from cardgen.graphics.paths import Path
from cardgen.graphics.polygons import Ring, Rings

# A hexagon's length from point to point, for each mm across its flats.
HEX_LENGTH = 2 / math.sqrt(3)


class Outline(NamedTuple):
    """It touches all four sides of the box (0, 0, *size). Its paths fill alike by either fill rule."""

    size: Size
    kind: Literal["rectangle", "circle", "hex", "svg"] = "rectangle"
    # Of a rectangle's corners.
    radius: float = 0
    # Only for the kind `svg`.
    drawn: Path = Path("")

    @classmethod
    def circle(cls, diameter: float) -> "Outline":
        return cls(Size(diameter, diameter), "circle")

    @classmethod
    def hex(cls, across_flats: float, flat_top: bool = False) -> "Outline":
        size = Size(across_flats, across_flats * HEX_LENGTH)
        return cls(size.turned() if flat_top else size, "hex")

    @property
    def is_plain(self) -> bool:
        """Whether it is a rectangle with square corners."""
        return self.kind == "rectangle" and not self.radius

    @property
    def flat_top(self) -> bool:
        """Of a hexagon."""
        return self.size.width > self.size.height

    @property
    def box(self) -> Box:
        return Box(0, 0, *self.size)

    @property
    def back(self) -> "Outline":
        """The outline of the piece when it is turned over sideways."""
        return _mirrored(self) if self.kind == "svg" else self

    def path(self, grown: float = 0) -> Path:
        """The cut, or the line `grown` mm outside it; inside it if that is negative. Empty if nothing is left."""
        return _path(self, grown)

    def rings(self, grown: float = 0) -> Rings:
        """`path`, as polygons."""
        return _rings(self, grown)

    def safe_box(self, margin: float) -> Box:
        """The largest upright box that keeps `margin` from the cut."""
        box = self.box.grown(-margin)
        if self.kind == "svg":
            return polygons.largest_box(self.rings(-margin))
        if self.kind == "hex":
            flats = min(box.size)
            size = Size(flats, flats * HEX_LENGTH / 2)
            size = size.turned() if self.flat_top else size
            return Box(box.center[0] - size.width / 2, box.center[1] - size.height / 2, *size)
        radius = self.size.width / 2 if self.kind == "circle" else self.radius
        return box.grown(-(radius - margin) * (1 - math.sqrt(0.5))) if radius > margin else box

    def holds(self, ring: Ring, margin: float = 0) -> bool:
        """Whether a polygon keeps `margin` from the cut."""
        inner = self.rings(-margin)
        if self.kind == "svg":
            return polygons.area(polygons.difference([ring], inner)) < 1e-4
        # The other kinds are convex.
        return bool(inner) and all(polygons.lies_in(point, inner[0]) for point in ring)

    def __str__(self) -> str:
        across = f"{round(min(self.size), 2):g} mm"
        return {"circle": f"{across} round", "hex": f"{across} hex"}.get(self.kind, str(self.size))


@lru_cache(maxsize=64)
def _mirrored(outline: Outline) -> Outline:
    return outline._replace(drawn=paths.transformed(outline.drawn, Transform.scale(-1, 1, outline.box.center)))


@lru_cache(maxsize=256)
def _path(outline: Outline, grown: float) -> Path:
    box = outline.box.grown(grown)
    if min(box.size) <= 0:
        return Path("")
    if outline.kind == "rectangle":
        return paths.rectangle(box, outline.radius + grown if outline.radius else 0)
    if outline.kind == "circle":
        return paths.ellipse(box)
    if outline.kind == "hex":
        return paths.polyline(_hex_corners(outline, grown), closed=True)
    return polygons.as_path(outline.rings(grown)) if grown else outline.drawn


@lru_cache(maxsize=256)
def _rings(outline: Outline, grown: float) -> Rings:
    if outline.kind != "svg":
        return [line[:-1] for line in paths.flattened(outline.path(grown))]
    if grown:
        return polygons.grown(outline.rings(), grown)
    return polygons.union(paths.flattened(outline.drawn))


def _hex_corners(outline: Outline, grown: float) -> list[Point]:
    (x, y), reach = outline.box.center, (min(outline.size) / 2 + grown) * HEX_LENGTH
    first = 30 if outline.flat_top else 0
    angles = (math.radians(first + 60 * corner) for corner in range(6))
    return [(x + reach * math.sin(angle), y - reach * math.cos(angle)) for angle in angles]
