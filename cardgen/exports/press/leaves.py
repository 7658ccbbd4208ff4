"""A page as a flat list of the things that are painted on it, each with the area that it can reach."""

import math
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from cardgen.base import limits
from cardgen.exports.press.plates import recolored_text
from cardgen.graphics.frame import SLANT, Drawing, Group, Image, Item, Picture, Run, Stroke, Text
from cardgen.graphics.geometry import Box, Transform
from cardgen.graphics.paths import control_bounds
from cardgen.pictures.raster import RasterPicture

# More than an imitated bold adds to a letter, and than rounding moves it.
_SLACK_EMS = 0.05

_path_bounds = lru_cache(maxsize=4096)(control_bounds)


class Leaf(NamedTuple):
    """`item` is one shape, text or picture inside its groups, or a whole translucent group.

    Nothing is painted outside `bounds`.
    """

    item: Item
    bounds: Box
    is_transparent: bool
    is_text: bool = False


def leaves(items: Iterable[Item]) -> Iterator[Leaf]:
    for item in items:
        if isinstance(item, Group):
            yield from _group_leaves(item)
        elif isinstance(item, Image):
            reach = item.box.grown(limits.BLEED_MM.most) if item.extend else item.box
            yield Leaf(item, reach, _has_transparency(item.picture))
        elif isinstance(item, Text):
            yield from _text_leaves(item)
        elif item.path:
            yield Leaf(item, _path_bounds(item.path).grown(_pen_reach(item.stroke)), _is_transparent(item))


def _text_leaves(text: Text) -> Iterator[Leaf]:
    """What is translucent comes apart from the opaque letters, so that those can stay text."""
    if (shadow := text.shadow) and shadow.color.alpha < 1:
        solid = recolored_text(text._replace(shadow=None), lambda _: shadow.color._replace(alpha=1))
        yield from _group_leaves(Group((solid,), Transform.move(shadow.x, shadow.y), opacity=shadow.color.alpha))
        text = text._replace(shadow=None)
    parts = [text]
    if not text.outline and not text.shadow:
        faint, opaque = list[Run](), list[Run]()
        for run in text.runs:
            is_faint = (run.color or text.color).alpha < 1 and not run.is_invisible
            (faint if is_faint else opaque).append(run)
        parts = [text._replace(runs=tuple(runs)) for runs in (faint, opaque)]
    for part in parts:
        if part.runs:
            bounds = Box.around(map(_run_bounds, part.runs)).grown(_pen_reach(text.outline))
            if text.shadow:
                bounds = bounds.joined(bounds.moved(text.shadow.x, text.shadow.y))
            yield Leaf(part, bounds, _is_transparent(part), is_text=True)


def _group_leaves(group: Group) -> Iterator[Leaf]:
    if group.clip == "" or group.opacity == 0:
        return
    inner = list(leaves(group.items))
    if group.clip:
        clip = _path_bounds(group.clip)
        inner = [leaf._replace(bounds=leaf.bounds.within(clip)) for leaf in inner if leaf.bounds.overlaps(clip)]
    place = group.transform.bounds
    if inner and group.opacity < 1:
        yield Leaf(group._replace(is_face=False), place(Box.around(leaf.bounds for leaf in inner)), True)
        return
    for leaf in inner:
        yield leaf._replace(item=group._replace(items=(leaf.item,), is_face=False), bounds=place(leaf.bounds))


def _is_transparent(item: Item) -> bool:
    if isinstance(item, Group):
        return item.opacity < 1 or any(map(_is_transparent, item.items))
    if isinstance(item, Image):
        return _has_transparency(item.picture)
    if isinstance(item, Text):
        colors = [run.color or item.color for run in item.runs if not run.is_invisible]
        colors += [item.shadow.color] if item.shadow else []
        return any(color.alpha < 1 for color in colors) or _is_faint(item.outline)
    return (item.fill is not None and not item.fill.is_opaque) or _is_faint(item.stroke)


def _is_faint(stroke: Stroke | None) -> bool:
    return stroke is not None and stroke.color.alpha < 1


def _has_transparency(picture: Picture) -> bool:
    if isinstance(picture, Drawing):
        if "is transparent" not in picture.derived:
            picture.derived["is transparent"] = any(map(_is_transparent, picture.items))
        return bool(picture.derived["is transparent"])
    assert isinstance(picture, RasterPicture)
    return not picture.is_opaque and _has_clear_pixels(picture)


@lru_cache(maxsize=256)
def _has_clear_pixels(picture: RasterPicture) -> bool:
    image = picture.image()
    return image.mode.endswith("A") and image.getchannel("A").getextrema() != (255, 255)


def _pen_reach(stroke: Stroke | None) -> float:
    if stroke is None:
        return 0
    return stroke.width / 2 * max(math.sqrt(2), stroke.miter_limit if stroke.join == "miter" else 1)


def _run_bounds(run: Run) -> Box:
    """Round the outlines of its glyphs, with room for a slant or a weight that is imitated."""
    inks, along = [], 0.0
    for cluster in run.clusters:
        for glyph in cluster.glyphs:
            # In ems, with y running up.
            x, y, width, height = _path_bounds(run.font.outline_in_ems(glyph.id))
            inks.append((along + glyph.x + x, glyph.y + y, along + glyph.x + x + width, glyph.y + y + height))
            along += glyph.advance
        if cluster.glyphs:
            along += run.spacing / run.size
    lefts, bottoms, rights, tops = zip(*inks or [(0, 0, 0, 0)], strict=True)
    left, bottom, right, top = min(lefts), min(bottoms), max(rights), max(tops)
    if run.slanted:
        left, right = left + SLANT * bottom, right + SLANT * top
    ems = Box(left, -top, right - left, top - bottom).grown(_SLACK_EMS)
    upright = Box(run.x + ems.x * run.size, run.y + ems.y * run.size, ems.width * run.size, ems.height * run.size)
    return Transform.turn(run.angle, (run.x, run.y)).bounds(upright) if run.angle else upright
