"""Functions that give a rulesheet's worked examples their numbers. A wrong example raises a Problem.

Cards are a list or one text with spaces. Players and sides count from 1. Results are plain data.
Each referee's page under docs/ describes its functions.
"""

from collections.abc import Callable
from functools import cache
from importlib import import_module
from importlib.util import find_spec
from itertools import count

from cardgen.base import limits
from cardgen.expressions.document import call_checked
from cardgen.game.model import Game
from cardgen.referee.registry import referee_name


def rulesheet_functions(game: Game) -> dict[str, Callable[..., object]]:
    if game.referee is None:
        return {}
    module = f"cardgen.referee.{referee_name(game)}.examples"
    if not find_spec(module):
        return {}
    examples = import_module(module).Examples
    # The game's numbers are read at the first call, so that a rulesheet with no examples needs none of them.
    bound = cache(lambda: examples(game))
    calls = count(1)

    def function(name: str) -> Callable[..., object]:
        def call(*arguments: object, **keywords: object) -> object:
            limits.REFEREE_EXAMPLES.check(next(calls))
            return call_checked(getattr(bound(), name), *arguments, **keywords)

        return call

    return {name: function(name) for name in vars(examples) if not name.startswith("_")}
