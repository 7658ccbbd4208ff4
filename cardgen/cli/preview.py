"""`preview`."""

import contextlib
import gc
import threading
import webbrowser
from pathlib import Path
from typing import Any

import click

from cardgen.base.diagnostics import Problem, Report
from cardgen.base.project import Project
from cardgen.building.edition import Job
from cardgen.cli import options as shared
from cardgen.cli.console import echo, show
from cardgen.game.loader import check_languages, load_games
from cardgen.preview.editing.editor import Editor
from cardgen.preview.server import Server
from cardgen.preview.session import Session

_USUAL_PORT = 6388


@click.command()
@click.argument("game", required=False)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"Listen here; 0 is any free port.  [default: {_USUAL_PORT}, or any if that is taken]",
)
@click.option("--no-browser", is_flag=True, help="Only print the address.")
@click.option("--edit", is_flag=True, help="Let the page change the project's templates and cards.")
@shared.project_option
@shared.language_option
@shared.set_option
@shared.print_options()
def preview(
    game: str | None,
    port: int | None,
    no_browser: bool,
    edit: bool,
    folder: Path | None,
    lang: str | None,
    options: dict[str, str],
    **flags: Any,
) -> None:
    """Show cards, sheets and the rulesheet in a browser, redrawn as you save.

    The page is served to this machine only, and without --edit nothing is written. Ctrl-C stops it.
    """
    job = Job(Project.open(folder), [game] if game else [], [lang] if lang else [], options, shared.given(flags))
    _check_arguments(job)
    # Unlike a build, this runs for hours, and each save leaves a whole layout behind as garbage.
    gc.set_threshold(200_000, 10, 10)
    with contextlib.suppress(KeyboardInterrupt), _server(job, port, edit) as server:
        # A browser keeps what follows # to itself, so the token is in no request for the page.
        url = f"{server.url}#edit={server.editor.token}" if server.editor else server.url
        echo(f"Preview at {url} (Ctrl-C stops it)")
        if not no_browser:
            # Some browsers keep the caller waiting until they are closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.serve_forever()


def _check_arguments(job: Job) -> None:
    """An error in the command line ends the command. One in the project does not: it can be fixed while this runs."""
    asked, plain = Report(), Report()
    with asked.catching():
        check_languages(job.languages, load_games(job.project, asked, job.games, job.options), asked)
    if asked.failed:
        with plain.catching():
            load_games(job.project, plain)
        if not plain.failed:
            asked.raise_errors()
        show(asked.diagnostics)


def _server(job: Job, port: int | None, edit: bool) -> Server:
    def listening(port: int) -> Server:
        # Each try has its own session: a server that cannot listen closes it.
        session = Session(job)
        return Server(session, port, Editor(session, job.project) if edit else None)

    if port is None:
        with contextlib.suppress(Problem):
            return listening(_USUAL_PORT)
    return listening(port or 0)
