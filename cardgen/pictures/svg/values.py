"""Numbers, lengths, colours and transforms as SVG writes them."""

import colorsys
import math
import re
from collections.abc import Iterable
from functools import lru_cache

from cardgen import limits
from cardgen.color import Color, parse_color
from cardgen.diagnostics import Problem
from cardgen.geometry import IDENTITY, Size, Transform
from cardgen.pictures.svg.document import Unsupported

NUMBER = r"[-+]?(?:[0-9]++\.?+[0-9]*+|\.[0-9]++)(?:[eE][-+]?[0-9]++)?"
_NUMBER = re.compile(NUMBER)
_LENGTH = re.compile(rf"({NUMBER})([a-z%]*)")
_UNITS = {"": 1, "px": 1, "pt": 96 / 72, "pc": 16, "mm": 96 / 25.4, "cm": 96 / 2.54, "in": 96}
_TRANSFORM = re.compile(r"[\s,]*+([a-zA-Z]++)\s*+\(([^()]*+)\)[\s,]*+")
_COLOR_FUNCTION = re.compile(r"(rgb|hsl)a?\(([^()]*)\)")
_URL = re.compile(r"""url\(\s*+["']?([^"')]*+)["']?\s*+\)(.*)""", re.DOTALL)


def invalid(text: str, what: str) -> Problem:
    return Problem(f"`{text[:60]}` is not {what}", hint="correct it, or save the picture again as plain SVG")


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
    unit = None if not match else whole / 100 if match[2] == "%" else _UNITS.get(match[2])
    if match is None or unit is None:
        raise invalid(text, "a length or number")
    return bounded(float(match[1]) * unit)


@lru_cache(maxsize=4096)
def share(text: str, whole: float = 1) -> float:
    """A number up to `whole`, or a percentage, as a value from 0 to 1."""
    return min(1.0, max(0.0, length(text, whole) / whole))


def diagonal(viewport: Size) -> float:
    """What a percentage refers to when it is neither a width nor a height."""
    return math.hypot(*viewport) / math.sqrt(2)


def url(text: str) -> tuple[str, str]:
    """The reference in `url(…)`, and what follows it."""
    if match := _URL.fullmatch(text):
        return match[1].strip(), match[2].strip()
    raise invalid(text, "a reference such as url(#id)")


@lru_cache(maxsize=4096)
def color(text: str) -> Color:
    # An ICC colour follows the sRGB colour that stands for it.
    text = text.lower().partition("icc-color")[0].strip()
    if text == "transparent":
        return Color(0, 0, 0, 0)
    match = _COLOR_FUNCTION.fullmatch(text)
    if not match:
        return parse_color(text[:60])
    parts = match[2].replace(",", " ").replace("/", " ").split()
    if len(parts) not in (3, 4):
        raise invalid(text, "a colour")
    alpha = share(parts[3]) if len(parts) == 4 else 1.0
    if match[1] == "rgb":
        return Color(share(parts[0], 255), share(parts[1], 255), share(parts[2], 255), alpha)
    hue = length(parts[0].removesuffix("deg"), 360) / 360 % 1
    return Color(*colorsys.hls_to_rgb(hue, share(parts[2], 100), share(parts[1], 100)), alpha)


@lru_cache(maxsize=4096)
def transform(text: str) -> Transform:
    result, position, text = IDENTITY, 0, text.strip()
    while position < len(text) and text != "none":
        match = _TRANSFORM.match(text, position)
        step = _transform_step(match[1], number_list(match[2])) if match else None
        if match is None or step is None:
            raise invalid(text, "a transform")
        result, position = chain([step, result]), match.end()
    return result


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
        case "translate", [x]:
            return Transform.move(x, 0)
        case "translate", [x, y]:
            return Transform.move(x, y)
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
