"""The PNG container: enough to check a file, and to lift out its pixel data, without decoding it."""

import struct
import zlib
from collections.abc import Iterator

import deflate

_MOST_DEFLATE_RATIO = 1032
_GRAY, _RGB, _PALETTE, _GRAY_WITH_ALPHA, _RGB_WITH_ALPHA = 0, 2, 3, 4, 6
_CHANNELS = {_RGB: 3, _GRAY_WITH_ALPHA: 2, _RGB_WITH_ALPHA: 4}
# Where the header holds these.
_DEPTH, _COLOR_TYPE, _INTERLACING = 24, 25, 28


def chunks(data: bytes) -> Iterator[tuple[bytes, memoryview]]:
    """Each chunk's type and body. Raises ValueError if the file is cut short or a checksum fails."""
    view, position = memoryview(data), 8
    while position + 12 <= len(data):
        length, kind = struct.unpack_from(">I4s", data, position)
        end = position + 8 + length
        if deflate.crc32(view[position + 4 : end]).to_bytes(4) != data[end : end + 4]:
            raise ValueError("wrong checksum")
        if kind == b"IEND":
            return
        yield kind, view[position + 8 : end]
        position = end + 4
    raise ValueError("no end")


def pixel_data(data: bytes) -> bytes:
    return b"".join([body for kind, body in chunks(data) if kind == b"IDAT"])


def pixel_parts(found: list[tuple[bytes, memoryview]]) -> list[memoryview]:
    """The chunks that hold the picture, without its metadata."""
    return [body for kind, body in found if kind in (b"IHDR", b"PLTE", b"tRNS", b"IDAT")]


def check(data: bytes) -> list[tuple[bytes, memoryview]]:
    """Raise ValueError or zlib.error if the file is damaged; otherwise give its chunks."""
    found = list(chunks(data))
    stream = [body for kind, body in found if kind == b"IDAT"]
    least = _length_of_rows(data)
    # The checksums cover the rest, so only the start is inflated.
    start = min(least, 2**16)
    inflater, missing = zlib.decompressobj(), start
    for body in stream:
        if missing:
            missing -= len(inflater.decompress(body, missing))
    if missing or sum(map(len, stream)) * _MOST_DEFLATE_RATIO < least:
        raise ValueError("too little data")
    return found


def _length_of_rows(data: bytes) -> int:
    width, height, depth, color_type = struct.unpack_from(">IIBB", data, 16)
    bits = width * depth * _CHANNELS.get(color_type, 1)
    # Each row starts with a byte that names its filter.
    return int(height * (1 + (bits + 7) // 8))


def inflated_pixel_data(data: bytes) -> bytearray | None:
    """The pixel data as a zlib stream with no compression. libdeflate inflates twice as fast as Pillow's zlib.

    None for all that is left to Pillow: other than 8 bits, a palette, interlacing, or more or less data than is due.
    """
    if data[_DEPTH] != 8 or data[_COLOR_TYPE] == _PALETTE or data[_INTERLACING]:
        return None
    length = _length_of_rows(data)
    try:
        rows = deflate.zlib_decompress(pixel_data(data), length)
    except deflate.DeflateError:
        return None
    return deflate.zlib_compress(rows, 0) if len(rows) == length else None


def is_plain(data: bytes) -> bool:
    """Whether a PDF can hold the pixel data as it is: 8-bit grey or RGB, not interlaced."""
    return data[_DEPTH] == 8 and data[_COLOR_TYPE] in (_GRAY, _RGB) and not data[_INTERLACING]
