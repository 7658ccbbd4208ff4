"""A face taken apart into marks (shapes and pictures) and signs (text and icons), in the order of painting."""

import os
from collections.abc import Hashable
from typing import NamedTuple

from cardgen.base.diagnostics import Place
from cardgen.graphics.color import Color
from cardgen.graphics.frame import Drawing, Frame, Group, Image, Item, Shape, Text
from cardgen.graphics.geometry import Box, Transform
from cardgen.graphics.paths import control_bounds
from cardgen.proof.marks import Mark, PictureMark, ShapeMark, Surroundings
from cardgen.proof.signs import Icon, Words

# An `image` layer up to this size is an icon.
_LARGEST_ICON_MM = 15
_ON_THE_FACE = Surroundings()


class Code(NamedTuple):
    """A QR code, `side` modules wide. `above` is how many marks were painted before its dark squares."""

    side: int
    color: Color
    place: Place | None
    around: Surroundings
    above: int


class Parts:
    def __init__(self) -> None:
        self.marks: list[Mark] = []
        self.texts: list[Words] = []
        self.icons: list[Icon] = []
        self.codes: list[Code] = []
        # The marks that are pictures of the face's own layers.
        self.pictures: list[PictureMark] = []


class Dissector:
    """Equal shapes and pictures of different faces become one mark, so what a mark has worked out serves them all."""

    def __init__(self) -> None:
        self._shapes: dict[tuple[Shape, Surroundings], ShapeMark] = {}
        self._pictures: dict[Hashable, PictureMark] = {}
        self._faces: dict[tuple[int, Surroundings], PictureMark] = {}
        self._insides: dict[Hashable, Surroundings] = {}

    @property
    def remembered(self) -> int:
        return len(self._shapes) + len(self._pictures) + len(self._faces) + len(self._insides)

    def parts_of(self, frame: Frame) -> Parts:
        parts = Parts()
        self._add(frame.items, _ON_THE_FACE, parts)
        return parts

    def _add(self, items: tuple[Item, ...], around: Surroundings, parts: Parts) -> None:
        for item in items:
            if type(item) is Text:
                if item.ink:
                    parts.texts.append(Words(item, around, len(parts.marks)))
            elif type(item) is Shape:
                parts.marks.append(self._shape(item, around))
            elif type(item) is Image:
                self._add_picture(item, around, parts)
            elif type(item) is Group:
                inside = self._inside(item, around)
                if item.is_face:
                    parts.marks.append(self._face(item, inside))
                else:
                    self._add(item.items, inside, parts)
                    if item.qr_side:
                        dark = item.items[-1]
                        assert isinstance(dark, Shape) and isinstance(dark.fill, Color)
                        parts.codes.append(Code(item.qr_side, dark.fill, item.place, inside, len(parts.marks) - 1))

    def _shape(self, shape: Shape, around: Surroundings) -> ShapeMark:
        mark = self._shapes.get((shape, around))
        if mark is None:
            mark = self._shapes[shape, around] = ShapeMark(shape, around)
        return mark

    def _inside(self, group: Group, around: Surroundings) -> Surroundings:
        key = (around, group.transform, group.clip, group.clip_even_odd, group.opacity, group.place, group.allow)
        inside = self._insides.get(key)
        if inside is None:
            inside = self._insides[key] = around.inside(group)
        return inside

    def _face(self, group: Group, inside: Surroundings) -> PictureMark:
        """Another card's face is judged on its own card. Here it is only a picture."""
        # The mark keeps the items alive, so no others can get their id.
        key = (id(group.items), inside)
        if key not in self._faces:
            box = control_bounds(group.clip) if group.clip else Box(0, 0, 1, 1)
            moved = Group(group.items, Transform.move(-box.x, -box.y))
            picture = Drawing(f"face {os.urandom(8).hex()}", box.width, box.height, (moved,))
            self._faces[key] = PictureMark(Image(picture, box, place=group.place), inside)
        return self._faces[key]

    def _add_picture(self, image: Image, around: Surroundings, parts: Parts) -> None:
        key = (image.picture.key, image.box, image.place, around)
        mark = self._pictures.get(key)
        if mark is None:
            mark = self._pictures[key] = PictureMark(image, around)
        # A picture with no layer of its own stands in the text before it.
        if image.place is None and parts.texts:
            parts.icons.append(Icon(mark, parts.texts[-1].place, len(parts.marks), is_inline=True))
            return
        if mark.longer_side <= _LARGEST_ICON_MM:
            parts.icons.append(Icon(mark, image.place, len(parts.marks), is_inline=False))
        parts.marks.append(mark)
        parts.pictures.append(mark)
