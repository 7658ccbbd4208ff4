"""Runs checks over copies: those in the box, or those on a deck list."""

import itertools
import math
from collections import Counter
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from cardgen.base import limits
from cardgen.base.diagnostics import Diagnostic, Place, Problem, Report, Subject, counted
from cardgen.base.values import EMPTY, Fields, Translations, Value, as_number, in_language, plain, printed, typed
from cardgen.expressions import Expression, Scope
from cardgen.game.fields import computed, expressions_in
from cardgen.game.model import Card, Check, Game
from cardgen.game.scope import Scopes
from cardgen.read.nodes import plain_key

_NO_LIMIT = ("", "any", "unlimited")
# For sums of fractions.
_TOLERANCE = 1e-9
_BOUND_WORDS = {"total": "", "min": "at least ", "max": "at most "}
_HINT = "correct the cards; if the change is meant, change this check too"

Group = tuple[Value, ...]


@dataclass(frozen=True, slots=True)
class Entry:
    """Some copies of a card, and the place that asks for them."""

    card: Card
    count: int
    zone: str
    place: Place


class Miscount(Diagnostic):
    """Too few cards of a kind, or a zone of the wrong size. It cites the cards counted, but none is to blame."""


def box_entries(game: Game) -> list[Entry]:
    return [Entry(card, card.count, "", card.place) for card in game.cards]


def check_game(game: Game, report: Report) -> None:
    run_checks(game, game.checks, box_entries(game) if game.checks else [], game.languages[0], report, _HINT)
    if game.formats:
        # Report a mistake in a format to its designer now, not when a player's deck is checked.
        runner = _Runner(game, [], game.languages[0], "")
        for rule in itertools.chain(*game.formats.values()):
            with report.catching(rule.place):
                runner.check_names(rule)


def run_checks(game: Game, checks: list[Check], entries: Sequence[Entry], lang: str, report: Report, hint: str) -> None:
    runner = _Runner(game, entries, lang, hint)
    for check in checks:
        with report.catching(check.place):
            report.extend(runner.failures(check))


class _Runner:
    def __init__(self, game: Game, entries: Sequence[Entry], lang: str, hint: str) -> None:
        self._game, self._entries, self._hint = game, entries, hint
        self._scopes = Scopes(game, lang)
        self._fields = {entry.card: self._scopes.fields(entry.card) for entry in entries}
        self._base = self._scopes.base | {"zones": self._zones()}

    def _zones(self) -> dict[str, list[Fields]]:
        """Each zone's cards, once each however the list spreads them over lines, with `count` as listed."""
        named = ["main", *(z for rules in self._game.formats.values() for rule in rules for z in rule.zones)]
        copies: dict[str, Counter[Card]] = {zone: Counter() for zone in named}
        for entry in self._entries:
            if entry.zone:
                copies.setdefault(entry.zone, Counter())[entry.card] += entry.count
        return {
            zone: [self._fields[card] | {"count": count} for card, count in cards.items()]
            for zone, cards in copies.items()
        }

    def check_names(self, check: Check) -> None:
        scope = self._scope(None)
        for expression in expressions_in([check.where, check.every, *check.bounds.values()]):
            expression.check_names(scope)
        for message in (check.message or {}).values():
            message.check_names(scope | {"found": EMPTY, "expected": EMPTY})

    def _scope(self, entry: Entry | None) -> Scope:
        if entry is None:
            return dict.fromkeys((*self._game.readable_fields, "card", "zone"), EMPTY) | self._base
        fields = self._fields[entry.card]
        return {"zone": entry.zone, **fields, **self._base, "card": fields}

    def failures(self, check: Check) -> Iterator[Diagnostic]:
        chosen = [
            entry
            for entry in self._entries
            if (not check.components or entry.card.component in check.components)
            and (not check.zones or entry.zone in check.zones)
            and (check.where is None or check.where(self._scope(entry)))
        ]
        if check.every:
            yield from self._every(check, check.every, chosen)
        if check.bounds or check.expect:
            for group, members in self._groups(check, chosen).items():
                yield from self._bounds(check, group, members)
                yield from self._expectations(check, group, members)

    def _every(self, check: Check, every: Expression, chosen: list[Entry]) -> Iterator[Diagnostic]:
        message = f"this does not hold: {' '.join(every.source.split())}"
        if every.names <= self._base.keys() and not (check.where or check.components or check.zones):
            if not every(self._base):
                yield self._failure(check, message, [], {})
            return
        for entry in chosen:
            if not every(self._scope(entry)):
                yield self._failure(check, message, [entry], {})

    def _groups(self, check: Check, chosen: list[Entry]) -> dict[Group, list[Entry]]:
        """Groups come from the table or the check as well as the cards, so that an absent one is seen."""
        found: dict[Group, list[Entry]] = {}
        spellings = [_Spellings(self._stated(check, index)) for index in range(len(check.per))]
        for entry in chosen:
            values = [_listed(plain(self._fields[entry.card][name])) for name in check.per]
            names = [map(known.of, listed) for known, listed in zip(spellings, values, strict=True)]
            for group in itertools.product(*names):
                found.setdefault(group, []).append(entry)
        if check.per and check.bounds.keys() <= {"max"}:
            # An empty group cannot fail.
            return found
        axes = [self._axis(check, index, found) for index in range(len(check.per))]
        limits.RANGE.check(math.prod(map(len, axes)))
        return {group: [] for group in itertools.product(*axes)} | found

    def _axis(self, check: Check, index: int, found: Collection[Group]) -> list[str]:
        """The values that one of the `per` fields should have."""
        name = check.per[index]
        is_stated = check.groups.get(name) or self._game.tables.get(name)
        held = [] if is_stated else [group[index] for group in found]
        return list(dict.fromkeys([*held, *self._stated(check, index)]))

    def _stated(self, check: Check, index: int) -> list[str]:
        """The values that the check or a table names for one of the `per` fields."""
        name = check.per[index]
        values = list(check.groups.get(name) or self._game.tables.get(name) or [])
        if index == 0:
            for by_group in (*check.bounds.values(), check.expect):
                if isinstance(by_group, dict):
                    values += by_group
        return list(map(printed, values))

    def _bounds(self, check: Check, group: Group, members: list[Entry]) -> Iterator[Diagnostic]:
        found = sum(entry.count * self._weight(check, entry) for entry in members)
        for kind, bound in check.bounds.items():
            if isinstance(bound, dict):
                bound = _for_group(bound, group, 0 if kind == "total" else None)
            elif "" in group:
                # Cards that lack the field form no group of their own.
                continue
            limit = self._limit(check, kind, bound, group, members)
            if limit is None:
                continue
            too_few = kind != "max" and found < limit - _TOLERANCE
            too_many = kind != "min" and found > limit + _TOLERANCE
            if too_few or too_many:
                amount = f"`{check.sum}` adds up to {printed(found)}" if check.sum else counted(found, "copy", "copies")
                message = f"{self._label(check, group)}: {amount}, expected {_BOUND_WORDS[kind]}{printed(limit)}"
                extra = {"found": found, "expected": limit} | self._keys(check, group, members)
                # A rule about the whole deck concerns no card.
                concerned = members if group or check.zones or check.where else []
                is_excess = too_many and bool(group or check.where)
                yield self._failure(check, message, concerned, extra, Diagnostic if is_excess else Miscount)

    def _limit(self, check: Check, kind: str, bound: Value, group: Group, members: list[Entry]) -> float | None:
        """Where cards that share a name have limits of their own, the strictest holds."""
        values = [bound]
        if isinstance(bound, Expression):
            deciding: list[Entry | None] = list({entry.card: entry for entry in members}.values())
            if not deciding or kind == "total" or bound.names <= self._base.keys():
                deciding = deciding[:1] or [None]
            values = [bound(self._scope(entry) | self._keys(check, group, members)) for entry in deciding]
        numbers = []
        for value in values:
            if (number := as_number(value)) is not None:
                numbers.append(number)
            elif value is not None and printed(value).lower() not in _NO_LIMIT:
                hint = "`any` means no limit"
                raise Problem(f"`{kind}` must be a number, not `{printed(value)}`", hint=hint, code="bad-value")
        strictest = min if kind == "max" else max
        return strictest(numbers, default=None)

    def _keys(self, check: Check, group: Group, members: list[Entry]) -> Scope:
        """An empty group has no card to take values from, but its keys are known."""
        if members:
            return {}
        return {name: self._scopes.field(name, typed(key)) for name, key in zip(check.per, group, strict=True)}

    def _weight(self, check: Check, entry: Entry) -> int | float:
        value = self._fields[entry.card][check.sum] if check.sum else 1
        number = 0 if value == "" else as_number(value)
        if number is None:
            message = f"cannot add up `{check.sum}`: `{entry.card.id}` has `{printed(value)}`"
            raise Problem(message, entry.place, "write a number", code="bad-value")
        return number

    def _expectations(self, check: Check, group: Group, members: list[Entry]) -> Iterator[Diagnostic]:
        expected = _for_group(dict(check.expect), group, None)
        if check.expect and expected is None and members:
            yield self._failure(check, f"{self._label(check, group)}: not among the expected cards", members, {})
        for name, written in (expected or {}).items():
            for entry in members:
                wanted = computed(written, dict.fromkeys(self._game.languages, self._scope(entry)))
                actual = entry.card.fields.get(name, self._fields[entry.card][name])
                languages = self._game.written_languages if isinstance(wanted, Translations) else [self._scopes.lang]
                for lang in languages:
                    has, needs = (printed(in_language(v, lang)) or "none" for v in (actual, wanted))
                    if has != needs:
                        message = f"{self._label(check, group)}: `{name}` is {has}, expected {needs}"
                        yield self._failure(check, message, [entry], {"found": has, "expected": needs})

    def _label(self, check: Check, group: Group) -> str:
        parts = [" + ".join(check.components), " + ".join(check.zones)]
        if check.where and not check.per:
            parts.append(f"where {check.where.source.strip()}")
        parts += [f"{name} {value or 'none'}" for name, value in zip(check.per, group, strict=True)]
        return ", ".join(filter(None, parts)) or "all cards"

    def _failure(
        self, check: Check, message: str, members: list[Entry], extra: Scope, kind: type[Diagnostic] = Diagnostic
    ) -> Diagnostic:
        if check.message:
            scope = {"found": EMPTY, "expected": EMPTY} | self._scope(members[0] if members else None) | extra
            message = printed(check.message[self._scopes.lang](scope))
        subjects = tuple(Subject(entry.card.id, "", entry.place) for entry in members)
        return kind(message, check.place, self._hint, subjects=subjects, code="check-failed")


class _Spellings:
    """`+2` and `2` are one group, which goes by the spelling that was stated, or else met first."""

    def __init__(self, stated: list[str]) -> None:
        self._stated = set(stated)
        self._by_number = {as_number(text): text for text in stated}

    def of(self, value: Value) -> str:
        text = printed(value)
        number = as_number(text)
        return text if number is None or text in self._stated else self._by_number.setdefault(number, text)


def _listed(value: Value) -> list[Value]:
    return value if isinstance(value, list) else [value]


def _for_group(by_group: dict[Value, Value], group: Group, otherwise: Value) -> Value:
    """Mappings are keyed by the first field of `per`."""
    return by_group.get(plain_key(group[0]), otherwise) if group else otherwise
