"""Monjan's cards and numbers, read from the game."""

import math
from dataclasses import dataclass

from cardgen.base.diagnostics import Place, listing, suggest
from cardgen.base.values import Value
from cardgen.game.model import Card, Game
from cardgen.referee import reading
from cardgen.referee.errors import RefereeError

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
    table = game.tables.get("score", {})
    players = reading.player_counts(game)
    usual = game.options["players"].value if "players" in game.options else players[-1]
    rules = Rules(
        deck=tuple(deck),
        score={
            row: reading.whole(
                table.get(row, {}).get("mos"),
                (
                    "the base win (`score.base.mos`)" if row == "base" else f"`{row}.mos` in the table `score`",
                    f"表 `score` の `{row}.mos` ",
                ),
                game.place,
                least=int(row == "base"),
            )
            for row in _SCORE_ROWS
        },
        hand=reading.about(game, "hand", WINNING_CARDS - 1, WINNING_CARDS + 2),
        purse=reading.about(game, "purse", 1),
        players=players,
        usual_players=reading.whole(
            usual, ("the option `players`", "オプション `players` "), game.place, players[0], players[-1]
        ),
        notes={value: count for value, count in sorted(notes.items(), reverse=True) if count},
        place=game.place,
    )
    step = rules.unit * math.lcm(*(count - 1 for count in players))
    if rules.score["base"] % step:
        raise RefereeError(
            f"a base win of {rules.score['base']} cannot be split equally, in notes, at every player count",
            f"基本点が{rules.score['base']}では、人数によってはお札で等分できません",
            game.place,
            (f"make `base_win` a multiple of {step}", f"`base_win` を{step}の倍数にしてください"),
        )
    return rules


def _monster(card: Card) -> Copy:
    number = reading.number_field(card, "number", 1)
    return Copy(card.id, reading.key_field(card, "element"), number, name=card.fields.get("name"))


def _battle_card(card: Card) -> Copy:
    ability = reading.key_field(card, "ability")
    if ability not in ABILITIES:
        raise RefereeError(
            f"the referee does not know the ability `{ability}` of card {card.id}",
            f"カード {card.id} の能力 `{ability}` は判定できません",
            card.place,
            (suggest(ability, ABILITIES), f"{listing(ABILITIES)} から選んでください"),
        )
    field = {"boost": "bonus", "trans": "strength"}.get(ability)
    amount = reading.number_field(card, field, -1000, 1000) if field else 0
    return Copy(card.id, reading.key_field(card, "element"), 0, ability, amount, card.fields.get("name"))
