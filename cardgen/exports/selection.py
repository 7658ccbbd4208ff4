"""What of a game is exported: `--only`, `--deck` and `--component`."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from cardgen.base.diagnostics import Problem, listing, suggest
from cardgen.game.model import Card, Game
from cardgen.versions.selection import Selection as PrintSelection

_ALL, _BOX = "all", "box"
# A component of the game's own with one of these names comes first.
_RULES = ("rules", "rulesheet", "rulebook")


class Deck(NamedTuple):
    """A deck list's copies, by card id."""

    name: str
    copies: Mapping[str, int]


@dataclass(frozen=True)
class Selection:
    """A copy is exported if every given part asks for it. Several decks ask for all their copies together."""

    only: Sequence[str] = ()
    decks: Sequence[Deck] = ()
    components: Sequence[str] = ()

    @cached_property
    def copies(self) -> Mapping[str, int] | None:
        return sum((Counter(deck.copies) for deck in self.decks), Counter()) if self.decks else None

    @property
    def is_given(self) -> bool:
        return self.picks_cards or bool(self.components)

    @property
    def picks_cards(self) -> bool:
        """Whether it has `--only` or `--deck`, which `cardgen sheets` takes too."""
        return bool(self.only or self.decks)

    def check(self, game: Game) -> None:
        PrintSelection(self.only).check([game])
        names = [*_names(game), *([_BOX] if game.box else [])]
        known = [*names, *_RULES, _ALL]
        for name in self.components:
            if name not in known:
                hint = suggest(name, known, f"choose from: {listing([*names, _RULES[0], _ALL])}")
                raise Problem(f"`{game.name}` has no component `{name}`", hint=hint, code="unknown-name")

    def wanted(self, game: Game) -> dict[Card, int]:
        """The copies of each card that is selected."""
        components = game.printed_components if self.is_given else list(game.components.values())
        if self.components and not self.takes_all(game):
            components = [component for component in components if component.name in self.components]
        return PrintSelection(self.only, self.copies).wanted(components)

    def names_rules(self, game: Game) -> bool:
        return any(name in _RULES and name not in _names(game) for name in self.components)

    def takes_rules(self, game: Game) -> bool:
        return self.names_rules(game) or self.takes_all(game)

    def names_box(self, game: Game) -> bool:
        return _BOX in self.components and _BOX not in _names(game)

    def takes_all(self, game: Game) -> bool:
        return _ALL in self.components and _ALL not in _names(game)


def _names(game: Game) -> list[str]:
    return [component.name for component in game.printed_components]
