"""A build, from what the command line or the Python API is given."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen.base.diagnostics import Report
from cardgen.base.misuse import MisuseError
from cardgen.base.project import File
from cardgen.building import pipeline
from cardgen.building.edition import Job
from cardgen.building.pipeline import Outcome
from cardgen.game.loader import only_game
from cardgen.versions.reading import Earlier
from cardgen.versions.selection import Selection


class Picks(NamedTuple):
    """`--only`, `--deck`, `--missing` and `--since`, before any is read."""

    only: Sequence[str] = ()
    deck: File | None = None
    missing: File | None = None
    since: Sequence[str] = ()


def build_whole(
    job: Job, folder: Path, report: Report, sheets: bool = True, rules: bool = True, booklet: bool = False
) -> Outcome:
    return pipeline.build(job, pipeline.load(job, report), folder, report, sheets=sheets, rules=rules, booklet=booklet)


def build_picks(job: Job, folder: Path, report: Report, picks: Picks) -> Outcome:
    only, deck, missing, since = picks
    if deck and missing:
        raise MisuseError("give --deck or --missing, not both")
    earlier: list[Earlier] = []
    if since:
        # Most runs compare with nothing, and start sooner without the reader of snapshots.
        from cardgen.versions.finding import find_earlier

        earlier, names, languages = find_earlier(since, job.project, folder, job.games, job.languages)
        job = replace(job, games=names, languages=languages)
    games = pipeline.load(job, report)
    report.raise_errors()
    copies = lacking = None
    if deck or missing:
        # Imported here, since the readers of deck lists are slow to load.
        from cardgen.decks import list_files

        game, lang = only_game(games), next(iter(job.languages), None)
        copies = list_files.copies_in(game, deck, lang, report) if deck else None
        lacking = list_files.copies_missing_from(game, missing, lang, report) if missing else None
    selection = Selection(only, copies, earlier, lacking)
    return pipeline.build(job, games, folder, report, rules=False, selection=selection)
