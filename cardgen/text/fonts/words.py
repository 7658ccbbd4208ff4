"""Shaping that remembers words."""

import re
from functools import lru_cache

from cardgen.graphics.frame import Cluster
from cardgen.text.fonts.files import BundledFile
from cardgen.text.fonts.font import Font, Shaping

# Digits are separators too, since the cards of a deck differ most in their numbers. NUL ends the text.
_WORD = "[^ 、。，0-9\0]*+"
# Each word with the character before it and the one after. Looking ahead lets neighbours share a separator.
_find_words = re.compile(f"(?=(.{_WORD}.)).{_WORD}").findall


class Words:
    """Shapes a text word by word, and remembers the words: reading HarfBuzz's result is slow, and decks repeat.

    A word is shaped with the separator on each side of it, so kerning is that of the whole text. Where a rule of the
    font may reach further, the whole text is one word.
    """

    def __init__(self, font: Font, shaping: Shaping, scale: float, spacing: float) -> None:
        self._font, self._shaping, self._scale, self._spacing = font, shaping, scale, spacing
        self._by_words = not _may_reach_across_words(font, shaping)
        self._word = lru_cache(maxsize=4096)(self._shape_word)

    def shape(self, text: str) -> tuple[list[Cluster], list[float]]:
        words = _find_words(text + "\0") if self._by_words else [text + "\0"]
        clusters: list[Cluster] = []
        widths: list[float] = []
        for its_clusters, its_widths in map(self._word, words):
            clusters += its_clusters
            widths += its_widths
        return clusters, widths

    def _shape_word(self, word: str) -> tuple[list[Cluster], list[float]]:
        """Its last character is left out: the separator with which the next word begins, or NUL after the last."""
        text = word.removesuffix("\0")
        clusters = self._font.shape(text, 0, len(text), self._shaping)[: len(word) - 1]
        return clusters, widths_of(clusters, self._scale, self._spacing)


# Layers, languages and rulesheets differ in size more often than in font.
shared_words = lru_cache(maxsize=128)(Words)


def widths_of(clusters: list[Cluster], scale: float, spacing: float) -> list[float]:
    return [cluster.advance * scale + spacing if cluster.glyphs else 0 for cluster in clusters]


def _may_reach_across_words(font: Font, shaping: Shaping) -> bool:
    """A test checks the bundled fonts. Noto Sans KR widens a space that has Hangul on both sides."""
    has_features = any(value for _, value in shaping.features)
    return has_features or not isinstance(font.file, BundledFile) or font.key.startswith("NotoSansKR")
