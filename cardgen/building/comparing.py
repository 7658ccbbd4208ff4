"""`snapshot` and `diff`. They need the faces, but neither the game's checks nor any paper."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.base.diagnostics import Problem, Report, listing
from cardgen.base.workers import Workers
from cardgen.box.art import box_digest
from cardgen.building.edition import Edition, Job, editions
from cardgen.game.loader import check_languages, load_games
from cardgen.game.model import Game
from cardgen.versions import snapshots
from cardgen.versions.baselines import check_earlier, earlier_files
from cardgen.versions.changes import Changes
from cardgen.versions.finding import find_earlier
from cardgen.versions.reading import Earlier
from cardgen.versions.since import changes_since, note_other_languages, rules_digest
from cardgen.versions.wording import as_markdown, as_text


class Compared(NamedTuple):
    edition: Edition
    changes: Changes


def snapshot(job: Job, name: str, report: Report, replaces: bool = False) -> tuple[Path, list[Edition]]:
    """Raises a Problem, having written nothing, if a face has an error."""
    snapshots.check_name(job.project, name, replaces)
    every_edition = editions(job, _load(job, report), report)
    _lay_out(every_edition, report)
    games: dict[str, dict[str, Any]] = {}
    for edition in every_edition:
        box = box_digest(edition.faces, edition.settings.stock)
        entry = snapshots.edition_entry(edition.faces, rules_digest(edition.faces), box)
        games.setdefault(edition.game.name, {})[edition.lang] = entry
    report.raise_errors()
    return snapshots.write_snapshot(job.project, name, games), every_edition


def diff(job: Job, since: Sequence[str], output: Path, report: Report, style: str) -> list[Compared]:
    """Each game in one language: the job's, or else the first of its own that `since` has.

    Markdown is for sending on, so for that `style` only printed fields are compared.
    """
    earlier, names, languages = find_earlier(since, job.project, output, job.games, job.languages)
    job = replace(job, games=names, languages=languages)
    games = _load(job, report)
    check_earlier(earlier, games)
    chosen = [_edition(job, game, earlier, report) for game in games]
    _lay_out(chosen, report)
    compared = []
    for edition in chosen:
        game = edition.game
        changes = changes_since(edition.faces, earlier, report, printed_only=style == "markdown")
        files = earlier_files(earlier, game, edition.lang)
        left_out = [file for file in game.files if file not in files]
        old_box = next((file.box for file in files.values() if file.box is not None), None)
        if old_box is not None:
            changes = replace(changes, box_differs=old_box != box_digest(edition.faces, edition.settings.stock))
        elif game.box:
            left_out.append("box")
        compared.append(Compared(edition, changes))
        note_other_languages(game, changes, earlier, report)
        if left_out:
            names = listing(f"{edition.folder}/{file}.pdf" for file in left_out)
            report.note(f"not compared, as --since has no record of them: {names}", code="not-compared")
    report.raise_errors()
    return compared


def in_words(compared: Sequence[Compared], style: str) -> str:
    """As `text` or `markdown`, each game in the language that was compared."""
    parts = []
    for edition, changes in compared:
        title, words = edition.faces.title, edition.faces.words
        parts.append(as_markdown(changes, title, words) if style == "markdown" else as_text(changes, words))
    return "\n\n".join(parts)


def _load(job: Job, report: Report) -> list[Game]:
    games = load_games(job.project, report, job.games, job.options, wanted_languages=job.languages)
    check_languages(job.languages, games, report)
    report.raise_errors()
    return games


def _edition(job: Job, game: Game, earlier: Sequence[Earlier], report: Report) -> Edition:
    held = {file.record.lang for file in earlier if file.record.game == game.name}
    languages = [lang for lang in game.languages if lang in held]
    found = editions(replace(job, languages=languages[:1]), [game], report) if languages else []
    report.raise_errors()
    if not found:
        hint = "name the games to compare"
        raise Problem(f"--since has no cards of `{game.name}` in that language", hint=hint, code="other-edition")
    return found[0]


def _lay_out(every_edition: Sequence[Edition], report: Report) -> None:
    with Workers() as workers:
        for edition in every_edition:
            edition.faces.begin(edition.faces.order(workers))
        for edition in every_edition:
            edition.faces.finish()
    report.raise_errors()
