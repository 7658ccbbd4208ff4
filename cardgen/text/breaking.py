"""Where lines may break, in each script."""

import re
from bisect import bisect_right
from collections.abc import Callable, Container, Iterator
from functools import cache, lru_cache
from itertools import accumulate, chain

from cardgen.text.characters import ICON, has_wide, is_kanji
from cardgen.text.measured import Measured

_LEAST_LAST_LINE_EMS = 4.0
_HYPHEN_ZONE_EMS = 2.0
# They take no room at the end of a line that is broken.
_SPACES = " \u3000"
_SPACED_KANA = f"[ぁ-ゖ][{_SPACES}]+[ぁ-ヺ]"
_NUMBER_AND_ICON = rf"\d {ICON}|(?<!\d){ICON} (?=\d++(?! ?{ICON}))"

_NEVER_FIRST = (
    "、。，．・：；？！‼⁇⁈⁉゛゜ヽヾゝゞ々〻ー〜～‐–—―…‥）〕］｝〉》」』】〙〗〟｠’”»％‰℃°"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿ｡｣､･ｧｨｩｪｫｬｭｮｯｰﾞﾟ"
    "),.:;!?]}%\u2060\xa0\u3000"
)
_NEVER_LAST = "（〔［｛〈《「『【〘〖〝｟‘“«｢￥＄＃([{¥$£€#\u2060\xa0"
_BEFORE_SYLLABLE = "|".join(
    [
        # Tibetan and Ethiopic separators, and the full stops of Khmer and Myanmar.
        "[\u0f0b\u1361\u17d4\u104a\u104b](?=[^ ])",
        # Myanmar: before a consonant that is neither stacked nor the end of a syllable.
        "[\u1000-\u1038\u103a-\u103f](?=[\u1000-\u1021](?!\u1037?[\u1039\u103a]))",
        # Lao: before a vowel that is written first.
        "[\u0e81-\u0ebd\u0ec6-\u0ecd](?=[\u0ec0-\u0ec4])",
    ]
)


# How good a place is for a break. A line ends at the last of the best places that fit.
_NEVER, _IF_NEEDED, _ALLOWED, _PREFERRED = range(4)


@lru_cache(maxsize=2**16)
def _rank_before_last(three: str) -> int:
    earlier, before, after = three[0], three[1], three[2]
    if after == " " or before in _NEVER_LAST:
        is_allowed = False
    elif before == " ":
        is_allowed = earlier not in _NEVER_LAST and not (after in _NEVER_FIRST and has_wide(after))
    elif after in _NEVER_FIRST:
        is_allowed = False
    elif before in "，．":
        is_allowed = not after.isdecimal()
    elif before.isdecimal() and after.isalpha() and has_wide(after):
        # A number stays with its counter, as in 1枚.
        return _IF_NEEDED
    else:
        in_compound = earlier.isalpha() and before in "-/–—" and after.isalpha()
        is_allowed = has_wide(before + after) or before in "\u200b…" or before == after == ICON or in_compound
    return _ALLOWED if is_allowed else _NEVER


@cache
def _divider(language: str) -> Callable[[str], list[str]]:
    """Into Thai words, or Japanese phrases."""
    # Importing it loads its models, which most games do not need.
    import budoux

    parser = budoux.load_default_thai_parser() if language == "th" else budoux.load_default_japanese_parser()
    return parser.parse


def word_breaks(text: str) -> set[int]:
    """Positions between the words or syllables of scripts that are written without spaces."""
    found = {match.end() for match in re.finditer(_BEFORE_SYLLABLE, text)}
    for thai in re.finditer("[\u0e01-\u0e5b]+", text):
        ends = accumulate(map(len, _divider("th")(thai[0])[:-1]), initial=thai.start())
        # A repeat mark, or a vowel that follows its consonant, cannot start a line.
        found.update(end for end in list(ends)[1:] if text[end] not in "ๆฯะาำ" and text[end - 1] not in "เแโใไ")
    return found


@lru_cache(maxsize=1024)
def phrase_breaks(text: str) -> frozenset[int]:
    """Positions between Japanese phrases, and after spaces."""
    found = set(accumulate(map(len, _divider("ja")(text))))
    if re.search(_SPACED_KANA, text):
        # Text for children marks its phrases with spaces, and the model divides kana badly.
        for phrase in re.finditer(r"\S+", text):
            if not any(map(is_kanji, phrase[0])):
                found.difference_update(range(phrase.start() + 1, phrase.end()))
    found.update(match.end() for match in re.finditer(f"[{_SPACES}\u200b、。]", text))
    return frozenset(found)


def spaces_beside_icons(text: str) -> set[int]:
    """Positions after a space between a number and its icon: the icon that follows it, or else the one before."""
    return {text.index(" ", match.start()) + 1 for match in re.finditer(_NUMBER_AND_ICON, text)}


def french_spaces(text: str) -> Iterator[int]:
    """Positions after the spaces that French puts between a word and its punctuation."""
    return (match.end() for match in re.finditer(" +(?=[;:!?»›%€])|(?<=[«‹]) +", text))


class Breaker:
    """Ends lines. With `anywhere`, a word that is wider than a whole line is broken, and otherwise left too wide."""

    def __init__(self, measured: Measured, preferred: Container[int] | None, anywhere: bool) -> None:
        self.measured, self.preferred, self._anywhere = measured, preferred, anywhere
        # So that two characters stand before every position.
        self._padded = "\n\n" + measured.text

    def line(self, start: int, stop: int, width: float) -> tuple[int, int]:
        """For a line of `width` ems in a paragraph that ends at `stop`: its end, and the next line's start."""
        measured = self.measured
        text, edges = measured.text, measured.edges
        right = edges[start] + width + 1e-6
        fits = bisect_right(edges, right, start, stop + 1) - 1
        if fits >= stop:
            return start + len(text[start:stop].rstrip(" ")), stop
        while fits < stop and text[fits] in _SPACES:
            fits += 1
        end = stop if fits == stop else self._best(start, fits, stop)
        if measured.hyphens and fits < stop:
            end = self._with_hyphen(start, end, fits, stop, right)
        if self._anywhere and end > fits:
            nearest_first = chain(range(fits, start, -1), range(max(fits, start) + 1, stop))
            end = next((position for position in nearest_first if not measured.is_glued(position)), stop)
        return start + len(text[start:end].rstrip(_SPACES)), end

    def _rank(self, position: int) -> int:
        measured = self.measured
        rank = _ALLOWED if position in measured.breaks else _rank_before_last(self._padded[position : position + 3])
        if rank == _NEVER or measured.is_glued(position):
            return _NEVER
        if rank == _IF_NEEDED or position in measured.kept:
            return _IF_NEEDED
        return _PREFERRED if self.preferred is None or position in self.preferred else _ALLOWED

    def _best(self, start: int, fits: int, stop: int) -> int:
        """The best break that fits; or else the first that does not."""
        best, best_rank = 0, _NEVER
        for position in range(fits, start, -1):
            rank = self._rank(position)
            if rank == _PREFERRED:
                return position
            if rank > best_rank:
                best, best_rank = position, rank
        return best or next(filter(self._rank, range(max(fits, start) + 1, stop)), stop)

    def _with_hyphen(self, start: int, end: int, fits: int, stop: int, right: float) -> int:
        """`end` is the best break without one.

        A word is not divided to fill a line that is nearly full, or to leave its last letters as the last line.
        """
        edges, hyphens = self.measured.edges, self.measured.hyphens
        too_wide = end > fits
        for position in range(fits, start if too_wide else end, -1):
            hyphen = hyphens.get(position)
            if hyphen and edges[position] + hyphen.width <= right:
                is_scrap = edges[stop] - edges[position] < _LEAST_LAST_LINE_EMS
                is_better = right - edges[end] > _HYPHEN_ZONE_EMS and not is_scrap
                return position if too_wide or hyphen.is_typed or is_better else end
        if not too_wide:
            return end
        return next((position for position in range(start + 1, end) if position in hyphens), end)
