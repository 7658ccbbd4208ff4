"""Where a word may be divided at the end of a line."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any

from cardgen.base.languages import resolve_language
from cardgen.base.patterns import lazy
from cardgen.text.characters import has_wide

SOFT_HYPHEN = "\xad"
_WORD = lazy(f"(?:[^\\W\\d_]|{SOFT_HYPHEN}){{6,}}")
# Their lines break without hyphens.
_NOT_HYPHENATED = ("ja", "zh", "ko", "th", "ar", "he", "fa", "ur", "vi")


@cache
def _dictionary(lang: str) -> Any:
    # Slow to import, and needed only with `hyphenate`.
    import pyphen

    language = resolve_language(lang)
    names = [code.replace("-", "_") for code in language.codes]
    # pyphen would take the first English dictionary by name, which divides fewer words.
    names = ["en_US" if name == "en" else name for name in names]
    name = next((name for name in names if name in pyphen.LANGUAGES), None)
    return pyphen.Pyphen(lang=name, left=2, right=3) if name and language.base not in _NOT_HYPHENATED else None


def lacks_dictionary(lang: str) -> bool:
    return resolve_language(lang).base not in _NOT_HYPHENATED and _dictionary(lang) is None


def typed_points(text: str) -> list[int]:
    return [match.end() for match in re.finditer(f"(?<=[^\\s{SOFT_HYPHEN}]){SOFT_HYPHEN}+(?=\\S)", text)]


def dictionary_points(text: str, lang: str) -> Iterator[int]:
    """A word with a soft hyphen is divided only there."""
    dictionary = _dictionary(lang)
    if dictionary is None:
        return
    for word in _WORD.finditer(text):
        if SOFT_HYPHEN not in word[0] and not has_wide(word[0]):
            # A point with `data` would change the word's spelling.
            yield from (word.start() + point for point in dictionary.positions(word[0]) if not point.data)
