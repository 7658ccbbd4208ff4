"""The one painter: frame items onto reportlab's canvas, in millimetres with y running down."""

import math
from collections.abc import Callable, Iterable
from functools import partial
from typing import NamedTuple

from cardgen.base import limits
from cardgen.graphics.frame import (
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
from cardgen.pdf.canvas import Canvas, Form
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


class Painter:
    """Faces and drawings are stored as forms. A form is named after its content, so equal ones are stored once."""

    def __init__(self, canvas: Canvas, bleeds: bool, separation: Separation | None) -> None:
        self._canvas, self._bleeds, self._separation = canvas, bleeds, separation
        self._pen = Pen(canvas, separation)
        self._texts = TextPainter(canvas, self._pen)
        self._rasters = RasterUses()
        self._stored: dict[object, _Stored] = {}
        # The box of the drawing that is being painted, and the way from the present coordinates to it.
        self._drawing: tuple[Box, Transform] | None = None

    def paint(self, items: Iterable[Item], scale: float = 1) -> None:
        """`scale` is how much the items will be enlarged, which decides the resolution of pictures."""
        for item in items:
            if isinstance(item, Shape):
                self._shape(item)
            elif isinstance(item, Text):
                if item.shadow:
                    self._shadow(item, item.shadow)
                self._texts.paint(item)
            elif isinstance(item, Image):
                self._image(item, scale)
            else:
                self._group(item, scale)

    def finish(self, dpi: float, lossless: bool) -> None:
        """Store the fonts and pictures, now that all their uses are known."""
        self._texts.embed_fonts()
        self._rasters.store(self._canvas, dpi, self._separation.image if self._separation else None, lossless)

    def _shape(self, shape: Shape) -> None:
        path, fill, stroke, even_odd, _ = shape
        if isinstance(fill, Gradient):
            if path:
                self._gradient(path, fill, even_odd)
            fill = None
        self._pen.draw(path, fill, stroke, even_odd)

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
            self._begin_form(self._reach(gradient.transform))
            canvas.shade(shading(gradient.coords, [(at, [c.alpha]) for at, c in gradient.stops], "DeviceGray"))
            canvas.setSoftMask(canvas.endForm("DeviceGray"))
        canvas.setFillAlpha(gradient.opacity)
        canvas.shade(shading(gradient.coords, [(at, self._pen.inks(c)) for at, c in gradient.stops], self._pen.space))
        canvas.restoreState()

    def _group(self, group: Group, scale: float) -> None:
        canvas, outer = self._canvas, self._drawing
        items, transform, clip, opacity, even_odd, is_face, _, _ = group
        canvas.saveState()
        if transform != IDENTITY:
            canvas.transform(*transform)
            scale *= max(math.hypot(transform.a, transform.b), math.hypot(transform.c, transform.d))
            self._drawing = outer and (outer[0], transform.then(outer[1]))
        if clip is not None:
            self._pen.clip(clip, even_odd)
        if opacity < 1:
            self._faded(lambda: self.paint(items), opacity, scale)
        elif is_face:
            # Faces may lie inside each other too deeply for the extra calls of `_store_once`.
            if id(items) not in self._stored:
                outer_rasters = self._begin_stored(_EVERYWHERE)
                self.paint(items)
                self._stored[id(items)] = self._end_stored(outer_rasters)
            self._place(self._stored[id(items)], scale)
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
        # It is no larger than that: viewers drop a mask whose box, once enlarged, overflows their numbers.
        return _EVERYWHERE if outward.a * outward.d == outward.b * outward.c else outward.inverse().bounds(whole)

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

    def _store_once(self, key: object, paint: Callable[[], None], bounds: Box) -> _Stored:
        if key not in self._stored:
            self._stored[key] = self._store(paint, bounds)
        return self._stored[key]

    def _place(self, stored: _Stored, scale: float) -> None:
        self._canvas.placeForm(stored.form)
        self._rasters.add_all(stored.rasters, scale)

    def _image(self, image: Image, scale: float) -> None:
        picture, box = image.picture, image.box
        if image.extend and self._bleeds:
            reach = box.grown(limits.BLEED_MM.most)
            edges = partial(self.paint, stretched_edges(picture, box, reach))
            self._place(self._store_once((picture.key, box), edges, reach), 1)
        self._picture(picture, box, scale)

    def _picture(self, picture: Picture, box: Box, scale: float) -> None:
        canvas = self._canvas
        canvas.saveState()
        if isinstance(picture, Drawing):
            canvas.transform(*Transform.between(Box(0, 0, picture.width, picture.height), box))
            # A drawing is stored once for all sizes, so pixels inside it are all kept.
            self._place(self._stored_drawing(picture), math.inf)
        else:
            canvas.transform(box.width, 0, 0, -box.height, box.x, box.bottom)
            mm_per_pixel = scale * max(box.width / picture.width, box.height / picture.height)
            canvas.doForm(self._rasters.add(picture, mm_per_pixel))
        canvas.restoreState()

    def _stored_drawing(self, drawing: Drawing) -> _Stored:
        """A drawing holds no text, so its form serves every PDF that has the same colours."""
        if self._separation not in drawing.derived:
            whole, outer = Box(0, 0, drawing.width, drawing.height), self._drawing
            self._drawing = whole, IDENTITY
            drawing.derived[self._separation] = self._store(lambda: self.paint(drawing.items), whole)
            self._drawing = outer
        stored: _Stored = drawing.derived[self._separation]
        return stored
