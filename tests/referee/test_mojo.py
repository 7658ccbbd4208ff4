from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support.refereeing import bundled

from cardgen.base.diagnostics import Problem
from cardgen.referee.findings import RuleBrokenError
from cardgen.referee.mojo.bot import Bot, Move
from cardgen.referee.mojo.play import Round
from cardgen.referee.mojo.rules import read_hands, read_rules
from cardgen.referee.mojo.scoring import raw_score, round_data, winners


def rules(edition="guide"):
    return read_rules(bundled("mojo", edition=edition))


def table(hand, *piles, players=3, edition="guide"):
    game = Round(rules(edition), players, len(piles), Random(1))
    game.hands[0], game.piles = list(hand), [list(pile) for pile in piles]
    return game


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("11 11 11 12 12 12 12", 12),
        ("10 3", 13),
        ("", 0),
        ("-", 0),
        ("0 1 1", 1),
        ("2 3 4", 4),
        ("4 5", 9),
        ("1 4 7 10 12", 34),
        ("１０、３　red-12", 25),
        ("Blue 1 赤１２ 4", 17),
    ],
)
def test_raw_score(hand, expected):
    assert raw_score(rules(), read_hands(rules(), [hand])[0]) == expected


@pytest.mark.parametrize(
    ("hands", "guide", "published", "side"),
    [
        ([[4], [9], [10, 3]], [4, 9, 13], [0, 9, 13], 0),
        ([[4], [4], [10, 3]], [4, 4, 13], [0, 4, 13], 0),
        ([[5], [4], [10, 3]], [15, 4, 13], [15, 4, 13], 10),
        ([[], [0], [7]], [0, 0, 7], [0, 0, 7], 0),
        ([[1, 4, 7]], [12], [12], None),
    ],
)
def test_round_scores(hands, guide, published, side):
    for edition, expected in (("guide", guide), ("published", published)):
        data = round_data(rules(edition), hands, 1)
        assert (data["scores"], data["next_side"]) == (expected, side)


@given(st.randoms(), st.integers(2, 8))
def test_order_of_cards_and_seats_never_matters(random, players):
    deck = random.sample(rules().deck, 64)
    hands = [deck[8 * seat : 8 * seat + random.randint(1, 8)] for seat in range(players)]
    turned = [random.sample(hand, len(hand)) for hand in reversed(hands)]
    assert round_data(rules(), turned, players)["scores"][::-1] == round_data(rules(), hands, 1)["scores"]


@pytest.mark.parametrize(
    ("hands", "names", "code"),
    [
        (["0 0 0", "0 0"], r"5 .* 0 \(blue\).* 4", "impossible-cards"),
        (["13"], "`13`", "unknown-card"),
        (["-1"], "`-1`", "unknown-card"),
        (["2.5"], "`2.5`", "unknown-card"),
        (["1 2 3 4 5 6 7 8 9"], "hand 1 .* 9", "impossible-cards"),
        (["12"] * 8 + ["1"], "9 hands", "impossible-cards"),
    ],
)
def test_impossible_hands_are_refused_by_name(hands, names, code):
    with pytest.raises(Problem, match=names) as raised:
        read_hands(rules(), hands)
    assert raised.value.diagnostics[0].code == code


@pytest.mark.parametrize(
    ("top", "hand", "played", "held", "face_down"),
    [
        (3, [3, 2, 5, 5, 5, 5], (3, 2), 4, None),
        (3, [3, 9, 5, 5, 5, 5], (3, 9), 5, None),
        (3, [3, 9, 5, 5, 5, 5], (3,), 5, None),
        (7, [7, 7, 7, 2], (7, 7, 7, 2), 0, 0),
        (7, [7, 7, 7, 9], (7, 7, 7, 9), 1, 1),
    ],
)
def test_a_turn(top, hand, played, held, face_down):
    game = table(hand, [top])
    game.play(0, Move(0, played))
    assert (len(game.hands[0]), game.face_down.get(0)) == (held, face_down)


@pytest.mark.parametrize(
    ("edition", "players", "enters"), [("guide", 2, True), ("published", 3, True), ("published", 2, False)]
)
def test_three_cards_start_mojo_time_except_in_a_published_duel(edition, players, enters):
    game = table([1, 2, 3, 4], [7], players=players, edition=edition)
    game.play(0, Move(0, (4,)))
    assert (0 in game.face_down) == enters


def test_three_face_down_cards_take_three_turns():
    game = Round(rules(), 3, 1, Random(1))
    game.face_down[0] = 3
    assert [game.turn(0, Bot(rules())) for _ in range(3)] == [False, False, True]


@pytest.mark.parametrize(("edition", "played"), [("published", (3,)), ("guide", (2, 5))])
def test_illegal_moves_are_caught(edition, played):
    with pytest.raises(RuleBrokenError):
        table([3, 2, 5, 5, 5], [3], edition=edition).play(0, Move(0, played))


def test_an_empty_draw_pile_is_remade_from_under_the_top_cards():
    game = table([9, 1, 1, 1, 1], [5, 6], [7, 8])
    game.draw_pile = []
    game.play(0, Move(0, (9,)))
    assert game.piles == [[9], [8]]
    assert sorted(game.draw_pile + game.hands[0]) == [1, 1, 1, 1, 5, 6, 7]


def test_an_emptied_discard_pile_takes_the_top_of_the_other():
    game = table([9, 1, 1, 1, 1], [6], [0])
    game.play(0, Move(0, (9,), from_other=True))
    assert (game.piles, game.hands[0]) == ([[6], [9]], [1, 1, 1, 1, 0])


def test_the_game_ends_at_fifty_and_ties_share():
    assert winners(rules(), [49, 20, 30]) == []
    assert winners(rules(), [50, 20, 20]) == [1, 2]
