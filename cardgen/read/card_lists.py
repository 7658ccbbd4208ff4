"""Finds the lists of cards in a JSON, YAML or TOML file, however they are wrapped."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.base.diagnostics import Place, Problem, Report, listing, suggest
from cardgen.read.headers import NAME_HEADERS, field_name
from cardgen.read.nodes import Mapping, Node, Scalar, Sequence

_CARDS = ("cards", "card", "カード")
_CHOOSE = "choose one with `sheet:` beside `from:`"


class CardList(NamedTuple):
    """`path` holds the keys that lead to it."""

    path: tuple[str, ...]
    node: Sequence | Mapping

    @property
    def name(self) -> str:
        return ".".join(self.path)

    @property
    def has_fields(self) -> bool:
        return isinstance(self.node, Mapping) or any(not isinstance(item, Scalar) for item in self.node.children)

    @property
    def is_called_cards(self) -> bool:
        return bool(self.path) and field_name(self.path[-1]) in _CARDS


def likely_lists(root: Node) -> list[CardList]:
    """The lists that may hold the cards. Plain texts, such as the authors' names, count only if nothing else does."""
    found = list(_lists(root, ()))
    if _holds_only_lists(root):
        return found
    if any(item.has_fields or item.is_called_cards for item in found):
        return [item for item in found if item.has_fields or "cards" in field_name(item.name)]
    return [] if isinstance(root, Mapping) else found


def choose_list(root: Node, wanted: str | int | None, report: Report) -> CardList:
    file, likely = Place(root.place.file), likely_lists(root)
    every = {item.name: item for item in _lists(root, ())}
    if wanted is not None and "" not in every:
        for spelling in (str, field_name):
            for item in every.values():
                if spelling(str(wanted)) in (spelling(item.name), spelling(item.path[-1])):
                    return item
        if isinstance(wanted, int) and 1 <= wanted <= len(likely):
            return likely[wanted - 1]
        raise Problem(f"there is no list `{wanted}`", file, suggest(wanted, every), code="unknown-name")
    if not likely:
        hint = 'write a list with an item for each card, such as [{"name": "Owl"}, {"name": "Fox"}]'
        more = f"; or choose {listing(every)} with `sheet:` beside `from:`" if every else ""
        raise Problem("there is no list of cards in this file", file, hint + more, code="no-cards")
    best = [item for item in likely if item.is_called_cards] or likely
    if len(best) > 1:
        message = f"several lists could hold the cards: {listing(f'`{item.name}`' for item in best)}"
        raise Problem(message, file, _CHOOSE, code="missing-key")
    if wanted is not None:
        report.warn("`sheet:` does nothing here: the file is one list", file, "remove `sheet:`", code="idle-key")
    if best[0].path:
        others = [f"`{item.name}`" for item in every.values() if item.name != best[0].name]
        message = f"reading the list `{best[0].name}`" + (f", and not {listing(others)}" if others else "")
        report.note(message, file, _CHOOSE, code="sheet-chosen")
    return best[0]


def items_of(cards: CardList) -> list[Node]:
    """One node for each card."""
    if isinstance(cards.node, Sequence):
        return [card for item in cards.node.children for card in _members(item, {})]
    # The key of each card is its name, or else its id.
    mappings = {key: node.mapping() for key, node in cards.node.entries.items()}
    fields = {field_name(field).partition(".")[0] for card in mappings.values() for field in card.entries}
    if fields.isdisjoint(NAME_HEADERS):
        field = "name"
    elif "id" in fields:
        field = "key"
    else:
        field = "id"
    places = cards.node.key_places
    return [
        Mapping(places[key], {field: Scalar(places[key], key, True)} | card.entries) for key, card in mappings.items()
    ]


def _members(item: Node, inherited: dict[str, Node]) -> Iterator[Node]:
    """An item that has `cards` of its own is a group. They inherit its values, and its name as `group`."""
    if not isinstance(item, Mapping):
        yield Mapping(item.place, inherited | {"text": item}) if inherited else item
        return
    inner = item.get("cards")
    if not isinstance(inner, Sequence) or not any(isinstance(child, Mapping) for child in inner.children):
        yield Mapping(item.place, inherited | item.entries)
        return
    own = {_inherited_key(key): node for key, node in item.entries.items() if key != "cards"}
    for child in inner.children:
        yield from _members(child, inherited | own)


def _inherited_key(key: str) -> str:
    if key in NAME_HEADERS:
        return "group"
    return f"group {key}" if key in ("id", "count") else key


def _lists(node: Node, path: tuple[str, ...]) -> Iterator[CardList]:
    if isinstance(node, Sequence) and node.children:
        yield CardList(path, node)
    elif isinstance(node, Mapping):
        if _is_cards_by_key(node, path):
            yield CardList(path, node)
            return
        for key, child in node.entries.items():
            yield from _lists(child, (*path, key))


def _is_cards_by_key(node: Mapping, path: tuple[str, ...]) -> bool:
    """Whether this is like {owl: {cost: 1}, fox: {cost: 2}}: mappings of plain values, with a key in common."""
    cards = [card for card in node.entries.values() if isinstance(card, Mapping)]
    if not cards or len(cards) < len(node.entries):
        return False
    if path and CardList(path, node).is_called_cards:
        return any(isinstance(value, Scalar) for card in cards for value in card.entries.values())
    if any(key in _CARDS and not isinstance(v, Scalar) for card in cards for key, v in card.entries.items()):
        return False
    keys = Counter(key for card in cards for key, value in card.entries.items() if isinstance(value, Scalar))
    return len(cards) > 1 and 2 * max(keys.values(), default=0) > len(cards)


def _holds_only_lists(root: Node) -> bool:
    return isinstance(root, Mapping) and all(isinstance(node, Sequence) for node in root.entries.values())
