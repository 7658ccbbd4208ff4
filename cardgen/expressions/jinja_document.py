"""Compiles and runs a document's Jinja, escaping the values that it prints and tracking its lines."""

import marshal
import re
from collections.abc import Callable, Iterator
from functools import lru_cache
from types import CodeType, TracebackType
from typing import NamedTuple

from jinja2 import Template, TemplateSyntaxError, nodes
from jinja2.runtime import Macro

from cardgen.base import limits
from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Diagnostic, Place, Problem, suggest
from cardgen.base.values import Value, printed
from cardgen.expressions.compiled import Scope
from cardgen.expressions.escaping import escape
from cardgen.expressions.functions import FUNCTIONS
from cardgen.expressions.metering import CALL_BACK
from cardgen.expressions.sandbox import EVALUATION_ERRORS, as_problem, sandbox
from cardgen.expressions.undefined import defined

# Names that a document could not write.
_SHOW, _AT_LINE = "show value", "at line"


class _Compiled(NamedTuple):
    """Plain data, for the cache. `free_names` are those that the file reads and never sets, with their lines."""

    code: CodeType
    free_names: list[tuple[str, int]]
    own_names: set[str]
    constants: set[str]


def render(source: str, name: str, scope: Scope, moved: Callable[[Place], None]) -> tuple[list[tuple[str, int]], Scope]:
    """The numbered lines, and the names that the file set."""
    sandbox(document=True).budget.start(limits.RULESHEET_STEPS)
    macros = frozenset(key for key, value in scope.items() if isinstance(value, Macro))
    code, free_names, own_names, constants = _compiled(source, name, macros)
    template = Template.from_code(sandbox(document=True), code, {})
    template.name = name
    _check_names(free_names, name, {*scope, *FUNCTIONS, *own_names})

    def show(value: Value, written: str) -> str:
        text = printed(defined(value))
        return text if text in constants else escape(text, written)

    # The line that is running, and the lines that end in the file's own text if that comes next.
    line, written = 1, range(0)

    def at_line(source_line: int, first_written: int, after_written: int) -> str:
        nonlocal line, written
        line, written = source_line, range(first_written, after_written)
        moved(Place(name, line))
        return ""

    context = template.new_context(FUNCTIONS | scope | {_SHOW: show, _AT_LINE: at_line}, shared=True)
    parts, numbers, length = [], list[int](), 0
    try:
        for part in template.root_render_func(context):
            if not part:
                continue
            parts.append(part)
            ends = part.count("\n")
            numbers += written if len(written) == ends else [line] * ends
            written = range(0)
            length += len(part)
            limits.RULESHEET_LENGTH.check(length)
    except EVALUATION_ERRORS as error:
        raise _located(error, name) from None
    return list(zip("".join(parts).split("\n"), [*numbers, line], strict=True)), context.get_exported()


@lru_cache(maxsize=8)
def _compiled(source: str, name: str, macros: frozenset[str]) -> _Compiled:
    cache, key = Cache("rulesheets"), f"{sorted(macros)} {source}"
    if kept := cache.read(key):
        return _Compiled(*marshal.loads(kept))
    compiled = _compile(source, name, macros)
    cache.write(key, marshal.dumps(tuple(compiled)))
    return compiled


def _compile(source: str, name: str, macros: frozenset[str]) -> _Compiled:
    environment = sandbox(document=True)
    try:
        # An invisible space after a tag would leave a blank line, and so end a table.
        tree = environment.parse(re.sub("(?<=[%#]})[ \t]+\n", "\n", source.removesuffix("\n") + "\n"))
        found = list(tree.find_all((nodes.Name, nodes.Macro, nodes.AssignBlock, nodes.Const, nodes.Output)))
        names = [node for node in found if isinstance(node, nodes.Name)]
        writers = {node.name for node in found if isinstance(node, nodes.Macro)} | {"caller"}
        own = {node.name for node in names if node.ctx != "load"} | writers | {"loop", "varargs", "kwargs"}
        writers |= macros | {getattr(node.target, "name", "") for node in found if isinstance(node, nodes.AssignBlock)}
        for node in found:
            if isinstance(node, nodes.Output):
                node.nodes = [_shown(child, writers) for child in node.nodes]
        _track_lines(tree)
        code = environment.compile(environment.metered(tree))
    except EVALUATION_ERRORS as error:
        line = error.lineno if isinstance(error, TemplateSyntaxError) else 1
        raise as_problem(error).at(Place(name, line)) from None
    constants = {node.value for node in found if isinstance(node, nodes.Const) and isinstance(node.value, str)}
    return _Compiled(code, [(node.name, node.lineno) for node in names if node.name not in own], own, constants)


def _shown(node: nodes.Expr, writers: set[str]) -> nodes.Expr:
    """What a macro or a captured block gives is the file's own writing, and its values were escaped inside it."""
    parts = [node, *node.find_all((nodes.Name, nodes.Const))]
    if isinstance(node, nodes.TemplateData) or any(isinstance(p, nodes.Name) and p.name in writers for p in parts):
        return node
    written = "".join(p.value for p in parts if isinstance(p, nodes.Const) and isinstance(p.value, str))
    return _call(_SHOW, node.lineno, node, nodes.Const(written))


def _located(error: BaseException, name: str) -> Problem:
    """At the innermost line of this file: an error in another file's macro is most often in the call."""
    places, step = [Place(name, 1)], error.__traceback__
    while isinstance(step, TracebackType):
        if template := step.tb_frame.f_globals.get("__jinja_template__"):
            places.append(Place(template.name, template.get_corresponding_lineno(step.tb_lineno)))
        step = step.tb_next
    own = [place for place in places if place.file == name][-1]
    return as_problem(error).at(own if own == places[-1] else own._replace(label=f"in {places[-1]}"))


def _check_names(names: list[tuple[str, int]], file: str, known: set[str]) -> None:
    unknown = [(name, line) for name, line in names if name not in known][:50]
    errors = [
        Diagnostic(f"unknown name `{name}`", Place(file, line), suggest(name, known), code="unknown-name")
        for name, line in unknown
    ]
    if errors:
        raise Problem.of(errors)


def _track_lines(node: nodes.Node) -> None:
    """Make the document say which line it is printing. A macro's text gets the line of its call."""
    if isinstance(node, nodes.Output):
        node.nodes = list(_with_lines(node.nodes))
    elif not isinstance(node, nodes.Expr | nodes.Macro):
        for child in node.iter_child_nodes():
            _track_lines(child)


def _with_lines(parts: list[nodes.Expr]) -> Iterator[nodes.Expr]:
    """With as few calls as will do, since compiling them is most of the time that a rulesheet takes to read."""
    line = None
    for part in parts:
        text, first = part.data if isinstance(part, nodes.TemplateData) else "", part.lineno
        if first != line or "\n" in text:
            line = first + text.count("\n", 0, -1)
            yield _call(_AT_LINE, first, *map(nodes.Const, (line, first, first + text.count("\n"))))
        yield part


def _call(name: str, line: int, *arguments: nodes.Expr) -> nodes.Filter:
    """As a filter, which is far quicker to compile and to run than a call through the sandbox."""
    return nodes.Filter(nodes.Const(name), CALL_BACK, list(arguments), [], None, None, lineno=line)
