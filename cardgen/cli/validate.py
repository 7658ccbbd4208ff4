"""`validate`."""

from pathlib import Path
from typing import Any

import click

from cardgen.cli import options as shared
from cardgen.cli.console import diagnostic_json, echo_json, harmless, show
from cardgen.diagnostics import Report
from cardgen.project import Project


@click.command()
@click.argument("games", nargs=-1, metavar="[GAME]...")
@shared.project_option
@shared.languages_option
@shared.set_option
@click.option("--deck", metavar="FILE", help="Check this deck list instead (- is standard input).")
@click.option("--as", "format_name", metavar="FORMAT", help="The format to hold it to.  [default: the game's first]")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@shared.format_option()
@shared.print_options()
@shared.unused_output_option
def validate(
    games: tuple[str, ...],
    folder: Path | None,
    languages: tuple[str, ...],
    options: dict[str, str],
    deck: str | None,
    format_name: str | None,
    strict: bool,
    style: str,
    **flags: Any,
) -> None:
    """Check structure, deck composition, and the layout of every face and rulesheet. Writes nothing."""
    if format_name and not deck:
        raise click.UsageError("--as goes with --deck")
    from cardgen import pipeline
    from cardgen.print.product import counted

    report = Report()
    lines: list[str] = []
    result: dict[str, object] = {}
    with report.catching():
        job = pipeline.Job(Project.open(folder), games, languages, options, shared.given(flags))
        loaded = pipeline.load(job, report)
        if deck:
            from cardgen.cli.decks import validate_deck

            report.raise_errors()
            lines, result = validate_deck(loaded, deck, format_name, languages, report)
        else:
            pipeline.validate(job, loaded, report)
            for game in loaded if not report.failed else ():
                parts = ", ".join(f"{component.copies} {name}" for name, component in game.components.items())
                lines.append(f"{game.name}: valid ({parts})")
    found = report.diagnostics
    errors, warnings = (sum(d.severity == severity for d in found) for severity in ("error", "warning"))
    valid = not errors and not (strict and warnings)
    if style == "json":
        echo_json({"valid": valid, "diagnostics": [diagnostic_json(d) for d in found], **result})
    else:
        show(found)
        for line in lines if valid or deck else ():
            click.echo(harmless(line))
        if errors or warnings:
            click.echo(f"{counted(errors, 'error')}, {counted(warnings, 'warning')}", err=True)
    if not valid:
        raise click.exceptions.Exit(1)
