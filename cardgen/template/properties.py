"""The keys of each kind of layer, and how each value is read."""

from collections.abc import Callable
from typing import NamedTuple

from cardgen import limits
from cardgen.color import Color, parse_color
from cardgen.diagnostics import Problem, suggest
from cardgen.geometry import parse_length
from cardgen.values import Value, as_number, printed

Reader = Callable[[Value], Value]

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


class Share(NamedTuple):
    """A length given in per cent, as a fraction."""

    fraction: float


class Ramp(NamedTuple):
    """A gradient before it has a box. `angle` is None when it is radial."""

    stops: tuple[tuple[float, Color], ...]
    angle: float | None


def millimetres(length: float | Share, whole: float) -> float:
    return length.fraction * whole if isinstance(length, Share) else length


def _length(value: Value) -> float | Share:
    if isinstance(value, str) and value.strip().endswith("%"):
        return Share(parse_length(value, 1))
    return parse_length(value)


def _extent(value: Value) -> float | Share:
    length = _length(value)
    if millimetres(length, 1) < 0:
        raise Problem(f"`{printed(value)}` is negative", hint="a size is 0 or more")
    return length


def _distance(value: Value) -> float:
    length = parse_length(value)
    _extent(length)
    return length


def _number(least: float, most: float, unit: str = "") -> Reader:
    def read(value: Value) -> float:
        number = as_number(value.removesuffix(unit) if isinstance(value, str) else value)
        if number is None or not least <= number <= most:
            raise Problem(f"`{printed(value)}` does not suit here", hint=f"write a number from {least:g} to {most:g}")
        return number

    return read


def _flag(value: Value) -> bool:
    if type(value) is str and value.lower() in ("yes", "no", "on", "off"):
        return value.lower() in ("yes", "on")
    if isinstance(value, str | list | dict) and value:
        raise Problem("expected true or false", hint="to decide by card, write an expression: =rarity == 'rare'")
    return bool(value)


def _choice(*choices: str) -> Reader:
    def read(value: Value) -> str:
        word = printed(value)
        word = _SPELLINGS.get(word, word)
        if word not in choices:
            raise Problem(f"`{word}` is not a choice here", hint=suggest(word, choices))
        return word

    return read


def _several(read: Reader, counts: tuple[int, ...], shape: str) -> Reader:
    """A list of these lengths (any, if none is given); one value alone stands for a list of one."""

    def read_all(value: Value) -> tuple[Value, ...]:
        items = value if isinstance(value, list | tuple | range) else [value]
        limits.LAYERS.check(len(items))
        if not items or (counts and len(items) not in counts):
            raise Problem(f"expected {shape}", hint=f"write {shape}")
        return tuple(map(read, items))

    return read_all


def _color(value: Value) -> Color | None:
    text = printed(value)
    return None if text in ("none", "transparent") else parse_color(text)


def _ink(value: Value) -> Color:
    return parse_color(printed(value))


def _known_keys(value: dict[str, Value], keys: tuple[str, ...]) -> None:
    for key in value:
        if key not in keys:
            raise Problem(f"unknown key `{key}`", hint=suggest(key, keys))


def _paint(value: Value) -> Color | Ramp | None:
    if isinstance(value, list):
        value = {"linear": value}
    if not isinstance(value, dict):
        return _color(value)
    _known_keys(value, ("linear", "radial", "angle", "stops"))
    colors = _several(_ink, (), "a list of colours")(value.get("linear") or value.get("radial") or [])
    even = [index / max(1, len(colors) - 1) for index in range(len(colors))]
    offsets = _several(_number(0, 1), (len(colors),), "one stop for each colour")(value.get("stops", even))
    if list(offsets) != sorted(offsets):
        raise Problem("the stops are out of order", hint="they rise from 0 to 1")
    return Ramp(
        tuple(zip(offsets, colors, strict=True)),
        None if "radial" in value else _angle(value.get("angle", 180)),
    )


def _outline(value: Value) -> tuple[Color, float | None] | None:
    if not isinstance(value, dict):
        value = {"color": "white", "width": value} if as_number(value) is not None else {"color": value}
    _known_keys(value, ("color", "width"))
    color = _color(value.get("color", "white"))
    return (color, _distance(value["width"]) if "width" in value else None) if color else None


def _box(value: Value) -> Value:
    if isinstance(value, str):
        return _choice("bleed", "trim", "safe")(value)
    x, y, width, height = _several(lambda v: v, (4,), "[x, y, width, height] or bleed, trim or safe")(value)
    return _length(x), _length(y), _length(width), _length(height)


def _at(value: Value) -> Value:
    return _choice(*ANCHORS)(value) if isinstance(value, str) else _point(value)


def _padding(value: Value) -> tuple[float, ...]:
    sides: tuple[float, ...] = _several(_distance, (1, 2, 4), "one length, [vertical, horizontal] or four")(value)
    return sides * (4 // len(sides))


def _names(value: Value) -> tuple[str, ...]:
    return tuple(name for item in (value if isinstance(value, list) else [value]) if (name := printed(item)))


_angle = _number(-3600, 3600)
_point = _several(_length, (2,), "[x, y]")
_points_size = _number(2, 1000, "pt")
_align = _choice("left", "center", "right")
_valign = _choice("top", "middle", "center", "bottom")

_PLACING: dict[str, Reader] = {
    "box": _box,
    "at": _at,
    "offset": _point,
    "width": _extent,
    "height": _extent,
    "grow": lambda value: int(value) if isinstance(value, bool) else _number(0, 1000)(value),
    "rotate": _angle,
    "turns": _several(_angle, (), "a list of angles"),
    "opacity": _number(0, 1),
}
_SURFACE: dict[str, Reader] = {
    "fill": _paint,
    "stroke": _color,
    "stroke_width": _distance,
    "dash": _several(_distance, (), "[dash, gap]"),
    "radius": _distance,
}
_FLOW: dict[str, Reader] = _SURFACE | {"gap": parse_length, "padding": _padding, "align": _align, "valign": _valign}

# `stack`, `row` and `group` hold layers, so they are not among their own kind's properties.
_OWN_KEYS: dict[str, dict[str, Reader]] = {
    "shape": _SURFACE
    | {
        "shape": _choice("rect", "ellipse", "line", "polygon", "path"),
        "points": _several(_point, (), "a list of [x, y]"),
        "sides": _number(3, 360),
        "star": _number(0, 1),
        "d": printed,
        "cap": _choice("butt", "round", "square"),
    },
    "text": _SURFACE
    | {
        "text": printed,
        "font": printed,
        "font_size": _points_size,
        "shrink_to": _points_size,
        "bold": _flag,
        "italic": _flag,
        "color": _ink,
        "outline": _outline,
        "align": _choice("left", "center", "right", "justify"),
        "valign": _valign,
        "lines": _number(1, 1000),
        "line_height": _number(0.5, 5),
        "letter_spacing": _number(-0.2, 5),
        "wrap": _choice("normal", "phrase", "balanced", "none"),
        "markup": _flag,
        "padding": _padding,
    },
    "image": {
        "image": _names,
        "fit": _choice("contain", "cover"),
        "align": _align,
        "valign": _valign,
        "bleed": _distance,
        "radius": _distance,
        "color": _ink,
        "line_art": _flag,
    },
    "stack": _FLOW,
    "row": _FLOW,
    "group": {"clip": _flag, "radius": _distance},
    "use": {"use": printed},
    "face": {"face": printed, "side": _choice("front", "back"), "radius": _distance},
}
KINDS = {kind: keys | _PLACING for kind, keys in _OWN_KEYS.items()}
CONTROL_KEYS = ("when", "each", "with")
