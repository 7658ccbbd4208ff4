"""The finished face is judged: what is covered, cut off, faint or tiny gets a warning, and good designs get none."""

import json
import random

import pytest
from PIL import Image, ImageDraw
from pytest import approx
from support.commands import run
from support.games import deck, encoded

SVG = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {}">{}</svg>'


def painting(low, high):
    """Blots of colours whose channels lie between `low` and `high`."""
    pick, image = random.Random(1), Image.new("RGB", (630, 880), (low,) * 3)
    draw = ImageDraw.Draw(image)
    for _ in range(600):
        color = tuple(pick.randint(low, high) for _ in range(3))
        draw.circle((pick.randrange(630), pick.randrange(880)), pick.randint(5, 40), color)
    return image


def night_sky():
    """Dark, with specks for stars, and a white moon round (45, 20) mm."""
    image, pick = painting(0, 70), random.Random(2)
    draw = ImageDraw.Draw(image)
    for _ in range(300):
        draw.circle((pick.randrange(630), pick.randrange(880)), 2, "white")
    draw.circle((450, 200), 90, "white")
    return image


def frame():
    """Brown, with a clear window from (6, 14) to (57, 50) mm."""
    image = Image.new("RGBA", (630, 880), "#4a2c14")
    image.paste((0, 0, 0, 0), (60, 140, 570, 500))
    return image


ASSETS = {
    "assets/night.jpg": encoded(night_sky(), "JPEG"),
    "assets/busy.png": encoded(painting(0, 255)),
    "assets/frame.png": encoded(frame()),
    "assets/frame.svg": SVG.format(
        "63 88", '<path fill-rule="evenodd" fill="#4a2c14" d="M0 0h63v88H0zM6 14h51v36H6z"/>'
    ),
    "assets/dot.svg": SVG.format("9 9", '<circle cx="4.5" cy="4.5" r="4" fill="currentColor"/>'),
    "assets/black.svg": SVG.format("9 9", '<circle cx="4.5" cy="4.5" r="4"/>'),
    "assets/black.png": encoded(Image.new("RGB", (99, 99))),
    "assets/coin.svg": SVG.format("9 9", '<circle cx="4.5" cy="4.5" r="4"/><path d="M4 2h1v5H4z" fill="gold"/>'),
}
MORE = """
icons: {<dot>: dot.svg, <black>: black.svg, <png>: black.png, <coin>: coin.svg}
styles: {pill: {color: white, background: navy}, pale: {color: "#fafafa"}, tiny: {size: 30%}}
"""
WORDS = "text: Draw two cards, box: [10, 20, 45, 10], font_size: 10"
BLACK = "{shape: rect, box: bleed, fill: black}"
FAINT, COVERED, SMALL = "low-contrast", "covered", "too-small"


def files(layers, cards="[{id: a}]"):
    return deck(cards, "layers:\n" + "".join(f"  - {layer}\n" for layer in layers), more=MORE) | ASSETS


def warnings(folder):
    result = run("validate", "-C", folder, "--strict", "--format", "json")
    found = json.loads(result.out)["diagnostics"]
    assert [d for d in found if d["severity"] == "error"] == []
    assert result.code == (1 if found else 0)
    return found


MISTAKES = {
    "white on paper": ([f"{{{WORDS}, color: white}}"], 2, FAINT, "#ffffff on #ffffff"),
    "yellow on white": ([f"{{{WORDS}, color: yellow}}"], 2, FAINT, "`Draw two cards`"),
    "navy on black": ([BLACK, f"{{{WORDS}, color: navy}}"], 3, FAINT, "#000080 on #000000"),
    "on its own fill": ([f"{{{WORDS}, fill: '#111'}}"], 2, FAINT, "on #111111"),
    "nearly clear": ([f"{{{WORDS}, opacity: 0.1}}"], 2, FAINT, "#e6e6e6 on"),
    "an outline as pale": ([f"{{{WORDS}, color: white, outline: ivory}}"], 2, FAINT, ""),
    "the dark end of a gradient": (["{shape: rect, fill: [white, black]}", "{text: End, at: bottom}"], 3, FAINT, ""),
    "a radial's middle": (["{shape: rect, fill: {radial: [black, white]}}", "{text: 7, at: center}"], 3, FAINT, "`7`"),
    "off its plate": (
        ["{shape: rect, box: [8, 18, 19, 9], fill: navy}", f"{{{WORDS}, color: white}}"], 3, FAINT, "`cards`"
    ),
    "on the moon": (["{image: night}", "{text: Moon, at: [45, 20], color: white}"], 3, FAINT, "`Moon`"),
    "dark on a painting": (["{image: night}", "{text: Night falls, at: bottom}"], 3, FAINT, ""),
    "in a frame's window": (["{image: frame.png}", f"{{{WORDS}, color: white}}"], 3, FAINT, ""),
    "turned": ([BLACK, "{text: Edge, at: center, rotate: 37}"], 3, FAINT, "`Edge`"),
    "on an arc": ([BLACK, "{text: Round about, at: center, curve: 15}"], 3, FAINT, "`Round about`"),
    "a pale style": (["{text: Draw <pale>two</pale> cards}"], 2, FAINT, "`two`"),
    "under a veil": ([f"{{{WORDS}, color: gray}}", "{shape: rect, fill: white, opacity: 0.65}"], 2, FAINT, ""),
    "a black icon in a line": ([BLACK, "{text: Pay <black>, color: white}"], 3, FAINT, ""),
    "one made of pixels": ([BLACK, "{text: Pay <png>, color: white}"], 3, FAINT, ""),
    "a black icon": ([BLACK, "{image: dot, box: [5, 5, 8, 8]}"], 3, FAINT, ""),
    "a shape over a word": (
        [f"{{{WORDS}}}", "{shape: rect, box: [19, 18, 7, 9], fill: red}"], 2, COVERED, "`two`"
    ),
    "a badge": ([f"{{{WORDS}}}", "{shape: ellipse, box: [28, 16, 12, 12], fill: red}"], 2, COVERED, "ards`"),
    "a thick border": ([f"{{{WORDS}}}", "{shape: rect, box: [11, 5, 40, 40], stroke_width: 2}"], 2, COVERED, "`D`"),
    "a later panel": ([f"{{{WORDS}}}", "{stack: [{text: x}], box: [5, 15, 50, 20], fill: white}"], 2, COVERED, ""),
    "a frame of pixels": (["{text: Title}", "{image: frame.png}"], 2, COVERED, "`Title`"),
    "a drawn frame": (["{text: Title}", "{image: frame.svg}"], 2, COVERED, "`Title`"),
    "turned, under a bar": (
        ["{text: A long way down, at: center, rotate: 90}", "{shape: rect, box: [0, 52, 63, 9], fill: red}"],
        2, COVERED, "wn`",
    ),
    "a covered icon": (["{image: dot, box: [5, 5, 8, 8]}", "{shape: rect, fill: red}"], 2, COVERED, ""),
    "a clip": (
        ["box: [10, 10, 16, 9]\n    clip: true\n    group:\n      - {text: Draw two cards, box: [0, 0, 40, 9]}"],
        5, COVERED, "ards`",
    ),
    "a round corner": (["{group: [{text: 12}], box: [9, 9, 30, 30], radius: 15}"], 2, COVERED, "`12`"),
    "2 pt": (["{text: Small, font_size: 2}"], 2, SMALL, "2 pt"),
    "shrunk": (["{text: A name that is far too long, box: [5, 5, 14, 9], lines: 1, shrink_to: 2}"], 2, SMALL, "3"),
    "a tiny style": (["{text: Draw <tiny>two</tiny>}"], 2, SMALL, "2.7 pt"),
    "a tiny icon": (["{image: dot, box: [5, 5, 1, 1]}"], 2, SMALL, "1.00 mm"),
}  # fmt: skip


@pytest.mark.parametrize("name", MISTAKES)
def test_a_mistake_is_named_with_its_layer_and_card(project, name):
    layers, line, code, detail = MISTAKES[name]
    (found,) = warnings(project(files(layers)))
    (card,) = found["cards"]
    assert (found["line"], card["id"], card["side"]) == (line, "a", "front")
    assert found["code"] == code
    assert detail in card["detail"]
    assert card["boxes"]


@pytest.mark.parametrize(
    ("name", "subject", "other"),
    [("a shape over a word", "text", ":3:5"), ("a clip", "text", ":2:5"), ("a covered icon", "an icon", ":3:5")],
)
def test_what_is_hidden_and_the_layer_that_hides_it_are_named(project, name, subject, other):
    (found,) = warnings(project(files(MISTAKES[name][0])))
    assert found["message"].startswith(subject)
    assert found["message"].endswith(f"templates/front.yaml{other}")


GOOD_DESIGNS = {
    "white on orange": ["{shape: rect, fill: orange}", f"{{{WORDS}, color: white}}"],
    "a digit in a disc": ["{shape: ellipse, box: [5, 5, 5, 5], fill: navy}", "{text: 8, at: [7.5, 7.5], color: white}"],
    "the right end of a gradient": ["{shape: rect, fill: [white, black]}", "{text: End, at: bottom, color: white}"],
    "among stars": ["{image: night}", f"{{text: {'Stars; 1 by 1. ' * 20}, at: bottom, color: white}}"],
    "outlined on a painting": ["{image: busy}", f"{{{WORDS}, color: white, outline: black}}"],
    "hollow letters": [f"{{{WORDS}, color: white, outline: gray}}"],
    "a shadow": ["{image: night}", "{text: Moon, at: [45, 20], color: white, shadow: true}"],
    "a shadow as a layer": [
        "{image: night}",
        "{text: Bright moon, at: [38.3, 20.3]}",
        "{text: Bright moon, at: [38, 20], color: white}",
    ],
    "a smoked panel": ["{image: busy}", f"{{{WORDS}, color: white, fill: '#000000a0'}}"],
    "a fade to black": [
        "{image: busy}",
        "{shape: rect, fill: ['#0000', '#000']}",
        "{text: Title, at: bottom, color: white}",
    ],
    "through a frame's window": [f"{{{WORDS}}}", "{image: frame.png}", "{image: frame.svg}"],
    "on a frame": ["{image: busy}", "{image: frame.svg}", "{text: Title, color: white}"],
    "a gloss": [f"{{{WORDS}}}", "{shape: rect, fill: white, opacity: 0.25}"],
    "a later border": ["{text: Top}", "{shape: rect, box: safe, stroke: black, stroke_width: 0.3}"],
    "a rule under it": [f"{{{WORDS}}}", "{shape: line, box: [5, 23.6, 50, 0]}"],
    "beside a corner flag": [
        "{text: Rare, at: [9, 9], rotate: -45}", "{shape: polygon, points: [[22, 0], [0, 22], [63, 88]], fill: red}"
    ],
    "a badge in a letter's empty corner": [
        "{text: L, font_size: 90}", "{shape: ellipse, box: [12, 11, 9, 12], fill: red}"
    ],
    "a watermark": [
        "{text: DRAFT, at: center, font_size: 40, opacity: 0.08}", "{text: Words, at: center, fill: white}"
    ],
    "pills and rules": ["{text: Gain <pill>Haste</pill> and <s>lose</s> <u>it</u>}"],
    "ruby and powers": ["{text: ｜山札《やまふだ》 x<sup>2</sup>, font_size: 5, box: [9, 9, 40, 9]}"],
    "4 pt": ["{text: Small print, font_size: 4}"],
    "icons that show": [BLACK, "{text: <dot> <coin>, color: white}", "{image: coin, box: [9, 9, 8, 8]}"],
    "a yellow icon": ["{image: dot, box: [9, 9, 8, 8], color: yellow}"],
    "an emblem on a plate": ["{image: dot, box: [9, 9, 9, 9]}", "{image: dot, box: [10, 10, 7, 7], color: red}"],
    "a pattern": [
        "{image: dot, each: {x: 0..5, y: 0..7}, box: [=x * 10, =y * 10, 6, 6]}",
        "{shape: ellipse, at: center, width: 30, fill: red}",
    ],
    "a fan of coins": ["{image: coin, each: 4, box: [=item * 2, 5, 8, 8]}"],
    "a roomy clip": ["{group: [{text: Hello, at: center}], box: [9, 9, 30, 30], radius: 15}"],
    "allowed": [
        f"{{{WORDS}, color: white, allow: contrast}}",
        "{text: Small, font_size: 2, at: bottom, allow: [small]}",
        "{group: [{text: Secret}, {text: Other}], allow: [hidden, small]}",
        "{shape: rect, box: [0, 0, 63, 9], fill: red}",
    ],
    "allowed to hide": [f"{{{WORDS}}}", "{shape: rect, fill: red, allow: hidden}"],
}  # fmt: skip


@pytest.mark.parametrize("name", GOOD_DESIGNS)
def test_a_good_design_gets_no_warning(project, name):
    assert warnings(project(files(GOOD_DESIGNS[name]))) == []


def test_the_box_is_that_of_the_word(project):
    layers = [f"{{{WORDS}, turns: [0, 180]}}", "{shape: rect, box: [19, 18, 7, 9], fill: red, turns: [0, 180]}"]
    (found,) = warnings(project(files(layers)))
    upright, turned = found["cards"][0]["boxes"]
    assert upright == approx([19.5, 21.2, 6, 2.3], abs=0.3)
    assert turned == approx([63 - 25.5, 88 - 23.5, 6, 2.3], abs=0.3)


def test_a_fault_of_many_cards_comes_once_and_they_still_build(project):
    cards = "[{each: {n: 1..30}, ink: white}, {id: fine, ink: black}]"
    folder = project(files(["{text: Same, color: =ink}"], cards))
    (found,) = warnings(folder)
    assert len(found["cards"]) == 30
    result = run("build", "-C", folder)
    assert (result.code, result.err.count("warning:")) == (0, 1)


def test_allow_excuses_only_what_it_names(project):
    (found,) = warnings(project(files(["{text: a, color: white, font_size: 2, allow: small}"])))
    assert found["code"] == FAINT
    assert "did you mean `hidden`" in run("validate", "-C", project(files(["{text: a, allow: hiden}"]))).err


def test_another_cards_face_is_a_picture_and_is_judged_on_its_own_card(project):
    layers = [
        "{shape: rect, fill: black, when: id == 'a'}",
        "{text: Dark, color: white, when: id == 'a'}",
        "{face: a, box: [20, 20, 15, 21], when: id == 'b'}",
        "{text: 1, at: [27, 30], when: id == 'b'}",
    ]
    (found,) = warnings(project(files(layers, "[{id: a}, {id: b}]")))
    assert (found["line"], found["code"]) == (5, FAINT)


@pytest.mark.parametrize("ground", ["{image: absent}", "{shape: rect, fill: blak}"])
def test_a_ground_with_an_error_causes_no_warning(project, ground):
    result = run("validate", "-C", project(files([ground, "{text: a, color: white}"])))
    assert result.code == 1
    assert FAINT not in result.codes


def test_allow_is_no_change_for_since(project):
    folder = project(files(["{group: [{text: a, color: white}]}"]))
    run("sheets", "-C", folder)
    project(files(["{group: [{text: a, color: white, allow: contrast}], allow: small}"]))
    result = run("sheets", "-C", folder, "--since", folder / "output/g/en/cards.pdf")
    assert (result.err, "Nothing to print" in result.out) == ("", True)
