"""Chooses between CP932 and Windows-1252. Most bytes decode as both, so unlikely characters are counted in each."""

import re
from typing import NamedTuple

_SAMPLE = 100_000
# The share of a reading's non-ASCII characters that may look wrong in text that is right.
_TOLERANCE = 0.2

_LOWER = "a-zß-öø-ÿšœž"
_UPPER = "À-ÖØ-ÞŠŒŽŸ"
_LETTER = f"A-Z{_LOWER}{_UPPER}"
_ACCENTED = f"ß-öø-ÿšœž{_UPPER}"
_ODD_IN_WESTERN = re.compile(
    "[ƒˆ‰˜¤¦¨¬¯¸‡]"
    f"|‚(?![{_LETTER}]{{2}})"
    f"|(?<=[{_LOWER}])[{_UPPER}]"
    f"|[ŠŒŽŸšœž](?![A-Za-z])(?<![A-Za-z].)|[ŠŒŽŸšœž][@\\[\\\\^_`{{|}}~]|[ŠŒŽŸ](?=[A-Za-z][ŠŒŽŸ‘’“”•–—])"
    f"|(?<=[{_ACCENTED}]{{2}})[{_ACCENTED}]"
    f"|(?<![{_LETTER}])[{_ACCENTED}]{{2}}(?![A-Za-z])"
    f"|(?<=[{_LETTER}])[¡-¬¯-³µ¶¹-¿†‹›„‚](?=[{_LETTER}])"
    f"|[¢-©¬¯-³µ-¹¼-¾×÷†‹›•](?=[{_ACCENTED}¢-©¬¯-³µ-¹¼-¾])"
    # Quotation marks and dashes are the first bytes of common kanji.
    f'|(?<![^\\s,;"])(?:[’–—]|”(?![a-z]{{1,30}}”))(?=[^\\s\\d,;"])'
    "|“(?![^“\n]{0,500}”)(?<![A-Za-z.!?].)|‘(?![^‘\n]{0,500}’)(?<![A-Za-z.!?].)"
)

_HALF_WIDTH = "｡-ﾟ"
_KANJI = "一-鿿\uf900-\ufaff"
_ODD_IN_JAPANESE = re.compile(
    "[\x80\ue000-\uf8ff]"
    f"|(?<![^\x00-\x7f])[{_HALF_WIDTH}](?![^\x00-\x7f])"
    f"|(?<![^\x00-\x7f])[{_HALF_WIDTH}]{{2}}(?=[A-Za-z])"
    f"|(?<=[A-Za-z])[{_HALF_WIDTH}]{{2}}(?![^\x00-\x7f])"
    "|(?<![ｳｶ-ﾄﾊ-ﾎ])ﾞ|(?<![ﾊ-ﾎ])ﾟ|(?<![ｷｼﾁﾆﾋﾐﾘﾃﾌﾞﾟ])[ｬｭｮ]|(?<![ｦ-ﾟ])[ｧ-ｰ]"
    "|(?<=[､･｡].)[､･｡]"
)
_KANJI_RUN = re.compile(f"[{_KANJI}]+")
_FIRST_RARE_KANJI = b"\x98\x9f"


class Reading(NamedTuple):
    codec: str
    title: str
    text: str
    error_rate: float

    @property
    def sample(self) -> str:
        """The words round the first character that depends on the encoding."""
        first = re.search(r"[^\x00-\x7f]", self.text)
        at = first.start() if first else 0
        separators = '[\x00-\x1f,;"]'
        before = re.split(separators, self.text[max(at - 12, 0) : at])[-1]
        return (before + re.split(separators, self.text[at : at + 12])[0]).strip()


def readings(data: bytes) -> list[Reading]:
    """Each reading that is possible at all, the likeliest first."""
    found = []
    for codec, title, oddities in (
        ("cp932", "CP932 (Shift JIS)", _japanese_oddities),
        ("cp1252", "Windows-1252", _western_oddities),
    ):
        try:
            text = data.decode(codec)
        except UnicodeDecodeError:
            continue
        sample = "\n".join(line for line in text.splitlines() if not line.isascii())[:_SAMPLE]
        share = 1.0 if _holds_utf8(data, codec) else oddities(sample) / max(_non_ascii(sample), 1)
        found.append(Reading(codec, title, text, share))
    return sorted(found, key=lambda reading: reading.error_rate)


def clear_best(ranked: list[Reading]) -> Reading | None:
    if not ranked or ranked[0].error_rate > _TOLERANCE:
        return None
    return ranked[0] if len(ranked) == 1 or ranked[1].error_rate > 3 * ranked[0].error_rate else None


def is_damaged_utf8(data: bytes) -> bool:
    text = data.decode("utf-8", "replace")
    return _non_ascii(text) >= 2 * text.count("\ufffd") or _holds_utf8(data, "cp1252")


def _holds_utf8(data: bytes, codec: str) -> bool:
    """Whether part of the file is plainly UTF-8, which `codec` would turn into é -> Ã© or あ -> 縺."""
    kana_or_kanji = rb"(?:\xe3[\x81-\x83][\x80-\xbf]){2}|(?:[\xe3-\xe9][\x80-\xbf]{2}){3}"
    latin = rb"|\xc3[\x80-\xbf]|\xe2\x80[\x90-\xa6]" if codec == "cp1252" else rb"|[a-z]\xc3[\xa0-\xbf]"
    return re.search(kana_or_kanji + latin, data) is not None


def _non_ascii(text: str) -> int:
    return len(text) - len(text.encode("ascii", "ignore"))


def _western_oddities(text: str) -> int:
    return len(_ODD_IN_WESTERN.findall(text))


def _japanese_oddities(text: str) -> int:
    """An accent or a curly quote joins the next letter to make a kanji: Pok駑on, King痴."""
    if not re.search("[^\x00-\x7fﾀ-ﾝ]", text):
        return _non_ascii(text)  # These kana are the bytes of the accented capitals.
    odd = len(_ODD_IN_JAPANESE.findall(text))
    for run in _KANJI_RUN.finditer(text):
        around = text[max(run.start() - 1, 0) : run.start()] + text[run.end() : run.end() + 1]
        if re.search("[ぁ-ヿ]", around):
            continue
        codes = [kanji.encode("cp932") for kanji in run[0]]
        if all(code >= _FIRST_RARE_KANJI for code in codes):
            # Chinese and Korean come out as these, among half-width kana.
            odd += len(codes) + 2 * len(re.findall(f"[{_HALF_WIDTH}]", around))
        elif len(codes) == 1 and codes[0][1:].isalpha() and re.search("[A-Za-z]", around):
            odd += 1
    return odd
