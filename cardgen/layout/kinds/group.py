"""`group` and `use` layers."""

from collections.abc import Callable, Iterator

from cardgen.base.setting import Setting
from cardgen.graphics import paths
from cardgen.graphics.area import Area
from cardgen.graphics.frame import Group, Item
from cardgen.graphics.geometry import Box, Size
from cardgen.layout import properties as types
from cardgen.layout.block import Block, Context
from cardgen.layout.model import Idle, Layer, Reads, Template


class _Container(Block):
    """Given a box, its layers measure from that box as though it were a card with no margins."""

    holds_layers = True
    keys_not_shown = ("use",)

    def hold(self, layers: list[Layer], context: Context) -> None:
        """Only to be measured does it need its blocks. Else its layers wait for `draw`, and cards can share them."""
        self._layers, self._context = layers, context.inside(context.is_measured or self.at is not None)
        self._shown = ""
        if self._context.is_measured:
            self.children = self._context.blocks(layers)

    def shown_inside(self, area: Area) -> str:
        if self._context.is_measured:
            return "".join([child.shown(area) for child in self.children])
        return self._shown

    def _wrapped(self, entries: str, inside: str) -> str:
        # Moving layers into a group or into another template changes nothing on the card.
        return f"[group{entries}{inside}]" if entries and inside else inside

    def natural(self, room: Size) -> Size:
        sizes = [Size(0, 0)]
        boxes = set()
        for child in self.children:
            if isinstance(child.box, tuple):
                boxes.add(child.box)
            else:
                sizes.append(child.size(room, room))
        # Repeated layers mostly share one box, so each box is worked out once.
        whole = Box(0, 0, *room)
        for written in boxes:
            box = Area(whole, whole).box(written)
            sizes.append(Size(box.right, box.bottom))
        return Size(max(size.width for size in sizes), max(size.height for size in sizes))

    def draw(self, box: Box, area: Area) -> list[Item]:
        inner = area if box == area.trim else Area(box, box)
        if self._context.is_measured:
            return [item for child in self.children for item in child.place(inner)]
        items, self._shown = self._context.expansion.lay_out(self._layers, self._context, inner)
        return items


class GroupBlock(_Container):
    own_keys = {
        "group": Setting(types.layer_list, "Layers drawn together. Given a box, they measure from it."),
        "clip": Setting(types.boolean, "Cut the group off at its box.", False),
        "radius": types.RADIUS,
    }
    clip: bool

    @classmethod
    def idle_keys(cls, layer: Layer, parent: str) -> Iterator[Idle]:
        if layer.fixed.get("clip") is False and layer.fixed.get("radius"):
            yield Idle("clip", "beside `radius`, which always cuts the group off", "remove one of the two")

    def prepare(self, context: Context) -> None:
        self.hold(self.layer.children, context)

    def draw(self, box: Box, area: Area) -> list[Item]:
        items = super().draw(box, area)
        if self.clip or self.radius:
            return [Group(tuple(items), clip=paths.rectangle(box, self.radius), place=self.layer.place)]
        return items


class UseBlock(_Container):
    own_keys = {"use": Setting(types.string, "Draws another template; `with` passes values.")}
    use: str

    @classmethod
    def further_reads(cls, layer: Layer, get_template: Callable[[str], Template]) -> Reads:
        return get_template(layer.fixed["use"]).reads if "use" in layer.fixed else Reads(complete=False)

    def prepare(self, context: Context) -> None:
        template = context.expansion.used_template(self.layer, self.use)
        scope = context.expansion.entered(template, context.scope)
        self.hold(template.layers, context.with_scope(scope, template))
