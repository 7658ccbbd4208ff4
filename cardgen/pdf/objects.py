"""PDF objects written through reportlab's document layer, the only place where its PDF internals are used.

Its canvas is passed over: that one brings in an unembedded Helvetica, and loses the gradients and
transparency of forms.
"""

import hashlib
import zlib
from collections.abc import Mapping
from typing import Any

from reportlab.pdfbase import pdfdoc

from cardgen.paths import numbers

# The higher levels take twice as long to save a tenth.
_DEFLATE_LEVEL = 3


class Text(str):
    """A PDF string. Any other `str` is written as it stands, as `/Name` or `true`."""


class Ref:
    """An indirect object, of any number of files. Its value may be given later, and may refer back to it."""

    def __init__(self, value: object = None, stream: bytes | None = None) -> None:
        self.value, self.stream = value, stream
        # Objects of one name are equal, and a file holds only one of them.
        self.name = ""

    def set_stream(self, entries: Mapping[str, object], data: bytes) -> "Ref":
        """Data is deflated unless `entries` names the filter that it already has."""
        if "Filter" not in entries:
            entries, data = {**entries, "Filter": "/FlateDecode"}, zlib.compress(data, _DEFLATE_LEVEL)
        self.value, self.stream = {**entries, "Length": len(data)}, data
        return self


def stream(entries: Mapping[str, object], data: bytes) -> Ref:
    return Ref().set_stream(entries, data)


class _Object(pdfdoc.PDFObject):  # type: ignore[misc]
    """A Ref as one file holds it."""

    __RefOnly__ = 1

    def __init__(self, ref: Ref, file: "_File") -> None:
        self._ref, self._file = ref, file

    def format(self, document: Any) -> bytes:
        head, data = self._file.written(self._ref.value).encode("ascii"), self._ref.stream
        document.updateSignature(hashlib.sha256(head + (data or b"")).digest())
        return head if data is None else b"%b\nstream\n%b\nendstream\n" % (head, data)


class _File:
    def __init__(self) -> None:
        self.document = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 7))
        self._objects: dict[Ref | str, _Object] = {}

    def held(self, ref: Ref) -> _Object:
        key = ref.name or ref
        if key not in self._objects:
            self._objects[key] = _Object(ref, self)
        return self._objects[key]

    def written(self, value: object) -> str:
        if type(value) is str:
            return value
        if isinstance(value, Ref):
            return str(self.document.Reference(self.held(value)).format(self.document).decode("ascii"))
        if isinstance(value, Text):
            if value.isascii() and value.isprintable() and not set(value) & set("()\\"):
                return f"({value})"
            return f"<feff{value.encode('utf-16-be', 'replace').hex()}>"
        if isinstance(value, dict):
            return f"<<{' '.join([f'/{key} {self.written(item)}' for key, item in value.items()])}>>"
        if isinstance(value, list | tuple):
            return f"[{' '.join([self.written(item) for item in value])}]"
        return numbers(value, places=4) if isinstance(value, float) else str(value)


def write_file(catalog: Ref, info: Ref) -> bytes:
    """Equal objects give equal bytes: there is no date, and the file's id is a digest of its content."""
    file = _File()
    file.document.Catalog, file.document.info = file.held(catalog), file.held(info)
    return bytes(file.document.format())
