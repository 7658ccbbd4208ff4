"""Plans an edition's rulesheet, which finds its errors, and gives the functions that paint it."""

from collections.abc import Callable

from cardgen.base.diagnostics import Report
from cardgen.building.edition import Edition
from cardgen.layout.supplies import Supplies
from cardgen.referee.examples import rulesheet_functions
from cardgen.rulesheet.finding import rulesheet_file
from cardgen.rulesheet.stats import stats_function
from cardgen.sheets.papers import Paper
from cardgen.sheets.product import Product


def rulesheet_makers(
    edition: Edition, report: Report, booklet: bool = False, paper: Paper | None = None
) -> list[Callable[[], Product]]:
    """Lay out the rulesheet, if there is one. Gives a function that paints each of its files."""
    faces, game = edition.faces, edition.faces.game
    # The text has supplies of its own, so that the kept faces of its figures do not depend on its files.
    supplies = Supplies(faces.supplies.source, faces.lang, faces.report)
    makers = []
    with report.catching(game.place):
        functions = {**rulesheet_functions(game), "stats": stats_function(game, faces.lang)}
        if file := rulesheet_file(supplies):
            # A deck with no rulesheet builds sooner without this.
            from cardgen.rulesheet.rulesheet import plan_rulesheet

            makers = plan_rulesheet(file, supplies, faces, edition.settings, functions, booklet, paper)
    faces.supplies.project.note(supplies.project.noted)
    return makers
