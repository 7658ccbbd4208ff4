"""Fixtures that drive the real command line."""

import os
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest
from click.testing import CliRunner
from hypothesis import settings

from cardgen.cli import cli

pytest.register_assert_rewrite("games")

REPO = Path(__file__).parent.parent

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=100)
settings.register_profile("long", deadline=None, database=None, max_examples=10_000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


class Run(NamedTuple):
    code: int
    out: str
    err: str


def run(*args, input=None):
    """The command line in this process. An exception that would be a traceback fails the test."""
    result = CliRunner().invoke(cli, [str(arg) for arg in args], input=input, catch_exceptions=False)
    return Run(result.exit_code, result.stdout, result.stderr)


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


@pytest.fixture(autouse=True)
def private_home(tmp_path_factory, monkeypatch):
    """Printer profiles and cached fonts stay out of the developer's own folders."""
    home = tmp_path_factory.mktemp("home")
    for name in ("XDG_CONFIG_HOME", "XDG_CACHE_HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(home / name))
    if sys.platform == "darwin":
        monkeypatch.setenv("HOME", str(home))


@pytest.fixture
def project(tmp_path):
    """Writes {path: text or bytes} into a project folder, and gives the folder."""
    return lambda files: write_files(tmp_path / "project", files)


@pytest.fixture(scope="session")
def bundled(tmp_path_factory):
    """The output folder of one full build of both games, with booklets."""
    folder = tmp_path_factory.mktemp("bundled")
    result = run("build", "-C", REPO, "-o", folder, "--booklet")
    assert (result.code, result.err) == (0, "")
    return folder
