"""The filters, tests and functions that expressions may call."""

import math
import re
from collections.abc import Callable, Iterable
from typing import Any

from jinja2 import Undefined, pass_environment
from jinja2.filters import FILTERS as JINJA_FILTERS
from jinja2.tests import TESTS as JINJA_TESTS
from jinja2.utils import Namespace

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, suggest
from cardgen.base.values import BETWEEN_MEMBERS, EMPTY, Empty, Record, Value, as_number, percent, printed
from cardgen.expressions import sorting
from cardgen.expressions.comparing import COMPARING_TESTS, not_a_number, numeric
from cardgen.expressions.plurals import plural
from cardgen.graphics.color import parse_color

Function = Callable[..., Any]

# Jinja's own filters whose cost is bounded by the size of their input.
_PLAIN_FILTERS = """capitalize count first items last length list lower map reject rejectattr reverse select selectattr
title trim unique upper"""


def _number(value: Value) -> int | float:
    if isinstance(value, Empty):
        return 0
    number = int(value) if isinstance(value, bool) else as_number(value)
    if number is None:
        raise not_a_number(value)
    return number


def _default(value: Value, fallback: Value = EMPTY, boolean: bool = False) -> Value:
    """Unlike `or`, this keeps a 0."""
    is_absent = value is None or isinstance(value, Undefined | Empty)
    return fallback if is_absent or (boolean and not value) else value


def _round(value: Value, precision: int = 0, method: str = "common") -> float:
    limits.NUMBER_DIGITS.check(abs(precision))
    return float(JINJA_FILTERS["round"](_number(value), precision, method))


def format_percent(pattern: str, values: Value) -> str:
    for width in re.findall(r"%[^a-zA-Z%]*", re.sub(r"%\([^)]*\)", "%", pattern)):
        digits = [int(n[:9]) for n in re.findall("[1-9][0-9]*", width)]
        limits.NUMBER_DIGITS.check(math.inf if "*" in width else max(digits, default=0))
    return str(str(pattern) % values)


def _replace(text: Value, old: str, new: Value, count: int = -1) -> str:
    text, old, new = printed(text), printed(old), printed(new)
    limits.TEXT_LENGTH.check(len(text) + text.count(old) * (len(new) - len(old)))
    return str(text.replace(old, new, count))


def join(items: Iterable[Value], between: str = "") -> str:
    parts = [printed(item) for item in items]
    limits.TEXT_LENGTH.check(sum(map(len, parts)) + len(between) * len(parts))
    return between.join(parts)


def _batch(items: Iterable[Value], size: int) -> list[list[Value]]:
    whole = list(items)
    return [whole[start : start + size] for start in range(0, len(whole), size)]


def _members(value: Value) -> list[Value]:
    """A list, or a cell such as `red, blue`, as its members; lists of those are flattened."""
    if isinstance(value, list | tuple):
        return [member for item in value for member in _members(item)]
    return [part for part in BETWEEN_MEMBERS.split(printed(value).strip()) if part]


def _position(card: Value, per: Value) -> tuple[int, int]:
    if not isinstance(card, Record):
        hint = "write `card | collector_number` or `card | position`"
        raise Problem("only a card has a number", hint=hint, code="bad-expression")
    if per == "game":
        per = []
    names = tuple(map(printed, per if isinstance(per, list | tuple) else [per]))
    for name in names:
        if name not in card:
            raise Problem(f"no card has the field `{name}`", hint=suggest(name, [*card, "game"]), code="unknown-name")
    return card.position(names)


def _collector_number(card: Value, per: Value = "component", digits: int = 0) -> str:
    limits.NUMBER_DIGITS.check(digits)
    return "/".join(str(number).zfill(digits) for number in _position(card, per))


def _range(*bounds: int) -> range:
    values = range(*map(numeric, bounds))
    limits.RANGE.check(len(values))
    return values


def _share(value: Value) -> float:
    return float(min(max(numeric(value), 0), 1))


def _least_or_most(choose: Function) -> Function:
    """The function `min` or `max`, which gives the value as it was typed."""
    return lambda *values, **options: choose(*values, key=numeric, **options)


def _with_attribute(function: Function) -> Function:
    """`attribute=` as Jinja has it, reading fields the way `a.b` does."""

    def call(environment: Any, items: Value, *args: Value, attribute: str | None = None) -> Value:
        for step in attribute.split(".") if attribute else ():
            items = [environment.getitem(item, step) for item in items]
        return function(items, *args)

    return pass_environment(call)


FILTERS: dict[str, Function] = {name: JINJA_FILTERS[name] for name in _PLAIN_FILTERS.split()} | {
    "abs": lambda value: abs(numeric(value)),
    "sort": sorting.sort,
    "dictsort": sorting.dictsort,
    "groupby": sorting.group_by,
    "min": sorting.extreme(min),
    "max": sorting.extreme(max),
    "batch": _batch,
    "default": _default,
    "d": _default,
    "float": lambda value: float(_number(value)),
    "int": lambda value: int(_number(value)),
    "format": lambda pattern, *values: format_percent(pattern, values),
    "join": _with_attribute(join),
    "replace": _replace,
    "round": _round,
    "string": printed,
    "sum": _with_attribute(lambda items: sum(map(_number, items))),
    "thousands": lambda value: f"{_number(value):,}",
    "percent": lambda share, decimals=0: percent(_number(share), min(max(int(decimals), 0), 10)),
    "members": _members,
    "plural": plural,
    "collector_number": _collector_number,
    "position": lambda card, per="component": _position(card, per)[0],
    "mix": lambda color, other, share=0.5: parse_color(color).mixed(parse_color(other), _share(share)).hex,
    "alpha": lambda color, opacity: parse_color(color).faded(_share(opacity)).hex,
}

TESTS: dict[str, Any] = {
    **JINJA_TESTS,
    **COMPARING_TESTS,
    "number": lambda value: isinstance(numeric(value), int | float),
    # Jinja's own three use %, which formats when given text.
    "odd": lambda value: _number(value) % 2 == 1,
    "even": lambda value: _number(value) % 2 == 0,
    "divisibleby": lambda value, divisor: _number(value) % _number(divisor) == 0,
    "within": lambda value, others: set(_members(value)) <= set(_members(others)),
}

FUNCTIONS: dict[str, Function] = {
    "range": _range,
    "min": _least_or_most(min),
    "max": _least_or_most(max),
    "sin": lambda degrees: math.sin(math.radians(numeric(degrees))),
    "cos": lambda degrees: math.cos(math.radians(numeric(degrees))),
    "sqrt": lambda value: math.sqrt(numeric(value)),
    "namespace": Namespace,
}
