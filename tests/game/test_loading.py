"""A game is read once into plain data."""

import pickle
from collections import Counter

import pytest
from support.commands import REPO

from cardgen.base.diagnostics import Report
from cardgen.base.project import File, Project
from cardgen.building.edition import Job, editions
from cardgen.building.sheet_makers import sheet_makers
from cardgen.game.checks import check_game
from cardgen.game.loader import load_games

TRANSLATED = REPO / "tests/fixtures/translations-1"


def some_sheets(folder, game):
    """The bytes of a PDF with every tenth card, in the game's last language."""
    for component in game.components.values():
        component.cards[:] = component.cards[::10]
    job, report = Job(Project.open(folder), languages=game.languages[-1:]), Report()
    [edition] = editions(job, [game], report)
    [product] = next(iter(sheet_makers(edition, report).values()))()
    return product.data


@pytest.mark.parametrize(
    ("folder", "name"), [(REPO, "mojo"), (REPO, "monjan"), (REPO / "examples/duel", "duel"), (TRANSLATED, "g")]
)
def test_a_pickled_game_passes_its_checks_and_prints_the_same(folder, name):
    report = Report()
    [game] = load_games(Project.open(folder), report, [name], for_print=True)
    twin = pickle.loads(pickle.dumps(game))
    check_game(twin, report)
    assert report.diagnostics == []
    assert [(card.id, card.count, card.fields) for card in twin.cards] == [
        (c.id, c.count, c.fields) for c in game.cards
    ]
    assert all(twin.by_id[card.id] is card for card in twin.cards)
    assert some_sheets(folder, twin) == some_sheets(folder, game)


def test_each_file_of_a_translated_game_is_read_once(monkeypatch):
    reads, read = Counter(), File.read
    monkeypatch.setattr(File, "read", lambda file, *limit: reads.update([file.name]) or read(file, *limit))
    project = Project.open(TRANSLATED)
    [game] = load_games(project, Report(), for_print=True)
    assert game.languages == ("en", "de", "fr")
    assert (len(reads), set(reads.values())) == (5, {1})
    assert str(TRANSLATED / "data/translations") in project.consulted
