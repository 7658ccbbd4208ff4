"""One object for each picture, however many frames bring it from another process or from the cache."""

from collections.abc import Callable, Hashable
from typing import Any, TypeVar
from weakref import WeakValueDictionary

_Shared = TypeVar("_Shared")

_in_use: WeakValueDictionary[Hashable, Any] = WeakValueDictionary()


def shared(key: Hashable, make: Callable[[], _Shared]) -> _Shared:
    """The object of this key that is still in use, or else a new one."""
    found: _Shared | None = _in_use.get(key)
    if found is None:
        found = _in_use[key] = make()
    return found
