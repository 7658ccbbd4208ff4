"""The painter's part for text: runs of glyphs, with their outlines and shadows."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from cardgen.base.memo import Memo
from cardgen.graphics.color import Color
from cardgen.graphics.frame import SLANT, Run, Stroke, Text, Typeface
from cardgen.graphics.geometry import Transform
from cardgen.graphics.paths import control_bounds, numbers
from cardgen.pdf.canvas import Canvas, Form
from cardgen.pdf.fonts import FontUse
from cardgen.pdf.pen import Pen

_FILLED, _STROKED, _FILLED_AND_STROKED, _INVISIBLE = 0, 1, 2, 3
# In ems, for a family that has no bold.
_THICKENING = 0.035
# Round the shape of a letter, so that its box does not cut into its smoothed edge.
_CLEAR_EMS = 0.1
_paint_of = attrgetter("color", "thickened")


class TextPainter:
    def __init__(self, canvas: Canvas, pen: Pen) -> None:
        self._canvas, self._pen = canvas, pen
        self._fonts = Memo[Typeface, FontUse](lambda font: FontUse(font, f"F{len(self._fonts) + 1}"))
        self._shapes = Memo[tuple[Typeface, int, Color | None, Stroke], Form | None](lambda key: self._shape_of(*key))

    def embed_fonts(self) -> None:
        for use in self._fonts.values():
            use.embed(self._canvas)

    def paint(self, text: Text) -> None:
        """All but its shadow."""
        canvas = self._canvas
        if text.outline:
            self._outline(text.runs, text.outline)
        if text.copied:
            words = text.copied.encode("utf-16-be").hex()
            canvas.addLiteral(f"/Span <</ActualText <feff{words}> >> BDC")
            self._letters(text.runs, text.color)
            canvas.addLiteral("EMC")
        else:
            self._letters(text.runs, text.color)

    def paint_shadow(self, text: Text, color: Color) -> None:
        outline_width = text.outline.width if text.outline else 0
        for run in text.runs:
            width = max(outline_width, _THICKENING * run.size) if run.thickened else outline_width
            self._as_shapes(run, color, Stroke(color, width, join="round"))

    def _as_shapes(self, run: Run, fill: Color | None, stroke: Stroke) -> None:
        """For a second copy of letters. As text, PDFium would copy it out among the first, or in their place."""
        canvas = self._canvas
        stroke = stroke._replace(width=stroke.width / run.size)
        canvas.saveState()
        canvas.transform(*Transform.turn(run.angle).then(Transform.move(run.x, run.y)))
        canvas.transform(*_em_square(run.size, run.slanted))
        # The origin moves from letter to letter, since the same few steps pack well.
        along = origin_x = origin_y = 0.0
        for cluster in run.clusters:
            for glyph in cluster.glyphs:
                if form := self._shapes[run.font, glyph.id, fill, stroke]:
                    x, y = round(along + glyph.x, 4), round(glyph.y, 4)
                    canvas.translate(round(x - origin_x, 4), round(y - origin_y, 4))
                    canvas.placeForm(form)
                    origin_x, origin_y = x, y
                along += glyph.advance
            if cluster.glyphs:
                along += run.spacing / run.size
        canvas.restoreState()

    def _shape_of(self, font: Typeface, glyph: int, fill: Color | None, stroke: Stroke) -> Form | None:
        """None for a glyph with no ink."""
        path = font.outline_in_ems(glyph)
        if not path:
            return None
        bounds = control_bounds(path).grown(stroke.width + _CLEAR_EMS)
        self._canvas.beginForm("", bounds.x, bounds.y, bounds.right, bounds.bottom)
        self._pen.draw(path, fill, stroke)
        return self._canvas.endForm()

    def _outline(self, runs: Sequence[Run], stroke: Stroke) -> None:
        if len(runs) > 1:
            for run in runs:
                self._as_shapes(run, None, stroke)
            return
        # Text is smaller and quicker, and for a single run an empty replacement text keeps it out of copies.
        self._canvas.addLiteral("/Span <</ActualText ()>> BDC")
        self._canvas.saveState()
        self._pen.set_stroke(stroke)
        self._runs(runs, _STROKED)
        self._canvas.restoreState()
        self._canvas.addLiteral("EMC")

    def _letters(self, runs: Sequence[Run], usual: Color) -> None:
        for (own, thickened), same in groupby(runs, _paint_of):
            color = own or usual
            if color.alpha == 1 and not thickened:
                self._pen.set_fill(color)
                self._runs(same, _FILLED)
            elif color.alpha == 0:
                self._canvas.saveState()
                self._runs(same, _INVISIBLE)
                self._canvas.restoreState()
            else:
                for run in same:
                    self._thickened_or_translucent(run, color)

    def _thickened_or_translucent(self, run: Run, color: Color) -> None:
        self._canvas.saveState()
        self._pen.set_fill(color)
        if run.thickened:
            self._pen.set_stroke(Stroke(color, run.size * _THICKENING, join="round"))
        self._runs((run,), _FILLED_AND_STROKED if run.thickened else _FILLED)
        self._canvas.restoreState()

    def _runs(self, runs: Iterable[Run], mode: int) -> None:
        operators = []
        font, spacing = None, 0.0
        for clusters, own_font, size, x, y, own_spacing, slanted, _, _, angle in runs:
            if own_font is not font:
                font, use = own_font, self._fonts[own_font]
                operators.append(use.choice)
            if own_spacing / size != spacing:
                spacing = own_spacing / size
                operators.append(f"{numbers(spacing, places=6)} Tc")
            operators.append(f"{_axes(size, slanted, angle)} {x:.2f} {y:.2f} Tm {use.operators(clusters)}")
        if spacing:
            operators.append("0 Tc")
        self._canvas.showGlyphs(operators, mode)


def _em_square(size: float, slanted: bool) -> Transform:
    """From a font's ems, whose y runs up, to mm."""
    return Transform(size, 0, size * SLANT if slanted else 0, -size)


@lru_cache(maxsize=4096)
def _axes(size: float, slanted: bool, angle: float) -> str:
    """The first four numbers of a text matrix."""
    em = _em_square(size, slanted)
    if angle:
        em = em.then(Transform.turn(angle))
    return numbers(em.a, em.b, em.c, em.d, places=6)
