"""Finds a game's referee: any package in this folder. Its rules are imported only when they are needed."""

import pkgutil
from collections.abc import Sequence
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.base.diagnostics import listing, suggest
from cardgen.base.voice import Voice
from cardgen.referee.answer import Answer, Command
from cardgen.referee.errors import RefereeError, errors_in

if TYPE_CHECKING:
    from cardgen.game.model import Game
    from cardgen.referee.findings import Playtest


@cache
def referees() -> dict[str, dict[str, Command]]:
    """Each referee's commands."""
    names = [found.name for found in pkgutil.iter_modules([str(Path(__file__).parent)]) if found.ispkg]
    return {name: import_module(f"cardgen.referee.{name}").COMMANDS for name in names}


def referee_name(game: "Game") -> str:
    known = listing(referees())
    if game.referee is None:
        raise RefereeError(
            f"the game `{game.name}` has no referee",
            f"ゲーム `{game.name}` には審判がありません",
            game.place,
            (
                f"a copy of a bundled game names its referee with `referee:`, one of {known}",
                f"付属のゲームのコピーなら、`referee:` に {known} のどれかを書いてください",
            ),
        )
    name, place = game.referee
    if name not in referees():
        hint = suggest(name, referees()), f"{known} から選んでください"
        raise RefereeError(f"there is no referee `{name}`", f"`{name}` という審判はありません", place, hint)
    return name


def find_command(game: "Game", command: str) -> Command:
    commands = referees()[referee_name(game)]
    if command not in commands:
        raise RefereeError(
            f"`{command}` does not apply to {game.name}",
            f"{game.name} では `{command}` は使えません",
            hint=(f"its referee has {listing(commands)}", f"使えるのは {listing(commands)} です"),
        )
    return commands[command]


def ask(game: "Game", command: str, arguments: Sequence[str], lang: str, **flags: object) -> Answer:
    with errors_in(say := Voice(lang)):
        answers = import_module(f"cardgen.referee.{referee_name(game)}.answers")
        answer: Answer = getattr(answers, command)(game, arguments, say, **flags)
    return answer


def run_playtest(game: "Game", lang: str = "en", **flags: object) -> "Playtest":
    with errors_in(Voice(lang)):
        playtest: Playtest = import_module(f"cardgen.referee.{referee_name(game)}.playtest").run(game, **flags)
    return playtest
