"""Drives the real command line."""

import subprocess
import sys
from pathlib import Path
from typing import NamedTuple
from unittest import mock

from click.testing import CliRunner

from cardgen.cli import cli, console

REPO = Path(__file__).parents[2]


class _Result(NamedTuple):
    code: int
    out: str
    err: str


class Run(_Result):
    # Those that were shown. A run in another process has only their text.
    diagnostics = ()

    @property
    def codes(self):
        return [diagnostic.code for diagnostic in self.diagnostics]


def run(*args, input=None):
    """The command line in this process. An exception that would be a traceback fails the test."""
    with mock.patch.object(console, "show_one", wraps=console.show_one) as shown:
        result = CliRunner().invoke(cli, [str(arg) for arg in args], input=input, catch_exceptions=False)
    done = Run(result.exit_code, result.stdout, result.stderr)
    done.diagnostics = [call.args[0] for call in shown.call_args_list]
    return done


def run_process(*args, **options):
    """The command line in a process of its own."""
    command = [sys.executable, "-m", "cardgen", *map(str, args)]
    done = subprocess.run(command, capture_output=True, encoding="utf-8", errors="replace", **options)
    assert "Traceback" not in done.stderr, done.stderr
    return Run(done.returncode, done.stdout, done.stderr)


def write_files(folder, files):
    for name, content in files.items():
        path = folder / name
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return folder
