"""Operators, filters and names, as a card prints them."""

import pytest
from support.games import deck, one_card

from cardgen.base.diagnostics import Problem
from cardgen.base.values import EMPTY
from cardgen.expressions import Expression


@pytest.mark.parametrize(
    ("expression", "shown"),
    [
        ("n * 2 + 1", "7"),
        ("n / 3", "1"),
        ("'1,000'", "1,000"),
        ("1800 | thousands", "1,800"),
        ("range", "far"),
        ("range(2) | join('-')", "0-1"),
        ("card.items", "3 rings"),
        ("bonus | default(9)", "9"),
        ("zero | default(9)", "0"),
        ("components.main | selectattr('n', 'eq', 3) | map(attribute='id') | join", "a"),
        ("components.main | rejectattr('bonus') | length", "1"),
        ("components.main | sum(attribute='n')", "8"),
        ("[3, 0, 1] | select | sort | join", "13"),
        ("'red' | mix('blue')", "#800080"),
        ("'%02d' | format(n)", "03"),
        ("game.title ~ lang ~ options.mode", "genquick"),
    ],
)
def test_expressions(project, expression, shown):
    cards = "[{id: a, n: 3, range: far, items: 3 rings, zero: 0}, {id: b, n: 5, bonus: 1, items: x}]"
    files = deck(cards, f'layers: [{{text: "={expression}"}}]', more="options: {mode: [quick, slow]}")
    assert one_card(project(files))[0].text == shown


CARDS = [
    {"name": "Wolle", "price": "10.00"},
    {"name": "Äpfel", "price": "1.50"},
    {"name": "zebra", "price": EMPTY},
    {"name": "Birne", "price": 2},
    {"name": "Ofen", "price": "+2"},
]
SCOPE = {"price": "1.50", "bonus": "+1", "loss": "−2", "code": "007", "x": "X", "none_": EMPTY, "cards": CARDS}


def value(source, lang="de"):
    return Expression(source, None)(SCOPE | {"lang": lang})


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("[price < 2, price > bonus, price == 1.5, bonus != 1, loss < 0]", [True, True, True, False, True]),
        ("[1 <= bonus < price <= 1.5, 1 < bonus < 3, none_ < price, price > none_]", [True, False, False, False]),
        ("[price in [1.5], 1 in [bonus], bonus in range(3), code not in ['7'], '0' in code]", [True] * 5),
        ("[price + bonus, price * 2, 3 - bonus, -bonus, code % 4, loss | abs]", [2.5, 3, 2, -1, 3, 2]),
        ("[price is number, x is number, none_ is number]", [True, False, False]),
        ("[max(price, 1), min(price, bonus), price ~ bonus, price]", ["1.50", "+1", "1.50+1", "1.50"]),
        (
            "['0' * 3, '0' + code + code, (1 | string) + code, x + code, code == '7']",
            ["000", "0007007", "1007", "X007", False],
        ),
        ("cards | selectattr('price', 'ge', 2) | map(attribute='name') | join", "WolleBirneOfen"),
        ("cards | selectattr('price', 'eq', 2) | length", 2),
        ("cards | sort(attribute='price') | join(' ', attribute='price')", "1.50 2 +2 10.00 "),
        ("cards | sort(attribute='price,name', reverse=true) | join(attribute='name')", "zebraWolleOfenBirneÄpfel"),
        ("[cards | map(attribute='price') | max, (cards | min(attribute='price')).name]", ["10.00", "Äpfel"]),
        ("cards | groupby('price') | map(attribute='list') | map('length') | list", [1, 2, 1, 1]),
        ("cards | sum(attribute='price')", 15.5),
        ("[x, 10, price] | sort", ["1.50", 10, "X"]),
        ("{'b': '10.0', 'Ä': 9} | dictsort(by='value') | map('first') | join", "Äb"),
    ],
)
def test_a_text_that_spells_a_number_counts_as_one_and_prints_as_typed(source, expected):
    assert value(source) == expected


@pytest.mark.parametrize(
    ("lang", "names"), [("de", "Äpfel Birne Ofen Wolle zebra"), ("sv", "Birne Ofen Wolle zebra Äpfel")]
)
def test_texts_sort_in_the_order_of_the_language(lang, names):
    assert value("cards | sort(attribute='name') | join(' ', attribute='name')", lang) == names
    assert value("cards | groupby('name') | join(' ', attribute='grouper')", lang) == names
    assert value("cards | map(attribute='name') | max", lang) == names.split()[-1]


@pytest.mark.parametrize(
    ("source", "code", "hint"),
    [
        ("x < price", "mixed-types", "test the value"),
        ("[x, price] | max", "mixed-types", "test the value"),
        ("none_ + price", "empty-field", "default(0)"),
        ("x.replace('a', 'b')", "unknown-name", "`value | replace(…)`"),
        ("cards.length", "unknown-name", "`value | length`"),
        ("cards | sort(attribute='nmae')", "unknown-name", "`name`"),
        ("cards[0].nmae == 1", "unknown-name", "`name`"),
        ("1 if true else x | uper", "bad-expression", "`upper`"),
        ("x is nubmer", "bad-expression", "`number`"),
        ("x | _weigh", "bad-expression", ""),
        ("'0' * 10 ** 9", "over-limit", ""),
        ("code ** (code ** code)", "over-limit", ""),
    ],
)
def test_a_mistake_gets_a_code_and_a_hint(source, code, hint):
    with pytest.raises(Problem) as raised:
        value(source)
    [error] = raised.value.diagnostics
    assert error.code == code and hint in error.hint
