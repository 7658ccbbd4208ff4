"""Reads what a referee needs from a game, and says what is missing when a copied game lacks it."""

import re
import unicodedata

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem
from cardgen.base.values import Value, as_number, in_language, printed
from cardgen.game.model import Card, Component, Game
from cardgen.referee.errors import RefereeError, Wording

_LARGEST = 10**9


def whole(value: Value, what: Wording, place: Place | None, least: int = 0, most: int = _LARGEST) -> int:
    number = as_number(value)
    if number is not None and number == int(number) and least <= number <= most:
        return int(number)
    wanted = f"a whole number from {least} to {most:,}", f"{least}から{most:,}までの整数"
    if value is None or value == "":
        raise _missing(what, place, (f"add it, as {wanted[0]}", f"{wanted[1]}を書いてください"))
    shown = f", not `{printed(value)}`" if isinstance(value, str | int | float) else ""
    raise RefereeError(f"{what[0]} must be {wanted[0]}{shown}", f"{what[1]}は{wanted[1]}にしてください", place)


def about(game: Game, key: str, least: int = 0, most: int = _LARGEST) -> int:
    return whole(game.about.get(key), (f"`{key}` under `about`", f"`about` の `{key}` "), game.place, least, most)


def number_field(card: Card, name: str, least: int = 0, most: int = _LARGEST) -> int:
    return whole(card.fields.get(name), _field(card, name), card.place, least, most)


def key_field(card: Card, name: str) -> str:
    value = card.fields.get(name)
    if value == "" or not isinstance(value, str | int):
        raise _missing(_field(card, name), card.place, ("add it, as one word", "1つの単語で書いてください"))
    return printed(value)


def component(game: Game, name: str) -> Component:
    found = game.components.get(name)
    if found is None or not found.copies:
        raise _missing(
            (f"cards in a component named `{name}`", f"コンポーネント `{name}` のカード"),
            found.place if found else game.place,
            (
                "restore the component, or remove `referee` if this is now another game",
                "コンポーネントを元に戻すか、別のゲームにしたのなら `referee` を削除してください",
            ),
        )
    limits.REFEREE_DECK.check(found.copies, found.place)
    return found


def _field(card: Card, name: str) -> Wording:
    return f"`{name}` on card {card.id}", f"カード {card.id} の `{name}` "


def _missing(what: Wording, place: Place | None, hint: Wording) -> RefereeError:
    return RefereeError(f"the referee needs {what[0]}", f"判定には {what[1]}が必要です", place, hint)


def player_counts(game: Game) -> range:
    fewest = about(game, "min_players", 2, 12)
    return range(fewest, about(game, "max_players", fewest, 12) + 1)


def check_players(players: Value, counts: range) -> int:
    if not isinstance(players, int) or players not in counts:
        raise RefereeError(
            f"this game is for {counts[0]} to {counts[-1]} players, not {players}",
            f"このゲームは{counts[0]}〜{counts[-1]}人用です。{players}人では遊べません",
        )
    return players


def label(name: Value, lang: str, otherwise: str) -> str:
    """A name in a language, if the game gives one."""
    text = in_language(name, lang)
    return str(text) if isinstance(text, str) and text else otherwise


def words(text: str) -> list[str]:
    """What was typed, split at spaces and commas. Full-width forms count as their plain ones."""
    limits.TEXT_LENGTH.check(len(text))
    return re.findall(r"[^\s,、]+", unicodedata.normalize("NFKC", text))


def quotes_hint(word: str) -> Wording | None:
    """A shell passes on curly quotes, and Windows' cmd single ones, as part of a word."""
    if word.strip("'\"‘’“”「」") == word:
        return None
    return 'group cards with straight double quotes: "…"', 'カードは半角の "…" で囲んでください'


def typed_line(cards: Value) -> str:
    """A rulesheet's list of cards as it would be typed."""
    if not isinstance(cards, str | int | list | tuple):
        raise Problem("cards are given as a list, or as one text with spaces between them")
    return printed(cards)
