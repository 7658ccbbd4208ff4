"""A whole file that may hold Jinja, such as a rulesheet, as lines that remember where they came from."""

import inspect
import re
from collections.abc import Callable
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem
from cardgen.base.values import Value
from cardgen.expressions.compiled import Scope
from cardgen.expressions.escaping import unescape_all

# These are read as Markdown, so the values in them stay escaped.
_MARKDOWN_PARAMETERS = {"caption", "label"}


class Rendered(NamedTuple):
    """Each line of the result with the number of the source line that ended it, and the names that the file set."""

    lines: list[tuple[str, int]]
    names: Scope


def render_document(source: str, name: str, scope: Scope, moved: Callable[[Place], None]) -> Rendered:
    """Values that the file did not write itself are escaped. `moved` gets a line before its expressions run."""
    if re.search("{[{%#]", source):
        # Imported here, since loading Jinja takes 30 ms.
        from cardgen.expressions.jinja_document import render

        return Rendered(*render(source, name, scope, moved))
    limits.RULESHEET_LENGTH.check(len(source), Place(name, 1))
    lines = re.split(r"\r\n|\r|\n", source.removesuffix("\n") + "\n")
    return Rendered([(text, number) for number, text in enumerate(lines, 1)], {})


def call_checked(function: Callable[..., Value], /, *arguments: Value, **keywords: Value) -> Value:
    """Call a function for a document; an error about its arguments lists the ones that it takes."""
    signature = inspect.signature(function)
    try:
        bound = signature.bind(*arguments, **keywords)
    except TypeError as error:
        hint = f"it takes {', '.join(signature.parameters)}"
        raise Problem(f"{function.__name__}: {error}", hint=hint, code="bad-expression") from None
    for name in bound.arguments.keys() - _MARKDOWN_PARAMETERS:
        bound.arguments[name] = unescape_all(bound.arguments[name])
    return function(*bound.args, **bound.kwargs)
