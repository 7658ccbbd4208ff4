"""`snapshot` and `diff`."""

from pathlib import Path

import click

from cardgen.base.diagnostics import counted
from cardgen.base.project import Project
from cardgen.building import comparing
from cardgen.building.edition import Job
from cardgen.cli import options as shared
from cardgen.cli.console import echo, echo_json, echo_table, reporting, shown_path
from cardgen.versions.wording import as_data


@click.command()
@click.argument("name")
@click.argument("games", nargs=-1, metavar="[GAME]...")
@shared.project_option
@shared.set_option
@click.option("--force", is_flag=True, help="Replace a snapshot of the same name.")
@shared.unused_output_option
def snapshot(name: str, games: tuple[str, ...], folder: Path | None, options: dict[str, str], force: bool) -> None:
    """Write snapshots/NAME.json, a record of these games, or of all, in every language.

    `diff`, `sheets` and `export --to pack` then take --since NAME.
    """
    with reporting() as report:
        path, editions = comparing.snapshot(Job(Project.open(folder), games, (), options), name, report, force)
    echo(f"Wrote {shown_path(path)}")
    rows = []
    for edition in editions:
        counts = [card.count for card in edition.game.by_id.values() if card.count]
        rows.append([edition.folder, f"{counted(len(counts), 'card')}, {counted(sum(counts), 'copy', 'copies')}"])
    echo_table(rows, "  ")


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@click.option("--since", multiple=True, required=True, metavar="NAME|PDF", help="A snapshot, or a PDF of sheets.")
@shared.project_option
@click.option("-o", "--output", type=click.Path(path_type=Path), metavar="DIR", help="Where earlier builds went.")
@shared.language_option
@shared.set_option
@shared.format_option("markdown")
def diff(
    games: tuple[str, ...],
    since: tuple[str, ...],
    folder: Path | None,
    output: Path | None,
    lang: str | None,
    options: dict[str, str],
    style: str,
) -> None:
    """Say which cards of these games, or of all, are new, removed or changed.

    Markdown is for sending on, so it tells only of fields that the cards print.
    """
    if output and output.suffix and not output.is_dir():
        raise click.UsageError(f"`diff` prints its result; to save it, end the command with > {output}")
    with reporting() as report:
        job = Job(Project.open(folder), games, [lang] if lang else [], options)
        output = output or job.project.default_output
        compared = comparing.diff(job, since, output, report, style)
    if style == "json":
        echo_json(as_data([changes for _, changes in compared]))
    else:
        echo(comparing.in_words(compared, style))
