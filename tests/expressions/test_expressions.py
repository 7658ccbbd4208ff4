"""Operators, filters and names, as a card prints them."""

import pytest
from support.games import deck, one_card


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
