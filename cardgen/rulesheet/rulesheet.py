"""A game's rulesheet in one language, from Markdown to finished files."""

import math
from collections.abc import Callable, Mapping
from functools import partial

from cardgen.base.diagnostics import Problem
from cardgen.base.project import File
from cardgen.graphics.geometry import Size
from cardgen.layout.faces import Faces
from cardgen.layout.supplies import Supplies
from cardgen.pdf.document import Document
from cardgen.rulesheet.pages.trials import Page, lay_out
from cardgen.rulesheet.pages.writing import write_booklet, write_pages
from cardgen.rulesheet.reading.source import read_rulesheet
from cardgen.sheets.papers import Paper
from cardgen.sheets.product import Product
from cardgen.sheets.settings import PrintSettings
from cardgen.text.direction import reads_right_to_left

# JIS B6, which is half of B5, is the smallest page that holds a line of text beside a figure.
_SMALLEST_PAGE = Size(128, 180)
_NARROWEST_PAGE_MM = 55


def plan_rulesheet(
    file: File,
    supplies: Supplies,
    faces: Faces,
    settings: PrintSettings,
    functions: Mapping[str, Callable[..., object]],
    booklet: bool,
    own_paper: Paper | None = None,
) -> list[Callable[[], Product]]:
    """Lay the rulesheet out, reporting errors to `faces.report`, and give a function that paints each of its files.

    `own_paper` was chosen for the rulesheet and not for the cards, and so is used even if it is small.
    """
    makers: list[Callable[[], Product]] = []
    with faces.stock.keeping("rules"):
        for folded in (False, True) if booklet else (False,):
            rulesheet = read_rulesheet(file, supplies, faces.words, faces.title, functions, folded)
            paper = own_paper or _paper(settings.paper, folded)
            pages = lay_out(rulesheet, _checked(_page_size(paper, folded)), faces, folded)
            makers.append(partial(_product, faces, settings, paper, pages, folded))
    return makers


def _checked(page: Size) -> Size:
    if min(page) < _NARROWEST_PAGE_MM:
        hint = f"give at least {_NARROWEST_PAGE_MM} mm each way; sizes are in mm, or in inches as 8.5x11in"
        raise Problem(f"a page of {page} is too small for the rules", hint=hint, code="does-not-fit-paper")
    return page


def _page_size(paper: Paper, folded: bool) -> Size:
    short, long = sorted(paper.size)
    return Size(long / 2, short) if folded else Size(short, long)


def _paper(chosen: Paper, folded: bool) -> Paper:
    """Stock that was chosen for the cards may not suit a rulesheet."""
    width, height = _page_size(chosen, folded)
    if width < _SMALLEST_PAGE.width or height < max(_SMALLEST_PAGE.height, width):
        return PrintSettings().paper
    return Paper("", chosen.size) if chosen.slots else chosen


def _product(faces: Faces, settings: PrintSettings, paper: Paper, pages: list[Page], folded: bool) -> Product:
    words = faces.words
    title = words("rules.title", game=faces.title)
    document = Document(title, faces.lang, dpi=settings.dpi, lossless=settings.lossless, bleeds=False)
    name, advice = "rules-booklet.pdf" if folded else "rules.pdf", []
    if paper != settings.paper:
        advice.append(f"{name}: " + words("advice.rules_paper", paper=paper, chosen=settings.paper))
    length = words("contents.pages", count=len(pages))
    if not folded:
        pdf, contents = write_pages(document, pages), words("contents.rules", pages=length)
        return Product(name, pdf, contents, tuple(advice), document.pages, faces.file_title("rules"), len(pages))
    pdf, sheets = write_booklet(document, pages, reads_right_to_left(faces.lang)), math.ceil(len(pages) / 4)
    contents = words("contents.booklet", pages=length, sheets=words("contents.sheets", count=sheets))
    advice.append(words("advice.booklet" if len(pages) > 2 else "advice.leaflet"))
    flip = "short" if len(pages) > 2 else ""
    return Product(name, pdf, contents, tuple(advice), document.pages, words("files.booklet"), sheets, flip)
