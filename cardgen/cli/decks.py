"""Deck lists on the command line."""

from collections.abc import Sequence
from pathlib import Path

import click

from cardgen import limits
from cardgen.diagnostics import Place, Report, listing
from cardgen.game.checks import Entry
from cardgen.game.decks import DeckResult, Difference, check_deck, left_out, listed_copies, missing_copies, read_deck
from cardgen.game.model import Game
from cardgen.project import File

_STANDARD_INPUT = "<stdin>"


def validate_deck(
    games: Sequence[Game], file: str, format_name: str | None, languages: Sequence[str], report: Report
) -> tuple[list[str], dict[str, object]]:
    """The lines to print, and the keys to add to the JSON."""
    game = _only(games)
    entries = _read(game, file, report)
    if not entries:
        return [], {}
    misread = report.failed
    result = check_deck(game, entries, format_name, languages[0] if languages else game.languages[0], report)
    name = _STANDARD_INPUT if file == "-" else file
    lines = _format_lines(result, name) if result.format else _box_lines(result, name)
    if misread:
        lines.append("Lines that could not be read are not counted.")
    return lines, {"deck": result.as_json()}


def copies_to_print(games: Sequence[Game], deck: str | None, missing: str | None, report: Report) -> dict[str, int]:
    """A deck is printed whether or not it is legal, but never from a list that was only partly read."""
    game = _only(games)
    entries = _read(game, deck or missing or "-", report)
    report.raise_errors()
    if missing:
        if names := left_out(game, entries):
            report.note(_left_out_text(names), Place(entries[0].place.file))
        return missing_copies(game, entries)
    return dict(+listed_copies(entries))


def _only(games: Sequence[Game]) -> Game:
    if len(games) != 1:
        raise click.UsageError(f"name the one game that the list is for: {listing(g.name for g in games)}")
    return games[0]


def _read(game: Game, file: str, report: Report) -> list[Entry]:
    if file != "-":
        return read_deck(game, File(Path(file), file).read(), file, report)
    data = click.open_file("-", "rb").read(limits.TEXT_FILE_BYTES.most + 1)
    limits.TEXT_FILE_BYTES.check(len(data), Place(_STANDARD_INPUT))
    return read_deck(game, data, _STANDARD_INPUT, report)


def _format_lines(result: DeckResult, name: str) -> list[str]:
    zones = ", ".join(f"{copies} {zone}" for zone, copies in result.zones.items())
    return [f"{name}: {'legal' if result.ok else 'not legal'} in {result.format} ({zones})"]


def _box_lines(result: DeckResult, name: str) -> list[str]:
    verdict = "complete" if result.ok else "not complete" if result.missing else "does not match the box"
    lines = [f"{name}: {verdict} ({result.copies} listed)"]
    for title, cards in (("Missing:", result.missing), ("Extra:", result.extra)):
        lines += [title, *map(_difference, cards)] if cards else []
    if result.left_out:
        lines.append(f"Note: {_left_out_text(result.left_out)}")
    return lines


def _difference(card: Difference) -> str:
    name = f" ({card.name})" if card.name != card.id else ""
    where = f"; see line{'s' * (len(card.lines) > 1)} {listing(card.lines)}" if card.lines else ""
    return f"  {card.copies} {card.id}{name}" + (f"  # the box has {card.expected}{where}" if where else "")


def _left_out_text(components: list[str]) -> str:
    return f"left out, because the list never mentions them: {listing(components)}"
