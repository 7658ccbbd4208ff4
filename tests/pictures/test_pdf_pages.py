"""A PDF's page as a picture, and the tones of any picture."""

import io

import pikepdf
import pytest
from PIL import Image
from support.commands import run
from support.games import deck, one_card
from support.made_pdfs import BLUE, GREEN, RED, pdf_of

from cardgen.base import limits

CARD = (63, 88)
HALVES = [((0, 0, 63, 44), RED), ((0, 44, 63, 44), BLUE)]


def printed(project, layers, files, *flags):
    return one_card(project(deck("[{}]", f"layers: [{layers}]") | files), *flags)[0]


def stored(folder):
    pdf = pikepdf.open(next(folder.rglob("cards.pdf")))
    return [pikepdf.PdfImage(o).as_pil_image() for o in pdf.objects if isinstance(o, pikepdf.Stream) and "/Width" in o]


@pytest.mark.parametrize(("name", "dpi", "width"), [("art.pdf", 254, 630), ("art.ai", 508, 1260)])
def test_the_chosen_page_is_drawn_at_the_jobs_resolution(project, tmp_path, name, dpi, width):
    files = {f"assets/{name}": pdf_of(CARD, [[], HALVES])}
    page = printed(project, "{image: art, page: 2}", files, "--dpi", str(dpi))
    assert (page.color_at(30, 43), page.color_at(30, 45)) == (RED, BLUE)
    assert max(image.width for image in stored(tmp_path)) == width


def test_a_frame_shows_what_lies_under_it_even_from_another_template(project):
    files = {"assets/frame.pdf": pdf_of(CARD, [HALVES[:1]]), "templates/frame.yaml": "layers: [{image: frame.pdf}]"}
    page = printed(project, "{shape: rect, fill: lime}, {use: frame}", files)
    assert (page.color_at(30, 20), page.color_at(30, 60)) == (RED, GREEN)


@pytest.mark.parametrize("rotate", [0, 90, 180, 270])
@pytest.mark.parametrize("bleed", ["", ", bleed: 3"])
def test_a_page_is_cut_to_its_trim_box(project, rotate, bleed):
    boxes = [((7, 17, 69, 94), GREEN), ((10, 20, 63, 44), RED), ((10, 64, 63, 44), BLUE)]
    art = pdf_of((90, 120), [boxes], trim=(10, 20, 63, 88), rotate=rotate)
    page = printed(project, f"{{image: art{bleed}}}", {"assets/art.pdf": art})
    assert [page.color_at(x, y) for x, y in [(0.4, 0.4), (62.6, 43.6), (0.4, 44.4), (62.6, 87.6)]] == [
        RED,
        RED,
        BLUE,
        BLUE,
    ]


@pytest.mark.parametrize("framing", ["crop: [0, 0, 28, 39]", "fit: cover, zoom: 3, focus: top-left"])
def test_neither_metadata_nor_what_framing_hides_is_stored(project, tmp_path, framing):
    printed(project, f"{{image: art, {framing}}}", {"assets/art.pdf": pdf_of(CARD, [HALVES])}, "--dpi", "100")
    assert {color for image in stored(tmp_path) for _, color in image.convert("RGB").getcolors()} == {RED}
    output = pikepdf.open(next(tmp_path.rglob("cards.pdf")))
    assert "Private" not in repr(list(output.objects))


@pytest.mark.parametrize(("flags", "expected"), [(4, BLUE), (6, (255, 255, 255))], ids=["printing", "hidden"])
def test_a_filled_in_form_field_prints(project, flags, expected):
    pdf, stream, name = pikepdf.open(io.BytesIO(pdf_of(CARD, [[]]))), io.BytesIO(), pikepdf.Name
    look = pdf.make_stream(b"0 0 1 rg 0 0 99 99 re f", Subtype=name.Form, BBox=[0, 0, 99, 99])
    widget = pikepdf.Dictionary(Subtype=name.Widget, FT=name.Tx, T="a", F=flags, Rect=[0, 0, 99, 99], AP={"/N": look})
    pdf.pages[0].Annots = fields = [pdf.make_indirect(widget)]
    pdf.Root.AcroForm = {"/Fields": fields}
    pdf.save(stream)
    assert printed(project, "{image: art}", {"assets/art.pdf": stream.getvalue()}).color_at(10, 80) == expected


def locked():
    stream = io.BytesIO()
    pikepdf.open(io.BytesIO(pdf_of(CARD, [HALVES]))).save(stream, encryption=pikepdf.Encryption(user="u", owner="o"))
    return stream.getvalue()


@pytest.mark.parametrize(
    ("data", "keys", "code"),
    [
        (locked(), "", "file-unreadable"),
        (pdf_of(CARD, [HALVES])[:-40], "", "file-damaged"),
        (b"%PDF-1.4 nothing %%EOF", "", "file-damaged"),
        (pdf_of((6000, 88), [HALVES]), "", "over-limit"),
        (pdf_of(CARD, [[]] * 2001), "", "over-limit"),
        (pdf_of(CARD, [HALVES]), "page: 2", "bad-value"),
        (pdf_of(CARD, [HALVES]), "page: 0", "bad-value"),
        (pdf_of((65, 90), [HALVES], trim=(1, 1, 63, 88)), "bleed: 3", "bad-value"),
    ],
    ids=range(8),
)
def test_what_cannot_be_shown_is_refused(project, data, keys, code):
    result = run(
        "validate", "-C", project(deck("[{}]", f"layers: [{{image: art, {keys}}}]") | {"assets/art.pdf": data})
    )
    assert result.code == 1 and set(result.codes) == {code}


def test_a_page_that_would_take_for_ever_is_stopped(project, monkeypatch):
    monkeypatch.setattr(limits, "PDF_PAGE_SECONDS", limits.PDF_PAGE_SECONDS._replace(most=1))
    pdf, stream = pikepdf.new(), io.BytesIO()
    content, resources = b"0 0 9 9 re f", {}
    for _ in range(12):
        form = pdf.make_stream(content, Subtype=pikepdf.Name.Form, BBox=[0, 0, 99, 99], Resources=resources)
        content, resources = b"/F Do " * 9, {"/XObject": {"/F": form}}
    page = pdf.add_blank_page()
    page.Contents, page.Resources = pdf.make_stream(content), resources
    pdf.save(stream)
    folder = project(deck("[{}]", "layers: [{image: art}]") | {"assets/art.pdf": stream.getvalue()})
    assert set(run("validate", "-C", folder).codes) == {"over-limit"}


def picture_in(kind, color):
    if kind == "pdf":
        return pdf_of(CARD, [[((0, 0, *CARD), color)]])
    if kind == "svg":
        shape = f'<rect width="63" height="88" fill="rgb{color}"/>'
        return f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 63 88">{shape}</svg>'
    stream = io.BytesIO()
    Image.new("RGBA", (630, 880), color).save(stream, "PNG")
    return stream.getvalue()


@pytest.mark.parametrize("kind", ["png", "svg", "pdf"])
@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("brightness: 150%", (240, 150, 60)),
        ("contrast: 2", (192, 72, 0)),
        ("saturation: 0", (111, 111, 111)),
        ("contrast: 0, brightness: 4", (128, 128, 128)),
        ("brightness: 4, saturation: 0.0", (244, 244, 244)),
    ],
)
def test_tones_change_every_kind_of_picture_alike(project, kind, keys, expected):
    files = {f"assets/art.{kind}": picture_in(kind, (160, 100, 40))}
    page = printed(project, f"{{image: art, {keys}}}", files, "--dpi", "50")
    assert page.color_at(30, 40) == pytest.approx(expected, abs=2)


def test_comments_on_a_page_do_not_print(project):
    pdf, stream, name = pikepdf.open(io.BytesIO(pdf_of(CARD, [[]]))), io.BytesIO(), pikepdf.Name
    look = pdf.make_stream(b"0 0 1 rg 0 0 99 99 re f", Subtype=name.Form, BBox=[0, 0, 99, 99])
    comment = pikepdf.Dictionary(Subtype=name.FreeText, F=4, Rect=[0, 0, 99, 99], AP={"/N": look})
    pdf.pages[0].Annots = [pdf.make_indirect(comment)]
    pdf.save(stream)
    assert printed(project, "{image: art}", {"assets/art.pdf": stream.getvalue()}).color_at(10, 80) == (255, 255, 255)


@pytest.mark.parametrize(("drawing", "dpi"), [(b"", 450), (b" 9 9 9 9 re f", 600)], ids=["scan", "with a shape"])
def test_a_scan_is_not_drawn_much_finer_than_it_is(project, tmp_path, drawing, dpi):
    scan, stream = io.BytesIO(), io.BytesIO()
    Image.new("RGB", (750, 1050), RED).save(scan, "PDF", resolution=300)
    pdf = pikepdf.open(scan)
    pdf.pages[0].contents_add(drawing)
    pdf.save(stream)
    printed(project, "{image: art, fit: contain}", {"assets/art.pdf": stream.getvalue()}, "--dpi", "600")
    assert max(image.width for image in stored(tmp_path)) == pytest.approx(2.5 * dpi, rel=0.02)
