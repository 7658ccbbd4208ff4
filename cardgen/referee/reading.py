"""Reads what a referee needs from a game, and says what is missing when a copied game lacks it."""

import re
import unicodedata

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem
from cardgen.base.values import Value, as_number, in_language, printed
from cardgen.game.model import Card, Component, Game
from cardgen.referee import WORDS
from cardgen.referee.errors import RefereeError
from cardgen.words import Phrase

_LARGEST = 10**9


def whole(value: Value, what: Phrase, place: Place | None, least: int = 0, most: int = _LARGEST) -> int:
    number = as_number(value)
    if number is not None and number == int(number) and least <= number <= most:
        return int(number)
    wanted = WORDS.phrase("reading.whole_number", least=least, most=most)
    if value is None or value == "":
        raise _missing(what, place, WORDS.phrase("reading.add_it", wanted=wanted))
    if isinstance(value, str | int | float):
        message = WORDS.phrase("reading.must_be_instead", what=what, wanted=wanted, found=printed(value))
    else:
        message = WORDS.phrase("reading.must_be", what=what, wanted=wanted)
    raise RefereeError(message, place, code="bad-value")


def about(game: Game, key: str, least: int = 0, most: int = _LARGEST) -> int:
    return whole(game.about.get(key), WORDS.phrase("reading.about", key=key), game.place, least, most)


def number_field(card: Card, name: str, least: int = 0, most: int = _LARGEST) -> int:
    return whole(card.fields.get(name), _field(card, name), card.place, least, most)


def key_field(card: Card, name: str) -> str:
    value = card.fields.get(name)
    if value == "" or not isinstance(value, str | int):
        raise _missing(_field(card, name), card.place, WORDS.phrase("reading.add_a_word"))
    return printed(value)


def component(game: Game, name: str) -> Component:
    found = game.components.get(name)
    if found is None or not found.copies:
        raise _missing(
            WORDS.phrase("reading.component", name=name),
            found.place if found else game.place,
            WORDS.phrase("reading.restore_component"),
        )
    limits.REFEREE_DECK.check(found.copies, found.place)
    return found


def _field(card: Card, name: str) -> Phrase:
    return WORDS.phrase("reading.field", name=name, card=card.id)


def _missing(what: Phrase, place: Place | None, hint: Phrase) -> RefereeError:
    return RefereeError(WORDS.phrase("reading.missing", what=what), place, hint, code="missing-key")


def player_counts(game: Game) -> range:
    fewest = about(game, "min_players", 2, 12)
    return range(fewest, about(game, "max_players", fewest, 12) + 1)


def check_players(players: Value, counts: range) -> int:
    if not isinstance(players, int) or players not in counts:
        message = WORDS.phrase("reading.players", least=counts[0], most=counts[-1], players=players)
        raise RefereeError(message, code="bad-value")
    return players


def label(name: Value, lang: str, otherwise: str) -> str:
    """A name in a language, if the game gives one."""
    text = in_language(name, lang)
    return str(text) if isinstance(text, str) and text else otherwise


def words(text: str) -> list[str]:
    """What was typed, split at spaces and commas. Full-width forms count as their plain ones."""
    limits.TEXT_LENGTH.check(len(text))
    return re.findall(r"[^\s,、]+", unicodedata.normalize("NFKC", text))


def typed_line(cards: Value) -> str:
    """A rulesheet's list of cards as it would be typed."""
    if not isinstance(cards, str | int | list | tuple):
        raise Problem("cards are given as a list, or as one text with spaces between them", code="bad-value")
    return printed(cards)
