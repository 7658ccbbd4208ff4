"""A box of any kind, opened flat. Arithmetic only."""

from typing import NamedTuple

from cardgen.graphics import paths
from cardgen.graphics.geometry import Box, Point, Size, Transform

# Room for the pieces to slide, and for the paper of the flaps.
CLEARANCE_MM = 1.5
NOTCH_MM = 4.0
TAB_MM = 10.0


class Stack(NamedTuple):
    """Pieces of one size that go in the box, and the thickness of each."""

    size: Size
    pieces: int
    thickness: float


class Inside(NamedTuple):
    width: float
    height: float
    depth: float

    @classmethod
    def around(cls, floor: Size, thickness: float, least_depth: float) -> "Inside":
        depth = max(thickness + CLEARANCE_MM, least_depth)
        return cls(floor.width + CLEARANCE_MM, floor.height + CLEARANCE_MM, round(depth, 1))

    def __str__(self) -> str:
        return " x ".join(f"{round(side, 1):g}" for side in self) + " mm"


class Panel(NamedTuple):
    """An outer face of the box: `kind` names its template. Its art is turned by `angle`, and may spill into `reach`."""

    kind: str
    box: Box
    reach: Box
    angle: int = 0

    @property
    def size(self) -> Size:
        """Of its art."""
        size = Size(round(self.box.width, 3), round(self.box.height, 3))
        return size.turned() if self.angle % 180 else size

    @property
    def placement(self) -> Transform:
        centered = Transform.move(-self.size.width / 2, -self.size.height / 2)
        return centered.then(Transform.turn(self.angle)).then(Transform.move(*self.box.center))


class Piece(NamedTuple):
    """What is cut from one sheet. `glued` has the areas that take glue, and `name` is a key of the words, or empty."""

    panels: list[Panel]
    outline: paths.Path
    folds: list[tuple[Point, Point]]
    glued: list[list[Point]]
    bounds: Box
    name: str = ""


class Net(NamedTuple):
    """One way to make a box. `steps` is a key of the words. With `folds_pieces`, the largest go in folded."""

    inside: Inside
    pieces: list[Piece]
    steps: str
    folds_pieces: bool = False


def fits(size: Size, room: Size) -> bool:
    return size.width <= room.width and size.height <= room.height


def lines(*points: Point) -> str:
    """Steps of a path."""
    return " ".join(f"{paths.numbers(*point)} l" for point in points)


def thumb_notch(middle: float, half: float, y: float = 0) -> str:
    """Steps of a path that runs to the right along an edge at `y`, and dips below it."""
    # A cubic curve gets three quarters of the way to its handles.
    pull = y + min(NOTCH_MM, half / 2) / 0.75
    curve = paths.numbers(middle - half * 0.55, pull, middle + half * 0.55, pull, middle + half, y)
    return f"{lines((middle - half, y))} {curve} c"
