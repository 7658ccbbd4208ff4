"""The record that a sheet PDF carries of its cards, from which `--since` tells what has changed."""

import json
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from typing import NamedTuple

from cardgen.game.model import Card
from cardgen.layout.faces import Faces

ATTACHMENT = "cardgen.json"
FORMAT = 2


class Printed(NamedTuple):
    """`front` and `back` are digests of the faces; `back` is empty for a one-sided card."""

    id: str
    copies: int
    front: str
    back: str


class Record(NamedTuple):
    """The copies that someone has, who printed one file of a game in one language."""

    game: str
    lang: str
    file: str
    cards: list[Printed]

    def attachments(self) -> dict[str, bytes]:
        content = self._asdict() | {"format": FORMAT}
        return {ATTACHMENT: json.dumps(content, separators=(",", ":")).encode()}


class Difference(NamedTuple):
    """`kept` are the old copies that still serve, under their new ids."""

    kept: list[Printed]
    lacking: list[Printed]
    spare: list[Printed]


def printed(faces: Faces, card: Card, copies: int) -> Printed:
    back = faces.content(card, "back") if card.back else ""
    return Printed(card.id, copies, faces.content(card, "front"), back)


def record_of(faces: Faces, file: str, copies: Mapping[Card, int]) -> Record:
    return Record(faces.game.name, faces.lang, file, [printed(faces, *item) for item in copies.items()])


def copies_by_id(cards: Iterable[Printed]) -> Counter[str]:
    copies = Counter[str]()
    for card in cards:
        copies[card.id] += card.copies
    return copies


def compare(old: Iterable[Printed], new: Iterable[Printed], with_backs: bool) -> Difference:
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
            kept.append(found._replace(id=card.id, copies=taken))
            if taken < found.copies:
                alike.append(found._replace(copies=found.copies - taken))
            needed -= taken
        if needed:
            lacking.append(card._replace(copies=needed))
    return Difference(kept, lacking, [card for cards in unused.values() for card in cards])
