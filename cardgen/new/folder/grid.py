"""`--grid`: slices a picture of a whole sheet into its cards."""

import io
from collections.abc import Callable, Sequence
from itertools import groupby, pairwise, product
from pathlib import Path
from typing import NamedTuple

from PIL import Image, ImageChops

from cardgen.base.diagnostics import Place, Problem
from cardgen.graphics.frame import Picture
from cardgen.graphics.geometry import CARD_SIZES, Box, Size
from cardgen.new.folder.sizes import shape_error
from cardgen.pictures.raster import RasterPicture

# Levels by which a scan's paper may differ from white.
_PAPER_NOISE = 24
# Crop marks and captions cover less than this share of a column or row, compared with the fullest one.
_LEAST_INK = 0.25
# As shares of a card.
_THICKEST_MARK, _THICKEST_RULER = 0.02, 0.05
_SMALLEST_CELL = 16
_SAME_SHAPE = 0.005

_Span = tuple[int, int]


class Slices(NamedTuple):
    """A PNG for each cell, row by row; None for an empty cell."""

    cells: list[bytes | None]
    has_margins: bool


class Cells(NamedTuple):
    """Where the cards lie on a sheet, row by row, in pixels."""

    boxes: list[Box]
    columns: int
    has_margins: bool


def slice_sheet(picture: Picture, path: Path, grid: tuple[int, int], size: Size | None, bleed: float) -> Slices:
    if not isinstance(picture, RasterPicture):
        message = "--grid slices only pictures made of pixels"
        raise Problem(message, Place(str(path)), "export the sheet as PNG", code="bad-flag")
    if min(picture.width / grid[0], picture.height / grid[1]) < _SMALLEST_CELL:
        message = f"{picture.width} x {picture.height} pixels are too few for {grid[0]} x {grid[1]} cards"
        raise Problem(
            message, Place(str(path)), "give --grid as COLUMNSxROWS, or use a larger picture", code="bad-flag"
        )
    sheet = picture.image()
    sheet = sheet.convert("RGB") if sheet.mode == "CMYK" else sheet
    ink = ink_of(sheet)

    def fits(cell: Size) -> bool:
        return any(has_shape(cell, card, bleed) for card in ([size] if size else CARD_SIZES.values()))

    found = marked_cells(ink, grid, [grid[0]], [grid[1]]) or inked_cells(ink, grid, fits)
    cells: list[bytes | None] = []
    for box in found.boxes:
        stream = io.BytesIO()
        if holds_card(ink, box):
            sheet.crop((box.x, box.y, box.right, box.bottom)).save(stream, "PNG", compress_level=3, icc_profile=None)
        cells.append(stream.getvalue() or None)
    return Slices(cells, found.has_margins)


def holds_card(ink: Image.Image, cell: Box) -> bool:
    inner = cell.grown(-(cell.width // 20))
    return ink.crop((inner.x, inner.y, inner.right, inner.bottom)).getbbox() is not None


def marked_cells(ink: Image.Image, grid: tuple[int, int], *counts: Sequence[int]) -> Cells | None:
    """Between crop marks, for the first of the `counts` of columns, and of rows, that they show."""
    columns = _between_marks(ink, 0, grid[0], counts[0])
    rows = _between_marks(ink, 1, grid[1], counts[1]) if columns else []
    return Cells(_boxes(columns, rows), len(columns), has_margins=True) if rows else None


def inked_cells(ink: Image.Image, grid: tuple[int, int], fits: Callable[[Size], bool]) -> Cells:
    """By where the ink is. `fits` says whether a cell of this size in pixels is a likely card."""
    whole = [_equal_parts((0, length), count) for length, count in zip(ink.size, grid, strict=True)]
    chosen = _find_cards(ink, grid, whole)
    # White parts of the cards can look like margins.
    if fits(_cell(whole)) and not fits(_cell(chosen)):
        chosen = whole
    return Cells(_boxes(*chosen), grid[0], has_margins=chosen != whole)


def _boxes(columns: list[_Span], rows: list[_Span]) -> list[Box]:
    return [Box(left, top, right - left, bottom - top) for top, bottom in rows for left, right in columns]


def ink_of(sheet: Image.Image) -> Image.Image:
    """White where the sheet is printed on, and black where it is bare paper."""
    if sheet.mode != "RGB":
        sheet = Image.alpha_composite(Image.new("RGBA", sheet.size, "white"), sheet.convert("RGBA"))
    red, green, blue, *_ = sheet.split()
    darkest = ImageChops.darker(ImageChops.darker(red, green), blue)
    return darkest.point(lambda level: 255 if level < 255 - _PAPER_NOISE else 0)


def _cell(spans: list[list[_Span]]) -> Size:
    columns, rows = spans
    (left, right), (top, bottom) = columns[0], rows[0]
    return Size(right - left, bottom - top)


def has_shape(cell: Size, card: Size, bleed: float) -> bool:
    return shape_error(Size(*sorted(cell)), Size(*sorted(card)), bleed) < _SAME_SHAPE


def _equal_parts(span: _Span, count: int) -> list[_Span]:
    return list(pairwise(span[0] + round((span[1] - span[0]) * n / count) for n in range(count + 1)))


def _inked_spans(ink: Image.Image, axis: int, least_ink: float = _LEAST_INK) -> list[_Span]:
    """The runs of columns (axis 0) or rows (axis 1) that hold ink."""
    levels = ink.resize((ink.width, 1) if axis == 0 else (1, ink.height), Image.Resampling.BOX).tobytes()
    least, spans, start = max(levels) * least_ink, [], 0
    for is_inked, run in groupby(level > least for level in levels):
        end = start + len(list(run))
        if is_inked:
            spans.append((start, end))
        start = end
    return spans


def _between_marks(ink: Image.Image, axis: int, full: int, counts: Sequence[int]) -> list[_Span]:
    """The cells that crop marks in the top or left margin show, or none. A full sheet has `full` of them.

    Ink alone cannot tell where cards with white borders or with bleed end.
    """
    ink = ink.transpose(Image.Transpose.TRANSPOSE) if axis else ink
    filled = _inked_spans(ink, 1)
    margin = [_inked_spans(ink.crop((0, y, ink.width, y + 1)), 0) for y in range(filled[0][0] if filled else 0)]
    for count, marks in product(counts, margin):
        # Neighbours share a mark, or each card has two of its own.
        for needed, step in ((count + 1, 1), (2 * count, 2)):
            if len(marks) < needed:
                continue
            cells = list(pairwise((start + end) // 2 for start, end in marks[:needed]))[::step]
            widths = [end - start for start, end in cells]
            are_thin = all(end - start < min(widths) * _THICKEST_MARK for start, end in marks[:needed])
            are_large = sum(widths) > ink.width / 2 * min(1, count / full)
            # A ruler or a caption may follow, but no further card.
            are_all = marks[-1][1] - cells[-1][1] < min(widths) / 2
            if are_thin and are_large and are_all and _are_cards(cells, count):
                # Rounding must not give the cards different sizes.
                return [(start, start + round(sum(widths) / count)) for start, _ in cells]
    return []


def _are_cards(spans: list[_Span], count: int) -> bool:
    widths = [end - start for start, end in spans]
    return len(spans) == count and min(widths) > max(widths) * 0.97


def _without_ruler(ink: Image.Image, axis: int, count: int) -> list[_Span]:
    """The inked spans. A ruler is long enough to count as one, but is thin, and clear paper parts it from the cards."""
    thinnest = ink.size[axis] / count * _THICKEST_RULER
    blocks = [(start, end) for start, end in _inked_spans(ink, axis, 0) if end - start > thinnest]
    # An outlined white card has little ink in most of its columns.
    if count > 1 and _are_cards(blocks, count) and not _are_cards(_inked_spans(ink, axis), count):
        return blocks
    return [span for span in _inked_spans(ink, axis) if blocks and blocks[0][0] <= span[0] < blocks[-1][1]]


def _find_cards(ink: Image.Image, grid: tuple[int, int], whole: list[list[_Span]]) -> list[list[_Span]]:
    """The spans of the columns and of the rows, judged by where the ink is. `whole` is the sheet in equal parts."""
    found = []
    for axis, count in enumerate(grid):
        spans, length = _without_ruler(ink, axis, count), ink.size[axis]
        if not spans:
            return whole
        are_apart = _are_cards(spans, count)
        if are_apart and count > 1 and abs((spans[1][0] - spans[0][0]) * count - length) < length / 200:
            # Half a gap at each edge: these are white borders, which belong to the cards.
            found.append(whole[axis])
        elif are_apart:
            found.append(spans)
        else:
            start, end = spans[0][0], spans[-1][1]
            # A last sheet may be part empty. Its far margin is then taken to equal the near one.
            if abs(start - (length - end)) >= length / count / 2:
                end = length - start
            found.append(_equal_parts((start, end), count))
    return found if all(end > start for spans in found for start, end in spans) else whole
