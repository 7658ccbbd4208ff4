"""Results go to stdout, and messages to stderr."""

import json
import re
import sys
from collections.abc import Container, Iterable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import click

from cardgen.base.diagnostics import Diagnostic, Place, Report, detailed
from cardgen.base.misuse import MisuseError
from cardgen.base.values import cell_width
from cardgen.cli.progress_bar import showing_progress

_MOST_SHOWN = 200
_COLORS = {"error": "red", "warning": "yellow", "note": "cyan"}


def harmless(text: str) -> str:
    """Text from a file must not send control codes to the terminal."""
    return re.sub("[\0-\x08\x0b-\x1f\x7f-\x9f]", lambda match: f"\\x{ord(match[0]):02x}", text)


def echo(text: str = "", err: bool = False) -> None:
    click.echo(harmless(text), err=err)


def show_one(diagnostic: Diagnostic) -> None:
    word = f"{diagnostic.severity}:"
    colored = click.style(word, _COLORS[diagnostic.severity], bold=True)
    click.echo(harmless(str(diagnostic)).replace(word, colored, 1), err=True)


def show(diagnostics: Sequence[Diagnostic]) -> None:
    for diagnostic in diagnostics[:_MOST_SHOWN]:
        show_one(diagnostic)
    if len(diagnostics) > _MOST_SHOWN:
        echo(f"and {len(diagnostics) - _MOST_SHOWN} more; `validate --format json` lists all", err=True)


@contextmanager
def as_usage_error() -> Iterator[None]:
    try:
        yield
    except MisuseError as misuse:
        raise click.UsageError(str(misuse)) from None


@contextmanager
def reporting(progress_at_once: bool = False) -> Iterator[Report]:
    """A report that is shown when the block ends. If it has errors, or a Problem is raised, the exit code is 1."""
    report = Report()
    with as_usage_error(), report.catching(), showing_progress(progress_at_once):
        yield report
    show(report.diagnostics)
    if report.failed:
        raise click.exceptions.Exit(1)


def echo_json(value: object) -> None:
    """Escapes keep the JSON exact on a console that is not UTF-8."""
    is_utf8 = (sys.stdout.encoding or "").lower().replace("-", "") == "utf8"
    click.echo(json.dumps(value, ensure_ascii=not is_utf8, indent=2))


def diagnostic_json(diagnostic: Diagnostic) -> dict[str, object]:
    def place(at: Place | None) -> dict[str, object]:
        if at is None:
            return {"file": None, "line": None, "column": None}
        return {"file": at.file, "line": at.line or None, "column": at.column or None}

    return {
        "severity": diagnostic.severity,
        "code": diagnostic.code,
        "message": detailed(diagnostic),
        **place(diagnostic.place),
        "hint": diagnostic.hint,
        "cards": [
            {
                "id": s.card,
                "lang": s.lang or None,
                **place(s.place),
                "detail": s.detail,
                "side": s.side or None,
                "boxes": [[round(v, 2) for v in box] for box in s.boxes],
            }
            for s in diagnostic.subjects
        ],
    }


def shown_path(path: Path) -> str:
    return str(path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path)


def echo_table(rows: Iterable[Sequence[str]], indent: str = "", right: Container[int] = ()) -> None:
    """Columns aligned, with Japanese counted at double width, and nothing cut. Those in `right` are set right."""
    cells = [[harmless(cell).replace("\n", "\\n") for cell in row] for row in rows]
    widths = [min(60, max(map(cell_width, column))) for column in zip(*cells, strict=True)]

    def padded(column: int, cell: str) -> str:
        spaces = " " * (widths[column] - cell_width(cell))
        return spaces + cell if column in right else cell + spaces

    lines = ("  ".join(padded(column, cell) for column, cell in enumerate(row)) for row in cells)
    click.echo("\n".join(indent + line.rstrip() for line in lines))
