"""Scans the sheets of an Excel 97-2003 workbook: a run of records, inside a small file system."""

import struct
from bisect import bisect_left
from collections.abc import Iterator
from itertools import accumulate
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Place
from cardgen.read.grid import Merge
from cardgen.read.workbook.numbers import BUILT_IN_FORMATS
from cardgen.read.workbook.scan import Scan, check_together

_FORMULA, _END, _PASSWORD, _CONTINUE, _SHEET, _NUMBERS = 0x06, 0x0A, 0x2F, 0x3C, 0x85, 0xBD
_STYLE, _MERGED, _STRINGS, _SHARED_TEXT, _DIMENSIONS = 0xE0, 0xE5, 0xFC, 0xFD, 0x200
_FLAG_OR_ERROR, _FORMAT, _FONT, _DRAWINGS = 0x205, 0x41E, 0x31, 0xEB
_CELLS = {_FORMULA, _NUMBERS, _SHARED_TEXT, _FLAG_OR_ERROR, 0xD6, 0x203, 0x204, 0x27E}
_ERRORS = {0: "#NULL!", 7: "#DIV/0!", 15: "#VALUE!", 23: "#REF!", 29: "#NAME?", 36: "#NUM!", 42: "#N/A"}
_LAST_SECTOR = 0xFFFFFFFA


class _Text(NamedTuple):
    """`runs` holds where each font begins, and the font's number. `units` is the text in UTF-16, if it has runs."""

    length: int
    runs: list[tuple[int, int]]
    units: bytes


class _Book(NamedTuple):
    # The number format and the font of each cell style.
    styles: list[tuple[str, int]]
    fonts: dict[int, str]
    texts: list[_Text]


def scan_xls(data: bytes, file: str) -> dict[str, Scan]:
    stream = _workbook_stream(data)
    if stream[4:6] != b"\x00\x06":
        raise ValueError("it is older than Excel 97")
    codes, styles, sheets = dict(BUILT_IN_FORMATS), [], {}
    fonts: dict[int, str] = {}
    strings: list[bytes] = []
    previous = 0
    for kind, body in _records(stream):
        previous = kind = previous if kind == _CONTINUE and previous == _STRINGS else kind
        if kind == _PASSWORD:
            raise PermissionError
        if kind == _FORMAT:
            number, length = struct.unpack_from("<HH", body)
            codes[number] = _text(body[4:], length)
        elif kind == _FONT:
            # The format has no font 4.
            fonts[len(fonts) + (len(fonts) >= 4)] = _font_tags(body)
        elif kind == _STYLE:
            styles.append(struct.unpack_from("<HH", body))
        elif kind == _SHEET:
            sheets[struct.unpack_from("<I", body)[0]] = _text(body[7:], body[6])
        elif kind == _STRINGS:
            strings.append(body)
    book = _Book([(codes.get(number, ""), font) for font, number in styles], fonts, _shared_texts(strings, file))
    starts = sorted(sheets)
    scans = [
        _scan(Scan(file, sheets[start]), stream[start:end], book)
        for start, end in zip(starts, [*starts[1:], len(stream)], strict=False)
    ]
    check_together(scans, file)
    return {scan.sheet: scan for scan in scans}


def has_pictures(data: bytes) -> bool:
    """Comments are drawings too, so this looks for the record that stores pictures."""
    return any(kind == _DRAWINGS and b"\x07\xf0" in body[:400] for kind, body in _records(_workbook_stream(data)))


def _font_tags(body: bytes) -> str:
    flags, weight, position, underline = struct.unpack_from("<2xH2xHHB", body)
    tags = {
        "b": weight > 500,
        "i": flags & 2,
        "s": flags & 8,
        "sub": position == 2,
        "sup": position == 1,
        "u": underline,
    }
    return " ".join(tag for tag, is_set in tags.items() if is_set)


def _scan(scan: Scan, stream: bytes, book: _Book) -> Scan:
    for kind, body in _records(stream):
        if kind in _CELLS:
            row, column = struct.unpack_from("<HH", body)
            text = book.texts[struct.unpack_from("<I", body, 6)[0]] if kind == _SHARED_TEXT else None
            for n in range((len(body) - 6) // 6 if kind == _NUMBERS else 1):
                at, style = (row, column + n), struct.unpack_from("<H", body, 4 + 6 * n)[0]
                code, font = book.styles[style] if style < len(book.styles) else ("", 0)
                scan.add_cell(*at, text.length if text else 0)
                if code:
                    scan.formats[at] = code
                if text and text.runs:
                    starts, ends = [(0, font), *text.runs], [*(start for start, _ in text.runs), text.length]
                    runs = [
                        (text.units[2 * start : 2 * end].decode("utf-16-le", "replace"), book.fonts.get(own, ""))
                        for (start, own), end in zip(starts, ends, strict=True)
                    ]
                    scan.add_runs(at, runs)
                elif book.fonts.get(font):
                    scan.styles[at] = book.fonts[font]
            if kind == _FLAG_OR_ERROR and body[7]:
                scan.error_cell((row, column), _ERRORS.get(body[6], ""))
            elif kind == _FORMULA and body[6] == 2 and body[12:14] == b"\xff\xff":
                scan.error_cell((row, column), _ERRORS.get(body[8], ""))
        elif kind == _MERGED:
            scan.merged += [
                Merge(top, left, end, right) for top, end, left, right in struct.iter_unpack("<4H", body[2:])
            ]
        elif kind == _DIMENSIONS:
            top, bottom, left, right = struct.unpack_from("<IIHH", body)
            if not (top <= bottom <= 2**16 and left <= right <= 2**8 + 1):
                raise ValueError("a sheet has an impossible size")
    return scan


def _records(stream: bytes) -> Iterator[tuple[int, bytes]]:
    position = 0
    while True:
        kind, size = struct.unpack_from("<HH", stream, position)
        if kind == _END:
            return
        yield kind, stream[position + 4 : position + 4 + size]
        position += 4 + size


def _text(body: bytes, length: int) -> str:
    return body[1 : 1 + 2 * length].decode("utf-16-le") if body[0] & 1 else body[1 : 1 + length].decode("latin-1")


def _shared_texts(records: list[bytes], file: str) -> list[_Text]:
    """A text may run on into the next record, which then says again how wide its characters are."""
    if records:
        limits.SPREADSHEET_CELLS.check(struct.unpack_from("<I", records[0], 4)[0], Place(file))
    data, ends = b"".join(records), list(accumulate(map(len, records)))
    texts = []
    position = 8
    while position < len(data):
        length, flags = struct.unpack_from("<HB", data, position)
        position += 3
        sizes = []
        for flag, layout in ((8, "<H"), (4, "<I")):
            sizes.append(struct.unpack_from(layout, data, position)[0] if flags & flag else 0)
            position += struct.calcsize(layout) if flags & flag else 0
        units, left, width = [], length, 1 + (flags & 1)
        while left:
            end = ends[bisect_left(ends, position)]
            if position == end:
                position, width = end + 1, 1 + (data[end] & 1)
                continue
            taken = min(left, (end - position) // width)
            piece = data[position : position + taken * width]
            if sizes[0]:
                units.append(piece if width == 2 else piece.decode("latin-1").encode("utf-16-le"))
            left -= taken
            position = end if left else position + len(piece)
        runs = sorted(struct.iter_unpack("<HH", data[position : position + 4 * sizes[0]]))
        texts.append(_Text(length, runs, b"".join(units)))
        position += 4 * sizes[0] + sizes[1]
    return texts


def _workbook_stream(data: bytes) -> bytes:
    size = 1 << min(data[30], 12)
    directory_at, _, small_below, small_table_at, _, more_at = struct.unpack_from("<6I", data, 48)

    def numbers(block: bytes) -> list[int]:
        return [number for (number,) in struct.iter_unpack("<I", block)]

    def chain(store: bytes, unit: int, table: list[int], at: int) -> bytes:
        parts = []
        while at < _LAST_SECTOR:
            parts.append(store[at * unit : (at + 1) * unit])
            at = table[at]
            if len(parts) > len(store) // unit + 1:
                raise ValueError("its sectors form a loop")
        return b"".join(parts)

    sectors = data[size:]
    table_sectors = numbers(data[76:512])
    while more_at < _LAST_SECTOR:
        *listed, more_at = numbers(sectors[more_at * size : (more_at + 1) * size])
        table_sectors += listed
        if len(table_sectors) > len(data) // size + size:
            raise ValueError("its sectors form a loop")
    table = numbers(b"".join(sectors[at * size : (at + 1) * size] for at in table_sectors))
    directory = chain(sectors, size, table, directory_at)
    entries = {
        name.decode("utf-16-le", "replace").partition("\0")[0]: (at, length)
        for name, at, length in reversed(list(struct.iter_unpack("<64s52xII4x", directory)))
    }
    if "EncryptedPackage" in entries:
        raise PermissionError
    if "Workbook" not in entries:
        raise ValueError("it is not a workbook, or is older than Excel 97")
    at, length = entries["Workbook"]
    if length >= small_below:
        return chain(sectors, size, table, at)[:length]
    small_store = chain(sectors, size, table, struct.unpack_from("<I", directory, 116)[0])
    return chain(small_store, 64, numbers(chain(sectors, size, table, small_table_at)), at)[:length]
