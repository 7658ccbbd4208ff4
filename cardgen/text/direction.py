"""Scripts that join or run from right to left: where each begins, and in what order a line's parts are drawn."""

import re
from collections.abc import Iterator, Sequence
from itertools import accumulate, groupby

from cardgen.base.languages import resolve_language

_RIGHT_TO_LEFT = "\u0590-\u08ff\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001eeff"
_OTHER_COMPLEX = (
    "\u0900-\u109f\u1100-\u11ff\u1700-\u18af\u1900-\u1aaf\u1b00-\u1c4f\ua800-\ua95f\ua980-\uaaff\uabc0-\uabff"
    "\U00011000-\U00011fff"
)
_RIGHT_TO_LEFT_LANGUAGES = ("ar", "ckb", "dv", "fa", "he", "iw", "ps", "sd", "ug", "ur", "yi")
_JOINED_SCRIPTS = ("Arab", "Syrc", "Nkoo", "Mong", "Adlm", "Deva", "Beng", "Guru")

# Compiled on first use: large classes of characters take a few milliseconds each.
_COMPLEX = f"[{_RIGHT_TO_LEFT}{_OTHER_COMPLEX}]"


def has_complex_script(text: str) -> bool:
    """Whether any of it is in a script that cannot be read without shaping."""
    return not text.isascii() and re.search(_COMPLEX, text) is not None


def is_joined(script: str) -> bool:
    """Space between its letters would break the line that joins them."""
    return script in _JOINED_SCRIPTS


def reads_right_to_left(lang: str) -> bool:
    language = resolve_language(lang)
    return language.script in ("Arab", "Hebr") if language.script else language.base in _RIGHT_TO_LEFT_LANGUAGES


def levels(text: str, lang: str) -> tuple[list[int], list[bool]]:
    """For each character: its level in Unicode's bidirectional algorithm, and whether its paragraph is right to left.

    A paragraph runs as its first letter does. In a right-to-left language, any right-to-left letter is enough.
    """
    found: list[int] = []
    backwards: list[bool] = []
    for paragraph in text.split("\n"):
        own, is_backwards = [0] * len(paragraph), False
        if re.search(f"[{_RIGHT_TO_LEFT}]", paragraph):
            from bidi import get_base_level

            is_backwards = reads_right_to_left(lang) or get_base_level(paragraph) == 1
            own = _paragraph_levels(paragraph, is_backwards)
        found += [*own, 0]
        backwards += [is_backwards] * (len(paragraph) + 1)
    return found, backwards


def _paragraph_levels(paragraph: str, backwards: bool) -> list[int]:
    from bidi import get_display

    # Only this report gives the levels of the implementation that pairs brackets. It has one for each UTF-8 byte.
    report = str(get_display(paragraph, base_dir="R" if backwards else "L", debug=True))
    of_bytes = re.findall(r"\d+", report.rpartition("levels: [")[2].partition("]")[0])
    ends = accumulate(len(character.encode()) for character in paragraph)
    return [int(of_bytes[end - 1]) for end in ends]


def scripts(text: str) -> list[str]:
    """Each character's ISO 15924 code. Spaces, digits and marks take that of the letters before them."""
    from fontTools.unicodedata import script

    own = ["" if code in ("Zyyy", "Zinh", "Zzzz") else code for code in map(script, text)]
    first = next(filter(None, own), "")
    return list(accumulate(own, lambda before, code: code or before, initial=first))[1:]


def equal_parts(kinds: Sequence[tuple[int, str]] | None, start: int, end: int) -> Iterator[tuple[int, int, int, str]]:
    """The start, end, level and script of each part in which level and script stay the same."""
    if kinds is None:
        yield start, end, 0, ""
        return
    for (level, script), same in groupby(kinds[start:end]):
        length = len(list(same))
        yield start, start + length, level, script
        start += length


def visual_order(levels_of_parts: Sequence[int]) -> list[int]:
    """The indexes of a line's parts, from left to right."""
    order = list(range(len(levels_of_parts)))
    for least in range(max(levels_of_parts, default=0), 0, -1):
        deep = [level >= least for level in levels_of_parts]
        order = [index for turned, same in groupby(order, deep.__getitem__) for index in list(same)[:: 1 - 2 * turned]]
    return order
