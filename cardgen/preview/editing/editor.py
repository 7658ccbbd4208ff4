"""Answers the page's requests to describe a card, to change it, and to undo and redo."""

import secrets
import threading

from cardgen.base.diagnostics import Problem, detailed
from cardgen.base.project import Project
from cardgen.base.values import Fields
from cardgen.game.model import Card
from cardgen.preview.choice import Choice
from cardgen.preview.editing.editable import Edit
from cardgen.preview.editing.files import Change, OwnFiles, version
from cardgen.preview.editing.history import History, Step
from cardgen.preview.editing.open_card import OpenCard
from cardgen.preview.editing.refusal import Refusal
from cardgen.preview.editing.request import Request
from cardgen.preview.editing.trial import card_after
from cardgen.preview.session import Session
from cardgen.preview.tile_ids import tile_id


class Editor:
    """Only a page that was opened with `token` in its address may use it."""

    def __init__(self, session: Session, project: Project) -> None:
        self.token = secrets.token_urlsafe(24)
        self._session, self._project = session, project
        self._history = History()
        self._lock = threading.Lock()

    def accepts(self, token: str) -> bool:
        return secrets.compare_digest(token.encode(errors="replace"), self.token.encode())

    def answer(self, choice: Choice, body: object) -> Fields:
        """If it has `refused`, no file was changed."""
        with self._lock:
            try:
                answer = self._answer(choice, Request(body))
            except Refusal as refusal:
                answer = {"refused": refusal.json()}
            except Problem as problem:
                first = problem.diagnostics[0]
                invalid = Refusal("invalid", code=first.code, message=detailed(first), hint=first.hint)
                answer = {"refused": invalid.json()}
            return answer | {"undo": _next_label(self._history.to_undo), "redo": _next_label(self._history.to_redo)}

    def close(self) -> None:
        """Lets a write that has begun finish."""
        with self._lock:
            pass

    def _answer(self, choice: Choice, request: Request) -> Fields:
        action, files = request.text("action"), OwnFiles(self._project)
        if action == "history":
            return {}
        if action in ("undo", "redo"):
            return _done(self._history.undo(files) if action == "undo" else self._history.redo(files))
        seen = {} if action == "describe" else request.versions()
        try:
            with self._session.edition(choice) as edition:
                card = OpenCard(edition.faces, request.text("card"), files)
                if action == "describe":
                    return card.json() | {"versions": files.versions}
                label, edits = card.edits(action, request)
        finally:
            # If a file has changed, that is the real cause of whatever else went wrong.
            files.check_seen(seen)
        changes = _changes(edits, files)
        for change in changes:
            if seen.get(change.file) != version(change.before):
                raise Refusal("changed", file=change.file)
        after: Card | None = card.card
        if any(change.file.startswith("data/") for change in changes):
            after = card_after(changes, self._project, card.game, card.card, may_go=label == "count")
        step = Step(label, changes)
        if changes:
            self._history.do(step, files)
        return _done(step) | {"card": after and tile_id(after.id, card.part.part)}


def _next_label(steps: list[Step]) -> str | None:
    return steps[-1].label if steps else None


def _changes(edits: list[Edit], files: OwnFiles) -> list[Change]:
    after: dict[str, bytes] = {}
    for target, value in edits:
        after[target.file] = target.changed(after.get(target.file) or files.read(target.file), value)
    return [Change(name, files.read(name), data) for name, data in after.items() if data != files.read(name)]


def _done(step: Step | None) -> Fields:
    changes = step.changes if step else []
    return {"label": step and step.label, "written": {c.file: [version(c.before), version(c.after)] for c in changes}}
