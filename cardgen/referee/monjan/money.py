"""The players' purses: what each has, and the printed notes that stand for it."""

from collections.abc import Iterator, Sequence

from cardgen.referee.errors import RefereeError
from cardgen.referee.findings import Steps, require
from cardgen.referee.monjan import WORDS
from cardgen.referee.monjan.rules import Rules

# How a payment was settled, from the easiest way to none.
WAYS = ("exact", "change", "third_player", "impossible")


def dealt_notes(rules: Rules) -> list[int]:
    """How many of each note a player starts with: an equal share of those printed."""
    counts = [count // rules.usual_players for count in rules.notes.values()]
    worth = sum(value * count for value, count in zip(rules.notes, counts, strict=True))
    if worth != rules.purse:
        raise RefereeError(WORDS.phrase("rules.purse", worth=worth, purse=rules.purse), rules.place, code="bad-value")
    return counts


class Purses:
    def __init__(self, rules: Rules, players: int, steps: Steps) -> None:
        dealt = dealt_notes(rules)
        self._values, self._steps = list(rules.notes), steps
        self._printed = [count * players for count in dealt]
        self.mos = [rules.purse] * players
        self._all_mos = sum(self.mos)
        # None once the notes have failed and the scores are kept on paper.
        self.notes: list[list[int]] | None = [list(dealt) for _ in range(players)]

    def pay(self, payer: int, winner: int, owed: int) -> str:
        """Pay as much of `owed` as the payer has, and say in which of the WAYS."""
        amount = min(owed, self.mos[payer])
        self.mos[payer] -= amount
        self.mos[winner] += amount
        way = self._settle(payer, winner, amount)
        require(sum(self.mos) == self._all_mos and min(self.mos) >= 0, "money is conserved")
        if self.notes:
            require(list(map(sum, zip(*self.notes, strict=True))) == self._printed, "notes are conserved")
            require(min(map(min, self.notes)) >= 0, "nobody pays with notes that they lack")
            require(list(map(self._worth, self.notes)) == self.mos, "each purse is held in notes")
        return way

    def _settle(self, payer: int, winner: int, amount: int) -> str:
        if self.notes is None:
            return "impossible"
        mine, theirs = self.notes[payer], self.notes[winner]
        for way, change in (("exact", [0] * len(mine)), ("change", theirs)):
            if moved := min(self._ways(amount, mine, change), key=_notes_moved, default=None):
                self.notes[payer] = [held - n for held, n in zip(mine, moved, strict=True)]
                self.notes[winner] = [held + n for held, n in zip(theirs, moved, strict=True)]
                return way
        self.notes = self._swap_notes()
        return "third_player" if self.notes else "impossible"

    def _ways(self, amount: int, give: Sequence[int], back: Sequence[int]) -> Iterator[tuple[int, ...]]:
        """Counts of the last `len(give)` kinds of note that make `amount`; change counts below zero."""
        value = self._values[-len(give)]
        if len(give) == 1:
            if amount % value == 0 and -back[0] <= amount // value <= give[0]:
                yield (amount // value,)
            return
        self._steps.take()
        fewest = max(-back[0], -((self._worth(give[1:]) - amount) // value))
        most = min(give[0], (amount + self._worth(back[1:])) // value)
        self._steps.take(max(0, most - fewest) // 100)
        for count in range(fewest, most + 1):
            for rest in self._ways(amount - count * value, give[1:], back[1:]):
                yield (count, *rest)

    def _swap_notes(self) -> list[list[int]] | None:
        """Change all round the table: each note, the largest first, goes to whoever still lacks most."""
        lacking = list(self.mos)
        notes = [[0] * len(self._values) for _ in lacking]
        for kind, (value, count) in enumerate(zip(self._values, self._printed, strict=True)):
            for _ in range(count):
                seat = lacking.index(max(lacking))
                lacking[seat] -= value
                notes[seat][kind] += 1
        return None if any(lacking) else notes

    def _worth(self, counts: Sequence[int]) -> int:
        return sum(value * count for value, count in zip(self._values[-len(counts) :], counts, strict=True))


def _notes_moved(counts: Sequence[int]) -> int:
    return sum(map(abs, counts))
