"""Mojo's numbers, read from the game."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from cardgen.base.diagnostics import listing, nearest
from cardgen.game.model import Game
from cardgen.referee import reading
from cardgen.referee.errors import RefereeError, did_you_mean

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
        return _EDITIONS[self.published]

    def mojo_time_at(self, players: int) -> int:
        return self.mojo_time_duel if players == 2 else self.mojo_time


def read_rules(game: Game) -> Rules:
    option = game.options.get("edition")
    if option is None or option.value not in _EDITIONS:
        raise RefereeError(
            "the referee needs the option `edition` to be `guide` or `published`",
            "オプション `edition` は `guide` か `published` にしてください",
            game.place,
            (
                "write `edition: [guide, published]` under `options`",
                "`options` に `edition: [guide, published]` と書いてください",
            ),
        )
    deck: list[int] = []
    colors: dict[int, str] = {}
    ids: dict[str, int] = {}
    for card in reading.component(game, "numbers").cards:
        value, color = reading.number_field(card, "value"), reading.key_field(card, "color")
        if not card.count:
            continue
        if colors.setdefault(value, color) != color:
            raise RefereeError(
                f"{value} is both {colors[value]} and {color}",
                f"{value}が {colors[value]} と {color} の両方にあります",
                card.place,
                ("the referee needs each value to have one colour", "1つの数字は1つの色にしてください"),
            )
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
        raise RefereeError(
            f"{len(typed)} hands were given, but the game is for at most {rules.players[-1]} players",
            f"{len(typed)}人分の手札がありますが、このゲームは{rules.players[-1]}人までです",
            hint=('put each hand in quotes: "2 3 4" "9 12"', '1人分ずつ引用符で囲んでください："2 3 4" "9 12"'),
        )
    hands = [[] if text.strip() == "-" else _values(rules, text) for text in typed]
    for value, held in Counter(value for hand in hands for value in hand).items():
        if held > (copies := rules.deck.count(value)):
            raise RefereeError(
                f"the hands hold {held} copies of {value} ({rules.colors[value]}), but the deck has {copies}",
                f"{value}が全部で{held}枚ありますが、このカードは{copies}枚しかありません",
            )
    for seat, hand in enumerate(hands, 1):
        if len(hand) > rules.hand:
            raise RefereeError(
                f"hand {seat} has {len(hand)} cards, but a hand never grows beyond {rules.hand}",
                f"プレイヤー{seat}の手札が{len(hand)}枚ありますが、手札は{rules.hand}枚を超えません",
            )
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
        hint = f"the values are {listing(rules.colors)}", f"数字は {listing(rules.colors)} です"
        if word[0].isalpha() and (near := nearest(word, rules.ids)):
            # A card's value names it in every language.
            hint = did_you_mean(near if near.isascii() else str(rules.ids[near]), str(rules.ids[near]))
        hint = reading.quotes_hint(word) or hint
        raise RefereeError(f"there is no card `{word}`", f"`{word}` というカードはありません", hint=hint)
    return value
