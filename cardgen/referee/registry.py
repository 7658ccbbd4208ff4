"""Finds a game's referee and puts questions to it. Its modules are imported only when asked."""

from importlib import import_module
from typing import TYPE_CHECKING

from cardgen.diagnostics import Problem, listing, suggest
from cardgen.game.model import Game
from cardgen.referee.answer import Answer, Question, Voice

if TYPE_CHECKING:
    from cardgen.referee.findings import Playtest

_PLAYTEST = ("players", "games", "seed")
# For each referee, its commands and the flags that each takes.
_COMMANDS: dict[str, dict[str, tuple[str, ...]]] = {
    "mojo": {"score": ("holder",), "playtest": _PLAYTEST},
    "monjan": {
        "score": ("players", "lost", "unwon", "treasure"),
        "battle": ("stock",),
        "playtest": _PLAYTEST,
    },
}


def referee_name(game: Game) -> str:
    if game.referee is None:
        raise Problem(
            f"the game `{game.name}` has no referee",
            game.place,
            f"a copy of a bundled game names its referee with `referee:`, one of {listing(_COMMANDS)}",
        )
    name, place = game.referee
    if name not in _COMMANDS:
        raise Problem(f"there is no referee `{name}`", place, suggest(name, _COMMANDS))
    return name


def stray_flags(game: Game, command: str, question: Question) -> list[str]:
    """The flags given that mean nothing to this game's referee."""
    commands = _COMMANDS[referee_name(game)]
    if command not in commands:
        raise Problem(f"`{command}` does not apply to {game.name}", hint=f"its referee has {listing(commands)}")
    given = [name for name, default in Question._field_defaults.items() if getattr(question, name) != default]
    return [name for name in given if name not in ("arguments", *commands[command])]


def ask(game: Game, command: str, question: Question, lang: str) -> Answer:
    answers = import_module(f"cardgen.referee.{referee_name(game)}.answers")
    answer: Answer = getattr(answers, command)(game, question, Voice(lang))
    return answer


def run_playtest(game: Game, question: Question) -> "Playtest":
    playtest: Playtest = import_module(f"cardgen.referee.{referee_name(game)}.playtest").run(game, question)
    return playtest
