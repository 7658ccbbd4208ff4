"""The kinds of value that a field can hold, beside numbers, text, lists and mappings."""

import re
import unicodedata
from collections.abc import Callable, Iterable, Mapping
from typing import Any, Self

from cardgen.base import limits
from cardgen.base.diagnostics import Problem
from cardgen.base.patterns import lazy

Value = Any
Fields = dict[str, Value]

_NUMBER = lazy(r"-?(?:0|[1-9][0-9]{0,14})(\.[0-9]{1,15})?")
_SPELLED_NUMBER = lazy(r"\s*[-−+]?(\d{1,15}(\.\d*)?|\.\d+)\s*")
_RANGE = lazy(r"\s*(-?\d{1,15})\s*\.\.\s*(-?\d{1,15})\s*")
BETWEEN_MEMBERS = lazy(r"\s*[,、;/]\s*")
_FLAGS = {"true": True, "True": True, "TRUE": True, "false": False, "False": False, "FALSE": False}


class Empty(str):
    """A field that this card lacks. It prints as nothing, and is neither more nor less than a number."""

    __slots__ = ()

    def __lt__(self, other: object) -> bool:
        return False

    __le__ = __gt__ = __ge__ = __lt__


EMPTY = Empty()


class Record(dict[str, Value]):
    """One card's fields."""

    __slots__ = ("position",)

    # Its number, from 1, among the game's cards that share these fields with it; and how many those are.
    position: Callable[[tuple[str, ...]], tuple[int, int]]


class Translations(dict[str, Value]):
    """A value in each of the game's languages, before one is chosen."""


class Translated(str):
    """A text in the chosen language that still knows the others, as `name.ja`."""

    translations: Translations

    def __new__(cls, text: str, translations: Translations | None = None) -> Self:
        self = super().__new__(cls, text)
        self.translations = translations or Translations()
        return self


class Key:
    """A key of a table. It prints and compares as the key, and exposes its row, as `color.ink`."""

    row: Fields


class TextKey(Key, str):
    pass


class NumberKey(Key, int):
    pass


def table_key(key: str | int, row: Fields) -> Key:
    value = TextKey(key) if isinstance(key, str) else NumberKey(key)
    value.row = row
    return value


def typed(text: str) -> Value:
    """A number only if it prints back the same, so that `007`, `+3` and `1.50` stay as typed."""
    if match := _NUMBER.fullmatch(text):
        number = float(text) if match[1] else int(text)
        return number if printed(number) == text else text
    return _FLAGS.get(text, text)


def as_number(value: Value) -> int | float | None:
    """The number that a value stands for, `+3` and `1.50` included, or None."""
    if isinstance(value, str):
        if not _SPELLED_NUMBER.fullmatch(value):
            return None
        digits = value.replace("−", "-")
        return float(digits) if "." in digits else int(digits)
    is_number = isinstance(value, int | float) and not isinstance(value, bool)
    return value if is_number and abs(value) < 1e100 else None


def printed(value: Value) -> str:
    """A value as a card shows it."""
    if isinstance(value, str):
        return value
    if value is None:
        return ""
    if isinstance(value, bool):
        return "true" if value else "false"
    if isinstance(value, int):
        return int.__repr__(value)
    if isinstance(value, float):
        return f"{value:.15g}"
    if isinstance(value, list | tuple | range):
        parts, length = [], 0
        for item in value:
            parts.append(printed(item))
            length += len(parts[-1]) + 1
            limits.TEXT_LENGTH.check(length)
        return ", ".join(parts)
    if isinstance(value, Mapping):
        hint = f"pick one of its keys: {', '.join(map(str, value))}"
        raise Problem("a mapping cannot be printed", hint=hint, code="bad-value")
    raise Problem("this value cannot be printed", hint="a function needs brackets after its name", code="bad-value")


def percent(share: float, decimals: int = 0) -> str:
    """Only what is certain prints as 100%, and only what is impossible as 0%."""
    step = 10.0**-decimals
    text = f"{share * 100:.{decimals}f}"
    if 0 < share < 1 and float(text) in (0, 100):
        return f"<{step:.{decimals}f}%" if share < 0.5 else f">{100 - step:.{decimals}f}%"
    return f"{text}%"


def capitalized(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def cell_width(text: str) -> int:
    """In the cells of a terminal or a grid, where Japanese takes two."""
    if text.isascii():
        return len(text)
    return sum(2 if unicodedata.east_asian_width(character) in ("W", "F") else 1 for character in text)


def parse_range(value: Value) -> range | None:
    """`a..b` with both ends included, counting down if b is the smaller; None for anything else."""
    match = _RANGE.fullmatch(value) if isinstance(value, str) else None
    if not match:
        return None
    first, last = int(match[1]), int(match[2])
    limits.RANGE.check(abs(last - first) + 1)
    return range(first, last + 1) if first <= last else range(first, last - 1, -1)


def consecutive(numbers: Iterable[int]) -> list[range]:
    """The runs that the numbers make, in rising order."""
    runs: list[range] = []
    for number in sorted(set(numbers)):
        start = runs.pop().start if runs and runs[-1].stop == number else number
        runs.append(range(start, number + 1))
    return runs


def printed_runs(numbers: Iterable[int]) -> list[str]:
    """`1-4` and `9` for 1, 2, 3, 4 and 9."""
    return [f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in consecutive(numbers)]


def natural_order(text: str) -> list[str | int]:
    """A key for sorting, by which `table-2` comes before `table-10`."""
    return [int(part) if index % 2 else part for index, part in enumerate(re.split("([0-9]{1,18})", text))]


def in_language(value: Value, lang: str) -> Value:
    """The value with every translation inside it resolved."""
    if isinstance(value, Translations):
        chosen = value[lang]
        return Translated(chosen, value) if isinstance(chosen, str) and chosen else chosen
    if isinstance(value, list):
        return [in_language(item, lang) for item in value]
    if isinstance(value, dict):
        return {key: in_language(item, lang) for key, item in value.items()}
    return value


def plain(value: Value) -> Value:
    """The value as JSON would hold it: keys, translated texts and empty fields become ordinary ones."""
    if isinstance(value, str):
        return str.__str__(value)
    if isinstance(value, NumberKey):
        return int(value)
    if isinstance(value, list | tuple | range):
        return [plain(item) for item in value]
    if isinstance(value, Mapping):
        return {plain(key): plain(item) for key, item in value.items()}
    if value is None or isinstance(value, int | float):
        return value
    raise Problem(
        "this is not a value that a field can hold", hint="a function needs brackets after its name", code="bad-value"
    )
