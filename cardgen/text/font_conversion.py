"""TTC, OTF, WOFF, WOFF2 and variable fonts as the static TrueType that a PDF embeds.

Only the glyphs that are used are converted: all those of a Japanese font would take minutes.
"""

import hashlib
import io
import re
from typing import Any

from cardgen import limits
from cardgen.diagnostics import Problem
from cardgen.frame import EmbeddedFont
from cardgen.text.font_files import open_font, unpack
from cardgen.text.font_guard import reading

# How far, in ems, a quadratic curve may stray from the cubic that it replaces.
_CURVE_ERROR = 0.001
_REGULAR, _BOLD = 400, 700


class FontFile:
    """One face of a file. A static face has a single instance, whatever is asked of it."""

    def __init__(self, data: bytes, face: int = 0) -> None:
        plain = unpack(data)
        self._size = len(plain)
        with reading(self._size):
            self._font = open_font(plain, face)
            self._axes = {axis.axisTag: axis for axis in self._font["fvar"].axes} if "fvar" in self._font else {}
        self._key = f"{hashlib.sha256(data).hexdigest()} {face}"
        self._instances: dict[str, ConvertedFont] = {}

    def instance(self, weight: int | None = None, bold: bool = False, italic: bool = False) -> "ConvertedFont":
        """Without a `weight` it is regular or bold, or as near to that as the font goes."""
        location = {tag: axis.defaultValue for tag, axis in self._axes.items()}
        if axis := self._axes.get("wght"):
            if weight is not None and not axis.minValue <= weight <= axis.maxValue:
                hint = f"its weights run from {axis.minValue:g} to {axis.maxValue:g}"
                raise Problem(f"the font has no weight {weight}", hint=hint)
            location["wght"] = min(max(weight or (_BOLD if bold else _REGULAR), axis.minValue), axis.maxValue)
        if italic and "ital" in location:
            location["ital"] = self._axes["ital"].maxValue
        elif italic and "slnt" in location:
            location["slnt"] = self._axes["slnt"].minValue
        style = "".join(f"-{tag}{location[tag]:g}" for tag in ("wght", "ital", "slnt") if location.get(tag))
        if style not in self._instances:
            with reading(self._size):
                self._instances[style] = ConvertedFont(self._font, self._size, location, style, self._key)
        return self._instances[style]


class ConvertedFont:
    def __init__(self, font: Any, size: int, location: dict[str, float], style: str, key: str) -> None:
        head, line = font["head"], font["hhea"]
        self._source, self._names = font.getGlyphSet(location=location or None), font.getBestCmap()
        self._missing, self._is_cubic = font.getGlyphOrder()[0], "glyf" not in font
        self._em, scale = head.unitsPerEm, 1000 / head.unitsPerEm
        self._bounds = tuple(side * scale for side in (head.xMin, head.yMin, head.xMax, head.yMax))
        capitals = getattr(font.get("OS/2"), "sCapHeight", line.ascent)
        angle = location.get("slnt") or getattr(font.get("post"), "italicAngle", 0)
        self._measures = line.ascent * scale, line.descent * scale, capitals * scale, angle
        self._glyphs: dict[str, tuple[Any, int]] = {}
        self._size, self._steps = size, 0
        own = font["name"].getDebugName(6) if "name" in font else None
        digest = hashlib.sha256(f"{key}{style}".encode()).hexdigest()[:8]
        self.name: str = f"{re.sub('[^A-Za-z0-9-]', '', (own or 'Font')[:63] + style)}-{digest}"

    def advance(self, character: str) -> float | None:
        """The character's width in ems, or None if the font lacks it."""
        name = self._names.get(ord(character), self._missing)
        return None if name == self._missing else float(self._glyph(name)[1] / self._em)

    def embed(self, characters: str) -> EmbeddedFont:
        from fontTools.fontBuilder import FontBuilder
        from fontTools.ttLib.tables._g_l_y_f import Glyph

        numbers: dict[str, int] = {}
        names = [self._names[ord(character)] for character in characters]
        glyphs = [numbers.setdefault(name, len(numbers) + 1) for name in names]
        kept = {".notdef": (Glyph(), 0)} | {f"g{number}": self._glyph(name) for name, number in numbers.items()}
        with reading():
            builder = FontBuilder(self._em)
            # Without the time of day, a second build gives the same bytes.
            builder.updateHead(created=0, modified=0)
            builder.setupGlyphOrder(list(kept))
            builder.setupCharacterMap({})
            builder.setupGlyf({name: glyph for name, (glyph, _) in kept.items()})
            builder.setupHorizontalMetrics({name: (width, glyph.xMin) for name, (glyph, width) in kept.items()})
            builder.setupHorizontalHeader()
            builder.setupNameTable({"psName": self.name})
            builder.setupPost(keepGlyphNames=False)
            stream = io.BytesIO()
            builder.save(stream)
        widths = [self._glyph(name)[1] * 1000 / self._em for name in names]
        return EmbeddedFont(stream.getvalue(), glyphs, widths, self._bounds, *self._measures)

    def _glyph(self, name: str) -> tuple[Any, int]:
        """Its plain quadratic outline, and its width. Measuring converts it, so `validate` meets any damage."""
        if name not in self._glyphs:
            from fontTools.pens.cu2quPen import Cu2QuPen
            from fontTools.pens.recordingPen import DecomposingRecordingPen
            from fontTools.pens.ttGlyphPen import TTGlyphPen

            with reading(self._size):
                original, recording, pen = self._source[name], DecomposingRecordingPen(self._source), TTGlyphPen(None)
                original.draw(recording)
            with reading():
                self._steps += len(recording.value)
                limits.FONT_STEPS.check(self._steps)
                recording.replay(Cu2QuPen(pen, _CURVE_ERROR * self._em, reverse_direction=self._is_cubic))
                self._glyphs[name] = pen.glyph(), max(0, round(original.width))
        return self._glyphs[name]
