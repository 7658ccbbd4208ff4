"""Lists: items that hang beside a marker."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from cardgen.graphics.frame import Item
from cardgen.text.stacking.strips import IN_LIST, Column, Strip


class ListItem(NamedTuple):
    """`content` lays it out in the room beside the markers, and may hold a list. `marker` draws on its first strip."""

    content: Callable[[Column], list[Strip]]
    marker: Callable[[Strip], list[Item]]


def list_strips(items: Sequence[ListItem], column: Column, indent: float, gap: float, empty: Strip) -> list[Strip]:
    """`gap` lies between items. `empty` gives the height and place of an item that holds nothing."""
    strips: list[Strip] = []
    for index, item in enumerate(items):
        own = item.content(column.inset(indent)) or [Strip(empty.height, [], empty.place)]
        first = own[0]
        first.items[:0] = item.marker(first)
        first.gap, first.stretches = gap, False
        # The first and the last item should not be alone on a page.
        first.cost = IN_LIST * (3 if index in (1, len(items) - 1) else 1)
        strips += own
    return strips
