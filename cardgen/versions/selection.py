"""Which copies to print, when not all."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from fnmatch import fnmatchcase

from cardgen.base.diagnostics import Problem, suggest
from cardgen.game.model import Card, Component, Game
from cardgen.layout.faces import Faces
from cardgen.sheets.settings import PrintSettings
from cardgen.versions.record import Manifest, compare, printed


@dataclass(frozen=True)
class Selection:
    """A copy is printed if every given part asks for it. `copies` is by card id, from a deck list."""

    only: Sequence[str] = ()
    copies: Mapping[str, int] | None = None
    since: Sequence[Manifest] = ()

    def wanted(self, components: Sequence[Component]) -> dict[Card, int]:
        """The copies of each card that `only` and `copies` ask for."""
        cards = (card for component in components for card in component.cards)
        counts = {c: c.count if self.copies is None else self.copies.get(c.id, 0) for c in cards}
        return {card: n for card, n in counts.items() if n and (not self.only or matches(card.id, *self.only))}


@dataclass
class Picked:
    copies: dict[str, int]
    take_out: Counter[str] = field(default_factory=Counter)
    # After a reprint of all that changed, the deck is whole again, and its PDF can stand for the deck.
    record: Manifest | None = None


def check_patterns(patterns: Sequence[str], games: Sequence[Game]) -> None:
    ids = [card_id for game in games for card_id in game.by_id]
    for pattern in patterns:
        if not any(matches(card_id, pattern) for card_id in ids):
            raise Problem(
                f"--only `{pattern}` matches no card",
                hint=f"{suggest(pattern, ids)} (see `cardgen list GAME`)",
            )


def matches(card_id: str, *patterns: str) -> bool:
    return any(card_id == pattern or fnmatchcase(card_id, pattern) for pattern in patterns)


def pick(selection: Selection, faces: Faces, settings: PrintSettings, components: Sequence[Component]) -> Picked | None:
    """From the components of one file; None if the selection does not concern that file."""
    chosen = list(selection.wanted(components).items())
    if not selection.since:
        return Picked({card.id: copies for card, copies in chosen})
    game, file = faces.game.name, components[0].file
    earlier = [old for old in selection.since if (old.game, old.file) == (game, file)]
    if not earlier:
        return None
    old = next((old for old in earlier if old.lang == faces.lang), earlier[0])
    now = comparable = [printed(faces, *item) for item in chosen]
    if old.format == 1:
        from cardgen.versions.format_1 import printed_in_format_1

        comparable = printed_in_format_1(faces, chosen)
    had = [card for card in old.cards if not selection.only or matches(card.id, *selection.only)]
    to_print, take_out = compare(had, comparable, with_backs=settings.backs != "none")
    return Picked(to_print, take_out, Manifest(game, faces.lang, file, now))
