"""The types of value that layers take, and the keys that several kinds of layer share."""

from typing import NamedTuple

from cardgen.base import json_schema as schema
from cardgen.base import limits
from cardgen.base.diagnostics import Problem, suggest
from cardgen.base.json_schema import Schema, any_of, list_of, one_or_more, ref
from cardgen.base.languages import LANGUAGE_CODE
from cardgen.base.setting import Reader, Setting, Settings, defaults_of, reader, record
from cardgen.base.values import Fields, Value, as_number, printed
from cardgen.graphics.area import Share, millimetres
from cardgen.graphics.color import Color, parse_color
from cardgen.graphics.geometry import parse_length

ANCHORS = {
    "top-left": (0.0, 0.0),
    "top": (0.5, 0.0),
    "top-right": (1.0, 0.0),
    "left": (0.0, 0.5),
    "center": (0.5, 0.5),
    "right": (1.0, 0.5),
    "bottom-left": (0.0, 1.0),
    "bottom": (0.5, 1.0),
    "bottom-right": (1.0, 1.0),
}
SHARES = {"left": 0.0, "top": 0.0, "justify": 0.0, "center": 0.5, "middle": 0.5, "right": 1.0, "bottom": 1.0}
_SPELLINGS = {"centre": "center", "top-center": "top", "bottom-center": "bottom", "circle": "ellipse"}


Length = float | Share
Point = tuple[Length, Length]


class GradientFill(NamedTuple):
    """A gradient before it has a box. `angle` is None when it is radial."""

    stops: tuple[tuple[float, Color], ...]
    angle: float | None


def or_varying(*shapes: Schema) -> Schema:
    """Any value of a layer may be an expression or a translation instead."""
    return any_of(*shapes, ref("varying"))


# Parts of the template schema that readers refer to by name.
DEFINITIONS = {
    "varying": any_of(schema.EXPRESSION, schema.translated(schema.ANYTHING, LANGUAGE_CODE.pattern)),
    "length": or_varying(schema.LENGTH),
    "lengths": one_or_more(ref("length")),
    "point": or_varying(list_of(ref("length"), 2)),
}


def number(least: float, most: float, unit: str = "") -> Reader:
    def read(value: Value) -> float:
        found = as_number(value.removesuffix(unit) if isinstance(value, str) else value)
        if found is None or not least <= found <= most:
            raise Problem(
                f"`{printed(value)}` does not suit here",
                hint=f"write a number from {least:g} to {most:g}",
                code="bad-value",
            )
        return found

    with_unit = [{"type": "string", "pattern": f"^[0-9.]+ ?{unit}$"}] if unit else []
    return Reader(or_varying(schema.number(least, most), *with_unit), read)


def choice(*choices: str) -> Reader:
    def read(value: Value) -> str:
        word = printed(value)
        word = _SPELLINGS.get(word, word)
        if word not in choices:
            raise Problem(f"`{word}` is not a choice here", hint=suggest(word, choices), code="bad-value")
        return word

    return Reader(or_varying(schema.choice(choices)), read)


def several(item: Reader, example: str, counts: tuple[int, ...] = (), shape: Schema | None = None) -> Reader:
    """A list with one of these numbers of items (any, if none is given). One value alone is a list of one."""

    def read(value: Value) -> tuple[Value, ...]:
        items = value if isinstance(value, list | tuple | range) else [value]
        limits.LAYERS.check(len(items))
        if not items or (counts and len(items) not in counts):
            raise Problem(f"expected {example}", hint=f"write {example}", code="bad-value")
        return tuple(map(item.read, items))

    return Reader(shape or or_varying(list_of(item.schema)), read)


def with_defaults(value: Fields, keys: Settings) -> Fields:
    """A mapping under a layer's key, with its defaults filled in. An unknown key is an error."""
    for key in value:
        if key not in keys:
            raise Problem(f"unknown key `{key}`", hint=suggest(key, keys), code="unknown-key")
    return defaults_of(keys) | value


@reader(ref("length"))
def length(value: Value) -> Length:
    """In mm, or in per cent."""
    if isinstance(value, str) and value.strip().endswith("%"):
        return Share(parse_length(value, 1))
    return parse_length(value)


@reader(ref("length"))
def extent(value: Value) -> Length:
    """A length of 0 or more."""
    found: Length = length.read(value)
    if millimetres(found, 1) < 0:
        raise Problem(f"`{printed(value)}` is negative", hint="a size is 0 or more", code="bad-value")
    return found


@reader(ref("length"))
def distance(value: Value) -> float:
    """A length of 0 or more, but not in per cent."""
    found = parse_length(value)
    extent.read(found)
    return found


@reader(or_varying({"type": "boolean"}, schema.choice(["yes", "no", "on", "off"])))
def boolean(value: Value) -> bool:
    if type(value) is str and value.lower() in ("yes", "no", "on", "off"):
        return value.lower() in ("yes", "on")
    if isinstance(value, str | list | dict) and value:
        raise Problem(
            "expected true or false", hint="to decide by card, write an expression: =rarity == 'rare'", code="bad-value"
        )
    return bool(value)


@reader(or_varying({"type": "string"}))
def color(value: Value) -> Color:
    return parse_color(printed(value))


@reader(color.schema)
def color_or_none(value: Value) -> Color | None:
    text = printed(value)
    return None if text in ("none", "transparent") else parse_color(text)


signed_distance = Reader(length.schema, parse_length)
string = Reader(or_varying(schema.TEXT), printed)
angle = number(-3600, 3600)
fraction = number(0, 1)
point = several(length, "[x, y]", (2,), ref("point"))
across = choice("left", "center", "right")
down = choice("top", "middle", "center", "bottom")
# The compiler reads these two: layers inside a layer, and values with names of the designer's choice.
layer_list = Reader(ref("layers"))
named_values = Reader(schema.named(schema.ANYTHING))

_colors = several(color, "a list of colours")
_GRADIENT_KEYS = {
    "linear": Setting(_colors, "Colours along a line."),
    "radial": Setting(_colors, "Colours from the centre to the edge."),
    "angle": Setting(angle, "0 runs up, 90 right.", 180),
    "stops": Setting(several(fraction, "a list of stops"), "Where each colour lies, from 0 to 1."),
}


@reader(any_of(one_or_more(color.schema), record(_GRADIENT_KEYS)))
def _fill(value: Value) -> Value:
    if isinstance(value, list):
        value = {"linear": value}
    if not isinstance(value, dict):
        return color_or_none.read(value)
    value = with_defaults(value, _GRADIENT_KEYS)
    colors = _colors.read(value.get("linear") or value.get("radial") or [])
    even = [index / max(1, len(colors) - 1) for index in range(len(colors))]
    offsets = several(fraction, "one stop for each colour", (len(colors),)).read(value.get("stops", even))
    if list(offsets) != sorted(offsets):
        raise Problem("the stops are out of order", hint="they rise from 0 to 1", code="bad-value")
    stops = tuple(zip(offsets, colors, strict=True))
    return GradientFill(stops, None if "radial" in value else angle.read(value["angle"]))


_BOX_NAMES = ("bleed", "trim", "safe")
_box_name = choice(*_BOX_NAMES)
_box_lengths = several(length, "[x, y, width, height] or bleed, trim or safe", (4,))
_anchor = choice(*ANCHORS)
_sides = several(distance, "one length, [vertical, horizontal] or four", (1, 2, 4))


@reader(or_varying(schema.choice(_BOX_NAMES), list_of(length.schema, 4)))
def _box(value: Value) -> Value:
    return (_box_name if isinstance(value, str) else _box_lengths).read(value)


@reader(any_of(schema.choice(ANCHORS), point.schema))
def _at(value: Value) -> Value:
    return (_anchor if isinstance(value, str) else point).read(value)


@reader(or_varying(schema.number(0, 1000), {"type": "boolean"}))
def _grow(value: Value) -> Value:
    return int(value) if isinstance(value, bool) else number(0, 1000).read(value)


@reader(ref("lengths"))
def _padding(value: Value) -> Value:
    sides = _sides.read(value)
    return sides * (4 // len(sides))


_allowance = choice("hidden", "contrast", "small")


@reader(any_of(*_allowance.schema["anyOf"], list_of(_allowance.schema)))
def _allow(value: Value) -> tuple[str, ...]:
    return tuple(map(_allowance.read, value if isinstance(value, list) else [value]))


RADIUS = Setting(distance, "Rounds the corners.", 0)
PADDING = Setting(_padding, "Room inside: one length, [vertical, horizontal], or top, right, bottom, left.")
SURFACE_KEYS = {
    "fill": Setting(
        _fill, 'A colour such as "#1f6fb2", none, or a gradient: [top, bottom], {linear: […]} or {radial: […]}.'
    ),
    "stroke": Setting(color_or_none, "The outline's colour."),
    "stroke_width": Setting(distance, "The outline's width, in mm.", 0.25),
    "dash": Setting(several(distance, "[dash, gap]", shape=ref("lengths")), "[dash, gap].", ()),
    "radius": RADIUS,
}
# Every kind of layer has these.
COMMON_KEYS = {
    "box": Setting(_box, "bleed, trim, safe, or [x, y, width, height] in mm from the trimmed top-left corner."),
    "at": Setting(_at, "Anchor it in its box at its natural size, or give its centre [x, y]."),
    "offset": Setting(point, "Move it by [x, y] afterwards."),
    "width": Setting(extent, "Replaces its natural width."),
    "height": Setting(extent, "Replaces its natural height."),
    "grow": Setting(_grow, "In a stack or row, its share of the room that is left.", 0),
    "rotate": Setting(angle, "Degrees clockwise about its own centre."),
    "turns": Setting(
        several(angle, "a list of angles", shape=one_or_more(angle.schema)),
        "Draw it at each of these angles about the card's centre, such as [0, 180].",
    ),
    "opacity": Setting(fraction, "From 0 to 1.", 1),
    "stamp": Setting(boolean, "It is a date or a version, and `--since` does not count it as a change.", False),
    "allow": Setting(_allow, "What is meant here, and gets no warning: hidden, contrast, small."),
    # The compiler reads these four.
    "name": Setting(Reader(schema.TEXT), "What the editor and messages call it. It is not printed."),
    "when": Setting(Reader(schema.TEXT), "Draw it only if this expression is true."),
    "each": Setting(
        Reader(schema.ANYTHING), "Repeat it: {x: 1..3} names the value; a bare list, range or count binds `item`."
    ),
    "with": Setting(named_values, "Named values for this layer and those inside it."),
}
