"""A game as plain data, for `list` and the Python API."""

from cardgen.base.values import Fields, in_language, plain
from cardgen.game.model import Game


def card_rows(game: Game, lang: str) -> list[Fields]:
    """One flat mapping for each card: `id`, `component`, `count` and its own fields."""
    return [
        {"id": card.id, "component": card.component, "count": card.count} | plain(in_language(card.fields, lang))
        for card in game.cards
    ]


def summary(game: Game, lang: str) -> Fields:
    return {
        "name": game.name,
        "title": plain(in_language(game.title, lang if lang in game.languages else game.languages[0])),
        "languages": list(game.languages),
        "options": {
            name: {"value": option.value, "default": option.default, "choices": list(option.choices)}
            for name, option in game.options.items()
        },
        "components": {name: component.copies for name, component in game.components.items()},
        "formats": list(game.formats),
    }
