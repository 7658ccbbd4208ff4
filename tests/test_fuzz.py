"""Our parsers give a result or a located message, and nothing else. HYPOTHESIS_PROFILE=long runs them at length."""

import math
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.commands import write_files
from support.games import deck, picture

import cardgen
from cardgen.base.diagnostics import Problem, Report
from cardgen.base.values import parse_range, printed, typed
from cardgen.graphics.geometry import CARD_SIZES, parse_length, parse_size
from cardgen.layout.kinds import KINDS
from cardgen.read.decoding import decode
from cardgen.read.yaml_reader import parse_yaml
from cardgen.text.markup import Markup


def soup(*pieces, most=20):
    return st.lists(st.sampled_from(pieces) | st.text(max_size=2), max_size=most).map("".join)


YAML = soup(
    *"{}[],:-#&*!|>?'\"\\\n\t\r ",
    ": ",
    "- ",
    "\n  ",
    "a",
    "&a ",
    "*a",
    "<<: ",
    "---\n",
    "%",
    "：",
    "\u3000",
    '"\\ud800"',
)
NUMBERS = soup(*"0123456789.+-ex×% ", "..", "mm", "in", "pt", "nan", "inf", "９", "²", "9" * 30, most=6)
VALUES = st.sampled_from(
    [
        *(
            "0",
            "1",
            "-1",
            "0.0001",
            "4999",
            "50%",
            "-50%",
            "true",
            "none",
            "''",
            "red",
            "a",
            "p",
            "front",
            "rect",
            "line",
        ),
        *(
            "polygon",
            "path",
            "M0 0h1",
            "center",
            "safe",
            "cover",
            "justify",
            "balanced",
            "1..3",
            "山 **a**",
            "[]",
            "{}",
        ),
        *("[0]", "[0, 0]", "[1, 2, 3, 4]", "[0, 0, 0, 0]", "[9, 9, -9, -9]", "[[0, 0], [0, 0], [1, 1]]", "[red, blue]"),
        *("[a, [b]]", "{a: 1}", "{en: 1}", "{radial: [red]}", "{linear: [red, red], stops: [1, 0]}", "{color: red}"),
        *("=n", "=id", "=blank", "=none", "=card", "=tables", "=components", "=range", "=1e308 * 10", "=-n ** 0.5"),
        *(
            "=(-1) ** 0.5",
            "=1e308 * 10 * 0",
            "'{{ n }}'",
            "[=n, =id]",
            "[{text: a}]",
            "[{shape: rect, grow: 1}, {image: p}]",
        ),
    ]
)


def check_located(diagnostics):
    for diagnostic in diagnostics:
        assert diagnostic.place, diagnostic
        assert diagnostic.hint, diagnostic


@given(
    st.binary(max_size=60)
    | st.builds(str.encode, YAML, st.sampled_from(["utf-8", "utf-16", "cp932"]), st.just("ignore"))
)
def test_yaml(data):
    report = Report()
    with report.catching():
        parse_yaml(decode(data, "f.yaml", report), "f.yaml", report)
    check_located(report.diagnostics)


@given(soup("*", "**", "***", "\\", "<i>", "｜", "|", "《", "》", "a", " ", "山", "\n", "2"))
def test_markup_loses_nothing_but_its_markers(text):
    markup = Markup(["<i>"])
    shown = "".join(span.text + span.ruby for span in markup.parse(text))
    assert re.sub(r"[*\\｜|《》\ufe0f]", "", shown) == re.sub(r"[*\\｜|《》\ufe0f]", "", text)
    if "<i>" not in text:
        assert "".join(span.text for span in markup.parse(markup.escape(text))) == text


@given(NUMBERS)
def test_lengths_sizes_and_ranges(text):
    for parse, sound in (
        (parse_length, math.isfinite),
        (lambda value: parse_size(value, CARD_SIZES), lambda size: 5 <= min(size) <= max(size) <= 5000),
        (parse_range, lambda values: values is None or 0 < len(values) <= 100_000),
    ):
        try:
            assert sound(parse(text))
        except Problem as problem:
            assert problem.diagnostics[0].hint
    assert printed(typed(text)) == text or text.lower() in ("true", "false")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return write_files(tmp_path_factory.mktemp("fuzz"), {"assets/p.png": picture((20, 10))})


def check_builds_or_refuses(folder, files):
    try:
        cardgen.build(write_files(folder, files))
    except Problem as problem:
        check_located(problem.diagnostics)


@st.composite
def a_layer(draw):
    kind = draw(st.sampled_from(sorted(KINDS)))
    sound = {"shape": "rect", "text": "a b", "image": "p", "use": "back", "face": "b"}.get(
        kind, "[{text: a}, {image: p}]"
    )
    keys = st.sampled_from(sorted(KINDS[kind].keys))
    layer = {kind: sound} | draw(st.dictionaries(keys, VALUES, max_size=4))
    return "  - " + "\n    ".join(f"{key}: {value}" for key, value in layer.items())


@given(a_layer())
def test_templates(folder, layer):
    cards = "[{id: a, n: 3}, {id: b, blank: 1, front: back}]"
    check_builds_or_refuses(folder, deck(cards, f"layers:\n{layer}\n", "layers: [{text: b}]"))


GAME = """format: 1
games:
  g:
    title: ?T
    languages: ?[en]
    about: {k: ?1}
    options: {o: ?[1,2]}
    tables: {t: ?{a: {aliases: ?[b]}}, u: ?[x]}
    icons: ?{<i>: ?p}
    fonts: ?{}
    components:
      main: {size: ?mini, safe: ?2, file: ?f, front: ?front, back: ?none, id: ?'',
             cards: ?[{t: ?a, n: ?1, count: ?1, each: ?{e: ?1..2}}]}
    extras: ?{}
    checks: [{in: ?main, per: ?t, where: ?true, total: ?2, sum: ?n, groups: ?{}, expect: ?{}, message: ?m},
             {every: ?true}]
    formats: {f: ?[{zone: ?main, max: ?9}]}
    box: ?{holds: ?main, top: ?front}
    print: {paper: ?a4, margin: ?5, bleed: ?1, scale: ?100, stock: ?1, gap: ?0, backs: ?fold}
    referee: ?mojo
"""


@given(st.dictionaries(st.integers(0, GAME.count("?") - 1), VALUES, min_size=1, max_size=2))
def test_game_files(folder, changes):
    """Each ? marks a value that may be swapped for a wrong one."""
    text = GAME
    for number, start in reversed(list(enumerate(match.start() for match in re.finditer(r"\?", GAME)))):
        end, depth = start + 1, 0
        while depth or text[end] not in ",}]\n":
            depth += (text[end] in "[{") - (text[end] in "]}")
            end += 1
        text = text[:start] + changes.get(number, text[start + 1 : end]) + text[end:]
    check_builds_or_refuses(folder, deck("[]") | {"data/cards.yaml": text})
