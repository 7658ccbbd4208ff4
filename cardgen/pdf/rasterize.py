"""PDF pages as pixels. Every picture that cardgen shows or exports comes from here, so all agree with print.

Most runs draw no picture, so each function imports PDFium and Pillow, which take 40 ms.
"""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any

from cardgen.pictures.pdfium_lock import PDFIUM_LOCK

if TYPE_CHECKING:
    from PIL.Image import Image


@contextmanager
def opened(pdf: bytes) -> Iterator[Any]:
    """PDFium's document. No other thread uses PDFium during the block."""
    import pypdfium2

    with PDFIUM_LOCK, pypdfium2.PdfDocument(pdf) as document:
        yield document


def rasterize(pdf: bytes, dpi: float, pages: Iterable[int] | None = None) -> list["Image"]:
    """RGB pictures of these pages, counted from 0, or of all."""
    with opened(pdf) as document:
        numbers = range(len(document)) if pages is None else pages
        return [document[number].render(scale=dpi / 72).to_pil().convert("RGB") for number in numbers]


def rasterize_with_alpha(pdf: bytes, width: int, height: int) -> "Image":
    """The first page at exactly this size as RGBA, with no paper behind it."""
    with opened(pdf) as document:
        return rasterize_page(document[0], (width, height), "RGBA")


def rasterize_page(page: Any, size: tuple[int, int], mode: str) -> "Image":
    """At exactly this size, which a resolution would miss by rounding up. L and RGB show white paper; RGBA has none.

    The page is closed afterwards.
    """
    from PIL.Image import frombytes
    from pypdfium2 import PdfBitmap, raw

    # PDFium draws faster with four bytes a pixel than with three.
    layout, raw_mode = {
        "L": (raw.FPDFBitmap_Gray, "L"),
        "RGB": (raw.FPDFBitmap_BGRx, "BGRX"),
        "RGBA": (raw.FPDFBitmap_BGRA, "BGRA"),
    }[mode]
    bitmap = PdfBitmap.new_native(*size, layout)
    bitmap.fill_rect((0, 0, 0, 0) if mode == "RGBA" else (255, 255, 255, 255), 0, 0, *size)
    raw.FPDF_RenderPageBitmap(bitmap, page, 0, 0, *size, 0, 0)
    image = frombytes(mode, size, bitmap.buffer, "raw", raw_mode, bitmap.stride)
    bitmap.close()
    page.close()
    return image
