"""The words that the page's search finds each card by."""

import unicodedata
from collections.abc import Iterator, Sequence

from cardgen.game.names import card_name
from cardgen.graphics.frame import Item, Run, Text, ungrouped
from cardgen.layout.faces import Faces
from cardgen.preview.gallery import field_texts

# Ruby is half the size of its text.
_SMALL_SHARE = 0.6


def card_words(faces: Faces) -> dict[str, str]:
    """By id: the card's fields, and all that its faces print, in one language."""
    by_face: dict[int, str] = {}
    words = {}
    for card in faces.game.by_id.values():
        texts = [card_name(card, faces.lang), *(text for _, text in field_texts(card, faces.lang))]
        for frame in filter(None, (faces.front(card), faces.back(card))):
            if id(frame) not in by_face:
                by_face[id(frame)] = "\n".join(_printed(frame.items))
            texts.append(by_face[id(frame)])
        words[card.id] = "\n".join(dict.fromkeys(texts))
    return words


def _printed(items: Sequence[Item]) -> Iterator[str]:
    for item in ungrouped(items):
        if isinstance(item, Text) and item.runs:
            # Ruby lies between the runs of its word, and would break it.
            small = max(run.size for run in item.runs) * _SMALL_SHARE
            yield _joined([run for run in item.runs if run.size > small])
            yield _joined([run for run in item.runs if run.size <= small])


def _joined(runs: list[Run]) -> str:
    """A line break stands for a space, except after a hyphen, on a curve and in scripts that have no spaces."""
    text = ""
    for before, run in zip([None, *runs], runs, strict=False):
        if before and text and _starts_line(run, before) and _needs_space(text[-1]):
            text += " "
        clusters = [cluster.text for cluster in run.clusters]
        is_backwards = any(unicodedata.bidirectional(c[0]) in ("R", "AL") for c in clusters if c and not c.isascii())
        text += "".join(reversed(clusters) if is_backwards else clusters)
    return text


def _starts_line(run: Run, before: Run) -> bool:
    is_curved = run.angle or before.angle
    return not is_curved and abs(run.y - before.y) > run.size * _SMALL_SHARE


def _needs_space(character: str) -> bool:
    return character not in "-\u2010" and unicodedata.east_asian_width(character) not in ("W", "F")
