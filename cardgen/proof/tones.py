"""Ranges of colour, which settle most questions of contrast without looking at single points."""

import math
from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import combinations

from cardgen.graphics.color import WHITE, Color, contrast_ratio

# What small text needs. White on orange has 2, and light grey (#ccc) on white has 1.6.
STRICTEST_CONTRAST = 1.8
# Paint that is this opaque hides what is under it.
HIDING_OPACITY = 0.7


class Tones:
    """The least and the most of each channel, opacity included, within some area. Compared by identity."""

    __slots__ = ("high", "low")

    def __init__(self, low: Color, high: Color) -> None:
        self.low, self.high = low, high

    @classmethod
    def of(cls, colors: Iterable[Color], opacity: float = 1) -> "Tones":
        channels = list(zip(*colors, strict=True))
        low, high = Color(*map(min, channels)), Color(*map(max, channels))
        return cls(low, high) if opacity == 1 else cls(low.faded(opacity), high.faded(opacity))

    def in_part(self) -> "Tones":
        """For an area that they do not wholly cover."""
        return Tones(self.low.faded(0), self.high)

    def over(self, ground: "Tones") -> "Tones":
        """Painted on an opaque ground. Each end of the range takes the opacity that carries it furthest."""
        least, most = self.low.alpha, self.high.alpha
        if least == 1:
            return self
        lows, highs = zip(self.low[:3], ground.low[:3], strict=True), zip(self.high[:3], ground.high[:3], strict=True)
        return Tones(
            Color(*[under + (top - under) * (most if top < under else least) for top, under in lows]),
            Color(*[under + (top - under) * (most if top > under else least) for top, under in highs]),
        )

    def least_contrast(self, other: "Tones") -> float:
        return max(1, contrast_ratio(self.low, other.high), contrast_ratio(other.low, self.high))


_PAPER = Tones(WHITE, WHITE)


def _stacked(layers: Iterable[Tones | None], ground: Tones) -> Tones:
    for layer in layers:
        if layer:
            ground = layer.over(ground)
    return ground


@lru_cache(maxsize=4096)
def is_visible(
    groups: tuple[tuple[Color, ...], ...], under: tuple[Tones | None, ...], later: tuple[Tones, ...], least: float
) -> bool:
    """Whether, between these layers, nothing is hidden and one colour of each group has the `least` contrast."""
    if opacity_of([veil.high for veil in later]) >= HIDING_OPACITY:
        return False
    ground = _stacked(under, _PAPER)
    return all(_stands_out(colors, ground, later, least) for colors in groups)


def opacity_of(colors: Iterable[Color]) -> float:
    """Of them all, painted one on another."""
    return 1 - math.prod([1 - color.alpha for color in colors])


def _stands_out(colors: Iterable[Color], ground: Tones, veils: Sequence[Tones], least: float) -> bool:
    """Whether one of the colours certainly does, or two of them differ so much that one must."""
    inks = [_stacked([Tones(color, color), *veils], ground) for color in colors]
    ground = _stacked(veils, ground)
    if any(ink.least_contrast(ground) >= least for ink in inks):
        return True
    return any(one.least_contrast(other) >= least * least for one, other in combinations(inks, 2))


def over(top: Color, ground: Color) -> Color:
    """`ground` is opaque."""
    red, green, blue, alpha = top
    if alpha == 1:
        return top
    rest = 1 - alpha
    return Color(
        red * alpha + ground.red * rest, green * alpha + ground.green * rest, blue * alpha + ground.blue * rest
    )


def painted(colors: Iterable[Color], ground: Color) -> Color:
    for color in colors:
        ground = over(color, ground)
    return ground


def contrast(one: Color, other: Color) -> float:
    """From 1 to 21, whichever is the lighter."""
    ratio = contrast_ratio(one, other)
    return max(ratio, 1 / ratio)
