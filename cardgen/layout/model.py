"""Compiled templates. They serve all the languages of a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.base.diagnostics import Diagnostic, Place
from cardgen.base.values import Fields, Value
from cardgen.expressions import Expression

# What a key comes to if a card leaves it at its default.
LEFT_OUT = object()


class Written:
    """A value that may hold Expressions or Translations, and so differ by card. `names` are those that it reads."""

    def __init__(self, value: Value, place: Place, names: tuple[str, ...]) -> None:
        self.value, self.place, self.names = value, place, names
        # For a layer's key: checks and converts what the value comes to.
        self.read: Callable[[Value], Value] | None = None


@dataclass(eq=False)
class Reads:
    """What a layer or template takes from the scope around it."""

    # Each name, with an expression that fails if the name is unknown.
    names: dict[str, Expression | None] = field(default_factory=dict)
    # False when it uses a template that is chosen card by card.
    complete: bool = True
    # Whether a text in it has `continues`.
    continues: bool = False

    def add(self, other: "Reads", bound: set[str] | None = None) -> None:
        self.complete &= other.complete
        self.continues |= other.continues
        for name, expression in other.names.items():
            if name not in (bound or ()) and not self.names.get(name):
                self.names[name] = expression


@dataclass(eq=False)
class Layer:
    kind: str
    place: Place
    fixed: Fields = field(default_factory=dict)
    varying: dict[str, Written] = field(default_factory=dict)
    children: list["Layer"] = field(default_factory=list)
    when: Expression | None = None
    each: dict[str, Written] = field(default_factory=dict)
    bindings: dict[str, Written] = field(default_factory=dict)
    reads: Reads = field(default_factory=Reads)
    # Whether nothing in its template lies beneath it.
    lowest: bool = False
    # Its settings as `Block.shown` spells them, by the values of those that vary.
    spellings: dict[object, str] = field(default_factory=dict)
    # What its kind has resolved of keys that do not vary, such as a text's style.
    resolved: Value = None

    @property
    def name(self) -> str:
        return self.place.label

    def has(self, *keys: str) -> bool:
        """Whether any of these keys is written, whatever its value."""
        return any(key in self.fixed or key in self.varying for key in keys)


# A text that runs on, and how many equal ones come before it on its face. Another layer may take it up.
TextName = tuple[str, int]


class Division(NamedTuple):
    """One of the `length` parts of a face. Its texts are `larger` than their smallest sizes by so many points.

    `starts` says where each text goes on. None is for one that has ended. A text ends between paragraphs if it
    then has this `fullness`.
    """

    number: int
    length: int
    larger: float
    fullness: float
    starts: Mapping[TextName, int | None]


class Idle(NamedTuple):
    """A key that has no effect. `reason` goes on from "has no effect"."""

    key: str
    reason: str
    hint: str


@dataclass(eq=False)
class Template:
    layers: list[Layer] = field(default_factory=list)
    defaults: dict[str, Written] = field(default_factory=dict)
    bindings: dict[str, Written] = field(default_factory=dict)
    reads: Reads = field(default_factory=Reads)
    is_own: bool = False
    # What was found in reading it and those that it uses. A part in error is left out.
    diagnostics: list[Diagnostic] = field(default_factory=list)
