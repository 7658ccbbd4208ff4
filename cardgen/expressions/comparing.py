"""Comparing values. A text that spells a number, such as `1.50` or `+1`, compares as that number."""

import operator
from collections.abc import Callable

from cardgen.base.diagnostics import Problem
from cardgen.base.values import Value, as_number, printed

Comparison = Callable[[Value, Value], bool]


def numeric(value: Value) -> Value:
    """The number that a text spells, and any other value as it is."""
    number = as_number(value) if isinstance(value, str) else None
    return value if number is None else number


def not_a_number(value: Value) -> Problem:
    hint = "correct the card, or test the value first"
    return Problem(f"`{printed(value)}` is not a number", hint=hint, code="mixed-types")


def _equal(left: Value, right: Value) -> bool:
    """Two texts must be spelled alike, since the ids `01` and `001` are different cards."""
    if isinstance(left, str) and isinstance(right, str):
        return left == right
    return bool(numeric(left) == numeric(right))


def _is_in(item: Value, container: Value) -> bool:
    if isinstance(container, list | tuple):
        return any(_equal(item, member) for member in container)
    return (numeric(item) if isinstance(container, range) else item) in container


def _by_size(compare: Comparison) -> Comparison:
    def compared(left: Value, right: Value) -> bool:
        left, right = numeric(left), numeric(right)
        try:
            return compare(left, right)
        except TypeError:
            if isinstance(left, str) and isinstance(right, int | float):
                raise not_a_number(left) from None
            if isinstance(left, int | float) and isinstance(right, str):
                raise not_a_number(right) from None
            raise

    return compared


# By the names that Jinja's parser gives to the operators.
COMPARISONS: dict[str, Comparison] = {
    "eq": _equal,
    "ne": lambda left, right: not _equal(left, right),
    "lt": _by_size(operator.lt),
    "lteq": _by_size(operator.le),
    "gt": _by_size(operator.gt),
    "gteq": _by_size(operator.ge),
    "in": _is_in,
    "notin": lambda item, container: not _is_in(item, container),
}
_TEST_NAMES = {
    "eq": "== eq equalto",
    "ne": "!= ne",
    "lt": "< lt lessthan",
    "lteq": "<= le",
    "gt": "> gt greaterthan",
    "gteq": ">= ge",
    "in": "in",
}
COMPARING_TESTS = {name: COMPARISONS[sign] for sign, names in _TEST_NAMES.items() for name in names.split()}
