"""From a project to finished files: the steps that the commands, the preview and the Python API share."""

from collections import Counter
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple

from cardgen.diagnostics import Diagnostic, Place, Problem, Report
from cardgen.game.checks import check_game
from cardgen.game.loader import check_languages, load_games
from cardgen.game.model import Component, Game
from cardgen.output import Output
from cardgen.print.product import Product
from cardgen.print.selection import Selection, check_patterns, pick
from cardgen.print.settings import PrintSettings, read_settings
from cardgen.print.sheets import Sheet, plan_sheets, write_sheets
from cardgen.project import Project
from cardgen.template.faces import Faces, Supplies
from cardgen.text.typeset import Style
from cardgen.values import Value

_SHOP_LIMIT_BYTES = 10_000_000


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
        files: dict[str, list[Component]] = {}
        for component in self.faces.game.printed_components:
            files.setdefault(component.file, []).append(component)
        return files


@dataclass
class Outcome:
    written: list[tuple[Path, Product]] = field(default_factory=list)
    # Copies that a `--since` reprint replaces or drops, by folder and card id.
    take_out: dict[str, Counter[str]] = field(default_factory=dict)


def load(job: Job, report: Report) -> list[Game]:
    """The job's games, with their checks run."""
    games = load_games(job.project, report, job.games, job.options)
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
        settings = PrintSettings(**read_settings(game.print, report) | dict(job.print))
        for lang in game.languages:
            if lang in job.languages or not job.languages:
                found.append(Edition(Faces(supplies, lang), settings))
    return found


def validate(job: Job, games: Sequence[Game], report: Report) -> None:
    """Everything that a build would find, without painting anything."""
    for edition in editions(job, games, report):
        _check_sheets(edition, report)
        _rulesheet(edition, report, booklet=False)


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
        check_patterns(selection.only, games)
    planned = []
    for edition in editions(job, games, report):
        plans = _check_sheets(edition, report, plan=selection is None) if sheets else {}
        planned.append((edition, plans, _rulesheet(edition, report, booklet) if rules else []))
    report.raise_errors()
    outcome = Outcome()
    with Output(folder) as output:
        for edition, plans, makers in planned:
            products = _selected(edition, selection, output, outcome) if selection else _sheets(edition, plans, output)
            for product in (*products, *(make() for make in makers)):
                path = output.write(f"{edition.folder}/{product.name}", product.data)
                outcome.written.append((path, product))
                if len(product.data) > _SHOP_LIMIT_BYTES:
                    hint = "convenience stores take 10 MB at most; lower --dpi, or print in parts with --only"
                    report.warn(f"the PDF is {len(product.data) / 1e6:.1f} MB", Place(str(path)), hint)
        report.raise_errors()
    return outcome


def _check_sheets(edition: Edition, report: Report, plan: bool = True) -> dict[str, list[Sheet]]:
    faces = edition.faces
    faces.check()
    with report.catching(faces.game.place):
        faces.setter.measure(faces.title, Style(markup=False))
    plans = {}
    for file, components in edition.files.items() if plan else ():
        try:
            plans[file] = plan_sheets(components, edition.settings)
        except Problem as problem:
            # Paper chosen for the cards need not suit a score pad.
            is_extra = all(component.name in faces.game.extras for component in components)
            report.extend(_left_out(d, file) if is_extra else d for d in problem.diagnostics)
    return plans


def _left_out(diagnostic: Diagnostic, file: str) -> Diagnostic:
    return replace(diagnostic, severity="warning", message=f"{file}.pdf is left out: {diagnostic.message}")


def _rulesheet(edition: Edition, report: Report, booklet: bool) -> list[Callable[[], Product]]:
    # Imported here, so that a run for sheets alone starts sooner.
    from cardgen.referee.examples import rulesheet_functions
    from cardgen.rules.rulesheet import plan_rulesheet

    game = edition.faces.game
    with report.catching(game.place):
        return plan_rulesheet(edition.faces, edition.settings, rulesheet_functions(game), booklet)
    return []


def _sheets(edition: Edition, plans: dict[str, list[Sheet]], output: Output) -> Iterator[Product]:
    for file, sheets in plans.items():
        # Backs from an earlier run would not match these fronts.
        output.remove(f"{edition.folder}/{file}-backs.pdf")
        if sheets:
            yield from write_sheets(edition.faces, edition.settings, sheets, file)


def _selected(edition: Edition, selection: Selection, output: Output, outcome: Outcome) -> Iterator[Product]:
    for file, components in edition.files.items():
        picked = pick(selection, edition.faces, edition.settings, components)
        if picked is None:
            continue
        if picked.take_out:
            outcome.take_out.setdefault(edition.folder, Counter()).update(picked.take_out)
        for end in ("selection", "selection-backs"):
            output.remove(f"{edition.folder}/{file}-{end}.pdf")
        if sheets := plan_sheets(components, edition.settings, picked.copies):
            yield from write_sheets(edition.faces, edition.settings, sheets, f"{file}-selection", picked.record)
