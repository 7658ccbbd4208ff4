"""What differs between the cards of two versions of a game."""

import re
from collections import defaultdict
from typing import NamedTuple

from cardgen.base.values import Fields, Translations, Value, plain
from cardgen.game.model import Card, Game


class Changes(NamedTuple):
    """Cards by id. `changed` gives each field that differs, with its old and new value."""

    added: list[str]
    removed: list[str]
    changed: dict[str, dict[str, tuple[Value, Value]]]


def compare(old: Game | None, new: Game) -> Changes:
    before, after = ({id: _values(card) for id, card in g.by_id.items()} if g else {} for g in (old, new))
    # A card with no name has a running number for an id, which changes when a row is inserted above it.
    numbered = defaultdict(list)
    for id in reversed(before):
        if _is_numbered(id, before[id]):
            numbered[repr(before[id])].append(id)
    for id, values in list(after.items()):
        if _is_numbered(id, values) and (same := numbered[repr(values)]):
            del before[same.pop()], after[id]
    changed = {
        id: {name: (was.get(name), now.get(name)) for name in was | now if was.get(name) != now.get(name)}
        for id, now in after.items()
        if (was := before.get(id, now)) != now
    }
    return Changes([id for id in after if id not in before], [id for id in before if id not in after], changed)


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
