"""Scores a round of Mojo, and ends the game."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from cardgen.base.values import Fields
from cardgen.referee.errors import RefereeError
from cardgen.referee.mojo import WORDS
from cardgen.referee.mojo.rules import Rules


class Scored(NamedTuple):
    raw: list[int]
    scores: list[int]
    undercut: bool


def counted(rules: Rules, hand: Iterable[int]) -> dict[str, int]:
    """The card that counts in each colour held: its highest."""
    return {rules.colors[value]: value for value in sorted(hand)}


def raw_score(rules: Rules, hand: Iterable[int]) -> int:
    return sum(counted(rules, hand).values())


def score_round(rules: Rules, hands: Sequence[Sequence[int]], holder: int) -> Scored:
    """`holder` counts from 0."""
    raw = [raw_score(rules, hand) for hand in hands]
    scores = list(raw)
    undercut = min(raw) < raw[holder]
    if undercut:
        scores[holder] += rules.penalty
    elif rules.published and len(hands) > 1:
        scores[holder] = 0
    return Scored(raw, scores, undercut)


def winners(rules: Rules, totals: Sequence[int]) -> list[int]:
    """The seats that win, counted from 0; none while the game goes on."""
    if max(totals) < rules.limit:
        return []
    return [seat for seat, total in enumerate(totals) if total == min(totals)]


def round_data(rules: Rules, hands: Sequence[Sequence[int]], holder: int) -> Fields:
    """A round as plain values. `holder` counts from 1. A hand alone has nobody to be compared with."""
    if not 1 <= holder <= len(hands):
        raise RefereeError(WORDS.phrase("hands.holder", players=len(hands), holder=holder), code="bad-value")
    scored = score_round(rules, hands, holder - 1)
    next_side = rules.penalty if scored.undercut else 0
    return {
        "edition": rules.edition,
        "holder": holder,
        "hands": [sorted(hand) for hand in hands],
        "counted": [counted(rules, hand) for hand in hands],
        "raw": scored.raw,
        "scores": scored.scores,
        "undercut": scored.undercut,
        "next_side": next_side if len(hands) > 1 else None,
    }


def could_end_round(rules: Rules, hands: Sequence[Sequence[int]], holder: int) -> bool:
    """Whether play could leave these hands with this player, counted from 0, taking the Mojo card."""
    others_hold_cards = all(hand for seat, hand in enumerate(hands) if seat != holder)
    return others_hold_cards and len(hands[holder]) <= rules.mojo_time_at(len(hands))
