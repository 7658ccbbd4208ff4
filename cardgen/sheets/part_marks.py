"""What helps to join the parts of a large piece: marks along the joins, and a map."""

from itertools import compress

from cardgen.graphics import paths
from cardgen.graphics.color import BLACK, WHITE, Color
from cardgen.graphics.frame import Group, Item, Shape, Stroke
from cardgen.graphics.geometry import Box, Point, Size, Transform
from cardgen.sheets.margin import STRIP_DEPTH_MM, Strip
from cardgen.sheets.marks import cut_line, outlined_lines
from cardgen.sheets.parts import FLAP_MM
from cardgen.sheets.settings import PrintSettings
from cardgen.sheets.slots import Mirror, Part, Placed, SheetLayout
from cardgen.text.label import label
from cardgen.text.typeset import Typesetter

# Marks keep this far from a join, so that none shows on the finished piece.
_CLEAR_MM = 0.3
_ARROW_MM = 2.2
_TICK_MM = 4.0
_MAP_PEN = Stroke(Color(0.35, 0.35, 0.35), 0.15)
_MAP_OTHERS = Color(0.93, 0.93, 0.93)
_SMALLEST_MAP_TEXT = 4.5


def part_marks(
    layout: SheetLayout, part: Part, piece: Placed, setter: Typesetter, settings: PrintSettings, is_back: bool
) -> tuple[list[Item], Strip]:
    """With the strip for the ruler and caption. Parts are cut and joined from the front."""
    items, strip = _foot(part, piece.cut, setter, layout.mirror if is_back else None)
    if is_back:
        return items, strip
    with_cuts = settings.marks != "none"
    if with_cuts:
        items.append(Group(tuple(cut_line(piece.cut)), clip=paths.rectangle(layout.inked.grown(0.1))))
    return items + _joining_marks(layout, part, setter, with_cuts and piece.outline.kind == "rectangle"), strip


def _joining_marks(layout: SheetLayout, part: Part, setter: Typesetter, with_cuts: bool) -> list[Item]:
    """Arrows meet across each join. They lie on the strip that is cut off, and on the flap that is covered."""
    shown = part.shown
    # Each side as the start of its join, its length, and the turn that brings a top side there.
    sides: list[tuple[Point, float, int]] = [
        ((shown.x, shown.bottom), shown.height, 270),
        ((shown.x, shown.y), shown.width, 0),
        ((shown.right, shown.y), shown.height, 90),
        ((shown.right, shown.bottom), shown.width, 180),
    ]
    items: list[Item] = []
    for index, (start, length, angle) in enumerate(sides):
        if neighbour := part.neighbours[index]:
            marks = _along_a_join(length, neighbour if index >= 2 else "", setter, angle == 180)
            items.append(Group(tuple(marks), Transform.turn(angle).then(Transform.move(*start))))
    return items + _ticks(layout, part, with_cuts)


def _along_a_join(length: float, covered_by: str, setter: Typesetter, upside_down: bool) -> list[Item]:
    """For a join along the x axis, with the part that shows below it."""
    items = outlined_lines(paths.polyline([(0, -_CLEAR_MM), (length, -_CLEAR_MM)]))
    for x in (length * 0.15, length * 0.85):
        top = -_CLEAR_MM - _ARROW_MM
        arrow = paths.polyline([(x, -_CLEAR_MM), (x - _ARROW_MM / 2, top), (x + _ARROW_MM / 2, top)], closed=True)
        items.append(Shape(arrow, BLACK, Stroke(WHITE, 0.2, join="round")))
    if covered_by:
        x, y = length / 2, -FLAP_MM / 2
        plate = Shape(paths.rectangle(Box(x - 5, y - 2.2, 10, 4.4), 2.2), WHITE, Stroke(BLACK, 0.15))
        name = label(setter, covered_by, x, y, 8, "center", bold=True)
        items.append(Group((plate, *name), Transform.turn(180 if upside_down else 0, (x, y))))
    return items


def _ticks(layout: SheetLayout, part: Part, with_cuts: bool) -> list[Item]:
    """Outside the print, in line with each join and each straight cut, to lay a ruler on."""
    shown, ink = part.shown, layout.inked.grown(0.5)
    far = ink.grown(_TICK_MM).within(_beside(layout.usable, part.foot))
    left, top, right, bottom = (bool(name) or with_cuts for name in part.neighbours)
    lines = []
    for x in compress((shown.x, shown.right), (left, right)):
        lines += [[(x, a), (x, b)] for a, b in ((far.y, ink.y), (ink.bottom, far.bottom)) if a < b]
    for y in compress((shown.y, shown.bottom), (top, bottom)):
        lines += [[(a, y), (b, y)] for a, b in ((far.x, ink.x), (ink.right, far.right)) if a < b]
    return outlined_lines(paths.joined(map(paths.polyline, lines)))


def _beside(usable: Box, foot: Box) -> Box:
    if foot.width > foot.height:
        return usable._replace(height=usable.height - foot.height)
    return usable._replace(width=usable.width - foot.width)


def _foot(part: Part, outline: paths.Path, setter: Typesetter, behind: Mirror | None) -> tuple[list[Item], Strip]:
    """The map, and the strip for the ruler and caption. `outline` is the piece's cut, on this side's page."""
    foot = behind.box(part.foot) if behind else part.foot
    boxes = {name: behind.box(box) if behind else box for name, box in part.all_parts}
    whole, lying = Box.around(boxes.values()), foot.width > foot.height
    depth = min(foot.size) - (0.6 if min(foot.size) < 10 else 2)
    room = Size(max(foot.size) / 4, depth) if lying else Size(depth, max(foot.size) / 4)
    scale = min(room.width / whole.width, room.height / whole.height)
    size = Size(whole.width * scale, whole.height * scale)
    small = Box(foot.right - size.width - 0.1, foot.bottom - size.height - 0.1, *size)
    onto = Transform.between(whole, small)
    cells: list[Item] = []
    names: list[Item] = []
    for name, box in boxes.items():
        cell, is_this = onto.bounds(box), name == part.name
        cells.append(Shape(paths.rectangle(cell), _MAP_PEN.color if is_this else _MAP_OTHERS, _MAP_PEN))
        points = min(7, cell.height * 2, cell.width * 3.6 / len(name))
        if points >= _SMALLEST_MAP_TEXT:
            names += label(setter, name, *cell.center, points, "center", WHITE if is_this else BLACK, is_this)
    items = [*cells, Shape(paths.transformed(outline, onto), None, _MAP_PEN._replace(color=BLACK)), *names]
    if lying:
        placed, start, end = Transform.move(0, foot.bottom - STRIP_DEPTH_MM), foot.x + 1, small.x - 3
    else:
        placed, start, end = Transform(0, -1, 1, 0, foot.right - STRIP_DEPTH_MM, 0), 3 - small.y, -foot.y - 1
    return items, Strip.along(placed, start, end, foot)
