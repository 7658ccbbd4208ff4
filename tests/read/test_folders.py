"""A folder with a JSON or YAML file for each card."""

import pytest
from support.commands import run
from support.editing import Designer
from support.games import deck

from cardgen.base.diagnostics import Report
from cardgen.base.project import Project
from cardgen.game.loader import load_games
from cardgen.preview.watching import WatchedProject

BIRDS = {
    "data/birds/owl10.json": '{"name": "Old Owl", "cost": 3}',
    "data/birds/owl2.yaml": "name: Owl\nQty: 2\n",
    "data/birds/._owl2.yaml": b"\0\5\x16\7",
    "data/birds/notes.txt": "Not a card.",
}


def listed(folder):
    report = Report()
    [game] = load_games(Project.open(folder), report)
    assert report.diagnostics == []
    return [(card.id, card.fields["name"], card.count) for card in game.by_id.values()]


@pytest.mark.parametrize("name", ["birds", "birds/", "./birds"])
def test_each_file_is_a_card_whose_id_is_its_name(project, name):
    assert listed(project(deck(f"[{{from: {name}}}]") | BIRDS)) == [("owl2", "Owl", 2), ("owl10", "Old Owl", 1)]


def test_the_file_names_a_card_that_has_no_name(project):
    assert listed(project(deck("[{from: birds}]") | {"data/birds/Owl.yml": "cost: 1\n"})) == [("owl", "Owl", 1)]


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("fox.json", '{"name": "Fox",, }', "bad-syntax"),
        ("fox.json", '[{"name": "Fox"}]', "no-cards"),
        ("fox.yaml", "", "no-cards"),
        ("fox.yaml", "name: Fox\nqty: many\n", "bad-value"),
        ("owl2.yml", "name: Fox\n", "duplicate-name"),
    ],
)
def test_a_mistake_names_its_file(project, name, text, code):
    result = run("list", "-C", project(deck("[{from: birds}]") | BIRDS | {f"data/birds/{name}": text}))
    assert [(d.code, d.place.file) for d in result.diagnostics] == [(code, f"data/birds/{name}")]


@pytest.mark.parametrize(
    ("name", "code"), [("art", "no-cards"), ("brids", "file-missing"), ("../..", "outside-project")]
)
def test_a_folder_without_cards_is_refused(project, name, code):
    folder = project(deck(f"[{{from: {name}}}]") | BIRDS | {"data/art/a.txt": "a"})
    assert run("list", "-C", folder).codes[0] == code


def test_the_preview_notices_a_new_file(project):
    folder = project(deck("[{from: birds}]") | BIRDS)
    watched = WatchedProject(folder.resolve())
    load_games(watched, Report())
    assert not watched.refresh(thorough=False)
    (folder / "data/birds/fox.json").write_text('{"name": "Fox"}')
    assert watched.refresh(thorough=False)
    assert list(load_games(watched, Report())[0].by_id) == ["fox", "owl2", "owl10"]


def test_the_editor_changes_a_cards_own_file(project):
    folder = project(deck("[{from: birds}]") | BIRDS)
    assert Designer(folder, "owl2").type("name", "Barn Owl") is None
    assert (folder / "data/birds/owl2.yaml").read_text() == "name: Barn Owl\nQty: 2\n"
