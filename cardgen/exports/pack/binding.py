"""Several files as one PDF, all of whose pages take the same paper, orientation and flip."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.graphics.frame import Frame, Group
from cardgen.graphics.geometry import Size, Transform
from cardgen.layout.faces import Faces
from cardgen.pdf.document import Document
from cardgen.sheets.product import Product, actual_size_advice
from cardgen.sheets.settings import PrintSettings
from cardgen.versions.earlier_builds import record_in
from cardgen.versions.record import ATTACHMENT


class Section(NamedTuple):
    """`first` and `last` count from 1, and take in blank backs. A file for other paper has no `pages`."""

    file: Product
    is_for_reading: bool
    first: int
    pages: list[Frame]

    @property
    def last(self) -> int:
        return self.first + len(self.pages) - 1


class Binding:
    """`reading` has files such as the rules, and `sheets` those that are cut up."""

    def __init__(self, settings: PrintSettings, reading: Sequence[Product], sheets: Sequence[Product]) -> None:
        self.settings, self.reading, self.sheets = settings, reading, sheets
        self.flip = settings.flip if any(file.flip for file in sheets) else ""
        # A printer's corrections hold only for the orientation in which they were measured.
        is_corrected = any(settings.offset) or settings.scale != PrintSettings.scale
        self.upright = Size(*sorted(settings.page))
        self._page = settings.page if is_corrected else self.upright

    def sections(self, guide_pages: int) -> Iterator[Section]:
        first = 1 + guide_pages + (guide_pages % 2 if self.flip else 0)
        for is_for_reading, files in ((True, self.reading), (False, self.sheets)):
            for file in files:
                pages = self._as_book(file.pages) if is_for_reading else self._as_sheets(file)
                yield Section(file, is_for_reading, first, pages)
                first += len(pages)

    def product(self, name: str, faces: Faces, guide: Sequence[Frame]) -> Product:
        settings, words = self.settings, faces.words
        document = Document(
            faces.title,
            faces.lang,
            dpi=settings.dpi,
            lossless=settings.lossless,
            bleeds=settings.bleed != 0,
            duplex=self.flip or "none",
        )
        pages, apart = self._as_book(guide), list[str]()
        document.bookmark(words("pack.print"), 0)
        for section in self.sections(len(guide)):
            if section.pages:
                document.bookmark(section.file.title, section.first - 1)
                pages += section.pages
            else:
                apart += section.file.advice
        for page in pages:
            document.add_frame(page)
        records = filter(None, (record_in(file.data) for file in self.sheets))
        document.canvas.attach({f"{number}.{ATTACHMENT}": data for number, data in enumerate(records, 1)})
        sheets = len(pages) // 2 if self.flip else len(pages)
        sides = words("contents.two_sided" if self.flip else "contents.one_sided")
        paper = words("contents.sheets", count=sheets)
        contents = words("contents.on_sheets", what=words("pack.everything"), sheets=paper, sides=sides)
        advice = [actual_size_advice(settings, words), *apart]
        if self.flip:
            advice.append(words("advice.duplex", edge=words(f"advice.{self.flip}")))
        return Product(name, document.finish(), contents, tuple(advice), document.pages, faces.title, sheets, self.flip)

    def _as_sheets(self, file: Product) -> list[Frame]:
        """Fronts and backs that are turned alike still meet, since the flip names an edge of the paper."""
        pages = [self._turned(page) for page in file.pages]
        if self.flip and not file.flip:
            return [side for page in pages for side in (page, Frame(self._page, ()))]
        return pages

    def _as_book(self, pages: Sequence[Frame]) -> list[Frame]:
        """On whole sheets, whose backs are upright when they are turned over sideways."""
        if any(page.size != self.upright for page in pages):
            return []
        bound = [self._turned(page) for page in pages]
        if self.flip == "short":
            bound[1::2] = [self._turned(page, 180) for page in bound[1::2]]
        if self.flip and len(bound) % 2:
            bound.append(Frame(self._page, ()))
        return bound

    def _turned(self, page: Frame, degrees: int = 0) -> Frame:
        if page.size != self._page:
            degrees += 270
        if not degrees:
            return page
        centered = Transform.move(-page.size.width / 2, -page.size.height / 2)
        placed = centered.then(Transform.turn(degrees)).then(
            Transform.move(self._page.width / 2, self._page.height / 2)
        )
        return Frame(self._page, (Group(page.items, placed),))
