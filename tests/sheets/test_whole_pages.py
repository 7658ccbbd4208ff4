"""A piece of the paper's own size."""

import pytest
from pytest import approx
from support.commands import run
from support.games import built, deck
from support.pdfs import pages


def face(color, word):
    return f"layers: [{{shape: rect, box: bleed, fill: {color}}}, {{text: {word}, at: [30, 20]}}]"


def mats(size="a4", count=1):
    return deck(f"[{{id: mat, count: {count}}}]", face("red", "Front"), face("blue", "Back"), size)


@pytest.mark.parametrize(
    ("size", "paper"), [("a4", "a4"), ("[210, 297]", "a4"), ("[216, 279.4]", "letter"), ("b5", "b5"), ("a5", "a5")]
)
def test_it_is_one_page_with_nothing_else_on_it(project, size, paper):
    front, back = built(project(mats(size)), "--paper", paper)
    for page, color, word in ((front, (255, 0, 0), "Front"), (back, (0, 0, 255), "Back")):
        assert page.text.strip() == word and page.find(word)[0][:2] == approx((30, 20), abs=1)
        page.remove_text()
        image = page.image(50)
        assert [color for _, color in image.crop((0, 0, image.width - 1, image.height - 1)).getcolors()] == [color]


def test_a_wide_piece_lies_on_its_side_unless_the_page_does(project):
    folder = project(mats("[297, 210]"))
    front, back = built(folder)
    assert (front.find("Front")[0].angle, back.find("Back")[0].angle) == (90, 270)
    front, _ = built(folder, "--orientation", "landscape")
    assert front.size == (297, 210) and front.find("Front")[0].angle == 0


def test_a_back_that_cannot_be_folded_is_another_page(project):
    folder = project(mats(count=2))
    result = run("sheets", "-C", folder, "--backs", "fold")
    assert "2 pieces of 210 x 297 mm on 4 sheets" in result.out and "borderless" in result.out
    assert [page.text.strip() for page in pages(folder / "output/g/en/cards.pdf")] == ["Front", "Back"] * 2


def test_on_other_paper_it_is_cut_out_like_any_piece(project):
    front, _ = built(project(mats()), "--paper", "a3")
    assert "100 mm" in front.text


def test_it_has_no_cut_file(project):
    assert run("export", "g", "-C", project(mats()), "--to", "cut").codes == ["no-cards"]
