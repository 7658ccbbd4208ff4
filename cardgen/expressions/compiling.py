"""Jinja source turned into a function of a scope."""

from collections.abc import Callable

from jinja2 import nodes
from jinja2.parser import Parser
from jinja2.runtime import Context

from cardgen.base import limits
from cardgen.base.diagnostics import Problem
from cardgen.base.values import Value
from cardgen.expressions.compiled import BudgetExceeded, Compiled, Evaluate, Scope, bounded
from cardgen.expressions.functions import FUNCTIONS
from cardgen.expressions.sandbox import EVALUATION_ERRORS, as_problem, sandbox
from cardgen.expressions.undefined import defined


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
        message = f"cannot read the expression: unexpected `{parser.stream.current.value}`"
        raise Problem(message, hint=hint, code="bad-expression")
    return body


def _compile(body: nodes.Node) -> Compiled:
    found = list(nodes.Template([body]).find_all((nodes.Name, nodes.For, nodes.Call, nodes.Test)))
    names = {node.name for node in found if isinstance(node, nodes.Name)}
    # Only a call means the function, so that a card may have a field called `range`.
    called = {node.node.name for node in found if isinstance(node, nodes.Call) and isinstance(node.node, nodes.Name)}
    functions = {name: FUNCTIONS[name] for name in called & FUNCTIONS.keys()}
    required = names - functions.keys() - set(map(_optional_name, found))
    return Compiled(_evaluator(body, functions), frozenset(names), frozenset(required))


def _optional_name(node: nodes.Node) -> str | None:
    """A name that the scope need not hold: one that the text sets itself, or only tests for."""
    if isinstance(node, nodes.Name) and node.ctx != "load":
        return node.name
    if isinstance(node, nodes.For):
        return "loop"
    if isinstance(node, nodes.Test) and node.name in ("defined", "undefined") and isinstance(node.node, nodes.Name):
        return node.node.name
    return None


def _evaluator(body: nodes.Node, functions: Scope) -> Evaluate:
    environment = sandbox()
    is_text = isinstance(body, nodes.Template)
    # An expression is compiled as `{% set _ = expression %}`, so that its value keeps its type.
    tree = body if is_text else nodes.Template([nodes.Assign(nodes.Name("_", "store"), body, lineno=1)], lineno=1)
    assert isinstance(tree, nodes.Template)
    render = environment.compile_tree(tree).root_render_func

    def evaluate(scope: Scope) -> Value:
        environment.budget.start(limits.EXPRESSION_STEPS)
        context = Context(environment, scope | functions if functions else scope, None, {})
        output = "".join(render(context))
        return bounded(output if is_text else defined(context.vars["_"]))

    return evaluate
