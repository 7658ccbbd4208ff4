"""Undo and redo. A step holds whole files, so undoing it gives back every byte."""

from typing import NamedTuple

from cardgen.preview.editing.files import Change, OwnFiles
from cardgen.preview.editing.refusal import Refusal

_MOST_STEPS = 200
_MOST_BYTES = 64 * 2**20


class Step(NamedTuple):
    """`label` names what was edited."""

    label: str
    changes: list[Change]

    def reversed(self) -> "Step":
        return Step(self.label, [change.reversed() for change in self.changes])


class History:
    """Both lists hold steps in the direction in which they would be taken next."""

    def __init__(self) -> None:
        self.to_undo: list[Step] = []
        self.to_redo: list[Step] = []

    def do(self, step: Step, files: OwnFiles) -> None:
        files.write(step.changes)
        self.to_undo.append(step.reversed())
        self.to_redo.clear()
        del self.to_undo[:-_MOST_STEPS]
        while len(self.to_undo) > 1 and sum(len(c.after) for s in self.to_undo for c in s.changes) > _MOST_BYTES:
            del self.to_undo[0]

    def undo(self, files: OwnFiles) -> Step | None:
        return self._take(self.to_undo, self.to_redo, files)

    def redo(self, files: OwnFiles) -> Step | None:
        return self._take(self.to_redo, self.to_undo, files)

    def _take(self, source: list[Step], target: list[Step], files: OwnFiles) -> Step | None:
        if not source:
            return None
        try:
            files.write(source[-1].changes)
        except Refusal as refusal:
            if refusal.reason != "changed":
                raise
            # No step for this file can be taken any more, and they would block the steps for other files.
            for steps in (source, target):
                steps[:] = [s for s in steps if all(c.file != refusal.details["file"] for c in s.changes)]
            raise Refusal("changed_since", **refusal.details) from None
        step = source.pop()
        target.append(step.reversed())
        return step
