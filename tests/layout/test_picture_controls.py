"""`focus`, `zoom`, `crop`, `flip`, `tint` and `corners`, read back from the PDF."""

import pytest
from PIL import Image, ImageDraw
from support.commands import run
from support.games import built, deck, encoded, one_card
from support.pdfs import pages
from support.svg import svg

RED, GREEN, BLUE, BLACK, WHITE = (255, 0, 0), (0, 255, 0), (0, 0, 255), (0, 0, 0), (255, 255, 255)
QUARTERS = {(0, 0): RED, (1, 0): GREEN, (0, 1): BLUE, (1, 1): BLACK}
BOX = "box: [10, 10, 20, 20]"
NEEDS_PIXELS = '<mask id="m"/><circle r="1" mask="url(#m)"/>'


def quarters(kind):
    """1600 x 800."""
    if kind == "svg":
        rects = (
            f'<rect x="{x * 800}" y="{y * 400}" width="800" height="400" fill="rgb{c}"/>'
            for (x, y), c in QUARTERS.items()
        )
        return svg("".join(rects), 'viewBox="0 0 1600 800"')
    image = Image.new("RGB", (2, 2))
    for point, color in QUARTERS.items():
        image.putpixel(point, color)
    return encoded(image.resize((1600, 800), Image.Resampling.NEAREST))


def corners(page):
    return [page.color_at(x, y) for y in (11, 29) for x in (11, 29)]


@pytest.mark.parametrize("kind", ["png", "svg"])
@pytest.mark.parametrize(
    ("keys", "expected"),
    [
        ("fit: cover, focus: [10%, 50%]", [RED, RED, BLUE, BLUE]),
        ("fit: cover, focus: bottom right, zoom: 200%", [BLACK] * 4),
        ("zoom: 4, focus: [75%, 25%]", [GREEN] * 4),
        ("zoom: 0.5, fit: cover", [WHITE] * 4),
        ("crop: [800, 0, 800, 800]", [GREEN, GREEN, BLACK, BLACK]),
        ("crop: [0, 50%, 25%, 50%]", [BLUE] * 4),
        ("fit: cover, flip: true", [GREEN, RED, BLACK, BLUE]),
        ("fit: cover, flip: vertical, focus: left", [BLUE, BLUE, RED, RED]),
        ("fit: cover, flip: both, focus: top-left, zoom: 2", [RED] * 4),
    ],
)
def test_the_part_that_shows(project, kind, keys, expected):
    files = deck("[{id: a}]", f"layers: [{{image: a, {BOX}, {keys}}}]") | {f"assets/a.{kind}": quarters(kind)}
    (page,) = one_card(project(files))
    assert corners(page) == expected
    assert page.color_at(9, 20) == page.color_at(20, 31) == WHITE


CONTROLS = "focus: =focus, zoom: =zoom, crop: =crop, flip: =flip, tint: =tint, corners: =corners"


def from_a_spreadsheet(project, *rows):
    files = deck("[{from: cards.csv}]", f"layers: [{{image: a, fit: cover, {BOX}, {CONTROLS}}}]")
    table = "\n".join(["id,focus,zoom,crop,flip,tint,corners", *rows])
    return project(files | {"assets/a.png": quarters("png"), "data/cards.csv": table})


def test_each_is_set_from_a_cell_and_counts_as_a_change(project, tmp_path):
    assert run("sheets", "-C", from_a_spreadsheet(project, *(f"{name},,,,,," for name in "abcdefg"))).code == 0
    old = (tmp_path / "project/output/g/en/cards.pdf").rename(tmp_path / "old.pdf")
    rows = ['b,"0%, 0 %",,,,,', "c,,150%,,,,", "d,,,800 0 800 800,,,", "e,,,,Yes,,", "f,,,,,red,", "g,,,,,,fill"]
    folder = from_a_spreadsheet(project, "a,,,,no,,", *rows)
    shown = list(map(corners, one_card(folder)))
    assert shown[0] == [RED, GREEN, BLUE, BLACK]
    assert (shown[1][1], shown[3][0], shown[4][0], shown[5][3]) == (RED, GREEN, GREEN, RED)
    out = run("sheets", "-C", folder, "--since", old).out
    assert [name for name in "abcdefg" if f"1 x {name}" in out] == list("bcdefg")


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ("a,30 70,,,,,", "in per cent"),
        ("a,tpo,,,,,", "`top`"),
        ("a,,150,,,,", "1.5 or 150%"),
        ("a,,,0 0 1700 10,,,", "1600 x 800"),
        ("a,,,50%,,,", "leaves nothing"),
        ("a,,,,sideways,,", "horizontal"),
    ],
)
def test_a_wrong_value_is_explained(project, row, words):
    result = run("validate", "-C", from_a_spreadsheet(project, row))
    assert (result.code, result.codes) == (1, ["bad-value"])
    assert words in result.err


@pytest.mark.parametrize("keys", ["zoom: 12", "crop: [0, 0, 100, 100]"])
def test_the_resolution_warning_follows(project, keys):
    files = deck("[{id: a}]", f"layers: [{{image: a, {BOX}, flip: true, {keys}}}]") | {"assets/a.png": quarters("png")}
    assert run("validate", "-C", project(files)).codes == ["low-resolution"]


@pytest.mark.parametrize("ink", ["black", "white", "#468"])
@pytest.mark.parametrize("kind", ["png", "svg", "rasterised"])
def test_a_shape_of_any_colour_takes_the_tint(project, monkeypatch, kind, ink):
    monkeypatch.setattr("cardgen.pictures.svg.rendering._LONG_SIDE", 200)
    image = Image.new("RGBA", (200, 200))
    image.paste(ink, (0, 0, 100, 200))
    drawing = svg(f'<rect width="50" height="100" fill="{ink}"/>{NEEDS_PIXELS * (kind == "rasterised")}')
    files = deck("[{id: a}]", f"layers: [{{shape: rect, fill: lime}}, {{image: a, {BOX}, tint: red}}]")
    folder = project(files | {"assets/a.png": encoded(image) if kind == "png" else drawing})
    assert run("sheets", "-C", folder, "--paper=63x88", "--margin=0", "--marks=none").code == 0
    assert corners(pages(folder / "output/g/en/cards.pdf")[0]) == [RED, GREEN, RED, GREEN]


@pytest.mark.parametrize("kind", ["png", "svg"])
def test_a_tint_keeps_light_and_dark(project, kind):
    files = deck("[{id: a}]", f"layers: [{{image: a, {BOX}, fit: cover, tint: blue}}]")
    (page,) = one_card(project(files | {f"assets/a.{kind}": quarters(kind)}))
    assert corners(page) == [pytest.approx((level, level, 255), abs=2) for level in (76, 150, 29, 0)]


@pytest.mark.parametrize("kind", ["PNG", "JPEG", "SVG"])
def test_round_corners_are_filled_be_they_clear_or_white(project, kind):
    image = Image.new("RGBA", (630, 880), (255, 255, 255, 0))
    ImageDraw.Draw(image).rounded_rectangle((0, 0, 629, 879), 35, "navy")
    if kind == "SVG":
        data = svg('<rect width="63" height="88" rx="3.5" fill="navy"/>', 'viewBox="0 0 63 88"')
    else:
        data = encoded(image if kind == "PNG" else image.convert("RGB"), kind)
    folder = project(deck("[{id: a}]", "layers: [{image: a, corners: fill}]") | {"assets/a.png": data})
    (page,) = built(folder, "--bleed=2", "--paper=67x92", "--margin=0", "--marks=none")
    assert page.image().crop((2, 2, 667, 917)).convert("L").getextrema()[1] < 30


@pytest.mark.parametrize(
    ("kind", "keys", "words"),
    [("png", "color: red", "`tint`"), ("svg", "color: red", "`tint`"), ("png", "focus: top", "`fit: cover`")],
)
def test_a_key_with_no_effect_gets_a_warning(project, kind, keys, words):
    files = deck("[{id: a}]", f"layers: [{{image: a, {BOX}, {keys}}}]") | {f"assets/a.{kind}": quarters(kind)}
    (found,) = run("validate", "-C", project(files)).diagnostics
    assert (found.code, found.place.file, found.place.line) == ("idle-key", "templates/front.yaml", 1)
    assert words in found.hint


def test_a_photograph_may_replace_a_drawing_that_takes_a_colour(project):
    drawing = svg('<circle r="9" fill="currentColor"/>')
    files = deck("[{id: a}]", f"layers: [{{image: a, {BOX}, color: red}}]")
    assert one_card(project(files | {"assets/a.png": quarters("png"), "assets/a.svg": drawing}))
