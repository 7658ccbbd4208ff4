"""QR codes as shapes. Their unit is the module, which is one of the small squares."""

import math
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from cardgen.base.diagnostics import Place, Problem
from cardgen.graphics import paths
from cardgen.graphics.color import Color
from cardgen.graphics.frame import Group, Shape
from cardgen.graphics.geometry import Box, Transform

# The blank modules that the standard asks for on each side.
QUIET_ZONE = 4
# A module of the least size is four dots of a 300 dpi printer.
LEAST_MODULE_MM, GOOD_MODULE_MM = 0.33, 0.55
# The standard's name for each level of error correction, and the most bytes that a code holds at it.
CORRECTIONS = {"low": ("L", 2953), "medium": ("M", 2331), "high": ("Q", 1663), "highest": ("H", 1273)}


class QrCode(NamedTuple):
    """`side` is in modules, with the quiet zone. `dark` is one path, so that viewers show no seams in it."""

    side: int
    dark: paths.Path

    def drawn(self, box: Box, color: Color, ground: Color | None, place: Place | None = None) -> Group:
        whole = Box(0, 0, self.side, self.side)
        behind = [Shape(paths.rectangle(whole), ground, place=place)] if ground else []
        shapes = (*behind, Shape(self.dark, color, place=place))
        return Group(shapes, Transform.between(whole, box), place=place, qr_side=self.side)


@lru_cache(maxsize=256)
def qr_code(text: str, correction: str = "medium") -> QrCode:
    # Most decks have no QR code, and start sooner without segno.
    import segno

    level, most = CORRECTIONS[correction]
    # Anything but ASCII is declared to be UTF-8, since a scanner would have to guess.
    mode, declares = (None, False) if text.isascii() else ("byte", True)
    try:
        code = segno.make_qr(text, error=level, mode=mode, encoding="utf-8" if declares else None, eci=declares)
    except segno.DataOverflowError:
        message, hint = "this is too much for a QR code", "put it on a web page, and give that page's address"
        detail = f"{len(text.encode()):,} bytes; at most about {most:,} fit"
        raise Problem(message, hint=hint, detail=detail, code="over-limit") from None
    bars = []
    for y, row in enumerate(code.matrix, QUIET_ZONE):
        x = QUIET_ZONE
        for is_dark, same in groupby(row):
            end = x + len(list(same))
            if is_dark:
                bars.append(f"{x} {y} m {end} {y} l {end} {y + 1} l {x} {y + 1} l h")
            x = end
    return QrCode(len(code.matrix) + 2 * QUIET_ZONE, paths.Path(" ".join(bars)))


def too_small(side: int, width: float) -> str:
    """For a code of `side` modules that is printed `width` mm wide: what it lacks, if it would not scan."""
    needed = side * LEAST_MODULE_MM
    return f"it is {width:.1f} mm wide, and needs {math.ceil(needed)}" if width < needed - 0.01 else ""
