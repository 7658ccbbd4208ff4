"""Pages written as a PDF: one to a sheet, or imposed as a booklet."""

import math
from collections.abc import Sequence

from cardgen.graphics.frame import Frame
from cardgen.graphics.geometry import Size
from cardgen.pdf.document import Destination, Document
from cardgen.rulesheet.pages.trials import Page
from cardgen.text.stacking.strips import Anchor, Bookmark, Link, Mark, moved

# A viewer shows this many mm above the heading that it jumps to.
_ABOVE = 2


def booklet_order(count: int) -> list[tuple[int, int]]:
    """The pages, from 0, on the left and right of each side in turn. Those from `count` up are blank.

    Up to two pages take one side of a sheet, which is folded with the print outside.
    """
    if count <= 2:
        return [(1, 0)]
    last = 4 * math.ceil(count / 4) - 1
    return [(side, last - side) if side % 2 else (last - side, side) for side in range((last + 1) // 2)]


def write_pages(document: Document, pages: Sequence[Page]) -> bytes:
    for page in pages:
        document.add_frame(page.frame)
    _add_marks(document, [(number, mark) for number, page in enumerate(pages) for mark in page.marks])
    return document.finish()


def write_booklet(document: Document, pages: Sequence[Page], right_to_left: bool) -> bytes:
    """A booklet that is read from the right has its fold on the right."""
    width, height = pages[0].frame.size
    positions: dict[int, tuple[int, float]] = {}
    for side, pair in enumerate(booklet_order(len(pages))):
        shown = {n: half * width for half, n in enumerate(pair[::-1] if right_to_left else pair) if n < len(pages)}
        halves = [moved(pages[n].frame.items, x, 0) for n, x in shown.items()]
        document.add_frame(Frame(Size(2 * width, height), tuple(halves)))
        positions |= {n: (side, x) for n, x in shown.items()}
    document.duplex = "short" if len(pages) > 2 else "none"
    placed = [(*positions[number], mark) for number, page in enumerate(pages) for mark in page.marks]
    _add_marks(document, [(side, mark._replace(box=mark.box.moved(x, 0))) for side, x, mark in placed])
    return document.finish()


def _add_marks(document: Document, marks: Sequence[tuple[int, Mark]]) -> None:
    """`marks` are in reading order, each with its page of the PDF."""
    anchors = {m.name: Destination(page, m.box.y - _ABOVE) for page, m in reversed(marks) if isinstance(m, Anchor)}
    above: list[int] = []
    for page, mark in marks:
        if isinstance(mark, Bookmark):
            above = [level for level in above if 0 < level < mark.level]
            document.bookmark(mark.title, page, mark.box.y - _ABOVE, len(above))
            above.append(mark.level)
        elif isinstance(mark, Link):
            is_internal = mark.target.startswith("#")
            document.link(page, mark.box, anchors.get(mark.target, Destination(0)) if is_internal else mark.target)
