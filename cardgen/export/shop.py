"""A print shop's PDF: one face a page."""

from collections.abc import Generator, Sequence
from functools import cache
from typing import TYPE_CHECKING

from cardgen.export.contents import Entry, Face
from cardgen.export.names import file_stems
from cardgen.export.quantities import Cell, quantities
from cardgen.export.request import Request
from cardgen.geometry import Box, Size, Transform
from cardgen.pdf.document import DEFAULT_DPI, Document
from cardgen.pdf.painter import matrix
from cardgen.print.product import Product, counted

if TYPE_CHECKING:
    from cardgen.export.cmyk import Press

_BLEED_MM = 3.0


def products(request: Request, entries: Sequence[Entry]) -> Generator[Product, None, None]:
    press = None
    if request.icc:
        from cardgen.export.cmyk import Press

        press = Press(request.icc)
    decks = _decks(request, entries)
    stems = file_stems([*(name for name, _ in decks), *(f"{name}-backs" for name, _ in decks)])
    pages: dict[Entry, list[Cell]] = {}
    for (_, deck), stem, backs_stem in zip(decks, stems, stems[len(decks) :], strict=False):
        cards = [entry for entry in deck for _ in range(1 if request.copies == "one" else entry.card.count)]
        fronts, backs = [entry.front for entry in cards], [entry.back for entry in cards]
        what = f"{counted(len(cards), 'design' if request.copies == 'one' else 'card')} of {deck[0].size}"
        pages_each = 1
        if not any(backs):
            yield _pdf(request, press, stem, deck[0].size, fronts, f"{what}, one-sided")
        elif request.order == "separate":
            yield _pdf(request, press, stem, deck[0].size, fronts, f"the fronts of {what}")
            yield _pdf(request, press, backs_stem, deck[0].size, backs, "their backs, in the same order")
        else:
            pages_each, back_first = 2, request.order == "back-first"
            pairs = zip(backs, fronts, strict=True) if back_first else zip(fronts, backs, strict=True)
            order = "back then front" if back_first else "front then back"
            yield _pdf(request, press, stem, deck[0].size, [f for pair in pairs for f in pair], f"{what}, {order}")
        for index, entry in enumerate(cards):
            pages.setdefault(entry, [f"{stem}.pdf", index * pages_each + 1])
    yield quantities(("file", "first_page"), {entry: pages[entry] for entry in entries})


def _decks(request: Request, entries: Sequence[Entry]) -> list[tuple[str, list[Entry]]]:
    """A shop takes one size in a PDF, so a `file` with several sizes is split."""
    files: dict[str, dict[Size, list[Entry]]] = {}
    for entry in entries:
        file = request.faces.game.component_of(entry.card).file
        files.setdefault(file, {}).setdefault(entry.size, []).append(entry)
    return [
        (f"{file}-{size.width:.0f}x{size.height:.0f}" if len(sizes) > 1 else file, deck)
        for file, sizes in files.items()
        for size, deck in sizes.items()
    ]


def _pdf(
    request: Request, press: "Press | None", stem: str, size: Size, faces: Sequence[Face | None], contents: str
) -> Product:
    bleed = _BLEED_MM if request.bleed is None else request.bleed
    document = Document(
        f"{request.faces.title}: {stem}",
        request.faces.lang,
        dpi=request.dpi or DEFAULT_DPI,
        bleeds=bleed > 0,
        separation=press,
    )
    if press:
        document.catalog["OutputIntents"] = [press.output_intent()]
    page = Box(0, 0, *size).grown(bleed)
    boxes = {"BleedBox": Box(0, 0, *page.size), "TrimBox": Box(bleed, bleed, *size)}
    opening = matrix(Transform.move(bleed, bleed))

    @cache
    def operators(face: Face) -> str:
        painted = document.painter.paint(face.frame.items)
        return f"{opening} /{document.resources.form(painted, lambda: painted, page)} Do"

    for face in faces:
        document.add_page(page.size, operators(face) if face else "", boxes)
    colors = f"CMYK for {press.name}" if press else "sRGB (--icc PROFILE makes them CMYK)"
    advice = [f"Tell the shop: {bleed:g} mm of bleed, no crop marks, not PDF/X. Colours are {colors}."]
    if request.copies == "one":
        advice.append("Each design is there once: send quantities.csv too.")
    return Product(f"{stem}.pdf", document.finish(), f"{counted(len(faces), 'page')}: {contents}", tuple(advice))
