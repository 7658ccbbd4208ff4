"""The one painter: frame items onto reportlab's canvas, in millimetres with y running down."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.memo import Memo
from cardgen.graphics.frame import (
    RGB_FORM,
    Drawing,
    Gradient,
    Group,
    Image,
    Item,
    Picture,
    Shadow,
    Shape,
    Text,
)
from cardgen.graphics.geometry import IDENTITY, Box, Transform
from cardgen.graphics.paths import Path
from cardgen.pdf.canvas import Canvas, Form, Shading
from cardgen.pdf.edges import stretched_edges
from cardgen.pdf.pen import Pen, Separation
from cardgen.pdf.rasters import RasterUses
from cardgen.pdf.shadings import shading
from cardgen.pdf.text_painter import TextPainter

# Holds any face or page. Some readers mishandle much larger numbers.
_EVERYWHERE = Box(-30000, -30000, 60000, 60000)


class _Stored(NamedTuple):
    form: Form
    rasters: RasterUses


class _InDrawing(NamedTuple):
    """The box of the drawing that is being painted, and the way from the present coordinates to it."""

    whole: Box
    outward: Transform


class Painter:
    """Faces and drawings are stored as forms. A form is named after its content, so equal ones are stored once."""

    def __init__(self, canvas: Canvas, bleeds: bool, separation: Separation | None) -> None:
        self._canvas, self._bleeds, self._separation = canvas, bleeds, separation
        self._pen = Pen(canvas, separation)
        self._texts = TextPainter(canvas, self._pen)
        self._rasters = RasterUses()
        self._edges: dict[tuple[str, Box], _Stored] = {}
        # By the id of their items, which are kept so that no others get it.
        self._faces: dict[int, tuple[_Stored, tuple[Item, ...]]] = {}
        self._shadings = Memo(self._color_shading)
        self._masks: dict[tuple[Gradient, Box], Form] = {}
        self._drawing: _InDrawing | None = None

    def paint(self, items: Iterable[Item], scale: float = 1) -> None:
        """`scale` is how much the items will be enlarged, which decides the resolution of pictures."""
        for item in items:
            if type(item) is Text:
                if item.shadow:
                    self._shadow(item, item.shadow)
                self._texts.paint(item)
            elif type(item) is Shape:
                self._shape(item)
            elif type(item) is Image:
                self._image(item, scale)
            elif type(item) is Group:
                self._group(item, scale)

    def finish(self, dpi: float, lossless: bool) -> None:
        """Store the fonts and pictures, now that all their uses are known."""
        self._texts.embed_fonts()
        self._rasters.store(self._canvas, dpi, self._separation.image if self._separation else None, lossless)

    def _shape(self, shape: Shape) -> None:
        fill = shape.fill
        if isinstance(fill, Gradient):
            if shape.path:
                self._gradient(shape.path, fill, shape.even_odd)
            fill = None
        self._pen.draw(shape.path, fill, shape.stroke, shape.even_odd)

    def _shadow(self, text: Text, shadow: Shadow) -> None:
        self._canvas.saveState()
        self._canvas.translate(shadow.x, shadow.y)
        # As one group, so that a translucent shadow is no darker where its letters and outline overlap.
        self._faded(partial(self._texts.paint_shadow, text, shadow.color._replace(alpha=1)), shadow.color.alpha, 1)
        self._canvas.restoreState()

    def _gradient(self, path: Path, gradient: Gradient, even_odd: bool) -> None:
        canvas = self._canvas
        canvas.saveState()
        self._pen.clip(path, even_odd)
        if gradient.transform != IDENTITY:
            canvas.transform(*gradient.transform)
        if any(color.alpha < 1 for _, color in gradient.stops):
            canvas.setSoftMask(self._mask(gradient))
        canvas.setFillAlpha(gradient.opacity)
        canvas.shade(self._shadings[gradient])
        canvas.restoreState()

    def _color_shading(self, gradient: Gradient) -> Shading:
        stops = [(at, self._pen.inks(color)) for at, color in gradient.stops]
        return self._canvas.makeShading(shading(gradient.coords, stops, self._pen.space))

    def _mask(self, gradient: Gradient) -> Form:
        """The opacity of a gradient's stops, as shades of grey."""
        canvas, reach = self._canvas, self._reach(gradient.transform)
        if (gradient, reach) not in self._masks:
            stops = [(at, [color.alpha]) for at, color in gradient.stops]
            self._begin_form(reach)
            canvas.shade(canvas.makeShading(shading(gradient.coords, stops, "DeviceGray")))
            self._masks[gradient, reach] = canvas.endForm("DeviceGray")
        return self._masks[gradient, reach]

    def _group(self, group: Group, scale: float) -> None:
        canvas, outer = self._canvas, self._drawing
        items, transform = group.items, group.transform
        canvas.saveState()
        if transform != IDENTITY:
            canvas.transform(*transform)
            scale *= max(math.hypot(transform.a, transform.b), math.hypot(transform.c, transform.d))
            if outer:
                self._drawing = _InDrawing(outer.whole, transform.then(outer.outward))
        if group.clip is not None:
            self._pen.clip(group.clip, group.clip_even_odd)
        if group.opacity < 1:
            self._faded(partial(self.paint, items), group.opacity, scale)
        elif group.is_face:
            # Faces may lie inside each other too deeply for the extra calls of `_store`.
            if id(items) not in self._faces:
                outer_rasters = self._begin_stored(_EVERYWHERE)
                self.paint(items)
                self._faces[id(items)] = self._end_stored(outer_rasters), items
            stored, _ = self._faces[id(items)]
            self._place(stored, scale)
        else:
            self.paint(items, scale)
        self._drawing = outer
        canvas.restoreState()

    def _faded(self, paint: Callable[[], None], opacity: float, scale: float) -> None:
        """Paint as one transparency group. The caller restores the graphics state."""
        if opacity == 1:
            paint()
            return
        stored = self._store(paint, self._reach(IDENTITY), self._pen.space)
        self._canvas.setFillAlpha(opacity)
        self._canvas.setStrokeAlpha(opacity)
        self._place(stored, scale)

    def _reach(self, transform: Transform) -> Box:
        """A box that holds all that can be seen. A drawing's own units may be far smaller than millimetres."""
        whole, outward = self._drawing or (_EVERYWHERE, IDENTITY)
        outward = transform.then(outward)
        has_no_inverse = outward.a * outward.d == outward.b * outward.c
        # The box is no larger than it must be: viewers drop a mask whose box, once enlarged, overflows their numbers.
        return _EVERYWHERE if has_no_inverse else outward.inverse().bounds(whole)

    def _begin_form(self, bounds: Box) -> None:
        self._canvas.beginForm("", bounds.x, bounds.y, bounds.right, bounds.bottom)

    def _begin_stored(self, bounds: Box) -> RasterUses:
        """Gives the rasters of what lies round the form, for `_end_stored`."""
        outer, self._rasters = self._rasters, RasterUses()
        self._begin_form(bounds)
        return outer

    def _end_stored(self, outer: RasterUses, group_space: str = "") -> _Stored:
        stored = _Stored(self._canvas.endForm(group_space), self._rasters)
        self._rasters = outer
        return stored

    def _store(self, paint: Callable[[], None], bounds: Box, group_space: str = "") -> _Stored:
        outer = self._begin_stored(bounds)
        paint()
        return self._end_stored(outer, group_space)

    def _place(self, stored: _Stored, scale: float) -> None:
        self._canvas.placeForm(stored.form)
        self._rasters.add_all(stored.rasters, scale)

    def _image(self, image: Image, scale: float) -> None:
        picture, box = image.picture, image.box
        if image.extend and self._bleeds:
            self._place(self._stored_edges(picture, box), 1)
        self._picture(picture, box, scale)

    def _stored_edges(self, picture: Picture, box: Box) -> _Stored:
        if (picture.key, box) not in self._edges:
            reach = box.grown(limits.BLEED_MM.most)
            edges = stretched_edges(picture, box, reach)
            self._edges[picture.key, box] = self._store(partial(self.paint, edges), reach)
        return self._edges[picture.key, box]

    def _picture(self, picture: Picture, box: Box, scale: float) -> None:
        canvas = self._canvas
        canvas.saveState()
        if isinstance(picture, Drawing):
            canvas.transform(*Transform.between(Box(0, 0, picture.width, picture.height), box))
            # A drawing is stored once for all sizes, so pixels inside it are all kept.
            self._place(self.stored_drawing(picture), math.inf)
        else:
            canvas.transform(box.width, 0, 0, -box.height, box.x, box.bottom)
            mm_per_pixel = scale * max(box.width / picture.width, box.height / picture.height)
            canvas.doForm(self._rasters.add(picture, mm_per_pixel))
        canvas.restoreState()

    def stored_drawing(self, drawing: Drawing) -> _Stored:
        """A drawing holds no text, so its form serves every PDF that has the same colours."""
        key = self._separation or RGB_FORM
        if key not in drawing.derived:
            whole, outer = Box(0, 0, drawing.width, drawing.height), self._drawing
            self._drawing = _InDrawing(whole, IDENTITY)
            drawing.derived[key] = self._store(partial(self.paint, drawing.items), whole)
            self._drawing = outer
        stored: _Stored = drawing.derived[key]
        return stored


def paint_ahead(drawing: Drawing) -> None:
    """It then carries its form. One that holds pictures is left for its PDF, which decides how they are stored."""
    if RGB_FORM not in drawing.derived and not drawing.holds_pictures:
        Painter(Canvas("en"), bleeds=False, separation=None).stored_drawing(drawing)
