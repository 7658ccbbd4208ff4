"""A tuck box on paper: its art, its cut, fold and glue lines, and how to put it together."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from cardgen.base.diagnostics import Problem, counted
from cardgen.box.art import panel_art
from cardgen.box.net import Inside, Piece, unfold
from cardgen.game.model import Game, TuckBox
from cardgen.graphics import paths, polygons
from cardgen.graphics.color import BLACK, WHITE, Color
from cardgen.graphics.frame import Frame, Group, Item, Shape, Stroke
from cardgen.graphics.geometry import Box, Point, Size, Transform
from cardgen.layout.faces import Faces
from cardgen.pdf.document import Document
from cardgen.sheets.imposition import correction, usable_area
from cardgen.sheets.margin import Strip, sheet_caption
from cardgen.sheets.product import Product, actual_size_advice
from cardgen.sheets.registration import Registration, registration_for
from cardgen.sheets.settings import PrintSettings
from cardgen.text.label import label
from cardgen.text.typeset import Style, Typesetter

_BLEED_MM = 2.0
# The key to the lines, the instructions and the ruler.
_FOOT_MM = 19.0
_CUT = Stroke(BLACK, 0.2, join="round")
_CUT_OUTLINE = Stroke(WHITE, 0.5, join="round")
# Folds stay on the finished box: a fine mid-grey shows on light and dark art, without standing out.
_FOLD = Stroke(Color(0.55, 0.55, 0.55), 0.18, (1.4, 1.2))
_HATCH = Stroke(Color(0.6, 0.6, 0.6), 0.15)


class BoxLayout(NamedTuple):
    """Each piece has a page, and `band` is the foot of each."""

    inside: Inside
    copies: int
    pieces: list[tuple[Piece, Transform]]
    band: Box
    registration: Registration | None


def plan_box(faces: Faces, box: TuckBox, settings: PrintSettings) -> Callable[[], list[Product]]:
    """Lay the box out, and give a function that paints it."""
    layout = lay_out_box(faces.game, box, settings)
    art, pages = panel_art(faces, box, layout.inside), []
    for number, (piece, placed) in enumerate(layout.pieces, 1):
        caption = sheet_caption(faces.title, "box", faces.words, number, len(layout.pieces))
        page = [_drawn(piece, art, placed, faces, by_hand=not layout.registration)]
        page += _foot(faces, layout.band, layout.inside, caption)
        pages.append(page + (layout.registration.items() if layout.registration else []))
    return partial(_paint, faces, settings, pages, layout)


def lay_out_box(game: Game, box: TuckBox, settings: PrintSettings) -> BoxLayout:
    """In two pieces, if one does not fit."""
    held = [game.components[name] for name in box.holds]
    copies = sum(component.copies for component in held)
    # A smaller component that fits behind the first only when turned goes in that way.
    first = held[0].size
    sizes = [first if _fits(component.size.turned(), first) else component.size for component in held]
    card = Size(max(size.width for size in sizes), max(size.height for size in sizes))
    inside = Inside.around(card, copies * settings.stock)
    registration = None if settings.paper.slots else registration_for(settings)
    usable = registration.between_marks if registration else usable_area(settings)
    room = usable._replace(height=usable.height - _FOOT_MM)
    for split in (False, True):
        pieces = unfold(inside, _BLEED_MM, split)
        placements = [placed for piece in pieces if (placed := _placement(piece.bounds.grown(_BLEED_MM), room))]
        if len(placements) == len(pieces):
            placed_pieces = list(zip(pieces, placements, strict=True))
            band = Box(usable.x + 1, room.bottom, usable.width - 2, _FOOT_MM)
            inks = [band, *(placed.bounds(piece.bounds.grown(_BLEED_MM)) for piece, placed in placed_pieces)]
            return BoxLayout(inside, copies, placed_pieces, band, registration and registration.lengthened(inks))
    message = f"a box of {inside} does not fit {settings.paper}, even in two pieces"
    raise Problem(message, box.place, "print it on a larger --paper, or check --stock", code="does-not-fit-paper")


def _fits(size: Size, room: Size) -> bool:
    return size.width <= room.width and size.height <= room.height


def _placement(piece: Box, room: Box) -> Transform | None:
    for angle, size in ((0, piece.size), (270, piece.size.turned())):
        if _fits(size, room.size):
            moved = Transform.move(room.center[0] - piece.center[0], room.center[1] - piece.center[1])
            return moved.then(Transform.turn(angle, room.center))
    return None


def _drawn(piece: Piece, art: dict[str, Frame], placed: Transform, faces: Faces, by_hand: bool) -> Item:
    items: list[Item] = []
    # The lid and bottom come first, since their bleed may lie under a neighbour's.
    for kind, box, reach in sorted(piece.panels, key=lambda panel: panel.kind != "top"):
        onto = Transform.move(box.x, box.y)
        if kind == "side":
            # It is drawn lying down, and reads from top to bottom like a book's spine.
            onto = Transform.turn(90).then(Transform.move(box.right, box.y))
        items.append(Group((Group(art[kind].items, onto),), clip=paths.rectangle(reach)))
    for area in piece.glued:
        items += _glue(area, faces.setter, faces.words("box.glue"))
    items.append(Shape(paths.joined(map(paths.polyline, piece.folds)), None, _FOLD))
    if by_hand:
        items += [Shape(piece.outline, None, pen) for pen in (_CUT_OUTLINE, _CUT)]
    return Group(tuple(items), placed)


def _glue(area: list[Point], setter: Typesetter, word: str = "") -> list[Item]:
    box = polygons.bounds([area])
    starts = (box.x - box.height + 1.5 * step for step in range(int((box.width + box.height) / 1.5) + 1))
    hatching = paths.joined(paths.polyline([(x, box.bottom), (x + box.height, box.y)]) for x in starts)
    items: list[Item] = [Group((Shape(hatching, None, _HATCH),), clip=paths.polyline(area, closed=True))]
    if word and min(box.size) >= 8:
        x, y = box.center
        text = setter.fit(word, Style(size=8, markup=False, wrap="none"), max(box.size) - 4, 5, 3, 1)
        width = max(9, text.width + 3)
        plate = Shape(paths.rectangle(Box(x - width / 2, y - 2, width, 4), 2), WHITE)
        turn = Transform.turn(90 if box.height > box.width else 0, box.center)
        items.append(Group((plate, *text.draw(x, y - text.height / 2, 0, "center")), turn))
    return items


def _foot(faces: Faces, band: Box, inside: Inside, caption: str) -> list[Item]:
    setter, words = faces.setter, faces.words
    pens = {"box.cut": _CUT, "box.fold": _FOLD, "box.glue": None}
    widths = {key: setter.set(words(key), Style(size=7.5, bold=True, markup=False)).width for key in pens}
    shrink = min(1, (band.width - 32) / max(1, sum(widths.values())))
    text = f"{words('box.steps')} ({words('box.inside')} {inside})"
    steps = setter.fit(text, Style(size=7.5), band.width, 10, 3, 9)
    too_long = [max(widths, key=widths.__getitem__)] if shrink < 0.5 else []
    if not steps.fits(band.width, 10):
        too_long += ["box.steps", "box.inside"]
    for key in too_long:
        if key in words.places:
            message = "this text does not fit under the box"
            faces.report.error(message, words.places[key], "shorten it", code="text-overflow")
    items: list[Item] = []
    x, y = band.x, band.y + 3
    for key, pen in pens.items():
        if pen:
            items.append(Shape(paths.polyline([(x, y), (x + 7, y)]), None, pen))
        else:
            items += _glue(Box(x, y - 1.5, 7, 3).corners, setter)
        items += label(setter, words(key), x + 8, y, 7.5 * max(shrink, 0.5), bold=True)
        x += 12 + widths[key] * max(shrink, 0.5)
    items += steps.draw(band.x, band.y + 5.5, band.width)
    middle = band.x + band.width * 0.6
    strip = Strip(Transform.move(0, band.bottom - 3), (band.x, middle), (middle + 1, band.right), band)
    return items + strip.ruler_items(setter) + strip.caption_items(setter, caption)


def _paint(faces: Faces, settings: PrintSettings, pages: list[list[Item]], layout: BoxLayout) -> list[Product]:
    inside, copies = layout.inside, layout.copies
    document = Document(f"{faces.title}: box", faces.lang, dpi=settings.dpi, lossless=settings.lossless, duplex="none")
    for items in pages:
        document.add_frame(Frame(settings.page, (Group(tuple(items), correction(settings)),)))
    contents = f"a tuck box for {counted(copies, 'card')}, {inside} inside, on {counted(len(pages), 'sheet')}"
    stock = f"The box: print one-sided. It suits cards {settings.stock:g} mm thick; for others, give --stock."
    machine = [layout.registration.advice("box.pdf")] if layout.registration else []
    advice = (actual_size_advice(settings), stock, *machine)
    return [Product("box.pdf", document.finish(), contents, advice, document.pages)]
