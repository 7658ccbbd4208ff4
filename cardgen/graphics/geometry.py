"""Lengths, boxes and named sizes. Everything is in millimetres, with y running down the page."""

import math
import re
import unicodedata
from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, cast

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, suggest
from cardgen.base.patterns import lazy

MM_PER_INCH = 25.4
MM_PER_POINT = MM_PER_INCH / 72

_UNITS = {"": 1.0, "mm": 1.0, "cm": 10.0, "in": MM_PER_INCH, "pt": MM_PER_POINT}
_LENGTH = lazy(r"([-+]?(?:[0-9]{1,20}(?:\.[0-9]*)?|\.[0-9]+))\s*(mm|cm|in|pt|%|)")

Point = tuple[float, float]


class Size(NamedTuple):
    width: float
    height: float

    def turned(self) -> "Size":
        return Size(self.height, self.width)

    def __str__(self) -> str:
        return f"{round(self.width, 2):g} x {round(self.height, 2):g} mm"


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        """There must be at least one. Every card's text comes through here, and `min` and `max` would be slower."""
        left = top = math.inf
        right = bottom = -math.inf
        for x, y, width, height in boxes:
            if x < left:
                left = x
            if y < top:
                top = y
            if x + width > right:
                right = x + width
            if y + height > bottom:
                bottom = y + height
        return cls(left, top, right - left, bottom - top)

    @property
    def right(self) -> float:
        return self.x + self.width

    @property
    def bottom(self) -> float:
        return self.y + self.height

    @property
    def center(self) -> tuple[float, float]:
        return self.x + self.width / 2, self.y + self.height / 2

    @property
    def size(self) -> Size:
        return Size(self.width, self.height)

    @property
    def corners(self) -> list[Point]:
        """Clockwise from the top left."""
        return [(self.x, self.y), (self.right, self.y), (self.right, self.bottom), (self.x, self.bottom)]

    def grown(self, by: float) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def grown_by_sides(self, left: float, top: float, right: float, bottom: float) -> "Box":
        return Box(self.x - left, self.y - top, self.width + left + right, self.height + top + bottom)

    def moved(self, dx: float, dy: float) -> "Box":
        return Box(self.x + dx, self.y + dy, self.width, self.height)

    def joined(self, other: "Box") -> "Box":
        x, y = min(self.x, other.x), min(self.y, other.y)
        return Box(x, y, max(self.right, other.right) - x, max(self.bottom, other.bottom) - y)

    def within(self, other: "Box") -> "Box":
        """The part of it that lies in `other`."""
        if other.holds(self):
            return self
        x, y = max(self.x, other.x), max(self.y, other.y)
        return Box(x, y, max(0, min(self.right, other.right) - x), max(0, min(self.bottom, other.bottom) - y))

    def holds(self, other: "Box", slack: float = 1e-6) -> bool:
        x, y, width, height = self
        return (
            other.x >= x - slack
            and other.y >= y - slack
            and other.x + other.width <= x + width + slack
            and other.y + other.height <= y + height + slack
        )

    def overlaps(self, other: "Box", slack: float = 1e-6) -> bool:
        x, y, width, height = self
        return (
            other.y + slack < y + height
            and y + slack < other.y + other.height
            and other.x + slack < x + width
            and x + slack < other.x + other.width
        )


class Transform(NamedTuple):
    """An affine map in the order of PDF and SVG: x' = ax + cy + e, y' = bx + dy + f."""

    a: float = 1
    b: float = 0
    c: float = 0
    d: float = 1
    e: float = 0
    f: float = 0

    @classmethod
    def move(cls, dx: float, dy: float) -> "Transform":
        return cls(1, 0, 0, 1, dx, dy)

    @classmethod
    def scale(cls, sx: float, sy: float, about: tuple[float, float] = (0, 0)) -> "Transform":
        return cls(sx, 0, 0, sy, about[0] * (1 - sx), about[1] * (1 - sy))

    @classmethod
    def turn(cls, degrees: float, about: tuple[float, float] = (0, 0)) -> "Transform":
        """Clockwise, as seen on the page."""
        cos, sin = (round(f(math.radians(degrees)), 12) for f in (math.cos, math.sin))
        x, y = about
        return cls(cos, sin, -sin, cos, x - x * cos + y * sin, y - x * sin - y * cos)

    @classmethod
    def between(cls, source: Box, target: Box) -> "Transform":
        sx, sy = target.width / source.width, target.height / source.height
        return cls(sx, 0, 0, sy, target.x - source.x * sx, target.y - source.y * sy)

    def then(self, outer: "Transform") -> "Transform":
        a, b, c, d, e, f = outer
        return Transform(
            self.a * a + self.b * c,
            self.a * b + self.b * d,
            self.c * a + self.d * c,
            self.c * b + self.d * d,
            self.e * a + self.f * c + e,
            self.e * b + self.f * d + f,
        )

    def inverse(self) -> "Transform":
        a, b, c, d, e, f = self
        area = a * d - b * c
        return Transform(*(v / area for v in (d, -b, -c, a, c * f - d * e, b * e - a * f)))

    def point(self, x: float, y: float) -> tuple[float, float]:
        return self.a * x + self.c * y + self.e, self.b * x + self.d * y + self.f

    def bounds(self, box: Box) -> Box:
        corners = [self.point(x, y) for x in (box.x, box.right) for y in (box.y, box.bottom)]
        xs, ys = zip(*corners, strict=True)
        return Box(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


IDENTITY = Transform()

CARD_SIZES = {
    "standard": Size(63, 88),
    "poker": Size(63.5, 88.9),
    "bridge": Size(57.15, 88.9),
    "japanese": Size(59, 86),
    "mini": Size(44.45, 63.5),
    "mini-american": Size(41.275, 63.5),
    "mini-euro": Size(44, 67),
    "euro": Size(59, 92),
    "tarot": Size(69.85, 120.65),
    "meishi": Size(55, 91),
    "business": Size(50.8, 88.9),
    "postcard": Size(100, 148),
    "hagaki": Size(100, 148),
    "a6": Size(105, 148),
}

# B4 and B5 are the JIS sizes, which is what printers and copiers mean by those names.
PAPER_SIZES = {
    "a3": Size(297, 420),
    "a4": Size(210, 297),
    "a5": Size(148, 210),
    "b4": Size(257, 364),
    "b5": Size(182, 257),
    "jis-b4": Size(257, 364),
    "jis-b5": Size(182, 257),
    "letter": Size(215.9, 279.4),
    "legal": Size(215.9, 355.6),
    "tabloid": Size(279.4, 431.8),
    "postcard": Size(100, 148),
    "hagaki": Size(100, 148),
}
PIECE_SIZES = CARD_SIZES | {name: PAPER_SIZES[name] for name in ("a3", "a4", "a5", "b4", "b5", "letter")}


def parse_length(value: object, whole: float | None = None) -> float:
    """Millimetres from a number or from text such as `2.5in`; `50%` is a share of `whole`."""
    # NaN is the one number that differs from itself. `math.isnan` would overflow on a huge integer.
    is_number = isinstance(value, int | float) and not isinstance(value, bool) and value == value
    length = cast(float, value) if is_number else _length_in_text(str(value), whole)
    limits.LENGTH_MM.check(abs(length))
    return float(length)


def _length_in_text(text: str, whole: float | None) -> float:
    units = _UNITS | {"%": whole / 100} if whole else _UNITS
    match = _LENGTH.fullmatch(unicodedata.normalize("NFKC", text).strip().lower())
    if not match or match[2] not in units:
        hint = "write millimetres (12.5) or a unit: 1cm, 0.5in, 9pt"
        raise Problem(f"`{text}` is not a length", hint=hint, code="bad-value")
    return float(match[1]) * units[match[2]]


def parse_size(value: object, names: Mapping[str, Size]) -> Size:
    """A size from a name, from `WxH`, or from a pair of lengths."""
    if isinstance(value, str):
        text = unicodedata.normalize("NFKC", value).strip().lower()
        if size := names.get(re.sub("[ _]", "-", text)):
            return size
        sides = re.split("[x×]", text)
        if len(sides) != 2 or not all(_LENGTH.fullmatch(side.strip()) for side in sides):
            hint = f"{suggest(text, names)} (or give WxH in mm)"
            raise Problem(f"unknown size `{value}`", hint=hint, code="bad-value")
        # In 2.5x3.5in the unit is meant for both sides.
        unit = sides[1].strip().lstrip("0123456789.+- ") if sides[0].strip()[-1].isdigit() else ""
        value = [sides[0] + unit, sides[1]]
    if not isinstance(value, Sequence) or len(value) != 2:
        hint = "for example `standard` or [63, 88]"
        raise Problem("a size is a name or [width, height]", hint=hint, code="bad-value")
    size = Size(*map(parse_length, value))
    if min(size) < 5:
        hint = "sizes are in mm and at least 5; write inches as 2.5in"
        raise Problem(f"{size} is too small", hint=hint, code="bad-value")
    return size
