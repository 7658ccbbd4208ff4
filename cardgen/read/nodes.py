"""Values that know where they were written, and refuse to be read as the wrong kind."""

from __future__ import annotations

import unicodedata
from collections.abc import Collection
from dataclasses import dataclass, field

from cardgen.base.diagnostics import Place, Problem, Report, suggest
from cardgen.base.values import Value, typed

ODD_SPACE = "this line has a full-width or no-break space; use ordinary spaces"
QUOTE_IT = "put the whole value in quotes"
_NULLS = frozenset({"", "~", "null", "Null", "NULL"})
_LOOK_ALIKES = {"：": "a full-width colon", "\xa0": "a no-break space", "\u3000": "a full-width space"}


@dataclass(slots=True)
class Node:
    place: Place

    @property
    def kind(self) -> str:
        raise NotImplementedError

    @property
    def is_null(self) -> bool:
        return False

    def value(self) -> Value:
        raise NotImplementedError

    def wrong(self, expected: str, hint: str = "") -> Problem:
        hint = hint or f"write {expected} here"
        return Problem(f"expected {expected}, found {self.kind}", self.place, hint, code="bad-value")

    def text(self) -> str:
        raise self.wrong("text", "if this is text that starts with [ or {, put it in quotes")

    def mapping(self) -> Mapping:
        raise self.wrong("`key: value` lines", "check the indentation, and the space after each colon")

    def items(self) -> list[Node]:
        raise self.wrong("a list", "start each item with `- `, or write [a, b]")

    def one_or_more(self) -> list[Node]:
        return [self]

    def boolean(self, hint: str = "") -> bool:
        if not isinstance(value := self.value(), bool):
            raise self.wrong("true or false", hint)
        return value

    def whole_number(self, least: int = 0) -> int:
        value = typed(unicodedata.normalize("NFKC", self.text()))
        if type(value) is not int or value < least:
            raise self.wrong(f"a whole number, {least} or more")
        return value


@dataclass(slots=True)
class Scalar(Node):
    source: str
    quoted: bool = False

    @property
    def kind(self) -> str:
        if self.is_null:
            return "nothing"
        odd = [name for sign, name in _LOOK_ALIKES.items() if sign in self.source]
        return f"`{self.source[:40]}`" + (f" with {odd[0]}" if odd else "")

    @property
    def is_null(self) -> bool:
        return not self.quoted and self.source in _NULLS

    def value(self) -> Value:
        if self.is_null:
            return None
        return self.source if self.quoted else typed(self.source)

    def text(self) -> str:
        if self.is_null:
            raise self.wrong("a value")
        return self.source

    def mapping(self) -> Mapping:
        return Mapping(self.place) if self.is_null else Node.mapping(self)

    def items(self) -> list[Node]:
        return [] if self.is_null else Node.items(self)


@dataclass(slots=True)
class Sequence(Node):
    kind = "a list"
    children: list[Node] = field(default_factory=list)

    def value(self) -> Value:
        return [child.value() for child in self.children]

    def items(self) -> list[Node]:
        return self.children

    def one_or_more(self) -> list[Node]:
        return self.children


@dataclass(slots=True)
class Mapping(Node):
    kind = "a mapping"
    entries: dict[str, Node] = field(default_factory=dict)
    key_places: dict[str, Place] = field(default_factory=dict)

    def value(self) -> Value:
        return {plain_key(key): node.value() for key, node in self.entries.items()}

    def mapping(self) -> Mapping:
        return self

    def get(self, key: str) -> Node | None:
        return self.entries.get(key)

    def section(self, key: str) -> Mapping:
        """The mapping under `key`, which may be absent."""
        return self.entries[key].mapping() if key in self.entries else Mapping(self.place)

    def require(self, key: str, hint: str) -> Node:
        if key not in self.entries:
            raise Problem(f"`{key}` is missing", self.place, hint, code="missing-key")
        return self.entries[key]

    def only(self, known: Collection[str], what: str, report: Report) -> Mapping:
        """Report each unknown key, and give the rest."""
        for key in self.entries:
            if key not in known:
                hint = suggest(key, known)
                report.error(f"unknown key `{key}` in {what}", self.key_places[key], hint, code="unknown-key")
        return Mapping(self.place, {k: v for k, v in self.entries.items() if k in known}, self.key_places)


def plain_key(key: str) -> str | int:
    """Keys are text, except whole numbers."""
    value = typed(key)
    return value if type(value) is int else key
