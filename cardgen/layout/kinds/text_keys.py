"""The keys of a `text` layer, and their readers."""

import math
import re
from typing import NamedTuple

from cardgen.base import json_schema as schema
from cardgen.base import limits
from cardgen.base.diagnostics import Problem
from cardgen.base.patterns import lazy
from cardgen.base.setting import Reader, Setting, reader, record
from cardgen.base.values import Value, as_number, printed
from cardgen.graphics.area import millimetres
from cardgen.graphics.color import BLACK, Color
from cardgen.layout import properties as types
from cardgen.layout.properties import PADDING, SURFACE_KEYS, Length, or_varying, with_defaults
from cardgen.text.fonts.bundled import BUNDLED_FAMILIES
from cardgen.text.style import Features


class TextOutline(NamedTuple):
    """Without a `width`, it goes by the size of the text."""

    color: Color
    width: float | None


class TextShadow(NamedTuple):
    """Without an `offset`, it goes by the size of the text."""

    color: Color
    offset: tuple[float, float] | None


_offset = types.several(types.signed_distance, "[x, y]", (2,))
_OUTLINE_KEYS = {
    "color": Setting(types.color_or_none, "The outline's colour.", "white"),
    "width": Setting(types.distance, "How far it reaches beyond a letter."),
}
_SHADOW_KEYS = {
    "color": Setting(types.color_or_none, "The shadow's colour.", "#00000080"),
    "offset": Setting(_offset, "How far it lies right and down."),
}
_BULLET_KEYS = {
    "mark": Setting(types.string, "What stands before an item: a character or an icon token.", "•"),
    "all": Setting(types.boolean, "Every line is an item, even with no - typed before it.", False),
}
_FEATURE = lazy(r"([-+]?)([A-Za-z0-9]{4})(?:=([0-9]{1,3}))?")
_font = Reader(or_varying(schema.choice(BUNDLED_FAMILIES), schema.TEXT), printed)
_font_size = types.number(2, 1000, "pt")


@reader(or_varying(schema.TEXT, record(_OUTLINE_KEYS)))
def _outline(value: Value) -> TextOutline | None:
    if not isinstance(value, dict):
        value = {"color": value} if as_number(value) is None else {"width": value}
    keys = with_defaults(value, _OUTLINE_KEYS)
    color = types.color_or_none.read(keys["color"])
    if color is None:
        return None
    return TextOutline(color, types.distance.read(keys["width"]) if "width" in keys else None)


@reader(or_varying({"type": "boolean"}, schema.TEXT, record(_SHADOW_KEYS)))
def _shadow(value: Value) -> TextShadow | None:
    if value is False:
        return None
    if value is True:
        value = {}
    elif not isinstance(value, dict):
        value = {"color": value}
    keys = with_defaults(value, _SHADOW_KEYS)
    color = types.color_or_none.read(keys["color"])
    if color is None:
        return None
    return TextShadow(color, _offset.read(keys["offset"]) if "offset" in keys else None)


@reader(or_varying({"type": "boolean"}, schema.TEXT, record(_BULLET_KEYS)))
def _bullets(value: Value) -> tuple[str, bool] | None:
    if value is False:
        return None
    if value is True:
        value = {}
    elif value == "all":
        value = {"all": True}
    elif not isinstance(value, dict):
        value = {"mark": value}
    keys = with_defaults(value, _BULLET_KEYS)
    return printed(keys["mark"]), types.boolean.read(keys["all"])


@reader(or_varying(schema.one_or_more(schema.TEXT)))
def _features(value: Value) -> Features:
    found = []
    for word in re.findall("[^, ]+", printed(value)):
        if not (match := _FEATURE.fullmatch(word)):
            raise Problem(
                f"`{word}` is not an OpenType feature",
                hint="write tags such as [onum, ss01, -liga, salt=2]",
                code="bad-value",
            )
        sign, tag, number = match.groups()
        found.append((tag, 0 if sign == "-" else int(number or 1)))
    return tuple(found)


_one_box = types.several(types.length, "[x, y, width, height]", (4,))


@reader(or_varying(schema.list_of(schema.any_of(types.length.schema, _one_box.schema))))
def _boxes(value: Value) -> tuple[tuple[Length, ...], ...]:
    is_several = isinstance(value, list) and all(isinstance(item, list) for item in value)
    boxes = tuple(map(_one_box.read, value if is_several else [value]))
    limits.AVOIDED_BOXES.check(len(boxes))
    for box in boxes:
        if min(millimetres(side, 1) for side in box[2:]) < 0:
            raise Problem("the box has a negative size", hint="a box is [x, y, width, height]", code="bad-value")
    return boxes


_caps_word = types.choice("small", "normal")


@reader(_caps_word.schema)
def _caps(value: Value) -> bool:
    return bool(_caps_word.read(value) == "small")


_continues_word = types.choice("back", "card", "none")


@reader(_continues_word.schema)
def _continues(value: Value) -> str | None:
    word = str(_continues_word.read(value))
    return None if word == "none" else word


TEXT_KEYS = SURFACE_KEYS | {
    "text": Setting(types.string, "Sets text: =field, or words with {{ field }}, **bold**, *italic* and icon tokens."),
    "font": Setting(_font, "A bundled family, a name under the game's `fonts`, or a font file under assets/.", ""),
    "font_size": Setting(_font_size, "In points.", 9),
    "shrink_to": Setting(_font_size, "The smallest size to which the text may shrink; overflow there is an error."),
    "continues": Setting(_continues, "Where text goes on that does not fit: the back, or further cards.", None, "none"),
    "bold": Setting(types.boolean, "Set it in bold.", False),
    "italic": Setting(types.boolean, "Set it in italic.", False),
    "color": Setting(types.color, "The colour of the text.", BLACK, "black"),
    "outline": Setting(_outline, "A colour round the letters, or {color: white, width: 0.3}."),
    "align": Setting(types.choice("left", "center", "right", "justify"), "Across: where the lines sit."),
    "valign": Setting(types.down, "Down: where the lines sit."),
    "lines": Setting(types.number(1, 1000), "The most lines allowed.", math.inf, "no limit"),
    "line_height": Setting(types.number(0.5, 5), "In ems.", 1.25),
    "letter_spacing": Setting(types.number(-0.2, 5), "In ems.", 0),
    "wrap": Setting(
        types.choice("normal", "phrase", "balanced", "anywhere", "none"),
        "phrase breaks Japanese between phrases; balanced also evens the lines; anywhere breaks long words.",
        "normal",
    ),
    "markup": Setting(types.boolean, "false prints markers such as ** as typed.", True),
    "hyphenate": Setting(types.boolean, "Divide long words by the language's dictionary.", False),
    "bullets": Setting(
        _bullets, "Lines that start with - are a list: true, a mark, or all for every line.", None, "false"
    ),
    "avoid": Setting(_boxes, "A box [x, y, width, height], or a list of them, that the lines flow round."),
    "caps": Setting(_caps, "small sets it in small capitals.", False, "normal"),
    "features": Setting(_features, "OpenType features to turn on, or with - off: [onum, -liga].", ()),
    "shadow": Setting(_shadow, "true, a colour, or {color: black, offset: [0.3, 0.3]}."),
    "curve": Setting(
        types.signed_distance, "The radius of an arc that it follows; negative bends it the other way.", 0
    ),
    "vertical": Setting(types.boolean, "Set it in columns, from right to left.", False),
    "padding": PADDING,
}
