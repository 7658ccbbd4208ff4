"""What our canvas adds to reportlab's, read back from the PDF."""

import io
import pickle
import zlib

import pikepdf
import pytest
from support.pdfs import pages

from cardgen.graphics.color import Color
from cardgen.graphics.frame import Drawing, Frame, Gradient, Group, Image, Pixels, Shape
from cardgen.graphics.geometry import Box, Size, Transform
from cardgen.graphics.paths import rectangle
from cardgen.pdf.canvas import Canvas
from cardgen.pdf.document import Destination, Document
from cardgen.pdf.painter import paint_ahead

RED, BLUE = Color(1, 0, 0), Color(0, 0, 1)
WHOLE = Box(0, 0, 40, 40)
SQUARE = rectangle(WHOLE)


def written(*page_items):
    document = Document("Test", "en")
    for items in page_items:
        document.add_frame(Frame(WHOLE.size, tuple(items)))
    return document.finish()


def forms(data):
    with pikepdf.open(io.BytesIO(data)) as pdf:
        assert pdf.check_pdf_syntax() == []
        return sum(isinstance(item, pikepdf.Stream) and item.get("/Subtype") == "/Form" for item in pdf.objects)


def test_a_page_without_text_names_no_font():
    data = written([Shape(SQUARE, RED)])
    assert b"Helvetica" not in data and b"BaseFont" not in data


def test_a_drawing_keeps_its_gradients_masks_and_groups_in_every_pdf_that_shows_it():
    fading = Gradient((0, 0, 40, 0), ((0, RED.faded(0)), (1, RED)))
    overlapping = Group((Shape(rectangle(Box(0, 30, 40, 10)), BLUE),) * 2, opacity=0.5)
    drawing = Drawing("key", 40, 40, (Shape(rectangle(Box(0, 0, 40, 20)), fading), overlapping))
    first, second = (written([Image(drawing, WHOLE)]) for _ in range(2))
    assert first == second
    (page,) = pages(second)
    assert page.color_at(10, 10) == pytest.approx((255, 191, 191), abs=4)
    assert page.color_at(20, 35) == pytest.approx((128, 128, 255), abs=2)


def test_opacity_and_dashes_end_with_their_shape():
    (page,) = pages(written([Shape(SQUARE, RED.faded(0.2)), Shape(rectangle(Box(0, 0, 20, 20)), BLUE)]))
    assert page.color_at(10, 10) == (0, 0, 255)


def test_a_face_is_stored_once_however_often_it_is_shown():
    face = (Shape(SQUARE, RED),)
    shown = [Group(face, Transform.move(x, 0), is_face=True) for x in (0, 20)]
    assert (forms(written(shown[:1])), forms(written(shown)), forms(written(shown[:1], shown[1:]))) == (1, 1, 1)


def test_a_page_names_the_drawings_inside_its_faces():
    face = (Image(Drawing("key", 40, 40, (Shape(SQUARE, RED),)), WHOLE),)
    data = written([Group(face, Transform.move(x, 0), is_face=True) for x in (0, 20)])
    with pikepdf.open(io.BytesIO(data)) as pdf:
        assert len(pdf.pages[0].Resources.XObject.keys()) == forms(data) == 2


def test_picture_data_is_stored_as_it_is():
    canvas, data = Canvas("en"), zlib.compress(bytes([0, 255, 0, 0]))
    canvas.scale(*canvas._pagesize)
    canvas.doForm("dot")
    canvas.addImage(
        "dot",
        Pixels(1, 1, "DeviceRGB", data, "png", alpha=Pixels(1, 1, "DeviceGray", zlib.compress(b"\0@"), "png")),
    )
    pdf = canvas.getpdfdata()
    assert data in pdf
    assert pages(pdf)[0].color_at(50, 50) == pytest.approx((255, 191, 191), abs=2)


def test_boxes_bookmarks_links_and_files_reach_the_pdf():
    document = Document("題 (draft)", "ja_JP", duplex="short")
    document.add_frame(Frame(Size(25.4, 50.8), ()), trim=Box(0, 0, 25.4, 25.4))
    document.add_frame(Frame(Size(25.4, 50.8), ()))
    for title, page, level in [("One", 0, 0), ("Deep", 0, 3), ("二", 1, 0)]:
        document.bookmark(title, page, 25.4, level)
    document.link(0, Box(0, 0, 10, 5), Destination(1, 25.4))
    document.link(0, Box(0, 10, 10, 5), "https://example.org/rules")
    document.canvas.attach({"a.json": b"{}"})
    document.canvas.setOutputIntent("Press", b"profile")
    with pikepdf.open(io.BytesIO(document.finish())) as pdf:
        assert (pdf.docinfo.Title, pdf.Root.Lang) == ("題 (draft)", "ja-JP")
        assert pdf.Root.ViewerPreferences.Duplex == "/DuplexFlipShortEdge"
        assert (list(pdf.pages[0].TrimBox), "/TrimBox" in pdf.pages[1]) == ([0, 72, 72, 144], False)
        outline = pdf.open_outline().root
        assert [(item.title, [below.title for below in item.children]) for item in outline] == [
            ("One", ["Deep"]),
            ("二", []),
        ]
        inside, outside = pdf.pages[0].Annots
        assert (inside.Dest[0].objgen, inside.Dest[3]) == (pdf.pages[1].obj.objgen, 72)
        assert outside.A.URI == "https://example.org/rules"
        assert pdf.attachments["a.json"].get_file().read_bytes() == b"{}"
        assert pdf.Root.OutputIntents[0].DestOutputProfile.read_bytes() == b"profile"


def test_a_drawing_in_tiny_units_keeps_its_size():
    side = 3_200_000
    drawing = Drawing("key", side, side, (Shape(rectangle(Box(0, 0, side * 0.9, side)), RED),))
    (page,) = pages(written([Image(drawing, WHOLE)]))
    assert (page.color_at(35.8, 20), page.color_at(36.2, 20)) == ((255, 0, 0), (255, 255, 255))


def test_a_face_that_is_dropped_after_its_page_is_not_taken_for_a_later_one():
    document = Document("Test", "en", keeps_pages=False)
    colors = [RED, BLUE] * 3
    for color in colors:
        document.add_frame(Frame(WHOLE.size, (Group((Shape(SQUARE, color),), is_face=True),)))
        document.paint()
    assert document.pages == []
    assert [page.color_at(9, 9) for page in pages(document.finish())] == [(255, 0, 0), (0, 0, 255)] * 3


def test_a_drawing_that_was_painted_ahead_gives_the_same_pdf_without_its_items():
    def frame():
        fading = Gradient((0, 0, 40, 0), ((0, RED.faded(0)), (1, RED)))
        shapes = (Shape(SQUARE, fading), Group((Shape(SQUARE, BLUE),), opacity=0.5))
        return Frame(WHOLE.size, (Image(Drawing("painted ahead", 40, 40, shapes), WHOLE),))

    ahead = frame()
    paint_ahead(ahead.items[0].picture)
    (image,) = pickle.loads(pickle.dumps(ahead)).items
    image.picture.source = None
    assert written([image]) == written(frame().items)
