from dataclasses import replace

import pytest
from support.refereeing import bundled, ids

from cardgen.base.diagnostics import Place, Problem
from cardgen.game.model import Named
from cardgen.referee.examples import rulesheet_functions

HAND = "A15 A16 A* / A1 A2 A3 / E5 E6 E7 / A5 F5"


def call(game, name, *arguments, **keywords):
    return rulesheet_functions(bundled(game))[name](*arguments, **keywords)


def groups(text):
    return [ids(group) for group in text.split("/")]


def test_mojo_examples():
    assert call("mojo", "raw_score", [1, 4, 7, 10, 12]) == 34
    data = call("mojo", "score_round", [[10, 3, 2, 9], "5"], holder=2)
    assert (data["scores"], data["counted"][0]) == ([13, 5], {"green": 3, "orange": 10})


def test_monjan_examples():
    assert call("monjan", "judge_set", "fire-5 fire-7 flare")["kind"] == "run"
    assert call("monjan", "judge_set", ids("F5 F6 W*"), valid=False)["kind"] is None
    for hand in (ids(HAND), groups(HAND), groups(HAND + " / V9")):
        data = call("monjan", "score_hand", hand, players=3)
        assert (data["value"], data["payments"], data["bonuses"]) == (3000, [1500, 1500], {"two_runs": 1200})
    assert call("monjan", "battle", "fire-6 flare", ["water-9", "swing"], winner=1)["strengths"] == [13, 12]


def test_every_hand_value():
    rows = call("monjan", "hand_values")
    assert [(row["value"], *row["shares"].values(), row["lost"]) for row in rows] == [
        (1800, 1800, 900, 600, 2400),
        (2400, 2400, 1200, 800, 3000),
        (3000, 3000, 1500, 1000, 3600),
        (3600, 3600, 1800, 1200, 4200),
        (4200, 4200, 2100, 1400, 4800),
        (5400, 5400, 2700, 1800, 6000),
    ]
    assert rows[4]["made_of"] == [["three_runs"], ["two_runs", "treasure"]]


@pytest.mark.parametrize(
    ("game", "name", "arguments", "keywords", "message"),
    [
        ("mojo", "score_round", [[[1, 2, 3, 4], [5]]], {}, "cannot have ended"),
        ("mojo", "score_round", [[[0, 0, 0], [0, 0]]], {}, "5 copies of 0"),
        ("mojo", "score_round", [[[1], [2]]], {"holder": 3}, "from 1 to 2"),
        ("mojo", "score_round", [7], {}, "a list of hands"),
        ("mojo", "raw_score", [None], {}, "as a list"),
        ("mojo", "raw_score", [], {"hand": [1]}, "it takes cards"),
        ("monjan", "judge_set", [ids("F8 E8 F*")], {}, "three different elements"),
        ("monjan", "judge_set", [ids("F8 E8 W*")], {"valid": False}, "but is a triplet"),
        ("monjan", "score_hand", [ids(HAND.replace("F5", "F9"))], {}, "not a winning hand: no double"),
        ("monjan", "score_hand", [groups("A15 A16 A* / A1 A2 A5 / E5 E6 E7 / A3 F5")], {}, "neither a set"),
        ("monjan", "score_hand", [groups("A15 A16 A*/A1 A2 A3/A7 F7 E7/W7 V7/A8")], {"players": 9}, "not 9"),
        ("monjan", "score_hand", [groups("A14 A15 A*/A1 A2 A3/E5 E6 E7/A5 F5/E$")], {}, "worth more: 4200"),
        ("monjan", "battle", ["fire-6 flare", "water-9 swing"], {"winner": 2}, "side 1 wins"),
    ],
)
def test_a_wrong_example_is_a_problem(game, name, arguments, keywords, message):
    with pytest.raises(Problem, match=message):
        call(game, name, *arguments, **keywords)


def test_calls_are_bounded():
    raw_score = rulesheet_functions(bundled("mojo"))["raw_score"]
    with pytest.raises(Problem, match="limit of 500 calls"):
        [raw_score([1]) for _ in range(501)]


def test_a_game_without_a_referee_has_no_functions_and_an_unknown_one_is_placed():
    assert rulesheet_functions(replace(bundled("mojo"), referee=None)) == {}
    with pytest.raises(Problem, match=r"(?s)cards.yaml:6: error: there is no referee `mojoo`.*`mojo`"):
        rulesheet_functions(replace(bundled("mojo"), referee=Named("mojoo", Place("cards.yaml", 6))))
