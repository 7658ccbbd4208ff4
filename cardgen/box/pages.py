"""The box on paper: its art, its cut, fold and glue lines, and how to put it together."""

from collections.abc import Callable
from functools import partial

from cardgen.box.art import BoxArt
from cardgen.box.layout import BoxLayout, lay_out_box
from cardgen.box.net import Piece
from cardgen.game.model import GameBox
from cardgen.graphics import paths, polygons
from cardgen.graphics.color import BLACK, WHITE, Color
from cardgen.graphics.frame import Frame, Group, Item, Shape, Stroke
from cardgen.graphics.geometry import Box, Point, Transform
from cardgen.layout.faces import Faces
from cardgen.pdf.document import Document
from cardgen.sheets.imposition import correction
from cardgen.sheets.margin import Strip, sheet_caption
from cardgen.sheets.product import Product, actual_size_advice
from cardgen.sheets.settings import PrintSettings
from cardgen.text.label import label
from cardgen.text.typeset import Style, Typesetter

_CUT = Stroke(BLACK, 0.2, join="round")
_CUT_OUTLINE = Stroke(WHITE, 0.5, join="round")
# Folds stay on the finished box: a fine mid-grey shows on light and dark art, without standing out.
_FOLD = Stroke(Color(0.55, 0.55, 0.55), 0.18, (1.4, 1.2))
_HATCH = Stroke(Color(0.6, 0.6, 0.6), 0.15)


def plan_box(faces: Faces, box: GameBox, settings: PrintSettings) -> Callable[[], list[Product]]:
    """Lay the box out, and give a function that paints it."""
    layout = lay_out_box(faces, box, settings)
    art, pages = BoxArt(faces, box, layout.net), []
    for number, (piece, placed) in enumerate(layout.placed, 1):
        name = faces.words(piece.name) if piece.name else faces.file_title("box")
        caption = sheet_caption(faces.title, name, faces.words, number, len(layout.placed))
        drawn = (*art.on(piece), *_lines(piece, faces, by_hand=not layout.registration))
        page = [Group(drawn, placed), *_foot(faces, layout, caption)]
        pages.append(page + (layout.registration.items() if layout.registration else []))
    return partial(_paint, faces, box, settings, pages, layout)


def _lines(piece: Piece, faces: Faces, by_hand: bool) -> list[Item]:
    items: list[Item] = []
    for area in piece.glued:
        items += _glue(area, faces.setter, faces.words("box.glue"))
    items.append(Shape(paths.joined(map(paths.polyline, piece.folds)), None, _FOLD))
    if by_hand:
        items += [Shape(piece.outline, None, pen) for pen in (_CUT_OUTLINE, _CUT)]
    return items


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


def _foot(faces: Faces, layout: BoxLayout, caption: str) -> list[Item]:
    setter, words, band, net = faces.setter, faces.words, layout.band, layout.net
    pens = {"box.cut": _CUT, "box.fold": _FOLD, "box.glue": None}
    widths = {key: setter.set(words(key), Style(size=7.5, bold=True, markup=False)).width for key in pens}
    shrink = min(1, (band.width - 32) / max(1, sum(widths.values())))
    text = f"{words(net.steps)} ({words('box.inside')} {net.inside})"
    steps = setter.fit(text, Style(size=7.5), band.width, 10, 3, 9)
    too_long = [max(widths, key=widths.__getitem__)] if shrink < 0.5 else []
    if not steps.fits(band.width, 10):
        too_long += [net.steps, "box.inside"]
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


def _paint(
    faces: Faces, box: GameBox, settings: PrintSettings, pages: list[list[Item]], layout: BoxLayout
) -> list[Product]:
    words, title = faces.words, faces.file_title("box")
    document = Document(f"{faces.title}: box", faces.lang, dpi=settings.dpi, lossless=settings.lossless, duplex="none")
    for items in pages:
        document.add_frame(Frame(settings.page, (Group(tuple(items), correction(settings)),)))
    contents = words(
        "contents.box" if box.kind == "tuck" else "contents.two_piece_box",
        count=sum(map(faces.pieces, faces.game.boxed)),
        size=layout.net.inside,
        sheets=words("contents.sheets", count=len(pages)),
    )
    advice = [actual_size_advice(settings, words), words("advice.box", stock=f"{settings.stock:g}")]
    if box.holds_rules:
        advice.append(words("advice.box_rules"))
    if layout.net.folds_pieces:
        advice.append(words("advice.box_folded"))
    if layout.registration:
        advice.append(layout.registration.advice("box.pdf", words))
    return [Product("box.pdf", document.finish(), contents, tuple(advice), document.pages, title, len(pages))]
