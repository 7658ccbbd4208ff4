"""Fights a battle. Abilities act in order: Cancel, Steal, Trans, boosts, Revolution, Kill, the rest."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.base.diagnostics import listing
from cardgen.base.values import Fields
from cardgen.referee.errors import RefereeError
from cardgen.referee.monjan.rules import Copy

# These act while the target is chosen, so Cancel and Steal come too late for them.
BEFORE_THE_BATTLE = ("king", "search")
_UNUSED_BY_THE_STOCK = (*BEFORE_THE_BATTLE, "treasure")
_SIDES_HINT = (
    'a side is its fighter and its battle card, in quotes, the attacker first: "fire-6 flare" "water-9 swing"',
    '戦うモンスターとバトルカードを引用符で囲み、攻撃する側から順に書きます："火6 フレアー" "水9 スイング"',
)


class Side(NamedTuple):
    """A fighter and the battle cards that are on: at most one for a player, any number for the stock."""

    monster: Copy
    cards: tuple[Copy, ...] = ()
    stock: bool = False
    # Whether it would use Playback.
    annuls: bool = True


class Step(NamedTuple):
    """`card` acted for `side` (0 or 1) on `targets`, or changed that side's strength to `strength`."""

    what: str
    side: int
    card: Copy
    targets: tuple[Copy, ...] = ()
    strength: int = 0


class Battle(NamedTuple):
    """`winner` is 0, 1 or None for a tie, before any Playback. The last three fields concern a win."""

    strengths: tuple[int, int]
    winner: int | None
    steps: list[Step]
    playback: bool = False
    virus: bool = False
    treasure: bool = False

    @property
    def decided(self) -> bool:
        return self.winner is not None and not self.playback


def fight(attacker: Side, defender: Side) -> Battle:
    steps: list[Step] = []
    held = _abilities_held((attacker, defender), steps)
    first, second = (_strength(side, held[n], n, steps) for n, side in enumerate((attacker, defender)))

    def acts(ability: str, side: int) -> int:
        acting = [Step(ability, side, card) for card in held[side] if card.ability == ability]
        steps.extend(acting)
        return len(acting)

    lower_wins = (acts("revolution", 0) + acts("revolution", 1)) % 2 == 1
    winner = None if first == second else int((first < second) != lower_wins)
    kills = bool(acts("kill", 0)), bool(acts("kill", 1))
    if any(kills):
        winner = None if all(kills) else kills.index(True)
    if winner is None:
        return Battle((first, second), None, steps)
    playback = (attacker, defender)[1 - winner].annuls and bool(acts("playback", 1 - winner))
    # The stock is never pooled and never goes out, so Virus and Treasure matter only to a player's win.
    counts = not playback and not (attacker, defender)[winner].stock
    virus = counts and bool(acts("virus", 1 - winner))
    treasure = counts and not virus and bool(acts("treasure", winner))
    return Battle((first, second), winner, steps, playback, virus, treasure)


def attacker_fate(battles: Sequence[Battle]) -> str:
    """`pooled`, `defeated` or `stays`, after one battle or all of King's."""
    decided = [battle for battle in battles if battle.decided]
    if any(battle.winner == 1 for battle in decided):
        return "defeated"
    return "pooled" if decided and not any(battle.virus for battle in decided) else "stays"


def defender_fate(battle: Battle) -> str:
    if not battle.decided:
        return "stays"
    return "defeated" if battle.winner == 0 else "stays" if battle.virus else "pooled"


def read_sides(named: Sequence[Sequence[Copy]], stock: bool) -> list[Side]:
    """The attacker and its opponents. Only the stock can have several battle cards, so they imply it."""
    if len(named) < 2:
        raise RefereeError("a battle needs two sides", "バトルには、攻撃する側と相手の両方が必要です", hint=_SIDES_HINT)
    sides = []
    for number, cards in enumerate(named, 1):
        monsters = [card for card in cards if card.number]
        abilities = tuple(card for card in cards if card.ability)
        if len(monsters) != 1:
            raise RefereeError(
                f"side {number} has {listing(card.id for card in monsters) or 'no monster'}, "
                "but exactly one monster fights",
                f"プレイヤー{number}のモンスターが{len(monsters)}枚ですが、戦うのは1枚だけです",
                hint=_SIDES_HINT,
            )
        is_stock = number == len(named) == 2 and (stock or len(abilities) > 1)
        if len(abilities) > 1 and not is_stock:
            raise RefereeError(
                f"side {number} has {listing(card.id for card in abilities)}, but a set has one battle card",
                f"プレイヤー{number}のバトルカードが{len(abilities)}枚ありますが、1セットに入るのは1枚だけです",
                hint=(
                    "only the stock can have several; it is the second of two sides",
                    "複数の能力を持てるのは、2番目に書いた束だけです",
                ),
            )
        sides.append(Side(monsters[0], abilities, is_stock))
    if len(sides) > 2 and (stock or not any(card.ability == "king" for card in sides[0].cards)):
        raise RefereeError(
            "only King fights several sides at once, and never the stock among them",
            "一度に複数のセットと戦えるのはキングだけで、束は相手に含められません",
            hint=_SIDES_HINT,
        )
    return sides


def attack_data(sides: Sequence[Side], battles: Sequence[Battle]) -> Fields:
    """An attack as plain values. Sides count from 1; after King, `winner` is the first side to beat it."""
    beaten_by = [number for number, battle in enumerate(battles, 2) if battle.winner == 1]
    won = any(battle.winner == 0 for battle in battles)
    fates = [attacker_fate(battles), *map(defender_fate, battles)]
    return {
        "winner": beaten_by[0] if beaten_by else 1 if won else None,
        "stock": sides[1].stock,
        "fates": [None if side.stock else fate for side, fate in zip(sides, fates, strict=True)],
        "battles": [
            {
                "strengths": list(battle.strengths),
                "winner": None if battle.winner is None else (1, number)[battle.winner],
                "annulled": battle.playback,
                "treasure": battle.treasure,
            }
            for number, battle in enumerate(battles, 2)
        ],
    }


def _abilities_held(sides: tuple[Side, Side], steps: list[Step]) -> list[list[Copy]]:
    """Each side's battle cards once Cancel and Steal have acted. Both sides act at the same moment."""
    held: list[list[Copy]] = [[], []]
    for n, side in enumerate(sides):
        for card in side.cards:
            if side.stock and card.ability in _UNUSED_BY_THE_STOCK:
                steps.append(Step("ignored", n, card))
            elif card.ability not in BEFORE_THE_BATTLE:
                held[n].append(card)
    for ability in ("cancel", "steal"):
        actors = [next((card for card in cards if card.ability == ability), None) for cards in held]
        taken = [tuple(c for c in held[1 - n] if c.ability != ability) if actors[n] else () for n in (0, 1)]
        for n, actor in enumerate(actors):
            if actor:
                steps.append(Step(ability, n, actor, taken[n]))
                held[1 - n] = [card for card in held[1 - n] if card not in taken[n]]
                held[n] += taken[n] if ability == "steal" else ()
    return held


def _strength(side: Side, cards: list[Copy], n: int, steps: list[Step]) -> int:
    strength = side.monster.number
    for ability in ("trans", "boost"):
        for card in cards:
            if card.ability == ability:
                strength = card.amount + (strength if ability == "boost" else 0)
                steps.append(Step(ability, n, card, strength=strength))
    return strength
