"""The box for a print shop: its artwork with bleed, and apart from that its cut and fold lines."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.box.art import BoxArt
from cardgen.box.layout import nets
from cardgen.box.net import Inside
from cardgen.exports.cut_formats import Cuts, as_dxf, as_svg
from cardgen.game.model import GameBox
from cardgen.graphics import paths
from cardgen.graphics.color import Color
from cardgen.graphics.frame import Frame, Group, Shape, Stroke
from cardgen.graphics.geometry import Transform
from cardgen.layout.faces import Faces
from cardgen.sheets.product import Product

# In the colours of the SVG and the DXF.
_CUT = Stroke(Color(1, 0, 0), 0.2, join="round")
_FOLD = Stroke(Color(0, 0, 1), 0.2, (2.0, 1.0))


class ShopBox(NamedTuple):
    """`cuts` is by the name of each piece, which has a page of `artwork`."""

    inside: Inside
    artwork: list[Frame]
    cuts: dict[str, Cuts]

    @property
    def lines(self) -> list[Frame]:
        return [
            Frame(page, (Shape(paths.joined(folds), None, _FOLD), Shape(paths.joined(cuts), None, _CUT)))
            for page, cuts, folds in self.cuts.values()
        ]

    def cut_files(self, stem: str) -> Iterator[Product]:
        for piece, cuts in self.cuts.items():
            name, contents = f"{stem}-{piece}" if piece else stem, "the same lines, on the layers `cut` and `fold`"
            yield Product(f"{name}.svg", as_svg(cuts), contents)
            yield Product(f"{name}.dxf", as_dxf(cuts), contents)


def shop_box(faces: Faces, box: GameBox, stock: float, bleed: float) -> ShopBox:
    """A shop has sheets of any size, so it gets the best net."""
    net = next(nets(faces, box, stock, bleed))
    art, artwork, cuts = BoxArt(faces, box, net), [], {}
    for piece in net.pieces:
        page = piece.bounds.grown(bleed)
        placed = Transform.move(-page.x, -page.y)
        artwork.append(Frame(page.size, (Group(tuple(art.on(piece)), placed),)))
        cuts[piece.name.removeprefix("box.")] = Cuts.of(piece, placed, page.size)
    return ShopBox(net.inside, artwork, cuts)
