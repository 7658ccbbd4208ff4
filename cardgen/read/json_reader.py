"""JSON and TOML as located values. Their parsers keep no lines, so a value's place is the way to it."""

import json
import re
import tomllib
from typing import Any

import jsonc

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem
from cardgen.base.values import printed
from cardgen.read.decoding import composed
from cardgen.read.headers import NAME_HEADERS
from cardgen.read.nodes import Mapping, Node, Scalar, Sequence

_NOT_TEXT = re.compile("[\0-\x08\x0c\x0e-\x1f\ud800-\udfff]")
_SPACE = re.compile(r"\s*")


class _Pairs(list[tuple[str, object]]):
    """A JSON object. A dict would hide a key that is given twice."""


class _Number(str):
    """A JSON number as it is written."""


class _LinesDecoder(json.JSONDecoder):
    """Values that follow one another, as in JSON Lines, are a list."""

    def decode(self, s: str, _w: Any = None) -> object:
        values: list[object] = []
        position = 0
        while space := _SPACE.match(s, position):
            if values and space.end() == len(s):
                break
            if values and s[space.end()] not in "{[":
                raise json.JSONDecodeError("This follows the end of the data", s, space.end())
            value, position = self.raw_decode(s, space.end())
            values.append(value)
        return values[0] if len(values) == 1 else values


def parse_json(text: str, name: str) -> Node:
    """Comments and a last comma are allowed."""
    limits.YAML_VALUES.check(text.count(",") // 2, Place(name))
    try:
        value = jsonc.loads(text, cls=_LinesDecoder, object_pairs_hook=_Pairs, parse_int=_Number, strict=False)
    except json.JSONDecodeError as error:
        raise _json_problem(error, text, name) from None
    except RecursionError:
        raise limits.NESTING.refusal("look for brackets that are not closed", Place(name)) from None
    return _node(value, Place(name), 1)


def _json_problem(error: json.JSONDecodeError, text: str, name: str) -> Problem:
    """The error's position is in the text without its comments, so the words before it are looked for in the file."""
    before = error.doc[: error.pos]
    words = before.rstrip().rpartition("\n")[2][-60:].strip()
    place = Place(name)
    if text.startswith(before.rstrip()):
        place = Place(name, error.lineno, error.colno)
    elif text.count(words) == 1:
        place = Place(name, text.count("\n", 0, text.index(words)) + 1)
    reason = error.msg.lower().removesuffix(" at").removesuffix(" starting")
    hint = 'check the commas, the brackets and the straight double quotes ("); a backslash is written \\\\'
    after = f", after `{words}`" if words else ""
    return Problem(f"not valid JSON: {reason}{after}", place, hint, code="bad-syntax")


def parse_toml(text: str, name: str) -> Node:
    limits.YAML_VALUES.check(text.count("=") + text.count(","), Place(name))
    # tomllib takes quadratic time for a key with many dots.
    limits.TEXT_LENGTH.check(max(map(len, text.split("\n"))), Place(name))
    try:
        value = tomllib.loads(text)
    except (ValueError, RecursionError) as error:
        # tomllib gives the position only within its message.
        at = re.search(r"\(at line (\d+), column (\d+)\)$", str(error))
        place = Place(name, int(at[1]), int(at[2])) if at else Place(name)
        hint = "check the quotes and the brackets, and look for a no-break space"
        raise Problem(f"not valid TOML: {error}", place, hint, code="bad-syntax") from None
    return _node(value, Place(name), 1)


def _node(value: object, place: Place, depth: int) -> Node:
    limits.NESTING.check(depth, place)
    if isinstance(value, dict):
        value = _Pairs(value.items())
    if isinstance(value, _Pairs):
        mapping = Mapping(place)
        for written, item in value:
            key = _text(written, place)
            inner = _inside(place, key[:40])
            if key in mapping.entries:
                raise Problem(f"`{key}` is given twice", inner, "keep one", code="duplicate-key")
            mapping.entries[key], mapping.key_places[key] = _node(item, inner, depth + 1), inner
        return mapping
    if isinstance(value, list):
        places = (_inside(place, f"item {number}{_title(item)}") for number, item in enumerate(value, 1))
        return Sequence(place, [_node(item, inner, depth + 1) for item, inner in zip(value, places, strict=True)])
    if isinstance(value, str):
        return Scalar(place, _text(value, place), quoted=not isinstance(value, _Number))
    # Data tools write NaN for a blank, and 3.0 for 3.
    if value is None or value != value:
        return Scalar(place, "null")
    if isinstance(value, bool):
        return Scalar(place, str(value).lower())
    return Scalar(place, printed(value) if isinstance(value, float) else str(value))


def _inside(place: Place, step: str) -> Place:
    return Place(place.file, label=f"{place.label}, {step}" if place.label else step)


def _title(item: object) -> str:
    """A card's name, by which it is easier to find than by its number."""
    if isinstance(item, dict):
        item = _Pairs(item.items())
    for key, value in item if isinstance(item, _Pairs) else ():
        if key.lower() in NAME_HEADERS and isinstance(value, str) and value.isprintable():
            return f' "{value[:40]}"'
    return ""


def _text(text: str, place: Place) -> str:
    limits.TEXT_LENGTH.check(len(text), place)
    if odd := _NOT_TEXT.search(text):
        what = "the control character" if odd[0] < " " else "half of a character,"
        hint = "type it again; a backslash is \\\\"
        raise Problem(f"this text holds {what} U+{ord(odd[0]):04X}", place, hint, code="not-text")
    return composed(text.replace("\r\n", "\n"))
