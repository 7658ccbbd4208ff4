"""Finds a card that a rulesheet names, and that an edit would take from it."""

import re
from collections.abc import Mapping

from cardgen.base.diagnostics import Report
from cardgen.base.project import Project
from cardgen.game.model import Card, Game
from cardgen.game.names import card_name
from cardgen.preview.editing.refusal import Refusal
from cardgen.read.decoding import decode

_TAG = re.compile(r"\{\{.*?\}\}|\{%.*?%\}", re.DOTALL)
_QUOTED = re.compile(r""""([^"]*)"|'([^']*)'""")


def refuse_losing_cited(project: Project, game: Game, after: Mapping[Card | None, Card]) -> None:
    """A rulesheet names a card by its id, in quotes inside a tag."""
    lost = game.by_id.keys() - {card.id for card in after.values() if card.count}
    if not lost:
        return
    for name in project.listing(f"templates/{game.name}"):
        if name.endswith(".md") and (file := project.find("templates", f"{game.name}/{name}")):
            tags = _TAG.findall(decode(file.read(), file.name, Report()))
            texts = ["".join(quoted) for tag in tags for quoted in _QUOTED.findall(tag)]
            if cited := lost.intersection([*texts, *(word for text in texts for word in text.split())]):
                card = game.by_id[min(cited)]
                raise Refusal("cited", file=file.name, card=card_name(card, game.languages[0]), id=card.id)
