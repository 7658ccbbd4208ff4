"""`pull`."""

import json
from pathlib import Path

import click

from cardgen.base.project import Project
from cardgen.base.values import Value
from cardgen.cli import options as shared
from cardgen.cli.console import echo, echo_json, echo_table, reporting
from cardgen.versions.changes import Changes, compare
from cardgen.versions.pull import pull as pull_files


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@shared.project_option
@shared.set_option
@shared.format_option()
@shared.unused_output_option
def pull(games: tuple[str, ...], folder: Path | None, options: dict[str, str], style: str) -> None:
    """Download the Google Sheets that the games name under `pull`, and say which cards changed.

    The files in data/ are replaced only if every download can be read.
    """
    with reporting() as report:
        pulled = pull_files(Project.open(folder), games, options, report)
    changes = {game.name: pulled.changes[game.name] or compare(None, game) for game in pulled.games}
    if style == "json":
        echo_json({"files": pulled.files, "games": {name: found._asdict() for name, found in changes.items()}})
        return
    for file in pulled.files:
        echo(f"Wrote {file}")
    for name, found in changes.items():
        if pulled.changes[name] is None:
            echo(f"{name}: {len(found.added)} cards; there was no readable version to compare with")
        else:
            _echo_changes(name, found)


def _echo_changes(game: str, changes: Changes) -> None:
    counts = [f"{len(cards)} {kind}" for kind, cards in changes._asdict().items() if cards]
    echo(f"{game}: {', '.join(counts) or 'no card changed'}")
    rows = [[sign, card, ""] for sign, cards in (("+", changes.added), ("-", changes.removed)) for card in cards]
    for card, fields in changes.changed.items():
        label = ["~", card]
        for name, (old, new) in fields.items():
            rows.append([*label, f"{name}: {_shown(old)} -> {_shown(new)}"])
            label = ["", ""]
    if rows:
        echo_table(rows, "  ")


def _shown(value: Value) -> str:
    return "(empty)" if value is None else json.dumps(value, ensure_ascii=False)
