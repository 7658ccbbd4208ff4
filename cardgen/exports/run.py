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
from cardgen.exports.targets import TARGETS, ShopFlags, TargetFlags
from cardgen.game.model import Game, GameBox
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
    own_flags = TARGETS[target].flags(**flags)
    rules = None if is_whole else _rules(edition, selection, target, own_flags)
    box = None if is_whole else _box(game, selection, target)
    if (rules or box) and flags.get("preset"):
        what, name = ("the rulesheet", "rules") if rules else ("the box", "box")
        if rules and box:
            what, name = "the rulesheet and the box", "rules,box"
        message, hint = f"the presets are for cards, and leave out {what}", f"export `--component {name}` without one"
        if not entries:
            raise Problem(message, hint=hint, code="not-sold")
        report.warn(message, hint=hint, code="not-sold")
        rules = box = None
    if not (entries or rules or box):
        if selection.is_given:
            hint = "a card must be in each of --only, --deck and --component, and have a count above 0"
            raise Problem(f"no card of `{game.name}` is selected", hint=hint, code="no-cards")
        hint = "add some, with a count above 0"
        raise Problem(f"`{game.name}` has no cards to export", game.place, hint, code="no-cards")
    inside = f"{edition.folder}/{target}"
    request = Request(edition, folder / inside, own_flags, selection, rules, box)
    written = []
    with Output(folder) as output, closing(TARGETS[target].load().products(request, entries)) as products:
        replacement = Replacement(output, inside, report, map(Path, flags.get("since") or ()))
        for product in products:
            replacement.write(product.name, product.data)
            written.append(product._replace(data=b"", pages=()))
        removed = replacement.finish()
        report.raise_errors()
    left_out = [*game.extras, *(["box"] if game.box and target == "print" else [])]
    return Exported(request.folder, written, removed, [] if selection.is_given or is_whole else left_out)


def _box(game: Game, selection: Selection, target: str) -> GameBox | None:
    if TARGETS[target].takes_box:
        return game.box if selection.names_box(game) or selection.takes_all(game) else None
    if selection.names_box(game):
        raise Problem(f"--to {target} cannot export the box", hint="use --to print or --to cut", code="bad-flag")
    return None


def _rules(edition: Edition, selection: Selection, target: str, flags: TargetFlags) -> Product | None:
    target_takes_rules = TARGETS[target].takes_rules
    game, report = edition.faces.game, edition.faces.report
    if not target_takes_rules and selection.names_rules(game):
        raise Problem(f"--to {target} cannot export the rulesheet", hint="`cardgen rules` writes it", code="bad-flag")
    paper, booklet = (flags.paper, flags.booklet) if isinstance(flags, ShopFlags) else (None, False)
    if (paper or booklet) and selection.components and not selection.takes_rules(game):
        hint = "add `rules` to --component; the box and the cards have pages of their own size"
        raise Problem("--paper and --booklet are for the rulebook", hint=hint, code="bad-flag")
    is_named = bool(paper or booklet or selection.names_rules(game))
    if not (target_takes_rules and (is_named or selection.takes_all(game))):
        return None
    makers = rulesheet_makers(edition, report, booklet, paper)
    report.raise_errors()
    if not makers and is_named:
        hint = f"write it in templates/{game.name}/rules.{edition.faces.lang}.md"
        raise Problem(f"`{game.name}` has no rulesheet", game.place, hint, code="file-missing")
    return makers[-1]() if makers else None
