"""Web fonts unpacked into the plain fonts that HarfBuzz reads."""

import hashlib
import io

from cardgen.base import limits
from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Problem
from cardgen.text.fonts.checks import damaged


def unpacked(data: bytes, name: str) -> bytes:
    """Any other font is given back as it is."""
    if not data.startswith((b"wOFF", b"wOF2")):
        return data
    limits.BINARY_FILE_BYTES.check(int.from_bytes(data[16:20]))
    try:
        return _cached(data) if data.startswith(b"wOF2") else _by_font_tools(data)
    except Problem:
        raise
    except Exception:  # fontTools reports damage with many kinds of exception.
        raise damaged(name) from None


def _by_font_tools(data: bytes) -> bytes:
    # These are slow to import, and few games have a web font.
    import logging

    from fontTools.ttLib.sfnt import SFNTReader, SFNTWriter

    # fontTools logs remarks that are meant for font makers.
    logging.getLogger("fontTools").setLevel(logging.CRITICAL)
    reader, stream = SFNTReader(io.BytesIO(data)), io.BytesIO()
    writer = SFNTWriter(stream, len(reader.tables), reader.sfntVersion)
    for tag in reader.tables:
        writer[tag] = reader[tag]
        limits.BINARY_FILE_BYTES.check(stream.tell())
    writer.close()
    return stream.getvalue()


def _cached(woff2: bytes) -> bytes:
    """Unpacking a large font takes many seconds, so the result is kept in the user's cache."""
    cache, key = Cache("fonts"), hashlib.sha256(woff2).hexdigest()
    if (data := cache.read(key)) is None:
        _check_unpacked_size(woff2)
        data = _by_font_tools(woff2)
        cache.write(key, data)
    return data


def _check_unpacked_size(data: bytes) -> None:
    """A WOFF2 header can understate its size, and fontTools unpacks without a bound."""
    # These are slow to import, and few games have a web font.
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
