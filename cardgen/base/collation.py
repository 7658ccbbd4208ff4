"""Alphabetical order, as a language's dictionaries have it.

Letters decide first, then accents, then case. ICU does this in full, but has no wheels for every system.
"""

import re
import unicodedata
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

from cardgen.base.languages import resolve_language

_DANISH = "z æ/ä ø/ö å/aa, y/ü"
_CROATIAN = "c č ć, d dž đ, l lj, n nj, s š, z ž"
# Letters that a language counts as its own, each group after the letter that starts it. `æ/ä` sort as one.
_ALPHABETS = {
    "be": "е ё",
    "bs": _CROATIAN,
    "cs": "c č, h ch, r ř, s š, z ž",
    "da": _DANISH,
    "es": "n ñ",
    "et": "s š z ž, w õ ä ö ü",
    "fi": "z å ä/æ ö/ø, y/ü",
    "hr": _CROATIAN,
    "hu": "c cs, d dz dzs, g gy, l ly, n ny, o ö/ő, s sz, t ty, u ü/ű, z zs",
    "is": "a á, d ð, e é, i í, o ó, u ú, y ý, z þ æ ö",
    "lt": "c č, i/y, s š, z ž",
    "lv": "a ā, c č, e ē, g ģ, i ī, k ķ, l ļ, n ņ, s š, u ū, z ž",
    "nb": _DANISH,
    "nn": _DANISH,
    "no": _DANISH,
    "pl": "a ą, c ć, e ę, l ł, n ń, o ó, s ś, z ź ż",
    "ro": "a ă â, i î, s ș/ş, t ț/ţ",
    "sk": "a ä, c č, h ch, o ô, r ř, s š, z ž",
    "sl": "c č ć, d đ, s š, z ž",
    "sv": "z å ä/æ ö/ø, y/ü",
    "tr": "c ç, g ğ, h ı, o ö, s ş, u ü",
    "uk": "и і ї й",
}
# The Cyrillic letters whose place is not that of their code, in whatever language.
_EVERY_ALPHABET = "г ґ, д ђ, е є, и і й ј, л љ, н њ, т ћ, у ў, ч џ"
# Letters that sort as plain ones but have no accent to take off, and small kana.
_PLAIN_LETTERS = str.maketrans({"æ": "ae", "œ": "oe"}) | str.maketrans(
    "øłđðħıぁぃぅぇぉっゃゅょゎ", "olddhiあいうえおつやゆよわ"
)
_KATAKANA_AS_HIRAGANA = {code: code - 0x60 for code in range(ord("ァ"), ord("ヶ") + 1)}

# Whether it is a letter or digit, the letter that it sorts with, and how far behind that it comes.
_Rank = tuple[bool, str, int]


class SortKey(NamedTuple):
    letters: list[_Rank]
    accents: list[str]
    spelling: str
    case: str


@cache
def alphabetical(lang: str) -> Callable[[str], SortKey]:
    """A key for sorting texts."""
    language = resolve_language(lang).base
    own = _ranks(_EVERY_ALPHABET) | _ranks(_ALPHABETS.get(language, ""))
    letters = re.compile("|".join([*sorted(own, key=len, reverse=True), "."]), re.DOTALL)
    # In Turkish the capital of ı is I, and that of i is İ.
    capitals = str.maketrans("Iİ", "ıi") if language == "tr" else {}

    def key(text: str) -> SortKey:
        folded = unicodedata.normalize("NFKC", text).translate(capitals).casefold()
        ranks: list[_Rank] = []
        for letter in letters.findall(folded):
            ranks += [own[letter]] if letter in own else _plain_ranks(letter, ranks)
        accents = [unicodedata.normalize("NFD", letter)[1:] for letter in folded]
        return SortKey(ranks, accents, folded, text.swapcase())

    return key


def _ranks(alphabet: str) -> dict[str, _Rank]:
    ranks: dict[str, _Rank] = {}
    for group in filter(None, alphabet.split(", ")):
        for behind, spellings in enumerate(group.split()):
            ranks |= dict.fromkeys(spellings.split("/"), (True, group[0], behind))
    return ranks


def _plain_ranks(letter: str, before: list[_Rank]) -> list[_Rank]:
    if letter == "ー" and before:
        # The mark of a long vowel sorts as that vowel, which ends the name of the kana before it.
        vowel = unicodedata.name(before[-1][1], "?")[-1]
        letter = dict(zip("AIUEO", "あいうえお", strict=True)).get(vowel, letter)
    plain = unicodedata.normalize("NFD", letter).translate(_KATAKANA_AS_HIRAGANA).translate(_PLAIN_LETTERS)
    return [(part.isalnum(), part, 0) for part in plain if not unicodedata.combining(part)]
