"""From a project to finished files: the steps that the commands, the preview and the Python API share."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import partial
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from cardgen.base.diagnostics import Place, Problem, Report
from cardgen.base.output import Output
from cardgen.base.project import Project
from cardgen.base.values import Value
from cardgen.building.output_folder import OutputFolder
from cardgen.building.selections import plan_selection
from cardgen.game.checks import check_game
from cardgen.game.loader import check_languages, load_games
from cardgen.game.model import Component, Game
from cardgen.layout.faces import Faces, Supplies
from cardgen.sheets.planning import Sheet, copies_on, plan_sheets
from cardgen.sheets.product import Product
from cardgen.sheets.settings import PrintSettings, read_settings
from cardgen.sheets.writing import write_sheets
from cardgen.text.typeset import Style
from cardgen.versions.record import record_of
from cardgen.versions.selection import Selection

_SHOP_LIMIT_MB = 10


@dataclass(frozen=True)
class Job:
    """`options` are as `--set` gives them, and `print` as `read_settings` does. No games or languages means all."""

    project: Project
    games: Sequence[str] = ()
    languages: Sequence[str] = ()
    options: Mapping[str, Value] = field(default_factory=dict)
    print: Mapping[str, Value] = field(default_factory=dict)


class Edition(NamedTuple):
    """One game in one language, with its print settings."""

    faces: Faces
    settings: PrintSettings

    @property
    def folder(self) -> str:
        return f"{self.faces.game.name}/{self.faces.lang}"

    @property
    def files(self) -> dict[str, list[Component]]:
        return self.faces.game.files


@dataclass
class Outcome:
    written: list[tuple[Path, Product]] = field(default_factory=list)
    # Copies that a `--since` reprint replaces or drops, by folder and card id.
    take_out: dict[str, Counter[str]] = field(default_factory=dict)
    # Files for which `--since` has no earlier PDF, such as `monjan/en/notes.pdf`.
    not_compared: list[str] = field(default_factory=list)
    # Earlier files that are no longer written.
    removed: list[Path] = field(default_factory=list)
    # Earlier files that stay, each with the reason why it may be wrong.
    out_of_date: dict[Path, str] = field(default_factory=dict)


def load(job: Job, report: Report) -> list[Game]:
    """The job's games, with their checks run."""
    games = load_games(job.project, report, job.games, job.options, wanted_languages=job.languages)
    for game in games:
        check_game(game, report)
    check_languages(job.languages, games, report)
    return games


def editions(job: Job, games: Sequence[Game], report: Report) -> list[Edition]:
    """Faces are laid out when first asked for; `faces.check()` asks for all."""
    found = []
    for game in games:
        supplies = Supplies(job.project, game, report)
        supplies.check()
        settings = PrintSettings(**read_settings(game.print, report, job.project) | dict(job.print))
        for lang in game.languages:
            if (lang in job.languages or not job.languages) and _is_ready(job, game, lang, report):
                found.append(Edition(Faces(supplies, lang), settings))
    return found


def _is_ready(job: Job, game: Game, lang: str, report: Report) -> bool:
    if lang in game.written_languages:
        return True
    from cardgen.translation.review import is_to_be_built

    return is_to_be_built(game, lang, lang in job.languages, job.project, report)


def validate(job: Job, games: Sequence[Game], report: Report) -> None:
    """Everything that a build would find, without painting anything."""
    for edition in editions(job, games, report):
        check_faces(edition, report)
        sheet_makers(edition, report)
        rulesheet_makers(edition, report)


def build(
    job: Job,
    games: Sequence[Game],
    folder: Path,
    report: Report,
    *,
    sheets: bool = True,
    rules: bool = True,
    booklet: bool = False,
    selection: Selection | None = None,
) -> Outcome:
    """Check everything, then write everything. Raises a Problem, having written nothing, if the report has errors."""
    if selection and not report.failed:
        selection.check(games)
    planned, every_edition = [], editions(job, games, report)
    sources = dict.fromkeys(games, frozenset(job.project.take_found()))
    for edition in every_edition:
        if sheets:
            check_faces(edition, report, selection)
        makers = sheet_makers(edition, report) if sheets and not selection else {}
        sources[edition.faces.game] |= job.project.take_found()
        rulesheets = rulesheet_makers(edition, report, booklet) if rules else []
        planned.append((edition, makers, rulesheets, job.project.take_found()))
    report.raise_errors()
    outcome = Outcome()
    with Output(folder) as output:
        tidy = OutputFolder(output, job.project, report, [pdf.source for pdf in selection.since] if selection else [])
        for edition, makers, rulesheets, rules_sources in planned:
            game = edition.faces.game
            parts: dict[str, Iterable[Product]] = {}
            if selection:
                selected = plan_selection(edition.faces, edition.settings, selection, report)
                parts = {name: make() for name, make in selected.makers.items()}
                outcome.not_compared += [f"{edition.folder}/{name}" for name in selected.not_compared]
                if selected.take_out:
                    outcome.take_out[edition.folder] = selected.take_out
            elif sheets:
                parts["sheets"] = chain.from_iterable(make() for make in makers.values())
            if rules:
                parts["rules"] = (make() for make in rulesheets)
            for part in parts:
                tidy.replace(edition.folder, part, game, sources[game].union(rules_sources if part == "rules" else ()))
            for part, products in parts.items():
                for product in products:
                    path = tidy.write(edition.folder, part, product.name, product.data)
                    outcome.written.append((path, product._replace(data=b"", pages=())))
                    _check_size(product, path, edition.settings, report)
        tidy.finish(games, has_every_game=not job.games)
        outcome.removed, outcome.out_of_date = tidy.removed, tidy.out_of_date
        report.raise_errors()
    return outcome


def _check_size(product: Product, path: Path, settings: PrintSettings, report: Report) -> None:
    megabytes = len(product.data) / 1e6
    if megabytes > (settings.max_size or _SHOP_LIMIT_MB):
        hint = "convenience stores take 10 MB at most; split sheets with --max-size 10, or lower --dpi"
        only_sheets = "--max-size splits only sheets of cards; lower --dpi"
        report.warn(f"the PDF is {megabytes:.1f} MB", Place(str(path)), only_sheets if settings.max_size else hint)


def check_faces(edition: Edition, report: Report, selection: Selection | None = None) -> None:
    """Lay out the faces, and the title that the margins show. A selection pays only for its own cards."""
    faces = edition.faces
    faces.check(selection.wanted(faces.game.printed_components) if selection else None)
    with report.catching(faces.game.place):
        faces.setter.measure(faces.title, Style(markup=False))


def sheet_makers(edition: Edition, report: Report) -> dict[str, Callable[[], list[Product]]]:
    """Plan each file of sheets and the box. Gives, by the file's name without .pdf, a function that paints it."""
    faces, settings = edition
    makers: dict[str, Callable[[], list[Product]]] = {}
    for file, components in edition.files.items():
        with _planning(file, all(component.name in faces.game.extras for component in components), report):
            if sheets := plan_sheets(components, settings):
                makers[file] = partial(_write_with_record, faces, settings, sheets, file)
                settings = settings.for_later_files
    if faces.game.box:
        from cardgen.box.tuck import plan_box

        with _planning("box", True, report):
            makers["box"] = plan_box(faces, faces.game.box, settings)
    return makers


def _write_with_record(faces: Faces, settings: PrintSettings, sheets: Sequence[Sheet], file: str) -> list[Product]:
    return write_sheets(faces, settings, sheets, file, record_of(faces, file, copies_on(sheets)).attachments())


@contextmanager
def _planning(file: str, is_extra: bool, report: Report) -> Iterator[None]:
    """A score pad or a box may not fit the cards' paper. It is then left out, with a warning."""
    try:
        yield
    except Problem as problem:
        report.extend(
            replace(d, severity="warning", message=f"{file}.pdf is left out: {d.message}") if is_extra else d
            for d in problem.diagnostics
        )


def rulesheet_makers(edition: Edition, report: Report, booklet: bool = False) -> list[Callable[[], Product]]:
    """Lay out the rulesheet, if there is one. Gives a function that paints each of its files."""
    # Imported here, so that a run for sheets alone starts sooner.
    from cardgen.referee.examples import rulesheet_functions
    from cardgen.rulesheet.rulesheet import plan_rulesheet
    from cardgen.rulesheet.stats import stats_function

    game = edition.faces.game
    with report.catching(game.place):
        functions = {**rulesheet_functions(game), "stats": stats_function(game, edition.faces.lang)}
        return plan_rulesheet(edition.faces, edition.settings, functions, booklet)
    return []
