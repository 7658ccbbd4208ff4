"""A Mojo player that looks one turn ahead: it wants few cards and a low score."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from cardgen.referee.mojo.rules import Rules
from cardgen.referee.mojo.scoring import counted

# The points that the bot would pay to hold one card fewer.
_WORTH_OF_A_CARD = 4


class Move(NamedTuple):
    """Cards for one pile, in order. `from_other` takes a forced draw from the other discard pile."""

    pile: int
    cards: tuple[int, ...]
    from_other: bool = False


class Bot:
    def __init__(self, rules: Rules) -> None:
        self._rules = rules
        # A card drawn blind often falls in a colour already held, so it costs less than its value.
        self._blind_draw = sum(rules.deck) / len(rules.deck) / 2

    def move(self, hand: Sequence[int], tops: Sequence[int], showing: int | None) -> Move:
        """`showing` is the top of the draw pile, when it can be seen."""
        choices: list[tuple[float, Move]] = []
        for pile, top in enumerate(tops):
            for cards in self._plays(hand, top):
                kept = list(hand)
                for card in cards:
                    kept.remove(card)
                highest = counted(self._rules, kept)
                cost = sum(highest.values()) + _WORTH_OF_A_CARD * len(kept)
                if cards[-1] <= top:
                    choices.append((cost, Move(pile, cards)))
                    continue
                for source, card_drawn in enumerate([showing, *tops[:pile], *tops[pile + 1 :]]):
                    drawn = _WORTH_OF_A_CARD + self._added(highest, card_drawn)
                    choices.append((cost + drawn, Move(pile, cards, from_other=source > 0)))
        # Of equal moves, the one that leaves the lowest card for the next player to get under.
        return min(choices, key=lambda choice: (choice[0], choice[1].cards[-1]))[1]

    def _plays(self, hand: Sequence[int], top: int) -> Iterator[tuple[int, ...]]:
        equal = (top,) * hand.count(top)
        others = sorted(set(hand) - {top})
        if equal and not (others and self._rules.published):
            yield equal
        for card in others:
            yield (*equal, card)

    def _added(self, highest: dict[str, int], card: int | None) -> float:
        if card is None:
            return self._blind_draw
        return max(0, card - highest.get(self._rules.colors[card], 0))
