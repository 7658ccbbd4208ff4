"""Scripts that join or run from right to left: where each begins, and in what order a line's parts are drawn."""

import re
from collections.abc import Iterator
from itertools import accumulate, groupby
from typing import NamedTuple

from cardgen.base.languages import resolve_language
from cardgen.base.patterns import lazy

_RIGHT_TO_LEFT = "\u0590-\u08ff\u202b\u202e\u2067\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001eeff"
_OTHER_COMPLEX = (
    "\u0900-\u109f\u1100-\u11ff\u1700-\u18af\u1900-\u1aaf\u1b00-\u1c4f\ua800-\ua95f\ua980-\uaaff\uabc0-\uabff"
    "\U00011000-\U00011fff"
)
_RIGHT_TO_LEFT_LANGUAGES = ("ar", "ckb", "dv", "fa", "he", "iw", "ps", "sd", "ug", "ur", "yi")
_JOINED_SCRIPTS = ("Arab", "Syrc", "Nkoo", "Mong", "Adlm", "Deva", "Beng", "Guru")
_TO_TAGS = {ord(character): 0xE0000 + ord(character) for character in "<0123456789>"}
_FROM_TAGS = {chr(tag): chr(code) for code, tag in _TO_TAGS.items()}
_COMPLEX_LETTER = lazy(f"[{_RIGHT_TO_LEFT}{_OTHER_COMPLEX}]")


def has_complex_script(text: str) -> bool:
    """Whether any of it is in a script that cannot be read without shaping."""
    return not text.isascii() and _COMPLEX_LETTER.search(text) is not None


def is_joined(script: str) -> bool:
    """Space between its letters would break the line that joins them."""
    return script in _JOINED_SCRIPTS


def reads_right_to_left(lang: str) -> bool:
    language = resolve_language(lang)
    return language.script in ("Arab", "Hebr") if language.script else language.base in _RIGHT_TO_LEFT_LANGUAGES


class Kind(NamedTuple):
    """Neighbours of one kind can be shaped together. `stretch` differs if other text comes between them on the line."""

    script: str
    right_to_left: bool
    stretch: int


class Directions:
    """For each character of a text: its `kinds`, its `ranks` from left to right, and if its paragraph is `backwards`.

    A paragraph runs as its first letter does. In a right-to-left language, any right-to-left letter is enough.
    """

    def __init__(self, text: str, lang: str) -> None:
        self.ranks = list(range(len(text)))
        self.backwards: list[bool] = []
        turned = [False] * len(text)
        for paragraph in text.split("\n"):
            start, is_backwards = len(self.backwards), False
            if re.search(f"[{_RIGHT_TO_LEFT}]", paragraph):
                is_backwards, shown = _from_left_to_right(paragraph, lang)
                for rank, (index, is_turned) in enumerate(shown, start):
                    self.ranks[start + index] = rank
                    turned[start + index] = is_turned
            self.backwards += [is_backwards] * (len(paragraph) + 1)
        self.kinds = [
            Kind(script, is_turned, rank + index if is_turned else rank - index)
            for index, (script, is_turned, rank) in enumerate(zip(_scripts(text), turned, self.ranks, strict=True))
        ]

    def equal_parts(self, start: int, end: int) -> Iterator[tuple[int, int, Kind]]:
        for kind, same in groupby(self.kinds[start:end]):
            length = len(list(same))
            yield start, start + length, kind
            start += length


def _from_left_to_right(paragraph: str, lang: str) -> tuple[bool, list[tuple[int, bool]]]:
    """Whether it is backwards; and each character's index, with whether it runs right to left.

    python-bidi gives only the reordered text, so each character is followed by a label such as <12>. Labels are
    written in tag characters, which Unicode's algorithm ignores and moves with their neighbour.
    """
    # Slow to import, and needed only for these scripts.
    from bidi import get_base_level, get_display

    backwards = reads_right_to_left(lang) or get_base_level(paragraph) == 1
    # A zero-width space is ignored in the same way, and cannot be taken for part of a label.
    characters = paragraph.translate(dict.fromkeys(_TO_TAGS.values(), "\u200b"))
    labelled = "".join(character + f"<{index}>".translate(_TO_TAGS) for index, character in enumerate(characters))
    # What is ignored at the very end of a line loses its direction, so a mark of the paragraph's own ends it.
    labelled += "\u200f" if backwards else "\u200e"
    shown = str(get_display(labelled, base_dir="R" if backwards else "L"))
    labels = "".join([_FROM_TAGS.get(character, "") for character in shown])
    found = re.findall(r"<(\d+)>|>(\d+)<", labels)
    return backwards, [(int(forwards or turned[::-1]), bool(turned)) for forwards, turned in found]


def _scripts(text: str) -> list[str]:
    """Each character's ISO 15924 code. Spaces, digits and marks take that of the letters before them."""
    # Slow to import, and needed only for these scripts.
    from fontTools.unicodedata import script

    own = ["" if code in ("Zyyy", "Zinh", "Zzzz") else code for code in map(script, text)]
    first = next(filter(None, own), "")
    return list(accumulate(own, lambda before, code: code or before, initial=first))[1:]
