"""Where lines may break, in Latin and Japanese text."""

import re
from bisect import bisect_right
from collections.abc import Container
from functools import cache, lru_cache
from itertools import accumulate
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from budoux import Parser

ICON = "\ufffc"

# Full-width letters and digits are left out, so that they stay whole like Latin ones.
has_wide = re.compile(
    "[\u2e80-\u30ff\u3190-\ua4cf\uf900-\ufaff\ufe30-\ufe4f\uff01-\uff0a\uff0f\uff1a-\uff20"
    "\uff3b-\uff40\uff5b-\uff9f\U00020000-\U0003ffff]"
).search
_NEVER_FIRST = (
    "、。，．・：；？！‼⁇⁈⁉゛゜ヽヾゝゞ々〻ー〜～‐–—―…‥）〕］｝〉》」』】〙〗〟｠’”»％‰℃°"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶㇰㇱㇲㇳㇴㇵㇶㇷㇸㇹㇺㇻㇼㇽㇾㇿ｡｣､･ｧｨｩｪｫｬｭｮｯｰﾞﾟ"
    "),.:;!?]}%\u2060\xa0\u3000"
)
_NEVER_LAST = "（〔［｛〈《「『【〘〖〝｟‘“«｢￥＄＃([{¥$£€#\u2060\xa0"


def _may_break(text: str, position: int) -> bool:
    return _breaks_before_last(text[position - 2 : position + 1] if position > 1 else "\n" + text[:2])


@lru_cache(maxsize=2**16)
def _breaks_before_last(three: str) -> bool:
    earlier, before, after = three[0], three[1], three[2]
    if after == " " or before in _NEVER_LAST:
        return False
    if before == " ":
        return earlier not in _NEVER_LAST and not (after in _NEVER_FIRST and has_wide(after))
    if after in _NEVER_FIRST:
        return False
    if before in "，．":
        return not after.isdecimal()
    in_compound = earlier.isalpha() and before in "-/–—" and after.isalpha()
    return bool(has_wide(three, 1)) or before in "\u200b…" or before == after == ICON or in_compound


@cache
def _phrase_parser() -> "Parser":
    import budoux

    return budoux.load_default_japanese_parser()


@lru_cache(maxsize=1024)
def phrase_breaks(text: str) -> frozenset[int]:
    """Positions between Japanese phrases, and after spaces."""
    spaces = {match.end() for match in re.finditer("[ \u200b、。]", text)}
    return frozenset({*accumulate(map(len, _phrase_parser().parse(text))), *spaces})


def break_lines(
    text: str,
    edges: list[float],
    width: float,
    glued: Container[int] = (),
    preferred: Container[int] | None = None,
) -> list[tuple[int, int]]:
    """Each line's start and end. `edges[i]` is the width of `text[:i]`. An unbreakable word is left too wide."""
    lines = []
    start, length = 0, len(text)
    while start <= length:
        stop = text.find("\n", start)
        stop = length if stop < 0 else stop
        while True:
            fits = bisect_right(edges, edges[start] + width + 1e-6, start, stop + 1) - 1
            while fits < stop and text[fits] == " ":
                fits += 1
            end = stop if fits >= stop else _best_break(text, start, fits, stop, glued, preferred)
            last = end
            while last > start and text[last - 1] == " ":
                last -= 1
            lines.append((start, last))
            start = end
            if end == stop:
                break
        start += 1
    return lines


def _best_break(
    text: str, start: int, fits: int, stop: int, glued: Container[int], preferred: Container[int] | None
) -> int:
    fallback = 0
    for position in range(fits, start, -1):
        if _may_break(text, position) and position not in glued:
            if preferred is None or position in preferred:
                return position
            fallback = fallback or position
    later = (p for p in range(max(fits, start) + 1, stop) if _may_break(text, p) and p not in glued)
    return fallback or next(later, stop)
