"""The bundled games' artwork, measured on the pages that a player prints."""

import ctypes
import io
import math
import re
from collections import Counter
from itertools import combinations

import pypdfium2
import pypdfium2.raw as raw
import pytest
from PIL import Image, ImageChops, ImageFilter, ImageStat
from support.commands import REPO, run
from support.pdfs import MM, pages

import cardgen

DECKS = {"mojo": ["numbers", "mojo"], "monjan": ["monsters", "battle"]}
GAMES = list(DECKS)
INKS = ["full", "low"]
SHEETS = [
    *(f"mojo/{{}}/{name}.pdf" for name in ("cards", "score-pad", "box")),
    *(f"monjan/{{}}/{name}.pdf" for name in ("cards", "notes", "rule-cards", "box")),
]
SUITS = {
    "mojo": ["blue-1", "green-3", "yellow-5", "orange-8", "red-11"],
    "monjan": ["fire-8", "water-8", "earth-8", "wind-8", "void-8"],
}
BATTLE_SUITS = ["flare", "playback", "press", "wing", "king"]

PIXELS_PER_MM = 6
# In mm from a card's corner: left, top, right, bottom.
INDEX = (3.5, 4, 11.5, 20)
MARK = (4, 13, 11.3, 20)
NUMERALS = {"left": (4, 4.5, 11.3, 11), "right": (53.8, 4.5, 59.3, 9.5)}
PICTURE = (16, 12, 50, 42)

# Machado, Oliveira and Fernandes (2009), at full severity, on linear RGB.
COLOR_BLINDNESS = {
    "protanopia": ((0.152286, 1.052583, -0.204868), (0.114503, 0.786281, 0.099216), (-0.003882, -0.048116, 1.051998)),
    "deuteranopia": ((0.367322, 0.860646, -0.227968), (0.280085, 0.672501, 0.047413), (-0.01182, 0.04294, 0.968881)),
    "tritanopia": ((1.255528, -0.076749, -0.178779), (-0.078411, 0.930809, 0.147602), (0.004733, 0.691367, 0.3039)),
}
RGB_TO_XYZ = ((0.4339, 0.3762, 0.1899), (0.2126, 0.7152, 0.0722), (0.0177, 0.1095, 0.8728))  # white is 1, 1, 1
VISIONS = {"grey": (RGB_TO_XYZ[1],) * 3, **COLOR_BLINDNESS}
# CIE76 distances, in which about 2.3 can just be seen.
LEAST_DISTANCE = {"grey": 8} | dict.fromkeys(COLOR_BLINDNESS, 20)
# The share of two marks' joint area that both cover.
MOST_OVERLAP = 0.75


def printed(pdf):
    # A shade under, so that a page's size is not rounded up by a pixel.
    return [page.image(PIXELS_PER_MM * 25.4 - 0.01) for page in pages(pdf)]


def cut(sheets, game, only=None, project=REPO):
    """Each card's front and back by id, cut from two-sided A4 sheets of nine."""
    rows = cardgen.load(project)[game].cards
    wanted = [row for row in rows if (row["id"] in only if only else row["component"] in DECKS[game])]
    cards = {}
    for place, card in enumerate(row["id"] for row in wanted for _ in range(row["count"])):
        sheet, (row, column) = place // 9, divmod(place % 9, 3)
        corners = [(10.5 + 63 * across, 16.5 + 88 * row) for across in (column, 2 - column)]
        cards[card] = [part(sheets[2 * sheet + side], (x, y, x + 63, y + 88)) for side, (x, y) in enumerate(corners)]
    return cards


def part(picture, box):
    return picture.crop([round(side * PIXELS_PER_MM) for side in box])


def colors(picture):
    return picture.getcolors(picture.width * picture.height)


def commonest(picture):
    return max(colors(picture))[1]


def distinct(pictures):
    return {picture.tobytes(): picture for picture in pictures}.values()


def area(mask):
    return mask.histogram()[255]


def changed(one, other):
    """The share of two pictures that differs plainly, not just along anti-aliased edges."""
    difference = ImageChops.difference(*(picture.filter(ImageFilter.BoxBlur(2)) for picture in (one, other)))
    strongest = ImageChops.lighter(ImageChops.lighter(*difference.split()[:2]), difference.split()[2])
    return sum(strongest.histogram()[48:]) / (one.width * one.height)


def times(matrix, vector):
    return [min(max(sum(a * b for a, b in zip(row, vector, strict=True)), 0), 1) for row in matrix]


def linear(color):
    return [v / 255 / 12.92 if v <= 10 else ((v / 255 + 0.055) / 1.055) ** 2.4 for v in color]


def seen(color, vision):
    """CIELAB of an sRGB colour as this vision sees it."""
    xyz = times(RGB_TO_XYZ, times(VISIONS[vision], linear(color)))
    x, y, z = (v ** (1 / 3) if v > 0.008856 else 7.787 * v + 16 / 116 for v in xyz)
    return 116 * y - 16, 500 * (x - y), 200 * (y - z)


def contrast(one, other):
    darker, lighter = sorted(times(RGB_TO_XYZ, linear(color))[1] for color in (one, other))
    return (lighter + 0.05) / (darker + 0.05)


def mark_shape(front):
    """Where the mark stands out from the index in a grey print."""
    grey = front.convert("L")
    ground = commonest(part(grey, INDEX))
    return part(grey, MARK).point(lambda value: 255 * (abs(value - ground) > 24))


def confusions(cards, ids):
    """(how, one, other) for each way in which two cards' index corners look alike."""
    found = set()
    for pair in combinations(ids, 2):
        fronts = [cards[card][0] for card in pair]
        tones = [commonest(part(front, INDEX)) for front in fronts]
        for vision, least in LEAST_DISTANCE.items():
            if math.dist(*(seen(tone, vision) for tone in tones)) < least:
                found.add((vision, *pair))
        shapes = [mark_shape(front) for front in fronts]
        if area(ImageChops.darker(*shapes)) >= MOST_OVERLAP * area(ImageChops.lighter(*shapes)):
            found.add(("shape", *pair))
    return found


def edge_colors(face, depth):
    """The colours from the cut to this many mm inside it."""
    near = 1 / PIXELS_PER_MM
    strips = [(near, near, 63 - near, depth), (near, 88 - depth, 63 - near, 88 - near)]
    strips += [(near, near, depth, 88 - near), (63 - depth, near, 63 - near, 88 - near)]
    return {color for strip in strips for _, color in colors(part(face, strip))}


def characters(pdf):
    """(character, size in points, mm from the nearest edge of the page) for all the text."""
    matrix = raw.FS_MATRIX()
    for page in pypdfium2.PdfDocument(pdf.read_bytes()):
        text, (width, height) = page.get_textpage(), page.get_size()
        for index in range(text.count_chars()):
            if character := chr(raw.FPDFText_GetUnicode(text, index)).strip():
                raw.FPDFText_GetMatrix(text, index, ctypes.byref(matrix))
                size = raw.FPDFText_GetFontSize(text, index) * math.hypot(matrix.a, matrix.b)
                x, y, *_ = text.get_charbox(index)
                yield character, round(size, 1), min(x, y, width - x, height - y) * 25.4 / 72


def altered(project, game, only, files=None, edits=()):
    """These cards, printed from a copy of the game file with (pattern, replacement) edits and files beside it."""
    source = (REPO / "data/cards.yaml").read_text(encoding="utf-8")
    for pattern, replacement in edits:
        source, found = re.subn(pattern, replacement, source, count=1)
        assert found, pattern
    folder = project({"data/cards.yaml": source, **(files or {})})
    result = run("sheets", game, "-C", folder, "--lang", "en", "--only", ",".join(only))
    assert (result.code, result.err) == (0, "")
    return cut(printed(folder / f"output/{game}/en/cards-selection.pdf"), game, only, folder)


@pytest.fixture(scope="module")
def folders(bundled, tmp_path_factory):
    low = tmp_path_factory.mktemp("low")
    result = run("sheets", "-C", REPO, "-o", low, "--lang", "en", "--set", "ink=low")
    assert (result.code, result.err) == (0, "")
    return {"full": bundled, "low": low}


@pytest.fixture(scope="module")
def measured(folders):
    """Each English PDF's ink and each deck's cards, from one rendering."""
    inks, decks = {}, {}
    for kind, folder in folders.items():
        for name in SHEETS:
            sheets = printed(folder / name.format("en"))
            inks[name, kind] = sum(1 - sum(ImageStat.Stat(sheet).mean) / 765 for sheet in sheets)
            game, _, file = name.split("/")
            if file == "cards.pdf":
                decks[game, kind] = cut(sheets, game)
    return inks, decks


@pytest.fixture
def decks(measured):
    return measured[1]


@pytest.mark.parametrize("name", SHEETS)
def test_low_ink_takes_at_most_35_per_cent_of_the_ink(measured, name):
    inks = measured[0]
    assert 0.05 < inks[name, "low"] / inks[name, "full"] <= 0.35


@pytest.mark.parametrize("kind", INKS)
@pytest.mark.parametrize(("game", "ids"), [*SUITS.items(), ("monjan", BATTLE_SUITS)])
def test_suits_differ_in_tone_and_mark_for_every_kind_of_vision(decks, game, ids, kind):
    assert confusions(decks[game, kind], ids) == set()


@pytest.mark.parametrize(
    ("vision", "blue", "green"),
    [
        ("grey", "#3c78d8", "#2e8b3c"),
        ("protanopia", "#ff3c28", "#5a7814"),
        ("deuteranopia", "#d2461e", "#46a01e"),
        ("tritanopia", "#50a0f0", "#14aa78"),
    ],
)
def test_a_bad_palette_is_caught(project, vision, blue, green):
    ids = SUITS["mojo"][:2]
    edits = [(rf'({name}: {{ink: )"#\w+"', rf'\1"{ink}"') for name, ink in (("blue", blue), ("green", green))]
    assert (vision, *ids) in confusions(altered(project, "mojo", ids, edits=edits), ids)


def test_two_colours_with_one_mark_are_caught(project):
    ids = SUITS["mojo"][:2]
    cards = altered(project, "mojo", ids, {"assets/mojo/green.svg": (REPO / "assets/mojo/blue.svg").read_bytes()})
    assert ("shape", *ids) in confusions(cards, ids)


@pytest.mark.parametrize("kind", INKS)
@pytest.mark.parametrize("game", GAMES)
def test_marks_stand_out_from_their_index(decks, game, kind):
    for card in SUITS[game]:
        front = decks[game, kind][card][0]
        ground, mark = commonest(part(front, INDEX)), part(front, MARK)
        clear = sum(count for count, color in colors(mark) if contrast(color, ground) >= 4.5)
        assert clear > 0.05 * mark.width * mark.height, card


@pytest.mark.parametrize("kind", INKS)
@pytest.mark.parametrize("side", NUMERALS)
@pytest.mark.parametrize("game", GAMES)
def test_a_fan_in_either_hand_shows_a_clear_numeral(decks, game, side, kind):
    for card in SUITS[game]:
        front = decks[game, kind][card][0]
        ground = commonest(part(front, INDEX))
        for way_up in (front, front.rotate(180)) if game == "mojo" else (front,):
            corner = colors(part(way_up, NUMERALS[side]))
            pixels = sum(count for count, _ in corner)
            assert sum(count for count, color in corner if color == ground) > 0.1 * pixels, card
            assert sum(count for count, color in corner if contrast(color, ground) >= 3) > 0.1 * pixels, card


@pytest.mark.parametrize(
    ("lang", "words"), [("en", "Any number, but its own element"), ("ja", "数字は自由、属性はそのまま")]
)
def test_every_battle_card_says_what_it_stands_for(bundled, lang, words):
    text = "".join(character for character, _, _ in characters(bundled / f"monjan/{lang}/cards.pdf"))
    assert text.count(words.replace(" ", "")) == 20


@pytest.mark.parametrize("kind", INKS)
@pytest.mark.parametrize("game", GAMES)
def test_backs_are_alike_and_read_the_same_both_ways_up(decks, game, kind):
    first, *others = (back for card, (_, back) in decks[game, kind].items() if card != "mojo")
    assert changed(first, Image.new("RGB", first.size, commonest(first))) > 0.05
    assert changed(first, first.rotate(180)) < 0.001
    assert max(changed(first, other) for other in distinct(others)) < 0.001


@pytest.mark.parametrize("kind", INKS)
@pytest.mark.parametrize("game", GAMES)
def test_a_missed_cut_does_not_show(decks, game, kind):
    """Neighbours share a cut, so the Mojo card's second face must match the backs too."""
    fronts, backs = zip(*decks[game, kind].values(), strict=True)
    assert len(set().union(*(edge_colors(front, 1.5) for front in fronts))) == 1
    assert len(set().union(*(edge_colors(back, 2.5) for back in distinct(backs)))) == 1


@pytest.mark.parametrize(("game", "six", "nine"), [("mojo", "yellow-6", "orange-9"), ("monjan", "wind-6", "wind-9")])
def test_six_and_nine_are_underlined(decks, game, six, nine):
    def has_bar(card):
        grey = decks[game, "full"][card][0].convert("L")
        ground = commonest(part(grey, INDEX))
        rows = (part(grey, (5.8, y / 6, 9.6, (y + 1) / 6)) for y in range(68, 78))
        return any(row.getextrema()[1] < ground - 60 for row in rows)

    assert [has_bar(card) for card in (six, nine, six.replace("6", "7"))] == [True, True, False]


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("name", [name for name in SHEETS if "box" not in name])
def test_no_text_on_a_card_is_under_7_pt(bundled, name, lang):
    shown = [(character, size) for character, size, inset in characters(bundled / name.format(lang)) if inset > 11]
    assert len(shown) > 100
    assert [(character, size) for character, size in shown if size < 7] == []


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("game", GAMES)
def test_a_rulebook_is_set_in_7_pt_or_more(bundled, game, lang):
    """By its commonest size: ruby and the cards in figures are smaller."""
    sizes = Counter(size for _, size, _ in characters(bundled / game / lang / "rules.pdf"))
    assert sizes.most_common(1)[0][0] >= 7


@pytest.mark.parametrize("kind", INKS)
@pytest.mark.parametrize(("game", "count"), [("mojo", 13), ("monjan", 80)])
def test_every_numbered_card_has_a_picture_of_its_own(decks, game, count, kind):
    """Compared by their edges, so that a recoloured copy does not count."""
    outlines = {
        card: part(front, PICTURE).convert("L").reduce(2).filter(ImageFilter.FIND_EDGES).point(lambda v: 255 * (v > 40))
        for card, (front, _) in decks[game, kind].items()
        if card.rpartition("-")[2].isdigit()
    }
    assert len(outlines) == count
    for (one, first), (other, second) in combinations(outlines.items(), 2):
        assert area(ImageChops.darker(first, second)) < 0.6 * area(ImageChops.lighter(first, second)), (one, other)


@pytest.mark.parametrize(
    ("game", "folder", "ids"),
    [
        ("mojo", "assets/mojo", ["blue-0", "blue-1", "green-2", "green-3"]),
        ("monjan", "assets", ["fire-1", "water-16", "flare", "void-3"]),
    ],
)
def test_a_players_picture_replaces_ours(project, decks, game, folder, ids):
    magenta = (255, 0, 255)
    svg = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9H0z" fill="#f0f"/></svg>'
    files = {f"{folder}/{ids[2]}.svg": svg}
    for card, extension, kind in ((ids[0], "png", "PNG"), (ids[1], "jpg", "JPEG")):
        data = io.BytesIO()
        Image.new("RGB", (700, 700), magenta).save(data, kind)
        files[f"{folder}/{card}.{extension}"] = data.getvalue()
    cards = altered(project, game, ids, files)
    for card in ids[:3]:
        assert ImageStat.Stat(part(cards[card][0], (22, 16, 40, 34))).mean == pytest.approx(magenta, abs=3), card
        assert changed(*(part(deck[card][0], INDEX) for deck in (cards, decks[game, "full"]))) == 0
    assert changed(cards[ids[3]][0], decks[game, "full"][ids[3]][0]) < 0.001


def test_a_new_mojo_value_gets_a_whole_card(project, decks):
    edits = [
        ("{value: 11..12}", "{value: 11..13}"),
        ("total: 78}", "total: 86}"),
        ("red: 16}", "red: 24}"),
        ("12: 8}", "12: 8, 13: 8}"),
        ("12: {color: red}", "12: {color: red}\n          13: {color: red}"),
    ]
    front = altered(project, "mojo", ["red-13"], edits=edits)["red-13"][0]
    assert changed(part(front, MARK), part(decks["mojo", "full"]["red-12"][0], MARK)) == 0
    for box in (PICTURE, (12, 46, 48, 76)):
        drawn = part(front, box)
        assert changed(drawn, Image.new("RGB", drawn.size, commonest(part(front, INDEX)))) > 0.3


def inked_edges(pdf, depth=5):
    """The edges at which any page has ink within this many mm, less a pixel. Only those strips are rendered."""
    found, strip = set(), (depth - 1 / PIXELS_PER_MM) / MM
    for page in pypdfium2.PdfDocument(pdf.read_bytes()):
        across, down = (side - strip for side in page.get_size())
        crops = [(0, 0, across, 0), (0, 0, 0, down), (across, 0, 0, 0), (0, down, 0, 0)]
        for edge, crop in zip(("left", "bottom", "right", "top"), crops, strict=True):
            if ImageChops.invert(page.render(scale=PIXELS_PER_MM * MM, crop=crop).to_pil().convert("RGB")).getbbox():
                found.add(edge)
    return found


@pytest.mark.parametrize("lang", ["en", "ja"])
@pytest.mark.parametrize("name", [*SHEETS, *(f"{game}/{{}}/rules.pdf" for game in GAMES)])
def test_all_ink_is_5_mm_from_the_edge_of_a4(bundled, name, lang):
    assert inked_edges(bundled / name.format(lang)) == set()


def test_ink_near_an_edge_is_caught(bundled):
    assert inked_edges(bundled / "mojo/en/cards.pdf", 5.5) >= {"left", "right", "bottom"}
    assert "top" in inked_edges(bundled / "mojo/en/cards.pdf", 15)


def test_notes_and_score_pads_clear_the_edge_of_letter_on_as_few_sheets(tmp_path):
    result = run("sheets", "-C", REPO, "-o", tmp_path, "--lang", "en", "--paper", "letter")
    assert (result.code, result.err) == (0, "")
    for name, count in (("monjan/en/notes.pdf", 5), ("mojo/en/score-pad.pdf", 1)):
        assert len(pages(tmp_path / name)) == count
        assert inked_edges(tmp_path / name) == set()


def test_every_pdf_is_small_enough_for_a_convenience_store(folders):
    sizes = {pdf: pdf.stat().st_size for folder in folders.values() for pdf in folder.rglob("*.pdf")}
    assert {folders["full"] / name.format(lang) for name in SHEETS for lang in ("en", "ja")} <= set(sizes)
    assert max(sizes.values()) < 10_000_000


@pytest.mark.parametrize(
    "arguments", ["--set ink=low", "mojo --set edition=published", "mojo --set edition=published --set ink=low"]
)
def test_the_games_pass_strict_validation(arguments):
    """The fixture `bundled` allows no warning with the default options."""
    result = run("validate", *arguments.split(), "-C", REPO, "--strict")
    assert (result.code, result.err) == (0, "")
