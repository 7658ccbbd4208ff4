"""The cuts and folds of one page, as SVG and as DXF."""

import io
from collections.abc import Sequence
from typing import NamedTuple

import ezdxf
from ezdxf.filemanagement import new
from ezdxf.units import MM

from cardgen.box.net import Piece
from cardgen.graphics import paths
from cardgen.graphics.geometry import Size, Transform

# Each layer's colour in SVG and in DXF. Cutting programs tell cuts from folds by colour or by layer.
_COLORS = {"cut": ("#ff0000", 1), "fold": ("#0000ff", 5)}
_DXF_TOLERANCE_MM = 0.01


class Cuts(NamedTuple):
    """In mm from the page's top left corner."""

    page: Size
    cuts: Sequence[paths.Path]
    folds: Sequence[paths.Path]

    @classmethod
    def of(cls, piece: Piece, placed: Transform, page: Size) -> "Cuts":
        folds = [paths.transformed(paths.polyline(fold), placed) for fold in piece.folds]
        return cls(page, [paths.transformed(piece.outline, placed)], folds)

    @property
    def layers(self) -> dict[str, Sequence[paths.Path]]:
        """Folds come first, since a piece that is cut out can move."""
        return {"fold": self.folds, "cut": self.cuts} if self.folds else {"cut": self.cuts}


def as_svg(cuts: Cuts) -> bytes:
    width, height = (paths.numbers(side) for side in cuts.page)
    lines = [
        '<?xml version="1.0" encoding="UTF-8"?>',
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape" '
        f'width="{width}mm" height="{height}mm" viewBox="0 0 {width} {height}">',
    ]
    for name, layer in cuts.layers.items():
        pen = f'fill="none" stroke="{_COLORS[name][0]}" stroke-width="0.1"'
        lines.append(f'<g id="{name}" inkscape:groupmode="layer" inkscape:label="{name}" {pen}>')
        lines += [*(f'<path d="{paths.svg_data(path)}"/>' for path in layer), "</g>"]
    return "\n".join([*lines, "</svg>", ""]).encode()


def as_dxf(cuts: Cuts) -> bytes:
    """Its origin is the page's bottom left corner. Curves become short lines, which every program reads."""
    # Without this, each file would carry the time and a random number.
    ezdxf.options.write_fixed_meta_data_for_testing = True  # type: ignore[attr-defined]
    document = new("R2000", units=MM)
    space = document.modelspace()
    space.reset_limits((0, 0), cuts.page)
    for name, layer in cuts.layers.items():
        document.layers.add(name, color=_COLORS[name][1])
        for line in (line for path in layer for line in paths.flattened(path, _DXF_TOLERANCE_MM)):
            points = [(round(x, 4), round(cuts.page.height - y, 4)) for x, y in line]
            closed = points[0] == points[-1]
            space.add_lwpolyline(points[:-1] if closed else points, close=closed, dxfattribs={"layer": name})
    stream = io.StringIO()
    document.write(stream)
    return stream.getvalue().encode("ascii")
