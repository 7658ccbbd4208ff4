"""Refuses a designer's font that is damaged or cannot be printed."""

import struct
import sys

import uharfbuzz as hb

from cardgen.base.diagnostics import Problem

COLOR_TABLES = frozenset({"COLR", "CBDT", "sbix", "SVG "})
_NEEDED_TABLES = frozenset({"head", "hhea", "hmtx", "maxp"})
_GLYPHS_SAMPLED = 200
# The values of OS/2's fsType by which a maker forbids embedding a subset.
_RESTRICTED, _NO_SUBSETS_OR_OUTLINES = 0x0002, 0x0300


def damaged(name: str) -> Problem:
    message = f"cannot use the font `{name}`: it is damaged or cut short, or is not a font"
    return Problem(message, hint="copy it again, or use another TTF, OTF, TTC, WOFF or WOFF2 file", code="file-damaged")


def checked_face(data: bytes, name: str, number: int, wants_color: bool) -> hb.Face:
    faces = int.from_bytes(data[8:12]) if data.startswith(b"ttcf") else 1
    if not 0 <= number < faces:
        raise Problem(f"the font file has no face {number}", hint=f"it holds {faces}, counted from 0", code="bad-value")
    face = hb.Face(hb.Blob(data), number)
    tables = set(face.table_tags)
    if not tables >= _NEEDED_TABLES or not face.glyph_count or _is_cut_short(data, number):
        raise damaged(name)
    if _most_characters(face.reference_table("cmap").data) > sys.maxunicode:
        raise damaged(name)
    if not (wants_color and tables & COLOR_TABLES):
        _refuse_without_outlines(face, tables)
    if not face.unicodes:
        raise _unusable("the font has no Unicode character map", "use a Unicode version of the font")
    permissions = int.from_bytes(face.reference_table("OS/2").data[8:10])
    if permissions == _RESTRICTED or permissions & _NO_SUBSETS_OR_OUTLINES:
        raise _unusable("the font's maker does not allow it to be embedded in a PDF", "use another font")
    return face


def _unusable(message: str, hint: str) -> Problem:
    return Problem(message, hint=hint, code="unusable-font")


def _is_cut_short(data: bytes, number: int) -> bool:
    """HarfBuzz reads a missing glyph as a blank one, so a download that stopped early would otherwise pass."""
    start = int.from_bytes(data[12 + 4 * number : 16 + 4 * number]) if data.startswith(b"ttcf") else 0
    directory = data[start + 12 : start + 12 + 16 * int.from_bytes(data[start + 4 : start + 6])]
    return any(offset + length > len(data) for offset, length in struct.iter_unpack(">8xII", directory))


def _most_characters(table: bytes) -> int:
    """In any one of the character map's lists of ranges. One wrong byte there gives letters the wrong glyphs."""
    most = 0
    for (start,) in struct.iter_unpack(">4xI", table[4 : 4 + 8 * int.from_bytes(table[2:4])]):
        if int.from_bytes(table[start : start + 2]) in (12, 13):
            groups = table[start + 16 : start + 16 + 12 * int.from_bytes(table[start + 12 : start + 16])]
            most = max(most, sum([max(0, last - first) for first, last in struct.iter_unpack(">II4x", groups)]))
    return most


def _refuse_without_outlines(face: hb.Face, tables: set[str]) -> None:
    is_color = bool(tables & COLOR_TABLES)
    hint = "remove `color: false`" if is_color else "use a font with outlines"
    if not tables & {"glyf", "CFF ", "CFF2"}:
        raise _unusable(f"the font holds only {'colour pictures' if is_color else 'bitmaps'}", hint)
    characters = face.unicodes
    if is_color or "EBDT" in tables:
        # A text font may have a few coloured characters; an emoji font has hardly any plain ones.
        font = hb.Font(face)
        sample = list(characters)[:: len(characters) // _GLYPHS_SAMPLED + 1]
        plain = sum(_has_outline(font, font.get_nominal_glyph(code) or 0) for code in sample)
        if plain * 2 < len(sample):
            raise _unusable(f"the font holds {'colour pictures' if is_color else 'bitmaps'}, not outlines", hint)


def _has_outline(font: hb.Font, glyph: int) -> bool:
    starts: list[float] = []
    functions = hb.DrawFuncs()
    functions.set_move_to_func(lambda x, _y, _data: starts.append(x))
    font.draw_glyph(glyph, functions, None)
    return bool(starts)
