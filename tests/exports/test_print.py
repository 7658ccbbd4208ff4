"""`export --to print`."""

import io

import pikepdf
import pytest
from PIL import Image, ImageCms
from support.commands import run
from support.exporting import (
    BACK,
    BLANK,
    MIXED,
    MIXED_CARDS,
    TEMPLATES,
    cmyk_profile,
    export,
    game,
    only_color,
    quantities,
)
from support.pdfs import pages

RED, GREEN, BLUE, YELLOW = (255, 0, 0), (0, 255, 0), (0, 0, 255), (255, 255, 0)
ONE = '[{id: a, ink: "#ff0000"}]'


def colors(path):
    return [only_color(page.image(25.4)) for page in pages(path)]


@pytest.fixture
def mixed(project):
    return project(TEMPLATES | {"data/cards.yaml": MIXED})


def test_every_copy_is_there_front_first_and_each_size_has_its_own_pdf(mixed):
    out = export(mixed, "print", lang="ja")
    assert colors(out / "cards-63x88.pdf") == [RED, BACK] * 4 + [GREEN, BACK] * 2 + [BLUE, YELLOW]
    assert colors(out / "cards-60x30.pdf") == [(0, 255, 255)] * 2
    assert pages(out / "cards-63x88.pdf")[0].size == (69, 94)
    rows = quantities(out)
    found = {id_: (int(r["count"]), colors(out / r["file"])[int(r["first_page"]) - 1]) for id_, r in rows.items()}
    assert found == {id_: card[:2] for id_, card in MIXED_CARDS.items()}


def test_other_orders_and_each_design_once(mixed):
    out = export(mixed, "print", "--order", "separate", "--copies", "one", lang="ja")
    assert colors(out / "cards-63x88.pdf") == [RED, RED, GREEN, BLUE]
    assert colors(out / "cards-63x88-backs.pdf") == [BACK, BACK, BACK, YELLOW]
    export(mixed, "print", "--order", "back-first", "--copies", "one", lang="ja")
    assert colors(out / "cards-63x88.pdf") == [BACK, RED, BACK, RED, BACK, GREEN, YELLOW, BLUE]
    assert not (out / "cards-63x88-backs.pdf").exists()


def test_a_one_sided_card_among_others_gets_a_blank_back(project):
    out = export(project(game("[{id: a, ink: red, back: none}, {id: b, ink: blue}]")), "print")
    assert colors(out / "cards.pdf") == [RED, BLANK, BLUE, BACK]


@pytest.mark.parametrize(
    ("bleed", "media", "trim"), [("0.125in", [0, 0, 198, 270], [9, 9, 189, 261]), ("0", *[[0, 0, 180, 252]] * 2)]
)
def test_boxes_and_no_marks_or_rim(project, bleed, media, trim):
    path = export(project(game(ONE, "poker")), "print", "--bleed", bleed) / "cards.pdf"
    with pikepdf.open(path) as pdf:
        for page in pdf.pages:
            assert [list(page.MediaBox), list(page.BleedBox), list(page.TrimBox)] == [media, media, trim]
    assert only_color(pages(path)[0].image(144)) == RED


def picture(kind, mode, color):
    stream = io.BytesIO()
    Image.new(mode, (200, 200), color).save(stream, kind)
    return stream.getvalue()


COLORFUL = {
    "templates/face.yaml": """
layers:
  - {shape: rect, box: bleed, fill: white}
  - {shape: rect, box: [0, 0, 60, 10], fill: [red, "#0000ff80"], stroke: green}
  - {image: a.png, box: [0, 12, 10, 10]}
  - {image: b.jpg, box: [12, 12, 10, 10]}
  - {image: c.png, box: [24, 12, 10, 10]}
  - {image: d.svg, box: [36, 12, 10, 10], opacity: 0.5}
  - {text: Black, box: [5, 40, 50, 10]}
  - {text: Grey, box: [5, 50, 50, 10], color: "#777777"}
""",
    "assets/a.png": picture("PNG", "RGB", "red"),
    "assets/b.jpg": picture("JPEG", "RGB", "red"),
    "assets/c.png": picture("PNG", "RGBA", (255, 0, 0, 128)),
    "assets/d.svg": '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4" fill="teal"/></svg>',
    "press.icc": cmyk_profile(),
}


def test_with_a_profile_everything_is_cmyk_and_black_text_is_pure_k(project):
    folder = project(game(ONE) | COLORFUL)
    path = export(folder, "print", "--icc", folder / "press.icc") / "cards.pdf"
    assert b"RGB" not in path.read_bytes()
    assert b"PDFXVersion" not in path.read_bytes()
    with pikepdf.open(path) as pdf:
        (intent,) = pdf.Root.OutputIntents
        assert (intent.Info, intent.DestOutputProfile.N) == ("Test press", 4)
        assert intent.DestOutputProfile.read_bytes() == cmyk_profile()
        streams = [item for item in pdf.objects if isinstance(item, pikepdf.Stream)]
        fills, texts = [], []
        for form in (*pdf.pages, *(s for s in streams if s.get("/Subtype") == "/Form")):
            for operands, operator in pikepdf.parse_content_stream(form):
                assert str(operator) not in ("rg", "RG", "sc", "scn")
                if str(operator) == "k":
                    fills.append([float(ink) for ink in operands])
                elif str(operator) == "TJ":
                    texts.append(fills[-1])
        assert [0, 0, 0, 0] in fills
        assert texts[0] == [0, 0, 0, 1]
        assert texts[1][:3] == [0, 0, 0]
        assert 0.4 < texts[1][3] < 0.7
        assert sum(s.get("/ColorSpace") == "/DeviceCMYK" for s in streams) == 3
        resources = [holder.Resources for holder in (*pdf.pages, *streams) if "/Resources" in holder]
        spaces = [str(shading.ColorSpace) for used in resources for shading in used.get("/Shading", {}).values()]
        # The grey one is the mask that fades the gradient.
        assert sorted(spaces) == ["/DeviceCMYK", "/DeviceGray"]
    # The gradient's red end and the opaque pictures come out as one red, none of them inverted.
    page = pages(path)[0]
    reds = [page.color_at(*at) for at in ((30, 3.4), (8, 20), (20, 20))]
    assert reds[0][0] > 180 > 110 > max(reds[0][1:])
    assert reds[1:] == [pytest.approx(reds[0], abs=16)] * 2


@pytest.mark.parametrize(
    ("profile", "code"),
    [
        (ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes(), "bad-profile"),
        (cmyk_profile()[:2000], "bad-profile"),
        (cmyk_profile().replace(b"mft1", b"none"), "bad-profile"),
        (cmyk_profile().replace(b"B2A0", b"none"), "bad-profile"),
        (cmyk_profile()[:-1500] + bytes(1500), "bad-profile"),
        (b"%PDF-1.7", "bad-profile"),
        (None, "file-unreadable"),
    ],
    ids=range(7),
)
def test_an_unusable_profile_is_refused(project, profile, code):
    folder = project(game(ONE) | ({"press.icc": profile} if profile else {}))
    result = run("export", "g", "-C", folder, "--to", "print", "--icc", folder / "press.icc")
    assert result.code == 1
    assert "press.icc: error: " in result.err
    assert result.codes == [code]
    assert not (folder / "output").exists()


def test_a_shared_picture_is_stored_once_and_reduced(project):
    stream = io.BytesIO()
    Image.linear_gradient("L").resize((1260, 1760)).save(stream, "PNG")
    files = {"templates/face.yaml": "layers: [{image: a.png}, {text: =n}]", "assets/a.png": stream.getvalue()}
    out = export(project(game("[{each: {n: 1..30}}]", back="none") | files), "print", "--dpi", "254", "--bleed", "0")
    assert [page.text for page in pages(out / "cards.pdf")] == [str(n) for n in range(1, 31)]
    with pikepdf.open(out / "cards.pdf") as pdf:
        images = [s for s in pdf.objects if isinstance(s, pikepdf.Stream) and s.get("/Subtype") == "/Image"]
        assert [(image.Width, image.Height) for image in images] == [(630, 880)]
