"""Jinja source turned into a function of a scope."""

from collections.abc import Callable

from jinja2 import nodes
from jinja2.parser import Parser

from cardgen.base import limits
from cardgen.base.diagnostics import Problem
from cardgen.base.values import Value
from cardgen.expressions.compiled import BudgetExceeded, Compiled, Evaluate, Scope, bounded
from cardgen.expressions.functions import FUNCTIONS
from cardgen.expressions.sandbox import EVALUATION_ERRORS, as_problem, defined, sandbox


def compile_jinja(source: str, text: bool, change: Callable[[nodes.Node], nodes.Node] | None = None) -> Compiled:
    """Every error, now or when it runs, is raised as a Problem with no place. `change` rewrites the parsed source."""
    try:
        body = parse_jinja(source, text)
        evaluate, names, required = _compile(change(body) if change else body)
    except EVALUATION_ERRORS as error:
        raise as_problem(error) from None

    def guarded(scope: Scope) -> Value:
        try:
            return evaluate(scope)
        except EVALUATION_ERRORS as error:
            problem, budget = as_problem(error), sandbox().budget
            if budget.exhausted:
                budget.start(limits.EXPRESSION_STEPS)
                raise BudgetExceeded.of(problem.diagnostics) from None
            raise problem from None

    return Compiled(guarded, names, required)


def parse_jinja(source: str, text: bool) -> nodes.Node:
    environment = sandbox()
    environment.budget.start(limits.EXPRESSION_STEPS)
    if text:
        return environment.parse(source)
    parser = Parser(environment, source, state="variable")
    body = parser.parse_expression()
    if not parser.stream.eos:
        hint = "compare with ==, join text with ~, and put text in quotes"
        raise Problem(f"cannot read the expression: unexpected `{parser.stream.current.value}`", hint=hint)
    return body


def _compile(body: nodes.Node) -> Compiled:
    tree = nodes.Template([body])
    names = {name.name for name in tree.find_all(nodes.Name)}
    return Compiled(_evaluator(body), frozenset(names), frozenset(names - _optional(tree)))


def _optional(tree: nodes.Template) -> set[str]:
    """Names that the scope need not hold: functions, the text's own variables, and those tested for."""
    names = {name.name for name in tree.find_all(nodes.Name) if name.ctx != "load"}
    if tree.find(nodes.For):
        names.add("loop")
    for node in tree.find_all((nodes.Call, nodes.Filter, nodes.Test)):
        assert isinstance(node, nodes.Call | nodes.Filter | nodes.Test)
        if not isinstance(node.node, nodes.Name):
            continue
        if node.node.name in FUNCTIONS if isinstance(node, nodes.Call) else node.name in ("defined", "undefined"):
            names.add(node.node.name)
    return names


def _evaluator(body: nodes.Node) -> Evaluate:
    environment = sandbox()
    is_text = isinstance(body, nodes.Template)
    tree = body if is_text else nodes.Template([nodes.Assign(nodes.Name("_", "store"), body, lineno=1)], lineno=1)
    assert isinstance(tree, nodes.Template)
    template = environment.compile_tree(tree)
    # Only a call means the function, so that a card may have a field called `range`.
    called = {n.node.name for n in tree.find_all(nodes.Call) if isinstance(n.node, nodes.Name)}
    functions = {name: FUNCTIONS[name] for name in called & FUNCTIONS.keys()}

    def evaluate(scope: Scope) -> Value:
        environment.budget.start(limits.EXPRESSION_STEPS)
        context = template.new_context(scope | functions if functions else scope, shared=True)
        output = "".join(template.root_render_func(context))
        return bounded(output if is_text else defined(context.vars["_"]))

    return evaluate
