"""The chance of drawing certain cards from a shuffled pile."""

import math
from itertools import accumulate

from cardgen.base import limits
from cardgen.base.diagnostics import Problem


def odds_of_at_least(pile: int, matching: int, drawn: int) -> list[float]:
    """The chance of at least 1, 2, … `drawn` matching cards. Only the last division is rounded."""
    if not 1 <= drawn <= pile:
        raise Problem(f"cannot draw {drawn} of {pile} cards", hint=f"draw from 1 to {pile}", code="bad-flag")
    if drawn > limits.DRAWN.most:
        raise limits.DRAWN.refusal("draw fewer")
    hands = math.comb(pile, drawn)
    exactly = (math.comb(matching, n) * math.comb(pile - matching, drawn - n) for n in range(drawn, 0, -1))
    return [at_least / hands for at_least in accumulate(exactly)][::-1]
