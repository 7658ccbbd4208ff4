"""Where the cards lie in a PDF, and which back each has."""

from collections import Counter
from typing import NamedTuple

from PIL import Image

from cardgen.base.diagnostics import Problem, listing
from cardgen.base.progress import track
from cardgen.graphics.geometry import Box, Size
from cardgen.new.folder.grid import Cells, has_shape, holds_card, ink_of, inked_cells, marked_cells
from cardgen.new.folder.sizes import known_size
from cardgen.new.plan import Plan, SourceFlags
from cardgen.pictures.pdf_files import PdfFile
from cardgen.pictures.pdf_pages import PIXELS_PER_MM, PagePart

_SLICING_PIXELS_PER_MM = 10
# What is kept of each page's ink is this many times coarser.
_COARSER = 5
# Marks are sought for this many more columns and rows than --grid has, to catch a wrong one.
_MORE_CELLS = 6
_SAME_LENGTH_MM = 0.5
# Larger than any card, and smaller than A4 and Letter.
_LEAST_PAPER_MM = 180
_SMALLEST_CARD_MM = 5


class Spot(NamedTuple):
    """A face: `box` is in mm on the page with this index. It `is_cut` if it is known to hold no bleed."""

    page_index: int
    box: Box
    is_cut: bool
    is_upside_down: bool = False


class _Page(NamedTuple):
    """`cells` are where cards may lie, row by row. `ink` is a coarse picture of what is printed."""

    number: int
    size: Size
    cells: tuple[Box, ...]
    are_cut: bool
    ink: Image.Image

    def spot(self, cell: Box) -> Spot | None:
        """None if the cell is empty."""
        scale = self.ink.width / self.size.width
        # On a sheet, the rim of an empty cell may hold cutting lines and its neighbours' bleed.
        is_page = is_same_size(cell.size, self.size)
        is_filled = self.ink.getbbox() if is_page else holds_card(self.ink, Box(*(side * scale for side in cell)))
        return Spot(self.number - 1, cell, self.are_cut) if is_filled else None

    @property
    def spots(self) -> list[Spot | None]:
        return [self.spot(cell) for cell in self.cells]


Sides = tuple[Spot, Spot | None]


def find_cards(pdf: PdfFile, numbers: list[int], flags: SourceFlags, plan: Plan) -> list[Sides]:
    """The front and back of each card on the pages with these numbers."""
    common = flags.backs if isinstance(flags.backs, int) else None
    numbers = [number for number in numbers if number != common]
    if not flags.grid and not flags.size:
        _refuse_whole_sheets(pdf, numbers)
    backs = flags.backs or _evident_backs(pdf, numbers, flags, plan)
    pages = [_read_page(pdf, number, flags.grid, flags) for number in track(numbers, "Looking at the pages")]
    if backs == "none" or common:
        pages = _aligned(pages, flags.grid, plan, pdf)
        back = _common_back(pdf, common, pages, flags) if common and pages else None
        return [(spot, back) for page in pages for spot in page.spots if spot]
    if len(pages) % 2:
        message = f"{len(pages)} pages cannot be pairs of fronts and backs"
        raise Problem(message, pdf.place, "leave out the others, as in --pages 2-7", code="bad-flag")
    cards = []
    for front, back_page in zip(_aligned(pages[::2], flags.grid, plan, pdf), pages[1::2], strict=True):
        behind = _behind(front, back_page, str(backs), flags.grid, pdf)
        pairs = list(zip(front.spots, behind, strict=True))
        if any(back and not spot for spot, back in pairs) and any(spot and not back for spot, back in pairs):
            message = f"the backs on page {back_page.number} do not lie behind the fronts on page {front.number}"
            hint = "try another of --backs long, short and next, or check --pages"
            raise Problem(message, pdf.place, hint, code="backs-unknown")
        cards += [(spot, back) for spot, back in pairs if spot]
    return cards


def is_same_size(one: Size, other: Size) -> bool:
    return max(abs(one.width - other.width), abs(one.height - other.height)) < _SAME_LENGTH_MM


def _refuse_whole_sheets(pdf: PdfFile, numbers: list[int]) -> None:
    if large := [number for number in numbers if min(pdf.pages[number - 1].trim.size) > _LEAST_PAPER_MM]:
        message = f"these pages are whole sheets of paper, not cards: {listing(map(str, large))}"
        hint = "slice them, as in --grid 3x3; leave them out, as in --pages 2-7; or give the --size of such pieces"
        raise Problem(message, pdf.place, hint, code="bad-flag")


def _read_page(pdf: PdfFile, number: int, grid: tuple[int, int] | None, flags: SourceFlags) -> _Page:
    page = pdf.pages[number - 1]
    whole = PagePart(pdf, number - 1, Box(0, 0, *page.size), on_paper=True)
    if grid is None:
        ink = ink_of(whole.draw(_SLICING_PIXELS_PER_MM / _COARSER / PIXELS_PER_MM))
        return _Page(number, page.size, (page.trim,), page.has_trim, ink)
    if min(page.size.width / grid[0], page.size.height / grid[1]) < _SMALLEST_CARD_MM:
        message = f"page {number} is too small for {grid[0]} x {grid[1]} cards"
        raise Problem(message, pdf.place, "give --grid as COLUMNSxROWS", code="bad-flag")
    ink = ink_of(whole.draw(_SLICING_PIXELS_PER_MM / PIXELS_PER_MM))
    # A sheet that is part empty may have marks for its cards alone.
    marked = marked_cells(ink, grid, *(range(count + _MORE_CELLS, 0, -1) for count in grid))
    if marked and (marked.columns > grid[0] or len(marked.boxes) > marked.columns * grid[1]):
        message = f"the crop marks on page {number} show {marked.columns} x {len(marked.boxes) // marked.columns} cards"
        raise Problem(message, pdf.place, "give that as --grid, or leave the page out with --pages", code="bad-flag")

    def fits(cell: Size) -> bool:
        if flags.size:
            return has_shape(cell, flags.size, flags.bleed or 0)
        return known_size(Size(*(side / _SLICING_PIXELS_PER_MM for side in cell)), flags.bleed or 0) is not None

    cells = _in_mm(marked or inked_cells(ink, grid, fits), ink, page.size)
    if marked and flags.bleed and len(cells) > 1:
        gap = max(cells[1].x - cells[0].right, cells[1].y - cells[0].bottom)
        if 2 * flags.bleed > gap + _SAME_LENGTH_MM:
            message = f"the cards on page {number} lie too close together to have {flags.bleed:g} mm of bleed"
            raise Problem(message, pdf.place, "leave out --bleed, and their edges are extended", code="bad-flag")
    return _Page(number, page.size, cells, marked is not None, ink.reduce(_COARSER))


def _in_mm(found: Cells, ink: Image.Image, size: Size) -> tuple[Box, ...]:
    across, down = size.width / ink.width, size.height / ink.height
    return tuple(Box(box.x * across, box.y * down, box.width * across, box.height * down) for box in found.boxes)


def _aligned(pages: list[_Page], grid: tuple[int, int] | None, plan: Plan, pdf: PdfFile) -> list[_Page]:
    """Ink can mislead on a sheet that is part empty or has white cards, so it is sliced like the usual sheet."""
    if not pages or not grid:
        return pages
    counts = Counter(_layout(page) for page in pages if all(page.spots))
    usual = max(pages, key=lambda page: (len(page.cells), page.are_cut, counts[_layout(page)]))
    aligned, odd = [], []
    for page in pages:
        is_fully_marked = page.are_cut and len(page.cells) == len(usual.cells)
        if is_fully_marked or is_same_size(page.cells[0].size, usual.cells[0].size):
            aligned.append(page)
            continue
        if is_same_size(page.size, usual.size) and not page.are_cut:
            page = page._replace(cells=usual.cells, are_cut=usual.are_cut)
        if all(page.spots) or (usual.are_cut and any(page.spots)):
            odd.append(str(page.number))
        aligned.append(page)
    if odd:
        message = f"these pages are not laid out like page {usual.number}, so look at their cards: {listing(odd)}"
        hint = "if they hold rules or backs, give --pages or --backs"
        plan.report.warn(message, pdf.place, hint, code="picture-shape")
    return aligned


def _layout(page: _Page) -> tuple[int, ...]:
    return tuple(round(side) for side in page.cells[0].size)


def _behind(front: _Page, back: _Page, flip: str, grid: tuple[int, int] | None, pdf: PdfFile) -> list[Spot | None]:
    """What lies behind each cell of the front, once the sheet is turned over on its long or short edge."""
    if grid is None:
        return back.spots
    if not is_same_size(front.size, back.size):
        message = f"page {back.number} cannot be the back of page {front.number}, since their sizes differ"
        raise Problem(message, pdf.place, "choose the pages of cards with --pages", code="bad-flag")
    width, height = front.size
    over_the_top = flip == ("short" if height > width else "long")
    # The backs' own cells are better where they can be trusted, since many PDFs do not line them up with the fronts.
    is_alike = is_same_size(front.cells[0].size, back.cells[0].size) and front.are_cut <= back.are_cut
    own_cells = back.cells if is_alike and (back.are_cut or all(back.spots)) else ()
    spots = []
    for cell in front.cells:
        x = cell.x if over_the_top or flip == "next" else width - cell.right
        y = height - cell.bottom if over_the_top else cell.y
        near = (own for own in own_cells if abs(own.x - x) < cell.width / 2 and abs(own.y - y) < cell.height / 2)
        spot = back.spot(next(near, cell._replace(x=x, y=y)))
        spots.append(spot and spot._replace(is_cut=front.are_cut, is_upside_down=over_the_top))
    return spots


def _common_back(pdf: PdfFile, number: int, fronts: list[_Page], flags: SourceFlags) -> Spot:
    """The page's first card, or all of it if it is no sheet."""
    usual = next((page for page in fronts if all(page.spots)), fronts[0])
    is_sheet = is_same_size(pdf.pages[number - 1].size, usual.size)
    page = _read_page(pdf, number, flags.grid if is_sheet else None, flags)
    if flags.grid and is_sheet and not is_same_size(page.cells[0].size, usual.cells[0].size):
        page = page._replace(cells=usual.cells, are_cut=usual.are_cut)
    if spot := next(filter(None, page.spots), None):
        return spot
    raise Problem(f"page {number} is empty", pdf.place, "give --backs the page that shows the back", code="bad-flag")


def _evident_backs(pdf: PdfFile, pages: list[int], flags: SourceFlags, plan: Plan) -> str:
    """What `--backs` would say, if the PDF leaves no doubt. A wrong guess would spoil every card."""
    are_leaves = [number % 2 for number in pages] == [1, 0] * (len(pages) // 2)
    if pdf.flip in ("long", "short") and are_leaves:
        found = f"every second page holds backs, since the PDF is set to flip on the {pdf.flip} edge"
        plan.assumptions.append((found, "--backs says otherwise"))
        return pdf.flip
    if len(pages) == 1 or pdf.flip == "none" or (len(pages) % 2 and not pdf.flip):
        plan.assumptions.append(("no page holds backs", "--backs 9 takes the back of all cards from page 9"))
        return "none"
    alternate = "long or short, for the edge on which the sheets flip" if flags.grid else "next"
    hint = f"if so, give --backs {alternate}; else --backs none, or the page with the back of all, as in --backs 1"
    raise Problem("does every second page hold backs?", pdf.place, hint, code="backs-unknown")
