"""A build of some cards only: `--only`, `--deck`, `--missing` and `--since`."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen.base.diagnostics import Report
from cardgen.base.misuse import MisuseError
from cardgen.base.output import Output
from cardgen.base.project import File
from cardgen.building.edition import Edition, Job, editions
from cardgen.building.output_folder import OutputFolder
from cardgen.building.pipeline import Made, Outcome, load, write_parts
from cardgen.building.selections import SelectedSheets, plan_selection
from cardgen.building.sheet_makers import check_title
from cardgen.game.loader import only_game
from cardgen.game.model import Game
from cardgen.versions.finding import find_earlier
from cardgen.versions.reading import Earlier
from cardgen.versions.selection import Selection


class Picks(NamedTuple):
    """The four flags, before any is read."""

    only: Sequence[str] = ()
    deck: File | None = None
    missing: File | None = None
    since: Sequence[str] = ()


def build_picks(job: Job, folder: Path, report: Report, picks: Picks) -> Outcome:
    """A selection pays only for its own cards. Each of its files is a part."""
    if picks.deck and picks.missing:
        raise MisuseError("give --deck or --missing, not both")
    earlier: list[Earlier] = []
    if picks.since:
        earlier, names, languages = find_earlier(picks.since, job.project, folder, job.games, job.languages)
        job = replace(job, games=names, languages=languages)
    games = load(job, report)
    report.raise_errors()
    selection = _selection(picks, earlier, job, games, report)
    planned = _planned(editions(job, games, report), selection, report)
    with Output(folder) as output:
        tidy = OutputFolder(output, job.project, report, [pdf.source for pdf in earlier])
        outcome = write_parts(job, games, _made(planned), tidy, report)
    take_out: dict[str, Counter[str]] = {}
    not_compared = []
    for edition, selected in planned.items():
        not_compared += [f"{edition.folder}/{name}" for name in selected.not_compared]
        if selected.take_out:
            take_out[edition.folder] = selected.take_out
    return outcome._replace(take_out=take_out, not_compared=not_compared)


def _selection(picks: Picks, earlier: list[Earlier], job: Job, games: list[Game], report: Report) -> Selection:
    copies = lacking = None
    if picks.deck or picks.missing:
        # The readers of deck lists take 20 ms to import, which `--only` and `--since` do without.
        from cardgen.decks import list_files

        game, lang = only_game(games), next(iter(job.languages), None)
        copies = list_files.copies_in(game, picks.deck, lang, report) if picks.deck else None
        lacking = list_files.copies_missing_from(game, picks.missing, lang, report) if picks.missing else None
    selection = Selection(picks.only, copies, earlier, lacking)
    if not report.failed:
        selection.check(games)
    return selection


def _planned(every_edition: list[Edition], selection: Selection, report: Report) -> dict[Edition, SelectedSheets]:
    for edition in every_edition:
        edition.faces.check(selection.wanted(edition.game.printed_components))
        check_title(edition)
    report.raise_errors()
    return {edition: plan_selection(edition.faces, edition.settings, selection, report) for edition in every_edition}


def _made(planned: dict[Edition, SelectedSheets]) -> Iterator[Made]:
    for edition, selected in planned.items():
        for name, make in selected.makers.items():
            yield edition, name, make(), edition.faces.basis
