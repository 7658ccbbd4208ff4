"""One value of a game file or template: `=expression`, or text with `{{ }}`. Compiled once, run per card."""

from collections.abc import Callable
from functools import lru_cache
from typing import NamedTuple

from jinja2 import nodes
from jinja2.parser import Parser

from cardgen import limits
from cardgen.diagnostics import Place, Problem, suggest
from cardgen.expressions.functions import FUNCTIONS
from cardgen.expressions.sandbox import FAULTS, as_problem, defined, sandbox
from cardgen.values import Value, printed

Scope = dict[str, Value]
_Evaluate = Callable[[Scope], Value]


class _Compiled(NamedTuple):
    evaluate: _Evaluate
    names: frozenset[str]
    required: frozenset[str]


class Expression:
    """`names` are all that it reads from its scope, and `required` those that must be there."""

    __slots__ = ("_evaluate", "_refusal", "names", "place", "required", "source")

    def __init__(self, source: str, place: Place | None, *, text: bool = False) -> None:
        limits.EXPRESSION_LENGTH.check(len(source), place)
        self.source, self.place = source, place
        self._refusal: Problem | None = None
        try:
            self._evaluate, self.names, self.required = _compile(source, text)
        except FAULTS as error:
            raise as_problem(error).at(place) from None

    @classmethod
    def condition(cls, source: str, place: Place) -> "Expression":
        """For keys that always hold an expression; a needless `=` or `{{ }}` is forgiven."""
        source = source.strip().removeprefix("=")
        if source.startswith("{{") and source.endswith("}}") and source.count("{{") == 1:
            source = source[2:-2]
        return cls(source, place)

    def check_names(self, scope: Scope) -> None:
        """A typo is an error even in a branch that no card takes."""
        if not self.required <= scope.keys():
            name = min(self.required - scope.keys())
            raise Problem(f"unknown name `{name}`", self.place, suggest(name, scope))

    def __call__(self, scope: Scope) -> Value:
        if self._refusal:
            raise self._refusal.at(self.place)
        self.check_names(scope)
        try:
            return self._evaluate(scope)
        except FAULTS as error:
            problem = as_problem(error)
            if sandbox().budget.exhausted:
                # Paying the whole budget again for every card would make the refusal slow.
                sandbox().budget.start(limits.EXPRESSION_STEPS)
                self._refusal = problem
            raise problem.at(self.place) from None


def dynamic(value: Value, place: Place) -> Value:
    """An Expression if the value is written as one, otherwise the value."""
    if not isinstance(value, str):
        return value
    if value.startswith("=") and value[1:].strip("= "):
        return Expression(value[1:], place)
    return Expression(value, place, text=True) if "{{" in value or "{%" in value else value


@lru_cache(maxsize=4096)
def _compile(source: str, text: bool) -> _Compiled:
    environment = sandbox()
    environment.budget.start(limits.EXPRESSION_STEPS)
    if not text:
        parser = Parser(environment, source, state="variable")
        body: nodes.Node = parser.parse_expression()
        if not parser.stream.eos:
            hint = "compare with ==, join text with ~, and put text in quotes"
            raise Problem(f"cannot read the expression: unexpected `{parser.stream.current.value}`", hint=hint)
    else:
        body = environment.parse(source)
    tree = nodes.Template([body])
    names = {name.name for name in tree.find_all(nodes.Name)}
    return _Compiled(_direct(body) or _through_jinja(body), frozenset(names), frozenset(names - _optional(tree)))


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


def _direct(node: nodes.Node) -> _Evaluate | None:
    """Most values are a name, a dotted name, or text around those, and need no Jinja to run."""
    if isinstance(node, nodes.Name):
        name = node.name
        return lambda scope: scope[name]
    if isinstance(node, nodes.TemplateData):
        data = node.data
        return lambda _: data
    if isinstance(node, nodes.Getattr) and (owner := _direct(node.node)):
        attribute, read = node.attr, sandbox().getattr
        return lambda scope: defined(read(owner(scope), attribute))
    if isinstance(node, nodes.Template) and len(node.body) == 1 and isinstance(node.body[0], nodes.Output):
        parts = [part for child in node.body[0].nodes if (part := _direct(child))]
        if len(parts) == len(node.body[0].nodes):
            return lambda scope: _bounded("".join([printed(part(scope)) for part in parts]))
    return None


def _bounded(value: Value) -> Value:
    if isinstance(value, str):
        limits.TEXT_LENGTH.check(len(value))
    return value


def _through_jinja(body: nodes.Node) -> _Evaluate:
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
        return _bounded(output if is_text else defined(context.vars["_"]))

    return evaluate
