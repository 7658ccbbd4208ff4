"""A text file's bytes, changed in a few places and otherwise kept exactly."""

import re
from bisect import bisect_left
from collections.abc import Iterable
from contextlib import suppress
from typing import NamedTuple

from cardgen.base.diagnostics import Problem, Report
from cardgen.preview.editing.refusal import Refusal
from cardgen.read.decoding import Encoding, decode_exactly

_LINE_END = re.compile(r"\r\r\n|\r\n|\r|\n")


class Splice(NamedTuple):
    """Puts `text` in place of the characters from `start` up to `end`."""

    start: int
    end: int
    text: str


def spliced(text: str, splices: Iterable[Splice]) -> str:
    parts, position = [], 0
    for splice in sorted(splices):
        parts += [text[position : splice.start], splice.text]
        position = splice.end
    return "".join(parts) + text[position:]


class StoredText:
    """`text` has `\\n` for every line end, as the readers see it. Its accents are not composed."""

    def __init__(self, data: bytes, name: str, encoding: Encoding) -> None:
        self._data, self._name, self._encoding = data, name, encoding
        self._stored, self._codec = decode_exactly(data, name, Report(), encoding)
        body = self._stored.lstrip("\ufeff")
        self._first = len(self._stored) - len(body)
        self.text = _LINE_END.sub("\n", body.rstrip("\x1a"))

    def spliced(self, splices: Iterable[Splice]) -> bytes:
        """The old bytes are copied, not encoded again: CP932 has two codes for some characters."""
        splices = sorted(splices)
        if self._codec == "cp932":
            # It has one code for the wave dash that a Mac types and the one that Windows types.
            splices = [splice._replace(text=splice.text.replace("\u301c", "\uff5e")) for splice in splices]
        # For each line end: where it is in `text`, how it is stored, and how far the two have drifted apart by then.
        ends, styles, drift = list[int](), list[str](), [self._first]
        for match in _LINE_END.finditer(self._stored):
            ends.append(match.start() - drift[-1])
            styles.append(match[0])
            drift.append(drift[-1] + len(match[0]) - 1)
        parts: list[bytes] = []
        copied = byte = character = 0
        for start, end, text in splices:
            line = bisect_left(ends, start)
            first, last = start + drift[line], end + drift[bisect_left(ends, end)]
            byte += len(self._encoded(self._stored[character:first]))
            line_end = styles[min(line, len(styles) - 1)] if styles else "\n"
            parts += [self._data[copied:byte], self._encoded(text.replace("\n", line_end))]
            copied = byte = byte + len(self._encoded(self._stored[first:last]))
            character = last
        data = b"".join(parts) + self._data[copied:]
        self._check(data, spliced(self.text, splices))
        return data

    def _encoded(self, text: str) -> bytes:
        try:
            return text.encode(self._codec)
        except UnicodeError:
            raise self._refusal() from None

    def _check(self, data: bytes, expected: str) -> None:
        """An encoding that was guessed may be guessed differently after the edit."""
        with suppress(Problem):
            if StoredText(data, self._name, self._encoding).text == expected:
                return
        raise self._refusal()

    def _refusal(self) -> Refusal:
        return Refusal("encoding", file=self._name, encoding=self._codec.upper())
