"""A rulesheet's lists: their bullets, their numbers on discs, and the room that these take."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

from cardgen.base.diagnostics import Place
from cardgen.base.memo import Memo
from cardgen.graphics import paths
from cardgen.graphics.color import Color
from cardgen.graphics.frame import Item, Shape, Stroke
from cardgen.graphics.geometry import MM_PER_POINT, Box
from cardgen.text.stacking.lists import ListItem, list_strips
from cardgen.text.stacking.strips import Column, Strip
from cardgen.text.style import Style
from cardgen.text.typeset import Typesetter

# In ems.
ITEM_GAP, _NUMBERED_ITEM_GAP = 0.3, 0.4
_BULLET_INDENT, _NUMBER_INDENT, _DIGIT_WIDTH, _MARKER_GAP = 1.3, 1.9, 0.55, 0.5
_BULLET_RADIUS, _DISC_HEIGHT = 0.18, 1.32

# Lays an item out in the room that is left beside its marker.
Content = Callable[[Column], list[Strip]]


class ListLook(NamedTuple):
    """`em` is in mm. A number stands on a disc, which is only outlined without `fills`; in a nested list it is bare."""

    em: float
    text: Style
    color: Color
    fills: bool
    disc_style: Style
    disc_text_color: Color
    nested_style: Style


class _Marker(NamedTuple):
    """A bullet has no `number`. `room` is a line through its middle."""

    number: int | None
    room: Box
    is_nested: bool
    right_to_left: bool


class Lists:
    def __init__(self, setter: Typesetter, look: ListLook) -> None:
        self._setter, self._look = setter, look
        self._markers = Memo(self._draw)
        # How many lists are being laid out, one inside another.
        self.depth = 0

    def strips(self, items: Sequence[Content], start: int | None, column: Column, place: Place) -> list[Strip]:
        """`start` is the first number, or None for bullets."""
        em, style = self._look.em, self._look.text
        line = style.size * style.line_height * MM_PER_POINT
        if start is None:
            indent, gap = em * _BULLET_INDENT, em * ITEM_GAP
        else:
            digits = len(str(start + len(items) - 1))
            indent, gap = em * (_NUMBER_INDENT + _DIGIT_WIDTH * max(0, digits - 2)), em * _NUMBERED_ITEM_GAP
        beside = column.part(0, indent - _MARKER_GAP * em)
        is_nested = self.depth > 0

        def marker(index: int, first: Strip) -> list[Item]:
            # Ruby makes a line taller, above its letters.
            middle = first.height - line / 2 if first.text else line / 2
            room, number = Box(beside.x, middle, beside.width, 0), None if start is None else start + index
            return self._markers[_Marker(number, room, is_nested, column.right_to_left)]

        marked = [ListItem(item, partial(marker, index)) for index, item in enumerate(items)]
        self.depth += 1
        strips = list_strips(marked, column, indent, gap, Strip(line, [], place))
        self.depth -= 1
        return strips

    def _draw(self, marker: _Marker) -> list[Item]:
        look, room = self._look, marker.room
        if marker.number is None:
            dot = paths.ellipse(Box(*room.center, 0, 0).grown(_BULLET_RADIUS * look.em))
            return [self._shape(dot, is_filled=not marker.is_nested)]
        if marker.is_nested:
            dotted = f".{marker.number}" if marker.right_to_left else f"{marker.number}."
            return self._centered(dotted, look.nested_style, room, look.color)
        height = _DISC_HEIGHT * look.em
        disc = paths.rectangle(Box(room.x, room.y - height / 2, room.width, height), look.em)
        digits = self._centered(str(marker.number), look.disc_style, room, look.disc_text_color)
        return [self._shape(disc, look.fills), *digits]

    def _shape(self, path: paths.Path, is_filled: bool) -> Shape:
        color = self._look.color
        return Shape(path, color) if is_filled else Shape(path, None, Stroke(color, 0.25))

    def _centered(self, text: str, style: Style, room: Box, color: Color) -> list[Item]:
        paragraph = self._setter.set(text, style)
        return paragraph.draw(room.x, room.y - paragraph.height / 2, room.width, "center", color)
