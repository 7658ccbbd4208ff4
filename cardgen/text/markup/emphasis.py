"""Decides which asterisks make text bold or italic. Those of `2*X`, `*/*` and `Flying*,` are printed."""

import re
from collections.abc import Iterator, Sequence

from cardgen.base.diagnostics import Diagnostic
from cardgen.base.memo import Memo
from cardgen.base.patterns import lazy
from cardgen.text.markup.lookalikes import as_typed

# Bounds the work on a text of nothing but asterisks.
_OPENERS_TRIED = 8

# The patterns are matched against the kinds of a text's characters: 9 is a digit, A a capital, a a small letter,
# w a letter of a script without case, such as Japanese, and @ an icon. Punctuation stands for itself.
_TERM_END, _TERM_START = "9Aa@)]%", "9Aa@("
_SIGNS = "$£€#^=&"
_TIMES_SIGN = lazy(
    r"""(?<=[9Aa@)\]%]) \* (?: 9 | A(?![Aa]) )  # HP*2, (a+b)*X
      | (?<=9) \* [Aa@(]                        # 2*level
      | (?<=[Aa]) \* A                          # ATK*DEF
      | (?<=[@)\]%]) \* a(?!a)                  # (a+b)*c
      | (?<=\)) \* \(                           # (a+b)*(c+d)""",
    re.VERBOSE,
)
_CANNOT_OPEN = lazy(
    r"""\*++ (?: \  | $ )
      | (?<=9) \* (?: [^*] | \*9 )                                       # 2*攻撃力, 2**3
      | (?<=[^ ]) \*++ (?: [,;)\]、。，）」』] | [.:!?"'”’]+\  ) (?!\*)  # Flying*, (*)
      | \*/[9*+A]                                                        # */*""",
    re.VERBOSE,
)
_PART_OF_WORD = lazy(r"[Aa]\*[aw]{2,40}\*(?![9A])|[^9Aa]\*[Aa]{1,40}\*a")  # re*roll*, *word*s
_MAYBE_PRODUCT = lazy(r"(?<![Aa])[Aa]{1,40}(\*)[aw]{2,40}\*[Aa(]{1,40}")  # width*height*depth


class Stars:
    """A run of asterisks. `opens` and `closes` hold 1 for italic and 2 for bold, and `left` are printed."""

    def __init__(self, count: int) -> None:
        self.text, self.left = "*" * count, count
        self.opens: list[int] = []
        self.closes: list[int] = []


def _kind(code: int) -> str:
    character = chr(code)
    if character.isdigit():
        return "9"
    if not character.isalpha():
        return " " if character.isspace() else character
    if character.isupper():
        return "A"
    return "a" if character.islower() else "w"


_KINDS = Memo(_kind)
_KINDS.update({0xFFFC: "@", ord("@"): "#"})


def pair_stars(text: str, runs: Sequence[tuple[int, Stars]]) -> None:
    """`runs` come with their positions in `text`, which has U+FFFC for each icon."""
    kinds = f" {text.translate(_KINDS)} "
    waiting: list[tuple[int, Stars]] = []
    for position, run in runs:
        start = position + 1
        if _TIMES_SIGN.match(kinds, start):
            continue
        for index in reversed(range(len(waiting))[-_OPENERS_TRIED:]):
            opener_start, opener = waiting[index]
            if run.left and _is_emphasis(kinds, opener_start, len(opener.text), start, len(run.text)):
                while width := min(2, opener.left, run.left):
                    opener.opens.append(width)
                    run.closes.append(width)
                    opener.left -= width
                    run.left -= width
                # The openers inside a pair can no longer be closed.
                del waiting[index + 1 if opener.left else index :]
        if run.left and not _CANNOT_OPEN.match(kinds, start):
            waiting.append((start, run))


def doubtful_remarks(text: str, runs: Sequence[tuple[int, Stars]]) -> Iterator[Diagnostic]:
    """For paired asterisks with a word on all sides, which may as well be times signs."""
    openers = {position for position, run in runs if run.opens and text[position - 1 : position].isalpha()}
    if not openers:
        return
    for match in _MAYBE_PRODUCT.finditer(text.translate(_KINDS)):
        if match.start(1) in openers:
            message = f"`{text[match.start() : match.end()]}` prints with italics in place of its asterisks"
            yield as_typed(message, "to multiply, write × or \\*; for italics, write <i> and </i>")


def _is_emphasis(kinds: str, opener: int, opener_length: int, closer: int, closer_length: int) -> bool:
    inside = opener + opener_length
    before, first, last, after = kinds[opener - 1], kinds[inside], kinds[closer - 1], kinds[closer + closer_length]
    if last == " " or {opener_length, closer_length} == {1, 2} or (first == "/" and closer == inside + 1):
        return False
    between_terms = before in _TERM_END and first in _TERM_START and last in _TERM_END and after in _TERM_START
    if (between_terms or before == first == "a") and kinds.find(" ", inside, closer) > 0:
        return False
    # $**B+$**Y, where the asterisk is one more sign among others.
    if before in _SIGNS and last in _SIGNS:
        return False
    if opener_length > 1 and closer_length > 1:
        return True
    part = _PART_OF_WORD.match(kinds, opener - 1)
    if part and part.end() > closer:
        return True
    # 攻撃力*2、防御力*3
    before_terms = first in "9Aa" and last in "9Aaw" and after in "9Aa"
    return not (between_terms or before_terms or last == "/" or (before in "Aa" and opener_length == 1))
