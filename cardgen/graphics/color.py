"""Colours as templates and SVG write them."""

from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from cardgen.base.diagnostics import Problem, suggest
from cardgen.base.patterns import lazy


class Color(NamedTuple):
    """sRGB and opacity, each from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1.0

    @property
    def luminance(self) -> float:
        r, g, b = map(_linear, self[:3])
        return 0.2126 * r + 0.7152 * g + 0.0722 * b

    @property
    def is_opaque(self) -> bool:
        return self.alpha == 1

    @property
    def hex(self) -> str:
        channels = self[:3] if self.alpha == 1 else self
        return "#" + "".join(f"{round(v * 255):02x}" for v in channels)

    def mixed(self, other: "Color", share: float) -> "Color":
        return Color(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def faded(self, opacity: float) -> "Color":
        return Color(self.red, self.green, self.blue, self.alpha * opacity)


BLACK = Color(0, 0, 0)
WHITE = Color(1, 1, 1)


_COMMON_NAMES = {"white": "#fff", "black": "#000"}
_HEX = lazy("#(?:[0-9a-f]{3,4}|[0-9a-f]{6}|[0-9a-f]{8})")
# Not CSS, but templates may write them: hsv(), and an opacity out of 255.
_PILLOW_ONLY = lazy(r"hs[bv]\(.*|rgba\((?:\s*\d+\s*,){3}\s*(?:[2-9]|[1-9]\d+)\s*\)")
# From each space's linear channels to linear sRGB.
_TO_SRGB = {
    "srgb-linear": ((1, 0, 0), (0, 1, 0), (0, 0, 1)),
    "display-p3": ((1.22494, -0.22494, 0), (-0.04206, 1.04206, 0), (-0.01964, -0.07864, 1.09827)),
    "xyz-d65": ((3.24097, -1.53738, -0.49861), (-0.96924, 1.87597, 0.04156), (0.05563, -0.20398, 1.05697)),
    "xyz-d50": ((3.13414, -1.61739, -0.49066), (-0.97880, 1.91625, 0.03344), (0.07196, -0.22898, 1.40539)),
}
_BY_WAY_OF = {"hsl": "srgb", "hwb": "srgb", "lab": "xyz-d50", "lch": "xyz-d50", "oklab": "xyz-d65", "oklch": "xyz-d65"}


@lru_cache(maxsize=4096)
def css_color(text: str) -> Color | None:
    """Any CSS colour, as the nearest in sRGB. None if the text is not one."""
    text = text.strip().lower()
    text = _COMMON_NAMES.get(text, text)
    if _HEX.fullmatch(text):
        digits = text[1:] if len(text) > 5 else "".join(digit * 2 for digit in text[1:])
        return Color(*(value / 255 for value in bytes.fromhex(digits)))
    # Imported here, since most colours are white, black or written in hex, and it is slow to load.
    from tinycss2 import color4

    try:
        found = color4.parse_color(text)
        if not isinstance(found, color4.Color):
            return None
        found = found.to(_BY_WAY_OF.get(found.space, found.space))
        channels = found.coordinates
        if found.space != "srgb":
            linear = list(map(_linear, channels)) if found.space == "display-p3" else channels
            channels = [_encoded(sum(map(float.__mul__, linear, row))) for row in _TO_SRGB[found.space]]
    except (ValueError, KeyError, AttributeError, ArithmeticError):
        return None
    red, green, blue = (min(1.0, max(0.0, value)) for value in channels)
    return Color(red, green, blue, found.alpha)


@lru_cache(maxsize=4096)
def parse_color(text: str) -> Color:
    """A colour of a template or a game file, with 8 bits a channel."""
    if _PILLOW_ONLY.fullmatch(text.strip().lower()):
        # Imported here, since a deck without pictures needs no Pillow.
        from PIL import ImageColor

        with suppress(ValueError, OverflowError):
            return Color(*(min(value, 255) / 255 for value in ImageColor.getrgb(text.strip())))
    if color := css_color(text):
        red, green, blue = (int(value * 255 + 0.5) / 255 for value in color[:3])
        return Color(red, green, blue, color.alpha)
    raise not_a_color(text)


def contrast_ratio(lighter: Color, darker: Color) -> float:
    """As WCAG defines it: 1 for equally light colours, and 21 for white and black. Under 1 if they are swapped."""
    return _brightness(lighter) / _brightness(darker)


def darkened_for_white_text(color: Color, step: float) -> Color:
    while contrast_ratio(WHITE, color) < 4.5:
        color = color.mixed(BLACK, step)
    return color


def not_a_color(text: str) -> Problem:
    # Imported here, since a deck without pictures needs no Pillow.
    from PIL import ImageColor

    hint = suggest(text, ImageColor.colormap, 'write it like "#1f6fb2", in quotes, or use a CSS colour name')
    return Problem(f"`{text[:60]}` is not a colour", hint=hint, code="bad-value")


@lru_cache(maxsize=4096)
def _brightness(color: Color) -> float:
    return color.luminance + 0.05


def _linear(value: float) -> float:
    return value / 12.92 if value <= 0.04045 else float(((value + 0.055) / 1.055) ** 2.4)


def _encoded(value: float) -> float:
    return value * 12.92 if value <= 0.0031308 else float(1.055 * value ** (1 / 2.4) - 0.055)
