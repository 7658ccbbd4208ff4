"""PDF pages as pixels. Every picture that cardgen shows or exports comes from here, so all agree with print."""

import threading
from collections.abc import Iterable
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

# PDFium is not thread-safe.
PDFIUM_LOCK = threading.Lock()


def rasterize(pdf: bytes, dpi: float, pages: Iterable[int] | None = None) -> list["Image"]:
    """RGB pictures of these pages, counted from 0, or of all."""
    import pypdfium2

    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        numbers = range(len(document)) if pages is None else pages
        return [document[number].render(scale=dpi / 72).to_pil().convert("RGB") for number in numbers]
