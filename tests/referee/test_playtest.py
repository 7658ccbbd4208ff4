from dataclasses import replace
from random import Random

import pytest
from support.refereeing import bundled, cards, monjan

from cardgen.base.diagnostics import Problem
from cardgen.referee.findings import RuleBrokenError, Steps
from cardgen.referee.mojo import bot as mojo_bot
from cardgen.referee.mojo import play as mojo_play
from cardgen.referee.mojo.rules import read_rules
from cardgen.referee.monjan import play
from cardgen.referee.monjan.battle import Side
from cardgen.referee.monjan.bot import Bot
from cardgen.referee.monjan.money import Purses
from cardgen.referee.monjan.seats import Summoned
from cardgen.referee.monjan.sets import make_set
from cardgen.referee.registry import run_playtest

# Hands that can use none of the cards which the tests discard.
IDLE = ["V1 V4 V7 V10 V13 V16 E2 E8 E11 E14 A6", "W4 W7 W10 W13 W16 A1 A8 A11 A14 E6 V9"]
WAITING = "[W1 W2 swing] E3 A3 V14 A15 F15 E15 W9 E9"


def dealt(*seats, top=""):
    """Each seat is cards held, `[pooled sets]` and `(summoned sets)`; `top` is drawn first."""
    rules = monjan()
    hand = play.Round(rules, Bot(rules), Random(1), play.Tally([0] * len(seats)), Steps())
    for seat, text in zip(hand.seats, seats, strict=True):
        seat.hand = []
        for part in text.replace("[", "|[").replace("(", "|(").replace("]", "|").replace(")", "|").split("|"):
            group = cards(part.lstrip("[("))
            if part.startswith("["):
                seat.pooled.append(make_set(group))
            elif part.startswith("("):
                seat.summoned.append(Summoned(make_set(group), Side(group[0], (group[2],)), seat, ready=True))
            else:
                seat.hand += group
    used = {card for seat in hand.seats for card in seat.cards()} | set(cards(top))
    hand.stock = [card for card in rules.deck if card not in used] + cards(top)[::-1]
    return hand


def discard(hand, name):
    (card,) = cards(name)
    hand.stock.remove(card)
    hand.seats[0].hand.append(card)
    return hand.discard(hand.seats[0], card)


@pytest.mark.parametrize(
    ("held", "thrown", "kind"),
    [("F1 F2", "F3", "run"), ("W12 A12", "F12", "triplet"), ("F5 F6", "F*", None), ("F5 F*", "F6", None)],
)
def test_claims(held, thrown, kind):
    hand = dealt(IDLE[0], f"{held} W4 W7 W10 W15 A1 A8 E6 V9 E13")
    last = discard(hand, thrown)
    assert [each.kind for each in hand.seats[1].pooled] == ([kind] if kind else [])
    assert last is hand.seats[bool(kind)]


def test_the_nearest_caller_has_the_card_whatever_the_call():
    claimer = "F1 F2 W5 W8 W11 W14 A4 A7 A10 A13 E16"
    assert discard(dealt(IDLE[0], IDLE[1], WAITING), "F3").win.value == 2400
    hand = dealt(IDLE[0], claimer, IDLE[1], WAITING)
    assert discard(hand, "F3") is hand.seats[1]


def test_lost_never_finishes_an_action_set():
    assert dealt(IDLE[0], WAITING).seats[1].win(monjan(), cards("flare")[0]) is None


def test_a_hand_completed_in_defence_waits_for_judgement_and_needs_no_draw():
    hand = dealt(IDLE[0], "[W1 W2 swing] F4 F5 F6 A15 F15 E15 W9 E9")
    assert hand.seats[1].win(monjan(), cards("F7")[0]) is None
    hand.stock.clear()
    assert hand.turn(hand.seats[1]).win.value == 1800


def test_nobody_goes_out_with_a_set_that_has_not_won():
    seat = dealt(IDLE[0], "[W1 W2 swing] (F4 F5 flare) A15 F15 E15 W9 E9").seats[1]
    assert seat.win(monjan()) is None


def test_a_tie_with_the_stock_starts_afresh_and_a_defeat_costs_one_card():
    hand = dealt("(F6 F7 flare) V1 V4 V7 V10 V13 E2 E8 E11", IDLE[1], top="bind E7 F14 A2")
    seat = hand.seats[0]
    hand.attack(seat.summoned[0])
    assert hand.discards[:3] == cards("bind E7 F14")
    assert hand.discards[3] in cards("F6 F7 flare")
    assert (len(seat.hand), seat.hand[-1].id, seat.laid) == (11, "wind-2", [])


def test_a_stock_that_runs_out_in_mid_battle_ends_the_hand_with_every_card_counted():
    hand = dealt("(F6 F7 flare) V1 V4 V7 V10 V13 E2 E8 E11", IDLE[1], top="bind press")
    hand.discards, hand.stock = hand.stock[:-2], hand.stock[-2:]
    assert hand.play(0) is None
    assert hand.discards[-1].id == "press"


def test_a_lost_card_or_note_is_noticed():
    hand = dealt(*IDLE)
    hand.stock.pop()
    with pytest.raises(RuleBrokenError, match="cards are conserved"):
        hand.play(0)
    purses = Purses(monjan(), 2, Steps())
    purses.notes[0][2] -= 1
    with pytest.raises(RuleBrokenError, match="notes are conserved"):
        purses.pay(0, 1, 1000)
    rules = read_rules(bundled("mojo"))
    table = mojo_play.Round(rules, 2, 1, Random(1))
    table.draw_pile.pop()
    with pytest.raises(RuleBrokenError, match="cards are conserved"):
        table.turn(0, mojo_bot.Bot(rules))


def test_notes_that_cannot_make_a_payment_are_reported():
    purses = Purses(replace(monjan(), notes={1000: 16, 500: 8}), 4, Steps())
    assert (purses.pay(0, 1, 600), purses.mos[:2]) == ("impossible", [4400, 5600])


def test_an_empty_purse_ends_the_game():
    rules = replace(monjan(), purse=100, notes={100: 4})
    tally = play.Tally([0] * 4)
    play.play_game(rules, Bot(rules), Random(1), tally)
    assert tally.events["hands"] - tally.events["no_winner"] == tally.events["bankrupt"] == 1


@pytest.mark.parametrize("players", [2, 3, 4])
def test_monjan_hands_nearly_always_have_a_winner(players):
    data = run_playtest(bundled("monjan"), players=players, games=12).data
    assert data["no_winner"] < 0.25
    assert data["notes_sufficed"]
    assert sum(data["wins_by_seat"]) == pytest.approx(12, abs=0.01)
    assert sum(data["hand_values"].values()) == round(data["hands"] * (1 - data["no_winner"]))
    assert set(data["hand_values"]) <= set(range(1800, 6001, 600))
    assert len(data["abilities"]) == 20


def test_a_third_set_is_never_claimed():
    hand = dealt(IDLE[0], "[W1 W2 W3] [A1 A2 A3] F1 F2 W15 V9 E13")
    assert discard(hand, "F3") is hand.seats[0]
    with pytest.raises(RuleBrokenError, match="at most two sets"):
        hand._claim(hand.seats[1], make_set(cards("F1 F2 F3")))


def test_lost_may_finish_the_double_with_three_sets_on_the_table():
    hand = dealt(IDLE[0], "[W1 W2 W3] [A1 A2 A3] [F5 F6 flare] V9 E13")
    assert discard(hand, "F9").win.arrangement.spare == tuple(cards("E13"))


@pytest.mark.parametrize(("face_up", "kind"), [(False, "player_battles"), (True, "stock_battles")])
def test_head_to_head_a_set_that_cannot_be_beaten_blocks_the_stock_only_until_it_is_seen(face_up, kind):
    hand = dealt("(F6 F7 flare) V1 V4 V7 V10 V13 E2 E8 E11", "(W5 W6 playback) A1 A4 A7 A10 A13 E3 E6 E9")
    hand._rules = replace(monjan(), head_to_head=True)
    hand._bot = Bot(hand._rules)
    hand.seats[1].summoned[0].face_up = face_up
    hand.attack(hand.seats[0].summoned[0])
    assert hand._tally.events == {kind: 1}


def test_playback_ends_an_attack_on_the_stock():
    hand = dealt("(W5 W6 playback) V1 V4 V7 V10 V13 E2 E8 E11", IDLE[1], top="F14 A2")
    hand.attack(hand.seats[0].summoned[0])
    assert (hand.discards, len(hand.seats[0].summoned)) == (cards("F14"), 1)


@pytest.mark.parametrize("players", [2, 4])
def test_head_to_head_players_fight_each_other(players):
    usual, variant = (
        run_playtest(bundled("monjan"), players=players, games=24 // players, head_to_head=on).data
        for on in (False, True)
    )
    assert variant["stock_battles"] < usual["stock_battles"] - 0.25
    assert variant["no_winner"] < 0.1


@pytest.mark.parametrize("edition", ["guide", "published"])
@pytest.mark.parametrize("players", [2, 8])
def test_mojo_is_played_with_one_pile_and_with_two(edition, players):
    one, two = run_playtest(bundled("mojo", edition=edition), players=players, games=10).data["variants"]
    assert (one["piles"], two["piles"]) == (1, 2)
    assert (one["pile_ran_out"] > 0) == (players == 8)
    for variant in (one, two):
        assert sum(variant["wins_by_seat"]) == pytest.approx(10, abs=0.01)
        assert min(variant["game_lengths"]) >= 2
        assert max(variant["round_scores"]) <= 39


@pytest.mark.parametrize("game", ["mojo", "monjan"])
def test_a_seed_decides_the_result(game):
    first, again, other = (run_playtest(bundled(game), games=2, seed=n).data for n in (5, 5, 6))
    assert first == again != {**other, "seed": 5}


def test_a_game_that_cannot_end_is_stopped():
    game = bundled("mojo")
    with pytest.raises(Problem, match="limit of 20,000 steps"):
        run_playtest(replace(game, about={**game.about, "limit": 10**9}), games=1)
