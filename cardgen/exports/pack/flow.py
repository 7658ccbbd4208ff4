"""The pack's own pages: bands of type and pictures, one below another. Lengths are in mm as on A4."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardgen.graphics import paths
from cardgen.graphics.color import WHITE, Color, parse_color
from cardgen.graphics.frame import Frame, Group, Item, Shape, Stroke
from cardgen.graphics.geometry import Box, Size, Transform
from cardgen.rulesheet.theme import HAIRLINE, INK, MUTED
from cardgen.text.label import label
from cardgen.text.typeset import Align, Style, Typesetter

ACCENT = parse_color("#27517d")
TINT = parse_color("#e4edf6")
WIDTH = 178.0
_MARGIN = 16.0
# What A4 and Letter both hold.
_LEAST_PAGE = Size(WIDTH + 2 * _MARGIN, 279.4)
_FOOT = 11.0
_GAP = 7.0


class Band(NamedTuple):
    """Its items are drawn from its top left corner."""

    height: float
    items: Sequence[Item] = ()

    def at(self, x: float, y: float) -> Item:
        return Group(tuple(self.items), Transform.move(x, y))


def stacked(*bands: Band) -> Band:
    """One band, which no page break parts."""
    items, y = [], 0.0
    for band in bands:
        items.append(band.at(0, y))
        y += band.height
    return Band(y, items)


def column_width(columns: int) -> float:
    return (WIDTH + _GAP) / columns - _GAP


def side_by_side(bands: Iterable[Band], columns: int) -> Band:
    bands, pitch = list(bands), column_width(columns) + _GAP
    return Band(max(band.height for band in bands), [band.at(n * pitch, 0) for n, band in enumerate(bands)])


def table_row(cells: Iterable[tuple[float, Band]]) -> Band:
    """Each cell at its distance from the left, with a line below."""
    cells = list(cells)
    height = max(cell.height for _, cell in cells) + 2.6
    line = Shape(paths.polyline([(0, height), (WIDTH, height)]), None, Stroke(HAIRLINE, 0.15))
    return Band(height, [*(cell.at(x, 1.3) for x, cell in cells), line])


def piece(face: Frame, room: Size) -> Group:
    """A face as large as fits, about the origin."""
    scale = min(room.width / face.size.width, room.height / face.size.height)
    cut = paths.rectangle(face.cut.box, min(face.size) / 25) if face.cut.is_plain else face.cut.path()
    items = Shape(cut, WHITE), Group(face.items, clip=cut), Shape(cut, None, Stroke(MUTED, 0.15 / scale))
    return Group(items, Transform.move(-face.size.width / 2, -face.size.height / 2).then(Transform.scale(scale, scale)))


class Flow:
    """For upright pages of one size, to which everything is scaled by `scale`."""

    def __init__(self, setter: Typesetter, page: Size, zoom: float = 1) -> None:
        self.setter, self._page = setter, page
        self.scale = zoom * min(page.width / _LEAST_PAGE.width, page.height / _LEAST_PAGE.height)
        self._depth = page.height / self.scale - _MARGIN - _FOOT

    def text(
        self, text: str, width: float, size: float = 9, bold: bool = False, color: Color = INK, align: Align = "left"
    ) -> Band:
        style = Style(size=size, bold=bold, line_height=1.35, wrap="phrase", markup=False)
        paragraph = self.setter.set(text, style, width)
        return Band(paragraph.height, paragraph.draw(0, 0, width, align, color))

    def title(self, text: str, width: float) -> Band:
        paragraph = self.setter.fit(text, Style(size=34, bold=True, line_height=1.15, markup=False), width, 26, 12, 3)
        return Band(paragraph.height, paragraph.draw(0, 0, width, "left", INK))

    def heading(self, text: str, number: int | None = None) -> Band:
        items = label(self.setter, text, 9 if number else 0, 10.5, 13, color=ACCENT, bold=True)
        if number:
            items.append(Shape(paths.ellipse(Box(0, 7.2, 6.6, 6.6)), ACCENT))
            items += label(self.setter, str(number), 3.3, 10.5, 11, "center", WHITE, bold=True)
        return Band(16.5 if number else 14.5, items)

    def pages(self, bands: Iterable[Band]) -> list[Frame]:
        columns: list[list[Item]] = [[]]
        y = 0.0
        for band in bands:
            if y and y + band.height > self._depth:
                columns.append([])
                y = 0
            columns[-1].append(band.at(0, y))
            y += band.height
        left = (self._page.width / self.scale - WIDTH) / 2
        placed = Transform.move(left, _MARGIN).then(Transform.scale(self.scale, self.scale))
        return [Frame(self._page, (Group(tuple(column), placed),)) for column in columns]
