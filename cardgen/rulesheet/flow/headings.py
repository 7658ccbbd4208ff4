"""The title band and the headings below it."""

from cardgen.graphics import paths
from cardgen.graphics.color import BLACK, WHITE
from cardgen.graphics.frame import Gradient, Group, Item, Shape, Stroke
from cardgen.graphics.geometry import Box, Transform
from cardgen.rulesheet.blocks import Heading
from cardgen.rulesheet.flow.text_layout import TextLayout
from cardgen.rulesheet.references import plain_text
from cardgen.text.stacking.strips import RADIUS, Bookmark, Column, Strip, stacked

_SCALES = {1: 1.55, 2: 1.3, 3: 1.13}
_BAND_HEIGHT, _BAND_PADDING, _BAND_CARDS = 34.0, 8.0, 42.0


def heading_strip(heading: Heading, column: Column, texts: TextLayout) -> Strip:
    theme, level = texts.theme, heading.level
    if level <= 2:
        on_fill = heading._replace(prose=texts.on_accent(heading.prose))
        strip = _band(on_fill, column, texts) if level == 0 else _tab(on_fill, column, texts)
    else:
        text = texts.set(heading.prose, theme.heading(_SCALES.get(level, 1)), column.width)
        strip = stacked(texts.lines(text, heading.prose, column, "start", theme.dark_accent), heading.place)
    if title := plain_text(heading.prose.spans):
        strip.marks += (Bookmark(Box(column.x, 0, column.width, 0), title, level),)
    return strip


def _over(shapes: list[Item], words: list[Strip], top: float, height: float, column: Column) -> Strip:
    strip = stacked(words, words[0].place, top=top)
    strip.height = height
    strip.items[:0] = column.mirrored(shapes)
    return strip


def _tab(heading: Heading, column: Column, texts: TextLayout) -> Strip:
    """A tab that stands on a line across the column."""
    theme = texts.theme
    padding = 3.2 if theme.fills else 0
    text = texts.set(heading.prose, theme.heading(_SCALES[heading.level]), column.width - 3 * padding)
    height, left = text.height + 2.2, column.x
    items: list[Item] = [Shape(paths.rectangle(Box(left, height - 0.5, column.width, 0.5)), theme.dark_accent)]
    if theme.fills:
        right = left + text.width + 2 * padding
        corners = paths.polyline([(right - 1, 0), (right + padding, height), (left, height), (left, RADIUS)])
        rounded = paths.numbers(left, RADIUS / 2, left + RADIUS / 2, 0, left + RADIUS, 0)
        items.append(Shape(paths.Path(f"{corners} {rounded} c h"), theme.dark_accent))
    words = texts.lines(text, heading.prose, column.part(padding, text.width), "start", theme.on_fill)
    return _over(items, words, 1, height, column)


def _band(heading: Heading, column: Column, texts: TextLayout) -> Strip:
    """The title, beside the outlines of three fanned cards."""
    theme = texts.theme
    width = max(column.width - _BAND_PADDING - _BAND_CARDS, column.width / 2)
    for scale in (3, 2.5, 2):
        text = texts.set(heading.prose, theme.heading(scale)._replace(wrap="balanced", line_height=1.2), width)
        if len(text.lines) == 1:
            break
    box = Box(column.x, 0, column.width, max(_BAND_HEIGHT, text.height + 2 * _BAND_PADDING))
    outline, color = paths.rectangle(box, 3), theme.on_fill
    background = Gradient((box.x, 0, box.right, 0), ((0, theme.dark_accent.mixed(BLACK, 0.3)), (1, theme.dark_accent)))
    card = Box(box.right - 31, box.height - 27, 20, 28)
    face = theme.dark_accent.mixed(WHITE, 0.14) if theme.fills else WHITE
    shape = Shape(paths.rectangle(card, 2), face, Stroke(color.faded(0.7), 0.35))
    fan = [Group((shape,), Transform.turn(angle, (card.center[0], card.bottom + 6))) for angle in (-17, 0, 17)]
    shapes: list[Item] = [
        Shape(outline, background) if theme.fills else Shape(outline, None, Stroke(color, 0.5)),
        Group(tuple(fan), clip=outline),
    ]
    words = texts.lines(text, heading.prose, column.part(_BAND_PADDING, width), "start", color)
    return _over(shapes, words, (box.height - text.height) / 2, box.height, column)
