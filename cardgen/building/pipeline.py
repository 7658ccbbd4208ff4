"""From a project to finished files: the steps that the commands and the Python API share."""

from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.base.answers import Basis, basis_of, files_in
from cardgen.base.diagnostics import Place, Report
from cardgen.base.output import Output
from cardgen.base.workers import Workers
from cardgen.building.edition import Edition, Job, editions
from cardgen.building.output_folder import OutputFolder
from cardgen.building.parts import KeptPart, begin_parts
from cardgen.building.spelling import check_spelling
from cardgen.game.checks import check_game
from cardgen.game.loader import check_languages, load_games
from cardgen.game.model import Game
from cardgen.sheets.product import Product
from cardgen.sheets.settings import PrintSettings

SHOP_LIMIT_MB = 10

# An edition, the name of one of its parts, the part's files, and what they were made from.
Made = tuple[Edition, str, list[Product], Basis]


class Outcome(NamedTuple):
    written: list[tuple[Path, Product]]
    # Earlier files that are no longer written.
    removed: list[Path]
    # Earlier files that stay, each with the reason why it may be wrong.
    out_of_date: dict[Path, str]
    # Copies that a `--since` reprint replaces or drops, by folder and card id.
    take_out: dict[str, Counter[str]]
    # Files for which `--since` has no earlier PDF, such as `duel/en/tokens.pdf`.
    not_compared: list[str]


def load(job: Job, report: Report) -> list[Game]:
    """The job's games, with their checks run."""
    games = load_unchecked(job, report)
    check(job, games, report)
    check_spelling(basis_of(job.project, job.project.noted), report)
    return games


def load_unchecked(job: Job, report: Report) -> list[Game]:
    return load_games(job.project, report, job.games, job.options, wanted_languages=job.languages, for_print=True)


def check(job: Job, games: Sequence[Game], report: Report) -> None:
    for game in games:
        check_game(game, report)
    check_languages(job.languages, games, report)


def validate(job: Job, games: Sequence[Game], report: Report) -> None:
    """Everything that a build would find, without painting anything."""
    wanted = [(edition, name) for edition in editions(job, games, report) for name in ("sheets", "rules")]
    with Workers() as workers:
        begun = begin_parts(wanted, workers, booklet=False, paints=False)
        for part in (begun.pop(key)(False) for key in wanted):
            report.extend(part.diagnostics)
            check_spelling(part.basis, report)


def build(
    job: Job, folder: Path, report: Report, sheets: bool = True, rules: bool = True, booklet: bool = False
) -> Outcome:
    """Check everything, and write everything. Raises a Problem, having written nothing, if the report has errors."""
    games = load(job, report)
    every_edition = editions(job, games, report)
    names = [name for name, is_wanted in (("sheets", sheets), ("rules", rules)) if is_wanted]
    with Output(folder) as output, Workers() as workers:
        tidy = OutputFolder(output, job.project, report)
        made = _whole_parts(every_edition, names, booklet, tidy, workers, report)
        return write_parts(job, games, made, tidy, report)


def write_parts(job: Job, games: Sequence[Game], made: Iterator[Made], tidy: OutputFolder, report: Report) -> Outcome:
    """Raises a Problem if the report has errors once they are made."""
    game_files = files_in(basis_of(job.project, job.project.noted))
    written = []
    for edition, name, products, basis in made:
        check_spelling(basis, report)
        tidy.replace(edition.folder, name, edition.game, game_files | files_in(basis))
        for product in products:
            path = tidy.write(edition.folder, name, product.name, product.data)
            written.append((path, product._replace(data=b"", pages=())))
            _check_size(product, path, edition.settings, report)
    report.raise_errors()
    tidy.finish(games, has_every_game=not job.games)
    report.raise_errors()
    return Outcome(written, tidy.removed, tidy.out_of_date, take_out={}, not_compared=[])


def _whole_parts(
    every_edition: list[Edition], names: list[str], booklet: bool, tidy: OutputFolder, workers: Workers, report: Report
) -> Iterator[Made]:
    """After an error, the parts that are left to this process are only checked."""
    kept = {(edition, name): KeptPart(edition, name, booklet, tidy) for edition in every_edition for name in names}
    stale = [key for key, last_time in kept.items() if not last_time.is_current]
    begun = begin_parts(stale, workers, booklet, paints=not report.failed)
    for (edition, name), last_time in kept.items():
        part = last_time.read() if last_time.is_current else begun.pop((edition, name))(not report.failed)
        report.extend(part.diagnostics)
        if not report.failed:
            yield edition, name, part.products, part.basis
            if not last_time.is_current:
                last_time.write(part)


def _check_size(product: Product, path: Path, settings: PrintSettings, report: Report) -> None:
    megabytes = len(product.data) / 1e6
    if megabytes > (settings.max_size or SHOP_LIMIT_MB):
        hint = "convenience stores take 10 MB at most; split sheets with --max-size 10, or lower --dpi"
        only_sheets = "--max-size splits only sheets of cards; lower --dpi"
        report.warn(
            f"the PDF is {megabytes:.1f} MB",
            Place(str(path)),
            only_sheets if settings.max_size else hint,
            code="large-pdf",
        )
