"""Reads what a referee needs from a game, and says what is missing when a copied game lacks it."""

import re
import unicodedata

from cardgen import limits
from cardgen.diagnostics import Place, Problem
from cardgen.game.model import Card, Component, Game
from cardgen.values import Value, as_number, in_language, printed

_LARGEST = 10**9


def whole(value: Value, what: str, place: Place | None, least: int = 0, most: int = _LARGEST) -> int:
    number = as_number(value)
    if number is not None and number == int(number) and least <= number <= most:
        return int(number)
    wanted = f"a whole number from {least} to {most:,}"
    if value is None or value == "":
        raise Problem(f"the referee needs {what}", place, f"add it, as {wanted}")
    shown = f", not `{printed(value)}`" if isinstance(value, str | int | float) else ""
    raise Problem(f"{what} must be {wanted}{shown}", place)


def about(game: Game, key: str, least: int = 0, most: int = _LARGEST) -> int:
    return whole(game.about.get(key), f"`{key}` under `about`", game.place, least, most)


def number_field(card: Card, name: str, least: int = 0, most: int = _LARGEST) -> int:
    return whole(card.fields.get(name), f"`{name}` on card {card.id}", card.place, least, most)


def key_field(card: Card, name: str) -> str:
    value = card.fields.get(name)
    if value == "" or not isinstance(value, str | int):
        raise Problem(f"the referee needs `{name}` on card {card.id}", card.place, "add it, as one word")
    return printed(value)


def component(game: Game, name: str) -> Component:
    found = game.components.get(name)
    if found is None or not found.copies:
        raise Problem(
            f"the referee needs cards in a component named `{name}`",
            found.place if found else game.place,
            "restore the component, or remove `referee` if this is now another game",
        )
    limits.REFEREE_DECK.check(found.copies, found.place)
    return found


def player_counts(game: Game) -> range:
    fewest = about(game, "min_players", 2, 12)
    return range(fewest, about(game, "max_players", fewest, 12) + 1)


def check_players(players: Value, counts: range) -> int:
    if not isinstance(players, int) or players not in counts:
        raise Problem(f"this game is for {counts[0]} to {counts[-1]} players, not {players}")
    return players


def label(name: Value, lang: str, otherwise: str) -> str:
    """A name in a language, if the game gives one."""
    text = in_language(name, lang)
    return str(text) if isinstance(text, str) and text else otherwise


def words(text: str) -> list[str]:
    """What was typed, split at spaces and commas. Full-width forms count as their plain ones."""
    limits.TEXT_LENGTH.check(len(text))
    return re.findall(r"[^\s,、]+", unicodedata.normalize("NFKC", text))


def quotes_hint(word: str) -> str:
    """Curly quotes, and single ones in Windows' cmd, reach us with the words that they were meant to group."""
    return 'group cards with straight double quotes: "…"' if word.strip("'\"‘’“”「」") != word else ""


def typed_line(cards: Value) -> str:
    """A rulesheet's list of cards as it would be typed."""
    if not isinstance(cards, str | int | list | tuple):
        raise Problem("cards are given as a list, or as one text with spaces between them")
    return printed(cards)
