"""Edits that need no enlarged card: of many cells at once, and adding and removing cards and fields."""

from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.values import Value
from cardgen.game.entries import ENTRY_KEYS
from cardgen.game.model import Card, Game
from cardgen.game.names import card_name
from cardgen.preview.editing.card_fields import CardFields, typed_into
from cardgen.preview.editing.csv_edits import Cell, Column, Rows
from cardgen.preview.editing.editable import Edit, Editable, half_width
from cardgen.preview.editing.files import OwnFiles
from cardgen.preview.editing.new_cards import NewCard
from cardgen.preview.editing.picture_edits import picture_fields
from cardgen.preview.editing.refusal import Refusal
from cardgen.preview.editing.request import Request
from cardgen.preview.editing.trial import Reach
from cardgen.preview.editing.yaml_edits import ABSENT, Key, Keys
from cardgen.preview.editing.yaml_lists import Copied, Item
from cardgen.read.headers import column_field

DECK_ACTIONS = ("cells", "add_card", "duplicate_card", "remove_cards", "add_field")


class Plan(NamedTuple):
    """`label` names what is edited."""

    label: str
    edits: list[Edit]
    reach: Reach


class DeckEdits:
    def __init__(self, game: Game, lang: str, files: OwnFiles) -> None:
        self._game, self._lang, self._files = game, lang, files

    def plan(self, action: str, request: Request) -> Plan:
        if action == "cells":
            return self._cells(request.parts("cells"))
        if action == "remove_cards":
            return self._remove([self._card(part) for part in request.parts("cards")])
        card = self._card(request)
        if action == "add_field":
            return self._add_field(card, request.text("name"))
        new = NewCard(self._game, card, self._fields(card))
        return self._copy(card, new.blank(request.text("name")) if action == "add_card" else new.duplicate())

    def _card(self, request: Request) -> Card:
        if request.text("card") not in self._game.listed:
            raise Refusal("gone")
        return self._game.listed[request.text("card")]

    def _fields(self, card: Card) -> CardFields:
        return CardFields(self._game, card, self._files)

    def _cells(self, cells: list[Request]) -> Plan:
        parts: dict[Card, dict[str, Editable]] = {}
        edits = []
        for cell in cells:
            card, name, text = self._card(cell), cell.text("name"), cell.text("text")
            if card not in parts:
                parts[card] = self._fields(card).all()
            if name in picture_fields(self._game.component_of(card)):
                self._files.check_inside(text)
            edits.append(typed_into(parts[card], name, text))
        names = dict.fromkeys(cell.text("name") for cell in cells)
        return Plan(", ".join(names), _together(edits), Reach(edited=parts))

    def _add_field(self, card: Card, header: str) -> Plan:
        name, fields = column_field(half_width(header)), self._fields(card)
        if not name.isidentifier():
            raise Refusal("field_name")
        if name in ENTRY_KEYS or any(label.partition(".")[0] == name for label in fields.all()):
            raise Refusal("field_taken", name=name)
        return Plan(name, [next(iter(fields.parts(name).values())).set("")], Reach(edited=[card]))

    def _copy(self, card: Card, changes: list[Edit]) -> Plan:
        holder = self._holder(card)
        if isinstance(holder, Item):
            edits = [Edit(holder, Copied({key.path: value for key, value in changes if isinstance(key, Key)}))]
        else:
            cells = [Edit(cell._replace(row=cell.row + 1), text) for cell, text in changes if isinstance(cell, Cell)]
            edits = [Edit(holder, {_row(card): 2}), *cells]
        return Plan(card.component, edits, Reach(copied=card))

    def _remove(self, cards: list[Card]) -> Plan:
        removed = set(cards)
        if any(removed.issuperset(component.listed) for component in set(map(self._game.component_of, cards))):
            raise Refusal("last_card")
        items, rows = list[Edit](), dict[Rows, dict[int, int]]()
        # From the last one up, so that the others stay where they are.
        for card in sorted(removed, key=lambda card: card.place, reverse=True):
            if isinstance(holder := self._holder(card), Item):
                items.append(Edit(holder, ABSENT))
            else:
                rows.setdefault(holder, {})[_row(card)] = 0
        limits.YAML_EDITS.check(len(items))
        label = card_name(cards[0], self._lang) if len(cards) == 1 else cards[0].component
        return Plan(label, [*items, *(Edit(*pair) for pair in rows.items())], Reach(removed=removed))

    def _holder(self, card: Card) -> Item | Rows:
        """The card's item of a list, or the rows of its file."""
        fields = self._fields(card)
        fields.check_own()
        assert card.draft
        grid = card.draft.cells[0].grid if card.draft.cells else None
        if grid and grid.separator:
            return Rows(grid.file, grid.encoding, grid.separator)
        return Item(card.place, grid.encoding if grid else None)


def _row(card: Card) -> int:
    assert card.draft and card.draft.cells
    return card.draft.cells[1].number


def _together(edits: list[Edit]) -> list[Edit]:
    """The same edits by column or file, in an order in which none moves what a later one changes."""
    columns: dict[Cell, dict[int, Value]] = {}
    keys: dict[str, list[tuple[Key, Value]]] = {}
    for target, value in edits:
        if isinstance(target, Cell):
            columns.setdefault(target._replace(row=0), {})[target.row] = value
        else:
            assert isinstance(target, Key)
            keys.setdefault(target.file, []).append((target, value))
    limits.YAML_EDITS.check(sum(map(len, keys.values())))
    for pairs in keys.values():
        pairs.sort(key=lambda pair: pair[0].place, reverse=True)
    in_csv = [Edit(Column(cell), texts) for cell, texts in columns.items()]
    return [*in_csv, *(Edit(Keys(file), pairs) for file, pairs in keys.items())]
