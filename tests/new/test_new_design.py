"""How the deck that `cardgen new` makes looks: its ink, its related columns, its icons and its sizes."""

from pathlib import Path

import pytest
from PIL import ImageStat
from support.commands import run
from support.starting import BLACK, BLUE, built, listed, picture, roles

from cardgen.pdf.rasterize import rasterize

SHEET = "Name,Type,Cost,Text,Flavour,Attack,Qty\nOwl,Water,1,Draw a card.,Hoot.,2,5\nFox,Fire,2,Discard.,,3,4\n"
CLEAR, WHITE = (0, 0, 0, 0), (255, 255, 255)


def ink(*flags):
    """The share of the first two pages, a sheet's front and back, that black ink would cover."""
    assert run("build", "-C", "deck", *flags)[::2] == (0, "")
    pages = rasterize(Path("deck/output/deck/en/cards.pdf").read_bytes(), 30, [0, 1])
    return sum(1 - ImageStat.Stat(page.convert("L")).mean[0] / 255 for page in pages) / 2


@pytest.mark.parametrize("source", ["sheet", "sample"])
@pytest.mark.parametrize(("flags", "least", "most"), [([], 0.03, 0.12), (["--theme", "dark"], 0.5, 1)])
def test_the_default_is_light_and_both_have_low_ink(start, source, flags, least, most):
    result = start(SHEET, *flags) if source == "sheet" else run("new", "deck", *flags)
    assert result[::2] == (0, "")
    full, low = ink(), ink("--set", "ink=low")
    assert least < full < most and low < min(0.05, full * 0.7)


def test_a_card_with_many_numbers_leaves_out_its_zeros(start):
    goods = ["Wood", "Stone", "Gold", "Clay", "Reed", "Wool", "Iron"]
    result = start(f"Name,{','.join(goods)}\nMill,2,0,1,0,0,0,0\n")
    assert roles(result)["Stone"].endswith("unless it is 0")
    assert [name for name in goods if name in built()[0].text] == ["Wood", "Gold"]


def test_a_square_picture_among_wide_ones_is_whole(start):
    beside = {"wide.png": picture(BLUE, (900, 600), 20), "square.png": picture(BLUE, (600, 600), 20)}
    assert start("name,art\nOwl,wide.png\nFox,square.png\nEmu,wide.png\n", beside=beside)[::2] == (0, "")
    page = built()[0]
    # Its black border is there on all four sides, around a blue square.
    down = [page.color_at(105, y / 4) for y in range(120, 400)]
    across = [page.color_at(x / 4, 45) for x in range(310, 530)]
    assert abs(down.count(BLUE) - across.count(BLUE)) <= 3
    assert BLACK in down[: down.index(BLUE)] and BLACK in across[: across.index(BLUE)]
    assert page.color_at(19, 45) in (BLUE, BLACK) and page.color_at(82, 45) not in (BLUE, BLACK)


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_icons_are_whole_on_a_ground_where_they_show(start, theme):
    beside = {name: picture(color, (600, 600), 30, CLEAR) for name, color in (("a.png", BLACK), ("b.png", WHITE))}
    assert start("name,icon,qty\nOwl,a.png,1\nFox,b.png,2\n", "--theme", theme, beside=beside)[::2] == (0, "")
    page = built()[0]
    for x, color in ((42, BLACK), (105, WHITE)):
        column = [page.color_at(x, y) for y in range(31, 100)]
        top = column.index(color)
        height = next(n for n, found in enumerate(column[top:]) if found != color)
        row = [page.color_at(x + step, 31 + top + height // 2) for step in range(-26, 27)]
        assert abs(row.count(color) - height) <= 2
        assert abs(sum(row[1]) - sum(color)) > 300


def deck_with(long_text, cards=8):
    return "name,text\n" + "".join(f"Owl {n},Draw.\n" for n in range(cards)) + f"Oracle,{long_text} END\n"


@pytest.mark.parametrize("flags", [[], ["--size", "poker", "--theme", "dark"], ["--size", "mini"]])
def test_a_long_card_is_named_and_runs_on(start, flags):
    result = start(deck_with("Everybody draws a card. " * 110), *flags)
    assert result.codes == ["room-made"] and "cards.csv:10" in result.err and "`oracle`" in result.err
    assert [card["component"] for card in listed()] == ["cards"] * 9
    fronts = built()[::2]
    text = " ".join(page.text for page in fronts)
    assert text.count("Everybody") == 110 and "END" in text and "2/" in text
    assert min(found.size for page in fronts for found in page.find("Everybody")) >= 6.5
    assert fronts[0].find("Draw.")[0].size >= 8


def test_a_long_answer_runs_on_behind_its_question(start):
    assert start(f"Question,Answer\nWhy?,{'Because it is so. ' * 150}END\n").codes == ["room-made"]
    front, back = built()
    assert back.text.count("Because") == 150 and front.text.count("Why?") == 3 and "3/3" in back.text


@pytest.mark.parametrize("size", ["25x25", "19x19", "mini"])
def test_small_sizes(start, size):
    assert start("Name,Value\nWood,1\nPoisoned,\nDiamond,5\n", "--size", size).code == 0
    assert run("validate", "-C", "deck", "--strict").err == ""
    assert all(name in built()[0].text for name in ("Wood", "Poisoned", "Diamond", "5"))


def test_texts_shrink_together_and_the_numbers_keep_their_size(start):
    long = "Everybody draws a card. " * 22
    assert start(f"name,text,tip,attack\nOwl,{long}END,Hoot,17\n")[::2] == (0, "")
    text, tip, number = (built()[0].find(word)[0].size for word in ("END", "Hoot", "17"))
    assert 7 <= tip <= text < 8.5 and number == 14
