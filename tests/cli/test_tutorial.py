"""Follows docs/tutorial.md as a reader would, and holds each command to the output shown under it."""

import csv
import re
import shlex
import shutil
from pathlib import Path

from click.testing import CliRunner
from support.commands import REPO
from support.pdfs import pages

from cardgen.cli import cli

TUTORIAL = (REPO / "docs/tutorial.md").read_text("utf-8")


def shell(command, monkeypatch):
    match shlex.split(command):
        case ["cardgen", *arguments]:
            # Both streams in one, as a terminal shows them.
            result = CliRunner().invoke(cli, arguments, catch_exceptions=False)
            assert result.exit_code == ("error:" in result.output), result.output
            return result.output
        case ["mkdir", folder]:
            Path(folder).mkdir()
        case ["cp", "-r", source, folder]:
            shutil.copytree(source, Path(folder, Path(source).name))
        case ["cp", source, folder]:
            shutil.copy(source, folder)
        case ["cd", folder]:
            monkeypatch.chdir(folder)
        case _:
            raise AssertionError(f"the test cannot run `{command}`")
    return ""


def pattern(shown):
    """A line `...` stands for any lines, and `...` within a line for any part of it."""
    lines = ("(?s:.*)" if line == "..." else re.escape(line).replace(r"\.\.\.", ".*") + "\n" for line in shown)
    return "".join(lines)


def test_the_tutorial(tmp_path, monkeypatch):
    shutil.copytree(REPO / "examples/duel", tmp_path / "examples/duel")
    monkeypatch.chdir(tmp_path)
    commands = 0
    for before, kind, block in re.findall(r"(?s)(.+?)```(\w+)\n(.+?)```", TUTORIAL):
        if kind in ("sh", "powershell"):  # The install, which has been done.
            continue
        if kind != "console":
            with Path(re.search(r"(?:end\s+of|Save\s+it\s+as)\s+`(.+?)`[^`]*$", before)[1]).open(
                "a", encoding="utf-8"
            ) as file:
                file.write(block)
            continue
        for step in block.split("$ ")[1:]:
            command, *shown = step.splitlines()
            output = shell(command, monkeypatch).replace("\\", "/")
            assert re.fullmatch(pattern(shown), output), f"{command}\n{output}"
            commands += 1
    assert commands == TUTORIAL.count("\n$ ") > 10

    assert "<attack>" in pages("output/banners/en/cards.pdf")[0].text
    deck = pages("output/banners/en/cards-selection.pdf")[0]
    assert "Ashen Phoenix" in deck.text and "<" not in deck.text
    assert deck.color_at(13.5, 60) == (0xE8, 0xC2, 0x6A) != deck.color_at(76.5, 60)


def test_the_rows_shown_are_the_examples():
    with (REPO / "examples/duel/data/cards.csv").open(encoding="utf-8") as file:
        cards = {row["Name"]: row for row in csv.DictReader(file)}
    table = re.search(r"(?s)\| Name \|.+?\n\n", TUTORIAL)[0].strip().splitlines()
    headers, _, *rows = ([cell.strip(" `") for cell in line.split("|")[1:-1]] for line in table)
    assert rows == [[cards[name][header] for header in headers] for name in ("Cinder Fox", "Falling Star")]
