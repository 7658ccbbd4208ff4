"""The JPEG container: enough to check a file, and to tell its pixels from its metadata, without decoding it."""

from collections.abc import Iterator

from cardgen.base.patterns import lazy

_BASELINE, _EXTENDED, _PROGRESSIVE, _HUFFMAN_TABLE = 0xC0, 0xC1, 0xC2, 0xC4
_END, _SCAN, _QUANTIZATION_TABLE, _RESTART_INTERVAL = 0xD9, 0xDA, 0xDB, 0xDD
_JFIF, _ADOBE, _LAST_APPLICATION, _COMMENT = 0xE0, 0xEE, 0xEF, 0xFE
# The segments that a decoder needs, apart from the scans.
_NEEDED = (_BASELINE, _EXTENDED, _PROGRESSIVE, _HUFFMAN_TABLE, _QUANTIZATION_TABLE, _RESTART_INTERVAL)
# A JFIF segment tells decoders that the colours are YCbCr. This one has no thumbnail.
_BARE_JFIF = b"\xff\xe0\x00\x10JFIF\x00\x01\x01\x00\x00\x01\x00\x01\x00\x00"
# Within a scan, 0xFF is followed only by a zero or by a restart marker.
_MARKER = lazy(rb"\xff[^\x00\xd0-\xd7\xff]")


def _segments(data: bytes) -> Iterator[tuple[int, int, int]]:
    """The marker, start and end of each segment, up to the header of the first scan."""
    start = 2
    while start + 12 < len(data) and data[start] == 0xFF:
        end = start + 2 + int.from_bytes(data[start + 2 : start + 4])
        yield data[start + 1], start, end
        if data[start + 1] == _SCAN:
            return
        start = end


def is_plain(data: bytes) -> bool:
    """Whether every PDF reader decodes it: Huffman-coded, and in the usual colour components."""
    frames = (start for marker, start, _ in _segments(data) if marker in (_BASELINE, _EXTENDED, _PROGRESSIVE))
    # The tenth byte names the first component.
    return any(data[start + 10] != ord("R") for start in frames)


def is_whole(data: bytes) -> bool:
    """Whether it is one scan that runs to the end marker. If not, only decoding can tell."""
    ends = {marker: end for marker, _, end in _segments(data)}
    if not {_BASELINE, _HUFFMAN_TABLE, _QUANTIZATION_TABLE, _SCAN} <= ends.keys():
        return False
    following = _MARKER.search(data, ends[_SCAN])
    return following is not None and following[0][1] == _END


def pixel_parts(data: bytes) -> Iterator[memoryview]:
    """The file without the comments and application segments at its head. The digests in printed PDFs are of this."""
    view, end = memoryview(data), 0
    for marker, start, end in _segments(data):
        if marker == _ADOBE or not (_JFIF <= marker <= _LAST_APPLICATION or marker == _COMMENT):
            yield view[start:end]
    yield view[end:]


def without_metadata(data: bytes) -> bytes:
    """The same pixels, not compressed again. Only what a decoder needs is copied, so all else goes, whatever it is:
    EXIF and its thumbnail, XMP, IPTC, comments, also between scans, and the pictures or videos after the end.
    """
    view = memoryview(data)
    kept: list[bytes | memoryview] = [view[:2]]
    found = _MARKER.search(data, 2)
    while found and (marker := found[0][1]) != _END:
        start = found.start()
        end = start + 2 + int.from_bytes(view[start + 2 : start + 4])
        head = data[start + 4 : min(end, start + 16)]
        found = _MARKER.search(data, end)
        if marker == _SCAN:
            kept.append(view[start : found.start() if found else len(data)])
        elif marker in _NEEDED:
            kept.append(view[start:end])
        elif marker == _JFIF and head.startswith(b"JFIF\0"):
            kept.append(_BARE_JFIF)
        elif marker == _ADOBE and head.startswith(b"Adobe") and len(head) == 12:
            # Its twelve bytes say how the colours are coded.
            kept += [b"\xff\xee\x00\x0e", head]
    bare = b"".join([*kept, b"\xff\xd9"])
    # A file that has nothing to lose is not kept in memory twice.
    return data if bare == data else bare
