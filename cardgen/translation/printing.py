"""Expressions that print a translation of some values, while they still compare the values themselves."""

import re
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from jinja2 import nodes
from jinja2.visitor import NodeTransformer

from cardgen.base import limits
from cardgen.base.diagnostics import located
from cardgen.base.values import Translated, Value
from cardgen.expressions import Expression, is_dynamic, is_formula
from cardgen.expressions.compiling import compile_jinja, parse_jinja
from cardgen.expressions.roles import Part, Role, parts
from cardgen.expressions.sandbox import EVALUATION_ERRORS
from cardgen.read.nodes import Scalar

# A name that a template could not write.
_TRANSLATED = "in·language"


class Plural(NamedTuple):
    """A use of `plural` whose forms are all quoted. `named` has its `lang` too."""

    listed: tuple[str, ...]
    named: tuple[tuple[str, str], ...]


class Quotes(NamedTuple):
    texts: list[str]
    plurals: list[Plural]


@lru_cache(maxsize=4096)
def _tree(source: str) -> nodes.Node | None:
    """Of a value as it is written. An invalid one has none; reading it reports the error."""
    if not is_dynamic(source) or len(source) > limits.EXPRESSION_LENGTH.most:
        return None
    try:
        return parse_jinja(source.removeprefix("="), text=not is_formula(source))
    except EVALUATION_ERRORS:
        return None


@lru_cache(maxsize=4096)
def parts_of(source: str, role: Role = "result") -> list[Part]:
    try:
        return list(parts(_tree(source), role))
    except RecursionError:
        return []


@lru_cache(maxsize=4096)
def quotes_of(source: str) -> Quotes:
    """The quoted texts that an expression prints. The forms of a `plural` come together, apart from the others."""
    # A text that is set to a variable may be compared later.
    roles = ("result",) if re.search(r"\{%-?\s*set\b", source) else ("result", "passed")
    quotes = {
        id(part.node): part.node.value
        for part in parts_of(source)
        if part.role in roles and isinstance(part.node, nodes.Const)
    }
    plurals = []
    if quotes:
        for call in nodes.Template([_tree(source)]).find_all(nodes.Filter):
            plural = _plural(call)
            forms = [id(form) for form in (*_listed_forms(call), *(keyword.value for keyword in call.kwargs))]
            if plural and not quotes.keys().isdisjoint(forms):
                plurals.append(plural)
                for form in forms:
                    quotes.pop(form, None)
    return Quotes(list(quotes.values()), plurals)


def _listed_forms(call: nodes.Filter) -> list[nodes.Expr]:
    if len(call.args) == 1 and isinstance(call.args[0], nodes.List | nodes.Tuple):
        return call.args[0].items
    return call.args


def _plural(call: nodes.Node) -> Plural | None:
    if not isinstance(call, nodes.Filter) or call.name != "plural":
        return None
    listed = [str(form.value) for form in _listed_forms(call) if isinstance(form, nodes.Const)]
    named = [(str(form.key), str(form.value.value)) for form in call.kwargs if isinstance(form.value, nodes.Const)]
    if len(listed) < len(_listed_forms(call)) or len(named) < len(call.kwargs):
        return None
    return Plural(tuple(listed), tuple(named))


def translated(value: Value, words: Mapping[str, str]) -> Value:
    """A text that is already translated stays, even if it is spelled like another text's source."""
    if isinstance(value, list | tuple):
        return [translated(item, words) for item in value]
    is_source = isinstance(value, str) and not isinstance(value, Translated)
    return Translated(words[value]) if is_source and value in words else value


@dataclass(slots=True, kw_only=True)
class PrintingScalar(Scalar):
    """An expression whose result has the values of `names` looked up in `words`, and its quoted texts replaced."""

    names: Collection[str]
    words: Mapping[str, str]
    quotes: Mapping[str, str]
    # The arguments that replace those of each `plural`.
    plurals: Mapping[Plural, Mapping[str, str]]

    def value(self) -> Value:
        with located(self.place):
            return _Printing(self)


class _Printing(Expression):
    __slots__ = ("_node",)

    def __init__(self, node: PrintingScalar) -> None:
        self._node = node
        source, text = (node.source[1:], False) if is_formula(node.source) else (node.source, True)
        super().__init__(source, node.place, text=text)
        evaluate = compile_jinja(source, text, lambda tree: _Translating(tree, node).visit(tree)).evaluate
        self._evaluate = lambda scope: evaluate(scope | {_TRANSLATED: lambda value: translated(value, node.words)})

    def __reduce__(self) -> tuple[Callable[..., Expression], tuple[object, ...]]:
        return _Printing, (self._node,)


class _Translating(NodeTransformer):
    def __init__(self, tree: nodes.Node, scalar: PrintingScalar) -> None:
        self._names, self._quotes, self._plurals = scalar.names, scalar.quotes, scalar.plurals
        # Kept, so that no new node gets the id of one that is replaced.
        self._parts = list(parts(tree))
        self._printed = {id(part.node): part.name for part in self._parts if part.role == "result"}
        self._printed |= {id(part.node): "" for part in self._parts if part.role == "passed" and not part.name}

    def generic_visit(self, node: nodes.Node, *args: Value, **kwargs: Value) -> nodes.Node:
        if isinstance(node, nodes.Filter) and (plural := _plural(node)) and plural in self._plurals:
            forms = [nodes.Keyword(name, nodes.Const(form)) for name, form in self._plurals[plural].items()]
            amount = node.node and self.visit(node.node)
            return nodes.Filter(amount, "plural", [], forms, None, None).set_lineno(node.lineno)
        super().generic_visit(node)
        if id(node) not in self._printed:
            return node
        if isinstance(node, nodes.Const):
            return nodes.Const(self._quotes.get(node.value, node.value), lineno=node.lineno)
        if self._printed[id(node)] not in self._names:
            return node
        return nodes.Call(nodes.Name(_TRANSLATED, "load", lineno=1), [node], [], None, None, lineno=node.lineno)
