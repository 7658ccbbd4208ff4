"""QR codes that would not scan: too small, too faint, covered, or near the cut."""

from collections.abc import Iterator
from itertools import product

from cardgen.graphics.area import Area
from cardgen.graphics.color import WHITE, contrast_ratio
from cardgen.graphics.geometry import Box
from cardgen.graphics.qr import QUIET_ZONE, too_small
from cardgen.proof.findings import Findings
from cardgen.proof.marks import Mark
from cardgen.proof.parts import Code, Parts
from cardgen.proof.tones import HIDING_OPACITY, opacity_of, over, painted

_LEAST_CONTRAST = 3
_SLACK_MM = 0.2
# Scanners make do with this many blank modules, so a corner of another layer may reach into the rest.
_NEEDED_QUIET_ZONE = 2
# The points that are looked at along each side.
_SAMPLES = 24


def check_code(code: Code, parts: Parts, area: Area, is_whole: bool, findings: Findings) -> None:
    """Unless the face `is_whole`, what lies behind the code is not known."""
    around, bounds = code.around, code.around.bounds(_inner(code, 0))

    def warn(message: str, hint: str, allow: str, detail: str = "", *, kind: str) -> None:
        if allow not in around.allow:
            hint += f", or write `allow: {allow}` if it is meant" if allow else ""
            findings.warn(f"a QR code {message}", code.place, hint, [bounds], detail, code=kind)

    if lack := too_small(code.side, code.side * around.scale):
        warn("is too small to scan", "make it larger, shorten what it holds", "small", lack, kind="too-small")
    if not _is_safe(code, area):
        warn("lies outside the safe area", "move it away from the cut", "", kind="outside-safe-area")
    needed = around.bounds(_inner(code, QUIET_ZONE - _NEEDED_QUIET_ZONE))
    for clip, place in around.clips:
        if not clip.holds(needed):
            warn(f"is cut off by the clip of {place}", "move it, make the group larger", "hidden", kind="covered")
    for words in parts.texts:
        if any(line.overlaps(needed, _SLACK_MM) for line in words.lines):
            warn(f"overlaps the text of {words.place}", "move one of them", "hidden", kind="text-overlap")
    if not is_whole:
        return
    under = [mark for mark in parts.marks[: code.above] if mark.bounds.overlaps(needed)]
    later = [mark for mark in parts.marks[code.above + 1 :] if mark.bounds.overlaps(needed)]
    for x, y in _points(code, is_flat=not later and _is_flat(under, needed)):
        veils = [(color, mark) for mark in later if (color := mark.color_at(x, y))]
        if opacity_of(color for color, _ in veils) >= HIDING_OPACITY:
            cover = max(veils, key=lambda veil: veil[0].alpha)[1]
            if "hidden" not in cover.around.allow:
                warn(f"is covered by the layer at {cover.place}", "move one of them", "hidden", kind="covered")
            continue
        light = painted([color for mark in under if (color := mark.color_at(x, y))], WHITE)
        dark = over(code.color.faded(around.opacity), light)
        dark, light = (painted([color for color, _ in veils], bare) for bare in (dark, light))
        if contrast_ratio(light, dark) < _LEAST_CONTRAST:
            # Many scanners do not read a light code on a dark ground.
            hint = "give it a dark `color` on a light `fill`"
            warn("is too faint to scan", hint, "contrast", f"{dark.hex} on {light.hex}", kind="low-contrast")


def _inner(code: Code, margin: float) -> Box:
    """In modules."""
    return Box(0, 0, code.side, code.side).grown(-margin)


def _is_safe(code: Code, area: Area) -> bool:
    """Its quiet zone may lie outside the safe area, but not off the card."""
    squares, whole = _inner(code, QUIET_ZONE), _inner(code, 0)
    if area.outline is None:
        bounds = code.around.bounds
        return area.safe.holds(bounds(squares), _SLACK_MM) and area.trim.holds(bounds(whole), _SLACK_MM)
    corners = [code.around.transform.point(*corner) for corner in squares.corners]
    return area.outline.holds(corners, area.margin - _SLACK_MM)


def _is_flat(marks: list[Mark], box: Box) -> bool:
    """Whether they paint the whole box in one colour."""
    for mark in reversed(marks):
        if tones := mark.tones(box):
            if tones.low != tones.high:
                return False
            if tones.low.alpha == 1:
                break
    return True


def _points(code: Code, is_flat: bool) -> Iterator[tuple[float, float]]:
    """On the face. On one flat colour, one point answers for all."""
    box, count = _inner(code, QUIET_ZONE - _NEEDED_QUIET_ZONE), 1 if is_flat else _SAMPLES
    steps = [box.x + box.width * (step + 0.5) / count for step in range(count)]
    return (code.around.transform.point(x, y) for x, y in product(steps, steps))
