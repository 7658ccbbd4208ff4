"""A slip in the bundled game file is blamed on its own line."""

import random
import re

import pytest
from support.commands import REPO, run
from support.games import deck, refusal

from cardgen.base.diagnostics import Report
from cardgen.read.yaml_reader import parse_yaml

LINES = (REPO / "data/cards.yaml").read_text(encoding="utf-8").split("\n")


def first_problem(text):
    report = Report()
    with report.catching():
        parse_yaml(text, "cards.yaml", report)
    return report.diagnostics[0]


@pytest.mark.parametrize(
    ("pattern", "replacement", "words"),
    [
        (r"(?<!\})\}$", "", "close each quote and bracket"),
        (r"(: \[.*\w)\]$", r"\1", "close each quote and bracket"),
        (r"(\{\w+): (?=\w)", r"\1 ", "write `:` and a space"),
        (r"^( +- \{\w+: \w+),", r"\1", "check the commas"),
        (r"^  ", "\t", "not tabs"),
    ],
)
def test_a_slip_is_blamed_on_its_line(pattern, replacement, words):
    numbers = [n for n, line in enumerate(LINES) if re.search(pattern, line) and not line.lstrip().startswith("#")]
    assert len(numbers) >= 4
    for number in random.Random(1).sample(numbers, 4):
        slipped = re.sub(pattern, replacement, LINES[number], count=1)
        found = first_problem("\n".join([*LINES[:number], slipped, *LINES[number + 1 :]]))
        assert (found.place.line, words in str(found)) == (number + 1, True), f"{slipped}\n{found}"


@pytest.mark.parametrize(
    ("text", "line", "words"),
    [
        ("a: {b: 1\nc: 2\nd: 3\ne: 4\nf: 5\ng: 6\nh: [7\ni: 8\n", 1, "close each quote and bracket"),
        ("a: {b: 1  # one\r\nc: 2\r\n", 1, "close each quote and bracket"),
        ("a: 'one\nb: 2\n", 1, "close each quote and bracket"),
        ("a:\n  b: 1\n   c: 2\n", 3, "check the indentation"),
        ("a:\n  b: 1\n c: 2\n", 3, "check the indentation"),
        ("a: 1\nb 2\nc: 3\n", 2, "could not find expected ':'"),
        ("a: 1\nb:\xa02\nc: 3\n", 2, "no-break space"),
        ("a: 1\nb: {{ x }} y\n", 2, "in quotes"),
        ('a: "one\nb: 2\nc: "three"\n', 3, 'line 1 has a " with no partner'),
        ("- a:\xa01\n  b: 2\n", 2, "the line above has a full-width or no-break space"),
        ("a: Draw: two\nb: 1\n", 1, "holds a colon and a space"),
        ("a: {text: =names[0], b: 1}\n", 1, "in quotes"),
        ("a: {text: Draw, then rest}\n", 1, "a comma ends the value"),
        ("a: {text: , b: 1}\n", 1, "a key with no value"),
        ("a:\n  - one\n   - two\n", 3, "`- two` is read as more of the text on line 2"),
        ("a: low, full]\n", 1, "add the opening `[`"),
        ('a: Draw two."\n', 1, "add the opening quote"),
    ],
)
def test_other_slips(text, line, words):
    found = first_problem(text)
    assert (found.place.line, words in str(found)) == (line, True), found


def test_text_that_only_looks_like_a_slip_passes(project):
    more = 'about:\n  width: 2.5"\n  said: He said "go"\n  long: one - two\n    and [three]\n'
    assert run("validate", "-C", project(deck("[{id: a}]", more=more)), "--strict").code == 0


def test_a_no_break_space_that_leaves_valid_yaml_is_named(project):
    assert "with a no-break space" in refusal(project(deck("\n      - id:\xa0a")))


def test_a_wrong_indent_that_leaves_valid_yaml(project):
    said = refusal(project(deck("[{id: a}]", more="about:\n  age: 8\nplayers: 2")))
    assert said.startswith("data/cards.yaml:12:")


def test_a_lost_colon_above_a_list_gets_one_message():
    report = Report()
    with report.catching():
        parse_yaml("deck:\n  cards\n    - {name: Owl}\n", "cards.yaml", report)
    assert [found.code for found in report.diagnostics] == ["bad-syntax"]
