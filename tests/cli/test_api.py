"""The Python API, and the command line's own manners."""

import json
import pkgutil
import re
import subprocess
import sys

import pytest
from support.commands import REPO, run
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


CARDS = "[{name: Ant, cost: 1, count: 2}, {name: Bee, cost: 2, count: 2}]"
DUEL = deck(CARDS, "layers: [{text: '{{ name }} {{ cost }}'}]", more="formats: {duel: [{max: 3}]}")


def test_no_module_hides_a_function():
    assert not {module.name for module in pkgutil.iter_modules(cardgen.__path__)} & {*cardgen.__all__}


def test_the_script_in_the_manual_runs(project, monkeypatch):
    monkeypatch.chdir(project(DUEL | {"deck.txt": "2 Ant\n"}))
    (script,) = re.findall(r"(?s)```python\n(.*?)```", (REPO / "docs/python-api.md").read_text("utf-8"))
    names = {}
    exec(script, names)
    assert names["verdict"]["valid"] and all(path.is_file() for path in names["pack"] + names["pictures"])


def test_a_build_gives_its_warnings(project):
    written = cardgen.build(project(deck("[{id: a}]", "layers: [{text: Tiny, font_size: 3}]")))
    assert [path.name for path in written] == ["cards.pdf"] and "too-small" in [w.code for w in written.warnings]


def test_versions_are_as_on_the_command_line(project):
    folder = project(DUEL)
    assert cardgen.snapshot(folder, name="v1") == [folder / "snapshots/v1.json"]
    project({"data/cards.yaml": DUEL["data/cards.yaml"].replace("cost: 2", "cost: 3")})
    command = ("diff", "-C", folder, "--since", "v1", "--format")
    changes = cardgen.diff(folder, since="v1")
    assert changes == json.loads(run(*command, "json").out) and changes["changed"][0]["fields"] == {"cost": [2, 3]}
    assert cardgen.diff(folder, since="v1", format="markdown") == run(*command, "markdown").out.rstrip()
    built = cardgen.build(folder, since="v1")
    assert built.take_out == {"g/en": {"bee": 2}} and len(pages(built[0])[0].find("Bee 3")) == 2
    assert not cardgen.diff(folder, since=built[0])["changed"]
    for since in ("v1", [folder / "snapshots/v1.json"]):
        (pdf,) = (path for path in cardgen.export(folder, to="pack", since=since) if path.suffix == ".pdf")
        assert "Cost 2 → 3" in pages(pdf)[1].text


def test_deck_lists_are_as_on_the_command_line(project):
    folder = project(DUEL | {"deck.txt": "2 Ant\n2 Bee\n", "small.txt": "1 Bee\n"})
    file, flags = folder / "deck.txt", ("-C", folder, "--format", "json", "--deck", folder / "deck.txt")
    verdict = cardgen.check_deck(folder, deck=file)
    assert verdict == {"valid": False} | json.loads(run("validate", *flags).out)["deck"] and verdict.errors
    odds = cardgen.stats(folder, deck=file, where="cost == 1", draw=2)
    assert odds == json.loads(run("stats", *flags, "--where", "cost == 1", "--draw", "2").out)
    assert odds["odds"][0] == pytest.approx(5 / 6)
    (pdf,) = cardgen.build(folder, deck=folder / "small.txt")
    assert len(pages(pdf)[0].find("Bee")) == 1 and not pages(pdf)[0].find("Ant")


def test_an_export_and_a_printer_are_as_on_the_command_line(project):
    folder = project(DUEL)
    written = cardgen.export(folder, to="png", only="ant", dpi=50, bleed="1mm", output=folder / "a")
    written += cardgen.build(folder, printer="attic", print={"offset": [1, 2]}, output=folder / "a")
    run("export", "g", "--to", "png", "--only", "ant", "--dpi", "50", "--bleed", "1mm", "-C", folder)
    assert run("build", "-C", folder, "--printer", "attic").code == 0
    for path in written:
        assert path.read_bytes() == (folder / "output" / path.relative_to(folder / "a")).read_bytes()


@pytest.mark.parametrize(
    ("function", "arguments"),
    [
        ("export", {"to": "pgn"}),
        ("export", {"to": "png", "dip": 3}),
        ("export", {"to": "png", "dpi": -1}),
        ("export", {"to": "png", "order": "separate"}),
        ("export", {"to": "print", "order": "random"}),
        ("build", {"only": "ant", "booklet": True}),
        ("build", {"since": "v9"}),
        ("build", {"printer": "none-such"}),
        ("diff", {"since": ()}),
        ("snapshot", {"name": "a/b"}),
        ("check_deck", {"deck": "none.txt"}),
        ("stats", {"draw": 2}),
    ],
)
def test_a_mistake_raises_a_problem(project, function, arguments):
    folder = project(DUEL)
    with pytest.raises(cardgen.Problem):
        getattr(cardgen, function)(folder, **arguments)
    assert not (folder / "output").exists()


@pytest.mark.parametrize("arguments", [["--help"], ["--version"]])
def test_help_loads_no_pdf_code(arguments):
    done = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "cardgen", *arguments], capture_output=True, text=True
    )
    assert "cardgen" in done.stdout
    assert " click" in done.stderr
    assert not [name for name in ("reportlab", "pypdfium2", "PIL", "cardgen.pdf") if f" {name}" in done.stderr]


def test_a_build_loads_the_rulesheet_reader_only_once_there_is_a_rulesheet(project):
    folder = project(deck("[{id: a, name: Ant}]"))
    command = [sys.executable, "-X", "importtime", "-m", "cardgen", "build", "-C", folder]
    assert " markdown_it" not in subprocess.run(command, capture_output=True, text=True, check=True).stderr
    (folder / "templates/g").mkdir()
    (folder / "templates/g/rules.en.md").write_text("Draw a card.\n")
    assert " markdown_it" in subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert "Draw a card." in pages(folder / "output/g/en/rules.pdf")[0].text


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
    assert (result.code, result.codes) == (1, ["not-a-project"])
    assert "data/cards.yaml" in result.err
