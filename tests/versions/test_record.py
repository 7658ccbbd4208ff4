"""What `--since` counts as a change: what a face shows, and not how it is written, set or painted."""

import pytest
from support.commands import run
from support.fonts import build, saved
from support.games import deck

from cardgen.text.fonts.font import Font, Shaping

ART = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10"><path d="M0 0h10v10H0z" fill="#f00"/></svg>'
PICTURE = "  - {image: art.svg, box: [5, 5, 20, 20]}\n"
FRONT = f"""\
layers:
{PICTURE}  - {{text: "**Owl** [i]", box: [5, 30, 50, 10], font_size: 12, color: red}}
  - {{text: I, font: bar.ttf, at: bottom}}
  - {{text: "", font_size: 20}}
  - {{stack: [{{text: Printed 3 May, stamp: true}}, {{text: Hoot}}], box: [5, 50, 50, 20]}}
"""
FILES = deck("[{id: a}]", FRONT, more='icons: {"[i]": icon.svg}') | {
    "assets/art.svg": ART,
    "assets/same.svg": ART,
    "assets/icon.svg": ART,
    "assets/bar.ttf": saved(build()),
    "templates/part.yaml": f"layers:\n{PICTURE}",
}


def edited(name, old, new):
    assert old in FILES[name]
    return {name: FILES[name].replace(old, new)}


def template(old, new):
    return edited("templates/front.yaml", old, new)


@pytest.fixture
def is_reprinted(project):
    folder = project(FILES)
    assert run("sheets", "-C", folder, "-o", folder / "old").code == 0

    def after(changes):
        result = run("sheets", "-C", project(changes), "--since", folder / "old/g/en/cards.pdf")
        assert (result.code, result.err) == (0, "")
        return "Nothing to print" not in result.out

    return after


@pytest.mark.parametrize(
    "changes",
    [
        edited("assets/art.svg", "><", ">\n  <!-- drawn again -->\n<"),
        edited("assets/icon.svg", '"#f00"', '"red" id="shape"'),
        template("art.svg", "same.svg"),
        template("3 May", "14 September"),
        template("color: red", "color: \"='#f00'\", italic: false"),
        template("font_size: 12", "font_size: 12.0"),
        template("font_size: 20", "font_size: 30"),
        template(PICTURE, "  - {use: part}\n"),
    ],
    ids=range(8),
)
def test_these_leave_the_card_as_it_was(is_reprinted, changes):
    assert not is_reprinted(changes)


@pytest.mark.parametrize(
    "changes",
    [
        edited("assets/art.svg", "#f00", "#f01"),
        edited("assets/icon.svg", "h10", "h9"),
        {"assets/bar.ttf": saved(build(advance=600))},
        edited("data/cards.yaml", "size: standard", "size: poker"),
        edited("data/cards.yaml", "size: standard", "size: standard\n        safe: 4"),
        template("**Owl**", "*Owl*"),
        template("Hoot", "Hoot!"),
        template("font_size: 12", "font_size: 12, font: Lato"),
        template("[5, 5, 20", "[5, 5.1, 20"),
        template("color: red", "color: red, rotate: 1"),
    ],
    ids=range(10),
)
def test_these_change_the_card(is_reprinted, changes):
    assert is_reprinted(changes)


def test_other_typesetting_changes_no_card(is_reprinted, monkeypatch):
    shape, unkerned = Font.shape, Shaping(features=(("kern", 0),))
    monkeypatch.setattr(Font, "shape", lambda font, text, start, end, _: shape(font, text, start, end, unkerned))
    monkeypatch.setattr("cardgen.text.paragraph.MIDDLE", 0.3)
    assert not is_reprinted({})
