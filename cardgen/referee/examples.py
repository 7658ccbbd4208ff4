"""Functions that give a rulesheet's worked examples their numbers. A wrong example raises a Problem.

Cards are a list or one text with spaces. Players and sides count from 1. Results are plain data.

Mojo (a card is a value or an id):

    score_round([[2, 3, 4], [4, 5], [10, 3]], holder=1)
        hands (sorted), counted (for each hand, {colour: the value that counts}), raw, scores, undercut,
        next_side (0 or the penalty), holder, edition. Fails if play could not end a round so.
    raw_score([1, 4, 7, 10, 12])
        A number: the sum of the highest card of each colour.

Monjan (a card is an id or a name):

    judge_set("fire-5 fire-6 flare")
        cards, kind (run, triplet or double), action. Fails if the cards are none of these;
        with valid=false, for a counter-example, fails if they are one.
    score_hand(cards, players=4, lost=false, treasure=none)
        value (all that the winner receives), payments, base, bonuses ({row of the table `score`: mos}),
        sets (each as from judge_set), double, spare, players, lost. Fails unless the hand wins.
        Given as a list of lists, the groups must themselves be a best arrangement.
    battle("fire-6 flare", "water-9 swing", stock=false, winner=1)
        winner (1, 2 or none), strengths, annulled, treasure, fates (pooled, defeated or stays, for each side;
        none for the stock). If `winner` is given (none for a tie), fails unless it is right.
        King may take more sides; `battles` then has strengths and winner for each.
    hand_values()
        For each value that a hand can have, from low to high: value, made_of (the ways to make it, each a
        list of rows of `score`, the base left out), shares ({players: what each other player pays}), lost.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from itertools import count

from cardgen import limits
from cardgen.expressions.document import call_checked
from cardgen.game.model import Game
from cardgen.referee.registry import referee_name


def rulesheet_functions(game: Game) -> dict[str, Callable[..., object]]:
    if game.referee is None:
        return {}
    examples = import_module(f"cardgen.referee.{referee_name(game)}.examples").Examples
    # The game's numbers are read at the first call, so that a rulesheet with no examples needs none of them.
    bound = cache(lambda: examples(game))
    calls = count(1)

    def function(name: str) -> Callable[..., object]:
        def call(*arguments: object, **keywords: object) -> object:
            limits.REFEREE_EXAMPLES.check(next(calls))
            return call_checked(getattr(bound(), name), *arguments, **keywords)

        return call

    return {name: function(name) for name in vars(examples) if not name.startswith("_")}
