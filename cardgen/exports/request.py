"""What an export is asked for."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Generic, TypeVar

from cardgen.base.diagnostics import Diagnostic, Problem
from cardgen.building.edition import Edition
from cardgen.exports.contents import Entry
from cardgen.exports.selection import Selection
from cardgen.exports.targets import TargetFlags
from cardgen.game.model import Component, GameBox
from cardgen.layout.faces import Faces
from cardgen.sheets.product import Product
from cardgen.sheets.settings import PrintSettings

_Flags = TypeVar("_Flags", bound=TargetFlags)
_Plan = TypeVar("_Plan")


@dataclass(frozen=True)
class Request(Generic[_Flags]):
    """`folder` is where the files will be. `rules` is what `cardgen rules` writes; it and `box` come if asked for."""

    edition: Edition
    folder: Path
    flags: _Flags
    selection: Selection
    rules: Product | None = None
    box: GameBox | None = None

    @property
    def faces(self) -> Faces:
        return self.edition.faces

    @property
    def settings(self) -> PrintSettings:
        """Those of the game's `print:`."""
        return self.edition.settings

    @property
    def picks_cards(self) -> bool:
        return self.selection.picks_cards

    def plan_each(
        self, entries: Sequence[Entry], plan: Callable[[Component], _Plan]
    ) -> tuple[dict[str, _Plan], list[Entry]]:
        """A plan for each component, by name, and the entries that have one.

        A component whose plan raises a Problem is left out with a warning, unless nothing else would be exported.
        """
        plans, refused = {}, list[tuple[str, Diagnostic]]()
        for component in dict.fromkeys(self.faces.game.component_of(entry.card) for entry in entries):
            try:
                plans[component.name] = plan(component)
            except Problem as problem:
                refused += [(component.name, found) for found in problem.at(component.place).diagnostics]
        if refused and not plans and not self.rules:
            raise Problem.of(found for _, found in refused)
        self.faces.report.extend(
            replace(found, severity="warning", message=f"`{name}` is left out: {found.message}")
            for name, found in refused
        )
        return plans, [entry for entry in entries if entry.card.component in plans]
