"""Where a text may be divided, to go on elsewhere."""

from collections.abc import Iterable
from typing import NamedTuple

_LEAST_LINES = 2


class Cut(NamedTuple):
    """`rest` is where the next part begins in the measured text, whatever its size and width.

    `lines` and `height` are of what comes before it. The height is in mm, and is its `least_height`.
    """

    rest: int
    lines: int
    height: float
    is_between_paragraphs: bool


def leaves_a_line_alone(before: int, after: int) -> bool:
    """For a paragraph or a text that is divided into these numbers of lines."""
    return min(before, after) < _LEAST_LINES


def best_cut(cuts: Iterable[Cut], height: float, lines: float, fullness: float = 1) -> Cut | None:
    """The last that fits; or the last between paragraphs, if the part then has this share of that height."""
    fitting = [cut for cut in cuts if cut.height <= height + 1e-3 and cut.lines <= lines]
    if not fitting:
        return None
    clean = [cut for cut in fitting if cut.is_between_paragraphs and cut.height >= fitting[-1].height * fullness]
    return (clean or fitting)[-1]
