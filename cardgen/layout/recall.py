"""Results that are used again for every card that gives them the same values."""

from collections.abc import Hashable, Iterable
from typing import Generic, TypeVar

from cardgen.base.values import Value
from cardgen.expressions import Scope

# The most results that one layer or one value remembers. Beyond that, it is likely to differ on every card.
MOST_REMEMBERED = 256

_Result = TypeVar("_Result")


class Recall(Generic[_Result]):
    """The results of one layer or one value, by what these names of the scope hold."""

    def __init__(self, names: Iterable[str]) -> None:
        self._names = tuple(names)
        self.results: dict[Hashable, _Result] = {}
        # Lists and mappings are known by their ids, so they are kept alive.
        self._inputs: list[list[Value]] = []

    def key(self, scope: Scope, *more: Hashable) -> Hashable:
        """Equal keys mean equal inputs."""
        key: tuple[object, ...] = more
        for name in self._names:
            value = scope.get(name)
            kind = type(value)
            # The type tells 1 from 1.0, and a number from an id.
            key += (kind, value if kind is str or kind is int or kind is float else id(value))
        return key

    def keep(self, key: Hashable, scope: Scope, result: _Result) -> None:
        if len(self.results) < MOST_REMEMBERED:
            self.results[key] = result
            self._inputs.append(list(map(scope.get, self._names)))
