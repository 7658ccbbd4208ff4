"""Expressions that print a translation of some values, while they still compare the values themselves."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import lru_cache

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


@lru_cache(maxsize=4096)
def parts_of(source: str, role: Role = "result") -> list[Part]:
    """Of a value as it is written. An invalid one has none; reading it reports the error."""
    if not is_dynamic(source) or len(source) > limits.EXPRESSION_LENGTH.most:
        return []
    try:
        return list(parts(parse_jinja(source.removeprefix("="), text=not is_formula(source)), role))
    except EVALUATION_ERRORS:
        return []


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

    def value(self) -> Value:
        with located(self.place):
            return _Printing(self)


class _Printing(Expression):
    __slots__ = ()

    def __init__(self, node: PrintingScalar) -> None:
        source, text = (node.source[1:], False) if is_formula(node.source) else (node.source, True)
        super().__init__(source, node.place, text=text)
        evaluate = compile_jinja(source, text, lambda tree: _Translating(tree, node).visit(tree)).evaluate
        self._evaluate = lambda scope: evaluate(scope | {_TRANSLATED: lambda value: translated(value, node.words)})


class _Translating(NodeTransformer):
    def __init__(self, tree: nodes.Node, scalar: PrintingScalar) -> None:
        self._names, self._quotes = scalar.names, scalar.quotes
        self._printed = {id(part.node): part.name for part in parts(tree) if part.role == "result"}
        self._printed |= {id(part.node): "" for part in parts(tree) if part.role == "passed" and not part.name}

    def generic_visit(self, node: nodes.Node, *args: Value, **kwargs: Value) -> nodes.Node:
        super().generic_visit(node)
        if id(node) not in self._printed:
            return node
        if isinstance(node, nodes.Const):
            return nodes.Const(self._quotes.get(node.value, node.value), lineno=node.lineno)
        if self._printed[id(node)] not in self._names:
            return node
        return nodes.Call(nodes.Name(_TRANSLATED, "load", lineno=1), [node], [], None, None, lineno=node.lineno)
