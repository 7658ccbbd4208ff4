"""An export from start to finish: check everything, then write everything."""

from collections.abc import Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any

from cardgen.base.diagnostics import Problem, Report, listing
from cardgen.base.output import Output
from cardgen.building import pipeline
from cardgen.exports import load_target
from cardgen.exports.contents import entries_of
from cardgen.exports.record import Replacement
from cardgen.exports.request import Request
from cardgen.exports.selection import Selection
from cardgen.game.model import Game
from cardgen.sheets.product import Product


def export(
    job: pipeline.Job,
    games: Sequence[Game],
    selection: Selection,
    target: str,
    folder: Path,
    report: Report,
    **flags: Any,
) -> list[tuple[Path, Product]]:
    """Export the job's one game. The products come back without their data. `flags` are the target's own."""
    if not games:
        report.raise_errors()
    (game,) = games
    editions = pipeline.editions(replace(job, languages=job.languages or game.languages[:1]), games, report)
    # A selection pays only for its own cards and their pictures.
    for edition in () if selection.is_given else editions:
        edition.faces.check()
    report.raise_errors()
    (edition,) = editions
    selection.check(game)
    module = load_target(target)
    entries = entries_of(edition.faces, selection.wanted(game))
    report.raise_errors()
    rules = _rules(edition, selection, target, module.Flags.takes_rules)
    if not entries and not rules:
        if selection.is_given:
            hint = "a card must be in each of --only, --deck and --component, and have a count above 0"
            raise Problem(f"no card of `{game.name}` is selected", hint=hint)
        raise Problem(f"`{game.name}` has no cards to export", game.place, "add some, with a count above 0")
    inside = f"{edition.folder}/{target}"
    request = Request(
        edition.faces, folder / inside, edition.settings, module.Flags(**flags), rules, selection.picks_cards
    )
    written = []
    with Output(folder) as output, closing(module.products(request, entries)) as products:
        replacement = Replacement(output, inside, report)
        for product in products:
            written.append((replacement.write(product.name, product.data), product._replace(data=b"", pages=())))
        replacement.finish()
        report.raise_errors()
    if game.extras and not selection.is_given:
        path, last = written.pop()
        advice = f"These extras were not exported: {listing(game.extras)}. `--component all` exports everything."
        written.append((path, last._replace(advice=(*last.advice, advice))))
    return written


def _rules(edition: pipeline.Edition, selection: Selection, target: str, target_takes_rules: bool) -> Product | None:
    game, report = edition.faces.game, edition.faces.report
    if not target_takes_rules and selection.names_rules(game):
        raise Problem(f"--to {target} cannot export the rulesheet", hint="`cardgen rules` writes it")
    if not (target_takes_rules and selection.takes_rules(game)):
        return None
    makers = pipeline.rulesheet_makers(edition, report)
    report.raise_errors()
    if not makers and selection.names_rules(game):
        hint = f"write it in templates/{game.name}/rules.{edition.faces.lang}.md"
        raise Problem(f"`{game.name}` has no rulesheet", game.place, hint)
    return makers[0]() if makers else None
