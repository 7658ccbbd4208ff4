"""Adding, binding, copying, naming, reordering and deleting layers."""

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support.editing import ENCODINGS, LINE_ENDS, Designer, typed_texts
from support.games import deck, picture

FRONT = "templates/front.yaml"
CARDS = "id,name,art,in,tint\nowl,Owl,wide.png,nest,#336699\nfox,Fox,,den,\n"
LAYERS = """\
layers:
  # The ground.
  - {name: Ground, shape: rect, box: bleed, fill: white}
  - {text: Only foxes, when: id == "fox"}
  - name: Title
    text: =name   # from the sheet
    box: [5, 5, 40, 10]
"""


@pytest.fixture
def designer(project):
    def start(template=LAYERS, card="owl"):
        files = {"data/c.csv": CARDS, "assets/wide.png": picture((1600, 800)), FRONT: template}
        return Designer(project(deck("[{from: c.csv}]") | files), card)

    return start


def drawn(designer):
    layers = designer.session.layers(designer.choice, designer.card)
    assert [problem for problem in layers["problems"] if problem["severity"] == "error"] == []
    return [layer["name"] or layer["label"] for layer in layers["sides"]["front"]]


def add(designer, kind, text, side="front"):
    return designer.change("add_layer", side=side, kind=kind, text=text)


@pytest.mark.parametrize(
    ("kind", "text", "label"),
    [
        ("text", "=1 + {{ 2 }}", "=1 + {{ 2 }}"),
        ("image", "wide.png", "assets/wide.png"),
        ("shape", "ellipse", "ellipse"),
        ("qr", "https://example.com/#a", "https://example.com/#a"),
    ],
)
def test_a_new_layer_lies_on_top_in_the_middle(designer, kind, text, label):
    designer = designer()
    assert add(designer, kind, text) is None
    assert designer.text(FRONT).startswith(f"{LAYERS}  - {kind}: ")
    assert drawn(designer) == ["Ground", "Title", label]
    x, y, width, height = designer.box(2)
    assert (x + width / 2, y + height / 2) == (31.5, 44)


@pytest.mark.parametrize(
    ("kind", "text", "side"),
    [
        ("image", "none.png", "front"),
        ("image", "../data/c.csv", "front"),
        ("use", "front", "front"),
        ("text", "a", "back"),
    ],
)
def test_a_layer_that_could_not_be_drawn_is_not_added(designer, kind, text, side):
    designer = designer()
    assert add(designer, kind, text, side)
    assert designer.text(FRONT) == LAYERS


def test_the_last_layer_can_go_and_another_come(designer):
    designer = designer("layers:\n  - text: a\n")
    assert designer.change("remove_layer", 0) is None
    assert drawn(designer) == []
    assert add(designer, "text", "b") is None
    assert drawn(designer) == ["b"]


def test_a_layer_is_bound_to_a_field_and_set_free(designer):
    designer = designer("with: {name: other}\nlayers: [{text: a}, {image: wide.png}, {qr: a, at: center}]\n")
    for layer, name, field in [(0, "text", "name"), (0, "color", "tint"), (1, "image", "art"), (2, "qr", "in")]:
        assert designer.change("bind", layer, name=name, text=field) is None
    assert drawn(designer) == ["Owl", "assets/wide.png", "nest"]
    assert [
        layer["bindings"][key]["reads"] for layer, key in zip(designer.layers, ("text", "image", "qr"), strict=True)
    ] == ["name", "art", "in"]
    assert designer.change("bind", 1, name="image", text="name")["code"] == "file-missing"
    assert designer.change("bind", 0, name="text", text="name ~ id")["reason"] == "gone"
    designer.card = "fox"
    designer.look()
    assert drawn(designer) == ["Fox", "assets/wide.png", "den"]
    designer.card = "owl"
    designer.look()
    for layer, name in [(0, "text"), (0, "color"), (1, "image"), (2, "qr")]:
        assert designer.change("bind", layer, name=name, text="") is None
    freed = "[{text: 'Owl', color: \"#336699\"}, {image: wide.png}, {qr: 'nest', at: center}]\n"
    assert designer.text(FRONT).endswith(freed)


def test_a_copy_lies_beside_its_original_and_has_its_own_name(designer):
    designer = designer()
    assert designer.change("copy_layer", 1) is None
    copy = "  - name: Title 2\n    text: =name   # from the sheet\n    box: [7, 7, 40, 10]\n"
    assert designer.text(FRONT) == LAYERS + copy
    assert designer.change("copy_layer", 1) is None
    assert designer.change("key", 0, name="name", text=" no: #1 ") is None
    assert designer.change("key", 1, name="name", text="") is None
    assert drawn(designer) == ["no: #1", "Owl", "Title 3", "Title 2"]


def test_a_move_passes_a_layer_that_this_card_draws(designer):
    designer = designer()
    assert [(layer["listed"]["is_first"], layer["listed"]["is_last"]) for layer in designer.layers] == [(1, 0), (0, 1)]
    assert designer.change("move_layer", 0, steps=1) is None
    first, *ground, rest = LAYERS.split("\n", 3)
    assert designer.text(FRONT) == f"{first}\n{rest}" + "\n".join(ground) + "\n"


@pytest.mark.parametrize("action", ["copy_layer", "move_layer", "remove_layer", "add_layer", "bind"])
def test_a_change_on_disk_is_never_overwritten(designer, action):
    designer = designer()
    (designer.folder / FRONT).write_text(LAYERS + "# mine\n")
    assert designer.change(action, 1, steps=-1, kind="text", name="text", text="id")["reason"] == "changed"
    assert designer.text(FRONT) == LAYERS + "# mine\n"


def test_a_layer_that_an_alias_repeats_stays(designer):
    designer = designer("layers: [&a {text: a}, *a]\n")
    assert designer.layers[0]["listed"]["lock"]["reason"] == "anchor"
    assert designer.change("remove_layer", 0)["reason"] == "anchor"


DESIGN = """\
# top
with:
  ink: "#102030"   # named
layers:
  - {name: Ground, shape: rect, box: bleed, fill: white}

  # above the stack
  - box: [5, 30, 50, 50]
    stack:
      - {text: =name, color: =ink}
      - each: 2
        row: [{text: 梟}, {text: =item}]
  - {text: a, at: [9, 9]}
# end
"""
ACTIONS = ["add_layer", "copy_layer", "move_layer", "remove_layer", "key", "bind", "value"]


@settings(max_examples=15, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.data(), ENCODINGS, LINE_ENDS)
def test_any_edits_keep_the_file_readable_and_undo_restores_every_byte(designer, data, encoding, line_end):
    mark, codec = encoding
    designer = designer(mark + DESIGN.replace("\n", line_end).encode(codec))
    file = designer.folder / FRONT
    versions = [file.read_bytes()]
    for action in data.draw(st.lists(st.sampled_from(ACTIONS), min_size=1, max_size=4)):
        texts = [number for number, layer in enumerate(designer.layers) if "text" in layer["keys"]]
        candidates = texts if action == "bind" else range(len(designer.layers))
        if not candidates:
            continue
        more = {
            "add_layer": {"kind": "text", "text": data.draw(typed_texts())},
            "move_layer": {"steps": data.draw(st.integers(-2, 2))},
            "key": {"name": "name", "text": data.draw(typed_texts())},
            "bind": {"name": "text", "text": "in"},
            "value": {"name": f"{FRONT}/with/ink", "text": "ff0000"},
        }
        assert designer.change(action, data.draw(st.sampled_from(candidates)), **more.get(action, {})) is None
        after = file.read_bytes()
        versions += [after] * (after != versions[-1])
        text = after.removeprefix(mark).decode(codec)
        assert after.startswith(mark)
        assert set(text.replace(line_end, "")).isdisjoint("\r\n")
        assert all(comment in text for comment in ("# top", "   # named", "# above the stack", "# end"))
    for before in reversed(versions[:-1]):
        assert designer.change("undo") is None
        assert file.read_bytes() == before
