"""What the page recognises each card by, after a save that may have renamed it or put another in its place."""

from cardgen.base.values import Fields
from cardgen.game.model import Card, Game
from cardgen.game.names import NAME_FIELDS, card_name
from cardgen.graphics.digests import digest
from cardgen.preview.gallery import field_texts


def roster(game: Game, lang: str) -> list[Fields]:
    return [{"id": card.id, "label": card_name(card, lang), **_marks(card, game)} for card in game.by_id.values()]


def left_out(game: Game, lang: str) -> list[Fields]:
    """The cards that have 0 copies."""
    cards = (card for card in game.listed.values() if not card.count)
    return [{"id": card.id, "label": card_name(card, lang), "size": game.component_of(card).size} for card in cards]


def _marks(card: Card, game: Game) -> Fields:
    """In the game's first language, so that neither a translation nor the page's language changes them."""
    fields = {name: text for name, text in field_texts(card, game.languages[0]) if text and name != "id"}
    name = next((fields.pop(field) for field in NAME_FIELDS if field in fields), "")
    return {"name": name, "rest": digest(repr([card.component, sorted(fields.items())]))}
