"""The tuck box: folded up in three dimensions, and read back from its PDF."""

import itertools

import pytest
from PIL import ImageChops
from pytest import approx
from support.commands import REPO, run
from support.games import built, deck
from support.pdfs import pages

from cardgen.box.net import Inside, unfold
from cardgen.graphics.geometry import Size

COLORS = {"front": (255, 0, 0), "back": (0, 0, 255), "side": (0, 255, 0), "top": (255, 255, 0)}


def boxed(count=60, size="standard"):
    files = deck(
        f"[{{count: {count}}}]", size=size, more="box: {front: box-front, back: box-back, side: box-side, top: box-top}"
    )
    layers = 'layers:\n  - {{shape: rect, box: bleed, fill: "rgb{}"}}\n  - {{text: "H{}H", at: center}}\n'
    return files | {f"templates/box-{kind}.yaml": layers.format(color, kind) for kind, color in COLORS.items()}


def folded(piece, origin, across, inward):
    """Each panel's corners in space, after a quarter turn inwards at every fold. Also where the next wall starts."""
    down, faces, walls = (0, 0, 1), [], {}

    def moved(point, direction, by):
        return tuple(round(p + d * by, 6) for p, d in zip(point, direction, strict=True))

    def corners(start, one, length, other, breadth):
        return {moved(moved(start, one, a), other, b) for a in (0, length) for b in (0, breadth)}

    for kind, box, _ in piece.panels:
        if kind == "top":
            start, along, into, wall = walls[box.x]
            hinge = wall.y if box.bottom == wall.y else wall.bottom
            assert hinge in (box.y, box.bottom)
            assert ((box.x, hinge), (box.right, hinge)) in piece.folds
            faces.append(corners(moved(start, down, hinge), along, box.width, into, box.height))
        else:
            assert ((box.x, 0), (box.x, box.height)) in piece.folds
            walls[box.x] = origin, across, inward, box
            faces.append(corners(origin, across, box.width, down, box.height))
            origin, across, inward = moved(origin, across, box.width), inward, tuple(-v for v in across)
    return faces, (origin, across, inward)


@pytest.mark.parametrize("split", [False, True])
@pytest.mark.parametrize(("card", "thickness"), [(Size(63, 88), 32), (Size(44, 67), 1), (Size(120, 70), 75.5)])
def test_the_panels_close_round_the_deck(card, thickness, split):
    faces, at = [], ((0, 0, 0), (1, 0, 0), (0, 1, 0))
    for piece in unfold(Inside.around(card, thickness), 2, split):
        more, at = folded(piece, *at)
        faces += more
    assert at[0] == (0, 0, 0)
    depth, width, height = far = max(max(face) for face in faces)
    cuboid = list(itertools.product(*((0, side) for side in far)))
    six = [{c for c in cuboid if c[axis] == end} for axis in range(3) for end in (0, far[axis])]
    assert sorted(map(sorted, faces)) == sorted(map(sorted, six))
    assert 0.5 <= width - card.width <= 2
    assert 0.5 <= height - card.height <= 2
    assert thickness + 0.5 <= depth <= max(thickness + 2, 8)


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


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_bundled_boxes_fit(tmp_path, paper):
    result = run("sheets", "-C", REPO, "-o", tmp_path, "--paper", paper, "--lang", "en")
    assert (result.code, result.err) == (0, "")
    # Monjan's notes go in turned, so they make the box deeper but no wider.
    assert "160 cards, 64.5 x 89.5 x 52.7 mm inside, on 2 sheets" in result.out
    for page in (*pages(tmp_path / "mojo/en/box.pdf"), *pages(tmp_path / "monjan/en/box.pdf")):
        image = page.image(50.8)
        left, top, right, bottom = ImageChops.invert(image).getbbox()
        assert min(left, top, image.width - right, image.height - bottom) >= 9
