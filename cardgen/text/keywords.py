"""Finds a style's `words` in a text, as whole words."""

import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator, Mapping, Sequence

from cardgen.base.values import Fields
from cardgen.text.breaking import ICON, has_wide
from cardgen.text.spans import Span

# Thai, Lao, Myanmar and Khmer are written without spaces, so nothing shows where a word ends.
_is_unspaced = re.compile("[\u0e00-\u0eff\u1000-\u109f\u1780-\u17ff]").match
_is_katakana = re.compile("[\u30a1-\u30fa\u30fc]").match
_is_kanji = re.compile("[\u3400-\u9fff々]+").fullmatch
_is_hangul = re.compile("[\uac00-\ud7a3]").match


class Keywords:
    """`looks` gives, for each word, what it does to a Span."""

    def __init__(self, looks: Mapping[str, Fields], is_japanese: bool) -> None:
        self._looks, self._is_japanese = looks, is_japanese
        self._longest_first: dict[str, list[str]] = {}
        for word in sorted(looks, key=len, reverse=True):
            self._longest_first.setdefault(word[0], []).append(word)
        self._starts = re.compile(f"(?={'|'.join(map(re.escape, looks))})").finditer

    def styled(self, spans: Sequence[Span]) -> Iterator[Span]:
        # A word may be joined to the next span, as in **Draw**bridge, so all are searched as one text.
        text = "".join(ICON if span.icon else span.text for span in spans)
        found, start = list(self._words_in(text.replace("\xa0", " "))), 0
        for span in spans:
            end = start + (1 if span.icon else len(span.text))
            position = start
            for first, last, looks in found[bisect_right(found, start, key=lambda word: word[1]) :]:
                if first >= end:
                    break
                if span.ruby and not first <= start < end <= last:
                    continue
                first, last = max(first, start), min(last, end)
                yield span._replace(text=text[position:first])
                yield span._replace(text=text[first:last], **looks)
                position = last
            yield span if position == start else span._replace(text=text[position:end])
            start = end

    def _words_in(self, text: str) -> Iterator[tuple[int, int, Fields]]:
        end = 0
        for match in self._starts(text):
            start = match.start()
            for word in self._longest_first[text[start]] if start >= end else ():
                after = start + len(word)
                if (
                    text.startswith(word, start)
                    and not (
                        self._continues(word, word[0], text[start - 1 : start])
                        # Korean particles follow a word with no space.
                        or (self._continues(word, word[-1], text[after : after + 1]) and not _is_hangul(word[-1]))
                    )
                ):
                    yield start, after, self._looks[word]
                    end = after
                    break

    def _continues(self, word: str, edge: str, neighbour: str) -> bool:
        """Whether the character beside one end of the word makes it part of a longer word."""
        if _is_katakana(edge):
            return bool(_is_katakana(neighbour))
        if self._is_japanese and _is_kanji(word):
            return bool(_is_kanji(neighbour))
        return _is_letter(edge) and _is_letter(neighbour)


def _is_letter(character: str) -> bool:
    if not character or has_wide(character) or _is_unspaced(character):
        return False
    return character == "\xad" or unicodedata.category(character)[0] in "LMN"
