"""Chooses where pages end, weighing empty space against awkward breaks over the whole rulesheet."""

import math
from collections.abc import Iterator, Sequence

from cardgen.base.diagnostics import Problem
from cardgen.rulesheet.strips import STRETCH, Strip, filled, top_height
from cardgen.rulesheet.two_columns import Balancer, balanced

_EMPTY_PAGE_COST = 1000
# Gaps between blocks may shrink by this share, to fit a page.
_SHRINK = 0.15
_LAST_PAGE_FILL = 0.2
_SLACK = 0.001
# How far a dropped gap or a repeated header can take two columns from half of their strips' height.
_BALANCE_ERROR = 10


def paginate(strips: Sequence[Strip], height: float) -> tuple[list[Strip], float]:
    """The pages, each as one strip, and the cost of their empty space and bad breaks."""
    best, starts = [0.0] + [math.inf] * len(strips), [0] * (len(strips) + 1)
    last_part = max((index for index, strip in enumerate(strips) if strip.starts_page), default=None)
    balancer = Balancer(strips)
    for start, first in enumerate(strips):
        if top_height(first) + first.height > height + _SLACK:
            raise Problem("this is taller than a page", first.place, "shorten it, or split it into several")
        for end, used, flexible, cost in _page_ends(strips, start, height, balancer, best):
            after = strips[end] if end < len(strips) else None
            empty = max(0, 1 - (used + flexible * STRETCH / 2) / height)
            if after is None:
                # The last page may be short, but not a few stray lines.
                stray = start > 0 and not first.starts_page and used / height < _LAST_PAGE_FILL
                cost += _EMPTY_PAGE_COST / 10 * stray
            elif after.starts_page:
                cost += _EMPTY_PAGE_COST * empty**2 * (0 if start == 0 or first.starts_page else 0.6)
            else:
                cost += _EMPTY_PAGE_COST * empty**2 + after.cost
                # What follows the last page break is most often a summary, meant to be one page.
                cost += _EMPTY_PAGE_COST / 2 * (start == last_part)
            if best[start] + cost < best[end]:
                best[end], starts[end] = best[start] + cost, start
    pages, end = [], len(strips)
    while end:
        after = strips[end] if end < len(strips) else None
        pages.append(filled(balanced(strips[starts[end] : end], after, height), after, height))
        end = starts[end]
    return pages[::-1], best[-1]


def _page_ends(
    strips: Sequence[Strip], start: int, height: float, balancer: Balancer, best: Sequence[float]
) -> Iterator[tuple[int, float, float, float]]:
    """Each end that fits, with the height used, the part of that which may stretch, and the cost of column breaks.

    `best` is the lowest cost yet found up to each strip.
    """
    first = strips[start]
    used = (0 if first.second_column else top_height(first)) - first.gap
    flexible, cost, run = -first.gap * first.stretches, 0.0, start
    for end in range(start + 1, len(strips) + 1):
        strip = strips[end - 1]
        if strip.starts_page and strip is not first:
            return
        if run == end - 1:
            used, flexible = used + strip.gap, flexible + strip.gap * strip.stretches
        room = height + _SLACK + flexible * _SHRINK - used
        if not strip.second_column:
            if strip.height > room:
                return
            used, run = used + strip.height, end
            yield end, used, flexible, cost
            continue
        half = balancer.half_height(run, end)
        if half - _BALANCE_ERROR > room:
            return
        if end < len(strips) and strips[end].second_column and not strips[end].starts_page:
            # Dividing columns is slow, so it is skipped for a page that cannot be the best way to this end.
            empty = max(0, 1 - (used + flexible + half + _BALANCE_ERROR) / height)
            if best[start] + strips[end].cost + _EMPTY_PAGE_COST * empty**2 >= best[end]:
                continue
        split = balancer.split(run, end)
        if split.height <= room or end == start + 1:
            yield end, used + split.height - split.empty / 2, flexible, cost + split.cost
        if end < len(strips) and not strips[end].second_column:
            used, cost, run = used + split.height, cost + split.cost, end
