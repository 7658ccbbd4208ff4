"""Which copies to print, when not all."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import NamedTuple

from cardgen.base.diagnostics import Problem, Report, suggest
from cardgen.game.model import Card, Component, Game
from cardgen.layout.faces import Faces
from cardgen.versions.baselines import check_earlier
from cardgen.versions.reading import Earlier
from cardgen.versions.record import Record, copies_by_id, match_copies, printed, sides_in_pdf


@dataclass(frozen=True)
class Selection:
    """A copy is printed if every given part asks for it. `copies`, from a deck list, and `missing` are by card id."""

    only: Sequence[str] = ()
    copies: Mapping[str, int] | None = None
    since: Sequence[Earlier] = ()
    missing: Mapping[str, int] | None = None

    def check(self, games: Sequence[Game]) -> None:
        ids = [card_id for game in games for card_id in game.by_id]
        for pattern in self.only:
            if not any(_matches(card_id, pattern) for card_id in ids):
                hint = f"{suggest(pattern, ids)} (see `cardgen list GAME`)"
                raise Problem(f"--only `{pattern}` matches no card", hint=hint, code="unknown-card")
        check_earlier(self.since, games)

    def concerns(self, card_id: str) -> bool:
        """Whether `only` and `missing` let this card be printed or taken out."""
        if self.missing is not None and not self.missing.get(card_id):
            return False
        return not self.only or any(_matches(card_id, pattern) for pattern in self.only)

    def in_deck(self, card: Card) -> int:
        return card.count if self.copies is None else self.copies.get(card.id, 0)

    def wanted(self, components: Sequence[Component]) -> dict[Card, int]:
        """The copies of each card that all but `since` ask for."""
        cards = (card for component in components for card in component.cards if self.concerns(card.id))
        copies = {card: self.missing[card.id] if self.missing else self.in_deck(card) for card in cards}
        return {card: count for card, count in copies.items() if count}


class Reprint(NamedTuple):
    """Copies by id. `record` is of the deck once these are printed and those taken out, so it serves next time."""

    copies: Counter[str]
    take_out: Counter[str]
    record: Record


def reprint(selection: Selection, earlier: Earlier, faces: Faces, backs: str, report: Report) -> Reprint:
    components = faces.game.files[earlier.record.file]
    old = earlier.cards(faces, [card for component in components for card in component.cards], report)
    wanted = selection.wanted(components)
    sides = sides_in_pdf(backs)
    new = [printed(faces, card, selection.in_deck(card), sides) for card in wanted]
    concerned = [card for card in old if selection.concerns(card.id)]
    kept, lacking, spare = match_copies(concerned, new, with_backs=backs != "none")
    most = {card.id: copies for card, copies in wanted.items()}
    to_print = [card._replace(copies=min(card.copies, most[card.id])) for card in lacking]
    untouched = [card for card in old if not selection.concerns(card.id)]
    if sides != earlier.record.sides:
        untouched = [card._replace(values=None) for card in untouched]
    record = earlier.record._replace(cards=untouched + kept + to_print, sides=sides)
    return Reprint(copies_by_id(to_print), copies_by_id(spare), record)


def _matches(card_id: str, pattern: str) -> bool:
    return card_id == pattern or fnmatchcase(card_id, pattern)
