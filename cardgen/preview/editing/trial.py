"""Loads the game as it would be after an edit of its data, before anything is written."""

from cardgen.base.diagnostics import Problem, Report, errors_in
from cardgen.base.project import ChangedProject, Project
from cardgen.base.values import Value
from cardgen.game.loader import load_games
from cardgen.game.model import Card, Game
from cardgen.preview.editing.files import Change
from cardgen.preview.editing.refusal import Refusal


def card_after(changes: list[Change], project: Project, game: Game, card: Card, may_go: bool) -> Card | None:
    """The card as it will be. Refuses an edit that breaks the game, or that reaches another card."""
    changed, report = ChangedProject(project.root, unsaved={c.file: c.after for c in changes}), Report()
    options = {name: option.value for name, option in game.options.items() if option.value != option.default}
    games = load_games(changed, report, [game.name], options)
    if report.failed:
        raise Problem.of(errors_in(report.diagnostics))
    others = [_content(other) for other in game.by_id.values() if other is not card]
    after = list(games[0].by_id.values())
    contents = list(map(_content, after))
    if contents == others and may_go:
        return None
    # Its old position first, in case its neighbour is just like it. With `where`, it may have moved.
    old_position = list(game.by_id.values()).index(card)
    first_different = next((n for n, other in enumerate(others) if contents[n : n + 1] != [other]), len(others))
    for index in (old_position, first_different):
        if index < len(after) and contents[:index] + contents[index + 1 :] == others:
            return after[index]
    raise Refusal("other_cards")


def _content(card: Card) -> Value:
    return card.component, card.count, card.fields
