"""Opens a designer's font of any common kind, and refuses those that cannot be printed."""

import contextlib
import hashlib
import io
import tempfile
from pathlib import Path
from typing import Any

from cardgen import limits
from cardgen.diagnostics import Problem
from cardgen.text.font_guard import check_character_map, reading

_DIGEST_BYTES = 32
_COLOR_TABLES = ("COLR", "CBDT", "sbix", "SVG ")
_GLYPHS_SAMPLED = 200
# The values of OS/2's fsType by which a maker forbids embedding a subset.
_RESTRICTED, _NO_SUBSETS_OR_OUTLINES = 0x0002, 0x0300


def unpack(data: bytes) -> bytes:
    """A WOFF2 file as a plain font; any other as it is."""
    if data.startswith((b"wOFF", b"wOF2")):
        limits.BINARY_FILE_BYTES.check(int.from_bytes(data[16:20]))
    with reading():
        return _unpacked(data) if data.startswith(b"wOF2") else data


def open_font(data: bytes, face: int) -> Any:
    """A fontTools font, whose tables are read only when used. `face` counts from 0 in a collection."""
    from fontTools.ttLib import TTFont

    faces = int.from_bytes(data[8:12]) if data.startswith(b"ttcf") else 1
    if not 0 <= face < faces:
        raise Problem(f"the font file has no face {face}", hint=f"it holds {faces}, counted from 0")
    font = TTFont(io.BytesIO(data), fontNumber=face, lazy=True)
    if "cmap" in font:
        check_character_map(font.reader["cmap"])
    _refuse_without_outlines(font)
    permissions = font["OS/2"].fsType if "OS/2" in font else 0
    if permissions == _RESTRICTED or permissions & _NO_SUBSETS_OR_OUTLINES:
        raise Problem("the font's maker does not allow it to be embedded in a PDF", hint="use another font")
    return font


def _unpacked(woff2: bytes) -> bytes:
    """Unpacking a large font takes many seconds, so the result is kept in the user's cache."""
    import platformdirs
    from fontTools.ttLib.woff2 import decompress

    path = Path(platformdirs.user_cache_dir("cardgen"), "fonts", hashlib.sha256(woff2).hexdigest())
    with contextlib.suppress(OSError):
        stored = path.read_bytes()
        if hashlib.sha256(stored[_DIGEST_BYTES:]).digest() == stored[:_DIGEST_BYTES]:
            return stored[_DIGEST_BYTES:]
    _check_unpacked_size(woff2)
    stream = io.BytesIO()
    decompress(io.BytesIO(woff2), stream)
    data = stream.getvalue()
    with contextlib.suppress(OSError):
        path.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=path.parent) as folder:
            Path(folder, path.name).write_bytes(hashlib.sha256(data).digest() + data)
            Path(folder, path.name).replace(path)
    return data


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
        sample = list(characters.values())[:: len(characters) // _GLYPHS_SAMPLED + 1]
        for name in sample:
            pen = ControlBoundsPen(glyphs)
            glyphs[name].draw(pen)
            plain += pen.bounds is not None
        if plain * 2 < len(sample):
            raise Problem(f"the font holds {'colour pictures' if is_color else 'bitmaps'}, not outlines", hint=hint)
