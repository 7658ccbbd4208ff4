"""An edition as it is now, compared with what `--since` names."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from cardgen.base.diagnostics import Report, counted
from cardgen.base.values import Fields
from cardgen.game.model import Game
from cardgen.game.names import NAME_FIELDS, card_name, texts_of, without_markup
from cardgen.game.used_files import find_rulesheet
from cardgen.graphics.digests import digest
from cardgen.layout.faces import Faces
from cardgen.versions.baselines import earlier_files
from cardgen.versions.changes import CardState, Changes, compare
from cardgen.versions.reading import Earlier
from cardgen.versions.record import Printed, printed
from cardgen.versions.snapshots import filled_fields, with_every_field


def changes_since(faces: Faces, since: Sequence[Earlier], report: Report, printed_only: bool = True) -> Changes:
    """Of the files that `since` has. Their faces must be free of errors.

    A list that goes to other people is `printed_only`: it tells of no field that the cards do not print.
    """
    game, files = faces.game, earlier_files(since, faces.game, faces.lang)
    old: list[Printed] = []
    new: list[Printed] = []
    for file, earlier in files.items():
        cards = [card for component in game.files[file] for card in component.cards if card.count]
        old += earlier.cards(faces, cards, report)
        if earlier.kind == "snapshot":
            new += [with_every_field(faces, card) for card in cards]
        else:
            new += [printed(faces, card, card.count, earlier.record.sides) for card in cards]
    changes = compare(game.name, faces.lang, _states(old, faces, printed_only), _states(new, faces, printed_only))
    snapshot = next((earlier for earlier in files.values() if earlier.kind == "snapshot"), None)
    if snapshot is None:
        return changes
    return replace(changes, rules_differ=snapshot.rules != rules_digest(faces))


def rules_digest(faces: Faces) -> str:
    """Of the rulesheet's own file, without laying it out. Empty if there is none."""
    rules = find_rulesheet(faces.game, faces.lang, faces.supplies.project)
    # A checkout on Windows changes the line endings.
    return digest(repr(rules.read().splitlines())) if rules else ""


def _states(cards: Iterable[Printed], faces: Faces, printed_only: bool) -> Iterable[CardState]:
    states: dict[str, CardState] = {}
    for card in cards:
        every_field = (card.values or {}) | card.unprinted if card.unprinted else card.values
        values = card.values if printed_only else every_field
        name = _name_in(every_field or {}) or _name_today(card.id, faces)
        state = CardState(card.id, name, card.copies, (card.front, card.back), values, card.wording)
        # After a partial reprint, a deck may hold two versions of a card.
        if first := states.get(card.id):
            look = first.look if first.look == state.look else (first.look, state.look)
            state = first._replace(copies=first.copies + card.copies, look=look)
        states[card.id] = state
    return states.values()


def _name_in(values: Fields) -> str:
    name = next((values[field] for field in NAME_FIELDS if field in values), None)
    return "".join(map(without_markup, texts_of(name)))


def _name_today(card_id: str, faces: Faces) -> str:
    card = faces.game.by_id.get(card_id)
    return card_name(card, faces.lang) if card else card_id


def note_other_languages(game: Game, changes: Changes, since: Sequence[Earlier], report: Report) -> None:
    """A change to a translation alone would otherwise go unseen. Nothing is laid out for this."""
    listed = {(card.id, field) for card in changes.changed for field in card.fields}
    for lang in game.languages:
        if lang != changes.lang:
            cards = {id for id, field in _changed_fields(game, lang, since) if (id, field) not in listed}
            if cards:
                message = f"in `{lang}`, the text of {counted(len(cards), 'card')} of `{game.name}` has other changes"
                report.note(message, hint=f"see them with --lang {lang}", code="other-language")


def _changed_fields(game: Game, lang: str, since: Sequence[Earlier]) -> Iterator[tuple[str, str]]:
    for earlier in earlier_files(since, game, lang).values():
        for was in earlier.record.cards:
            if was.id in game.by_id and was.values:
                now = filled_fields(game.by_id[was.id], lang, but={})
                yield from ((was.id, field) for field, value in was.values.items() if now.get(field) != value)
