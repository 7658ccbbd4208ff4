"""Turns a designer's font of any common kind into the static TrueType that a PDF embeds."""

import contextlib
import hashlib
import io
import logging
import tempfile
import warnings
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import platformdirs

from cardgen import limits
from cardgen.diagnostics import Problem

# Raise this when a change here alters the fonts that come out.
_REVISION = 1
_DIGEST_BYTES = 32
# Only outlines, measures, names and the character map are used; the rest is slow to convert.
_KEPT_TABLES = frozenset(["GlyphOrder", "head", "hhea", "hmtx", "maxp", "name", "OS/2", "post", "cmap"])
_COLOR_TABLES = ("COLR", "CBDT", "sbix", "SVG ")
# How far, in ems, a quadratic curve may stray from the cubic that it replaces.
_CURVE_ERROR = 0.001
_REGULAR = 400


def to_truetype(data: bytes, *, weight: int | None, face: int = 0, italic: bool = False) -> bytes:
    """A static TrueType font from a TTC, OTC, OTF, WOFF, WOFF2 or variable font.

    `face` counts from 0 in a collection. `weight` and `italic` choose the instance of a variable
    font; without a weight it is regular, or as near to that as the font goes.
    """
    name = hashlib.sha256(f"{_REVISION} {weight} {face} {italic} ".encode() + data).hexdigest()
    path = Path(platformdirs.user_cache_dir("cardgen"), "fonts", name)
    with contextlib.suppress(OSError):
        stored = path.read_bytes()
        if hashlib.sha256(stored[_DIGEST_BYTES:]).digest() == stored[:_DIGEST_BYTES]:
            return stored[_DIGEST_BYTES:]
    with _reading():
        converted = _convert(data, weight, face, italic)
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            Path(folder, name).write_bytes(hashlib.sha256(converted).digest() + converted)
            Path(folder, name).replace(path)
    return converted


@contextlib.contextmanager
def _reading() -> Iterator[None]:
    """fontTools tells of damage with many kinds of exception, and logs remarks meant for font makers."""
    logger = logging.getLogger("fontTools")
    level = logger.level
    logger.setLevel(logging.CRITICAL)
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Problem:
        raise
    except Exception:
        raise Problem(
            "the font is damaged, or is not a font",
            hint="copy it again, or use another TTF, OTF, TTC, WOFF or WOFF2 file",
        ) from None
    finally:
        logger.setLevel(level)


def _convert(data: bytes, weight: int | None, face: int, italic: bool) -> bytes:
    font = _open(data, face)
    _refuse_without_outlines(font)
    location = _location(font, weight, italic)
    if location or "glyf" not in font:
        _redraw(font, location)
    for tag in set(font.keys()) - _KEPT_TABLES - {"glyf", "loca"}:
        # Unchanged TrueType outlines keep their hints, which need these.
        if tag not in ("cvt ", "fpgm", "prep") or location:
            del font[tag]
    font.flavor, font.sfntVersion = None, "\0\1\0\0"
    stream = io.BytesIO()
    font.save(stream)
    return stream.getvalue()


def _open(data: bytes, face: int) -> Any:
    from fontTools.ttLib import TTFont

    faces = int.from_bytes(data[8:12]) if data.startswith(b"ttcf") else 1
    if not 0 <= face < faces:
        raise Problem(f"the font file has no face {face}", hint=f"it holds {faces}, counted from 0")
    if data.startswith((b"wOFF", b"wOF2")):
        limits.BINARY_FILE_BYTES.check(int.from_bytes(data[16:20]))
    if data.startswith(b"wOF2"):
        _check_unpacked_size(data)
    return TTFont(io.BytesIO(data), fontNumber=face, recalcTimestamp=False, recalcBBoxes=False)


def _check_unpacked_size(data: bytes) -> None:
    """A WOFF2 header can understate its size, and fontTools unpacks without a bound."""
    import brotli  # type: ignore[import-untyped]
    from fontTools.ttLib.woff2 import WOFF2DirectoryEntry, woff2DirectorySize

    stream = io.BytesIO(data)
    stream.seek(woff2DirectorySize)
    for _ in range(int.from_bytes(data[12:14])):
        WOFF2DirectoryEntry().fromFile(stream)
    packed, size = stream.read(int.from_bytes(data[20:24])), 0
    unpacker = brotli.Decompressor()
    for start in range(0, len(packed), 32):
        size += len(unpacker.process(packed[start : start + 32]))
        limits.BINARY_FILE_BYTES.check(size)


def _refuse_without_outlines(font: Any) -> None:
    hint = "use a font with plain outlines; for emoji, map each one to a picture under `icons`"
    has_outlines = any(tag in font for tag in ("glyf", "CFF ", "CFF2"))
    is_color = any(tag in font for tag in _COLOR_TABLES)
    if not has_outlines:
        raise Problem(f"the font holds only {'colour pictures' if is_color else 'bitmaps'}", hint=hint)
    characters = font.getBestCmap()
    if not characters:
        raise Problem("the font has no Unicode character map", hint="use a Unicode version of the font")
    if is_color or "EBDT" in font:
        from fontTools.pens.boundsPen import ControlBoundsPen

        # A text font may have a few coloured characters; an emoji font has hardly any plain ones.
        glyphs, plain = font.getGlyphSet(), 0
        for name in characters.values():
            pen = ControlBoundsPen(glyphs)
            glyphs[name].draw(pen)
            plain += pen.bounds is not None
        if plain * 2 < len(characters):
            raise Problem(f"the font holds {'colour pictures' if is_color else 'bitmaps'}, not outlines", hint=hint)


def _location(font: Any, weight: int | None, italic: bool) -> dict[str, float]:
    """Where on each axis the wanted instance lies. Empty for a static font."""
    axes = {axis.axisTag: axis for axis in font["fvar"].axes} if "fvar" in font else {}
    location = {tag: axis.defaultValue for tag, axis in axes.items()}
    if axis := axes.get("wght"):
        if weight is not None and not axis.minValue <= weight <= axis.maxValue:
            raise Problem(
                f"the font has no weight {weight}",
                hint=f"its weights run from {axis.minValue:g} to {axis.maxValue:g}",
            )
        location["wght"] = min(max(weight or _REGULAR, axis.minValue), axis.maxValue)
    if italic and "ital" in axes:
        location["ital"] = axes["ital"].maxValue
    elif italic and "slnt" in axes:
        location["slnt"] = axes["slnt"].minValue
    return location


def _redraw(font: Any, location: dict[str, float]) -> None:
    """Replace the outlines with plain quadratic ones, as they are at `location`."""
    from fontTools.fontBuilder import FontBuilder
    from fontTools.pens.cu2quPen import Cu2QuPen
    from fontTools.pens.recordingPen import DecomposingRecordingPen
    from fontTools.pens.ttGlyphPen import TTGlyphPen

    order, source = font.getGlyphOrder(), font.getGlyphSet(location=location or None)
    # Nothing is shaped, so a glyph that no character maps to is never shown.
    shown = {order[0], *font.getBestCmap().values()}
    error, is_cubic = _CURVE_ERROR * font["head"].unitsPerEm, "glyf" not in font
    glyphs, metrics, steps = {}, {}, 0
    for name in order:
        pen, width = TTGlyphPen(None), 0
        if name in shown:
            original, recording = source[name], DecomposingRecordingPen(source)
            original.draw(recording)
            limits.FONT_STEPS.check(steps := steps + len(recording.value))
            recording.replay(Cu2QuPen(pen, error, reverse_direction=is_cubic))
            width = max(0, round(original.width))
        glyph = glyphs[name] = pen.glyph()
        glyph.recalcBounds(None)
        metrics[name] = (width, glyph.xMin)
    for tag in ("CFF ", "CFF2", "fvar", "gvar"):
        if tag in font:
            del font[tag]
    builder = FontBuilder(font=font)
    builder.isTTF = True
    builder.setupGlyf(glyphs, calcGlyphBounds=False)
    builder.setupHorizontalMetrics(metrics)
    builder.setupMaxp()
    font["head"].glyphDataFormat = 0
    font["maxp"].recalc(font)
    font["hhea"].recalc(font)
    font["post"].formatType = 3.0
    if location:
        _name_instance(font, location)


def _name_instance(font: Any, location: dict[str, float]) -> None:
    """Two instances of one font must not pass for each other in a PDF."""
    suffix = "".join(f"-{tag}{location[tag]:g}" for tag in ("wght", "ital", "slnt") if location.get(tag))
    for record in font["name"].names:
        if record.nameID == 6:
            record.string = record.toUnicode() + suffix
    if "wght" in location and "OS/2" in font:
        font["OS/2"].usWeightClass = round(location["wght"])
    if location.get("slnt") or location.get("ital"):
        font["post"].italicAngle = location.get("slnt") or font["post"].italicAngle or -12
