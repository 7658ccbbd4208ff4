"""Vector translation, held to what resvg draws."""

import pytest
from PIL import Image
from support.svg import by_resvg, data_url, differing_pixels, library, load, painted, saved, svg

from cardgen.base.diagnostics import Report
from cardgen.base.project import Project, bundled_root
from cardgen.graphics.color import Color
from cardgen.graphics.frame import Drawing
from cardgen.pictures.library import Pictures

STOPS = '<stop offset=".2" stop-color="red"/><stop offset="60%" style="stop-color:#0f0"/><stop offset=".9"/>'
SQUARE = '<rect x="10" y="10" width="80" height="60"'
STAR = "M50 5 78 92 4 38h92L22 92z"
PEN = 'fill="gold" stroke="navy" stroke-width="6"'
_tile = Image.new("RGB", (200, 100), "red")
_tile.paste("blue", (0, 0, 80, 40))
TILE = data_url(saved(_tile))

BODIES = {
    "lines": f'<path {PEN} d="m10 10 30 0v30H10zl70 70h-40V60Zm50 0 20 5L70 30"/>',
    "curves": f'<path {PEN} d="M5 30C5 5 30 5 30 30S60 50 60 30s20-20 30 0c0 9 0 9-5 20 0 9-9 9-20 9z"/>',
    "quadratics": f'<path {PEN} d="M5 50Q20 5 35 50T65 50t25 0q0 40-40 40L9 90T5 70S9 60 20 65"/>',
    "arcs": f'<path {PEN} d="M20 50a20 10 30 1 0 25 0A5 5 0 0 1 90 50a15 25-20 11-20 20 9 20 0 00-30 9"/>',
    "compact numbers": f'<path {PEN} d="M1e1,1E+1l8e1.5.5.5-4.5e1+700e-1c-9.5.5-20-.5-25.5-9z"/>',
    "shapes": f'<g {PEN}><rect x="5" y="5" width="40%" height="30" rx="9"/><circle cx="75" cy="20" r="15"/>'
    '<ellipse cx="25" cy="60" rx="20" ry="12"/><line x1="5" y1="90" x2="50" y2="80"/>'
    '<polyline points="55,45 90,45 90,60"/><polygon points="60 70 90 70 75 92"/></g>',
    "fill rule": f'<path d="{STAR}" fill-rule="evenodd"/>',
    "caps and joins": '<g fill="none" stroke="red" stroke-width="12"><path d="M10 30 30 10 50 30" '
    'stroke-linecap="round" stroke-linejoin="bevel"/><path d="M20 90 30 55 40 90" stroke-linecap="square"/>'
    '<path d="M60 90 70 40 76 90"/></g>',
    "dashes": '<g fill="none" stroke="red" stroke-width="8" stroke-dasharray="14,6 9" stroke-dashoffset="-5">'
    f'<circle cx="50" cy="45" r="15"/>{SQUARE} rx="9" ry="20"/></g>',
    "transforms": '<g transform="translate(50) rotate(30 0 40),scale(.5 .8)">'
    f'{SQUARE} {PEN} transform="skewX(-20)skewY(9) matrix(1 0 0 1 -20 9)"/></g>',
    "use": f'<defs><path id="p" d="{STAR}" transform="scale(.4)"/></defs><use href="#p" fill="red"/>'
    '<use xlink:href="#p" x="40" y="20" transform="scale(1.2)" fill="blue"/>',
    "symbol": '<symbol id="s" viewBox="5 5 10 10"><circle cx="10" cy="10" r="6"/></symbol>'
    '<use href="#s" x="10" y="10" width="80" height="40" fill="teal"/>',
    "nested svg": '<svg x="20" y="10" width="60" height="30" viewBox="0 0 10 10" '
    'preserveAspectRatio="xMinYMax slice"><circle cx="50%" cy="5" r="5"/></svg>',
    "sheet": "<style>/* a */ #i{fill:blue} rect,circle{fill:red} .a{fill:green;stroke:#000;stroke-width:4px}"
    '.b{fill:gold!important}</style><rect width="30" height="30" fill="pink"/>'
    '<rect class="a" x="40" width="30" height="30"/><rect id="i" class="a" y="40" width="30" height="30"/>'
    '<circle class="x b" cx="70" cy="70" r="20" style="fill:red"/>',
    "hidden": f'{SQUARE} display="none"/><g visibility="hidden">{SQUARE}/>'
    '<circle r="40" visibility="visible"/></g><g style="display:none"><text>x</text></g><text/>',
    "opacity": f'<g opacity=".5">{SQUARE} fill="red"/><circle cx="50" cy="60" r="30" {PEN} opacity=".6"/></g>',
    "paint opacity": f'{SQUARE} fill="red" stroke="blue" stroke-width="16" stroke-opacity=".5" '
    'fill-opacity="70%"/><circle r="40" fill="rgba(0,128,0,.5)" opacity=".8"/>',
    "paint order": f'{SQUARE} fill="red" stroke="blue" stroke-width="16" paint-order="stroke"/>',
    "colours": '<g color="teal"><circle r="40" fill="currentColor"/></g>'
    '<circle cx="99" r="40" fill="hsl(30,80%,50%)"/><circle cy="99" r="40" fill="rgb(10%,50%,90%)"/>',
    "clip": f'<clipPath id="c" transform="translate(9)"><path d="{STAR}" clip-rule="evenodd" '
    f'transform="scale(.9)"/></clipPath>{SQUARE} clip-path="url(#c)" transform="rotate(9)"/>',
    "clip union": '<clipPath id="d"><rect width="99" height="50"/></clipPath><clipPath id="c" '
    'clip-path="url(#d)"><circle cx="40" cy="40" r="25"/><rect x="40" y="30" width="40" height="30"/>'
    f'</clipPath><g clip-path="url(#c)">{SQUARE}/></g>',
    "clip by bounds": '<clipPath id="c" clipPathUnits="objectBoundingBox"><circle cx=".5" cy=".5" r=".5"/>'
    f"</clipPath>{SQUARE} style=\"clip-path:url('#c')\"/>",
    "linear": f'<linearGradient id="g" x2="1" y2="1">{STOPS}</linearGradient>'
    '<path d="M10 80C10-40 120 20 70 90z" fill="url(#g)" stroke="red" stroke-width="4" fill-opacity=".8"/>',
    "radial": f'<linearGradient id="s">{STOPS}</linearGradient><radialGradient id="g" href="#s" fx="40" '
    f'cx="50" cy="30" r="40" gradientUnits="userSpaceOnUse" gradientTransform="skewY(15)"/>'
    f'{SQUARE} fill="url(#g)"/>',
    "fading gradient": '<radialGradient id="g"><stop stop-color="red"/><stop offset="1" stop-color="blue" '
    f'stop-opacity="0"/></radialGradient><circle r="70" fill="gold"/>{SQUARE} fill="url(#g)"/>',
    "fading gradient on a long shape": '<linearGradient id="g"><stop stop-color="blue"/><stop offset="1" '
    'stop-opacity="0"/></linearGradient><rect x="10" y="-4000" width="80" height="9000" fill="url(#g)" '
    'transform="rotate(40 50 50)"/>',
    "hard stop": '<linearGradient id="g"><stop offset=".5" stop-color="red"/><stop offset=".3"/>'
    f'</linearGradient>{SQUARE} fill="url(#g)"/>',
    "image": f'<image x="10" y="10" width="80" height="80" href="{TILE}"/>',
    "sliced image": f'<image x="9" width="60" height="60" preserveAspectRatio="xMidYMid slice" href="{TILE}"/>',
    "switch": f'<switch><foreignObject requiredExtensions="x"/>{SQUARE}/><circle r="90"/></switch>',
}
CASES = {name: svg(body) for name, body in BODIES.items()} | {
    "origin": svg(f"{SQUARE} {PEN}/>", 'viewBox="-20 30 100 50"'),
    "letterbox": svg(f"{SQUARE} {PEN}/>", 'width="2in" height="25.4mm" viewBox="0 0 100 100"'),
    "no viewBox": svg(f"{SQUARE} {PEN}/>", 'width="75pt" height="100"'),
}


@pytest.mark.parametrize("name", CASES)
def test_vectors_look_as_resvg_draws_them(tmp_path, name):
    picture, warnings = load(tmp_path, CASES[name])
    assert isinstance(picture, Drawing)
    assert not warnings
    ours, theirs = painted(picture, 300), by_resvg(CASES[name], 300)
    assert differing_pixels(theirs, Image.new("RGB", theirs.size, "white")) > 1000
    assert ours.size == theirs.size
    assert differing_pixels(ours, theirs) == 0


def test_tiny_units_draw_as_large_ones_do(tmp_path):
    def drawn(e):
        shapes = f'<circle cx="5{e}" cy="5{e}" r="3.3{e}" fill="red"/>'
        shapes += f'<path d="m1{e} 1{e}h6{e}a2{e} 1{e} 30 0 1 1{e} 5{e}z"/>'
        return painted(load(tmp_path, svg(shapes, f'viewBox="0 0 10{e} 10{e}"'))[0])

    assert differing_pixels(drawn(""), Image.new("RGB", (200, 200), "white")) > 1000
    assert differing_pixels(drawn("e-3"), drawn("")) == 0


def test_bundled_art_stays_vector():
    report = Report()
    pictures, assets = Pictures(Project(bundled_root()), report), bundled_root() / "assets"
    names = [path.relative_to(assets).as_posix() for path in assets.rglob("*.svg")]
    assert names
    assert [name for name in names if not isinstance(pictures.load([name]), Drawing)] == []
    assert not report.diagnostics


@pytest.mark.parametrize("extra", ["", '<rect width="1" height="1" y="99" filter="blur(1)"/>'])
def test_line_art_and_tint_as_vectors_and_as_pixels(tmp_path, extra):
    stripes = [
        'fill="#111"',
        'style="fill:red"',
        'fill="url(#g)"',
        'class="a tone" fill="#000"',
        'fill="currentColor"',
    ]
    body = f'<linearGradient id="g">{STOPS}</linearGradient><rect width="99" height="99" fill="#004"/>'
    body += "".join(f'<rect x="{20 * n}" width="20" height="100" {paint}/>' for n, paint in enumerate(stripes))
    picture, _ = load(tmp_path, svg(body + extra, 'viewBox="0 0 1000 100"'), color=Color(0, 1, 0), line_art=True)
    assert isinstance(picture, Drawing) == (not extra)
    image = painted(picture, 1000)
    white = (255, 255, 255)
    assert [image.getpixel((10 + 20 * n, 50)) for n in range(5)] == [
        (17, 17, 17),
        white,
        white,
        (0, 0, 68),
        (0, 255, 0),
    ]


@pytest.mark.parametrize("extra", ["", '<mask id="m"/><circle r="1" mask="url(#m)"/>'])
@pytest.mark.parametrize(("classes", "expected"), [("", (255, 0, 0)), ("tone", (255, 255, 255))])
def test_line_art_keeps_a_picture_that_has_no_lines(tmp_path, monkeypatch, extra, classes, expected):
    monkeypatch.setattr("cardgen.pictures.svg.rendering._LONG_SIDE", 200)
    picture, _ = load(tmp_path, svg(f'{SQUARE} fill="red" class="{classes}"/>{extra}'), line_art=True)
    assert painted(picture).getpixel((99, 99)) == expected


def test_keys_follow_what_is_drawn(tmp_path):
    tinted = svg('<circle r="9" fill="currentColor"/>')
    pictures, _ = library(tmp_path, {"a.svg": tinted, "b.svg": tinted, "plain.svg": svg('<circle r="9"/>')})
    red = Color(1, 0, 0)
    assert pictures.load(["a"]).key == pictures.load(["b"]).key
    assert len({pictures.load(["a"], **o).key for o in ({}, {"color": red}, {"line_art": True})}) == 3
    assert pictures.load(["plain"], color=red) is pictures.load(["plain"])


FALLBACKS = {
    "a mask": f'<mask id="m"><circle r="70" fill="#fff"/></mask>{SQUARE} mask="url(#m)"/>',
    "a filter": f'<filter id="f"><feOffset dx="5"/></filter>{SQUARE} style="filter:url(#f)"/>',
    "a <pattern>": '<pattern id="p" width="20" height="20" patternUnits="userSpaceOnUse">'
    f'<rect width="10" height="10"/></pattern>{SQUARE} fill="url(#p)"/>',
    "a gradient on a stroke": f'<linearGradient id="g">{STOPS}</linearGradient>{SQUARE} stroke="url(#g)" '
    'stroke-width="9"/>',
    "a clip path of several": '<clipPath id="c"><path d="M0 0h60v60H0z"/><path d="M30 30v60h60V30z"/>'
    f'</clipPath>{SQUARE} clip-path="url(#c)"/>',
    "an SVG inside": f'<image width="50" height="50" href="{data_url(svg(SQUARE + "/>").encode(), "svg+xml")}"/>',
}


@pytest.mark.parametrize("feature", FALLBACKS)
def test_other_features_become_pixels_with_a_warning(tmp_path, monkeypatch, feature):
    monkeypatch.setattr("cardgen.pictures.svg.rendering._LONG_SIDE", 200)
    text = svg(FALLBACKS[feature])
    picture, (warning,) = load(tmp_path, text)
    assert (warning.severity, warning.place[:2]) == ("warning", ("assets/a.svg", 2))
    assert warning.code == "svg-rasterized" and warning.message.startswith(feature)
    assert differing_pixels(painted(picture), by_resvg(text)) == 0


@pytest.mark.parametrize("family", ["serif", "'No Such Font'"])
def test_japanese_text_is_drawn_without_system_fonts(tmp_path, family):
    text = svg(f'<text y="18" font-size="20" font-family="{family}">一■</text>', 'viewBox="0 0 200 20"')
    picture, (*_, warning) = load(tmp_path, text)
    assert "convert the text to paths" in warning.hint
    assert (picture.width, picture.height) == (2400, 240)
    ink = painted(picture, 1000).convert("L").point(lambda value: 255 * (value < 128))
    left, top, right, bottom = ink.crop((0, 0, 100, 100)).getbbox()
    assert right - left > 80 > 15 > bottom - top
    assert ink.getpixel((150, 50)) == 255


def test_files_that_share_a_style_keep_their_own_gradients(tmp_path):
    def filled(color):
        return svg(f'<linearGradient id="g"><stop stop-color="{color}"/></linearGradient>{SQUARE} fill="url(#g)"/>')

    pictures, _ = library(tmp_path, {"a.svg": filled("red"), "b.svg": filled("blue")})
    assert [painted(pictures.load([name])).getpixel((99, 99)) for name in "ab"] == [(255, 0, 0), (0, 0, 255)]
