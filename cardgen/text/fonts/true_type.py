"""Writes the TrueType fonts that cardgen makes itself."""

import io
from collections.abc import Mapping
from typing import Any

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen


def font_builder(
    name: str, em: int, glyphs: Mapping[str, tuple[Any, int]], characters: Mapping[int, str], **header: int
) -> FontBuilder:
    """`glyphs` gives each name's outline and advance. `header` may hold the `ascent` and `descent`."""
    glyphs = {".notdef": (TTGlyphPen(None).glyph(), 0), **glyphs}
    builder = FontBuilder(em)
    # Without the time of day, a second build gives the same bytes.
    builder.updateHead(created=0, modified=0)
    builder.setupGlyphOrder(list(glyphs))
    builder.setupCharacterMap(characters)
    builder.setupGlyf({glyph: outline for glyph, (outline, _) in glyphs.items()})
    builder.setupHorizontalMetrics({glyph: (advance, outline.xMin) for glyph, (outline, advance) in glyphs.items()})
    builder.setupHorizontalHeader(**header)
    builder.setupNameTable({"psName": name})
    builder.setupPost(keepGlyphNames=False)
    return builder


def font_bytes(builder: FontBuilder) -> bytes:
    stream = io.BytesIO()
    builder.save(stream)
    return stream.getvalue()
