"""`score`, `battle` and `playtest`. What the arguments mean is for the game's referee to say."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli import options as shared
from cardgen.cli.console import echo_json, echo_table, harmless, reporting, shown_path
from cardgen.project import Project
from cardgen.referee.answer import Question, Table, Voice
from cardgen.values import cell_width

if TYPE_CHECKING:
    from cardgen.game.model import Game

_players_option = click.option("--players", type=int, metavar="N", help="How many are playing.")


def _answer_options(command: shared.Command) -> shared.Command:
    common = (shared.project_option, shared.language_option, shared.set_option, shared.format_option())
    for option in (shared.unused_output_option, *reversed(common)):
        command = option(command)
    return command


@click.command()
@click.argument("game")
@click.argument("arguments", nargs=-1, required=True, metavar="CARDS...")
@click.option("--holder", type=int, metavar="N", help="The player who ended the round.  [default: 1]")
@_players_option
@click.option("--lost", is_flag=True, help="The hand went out on a discard.")
@click.option("--unwon", multiple=True, metavar="CARD", help="This battle card's set has not won.")
@click.option(
    "--treasure/--no-treasure",
    default=None,
    help="Whether Treasure's bonus was earned.  [default: if Treasure is in a set]",
)
@_answer_options
def score(**arguments: Any) -> None:
    """Score a round or a hand of GAME.

    For a round, give each player's values in quotes: "2 3 4" "9 12". For a winning hand, give its cards by id
    or name, in any order; the exit code is 1 if it does not win.
    """
    _answer("score", **arguments)


@click.command()
@click.argument("game")
@click.argument("arguments", nargs=-1, required=True, metavar="SIDE SIDE")
@click.option("--stock", is_flag=True, help="The second side is the stock.")
@_answer_options
def battle(**arguments: Any) -> None:
    """Decide a battle of GAME, step by step.

    A side is its fighter and its battle card, in quotes, the attacker first: "fire-6 flare" "water-9 swing".
    """
    _answer("battle", **arguments)


@click.command()
@click.argument("game")
@_players_option
@click.option("--games", type=click.IntRange(min=1), metavar="N", help="How many games to play.")
@click.option("--seed", type=click.IntRange(min=0), default=1, metavar="N", help="Decides every shuffle.  [1]")
@shared.project_option
@shared.output_option
@shared.languages_option
@shared.set_option
@shared.format_option()
def playtest(
    game: str,
    folder: Path | None,
    output: Path | None,
    languages: tuple[str, ...],
    options: dict[str, str],
    style: str,
    **flags: Any,
) -> None:
    """Let bots play whole games of GAME. Prints what they found, and writes it as charts to playtest.pdf."""
    from cardgen.output import Output
    from cardgen.referee.page import report_pdf
    from cardgen.referee.registry import run_playtest
    from cardgen.text.fonts import Fonts

    project, question = Project.open(folder), Question(**flags)
    loaded = _load(project, game, options, languages, "playtest", question)
    played = run_playtest(loaded, question)
    findings = {lang: played.findings(Voice(lang)) for lang in languages or loaded.languages}
    fonts = Fonts(project, loaded.fonts)
    with Output(output or project.default_output) as files:
        written = [
            files.write(f"{loaded.name}/{lang}/playtest.pdf", report_pdf(found, fonts, lang))
            for lang, found in findings.items()
        ]
    if style == "json":
        echo_json(played.data)
    else:
        _echo_blocks([*next(iter(findings.values())).blocks, "", *map(shown_path, written)])


def _answer(
    command: str,
    game: str,
    folder: Path | None,
    lang: str | None,
    options: dict[str, str],
    style: str,
    **flags: Any,
) -> None:
    from cardgen.referee.registry import ask

    question = Question(**flags)
    loaded = _load(Project.open(folder), game, options, [lang] if lang else [], command, question)
    answer = ask(loaded, command, question, lang or loaded.languages[0])
    if style == "json":
        echo_json(answer.data)
    else:
        _echo_blocks(answer.blocks)
    if not answer.ok:
        raise click.exceptions.Exit(1)


def _load(
    project: Project,
    name: str,
    options: dict[str, str],
    languages: Sequence[str],
    command: str,
    question: Question,
) -> "Game":
    """The game's checks are not run, so that a designer who changes a number sees what follows from it."""
    from cardgen.game.loader import check_languages, load_games
    from cardgen.referee.registry import stray_flags

    with reporting() as report:
        games = load_games(project, report, [name], options)
        check_languages(languages, games, report)
    if stray := stray_flags(games[0], command, question):
        raise click.UsageError(f"--{stray[0]} does not apply to {name}")
    return games[0]


def _echo_blocks(blocks: Sequence[str | Table]) -> None:
    for index, block in enumerate(blocks):
        if index and (isinstance(block, Table) or isinstance(blocks[index - 1], Table)):
            click.echo()
        if isinstance(block, Table):
            echo_table(_aligned(block))
        else:
            click.echo(harmless(block))


def _aligned(table: Table) -> list[tuple[str, ...]]:
    """The table's rows, with the figures padded on the left."""
    columns = list(zip(table.head, *table.rows, strict=True))
    for index in range(table.text_columns, len(columns)):
        width = max(map(cell_width, columns[index]))
        columns[index] = tuple(" " * (width - cell_width(cell)) + cell for cell in columns[index])
    return list(zip(*columns, strict=True))
