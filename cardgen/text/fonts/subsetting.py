"""The glyphs that a PDF uses, as a static TrueType font."""

import re
import struct
from collections.abc import Sequence
from typing import Any

import uharfbuzz as hb

from cardgen.base import limits
from cardgen.graphics.frame import EmbeddedFont, Glyph
from cardgen.text.fonts.checks import damaged
from cardgen.text.fonts.instance import Instance

# How far, in ems, a quadratic curve may stray from the cubic that it replaces.
_CURVE_ERROR = 0.001
# A PDF places each glyph itself, and paints it in one colour.
_UNUSED_TABLES = b"GSUB,GPOS,GDEF,BASE,STAT,MATH,vhea,vmtx,VORG,COLR,CPAL,SVG ,sbix,CBDT,CBLC".split(b",")


def subset(font: Instance, shapes: Sequence[tuple[Glyph, ...]]) -> EmbeddedFont:
    face, harfbuzz = font.file.face, font.harfbuzz
    is_plain = "glyf" in face.table_tags and font.is_as_in_file and not font.is_color
    as_they_are = is_plain and all(len(shape) == 1 and not shape[0].y for shape in shapes)
    copied = _by_harfbuzz(font, [shape[0].id for shape in shapes]) if as_they_are else None
    data, numbers = copied or _redrawn(font, shapes)
    scale, line = 1000 / face.upem, harfbuzz.get_font_extents("ltr")
    bounds = struct.unpack(">4h", face.reference_table("head").data[36:44].ljust(8, b"\0"))
    capitals = harfbuzz.get_metric_position(hb.OTMetricsTag.CAP_HEIGHT) or line.ascender
    return EmbeddedFont(
        postscript_name(font),
        data,
        numbers,
        tuple(side * scale for side in bounds),
        line.ascender * scale,
        line.descender * scale,
        capitals * scale,
        harfbuzz.get_style_value(hb.StyleTag.SLANT_ANGLE),
    )


def postscript_name(font: Instance) -> str:
    own = font.file.face.get_name(hb.OTNameIdPredefined.POSTSCRIPT_NAME) or "Font"
    return re.sub("[^A-Za-z0-9-]", "", own[:63] + font.style) or "Font"


def _by_harfbuzz(font: Instance, glyphs: Sequence[int]) -> tuple[bytes, list[int]] | None:
    """None if HarfBuzz cannot write one of the font's tables."""
    face, wanted = font.file.face, hb.SubsetInput()
    wanted.glyph_set.update(glyphs)
    wanted.flags = hb.SubsetFlags.NO_LAYOUT_CLOSURE | hb.SubsetFlags.SET_OVERLAPS_FLAG
    wanted.drop_table_tag_set.update([int.from_bytes(tag) for tag in _UNUSED_TABLES])
    for tag, value in font.location.items():
        wanted.pin_axis_location(face, tag, value)
    try:
        plan = hb.SubsetPlan(face, wanted)
        result, numbers = plan.execute(), dict(plan.old_to_new_glyph_mapping.items())
    except (RuntimeError, MemoryError):
        return None
    is_whole = {"glyf", "loca", "head", "hmtx", "maxp"} <= set(result.table_tags) and numbers.keys() >= set(glyphs)
    return (result.blob.data, [numbers[glyph] for glyph in glyphs]) if is_whole else None


def _redrawn(font: Instance, shapes: Sequence[tuple[Glyph, ...]]) -> tuple[bytes, list[int]]:
    """For PostScript outlines, and for letters with marks: readers scramble text whose marks are separate glyphs."""
    # fontTools is slow to import, and most PDFs need nothing redrawn.
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.recordingPen import RecordingPen
    from fontTools.pens.transformPen import TransformPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    from cardgen.text.fonts.true_type import font_builder, font_bytes

    face, steps = font.file.face, 0
    numbers = {shape: number for number, shape in enumerate(dict.fromkeys(shapes), 1)}
    glyphs = {}
    for shape, number in numbers.items():
        recording, pen, left = RecordingPen(), TTGlyphPen(None), 0.0
        for glyph, advance, x, y in shape:
            moved = TransformPen(recording, (1, 0, 0, 1, (left + x) * face.upem, y * face.upem))
            font.trace(glyph, moved)
            left += advance
        steps += len(recording.value)
        limits.FONT_STEPS.check(steps)
        recording.replay(Cu2QuPen(pen, _CURVE_ERROR * face.upem, reverse_direction="glyf" not in face.table_tags))
        width, is_blank = round(left * face.upem), font.is_color and not recording.value
        outline = _corners(width, face.upem) if is_blank else pen.glyph(dropImpliedOnCurves=True)
        glyphs[f"g{number}"] = outline, max(0, width)
    try:
        data = font_bytes(font_builder(postscript_name(font), face.upem, glyphs, {}))
    except (ValueError, OverflowError, struct.error):
        raise damaged(font.file.name) from None
    return data, [numbers[shape] for shape in shapes]


def _corners(width: int, em: int) -> Any:
    """A glyph of two lone points. It has no ink but has a size, without which PDFium leaves it out of the text."""
    # fontTools is slow to import.
    from fontTools.pens.ttGlyphPen import TTGlyphPointPen

    pen = TTGlyphPointPen(None)
    for point in ((0, round(-0.1 * em)), (width, round(0.8 * em))):
        pen.beginPath()
        pen.addPoint(point, "line")
        pen.endPath()
    return pen.glyph()
