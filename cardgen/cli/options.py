"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from cardgen.cli.console import show
from cardgen.diagnostics import Diagnostic, Problem
from cardgen.project import enclosing_project

Command = TypeVar("Command", bound=Callable[..., Any])

_FILE_SUFFIXES = (".pdf", ".png", ".zip", ".json", ".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".yaml")


def _settings(ctx: click.Context, param: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    for pair in pairs:
        if not pair.partition("=")[0].strip() or "=" not in pair:
            raise click.BadParameter(f"`{pair}` is not NAME=VALUE")
    return {name.strip(): value for name, _, value in (pair.partition("=") for pair in pairs)}


def comma_separated(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    items = tuple(item.strip() for value in values for item in value.split(",") if item.strip())
    if values and not items:
        raise click.BadParameter("it is empty")
    return items


def is_meant_as_a_file(path: Path) -> bool:
    """Whether making this folder would surprise whoever named it."""
    return path.suffix.lower() in _FILE_SUFFIXES and not path.exists()


def _project(ctx: click.Context, param: click.Parameter, folder: Path | None) -> Path | None:
    if folder is None and ctx.info_name != "calibrate" and (above := enclosing_project()):
        hint = f"for the project that this folder lies in, add -C {above}"
        show([Diagnostic("this folder is not a project, so the bundled games are used", None, hint, "note")])
    return folder


def _output(ctx: click.Context, param: click.Parameter, folder: Path | None) -> Path | None:
    if folder and is_meant_as_a_file(folder):
        raise click.BadParameter(f"it names a folder to write in, and `{folder}` looks like a file")
    return folder


def _no_output(ctx: click.Context, param: click.Parameter, name: str | None) -> None:
    if name and Path(name).suffix.lower() in _FILE_SUFFIXES:
        raise click.UsageError(f"`{ctx.info_name}` prints its result; to save it, end the command with > {name}")


project_option = click.option(
    "-C",
    "--project",
    "folder",
    type=click.Path(path_type=Path),
    callback=_project,
    metavar="DIR",
    help="The project's folder.",
)
output_option = click.option(
    "-o",
    "--output",
    type=click.Path(path_type=Path),
    callback=_output,
    metavar="DIR",
    help="Where to write.  [default: output/]",
)
# For commands that write nothing, so that a script can give every command the same options.
unused_output_option = click.option("-o", "--output", hidden=True, expose_value=False, callback=_no_output)
set_option = click.option(
    "--set",
    "options",
    multiple=True,
    callback=_settings,
    metavar="NAME=VALUE",
    help="Set one of the game's options.",
)
languages_option = click.option(
    "--lang",
    "languages",
    multiple=True,
    callback=comma_separated,
    metavar="L",
    help="Only this language.  [default: all]",
)
language_option = click.option("--lang", metavar="L", help="The language.  [default: the game's first]")


def format_option(*more: str) -> Callable[[Command], Command]:
    return click.option(
        "--format",
        "style",
        type=click.Choice(["text", "json", *more], case_sensitive=False),
        default="text",
        help="How to print the result.",
    )


_PRINT_FLAGS = {
    "paper": (
        "NAME|WxH",
        "a3, a4, a5, b4, b5, letter, legal, tabloid, postcard, a-one-10, avery-5371, or mm.  [a4]",
    ),
    "orientation": ("auto|portrait|landscape", "Of the page.  [auto]"),
    "turn": ("auto|always|never", "Turn the cards on the page.  [auto]"),
    "backs": ("duplex|separate|fold|none", "How backs are printed.  [duplex]"),
    "flip": ("long|short", "The edge on which the paper turns or folds.  [long]"),
    "bleed": ("MM", "Bleed round every card.  [only round the grid]"),
    "gap": ("MM", "Space between cards.  [0]"),
    "margin": ("MM[,…]", "Kept clear: all sides, or top,right,bottom,left.  [5]"),
    "marks": ("edge|cross|lines|none", "Cut marks.  [edge]"),
    "offset": ("X,Y", "Move the backs right and down, in mm.  [0,0]"),
    "scale": ("X,Y", "Correct the printer's size, in per cent.  [100,100]"),
    "dpi": ("N", "Reduce larger pictures to this resolution.  [600]"),
    "stock": ("MM", "Thickness of one card, for the box.  [0.32]"),
}


def read_flag(read: Callable[[str], object], value: str) -> object:
    try:
        return read(value)
    except Problem as problem:
        fault = problem.diagnostics[0]
        raise click.BadParameter(f"{fault.message}; {fault.hint}") from None


def print_value(ctx: click.Context, param: click.Parameter, value: str | None) -> object:
    if value is None:
        return None
    from cardgen.print.settings import READERS

    return read_flag(READERS[str(param.name)], value)


def print_options(*names: str) -> Callable[[Command], Command]:
    """These print flags, or all. Each arrives under its own name: read, or None if it was not given."""

    def decorate(command: Command) -> Command:
        for name in reversed(names or list(_PRINT_FLAGS)):
            metavar, text = _PRINT_FLAGS[name]
            command = click.option(f"--{name}", metavar=metavar, callback=print_value, help=text)(command)
        return command

    return decorate


printer_option = click.option(
    "--printer",
    metavar="NAME",
    help="Use this printer's saved --offset, --scale and --flip, saving any given.",
)


def given(flags: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in flags.items() if value is not None}
