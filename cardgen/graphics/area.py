"""The area in which layers are placed, and how a box lies against its cut."""

from typing import NamedTuple

from cardgen.base import limits
from cardgen.graphics.geometry import IDENTITY, Box, Transform
from cardgen.graphics.outline import Outline

# What `box: bleed` measures, whatever the print job's bleed; flat colour and picture edges run on past it.
DESIGN_BLEED_MM = 3.0


class Share(NamedTuple):
    """A length given in per cent, as a fraction."""

    fraction: float


def millimetres(length: float | Share, whole: float) -> float:
    return length.fraction * whole if isinstance(length, Share) else length


class Area(NamedTuple):
    """Where layers are placed: the card, or the box given to a `group` or `use`."""

    trim: Box
    safe: Box
    is_card: bool = False
    # Only for a piece that is not a plain rectangle: its cut, and how far inside that the safe area lies.
    outline: Outline | None = None
    margin: float = 0
    # Where `rotate` and `turns` will take what is drawn in it, if there are any.
    turned: tuple[Transform, ...] = ()

    def box(self, written: str | tuple[float, ...]) -> Box:
        trim = self.trim
        if isinstance(written, str):
            if written == "safe":
                return self.safe
            return trim.grown(DESIGN_BLEED_MM) if written == "bleed" and self.is_card else trim
        x, y, width, height = (millimetres(v, whole) for v, whole in zip(written, trim.size * 2, strict=True))
        return Box(trim.x + x, trim.y + y, width, height)


def face_area(outline: Outline, safe: float) -> Area:
    area = Area(outline.box, outline.safe_box(safe), is_card=True)
    return area if outline.is_plain else area._replace(outline=outline, margin=safe)


def turned_area(area: Area, box: Box, angle: float | None, turns: tuple[float, ...] | None) -> Area:
    """The area for a layer that is rotated by `angle` about its box, and drawn at each of `turns`."""
    own = [Transform.turn(angle or 0, box.center).then(Transform.turn(by, area.trim.center)) for by in turns or (0,)]
    return area._replace(turned=tuple(inner.then(outer) for inner in own for outer in area.turned or (IDENTITY,)))


def into_bleed(box: Box, area: Area) -> Box:
    """Extend each side that passes the cut to the end of the widest bleed, unless a turn brings that onto the card."""
    if not area.is_card:
        return box
    trim, far = area.trim.grown(0.01), area.trim.grown(limits.BLEED_MM.most)
    left, top, right, bottom = box.x, box.y, box.right, box.bottom
    if far.x < left < trim.x and _is_off_card(Box(far.x, top, left - far.x, bottom - top), area):
        left = far.x
    if far.right > right > trim.right and _is_off_card(Box(right, top, far.right - right, bottom - top), area):
        right = far.right
    if far.y < top < trim.y and _is_off_card(Box(left, far.y, right - left, top - far.y), area):
        top = far.y
    if far.bottom > bottom > trim.bottom and _is_off_card(Box(left, bottom, right - left, far.bottom - bottom), area):
        bottom = far.bottom
    return Box(left, top, right - left, bottom - top)


def _is_off_card(strip: Box, area: Area) -> bool:
    # The separating-axis test: two rectangles overlap only if their bounds do in the coordinates of each.
    return not any(
        turn.bounds(strip).overlaps(area.trim, 0.01) and turn.inverse().bounds(area.trim).overlaps(strip, 0.01)
        for turn in area.turned
    )


def covers_card(box: Box, area: Area) -> bool:
    """Whether it does so both before and after it is turned."""
    turned = (turn.inverse().bounds(area.trim) for turn in area.turned)
    return all(box.holds(card, 0.01) for card in (area.trim, *turned))
