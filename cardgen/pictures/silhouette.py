"""The outline of a piece, from all that an SVG draws."""

import math
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, Report
from cardgen.base.project import Project
from cardgen.graphics import paths, polygons
from cardgen.graphics.color import BLACK
from cardgen.graphics.frame import Drawing, Group, Image, Item, Shape
from cardgen.graphics.geometry import Box, Size, Transform, parse_size
from cardgen.graphics.outline import Outline
from cardgen.graphics.polygons import Ring
from cardgen.pictures.library import Pictures

# The picture is measured as though its longer side had this length.
_WORKING_MM = 500.0
# Shapes that are meant to meet often miss by a hair.
_SEAM_MM = 0.05
# Holes and specks smaller than this, in square mm, cannot be cut.
_SMALLEST_AREA = 0.25
_SAME_SHAPE = 0.01


class _Part(NamedTuple):
    """One shape. `path` is empty for the ink of an open line."""

    path: paths.Path
    rings: list[Ring]
    is_filled: bool = True


def load_outline(name: str, width: float | None, height: float | None, project: Project, report: Report) -> Outline:
    """The shapes, not the SVG's page, are scaled to the width or height."""
    picture = _drawing(name, project, report)
    zoom = _WORKING_MM / max(picture.width, picture.height)
    page = Box(0, 0, picture.width * zoom, picture.height * zoom)
    parts = [part for part in _parts(picture.items, Transform.scale(zoom, zoom)) if part.rings]
    if not any(part.path for part in parts):
        raise Problem(f"`{name}` has no closed shape", hint="close the path, or give it a fill", code="bad-outline")
    drawn = _joined(parts)
    # Each picture ends at its page. A lone shape is meant whole, wherever it lies.
    if len(parts) > 1:
        drawn = polygons.intersection(drawn, [page.corners])
        if polygons.area(drawn) > page.width * page.height * 0.9999:
            hint = "remove the background from the SVG; for a rectangle, write `size: [width, height]`"
            raise Problem(f"`{name}` has a background, which hides its outline", hint=hint, code="bad-outline")
        if not drawn:
            raise Problem(f"`{name}` draws nothing on its page", hint="fit the page to the drawing", code="bad-outline")
    size, onto = _fitted(drawn, width, height, name)
    rings = _in_one_piece(polygons.transformed(drawn, onto), name)
    for part in parts:
        # A shape that is the whole outline keeps its curves.
        is_whole = len(rings) == 1 and math.isclose(polygons.area(part.rings), polygons.area(drawn), rel_tol=1e-5)
        if is_whole and part.path.count("m") == 1 and _is_simple(part):
            closed = paths.Path(part.path.removesuffix(" h") + " h")
            return Outline(size, "svg", drawn=paths.transformed(closed, onto))
    # Specks that were dropped may have widened it.
    size, onto = _fitted(rings, width, height, name)
    return Outline(size, "svg", drawn=polygons.as_path(polygons.transformed(rings, onto)))


def _drawing(name: str, project: Project, report: Report) -> Drawing:
    own = Report()
    picture = Pictures(project, own).load((name,))
    if not isinstance(picture, Drawing):
        places = [diagnostic.place for diagnostic in own.diagnostics if diagnostic.code == "svg-rasterized"]
        hint = "draw it as an SVG"
        if places:
            hint = f"remove text and effects, as at {places[0]}, or keep the shape in an SVG of its own"
        raise Problem(f"`{name}` is not made of plain shapes, so it gives no outline", hint=hint, code="bad-outline")
    report.extend(own.diagnostics)
    return picture


def _joined(parts: list[_Part]) -> list[Ring]:
    """In a file of cut lines, with no fills, a closed line inside the largest is a hole."""
    whole = polygons.union([ring for part in parts for ring in part.rings])
    if any(part.is_filled for part in parts):
        return whole
    largest = max(parts, key=lambda part: polygons.area(part.rings))
    inside = polygons.grown(largest.rings, -_SEAM_MM)
    holes = [part for part in parts if part.path and not polygons.difference(part.rings, inside)]
    return polygons.difference(whole, [ring for hole in holes for ring in hole.rings])


def _in_one_piece(rings: list[Ring], name: str) -> list[Ring]:
    if len(rings) > 1:
        rings = polygons.grown(polygons.grown(rings, _SEAM_MM, "sharp"), -_SEAM_MM, "sharp")
    rings = [ring for ring in rings if abs(polygons.signed_area(ring)) > _SMALLEST_AREA]
    pieces = sum(polygons.signed_area(ring) > 0 for ring in rings)
    if pieces != 1:
        hint = "a piece is cut out whole: join the shapes, or keep one in an SVG of its own"
        message = f"`{name}` draws {pieces} separate shapes" if pieces else f"`{name}` is too thin"
        raise Problem(message, hint=hint, code="bad-outline")
    return rings


def _is_simple(part: _Part) -> bool:
    """Whether the path never crosses itself."""
    return math.isclose(polygons.area(paths.flattened(part.path)), polygons.area(part.rings), rel_tol=1e-5)


def _fitted(rings: list[Ring], width: float | None, height: float | None, name: str) -> tuple[Size, Transform]:
    drawn = polygons.bounds(rings)
    scale = width / drawn.width if width else (height or 0) / drawn.height
    size = parse_size([round(side * scale, 3) for side in drawn.size], {})
    if height and abs(size.height / height - 1) > _SAME_SHAPE:
        hint = "an outline is never stretched: give only `width` or only `height`"
        raise Problem(f"`{name}` is {size}, not {height:g} mm high", hint=hint, code="bad-outline")
    size = Size(size.width, height or size.height)
    return size, Transform.between(drawn, Box(0, 0, *size))


def _parts(items: Iterable[Item], transform: Transform) -> Iterator[_Part]:
    """A closed line is cut along its middle, and an open one round its pen."""
    for item in items:
        if isinstance(item, Group):
            inner = item.transform.then(transform)
            clip = item.clip and polygons.union(_lines(item.clip, inner), item.clip_even_odd)
            for part in _parts(item.items, inner):
                if clip and polygons.area(polygons.difference(part.rings, clip)) > 1e-3:
                    rings = polygons.intersection(part.rings, clip)
                    part = part._replace(path=part.path and polygons.as_path(rings), rings=rings)
                yield part
        elif isinstance(item, Shape):
            path, lines = paths.transformed(item.path, transform), _lines(item.path, transform)
            closed = [line for line in lines if item.fill or math.dist(line[0], line[-1]) < _SEAM_MM]
            # Of lines with no fill, one inside another is a hole.
            yield _Part(path, polygons.union(closed, item.even_odd or not item.fill), bool(item.fill))
            if item.stroke and len(closed) < len(lines):
                pen = item.stroke.width * math.hypot(transform.a, transform.b)
                yield _Part(
                    paths.Path(""), polygons.thickened([line for line in lines if line not in closed], pen), False
                )
        elif isinstance(item, Image):
            yield from _parts([Shape(paths.rectangle(item.box), BLACK)], transform)


def _lines(path: paths.Path, transform: Transform) -> list[list[tuple[float, float]]]:
    lines = paths.flattened(paths.transformed(path, transform))
    limits.LENGTH_MM.check(max((abs(v) for line in lines for point in line for v in point), default=0) / 100)
    return lines
