"""Outlines: how they are written, their safe areas, and what counts as a change."""

import pytest
from pytest import approx
from support.commands import run
from support.games import built, refusal
from support.pdfs import pages
from support.pieces import BLUE, RED, WHITE, pieces, stroked_lines, svg

from cardgen.graphics import polygons

PLAIN = 'layers: [{shape: outline, fill: "#f00"}]'


def cut_of(project, size, **more):
    folder = project(pieces(size, front=PLAIN, back=None, **more))
    built(folder, "--turn", "never")
    return [line for line in stroked_lines(folder / "output/g/en/cards.pdf", 0, 0.12) if len(line) > 2]


@pytest.mark.parametrize(
    ("size", "bounds", "area"),
    [
        ("{circle: 25}", (25, 25), 490.9),
        ("{circle: 1in}", (25.4, 25.4), 506.7),
        ("{width: 20, height: 20, radius: 10}", (20, 20), 314.2),
        ("{hex: 40}", (40, 46.19), 1385.6),
        ("{hex: 40, flat_top: true}", (46.19, 40), 1385.6),
        ("{outline: shape.svg, width: 20}", (20, 15), 250),
        ("{outline: shape, height: 60}", (80, 60), 4000),
    ],
)
def test_the_cut_has_the_size_that_is_written(project, size, bounds, area):
    cut = cut_of(project, size)
    assert polygons.bounds(cut).size == approx(bounds, abs=0.02)
    assert polygons.area(cut) == approx(area, rel=0.002)


@pytest.mark.parametrize(
    ("shape", "area"),
    [
        ('<rect x="10" y="20" width="20" height="30"/><rect x="30" y="30" width="20" height="20" fill="red"/>', 1000),
        ('<path d="M10 20h20v10h20v20H10z" fill="none" stroke="red" stroke-width="3"/>', 1000),
        ('<g transform="rotate(180 50 50) scale(2)"><polygon points="5,10 15,10 15,15 25,15 25,25 5,25"/></g>', 1000),
        ('<path d="M10 20h20v10h20v20H10z"/><circle cx="20" cy="40" r="5" fill="white"/>', 1000),
        ('<g fill="none" stroke="red"><path d="M10 20h20v10h20v20H10z"/><path d="M15 35h10v10H15z"/></g>', 900),
        ('<path d="M90 20h20v10h20v20H90z"/>', 1000),
        ('<path d="M10 20h20v10h20v20H10z"/><circle cx="-50" r="9"/>', 1000),
        ('<path fill-rule="evenodd" d="M10 20h20v10h20v20H10z M15 35h10v10H15z"/>', 900),
        ('<clipPath id="c"><path d="M10 20h20v10h20v20H10z"/></clipPath><circle r="99" clip-path="url(#c)"/>', 1000),
    ],
)
def test_an_svgs_outline_is_the_edge_of_all_that_it_draws(project, shape, area):
    cut = cut_of(project, "svg", shape=shape)
    assert polygons.bounds(cut).size == approx((40, 30), abs=0.02)
    assert polygons.area(polygons.union(cut, even_odd=True)) == approx(area, rel=0.002)


@pytest.mark.parametrize(
    ("size", "shape", "said"),
    [
        ("{cirle: 25}", "", "did you mean `circle`"),
        ("{circle: 25, hex: 30}", "", "`hex` has no meaning for `circle`"),
        ("{circle: 2}", "", "too small"),
        ("{circle: null}", "", "`circle` has no value"),
        ("{hex: 40, flat_top: maybe}", "", "not true or false"),
        ("{width: 63}", "", "no `height`"),
        ("{width: 63, height: 88, radius: 40}", "", "give from 0 to 31.5 mm"),
        ("{outline: shape.svg}", "", "the outline has no size"),
        ("{outline: shap.svg, width: 30}", "", "did you mean `shape.svg`"),
        ("{outline: shape.svg, width: 30, height: 60}", '<circle r="9"/>', "never stretched"),
        ("svg", "", "no closed shape"),
        ("svg", '<path d="M0 0L50 20L9 60" fill="none" stroke="red"/>', "no closed shape"),
        ("svg", '<circle r="9"/><circle cx="50" r="9"/>', "2 separate shapes"),
        ("svg", '<rect width="100" height="100" fill="white"/><circle cx="50" cy="50" r="9"/>', "has a background"),
        ("svg", '<circle r="9"/><text>A</text>', "remove text"),
    ],
)
def test_an_impossible_outline_is_located(project, size, shape, said):
    message = refusal(project(pieces(size, shape=shape)))
    assert message.startswith("data/cards.yaml:6:") and said in message


@pytest.mark.parametrize(
    ("size", "at", "said"),
    [
        ("{circle: 40}", "[20, 5.5]", ""),
        ("{circle: 40}", "[8, 8]", "outside the safe area\n"),
        ("{circle: 40}", "[5, 5]", "the cut goes through it"),
        ("{hex: 40}", "[20, 7]", ""),
        ("{hex: 40}", "[5, 5]", "the cut goes through it"),
        ("svg", "[10, 6]", ""),
        ("svg", "[30, 6]", "the cut goes through it"),
    ],
)
def test_the_safe_area_follows_the_cut(project, size, at, said):
    result = run("validate", "-C", project(pieces(size, front=f"layers: [{{text: H, at: {at}}}]", back=None)))
    assert said in result.err if said else result.err == ""


def test_a_backs_safe_area_is_mirrored(project):
    face = "layers: [{text: H, at: [10, 6]}]"
    said = run("validate", "-C", project(pieces("svg", front=face, back=face))).err
    assert "templates/back.yaml" in said and "templates/front.yaml" not in said


@pytest.mark.parametrize("size", ["circle", "hex", "flat hex", "svg", "{width: 30, height: 60, radius: 15}"])
def test_text_that_fills_the_safe_box_is_safe(project, size):
    corners = "".join(f"  - {{text: H, at: {v}-{h}}}\n" for v in ("top", "bottom") for h in ("left", "right"))
    face = f"layers:\n{corners}"
    assert run("validate", "-C", project(pieces(size, front=face, back=face)), "--strict")[::2] == (0, "")


@pytest.mark.parametrize(
    ("before", "after", "changed"),
    [
        ("[40, 40]", "{width: 40, height: 40, radius: 0}", False),
        ("[40, 40]", "{width: 40, height: 40, radius: 3}", True),
        ("[40, 40]", "{circle: 40}", True),
        ("svg", "svg", False),
        ("svg", "mirrored", True),
    ],
)
def test_a_changed_outline_is_reprinted(project, tmp_path, before, after, changed):
    face = "layers: [{text: H, at: [20, 20]}]"
    folder = project(pieces(before, front=face, back=None))
    built(folder)
    old = (folder / "output/g/en/cards.pdf").rename(tmp_path / "old.pdf")
    if after == "mirrored":
        (folder / "assets/shape.svg").write_text(svg('<path d="M50 20H30v10H10v20h40z"/>'))
    else:
        (folder / "data/cards.yaml").write_text(pieces(after, front=face, back=None)["data/cards.yaml"])
    assert ("Nothing to print" not in run("sheets", "-C", folder, "--since", old).out) == changed


def test_a_rulesheet_and_a_face_layer_show_a_piece_in_its_outline(project):
    files = pieces("{circle: 40}", front=PLAIN, back=None) | {
        "templates/g/rules.en.md": '{{ figure("1") }}\n\n{{ diagram("shown", 40, width=40) }}',
        "templates/shown.yaml": 'layers: [{shape: rect, fill: "#00f"}, {face: "1"}]',
    }
    folder = project(files)
    assert run("rules", "-C", folder)[::2] == (0, "")
    image = pages(folder / "output/g/en/rules.pdf")[0].image(100)
    colors = {color: count for count, color in image.getcolors(1 << 20)}
    square = (40 / 25.4 * 100) ** 2
    assert colors[BLUE] == approx(square * 0.215, rel=0.1)
    top = next(y for y in range(image.height) if RED in (image.getpixel((x, y)) for x in range(0, image.width, 4)))
    assert sum(image.getpixel((x, top + 1)) != WHITE for x in range(image.width)) < 50
