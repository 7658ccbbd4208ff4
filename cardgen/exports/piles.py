"""How a game's pieces lie on a virtual table."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from cardgen.base.diagnostics import counted
from cardgen.exports.contents import Entry, Face
from cardgen.graphics.frame import Frame
from cardgen.graphics.geometry import Size
from cardgen.graphics.outline import Outline

Kind = Literal["card", "token", "board"]

_LONGEST_TOKEN_MM, _LONGEST_CARD_MM = 50, 210
# A small rectangle of these proportions is still a card, such as a micro card of 32 x 44 mm.
_CARD_PROPORTIONS = (1.3, 1.6)


class Pile(NamedTuple):
    """Pieces of one outline that lie together. Each has a back: a blank one if it is one-sided."""

    name: str
    cards: list[tuple[Entry, Face]]

    @property
    def outline(self) -> Outline:
        return self.cards[0][0].front.frame.cut

    @property
    def size(self) -> Size:
        return self.outline.size

    @property
    def kind(self) -> Kind:
        return kind_of(self.outline)

    @property
    def copies(self) -> int:
        return sum(entry.copies for entry, _ in self.cards)

    @property
    def face_down(self) -> bool:
        is_drawn_from = self.copies > 1 if self.kind == "card" else len(self.cards) > 1
        return is_drawn_from and any(entry.back for entry, _ in self.cards)


def kind_of(outline: Outline) -> Kind:
    short, long = sorted(outline.size)
    if long > _LONGEST_CARD_MM:
        return "board"
    is_card_sized = long > _LONGEST_TOKEN_MM or _CARD_PROPORTIONS[0] <= long / short <= _CARD_PROPORTIONS[1]
    return "card" if outline.kind == "rectangle" and is_card_sized else "token"


def piles_of(entries: Sequence[Entry], title: str) -> list[Pile]:
    """A pile for each component, except that components with the same backs are meant to be shuffled together."""
    components: dict[str, list[Entry]] = {}
    for entry in entries:
        components.setdefault(entry.card.component, []).append(entry)
    groups: dict[object, list[str]] = {}
    for name, members in components.items():
        backs = frozenset(entry.back for entry in members)
        groups.setdefault(name if None in backs else backs, []).append(name)
    blanks = {cut: Face(Frame(cut.size, (), outline=cut.back)) for cut in {entry.front.frame.cut for entry in entries}}
    piles = []
    for names in groups.values():
        cards = [(entry, entry.back or blanks[entry.front.frame.cut]) for name in names for entry in components[name]]
        piles += _split_if_not_shuffled(Pile(f"{title}: {', '.join(names)}" if len(groups) > 1 else title, cards))
    return piles


def _split_if_not_shuffled(pile: Pile) -> list[Pile]:
    """Tokens that share a back are drawn unseen, like tiles. Other tokens, like coins, lie apart by design."""
    backs = {entry.back for entry, _ in pile.cards}
    are_drawn_unseen = pile.kind == "token" and len(pile.cards) > 1 and len(backs) == 1 and None not in backs
    return [pile] if pile.kind == "card" or are_drawn_unseen else [Pile(card[0].name, [card]) for card in pile.cards]


def summary(piles: Sequence[Pile], has_rules: bool) -> str:
    """Such as `40 cards in 2 piles, 12 tokens, 1 board`."""
    parts = []
    for kind in ("card", "token", "board"):
        if some := [pile for pile in piles if pile.kind == kind]:
            in_piles = f" in {counted(len(some), 'pile')}" if kind == "card" else ""
            parts.append(counted(sum(pile.copies for pile in some), kind) + in_piles)
    if has_rules:
        parts.append("the rules")
    return ", ".join(parts)
