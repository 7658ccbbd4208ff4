"""An outline as the page draws it: CSS clips for the picture, and SVG paths for the guides."""

from cardgen.base.values import Fields
from cardgen.graphics import paths
from cardgen.graphics.geometry import Box
from cardgen.graphics.outline import Outline

# Finer steps would not show on a screen, and every card carries its guides.
_TOLERANCE_MM = 0.03


def guides(outline: Outline, bleed: float, safe: float) -> Fields:
    return {"front": _of_face(outline, bleed, safe), "back": _of_face(outline.back, bleed, safe)}


def _of_face(outline: Outline, bleed: float, safe: float) -> Fields:
    picture = outline.box.grown(bleed)
    return {
        "cut": paths.svg_data(outline.path()),
        "safe": paths.svg_data(outline.path(-safe)),
        "clips": {"cut": _clip(outline.path(), picture), "bleed": _clip(outline.path(bleed), picture)},
    }


def _clip(path: paths.Path, picture: Box) -> str:
    """A CSS polygon has one ring, so it goes out to each hole and back along the same line."""
    lines = paths.flattened(path, _TOLERANCE_MM)
    points = (point for line in lines for point in (*line, lines[0][0]))
    shares = (f"{(x - picture.x) / picture.width:.2%} {(y - picture.y) / picture.height:.2%}" for x, y in points)
    return f"polygon({','.join(shares)})"
