"""An export, from what the command line or the Python API is given."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.base.diagnostics import Report, suggest
from cardgen.base.misuse import MisuseError
from cardgen.base.project import File, Project
from cardgen.base.setting import Setting, flags_of
from cardgen.building import pipeline
from cardgen.building.edition import Job
from cardgen.exports import run
from cardgen.exports.selection import Deck, Selection
from cardgen.exports.targets import TARGETS
from cardgen.game.loader import FIRST_LANGUAGE, only_game

FLAGS = {name: flags_of(target.flags) for name, target in TARGETS.items()}


class Picks(NamedTuple):
    """`--only`, `--deck` and `--component`, before any is read."""

    only: Sequence[str] = ()
    decks: Sequence[File] = ()
    components: Sequence[str] = ()


def export(job: Job, picks: Picks, target: str, folder: Path, report: Report, flags: Mapping[str, Any]) -> run.Exported:
    """`flags` are those that were given, as their readers give them."""
    _check_flags(target, flags)
    games, decks = pipeline.load(replace(job, languages=job.languages or [FIRST_LANGUAGE]), report), []
    if picks.decks or not games:
        report.raise_errors()
    game = only_game(games)
    for file in picks.decks:
        # Imported here, since the readers of deck lists are slow to load.
        from cardgen.decks.list_files import copies_in

        decks.append(Deck(file.path.stem, copies_in(game, file, next(iter(job.languages), None), report)))
    return run.export(job, games, Selection(picks.only, decks, picks.components), target, folder, report, **flags)


def choices_of(flag: Setting) -> list[str]:
    return [] if flag.reader.metavar else list(flag.reader.schema.get("enum", ()))


def read_flags(target: str, written: Mapping[str, Any], project: Project) -> dict[str, Any]:
    """For a caller in Python. On the command line, each option reads its own value."""
    if target not in FLAGS:
        raise MisuseError(f"unknown target `{target}`; {suggest(target, FLAGS)}")
    flags = {}
    for name, value in written.items():
        if value is None:
            continue
        _check_name(target, name)
        given = os.fspath(value) if isinstance(value, os.PathLike) else value
        read = FLAGS[target][name].reader.read
        flags[name] = read(given, project) if name == "paper" else read(given)
    return flags


def _check_flags(target: str, flags: Mapping[str, Any]) -> None:
    for name, value in flags.items():
        _check_name(target, name)
        choices = choices_of(FLAGS[target][name])
        if choices and value not in choices:
            others = [other for other, known in FLAGS.items() if name in known and value in choices_of(known[name])]
            if not others:
                raise MisuseError(f"unknown {name} `{value}`; {suggest(value, choices)}")
            raise MisuseError(f"{_as_option(name)} {value} goes with --to {' or '.join(others)}, not {target}")
    if conflict := TARGETS[target].flags.conflict(flags.keys()):
        raise MisuseError(conflict)


def _check_name(target: str, name: str) -> None:
    takers = [other for other, known in FLAGS.items() if name in known]
    if not takers:
        raise MisuseError(f"unknown flag `{name}`; {suggest(name, FLAGS[target])}")
    if target not in takers:
        raise MisuseError(f"{_as_option(name)} goes with --to {' or '.join(takers)}, not {target}")


def _as_option(name: str) -> str:
    return f"--{name.replace('_', '-')}"
