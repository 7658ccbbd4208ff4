"""Collector numbers, and words that agree with a number."""

import json

import pytest
from support.commands import write_files
from support.games import deck, game_file, one_card, refusal

from cardgen.base.diagnostics import Problem
from cardgen.expressions import Expression

SETS = "[{id: a, set: x, count: 3}, {id: gone, set: x, count: 0}, {id: b, set: y}, {id: c, set: x}]"


def showing(text):
    return f"layers:\n  - text: {json.dumps(text)}\n"


def said(source, amount, lang):
    return Expression(f"n | {source}", None)({"n": amount, "lang": lang})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("{{ card | collector_number }}", ["1/3", "1/3", "1/3", "2/3", "3/3"]),
        ("{{ card | collector_number('set', digits=3) }}", ["001/002"] * 3 + ["001/001", "002/002"]),
        ("No. {{ card | position + 100 }}", ["No. 101"] * 3 + ["No. 102", "No. 103"]),
        ("{{ components.main | last | collector_number }}", ["3/3"] * 5),
    ],
)
def test_designs_are_numbered_in_order(tmp_path, text, expected):
    write_files(tmp_path, deck(SETS, showing(text)))
    assert [page.text for page in one_card(tmp_path)] == expected


def test_numbers_may_run_through_the_whole_game(tmp_path):
    body = """
    components:
      first: {size: standard, front: front, back: none, cards: [{id: a}, {id: b}]}
      second: {size: standard, front: front, back: none, cards: [{id: c}]}
    """
    front = showing("{{ card | collector_number }} {{ card | collector_number(per='game') }}")
    write_files(tmp_path, {"data/cards.yaml": game_file(body), "templates/front.yaml": front})
    assert [page.text for page in one_card(tmp_path)] == ["1/2 1/3", "2/2 2/3", "1/1 3/3"]


def test_fields_with_the_same_names_keep_their_values(tmp_path):
    cards = "[{position: left, collector_number: P7, plural: mice}]"
    write_files(
        tmp_path, deck(cards, showing("{{ position }} {{ collector_number }} {{ plural }} {{ card|position }}"))
    )
    assert one_card(tmp_path)[0].text == "left P7 mice 1"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("{{ id | collector_number }}", "write `card | collector_number`"),
        ("{{ card | position('sett') }}", "did you mean `set`"),
        ("{{ 2 | plural('card') }}", "needs 2 forms in `en`"),
    ],
)
def test_mistakes_are_located(tmp_path, text, message):
    write_files(tmp_path, deck(SETS, showing(text)))
    error = refusal(tmp_path)
    assert message in error and "templates/front.yaml:2" in error


POLISH = "plural('# karta', '# karty', '# kart')"
RUSSIAN = "plural(one='# карта', few='# карты', many='# карт', other='# карты')"
ARABIC = "plural('لا بطاقات', 'بطاقة', 'بطاقتان', '# بطاقات', '# بطاقةً', '# بطاقة')"


@pytest.mark.parametrize(
    ("lang", "source", "expected"),
    [
        ("en", "plural('a card', '# cards')", {0: "0 cards", 1: "a card", 2: "2 cards", "X": "X cards"}),
        ("en-GB", "plural(['life', 'lives'], zero='none')", {0: "none", -1: "life", "+1": "life", 1.5: "lives"}),
        ("fr", "plural('carte', 'cartes')", {0: "carte", 1: "carte", 2: "cartes", 1000000: "cartes"}),
        ("pt_BR", "plural('carta', 'cartas')", {0: "carta"}),
        ("pt-PT", "plural('carta', 'cartas')", {0: "cartas"}),
        ("pl", POLISH, {1: "1 karta", 2: "2 karty", 5: "5 kart", 12: "12 kart", 21: "21 kart", 22: "22 karty"}),
        ("pl", POLISH, {"X": "X kart"}),
        ("ru", RUSSIAN, {1: "1 карта", 11: "11 карт", 21: "21 карта", 23: "23 карты", "X": "X карт"}),
        ("ru", RUSSIAN, {1.5: "1.5 карты"}),
        ("ar", ARABIC, {0: "لا بطاقات", 2: "بطاقتان", 3: "3 بطاقات", 11: "11 بطاقةً", 100: "100 بطاقة"}),
        ("ja", "plural('#枚')", {1: "1枚", 2: "2枚"}),
        ("ja", "plural('card', 'cards', lang='en')", {1: "card"}),
    ],
)
def test_plurals_follow_the_language(lang, source, expected):
    assert {amount: said(source, amount, lang) for amount in expected} == expected


@pytest.mark.parametrize(
    ("lang", "source", "amount", "message"),
    [
        ("pl", "plural('karta', 'karty')", 1, "one for 1; few for 2, 3, 4; many for 0, 5, 6"),
        ("pl", POLISH, 1.5, "no form for 1.5"),
        ("ja", "plural('card', 'cards')", 1, "needs 1 form in `ja`"),
        ("en", "plural(one='a', others='b')", 1, "did you mean `other`"),
        ("qqq", "plural('a', 'b')", 1, "rules of `qqq` are not known"),
    ],
)
def test_wrong_forms_are_refused(lang, source, amount, message):
    with pytest.raises(Problem) as raised:
        said(source, amount, lang)
    (found,) = raised.value.diagnostics
    assert message in f"{found.message} {found.hint}"


def test_a_translated_field_counts_in_each_language(tmp_path):
    text = {"en": "Draw {{ n | plural('a card', '# cards') }}", "pl": "Dobierz {{ n | plural('#ę', '#y', '# kart') }}"}
    cards = json.dumps([{"n": 1, "body": text}, {"n": 5, "body": text}], ensure_ascii=False)
    write_files(tmp_path, deck(cards, showing("=body"), more="languages: [en, pl]"))
    assert [page.text for page in one_card(tmp_path)] == ["Draw a card", "Draw 5 cards"]
    assert one_card(tmp_path, lang="pl")[1].text == "Dobierz 5 kart"
