"""The painter's part for text: runs of glyphs, with their outlines and shadows."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import groupby
from operator import attrgetter

from cardgen.base.memo import Memo
from cardgen.graphics.color import Color
from cardgen.graphics.frame import SLANT, Run, Stroke, Text, Typeface
from cardgen.graphics.geometry import Transform
from cardgen.pdf.canvas import Canvas
from cardgen.pdf.fonts import FontUse
from cardgen.pdf.pen import Pen

_FILLED, _STROKED, _FILLED_AND_STROKED, _INVISIBLE = 0, 1, 2, 3
# In ems, for a family that has no bold.
_THICKENING = 0.035
_paint_of, _angle = attrgetter("color", "thickened"), attrgetter("angle")


class TextPainter:
    def __init__(self, canvas: Canvas, pen: Pen) -> None:
        self._canvas, self._pen = canvas, pen
        self._fonts = Memo[Typeface, FontUse](lambda font: FontUse(font, f"F{len(self._fonts) + 1}"))

    def embed_fonts(self) -> None:
        for use in self._fonts.values():
            use.embed(self._canvas)

    def paint(self, text: Text) -> None:
        """All but its shadow."""
        canvas = self._canvas
        if text.outline:
            self._outline(text.runs, text.outline)
        if any(map(_angle, text.runs)):
            # Readers cannot put the letters of an arc together again.
            words = "".join([run.text for run in text.runs]).encode("utf-16-be").hex()
            canvas.addLiteral(f"/Span <</ActualText <feff{words}> >> BDC")
            self._letters(text.runs, text.color)
            canvas.addLiteral("EMC")
        else:
            self._letters(text.runs, text.color)

    def paint_shadow(self, text: Text, color: Color) -> None:
        for run in text.runs:
            width = max(text.outline.width if text.outline else 0, _THICKENING * run.size * run.thickened)
            self._as_shapes(run, color, Stroke(color, width, join="round"))

    def _as_shapes(self, run: Run, fill: Color | None, stroke: Stroke) -> None:
        """For a second copy of letters. As text, PDFium would copy it out among the first, or in their place."""
        canvas, stroke, along = self._canvas, stroke._replace(width=stroke.width / run.size), 0.0
        canvas.saveState()
        canvas.transform(*Transform.turn(run.angle).then(Transform.move(run.x, run.y)))
        canvas.transform(run.size, 0, run.size * SLANT * run.slanted, -run.size, 0, 0)
        for cluster in run.clusters:
            for glyph, advance, x, y in cluster.glyphs:
                canvas.saveState()
                canvas.translate(along + x, y)
                self._pen.draw(run.font.outline_in_ems(glyph), fill, stroke)
                canvas.restoreState()
                along += advance
            along += run.spacing / run.size * bool(cluster.glyphs)
        canvas.restoreState()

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
                continue
            if color.alpha == 0:
                self._canvas.saveState()
                self._runs(same, _INVISIBLE)
                self._canvas.restoreState()
                continue
            for run in same:
                self._canvas.saveState()
                self._pen.set_fill(color)
                if thickened:
                    self._pen.set_stroke(Stroke(color, run.size * _THICKENING, join="round"))
                self._runs((run,), _FILLED_AND_STROKED if thickened else _FILLED)
                self._canvas.restoreState()

    def _runs(self, runs: Iterable[Run], mode: int) -> None:
        text, current, current_spacing = self._canvas.beginGlyphText(), None, 0.0
        if mode != _FILLED:
            text.setTextRenderMode(mode)
        for clusters, font, size, x, y, spacing, slanted, _, _, angle in runs:
            use = self._fonts[font]
            if use is not current:
                current = use
                text.setGlyphFont(use.name)
            if spacing / size != current_spacing:
                current_spacing = spacing / size
                text.setCharSpace(current_spacing)
            text.setTextTransform(*_matrix(size, slanted, angle, x, y))
            text.showGlyphs(use.operators(clusters))
        if current_spacing:
            text.setCharSpace(0)
        self._canvas.drawText(text)


@lru_cache(maxsize=4096)
def _matrix(size: float, slanted: bool, angle: float, x: float, y: float) -> tuple[float, ...]:
    upright = Transform(size, 0, size * SLANT * slanted, -size)
    return *(upright.then(Transform.turn(angle)) if angle else upright)[:4], round(x, 2), round(y, 2)
