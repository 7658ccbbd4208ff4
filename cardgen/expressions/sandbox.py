"""A Jinja environment that can read only data, and counts every step against a budget."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, wraps
from itertools import islice
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import Namespace
from jinja2.visitor import NodeTransformer

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, suggest
from cardgen.base.values import EMPTY, Empty, Key, Translated, Value, printed
from cardgen.expressions.budget import Budget
from cardgen.expressions.escaping import unescape_all
from cardgen.expressions.functions import FILTERS, FUNCTIONS, TESTS, format_percent, join

_TEXT_METHODS = frozenset({"upper", "lower", "title", "strip", "split", "startswith", "endswith"})
_MAPPING_METHODS = frozenset({"items", "keys", "values", "get"})
_MOST_SEARCHED = 200
EVALUATION_ERRORS = (
    Problem,
    RecursionError,
    MemoryError,
    jinja2.TemplateError,
    TypeError,
    ValueError,
    ArithmeticError,
    LookupError,
    AttributeError,
    SyntaxError,
)


class Missing(jinja2.StrictUndefined):
    """Jinja's undefined value, failing with a suggestion."""

    __slots__ = ()

    def problem(self) -> Problem:
        name, owner = self._undefined_name, self._undefined_obj
        if self._undefined_hint:
            return Problem(self._undefined_hint, hint="test for this case with `if`, or use `| default(…)`")
        if isinstance(owner, Key):
            return Problem(f"the table has no column `{name}`", hint=suggest(name, owner.row))
        if isinstance(owner, Translated):
            return Problem(f"the game has no language `{name}`", hint=suggest(name, owner.translations))
        if isinstance(owner, Mapping):
            # This can happen for every card, so a huge table is not searched.
            return Problem(f"unknown name `{name}`", hint=suggest(name, islice(owner, _MOST_SEARCHED)))
        if owner is jinja2.utils.missing:
            return Problem(f"unknown name `{name}`", hint="check its spelling")
        return Problem(f"this value has no part `{name}`", hint="only tables, mappings and lists have parts")


def _fail(self: Missing, *_: object, **__: object) -> Any:
    raise self.problem()


# Jinja binds its failure to each operator separately, so overriding one method is not enough.
for _name in dir(jinja2.StrictUndefined):
    if getattr(jinja2.StrictUndefined, _name, None) is jinja2.Undefined._fail_with_undefined_error:
        setattr(Missing, _name, _fail)


def defined(value: Value) -> Value:
    if isinstance(value, Missing):
        raise value.problem()
    if isinstance(value, jinja2.Undefined):
        # What `a if b` gives when it has no `else`.
        return EMPTY
    if isinstance(value, list | tuple):
        for item in value:
            defined(item)
    return value


class Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset({"+", "-", "*", "/", "//", "%", "**"})

    def __init__(self, document: bool) -> None:
        self.budget, self._is_document = Budget(), document
        super().__init__(
            undefined=Missing,
            optimized=False,
            finalize=lambda value: self.budget.weigh(printed(defined(value))),
            keep_trailing_newline=True,
            trim_blocks=document,
            lstrip_blocks=document,
            # On a card, {# is just text.
            comment_start_string="{#" if document else "\0{#",
        )
        self.globals = dict(FUNCTIONS)
        self.filters = {name: self._metered(function) for name, function in FILTERS.items()}
        # Not counted, so that "12 of 300" on every card does not cost the square of the deck.
        self.filters |= dict.fromkeys(("length", "count"), len)
        self.filters |= {"_weigh": self.budget.weigh, "_concat": lambda parts: join(defined(parts))}
        self.filters["_unescape"] = unescape_all
        self.tests = {name: self._metered(function, unescapes=document) for name, function in TESTS.items()}

    def _metered(self, function: Callable[..., Any], unescapes: bool = False) -> Callable[..., Any]:
        takes_missing = function in (FILTERS["default"], TESTS["defined"], TESTS["undefined"])

        @wraps(function)
        def call(*args: Any, **kwargs: Any) -> Any:
            for argument in (*args, *kwargs.values()):
                if not isinstance(argument, Context):
                    self.budget.weigh(argument if takes_missing else defined(argument))
            result = function(*(unescape_all(args) if unescapes else args), **kwargs)
            return self.budget.weigh(list(result) if isinstance(result, Iterator) else result)

        return call

    def getattr(self, obj: Any, attribute: str) -> Any:
        if isinstance(obj, Key) and attribute in obj.row:
            return obj.row[attribute]
        if isinstance(obj, Mapping):
            if attribute in obj:
                return obj[attribute]
            if attribute in _MAPPING_METHODS:
                return getattr(obj, attribute)
        elif isinstance(obj, Empty) and attribute not in _TEXT_METHODS:
            return EMPTY
        elif isinstance(obj, Translated) and attribute in obj.translations:
            return obj.translations[attribute]
        elif isinstance(obj, str) and attribute in _TEXT_METHODS:
            return getattr(obj, attribute)
        elif isinstance(obj, LoopContext | Namespace) or (isinstance(obj, tuple) and hasattr(obj, "grouper")):
            return super().getattr(obj, attribute)
        return obj if isinstance(obj, Missing) else Missing(obj=obj, name=attribute)

    def getitem(self, obj: Any, argument: Any) -> Any:
        argument = unescape_all(defined(argument))
        if isinstance(obj, Mapping) and argument in obj:
            return obj[argument]
        if isinstance(argument, str):
            return self.getattr(obj, argument)
        if isinstance(obj, str | list | tuple | range) and -len(obj) <= argument < len(obj):
            return obj[argument]
        return obj if isinstance(obj, Missing) else Missing(obj=obj, name=argument)

    def call(__self, __context: Context, __obj: Any, *args: Any, **kwargs: Any) -> Any:
        __self.budget.spend(4)
        __self.budget.weigh([args, kwargs])
        method = __obj.__name__ if isinstance(getattr(__obj, "__self__", None), Mapping) else None
        if method == "get":
            args = (*unescape_all(args[:1]), *args[1:])
        result = super().call(__context, defined(__obj), *map(defined, args), **kwargs)
        is_view = method not in (None, "get")
        return __self.budget.weigh(list(result) if is_view else result)

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        self.budget.spend(1)
        if not (isinstance(left, int | float) and isinstance(right, int | float)):
            self.budget.weigh(defined([left, right]))
            _check_operands(operator, left, right)
            if operator == "%" and isinstance(left, str):
                return self.budget.weigh(format_percent(left, right))
        elif operator == "**" and abs(left) > 1:
            limits.NUMBER_DIGITS.check(right * len(str(int(abs(left)))) * 0.3)
        return self.budget.weigh(self.binop_table[operator](left, right))

    def compile_tree(self, tree: nodes.Template) -> jinja2.Template:
        tree = _Metering().visit(tree)
        for node in list(tree.find_all((nodes.Compare, nodes.Operand, nodes.Pair))) if self._is_document else ():
            field = "key" if isinstance(node, nodes.Pair) else "expr"
            setattr(node, field, _filtered(getattr(node, field), "_unescape"))
        tree.set_environment(self)
        return self.from_string(tree)


def _check_operands(operator: str, left: Value, right: Value) -> None:
    for one, other in ((left, right), (right, left)):
        if isinstance(one, Empty) and not isinstance(other, str):
            raise Problem("arithmetic on an empty field", hint="guard it with `when`, or use `| default(0)`")
        if operator == "*" and isinstance(one, str | list | tuple) and isinstance(other, int):
            limits.TEXT_LENGTH.check(len(one) * other)


def _filtered(node: nodes.Node, name: str) -> nodes.Filter:
    return nodes.Filter(node, name, [], [], None, None, lineno=node.lineno)


class _Metering(NodeTransformer):
    """Routes through the budget whatever Jinja would compile to plain Python."""

    def generic_visit(self, node: nodes.Node, *args: Any, **kwargs: Any) -> nodes.Node:
        if isinstance(node, nodes.Include | nodes.Import | nodes.FromImport | nodes.Extends | nodes.Block):
            raise jinja2.TemplateSyntaxError("other files cannot be included here", node.lineno)
        if isinstance(node, nodes.EvalContextModifier):
            raise jinja2.TemplateSyntaxError("`autoescape` has no meaning here", node.lineno)
        node = super().generic_visit(node)
        if isinstance(node, nodes.For):
            node.iter = _filtered(node.iter, "list")
            # Even a loop of nothing but text is counted on each pass.
            cost = nodes.Const(" " * (16 + sum(len(d.data) for d in node.find_all(nodes.TemplateData))))
            node.body.insert(0, nodes.ExprStmt(_filtered(cost, "_weigh"), lineno=node.lineno))
        elif isinstance(node, nodes.Operand):
            node.expr = _filtered(node.expr, "_weigh")
        elif isinstance(node, nodes.Concat):
            return _filtered(nodes.List(node.nodes, lineno=node.lineno), "_concat")
        elif _builds_a_value(node):
            return _filtered(node, "_weigh")
        return node


def _builds_a_value(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Getitem):
        return isinstance(node.arg, nodes.Slice)
    return isinstance(node, nodes.List | nodes.Dict | nodes.Tuple) and getattr(node, "ctx", "load") == "load"


@cache
def sandbox(document: bool = False) -> Sandbox:
    return Sandbox(document)


def as_problem(error: BaseException) -> Problem:
    if isinstance(error, Problem):
        return error
    if isinstance(error, RecursionError | MemoryError):
        return limits.NESTING.refusal("simplify it")
    if isinstance(error, jinja2.TemplateSyntaxError):
        named = error.message and error.message.startswith("No filter named")
        hint = suggest(str(error.message).split("'")[1], FILTERS) if named else "check its brackets and quotes"
        return Problem(f"cannot read the expression: {error.message}", hint=hint)
    return Problem(
        f"cannot evaluate the expression: {error}", hint="check that numbers and text are not mixed", code="mixed-types"
    )
