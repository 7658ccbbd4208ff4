"""Rewrites a parsed template, so that what Jinja would compile to plain Python passes through the sandbox.

The filters whose names start with `_` are the sandbox's own; a template cannot call them.
"""

from typing import Any

from jinja2 import TemplateSyntaxError, nodes
from jinja2.visitor import NodeTransformer

from cardgen.base.diagnostics import suggest
from cardgen.expressions.functions import FILTERS, TESTS

# The filter by which a document calls the functions that render it. No template can write its name.
CALL_BACK = "_call back"
_INCLUDING = (nodes.Include, nodes.Import, nodes.FromImport, nodes.Extends, nodes.Block)
# What one pass of a loop costs, as a length of text.
_PASS_LENGTH = 16


class UnknownFilter(TemplateSyntaxError):
    def __init__(self, node: nodes.Filter | nodes.Test) -> None:
        kind, known = ("filter", FILTERS) if isinstance(node, nodes.Filter) else ("test", TESTS)
        super().__init__(f"there is no {kind} `{node.name}`", node.lineno)
        self.hint = suggest(node.name, known)


class Metering(NodeTransformer):
    def __init__(self, is_document: bool) -> None:
        self._is_document = is_document

    def visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        if isinstance(node, nodes.Name | nodes.Const | nodes.TemplateData):
            return node
        _check(node)
        is_text_operation = isinstance(node, nodes.Add | nodes.Mul) and _is_written_as_text(node)
        node = self.generic_visit(node)
        if is_text_operation:
            assert isinstance(node, nodes.BinExpr)
            return _filtered(node.left, "_on_text", nodes.Const(node.operator), node.right)
        if isinstance(node, nodes.Compare):
            others = [part for operand in node.ops for part in (nodes.Const(operand.op), operand.expr)]
            return _filtered(node.expr, "_compare", *others)
        if isinstance(node, nodes.Concat):
            return _filtered(nodes.List(node.nodes, lineno=node.lineno), "_concat")
        if _builds_a_value(node):
            return _filtered(node, "_weigh")
        if isinstance(node, nodes.Pair) and self._is_document:
            node.key = _filtered(node.key, "_unescape")
        elif isinstance(node, nodes.For):
            node.iter = _filtered(node.iter, "list")
            # Even a loop of nothing but text is counted on each pass.
            length = _PASS_LENGTH + sum(len(text.data) for text in node.find_all(nodes.TemplateData))
            cost = nodes.Const(" " * length, lineno=node.lineno)
            node.body.insert(0, nodes.ExprStmt(_filtered(cost, "_weigh"), lineno=node.lineno))
        return node


def _check(node: nodes.Node) -> None:
    if isinstance(node, nodes.Filter | nodes.Test):
        if node.name not in (FILTERS if isinstance(node, nodes.Filter) else TESTS) and node.name != CALL_BACK:
            raise UnknownFilter(node)
    elif isinstance(node, _INCLUDING):
        raise TemplateSyntaxError("other files cannot be included here", node.lineno)
    elif isinstance(node, nodes.EvalContextModifier):
        raise TemplateSyntaxError("`autoescape` has no meaning here", node.lineno)


def _is_written_as_text(node: nodes.Node) -> bool:
    """In `"0" * 3` and `(a | string) + b`, text is meant even if it spells a number."""
    if isinstance(node, nodes.Add | nodes.Mul):
        return _is_written_as_text(node.left) or _is_written_as_text(node.right)
    if isinstance(node, nodes.Filter):
        return node.name in ("string", "format", "join")
    return isinstance(node, nodes.Concat) or (isinstance(node, nodes.Const) and isinstance(node.value, str))


def _builds_a_value(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Getitem):
        return isinstance(node.arg, nodes.Slice)
    if isinstance(node, nodes.Tuple):
        # A tuple can also be the names that a loop sets.
        return node.ctx == "load"
    return isinstance(node, nodes.List | nodes.Dict)


def _filtered(node: nodes.Node, name: str, *arguments: nodes.Node) -> nodes.Filter:
    return nodes.Filter(node, name, list(arguments), [], None, None, lineno=node.lineno)
