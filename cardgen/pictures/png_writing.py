"""Writes PNG files, which hold nothing but pixels and their resolution.

Pillow tries five filters on each row and compresses with zlib. The Up filter alone, with libdeflate, gives files of
the same size in a quarter of the time.
"""

import struct
import zlib

import deflate
from PIL import Image, ImageChops

from cardgen.graphics.geometry import MM_PER_INCH

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_COLOR_TYPES = {"L": 0, "RGB": 2, "RGBA": 6}
_UP_FILTER = b"\2"
_DEFLATE_LEVEL = 5
_PER_METRE = 1
# Rows are filtered in strips of this size, which stay in the processor's cache.
_STRIP_PIXELS = 100_000


def png_bytes(image: Image.Image, dpi: float | None = None) -> bytes:
    """For a picture in the mode L, RGB or RGBA."""
    chunks = [(b"IHDR", struct.pack(">IIBBBBB", *image.size, 8, _COLOR_TYPES[image.mode], 0, 0, 0))]
    if dpi:
        in_a_metre = round(dpi * 1000 / MM_PER_INCH)
        chunks.append((b"pHYs", struct.pack(">IIB", in_a_metre, in_a_metre, _PER_METRE)))
    chunks += [(b"IDAT", compressed_rows(image)), (b"IEND", b"")]
    return _SIGNATURE + b"".join(_chunk(kind, data) for kind, data in chunks)


def compressed_rows(image: Image.Image) -> bytes:
    """A PNG's pixel data, which a PDF can hold too. Each row is its filter's number, then its step from the last."""
    width, height = image.size
    stride, step = width * len(image.getbands()) + 1, max(1, _STRIP_PIXELS // width)
    rows = bytearray(1)
    for top in range(0, height, step):
        bottom = min(top + step, height)
        # Pillow fills the row above the first with zeros, as the format asks.
        strip, above = image.crop((0, top, width, bottom)), image.crop((0, top - 1, width, bottom - 1))
        # This stride leaves a spare byte after each row, where the next row's filter goes.
        rows += ImageChops.subtract_modulo(strip, above).tobytes("raw", image.mode, stride)
    del rows[-1]
    rows[::stride] = _UP_FILTER * height
    return bytes(deflate.zlib_compress(rows, _DEFLATE_LEVEL))


def _chunk(kind: bytes, data: bytes) -> bytes:
    return len(data).to_bytes(4) + kind + data + zlib.crc32(data, zlib.crc32(kind)).to_bytes(4)
