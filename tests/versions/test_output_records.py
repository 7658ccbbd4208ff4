"""A project's papers, and the records of its output folder, as release 1.1.1 left them. The fixture is frozen."""

import shutil

import pytest
from pytest import approx
from support.commands import REPO, run
from support.pdfs import pages

FROZEN = REPO / "tests/fixtures/output-1"


@pytest.fixture
def folder(tmp_path):
    return shutil.copytree(FROZEN, tmp_path / "labels")


def replace(folder, old, new):
    game = folder / "data/cards.yaml"
    game.write_bytes(game.read_bytes().replace(old, new))


@pytest.mark.parametrize(
    ("name", "flags"), [("cards.pdf", []), ("cards-selection.pdf", ["--only", "fig", "--paper", "two-labels"])]
)
def test_the_papers_have_the_same_slots_and_the_old_files_are_replaced(folder, name, flags):
    result = run("sheets", "-C", folder, *flags)
    assert (result.code, result.codes) == (0, []) and "out of date" not in result.out
    (now,), (then,) = (pages(root / "output/labels/en" / name) for root in (folder, FROZEN))
    assert now.size == then.size
    assert now.find("fig")[0][:2] == approx(then.find("fig")[0][:2], abs=0.05)


def test_a_build_knows_what_was_built_and_from_what(folder):
    replace(folder, b"front:", b"file: jars, front:")
    result = run("sheets", "-C", folder)
    assert {path.name for path in folder.rglob("*.pdf")} == {"jars.pdf", "cards-selection.pdf"}
    assert "cards-selection.pdf  made before a change to data/cards.yaml" in result.out


def test_an_export_knows_what_was_exported(folder):
    replace(folder, b"plum", b"pear")
    result = run("export", "labels", "-C", folder, "--to", "png", "--dpi", 20)
    assert (result.code, result.codes) == (0, [])
    assert {path.name for path in folder.rglob("*.png")} == {"pear.png", "fig.png"}
