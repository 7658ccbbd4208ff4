"""`pull`."""

from pathlib import Path

import click

from cardgen.base.project import Project
from cardgen.cli import options as shared
from cardgen.cli.console import echo, echo_json, reporting
from cardgen.versions.changes import Changes
from cardgen.versions.pull import pull as pull_files
from cardgen.versions.wording import text_lines
from cardgen.words.printed import PRINTED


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
    if style == "json":
        echo_json({"files": pulled.files, "games": {changes.game: _by_id(changes) for changes in pulled.changes}})
        return
    for file in pulled.files:
        echo(f"Wrote {file}")
    for changes in pulled.changes:
        if changes.game in pulled.unreadable:
            echo(f"{changes.game}: {len(changes.added)} cards; there was no readable version to compare with")
        else:
            _echo_changes(changes)


def _echo_changes(changes: Changes) -> None:
    kinds = {"added": changes.added, "removed": changes.removed, "changed": changes.changed}
    counts = [f"{len(cards)} {kind}" for kind, cards in kinds.items() if cards]
    echo(f"{changes.game}: {', '.join(counts) or 'no card changed'}")
    for line in text_lines(changes, PRINTED.words("en")):
        echo(line)


def _by_id(changes: Changes) -> dict[str, object]:
    """Scripts know a card by its id, so one whose id has changed is both removed and added."""
    renamed = [card.fields["id"] for card in changes.changed if "id" in card.fields]
    return {
        "added": [*(card.id for card in changes.added), *(new for _, new in renamed)],
        "removed": [*(card.id for card in changes.removed), *(old for old, _ in renamed)],
        "changed": {card.id: card.fields for card in changes.changed if "id" not in card.fields},
    }
