"""Scores the cards that a player shows, knowing nothing of the hand's history but what they say."""

from collections.abc import Sequence

from cardgen.diagnostics import Problem
from cardgen.referee.monjan.hands import Arrangement, Record, Win, arrangements, nearest, payments
from cardgen.referee.monjan.rules import SETS, WINNING_CARDS, Copy, Rules
from cardgen.values import Fields


def check_size(rules: Rules, cards: Sequence[Copy]) -> None:
    if not WINNING_CARDS <= len(cards) <= rules.hand + 1:
        sizes = " or ".join(map(str, range(WINNING_CARDS, rules.hand + 2)))
        raise Problem(
            f"a hand is {sizes} cards, not {len(cards)}",
            hint="include the sets on the table, and the card just drawn or called",
        )


def told_record(rules: Rules, cards: Sequence[Copy], unwon: Sequence[str] = (), treasure: bool | None = None) -> Record:
    """Every battle card has won unless named in `unwon`. `treasure` says whether its bonus was earned."""
    battle_cards = [card for card in cards if card.ability]
    for name in unwon:
        if all(card.id != name for card in battle_cards):
            raise Problem(f"`{name}` is not a battle card of this hand, so it has no battle to win")
    won = [card for card in battle_cards if card.id not in unwon]
    earners = {None: ("treasure",), True: ("treasure", "steal"), False: ()}[treasure]
    earned = [card for card in won if card.ability in earners]
    if treasure and not (earned and any(card.ability == "treasure" for card in rules.deck)):
        raise Problem("Treasure's bonus needs a set that won with Treasure, or with Steal against it")
    return Record(won, earned)


def win_data(rules: Rules, win: Win, players: int) -> Fields:
    lost = "lost" in win.items
    return {
        "valid": True,
        "value": win.value,
        "payments": payments(rules, win.value, players, lost),
        "players": players,
        "lost": lost,
        "base": win.items["base"],
        "bonuses": {row: amount for row, amount in win.items.items() if row != "base"},
        **win.arrangement.data,
    }


def shortfall(cards: Sequence[Copy], record: Record) -> tuple[str, Arrangement]:
    """Why cards that do not win fall short, with the arrangement that comes nearest."""
    if complete := list(arrangements(cards)):
        if fighting := [each for each in complete if each.battle_cards]:
            return "unwon", min(fighting, key=lambda a: sum(c not in record.won for c in a.battle_cards))
        return "no_action_set", complete[0]
    best = nearest(cards)
    if len(best.sets) < SETS:
        return "too_few_sets", best
    return "battle_card_in_double" if any(card.ability for card in best.spare) else "no_double", best
