"""The keys that choose which part of a picture shows, and how. Each also reads the text of a spreadsheet's cell."""

import re
import unicodedata

from cardgen.base import json_schema as schema
from cardgen.base.diagnostics import Problem, suggest
from cardgen.base.setting import Setting, reader
from cardgen.base.values import Value, as_number, printed
from cardgen.graphics.area import Share, millimetres
from cardgen.graphics.geometry import Box, Size
from cardgen.layout import properties as types
from cardgen.layout.properties import ANCHORS

_LEAST_ZOOM, _MOST_ZOOM = 0.1, 20
_MOST_TONE = 4
_FLIP_WORDS = ("horizontal", "vertical", "both", "none")
_FLIP_SYNONYMS = {"yes": "horizontal", "true": "horizontal", "no": "none", "false": "none"}
_FLIPS = types.choice(*_FLIP_WORDS)
_NUMBERS = types.or_varying(schema.one_or_more(schema.TEXT))


def _unsuitable(text: str, hint: str) -> Problem:
    return Problem(f"`{text}` does not suit here", hint=hint, code="bad-value")


def _numbers(value: Value, example: str) -> list[float | Share]:
    """From a list, or from text such as `30%, 70%`."""
    text = " ".join(map(printed, value)) if isinstance(value, list | tuple) else printed(value)
    found: list[float | Share] = []
    for word in re.findall(r"[^\s,;、\[\]]+", re.sub(r"\s+%", "%", unicodedata.normalize("NFKC", text))):
        number = as_number(word.removesuffix("%").removesuffix("px"))
        if number is None:
            raise _unsuitable(text, f"write {example}")
        found.append(Share(number / 100) if word.endswith("%") or not number else number)
    return found


@reader(_NUMBERS)
def _focus(value: Value) -> tuple[float, ...]:
    example = "a point of the picture in per cent, as in [30%, 20%], or a side such as `top`"
    if isinstance(value, str) and re.fullmatch("[A-Za-z -]+", value):
        if anchor := ANCHORS.get("-".join(value.lower().replace("centre", "center").split())):
            return anchor
        raise _unsuitable(value, suggest(value, ANCHORS, f"write {example}"))
    point = _numbers(value, example)
    shares = tuple(part.fraction for part in point if isinstance(part, Share) and 0 <= part.fraction <= 1)
    if not len(point) == len(shares) == 2:
        raise _unsuitable(printed(value), f"write {example}")
    return shares


def _factor(value: Value, least: float, most: float) -> float:
    example = f"a factor from {least} to {most}, as in 1.5 or 150%"
    factors = [millimetres(factor, 1) for factor in _numbers(value, example)]
    if len(factors) != 1 or not least <= factors[0] <= most:
        raise _unsuitable(printed(value), f"write {example}")
    return factors[0]


@reader(types.or_varying(schema.TEXT))
def _zoom(value: Value) -> float:
    return _factor(value, _LEAST_ZOOM, _MOST_ZOOM)


@reader(types.or_varying(schema.TEXT))
def _tone(value: Value) -> float:
    return _factor(value, 0, _MOST_TONE)


@reader(types.or_varying(schema.TEXT))
def _page(value: Value) -> int:
    number = as_number(printed(value))
    if number is None or number < 1 or number % 1:
        raise _unsuitable(printed(value), "write the page's number, counted from 1")
    return int(number)


@reader(_NUMBERS)
def _crop(value: Value) -> tuple[float | Share, ...]:
    example = "the part to keep, [x, y, width, height], in pixels or per cent; or one amount to cut from every side"
    parts = _numbers(value, example)
    if len(parts) not in (1, 4) or min(millimetres(part, 1) for part in parts) < 0:
        raise _unsuitable(printed(value), f"write {example}")
    return tuple(parts)


@reader(types.or_varying(schema.choice(_FLIP_WORDS), {"type": "boolean"}, schema.choice(["yes", "no"])))
def _flip(value: Value) -> tuple[bool, bool] | bool:
    if not isinstance(value, str):
        value = "yes" if value else "no"
    word = value.strip().lower()
    word = _FLIPS.read(_FLIP_SYNONYMS.get(word, word))
    if word == "none":
        return False
    return word in ("horizontal", "both"), word in ("vertical", "both")


CONTROL_KEYS = {
    "page": Setting(_page, "The page of a PDF or Illustrator file.", 1),
    "focus": Setting(_focus, "The point of the picture to keep as near the middle as can be: [x%, y%]."),
    "zoom": Setting(_zoom, "Enlarges the picture within its box.", 1),
    "crop": Setting(_crop, "The part to keep, [x, y, width, height] in pixels or per cent; or a border to cut off."),
    "flip": Setting(_flip, "Mirrors the picture.", False, "none"),
    "tint": Setting(types.color_or_none, "Recolours the picture: its darkest colour becomes this; white stays."),
    "corners": Setting(types.choice("fill", "keep"), "Fill a ready-made card's round corners.", "keep"),
    "brightness": Setting(_tone, "A factor: over 1 is lighter.", 1),
    "contrast": Setting(_tone, "A factor: over 1 moves tones away from middle grey.", 1),
    "saturation": Setting(_tone, "A factor: 0 is grey, and over 1 more vivid.", 1),
}


def crop_box(written: tuple[float | Share, ...], whole: Size, unit: float) -> Box:
    """In a picture of this size, where a plain number counts `unit` pixels."""

    def pixels(part: float | Share, side: float) -> float:
        return part.fraction * side if isinstance(part, Share) else part * unit

    if len(written) == 1:
        x, y = pixels(written[0], whole.width), pixels(written[0], whole.height)
        box = Box(x, y, whole.width - 2 * x, whole.height - 2 * y)
    else:
        x, y, width, height = map(pixels, written, (*whole, *whole))
        box = Box(x, y, width, height)
    if min(box.size) <= 0 or not Box(0, 0, *whole).holds(box, min(whole) / 1000):
        detail = f"the picture is {whole.width / unit:g} x {whole.height / unit:g}"
        hint = "`crop` is [x, y, width, height] of the part to keep"
        raise Problem(
            "`crop` leaves nothing, or reaches outside the picture", hint=hint, detail=detail, code="bad-value"
        )
    return Box(x, y, min(box.width, whole.width - x), min(box.height, whole.height - y))


def focused(placed: Box, box: Box, focus: tuple[float, float]) -> Box:
    """Where it overflows the box, the picture slides to centre the focus, but never so far as to leave a gap."""

    def slid(start: float, length: float, box_start: float, room: float, share: float) -> float:
        return start if length <= room else box_start + min(0, max(room - length, room / 2 - length * share))

    x = slid(placed.x, placed.width, box.x, box.width, focus[0])
    return Box(x, slid(placed.y, placed.height, box.y, box.height, focus[1]), *placed.size)
