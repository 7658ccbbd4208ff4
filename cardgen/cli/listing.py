"""`list`."""

import os
import stat
import sys
from pathlib import Path

import click

from cardgen.base.csv_writing import safe_csv
from cardgen.base.project import Project
from cardgen.base.values import Fields, Value, printed
from cardgen.cli import options as shared
from cardgen.cli.console import echo, echo_json, echo_table, harmless, reporting
from cardgen.game.listing import card_rows, summary
from cardgen.game.loader import load_in_one_language


@click.command("list")
@click.argument("game", required=False)
@shared.project_option
@shared.language_option
@shared.set_option
@shared.format_option("csv")
@shared.unused_output_option
def list_command(game: str | None, folder: Path | None, lang: str | None, options: dict[str, str], style: str) -> None:
    """Show the games with their options, or the cards of GAME."""
    with reporting() as report:
        games = load_in_one_language(Project.open(folder), report, game, options, lang)
    rows = card_rows(games[0], lang or games[0].languages[0]) if game else [summary(g, lang or "") for g in games]
    columns = list(dict.fromkeys(name for row in rows for name in row))
    if style == "json":
        echo_json(rows)
    elif style == "csv":
        _echo_csv(columns, rows)
    elif game:
        echo_table([columns, *([_cell(row.get(name)) for name in columns] for row in rows)])
    else:
        for row in rows:
            _echo_game(row)


def _cell(value: Value) -> str:
    if isinstance(value, dict):
        return ", ".join(f"{key}: {_cell(item)}" for key, item in value.items())
    return ", ".join(map(_cell, value)) if isinstance(value, list) else printed(value)


def _echo_csv(columns: list[str], rows: list[Fields]) -> None:
    lines: list[list[Value]] = [columns, *([row.get(name) for name in columns] for row in rows)]
    cells = ([value if type(value) in (int, float) else _cell(value) for value in line] for line in lines)
    text = harmless(safe_csv(cells))
    if sys.stdout.isatty():
        click.echo(text, nl=False)
        return
    # Excel reads UTF-8 only after a byte order mark, but a program at a pipe would take it for part of a header.
    needs_mark = _is_redirected() and not text.isascii()
    click.echo(text.encode("utf-8-sig" if needs_mark else "utf-8", "replace"), nl=False)


def _is_redirected() -> bool:
    """Whether standard output is a file, and not a terminal or a pipe."""
    try:
        return stat.S_ISREG(os.fstat(sys.stdout.fileno()).st_mode)
    except OSError:
        return False


def _echo_game(game: Fields) -> None:
    echo(f"{game['name']}: {game['title']} [{', '.join(game['languages'])}]")
    rows = [["cards", ", ".join(f"{copies} {name}" for name, copies in game["components"].items())]]
    for name, option in game["options"].items():
        choices = f" (of {printed(option['choices'])})" if option["choices"] else ""
        rows.append([f"--set {name}", printed(option["value"]) + choices])
    if game["formats"]:
        rows.append(["formats", printed(game["formats"])])
    echo_table(rows, "  ")
