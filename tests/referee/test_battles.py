from dataclasses import replace
from itertools import product

import pytest
from support.refereeing import bundled, cards, ids, monjan

from cardgen.base.diagnostics import Problem
from cardgen.referee.monjan.battle import Side, fight
from cardgen.referee.registry import ask


def answer(*sides, stock=False, lang="en"):
    typed = tuple(" ".join(ids(side)) for side in sides)
    return ask(bundled("monjan"), "battle", typed, lang, stock=stock)


def summary(data):
    return data["battles"][0]["strengths"], data["winner"], data["fates"]


@pytest.mark.parametrize(
    ("first", "second", "strengths", "winner", "fates"),
    [
        ("F6 flare", "W9 swing", [13, 12], 1, ["pooled", "defeated"]),
        ("F2 revolution", "W9 poison", [2, 17], 1, ["pooled", "defeated"]),
        ("F5 cancel", "V4 kill", [5, 4], 1, ["pooled", "defeated"]),
        ("V3 trans", "E10 press", [13, 13], None, ["stays", "stays"]),
        ("E5 steal", "A10 wing", [12, 10], 1, ["pooled", "defeated"]),
        ("A4 virus", "W9 swing", [4, 12], 2, ["defeated", "stays"]),
        ("V16 trans", "F14", [13, 14], 2, ["defeated", "pooled"]),
        ("F9 revolution", "W9", [9, 9], None, ["stays", "stays"]),
        ("F1 revolution", "V16 kill", [1, 16], 2, ["defeated", "pooled"]),
        ("E9 steal", "F8 cancel", [9, 8], 1, ["pooled", "defeated"]),
        ("E1 steal", "V16 kill", [1, 16], 1, ["pooled", "defeated"]),
        ("E1 steal", "A9 virus", [1, 9], 2, ["defeated", "stays"]),
        ("E9 steal", "W1 playback", [9, 1], 1, ["pooled", "defeated"]),
        ("W16 playback", "V1 kill", [16, 1], 2, ["stays", "stays"]),
        ("V9 king", "A8 search", [9, 8], 1, ["pooled", "defeated"]),
    ],
)
def test_against_a_player(first, second, strengths, winner, fates):
    assert summary(answer(first, second).data) == (strengths, winner, fates)


@pytest.mark.parametrize(
    ("player", "stock", "strengths", "winner", "fate"),
    [
        ("A9 claw", "bind F8", [13, 14], 2, "defeated"),
        ("A9 claw", "bind trans fire F1", [13, 22], 2, "defeated"),
        ("F9 cancel", "kill bind F8", [9, 8], 1, "pooled"),
        ("E2 steal", "bind claw F8", [12, 8], 1, "pooled"),
        ("F9 flare", "cancel bind F8", [9, 14], 2, "defeated"),
        ("F9 flare", "steal W3", [9, 10], 2, "defeated"),
        ("F9 flare", "playback W3", [16, 3], 1, "stays"),
        ("F9 flare", "virus W3", [16, 3], 1, "stays"),
        ("F9 flare", "W16", [16, 16], None, "stays"),
    ],
)
def test_against_the_stock(player, stock, strengths, winner, fate):
    assert summary(answer(player, stock, stock=True).data) == (strengths, winner, [fate, None])


@pytest.mark.parametrize(
    ("first", "second", "stock", "earned"),
    [
        ("E9 treasure", "F1", False, True),
        ("E9 steal", "F1 treasure", False, True),
        ("E9 treasure", "F1 cancel", False, False),
        ("E9 treasure", "F1 steal", False, False),
        ("E9 treasure", "F1 virus", False, False),
        ("E9 steal", "F1 treasure", True, False),
    ],
)
def test_treasure_needs_the_win_that_pools_the_set(first, second, stock, earned):
    assert answer(first, second, stock=stock).data["battles"][0]["treasure"] == earned


@pytest.mark.parametrize(
    ("others", "winner", "fates"),
    [
        (["F1 flare", "W9"], 1, ["pooled", "defeated", "stays"]),
        (["F1 cancel", "W9 swing", "E9 press"], 3, ["defeated", "defeated", "pooled", "pooled"]),
        (["F1 fire", "A2 virus"], 1, ["stays", "defeated", "defeated"]),
        (["F9", "W2 playback"], 1, ["stays", "stays", "stays"]),
    ],
)
def test_king_against_all(others, winner, fates):
    data = answer("V9 king", *others).data
    assert (data["winner"], data["fates"]) == (winner, fates)


@pytest.mark.parametrize("card", ["cancel", "steal"])
def test_king_has_chosen_its_targets_before_cancel_or_steal_acts(card):
    told = answer("V10 king", f"F3 {card}", "W3 swing")
    assert told.data["fates"] == ["pooled", "defeated", "defeated"]
    assert f"1. {card.title()} comes too late for King, which acts before the battle." in told.blocks
    assert not any("stops King" in line or "takes King" in line for line in told.blocks)


def test_every_pair_of_abilities_has_an_outcome_whoever_attacks():
    abilities = [(), *((card,) for card in monjan().deck if card.ability)]
    for one, other, (low, high) in product(abilities, abilities, [cards("F3 W3"), cards("F3 W14")]):
        # A copy of the card, so that each also meets itself, as it could in a designer's deck.
        first, second = Side(low, one), Side(high, tuple(map(replace, other)))
        there, back = fight(first, second), fight(second, first)
        assert there.strengths == back.strengths[::-1]
        assert there.winner == {0: 1, 1: 0, None: None}[back.winner]
        assert there[3:] == back[3:]


@pytest.mark.parametrize("lang", ["en", "ja"])
def test_every_ability_is_explained(lang):
    for card in (card for card in monjan().deck if card.ability):
        for sides, stock in product([(f"F2 {card.id}", "W16"), ("W1", f"F9 {card.id}")], [False, True]):
            steps = [line for line in answer(*sides, stock=stock, lang=lang).blocks if line[:1].isdigit()]
            assert any(card.name[lang] in step for step in steps), (sides, steps)


@pytest.mark.parametrize(
    "side", ["Kilnclaw Flare", "火6、フレアー+7", "ＦＬＡＲＥ　火の６", "Fire 6 flare", "カマドガニ flare"]
)
def test_a_card_answers_to_every_name(side):
    sides = (side, "Inferno Oni Metal Edge")
    assert ask(bundled("monjan"), "battle", sides, "en").data["battles"][0]["strengths"] == [13, 21]


@pytest.mark.parametrize(
    ("sides", "code", "names"),
    [
        (["F6 flare", "F6 swing"], "impossible-cards", "`fire-6`"),
        (["F6 kill", "W6 kill"], "impossible-cards", "`kill`"),
        (["F6 flair", "W6"], "unknown-card", "`flare`"),
        (["6 flare", "W6"], "unknown-card", "element"),
        (["fire-1 2", "W6"], "unknown-card", "`2`"),
        (["flare", "W6"], "impossible-cards", "side 1"),
        (["F5 F6 flare", "W6"], "impossible-cards", "fire-5, fire-6"),
        (["F5 flare bind", "W6"], "impossible-cards", "flare, bind"),
        (["F5 flare"], "impossible-cards", "two sides"),
        (["F5 flare", "W6", "E6"], "impossible-cards", "king"),
    ],
)
def test_impossible_battles_are_refused(sides, code, names):
    with pytest.raises(Problem) as raised:
        answer(*sides)
    assert raised.value.diagnostics[0].code == code and names in str(raised.value).lower()
