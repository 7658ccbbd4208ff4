"""Cards share the layers and values that they have in common, and nothing else."""

from unittest import mock

from support.commands import run
from support.games import deck, one_card, picture

from cardgen.layout.kinds.shape import ShapeBlock

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


def test_a_fixed_layer_of_a_used_template_is_drawn_once(one_core, project):
    badge = "with: {inks: [tan, white]}\nlayers: [{group: [{shape: rect, fill: =inks}, {text: =n}]}]"
    files = deck("[{each: {n: 1..9}}]", "layers: [{use: badge, box: [9, 9, 20, 20]}]")
    with mock.patch.object(ShapeBlock, "draw", autospec=True, side_effect=ShapeBlock.draw) as draw:
        cards = one_card(project(files | {"templates/badge.yaml": badge}))
    assert [page.text for page in cards] == list("123456789")
    assert draw.call_count == 1


def test_a_shared_layer_follows_the_box_around_it(project):
    front = "layers: [{group: [{shape: rect, fill: red}], box: [=x, 0, 9, 9]}]"
    cards = one_card(project(deck("[{x: 10}, {x: 30}]", front)))
    assert [(page.color_at(14, 4), page.color_at(34, 4)) for page in cards] == [(RED, WHITE), (WHITE, RED)]


def test_a_warning_from_a_shared_layer_names_every_card(project):
    front = "layers: [{group: [{image: a, color: red, box: [9, 9, 9, 9]}, {text: =n}]}]"
    folder = project(deck("[{each: {n: 1..3}}]", front) | {"assets/a.png": picture((200, 200))})
    (found,) = run("validate", "-C", folder).diagnostics
    assert (found.code, len(found.subjects)) == ("idle-key", 3)


def test_a_changed_picture_in_a_shared_layer_changes_every_card(project):
    front = "layers: [{group: [{image: a, box: [9, 9, 9, 9]}, {text: =n}]}]"
    files = deck("[{each: {n: 1..3}}]", front)
    for name, color in (("red", RED), ("blue", BLUE)):
        cards = one_card(project(files | {"assets/a.png": picture((200, 200), name)}))
        assert [page.color_at(13, 13) for page in cards] == [color] * 3
