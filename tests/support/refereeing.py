"""The bundled games for the referee's tests, and a short notation for Monjan's cards."""

from functools import cache

from cardgen.base.diagnostics import Report
from cardgen.base.project import Project, bundled_root
from cardgen.game.loader import load_games
from cardgen.referee.monjan.rules import read_rules

ELEMENTS = {"F": "fire", "W": "water", "E": "earth", "A": "wind", "V": "void"}
WILD = {"F": ["flare", "fire"], "W": ["swing"], "E": ["press"], "A": ["claw"], "V": ["metal-edge"]}


@cache
def bundled(name, **settings):
    """Shared between tests, so not to be changed."""
    report = Report()
    (game,) = load_games(Project(bundled_root()), report, [name], settings)
    report.raise_errors()
    return game


@cache
def monjan():
    return read_rules(bundled("monjan"))


def ids(text):
    """`F5` is Fire 5 (A is Wind), `F*` a Fire battle card and `E$` Treasure. Other words are ids already."""
    wild = {letter: iter(names) for letter, names in WILD.items()}

    def one(word):
        if word[0] not in ELEMENTS:
            return word
        return {"*": lambda: next(wild[word[0]]), "$": lambda: "treasure"}.get(
            word[1:], lambda: f"{ELEMENTS[word[0]]}-{word[1:]}"
        )()

    return [one(word) for word in text.split() if word != "/"]


def cards(text):
    by_id = {card.id: card for card in monjan().deck}
    return [by_id[name] for name in ids(text)]


def edited_project(folder, *changes):
    """A project holding the bundled games, with each (old, new) replaced in the game file."""
    text = (bundled_root() / "data/cards.yaml").read_text(encoding="utf-8")
    for old, new in changes:
        assert old in text
        text = text.replace(old, new)
    (folder / "data").mkdir(parents=True)
    (folder / "data/cards.yaml").write_text(text, encoding="utf-8")
    return folder
