"""All cards as the page's table shows them: a sheet for each component."""

from cardgen.base.values import Fields
from cardgen.game.model import Component, Game
from cardgen.game.names import card_name
from cardgen.preview.editing.card_fields import CardFields
from cardgen.preview.editing.files import OwnFiles


def card_table(game: Game, lang: str, files: OwnFiles) -> list[Fields]:
    return [_sheet(game, component, lang, files) for component in game.printed_components if component.listed]


def _sheet(game: Game, component: Component, lang: str, files: OwnFiles) -> Fields:
    columns: dict[str, None] = {}
    rows = []
    for card in component.listed:
        parts = CardFields(game, card, files).all()
        columns |= dict.fromkeys(parts)
        rows.append(
            {
                "id": card.id,
                "name": card_name(card, lang),
                "texts": {name: part.text for name, part in parts.items()},
                "locks": {name: part.lock.json() for name, part in parts.items() if part.lock},
            }
        )
    return {"name": component.name, "columns": list(columns), "rows": rows}
