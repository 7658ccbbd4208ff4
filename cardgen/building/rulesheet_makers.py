"""Plans an edition's rulesheet, which finds its errors, and gives the functions that paint it."""

from collections.abc import Callable

from cardgen.base.diagnostics import Report
from cardgen.building.edition import Edition
from cardgen.referee.examples import rulesheet_functions
from cardgen.rulesheet.rulesheet import plan_rulesheet
from cardgen.rulesheet.stats import stats_function
from cardgen.sheets.papers import Paper
from cardgen.sheets.product import Product


def rulesheet_makers(
    edition: Edition, report: Report, booklet: bool = False, paper: Paper | None = None
) -> list[Callable[[], Product]]:
    """Lay out the rulesheet, if there is one. Gives a function that paints each of its files."""
    game = edition.faces.game
    with report.catching(game.place):
        functions = {**rulesheet_functions(game), "stats": stats_function(game, edition.faces.lang)}
        return plan_rulesheet(edition.faces, edition.settings, functions, booklet, paper)
    return []
