"""The example games build without warnings, and print what they should."""

import shutil

import pytest
from PIL import ImageChops, ImageDraw, ImageFilter, ImageStat
from support.commands import REPO, run
from support.pdfs import pages

PACK, DUEL = REPO / "examples/pack", REPO / "examples/duel"

pytestmark = pytest.mark.xdist_group("examples")


@pytest.fixture(scope="module")
def output(tmp_path_factory):
    folder = tmp_path_factory.mktemp("examples")
    for example in sorted((REPO / "examples").iterdir()):
        assert run("validate", "-C", example, "--strict")[::2] == (0, "")
        assert run("build", "-C", example, "-o", folder)[::2] == (0, "")
    return folder


def poker_cards(page):
    """The nine cards of an A4 sheet, at 4 pixels to the mm."""
    image = page.image(dpi=101.6).convert("L")
    corners = [(39 + 254 * column, round(60.6 + 355.6 * row)) for row in range(3) for column in range(3)]
    return [image.crop((x, y, x + 254, y + 356)) for x, y in corners]


def blots(card):
    """The separate marks between the two indices."""
    ink, count = card.crop((46, 20, 208, 336)).point(lambda grey: 0 if grey < 200 else 255), 0
    while (position := ink.tobytes().find(0)) >= 0:
        ImageDraw.floodfill(ink, (position % ink.width, position // ink.width), 255)
        count += 1
    return count


def is_symmetric(card):
    """The blur forgives the fraction of a pixel by which the crop is off."""
    soft = card.filter(ImageFilter.GaussianBlur(4))
    return ImageChops.difference(soft, soft.rotate(180)).getextrema()[1] < 40


def test_each_number_has_that_many_pips(output):
    sheets = pages(output / "pack/en/cards.pdf")
    cards = [card for page in sheets[::2] for card in poker_cards(page)]
    assert len(sheets) == 12
    assert [blots(card) for card in cards[14:23]] == list(range(2, 11))
    assert not any(map(blots, cards[52:]))


def test_lower_pips_are_turned_and_courts_and_backs_read_both_ways_up(output):
    sheets = pages(output / "pack/en/cards.pdf")
    spades = [*poker_cards(sheets[0]), *poker_cards(sheets[2])][:13]
    assert [is_symmetric(spades[rank - 1]) for rank in (2, 4, 10, 11, 12, 13, 7)] == [True] * 6 + [False]
    assert min(ImageStat.Stat(court).stddev[0] for court in spades[10:]) > 50
    assert sorted(found.angle for found in sheets[2].find("K")) == [0, 180]
    back = poker_cards(sheets[1])[4]
    assert is_symmetric(back) and ImageStat.Stat(back).mean[0] < 200


def test_four_colours(tmp_path):
    colors = []
    for choice in ("two", "four"):
        run("sheets", "-C", PACK, "-o", tmp_path, "--only", "a-diamonds", "--set", f"colors={choice}")
        colors.append(pages(tmp_path / "pack/en/cards-selection.pdf")[0].color_at(41.5, 59.6))
    assert colors == [(0xC4, 0x26, 0x2E), (0x1D, 0x62, 0xC2)]


def test_a_lost_pip_is_caught(tmp_path):
    game = shutil.copytree(PACK, tmp_path / "pack") / "data/cards.yaml"
    game.write_text(game.read_text("utf-8").replace("[[0, -1], [0, 0], [0, 1]]", "[[0, -1], [0, 1]]"), "utf-8")
    assert "the Three of Spades has 2 pips" in run("validate", "-C", tmp_path / "pack").err


def test_a_lone_bracket_in_the_duel_prints_as_typed(tmp_path):
    folder, typed = shutil.copytree(DUEL, tmp_path / "duel"), "Choose: 1) draw or 2) rest (once."
    cards = folder / "data/cards.csv"
    cards.write_text(cards.read_text("utf-8").replace("Swift (It may attack at once.)", typed), "utf-8")
    assert run("sheets", "-C", folder, "--only", "cinder-fox")[::2] == (0, "")
    assert typed in " ".join(pages(folder / "output/duel/en/cards-selection.pdf")[0].text.split())


def test_the_duel_prints_its_spreadsheet_with_icons(output):
    text = " ".join(word for page in pages(output / "duel/en/cards.pdf") for word in page.text.split())
    counts = {"Cinder Fox": 3, "Falling Star": 1, "Leader": 3, "2 copies in a deck": 2, "02/15": 3, "↻": 6, "<": 0}
    assert {part: text.count(part) for part in counts} == counts
    (rules,) = pages(output / "duel/en/rules.pdf")
    assert "Falling Star (1), Great Wave (2)." in rules.text


@pytest.mark.parametrize(
    ("deck", "format_name", "faults"),
    [
        ("wildfire", "standard", []),
        ("scouts", "skirmish", []),
        ("greedy", "standard", ["Falling Star: 2 copies, expected at most 1", "only 6 cards share the leader's"]),
        ("giants", "skirmish", ["`cost` adds up to 38, expected at most 26"]),
        ("wildfire", "skirmish", ["Ashen Phoenix is a leader", "main: 20 copies, expected 12"]),
    ],
)
def test_the_duels_decks(deck, format_name, faults):
    result = run("validate", "-C", DUEL, "--deck", DUEL / f"decks/{deck}.txt", "--as", format_name)
    assert result.code == bool(faults)
    assert all(fault in result.err for fault in faults)


def test_saltwind_prints_cards_tiles_coins_ships_and_a_board(output):
    cards, pieces, board = (pages(output / f"saltwind/en/{name}.pdf") for name in ("cards", "pieces", "board"))
    assert [len(cards), len(pieces), len(board)] == [4, 6, 2]
    assert [len(pieces[0].find(name)) for name in ("Pinehaven", "Shell Cay", "Open sea", "Whirlpool")] == [2, 1, 8, 3]
    ((x, y, *_),), ((behind, same, *_),) = pieces[4].find("IV"), pieces[5].find("IV")
    assert (x + behind, y) == pytest.approx((210, same), abs=0.3)
    assert ["A1 · sheet 1" in board[0].text, "B1 · sheet 2" in board[1].text] == [True, True]


def test_each_karuta_verse_copies_out_whole(output):
    text = "".join(page.text for page in pages(output / "karuta/ja/cards.pdf"))
    assert "とんぼ飛ぶ夕焼け空をひとりじめ" in "".join(text.split())
    assert text.count("四季のいろはかるた") >= 18
