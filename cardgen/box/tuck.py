"""A tuck box opened flat. Arithmetic only."""

from collections.abc import Iterator, Sequence

from cardgen.box.net import NOTCH_MM, TAB_MM, Inside, Net, Panel, Piece, Stack, fits, lines, thumb_notch
from cardgen.graphics import paths
from cardgen.graphics.geometry import Box, Point, Size

_LEAST_DEPTH_MM = 8.0
_TUCK_MM = 14.0
_DUST_MM = 16.0


def tuck_nets(stacks: Sequence[Stack], bleed: float) -> Iterator[Net]:
    """In one piece, and then in two.

    The lid hangs on the front and the bottom on the back, so that either half stands as a piece of its own.
    """
    # A smaller component that fits behind the first only when turned goes in that way.
    first = stacks[0].size
    sizes = [first if fits(stack.size.turned(), first) else stack.size for stack in stacks]
    card = Size(max(size.width for size in sizes), max(size.height for size in sizes))
    inside = Inside.around(card, sum(stack.pieces * stack.thickness for stack in stacks), _LEAST_DEPTH_MM)
    for halves in ([["front", "back"]], [["front"], ["back"]]):
        yield Net(inside, [_piece(inside, bleed, walls) for walls in halves], "box.steps")


def _piece(inside: Inside, bleed: float, walls: Sequence[str]) -> Piece:
    width, height, depth = inside
    tab, tuck, dust = min(TAB_MM, width / 2), min(_TUCK_MM, height / 2), min(_DUST_MM, width / 2 - 1)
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
        # A side reads from top to bottom, like a book's spine.
        panels.append(Panel(kind, box, reach, 90 if kind == "side" else 0))
        if kind == "side":
            folds += [((left, y), (right, y)) for y in (0, height)]
            top.append(lines((left + taper, -dust), (right - taper, -dust), (right, 0)))
            bottom.append(lines((right - taper, height + dust), (left + taper, height + dust), (left, height)))
        elif kind == "front":
            folds += [((left, y), (right, y)) for y in (0, -depth)]
            # The tuck flap shows through the thumb notch, so the lid's art runs well onto it.
            shown = min(NOTCH_MM + 2 * bleed, tuck)
            reach = Box(left - bleed, -depth - shown, width + 2 * bleed, depth + shown)
            panels.append(Panel("top", Box(left, -depth, width, depth), reach))
            top.append(_tuck_flap(left, right, -depth, tuck))
            bottom.append(lines((left, height)))
        else:
            end = height + depth
            folds += [((left, y), (right, y)) for y in (height, end)]
            reach = Box(left - bleed, height, width + 2 * bleed, depth + bleed)
            panels.append(Panel("top", Box(left, height, width, depth), reach))
            glued.append([(right, end), (right - taper, end + tab), (left + taper, end + tab), (left, end)])
            top += [thumb_notch((left + right) / 2, min(8, width / 4)), lines((right, 0))]
            bottom.append(lines(*glued[-1], (left, height)))
    round_the_tab = lines((-tab, height - taper), (-tab, taper))
    outline = " ".join([*top, lines((x, height)), *reversed(bottom), round_the_tab, "h"])
    above = max(dust, depth + tuck) if "front" in walls else dust
    below = max(dust, depth + tab) if "back" in walls else dust
    # The lid and bottom are painted first, since their bleed may lie under a neighbour's.
    panels.sort(key=lambda panel: panel.kind != "top")
    return Piece(panels, paths.Path(outline), folds, glued, Box(-tab, -above, x + tab, height + above + below))


def _tuck_flap(left: float, right: float, hinge: float, length: float) -> str:
    """The lid's edges and its round-cornered flap, which is a little narrower so that it slides in."""
    inset, tip = 0.6, hinge - length
    near, far, round_ = left + inset, right - inset, min(length * 0.7, (right - left) / 3)
    return (
        f"{lines((left, hinge), (near, hinge), (near, tip + round_))} "
        f"{paths.numbers(near, tip + round_ * 0.45, near + round_ * 0.45, tip, near + round_, tip)} c "
        f"{lines((far - round_, tip))} "
        f"{paths.numbers(far - round_ * 0.45, tip, far, tip + round_ * 0.45, far, tip + round_)} c "
        f"{lines((far, hinge), (right, hinge), (right, 0))}"
    )
