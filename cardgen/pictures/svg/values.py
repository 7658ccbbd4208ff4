"""Numbers, lengths, colours and transforms as SVG writes them."""

import math
import re
from collections.abc import Iterable
from functools import lru_cache

from cardgen.base import limits
from cardgen.base.diagnostics import Problem
from cardgen.graphics.color import Color, css_color, not_a_color
from cardgen.graphics.geometry import IDENTITY, Size, Transform
from cardgen.pictures.svg.document import Unsupported

NUMBER = r"[-+]?(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?"
_NUMBER = re.compile(NUMBER)
_LENGTH = re.compile(rf"({NUMBER})([a-z%]*)")
_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_TRANSFORM = re.compile(r"[\s,]*+([a-zA-Z]++)\s*+\(([^()]*+)\)[\s,]*+")
_ARGUMENT = re.compile(rf"({NUMBER})(px|pt|pc|mm|cm|in|deg|grad|rad|turn)")
_DEGREES = {"deg": 1, "grad": 0.9, "rad": 180 / math.pi, "turn": 360}
_LIGHT = re.compile(r"light-dark\(([^,(]*+(?:\([^()]*+\))?).*", re.DOTALL)
_PAINT_WORDS = ("none", "currentcolor", "inherit", "initial", "unset", "context-fill", "context-stroke")
COLOR_PROPERTIES = ("fill", "stroke", "color", "stop-color", "flood-color", "lighting-color", "background-color")
_URL = re.compile(r"""url\(\s*+["']?([^"')]*+)["']?\s*+\).*""", re.DOTALL)


def invalid(text: str, what: str) -> Problem:
    return Problem(
        f"`{text[:60]}` is not {what}", hint="correct it, or save the picture again as plain SVG", code="bad-svg"
    )


def bounded(value: float) -> float:
    if not abs(value) <= limits.SVG_NUMBER.most:
        limits.SVG_NUMBER.check(math.inf)
    return value


def number_list(text: str) -> list[float]:
    if _NUMBER.sub("", text).strip(", \t\r\n"):
        raise invalid(text, "a list of numbers")
    return [bounded(float(number)) for number in _NUMBER.findall(text)]


@lru_cache(maxsize=4096)
def length(text: str, whole: float) -> float:
    """User units; a percentage is a share of `whole`."""
    match = _LENGTH.fullmatch(text.strip().lower())
    if match and match[2] in ("em", "ex", "rem"):
        raise Unsupported(f"a length in `{match[2]}`", "give lengths as plain numbers")
    if match is None or (match[2] != "%" and match[2] not in _UNITS):
        raise invalid(text, "a length or number")
    unit = whole / 100 if match[2] == "%" else _UNITS[match[2]]
    return bounded(float(match[1]) * unit)


@lru_cache(maxsize=4096)
def share(text: str) -> float:
    """A number or a percentage, as a value from 0 to 1."""
    return min(1.0, max(0.0, length(text, 1)))


def diagonal(viewport: Size) -> float:
    """What a percentage refers to when it is neither a width nor a height."""
    return math.hypot(*viewport) / math.sqrt(2)


def url(text: str) -> str:
    """The reference in `url(…)`."""
    if match := _URL.fullmatch(text):
        return match[1].strip()
    raise invalid(text, "a reference such as url(#id)")


@lru_cache(maxsize=4096)
def optional_color(text: str) -> Color | None:
    # An ICC or CMYK colour follows the sRGB colour that stands for it. Paper is a light background.
    text = re.split("icc-color|device-cmyk", text.lower())[0]
    return css_color(light[1] if (light := _LIGHT.match(text)) else text)


def color(text: str) -> Color:
    if found := optional_color(text):
        return found
    raise not_a_color(text)


def is_paint(text: str) -> bool:
    return text.lower() in _PAINT_WORDS or text.lower().startswith("url(") or optional_color(text) is not None


@lru_cache(maxsize=4096)
def transform(text: str) -> Transform:
    result, position, text = IDENTITY, 0, text.strip()
    while position < len(text) and text != "none":
        match = _TRANSFORM.match(text, position)
        step = _transform_step(match[1], number_list(_ARGUMENT.sub(_without_unit, match[2]))) if match else None
        if match is None or step is None:
            raise invalid(text, "a transform")
        result, position = chain([step, result]), match.end()
    return result


def _without_unit(argument: re.Match[str]) -> str:
    return f"{float(argument[1]) * (_UNITS | _DEGREES)[argument[2]]} "


def chain(steps: Iterable[Transform]) -> Transform:
    """The transforms one after another, the innermost first."""
    result = IDENTITY
    for step in steps:
        if step != IDENTITY:
            result = result.then(step)
            bounded(max(map(abs, result)))
    return result


def is_flat(matrix: Transform) -> bool:
    """Whether it squeezes everything into a line, so that nothing shows."""
    return matrix.a * matrix.d == matrix.b * matrix.c


def _transform_step(name: str, values: list[float]) -> Transform | None:
    match name, values:
        case "matrix", [_, _, _, _, _, _]:
            return Transform(*values)
        case "translate" | "translateX", [x]:
            return Transform.move(x, 0)
        case "translate", [x, y]:
            return Transform.move(x, y)
        case "translateY", [y]:
            return Transform.move(0, y)
        case "scaleX", [x]:
            return Transform.scale(x, 1)
        case "scaleY", [y]:
            return Transform.scale(1, y)
        case "scale", [_] | [_, _]:
            return Transform.scale(values[0], values[-1])
        case "rotate", [angle]:
            return Transform.turn(angle)
        case "rotate", [angle, x, y]:
            return Transform.turn(angle, (x, y))
        case "skewX", [angle]:
            return Transform(c=math.tan(math.radians(angle)))
        case "skewY", [angle]:
            return Transform(b=math.tan(math.radians(angle)))
    return None
