"""Finds a game's referee: any package in this folder. Its rules are imported only when they are needed."""

import pkgutil
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pathlib import Path

from cardgen.base.diagnostics import listing, nearest
from cardgen.game.model import Game
from cardgen.referee import WORDS
from cardgen.referee.answer import Answer, Command
from cardgen.referee.errors import RefereeError, errors_in
from cardgen.referee.findings import Playtest
from cardgen.words import Catalogue, Words


@cache
def referees() -> dict[str, dict[str, Command]]:
    """Each referee's commands."""
    names = [found.name for found in pkgutil.iter_modules([str(Path(__file__).parent)]) if found.ispkg]
    return {name: import_module(f"cardgen.referee.{name}").COMMANDS for name in names}


def referee_name(game: Game) -> str:
    known = listing(referees())
    if game.referee is None:
        raise RefereeError(WORDS.phrase("referee.none", game=game.name, known=known), game.place, code="no-referee")
    name, place = game.referee
    if name not in referees():
        near = nearest(name, referees())
        hint = WORDS.phrase("cards.did_you_mean", near=near) if near else None
        raise RefereeError(WORDS.phrase("referee.unknown", name=name, known=known), place, hint, code="no-referee")
    return name


def find_command(game: Game, command: str) -> Command:
    commands = referees()[referee_name(game)]
    if command not in commands:
        message = WORDS.phrase("referee.no_command", command=command, game=game.name, commands=listing(commands))
        raise RefereeError(message, code="no-referee")
    return commands[command]


def words_of(game: Game, lang: str) -> Words:
    """What the game's referee can say."""
    catalogue: Catalogue = import_module(f"cardgen.referee.{referee_name(game)}").WORDS
    return catalogue.words(lang)


def ask(game: Game, command: str, arguments: Sequence[str], lang: str, **flags: object) -> Answer:
    with errors_in(lang):
        answers = import_module(f"cardgen.referee.{referee_name(game)}.answers")
        answer: Answer = getattr(answers, command)(game, arguments, words_of(game, lang), **flags)
    return answer


def run_playtest(game: Game, lang: str = "en", **flags: object) -> Playtest:
    with errors_in(lang):
        playtest: Playtest = import_module(f"cardgen.referee.{referee_name(game)}.playtest").run(game, **flags)
    return playtest
