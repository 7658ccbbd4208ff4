"""A <clipPath> as the one outline that a PDF can clip to."""

from collections.abc import Callable
from itertools import combinations
from typing import NamedTuple

from cardgen.graphics.geometry import Size, Transform
from cardgen.graphics.paths import Path, joined
from cardgen.pictures.svg import values
from cardgen.pictures.svg.content import applies
from cardgen.pictures.svg.document import Document, Element, Unsupported
from cardgen.pictures.svg.outlines import SHAPES, Outlines, point, transformed
from cardgen.pictures.svg.style import Style

_UNITE = "unite the clip's shapes into one path"
_MOST_COMPARED = 200


class Clip(NamedTuple):
    """An empty path hides everything."""

    path: Path
    even_odd: bool = False
    clockwise: bool = False


def clip_outline(
    clip: Element,
    document: Document,
    outlines: Outlines,
    viewport: Size,
    style_of: Callable[[Element, Style | None], Style],
) -> Clip:
    """The outline before the clipPath's own transform and units apply."""
    if unsupported := style_of(clip, None).unsupported:
        raise Unsupported(*unsupported, clip)
    parts = []
    for element in filter(applies, clip.children):
        styles = [style_of(element, None)]
        steps = [values.transform(element.attributes.get("transform", ""))]
        if element.tag == "use":
            steps.insert(0, Transform.move(*point(element, "x", "y", viewport)))
            element = document.target(element.attributes.get("href", "")) or Element("desc", {}, clip, 0, 0)
            styles.append(style_of(element, styles[0]))
            steps.insert(0, values.transform(element.attributes.get("transform", "")))
        if not all(style.displayed for style in styles) or not styles[-1].visible:
            continue
        if element.tag in ("text", "use", "g") or any(s.clip != "none" or s.unsupported for s in styles):
            raise Unsupported("a clip path that is not made of plain shapes", _UNITE, clip)
        matrix = values.chain(steps)
        if element.tag in SHAPES and (path := outlines.of(element, viewport)):
            simple = element.tag in ("rect", "circle", "ellipse")
            even_odd = not simple and styles[-1].is_even_odd("clip-rule")
            clockwise = simple and matrix.a * matrix.d > matrix.b * matrix.c
            parts.append(Clip(transformed(path, matrix), even_odd, clockwise))
    if len(parts) > 1 and not _can_join(parts, outlines):
        raise Unsupported("a clip path of several overlapping shapes", _UNITE, clip)
    return Clip(joined(part.path for part in parts), any(part.even_odd for part in parts))


def _can_join(parts: list[Clip], outlines: Outlines) -> bool:
    """Joined outlines give the union only if no overlap can cancel out."""
    if all(part.clockwise for part in parts):
        return True
    if len(parts) > _MOST_COMPARED or len({part.even_odd for part in parts}) > 1:
        return False
    return not any(a.overlaps(b) for a, b in combinations([outlines.bounds(p.path) for p in parts], 2))
