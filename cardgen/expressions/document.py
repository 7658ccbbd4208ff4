"""A whole Jinja file, such as a rulesheet, rendered into lines that remember where they came from."""

import inspect
import re
from collections.abc import Callable
from functools import lru_cache
from types import TracebackType
from typing import NamedTuple

from jinja2 import Template, TemplateSyntaxError, nodes
from jinja2.runtime import Macro

from cardgen import limits
from cardgen.diagnostics import Place, Problem, suggest
from cardgen.expressions.compiled import Scope
from cardgen.expressions.functions import FUNCTIONS
from cardgen.expressions.sandbox import FAULTS, as_problem, defined, sandbox
from cardgen.values import Value, printed

_MARK = re.compile("\0([0-9]{1,9})\1")
# Not a name that a document could write.
_SHOW = "show·value"


class Rendered(NamedTuple):
    """Each line of the result with the number of the source line that ended it, and the names that the file set."""

    lines: list[tuple[str, int]]
    names: Scope


class _Compiled(NamedTuple):
    template: Template
    free_names: list[nodes.Name]
    own_names: set[str]
    constants: set[str]


def render_document(source: str, name: str, scope: Scope, quote: Callable[[str, str], str]) -> Rendered:
    """`quote` gets each printed value that the file did not write itself, and the texts in its expression."""
    sandbox(document=True).budget.start(limits.RULESHEET_STEPS)
    macros = frozenset(key for key, value in scope.items() if isinstance(value, Macro))
    template, free_names, own_names, constants = _compile(source, name, macros)
    _check_names(free_names, name, {*scope, *FUNCTIONS, *own_names})

    def show(value: Value, written: str) -> str:
        text = printed(defined(value))
        return text if text in constants else quote(text, written)

    context = template.new_context(FUNCTIONS | scope | {_SHOW: show}, shared=True)
    parts, length = [], 0
    try:
        for part in template.root_render_func(context):
            parts.append(part)
            length += len(_MARK.sub("", part))
            limits.RULESHEET_LENGTH.check(length)
    except FAULTS as error:
        raise _located(error, name) from None
    lines, number = [], source.count("\n") + 1
    for text in reversed("".join(parts).split("\n")):
        if mark := _MARK.search(text):
            number = int(mark[1])
        lines.append((_MARK.sub("", text), number))
    return Rendered(lines[::-1], context.get_exported())


def call_checked(function: Callable[..., Value], /, *arguments: Value, **keywords: Value) -> Value:
    """Call a function for a document; wrong arguments are told in the function's own terms."""
    signature = inspect.signature(function)
    try:
        signature.bind(*arguments, **keywords)
    except TypeError as error:
        raise Problem(f"{function.__name__}: {error}", hint=f"it takes {', '.join(signature.parameters)}") from None
    return function(*arguments, **keywords)


@lru_cache(maxsize=8)
def _compile(source: str, name: str, macros: frozenset[str]) -> _Compiled:
    environment = sandbox(document=True)
    try:
        # An unseen space after a tag would leave a blank line, and so end a table.
        tree = environment.parse(re.sub("(?<=[%#]})[ \t]+\n", "\n", source.removesuffix("\n") + "\n"))
        found = list(tree.find_all((nodes.Name, nodes.Macro, nodes.AssignBlock, nodes.Const, nodes.Output)))
        names = [node for node in found if isinstance(node, nodes.Name)]
        writers = {node.name for node in found if isinstance(node, nodes.Macro)} | {"caller"}
        own = {node.name for node in names if node.ctx != "load"} | writers | {"loop", "varargs", "kwargs"}
        writers |= macros | {getattr(node.target, "name", "") for node in found if isinstance(node, nodes.AssignBlock)}
        for node in found:
            if isinstance(node, nodes.Output):
                node.nodes = [_shown(child, writers) for child in node.nodes]
        _mark_line_ends(tree)
        template = environment.compile_tree(tree)
    except FAULTS as error:
        line = error.lineno if isinstance(error, TemplateSyntaxError) else 1
        raise as_problem(error).at(Place(name, line)) from None
    template.name = name
    constants = {node.value for node in found if isinstance(node, nodes.Const) and isinstance(node.value, str)}
    return _Compiled(template, [node for node in names if node.name not in own], own, constants)


def _shown(node: nodes.Expr, writers: set[str]) -> nodes.Expr:
    """What a macro or a captured block gives is the file's own writing, and was quoted inside it."""
    parts = [node, *node.find_all((nodes.Name, nodes.Const))]
    if isinstance(node, nodes.TemplateData) or any(isinstance(p, nodes.Name) and p.name in writers for p in parts):
        return node
    written = "".join(p.value for p in parts if isinstance(p, nodes.Const) and isinstance(p.value, str))
    show = nodes.Name(_SHOW, "load", lineno=node.lineno)
    return nodes.Call(show, [node, nodes.Const(written)], [], None, None, lineno=node.lineno)


def _located(error: BaseException, name: str) -> Problem:
    """At the innermost line of this file: a fault in another file's macro is most often in the call."""
    places, step = [Place(name, 1)], error.__traceback__
    while isinstance(step, TracebackType):
        if template := step.tb_frame.f_globals.get("__jinja_template__"):
            places.append(Place(template.name, template.get_corresponding_lineno(step.tb_lineno)))
        step = step.tb_next
    own = [place for place in places if place.file == name][-1]
    return as_problem(error).at(own if own == places[-1] else own._replace(label=f"in {places[-1]}"))


def _check_names(names: list[nodes.Name], file: str, known: set[str]) -> None:
    unknown = [n for n in names if n.name not in known][:50]
    if unknown:
        problems = [Problem(f"unknown name `{n.name}`", Place(file, n.lineno), suggest(n.name, known)) for n in unknown]
        raise Problem.of(problem.diagnostics[0] for problem in problems)


def _mark_line_ends(node: nodes.Node) -> None:
    """Captured text is left alone, since filters would see the marks."""
    if isinstance(node, nodes.TemplateData):
        *lines, rest = node.data.split("\n")
        node.data = "".join(f"{line}\0{node.lineno + n}\1\n" for n, line in enumerate(lines)) + rest
    elif not isinstance(node, nodes.Expr | nodes.Macro | nodes.AssignBlock | nodes.FilterBlock | nodes.CallBlock):
        for child in node.iter_child_nodes():
            _mark_line_ends(child)
