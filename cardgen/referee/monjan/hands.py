"""Finds the winning arrangement worth most, and what it is paid."""

from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from cardgen.base.values import Fields
from cardgen.referee.errors import RefereeError
from cardgen.referee.monjan import WORDS
from cardgen.referee.monjan.rules import SETS, Copy, Rules
from cardgen.referee.monjan.sets import Set, doubles_among, in_order, sets_among


class Arrangement(NamedTuple):
    sets: tuple[Set, ...]
    double: tuple[Copy, ...]
    spare: tuple[Copy, ...]

    @property
    def battle_cards(self) -> list[Copy]:
        return [card for each in self.sets if (card := each.battle_card)]

    @property
    def data(self) -> Fields:
        return {
            "sets": [each.data for each in self.sets],
            "double": [card.id for card in self.double],
            "spare": [card.id for card in self.spare],
        }


class Record(NamedTuple):
    """What happened in battle: the battle cards that have won, and those that earned Treasure's bonus."""

    won: Collection[Copy]
    treasure: Collection[Copy] = ()


class Win(NamedTuple):
    """`items` are rows of the table `score` with their amounts, the base first."""

    arrangement: Arrangement
    items: dict[str, int]

    @property
    def value(self) -> int:
        return sum(self.items.values())


def disjoint(sets: Sequence[Set], most: int, used: frozenset[Copy] = frozenset()) -> Iterator[tuple[Set, ...]]:
    """Every choice of up to `most` sets that share no card."""
    yield ()
    if most:
        for index, first in enumerate(sets):
            if used.isdisjoint(first.cards):
                for rest in disjoint(sets[index + 1 :], most - 1, used.union(first.cards)):
                    yield (first, *rest)


def arrangements(cards: Sequence[Copy], laid: Sequence[Set]) -> Iterator[Arrangement]:
    """Every way to make three sets and a double, counting the sets already `laid` on the table."""
    wanted = SETS - len(laid)
    ordered = in_order(cards)
    for sets in disjoint(list(sets_among(ordered)), wanted):
        if len(sets) == wanted:
            rest = without(ordered, sets)
            for double in doubles_among(rest):
                yield Arrangement((*laid, *sets), double, tuple(c for c in rest if c not in double))


def nearest(cards: Sequence[Copy], laid: Sequence[Set]) -> Arrangement:
    """The arrangement that uses most cards, whether or not it is complete."""
    ordered, found = in_order(cards), []
    for sets in disjoint(list(sets_among(ordered)), SETS - len(laid)):
        rest = without(ordered, sets)
        double: tuple[Copy, ...] = next(doubles_among(rest), ())
        found.append(Arrangement((*laid, *sets), double, tuple(card for card in rest if card not in double)))
    return min(found, key=lambda each: (len(each.spare), len(each.battle_cards)))


def judge(rules: Rules, arrangement: Arrangement, record: Record, lost: bool) -> Win | None:
    """The win that a complete arrangement makes, if it has action sets and all of them have won."""
    fighters = arrangement.battle_cards
    if not fighters or any(card not in record.won for card in fighters):
        return None
    runs = Counter(each.cards[0].element for each in arrangement.sets if each.kind == "run")
    alike = max(runs.values(), default=0)
    earned = {
        "base": True,
        "two_runs": alike == 2,
        "three_runs": alike == 3,
        "triplets": alike == 0,
        "treasure": any(card in record.treasure for card in fighters),
        "lost": lost,
    }
    return Win(arrangement, {row: rules.score[row] for row, has in earned.items() if has})


def wins(rules: Rules, cards: Sequence[Copy], record: Record, lost: bool, laid: Sequence[Set]) -> list[Win]:
    return [win for each in arrangements(cards, laid) if (win := judge(rules, each, record, lost))]


def best_win(
    rules: Rules, cards: Sequence[Copy], record: Record, lost: bool = False, laid: Sequence[Set] = ()
) -> Win | None:
    return max(wins(rules, cards, record, lost, laid), key=lambda win: win.value, default=None)


def completions(rules: Rules, cards: Sequence[Copy], record: Record, laid: Sequence[Set] = ()) -> dict[Copy, bool]:
    """The cards of which any one would make this a winning hand, each with whether it would do so at once.

    A card that goes into an action set does not: that set has yet to win its battle.
    """
    others = {card.id: card for card in rules.deck if card not in cards and not any(card in s.cards for s in laid)}
    found = {}
    for card in others.values():
        if possible := wins(rules, [*cards, card], Record({*record.won, card}), False, laid):
            found[card] = not all(_is_in_action_set(card, win.arrangement) for win in possible)
    return found


def _is_in_action_set(card: Copy, arrangement: Arrangement) -> bool:
    return any(each.battle_card and card in each.cards for each in arrangement.sets)


def payments(rules: Rules, value: int, players: int, lost: bool) -> list[int]:
    """What each payer owes: the discarder everything after Lost, or else the others in equal shares."""
    payers = 1 if lost else players - 1
    if value % (payers * rules.unit):
        message = WORDS.phrase("rules.unpayable", value=value, payers=payers, step=payers * rules.unit)
        raise RefereeError(message, rules.place, code="bad-value")
    return [value // payers] * payers


def hand_values(rules: Rules) -> dict[int, list[list[str]]]:
    """Every value that Judgement can have, from low to high, with the bonuses that make it."""
    values: dict[int, list[list[str]]] = {}
    treasures: list[list[str]] = [[]]
    if any(card.ability == "treasure" for card in rules.deck):
        treasures.append(["treasure"])
    for treasure in treasures:
        for colour in ([], ["triplets"], ["two_runs"], ["three_runs"]):
            bonuses = [*colour, *treasure]
            values.setdefault(sum(rules.score[row] for row in ["base", *bonuses]), []).append(bonuses)
    return dict(sorted(values.items()))


def without(cards: Sequence[Copy], sets: Sequence[Set]) -> list[Copy]:
    used = {card for each in sets for card in each.cards}
    return [card for card in cards if card not in used]
