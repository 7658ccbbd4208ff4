"""`face` layers: another card's face, as a picture."""

from cardgen.base import limits
from cardgen.base.setting import Setting
from cardgen.graphics import paths
from cardgen.graphics.area import Area
from cardgen.graphics.frame import Group, Item
from cardgen.graphics.geometry import Box, Transform
from cardgen.layout import properties as types
from cardgen.layout.block import Context
from cardgen.layout.kinds.image import PictureBlock


class FaceBlock(PictureBlock):
    own_keys = {
        "face": Setting(types.string, "Draws the card with this id, scaled to the box."),
        "side": Setting(types.choice("front", "back"), "Which face of that card.", "front"),
        "radius": types.RADIUS,
    }
    keys_not_shown = ("face", "side")

    def prepare(self, context: Context) -> None:
        self._frame = context.expansion.other_face(self.values["face"], self.get("side"))
        self.shape = self._frame.size
        count, depth = _measure(self._frame.items)
        limits.FACE_NESTING.check(depth + 1)
        context.expansion.count(context.repeats * count, self.layer)

    def shown_inside(self, area: Area) -> str:
        return self._frame.content

    def draw(self, box: Box, area: Area) -> list[Item]:
        trim = Box(0, 0, *self.shape)
        placed = Transform.between(trim, self.fitted(box, False, "center", "center"))
        outline, radius = self._frame.cut, self.get("radius")
        clip = paths.rectangle(trim, radius) if radius and outline.kind == "rectangle" else outline.path()
        return [Group(self._frame.items, placed, clip, is_face=True, place=self.layer.place)]


def _measure(items: tuple[Item, ...]) -> tuple[int, int]:
    """How many items there are, and how deep their groups go."""
    inner = [_measure(item.items) for item in items if isinstance(item, Group)]
    return len(items) + sum(count - 1 for count, _ in inner), max((depth + 1 for _, depth in inner), default=0)
