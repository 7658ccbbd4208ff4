"""Boxes, read back from their PDFs."""

import itertools

import pytest
from PIL import ImageChops
from pytest import approx
from support.commands import REPO, run
from support.games import built, deck
from support.pdfs import pages

COLORS = {"front": (255, 0, 0), "back": (0, 0, 255), "side": (0, 255, 0), "top": (255, 255, 0)}


def boxed(count=60, size="standard", kind="tuck"):
    box = f"box: {{kind: {kind}, front: box-front, back: box-back, side: box-side, top: box-top}}"
    files = deck(f"[{{count: {count}}}]", size=size, more=box)
    layers = 'layers:\n  - {{shape: rect, box: bleed, fill: "rgb{}"}}\n  - {{text: "H{}H", at: center}}\n'
    return files | {f"templates/box-{kind}.yaml": layers.format(color, kind) for kind, color in COLORS.items()}


@pytest.mark.parametrize(("stock", "depth"), [([], 60 * 0.32 + 1.5), (["--stock", 0.4], 60 * 0.4 + 1.5)])
def test_the_printed_panels_follow_the_count_and_the_stock(project, stock, depth):
    (page,) = built(project(boxed()), *stock, file="box")
    (front,), (back,), sides, ends = (page.find(f"H{kind}H") for kind in ("front", "back", "side", "top"))
    assert back.x - front.x == approx(64.5 + depth, abs=0.05)
    assert sorted(side.x - front.x for side in sides) == approx([-(64.5 + depth) / 2, (64.5 + depth) / 2], abs=0.4)
    assert abs(ends[0].y - ends[1].y) == approx(89.5 + depth, abs=0.05)
    around = [page.color_at(front.x + dx, front.y + dy) for dx, dy in [(31.5, 5), (33, 5), (5, -44), (5, -45.5)]]
    assert around == [COLORS[kind] for kind in ("front", "side", "front", "top")]


def test_cut_fold_and_glue_lines_differ(project):
    (page,) = built(project(boxed()), file="box")
    (front,), image = page.find("HfrontH"), page.image(508)

    def changes(x, y, dx, dy):
        shades = [
            sum(image.getpixel((round((x + dx * n / 10) * 20), round((y + dy * n / 10) * 20)))) for n in range(200)
        ]
        return sum(abs(a - b) > 60 for a, b in itertools.pairwise(shades)), max(shades)

    cut = changes(front.x - 10, front.y + 44.75 + 0.05, 1, 0)
    assert cut[0] == 0
    assert cut[1] < 200
    assert 14 <= changes(front.x + 32.25, front.y - 10, 0, 1)[0] <= 32
    tab = next(word for word in page.find("glue") if word.angle == 90)
    assert changes(tab.x, tab.y + 8, 0, 1)[0] >= 20
    assert "score and fold" in page.text


def test_a_deep_box_comes_in_two_pieces_and_a_huge_one_is_left_out_aloud(project):
    assert [len(page.find("HsideH")) for page in built(project(boxed(180)), file="box")] == [1, 1]
    result = run("sheets", "-C", project(boxed(900)))
    assert result.codes == ["does-not-fit-paper"] and "warning: box.pdf" in result.err
    assert "64.5 x 89.5 x 289.5 mm" in result.err


def test_a_box_without_templates_shows_the_cards_and_the_title(project):
    back = 'layers:\n  - {shape: rect, box: bleed, fill: "#00f"}\n  - {text: Reverse, at: center}\n'
    (page,) = built(project(deck("[{id: Ace, count: 40}]", back=back, more="title: Whist\nbox: {}")), file="box")
    assert [len(page.find(word)) for word in ("Reverse", "Ace", "Whist")] == [1, 1, 5]
    side = next(title for title in page.find("Whist") if title.angle == 90)
    assert page.color_at(side.x, side.y + 30) == (0, 0, 255)


def mixed(box, extras="{}"):
    components = "{cards: {front: f, cards: [{count: 40}]}, notes: {size: [85, 45], front: f, cards: [{count: 20}]}}"
    game = f"games:\n  g:\n    components: {components}\n    extras: {extras}\n    box: {box}\n"
    return {"data/cards.yaml": game, "templates/f.yaml": "layers: [{text: =id}]"}


def test_a_smaller_component_goes_in_a_tuck_box_turned(project):
    assert "60 cards, 64.5 x 89.5 x 20.7 mm" in run("sheets", "-C", project(mixed("{holds: [cards, notes]}"))).out


def test_a_two_piece_box_holds_every_component_the_extras_and_the_rules(project):
    files = mixed("{kind: two-piece}", "{pad: {size: [90, 120], front: f, cards: [{count: 10}]}}")
    assert "70 pieces, 91.5 x 121.5 x 20.7 mm inside" in run("sheets", "-C", project(files)).out
    result = run("sheets", "-C", project({"templates/g/rules.en.md": "Play."}))
    assert "70 pieces, 109.5 x 150 x 17.3 mm inside" in result.out and "room for the rules" in result.out


def test_a_two_piece_box_has_its_art_and_its_steps_on_two_sheets(project):
    lid, tray = built(project(boxed(kind="two-piece")), file="box")
    for page, name, floor, reach in ((lid, "lid", "front", 63.6), (tray, "tray", "back", 62.6)):
        assert f"· {name} ·" in page.text and "Glue each hatched tab" in page.text
        (middle,) = page.find(f"H{floor}H")
        assert [len(page.find(word)) for word in ("HsideH", "HtopH")] == [2, 2]
        # The art runs over the rim and into the bleed.
        around = [page.color_at(middle.x + dx, middle.y + dy) for dx, dy in [(30, 20), (reach, 20), (9, -reach - 13)]]
        assert around == [COLORS[kind] for kind in (floor, "side", "top")]


def test_a_two_piece_box_takes_a_deck_that_a_tuck_box_cannot(project):
    assert len(built(project(boxed(900, kind="two-piece")), file="box")) == 6


def test_a_board_goes_in_folded_if_it_must(project):
    folder = project(boxed(1, "[264, 370]", "two-piece"))
    result = run("sheets", "-C", folder)
    assert "133.5 x 186.5 x 15 mm inside" in result.out and "Fold the largest pieces" in result.out
    result = run("sheets", "-C", folder, "--paper", "420x594")
    assert "265.5 x 371.5 x 15 mm inside" in result.out and "Fold the largest pieces" not in result.out


@pytest.mark.parametrize(
    ("box", "code"), [("{kind: tray}", "bad-value"), ("{kind: two-piece, holds: [card]}", "unknown-name")]
)
def test_a_wrong_kind_or_component_is_refused_at_its_line(project, box, code):
    result = run("sheets", "-C", project(mixed(box)))
    assert result.codes == [code] and "cards.yaml:5" in result.err


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_bundled_boxes_fit(tmp_path, paper):
    result = run("sheets", "-C", REPO, "-o", tmp_path, "--paper", paper, "--lang", "en")
    assert (result.code, result.err) == (0, "")
    assert "two-piece box for 164 pieces, 109.5 x 150 x 29.2 mm inside, on 2 sheets" in result.out
    for page in (*pages(tmp_path / "mojo/en/box.pdf"), *pages(tmp_path / "monjan/en/box.pdf")):
        image = page.image(50.8)
        left, top, right, bottom = ImageChops.invert(image).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 9
