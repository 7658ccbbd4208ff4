"""One question about a set of cards, answered as plain data for `cardgen stats` and for rulesheets."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardgen.base.diagnostics import Problem, Report, listing, suggest
from cardgen.base.misuse import MisuseError
from cardgen.base.project import File, Project
from cardgen.base.values import Fields, Value
from cardgen.decks.list_files import read_list
from cardgen.decks.matching import vocabulary_of
from cardgen.decks.odds import odds_of_at_least
from cardgen.decks.stats import Stats
from cardgen.game.loader import load_in_one_language, only_game
from cardgen.game.model import Game


class Query(NamedTuple):
    """With no `by`, the usual fields are counted. `draw` asks for the odds of drawing cards that match `where`."""

    by: Sequence[str] = ()
    where: str | None = None
    draw: int | None = None
    components: Sequence[str] = ()
    zones: Sequence[str] = ()


def stats_of(
    project: Project,
    name: str | None,
    options: Mapping[str, Value],
    lang: str | None,
    deck: File | None,
    query: Query,
    report: Report,
) -> tuple[Game, Fields]:
    """The game, and the answer about its cards or about a deck list."""
    if query.draw is not None and query.where is None:
        raise MisuseError("--draw goes with --where, which says what you hope to draw: --where 'cost <= 2'")
    if query.draw is not None and query.draw < 1:
        raise MisuseError("--draw must be at least 1")
    if query.zones and not deck:
        raise MisuseError("--zone goes with --deck")
    games = load_in_one_language(project, report, name, options, lang)
    report.raise_errors()
    game = only_game(games)
    shown = lang or game.languages[0]
    cards = Stats(game, read_list(game, deck, lang, report), shown) if deck else Stats.of_game(game, shown)
    # Figures from a list that was only partly read would be wrong.
    report.raise_errors()
    result = answer(cards, query, report)
    if result.get("matching") == 0:
        hint = "texts must match exactly; --by FIELD shows a field's values"
        report.warn(f"no card matches `{query.where}`", hint=hint, code="no-cards")
    return game, result


def answer(stats: Stats, query: Query, report: Report) -> Fields:
    """`report` gets a note for the cards that are left out without being asked."""
    is_deck = any(entry.zone for entry in stats.entries)
    if is_deck:
        stats = _in_zones(stats, query, report)
    if query.components:
        stats = _in_components(stats, query.components)
    matching = stats if query.where is None else stats.where(query.where)
    if query.draw is not None and not query.components and not is_deck:
        stats = _shuffled_with(matching, stats, report)
    fields = [matching.resolve(field) for field in query.by] or matching.usual_fields()
    summaries = {field: matching.summary(field) for field in (fields if query.by else stats.game.field_names)}
    result: Fields = {
        "game": stats.game.name,
        "copies": stats.copies,
        "cards": stats.cards,
        "components": stats.components,
        "by": {field: [row._asdict() for row in matching.counts(field)] for field in fields},
        "counted_in": {field: matching.components_with(field) for field in fields},
        "numbers": {field: summary._asdict() for field, summary in summaries.items() if summary},
    }
    if query.where is not None:
        result |= {"where": query.where, "matching": matching.copies}
    if query.draw is not None:
        odds = odds_of_at_least(stats.copies, matching.copies, query.draw)
        result |= {"draw": query.draw, "odds": odds, "expected": query.draw * matching.copies / stats.copies}
    return result


def _in_components(stats: Stats, names: Sequence[str]) -> Stats:
    for name in names:
        if name not in stats.game.components:
            raise Problem(f"unknown component `{name}`", hint=suggest(name, stats.game.components), code="unknown-name")
    return stats.only(entry for entry in stats.entries if entry.card.component in names)


def _in_zones(stats: Stats, query: Query, report: Report) -> Stats:
    """A sideboard is not part of the curve, and is not drawn from."""
    listed, words = dict.fromkeys(entry.zone for entry in stats.entries), vocabulary_of(stats.game)
    zones = [words.zone(zone) or zone for zone in query.zones]
    for zone in zones:
        if zone not in listed:
            raise Problem(f"the list has no cards in a zone `{zone}`", hint=suggest(zone, listed), code="unknown-zone")
    if not zones:
        if words.main not in listed or len(listed) == 1 or ("zone" in query.by and query.draw is None):
            return stats
        zones = [words.main]
        others = listing(zone for zone in listed if zone != words.main)
        hint = "choose zones with --zone"
        report.note(f"only the zone `{words.main}` is counted, and not {others}", hint=hint, code="cards-left-out")
    return stats.only(entry for entry in stats.entries if entry.zone in zones)


def _shuffled_with(matching: Stats, whole: Stats, report: Report) -> Stats:
    """The draw pile: the components that hold a matching card, and those with the same size and back."""
    looks = {
        name: {(component.size, card.back and card.back.name) for card in component.cards}
        for name, component in whole.game.components.items()
    }
    wanted = {look for name in matching.components or looks for look in looks[name]}
    if others := [name for name in whole.components if looks[name].isdisjoint(wanted)]:
        message = f"left out of the pile, for another size or back: {listing(others)}"
        report.note(message, hint="choose the pile with --component", code="cards-left-out")
    return whole.only(entry for entry in whole.entries if entry.card.component not in others)
