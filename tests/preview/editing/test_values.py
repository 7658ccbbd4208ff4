"""A named value or a table's colour is changed where it is defined."""

import pytest
from support.editing import Designer
from support.games import deck

FRONT, PLATE, GAME = "templates/front.yaml", "templates/plate.yaml", "data/cards.yaml"
TEMPLATE = """\
with:
  night: "#14121c"   # the frame
  gold: ["#fbeab4", "#96702c"]
  face: Poppins
  top: 5
  ink: =kind.ink if kind != "" else night
  dark: =ink | mix(night, 0.6)
layers:
  - {shape: rect, box: bleed, fill: =night, stroke: =game.edge}
  - {shape: rect, box: [5, =top, 9, 9], fill: =ink, stroke: =dark}
  - {shape: rect, box: [20, =top, 9, 9], fill: =gold}
  - {text: =name, font: =face, color: =night, with: {night: white}}
  - {use: plate, with: {ground: =night}}
  - {shape: rect, each: {night: [red]}, box: [1, 1, 1, 1], fill: =night}
"""
MORE = 'about: {edge: gray, players: 2}\ntables: {kind: {bird: {ink: "#1d5ba3"}, beast: {ink: "#b5372b"}}}'


@pytest.fixture
def designer(project):
    plate = "defaults: {ground: red, line: blue}\nlayers: [{shape: rect, box: safe, fill: =ground, stroke: =line}]\n"
    cards = "[{id: owl, name: Owl, kind: bird}, {id: fox, name: Fox, kind: beast}]"
    return Designer(project(deck(cards, TEMPLATE, more=MORE) | {PLATE: plate}), "owl")


def labels(designer, ids):
    return [designer.seen["values"][id]["label"] for id in ids]


def set_value(designer, label, text):
    (id,) = [id for id in designer.seen["design"] if labels(designer, [id]) == [label]]
    return designer.change("value", name=id, text=text)


def in_force(designer, layer, name):
    return designer.layers[layer]["keys"][name]["value"]


def test_the_design_lists_its_plain_values_and_the_games_colours(designer):
    listed = ["night", "gold 1", "gold 2", "face", "top", "line", "edge", "bird ink", "beast ink"]
    assert labels(designer, designer.seen["design"]) == listed
    assert sorted(labels(designer, designer.layers[1]["values"])) == ["bird ink", "night"]
    assert labels(designer, designer.layers[2]["values"]) == ["gold 1", "gold 2"]


@pytest.mark.parametrize(
    ("layer", "name", "text", "file", "old", "new"),
    [
        (0, "fill", "ff0000", FRONT, '"#14121c"', '"#ff0000"'),
        (0, "stroke", "red", GAME, "gray", "red"),
        (1, "fill", "#00aa00", GAME, "#1d5ba3", "#00aa00"),
        (3, "font", "Source Sans 3", FRONT, "Poppins", "Source Sans 3"),
        (3, "color", "red", FRONT, "white", "red"),
        (5, "fill", "#ff0000", FRONT, "#14121c", "#ff0000"),
        (5, "stroke", "red", PLATE, "blue", "red"),
        # An emptied control takes out the layer's key, and not the named value.
        (0, "fill", "", FRONT, " fill: =night, stroke", " stroke"),
    ],
)
def test_a_key_that_reads_a_value_changes_it_where_it_is_defined(designer, layer, name, text, file, old, new):
    before = {other: designer.text(other) for other in (FRONT, PLATE, GAME)}
    assert designer.change("key", layer, name=name, text=text) is None
    assert {other: designer.text(other) for other in before} == before | {file: before[file].replace(old, new)}
    assert designer.change("undo") is None
    assert designer.text(file) == before[file]


def test_every_use_follows(designer):
    mixed = in_force(designer, 1, "stroke")
    assert set_value(designer, "night", "ＦＦ００００") is None
    assert [in_force(designer, layer, "fill") for layer in (0, 5)] == ["#ff0000"] * 2
    assert in_force(designer, 1, "stroke") != mixed
    assert designer.change("box", 1, box=[5, 8, 9, 9]) is None
    assert designer.box(2) == [20, 8, 9, 9]
    assert set_value(designer, "beast ink", "#000000") is None
    designer.card = "fox"
    designer.look()
    assert in_force(designer, 1, "fill") == "#000000"


@pytest.mark.parametrize(("layer", "name"), [(1, "stroke"), (2, "fill"), (6, "fill")])
def test_a_mixed_or_repeated_colour_has_no_one_definition(designer, layer, name):
    assert designer.change("key", layer, name=name, text="red")["reason"] == "computed"


@pytest.mark.parametrize(("label", "text"), [("night", "dusk"), ("night", ""), ("face", "No Such"), ("top", "=1")])
def test_a_value_stays_of_its_kind(designer, label, text):
    assert set_value(designer, label, text)["reason"] == "invalid"
    assert designer.text(FRONT) == TEMPLATE


def test_a_font_that_is_left_to_the_language_is_still_a_font(designer):
    assert set_value(designer, "face", "") is None
    assert set_value(designer, "face", "No Such")["reason"] == "invalid"
    assert set_value(designer, "face", "Poppins") is None
    assert in_force(designer, 3, "font") == "Poppins"


def test_a_key_can_read_another_value_or_keep_its_own(designer):
    assert designer.layers[0]["bindings"]["fill"]["choices"] == ["night", "ink", "dark", "kind.ink", "game.edge"]
    assert designer.change("bind", 0, name="fill", text="kind.ink") is None
    assert designer.change("bind", 1, name="fill", text="") is None
    assert designer.text(FRONT) == TEMPLATE.replace("fill: =night,", "fill: =kind.ink,").replace("=ink,", '"#1d5ba3",')


def test_only_a_listed_value_is_changed_and_only_as_it_was_seen(designer):
    assert designer.change("value", name=f"{GAME}/games/g/about/players", text="3")["reason"] == "gone"
    mine = designer.text(GAME) + "# mine\n"
    (designer.folder / GAME).write_text(mine)
    assert set_value(designer, "bird ink", "red")["reason"] == "changed"
    assert designer.text(GAME) == mine
