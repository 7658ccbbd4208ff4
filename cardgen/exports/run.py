"""An export from start to finish: check everything, then write everything."""

from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.base.diagnostics import Problem, Report
from cardgen.base.output import Output
from cardgen.base.project import File
from cardgen.building import pipeline
from cardgen.building.edition import Edition, Job, editions
from cardgen.building.rulesheet_makers import rulesheet_makers
from cardgen.building.spelling import check_spelling
from cardgen.exports.entries import entries_of
from cardgen.exports.flags import ShopFlags, TargetFlags
from cardgen.exports.record import Replacement
from cardgen.exports.request import Deck, Request, Selection
from cardgen.exports.targets import TARGETS, checked_flags
from cardgen.game.loader import FIRST_LANGUAGE, only_game
from cardgen.game.model import GameBox
from cardgen.sheets.product import Product


class Exported(NamedTuple):
    """The products are without their data. `removed` names the files of the export before that are gone."""

    folder: Path
    products: list[Product]
    removed: list[str]
    extras_left_out: list[str]


def export(
    job: Job,
    target: str,
    given: Mapping[str, Any],
    folder: Path,
    report: Report,
    *,
    only: Sequence[str],
    decks: Sequence[File],
    components: Sequence[str],
) -> Exported:
    """Export the job's one game. `given` has the target's own flags, as their readers give them."""
    flags, is_whole = checked_flags(target, given), TARGETS[target].is_whole
    edition, selection = _load(job, report, only, decks, components)
    game = edition.game
    entries = entries_of(edition.faces, selection.wanted)
    rules = None if is_whole else _rules(edition, selection, target, flags)
    box = _box(selection, target)
    if (rules or box) and given.get("preset"):
        _leave_out_for_preset(bool(rules), bool(box), bool(entries), report)
        rules = box = None
    if not (entries or rules or box):
        raise _nothing_to_export(selection)
    request = Request(edition, folder, target, flags, selection, rules, box)
    written = []
    with Output(folder) as output, closing(TARGETS[target].load().products(request, entries)) as products:
        replacement = Replacement(output, f"{edition.folder}/{target}", report, map(Path, given.get("since") or ()))
        for product in products:
            replacement.write(product.name, product.data)
            written.append(product._replace(data=b"", pages=()))
        removed = replacement.finish()
        check_spelling(edition.faces.basis, report)
        report.raise_errors()
    left_out = [*game.extras, *(["box"] if game.box and target == "print" else [])]
    return Exported(request.folder, written, removed, [] if selection.is_given or is_whole else left_out)


def _load(
    job: Job, report: Report, only: Sequence[str], decks: Sequence[File], components: Sequence[str]
) -> tuple[Edition, Selection]:
    """Raises a Problem if the game, a deck list or a selected face has errors."""
    games = pipeline.load(replace(job, languages=job.languages or [FIRST_LANGUAGE]), report)
    # Otherwise the faces are checked too, so that all errors come at once.
    if decks or not games:
        report.raise_errors()
    game = only_game(games)
    lists = []
    for file in decks:
        # The readers of deck lists are slow to import.
        from cardgen.decks.list_files import copies_in

        lists.append(Deck(file.path.stem, copies_in(game, file, next(iter(job.languages), None), report)))
    selection = Selection(game, only, lists, components)
    found = editions(replace(job, languages=job.languages or game.languages[:1]), games, report)
    for edition in found:
        # A selection pays only for its own cards and their pictures.
        edition.faces.check(selection.wanted if selection.is_given else None)
    report.raise_errors()
    selection.check()
    return found[0], selection


def _box(selection: Selection, target: str) -> GameBox | None:
    if TARGETS[target].takes_box:
        return selection.game.box if selection.names_box or selection.takes_all else None
    if selection.names_box:
        hint = "use --to print or --to cut; a pack of the whole game has it too"
        raise Problem(f"--to {target} cannot export `--component box`", hint=hint, code="bad-flag")
    return None


def _rules(edition: Edition, selection: Selection, target: str, flags: TargetFlags) -> Product | None:
    game, report = edition.game, edition.report
    if not TARGETS[target].takes_rules:
        if selection.names_rules:
            hint = "`cardgen rules` writes it"
            raise Problem(f"--to {target} cannot export the rulesheet", hint=hint, code="bad-flag")
        return None
    paper, booklet = (flags.paper, flags.booklet) if isinstance(flags, ShopFlags) else (None, False)
    if (paper or booklet) and selection.components and not (selection.names_rules or selection.takes_all):
        hint = "add `rules` to --component; the box and the cards have pages of their own size"
        raise Problem("--paper and --booklet are for the rulebook", hint=hint, code="bad-flag")
    is_named = bool(paper or booklet or selection.names_rules)
    if not (is_named or selection.takes_all):
        return None
    makers = rulesheet_makers(edition, report, booklet, paper)
    report.raise_errors()
    if not makers and is_named:
        hint = f"write it in templates/{game.name}/rules.{edition.lang}.md"
        raise Problem(f"`{game.name}` has no rulesheet", game.place, hint, code="file-missing")
    # A booklet comes after the plain rulesheet.
    return makers[-1]() if makers else None


def _leave_out_for_preset(has_rules: bool, has_box: bool, has_cards: bool, report: Report) -> None:
    left_out = ({"rules": "the rulesheet"} if has_rules else {}) | ({"box": "the box"} if has_box else {})
    message = f"the presets are for cards, and leave out {' and '.join(left_out.values())}"
    hint = f"export `--component {','.join(left_out)}` without one"
    if not has_cards:
        raise Problem(message, hint=hint, code="not-sold")
    report.warn(message, hint=hint, code="not-sold")


def _nothing_to_export(selection: Selection) -> Problem:
    game = selection.game
    if selection.is_given:
        hint = "a card must be in each of --only, --deck and --component, and have a count above 0"
        return Problem(f"no card of `{game.name}` is selected", hint=hint, code="no-cards")
    hint = "add some, with a count above 0"
    return Problem(f"`{game.name}` has no cards to export", game.place, hint, code="no-cards")
