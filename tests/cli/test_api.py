"""The Python API, and the command line's own manners."""

import subprocess
import sys

import pytest
from support.commands import run
from support.games import deck
from support.pdfs import pages

import cardgen

FILES = deck("[{id: a, name: {en: Ant, ja: アリ}, count: =options.n}]", more="languages: [en, ja]\noptions: {n: 2}")


def test_load(project):
    game = cardgen.load(project(FILES), lang="ja", options={"n": 3})["g"]
    assert (game.name, game.languages, game.options) == ("g", ("en", "ja"), {"n": 3})
    assert game.cards == [{"id": "a", "component": "main", "count": 3, "name": "アリ"}]


def test_build(project, tmp_path):
    written = cardgen.build(project(FILES), games="g", lang="ja", output=tmp_path / "out", print={"paper": "letter"})
    assert written == [tmp_path / "out/g/ja/cards.pdf"]
    assert pages(written[0])[0].size == (215.9, 279.4)


def test_validate_returns_what_build_raises(project):
    assert cardgen.validate(project(FILES)) == []
    folder = project({"templates/front.yaml": "layers: [{text: =nmae}]"})
    (fault,) = cardgen.validate(folder)
    assert (fault.severity, fault.place.file, fault.place.line) == ("error", "templates/front.yaml", 1)
    with pytest.raises(cardgen.Problem) as raised:
        cardgen.build(folder)
    assert raised.value.diagnostics == [fault]


@pytest.mark.parametrize("arguments", [["--help"], ["--version"]])
def test_help_loads_no_pdf_code(arguments):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "cardgen", *arguments], capture_output=True, text=True
    )
    assert "cardgen" in done.stdout
    assert " click" in done.stderr
    assert not [name for name in ("reportlab", "pypdfium2", "PIL", "cardgen.pdf") if f" {name}" in done.stderr]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["biuld"], "did you mean `build`"),
        (["build", "--set", "x"], "NAME=VALUE"),
        (["validate", "--as", "x"], "--deck"),
    ],
)
def test_bad_usage_exits_2(arguments, words):
    result = run(*arguments)
    assert (result.code, result.out) == (2, "")
    assert words in result.err


def test_a_folder_that_is_no_project_is_named(tmp_path):
    result = run("build", "-C", tmp_path)
    assert result.code == 1
    assert "has no data/cards.yaml" in result.err
