"""How a column's pictures are best shown: filling their window, or whole, and on which ground."""

from collections.abc import Mapping
from statistics import median
from typing import NamedTuple

from PIL import ImageStat

from cardgen.graphics import paths
from cardgen.graphics.color import BLACK, WHITE
from cardgen.graphics.frame import Drawing, Frame, Image, Picture, Shape
from cardgen.graphics.geometry import Box, Size
from cardgen.pdf.document import Document
from cardgen.pdf.rasterize import rasterize

# A picture of these proportions loses little in the window.
_WIDE = (1.15, 2.2)
_MOST_SAMPLED, _MOST_ICONS = 12, 300
_SIDE_MM, _DPI = 10, 64


class PictureFit(NamedTuple):
    whole: bool = False
    # The cells whose pictures are shown whole, though the others fill their window.
    not_wide: tuple[str, ...] = ()
    has_icons: bool = False
    # The cells whose pictures would not show on white.
    pale: tuple[str, ...] = ()
    takes_color: bool = False
    # The usual picture's width, over its height.
    aspect: float = 1.5


class _Measure(NamedTuple):
    """The share of its box that a picture covers, and how light that part is. Both are from 0 to 1."""

    cover: float
    lightness: float

    @property
    def is_icon(self) -> bool:
        return self.cover < 0.92


def best_fit(pictures: Mapping[str, Picture]) -> PictureFit:
    """`pictures` are by cell. Decoding is slow, so a sample decides whether they are icons."""
    cells = list(pictures)
    aspect = median(each.width / each.height for each in pictures.values()) if pictures else 1.5
    sample = cells[:: len(cells) // _MOST_SAMPLED + 1]
    if not any(measure.is_icon for measure in _measured([pictures[cell] for cell in sample])):
        not_wide = tuple(
            cell for cell, each in pictures.items() if not _WIDE[0] <= each.width / each.height <= _WIDE[1]
        )
        if 2 * len(not_wide) > len(pictures):
            return PictureFit(whole=True, aspect=aspect)
        return PictureFit(not_wide=not_wide, aspect=aspect)
    measures = zip(cells, _measured([pictures[cell] for cell in cells[:_MOST_ICONS]]), strict=False)
    pale = tuple(cell for cell, measure in measures if measure.is_icon and measure.lightness > 0.85)
    # An SVG's currentColor was measured as black, so it is never on the dark ground.
    are_drawings = all(isinstance(picture, Drawing) for picture in pictures.values())
    return PictureFit(whole=True, has_icons=True, pale=pale, takes_color=are_drawings)


def _measured(pictures: list[Picture]) -> list[_Measure]:
    """Each is drawn on black and on white. Where the two differ, it is transparent."""
    if not pictures:
        return []
    document, box = Document("", "en", dpi=_DPI, bleeds=False), Box(0, 0, _SIDE_MM, _SIDE_MM)
    for picture in pictures:
        for ground in (BLACK, WHITE):
            items = (Shape(paths.rectangle(box.grown(1)), ground), Image(picture, box))
            document.add_frame(Frame(Size(_SIDE_MM, _SIDE_MM), items))
    pages = rasterize(document.finish(), _DPI)
    # The last row and column of pixels reach past the page.
    means = [ImageStat.Stat(p.convert("L").crop((0, 0, p.width - 1, p.height - 1))).mean[0] / 255 for p in pages]
    measures = []
    for on_black, on_white in zip(means[::2], means[1::2], strict=True):
        cover = 1 - (on_white - on_black)
        measures.append(_Measure(cover, on_black / max(cover, 0.001)))
    return measures
