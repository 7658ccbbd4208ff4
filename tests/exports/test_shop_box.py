"""`export --to print` with the box and the rulebook."""

import pikepdf
import pytest
import shapely
from pytest import approx
from support.commands import run
from support.exporting import cmyk_profile, export
from support.games import deck
from support.pdfs import pages

GREEN = (0, 255, 0)
RULES = "templates/g/rules.en.md"


def boxed(kind="tuck"):
    box = f"box: {{kind: {kind}, holds: [main], front: wall, back: wall, side: wall, top: wall}}"
    wall = 'layers: [{shape: rect, box: bleed, fill: "#00ff00"}]'
    return deck("[{id: a, count: 60}]", more=box) | {"templates/wall.yaml": wall, RULES: "Play."}


def names(folder):
    return sorted(path.name for path in folder.iterdir() if not path.name.startswith("."))


def inked(page, color):
    """In mm, the middle of each pixel that is near this colour."""
    image = page.image(127)
    near = (n for n, pixel in enumerate(zip(*(band.tobytes() for band in image.split()), strict=True)) if color(*pixel))
    return [((n % image.width + 0.5) / 5, (n // image.width + 0.5) / 5) for n in near]


def test_the_artwork_has_bleed_and_no_lines_and_the_lines_lie_on_it(project):
    out = export(project(boxed("two-piece")), "print", "--component", "box")
    assert names(out) == [f"box-lines-{half}.{kind}" for half in ("lid", "tray") for kind in ("dxf", "svg")] + [
        "box-lines.pdf",
        "box.pdf",
    ]
    for art, lines in zip(pages(out / "box.pdf"), pages(out / "box-lines.pdf"), strict=True):
        assert art.size == lines.size and art.text == lines.text == ""
        assert not inked(art, lambda red, green, blue: green < 250)
        cut = inked(lines, lambda red, green, blue: red > 250 and blue < 160)
        width, height = art.size
        assert shapely.MultiPoint(cut).bounds == approx((3, 3, width - 3, height - 3), abs=0.3)
        assert inked(lines, lambda red, green, blue: blue > 250 and red < 160)
        for x, y in [(0.3, height / 3), (width - 0.4, height / 3), (width / 2, 0.3), (width / 2, height - 0.4)]:
            assert art.color_at(x, y) == GREEN
    with pikepdf.open(out / "box.pdf") as pdf:
        assert float(pdf.pages[0].TrimBox[0]) == approx(3 / 25.4 * 72, abs=0.01)


def test_all_takes_the_box_for_the_press_at_any_size(project, tmp_path):
    (profile := tmp_path / "press.icc").write_bytes(cmyk_profile())
    flags = ("--component", "all", "--stock", 3, "--icc", profile, "--pdfx", "x1a", "--dpi", 30)
    out = export(project(boxed()), "print", *flags)
    assert {"box.pdf", "box-lines.pdf", "box-lines.svg", "cards.pdf", "rules.pdf"} <= set(names(out))
    (page,) = pages(out / "box.pdf")
    assert page.size[0] == approx(10 + 2 * (64.5 + 181.5) + 6, abs=0.1)


def test_the_box_alone_has_cut_files(project):
    out = export(project(boxed("two-piece")), "cut", "--component", "box")
    assert names(out) == [f"box-sheet-{number}.{kind}" for number in (1, 2) for kind in ("dxf", "svg")]


@pytest.mark.parametrize(("paper", "size"), [("letter", (215.9, 279.4)), ("a6", (105, 148)), ("200x200", (200, 200))])
def test_the_rulebook_is_on_the_paper_that_was_asked_for(project, paper, size):
    out = export(project(boxed()), "print", "--paper", paper.replace("a6", "105x148"))
    assert pages(out / "rules.pdf")[0].size == approx([side + 6 for side in size], abs=0.1)


@pytest.mark.parametrize(("count", "sides"), [(2, [[2, 1]]), (4, [[4, 1], [2, 3]])])
def test_a_booklet_is_imposed_with_bleed(project, count, sides):
    text = "\n\n::: page\n".join(f"Leaf{n}." for n in range(1, count + 1))
    out = export(project(boxed() | {RULES: text}), "print", "--component", "rules", "--booklet")
    assert names(out) == ["rules-booklet.pdf"]
    for side, (left, right) in zip(pages(out / "rules-booklet.pdf"), sides, strict=True):
        assert side.size == (303, 216) and side.find(f"Leaf{left}.")[0].x < 151.5 < side.find(f"Leaf{right}.")[0].x


@pytest.mark.parametrize(
    ("files", "flags", "code"),
    [
        (deck("[{id: a}]"), ["--to", "print", "--component", "box"], "unknown-name"),
        (deck("[{id: a}]"), ["--to", "print", "--booklet"], "file-missing"),
        (boxed(), ["--to", "png", "--component", "box"], "bad-flag"),
        (boxed(), ["--to", "print", "--paper", "8.5x11"], "does-not-fit-paper"),
        (boxed(), ["--to", "print", "--component", "box", "--booklet"], "bad-flag"),
    ],
)
def test_what_cannot_be_exported_is_refused(project, files, flags, code):
    result = run("export", "g", "-C", project(files), *flags)
    assert (result.code, result.codes) == (1, [code])
