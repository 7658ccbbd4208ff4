"""Mojo's numbers, read from the game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.base.diagnostics import listing, nearest
from cardgen.game.model import Game
from cardgen.referee import reading
from cardgen.referee.errors import RefereeError
from cardgen.referee.mojo import WORDS

_EDITIONS = ("guide", "published")


@dataclass(frozen=True)
class Rules:
    """A card is its value, since the value decides the colour."""

    deck: tuple[int, ...]
    colors: dict[int, str]
    ids: dict[str, int]
    hand: int
    limit: int
    penalty: int
    published: bool
    players: range
    mojo_time: int
    mojo_time_duel: int

    @property
    def edition(self) -> str:
        return "published" if self.published else "guide"

    def mojo_time_at(self, players: int) -> int:
        return self.mojo_time_duel if players == 2 else self.mojo_time


def read_rules(game: Game) -> Rules:
    option = game.options.get("edition")
    if option is None or option.value not in _EDITIONS:
        raise RefereeError(WORDS.phrase("rules.edition"), game.place, code="bad-value")
    deck: list[int] = []
    colors: dict[int, str] = {}
    ids: dict[str, int] = {}
    for card in reading.component(game, "numbers").cards:
        value, color = reading.number_field(card, "value"), reading.key_field(card, "color")
        if not card.count:
            continue
        if colors.setdefault(value, color) != color:
            message = WORDS.phrase("rules.two_colors", value=value, first=colors[value], color=color)
            raise RefereeError(message, card.place, code="bad-value")
        ids[card.id.casefold()] = value
        for lang in game.languages:
            ids["-".join(reading.words(reading.label(card.fields.get("name"), lang, card.id).casefold()))] = value
        deck += [value] * card.count
    published = option.value == "published"
    hand = reading.about(game, "hand", 1, 30)
    return Rules(
        deck=tuple(deck),
        colors=dict(sorted(colors.items())),
        ids=ids,
        hand=hand,
        limit=reading.about(game, "limit", 1),
        penalty=reading.about(game, "penalty"),
        published=published,
        players=reading.player_counts(game),
        mojo_time=reading.about(game, "mojo_time"),
        mojo_time_duel=reading.about(game, "mojo_time_duel" if published else "mojo_time"),
    )


def read_hands(rules: Rules, typed: Sequence[str]) -> list[list[int]]:
    """Hands from values, ids or names, `-` or nothing being an empty hand. Refuses what the deck cannot deal."""
    if len(typed) > rules.players[-1]:
        message = WORDS.phrase("hands.too_many", count=len(typed), most=rules.players[-1])
        raise RefereeError(message, code="impossible-cards")
    hands = [[] if text.strip() == "-" else _values(rules, text) for text in typed]
    for value, held in Counter(value for hand in hands for value in hand).items():
        if held > (copies := rules.deck.count(value)):
            color = rules.colors[value]
            message = WORDS.phrase("hands.too_many_copies", held=held, value=value, color=color, copies=copies)
            raise RefereeError(message, code="impossible-cards")
    for seat, hand in enumerate(hands, 1):
        if len(hand) > rules.hand:
            message = WORDS.phrase("hands.too_large", seat=seat, count=len(hand), most=rules.hand)
            raise RefereeError(message, code="impossible-cards")
    return hands


def _values(rules: Rules, text: str) -> list[int]:
    words: list[str] = []
    for word in reading.words(text):
        # `Blue 1` is one card.
        if words and f"{words[-1]}-{word}".casefold() in rules.ids:
            word = f"{words.pop()}-{word}"
        words.append(word)
    return [_value(rules, word) for word in words]


def _value(rules: Rules, word: str) -> int:
    value = int(word) if word.isdecimal() and len(word) < 12 else rules.ids.get(word.casefold())
    if value is None or value not in rules.colors:
        hint = WORDS.phrase("hands.values", values=listing(rules.colors))
        if word[0].isalpha() and (near := nearest(word, rules.ids)):
            # A card's value names it in every language.
            number = rules.ids[near]
            hint = WORDS.phrase("hands.did_you_mean", name=near if near.isascii() else number, value=number)
        raise RefereeError(WORDS.phrase("cards.unknown", word=word), hint=hint, code="unknown-card")
    return value
