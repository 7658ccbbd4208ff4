"""Options that several commands share."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar

import click

from cardgen.base import limits
from cardgen.base.diagnostics import Diagnostic, Place, Problem
from cardgen.base.project import File, Project, enclosing_project
from cardgen.base.setting import Reader
from cardgen.cli.console import harmless, show

Command = TypeVar("Command", bound=Callable[..., Any])

# A name with such an ending is refused for a folder.
_FILE_SUFFIXES = (".pdf", ".png", ".zip", ".json", ".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods", ".yaml")


def _name_value_pairs(ctx: click.Context, param: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    for pair in pairs:
        if not pair.partition("=")[0].strip() or "=" not in pair:
            raise click.BadParameter(f"`{pair}` is not NAME=VALUE")
    return {name.strip(): value for name, _, value in (pair.partition("=") for pair in pairs)}


def _comma_separated(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> tuple[str, ...]:
    items = tuple(item.strip() for value in values for item in value.split(",") if item.strip())
    if values and not items:
        raise click.BadParameter("it is empty")
    return items


def _only_once(ctx: click.Context, param: click.Parameter, values: tuple[str, ...]) -> str | None:
    if len(set(values)) > 1:
        joined = "conditions with `and`" if param.name == "where" else "the lists into one file"
        raise click.BadParameter(f"give it once, and join {joined}")
    return next(iter(values), None)


def list_option(*names: str, metavar: str, help: str, required: bool = False) -> Callable[[Command], Command]:
    """It may be repeated, and each value may hold several, with commas between."""
    return click.option(*names, multiple=True, required=required, callback=_comma_separated, metavar=metavar, help=help)


def single_option(name: str, metavar: str, help: str) -> Callable[[Command], Command]:
    """Of several values, click would use the last without a word. Here that is an error."""
    return click.option(name, multiple=True, callback=_only_once, metavar=metavar, help=help)


class _StandardInput(File):
    def _read(self, limit: limits.Limit) -> bytes:
        data: bytes = click.open_file("-", "rb").read(limit.most + 1)
        limit.check(len(data), Place(self.name))
        return data


def deck_file(name: str) -> File:
    return _StandardInput(Path(name), "<stdin>") if name == "-" else File.at(name)


def is_meant_as_a_file(path: Path) -> bool:
    """Whether a folder that does not exist yet has a name like a file's."""
    return path.suffix.lower() in _FILE_SUFFIXES and not path.exists()


def _project(ctx: click.Context, param: click.Parameter, folder: Path | None) -> Path | None:
    if folder is None and ctx.info_name != "calibrate" and (above := enclosing_project()):
        hint = f"for the project that this folder lies in, add -C {above}"
        message = "this folder is not a project, so the bundled games are used"
        show([Diagnostic(message, None, hint, "note", code="not-a-project")])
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
    # Read first, since --paper may name one of the project's papers.
    is_eager=True,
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
    callback=_name_value_pairs,
    metavar="NAME=VALUE",
    help="Set one of the game's options.",
)
languages_option = list_option("--lang", "languages", metavar="L", help="Only this language.  [default: all]")
language_option = click.option("--lang", metavar="L", help="The language.  [default: the game's first]")


def format_option(*more: str) -> Callable[[Command], Command]:
    return click.option(
        "--format",
        "style",
        type=click.Choice(["text", "json", *more], case_sensitive=False),
        default="text",
        help="How to print the result.",
    )


def flag_option(name: str, reader: Reader, help: str, default: str = "") -> Callable[[Command], Command]:
    """An option whose value arrives as its reader gives it, or as None if it was not given."""

    def read(ctx: click.Context, param: click.Parameter, value: object) -> object:
        try:
            if name == "paper" and value is not None:
                return reader.read(value, _project_if_any(ctx.params.get("folder")))
            return None if value in (None, ()) else reader.read(value)
        except Problem as problem:
            if problem.diagnostics[0].place:
                # The mistake is in a file, not in the flag.
                show(problem.diagnostics)
                ctx.exit(1)
            raise bad_value(problem) from None

    takes: dict[str, Any] = {"metavar": reader.metavar, "multiple": reader.schema.get("type") == "array"}
    if reader.schema.get("type") == "boolean":
        takes, default = {"is_flag": True, "default": None}, ""
    elif not reader.metavar:
        takes = {"type": click.Choice(reader.schema["enum"], case_sensitive=False)}
    return click.option(flag_name(name), callback=read, help=f"{help}  [{default}]" if default else help, **takes)


def bad_value(problem: Problem, option: str | None = None) -> click.BadParameter:
    error = problem.diagnostics[0]
    message = f"{error.message}; {error.hint}" if error.hint else error.message
    return click.BadParameter(harmless(message), param_hint=option)


def _project_if_any(folder: Path | None) -> Project | None:
    """A command that needs a project reports its absence itself."""
    try:
        return Project.open(folder)
    except Problem:
        return None


def flag_name(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def print_options(*names: str) -> Callable[[Command], Command]:
    """These print flags, or all."""
    # Commands that print nothing are spared this import.
    from cardgen.sheets.settings import PRINT_FLAGS

    def decorate(command: Command) -> Command:
        for name in reversed(names or list(PRINT_FLAGS)):
            flag = PRINT_FLAGS[name]
            command = flag_option(name, flag.reader, flag.help, flag.shown_default)(command)
        return command

    return decorate


printer_option = click.option(
    "--printer",
    metavar="NAME",
    help="Use this printer's saved --offset, --scale and --flip, saving any given.",
)


def given(flags: dict[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in flags.items() if value is not None}
