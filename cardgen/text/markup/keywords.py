"""Finds a style's `words` in a text, as whole words."""

import re
import unicodedata
from collections import deque
from collections.abc import Iterator, Mapping
from functools import lru_cache

from cardgen.base.values import Fields
from cardgen.text.characters import ICON, has_wide, is_kanji
from cardgen.text.spans import Span, joined


class Keywords:
    """`looks` gives, for each word, what it does to a Span."""

    def __init__(self, looks: Mapping[str, Fields], is_japanese: bool) -> None:
        self._looks, self._is_japanese = looks, is_japanese
        self._longest_first: dict[str, list[str]] = {}
        for word in sorted(looks, key=len, reverse=True):
            self._longest_first.setdefault(word[0], []).append(word)
        self._next_word = re.compile("|".join(map(re.escape, looks))).search
        self._in_style_of = lru_cache(maxsize=1024)(self._restyle)

    def styled(self, spans: list[Span]) -> list[Span]:
        # A word may be joined to the next span, as in **Draw**bridge, so all are searched as one text.
        text = "".join([ICON if span.icon else span.text for span in spans])
        found = deque(self._words_in(text.replace("\xa0", " ")))
        return joined(self._divided(spans, text, found)) if found else spans

    def _divided(self, spans: list[Span], text: str, found: deque[tuple[int, str]]) -> Iterator[Span]:
        start = 0
        for span in spans:
            end = start + (1 if span.icon else len(span.text))
            position = start
            while found and found[0][0] < end:
                first, word = found[0]
                last = first + len(word)
                # Ruby cannot be divided, so it takes the style only if the word covers it.
                if not span.ruby or (first <= start and end <= last):
                    first = max(first, start)
                    yield span.with_text(text[position:first])
                    position = min(last, end)
                    yield self._in_style_of(word, span.with_text(text[first:position]))
                if last > end:
                    break
                found.popleft()
            yield span if position == start else span.with_text(text[position:end])
            start = end

    def _restyle(self, word: str, span: Span) -> Span:
        return span._replace(**self._looks[word])

    def _words_in(self, text: str) -> Iterator[tuple[int, str]]:
        """Each with its start."""
        position = 0
        while match := self._next_word(text, position):
            start = match.start()
            position = start + 1
            for word in self._longest_first[text[start]]:
                if text.startswith(word, start) and self._stands_alone(word, text, start):
                    yield start, word
                    position = start + len(word)
                    break

    def _stands_alone(self, word: str, text: str, start: int) -> bool:
        end = start + len(word)
        if self._continues(word, word[0], text[start - 1 : start]):
            return False
        # Korean particles follow a word with no space.
        return _is_hangul(word[-1]) or not self._continues(word, word[-1], text[end : end + 1])

    def _continues(self, word: str, edge: str, neighbour: str) -> bool:
        """Whether the character beside one end of the word makes it part of a longer word."""
        if _is_katakana(edge):
            return _is_katakana(neighbour)
        if self._is_japanese and all(map(is_kanji, word)):
            return is_kanji(neighbour)
        return _is_letter(edge) and _is_letter(neighbour)


def _is_katakana(character: str) -> bool:
    return "ァ" <= character <= "ヺ" or character == "ー"


def _is_hangul(character: str) -> bool:
    return "\uac00" <= character <= "\ud7a3"


def _is_unspaced(character: str) -> bool:
    """Thai, Lao, Myanmar and Khmer are written without spaces, so nothing shows where a word ends."""
    return "\u0e00" <= character <= "\u0eff" or "\u1000" <= character <= "\u109f" or "\u1780" <= character <= "\u17ff"


def _is_letter(character: str) -> bool:
    if not character or has_wide(character) or _is_unspaced(character):
        return False
    return character == "\xad" or unicodedata.category(character)[0] in "LMN"
