"""A Jinja environment that can read only data, and counts every step against a budget."""

from collections.abc import Callable, Iterator, Mapping
from functools import cache, wraps
from typing import Any

import jinja2
from jinja2 import nodes
from jinja2.runtime import Context, LoopContext
from jinja2.sandbox import SandboxedEnvironment
from jinja2.utils import Namespace

from cardgen.base import limits
from cardgen.base.diagnostics import Problem
from cardgen.base.values import EMPTY, Empty, Key, Translated, Value, printed
from cardgen.expressions.budget import Budget
from cardgen.expressions.comparing import COMPARISONS, numeric
from cardgen.expressions.escaping import unescape_all
from cardgen.expressions.functions import FILTERS, FUNCTIONS, TESTS, format_percent, join
from cardgen.expressions.metering import CALL_BACK, Metering, UnknownFilter
from cardgen.expressions.undefined import Missing, defined

_TEXT_METHODS = frozenset({"upper", "lower", "title", "strip", "split", "startswith", "endswith"})
_MAPPING_METHODS = frozenset({"items", "keys", "values", "get"})
_NUMBERS = (int, float)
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


class Sandbox(SandboxedEnvironment):
    intercepted_binops = frozenset({"+", "-", "*", "/", "//", "%", "**"})
    intercepted_unops = frozenset({"+", "-"})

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
        self.filters |= {
            "_weigh": self.budget.weigh,
            "_concat": lambda parts: join(defined(parts)),
            "_compare": self._compare,
            "_on_text": self._on_text,
            "_unescape": unescape_all,
            CALL_BACK: self._call_back,
        }
        self.tests = {name: self._metered(function, unescapes=document) for name, function in TESTS.items()}

    def _metered(self, function: Callable[..., Any], unescapes: bool = False) -> Callable[..., Any]:
        takes_missing = function in (FILTERS["default"], TESTS["defined"], TESTS["undefined"])

        weigh = self.budget.weigh

        @wraps(function)
        def call(*args: Any, **kwargs: Any) -> Any:
            for argument in (*args, *kwargs.values()):
                if type(argument) is not Context:
                    weigh(argument if takes_missing else defined(argument))
            result = function(*(unescape_all(args) if unescapes else args), **kwargs)
            return weigh(list(result) if not isinstance(result, str) and isinstance(result, Iterator) else result)

        return call

    @jinja2.pass_context
    def _call_back(self, context: Context, name: str, *arguments: Value) -> Value:
        self.budget.spend(4)
        return context[name](*arguments)

    def _compare(self, left: Value, *chain: Value) -> bool:
        """`a < b <= c` arrives as a, "lt", b, "lteq", c."""
        if self._is_document:
            left, chain = unescape_all(left), unescape_all(chain)
        for index in range(0, len(chain), 2):
            sign, right = chain[index], self.budget.weigh(chain[index + 1])
            if not COMPARISONS[sign](left, right):
                return False
            left = right
        return True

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
        if isinstance(__obj, Missing):
            raise __obj.problem(is_called=True)
        __self.budget.spend(4)
        __self.budget.weigh([args, kwargs])
        method = __obj.__name__ if isinstance(getattr(__obj, "__self__", None), Mapping) else None
        if method == "get":
            args = (*unescape_all(args[:1]), *args[1:])
        result = super().call(__context, defined(__obj), *map(defined, args), **kwargs)
        is_view = method not in (None, "get")
        return __self.budget.weigh(list(result) if is_view else result)

    def call_unop(self, context: Context, operator: str, arg: Any) -> Any:
        return self.unop_table[operator](numeric(arg))

    def call_binop(self, context: Context, operator: str, left: Any, right: Any) -> Any:
        first, second = numeric(left), numeric(right)
        if isinstance(left, Empty) or isinstance(right, Empty):
            return self._on_text(first, operator, second)
        if not (isinstance(first, _NUMBERS) and isinstance(second, _NUMBERS)):
            return self._on_text(left, operator, right)
        self.budget.spend(1)
        if operator == "**" and abs(first) > 1:
            limits.NUMBER_DIGITS.check(second * len(str(int(abs(first)))) * 0.3)
        return self.budget.weigh(self.binop_table[operator](first, second))

    def _on_text(self, left: Value, operator: str, right: Value) -> Value:
        """An operator that joins, repeats or formats texts and lists."""
        self.budget.weigh(defined([left, right]))
        _check_operands(operator, left, right)
        if operator == "%" and isinstance(left, str):
            return self.budget.weigh(format_percent(left, right))
        return self.budget.weigh(self.binop_table[operator](left, right))

    def compile_tree(self, tree: nodes.Template) -> jinja2.Template:
        return self.from_string(self.metered(tree))

    def metered(self, tree: nodes.Template) -> nodes.Template:
        """The tree, changed in place to count its work. No other may be compiled."""
        Metering(self._is_document).visit(tree)
        tree.set_environment(self)
        return tree


def _check_operands(operator: str, left: Value, right: Value) -> None:
    for one, other in ((left, right), (right, left)):
        if isinstance(one, Empty) and not isinstance(other, str):
            hint = "guard it with `when`, or use `| default(0)`"
            raise Problem("arithmetic on an empty field", hint=hint, code="empty-field")
        if operator == "*" and isinstance(one, str | list | tuple) and isinstance(other, int):
            limits.TEXT_LENGTH.check(len(one) * other)


@cache
def sandbox(document: bool = False) -> Sandbox:
    return Sandbox(document)


def as_problem(error: BaseException) -> Problem:
    if isinstance(error, Problem):
        return error
    if isinstance(error, RecursionError | MemoryError):
        return limits.NESTING.refusal("simplify it")
    if isinstance(error, jinja2.TemplateSyntaxError):
        hint = error.hint if isinstance(error, UnknownFilter) else "check its brackets and quotes"
        return Problem(f"cannot read the expression: {error.message}", hint=hint, code="bad-expression")
    code = "mixed-types" if isinstance(error, TypeError) else "bad-expression"
    hint = "check that numbers and text are not mixed"
    return Problem(f"cannot evaluate the expression: {error}", hint=hint, code=code)
