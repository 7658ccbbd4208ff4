"""Fonts for the upright letters of vertical text.

A column is set as a line, and turned clockwise. These fonts' glyphs are turned the other way, and so end up upright.
To the painter and the checks, a column is then a line like any other.
"""

from collections.abc import Sequence
from functools import lru_cache
from typing import Any

from cardgen.graphics import paths
from cardgen.graphics.color import Color
from cardgen.graphics.frame import Cluster, Glyph, Group, Item
from cardgen.graphics.geometry import Transform
from cardgen.text.fonts.files import Reduced
from cardgen.text.fonts.font import CONTINUED, Font, Placed, Shaping
from cardgen.text.measured import MIDDLE

# Anticlockwise, where y runs up.
_TURN = Transform(0, 1, -1, 0)
# In ems, above and below ink that is too tall for a cell of one em.
_CELL_MARGIN = 0.05


class _Turned(Font):
    is_as_in_file = False

    def __init__(self, base: Font) -> None:
        super().__init__(base.file, base.location)
        self.base, self.uncolored = base, base.uncolored
        self.key += "-upright"

    def __reduce__(self) -> Reduced:
        return _turned, (type(self), self.base)

    def width(self, glyph: int) -> float:
        return 1.0

    def outline(self, glyph: int) -> paths.Path:
        return paths.transformed(self.base.outline(glyph), _TURN)

    def trace(self, glyph: int, pen: Any) -> None:
        # fontTools is slow to import, and needed only to embed the font.
        from fontTools.pens.transformPen import TransformPen

        self.base.trace(glyph, TransformPen(pen, _TURN))

    def as_picture(self, glyph: int, color: Color) -> Item | None:
        found = self.base.as_picture(glyph, color)
        return found and Group((found,), Transform.turn(-90))


class _Vertical(_Turned):
    """With the font's vertical forms, and placed by its vertical metrics."""

    def _direction(self, shaping: Shaping) -> str:
        return "ttb"

    def _glyphs(self, placed: Sequence[Placed]) -> tuple[Glyph, ...]:
        em = self.em
        return tuple(Glyph(glyph, -advance / em, -y / em, x / em + MIDDLE) for glyph, (x, y, _, advance) in placed)


class _InCell(_Turned):
    """All that is shaped at once stands side by side in one cell of the column."""

    def shape(self, text: str, start: int, end: int, shaping: Shaping) -> list[Cluster]:
        if text[start:end].isascii() and end - start > 1:
            shaping = shaping._replace(features=(("hwid", 1), *shaping.features))
        level = [glyph for cluster in self.base.shape(text, start, end, shaping) for glyph in cluster.glyphs]
        tallest = max([self.ink_box(glyph.id).height for glyph in level], default=0) / self.em
        length = max(1, tallest + 2 * _CELL_MARGIN)
        across = MIDDLE - sum(glyph.advance for glyph in level) / 2
        glyphs, pen = [], 0.0
        for glyph in level:
            # The first glyph takes the whole advance, so the others reach back.
            advance = length - pen
            glyphs.append(Glyph(glyph.id, advance, length / 2 + MIDDLE - glyph.y - pen, across + glyph.x))
            across, pen = across + glyph.advance, length
        return [self._cluster(text[start:end], tuple(glyphs)), *[CONTINUED] * (end - start - 1)]


@lru_cache(maxsize=256)
def _turned(kind: type[_Turned], base: Font) -> Font:
    return kind(base)


def in_cell(font: Font) -> Font:
    return _turned(_InCell, font)


@lru_cache(maxsize=256)
def vertical(font: Font) -> Font | None:
    """None for a font that was not made for vertical text."""
    is_made_for_it = "vmtx" in font.file.face.table_tags or "vert" in font.features
    return _turned(_Vertical, font) if is_made_for_it and not font.file.is_emoji else None
