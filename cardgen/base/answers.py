"""What a kept result was made from, and whether that still holds."""

from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import NamedTuple

from cardgen.base.diagnostics import Problem
from cardgen.base.project import File, Lookup, Project

# The answer that each question had while a result was made. Most questions are lookups.
Basis = dict[Hashable, object]

# For a question that has no answer, or had two in one run. NaN equals nothing, so the result is never used again.
UNSETTLED = float("nan")


class FoundFile(NamedTuple):
    path: str
    name: str
    digest: str


def basis_of(project: Project, lookups: Iterable[Lookup]) -> Basis:
    """For lookups that this process has made."""
    return {lookup: _answer(project.results[lookup]) for lookup in lookups}


def answer_now(project: Project, lookup: Lookup) -> object:
    """The lookup is made again if this process has not made it yet. It is not noted."""
    if lookup not in project.results:
        try:
            with project.noting(set()):
                getattr(project, lookup.method)(lookup.folder, *lookup.names)
        except Problem:
            return UNSETTLED
    return _answer(project.results[lookup])


def still_holds(project: Project, basis: Basis) -> bool:
    """Whether every lookup gives what it gave then. The caller answers for any other questions."""
    return all(answer_now(project, asked) == answer for asked, answer in basis.items() if isinstance(asked, Lookup))


def _answer(result: File | list[str] | None) -> object:
    if not isinstance(result, File):
        return result
    try:
        return FoundFile(str(result.path), result.name, result.digest)
    except Problem:
        return UNSETTLED


def add_to(basis: Basis, more: Basis) -> None:
    for question, answer in more.items():
        if basis.setdefault(question, answer) != answer:
            basis[question] = UNSETTLED


def files_in(basis: Basis) -> set[File]:
    return {File(Path(answer.path), answer.name) for answer in basis.values() if isinstance(answer, FoundFile)}
