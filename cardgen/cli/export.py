"""`export`."""

import re
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli import options as shared
from cardgen.cli.console import echo_table, harmless, reporting, shown_path
from cardgen.project import File, Project

if TYPE_CHECKING:
    from cardgen.print.product import Product

_FLAGS = {
    "png": ("dpi", "bleed", "preset"),
    "print": ("dpi", "bleed", "order", "copies", "icc"),
    "tts": ("dpi", "base_url"),
    "udonarium": ("dpi",),
}
_MOST_LISTED = 3


def _base_url(ctx: click.Context, param: click.Parameter, url: str | None) -> str | None:
    if url is not None and not re.fullmatch(r"(?i)https?://[^\s/?#]+[^\s?#]*", url):
        raise click.BadParameter("give a folder's address, such as https://example.com/cards/, with no space, ? or #")
    return url


def _file(ctx: click.Context, param: click.Parameter, name: str | None) -> File | None:
    return None if name is None else File(Path(name), name)


def _choice(*words: str) -> "click.Choice[str]":
    return click.Choice(words, case_sensitive=False)


@click.command()
@click.argument("game")
@click.option("--to", "target", type=_choice(*_FLAGS), required=True, help="What to write.")
@shared.project_option
@shared.output_option
@shared.language_option
@shared.set_option
@click.option(
    "--dpi",
    metavar="N",
    callback=shared.print_value,
    help="Resolution.  [png: 300; print: 600 at most; tts: what a sheet holds; udonarium: 200]",
)
@click.option("--bleed", metavar="MM", callback=shared.print_value, help="Bleed on every side.  [png: 0; print: 3]")
@click.option("--preset", type=_choice("thegamecrafter", "makeplayingcards"), help="png: a service's pixel sizes.")
@click.option(
    "--order", type=_choice("front-first", "back-first", "separate"), help="print: page order.  [front-first]"
)
@click.option("--copies", type=_choice("all", "one"), help="print: every copy, or each design once.  [all]")
@click.option("--icc", metavar="PROFILE", callback=_file, help="print: convert to CMYK with this ICC profile.")
@click.option("--base-url", metavar="URL", callback=_base_url, help="tts: where you will host the sheets.")
def export(
    game: str,
    target: str,
    folder: Path | None,
    output: Path | None,
    lang: str | None,
    options: dict[str, str],
    **flags: Any,
) -> None:
    """Validate, then write GAME as pictures, a print shop's PDF or a virtual table.

    The files go to GAME/LANG/TARGET/ in the output folder, in place of an earlier export.
    """
    flags = shared.given(flags)
    for flag in flags:
        if flag not in _FLAGS[target]:
            targets = " or ".join(name for name, known in _FLAGS.items() if flag in known)
            raise click.UsageError(f"--{flag.replace('_', '-')} goes with --to {targets}, not {target}")
    if "preset" in flags and flags.keys() & {"dpi", "bleed"}:
        raise click.UsageError("--preset sets the resolution and the bleed; leave out --dpi and --bleed")
    from cardgen.export import run
    from cardgen.pipeline import Job

    with reporting() as report, _progress() as progress:
        job = Job(Project.open(folder), [game], [lang] if lang else [], options)
        written = run.export(job, target, output or job.project.default_output, report, progress, **flags)
    _tell(written)


@contextmanager
def _progress() -> Iterator[Callable[[int, int], None]]:
    """A bar that clears itself, and only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda done, total: None
        return
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeRemainingColumn

    columns = "Drawing", BarColumn(), MofNCompleteColumn(), TimeRemainingColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", visible=False)
        yield lambda done, total: bar.update(task, completed=done, total=total, visible=True)


def _tell(written: "Sequence[tuple[Path, Product]]") -> None:
    alike: dict[str, list[str]] = {}
    for path, product in written:
        alike.setdefault(product.contents, []).append(path.name)
    click.echo(harmless(f"Wrote in {shown_path(written[0][0].parent)}:"))
    rows = [
        [name, contents]
        for contents, names in alike.items()
        for name in (names if len(names) <= _MOST_LISTED else [f"{len(names)} files: {names[0]} …"])
    ]
    echo_table(rows, "  ")
    if advice := dict.fromkeys(line for _, product in written for line in product.advice):
        click.echo(harmless("\nNext:\n" + "\n".join(f"  {line}" for line in advice)))
