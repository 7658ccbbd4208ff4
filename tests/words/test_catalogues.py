"""The catalogues of our own words, and the code that uses them."""

import ast
import pickle
from string import Formatter

import pytest
from support.commands import REPO, write_files

from cardgen import decks, referee
from cardgen.referee import mojo, monjan
from cardgen.words import Catalogue

USERS = [
    (decks.WORDS, ["decks/**/*.py", "cli/decks.py", "cli/stats.py", "cli/tournament.py"]),
    (referee.WORDS, ["referee/*.py", "cli/referee.py"]),
    (mojo.WORDS, ["referee/mojo/*.py"]),
    (monjan.WORDS, ["referee/monjan/*.py"]),
]


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


def calls_with_a_key(patterns):
    for path in (path for pattern in patterns for path in (REPO / "cardgen").glob(pattern)):
        for call in ast.walk(ast.parse(path.read_text("utf-8"))):
            name = ast.unparse(call.func).rpartition(".")[2] if isinstance(call, ast.Call) else ""
            if name in ("say", "_say", "phrase", "problem", "diagnostic", "_tell"):
                key = call.args[1 if name in ("diagnostic", "_tell") else 0]
                if isinstance(key, ast.Constant):
                    yield key.value, {keyword.arg for keyword in call.keywords}


@pytest.mark.parametrize(("catalogue", "patterns"), USERS, ids=["decks", "referee", "mojo", "monjan"])
def test_every_language_has_every_key_and_gets_the_values_that_it_needs(catalogue, patterns):
    calls = list(calls_with_a_key(patterns))
    assert len(calls) > 20 and {"en", "ja"} <= set(catalogue.languages())
    for lang in catalogue.languages():
        texts = catalogue.texts(lang)
        assert {key.removesuffix("_one") for key in texts} == {k.removesuffix("_one") for k in catalogue.texts("en")}
        for key, given in calls:
            needed = placeholders(texts[key] + texts.get(f"{key}_one", "") + texts.get(f"{key}_hint", ""))
            # None stands for `**values`.
            assert needed <= given or None in given, (lang, key)


def test_a_region_falls_back_on_its_language_and_then_on_english(tmp_path):
    english = "a: {cards: '{count} cards', cards_one: one card, b: B, c: C}"
    write_files(tmp_path, {"en.yaml": english, "pt.yaml": "a: {cards: '{count} c.', b: P}", "pt-BR.yaml": "a: {b: R}"})
    say = pickle.loads(pickle.dumps(Catalogue(tmp_path).words("pt_br")))
    assert [say("a.b"), say("a.cards", count=1), say("a.c")] == ["R", "1 c.", "C"]
    assert [Catalogue(tmp_path).words("nl")("a.cards", count=n) for n in (1, 2)] == ["one card", "2 cards"]


def test_braces_in_a_value_stay_text():
    assert decks.WORDS.words("en")("list.unknown_card", name="{name.__class__}") == "unknown card `{name.__class__}`"
