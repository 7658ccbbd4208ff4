"""The strip in a sheet's margin that names the sheet and holds a ruler."""

from collections.abc import Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from cardgen.graphics import paths
from cardgen.graphics.color import BLACK
from cardgen.graphics.frame import Group, Item, Shape, Stroke
from cardgen.graphics.geometry import Box, Size, Transform
from cardgen.sheets.marks import cut_positions, edge_span
from cardgen.sheets.slots import Mirror
from cardgen.text.label import label
from cardgen.text.typeset import Style, Typesetter
from cardgen.words import Words

STRIP_DEPTH_MM = 3.0
_CLEARANCE_MM = 0.6
_TEXT_SIZE = 6.5
_MARK_SEARCH_MM = 30
_RULER_LABEL_MM = 11
_RULER_LENGTHS_MM = (100, 50, 30, 20)


def sheet_caption(title: str, file: str, words: Words, number: int, total: int, side: str = "", flip: str = "") -> str:
    """`flip` is the edge on which a two-sided sheet turns."""
    parts = [title, file, words("margin.sheet", number=number, total=total), side and words(f"margin.{side}")]
    parts += [words("margin.scale"), flip and words(f"margin.flip_{flip}")]
    return " · ".join(filter(None, parts))


class Strip(NamedTuple):
    """`placed` maps the strip onto the page. `ruler` and `caption` are the stretches along it that each may use."""

    placed: Transform
    ruler: tuple[float, float]
    caption: tuple[float, float]
    # What is left of the usable area for cut marks.
    mark_limit: Box

    @classmethod
    def along(cls, placed: Transform, start: float, end: float, mark_limit: Box) -> "Strip":
        middle = start + min((end - start) * 0.58, _RULER_LENGTHS_MM[0] + _RULER_LABEL_MM + 2)
        return cls(placed, (start, middle), (middle + 1, end), mark_limit)

    def mirrored(self, mirror: Mirror) -> "Strip":
        """The strip that lies behind this one."""

        def behind(stretch: tuple[float, float]) -> Box:
            on_page = self.placed.bounds(Box(stretch[0], 0, stretch[1] - stretch[0], STRIP_DEPTH_MM))
            return self.placed.inverse().bounds(mirror.box(on_page))

        ruler, caption = behind(self.ruler), behind(self.caption)
        placed = Transform.move(0, ruler.y).then(self.placed)
        return Strip(placed, (ruler.x, ruler.right), (caption.x, caption.right), mirror.box(self.mark_limit))

    def ruler_items(self, setter: Typesetter) -> list[Item]:
        start, end = self.ruler
        length = next((n for n in _RULER_LENGTHS_MM if n + _RULER_LABEL_MM <= end - start), 10)
        foot = STRIP_DEPTH_MM - 0.4
        lines = [paths.polyline([(start, foot), (start + length, foot)])]
        for mm in range(0, length + 1, 5):
            lines.append(paths.polyline([(start + mm, foot), (start + mm, foot - (1.2 if mm % 10 else 2.2))]))
        ruler = Shape(paths.joined(lines), None, Stroke(BLACK, 0.12, cap="square"))
        words = label(setter, f"{length} mm", start + length + 1.2, STRIP_DEPTH_MM / 2, _TEXT_SIZE)
        return [Group((ruler, *words), self.placed)]

    def caption_items(self, setter: Typesetter, caption: str) -> list[Item]:
        start, end = self.caption
        style = Style(size=_TEXT_SIZE, markup=False, wrap="none")
        while True:
            line = setter.fit(caption, style, end - start, STRIP_DEPTH_MM, 4.5, 1)
            if line.fits(end - start) or len(caption) <= 2:
                break
            # The end names the sheet and its settings, so a long caption is cut at its start.
            caption = "…" + caption[max(2, len(caption) // 8) :]
        outwards: Literal["left", "right"] = "left" if start < self.ruler[0] else "right"
        return [Group(tuple(line.draw(start, (STRIP_DEPTH_MM - line.height) / 2, end - start, outwards)), self.placed)]


def find_strip(page: Size, usable: Box, grid: Box, cells: Sequence[Box], bleed: float) -> Strip | None:
    """On the side with most room: beyond the marks, or else between them. None if the cards fill the page."""
    rooms = {
        "bottom": usable.bottom - grid.bottom,
        "top": grid.y - usable.y,
        "left": grid.x - usable.x,
        "right": usable.right - grid.right,
    }
    # Of the sides that have this much room, the first is taken.
    ample = bleed + STRIP_DEPTH_MM + 2 * _CLEARANCE_MM + 2
    side = max(rooms, key=lambda name: round(min(rooms[name], ample), 3))
    room = rooms[side]
    # Too near the paper's edge it may not print, but there is nowhere else.
    outside = max(room, bleed + _CLEARANCE_MM + STRIP_DEPTH_MM)
    lying = side in ("top", "bottom")
    depth_at = {
        "top": grid.y - outside,
        "bottom": grid.bottom + outside - STRIP_DEPTH_MM,
        "left": grid.x - outside,
        "right": grid.right + outside - STRIP_DEPTH_MM,
    }[side]
    page_depth = page.height if lying else page.width
    if not 0.5 <= depth_at <= page_depth - STRIP_DEPTH_MM - 0.5:
        return None
    xs, ys = cut_positions(cells)
    placed = Transform.move(0, depth_at) if lying else Transform(0, -1, 1, 0, depth_at, 0)
    start, end = (usable.x, usable.right) if lying else (-usable.bottom, -usable.y)
    left_for_marks = room - STRIP_DEPTH_MM - _CLEARANCE_MM
    if edge_span(left_for_marks, bleed)[1] <= left_for_marks:
        growth = dict.fromkeys(rooms, 0.0) | {side: -(STRIP_DEPTH_MM + _CLEARANCE_MM)}
        limit = usable.grown_by_sides(**growth)
        return Strip.along(placed, start + 1, end - 1, limit)
    stops = sorted([start, end, *(xs if lying else [-y for y in ys])])
    between_marks = [(left + 1.5, right - 1.5) for left, right in pairwise(stops)]
    widest, second, *_ = sorted(between_marks, key=_length, reverse=True)
    if _length(second) > 0.6 * _length(widest):
        return Strip(placed, widest, second, usable)
    return Strip.along(placed, *widest, usable)


def _length(stretch: tuple[float, float]) -> float:
    """Rounded, so that equal stretches stay in their order."""
    return round(stretch[1] - stretch[0], 3)


def strip_beside_marks(usable: Box, cut_area: Box, inked: Box) -> Strip | None:
    """At the foot of the page, well away from the corners where a cutting machine looks for its marks."""
    top = max(min(cut_area.bottom + 1, usable.bottom - STRIP_DEPTH_MM), inked.bottom + _CLEARANCE_MM)
    start, end = cut_area.x + _MARK_SEARCH_MM, cut_area.right - _MARK_SEARCH_MM
    if top + STRIP_DEPTH_MM > usable.bottom + 1e-6 or end - start < 50:
        return None
    return Strip.along(Transform.move(0, top), start, end, usable)
