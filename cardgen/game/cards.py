"""Drafts finished into cards: values computed, table keys matched, ids made unique."""

import unicodedata

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem, Report
from cardgen.base.patterns import lazy
from cardgen.base.values import EMPTY, Value, as_number, in_language, printed
from cardgen.expressions import Expression, Scope
from cardgen.game.entries import CARD_KEYS, DEFAULT_COUNT
from cardgen.game.fields import TableIndex, computed, expressions_in, in_dependency_order
from cardgen.game.model import Card, Component, Draft, Game, Named
from cardgen.game.names import without_tags
from cardgen.game.scope import Scopes

_PLAIN = frozenset({str, int, float, bool})
_NOT_A_WORD = lazy(r"\W+")


class Finisher:
    def __init__(self, game: Game, report: Report) -> None:
        self._game, self._report = game, report
        self._lang = game.languages[0]
        self._scopes = {lang: Scopes(game, lang) for lang in game.languages}
        self._tables = {name: TableIndex(name, rows, self._lang) for name, rows in game.tables.items()}
        self._named: dict[str, Card] = {}
        self._unnamed: list[Card] = []
        self._left_out: list[Card] = []
        self._templates: dict[tuple[str, Place], Named] = {}
        self._copies = 0

    def add(self, draft: Draft, component: Component) -> None:
        try:
            card = self._card(draft, component)
        except Problem as problem:
            self._report.extend(problem.at(draft.place).diagnostics)
            return
        component.listed.append(card)
        if card.count == 0:
            self._left_out.append(card)
            return
        self._copies += card.count
        limits.COPIES.check(self._copies, draft.place_of("count"))
        limits.CARDS.check(len(self._named) + len(self._unnamed) + 1, draft.place)
        component.cards.append(card)
        if not card.id:
            self._unnamed.append(card)
        elif (first := self._named.setdefault(card.id, card)) is not card:
            hint = f"it is first defined at {first.place}; for more copies use `count`, else give another `id`"
            self._report.error(f"card `{card.id}` is defined twice", card.place, hint, code="duplicate-name")

    def give_missing_ids(self) -> None:
        """An id made from the card's name stays the same when rows are inserted. A running number would change."""
        taken: dict[str, int] = {}
        # Cards with 0 copies come last, so that they take no id from a card of the game.
        for card in (*self._unnamed, *self._left_out):
            # Only from `name`, not the other NAME_FIELDS: users' deck lists and earlier PDFs hold these ids.
            stem = _as_id(in_language(card.fields["name"], self._lang)) if "name" in card.fields else ""
            base = stem or card.component
            while not card.id or card.id in self._named:
                taken[base] = taken.get(base, 0) + 1
                card.id = stem if stem and taken[base] == 1 else f"{base}-{taken[base]}"
            self._named[card.id] = card

    def _card(self, draft: Draft, component: Component) -> Card:
        values = draft.values
        pending = {}
        # Most cards hold only texts and numbers, and a large spreadsheet's load is mostly spent here.
        if not _PLAIN.issuperset(map(type, values.values())):
            pending = {name: value for name, value in values.items() if any(expressions_in(value))}
        for name in self._tables:
            if name in values and name not in pending:
                values[name] = self._key(draft, name)
        if pending:
            self._compute(draft, pending, component)
        count = self._count(draft)
        if "front" not in values:
            hint = "add `front: NAME` to the component"
            raise Problem("no `front` template is named", component.place, hint, code="missing-key")
        front, back = self._template(draft, "front"), self._template(draft, "back")
        card_id = self._text(values.pop("id")).strip() if "id" in values else ""
        has_back = back.name.lower() not in ("", "none")
        return Card(card_id, component.name, count, values, front, back if has_back else None, draft.place, draft)

    def _count(self, draft: Draft) -> int:
        if "count" not in draft.values:
            return DEFAULT_COUNT
        count = as_number(draft.values.pop("count"))
        if count is None or count < 0 or count != int(count):
            hint = "0 leaves it out"
            raise Problem("`count` must be a whole number, 0 or more", draft.place_of("count"), hint, code="bad-value")
        return int(count)

    def _template(self, draft: Draft, side: str) -> Named:
        """Cards share one `Named`, which makes a game quicker to load and to pickle."""
        written = self._text(draft.values.pop(side, "")), draft.place_of(side)
        if written not in self._templates:
            self._templates[written] = Named(*written)
        return self._templates[written]

    def _text(self, value: Value) -> str:
        return value if type(value) is str else printed(in_language(value, self._lang))

    def _key(self, draft: Draft, name: str) -> Value:
        try:
            return self._tables[name].key(draft.values[name])
        except Problem as problem:
            raise problem.at(draft.place_of(name)) from None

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


def _as_id(name: Value) -> str:
    """`wind-up-owl` for `Wind-Up Owl`."""
    if not isinstance(name, str | int):
        return ""
    text = without_tags(unicodedata.normalize("NFKC", printed(name))).lower()
    return _NOT_A_WORD.sub("-", text.replace("'", "").replace("’", "")).strip("-")
