"""Divides a face whose text runs on. Each part is the same template again, with the text that is left."""

import itertools
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Problem
from cardgen.graphics.frame import Frame
from cardgen.layout.kinds.running_text import Remembered, RunningTextBlock, RunningTexts
from cardgen.layout.layout import FaceExpansion
from cardgen.layout.model import Division, TextName
from cardgen.text.typeset import largest_fitting

# A part ends between paragraphs if it is then this full; or less, where that needs no further card.
_FULL, _FULL_FOR_FREE = 0.7, 0.4


class LaidOutPart(NamedTuple):
    frame: Frame
    expansion: FaceExpansion
    texts: RunningTexts


LayOut = Callable[[RunningTexts], tuple[Frame, FaceExpansion]]


def divide(lay_out: LayOut, is_onto_back: bool) -> list[LaidOutPart]:
    """As few parts as the smallest size needs, at the largest size that needs no more. A part in error ends them."""
    length, parts_with = 2, partial(_parts, lay_out, Remembered())
    # A template may read the number of parts, and leave its text less room for that.
    while True:
        parts = parts_with(length, 0, _FULL, 2 if is_onto_back else limits.TEXT_PARTS.most)
        if _has_failed(parts):
            return parts
        if left := _unfinished(parts[-1].texts):
            parts[-1].expansion.report.extend(_too_long(left[0], is_onto_back).diagnostics)
            return parts
        if len(parts) == length:
            break
        length = len(parts)
    tried = {(0.0, _FULL): parts}

    def fits(fullness: float, larger: float) -> bool:
        if (larger, fullness) not in tried:
            tried[larger, fullness] = parts_with(length, larger, fullness, length)
        trial = tried[larger, fullness]
        return not (_has_failed(trial) or _unfinished(trial[-1].texts))

    fullness = _FULL_FOR_FREE if fits(_FULL_FOR_FREE, 0) else _FULL
    blocks = (block for part in parts for block in part.texts.blocks.values())
    most = max((block.font_size - block.smallest for block in blocks), default=0)
    return tried[most if fits(fullness, most) else largest_fitting(0, most, partial(fits, fullness)), fullness]


def _parts(
    lay_out: LayOut, remembered: Remembered, length: int, larger: float, fullness: float, most: int
) -> list[LaidOutPart]:
    """At least `length` parts, and further ones up to `most` while text is left."""
    parts: list[LaidOutPart] = []
    starts: dict[TextName, int | None] = {}
    waiting: dict[TextName, RunningTextBlock] = {}
    for index in itertools.count(1):
        texts = RunningTexts(Division(index, max(index, length), larger, fullness, starts), remembered)
        frame, expansion = lay_out(texts)
        parts.append(LaidOutPart(frame, expansion, texts))
        if expansion.report.failed:
            break
        after = starts | {name: block.start for name, block in texts.blocks.items()}
        if lost := [block for name, block in waiting.items() if name not in texts.blocks]:
            expansion.report.extend(_not_shown(lost[0]).diagnostics)
            break
        waiting = {name: block for name, block in texts.blocks.items() if block.start is not None}
        # The first part may be all picture.
        if waiting and index > 1 and all(start == starts.get(name, 0) for name, start in after.items()):
            expansion.report.extend(_unfinished(texts)[0].never_fits().diagnostics)
            break
        if index == most or (index >= length and not waiting):
            break
        starts = after
    return parts


def _has_failed(parts: Iterable[LaidOutPart]) -> bool:
    return any(part.expansion.report.failed for part in parts)


def _unfinished(texts: RunningTexts) -> list[RunningTextBlock]:
    return [block for block in texts.blocks.values() if block.start is not None]


def _too_long(block: RunningTextBlock, is_onto_back: bool) -> Problem:
    if not is_onto_back:
        return limits.TEXT_PARTS.refusal("shorten the text, or give it more room", block.layer.place)
    message = f"text does not fit on the front and the back at {block.smallest:g} pt"
    hint = "shorten the text, lower `shrink_to`, or let it go on to further cards with `continues: card`"
    return Problem(message, block.layer.place, hint, code="text-overflow")


def _not_shown(block: RunningTextBlock) -> Problem:
    message = "this text runs on, but the next part has no layer for the rest of it"
    hint = "show the same text on every part, with `continues`; print `continued.index` in another layer"
    return Problem(message, block.layer.place, hint, code="text-overflow")
