"""One value of a game file or template: `=expression`, or text with `{{ }}`. Compiled once, run per card."""

from collections.abc import Callable
from functools import lru_cache, partial

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem, suggest
from cardgen.base.values import Value
from cardgen.expressions.compiled import BudgetExceeded, Compiled, Scope, compile_names


class Expression:
    """`names` are all that it reads from its scope, and `required` those that must be there."""

    __slots__ = ("_budget_error", "_evaluate", "_is_text", "names", "place", "required", "source")

    def __init__(self, source: str, place: Place | None, *, text: bool = False) -> None:
        limits.EXPRESSION_LENGTH.check(len(source), place)
        self.source, self.place, self._is_text = source, place, text
        self._budget_error: Problem | None = None
        try:
            self._evaluate, self.names, self.required = _compile(source, text)
        except Problem as problem:
            raise problem.at(place) from None

    def __reduce__(self) -> tuple[Callable[..., "Expression"], tuple[object, ...]]:
        """Compiled code cannot be pickled, so another process compiles the source again."""
        return partial(Expression, text=self._is_text), (self.source, self.place)

    @classmethod
    def condition(cls, source: str, place: Place | None) -> "Expression":
        """For keys that always hold an expression; a needless `=` or `{{ }}` is accepted."""
        source = source.strip().removeprefix("=")
        if source.startswith("{{") and source.endswith("}}") and source.count("{{") == 1:
            source = source[2:-2]
        return cls(source, place)

    @property
    def results(self) -> frozenset[str]:
        """The names whose values can reach its result, and are not just tested. A field of `card` is `card.NAME`."""
        if compile_names(self.source, self._is_text):
            return self.names
        # Only an expression that has needed Jinja already comes here.
        from cardgen.expressions.compiling import parse_jinja
        from cardgen.expressions.roles import result_names

        return frozenset(result_names(parse_jinja(self.source, self._is_text)))

    def check_names(self, scope: Scope) -> None:
        """A typo is an error even in a branch that no card takes."""
        if not self.required <= scope.keys():
            name = min(self.required - scope.keys())
            raise Problem(f"unknown name `{name}`", self.place, suggest(name, scope), code="unknown-name")

    def __call__(self, scope: Scope) -> Value:
        if self._budget_error:
            raise self._budget_error.at(self.place)
        self.check_names(scope)
        try:
            return self._evaluate(scope)
        except Problem as problem:
            if isinstance(problem, BudgetExceeded):
                # Remember the error: using up the whole budget again for every card would be slow.
                self._budget_error = problem
            raise problem.at(self.place) from None


def dynamic(value: Value, place: Place) -> Value:
    """An Expression if the value is written as one, otherwise the value."""
    if not (isinstance(value, str) and is_dynamic(value)):
        return value
    return Expression(value[1:], place) if value.startswith("=") else Expression(value, place, text=True)


def is_formula(text: str) -> bool:
    """Whether it is written as `=expression`."""
    return text.startswith("=") and bool(text[1:].strip("= "))


def is_dynamic(text: str) -> bool:
    return is_formula(text) or "{{" in text or "{%" in text


@lru_cache(maxsize=4096)
def _compile(source: str, text: bool) -> Compiled:
    if compiled := compile_names(source, text):
        return compiled
    # Importing Jinja takes about 25 ms, which a project of plain names is spared.
    from cardgen.expressions.compiling import compile_jinja

    return compile_jinja(source, text)
