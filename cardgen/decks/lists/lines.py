"""The ways to read one line as a count and a name. Which is right depends on the names that exist."""

import re
from collections.abc import Iterator
from typing import NamedTuple

_COUNT = r"(?P<count>[0-9]{1,6})"
_BULLET = re.compile(r"[-*+•・●○◦‣>] ?(?![0-9])|[-*+•・●○◦‣>] |[・•●]")
_NUMBERING = re.compile(r"[0-9]{1,4}[.)] ")
_LEADING_COUNT = rf'(?i)"?[x×]? ?{_COUNT}"?'
# `2 Owl`, `2,Owl` and `2王の道`, but not `2,000 Owls`.
_COUNT_FIRST = re.compile(_LEADING_COUNT + r"(?: ?[-:,;|] | ?[:,;|](?![0-9]{3})| |(?=[^\x00-\x7f]))(?P<name>.+)")
# `2x Owl` and `2枚 Owl`. It is tried second, so `2 X Factor` is two of X Factor, or else of Factor.
_COUNT_AND_SIGN_FIRST = re.compile(_LEADING_COUNT + r" ?(?:[x*] |× ?|枚[ :]?|x)(?P<name>.+)")
# In `7 x2` and `7 2枚` the sign belongs to the number that it touches, so the card is called 7.
_NUMBER_THEN_COUNT = re.compile(
    r"[0-9]+ [x×*][0-9]+(?: ?枚)?(?:$| [#(\[])|[0-9]+[^0-9枚]{1,3}[0-9]+ ?枚$", re.IGNORECASE
)
_COUNT_THEN_NUMBER = re.compile(r"[0-9]+[x×枚] [0-9]+$", re.IGNORECASE)
_TRAILING = [
    re.compile(rf"(?P<name>.*?\S){count}", re.IGNORECASE)
    for count in (
        # `Owl 2`, `Owl: 2` and `フクロウ2枚`.
        rf'(?: - | ?[:,;|…] ?| ?\.{{2,}} ?| |(?<=[^\x00-\x7f])|(?<=[)\]]))"?{_COUNT}"?(?: ?[枚x×])?',
        # `Owl x2`.
        rf"[,:]?(?: [x*]| ?[×*]|(?<![a-z])x) ?{_COUNT}枚?",
        # `Owl (2)`.
        rf" ?[(\[][x×]? ?{_COUNT}[x枚]?[)\]]",
        # `フクロウが2枚`.
        rf" ?[がはを=] ?{_COUNT}(?: ?枚)?",
    )
]
_COLLECTOR = r"#?[A-Za-z0-9-]{0,8}[0-9][a-z★†]{0,2}(?:/[0-9]{1,4})?"
_FINISH = "(?:PH|RH|F|[Ff]oil|[Hh]olo|[Ee]tched)"
# A set and a number in one word, such as OP01-001.
_CARD_CODE = "[A-Z]{1,5}[0-9]{0,3}-[A-Z]{0,2}[0-9]{2,4}[A-Za-z]?"
_SET_AND_NUMBER = rf"\([A-Z0-9]{{2,6}}\) (?!x){_COLLECTOR}"
# What programs add after a name: a note, dots for influence, a finish, tags, the set and number.
_SUFFIX = re.compile(
    r"(?: #(?![0-9]).*| // .*| ?※.*|[ •●○☆★·]+| \*[A-Za-z]{1,6}\*| \^[^^]*\^| <[^<>]*>|[,;]+"
    r"| ?(?<!\|)\[[^\[\]]*\]| ?\((?![x×] ?[0-9]+\)|[0-9]+[x枚]\))[^()]*\)"
    rf"| {_SET_AND_NUMBER}| #[0-9]{{1,4}})$"
)
# Without a count in front, these numbers would be the count.
_SUFFIX_AFTER_COUNT = re.compile(
    rf"(?: [(\[][A-Za-z0-9_-]{{2,8}}[)\]]| [A-Z][A-Z0-9-]{{1,7}}| [a-z]{{2,4}}[0-9][a-z0-9]{{0,4}}) {_COLLECTOR}"
    rf"(?: {_FINISH})?$| {_CARD_CODE}$|\|[A-Za-z0-9]{{2,8}}(?:\|\[?[A-Za-z0-9]{{1,5}}\]?)?$"
)
_SET_IN_FRONT = re.compile(rf"^(?:\[[^\[\]]*\] ?|{_CARD_CODE} )(?=.)")
_WRAPPED = re.compile(r'《(.+)》|「(.+)」|『(.+)』|【(.+)】|"(.+)"|\[\[(.+)\]\]|\*\*(.+)\*\*')
_MOST_SUFFIXES = 8


class Reading(NamedTuple):
    """`copies` is None where the line states no count."""

    copies: int | None
    name: str


def readings(line: str) -> Iterator[Reading]:
    """The most literal first: the whole line as a name, then with more and more taken off."""
    yield from _unmarked(line)
    if (rest := without_bullet(line)) != line:
        yield from _unmarked(rest)
    if number := _NUMBERING.match(line):
        # With no other count, `3. Name` might be three copies or the third card.
        yield from (found for found in _unmarked(line[number.end() :]) if found.copies is not None)


def likely_name(line: str) -> str:
    """The part of a line that was probably meant as the name, for a message."""
    found = list(readings(line))
    if number := _NUMBERING.match(line):
        found += _unmarked(line[number.end() :])
    names = [r.name for r in found if r.copies is not None] or [r.name for r in found]
    return min(names, key=lambda name: (bool(re.match("[0-9]+x? ", name)), len(name)))


def without_bullet(line: str) -> str:
    bullet = _BULLET.match(line)
    return line[bullet.end() :].lstrip() if bullet else line


def _unmarked(line: str) -> Iterator[Reading]:
    yield Reading(None, line)
    leading = [_COUNT_FIRST] if _NUMBER_THEN_COUNT.match(line) else [_COUNT_FIRST, _COUNT_AND_SIGN_FIRST]
    for pattern in leading:
        if match := pattern.fullmatch(line):
            for name in without_suffixes(match["name"].strip(), counted=True):
                yield Reading(int(match["count"]), name)
    if _COUNT_THEN_NUMBER.match(line):
        return
    for text in without_suffixes(line):
        yield Reading(None, text)
        if re.search(f"{_SET_AND_NUMBER}$", text):
            continue
        for pattern in _TRAILING:
            if match := pattern.fullmatch(text):
                for name in without_suffixes(match["name"], counted=True):
                    yield Reading(int(match["count"]), name)


def without_suffixes(text: str, counted: bool = False) -> Iterator[str]:
    for _ in range(_MOST_SUFFIXES):
        for name in dict.fromkeys((text, _SET_IN_FRONT.sub("", text))):
            yield name
            if wrapped := _WRAPPED.fullmatch(name):
                inner = wrapped[wrapped.lastindex or 0].replace('""', '"').strip()
                yield from dict.fromkeys([inner, *(part.strip() for part in inner.split("/", 1))])
        suffix = _SUFFIX.search(text) or (_SUFFIX_AFTER_COUNT.search(text) if counted else None)
        if not suffix or not suffix.start():
            return
        text = text[: suffix.start()]
        if suffix[0].startswith("|") and text.endswith("+"):
            # Forge marks a foil with a plus before the set, but a name may end in one too.
            yield text
            text = text[:-1]
