"""Finds a card by its id or any of its names, however they are typed."""

import heapq
import re
import unicodedata
from collections.abc import Iterable
from functools import cached_property
from typing import NamedTuple

from cardgen.diagnostics import Place

_PLAIN_MARKS = str.maketrans(
    dict.fromkeys("’‘‚ʼ`′´", "'")
    | dict.fromkeys("“”„″", '"')
    | dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("\u200b\u200e\u200f\ufeff\xad\ufe0f", "")
    | {"〜": "~", "✕": "×", "✖": "×"}
)
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
# Names compared in all, over every suggestion for one list.
_SUGGESTION_BUDGET = 1_000_000


class Listed(NamedTuple):
    """One line of a list. `ids` holds every card that it may mean; `block` counts the blank lines above."""

    ids: tuple[str, ...]
    name: str
    copies: int
    zone: str
    place: Place
    block: int = 0
    # The rest of the line: a set and a number there can tell two printings apart.
    remarks: str = ""


def tidy(text: str) -> str:
    """One width, one kind of apostrophe and dash, single spaces."""
    if not text.isascii() or "`" in text:
        text = unicodedata.normalize("NFKC", text.translate(_PLAIN_MARKS)).translate(_PLAIN_MARKS)
    return " ".join(text.split())


def loose(text: str) -> str:
    """Without accents, spaces and small punctuation, but keeping `1 2` apart from `12`."""
    text = re.sub("[\u0300-\u036f]", "", unicodedata.normalize("NFD", tidy(text).casefold()))
    text = re.sub(r"""(?<=\d)[-\s_,.:/]+(?=\d)""", "\0", text.translate(_TO_KATAKANA))
    return re.sub(r"""[-\s_,.:'"!?・]|^0+(?=\d+$)""", "", re.sub("/+", "/", text))


class Names:
    def __init__(self, cards: Iterable[tuple[str, Iterable[str]]]) -> None:
        """`cards` gives each id with the card's names."""
        self._cards = {card: [name[:200] for name in names] for card, names in cards}
        self._exact = _index((tidy(n).casefold(), card) for card, names in self._cards.items() for n in names)
        # A name beats an id that differs from it in case: `Bolt` may mean both bolt and bolt-2.
        self._exact = _index((tidy(card).casefold(), card) for card in self._cards) | self._exact
        self._budget = _SUGGESTION_BUDGET

    def exactly(self, text: str) -> tuple[str, ...]:
        """`text` is already tidy."""
        return (text,) if text in self._cards else self._exact.get(text.casefold(), ())

    def loosely(self, text: str) -> tuple[str, ...]:
        key = loose(text)
        return self._loose.get(key, ()) if key else ()

    def nearest(self, text: str) -> str | None:
        import difflib

        key = loose(text[:100])
        self._budget -= len(self._spellings)
        if self._budget < 0:
            return None
        pairs = {key[at : at + 2] for at in range(len(key))}
        likely = heapq.nlargest(
            100, self._spellings, key=lambda name: sum(pair in name for pair in pairs) - len(name) / 1000
        )
        near = difflib.get_close_matches(key, likely, n=1, cutoff=0.6)
        near = near or [name for name in likely if len(key) > 2 and key in name]
        return self._spellings[near[0]] if near else None

    @cached_property
    def _spellings(self) -> dict[str, str]:
        return {loose(name): name for card, names in self._cards.items() for name in (card, *names)}

    @cached_property
    def _loose(self) -> dict[str, tuple[str, ...]]:
        names = [(name, card) for card, names in self._cards.items() for name in names]
        fronts = _index((loose(name.partition("//")[0]), card) for name, card in names if "//" in name)
        ids = _index((loose(card), card) for card in self._cards)
        return fronts | ids | _index((loose(name), card) for name, card in names)


def _index(pairs: Iterable[tuple[str, str]]) -> dict[str, tuple[str, ...]]:
    found: dict[str, dict[str, None]] = {}
    for key, card in pairs:
        found.setdefault(key, {})[card] = None
    return {key: tuple(cards) for key, cards in found.items()}
