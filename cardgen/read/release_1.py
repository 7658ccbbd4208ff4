"""Keeps the Shift JIS files readable that release 1 read without an `encoding`.

chardet takes a few Japanese words in an English file for Windows-1252, and rules out Shift JIS for kana alone.
No choice of the bytes that it is shown cures both without misreading Western files.
"""

import re
from itertools import islice

from cardgen.base.patterns import lazy

# CP932 starts its signs, kana and common kanji with these bytes. The next start rare kanji, and are š, ś, ť, ž and ź.
_TELLING_FIRST_BYTES = range(0x81, 0x99)
# A Western quote, dash or accent joins the next letter to make a kanji: King’s reads as King痴.
_WESTERN_PAIRS = lazy(b"(?:[%s][%s])+" % ("‘’“”•–—™ŠŒŽšœžà-ü".encode("cp1252"), "A-Za-zéê".encode("cp1252")))
# In Windows-1252 these would be four signs or accented capitals in a row.
_HALF_WIDTH_WORD = lazy("[ｦ-ﾟ]{4,}")
_RUN = lazy(r"[^\x00-\x7f]+")
_RUNS_JUDGED = 1000


def is_plainly_cp932(data: bytes, is_else_western: bool) -> bool:
    """Whether half of the characters beyond ASCII, or more, would make sense only as Japanese.

    Half-width kana tell only if it `is_else_western`: their bytes are those of Russian, Chinese and Korean too.
    """
    try:
        text = data.decode("cp932")
    except UnicodeDecodeError:
        return False
    characters = telling = 0
    for run in islice(_RUN.finditer(text), _RUNS_JUDGED):
        characters += len(run[0])
        if not _is_part_of_a_word(run):
            telling += sum(character.encode("cp932")[0] in _TELLING_FIRST_BYTES for character in run[0])
        if is_else_western:
            telling += sum(map(len, _HALF_WIDTH_WORD.findall(run[0])))
    return 2 * telling >= characters > 0


def _is_part_of_a_word(run: re.Match[str]) -> bool:
    before, after = run.string[run.start() - 1 : run.start()], run.string[run.end() : run.end() + 1]
    return (before.isalnum() or after.isalnum()) and bool(_WESTERN_PAIRS.fullmatch(run[0].encode("cp932")))
