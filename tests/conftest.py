"""Fixtures and settings for every test."""

import os
import sys

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("support")

from support.commands import REPO, run, write_files  # noqa: E402

settings.register_profile("quick", derandomize=True, deadline=None, database=None, max_examples=100)
settings.register_profile("long", deadline=None, database=None, max_examples=10_000)
settings.load_profile(os.environ.get("HYPOTHESIS_PROFILE", "quick"))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Every worker has a session of its own, so the tests that share the full build go to one worker."""
    for item in items:
        if "bundled" in item.fixturenames:
            item.add_marker(pytest.mark.xdist_group("bundled"))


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


@pytest.fixture
def one_core(monkeypatch):
    monkeypatch.setattr("cardgen.base.workers.cores", lambda: 1)
