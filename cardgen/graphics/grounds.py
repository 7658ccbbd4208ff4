"""Whether a face's lowest layers hide what lies under it."""

import math
from collections.abc import Sequence
from functools import lru_cache

from cardgen.graphics import paths, polygons
from cardgen.graphics.frame import Drawing, Group, Image, Item, Shape
from cardgen.graphics.geometry import IDENTITY, Box, Transform


def background(items: Sequence[Item], trim: Box, transform: Transform = IDENTITY) -> Item | None:
    """One of the lowest items, if it hides all that lies under the face."""
    for item in items[:2]:
        if isinstance(item, Shape):
            box = rectangle_of(item.path)
            if box and item.fill and item.fill.is_opaque and transform.bounds(box).holds(trim, 0.01):
                return item
        elif isinstance(item, Image) and transform.bounds(item.box).holds(trim, 0.01):
            picture = item.picture
            if isinstance(picture, Drawing):
                onto = Transform.between(Box(0, 0, picture.width, picture.height), item.box).then(transform)
                if background(picture.items, trim, onto):
                    return item
            elif picture.is_opaque:
                return item
        elif isinstance(item, Group) and item.opacity == 1 and not (item.transform.b or item.transform.c):
            inner, clip = item.transform.then(transform), item.clip and rectangle_of(item.clip)
            is_whole = item.clip is None or (clip and inner.bounds(clip).holds(trim, 0.01))
            if is_whole and background(item.items, trim, inner):
                return item
    return None


@lru_cache(maxsize=256)
def rectangle_of(path: paths.Path) -> Box | None:
    if len(path) > 150 or "c" in path or path.count("m") != 1:
        return None
    ring = paths.flattened(path)
    box = polygons.bounds(ring)
    return box if math.isclose(polygons.area(ring), box.width * box.height) else None
