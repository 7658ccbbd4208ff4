"""The words that the page's search finds each card by."""

import unicodedata
from collections.abc import Iterator, Sequence

from cardgen.decks.matching import translated_ids
from cardgen.game.names import card_name
from cardgen.graphics.frame import Item, Run, Text, ungrouped
from cardgen.layout.faces import Faces
from cardgen.preview.gallery import field_texts

# Ruby is half the size of its text.
_SMALL_SHARE = 0.6


def card_words(faces: Faces) -> dict[str, str]:
    """By id: the card's fields, and all that its faces print, in one language; and what a deck list may call it."""
    by_face: dict[int, str] = {}
    words = {}
    for card in faces.game.by_id.values():
        texts = [card_name(card, faces.lang), *(text for _, text in field_texts(card, faces.lang))]
        frames = (side(part) for part in faces.parts(card) for side in (faces.front, faces.back))
        for frame in filter(None, frames):
            if id(frame) not in by_face:
                by_face[id(frame)] = "\n".join(_printed(frame.items))
            texts.append(by_face[id(frame)])
        words[card.id] = "\n".join(dict.fromkeys(texts))
    for alias, card_id in translated_ids(faces.game):
        words[card_id] += f"\n{alias}"
    return words


def _printed(items: Sequence[Item]) -> Iterator[str]:
    for item in ungrouped(items):
        if isinstance(item, Text) and item.runs:
            # Ruby lies between the runs of its word, and would break it.
            small = max(run.size for run in item.runs) * _SMALL_SHARE
            yield _joined([run for run in item.runs if run.size > small])
            yield _joined([run for run in item.runs if run.size <= small])


def _joined(runs: list[Run]) -> str:
    """Lines are joined with no space: the page looks for each word alone, and finds it inside a longer one."""
    text = ""
    for run in runs:
        clusters = [cluster.text for cluster in run.clusters]
        is_backwards = any(unicodedata.bidirectional(c[0]) in ("R", "AL") for c in clusters if c and not c.isascii())
        text += "".join(reversed(clusters) if is_backwards else clusters)
    return text
