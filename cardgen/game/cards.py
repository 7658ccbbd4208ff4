"""Drafts finished into cards: values computed, table keys matched, ids made unique."""

import re
import unicodedata

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, Report
from cardgen.base.values import EMPTY, Value, as_number, in_language, printed
from cardgen.expressions import Expression, Scope
from cardgen.game.entries import CARD_KEYS, DEFAULT_COUNT, Draft
from cardgen.game.fields import TableIndex, computed, expressions_in, in_dependency_order
from cardgen.game.model import Card, Component, Game, Named
from cardgen.game.names import without_tags
from cardgen.game.scope import Scopes

_PLAIN = (str, int)
_MISTAKEN_COUNTS = ("qty", "quantity", "copies", "枚数", "cout", "coutn", "cuont", "counts", "Count")


class Finisher:
    def __init__(self, game: Game, report: Report) -> None:
        self._game, self._report = game, report
        self._lang = game.languages[0]
        self._scopes = {lang: Scopes(game, lang) for lang in game.languages}
        self._tables = {name: TableIndex(name, rows, self._lang) for name, rows in game.tables.items()}
        self._named: dict[str, Card] = {}
        self._unnamed: list[Card] = []
        self._copies = 0

    def add(self, draft: Draft, component: Component) -> None:
        try:
            card = self._card(draft, component)
        except Problem as problem:
            self._report.extend(problem.at(draft.place).diagnostics)
            return
        if card.count == 0:
            return
        self._copies += card.count
        limits.COPIES.check(self._copies, draft.place_of("count"))
        limits.CARDS.check(len(self._named) + len(self._unnamed) + 1, draft.place)
        component.cards.append(card)
        if not card.id:
            self._unnamed.append(card)
        elif (first := self._named.setdefault(card.id, card)) is not card:
            hint = f"it is first defined at {first.place}; for more copies use `count`, else give another `id`"
            self._report.error(f"card `{card.id}` is defined twice", card.place, hint)

    def give_missing_ids(self) -> None:
        """An id made from the card's name stays the same when rows are inserted. A running number would change."""
        taken: dict[str, int] = {}
        for card in self._unnamed:
            # Only from `name`, not the other NAME_FIELDS: users' deck lists and earlier PDFs hold these ids.
            name = in_language(card.fields.get("name"), self._lang)
            name = unicodedata.normalize("NFKC", printed(name)) if isinstance(name, str | int) else ""
            stem = re.sub(r"\W+", "-", re.sub("['’]", "", without_tags(name).lower())).strip("-")
            base = stem or card.component
            while not card.id or card.id in self._named:
                taken[base] = taken.get(base, 0) + 1
                card.id = stem if stem and taken[base] == 1 else f"{base}-{taken[base]}"
            self._named[card.id] = card

    def _card(self, draft: Draft, component: Component) -> Card:
        values = draft.values
        pending = {n: v for n, v in values.items() if type(v) not in _PLAIN and next(expressions_in(v), None)}
        for name in self._tables.keys() & values.keys():
            if name not in pending:
                values[name] = self._key(draft, name)
        if pending:
            self._compute(draft, pending, component)
        if "count" not in values:
            self._check_count_spelling(draft)
        count = as_number(values.get("count", DEFAULT_COUNT))
        if count is None or count < 0 or count != int(count):
            raise Problem("`count` must be a whole number, 0 or more", draft.place_of("count"), "0 leaves it out")
        if "front" not in values:
            raise Problem("no `front` template is named", component.place, "add `front: NAME` to the component")
        front, back = (Named(self._text(draft, side), draft.place_of(side)) for side in ("front", "back"))
        card_id = self._text(draft, "id").strip()
        for name in CARD_KEYS:
            values.pop(name, None)
        named_back = None if back.name.lower() in ("", "none") else back
        return Card(card_id, component.name, int(count), values, front, named_back, draft.place, draft)

    def _text(self, draft: Draft, name: str) -> str:
        return printed(in_language(draft.values.get(name), self._lang))

    def _key(self, draft: Draft, name: str) -> Value:
        try:
            return self._tables[name].key(draft.values[name])
        except Problem as problem:
            raise problem.at(draft.place_of(name)) from None

    def _check_count_spelling(self, draft: Draft) -> None:
        for name in _MISTAKEN_COUNTS:
            if type(draft.values.get(name)) is int and name in draft.places:
                hint = "write `count` for the number of copies; if this field is meant, add `count: 1`"
                self._report.warn(f"`{name}` is only a field, so one copy is printed", draft.places[name], hint)

    def _compute(self, draft: Draft, pending: dict[str, Value], component: Component) -> None:
        scopes: dict[str, Scope] = {}
        blank = dict.fromkeys(self._game.field_names, EMPTY) | {"component": component.name, "count": DEFAULT_COUNT}
        for lang, view in self._scopes.items():
            fields = {n: view.field(n, v) for n, v in draft.values.items() if n not in pending}
            scopes[lang] = blank | fields | view.base
            # The other cards do not exist yet.
            del scopes[lang]["components"]
        for name in in_dependency_order(pending):
            structural = isinstance(pending[name], Expression) and name in CARD_KEYS
            draft.values[name] = computed(pending[name], {self._lang: scopes[self._lang]} if structural else scopes)
            if name in self._tables:
                draft.values[name] = self._key(draft, name)
            for lang, scope in scopes.items():
                scope[name] = self._scopes[lang].field(name, draft.values[name])
