"""The language that a header names, and the one that a text is written in."""

import re

_NAMES = {
    "en": "eng english 英語 英",
    "ja": "jp jpn japanese 日本語 和",
    "de": "german deutsch",
    "fr": "french français",
    "es": "spanish español",
    "it": "italian italiano",
    "pt": "portuguese português",
    "nl": "dutch",
    "pl": "polish",
    "ru": "russian",
    "ko": "kr korean 韓国語 한국어",
    "zh": "cn chinese 中国語 中文",
}
_OTHER_CODES = "cs da el fi hu nb ro sk sv tr uk vi"
_CODES = {word: code for code, names in _NAMES.items() for word in (code, *names.split())}
_CODES |= {code: code for code in _OTHER_CODES.split()}

_KANA, _HAN = "[ぁ-ゖァ-ヺ]", "[一-鿿]"
_SCRIPTS = {
    "ko": "[가-힣]",
    "ru": "[А-я]",
    "el": "[Α-ω]",
    "he": "[\u05d0-\u05ea]",
    "ar": "[\u0621-\u064a]",
    "th": "[ก-ฮ]",
}
# Each holds the Chinese characters that are in everyday use in that language.
_CHARACTER_SETS = {"zh": "gb2312", "zh-TW": "big5", "ja": "shift_jis"}
# Headers and keywords are often English in any game, so a Latin letter counts for less.
_LATIN_WEIGHT = 0.2


def split_language(header: str) -> tuple[str, str]:
    """`Name.ja`, `Name (JP)` and `Japanese name` each give the rest of the header and `ja`. Others give no code."""
    words = list(re.finditer(r"[^\W_]+", header))
    codes = [_CODES.get(word[0].lower(), "") for word in words]

    def before(index: int) -> str:
        return header[: words[index].start()].rstrip(" ._:/([（-")

    if len(words) > 2 and codes[-2] and re.fullmatch("[A-Za-z]{2}", words[-1][0]):
        return before(-2), f"{codes[-2]}-{words[-1][0].upper()}"
    if len(words) > 1 and codes[-1]:
        return before(-1), codes[-1]
    if len(words) > 1 and codes[0]:
        return header[words[1].start() :], codes[0]
    return header, ""


def language_of(text: str) -> str:
    """By the script that most of it is in. Latin letters are taken for English."""
    letters = {"en": len(re.findall("[A-Za-z]", text)) * _LATIN_WEIGHT}
    letters |= {lang: len(re.findall(script, text)) for lang, script in _SCRIPTS.items()}
    kana, han = re.findall(_KANA, text), re.findall(_HAN, text)
    letters["ja" if kana else _language_of_han("".join(han))] = len(kana) + len(han)
    return max(letters, key=letters.__getitem__)


def _language_of_han(characters: str) -> str:
    """With no kana it is Chinese, unless its characters have the forms that only Japanese uses."""

    def missing(lang: str) -> int:
        return characters.encode(_CHARACTER_SETS[lang], "replace").decode(_CHARACTER_SETS[lang]).count("?")

    return min(_CHARACTER_SETS, key=missing)
