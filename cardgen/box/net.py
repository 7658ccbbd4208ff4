"""A tuck box opened flat. Arithmetic only."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.graphics import paths
from cardgen.graphics.geometry import Box, Point, Size

# Room for the deck to slide, and for the paper of the flaps.
CLEARANCE_MM = 1.5
NOTCH_MM = 4.0
_LEAST_DEPTH_MM = 8.0
_TAB_MM = 10.0
_TUCK_MM = 14.0
_DUST_MM = 16.0


class Inside(NamedTuple):
    width: float
    height: float
    depth: float

    @classmethod
    def around(cls, card: Size, thickness: float) -> "Inside":
        depth = max(thickness + CLEARANCE_MM, _LEAST_DEPTH_MM)
        return cls(card.width + CLEARANCE_MM, card.height + CLEARANCE_MM, round(depth, 1))

    def __str__(self) -> str:
        return " x ".join(f"{round(side, 1):g}" for side in self) + " mm"


class Panel(NamedTuple):
    """An outer face of the box: `kind` names its template. Its art may spill over into `reach`."""

    kind: str
    box: Box
    reach: Box


class Piece(NamedTuple):
    """One piece of card. Its walls start at (0, 0); `glued` holds the outlines of the areas that take glue."""

    panels: list[Panel]
    outline: paths.Path
    folds: list[tuple[Point, Point]]
    glued: list[list[Point]]
    bounds: Box


def unfold(inside: Inside, bleed: float, split: bool) -> list[Piece]:
    """The lid hangs on the front and the bottom on the back, so that either half stands as a piece of its own."""
    halves = [["front"], ["back"]] if split else [["front", "back"]]
    return [_piece(inside, bleed, walls) for walls in halves]


def _piece(inside: Inside, bleed: float, walls: Sequence[str]) -> Piece:
    width, height, depth = inside
    tab, tuck, dust = min(_TAB_MM, width / 2), min(_TUCK_MM, height / 2), min(_DUST_MM, width / 2 - 1)
    taper = min(3, depth / 4, height / 4)
    panels: list[Panel] = []
    folds: list[tuple[Point, Point]] = []
    glued = [[(0, 0.0), (-tab, taper), (-tab, height - taper), (0, height)]]
    # The outline's steps along the top, to the right, and along the bottom, where they are walked in reverse.
    top, bottom = ["0 0 m"], list[str]()
    x = 0.0
    for kind in (kind for wall in walls for kind in ("side", wall)):
        box = Box(x, 0, depth if kind == "side" else width, height)
        left, right = box.x, box.right
        x = right
        folds.append(((left, 0), (left, height)))
        # A wall has bleed on each side where no other panel hangs on it.
        reach = box.grown_by_sides(
            left=0 if panels else bleed,
            top=0 if kind == "front" else bleed,
            right=bleed if kind == walls[-1] else 0,
            bottom=0 if kind == "back" else bleed,
        )
        panels.append(Panel(kind, box, reach))
        if kind == "side":
            folds += [((left, y), (right, y)) for y in (0, height)]
            top.append(_lines((left + taper, -dust), (right - taper, -dust), (right, 0)))
            bottom.append(_lines((right - taper, height + dust), (left + taper, height + dust), (left, height)))
        elif kind == "front":
            folds += [((left, y), (right, y)) for y in (0, -depth)]
            # The tuck flap shows through the thumb notch, so the lid's art runs well onto it.
            shown = min(NOTCH_MM + 2 * bleed, tuck)
            reach = Box(left - bleed, -depth - shown, width + 2 * bleed, depth + shown)
            panels.append(Panel("top", Box(left, -depth, width, depth), reach))
            top.append(_tuck_flap(left, right, -depth, tuck))
            bottom.append(_lines((left, height)))
        else:
            end = height + depth
            folds += [((left, y), (right, y)) for y in (height, end)]
            reach = Box(left - bleed, height, width + 2 * bleed, depth + bleed)
            panels.append(Panel("top", Box(left, height, width, depth), reach))
            glued.append([(right, end), (right - taper, end + tab), (left + taper, end + tab), (left, end)])
            top.append(_notch(left, right))
            bottom.append(_lines(*glued[-1], (left, height)))
    round_the_tab = _lines((-tab, height - taper), (-tab, taper))
    outline = " ".join([*top, _lines((x, height)), *reversed(bottom), round_the_tab, "h"])
    above = max(dust, depth + tuck) if "front" in walls else dust
    below = max(dust, depth + tab) if "back" in walls else dust
    return Piece(panels, paths.Path(outline), folds, glued, Box(-tab, -above, x + tab, height + above + below))


def _lines(*points: Point) -> str:
    return " ".join(f"{paths.numbers(*point)} l" for point in points)


def _tuck_flap(left: float, right: float, hinge: float, length: float) -> str:
    """The lid's edges and its round-cornered flap, which is a little narrower so that it slides in."""
    inset, tip = 0.6, hinge - length
    near, far, round_ = left + inset, right - inset, min(length * 0.7, (right - left) / 3)
    return (
        f"{_lines((left, hinge), (near, hinge), (near, tip + round_))} "
        f"{paths.numbers(near, tip + round_ * 0.45, near + round_ * 0.45, tip, near + round_, tip)} c "
        f"{_lines((far - round_, tip))} "
        f"{paths.numbers(far - round_ * 0.45, tip, far, tip + round_ * 0.45, far, tip + round_)} c "
        f"{_lines((far, hinge), (right, hinge), (right, 0))}"
    )


def _notch(left: float, right: float) -> str:
    middle, half = (left + right) / 2, min(8, (right - left) / 4)
    # A cubic curve gets three quarters of the way to its handles.
    pull = min(NOTCH_MM, half / 2) / 0.75
    curve = paths.numbers(middle - half * 0.55, pull, middle + half * 0.55, pull, middle + half, 0)
    return f"{_lines((middle - half, 0))} {curve} c {_lines((right, 0))}"
