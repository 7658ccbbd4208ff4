"""Sheets of cards, written as PDF."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from cardgen.base.diagnostics import counted, listing
from cardgen.base.progress import track
from cardgen.graphics.geometry import Size
from cardgen.layout.faces import Faces
from cardgen.pdf.document import Document
from cardgen.sheets.pages import SheetPages, sheet_side
from cardgen.sheets.planning import Sheet
from cardgen.sheets.product import Product, actual_size_advice
from cardgen.sheets.settings import PrintSettings
from cardgen.sheets.splitting import split_by_size

# Called last, since a record needs every face.
Attachments = Callable[[], Mapping[str, bytes]]

_JOINING = (
    "To join the parts of a large piece, trim each along the lines at its left and top, and glue it over its "
    "neighbours' flaps, up to their lines. Cut the outer edge last."
)


def write_sheets(
    faces: Faces,
    settings: PrintSettings,
    sheets: Sequence[Sheet],
    name: str,
    attachments: Attachments,
    keeps_pages: bool = True,
) -> list[Product]:
    """`name`.pdf, and `name`-backs.pdf if backs are separate. `attachments` gives the files that it carries.

    Files over `max_size` come in parts, such as `name`-1-of-3.pdf, each with the attachments.
    Unless it `keeps_pages` for the preview, each face is released once it is painted.
    """
    backs = settings.backs if any(card.back for sheet in sheets for card in sheet.cards) else "none"
    write = partial(_write_part, faces, settings, sheets, name, backs, attachments, keeps_pages)
    if settings.max_size is None:
        return write(range(len(sheets)))
    return split_by_size(write, len(sheets), name, settings.max_size)


def _write_part(
    faces: Faces,
    settings: PrintSettings,
    sheets: Sequence[Sheet],
    name: str,
    backs: str,
    attachments: Attachments,
    keeps_pages: bool,
    part: range,
) -> list[Product]:
    def document(duplex: str) -> Document:
        return Document(
            f"{faces.title}: {name}",
            faces.lang,
            dpi=settings.dpi,
            lossless=settings.lossless,
            bleeds=settings.bleed != 0,
            duplex=duplex,
            keeps_pages=keeps_pages,
        )

    main = document(settings.flip if backs == "duplex" else "none")
    reverse = document("none") if backs == "separate" else main
    own = sheets[part.start : part.stop]
    pages = SheetPages(faces, settings, name, len(sheets), _repeated_faces(faces, own))
    for number, sheet in enumerate(track(own, "Painting pages"), part.start + 1):
        main.add_frame(pages.frame(sheet, number, sheet_side(sheet, backs)))
        if backs in ("duplex", "separate"):
            reverse.add_frame(pages.frame(sheet, number, "back"))
        # Workers go on with later faces meanwhile.
        main.paint()
        reverse.paint()
        if not keeps_pages:
            pages.release_faces(sheet)
    for attachment, data in attachments().items():
        main.canvas.attach(attachment, data)
    sides = {"none": "one-sided", "duplex": "two-sided", "separate": "fronts", "fold": "to fold"}[backs]
    contents = f"{_pieces(own)} on {counted(len(own), 'sheet')}, {sides}"
    advice = (*_advice(settings, backs), *_layout_advice(sheets, settings, f"{name}.pdf"), *pages.cautions)
    products = [Product(f"{name}.pdf", main.finish(), contents, advice, main.pages)]
    if reverse is not main:
        contents = f"the backs of {name}.pdf, in the same order"
        products.append(Product(f"{name}-backs.pdf", reverse.finish(), contents, (), reverse.pages))
    return products


def _repeated_faces(faces: Faces, sheets: Sequence[Sheet]) -> set[bytes]:
    cards = [card for sheet in sheets for card in sheet.cards]
    uses = Counter([faces.key(card, "front") for card in cards])
    uses.update([faces.key(card, "back") for card in cards if card.back])
    return {key for key, count in uses.items() if count > 1}


def _pieces(sheets: Sequence[Sheet]) -> str:
    """Such as `44 cards of 63 x 88 mm, 20 circles of 25 mm`."""
    cards = 0
    sizes: dict[Size, None] = {}
    # By noun and size.
    others = Counter[tuple[str, str]]()
    for sheet in sheets:
        outline, part = sheet.placed[0].outline, sheet.layout.part
        if part:
            others["piece", f"{outline.size} in {counted(len(part.all_parts), 'part')}"] += sheet.starts_its_pieces
        elif outline.kind == "rectangle":
            cards += len(sheet.cards)
            sizes |= dict.fromkeys(piece.outline.size for piece in sheet.placed)
        elif outline.kind == "svg":
            others["piece", str(outline.size)] += len(sheet.cards)
        else:
            noun = "circle" if outline.kind == "circle" else "hexagon"
            others[noun, f"{round(min(outline.size), 2):g} mm"] += len(sheet.cards)
    texts = [f"{counted(cards, 'card')} of {' and '.join(map(str, sizes))}"] if cards else []
    for (noun, size), count in others.items():
        # With --max-size, a file may hold only the later parts of a piece.
        texts.append(f"{counted(count, noun) if count else 'more'} of {size}")
    return ", ".join(texts)


def _layout_advice(sheets: Sequence[Sheet], settings: PrintSettings, file: str) -> Iterator[str]:
    layouts = dict.fromkeys(sheet.layout for sheet in sheets)
    registration = next((layout.registration for layout in layouts if layout.registration), None)
    if registration:
        yield registration.advice(file)
    if settings.skip:
        where = "each sheet with the first one's layout" if registration else "the first sheet"
        yield f"Left empty on {where} of {file}: slot {listing(settings.skip)}."
    if any(layout.part for layout in layouts):
        yield _JOINING
    if any(sheet.shows_backs for sheet in sheets):
        yield "The back of a large piece is not folded: join its parts too, and glue it behind the front."


def _advice(settings: PrintSettings, backs: str) -> Iterator[str]:
    yield actual_size_advice(settings)
    if backs == "duplex":
        yield f"Two-sided card sheets: print on both sides, flip on the {settings.flip} edge."
    elif backs == "separate":
        yield f"Print the fronts, turn each sheet over on its {settings.flip} edge, then print the -backs file."
    elif backs == "fold":
        yield "Print one-sided, fold on the dashed line with the print outside, glue, and cut when dry."
    if settings.scale != (100, 100):
        yield f"Sizes are corrected to {settings.scale[0]:g}% across and {settings.scale[1]:g}% down."
    if any(settings.offset) and backs in ("duplex", "separate"):
        x, y = settings.offset
        across, down = "left" if x < 0 else "right", "up" if y < 0 else "down"
        yield f"Backs are moved {abs(x):g} mm {across} and {abs(y):g} mm {down}."
