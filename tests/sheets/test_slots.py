"""Pieces in their slots: nesting, bleed, backs, skipped slots and pre-cut papers."""

import itertools
import math
import shutil
import subprocess

import pytest
from PIL import Image, ImageChops, ImageOps
from pytest import approx
from support.commands import run
from support.games import built, deck, encoded, game_file, picture
from support.pieces import BACK, BLUE, FRONT, RED, SIZES, WHITE, centres, distance, pieces, stroked_lines

import cardgen


def nearest(points):
    return min(itertools.starmap(math.dist, itertools.combinations(points, 2)))


def ink(page, channel):
    """Where the page is red (0) or blue (2)."""
    bands = page.image(76.2).split()
    return ImageChops.subtract(bands[channel], bands[1]).point(lambda level: 255 * (level > 128))


@pytest.mark.parametrize("size", SIZES)
@pytest.mark.parametrize(
    "flags", [["--flip", "long", "--turn", "never"], ["--flip", "short", "--turn", "always"], ["--backs", "fold"]]
)
def test_every_back_covers_its_front(project, size, flags):
    plain = [face.split("  - {text")[0] for face in (FRONT, BACK)]
    front, *others = built(project(pieces(size, 3, *plain)), "--marks", "none", "--paper", "254x304.8", *flags)
    turn_over = ImageOps.flip if "short" in flags else ImageOps.mirror
    red, blue = ink(front, 0), turn_over(ink(others[0] if others else front, 2))
    assert red.histogram()[255] > 10_000
    assert ImageChops.difference(red, blue).histogram()[255] < red.histogram()[255] * 0.02


@pytest.mark.parametrize("size", ["hex", "flat hex"])
def test_hexagons_nest_and_share_their_sides(project, size):
    found = centres(built(project(pieces(size, 40, back=None)))[0], 40)
    assert len(found) == 33
    assert nearest(found) == approx(40, abs=0.1)
    assert max(sum(math.dist(a, b) < 40.1 for b in found) for a in found) == 7


@pytest.mark.parametrize("flags", [[], ["--bleed", 2]])
def test_with_lines_every_cut_of_a_hexagon_runs_across_the_sheet(project, flags):
    folder = project(pieces("hex", 12, back=None))
    (page,) = built(folder, "--marks", "lines", *flags)
    lines = [line for line in stroked_lines(folder / "output/g/en/cards.pdf", 0, 0.12) if math.dist(*line) > 15]
    for centre in centres(page, 12):
        distances = [distance(centre, [line]) for line in lines]
        assert min(distances) > 19.9
        assert sum(d < 20.1 for d in distances) == 6


def test_a_hexagons_bleed_never_reaches_a_neighbour(project):
    front = 'layers: [{shape: outline, fill: =ink, when: ink}, {text: "H{{ id }}H", at: center, color: black}]'
    cards = ", ".join(f"{{id: {n}, ink: {'null' if n == 7 else 'red'}}}" for n in range(1, 16))
    (page,) = built(project(deck(f"[{cards}]", front, size="{hex: 40}")), "--marks", "none", "--turn", "never")
    ((x, y, *_),) = page.find("H7H")
    for angle in (math.radians(60 * side) for side in range(6)):
        assert page.color_at(x + 19.8 * math.cos(angle), y + 19.8 * math.sin(angle)) == WHITE
    assert sum(page.color_at(x + 20.3 * math.cos(a), y + 20.3 * math.sin(a)) == RED for a in (0, math.pi)) == 2


def test_circles_have_bleed_and_room_for_a_punch(project):
    folder = project(pieces("circle", 12, back=None))
    (page,) = built(folder)
    x, y = centres(page, 1)[0]
    assert [page.color_at(x - reach * 0.707, y - reach * 0.707) for reach in (14.2, 14.9)] == [RED, WHITE]
    assert nearest(centres(built(folder, "--bleed", 0)[0], 12)) == approx(29, abs=0.1)


def test_cut_lines_are_only_on_the_front(project):
    folder = project(pieces("circle", 2))
    built(folder)
    curves = [[line for line in stroked_lines(folder / "output/g/en/cards.pdf", n, 0.12) if line[2:]] for n in (0, 1)]
    assert list(map(len, curves)) == [2, 0]


MIXED = """
components:
  upright: {front: front, back: back, cards: [{each: {n: 1..38}, id: "{{ n }}"}]}
  wide: {size: [88, 63], front: front, back: back, cards: [{each: {n: 39..44}, id: "{{ n }}"}]}
box: {}
"""


def test_upright_and_landscape_cards_share_sheets_and_a_box(project):
    folder = project(pieces("standard") | {"data/cards.yaml": game_file(MIXED)})
    assert "a tuck box for 44 cards, 64.5 x 89.5 x" in run("sheets", "-C", folder).out
    *_, front, back = sheets = built(folder)
    assert len(sheets) == 10
    (card,), (behind,) = front.find("H39H"), back.find("X39X")
    assert (card.x, card.y, card.angle) == approx((168, 60.5, 90), abs=0.1)
    assert (behind.x, behind.y, behind.angle) == approx((42, 60.5, 270), abs=0.1)
    assert {found.angle for page in built(folder, "--turn", "never")[::2] for found in page.find("H4")} == {0}


@pytest.mark.skipif(not shutil.which("pdftocairo"), reason="needs poppler")
@pytest.mark.parametrize(
    "layer", ['{shape: rect, box: bleed, fill: "#111"}', '{shape: rect, fill: "#111"}', "{image: a}"]
)
def test_no_pale_line_shows_between_dark_cards(project, tmp_path, layer):
    folder = project(deck("[{id: a, count: 9}]", f"layers: [{layer}]") | {"assets/a.png": picture((630, 880), "#111")})
    built(folder)
    for program in ("pdftoppm", "pdftocairo"):
        subprocess.run([program, "-png", "-r", "72", "-singlefile", folder / "output/g/en/cards.pdf", tmp_path / "a"])
        with Image.open(tmp_path / "a.png") as image:
            assert image.convert("L").crop((40, 60, 550, 780)).getextrema()[1] < 25


@pytest.mark.parametrize("pale", ["{text: H, at: center}", "{image: clear}"])
def test_a_dark_card_does_not_show_through_a_clear_neighbour(project, pale):
    files = deck("[{id: a, front: dark}, {id: b}]", f"layers: [{pale}]")
    files["templates/dark.yaml"] = "layers: [{shape: rect, box: bleed, fill: red}]"
    files["assets/clear.png"] = encoded(Image.new("RGBA", (630, 880)))
    (page,) = built(project(files))
    assert [page.color_at(x, 50) for x in (73.35, 73.65)] == [RED, WHITE]


def test_skipped_slots_stay_empty_on_the_first_sheet_only(project):
    front, back, second, _ = built(project(pieces("standard", 8)), "--skip", "1-2,5")
    assert centres(front, 1) == [approx((168, 60.5), abs=0.1)]
    assert centres(back, 1, "X{}X") == [approx((42, 60.5), abs=0.1)]
    assert [front.color_at(105, 148), back.color_at(168, 60)] == [WHITE, WHITE]
    assert second.find("H7H")[0][:2] == approx((42, 60.5), abs=0.1)


def test_bleed_into_a_skipped_slot_does_not_reach_the_card_across_the_corner(project):
    front = "layers: [{shape: rect, box: bleed, fill: =id}]"
    (page,) = built(project(deck("[{id: blue}, {id: red}]", front)), "--skip", "2,3,4", "--marks", "none")
    assert [page.color_at(73.5 + d, 104.5 + d) for d in (-0.6, 0.6)] == [BLUE, RED]


@pytest.mark.parametrize(
    ("skip", "status", "codes"), [("10", 1, ["bad-flag"]), ("1-9", 1, ["bad-flag"]), ("0", 2, []), ("a", 2, [])]
)
def test_an_impossible_skip_is_refused(project, skip, status, codes):
    result = run("sheets", "-C", project(pieces("standard")), "--skip", skip)
    assert (result.code, result.codes) == (status, codes) and "--skip" in result.err


def test_the_empty_cards_of_pre_cut_stock_stay_clean(project):
    (page,) = built(project(pieces("meishi", back=None, more="print: {skip: [1, 2]}")), "--paper", "a-one-10")
    assert centres(page, 1) == [approx((59.5, 93.5), abs=0.1)]
    assert [page.color_at(*at) for at in ((13, 90), (50, 65.5), (105.5, 90), (50, 121.5))] == [RED, *[WHITE] * 3]


PAPERS = """papers:
  labels: {sheet: a4, slot: [40, 40], grid: [4, 6], first: [16, 13.5], gap: 6}
  odd: {sheet: [100, 150], slot: [40, 40], slots: [[50, 100], [10, 20]]}
"""


def test_a_project_describes_its_own_paper(project):
    files = pieces("{circle: 40}", 6, more="print: {paper: labels}") | {"data/papers.yaml": PAPERS}
    folder = project(files)
    front, back = built(folder)
    assert centres(front, 6)[4:] == [approx((36, 79.5), abs=0.1), approx((82, 79.5), abs=0.1)]
    assert centres(back, 1, "X{}X") == [approx((174, 33.5), abs=0.1)]
    assert run("sheets", "--paper", "odd", "-C", folder).code == 0
    assert centres(built(folder, "--paper", "Odd")[0], 6) == [approx((30, 40), abs=0.1), approx((70, 120), abs=0.1)]
    assert cardgen.build(folder, print={"paper": "odd"})
    assert "did you mean `labels`" in run("sheets", "-C", folder, "--paper", "lables").err


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "named"),
    [
        ("[4, 6]", "[5, 6]", "bad-value", 2, "slot 5"),
        ("[10, 20]", "[20, 70]", "bad-value", 3, "slot 2"),
        ("gap:", "gaps:", "unknown-key", 2, "`gap`"),
        ("slot: [40, 40], grid", "grid", "missing-key", 2, "`slot`"),
        ("odd:", "a4:", "duplicate-name", 3, "`a4`"),
    ],
)
def test_an_impossible_paper_is_located(project, old, new, code, line, named):
    folder = project(pieces("{circle: 40}") | {"data/papers.yaml": PAPERS.replace(old, new)})
    result = run("validate", "-C", folder, "--paper", "labels")
    (error,) = result.diagnostics
    assert (result.code, error.code, error.place[:2]) == (1, code, ("data/papers.yaml", line)) and named in result.err
