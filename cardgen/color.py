"""Colours as templates and SVG write them."""

from functools import lru_cache
from typing import NamedTuple

from cardgen.diagnostics import Problem, suggest


class Color(NamedTuple):
    """sRGB and opacity, each from 0 to 1."""

    red: float
    green: float
    blue: float
    alpha: float = 1.0

    @property
    def luminance(self) -> float:
        r, g, b = (v / 12.92 if v <= 0.04045 else ((v + 0.055) / 1.055) ** 2.4 for v in self[:3])
        return float(0.2126 * r + 0.7152 * g + 0.0722 * b)

    @property
    def hex(self) -> str:
        channels = self[:3] if self.alpha == 1 else self
        return "#" + "".join(f"{round(v * 255):02x}" for v in channels)

    def mixed(self, other: "Color", share: float) -> "Color":
        return Color(*(a + (b - a) * share for a, b in zip(self, other, strict=True)))

    def faded(self, opacity: float) -> "Color":
        return self._replace(alpha=self.alpha * opacity)


BLACK = Color(0, 0, 0)
WHITE = Color(1, 1, 1)


@lru_cache(maxsize=4096)
def parse_color(text: str) -> Color:
    """`#rgb`, `#rrggbb`, `#rrggbbaa`, `rgb()`, `hsl()` or a CSS colour name."""
    from PIL import ImageColor

    try:
        channels = ImageColor.getrgb(text.strip())
    except (ValueError, OverflowError):
        near = suggest(text, ImageColor.colormap)
        hint = near if near.endswith("?") else 'write it like "#1f6fb2", in quotes, or use a CSS colour name'
        raise Problem(f"`{text}` is not a colour", hint=hint) from None
    return Color(*(min(v, 255) / 255 for v in channels))
