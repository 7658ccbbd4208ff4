"""Downloads the files under the games' `pull`. They replace the old ones only if the games can be read with them."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardgen.base.changed_project import ChangedProject
from cardgen.base.diagnostics import Place, Problem, Report
from cardgen.base.output import Output
from cardgen.base.project import GAME_FILE, Project
from cardgen.base.values import Fields, Translations, Value, plain
from cardgen.game.loader import FIRST_LANGUAGE, load_games
from cardgen.game.model import Card, Game, Pull
from cardgen.game.names import card_name
from cardgen.read.download import download
from cardgen.read.sheet_address import HOST
from cardgen.versions.changes import CardState, Changes, compare


class Pulled(NamedTuple):
    """`files` are paths in the project. In the games that were `unreadable` before, every card is added."""

    files: list[str]
    changes: list[Changes]
    unreadable: list[str]


def pull(project: Project, names: Sequence[str], options: Mapping[str, Value], report: Report) -> Pulled:
    """Raises a Problem, having written nothing, if the report has errors."""
    # The cards are not read yet: their file may not exist before the first pull.
    games = [game for game in load_games(project, report, names, options, keys=["pull"]) if game.pull]
    report.raise_errors()
    names = [game.name for game in games]
    downloads = {}
    for path, wanted in _files(games, project).items():
        with report.catching(wanted.place):
            downloads[path] = download(wanted.address, path.rpartition(".")[2].lower())
        _stop_if_failed(report)
    with report.catching():
        # New cards usually arrive before their translations.
        after = ChangedProject(project.root, unsaved=downloads)
        games = load_games(after, report, names, options, wanted_languages=[FIRST_LANGUAGE])
    _stop_if_failed(report, "the errors are in the new data: correct the sheet or the game file, and pull again")
    old = load_games(project, Report(), names, options, wanted_languages=[FIRST_LANGUAGE])
    before = {game.name: _states(game) for game in old}
    with Output(project.root) as output:
        for path, data in downloads.items():
            output.rewrite(path, data)
    changes = [compare(game.name, game.languages[0], before.get(game.name, []), _states(game)) for game in games]
    return Pulled(list(downloads), changes, [game.name for game in games if game.name not in before])


def _states(game: Game) -> list[CardState]:
    """A pull draws nothing, so looks are not known."""
    lang = game.languages[0]
    return [CardState(id, card_name(card, lang), card.count, None, _values(card)) for id, card in game.by_id.items()]


def _values(card: Card) -> Fields:
    """In every language, as the sheet has them."""
    values: Fields = {"component": card.component, "front": card.front.name, "back": card.back and card.back.name}
    for name, value in card.fields.items():
        if isinstance(value, Translations):
            values |= {f"{name}.{lang}": plain(text) for lang, text in value.items()}
        else:
            values[name] = plain(value)
    return values


def _files(games: Sequence[Game], project: Project) -> dict[str, Pull]:
    files: dict[str, Pull] = {}
    for game in games:
        for name, wanted in game.pull.items():
            first = files.setdefault(f"data/{name}", wanted)
            if first.address != wanted.address:
                message = f"`{name}` has another address at {first.place}"
                raise Problem(message, wanted.place, "rename one file", code="duplicate-name")
    if not files:
        hint = f"add to a game of your own: `pull: {{cards.xlsx: https://{HOST}/spreadsheets/d/ID/edit}}`"
        place = None if project.is_bundled else Place(GAME_FILE)
        raise Problem("there is nothing to pull", place, hint, code="nothing-to-do")
    return files


def _stop_if_failed(report: Report, hint: str = "") -> None:
    if report.failed:
        report.note("no file was changed", hint=hint, code="file-kept")
        report.raise_errors()
