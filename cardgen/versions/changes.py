"""What differs between the cards of two versions of a game."""

import re
from collections import defaultdict, deque
from typing import NamedTuple

from cardgen.base.values import Fields, Translations, Value, plain
from cardgen.game.model import Card, Game


class Changes(NamedTuple):
    """Cards by id. `changed` gives each field that differs, with its old and new value."""

    added: list[str]
    removed: list[str]
    changed: dict[str, dict[str, tuple[Value, Value]]]


def compare(old: Game | None, new: Game) -> Changes:
    """With no `old` game, every card is added."""
    before = {id: _values(card) for id, card in old.by_id.items()} if old else {}
    after = {id: _values(card) for id, card in new.by_id.items()}
    _drop_renumbered(before, after)
    changed = {}
    for id, now in after.items():
        was = before.get(id)
        if was is not None and was != now:
            changed[id] = {name: (was.get(name), now.get(name)) for name in was | now if was.get(name) != now.get(name)}
    return Changes([id for id in after if id not in before], [id for id in before if id not in after], changed)


def _drop_renumbered(before: dict[str, Fields], after: dict[str, Fields]) -> None:
    """A card with no name has a running number for an id, which changes when a row is inserted above it."""
    ids_by_values = defaultdict[str, deque[str]](deque)
    for id, values in before.items():
        if _is_numbered(id, values):
            ids_by_values[repr(values)].append(id)
    for id, values in list(after.items()):
        alike = ids_by_values[repr(values)]
        if alike and _is_numbered(id, values):
            del before[alike.popleft()], after[id]


def _is_numbered(id: str, values: Fields) -> bool:
    return bool(re.fullmatch(rf"{re.escape(values['component'])}-\d+", id))


def _values(card: Card) -> Fields:
    values: Fields = {"component": card.component, "count": card.count, "front": card.front.name}
    values["back"] = card.back and card.back.name
    for name, value in card.fields.items():
        if isinstance(value, Translations):
            values |= {f"{name}.{lang}": plain(text) for lang, text in value.items()}
        else:
            values[name] = plain(value)
    return values
