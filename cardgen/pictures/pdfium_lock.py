"""PDFium is not thread-safe, even between documents. Every use of it holds this lock."""

import threading

PDFIUM_LOCK = threading.RLock()
