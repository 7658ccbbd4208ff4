"""Text that a print service's knife may reach."""

from collections.abc import Iterable, Iterator

from cardgen.base.diagnostics import Diagnostic
from cardgen.graphics.frame import Frame, Group, Item, Text
from cardgen.graphics.geometry import IDENTITY, Box, Transform

# The boxes of lines are estimates.
_SLACK_MM = 0.2


def text_near_the_cut(face: Frame, margin: float, service: str) -> Iterator[Diagnostic]:
    safe = Box(0, 0, *face.size).grown(-margin)
    for text, placed in _texts(face.items, IDENTITY):
        if not all(safe.holds(placed.bounds(line), _SLACK_MM) for line in text.ink):
            message = f"text lies within {margin:.1f} mm of the cut, outside the safe area of {service}"
            hint = f"move it in, or give the component `safe: {margin:.1f}`"
            yield Diagnostic(message, text.place, hint, "warning", code="outside-safe-area")


def _texts(items: Iterable[Item], placed: Transform) -> Iterator[tuple[Text, Transform]]:
    for item in items:
        if isinstance(item, Text):
            yield item, placed
        elif isinstance(item, Group):
            yield from _texts(item.items, item.transform.then(placed))
