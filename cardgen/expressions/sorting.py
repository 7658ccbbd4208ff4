"""Jinja's filters that put values in order: numbers by size, then texts as the language has them, then empty fields."""

from collections.abc import Callable, Iterable, Mapping
from itertools import groupby
from typing import NamedTuple

from jinja2 import pass_context
from jinja2.filters import make_attrgetter, make_multi_attrgetter
from jinja2.runtime import Context

from cardgen.base.collation import alphabetical
from cardgen.base.diagnostics import Problem
from cardgen.base.values import Empty, Value
from cardgen.expressions.comparing import not_a_number, numeric

_NUMBER, _TEXT, _LIST, _OTHER, _EMPTY = range(5)
_Order = Callable[[Value], tuple[int, Value]]


class _Group(NamedTuple):
    grouper: Value
    list: list[Value]


def _order(context: Context, case_sensitive: bool) -> _Order:
    text_key = alphabetical(context.get("lang", "en"))

    def key(value: Value) -> tuple[int, Value]:
        value = numeric(value)
        if isinstance(value, int | float):
            return _NUMBER, value
        if value is None or isinstance(value, Empty):
            return _EMPTY, 0
        if isinstance(value, str):
            return _TEXT, text_key(value) if case_sensitive else text_key(value)._replace(case="")
        if isinstance(value, list | tuple):
            return _LIST, [key(item) for item in value]
        # Such a value fails when it is compared, and a missing field then says what it is.
        return _OTHER, value

    return key


@pass_context
def sort(
    context: Context,
    items: Iterable[Value],
    reverse: bool = False,
    case_sensitive: bool = False,
    attribute: Value = None,
) -> list[Value]:
    order, fields = _order(context, case_sensitive), make_multi_attrgetter(context.environment, attribute)
    return sorted(items, key=lambda item: order(fields(item)), reverse=reverse)


@pass_context
def dictsort(
    context: Context,
    mapping: Mapping[Value, Value],
    case_sensitive: bool = False,
    by: str = "key",
    reverse: bool = False,
) -> list[tuple[Value, Value]]:
    if by not in ("key", "value"):
        raise Problem(f"`dictsort` cannot sort by `{by}`", hint='write by="key" or by="value"', code="bad-expression")
    order = _order(context, case_sensitive)
    return sorted(mapping.items(), key=lambda pair: order(pair[0] if by == "key" else pair[1]), reverse=reverse)


@pass_context
def group_by(
    context: Context, items: Iterable[Value], attribute: Value, default: Value = None, case_sensitive: bool = False
) -> list[_Group]:
    order, field = _order(context, case_sensitive), make_attrgetter(context.environment, attribute, default=default)

    def key(item: Value) -> tuple[int, Value]:
        return order(field(item))

    groups = [list(members) for _, members in groupby(sorted(items, key=key), key)]
    return [_Group(field(members[0]), members) for members in groups]


def extreme(choose: Callable[..., Value]) -> Callable[..., Value]:
    """The filter `min` or `max`. Empty fields are passed over."""

    @pass_context
    def find(context: Context, items: Iterable[Value], case_sensitive: bool = False, attribute: Value = None) -> Value:
        order, field = _order(context, case_sensitive), make_attrgetter(context.environment, attribute)
        items = list(items)
        if not items:
            return context.environment.undefined("this list is empty")
        keyed = [(order(field(item)), item) for item in items]
        filled = [(key, item) for key, item in keyed if key[0] != _EMPTY]
        words = [field(item) for key, item in filled if key[0] == _TEXT]
        if words and len(words) < len(filled):
            raise not_a_number(words[0])
        return choose(filled or keyed, key=lambda pair: pair[0])[1]

    return find
