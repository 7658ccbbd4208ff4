"""The small drawings of the guide. Each lies in a box of SIZE."""

import math

from cardgen.exports.pack.flow import ACCENT, TINT
from cardgen.graphics import paths
from cardgen.graphics.color import BLACK, WHITE, Color
from cardgen.graphics.frame import Group, Item, Shape, Stroke
from cardgen.graphics.geometry import Box, Point, Size, Transform
from cardgen.graphics.outline import Outline
from cardgen.rulesheet.theme import INK
from cardgen.text.label import label
from cardgen.text.typeset import Typesetter

SIZE = Size(20, 22)
_ORANGE = Color(0.85, 0.4, 0.08)
_EDGE = Stroke(INK, 0.25, join="round")
_FINE = Stroke(ACCENT, 0.15)
# What the reader does is drawn in orange.
_ACTION = Stroke(_ORANGE, 0.45, cap="round", join="round")
_DASHED = Stroke(_ORANGE, 0.4, (1, 0.7))
_SHEET = Box(2.5, 0.5, 15, 21)


def _paper(box: Box, fill: Color = WHITE) -> Shape:
    return Shape(paths.rectangle(box), fill, _EDGE)


def _polygon(fill: Color, *corners: Point) -> Shape:
    return Shape(paths.polyline(corners, closed=True), fill, _EDGE)


def _line(pen: Stroke, *points: Point) -> Shape:
    return Shape(paths.polyline(points), None, pen)


def _cards(area: Box, columns: int, rows: int, fill: Color = TINT, pen: Stroke = _FINE) -> list[Item]:
    width, height = area.width / columns, area.height / rows
    cells = (Box(area.x + x * width, area.y + y * height, width, height) for x in range(columns) for y in range(rows))
    return [Shape(paths.rectangle(cell), fill, pen) for cell in cells]


def _arrow(*points: Point) -> list[Item]:
    (x0, y0), (x, y) = points[-2:]
    head = paths.polyline([(0.7, 0), (-1.2, 1), (-1.2, -1)], closed=True)
    placed = Transform.turn(math.degrees(math.atan2(y - y0, x - x0))).then(Transform.move(x, y))
    return [_line(_ACTION, *points), Group((Shape(head, _ORANGE),), placed)]


def _arched_arrow(left: float, right: float, y: float, rise: float) -> list[Item]:
    steps = [step / 16 for step in range(17)]
    return _arrow(*((left + (right - left) * t, y - rise * 4 * t * (1 - t)) for t in steps))


def stock() -> list[Item]:
    top = Box(1.5, 2.5, 14, 19)
    return [_paper(top.moved(3, -2)), _paper(top.moved(1.5, -1)), _paper(top), *_cards(top.grown(-1.8), 3, 3)]


def actual_size(setter: Typesetter) -> list[Item]:
    items: list[Item] = [_paper(_SHEET), *label(setter, "100%", *_SHEET.center, 11.5, "center", ACCENT, bold=True)]
    inner = _SHEET.grown(-1.5)
    for x, across in ((inner.x, 2.5), (inner.right, -2.5)):
        for y, down in ((inner.y, 2.5), (inner.bottom, -2.5)):
            items.append(_line(_ACTION, (x + across, y), (x, y), (x, y + down)))
    return items


def one_side() -> list[Item]:
    return [_paper(_SHEET), *_cards(_SHEET.grown(-1.8), 3, 3)]


def whole_page() -> list[Item]:
    return [_paper(_SHEET, TINT)]


def flip(edge: str) -> list[Item]:
    """A sheet's front, and its back where it lands when it is turned over on that edge."""
    size = Size(9.6, 13.6) if edge == "long" else Size(10.4, 7.4)
    front, back = Box(10 - size.width, 13 - size.height / 2, *size), Box(10, 13 - size.height / 2, *size)
    items = [_paper(front), *_cards(front.grown(-1.1), 3, 3), _paper(back)]
    items += _cards(back.grown(-1.1), 3, 3, ACCENT, Stroke(WHITE, 0.15))
    items += [
        _line(_DASHED, (10, front.y - 1.5), (10, front.bottom + 1.5)),
        *_arched_arrow(4.5, 15.5, front.y - 1.8, 3),
    ]
    # A sheet that turns on its short edge is drawn upright too.
    return items if edge == "long" else [Group(tuple(items), Transform.turn(90, (10, 11)))]


def cut_at_marks() -> list[Item]:
    grid = _SHEET.grown(-3)
    items = [_paper(_SHEET), *_cards(grid, 2, 2)]
    for step in range(3):
        x, y = grid.x + step * grid.width / 2, grid.y + step * grid.height / 2
        items += [_line(_EDGE, (x, top), (x, top + 1.5)) for top in (grid.y - 2, grid.bottom + 0.5)]
        items += [_line(_EDGE, (left, y), (left + 1.5, y)) for left in (grid.x - 2, grid.right + 0.5)]
    x = grid.center[0]
    blade = _polygon(WHITE, (0, 0), (-1, -3.4), (0.8, -3.4), (0.8, -2))
    handle = Shape(paths.rectangle(Box(-1.2, -11, 2.2, 7.8), 0.7), _ORANGE)
    knife = Group((blade, handle), Transform.turn(42).then(Transform.move(x, 13)))
    return [*items, _line(_DASHED, (x, 13), (x, grid.bottom)), _line(_ACTION, (x, grid.y), (x, 13)), knife]


def cut_outlines(outline: Outline) -> list[Item]:
    scale = min(10 / outline.size.width, 8 / outline.size.height)
    items: list[Item] = [_paper(_SHEET)]
    for y in (6, 16):
        centered = Transform.move(-outline.size.width / 2, -outline.size.height / 2).then(Transform.scale(scale, scale))
        items.append(Shape(paths.transformed(outline.path(), centered.then(Transform.move(10, y))), TINT, _DASHED))
    return items


def fold() -> list[Item]:
    left = _polygon(TINT, (1, 9), (10, 5.5), (10, 18), (1, 21.5))
    right = _polygon(ACCENT, (10, 5.5), (19, 9), (19, 21.5), (10, 18))
    return [left, right, _line(_DASHED, (10, 1.5), (10, 21.5)), *_arched_arrow(5, 15, 4.5, 2.5)]


def join() -> list[Item]:
    parts = _paper(Box(0.5, 7, 9.5, 14)), _paper(Box(0.5, 7, 7, 14), TINT), _paper(Box(12.5, 7, 7, 14), TINT)
    hatching = [_line(_FINE, (7.5, y + 1.5), (10, y)) for y in range(7, 20)]
    return [*parts, *hatching, *_arched_arrow(16, 9, 5.3, 2.8)]


def tuck_box() -> list[Item]:
    lid = _polygon(WHITE, (7, 5.5), (18, 5.5), (19, 1), (8, 1))
    opening = _polygon(INK, (3, 8), (7, 5.5), (18, 5.5), (14, 8))
    side = _polygon(ACCENT, (14, 8), (18, 5.5), (18, 19), (14, 21.5))
    return [lid, opening, side, _paper(Box(3, 8, 11, 13.5), TINT), Shape(paths.ellipse(Box(6, 12, 5, 5)), WHITE, _FINE)]


def two_piece_box() -> list[Item]:
    def half(top: Color, y: float) -> list[Item]:
        surface = _polygon(top, (0.5, y + 4), (6.5, y), (19.5, y), (13.5, y + 4))
        side = _polygon(ACCENT, (13.5, y + 4), (19.5, y), (19.5, y + 4.5), (13.5, y + 8.5))
        return [surface, side, _paper(Box(0.5, y + 4, 13, 4.5), TINT)]

    return [*half(INK, 13), *half(WHITE, 1)]


def ruler(setter: Typesetter, length: int) -> list[Item]:
    """In true millimetres, 9 deep."""
    ticks = [[(mm, 0), (mm, 4 if mm % 10 == 0 else 3 if mm % 5 == 0 else 1.8)] for mm in range(length + 1)]
    lines = paths.joined([paths.polyline([(0, 0), (length, 0)]), *map(paths.polyline, ticks)])
    items: list[Item] = [Shape(lines, None, Stroke(BLACK, 0.15, cap="square"))]
    for mm in range(0, length + 1, 10):
        items += label(setter, str(mm), mm, 6.3, 7, "center", INK, bold=mm == length)
    return items
