"""What compiling gives, and the plainest case of it, which needs no Jinja."""

import re
from collections.abc import Callable
from operator import itemgetter
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Problem
from cardgen.base.values import Value, printed

Scope = dict[str, Value]
Evaluate = Callable[[Scope], Value]

_NAME = r" *(?!(?:[Tt]rue|[Ff]alse|[Nn]one|not)\b)([A-Za-z_][A-Za-z0-9_]*) *"


class Compiled(NamedTuple):
    evaluate: Evaluate
    names: frozenset[str]
    required: frozenset[str]


class BudgetExceeded(Problem):
    """An expression used up its budget."""


def bounded(value: Value) -> Value:
    if isinstance(value, str):
        limits.TEXT_LENGTH.check(len(value))
    return value


def compile_names(source: str, text: bool) -> Compiled | None:
    """`name`, or text around `{{ name }}`; None for anything else. Many projects then never load Jinja.

    docs/performance.md gives the time that this saves.
    """
    if not text:
        match = re.fullmatch(_NAME, source)
        return Compiled(itemgetter(match[1]), frozenset({match[1]}), frozenset({match[1]})) if match else None
    first, *rest = re.split(rf"\{{\{{{_NAME}\}}\}}", source)
    names, literals = rest[::2], rest[1::2]
    if any("{" in literal or "\r" in literal for literal in (first, *literals)):
        return None
    pairs = list(zip(names, literals, strict=True))

    def evaluate(scope: Scope) -> Value:
        return bounded(first + "".join([printed(scope[name]) + literal for name, literal in pairs]))

    return Compiled(evaluate, frozenset(names), frozenset(names))
