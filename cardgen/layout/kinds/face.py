"""`face` layers: another card's face, as a picture."""

from cardgen.base import limits
from cardgen.base.setting import Setting
from cardgen.graphics import paths
from cardgen.graphics.area import Area
from cardgen.graphics.color import WHITE
from cardgen.graphics.frame import Group, Item, Shape
from cardgen.graphics.geometry import Box, Transform
from cardgen.graphics.grounds import background
from cardgen.layout import properties as types
from cardgen.layout.block import Context
from cardgen.layout.kinds.image import PictureBlock

# Paper that reached the very edge would show as a pale rim round a dark face.
_PAPER_INSET_MM = 0.05


class FaceBlock(PictureBlock):
    own_keys = {
        "face": Setting(types.string, "Draws the card with this id, scaled to the box."),
        "side": Setting(types.choice("front", "back"), "Which face of that card.", "front"),
        "radius": types.RADIUS,
    }
    face: str
    side: str
    keys_not_shown = ("face", "side")

    def prepare(self, context: Context) -> None:
        self._frame = context.expansion.other_face(self.face, self.side)
        self.shape = self._frame.size
        count, depth = _measure(self._frame.items)
        limits.FACE_NESTING.check(depth + 1)
        context.expansion.count(context.repeats * count, self.layer)

    def shown_inside(self, area: Area) -> str:
        return self._frame.content

    def draw(self, box: Box, area: Area) -> list[Item]:
        trim = Box(0, 0, *self.shape)
        placed = Transform.between(trim, self.fitted(box, False, "center", "center"))
        face = Group(self._frame.items, placed, self._outline(0), is_face=True, place=self.layer.place)
        if background(self._frame.items, trim):
            return [face]
        # A face has white paper under it on its own card, so it brings that along.
        paper = Shape(paths.transformed(self._outline(_PAPER_INSET_MM), placed), WHITE, place=self.layer.place)
        return [paper, face]

    def _outline(self, inset: float) -> paths.Path:
        outline, radius = self._frame.cut, self.radius
        if radius and outline.kind == "rectangle":
            return paths.rectangle(outline.box.grown(-inset), radius)
        return outline.path(-inset)


def _measure(items: tuple[Item, ...]) -> tuple[int, int]:
    """How many items there are, and how deep their groups go."""
    count = depth = 0
    for item in items:
        if isinstance(item, Group):
            inner_count, inner_depth = _measure(item.items)
            count, depth = count + inner_count, max(depth, inner_depth + 1)
        else:
            count += 1
    return count, depth
