"""Which copies to print, when not all."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from typing import NamedTuple

from cardgen.base.diagnostics import Problem, Report, listing, suggest
from cardgen.game.model import Card, Component, Game
from cardgen.layout.faces import Faces
from cardgen.versions.reading import EarlierPdf
from cardgen.versions.record import Record, compare, copies_by_id, printed


@dataclass(frozen=True)
class Selection:
    """A copy is printed if every given part asks for it. `copies`, from a deck list, and `missing` are by card id."""

    only: Sequence[str] = ()
    copies: Mapping[str, int] | None = None
    since: Sequence[EarlierPdf] = ()
    missing: Mapping[str, int] | None = None

    def check(self, games: Sequence[Game]) -> None:
        ids = [card_id for game in games for card_id in game.by_id]
        for pattern in self.only:
            if not any(_matches(card_id, pattern) for card_id in ids):
                hint = f"{suggest(pattern, ids)} (see `cardgen list GAME`)"
                raise Problem(f"--only `{pattern}` matches no card", hint=hint, code="unknown-card")
        for pdf in self.since:
            self._check_earlier(pdf, next(game for game in games if game.name == pdf.record.game))

    def _check_earlier(self, pdf: EarlierPdf, game: Game) -> None:
        _, lang, file, _ = pdf.record
        if lang not in game.languages:
            message = f"this PDF is in `{lang}`, which `{game.name}` no longer has"
            raise Problem(message, pdf.place, f"name a PDF in {listing(game.languages)}", code="other-edition")
        if file not in game.files:
            message = f"this PDF was {file}.pdf, which `{game.name}` no longer has"
            hint = f"to compare with it, give those components `file: {file}` again"
            raise Problem(message, pdf.place, hint, code="other-edition")
        first = self.earlier(game.name, lang, file)
        if first and first.record != pdf.record:
            message = f"this PDF and {first.place} are two versions of {file}.pdf"
            raise Problem(message, pdf.place, "name only the one that you printed last", code="bad-flag")

    def earlier(self, game: str, lang: str, file: str) -> EarlierPdf | None:
        return next((pdf for pdf in self.since if pdf.record[:3] == (game, lang, file)), None)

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


def reprint(selection: Selection, pdf: EarlierPdf, faces: Faces, with_backs: bool, report: Report) -> Reprint:
    components = faces.game.files[pdf.record.file]
    old = pdf.cards(faces, [card for component in components for card in component.cards], report)
    wanted = selection.wanted(components)
    new = [printed(faces, card, selection.in_deck(card)) for card in wanted]
    kept, lacking, spare = compare([card for card in old if selection.concerns(card.id)], new, with_backs)
    most = {card.id: copies for card, copies in wanted.items()}
    to_print = [card._replace(copies=min(card.copies, most[card.id])) for card in lacking]
    untouched = [card for card in old if not selection.concerns(card.id)]
    record = pdf.record._replace(cards=untouched + kept + to_print)
    return Reprint(copies_by_id(to_print), copies_by_id(spare), record)


def _matches(card_id: str, pattern: str) -> bool:
    return card_id == pattern or fnmatchcase(card_id, pattern)
