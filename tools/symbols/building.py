"""A family of symbols as a TrueType font."""

from typing import Any

from fontTools.pens.ttGlyphPen import TTGlyphPen

from cardgen.graphics.color import parse_color
from cardgen.text.fonts.true_type import font_builder, font_bytes
from tools.symbols.figures import Colored, Family, Figure

_FONT_UNITS = 40
_EM = 100 * _FONT_UNITS
# How far above the baseline Noto Sans JP centres its symbols; and the room on each side of one.
_MIDDLE, _MARGIN = 38, 6
# A symbol at least this wide takes a whole em, so that rows of them line up with each other and with kanji.
_FULL_WIDTH = 64
_TEXT_COLOR = 0xFFFF


def font_data(family: Family, name: str) -> bytes:
    glyphs = {}
    layers: dict[str, list[tuple[str, int]]] = {}
    palette: dict[str, int] = {}

    def add(glyph: str, figure: Figure, advance: float) -> None:
        glyphs[glyph] = _glyph(figure, advance / 2), round(advance * _FONT_UNITS)

    for character, symbol in zip(family.characters, family.draw(), strict=True):
        glyph, figure = f"u{ord(character):X}", symbol.figure if isinstance(symbol, Colored) else symbol
        width = 2 * max(-figure.bounds.x, figure.bounds.right)
        advance = max(100, width + _MARGIN) if width >= _FULL_WIDTH else width + 3 * _MARGIN
        add(glyph, figure, advance)
        if isinstance(symbol, Colored):
            add(f"{glyph}.inside", symbol.inside, advance)
            layers[glyph] = [(glyph, _TEXT_COLOR), (f"{glyph}.inside", palette.setdefault(symbol.color, len(palette)))]
    characters = {ord(character): f"u{ord(character):X}" for character in family.characters}
    builder = font_builder(name, _EM, glyphs, characters, ascent=88 * _FONT_UNITS, descent=-12 * _FONT_UNITS)
    if layers:
        builder.setupCOLR(layers, version=0)
        builder.setupCPAL([[tuple(parse_color(color)) for color in palette]])
    return font_bytes(builder)


def _glyph(figure: Figure, middle: float) -> Any:
    pen = TTGlyphPen(None)
    for ring in figure.rings:
        first, *others = [(round((middle + x) * _FONT_UNITS), round((_MIDDLE - y) * _FONT_UNITS)) for x, y in ring]
        pen.moveTo(first)
        for point in others:
            pen.lineTo(point)
        pen.closePath()
    return pen.glyph()
