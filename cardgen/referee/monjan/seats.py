"""What lies before one player of Monjan."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from cardgen.referee.monjan.battle import Side
from cardgen.referee.monjan.hands import Record, Win, best_win
from cardgen.referee.monjan.rules import SETS, Copy, Rules
from cardgen.referee.monjan.sets import Set


@dataclass(eq=False)
class Summoned:
    """An action set that has yet to win. `side` is how it was stacked."""

    set: Set
    side: Side
    owner: "Seat"
    ready: bool = False
    face_up: bool = False

    @property
    def ability(self) -> str:
        return self.side.cards[0].ability if self.side.cards else ""


@dataclass(eq=False)
class Seat:
    hand: list[Copy] = field(default_factory=list)
    pooled: list[Set] = field(default_factory=list)
    summoned: list[Summoned] = field(default_factory=list)
    treasure: list[Copy] = field(default_factory=list)

    @property
    def laid(self) -> list[Set]:
        return self.pooled + [each.set for each in self.summoned]

    @property
    def room(self) -> int:
        """How many more sets may go on the table."""
        return SETS - len(self.pooled) - len(self.summoned)

    def cards(self) -> Iterator[Copy]:
        yield from self.hand
        for each in self.laid:
            yield from each.cards

    def lay(self, cards: tuple[Copy, ...]) -> None:
        for card in cards:
            self.hand.remove(card)

    def win(self, rules: Rules, discard: Copy | None = None) -> Win | None:
        """Judgement with the cards held, or Lost with a discard that the hand lacked."""
        won = [card for each in self.pooled if (card := each.battle_card)]
        if self.summoned or not won:
            return None
        record = Record(won, self.treasure)
        if discard is None:
            return best_win(rules, self.hand, record, laid=self.pooled)
        win = best_win(rules, [*self.hand, discard], record, lost=True, laid=self.pooled)
        return win if win and not self.win(rules) else None
