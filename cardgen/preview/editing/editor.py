"""Answers the page's requests to describe cards, to change them, and to undo and redo."""

import base64
import secrets
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager, suppress

from cardgen.base.diagnostics import Problem, detailed
from cardgen.base.project import Project
from cardgen.base.values import Fields
from cardgen.building.edition import Edition
from cardgen.game.model import Card, Game
from cardgen.preview.choice import Choice
from cardgen.preview.editing.assets import picture_names, store_upload, thumbnail
from cardgen.preview.editing.card_table import card_table
from cardgen.preview.editing.citations import refuse_losing_cited
from cardgen.preview.editing.deck_edits import DECK_ACTIONS, DeckEdits, Plan
from cardgen.preview.editing.editable import Edit
from cardgen.preview.editing.files import Change, OwnFiles, version
from cardgen.preview.editing.history import History, Step
from cardgen.preview.editing.open_card import OpenCard
from cardgen.preview.editing.open_layers import DESIGN_ACTIONS
from cardgen.preview.editing.refusal import Refusal
from cardgen.preview.editing.request import Request
from cardgen.preview.editing.table_rows import new_rows
from cardgen.preview.editing.trial import Reach, cards_after
from cardgen.preview.session import Session
from cardgen.preview.tile_ids import tile_id

_THUMBNAIL_PIXELS = 200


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
        return self._or_refusal(lambda: self._answer(choice, Request(body)))

    def upload(self, data: bytes, name: str) -> Fields:
        """Stores a picture, and gives the `name` that it got."""
        return self._or_refusal(lambda: {"name": store_upload(self._project, data, name)})

    def close(self) -> None:
        """Lets a write that has begun finish."""
        with self._lock:
            pass

    def _or_refusal(self, work: Callable[[], Fields]) -> Fields:
        with self._lock:
            try:
                answer = work()
            except Refusal as refusal:
                answer = {"refused": refusal.json()}
            except Problem as problem:
                first = problem.diagnostics[0]
                invalid = Refusal("invalid", code=first.code, message=detailed(first), hint=first.hint)
                answer = {"refused": invalid.json()}
            return answer | {"undo": _next_label(self._history.to_undo), "redo": _next_label(self._history.to_redo)}

    def _answer(self, choice: Choice, request: Request) -> Fields:
        action, files = request.text("action"), OwnFiles(self._project)
        if action == "history":
            return {}
        if action in ("undo", "redo"):
            return _done(self._history.undo(files) if action == "undo" else self._history.redo(files))
        if action == "pictures":
            return {"pictures": picture_names(self._project)}
        if action == "thumbnail":
            png = self._session.png_of(thumbnail(self._project, request.text("name")), _THUMBNAIL_PIXELS)
            return {"png": base64.b64encode(png or b"").decode()}
        if action in ("describe", "table"):
            with self._edition(choice, action) as edition:
                # A field may add a row to one of its tables, so the page needs this file's version too.
                with suppress(Refusal):
                    files.read(edition.game.place.file)
                if action == "table":
                    return {"sheets": card_table(edition.game, edition.lang, files), "versions": files.versions}
                return OpenCard(edition.faces, request.text("card"), files).json() | {"versions": files.versions}
        return self._change(choice, action, request, files)

    def _edition(self, choice: Choice, action: str) -> AbstractContextManager[Edition]:
        needs_faces = action not in ("table", *DECK_ACTIONS)
        return self._session.edition(choice) if needs_faces else self._session.loaded(choice)

    def _change(self, choice: Choice, action: str, request: Request, files: OwnFiles) -> Fields:
        seen, card = request.versions(), None
        try:
            with self._edition(choice, action) as edition:
                game = edition.game
                if action in DECK_ACTIONS:
                    plan = DeckEdits(game, edition.lang, files).plan(action, request)
                else:
                    card = OpenCard(edition.faces, request.text("card"), files)
                    # Any card may compute a field from a value of a table.
                    edited = game.listed.values() if action in DESIGN_ACTIONS else [card.card]
                    plan = Plan(*card.edits(action, request), Reach(edited))
                # These come last, since they move the entries beneath them.
                plan.edits.extend(new_rows(game, _typed(action, request, game, card), files, "new_key" in request))
        finally:
            # If a file has changed, that is the real cause of whatever else went wrong.
            files.check_seen(seen)
        changes = _changes(plan.edits, files)
        for change in changes:
            if seen.get(change.file) != version(change.before):
                raise Refusal("changed", file=change.file)
        after: dict[Card | None, Card] = {same: same for same in game.listed.values()}
        if any(change.file.startswith("data/") for change in changes):
            after = cards_after(changes, self._project, game, plan.reach)
            if "cited" not in request:
                refuse_losing_cited(Project(self._project.root), game, after)
        step = Step(plan.label, changes)
        if changes:
            self._history.do(step, files)
        answer = _done(step) | {"renamed": {old.id: new.id for old, new in after.items() if old and old.id != new.id}}
        if card:
            answer["card"] = tile_id(after[card.card].id, card.part.part) if after[card.card].count else None
            answer["selects"] = card.layers.selects and str(card.layers.selects)
        return answer | ({"added": after[None].id} if None in after else {})


def _typed(action: str, request: Request, game: Game, card: OpenCard | None) -> list[tuple[Card, Request]]:
    """The fields that a request fills in."""
    if action == "cells":
        return [(game.listed[cell.text("card")], cell) for cell in request.parts("cells")]
    return [(card.card, request)] if card and action == "field" else []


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
