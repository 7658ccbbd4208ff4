"""Monjan's cards and numbers, read from the game."""

import math
from dataclasses import dataclass

from cardgen.base.diagnostics import Place, listing, nearest
from cardgen.base.values import Value
from cardgen.game.model import Card, Game
from cardgen.referee import reading
from cardgen.referee.errors import RefereeError
from cardgen.referee.monjan import WORDS

SETS = 3
MOST_CLAIMS = SETS - 1
WINNING_CARDS = 3 * SETS + 2
ABILITIES = (
    *("boost", "revolution", "cancel", "playback", "steal", "treasure"),
    *("virus", "search", "trans", "king", "kill"),
)
_SCORE_ROWS = ("base", "two_runs", "three_runs", "triplets", "treasure", "lost")


@dataclass(frozen=True, eq=False, slots=True)
class Copy:
    """One physical card. A monster has a `number`; a battle card has an `ability`, and number 0."""

    id: str
    element: str
    number: int = 0
    ability: str = ""
    # What a boost adds, or the strength that Trans gives.
    amount: int = 0
    name: Value = None


@dataclass(frozen=True)
class Rules:
    deck: tuple[Copy, ...]
    score: dict[str, int]
    hand: int
    purse: int
    players: range
    usual_players: int
    # How many notes of each value are printed, the largest first.
    notes: dict[int, int]
    place: Place
    # The variant: the stock can be attacked only while no other player has a face-down set.
    head_to_head: bool = False

    @property
    def unit(self) -> int:
        """The smallest amount that notes can settle."""
        return math.gcd(*self.notes)

    def checked_players(self, asked: Value) -> int:
        return reading.check_players(self.usual_players if asked is None else asked, self.players)


def read_rules(game: Game) -> Rules:
    deck: list[Copy] = []
    for name, read in (("monsters", _monster), ("battle", _battle_card)):
        deck += [read(card) for card in reading.component(game, name).cards for _ in range(card.count)]
    notes: dict[int, int] = {}
    for card in reading.component(game, "notes").cards:
        value = reading.number_field(card, "value", 1)
        notes[value] = notes.get(value, 0) + card.count
    players = reading.player_counts(game)
    usual = game.options["players"].value if "players" in game.options else players[-1]
    rules = Rules(
        deck=tuple(deck),
        score={row: _score(game, row) for row in _SCORE_ROWS},
        hand=reading.about(game, "hand", WINNING_CARDS - 1, WINNING_CARDS + 2),
        purse=reading.about(game, "purse", 1),
        players=players,
        usual_players=reading.whole(usual, WORDS.phrase("rules.players_option"), game.place, players[0], players[-1]),
        notes={value: count for value, count in sorted(notes.items(), reverse=True) if count},
        place=game.place,
    )
    step = rules.unit * math.lcm(*(count - 1 for count in players))
    if rules.score["base"] % step:
        message = WORDS.phrase("rules.base_win", base=rules.score["base"], step=step)
        raise RefereeError(message, game.place, code="bad-value")
    return rules


def _score(game: Game, row: str) -> int:
    amount = game.tables.get("score", {}).get(row, {}).get("mos")
    if row == "base":
        return reading.whole(amount, WORDS.phrase("rules.base_row"), game.place, least=1)
    return reading.whole(amount, WORDS.phrase("rules.score_row", row=row), game.place)


def _monster(card: Card) -> Copy:
    number = reading.number_field(card, "number", 1)
    return Copy(card.id, reading.key_field(card, "element"), number, name=card.fields.get("name"))


def _battle_card(card: Card) -> Copy:
    ability = reading.key_field(card, "ability")
    if ability not in ABILITIES:
        message = WORDS.phrase("rules.unknown_ability", ability=ability, card=card.id, known=listing(ABILITIES))
        near = nearest(ability, ABILITIES)
        hint = WORDS.phrase("cards.did_you_mean", near=near) if near else None
        raise RefereeError(message, card.place, hint, code="bad-value")
    field = {"boost": "bonus", "trans": "strength"}.get(ability)
    amount = reading.number_field(card, field, -1000, 1000) if field else 0
    return Copy(card.id, reading.key_field(card, "element"), 0, ability, amount, card.fields.get("name"))
