"""Pages with bleed, written as a PDF for a press."""

from collections.abc import Sequence

from cardgen.base.diagnostics import Place, Problem
from cardgen.base.project import File
from cardgen.exports.press.blacks import with_press_blacks
from cardgen.exports.press.cmyk import Press
from cardgen.exports.press.flatten import flatten
from cardgen.graphics.digests import digest, items_digest
from cardgen.graphics.frame import Frame, Group
from cardgen.graphics.geometry import Box
from cardgen.pdf.document import Document
from cardgen.pdf.pdfx import STANDARDS, declare


class Writer:
    """`ink_limit` and `pdfx` need a `profile`."""

    def __init__(
        self,
        title: str,
        lang: str,
        bleed: float,
        dpi: float,
        *,
        profile: File | None,
        ink_limit: float | None,
        pdfx: str | None,
    ) -> None:
        self._title, self._lang, self._bleed, self._dpi, self._pdfx = title, lang, bleed, dpi, pdfx
        self.press = Press(profile, ink_limit) if profile else None
        self.standard = STANDARDS[pdfx].name if pdfx else "not PDF/X"
        if profile and self.press and pdfx == "x1a" and self.press.version > 2:
            message = f"the colour profile is of ICC version {self.press.version}, which is newer than PDF/X-1a"
            hint = "ask the print shop for version 2 of it, or use --pdfx x4"
            raise Problem(message, Place(profile.name), hint, code="bad-profile")

    def write(self, name: str, pages: Sequence[Frame]) -> bytes:
        """A page that is given again, as the same object, is prepared and stored once."""
        title, press = f"{self._title}: {name}", self.press
        distinct = {id(page): page for page in pages}
        ready = dict(zip(distinct, self._prepared(list(distinct.values())), strict=True))
        document = Document(title, self._lang, dpi=self._dpi, bleeds=self._bleed > 0, separation=press)
        for page in pages:
            whole = Box(0, 0, *page.size)
            shown = Frame(page.size, (Group(ready[id(page)].items, is_face=True),))
            document.add_frame(shown, trim=whole.grown(-self._bleed), bleed=whole)
        if press:
            document.canvas.setOutputIntent(press.name, press.profile)
        if self._pdfx:
            digests = {key: items_digest(page.items) for key, page in ready.items()}
            declare(document.canvas, self._pdfx, title, digest(f"{press!r} {[digests[id(page)] for page in pages]}"))
        return document.finish()

    def _prepared(self, pages: list[Frame]) -> list[Frame]:
        if self.press is None:
            return pages
        pages = [Frame(page.size, with_press_blacks(page.items)) for page in pages]
        return flatten(pages, self.press, self._dpi) if self._pdfx == "x1a" else pages
