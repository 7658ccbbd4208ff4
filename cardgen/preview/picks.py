"""Cards that are picked on the page: whether they are a legal deck, their curve, their list and their sheets."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem, Report
from cardgen.base.values import Fields, Value
from cardgen.building.edition import Edition
from cardgen.building.selections import plan_selection
from cardgen.decks.checking import check_deck, chosen_format, listed_copies
from cardgen.decks.matching import read_deck, vocabulary_of
from cardgen.decks.stats import Stats
from cardgen.game.checks import Entry
from cardgen.game.model import Game
from cardgen.game.names import card_name
from cardgen.preview.problems import described
from cardgen.sheets.product import Product
from cardgen.versions.selection import Selection

_LIST_NAME = "list"


class Pick(NamedTuple):
    """An empty `zone` is the main one."""

    id: str
    zone: str
    copies: int


def read_picks(sent: Value) -> list[Pick]:
    """From the page's JSON: a list of [id, zone, copies]."""
    if not (isinstance(sent, list) and all(map(_is_pick, sent))):
        raise Problem("the picked cards cannot be read", hint="reload the page", code="bad-request")
    picks = [Pick(*pick) for pick in sent]
    limits.COPIES.check(sum(pick.copies for pick in picks))
    return picks


def _is_pick(sent: Value) -> bool:
    return isinstance(sent, list) and list(map(type, sent)) == [str, str, int] and sent[2] >= 1


def read_list(game: Game, data: bytes, name: str, lang: str) -> Fields:
    """The picks in a pasted list or a file, with what could not be read."""
    report, copies, main = Report(), Counter[tuple[str, str]](), vocabulary_of(game).main
    with report.catching():
        for entry in read_deck(game, data, name or _LIST_NAME, report, lang):
            copies[entry.card.id, "" if entry.zone == main else entry.zone] += entry.count
    picks = [[card_id, zone, count] for (card_id, zone), count in copies.items() if count > 0]
    return {"picks": picks, "problems": described(report.diagnostics)}


def summary(game: Game, picks: Sequence[Pick], lang: str, format_name: str, field: str) -> Fields:
    """A format or field that the game no longer has gives way to the usual one."""
    entries, report = _entries(game, picks), Report()
    chosen, main = chosen_format(game, format_name if format_name in game.formats else None), vocabulary_of(game).main
    result = check_deck(game, entries, chosen, lang, report)
    zones = dict.fromkeys([main, *(zone for rule in game.formats.get(chosen or "", ()) for zone in rule.zones)])
    return {
        "formats": list(game.formats),
        "format": chosen,
        "zones": [["" if zone == main else zone, zone] for zone in zones | dict.fromkeys(result.zones)],
        "ok": result.ok and 0 < len(entries) == len(picks),
        "violations": [
            {
                "message": broken.message,
                "rule": str(broken.rule or ""),
                "cards": broken.cards if broken.blames_cards else [],
            }
            for broken in result.violations
        ],
        "missing": sum(card.copies for card in result.missing),
        "extra": sum(card.copies for card in result.extra),
        "left_out": result.left_out,
        "curve": _curve(game, entries, lang, field),
        "list": _list_text(game, entries, lang),
    }


def sheets(edition: Edition, picks: Sequence[Pick]) -> list[Product]:
    """What `cardgen sheets --deck` writes for the list."""
    game = edition.faces.game
    if gone := [pick.id for pick in picks if pick.id not in game.by_id]:
        raise Problem(f"the game has no card `{gone[0]}`", hint="remove it from the picked cards", code="unknown-card")
    selection = Selection(copies=listed_copies(_entries(game, picks)))
    selected = plan_selection(edition.faces, edition.settings, selection, Report())
    return [product for make in selected.makers.values() for product in make()]


def _entries(game: Game, picks: Sequence[Pick]) -> list[Entry]:
    """The main zone comes first. The page marks the picks that the game no longer has."""
    main, zones = vocabulary_of(game).main, list(dict.fromkeys(["", *(pick.zone for pick in picks)]))
    known = sorted((pick for pick in picks if pick.id in game.by_id), key=lambda pick: zones.index(pick.zone))
    return [
        Entry(game.by_id[pick.id], pick.copies, pick.zone or main, Place(_LIST_NAME, line))
        for line, pick in enumerate(known, 1)
    ]


def _curve(game: Game, entries: list[Entry], lang: str, field: str) -> Fields | None:
    """The field is chosen from the whole game, so that it stays the same while cards are picked."""
    whole, fields, usual = _whole_game(game, lang)
    if not fields:
        return None
    field = field if field in fields else usual or fields[0]
    stats = Stats(game, entries, lang)
    copies, numbers = {row.label: row.copies for row in stats.counts(field)}, stats.summary(field)
    labels = dict.fromkeys(row.label for row in whole.counts(field) if row.value is not None)
    return {
        "fields": fields,
        "field": field,
        "is_numeric": whole.summary(field) is not None,
        "rows": [[label, copies.get(label, 0)] for label in labels],
        "mean": numbers and round(numbers.mean, 2),
    }


# The page asks again at each click.
@lru_cache(maxsize=1)
def _whole_game(game: Game, lang: str) -> tuple[Stats, list[str], str | None]:
    whole = Stats.of_game(game, lang)
    return whole, whole.usual_fields(), whole.curve_field()


def _list_text(game: Game, entries: list[Entry], lang: str) -> str:
    """With names, unless they would read back as other cards: two cards may share one."""
    shared = Counter(card_name(card, lang).casefold() for card in game.by_id.values())
    names = [card_name(entry.card, lang) for entry in entries]
    names = [name if shared[name.casefold()] == 1 else e.card.id for name, e in zip(names, entries, strict=True)]
    text, report = _written(game, entries, names), Report()
    with report.catching():
        again = read_deck(game, text.encode(), _LIST_NAME, report, lang) if entries else []
        read, meant = ([(e.card, e.count, e.zone) for e in found] for found in (again, entries))
        if not report.additions and read == meant:
            return text
    return _written(game, entries, [entry.card.id for entry in entries])


def _written(game: Game, entries: list[Entry], names: list[str]) -> str:
    lines: list[str] = []
    zone = vocabulary_of(game).main
    for entry, name in zip(entries, names, strict=True):
        if entry.zone != zone:
            zone = entry.zone
            lines += ["", f"{zone}:"] if lines else [f"{zone}:"]
        lines.append(f"{entry.count} {name}")
    return "".join(f"{line}\n" for line in lines)
