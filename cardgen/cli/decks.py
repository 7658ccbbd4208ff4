"""Deck lists on the command line."""

from collections.abc import Sequence
from pathlib import Path

import click

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem, Report, listing
from cardgen.base.project import File
from cardgen.decks import WORDS
from cardgen.decks.checking import DeckResult, Difference, check_deck, left_out, listed_copies, missing_copies
from cardgen.decks.matching import read_deck
from cardgen.game.checks import Entry
from cardgen.game.model import Game
from cardgen.game.names import card_name
from cardgen.words import Words

_STANDARD_INPUT = "<stdin>"


def validate_deck(
    games: Sequence[Game], file: str, format_name: str | None, languages: Sequence[str], report: Report
) -> tuple[list[str], dict[str, object]]:
    """The lines to print, and the keys to add to the JSON."""
    game, lang = only_game(games), next(iter(languages), None)
    entries = read_list(game, file, lang, report)
    if not entries:
        return [], {}
    misread, say = report.failed, WORDS.words(lang or game.languages[0])
    result = check_deck(game, entries, format_name, say.lang, report)
    lines = result_lines(game, result, list_name(file), say)
    if misread:
        lines.append(say("verdict.unread_lines"))
    return lines, {"deck": result.as_json()}


def copies_to_print(
    games: Sequence[Game], deck: str | None, missing: str | None, report: Report, languages: Sequence[str]
) -> dict[str, int]:
    """A deck is printed whether or not it is legal, but never from a list that was only partly read."""
    game, lang = only_game(games), next(iter(languages), None)
    entries = read_list(game, deck or missing or "-", lang, report)
    report.raise_errors()
    if missing:
        if names := left_out(game, entries):
            message = _not_checked(game, names, WORDS.words(lang or game.languages[0]))
            report.note(message, Place(entries[0].place.file), code="cards-left-out")
        return missing_copies(game, entries)
    return dict(+listed_copies(entries))


def list_name(file: str) -> str:
    return _STANDARD_INPUT if file == "-" else file


def only_game(games: Sequence[Game]) -> Game:
    if len(games) != 1:
        raise click.UsageError(f"name one game: {listing(g.name for g in games)}")
    return games[0]


def read_list(game: Game, file: str, lang: str | None, report: Report) -> list[Entry]:
    if Path(file).is_dir():
        hint = "name one deck list; only `validate` takes a folder"
        raise Problem("this is a folder", Place(file), hint, code="file-unreadable")
    if file != "-":
        return read_deck(game, File(Path(file), file).read(), file, report, lang)
    data = click.open_file("-", "rb").read(limits.TEXT_FILE_BYTES.most + 1)
    limits.TEXT_FILE_BYTES.check(len(data), Place(_STANDARD_INPUT))
    return read_deck(game, data, _STANDARD_INPUT, report, lang)


def result_lines(game: Game, result: DeckResult, name: str, say: Words) -> list[str]:
    """The verdict, and then any details."""
    return _format_lines(result, name, say) if result.format else _box_lines(game, result, name, say)


def _format_lines(result: DeckResult, name: str, say: Words) -> list[str]:
    zones = say.listing(say("verdict.copies_in", copies=copies, zone=zone) for zone, copies in result.zones.items())
    verdict = say("verdict.legal") if result.ok else say("verdict.not_legal")
    return [say("verdict.format", name=name, verdict=verdict, format=result.format, zones=zones)]


def _box_lines(game: Game, result: DeckResult, name: str, say: Words) -> list[str]:
    if not result.ok:
        verdict = say("verdict.incomplete") if result.missing else say("verdict.differs")
    elif result.left_out:
        checked = say.listing(name for name in game.components if name not in result.left_out)
        verdict = say("verdict.partly_checked", checked=checked)
    else:
        verdict = say("verdict.complete")
    lines = [f"{name}: {verdict}" + say("verdict.listed", copies=result.copies)]
    for title, cards in ((say("verdict.missing"), result.missing), (say("verdict.extra"), result.extra)):
        if cards:
            lines += [title, *(_difference(card, say) for card in cards)]
    if result.left_out:
        text = _not_checked(game, result.left_out, say)
        lines.append(text[0].upper() + text[1:])
    return lines


def _difference(card: Difference, say: Words) -> str:
    line = f"  {card.copies} {card.id}" + (f" ({card.name})" if card.name != card.id else "")
    if not card.lines:
        return line
    where = listing(card.lines)
    return f"{line}  # " + say("verdict.expected", expected=card.expected, where=where, count=len(card.lines))


def _not_checked(game: Game, components: list[str], say: Words) -> str:
    """A component of one design goes by that card's name, which is what a player sees."""
    parts = []
    for name in components:
        component = game.components[name]
        shown = card_name(component.cards[0], say.lang) if len(component.cards) == 1 else name
        parts.append(say("verdict.in_the_box", shown=shown, copies=component.copies))
    return say("verdict.not_checked") + say.listing(parts)
