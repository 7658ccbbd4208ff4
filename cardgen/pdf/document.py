"""A PDF made from frames, one for each page."""

from collections import defaultdict
from collections.abc import Mapping
from typing import NamedTuple

from cardgen.base.progress import track
from cardgen.graphics.frame import Frame
from cardgen.graphics.geometry import MM_PER_POINT, Box, Size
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


class Document:
    """Pictures are reduced to `dpi`; unless `lossless`, paintings become JPEG. Without `bleeds`, no time is spent on
    extending them past the cut.

    `duplex` is for the print dialog: `none`, or the edge to flip on. Give a page's links before it is painted.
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
        self._dpi, self._lossless = dpi, lossless
        self._painter, self._painted = Painter(canvas, bleeds, separation), 0
        self._framing = Framing()
        self._boxes: list[Mapping[str, Box | None]] = []
        self._bookmarks = defaultdict[int, list[tuple[str, float]]](list)
        self._links = defaultdict[int, list[tuple[Box, str | Destination]]](list)
        self._level = -1

    def add_frame(self, frame: Frame, *, trim: Box | None = None, bleed: Box | None = None) -> None:
        """`trim` and `bleed` are the page's boxes for a press, in mm from its top left."""
        self.pages.append(frame)
        self._framing.add(frame)
        self._boxes.append({"trim": trim, "bleed": bleed})

    def bookmark(self, title: str, page: int, y: float = 0, level: int = 0) -> None:
        """Give bookmarks in reading order."""
        self._level = min(level, self._level + 1)
        # The canvas tells outline entries apart by their destination's name, so each needs its own.
        self._bookmarks[page].append((name := f"bookmark {sum(map(len, self._bookmarks.values()))}", y))
        self.canvas.addOutlineEntry(title, name, self._level)

    def link(self, page: int, box: Box, target: str | Destination) -> None:
        """Make a box on a page lead to a web address, or to a place in this PDF."""
        if isinstance(target, Destination):
            self._bookmarks[target.page].append((target.name, target.y))
        self._links[page].append((box, target))

    def paint(self) -> None:
        """Paint the pages that have been added so far, unless later ones may need more of a picture that is cut."""
        if self._framing.is_settled:
            for page in self.pages[self._painted :]:
                self._paint_page(page)

    def _paint_page(self, page: Frame) -> None:
        canvas, number = self.canvas, self._painted
        self._begin_page(number, page.size)
        canvas.saveState()
        canvas.transform(1 / MM_PER_POINT, 0, 0, -1 / MM_PER_POINT, 0, page.size.height / MM_PER_POINT)
        self._painter.paint(page.items)
        canvas.restoreState()
        canvas.showPage()
        self._painted += 1

    def finish(self) -> bytes:
        canvas = self.canvas
        for page in track(self._framing.cut(self.pages[self._painted :]), "Painting pages"):
            self._paint_page(page)
        self._painter.finish(self._dpi, self._lossless)
        if self.duplex:
            canvas.setViewerPreference("Duplex", _DUPLEX[self.duplex])
        return bytes(canvas.getpdfdata())

    def _begin_page(self, number: int, size: Size) -> None:
        def points(box: Box) -> list[float]:
            return [v / MM_PER_POINT for v in (box.x, size.height - box.bottom, box.right, size.height - box.y)]

        canvas = self.canvas
        canvas.setPageSize([side / MM_PER_POINT for side in size])
        for name, box in self._boxes[number].items():
            canvas.setCropBox(box and points(box), name)
        for name, y in self._bookmarks.get(number, ()):
            canvas.bookmarkPage(name, "XYZ", top=(size.height - y) / MM_PER_POINT)
        for box, target in self._links.get(number, ()):
            if isinstance(target, str):
                canvas.linkURL(target, points(box))
            else:
                canvas.linkAbsolute("", target.name, points(box))
