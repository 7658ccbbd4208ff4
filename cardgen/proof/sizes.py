"""Text and icons that are too small to print, and pictures with too few pixels."""

import math

from cardgen.graphics.geometry import MM_PER_POINT
from cardgen.proof.findings import Findings
from cardgen.proof.marks import PictureMark
from cardgen.proof.signs import Icon, Words

LEAST_DPI = 200
_LEAST_POINTS = 4
LEAST_MM = (_LEAST_POINTS - 0.01) * MM_PER_POINT
_OR_ALLOW = "or write `allow: small` if it is meant"


def check_text_size(words: Words, findings: Findings) -> None:
    runs, scale = words.text.runs, words.around.scale
    largest = max([run.size for run in runs], default=0)
    # Ruby, superscripts and subscripts are always small. They sit just off the baseline of larger letters.
    baselines = {run.y for run in runs if run.size == largest}
    small = [
        (run.size * scale / MM_PER_POINT, box)
        for run, box in words.runs()
        if run.size * scale < LEAST_MM
        and (run.y in baselines or not any(abs(run.y - y) < largest * 0.99 for y in baselines))
    ]
    if small and "small" not in words.around.allow:
        hint = f"raise `font_size` or `shrink_to` to {_LEAST_POINTS}, {_OR_ALLOW}"
        detail = f"{math.floor(min(small)[0] * 10 + 0.01) / 10:g} pt"
        message = f"text is too small to print: under {_LEAST_POINTS} pt"
        findings.warn(message, words.place, hint, [box for _, box in small], detail, code="too-small")


def check_icon_size(icon: Icon, findings: Findings) -> None:
    side = icon.mark.longer_side
    if side < LEAST_MM and "small" not in icon.around.allow:
        message = f"an icon is too small to print: under {_LEAST_POINTS} pt ({LEAST_MM:.1f} mm)"
        findings.warn(
            message, icon.place, f"make it larger, {_OR_ALLOW}", [icon.bounds], f"{side:.2f} mm", code="too-small"
        )


def check_resolution(mark: PictureMark, findings: Findings) -> None:
    if mark.dpi < LEAST_DPI - 0.5:
        needed = math.ceil(mark.image.picture.width * LEAST_DPI / mark.dpi)
        message = f"a picture is under {LEAST_DPI} dpi at its printed size"
        detail = f"{mark.dpi:.0f} dpi; it needs to be {needed} pixels wide"
        findings.warn(
            message,
            mark.place,
            "use a larger picture, or print it smaller",
            [mark.bounds],
            detail,
            code="low-resolution",
        )
