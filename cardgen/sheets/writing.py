"""Sheets of cards, written as PDF."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import partial

from cardgen.base.diagnostics import listing
from cardgen.base.progress import track
from cardgen.graphics.geometry import Size
from cardgen.layout.faces import Faces
from cardgen.pdf.document import Document
from cardgen.sheets.pages import SheetPages, sheet_side
from cardgen.sheets.planning import Sheet
from cardgen.sheets.product import Product, actual_size_advice
from cardgen.sheets.settings import PrintSettings
from cardgen.sheets.splitting import split_by_size
from cardgen.words import Words

# Called last, since a record needs every face.
Attachments = Callable[[], Mapping[str, bytes]]

_SIDES = {"none": "one_sided", "duplex": "two_sided", "separate": "fronts", "fold": "to_fold"}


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
    main.canvas.attach(attachments())
    words, title = faces.words, faces.file_title(name)
    sides, paper = words(f"contents.{_SIDES[backs]}"), words("contents.sheets", count=len(own))
    contents = words("contents.on_sheets", what=_pieces(own, words), sheets=paper, sides=sides)
    advice = (
        *_advice(settings, backs, words),
        *_layout_advice(sheets, settings, f"{name}.pdf", words),
        *pages.cautions,
    )
    flip = settings.flip if backs == "duplex" else ""
    products = [Product(f"{name}.pdf", main.finish(), contents, advice, main.pages, title, len(own), flip)]
    if reverse is not main:
        contents, title = words("contents.backs", file=f"{name}.pdf"), words("files.backs", file=title)
        products.append(Product(f"{name}-backs.pdf", reverse.finish(), contents, (), reverse.pages, title, len(own)))
    return products


def _repeated_faces(faces: Faces, sheets: Sequence[Sheet]) -> set[bytes]:
    cards = [card for sheet in sheets for card in sheet.cards]
    uses = Counter([faces.key(card, "front") for card in cards])
    uses.update([faces.key(card, "back") for card in cards if card.back])
    return {key for key, count in uses.items() if count > 1}


def _pieces(sheets: Sequence[Sheet], words: Words) -> str:
    """Such as `44 cards of 63 x 88 mm, 20 circles of 25 mm`."""
    cards = 0
    sizes: dict[Size, None] = {}
    # By noun and size.
    others = Counter[tuple[str, str]]()
    for sheet in sheets:
        outline, part = sheet.placed[0].outline, sheet.layout.part
        if part:
            in_parts = words("contents.in_parts", size=outline.size, count=len(part.all_parts))
            others["pieces", in_parts] += sheet.starts_its_pieces
        elif sheet.layout.is_whole_page:
            others["pieces", str(outline.size)] += sheet.starts_its_pieces
        elif outline.kind == "rectangle":
            cards += len(sheet.cards)
            sizes |= dict.fromkeys(piece.outline.size for piece in sheet.placed)
        elif outline.kind == "svg":
            others["pieces", str(outline.size)] += len(sheet.cards)
        else:
            noun = "circles" if outline.kind == "circle" else "hexagons"
            others[noun, f"{round(min(outline.size), 2):g} mm"] += len(sheet.cards)
    texts = [words("contents.cards", count=cards, size=words("list.and").join(map(str, sizes)))] if cards else []
    for (noun, size), count in others.items():
        # With --max-size, a file may hold only the later parts of a piece.
        texts.append(words(f"contents.{noun if count else 'more'}", count=count, size=size))
    return words.listing(texts)


def _layout_advice(sheets: Sequence[Sheet], settings: PrintSettings, file: str, words: Words) -> Iterator[str]:
    layouts = dict.fromkeys(sheet.layout for sheet in sheets)
    registration = next((layout.registration for layout in layouts if layout.registration), None)
    if registration:
        yield registration.advice(file, words)
    if settings.skip:
        yield words(
            "advice.skipped_each" if registration else "advice.skipped", file=file, slots=listing(settings.skip)
        )
    if any(layout.part for layout in layouts):
        yield words("advice.joining")
    if any(layout.is_whole_page for layout in layouts):
        yield words("advice.whole_page", file=file)
    backs = ("advice.large_back" if sheet.layout.part else "advice.page_back" for sheet in sheets if sheet.shows_backs)
    yield from map(words, dict.fromkeys(backs))


def _advice(settings: PrintSettings, backs: str, words: Words) -> Iterator[str]:
    yield actual_size_advice(settings, words)
    if backs != "none":
        yield words(f"advice.{backs}", edge=words(f"advice.{settings.flip}"))
    if settings.scale != (100, 100):
        yield words("advice.corrected", across=f"{settings.scale[0]:g}", down=f"{settings.scale[1]:g}")
    if any(settings.offset) and backs in ("duplex", "separate"):
        x, y = settings.offset
        across, down = words("advice.left" if x < 0 else "advice.right"), words("advice.up" if y < 0 else "advice.down")
        yield words("advice.moved", x=f"{abs(x):g}", across=across, y=f"{abs(y):g}", down=down)
