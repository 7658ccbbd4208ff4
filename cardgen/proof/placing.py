"""Text that lies too near the cut, or on other text."""

from operator import attrgetter
from typing import NamedTuple

from cardgen.graphics.area import Area
from cardgen.graphics.geometry import Box
from cardgen.proof.findings import Findings
from cardgen.proof.signs import Words

# Ink boxes are estimates, and letters do not fill their corners.
_SLACK_MM = 0.2
# Fainter text is a watermark, meant to lie under other text.
WATERMARK_OPACITY = 0.35
_top = attrgetter("bounds.y")


class _Line(NamedTuple):
    """A line's ink: `bounds` on the face, and `own` in the coordinates of its text, which may be turned."""

    bounds: Box
    own: Box
    words: Words


def check_placing(texts: list[Words], area: Area, findings: Findings) -> None:
    solid = []
    for words in texts:
        if words.around.opacity * words.text.color.alpha > WATERMARK_OPACITY:
            solid.append(words)
            if not area.safe.holds(words.bounds, _SLACK_MM):
                _check_edges(words, area, findings)
    # From the top down, each text need only be compared with those that start above its foot.
    solid.sort(key=_top)
    for index, words in enumerate(solid):
        bottom = words.bounds.bottom
        for later in range(index + 1, len(solid)):
            other = solid[later]
            if other.bounds.y >= bottom:
                break
            if words.bounds.overlaps(other.bounds, _SLACK_MM) and _check_overlap(words, other, findings):
                break


def _lines(words: Words) -> list[_Line]:
    return [_Line(words.around.bounds(box), box, words) for box in words.text.ink]


def _check_edges(words: Words, area: Area, findings: Findings) -> None:
    for line in _lines(words):
        if _is_inside(line, area, safe=True):
            continue
        if _is_inside(line, area, safe=False):
            hint = f"keep it {area.margin or area.safe.x:g} mm from the edge, or change the component's `safe`"
            findings.warn("text lies outside the safe area", words.place, hint, [line.bounds], code="outside-safe-area")
        else:
            message = "text lies outside the safe area, and the cut goes through it"
            findings.warn(message, words.place, "move it onto the card", [line.bounds], code="outside-safe-area")


def _is_inside(line: _Line, area: Area, safe: bool) -> bool:
    """Whether it lies in the safe area, or else within the cut."""
    if area.outline is None:
        return (area.safe if safe else area.trim).holds(line.bounds, _SLACK_MM)
    if area.safe.holds(line.bounds, _SLACK_MM):
        return True
    corners = [line.words.around.transform.point(*corner) for corner in line.own.corners]
    margin = area.margin if safe else 0
    return area.outline.holds(corners, margin - _SLACK_MM)


def _check_overlap(one: Words, other: Words, findings: Findings) -> bool:
    if "hidden" in one.around.allow + other.around.allow or one.copies_among([other]):
        return False
    others = _lines(other)
    boxes = [a.bounds.within(b.bounds) for a in _lines(one) for b in others if _collide(a, b)]
    if boxes:
        first, second = sorted((one.place, other.place), key=lambda place: place or ())
        findings.warn(
            f"text overlaps the text of {first}",
            second,
            "move one, or put both in a `stack`",
            boxes,
            code="text-overlap",
        )
    return bool(boxes)


def _collide(one: _Line, other: _Line) -> bool:
    """Two turned rectangles are apart if a side of either separates them: the separating-axis test."""
    if not one.bounds.overlaps(other.bounds, _SLACK_MM):
        return False
    return _overlaps_along_own_sides(one, other) and _overlaps_along_own_sides(other, one)


def _overlaps_along_own_sides(line: _Line, other: _Line) -> bool:
    into_own = other.words.around.transform.then(line.words.around.transform.inverse())
    return line.own.overlaps(into_own.bounds(other.own), _SLACK_MM)
