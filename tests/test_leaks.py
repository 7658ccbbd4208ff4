"""A secret is planted in every kind of input, and searched for in every kind of output."""

import base64
import io
import re
import zipfile
import zlib

import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageCms, PngImagePlugin
from support.commands import run, write_files
from support.exporting import cmyk_profile
from support.games import built, deck, one_card
from support.spreadsheets import xlsx
from support.svg import data_url, painting, saved, svg

SECRET = "Zq7secret"
# The colour of the pixels that must not be stored. No other picture comes near it.
HIDDEN = (255, 0, 255)


def unpacked(data):
    """The data, and all that is packed inside it: a zip's files, a PDF's streams, a PNG's chunks, data URLs."""
    yield data
    inner = [base64.b64decode(text + b"==") for text in re.findall(rb"base64,([\w+/]+)", data)]
    if data.startswith(b"PK"):
        archive = zipfile.ZipFile(io.BytesIO(data))
        inner += [archive.read(name) for name in archive.namelist()]
    if data.startswith(b"\x89PNG"):
        inner.append(repr(Image.open(io.BytesIO(data)).text).encode())
    if data.startswith(b"%PDF"):
        for stream in re.findall(rb"stream\r?\n(x.*?)endstream", data, re.DOTALL):
            inner.append(zlib.decompressobj().decompress(stream))
    for part in inner:
        yield from unpacked(part)


def holds(data, text=SECRET):
    spellings = [text.encode(code) for code in ("utf-8", "utf-16-be", "utf-16-le")]
    # reportlab writes the zero bytes of UTF-16 in octal.
    spellings.append("\\000".join(text).encode())
    return any(spelling in part for part in unpacked(data) for spelling in spellings)


def stored_pictures(pdf):
    """As they are stored, without their masks."""
    images = (o for page in pypdfium2.PdfDocument(pdf) for o in page.get_objects() if isinstance(o, pypdfium2.PdfImage))
    return [image.get_bitmap(render=False).to_pil().convert("RGB") for image in images]


def has_hidden_pixels(image):
    distance = ImageChops.difference(image, Image.new("RGB", image.size, HIDDEN)).convert("L")
    return distance.getextrema()[0] < 30


def scene(seed=1):
    return ImageChops.lighter(painting((200, 200), seed), Image.new("RGB", (200, 200), "green"))


def segment(marker, body):
    return bytes([0xFF, marker]) + (len(body) + 2).to_bytes(2) + body


def tags():
    exif = Image.Exif()
    exif[0x013B] = SECRET
    exif.get_ifd(0x8825)[0x1B] = SECRET
    return exif


def photograph(seed=1, **options):
    """A JPEG with the secret in every place that has room for one."""
    secret, image = SECRET.encode(), scene(seed)
    data = saved(image, "JPEG", exif=tags(), xmp=secret, comment=secret, **options)
    head = [
        segment(0xE0, b"JFIF\0\1\1\0\0\1\0\1\3\1" + secret),
        segment(0xE0, b"JFXX\0\x10" + saved(image.resize((8, 8)), "JPEG", comment=secret)),
        segment(0xE2, b"MPF\0" + secret),
        segment(0xED, b"Photoshop 3.0\0" + secret),
        segment(0xEE, b"Adobe\0\x64\0\0\0\0\1" + secret),
    ]
    last_scan = data.rindex(b"\xff\xda")
    trailer = saved(image, "JPEG", comment=secret) + secret
    parts = [data[:2], *head, data[2:last_scan], segment(0xFE, secret), data[last_scan:-2], segment(0xFE, secret)]
    return b"".join([*parts, data[-2:], trailer])


def tagged_png(mode="RGB"):
    info = PngImagePlugin.PngInfo()
    info.add_text("Author", SECRET)
    info.add_itxt("Comment", SECRET, zip=True)
    return saved(scene(2).convert(mode), pnginfo=info, exif=tags()) + SECRET.encode()


def framed(inside="green", side=600):
    """Only a square in the middle, a third of its width, may be stored."""
    image = Image.new("RGB", (side, side), HIDDEN)
    image.paste(inside, (side // 3, side // 3, 2 * side // 3, 2 * side // 3))
    return image


def under_clear_pixels():
    image = framed()
    image.putalpha(image.getchannel("R").point(lambda red: 0 if red else 255))
    return saved(image)


def drawing(effect=""):
    return svg(
        f"<!-- {SECRET} --><title>{SECRET}</title><metadata>{SECRET}</metadata>"
        f'<text display="none">{SECRET}</text><filter id="blur"><feGaussianBlur stdDeviation="1"/></filter>'
        '<rect width="100" height="100" fill="green"/>'
        f'<g id="{SECRET}" {effect}><image href="{data_url(photograph(3), "jpeg")}" width="50" height="50"/></g>'
        f'<image href="{SECRET}.jpg" x="50" width="50" height="50"/>'
    )


PICTURES = {
    f"{SECRET}.jpg": photograph(),
    "progressive.jpg": photograph(4, progressive=True),
    "profile.jpg": photograph(5, icc_profile=ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()),
    "plain.png": tagged_png(),
    "palette.png": tagged_png("P"),
    "clear.png": under_clear_pixels(),
    "tagged.webp": saved(scene(6), "WEBP", exif=tags(), xmp=SECRET.encode()),
    "tagged.tif": saved(scene(7), "TIFF", description=SECRET),
    "vectors.svg": drawing(),
    "pixels.svg": drawing('filter="url(#blur)"'),
}
FRONT = "layers:\n  - {text: =name, box: [5, 70, 50, 10]}\n  - {image: framed.jpg, box: [5, 45, 20, 20], zoom: 5}\n"
FRONT += "".join(
    f"  - {{image: {name}, box: [{5 + n % 4 * 14}, {4 + n // 4 * 14}, 14, 14]}}\n" for n, name in enumerate(PICTURES)
)
JOBS = {
    "build": ["build", "--booklet"],
    "selection": ["sheets", "--only", "owl", "--dpi", "150"],
    "png": ["export", "g", "--to", "png", "--dpi", "72"],
    "print": ["export", "g", "--to", "print", "--component", "all"],
    "x1a": ["export", "g", "--to", "print", "--pdfx", "x1a", "--dpi", "150", "--icc", "PROFILE"],
    "x4": ["export", "g", "--to", "print", "--pdfx", "x4", "--dpi", "150", "--icc", "PROFILE"],
    "tts": ["export", "g", "--to", "tts", "--dpi", "72"],
    "udonarium": ["export", "g", "--to", "udonarium", "--dpi", "72"],
    "cut": ["export", "g", "--to", "cut"],
    "sheets": ["export", "g", "--to", "sheets", "--dpi", "72"],
}


@pytest.fixture(scope="module")
def planted(tmp_path_factory):
    """The secret is also in the project's path, a comment, an unprinted field, and a hidden column and sheet."""
    rows = [["name", "designer_note", "fee"], ["Owl", SECRET, SECRET], ["Fox", SECRET, SECRET]]
    book = xlsx({"Cards": rows, "Fees": [["name"], [SECRET]]}, after='<cols><col min="3" max="3" hidden="1"/></cols>')
    cards = "[{from: {file: cards.xlsx, sheet: Cards}}]"
    files = deck(cards, f"# {SECRET}\n{FRONT}", "layers: [{image: progressive.jpg, fit: cover}]")
    files |= {f"assets/{name}": data for name, data in PICTURES.items()}
    files |= {
        "data/cards.xlsx": book,
        "assets/framed.jpg": saved(framed(), "JPEG"),
        "templates/g/rules.en.md": f"# Rules\n\n<!-- {SECRET} -->\n\n![]({SECRET}.jpg)\n\n![](vectors.svg)\n",
        "press.icc": cmyk_profile(),
    }
    return write_files(tmp_path_factory.mktemp(SECRET), files)


@pytest.mark.parametrize("job", JOBS)
def test_no_output_holds_the_secret(planted, tmp_path, monkeypatch, job):
    monkeypatch.setattr("cardgen.pictures.svg.rendering._LONG_SIDE", 200)
    flags = [planted / "press.icc" if flag == "PROFILE" else flag for flag in JOBS[job]]
    result = run(*flags, "-C", planted, "-o", tmp_path)
    assert result.code == 0, result.err
    written = [path for path in tmp_path.rglob("*") if path.is_file()]
    assert written
    for path in written:
        data = path.read_bytes()
        if path.name == ".built.json":
            # The folder's own record names its sources within the project, to tell when the files are out of date.
            data = data.replace(f'"assets/{SECRET}.jpg"'.encode(), b"")
        assert not holds(data) and SECRET not in path.name, path.name
    for pdf in (path for path in written if path.suffix == ".pdf"):
        assert not any(map(has_hidden_pixels, stored_pictures(pdf))), pdf.name


def test_the_search_finds_what_is_packed(project):
    folder = project(deck(f"[{{id: {SECRET}}}]", "layers: [{image: a.png}]") | {"assets/a.png": saved(framed())})
    run("sheets", "-C", folder)
    pdf = folder / "output/g/en/cards.pdf"
    # A card's id is in the PDF's record, deflated.
    assert SECRET.encode() not in pdf.read_bytes() and holds(pdf.read_bytes())
    assert any(map(has_hidden_pixels, stored_pictures(pdf)))
    assert all(holds(data if isinstance(data, bytes) else data.encode()) for data in (tagged_png(), drawing()))


@pytest.mark.parametrize("options", [{}, {"progressive": True}, {"restart_marker_blocks": 7}])
def test_a_jpeg_loses_its_tags_but_is_not_compressed_again(project, options):
    files = deck("[{id: a}]", "layers: [{image: a.jpg, box: [9, 9, 20, 20], radius: 3}]")
    folder = project(files | {"assets/a.jpg": photograph(**options)})
    built(folder)
    pdf = folder / "output/g/en/cards.pdf"
    assert not holds(pdf.read_bytes())
    bare = saved(scene(), "JPEG", **options)
    assert bare[bare.rindex(b"\xff\xda") :] in pdf.read_bytes()
    assert stored_pictures(pdf)[0].tobytes() == Image.open(io.BytesIO(bare)).tobytes()


def test_a_ready_made_card_keeps_its_bleed_and_its_data(project):
    data = saved(painting((825, 1125)), "JPEG")
    files = deck("[{id: a}]", "layers: [{image: a.jpg, bleed: 0.125in}]", size="poker")
    folder = project(files | {"assets/a.jpg": data})
    built(folder, "--bleed", "0")
    assert data in (folder / "output/g/en/cards.pdf").read_bytes()


def round_portrait():
    image = Image.new("RGB", (600, 600), "green")
    for corner in [(0, 0), (560, 0), (0, 560), (560, 560)]:
        image.paste(HIDDEN, (*corner, corner[0] + 40, corner[1] + 40))
    return image


def two_ends():
    image = Image.new("RGB", (1500, 300), "green")
    image.paste(HIDDEN, (450, 0, 1050, 300))
    return image


EMBEDDED = f'<image href="{data_url(saved(framed()))}"'
CIRCLE = '<clipPath id="c"><circle cx="50" cy="50" r="10"/></clipPath>'
ENDS = "{image: a, box: [5, 5, 20, 20], fit: cover, focus: left}, "
ENDS += "{image: a, box: [21, 34, 20, 20], fit: cover, focus: right}"


@pytest.mark.parametrize(
    ("layers", "picture"),
    [
        ("{image: a, fit: cover, zoom: 4}", saved(framed(side=1800), "JPEG")),
        ("{image: a, box: [16, 29, 30, 30], zoom: 4, flip: both, rotate: 30}", saved(framed())),
        ("{image: a, box: [16, 29, 30, 30], crop: 34%}", saved(framed())),
        ("{image: a, box: [6, 19, 50, 50], radius: 25}", saved(round_portrait(), "JPEG")),
        (ENDS, saved(two_ends())),
        ("{image: a, box: [6, 19, 50, 50]}", under_clear_pixels()),
        ("{image: a, box: [6, 19, 50, 50]}", svg(f'{EMBEDDED} x="-150" y="-150" width="400" height="400"/>')),
        ("{image: a, box: [6, 19, 50, 50]}", svg(f'{CIRCLE}{EMBEDDED} width="100" height="100" clip-path="url(#c)"/>')),
        ("{image: a, box: [6, 19, 50, 50], zoom: 4}", svg(f'{EMBEDDED} width="100" height="100"/>')),
        ("{image: a, box: [6, 19, 50, 50], crop: 38%}", svg(f'{EMBEDDED} width="100" height="100"/>')),
    ],
    ids=range(10),
)
def test_what_is_cut_away_is_not_stored_and_the_rest_looks_the_same(project, monkeypatch, layers, picture):
    folder = project(deck("[{id: a}]", f"layers: [{layers}]") | {"assets/a": picture})

    def printed():
        assert run("sheets", "-C", folder, "--paper", "63x88", "--marks", "none", "--margin", "0").code == 0
        pdf = (folder / "output/g/en/cards.pdf").read_bytes()
        return pypdfium2.PdfDocument(pdf)[0].render(2).to_pil().convert("RGB"), stored_pictures(pdf)

    shown, stored = printed()
    assert stored and not any(map(has_hidden_pixels, stored))
    assert shown.getpixel((178, 250)) == pytest.approx((0, 128, 0), abs=3)
    monkeypatch.setattr("cardgen.pdf.framing._MARGIN_MM", 1000)
    monkeypatch.setattr("cardgen.base.cache.Cache.read", lambda *_: None)
    assert ImageChops.difference(shown, printed()[0]).convert("L").getextrema()[1] < 6


def test_a_later_sheet_may_show_another_part(project):
    image = Image.new("RGB", (3000, 600), HIDDEN)
    image.paste("green", (0, 0, 700, 600))
    image.paste("blue", (2300, 0, 3000, 600))
    layer = "layers: [{image: a.png, box: [6, 19, 50, 50], fit: cover, focus: =side}]"
    folder = project(deck("[{id: a, side: left}, {id: b, side: right}]", layer) | {"assets/a.png": saved(image)})
    assert [page.color_at(30, 44) for page in one_card(folder, "--lossless")] == [(0, 128, 0), (0, 0, 255)]
    pdf = (folder / "output/g/en/cards.pdf").read_bytes()
    assert pdf.count(b"/Subtype /Image") == 1 and not any(map(has_hidden_pixels, stored_pictures(pdf)))


@pytest.mark.parametrize("framing", ["zoom: 3", "crop: 30%"])
def test_shapes_that_are_cut_away_are_not_stored(project, framing):
    shapes = '<rect width="100" height="100" fill="green"/><path d="M1.2345 1H9V9Z"/>'
    # This line lies outside too, but its ink reaches in.
    shapes += '<path d="M0 20H100" stroke="red" stroke-width="40"/>'
    files = deck("[{id: a}]", f"layers: [{{image: a, box: [6, 19, 50, 50], {framing}}}]")
    folder = project(files | {"assets/a.svg": svg(shapes)})
    (page,) = one_card(folder)
    assert (page.color_at(30, 21), page.color_at(30, 60)) == ((255, 0, 0), (0, 128, 0))
    pdf = (folder / "output/g/en/cards.pdf").read_bytes()
    assert holds(pdf, "0 20 m") and not holds(pdf, "1.2345")
