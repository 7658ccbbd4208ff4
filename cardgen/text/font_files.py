"""Opens a font file of any common kind, and refuses those that cannot be printed."""

import hashlib
import struct
import sys
from functools import cached_property
from pathlib import Path

import uharfbuzz as hb

from cardgen.base.diagnostics import Problem
from cardgen.text.font import Font, damaged

_REGULAR, _BOLD = 400, 700
_GLYPHS_SAMPLED = 200
_COLOR_TABLES = frozenset({"COLR", "CBDT", "sbix", "SVG "})
_FIRST_EMOJI = 0x1F000
# The values of OS/2's fsType by which a maker forbids embedding a subset.
_RESTRICTED, _NO_SUBSETS_OR_OUTLINES = 0x0002, 0x0300


class FontFile:
    """One face of a file. A static face has a single instance, whatever is asked of it.

    `source` is the path of a bundled font, which is trusted, or the bytes of a designer's, which are checked.
    `is_bundled` is for the bytes of our own symbols. Without `color`, a colour font gives its plain outlines.
    """

    def __init__(
        self, source: Path | bytes, name: str, number: int = 0, *, is_bundled: bool = False, color: bool = True
    ) -> None:
        self.source, self.name, self.number = source, name, number
        self._is_bundled, self._wants_color = is_bundled or isinstance(source, Path), color
        try:
            if isinstance(source, Path):
                self.face = hb.Face(hb.Blob.from_file_path(source))
            else:
                self.face = hb.Face(hb.Blob(source)) if is_bundled else self._checked(source)
            self.is_color = color and not _COLOR_TABLES.isdisjoint(self.face.table_tags)
            self._axes = {axis.tag: axis for axis in self.face.axis_infos}
        except (UnicodeDecodeError, struct.error):
            raise damaged(name) from None
        self._instances: dict[tuple[float, ...], Font] = {}

    @cached_property
    def key(self) -> str:
        """A bundled font goes by its name, so that a newer version of it does not make cards count as changed."""
        if self._is_bundled:
            return self.name
        assert isinstance(self.source, bytes)
        return f"{hashlib.sha256(self.source).hexdigest()[:16]}.{self.number}{'.color' * self.is_color}"

    @cached_property
    def is_emoji(self) -> bool:
        """Whether it is a colour font of emoji, and not one of letters."""
        characters = self.face.unicodes
        return (
            self.is_color and not any(ord(letter) in characters for letter in "Aa") and max(characters) >= _FIRST_EMOJI
        )

    def instance(self, weight: int | None = None, bold: bool = False, italic: bool = False) -> Font:
        """Without a `weight` it is regular or bold, or as near to that as the font goes."""
        location = {tag: axis.default_value for tag, axis in self._axes.items()}
        if axis := self._axes.get("wght"):
            if weight is not None and not axis.min_value <= weight <= axis.max_value:
                hint = f"its weights run from {axis.min_value:g} to {axis.max_value:g}"
                raise Problem(f"the font has no weight {weight}", hint=hint)
            location["wght"] = min(max(weight or (_BOLD if bold else _REGULAR), axis.min_value), axis.max_value)
        if italic and "ital" in location:
            location["ital"] = self._axes["ital"].max_value
        elif italic and "slnt" in location:
            location["slnt"] = self._axes["slnt"].min_value
        values = tuple(location.values())
        if values not in self._instances:
            self._instances[values] = Font(self, location)
        return self._instances[values]

    def nearest_weight(self, weight: int) -> int:
        axis = self._axes.get("wght")
        return round(min(max(weight, axis.min_value), axis.max_value)) if axis else weight

    def _checked(self, data: bytes) -> hb.Face:
        if data.startswith((b"wOFF", b"wOF2")):
            from cardgen.text.woff import unpack

            data = unpack(data, self.name)
        faces = int.from_bytes(data[8:12]) if data.startswith(b"ttcf") else 1
        if not 0 <= self.number < faces:
            raise Problem(f"the font file has no face {self.number}", hint=f"it holds {faces}, counted from 0")
        face = hb.Face(hb.Blob(data), self.number)
        tables = set(face.table_tags)
        if not (tables >= {"head", "hhea", "hmtx", "maxp"} and face.glyph_count) or _is_cut_short(data, self.number):
            raise damaged(self.name)
        if _most_characters(face.reference_table("cmap").data) > sys.maxunicode:
            raise damaged(self.name)
        if not (self._wants_color and tables & _COLOR_TABLES):
            _refuse_without_outlines(face, tables)
        if not face.unicodes:
            raise Problem("the font has no Unicode character map", hint="use a Unicode version of the font")
        permissions = int.from_bytes(face.reference_table("OS/2").data[8:10])
        if permissions == _RESTRICTED or permissions & _NO_SUBSETS_OR_OUTLINES:
            raise Problem("the font's maker does not allow it to be embedded in a PDF", hint="use another font")
        return face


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
    is_color = bool(tables & _COLOR_TABLES)
    hint = "remove `color: false`" if is_color else "use a font with outlines"
    if not tables & {"glyf", "CFF ", "CFF2"}:
        raise Problem(f"the font holds only {'colour pictures' if is_color else 'bitmaps'}", hint=hint)
    characters = face.unicodes
    if is_color or "EBDT" in tables:
        # A text font may have a few coloured characters; an emoji font has hardly any plain ones.
        font = hb.Font(face)
        sample = list(characters)[:: len(characters) // _GLYPHS_SAMPLED + 1]
        plain = sum(_has_outline(font, font.get_nominal_glyph(code) or 0) for code in sample)
        if plain * 2 < len(sample):
            raise Problem(f"the font holds {'colour pictures' if is_color else 'bitmaps'}, not outlines", hint=hint)


def _has_outline(font: hb.Font, glyph: int) -> bool:
    starts: list[float] = []
    functions = hb.DrawFuncs()
    functions.set_move_to_func(lambda x, _y, _data: starts.append(x))
    font.draw_glyph(glyph, functions, None)
    return bool(starts)
