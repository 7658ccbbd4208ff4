"""A whole Jinja file, such as a rulesheet, rendered into lines that remember where they came from."""

import re
from types import TracebackType

from jinja2 import TemplateSyntaxError, nodes

from cardgen import limits
from cardgen.diagnostics import Place, Problem, suggest
from cardgen.expressions.expression import Scope
from cardgen.expressions.functions import FUNCTIONS
from cardgen.expressions.sandbox import FAULTS, as_problem, sandbox

_MARK = re.compile("\0([0-9]{1,9})\1")


def render_document(source: str, name: str, scope: Scope) -> list[tuple[str, int]]:
    """Each line of the result, with the number of the source line that ended it."""
    environment = sandbox(document=True)
    environment.budget.start(limits.RULESHEET_STEPS)
    try:
        tree = environment.parse(source.removesuffix("\n") + "\n")
        _check_names(tree, name, scope)
        _mark_line_ends(tree)
        template = environment.compile_tree(tree)
    except FAULTS as error:
        line = error.lineno if isinstance(error, TemplateSyntaxError) else 1
        raise as_problem(error).at(Place(name, line)) from None
    parts, length = [], 0
    try:
        for part in template.root_render_func(template.new_context(FUNCTIONS | scope, shared=True)):
            parts.append(part)
            length += len(part)
            limits.RULESHEET_LENGTH.check(length)
    except FAULTS as error:
        line, step = 1, error.__traceback__
        while isinstance(step, TracebackType):
            if step.tb_frame.f_globals.get("__jinja_template__") is template:
                line = template.get_corresponding_lineno(step.tb_lineno)
            step = step.tb_next
        raise as_problem(error).at(Place(name, line)) from None
    lines, number = [], source.count("\n") + 1
    for text in reversed("".join(parts).split("\n")):
        if mark := _MARK.search(text):
            number = int(mark[1])
        lines.append((_MARK.sub("", text), number))
    return lines[::-1]


def _check_names(tree: nodes.Template, file: str, scope: Scope) -> None:
    names = list(tree.find_all(nodes.Name))
    known = {*scope, *FUNCTIONS, "loop", "caller", "varargs", "kwargs"}
    known |= {n.name for n in names if n.ctx != "load"} | {m.name for m in tree.find_all(nodes.Macro)}
    unknown = [n for n in names if n.name not in known][:50]
    if unknown:
        problems = [Problem(f"unknown name `{n.name}`", Place(file, n.lineno), suggest(n.name, known)) for n in unknown]
        raise Problem.of(problem.diagnostics[0] for problem in problems)


def _mark_line_ends(node: nodes.Node) -> None:
    """Captured text is left alone, since filters would see the marks."""
    if isinstance(node, nodes.TemplateData):
        *lines, rest = node.data.split("\n")
        node.data = "".join(f"{line}\0{node.lineno + n}\1\n" for n, line in enumerate(lines)) + rest
    elif not isinstance(node, nodes.Macro | nodes.AssignBlock | nodes.FilterBlock | nodes.CallBlock):
        for child in node.iter_child_nodes():
            _mark_line_ends(child)
