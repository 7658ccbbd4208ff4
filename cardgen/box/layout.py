"""What goes in the box, and which of its nets fits the paper."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from cardgen.base.diagnostics import Problem
from cardgen.box.net import Net, Piece, Stack, fits
from cardgen.box.tuck import tuck_nets
from cardgen.box.two_piece import two_piece_nets
from cardgen.game.model import GameBox
from cardgen.graphics.geometry import Box, Size, Transform
from cardgen.layout.faces import Faces
from cardgen.sheets.imposition import usable_area
from cardgen.sheets.registration import Registration, registration_for
from cardgen.sheets.settings import PrintSettings

_BLEED_MM = 2.0
# The key to the lines, the instructions and the ruler.
_FOOT_MM = 19.0
# Ten sheets of office paper, A4 or Letter, folded in four.
_RULES = Stack(Size(108, 148.5), 1, 4.0)


class BoxLayout(NamedTuple):
    """Each piece of the net has a page, and `band` is the foot of each."""

    net: Net
    placed: list[tuple[Piece, Transform]]
    band: Box
    registration: Registration | None


def nets(faces: Faces, box: GameBox, stock: float, bleed: float) -> Iterator[Net]:
    """The best comes first. Later ones need less paper."""
    pieces = Counter[Size]()
    for component in faces.game.boxed:
        pieces[component.size] += faces.pieces(component)
    stacks = [Stack(size, count, stock) for size, count in pieces.items() if count]
    if not stacks:
        raise Problem("the box holds no cards", box.place, "name a component with cards under `holds`", code="no-cards")
    if box.holds_rules:
        stacks.append(_RULES)
    return tuck_nets(stacks, bleed) if box.kind == "tuck" else two_piece_nets(stacks, stock, bleed)


def lay_out_box(faces: Faces, box: GameBox, settings: PrintSettings) -> BoxLayout:
    registration = None if settings.paper.slots else registration_for(settings)
    usable = registration.between_marks if registration else usable_area(settings)
    room = usable._replace(height=usable.height - _FOOT_MM)
    for net in nets(faces, box, settings.stock, _BLEED_MM):
        inks = [piece.bounds.grown(_BLEED_MM) for piece in net.pieces]
        placements = [placed for ink in inks if (placed := _placement(ink, room))]
        if len(placements) == len(inks):
            band = Box(usable.x + 1, room.bottom, usable.width - 2, _FOOT_MM)
            on_page = [band, *map(Transform.bounds, placements, inks)]
            marks = registration and registration.lengthened(on_page)
            return BoxLayout(net, list(zip(net.pieces, placements, strict=True)), band, marks)
    inside = next(nets(faces, box, settings.stock, _BLEED_MM)).inside
    message = f"a box of {inside} does not fit {settings.paper}, even in several pieces"
    largest = max(faces.game.boxed, key=lambda component: max(component.size))
    other = "give the box `kind: two-piece`" if box.kind == "tuck" else f"leave `{largest.name}` out of its `holds`"
    raise Problem(message, box.place, f"check --stock, use a larger --paper, or {other}", code="does-not-fit-paper")


def _placement(piece: Box, room: Box) -> Transform | None:
    for angle, size in ((0, piece.size), (270, piece.size.turned())):
        if fits(size, room.size):
            moved = Transform.move(room.center[0] - piece.center[0], room.center[1] - piece.center[1])
            return moved.then(Transform.turn(angle, room.center))
    return None
