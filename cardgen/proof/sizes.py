"""Text and icons that are too small to print, and pictures with too few pixels."""

import math
from collections.abc import Sequence
from operator import attrgetter

from cardgen.graphics.geometry import MM_PER_POINT
from cardgen.proof.findings import Findings
from cardgen.proof.marks import PictureMark
from cardgen.proof.signs import Icon, Words
from cardgen.text.measured import MIDDLE

_LEAST_DPI = 200
_LEAST_POINTS = 4
_LEAST_MM = (_LEAST_POINTS - 0.01) * MM_PER_POINT
_OR_ALLOW = "or write `allow: small` if it is meant"
_size_of = attrgetter("size")


def check_text_size(words: Words, texts: Sequence[Words], findings: Findings) -> None:
    """`texts` are all those of the face, in the order of painting."""
    runs, scale = words.text.runs, words.around.scale
    if not runs or min(map(_size_of, runs)) * scale >= _LEAST_MM:
        return
    if "small" in words.around.allow or words.is_shadow_among(texts):
        return
    largest = max(map(_size_of, runs))
    baselines = {run.y for run in runs if run.size == largest}
    # In vertical text, letters of all sizes share their middle.
    middles = {round(y - MIDDLE * largest, 3) for y in baselines}
    small = []
    for run, box in words.runs():
        # Ruby, superscripts and subscripts are always small. They sit just off the baseline of larger letters.
        is_in_line = run.y in baselines or round(run.y - MIDDLE * run.size, 3) in middles
        is_off_baseline = not is_in_line and any(abs(run.y - y) < largest * 0.99 for y in baselines)
        if run.size * scale < _LEAST_MM and not is_off_baseline:
            small.append((run.size * scale / MM_PER_POINT, box))
    if small:
        hint = f"raise `font_size` or `shrink_to` to {_LEAST_POINTS}, {_OR_ALLOW}"
        detail = f"{math.floor(min(small)[0] * 10 + 0.01) / 10:g} pt"
        message = f"text is too small to print: under {_LEAST_POINTS} pt"
        findings.warn(message, words.place, hint, [box for _, box in small], detail, code="too-small")


def check_icon_size(icon: Icon, findings: Findings) -> None:
    side = icon.mark.longer_side
    if side < _LEAST_MM and "small" not in icon.around.allow:
        message = f"an icon is too small to print: under {_LEAST_POINTS} pt ({_LEAST_MM:.1f} mm)"
        findings.warn(
            message, icon.place, f"make it larger, {_OR_ALLOW}", [icon.bounds], f"{side:.2f} mm", code="too-small"
        )


def check_resolution(mark: PictureMark, findings: Findings) -> None:
    if mark.dpi < _LEAST_DPI - 0.5:
        needed = math.ceil(mark.image.picture.width * _LEAST_DPI / mark.dpi)
        message = f"a picture is under {_LEAST_DPI} dpi at its printed size"
        detail = f"{mark.dpi:.0f} dpi; it needs to be {needed} pixels wide"
        findings.warn(
            message,
            mark.place,
            "use a larger picture, or print it smaller",
            [mark.bounds],
            detail,
            code="low-resolution",
        )
