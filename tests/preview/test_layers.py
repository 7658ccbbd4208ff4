"""What the inspector and the search are told of a card."""

import pytest
from support.games import picture
from support.made_pdfs import pdf_of
from support.previewing import FILES

from cardgen.base.project import Project
from cardgen.building.edition import Job
from cardgen.graphics.geometry import Box, Transform
from cardgen.preview.choice import Choice
from cardgen.preview.session import Session


@pytest.fixture
def session(project):
    def start(*layers, **files):
        template = "layers:\n" + "".join(f"  - {layer}\n" for layer in layers)
        return Session(Job(Project.open(project(FILES | {"templates/animal.yaml": template} | files))))

    return start


def on_face(box, matrix):
    return [round(mm, 2) for mm in Transform(*matrix).bounds(Box(*box))]


def test_layers_are_found_through_groups_rows_turns_and_other_templates(session):
    found = session(
        "{group: [{shape: rect, box: [1, 2, 10, 4], offset: [1, 0]}], box: [10, 10, 20, 20], rotate: 90}",
        "{row: [{shape: rect, width: 5}, {use: back, width: 7}], gap: 1, box: [3, 40, 50, 6]}",
        "{shape: ellipse, box: [4, 4, 2, 2], turns: [0, 180]}",
        "{shape: rect, when: id == 'bee'}",
    ).layers(Choice(), "ant")
    layers = found["sides"]["front"]
    assert [(each["kind"], each["line"], each["parent"], each["is_in_flow"]) for each in layers] == [
        *[("group", 2, None, False), ("shape", 2, 0, False)],
        *[("row", 3, None, False), ("shape", 3, 2, True), ("use", 3, 2, True), ("shape", 2, 4, False)],
        ("shape", 4, None, False),
    ]
    places = [[on_face(each["box"], matrix) for matrix in each["matrices"]] for each in layers]
    assert places[1] == [[24, 12, 4, 10]]
    assert (layers[5]["file"], places[5]) == ("templates/back.yaml", [[9, 40, 7, 6]])
    assert places[6] == [[4, 4, 2, 2], [57, 82, 2, 2]]


def test_an_error_is_marked_on_the_layer_that_it_left_out(session):
    zoo = session("{text: =item, each: [A, Antidisestablishmentarianism], box: [5, =loop.index * 20, 9, 5], lines: 1}")
    (problem,) = zoo.layers(Choice(), "cat")["problems"]
    assert [card["id"] for card in problem["cards"]] == ["cat"]
    assert [(mark["side"], mark["box"]) for mark in problem["marks"]] == [("front", [5, 40, 9, 5])]


def test_a_cropped_picture_is_marked_where_it_shows(session):
    zoo = session("{image: tall, box: [5, 20, 40, 10], fit: cover}", **{"assets/tall.png": picture((50, 100), "red")})
    (problem,) = zoo.layers(Choice(), "cat")["problems"]
    assert [on_face(mark["box"], mark["matrix"]) for mark in problem["marks"]] == [[5, 20, 40, 10]]


def test_a_face_with_too_many_layers_or_a_card_that_is_gone_has_none(session):
    zoo = session("{group: [{shape: rect, each: 900}], each: 900}")
    assert zoo.layers(Choice(), "ant")["sides"]["front"] == []
    assert zoo.layers(Choice(), "dog")["sides"] == {}


@pytest.mark.parametrize(
    ("layer", "words"),
    [
        ("{text: Draw two **cards** now, box: [5, 5, 15, 30]}", "Draw two cards now"),
        ("{text: 山札から｜手札《てふだ》に加える, box: [5, 5, 15, 30]}", "山札から手札に加える"),
        ("{text: Round about, curve: 20}", "Round about"),
        ("{text: שלום עולם}", "שלום"),
    ],
)
def test_printed_words_are_whole_however_they_were_set(session, layer, words):
    found = session(layer).words(Choice(), "ja")["words"]["ant"]
    assert all(word in found for word in words.split())


def test_a_pdfs_page_has_no_resolution_of_its_own(session):
    zoo = session("{image: art.pdf}", **{"assets/art.pdf": pdf_of((63, 88), [[]])})
    (layer,) = zoo.layers(Choice(), "ant")["sides"]["front"]
    assert layer["label"] == "assets/art.pdf" and "dpi" not in layer
