"""What an expression does with each name and quoted text: gives it as its result, or only looks at it."""

from collections.abc import Iterator
from itertools import pairwise
from typing import Literal, NamedTuple

from jinja2 import nodes

# `passed` goes into a variable of the expression's own. `tested` is only checked for being there.
Role = Literal["result", "passed", "tested", "compared"]

_NUMBER_FILTERS = ("abs", "count", "float", "int", "length", "percent", "round", "sum", "thousands")
_CHOOSING_FILTERS = ("select", "reject", "selectattr", "rejectattr")
# Filters whose result holds their arguments, from this position on.
_FIRST_PRINTED_ARGUMENT = {"default": 0, "d": 0, "join": 0, "format": 0, "plural": 0, "replace": 1}
_TEXT_METHODS = ("upper", "lower", "title", "strip", "split", "items", "keys", "values")


class Part(NamedTuple):
    """`name` is the last of a dotted name: `ink` for `color.ink`. It is empty for a quoted text."""

    role: Role
    name: str
    node: nodes.Node


def parts(node: nodes.Node | None, role: Role = "result") -> Iterator[Part]:
    if node is None:
        return
    if name := _last_name(node):
        yield Part(role, name, node)
        if isinstance(node, nodes.Getattr | nodes.Getitem):
            yield from parts(node.node, "tested")
    elif isinstance(node, nodes.Const):
        if isinstance(node.value, str):
            yield Part(role, "", node)
    else:
        for child, own in _children(node, role):
            if isinstance(child, str):
                yield Part(own, child, node)
            else:
                yield from parts(child, own)


def result_names(node: nodes.Node) -> Iterator[str]:
    """The first name of each dotted name that can reach the result; for `card`, the first two."""
    for part in parts(node):
        if part.role in ("result", "passed"):
            root, member = part.node, ""
            while isinstance(root, nodes.Getattr | nodes.Getitem):
                root, member = root.node, _last_name(root)
            if isinstance(root, nodes.Name):
                yield f"card.{member}" if root.name == "card" else root.name


def _last_name(node: nodes.Node) -> str:
    if isinstance(node, nodes.Name):
        return node.name if node.ctx == "load" else ""
    if isinstance(node, nodes.Getattr):
        return node.attr
    if isinstance(node, nodes.Getitem) and isinstance(node.arg, nodes.Const):
        return node.arg.value if isinstance(node.arg.value, str) else _last_name(node.node)
    return ""


def _children(node: nodes.Node, role: Role) -> Iterator[tuple[nodes.Node | str | None, Role]]:
    """A text among them is the name of a field, as in `map(attribute="name")`."""
    passed: Role = "passed" if role == "result" else role
    if isinstance(node, nodes.CondExpr | nodes.If):
        yield from ((child, "tested" if child is node.test else role) for child in node.iter_child_nodes())
    elif isinstance(node, nodes.For | nodes.Assign):
        source = node.iter if isinstance(node, nodes.For) else node.node
        yield from ((child, passed if child is source else role) for child in node.iter_child_nodes())
    elif isinstance(node, nodes.Compare | nodes.Test):
        sides = (
            [node.expr, *(op.expr for op in node.ops)] if isinstance(node, nodes.Compare) else [node.node, *node.args]
        )
        is_trivial = len(sides) == 1 or any(map(_is_no_word, sides))
        yield from ((side, "tested" if is_trivial else "compared") for side in sides)
    elif isinstance(node, nodes.Getitem):
        yield from ((_last_name(node.node) or None, role), (node.node, passed), (node.arg, "compared"))
    elif isinstance(node, nodes.Output | nodes.Concat):
        for before, child in pairwise([None, *node.nodes]):
            # In `<{{ suit }}>` the value names an icon or a style.
            is_tag = str(getattr(before, "data", getattr(before, "value", ""))).endswith(("<", "</"))
            yield child, "compared" if is_tag else role
    elif isinstance(node, nodes.Pair):
        yield from ((node.key, "compared"), (node.value, role))
    elif isinstance(node, nodes.Filter):
        yield from _of_filter(node, role, passed)
    elif isinstance(node, nodes.Call) and isinstance(node.node, nodes.Getattr) and node.node.attr != "translated":
        method, owner = node.node.attr, node.node.node
        if method in _TEXT_METHODS:
            yield owner, role
        else:
            yield owner, passed if method == "get" else "compared"
        yield from ((argument, "compared") for argument in node.args)
    else:
        yield from ((child, role) for child in node.iter_child_nodes())


def _of_filter(node: nodes.Filter, role: Role, passed: Role) -> Iterator[tuple[nodes.Node | str | None, Role]]:
    named = [str(k.value.value) for k in node.kwargs if k.key == "attribute" and isinstance(k.value, nodes.Const)]
    if node.name in _NUMBER_FILTERS:
        yield node.node, "tested"
    elif node.name in _CHOOSING_FILTERS:
        yield from _of_choosing(node, role, passed)
    else:
        yield node.node, "tested" if named and node.name in ("map", "join") else role
        yield from ((name.rpartition(".")[2], passed) for name in named if node.name in ("map", "join"))
        first_printed = _FIRST_PRINTED_ARGUMENT.get(node.name)
        for position, argument in enumerate(node.args):
            yield argument, role if first_printed is not None and position >= first_printed else "tested"
        if first_printed is not None:
            yield from ((keyword.value, role) for keyword in node.kwargs if keyword.key not in ("attribute", "lang"))


def _of_choosing(node: nodes.Filter, role: Role, passed: Role) -> Iterator[tuple[nodes.Node | str | None, Role]]:
    """`select(TEST, OTHER…)`, and `selectattr(FIELD, TEST, OTHER…)`."""
    by_field = node.name.endswith("attr")
    others = node.args[2:] if by_field else node.args[1:]
    if not others or any(map(_is_no_word, others)):
        yield node.node, role
        return
    if by_field:
        yield node.node, role
        if isinstance(field := node.args[0], nodes.Const):
            yield str(field.value), "compared"
    else:
        # The members are compared first, so only what is left of them is the result.
        yield from ((node.node, "compared"), (node.node, passed), (f"|{node.name}", role))
    yield from ((other, "compared") for other in others)


def _is_no_word(node: nodes.Node) -> bool:
    """A comparison with a number, or with a text such as "" or "-", holds in every language."""
    if isinstance(node, nodes.List | nodes.Tuple):
        return all(map(_is_no_word, node.items))
    return isinstance(node, nodes.Const) and not (isinstance(node.value, str) and any(map(str.isalpha, node.value)))
