"""An export from start to finish: check everything, then write everything."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.base.diagnostics import Problem, Report
from cardgen.base.output import Output
from cardgen.building.edition import Edition, Job, editions
from cardgen.building.makers import rulesheet_makers
from cardgen.exports.contents import entries_of
from cardgen.exports.record import Replacement
from cardgen.exports.request import Request
from cardgen.exports.selection import Selection
from cardgen.exports.targets import TARGETS
from cardgen.game.model import Game
from cardgen.sheets.product import Product


class Exported(NamedTuple):
    """The products are without their data. `removed` names the files of the export before that are gone."""

    folder: Path
    products: list[Product]
    removed: list[str]
    extras_left_out: list[str]


def export(
    job: Job,
    games: Sequence[Game],
    selection: Selection,
    target: str,
    folder: Path,
    report: Report,
    **flags: Any,
) -> Exported:
    """Export the job's one game. `flags` are the target's own."""
    if not games:
        report.raise_errors()
    (game,) = games
    found = editions(replace(job, languages=job.languages or game.languages[:1]), games, report)
    wanted = selection.wanted(game)
    for edition in found:
        # A selection pays only for its own cards and their pictures.
        edition.faces.check(wanted if selection.is_given else None)
    report.raise_errors()
    (edition,) = found
    selection.check(game)
    is_whole = TARGETS[target].is_whole
    entries = entries_of(edition.faces, wanted)
    rules = None if is_whole else _rules(edition, selection, target)
    if rules and flags.get("preset"):
        hint = "export `--component rules` without --preset"
        if not entries:
            raise Problem("the rulesheet cannot be exported: the presets are for cards", hint=hint, code="not-sold")
        report.warn("the rulesheet is left out: the presets are for cards", hint=hint, code="not-sold")
        rules = None
    if not entries and not rules:
        if selection.is_given:
            hint = "a card must be in each of --only, --deck and --component, and have a count above 0"
            raise Problem(f"no card of `{game.name}` is selected", hint=hint, code="no-cards")
        hint = "add some, with a count above 0"
        raise Problem(f"`{game.name}` has no cards to export", game.place, hint, code="no-cards")
    inside = f"{edition.folder}/{target}"
    request = Request(edition, folder / inside, TARGETS[target].flags(**flags), selection, rules)
    written = []
    with Output(folder) as output, closing(TARGETS[target].load().products(request, entries)) as products:
        replacement = Replacement(output, inside, report)
        for product in products:
            replacement.write(product.name, product.data)
            written.append(product._replace(data=b"", pages=()))
        removed = replacement.finish()
        report.raise_errors()
    return Exported(request.folder, written, removed, [] if selection.is_given or is_whole else list(game.extras))


def _rules(edition: Edition, selection: Selection, target: str) -> Product | None:
    target_takes_rules = TARGETS[target].takes_rules
    game, report = edition.faces.game, edition.faces.report
    if not target_takes_rules and selection.names_rules(game):
        raise Problem(f"--to {target} cannot export the rulesheet", hint="`cardgen rules` writes it", code="bad-flag")
    if not (target_takes_rules and selection.takes_rules(game)):
        return None
    makers = rulesheet_makers(edition, report)
    report.raise_errors()
    if not makers and selection.names_rules(game):
        hint = f"write it in templates/{game.name}/rules.{edition.faces.lang}.md"
        raise Problem(f"`{game.name}` has no rulesheet", game.place, hint, code="file-missing")
    return makers[0]() if makers else None
