"""Which earlier file each of a game's files is compared with."""

from collections.abc import Sequence
from dataclasses import replace

from cardgen.base.diagnostics import Problem, listing
from cardgen.game.model import Game
from cardgen.versions.reading import Earlier
from cardgen.versions.record import Printed


def check_earlier(since: Sequence[Earlier], games: Sequence[Game]) -> None:
    """Raises a Problem unless each can be compared with its game as that is now."""
    for game in games:
        own = [earlier for earlier in since if earlier.record.game == game.name]
        for earlier in own:
            lang, file = earlier.record.lang, earlier.record.file
            alongside = [other.record.lang for other in own] if earlier.is_whole else [lang]
            if set(alongside).isdisjoint(game.languages):
                message = f"this {earlier.kind} is in `{lang}`, which `{game.name}` no longer has"
                hint = f"name a snapshot or a PDF in {listing(game.languages)}"
                raise Problem(message, earlier.place, hint, code="other-edition")
            if file not in game.files and not earlier.is_whole:
                message = f"this PDF was {file}.pdf, which `{game.name}` no longer has"
                hint = f"to compare with it, give those components `file: {file}` again"
                raise Problem(message, earlier.place, hint, code="other-edition")
            first = next(other for other in own if (other.record.lang, other.record.file) == (lang, file))
            if first.record != earlier.record:
                message = f"this {earlier.kind} and {first.place} are two versions of {file}.pdf"
                raise Problem(message, earlier.place, "name only the one that you printed last", code="bad-flag")


def earlier_files(since: Sequence[Earlier], game: Game, lang: str) -> dict[str, Earlier]:
    """What each of the edition's files is compared with, by its name. One that has nothing is left out."""
    own = {e.record.file: e for e in since if (e.record.game, e.record.lang) == (game.name, lang)}
    whole = next((earlier for earlier in own.values() if earlier.is_whole), None)
    if whole is None:
        return own
    # Files may have come and gone since, so each old card goes to the file that would hold it now.
    cards: dict[str, list[Printed]] = {file: [] for file in game.files}
    for file, earlier in own.items():
        own_file = file if file in cards else next(iter(cards))
        for card in earlier.record.cards:
            now = game.by_id.get(card.id)
            cards[game.component_of(now).file if now else own_file].append(card)
    return {file: replace(whole, record=whole.record._replace(file=file, cards=cards[file])) for file in cards}
