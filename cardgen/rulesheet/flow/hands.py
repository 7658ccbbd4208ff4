"""Real cards, laid out in a row, a fan or a pile."""

import math
from typing import NamedTuple

from cardgen.graphics import paths
from cardgen.graphics.color import BLACK, WHITE, Color
from cardgen.graphics.frame import Frame, Group, Item, Shape, Stroke
from cardgen.graphics.geometry import Box, Size, Transform
from cardgen.graphics.outline import Outline
from cardgen.rulesheet.blocks import Face, Hand

_HIGHLIGHT = Color(1, 0.72, 0.05)
# As shares of a card's shorter side.
_CORNER, _GAP, _SHOWN, _PILE_STEP, _RING = 0.055, 0.06, 0.36, 0.035, 0.06
_FAN_STEP_DEGREES, _FAN_DEGREES = 8, 44
# A board's corners are not as round as a card's would be at its size.
_LARGEST_CORNER_MM = 6.0


class HandLayout(NamedTuple):
    """A hand at its real size, with its top left corner at the origin."""

    hand: Hand
    frames: list[Frame]
    placements: list[Transform]
    size: Size

    def items(self, scale: float, shadows: bool) -> list[Item]:
        return [
            Group(_card(face, frame, scale, shadows), placement.then(Transform.scale(scale, scale)))
            for face, frame, placement in zip(self.hand.faces, self.frames, self.placements, strict=True)
        ]


def lay_out_hand(hand: Hand, frames: list[Frame]) -> HandLayout:
    placements, boxes, x = [], [], 0.0
    for index, (face, frame) in enumerate(zip(hand.faces, frames, strict=True)):
        (width, height), side = frame.size, min(frame.size)
        if hand.layout == "fan":
            step = min(_FAN_STEP_DEGREES, _FAN_DEGREES / len(frames))
            pivot = (width / 2, side * _SHOWN / math.radians(step))
            placement = Transform.turn(step * (index - (len(frames) - 1) / 2), pivot)
        elif hand.layout == "pile":
            placement = Transform.move(-index * side * _PILE_STEP, -index * side * _PILE_STEP)
        else:
            placement = Transform.move(x, -height / 2)
            gap = side * _GAP * (1.5 if face.highlight else 1)
            x += side * _SHOWN if hand.layout == "overlap" else width + gap
        placements.append(placement)
        boxes.append(placement.bounds(Box(0, 0, width, height)))
    bounds = Box.around(boxes)
    return HandLayout(hand, frames, [p.then(Transform.move(-bounds.x, -bounds.y)) for p in placements], bounds.size)


def _card(face: Face, frame: Frame, scale: float, shadow: bool) -> tuple[Item, ...]:
    side = min(frame.size)
    cut = frame.outline or Outline(frame.size, radius=min(side * _CORNER, _LARGEST_CORNER_MM))
    outline = cut.path()
    items: list[Item] = []
    if face.highlight:
        items.append(Shape(cut.path(side * _RING), _HIGHLIGHT))
    elif shadow and not face.dim:
        items.append(Shape(paths.transformed(outline, Transform.move(0.3 / scale, 0.4 / scale)), BLACK.faded(0.18)))
    items += [Shape(outline, WHITE), Group(frame.items, clip=outline, is_face=True)]
    items.append(Shape(outline, WHITE.faded(0.62) if face.dim else None, Stroke(BLACK.faded(0.4), 0.12 / scale)))
    return tuple(items)
