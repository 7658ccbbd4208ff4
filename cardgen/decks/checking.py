"""Checks a deck list against a format, or against the contents of the box."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from cardgen.base.diagnostics import Diagnostic, Place, Problem, Report, listing, suggest
from cardgen.base.values import Value, printed_runs
from cardgen.decks import WORDS
from cardgen.decks.matching import vocabulary_of
from cardgen.game.checks import Entry, Miscount, run_checks
from cardgen.game.model import Check, Game
from cardgen.game.names import card_name

_CARDS_BY_NAME = 6


class Violation(NamedTuple):
    """A broken rule, with the lines of the list and the cards that it concerns."""

    message: str
    rule: Place | None
    lines: list[int]
    cards: list[str]
    blames_cards: bool = True


class Difference(NamedTuple):
    """`copies` is how many the list has too few or too many of a card."""

    id: str
    name: str
    copies: int
    expected: int
    lines: list[int]


@dataclass
class DeckResult:
    """`format` is None for a list that was compared with the box. `left_out` names unmentioned components."""

    format: str | None
    zones: dict[str, int]
    ok: bool = False
    violations: list[Violation] = field(default_factory=list)
    missing: list[Difference] = field(default_factory=list)
    extra: list[Difference] = field(default_factory=list)
    left_out: list[str] = field(default_factory=list)

    @property
    def copies(self) -> int:
        return sum(self.zones.values())

    def as_json(self) -> dict[str, Value]:
        return {
            "format": self.format,
            "copies": self.copies,
            "zones": self.zones,
            "violations": [
                {"message": v.message, "rule": v.rule and str(v.rule), "lines": v.lines, "cards": v.cards}
                for v in self.violations
            ],
            "missing": [difference._asdict() for difference in self.missing],
            "extra": [difference._asdict() for difference in self.extra],
            "left_out": self.left_out,
        }


def check_deck(game: Game, entries: Sequence[Entry], format_name: str | None, lang: str, report: Report) -> DeckResult:
    """Every fault goes to `report` as well. A report that has already failed never gives an `ok` result."""
    result = DeckResult(chosen_format(game, format_name), {})
    for entry in entries:
        result.zones[entry.zone] = result.zones.get(entry.zone, 0) + entry.count
    if result.format is None:
        _compare_with_box(game, entries, lang, result, report)
    else:
        _check_format(game, result.format, [e for e in entries if e.count], lang, result, report)
    result.ok = not report.failed
    return result


def listed_copies(entries: Sequence[Entry]) -> Counter[str]:
    copies: Counter[str] = Counter()
    for entry in entries:
        copies[entry.card.id] += entry.count
    return copies


def missing_copies(game: Game, entries: Sequence[Entry]) -> dict[str, int]:
    """The copies that the list lacks, by card id, among the components that it mentions."""
    return {card: -surplus for card, surplus in _surplus(game, entries).items() if surplus < 0}


def left_out(game: Game, entries: Sequence[Entry]) -> list[str]:
    """The components that the list never mentions."""
    mentioned = {entry.card.component for entry in entries}
    return [name for name in game.components if name not in mentioned]


def chosen_format(game: Game, name: str | None) -> str | None:
    if name is None:
        return next(iter(game.formats), None)
    for known in (name, *game.formats):
        if known in game.formats and known.casefold() == name.casefold():
            return known
    hint = suggest(name, game.formats) if game.formats else "without `--as`, the list is compared with the box"
    raise Problem(f"`{game.name}` has no format `{name}`", game.place, hint, code="unknown-format")


def _surplus(game: Game, entries: Sequence[Entry]) -> dict[str, int]:
    held = listed_copies(entries)
    mentioned = {entry.card.component for entry in entries}
    return {card.id: held[card.id] - card.count for card in game.by_id.values() if card.component in mentioned}


def _compare_with_box(game: Game, entries: Sequence[Entry], lang: str, result: DeckResult, report: Report) -> None:
    if not entries:
        return
    lines: dict[str, list[int]] = {}
    for entry in entries:
        lines.setdefault(entry.card.id, []).append(entry.place.line)
    for card_id, surplus in _surplus(game, entries).items():
        if surplus:
            card = game.by_id[card_id]
            found = Difference(card_id, card_name(card, lang), abs(surplus), card.count, lines.get(card_id, []))
            (result.extra if surplus > 0 else result.missing).append(found)
    result.left_out = left_out(game, entries)
    say = WORDS.words(lang)
    sides = {"box.missing": result.missing, "box.extra": result.extra}
    counts = [say(key, copies=sum(card.copies for card in cards)) for key, cards in sides.items() if cards]
    if counts:
        hint = say("box.print_replacements", game=game.name) if result.missing else ""
        report.error(say("box.differs") + say.listing(counts), Place(entries[0].place.file), hint, code="box-differs")


def _check_format(
    game: Game, name: str, entries: Sequence[Entry], lang: str, result: DeckResult, report: Report
) -> None:
    rules = game.formats[name]
    result.violations = _zone_violations(game, name, rules, entries, lang, report)
    found = Report()
    run_checks(game, rules, entries, lang, found, hint="")
    at = {(entry.card.id, entry.place): entry for entry in entries}
    for fault in found.diagnostics:
        members = [at[s.card, s.place] for s in fault.subjects if s.place and (s.card, s.place) in at]
        violation = _violation(fault.message, fault.place, members)
        result.violations.append(violation._replace(blames_cards=not isinstance(fault, Miscount)))
        detail = _citation(members, lang) or fault.detail
        report.add(Diagnostic(fault.message, fault.place, fault.hint, fault.severity, detail, code=fault.code))


def _zone_violations(
    game: Game, name: str, rules: list[Check], entries: Sequence[Entry], lang: str, report: Report
) -> list[Violation]:
    """No rule would count the cards in a zone that the format does not have."""
    known = dict.fromkeys(zone for rule in rules for zone in rule.zones)
    if not all(rule.zones for rule in rules) or not rules:
        known[vocabulary_of(game).main] = None
    strays: dict[str, list[Entry]] = {}
    for entry in entries:
        if entry.zone not in known:
            strays.setdefault(entry.zone, []).append(entry)
    violations, say = [], WORDS.words(lang)
    place = rules[0].place if rules else game.place
    for zone, members in strays.items():
        values = {"format": name, "zone": zone, "zones": say.listing(known)}
        fault = say.diagnostic("error", "format.no_zone", place, code="unknown-zone", **values)
        violations.append(_violation(fault.message, place, members))
        report.add(replace(fault, detail=_citation(members, lang)))
    return violations


def _violation(message: str, rule: Place | None, members: list[Entry]) -> Violation:
    lines = sorted({entry.place.line for entry in members})
    return Violation(message, rule, lines, list(dict.fromkeys(entry.card.id for entry in members)))


def _citation(members: list[Entry], lang: str) -> str:
    if len(members) > _CARDS_BY_NAME:
        return f"{members[0].place.file}, lines {listing(printed_runs(entry.place.line for entry in members), 40)}"
    return "; ".join(f"{e.place.file}:{e.place.line}: {e.count} {card_name(e.card, lang)}" for e in members)
