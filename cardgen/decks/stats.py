"""Counts, sums and means over a game's cards or a deck list. Everything is counted in copies."""

import re
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from itertools import accumulate
from math import fsum
from typing import NamedTuple

from cardgen.base.diagnostics import Problem, suggest
from cardgen.base.values import Key, Value, as_number, cell_width, plain, printed
from cardgen.expressions import Expression, Scope
from cardgen.game.checks import Entry, box_entries
from cardgen.game.model import Game
from cardgen.game.names import NAME_FIELDS
from cardgen.game.scope import Scopes
from cardgen.read.headers import field_name

# A field with more values than this, or a longer one, is counted only when it is asked for.
_MOST_ROWS = 20
_LONGEST_LABEL = 30
# Whole numbers that span no more than this get a row each, so that a gap in a curve shows.
_WIDEST_CURVE = 30
_COLOR_OR_FILE = re.compile(r"#[0-9a-f]{3,8}|.*\.(png|jpe?g|svg|webp)", re.IGNORECASE)
_COST_FIELD = re.compile(r"(^|_)(cost|cmc|mana|energy|price)($|_)|コスト")


class Row(NamedTuple):
    """`value` is None for the cards that lack one. `label` is a table row's name, if it has one."""

    value: Value
    label: str
    copies: int
    cards: int
    share: float


class Summary(NamedTuple):
    """Of the `copies` that have a number. `not_numbers` counts those with another value, such as X."""

    copies: int
    sum: float
    mean: float
    median: float
    min: float
    max: float
    not_numbers: int


class Stats:
    """A `field` is a field's name, `id`, `component`, `zone`, or an expression."""

    def __init__(self, game: Game, entries: Iterable[Entry], lang: str) -> None:
        self.game, self.lang = game, lang
        self.entries = [entry for entry in entries if entry.count]
        self._scopes = Scopes(game, lang)
        self._names = ["id", "component", "count", "zone", *game.field_names]
        self._values: dict[str, list[Value]] = {}

    @classmethod
    def of_game(cls, game: Game, lang: str) -> "Stats":
        return cls(game, box_entries(game), lang)

    @property
    def copies(self) -> int:
        return sum(entry.count for entry in self.entries)

    @property
    def cards(self) -> int:
        return len({entry.card for entry in self.entries})

    @property
    def components(self) -> dict[str, int]:
        copies: Counter[str] = Counter()
        for entry in self.entries:
            copies[entry.card.component] += entry.count
        return dict(copies)

    def only(self, entries: Iterable[Entry]) -> "Stats":
        return Stats(self.game, entries, self.lang)

    def where(self, condition: str) -> "Stats":
        return self.only(e for e, holds in zip(self.entries, self._evaluate(condition), strict=True) if holds)

    def counts(self, field: str) -> list[Row]:
        """A card with a list of values is in a row for each. Components that never have the field are left out."""
        pairs, having = zip(self.entries, self._column(field), strict=True), self.components_with(field)
        counted = [(entry, value) for entry, value in pairs if entry.card.component in having]
        table = self.game.tables.get(self.resolve(field), {})
        groups: dict[str, tuple[Value, list[Entry]]] = {
            _group(key): (self._scopes.field(self.resolve(field), key), []) for key in table
        }
        for entry, value in counted:
            for group, member in {_group(member): member for member in _members(value) or [None]}.items():
                groups.setdefault(group, (member, []))[1].append(entry)
        for number in () if table else _gaps([value for value, _ in groups.values()]):
            groups.setdefault(_group(number), (number, []))
        total = sum(entry.count for entry, _ in counted)
        rows = []
        for value, entries in groups.values():
            copies = sum(entry.count for entry in entries)
            cards = len({entry.card for entry in entries})
            rows.append(Row(plain(value), _label(value), copies, cards, copies / total if total else 0))
        return rows if table else sorted(rows, key=_order)

    def components_with(self, field: str) -> list[str]:
        """All of them, if no card has the field."""
        pairs = zip(self.entries, self._column(field), strict=True)
        return list(dict.fromkeys(entry.card.component for entry, value in pairs if _members(value)) or self.components)

    def summary(self, field: str) -> Summary | None:
        """None unless most copies with a value have a number."""
        numbers: Counter[float] = Counter()
        others = 0
        for entry, value in zip(self.entries, self._column(field), strict=True):
            if (number := as_number(value)) is not None:
                numbers[plain(number)] += entry.count
            elif _members(value):
                others += entry.count
        copies = numbers.total()
        if not copies or copies < others:
            return None
        ordered = sorted(numbers)
        ends = list(accumulate(numbers[number] for number in ordered))
        low, high = (ordered[bisect_right(ends, index)] for index in ((copies - 1) // 2, copies // 2))
        total = _tidy(fsum(number * count for number, count in numbers.items()))
        return Summary(copies, total, total / copies, _tidy((low + high) / 2), ordered[0], ordered[-1], others)

    def usual_fields(self) -> list[str]:
        """The fields that sort the cards into a few groups, as a cost or a type does."""
        return [name for name in self.game.field_names if name not in NAME_FIELDS and self._makes_groups(name)]

    def curve_field(self) -> str | None:
        """The field for a deck's curve: one that is named like a cost, or else the first number."""
        numbers = [name for name in self.usual_fields() if self.summary(name)]
        return next(filter(_COST_FIELD.search, numbers), next(iter(numbers), None))

    def resolve(self, field: str) -> str:
        """A spreadsheet's header, such as `Mana Cost`, stands for its field."""
        return field_name(field) if field not in self._names and field_name(field) in self._names else field

    def _makes_groups(self, name: str) -> bool:
        members = [member for value in self._column(name) for member in _members(value)]
        if any(isinstance(member, dict) for member in members):
            return False
        labels = set(map(printed, members))
        if not 1 < len(labels) <= _MOST_ROWS:
            return False
        if name in self.game.tables or self.summary(name):
            return True
        is_label = all(cell_width(label) <= _LONGEST_LABEL and not _COLOR_OR_FILE.fullmatch(label) for label in labels)
        return is_label and len(labels) <= 0.75 * len(members)

    def _column(self, field: str) -> list[Value]:
        field = self.resolve(field)
        if field not in self._values:
            if field in self._names:
                self._values[field] = [scope[field] for scope in self._card_scopes]
            elif re.fullmatch(r"[\w ]*", field) and not re.search(" (if|in|is|and|or) |^not ", field):
                raise Problem(f"no card has a field `{field}`", hint=suggest(field, self._names), code="unknown-name")
            else:
                self._values[field] = self._evaluate(field)
        return self._values[field]

    @cached_property
    def _card_scopes(self) -> list[Scope]:
        return [{"zone": e.zone, **self._scopes.of(e.card), "count": e.count} for e in self.entries]

    def _evaluate(self, source: str) -> list[Value]:
        expression, values = self._compile(source), []
        for entry, scope in zip(self.entries, self._card_scopes, strict=True):
            try:
                values.append(expression(scope))
            except Problem as problem:
                error = replace(problem.diagnostics[0], detail=f"{source}, for card {entry.card.id}")
                words = [name for name in sorted(expression.names) if _is_word(scope.get(name))]
                if words and error.code == "mixed-types":
                    name = words[0]
                    hint = (
                        f"its `{name}` is `{scope[name]}`: if that is a number, write it plainly, as 1000 or 1.5; "
                        f"to count such cards as no match, start with `{name} is number and`"
                    )
                    error = replace(error, hint=hint)
                raise Problem.of([error]) from None
        return values

    def _compile(self, source: str) -> Expression:
        try:
            expression = Expression.condition(source, None)
        except Problem as problem:
            error = replace(problem.diagnostics[0], detail=source)
            has_lone_equals = re.search("[^=!<>]=[^=]", source)
            raise Problem.of([replace(error, hint="compare with ==") if has_lone_equals else error]) from None
        if unknown := expression.required - {"card", *self._names, *self._scopes.base}:
            name = min(unknown)
            quotes = f'if it is a text, write "{name}"; in a shell, put the whole expression in single quotes'
            hint = suggest(name, self._names, quotes)
            raise Problem(f"unknown name `{name}`", hint=hint, detail=source, code="unknown-name")
        return expression


def _members(value: Value) -> list[Value]:
    return [item for item in (value if isinstance(value, list | tuple) else [value]) if item not in ("", None)]


def _is_word(value: Value) -> bool:
    return isinstance(value, str) and value != "" and as_number(value) is None


def _group(value: Value) -> str:
    """`+2` and `2` are one row."""
    number = as_number(value)
    return printed(value if number is None else number)


def _label(value: Value) -> str:
    name = value.row.get("name") if isinstance(value, Key) else None
    return str(plain(name if name and isinstance(name, str) else printed(value)))


def _gaps(values: Sequence[Value]) -> range:
    numbers = [number for value in values if (number := as_number(value)) is not None]
    if not numbers or not all(isinstance(number, int) for number in numbers):
        return range(0)
    low, high = int(min(numbers)), int(max(numbers))
    # Values such as 5, 10 and 20 are steps of their own, and no curve.
    return range(low, high) if high - low <= min(_WIDEST_CURVE, 3 * len(numbers)) else range(0)


def _order(row: Row) -> tuple[int, float]:
    """Numbers rise, then texts come by their copies, and cards with no value come last."""
    if (number := as_number(row.value)) is not None:
        return 0, number
    return (2, 0) if row.value is None else (1, -row.copies)


def _tidy(number: float) -> float:
    return int(number) if float(number).is_integer() else float(printed(float(number)))
