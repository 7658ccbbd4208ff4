"""How far long work has come. Steps only count here; the command line shows the count on a terminal."""

import threading
from collections.abc import Collection, Iterable, Iterator
from typing import TypeVar

_Item = TypeVar("_Item")


class Step:
    def __init__(self, label: str, total: int | None = None, done: int = 0) -> None:
        self.label, self.total, self.done = label, total, done


current = Step("Working")


def note(label: str, done: int, total: int | None) -> None:
    global current
    current = Step(label, total, done)


def track(items: Iterable[_Item], label: str, total: int | None = None) -> Iterator[_Item]:
    """The items, counted as they are used. Give `total` if they have no length."""
    global current
    step = Step(label, len(items) if isinstance(items, Collection) else total)
    current = step if step.total else current
    for item in items:
        yield item
        step.done += 1
        current = step


class Watcher(threading.Thread):
    """A thread that only reads `current` and shows it. It holds no lock that the work needs."""
