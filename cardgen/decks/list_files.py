"""What the commands and the Python API do with a deck list's file."""

from cardgen.base.diagnostics import Place, Problem, Report
from cardgen.base.project import File
from cardgen.decks import WORDS
from cardgen.decks.checking import DeckResult, check_deck, left_out, listed_copies, missing_copies
from cardgen.decks.matching import read_deck
from cardgen.game.checks import Entry
from cardgen.game.model import Game
from cardgen.game.names import card_name
from cardgen.words import Words


def read_list(game: Game, file: File, lang: str | None, report: Report) -> list[Entry]:
    if file.path.is_dir():
        hint = "name one deck list; only `validate` takes a folder"
        raise Problem("this is a folder", Place(file.name), hint, code="file-unreadable")
    return read_deck(game, file.read(), file.name, report, lang)


def check_list(
    game: Game, file: File, format_name: str | None, lang: str | None, report: Report
) -> tuple[DeckResult | None, bool]:
    """The result, which is None if no card could be read, and whether any line could not."""
    entries = read_list(game, file, lang, report)
    is_misread = report.failed
    return check_deck(game, entries, format_name, lang or game.languages[0], report) if entries else None, is_misread


def copies_in(game: Game, file: File, lang: str | None, report: Report) -> dict[str, int]:
    """A deck is printed whether or not it is legal, but never from a list that was only partly read."""
    entries = read_list(game, file, lang, report)
    report.raise_errors()
    return dict(+listed_copies(entries))


def copies_missing_from(game: Game, file: File, lang: str | None, report: Report) -> dict[str, int]:
    entries = read_list(game, file, lang, report)
    report.raise_errors()
    if names := left_out(game, entries):
        message = not_checked(game, names, WORDS.words(lang or game.languages[0]))
        report.note(message, Place(file.name), code="cards-left-out")
    return missing_copies(game, entries)


def not_checked(game: Game, components: list[str], say: Words) -> str:
    """A component of one design goes by that card's name, which is what a player sees."""
    parts = []
    for name in components:
        component = game.components[name]
        shown = card_name(component.cards[0], say.lang) if len(component.cards) == 1 else name
        parts.append(say("verdict.in_the_box", shown=shown, copies=component.copies))
    return say("verdict.not_checked") + say.listing(parts)
