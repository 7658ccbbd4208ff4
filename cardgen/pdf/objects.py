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


class Ref(pdfdoc.PDFObject):  # type: ignore[misc]
    """An indirect object. Its value may be given later, and may refer back to it."""

    __RefOnly__ = 1

    def __init__(self, value: object = None, stream: bytes | None = None) -> None:
        self.value, self.stream = value, stream

    def set_stream(self, entries: Mapping[str, object], data: bytes) -> "Ref":
        """Data is deflated unless `entries` names the filter that it already has."""
        if "Filter" not in entries:
            entries, data = {**entries, "Filter": "/FlateDecode"}, zlib.compress(data, _DEFLATE_LEVEL)
        self.value, self.stream = {**entries, "Length": len(data)}, data
        return self

    def format(self, document: Any) -> bytes:
        head = _written(self.value, document).encode("ascii")
        document.updateSignature(hashlib.sha256(head + (self.stream or b"")).digest())
        return head if self.stream is None else b"%b\nstream\n%b\nendstream\n" % (head, self.stream)


def stream(entries: Mapping[str, object], data: bytes) -> Ref:
    return Ref().set_stream(entries, data)


def _written(value: object, document: Any) -> str:
    if isinstance(value, Ref):
        return str(document.Reference(value).format(document).decode("ascii"))
    if isinstance(value, Text):
        if value.isascii() and value.isprintable() and not set(value) & set("()\\"):
            return f"({value})"
        return f"<feff{value.encode('utf-16-be', 'replace').hex()}>"
    if isinstance(value, dict):
        return f"<<{' '.join(f'/{key} {_written(item, document)}' for key, item in value.items())}>>"
    if isinstance(value, list | tuple):
        return f"[{' '.join(_written(item, document) for item in value)}]"
    return numbers(value, places=4) if isinstance(value, float) else str(value)


def write_file(catalog: Ref, info: Ref) -> bytes:
    """Equal objects give equal bytes: there is no date, and the file's id is a digest of its content."""
    document = pdfdoc.PDFDocument(invariant=1, pdfVersion=(1, 7))
    document.Catalog, document.info = catalog, info
    return bytes(document.format())
