"""A PDF made from frames, one for each page."""

from collections import defaultdict
from typing import NamedTuple

from cardgen.base.progress import track
from cardgen.graphics.frame import Frame
from cardgen.graphics.geometry import MM_PER_POINT, Box
from cardgen.pdf.canvas import Canvas
from cardgen.pdf.framing import Framing
from cardgen.pdf.painter import Painter
from cardgen.pdf.pen import Separation

DEFAULT_DPI = 600
_DUPLEX = {"none": "Simplex", "long": "DuplexFlipLongEdge", "short": "DuplexFlipShortEdge"}


class Destination(NamedTuple):
    """A page, counted from 0, and a distance in mm from its top."""

    page: int
    y: float = 0

    @property
    def name(self) -> str:
        return f"{self.page} {self.y}"


class _Page(NamedTuple):
    frame: Frame
    trim: Box | None
    bleed: Box | None


class Document:
    """Pictures are reduced to `dpi`; unless `lossless`, paintings become JPEG. Without `bleeds`, no time is spent on
    extending them past the cut.

    `duplex` is for the print dialog: `none`, or the edge to flip on. Give a page's links before it is painted.
    With `keeps_pages`, `pages` has every frame that was added.
    """

    def __init__(
        self,
        title: str,
        lang: str,
        *,
        dpi: float = DEFAULT_DPI,
        lossless: bool = True,
        bleeds: bool = True,
        separation: Separation | None = None,
        duplex: str = "",
        keeps_pages: bool = True,
    ) -> None:
        self.pages: list[Frame] = []
        self.duplex = duplex
        self.canvas = canvas = Canvas(lang.replace("_", "-"))
        canvas.setTitle(title)
        canvas.setCreator("cardgen")
        canvas.setAuthor("")
        canvas.setSubject("")
        canvas.setViewerPreference("PrintScaling", "None")
        canvas.setViewerPreference("DisplayDocTitle", "true")
        self._dpi, self._lossless, self._keeps_pages = dpi, lossless, keeps_pages
        self._painter = Painter(canvas, bleeds, separation)
        self._framing = Framing()
        self._unpainted: list[_Page] = []
        self._bookmarks = defaultdict[int, list[tuple[str, float]]](list)
        self._links = defaultdict[int, list[tuple[Box, str | Destination]]](list)
        self._level = -1

    def add_frame(self, frame: Frame, *, trim: Box | None = None, bleed: Box | None = None) -> None:
        """`trim` and `bleed` are the page's boxes for a press, in mm from its top left."""
        if self._keeps_pages:
            self.pages.append(frame)
        self._framing.add(frame)
        self._unpainted.append(_Page(frame, trim, bleed))

    def bookmark(self, title: str, page: int, y: float = 0, level: int = 0) -> None:
        """Give bookmarks in reading order."""
        self._level = min(level, self._level + 1)
        # The canvas tells outline entries apart by their destination's name, so each needs its own.
        name = f"bookmark {sum(map(len, self._bookmarks.values()))}"
        self._bookmarks[page].append((name, y))
        self.canvas.addOutlineEntry(title, name, self._level)

    def link(self, page: int, box: Box, target: str | Destination) -> None:
        """Make a box on a page lead to a web address, or to a place in this PDF."""
        if isinstance(target, Destination):
            self._bookmarks[target.page].append((target.name, target.y))
        self._links[page].append((box, target))

    def paint(self) -> None:
        """Paint the pages that have been added so far, unless later ones may need more of a picture that is cut."""
        if self._framing.is_settled:
            for page in self._unpainted:
                self._paint_page(page)
            self._unpainted.clear()

    def _paint_page(self, page: _Page) -> None:
        canvas = self.canvas
        self._begin_page(page)
        canvas.saveState()
        canvas.transform(1 / MM_PER_POINT, 0, 0, -1 / MM_PER_POINT, 0, page.frame.size.height / MM_PER_POINT)
        self._painter.paint(page.frame.items)
        canvas.restoreState()
        canvas.showPage()

    def finish(self) -> bytes:
        canvas = self.canvas
        frames = self._framing.cut([page.frame for page in self._unpainted])
        for frame, page in zip(track(frames, "Painting pages"), self._unpainted, strict=True):
            self._paint_page(page._replace(frame=frame))
        self._unpainted.clear()
        self._painter.finish(self._dpi, self._lossless)
        if self.duplex:
            canvas.setViewerPreference("Duplex", _DUPLEX[self.duplex])
        return bytes(canvas.getpdfdata())

    def _begin_page(self, page: _Page) -> None:
        canvas, size = self.canvas, page.frame.size
        number = canvas.getPageNumber() - 1

        def points(box: Box) -> list[float]:
            return [v / MM_PER_POINT for v in (box.x, size.height - box.bottom, box.right, size.height - box.y)]

        canvas.setPageSize([side / MM_PER_POINT for side in size])
        for name, box in (("trim", page.trim), ("bleed", page.bleed)):
            canvas.setCropBox(box and points(box), name)
        for name, y in self._bookmarks.get(number, ()):
            canvas.bookmarkPage(name, "XYZ", top=(size.height - y) / MM_PER_POINT)
        for box, target in self._links.get(number, ()):
            if isinstance(target, str):
                canvas.linkURL(target, points(box))
            else:
                canvas.linkAbsolute("", target.name, points(box))
