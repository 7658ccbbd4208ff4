"""Limits the work of an evaluation, because Jinja's sandbox bounds only `range`."""

import threading
from collections.abc import Mapping

from cardgen.base import limits
from cardgen.base.values import Record, Value

_CHARACTERS_PER_STEP = 16


class Budget(threading.local):
    def __init__(self) -> None:
        self.start(limits.EXPRESSION_STEPS)

    def start(self, limit: limits.Limit) -> None:
        self.limit, self.spent = limit, 0

    @property
    def exhausted(self) -> bool:
        return self.spent > self.limit.most

    def spend(self, steps: int) -> None:
        self.spent += steps
        if self.spent > self.limit.most:
            self.limit.check(self.spent)

    def weigh(self, value: Value) -> Value:
        """Charge for all that a value holds, so that a list doubled forty times is refused, and return it."""
        if isinstance(value, str):
            self.spend(1 + len(value) // _CHARACTERS_PER_STEP)
        elif isinstance(value, Record):
            # No expression can make one grow.
            self.spend(1)
        elif isinstance(value, list | tuple | range | dict | Mapping):
            self.spend(1 + len(value))
            for item in value.values() if isinstance(value, Mapping) else value:
                if not isinstance(item, int | float):
                    self.weigh(item)
        elif isinstance(value, int):
            limits.NUMBER_DIGITS.check(value.bit_length() * 0.301)
        return value
