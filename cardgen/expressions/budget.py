"""Limits the work of an evaluation, because Jinja's sandbox bounds only `range`."""

import threading
from collections.abc import Mapping

from cardgen.base import limits
from cardgen.base.values import Record, Value

_CHARACTERS_PER_STEP = 16
_FEW_BITS = 64
_DIGITS_PER_BIT = 0.301
_NUMBERS = (int, float)
_COLLECTIONS = (list, tuple, range, dict, Mapping)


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
        elif isinstance(value, int):
            if value.bit_length() > _FEW_BITS:
                limits.NUMBER_DIGITS.check(value.bit_length() * _DIGITS_PER_BIT)
        elif isinstance(value, Record):
            # No expression can make a card grow.
            self.spend(1)
        elif isinstance(value, _COLLECTIONS):
            self.spend(1 + len(value))
            for item in value.values() if isinstance(value, Mapping) else value:
                if not isinstance(item, _NUMBERS):
                    self.weigh(item)
        return value
