"""Emoji that differ only in colour. Noto Emoji hatches them, and hatching is lost at the size of a card's text."""

from collections.abc import Iterator

from tools.symbols.figures import Colored, Figure, bar, box, disc, family, filled, line, regular
from tools.symbols.shapes import heart

_RED, _ORANGE, _YELLOW, _GREEN, _BLUE = "#dc2626", "#f7861b", "#fcd116", "#2f9e44", "#1c6fdc"
_PURPLE, _BROWN, _BLACK, _WHITE = "#8e44c4", "#8a5632", "#000000", "#ffffff"
_COLORS = (_RED, _ORANGE, _YELLOW, _GREEN, _BLUE, _PURPLE, _BROWN, _BLACK, _WHITE)
_EDGE = 4.5


def _in(figure: Figure, *colors: str) -> Iterator[Colored]:
    inside = figure.grown(-_EDGE)
    return (Colored(figure, inside, color) for color in colors)


@family("🔴🟠🟡🟢🔵🟣🟤⚫⚪ 🟥🟧🟨🟩🟦🟪🟫⬛⬜ ❤🧡💛💚💙💜🤎🖤🤍🩷🩵🩶 🔶🔷🔸🔹 🔺🔻 📕📙📗📘 🚩")
def emoji() -> Iterator[Colored]:
    yield from _in(disc(47), *_COLORS)
    yield from _in(bar(88, 88).rounded(9), *_COLORS)
    yield from _in(heart().scaled(1.05), *_COLORS, "#f783b5", "#74ccf4", "#9a9a9a")
    for radius in (52, 34):
        yield from _in(regular(4, radius).rounded(4), _ORANGE, _BLUE)
    for angle in (0, 180):
        yield from _in(regular(3, 50).rounded(3).centered().turned(angle), _RED)
    book = bar(76, 94).rounded(8)
    outside = book - box(-28, 30, 40, 47 - _EDGE).rounded(5)
    cover = (book.grown(-_EDGE) & box(-50, -50, 50, 30 - _EDGE)) - box(-24, -50, -24 + _EDGE, 50)
    yield from (Colored(outside, cover, color) for color in (_RED, _ORANGE, _GREEN, _BLUE))
    flag = filled("-32 -47 m 46 -18 l -32 11 l")
    yield Colored(flag + line([(-31, -45), (-31, 45)], 7), flag.grown(-_EDGE), _RED)
