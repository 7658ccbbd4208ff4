"""The Python API."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from cardgen.base.diagnostics import Diagnostic, Problem, Report
from cardgen.base.project import Project
from cardgen.building import pipeline
from cardgen.building.edition import Job
from cardgen.game.listing import card_rows, summary
from cardgen.game.loader import check_languages, load_games
from cardgen.sheets.settings import read_settings

__all__ = ["Diagnostic", "GameInfo", "Problem", "build", "load", "validate"]

_Folder = str | os.PathLike[str] | None
_Names = str | Sequence[str]


@dataclass(frozen=True, kw_only=True)
class GameInfo:
    """A game in one language. `cards` are as `cardgen list GAME --format json` prints them."""

    name: str
    title: str
    languages: tuple[str, ...]
    options: dict[str, Any]
    cards: list[dict[str, Any]]


def load(
    project: _Folder = None, *, lang: str | None = None, options: Mapping[str, Any] | None = None
) -> dict[str, GameInfo]:
    """The project's games by name, without running their checks. Raises Problem if they cannot be read."""
    report = Report()
    games = load_games(Project.open(project), report, (), options)
    check_languages([lang] if lang else [], games, report)
    report.raise_errors()
    found = {}
    for game in games:
        chosen = lang if lang and lang in game.languages else game.languages[0]
        found[game.name] = GameInfo(
            name=game.name,
            title=str(summary(game, chosen)["title"]),
            languages=game.languages,
            options={name: option.value for name, option in game.options.items()},
            cards=card_rows(game, chosen),
        )
    return found


def validate(
    project: _Folder = None,
    *,
    games: _Names = (),
    lang: _Names = (),
    options: Mapping[str, Any] | None = None,
) -> list[Diagnostic]:
    """Every error and warning that `cardgen validate` would print."""
    report = Report()
    with report.catching():
        job = Job(Project.open(project), _listed(games), _listed(lang), options or {})
        pipeline.validate(job, pipeline.load(job, report), report)
    return report.diagnostics


def build(
    project: _Folder = None,
    *,
    games: _Names = (),
    lang: _Names = (),
    options: Mapping[str, Any] | None = None,
    output: _Folder = None,
    print: Mapping[str, Any] | None = None,
) -> list[Path]:
    """Write sheets and rulesheets, and give their paths. Raises Problem, having written nothing, on any error."""
    report = Report()
    opened = Project.open(project)
    settings = read_settings({key: (value, None) for key, value in (print or {}).items()}, report, opened)
    job = Job(opened, _listed(games), _listed(lang), options or {}, settings)
    folder = job.project.default_output if output is None else Path(output)
    return [path for path, _ in pipeline.build(job, pipeline.load(job, report), folder, report).written]


def _listed(names: _Names) -> Sequence[str]:
    return [names] if isinstance(names, str) else names
