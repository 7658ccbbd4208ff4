"""The title band and the headings below it."""

from cardgen import paths
from cardgen.color import BLACK, WHITE
from cardgen.frame import Gradient, Group, Item, Shape, Stroke
from cardgen.geometry import Box, Transform
from cardgen.rules.blocks import Heading
from cardgen.rules.lettering import Lettering
from cardgen.rules.strips import RADIUS, Bookmark, Column, Strip

_SCALES = {1: 1.55, 2: 1.3, 3: 1.13}
_BAND_HEIGHT, _BAND_PADDING, _BAND_CARDS = 34.0, 8.0, 42.0


def heading_strip(heading: Heading, column: Column, lettering: Lettering) -> Strip:
    look, level = lettering.look, heading.level
    if level == 0:
        items, height = _band(heading, column, lettering)
    elif level <= 2:
        items, height = _tab(heading, column, lettering)
    else:
        text = lettering.set(heading.prose, look.heading(_SCALES.get(level, 1)), column.width)
        items, height = text.draw(column.x, 0, column.width, color=look.deep), text.height
    title = lettering.plain(heading.prose)
    return Strip(height, items, heading.place, bookmarks=(Bookmark(title, level),) if title else ())


def _tab(heading: Heading, column: Column, lettering: Lettering) -> tuple[list[Item], float]:
    """A tab that stands on a line across the column."""
    look = lettering.look
    padding = 3.2 if look.fills else 0
    text = lettering.set(heading.prose, look.heading(_SCALES[heading.level]), column.width - 3 * padding)
    height, left = text.height + 2.2, column.x
    items: list[Item] = [Shape(paths.rectangle(Box(left, height - 0.5, column.width, 0.5)), look.deep)]
    if look.fills:
        right = left + text.width + 2 * padding
        corners = paths.polyline([(right - 1, 0), (right + padding, height), (left, height), (left, RADIUS)])
        rounded = paths.numbers(left, RADIUS / 2, left + RADIUS / 2, 0, left + RADIUS, 0)
        items.append(Shape(paths.Path(f"{corners} {rounded} c h"), look.deep))
    return [*items, *text.draw(left + padding, 1, text.width, color=WHITE if look.fills else look.deep)], height


def _band(heading: Heading, column: Column, lettering: Lettering) -> tuple[list[Item], float]:
    """The title, beside the outlines of three fanned cards."""
    look = lettering.look
    width = max(column.width - _BAND_PADDING - _BAND_CARDS, column.width / 2)
    for scale in (3, 2.5, 2):
        text = lettering.set(heading.prose, look.heading(scale)._replace(wrap="balanced", line_height=1.2), width)
        if len(text.lines) == 1:
            break
    box = Box(column.x, 0, column.width, max(_BAND_HEIGHT, text.height + 2 * _BAND_PADDING))
    outline, color = paths.rectangle(box, 3), WHITE if look.fills else look.deep
    ground = Gradient((box.x, 0, box.right, 0), ((0, look.deep.mixed(BLACK, 0.3)), (1, look.deep)))
    card = Box(box.right - 31, box.height - 27, 20, 28)
    face = look.deep.mixed(WHITE, 0.14) if look.fills else WHITE
    shape = Shape(paths.rectangle(card, 2), face, Stroke(color.faded(0.7), 0.35))
    fan = [Group((shape,), Transform.turn(angle, (card.center[0], card.bottom + 6))) for angle in (-17, 0, 17)]
    return [
        Shape(outline, ground) if look.fills else Shape(outline, None, Stroke(color, 0.5)),
        Group(tuple(fan), clip=outline),
        *text.draw(box.x + _BAND_PADDING, (box.height - text.height) / 2, width, color=color),
    ], box.height
