"""`stats()` in a rulesheet: what `cardgen stats --format json` prints."""

from collections.abc import Callable
from functools import cache, partial

from cardgen.base.diagnostics import Problem, Report
from cardgen.base.values import Fields, Value, printed
from cardgen.expressions.document import call_checked
from cardgen.game.model import Game


def stats_function(game: Game, lang: str) -> Callable[..., Value]:
    @cache
    def answered(by: tuple[str, ...], where: str | None, draw: int | None, components: tuple[str, ...]) -> Fields:
        # Imported here: few rulesheets ask, and one with no Jinja saves the 30 ms of loading it.
        from cardgen.decks.stats import Stats
        from cardgen.decks.stats_query import Query, answer
        from cardgen.expressions.sandbox import sandbox

        # Each question reads every card, so a loop of questions counts against the rulesheet's limit.
        sandbox(document=True).budget.spend(len(game.by_id) * (1 + len(by or game.field_names)) + (draw or 0) ** 2 // 4)
        return answer(Stats.of_game(game, lang), Query(by, where, draw, components), Report())

    def stats(by: Value = (), where: Value = None, draw: Value = None, component: Value = ()) -> Fields:
        if where is not None and not isinstance(where, str):
            hint = 'put the expression in quotes: where="cost <= 2"'
            raise Problem("`where` must be a text", hint=hint, code="bad-value")
        if draw is not None and (where is None or type(draw) is not int):
            message = "`draw` needs a whole number, and `where`"
            raise Problem(message, hint='write stats(draw=5, where="cost <= 2")', code="bad-value")
        return answered(_names(by), where, draw, _names(component))

    return partial(call_checked, stats)


def _names(value: Value) -> tuple[str, ...]:
    return tuple(map(printed, value if isinstance(value, list | tuple) else [value]))
