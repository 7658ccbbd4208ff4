"""A name or a part that does not exist. It fails when it is used, with a suggestion."""

from collections.abc import Mapping
from itertools import islice
from typing import NoReturn

import jinja2

from cardgen.base.diagnostics import Problem, suggest
from cardgen.base.values import EMPTY, Key, Translated, Value
from cardgen.expressions.functions import FILTERS

_MOST_SEARCHED = 200


class Missing(jinja2.StrictUndefined):
    __slots__ = ()

    def problem(self, is_called: bool = False) -> Problem:
        message, hint = self._wording(is_called)
        return Problem(message, hint=hint, code="unknown-name")

    def _wording(self, is_called: bool) -> tuple[str, str]:
        name, owner = self._undefined_name, self._undefined_obj
        if self._undefined_hint:
            return self._undefined_hint, "test for this case with `if`, or use `| default(…)`"
        if name in FILTERS and (is_called or not isinstance(owner, Key | Mapping)):
            return f"`{name}` is a filter", f"put a bar before it, as in `value | {name}{'(…)' if is_called else ''}`"
        if isinstance(owner, Key):
            return f"the table has no column `{name}`", suggest(name, owner.row)
        if isinstance(owner, Translated):
            return f"the game has no language `{name}`", suggest(name, owner.translations)
        if isinstance(owner, Mapping):
            # This can happen for every card, so a huge table is not searched.
            return f"unknown name `{name}`", suggest(name, islice(owner, _MOST_SEARCHED))
        if owner is jinja2.utils.missing:
            return f"unknown name `{name}`", "check its spelling"
        return f"this value has no part `{name}`", "only tables, mappings and lists have parts"


def _fail(self: Missing, *_: object, **__: object) -> NoReturn:
    raise self.problem()


# Jinja binds its failure to each operator separately, so overriding one method is not enough.
for _name in dir(jinja2.StrictUndefined):
    if getattr(jinja2.StrictUndefined, _name, None) is jinja2.Undefined._fail_with_undefined_error:
        setattr(Missing, _name, _fail)

_MAY_BE_UNDEFINED = (jinja2.Undefined, list, tuple)


def defined(value: Value) -> Value:
    if not isinstance(value, _MAY_BE_UNDEFINED):
        return value
    if isinstance(value, Missing):
        raise value.problem()
    if isinstance(value, jinja2.Undefined):
        # What `a if b` gives when it has no `else`.
        return EMPTY
    for item in value:
        defined(item)
    return value
