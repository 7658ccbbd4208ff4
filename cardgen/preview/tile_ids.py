"""The page has a tile for each part of a card whose text runs on. The first has the card's own id."""

from cardgen.game.model import Card
from cardgen.layout.faces import Faces


def tile_id(card_id: str, part: int) -> str:
    return card_id if part == 1 else f"{card_id}\t{part}"


def part_with(faces: Faces, wanted: str) -> Card | None:
    """The part that has this tile."""
    card = faces.game.by_id.get(wanted) or faces.game.by_id.get(wanted.rpartition("\t")[0])
    return next((part for part in faces.parts(card) if tile_id(part.id, part.part) == wanted), None) if card else None
