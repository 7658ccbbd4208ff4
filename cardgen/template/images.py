"""`image` and `face` layers."""

from cardgen import paths
from cardgen.diagnostics import Diagnostic, Problem, Report
from cardgen.frame import Drawing, Frame, Group, Image, Item, Picture
from cardgen.geometry import Box, Size, Transform
from cardgen.template.block import Area, Block, into_bleed
from cardgen.template.model import Layer
from cardgen.template.properties import SHARES
from cardgen.values import Fields

# Pictures of the two common card sizes differ in shape by 0.2%; one with bleed differs by over 2%.
_SAME_SHAPE = 0.01
_USUAL_BLEEDS_MM = (2, 3, 3.175)
_SMALLEST_MM = 1.0


class _Proportioned(Block):
    shape: Size

    def natural(self, room: Size) -> Size:
        scales = [side / own for side, own in zip(room, self.shape, strict=True)]
        stated = [scale for scale, key in zip(scales, ("width", "height"), strict=True) if key in self.values]
        scale = min(stated or scales)
        return Size(self.shape.width * scale, self.shape.height * scale)

    def _fitted(self, box: Box, cover: bool) -> Box:
        if min(box.size) < _SMALLEST_MM / 5:
            raise Problem("no room is left for this picture", hint="shorten what is beside it, or give it a size")
        scale = (max if cover else min)(box.width / self.shape.width, box.height / self.shape.height)
        width, height = self.shape.width * scale, self.shape.height * scale
        across, down = (SHARES[self.values.get(key, "center")] for key in ("align", "valign"))
        return Box(box.x + (box.width - width) * across, box.y + (box.height - height) * down, width, height)


class ImageBlock(_Proportioned):
    def __init__(self, layer: Layer, values: Fields, report: Report, picture: Picture) -> None:
        super().__init__(layer, values, report)
        self._picture, self.shape = picture, Size(picture.width, picture.height)

    def draw(self, box: Box, area: Area) -> list[Item]:
        values = self.values
        fills_card = area.is_card and box.holds(area.trim, 0.01)
        on_trim = fills_card and area.trim.holds(box, 0.01)
        outer = (area.trim if fills_card else box).grown(values["bleed"]) if "bleed" in values else box
        same_shape = self._has_shape(outer.size)
        if on_trim and not same_shape:
            self._check_shape(box, outer)
        cover = values.get("fit", "cover" if fills_card and (same_shape or not on_trim) else "contain") == "cover"
        placed = self._fitted(outer, cover or (fills_card and same_shape))
        radius = values.get("radius", 0)
        bleeds = fills_card and (not on_trim or "bleed" in values or self.layer.lowest)
        if bleeds and not radius and placed.holds(area.trim, 0.01):
            return [Image(self._picture, placed, True, self.layer.place)]
        image = Image(self._picture, placed, False, self.layer.place)
        if not box.holds(placed, 0.001):
            return [Group((image,), clip=paths.rectangle(box if radius else into_bleed(box, area), radius))]
        return [Group((image,), clip=paths.rectangle(placed, radius))] if radius else [image]

    def _has_shape(self, size: Size) -> bool:
        return (
            abs(self.shape.width * size.height - self.shape.height * size.width)
            < _SAME_SHAPE * self.shape.height * size.width
        )

    def _check_shape(self, card: Box, expected: Box) -> None:
        """Bleed is never guessed: a wrong guess crops the borders of every card."""
        likely = [bleed for bleed in (0, *_USUAL_BLEEDS_MM) if self._has_shape(card.grown(bleed).size)]
        if isinstance(self._picture, Drawing) or ("fit" in self.values and not likely):
            return
        hint = "if the picture includes bleed, declare it, as in `bleed: 3`; else choose `fit: cover` or `contain`"
        detail = f"{self.shape.width} x {self.shape.height} pixels for {expected.size}"
        self.report.add(Diagnostic("the picture's shape is not the card's", self.layer.place, hint, "warning", detail))


class FaceBlock(_Proportioned):
    """Another card's face, as a picture."""

    def __init__(self, layer: Layer, values: Fields, report: Report, frame: Frame) -> None:
        super().__init__(layer, values, report)
        self._frame, self.shape = frame, frame.size

    def draw(self, box: Box, area: Area) -> list[Item]:
        trim = Box(0, 0, *self.shape)
        outline = paths.rectangle(trim, self.values.get("radius", 0))
        placed = Transform.between(trim, self._fitted(box, cover=False))
        return [Group(self._frame.items, placed, outline, is_face=True)]
