"""One static TrueType face, measured a character at a time and subset by reportlab.

reportlab would read the whole character map and every glyph's metrics first, which for a Japanese font takes longer
than laying out a deck. This is the only place where its font internals are used.
"""

import hashlib
import io
import re
import struct
from bisect import bisect_left
from collections.abc import Callable

from reportlab.pdfbase.ttfonts import TTFError, TTFontFile

from cardgen.diagnostics import Problem
from cardgen.frame import EmbeddedFont

_DAMAGE = (IndexError, KeyError, struct.error, TTFError)


class Font:
    def __init__(self, data: bytes) -> None:
        file = self._file = TTFontFile(io.BytesIO(data), charInfo=0)
        # Glyphs are read only when used, so a download that stopped early would otherwise pass.
        if any(table["offset"] + table["length"] > len(data) for table in file.tables):
            raise EOFError
        # The table directory holds every table's checksum, so it tells fonts apart.
        digest = hashlib.sha256(data[:512]).hexdigest()[:4]
        self.name: str = f"{re.sub('[^A-Za-z0-9-]', '', file.name.decode('latin-1'))}-{digest}"
        self._glyph_of = _character_map(file.get_table("cmap"))
        file.charToGlyph = {}
        file.hmetrics = _Metrics(file.get_table("hmtx"), int.from_bytes(file.get_table("hhea")[34:36]))
        is_long = int.from_bytes(file.get_table("head")[50:52])
        offsets = struct.unpack_from(f">{file.numGlyphs + 1}{'I' if is_long else 'H'}", file.get_table("loca"))
        file.glyphPos = offsets if is_long else [2 * offset for offset in offsets]

    def advance(self, character: str) -> float | None:
        """The character's width in ems, or None if the font lacks it."""
        file, code = self._file, ord(character)
        try:
            # Many fonts have no glyph for a no-break space.
            glyph = self._glyph_of(0x20 if code == 0xA0 else code)
            if not 0 < glyph < file.numGlyphs:
                return None
            file.charToGlyph[code] = glyph
            return float(file.hmetrics[glyph][0] / file.unitsPerEm)
        except _DAMAGE:
            raise self._damaged() from None

    def embed(self, characters: str) -> EmbeddedFont:
        file, codes = self._file, [ord(character) for character in characters]
        widths = [round(1000 * (self.advance(character) or 0), 4) for character in characters]
        # reportlab numbers a subset's glyphs in order of first use.
        numbers = {0: 0}
        glyphs = [numbers.setdefault(file.charToGlyph[code], len(numbers)) for code in codes]
        try:
            data = file.makeSubset(codes)
        except _DAMAGE:
            raise self._damaged() from None
        measures = file.ascent, file.descent, file.capHeight, file.italicAngle
        return EmbeddedFont(data, glyphs, widths, tuple(file.bbox), *measures)

    def _damaged(self) -> Problem:
        return Problem(f"the font {self.name} is damaged", hint="get a fresh copy, or use another")


class _Metrics:
    """Each glyph's advance and left bearing. Glyphs past the first `full` share the last advance."""

    def __init__(self, table: bytes, full: int) -> None:
        self._table, self._full = table, full

    def __getitem__(self, glyph: int) -> tuple[int, int]:
        advance, bearing = struct.unpack_from(">HH", self._table, 4 * min(glyph, self._full - 1))
        if glyph >= self._full:
            (bearing,) = struct.unpack_from(">H", self._table, 2 * (self._full + glyph))
        return advance, bearing


def _character_map(table: bytes) -> Callable[[int], int]:
    """From a code point to its glyph, or to 0."""
    count = int.from_bytes(table[2:4])
    records = struct.iter_unpack(">HHI", table[4 : 4 + 8 * count])
    by_format = {int.from_bytes(table[at : at + 2]): table[at:] for platform, _, at in records if platform in (0, 3)}
    if 12 in by_format:
        return _groups(by_format[12])
    if 4 in by_format:
        return _segments(by_format[4])
    raise ValueError("it has no Unicode character map")


def _groups(table: bytes) -> Callable[[int], int]:
    values = struct.unpack_from(f">{3 * int.from_bytes(table[12:16])}I", table, 16)
    starts, ends, glyphs = values[::3], values[1::3], values[2::3]

    def glyph(code: int) -> int:
        index = bisect_left(ends, code)
        return int(glyphs[index] + code - starts[index]) if index < len(ends) and starts[index] <= code else 0

    return glyph


def _segments(table: bytes) -> Callable[[int], int]:
    count = int.from_bytes(table[6:8]) // 2
    columns = [14, *(16 + 2 * count * n for n in (1, 2, 3))]
    ends, starts, deltas, offsets = (struct.unpack_from(f">{count}H", table, at) for at in columns)

    def glyph(code: int) -> int:
        index = bisect_left(ends, code)
        if index == count or starts[index] > code:
            return 0
        if offsets[index]:
            # The offset counts from its own place in the table.
            at = columns[3] + 2 * index + offsets[index] + 2 * (code - starts[index])
            if not (code := int.from_bytes(table[at : at + 2])):
                return 0
        return int(code + deltas[index]) & 0xFFFF

    return glyph
