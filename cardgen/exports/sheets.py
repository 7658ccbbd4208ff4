"""Whole sheets as PNG, transparent between the pieces: for a Cricut, or a photo printer."""

import math
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from cardgen.exports.contents import Entry
from cardgen.exports.print_job import PlannedFile, PrintFlags, planned_files, print_settings
from cardgen.exports.request import Request
from cardgen.graphics import paths, polygons
from cardgen.graphics.frame import Frame, Group, Shape
from cardgen.graphics.geometry import MM_PER_INCH, Box, Size
from cardgen.graphics.outline import Outline
from cardgen.sheets.product import Product
from cardgen.sheets.settings import PrintSettings

if TYPE_CHECKING:
    from cardgen.sheets.pages import SheetPages, Side
    from cardgen.sheets.planning import Sheet

Flags = PrintFlags

_DPI = 300
# The most that Cricut's Print Then Cut takes on Letter paper.
_CRICUT_AREA = Size(7.44 * MM_PER_INCH, 9.94 * MM_PER_INCH)
_TOUCHING = "Some pieces touch. A Cricut cuts round what is not transparent, so for it add --gap 2."
_TOO_LARGE = "Some sheets are too full for a Cricut, which takes 7.44 x 9.94 in on Letter. For it add --margin {},{}."


def products(request: Request[Any], entries: Sequence[Entry]) -> Generator[Product, None, None]:
    from cardgen.exports.pictures import draw, pixel_size, png_view

    settings, dpi = print_settings(request), request.flags.dpi or _DPI
    width, height = pixel_size(settings.page, dpi)
    pages = [page for file in planned_files(request, entries, settings) for page in _pages(request, file)]
    views = [png_view(frame, dpi, cut_out=frame.outline is not None) for _, frame, _ in pages]
    size = f"{width} x {height} px at {dpi:g} dpi"
    advice = f"Print on {settings.paper} at 100%; borderless printing makes the pieces larger."
    with closing(draw(views, bleeds=settings.bleed != 0)) as pictures:
        for (name, frame, cautions), data in zip(pages, pictures, strict=True):
            contents = f"{size}; the pieces span {_span(frame).size}" if frame.outline else f"{size}; with marks"
            yield Product(name, data, contents, (advice, *cautions))


def _span(frame: Frame) -> Box:
    return polygons.bounds(paths.flattened(frame.cut.path()))


def _pages(request: Request[Any], file: PlannedFile) -> Iterator[tuple[str, Frame, list[str]]]:
    from cardgen.sheets.pages import SheetPages, sheet_side

    # A Cricut would cut round the marks too, so they are drawn only on request.
    settings = file.settings if request.flags.marks else replace(file.settings, marks="none")
    pages = SheetPages(request.faces, settings, file.name, len(file.sheets))
    with_marks = SheetPages(request.faces, file.settings, file.name, len(file.sheets))
    for number, sheet in enumerate(file.sheets, 1):
        has_back = settings.backs in ("duplex", "separate") and any(card.back for card in sheet.cards)
        sides: list[Side] = [sheet_side(sheet, settings.backs), "back"]
        for side in sides[: 1 + has_back]:
            name = f"{file.name}-{number:0{len(str(len(file.sheets)))}}{'-back' * (side == 'back')}.png"
            if sheet.layout.part:
                # Its joining marks and map are needed, and it is cut by hand.
                yield name, with_marks.frame(sheet, number, side), []
            else:
                yield name, *_cut_out(pages, sheet, side, settings)


def _cut_out(pages: "SheetPages", sheet: "Sheet", side: "Side", settings: PrintSettings) -> tuple[Frame, list[str]]:
    """The page, with the pieces and their marks as its outline."""
    from cardgen.sheets.pages import behind

    layout = sheet.layout
    shown = [] if side == "back" else list(sheet.placed)
    if side in ("back", "fold"):
        shown += [piece for piece, card in zip(behind(layout, sheet.placed), sheet.cards, strict=True) if card.back]
    rings = [
        ring
        for slot, outline in shown
        for ring in polygons.transformed(outline.rings(settings.bleed or 0), slot.placement(outline.size))
    ]
    # Pieces that meet may miss each other by a rounding error, which must not show as a crack.
    pieces = polygons.grown(polygons.grown(rings, 0.01, "sharp"), -0.01, "sharp")
    marks = pages.marks_alone(sheet, side)
    page = pages.corrected([*pages.faces(sheet, side), *marks], layout, side)
    (corrected,) = page.items
    assert isinstance(corrected, Group)
    opaque = polygons.transformed(polygons.union([*pieces, *_inked(marks)]), corrected.transform)
    cautions = []
    if not marks and not settings.paper.slots:
        if sum(polygons.signed_area(ring) > 0 for ring in pieces) < len(shown):
            cautions.append(_TOUCHING)
        if not Box(0, 0, *_CRICUT_AREA).holds(Box(0, 0, *sorted(polygons.bounds(pieces).size))):
            most = _CRICUT_AREA if layout.page.width <= layout.page.height else _CRICUT_AREA.turned()
            margins = (max(5, math.ceil((side - room) / 2)) for side, room in zip(layout.page, most, strict=True))
            cautions.append(_TOO_LARGE.format(*reversed(list(margins))))
    return page._replace(outline=Outline(layout.page, "svg", drawn=polygons.as_path(opaque))), cautions


def _inked(marks: Sequence[Shape]) -> Iterator[polygons.Ring]:
    for mark in marks:
        lines = paths.flattened(mark.path)
        # Half as wide again, to take in square corners.
        yield from polygons.thickened(lines, 1.5 * mark.stroke.width) if mark.stroke else lines
