"""The record that a sheet PDF carries of its cards, from which `--since` tells what has changed."""

import json
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from typing import NamedTuple

from cardgen.base.values import Fields, Value, in_language, plain
from cardgen.game.model import Card
from cardgen.layout.faces import Faces

ATTACHMENT = "cardgen.json"
FORMAT = 3
SIDES = ("front", "back")


class Printed(NamedTuple):
    """`front` and `back` are digests of the faces; `back` is empty for a one-sided card.

    `values` are the fields that the faces print, and None in a record older than format 3.
    """

    id: str
    copies: int
    front: str
    back: str
    values: Fields | None = None
    # A digest of the faces' words, which tells a new look from words that come from no field of the card.
    wording: str = ""
    # The card's other fields. Only a snapshot has them.
    unprinted: Fields | None = None


class Record(NamedTuple):
    """The copies that someone has, who printed one file of a game in one language."""

    game: str
    lang: str
    file: str
    cards: list[Printed]
    # The faces whose values it holds.
    sides: Sequence[str] = SIDES

    def attachments(self) -> dict[str, bytes]:
        content = self._asdict() | {
            "cards": [(card.id, card.copies, card.front, card.back) for card in self.cards],
            "values": [card.values for card in self.cards],
            "wordings": [card.wording for card in self.cards],
            "format": FORMAT,
        }
        text = json.dumps(content, ensure_ascii=False, separators=(",", ":"))
        return {ATTACHMENT: text.encode(errors="backslashreplace")}


class Difference(NamedTuple):
    """`kept` are the old copies that still serve, under their new ids."""

    kept: list[Printed]
    lacking: list[Printed]
    spare: list[Printed]


def printed(faces: Faces, card: Card, copies: int, sides: Sequence[str] = SIDES) -> Printed:
    back = faces.content(card, "back") if card.back else ""
    names = faces.printed_fields(card, sides)
    values = {name: stored_value(value, faces.lang) for name, value in card.fields.items() if name in names}
    return Printed(card.id, copies, faces.content(card, "front"), back, values, faces.wording(card))


def stored_value(value: Value, lang: str) -> Value:
    """A field in one language, as it comes back from JSON."""
    if type(value) in (str, int):
        return value
    value = plain(in_language(value, lang))
    return json.loads(json.dumps(value)) if isinstance(value, list | dict) else value


def sides_in_pdf(backs: str) -> Sequence[str]:
    """By the print setting. A file of fronts must not give away what is on the backs, such as a quiz's answers."""
    return ("front",) if backs in ("none", "separate") else SIDES


def record_of(faces: Faces, file: str, copies: Mapping[Card, int], backs: str) -> Record:
    sides = sides_in_pdf(backs)
    cards = [printed(faces, card, count, sides) for card, count in copies.items()]
    return Record(faces.game.name, faces.lang, file, cards, sides)


def copies_by_id(cards: Iterable[Printed]) -> Counter[str]:
    copies = Counter[str]()
    for card in cards:
        copies[card.id] += card.copies
    return copies


def match_copies(old: Iterable[Printed], new: Iterable[Printed], with_backs: bool) -> Difference:
    """An old copy serves for a card that looks the same: its own if possible, or else a renamed one."""

    def look(card: Printed) -> Hashable:
        return (card.front, card.back) if with_backs else card.front

    own = _matched(old, new, lambda card: (card.id, look(card)))
    renamed = _matched(own.spare, own.lacking, look)
    return renamed._replace(kept=own.kept + renamed.kept)


def _matched(old: Iterable[Printed], new: Iterable[Printed], key: Callable[[Printed], Hashable]) -> Difference:
    unused: dict[Hashable, list[Printed]] = {}
    for card in old:
        unused.setdefault(key(card), []).append(card)
    kept, lacking = [], []
    for card in new:
        needed, alike = card.copies, unused.get(key(card), [])
        while needed and alike:
            found = alike.pop()
            taken = min(needed, found.copies)
            kept.append(found._replace(id=card.id, copies=taken, values=card.values, wording=card.wording))
            if taken < found.copies:
                alike.append(found._replace(copies=found.copies - taken))
            needed -= taken
        if needed:
            lacking.append(card._replace(copies=needed))
    return Difference(kept, lacking, [card for cards in unused.values() for card in cards])
