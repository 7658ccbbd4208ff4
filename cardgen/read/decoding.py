"""Bytes to text, for every text file that is read, however an editor or a spreadsheet saved it."""

import codecs
import re
import unicodedata
from typing import NamedTuple

from cardgen.base.diagnostics import Place, Problem, Report

_SAVE = "save the file as UTF-8"
_SAVE_OR_NAME = f"{_SAVE} (in Excel, “CSV UTF-8”); for a spreadsheet, `encoding:` beside `from:` also works"

# UTF-32 comes first because its mark begins with that of UTF-16.
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF32_LE, "utf-32-le"),
    (codecs.BOM_UTF32_BE, "utf-32-be"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
)
_OTHER_FORMATS = (
    (b"PK\x03\x04", "a workbook, document or zip archive"),
    (b"\xd0\xcf\x11\xe0", "an Office file"),
    (b"%PDF-", "a PDF"),
    (b"\x89PNG", "a picture"),
    (b"\xff\xd8\xff", "a picture"),
    (b"\x1f\x8b", "a compressed file"),
    (b"{\\rtf", "rich text (RTF)"),
)
# Files labelled with a standard encoding usually hold Microsoft's additions to it: ①, 髙, curly quotes.
_AS_WINDOWS_WRITES = {"shift_jis": "cp932", "iso8859-1": "cp1252"}
_NOT_FILE_ENCODINGS = ("idna", "punycode", "unicode-escape", "raw-unicode-escape", "utf-7", "undefined")
_CONTROLS = "".join(map(chr, [*range(0x09), *range(0x0E, 0x20)]))
# NFC would turn these into other kanji, and names are spelled with them on purpose.
_COMPATIBILITY_KANJI = "([\uf900-\ufaff\U0002f800-\U0002fa1f]+)"
# Putting a run of accents in order takes quadratic time, so long texts are composed in pieces.
_PIECE = r"(?s).{1,500}[^\x00-\x7f]{0,500}"


class Decoded(NamedTuple):
    text: str
    codec: str


def decode(data: bytes, name: str, report: Report, encoding: str | None = None) -> str:
    """The text of a file, composed, with `\\n` for every line ending. A byte order mark overrides `encoding`."""
    text = decode_exactly(data, name, report, encoding).text.lstrip("\ufeff").rstrip("\x1a")
    if "\r" in text:
        text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    # A search for each character is many times faster than one search for them all.
    if any(map(text.__contains__, _CONTROLS)) and (control := re.search(f"[{_CONTROLS}]", text)):
        raise Problem(
            f"this is not plain text: it holds the control character U+{ord(control[0]):04X}",
            _place_after(text[: control.start()], name),
            f"delete the character, or {_SAVE}",
        )
    return composed(text)


def composed(text: str) -> str:
    """NFC, so that が is one character as macOS does not always write it, with every kanji left alone."""
    if text.isascii() or unicodedata.is_normalized("NFC", text):
        return text
    parts = re.split(_COMPATIBILITY_KANJI, text)
    parts[::2] = [re.sub(_PIECE, lambda piece: unicodedata.normalize("NFC", piece[0]), part) for part in parts[::2]]
    return "".join(parts)


def decode_exactly(data: bytes, name: str, report: Report, encoding: str | None) -> Decoded:
    """Every character after the byte order mark, as it is stored."""
    for start, kind in _OTHER_FORMATS:
        if data.startswith(start):
            raise Problem(f"this is {kind}, not plain text", Place(name), "save it as plain text, in UTF-8")
    named = _codec(encoding) if encoding else None
    for mark, marked in _BYTE_ORDER_MARKS:
        if data.startswith(mark):
            return _strictly(data[len(mark) :], marked, name)
    if named and named != "utf-16":
        if not named.startswith("utf") and not data.isascii() and _is_utf8(data):
            report.warn(
                f"the file looks like UTF-8, but `encoding:` says {encoding}",
                Place(name),
                "remove `encoding:`",
            )
        return _strictly(data, named, name)
    if named or b"\0" in data:
        return _strictly(data, _unmarked_utf16(data, name), name)
    try:
        return Decoded(data.decode("utf-8"), "utf-8")
    except UnicodeDecodeError as error:
        return _guessed(data, error.start, name, report)


def _codec(encoding: str) -> str:
    try:
        codec = codecs.lookup(re.sub(r"(?i)^windows.?(31j|932)$", "cp932", encoding)).name
        if codec not in _NOT_FILE_ENCODINGS:
            b"    ".decode(codec, "ignore")  # Refuses codecs such as zlib, which do not make text.
            return _AS_WINDOWS_WRITES.get(codec, codec)
    except (LookupError, ValueError):
        pass
    raise Problem(f"unknown encoding `{encoding}`", hint="the usual ones are utf-8, utf-16, cp932 and cp1252")


def _is_utf8(data: bytes) -> bool:
    return data.decode("utf-8", "ignore").encode("utf-8") == data


def _unmarked_utf16(data: bytes, name: str) -> str:
    """Commas, digits and line breaks put their zero byte on the same side; one stray zero does not count."""
    sample = data[:65536]
    plain = {
        codec: len(re.findall(r"[\t\n\r!-/1-~]", sample.decode(codec, "ignore")))
        for codec in ("utf-16-le", "utf-16-be")
    }
    codec = max(plain, key=plain.__getitem__)
    if plain[codec] * 100 > len(sample) and not (sample.count(0) * 8 < len(sample) and _is_utf8(data)):
        return codec
    raise Problem(
        "this is not plain text: it holds a zero byte",
        Place(name, data.count(b"\n", 0, max(data.find(0), 0)) + 1),
        _SAVE,
    )


def _strictly(data: bytes, codec: str, name: str) -> Decoded:
    try:
        return Decoded(data.decode(codec), codec)
    except UnicodeDecodeError as error:
        raise _bad_byte(data, error.start, codec, name) from None
    except UnicodeError:
        raise Problem(f"the file is not {codec.upper()}", Place(name), _SAVE) from None


def _bad_byte(data: bytes, offset: int, codec: str, name: str) -> Problem:
    before = data[:offset].decode(codec, "replace")
    words = re.split("[\r\n]", before[-20:])[-1]
    after = f" after “{words}”" if words else ""
    return Problem(
        f"byte 0x{data[offset]:02X}{after} is not {codec.upper()}",
        _place_after(before, name),
        f"the file is damaged or mixes encodings: retype the text here, and {_SAVE}",
    )


def _guessed(data: bytes, offset: int, name: str, report: Report) -> Decoded:
    from cardgen.read import legacy

    readings = legacy.readings(data)
    best = legacy.clear_best(readings)
    if best is None and legacy.is_damaged_utf8(data):
        raise _bad_byte(data, offset, "utf-8", name)
    if best is None:
        place = _place_after(data[:offset].decode("utf-8"), name)
        samples = " and ".join(f"“{reading.sample}” in {reading.title}" for reading in readings)
        reason = f"it reads {samples}" if readings else "it is not UTF-8, UTF-16, CP932 or Windows-1252"
        raise Problem(f"cannot tell the file's encoding: {reason}", place, _SAVE_OR_NAME)
    message = f"not UTF-8, so read as {best.title}, which gives “{best.sample}”"
    report.note(message, Place(name), f"if that is wrong, {_SAVE}")
    return Decoded(best.text, best.codec)


def _place_after(text: str, name: str) -> Place:
    lines = re.split(r"\r\n|\r|\n", text)
    return Place(name, len(lines), len(lines[-1]) + 1)
