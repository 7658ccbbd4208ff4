"""Loads the game as it would be after an edit of its data, before anything is written."""

from collections.abc import Collection
from typing import NamedTuple

from cardgen.base.changed_project import ChangedProject
from cardgen.base.diagnostics import Problem, Report, errors_in
from cardgen.base.project import Project
from cardgen.base.values import Value
from cardgen.game.loader import load_games
from cardgen.game.model import Card, Game
from cardgen.preview.editing.files import Change
from cardgen.preview.editing.refusal import Refusal


class Reach(NamedTuple):
    """The cards that an edit is meant for. A new card follows `copied`."""

    edited: Collection[Card] = ()
    removed: Collection[Card] = ()
    copied: Card | None = None


def game_after(changes: list[Change], project: Project, game: Game) -> Game:
    """Refuses an edit that breaks the game."""
    changed, report = ChangedProject(project.root, unsaved={c.file: c.after for c in changes}), Report()
    options = {name: option.value for name, option in game.options.items() if option.value != option.default}
    games = load_games(changed, report, [game.name], options)
    if report.failed:
        raise Problem.of(errors_in(report.diagnostics))
    return games[0]


def cards_after(changes: list[Change], project: Project, game: Game, reach: Reach) -> dict[Card | None, Card]:
    """What becomes of each card; under None, the new one. Refuses an edit that goes beyond its reach."""
    after = list(game_after(changes, project, game).listed.values())
    edited, removed = set(reach.edited), set(reach.removed)
    before: list[Card | None] = [card for card in game.listed.values() if card not in removed]
    if reach.copied:
        before.insert(before.index(reach.copied) + 1, None)
    if len(before) != len(after):
        raise Refusal("other_cards")

    def is_same(old: Card | None, new: Card) -> bool:
        return old is None or old in edited or _content(old) == _content(new)

    if len(edited) == 1 and not all(map(is_same, before, after)):
        # With `where`, it may have moved to another component.
        (card,) = edited
        before.remove(card)
        before.insert(next((n for n, old in enumerate(before) if not is_same(old, after[n])), len(before)), card)
    if not all(map(is_same, before, after)):
        raise Refusal("other_cards")
    return dict(zip(before, after, strict=True))


def _content(card: Card) -> Value:
    return card.component, card.count, card.fields
