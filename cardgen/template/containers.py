"""`stack`, `row`, `group` and `use` layers."""

from cardgen import paths
from cardgen.diagnostics import Problem, Report
from cardgen.frame import Group, Item
from cardgen.geometry import Box, Size
from cardgen.template.block import Area, Block
from cardgen.template.model import Layer
from cardgen.template.properties import SHARES
from cardgen.template.texts import TextBlock
from cardgen.values import Fields

# A picture squeezed below this is reported rather than printed as a speck.
_LEAST_PICTURE_MM = 2.0


class _Container(Block):
    def __init__(self, layer: Layer, values: Fields, report: Report, children: list[Block]) -> None:
        super().__init__(layer, values, report)
        self.children = children


class GroupBlock(_Container):
    """Given a box, its layers measure from that box as though it were a card with no margins."""

    def natural(self, room: Size) -> Size:
        whole = Box(0, 0, *room)
        sizes = [Size(0, 0)]
        for child in self.children:
            if isinstance(child.values.get("box"), tuple):
                box = Area(whole, whole).box(child.values["box"])
                sizes.append(Size(box.right, box.bottom))
            else:
                sizes.append(child.size(room, room))
        return Size(*map(max, zip(*sizes, strict=True)))

    def draw(self, box: Box, area: Area) -> list[Item]:
        inner = area if box == area.trim else Area(box, box)
        items = [item for child in self.children for item in child.place(inner)]
        if self.values.get("clip") or self.values.get("radius"):
            return [Group(tuple(items), clip=paths.rectangle(box, self.values.get("radius", 0)))]
        return items


class FlowBlock(_Container):
    """Children one after another along `axis`: 0 in a row, 1 in a stack."""

    default_box = "safe"

    def __init__(self, layer: Layer, values: Fields, report: Report, children: list[Block]) -> None:
        super().__init__(
            layer,
            values,
            report,
            [
                c
                for c in children
                if c.values.get("text") != "" or c.values.get("grow") or c.stated(layer.kind == "stack", 1)
            ],
        )
        self._axis = int(layer.kind == "stack")
        self._gaps = values.get("gap", 0) * max(0, len(self.children) - 1)
        # Nested containers ask the same question many times over.
        self._sizes: dict[tuple[Block, float, Size], Size] = {}

    def _along(self, length: float, room: Size) -> Size:
        return Size(room.width, length) if self._axis else Size(length, room.height)

    def _size(self, child: Block, length: float, room: Size) -> Size:
        key = (child, length, room)
        if key not in self._sizes:
            self._sizes[key] = Size(0, 0)
            with self.report.catching(child.layer.place):
                self._sizes[key] = child.size(self._along(length, room), room)
        return self._sizes[key]

    def _least(self, child: Block, room: Size) -> float:
        least = self._size(child, 0, room)[self._axis]
        return least or (_LEAST_PICTURE_MM if child.layer.kind in ("image", "face") else 0)

    def _lengths(self, room: Size, growing: bool) -> list[float]:
        """Natural lengths, shrunk if they overflow; what is left is shared by `grow`."""
        available = room[self._axis] - self._gaps
        weights = [child.values.get("grow", 0) * growing for child in self.children]
        lengths = [
            self._least(child, room) if weight else self._size(child, max(available, 0), room)[self._axis]
            for child, weight in zip(self.children, weights, strict=True)
        ]
        if (excess := sum(lengths) - available) > 1e-6:
            gives = [max(0, length - self._least(c, room)) for c, length in zip(self.children, lengths, strict=True)]
            share = min(1, excess / sum(gives)) if any(gives) else 0
            lengths = [length - give * share for length, give in zip(lengths, gives, strict=True)]
        growers = [index for index, weight in enumerate(weights) if weight]
        # One whose share would be less than it needs keeps that, and the others share the rest.
        for index in sorted(growers, key=lambda i: -lengths[i] / weights[i]):
            rest = available - sum(length for length, weight in zip(lengths, weights, strict=True) if not weight)
            lengths[index] = max(lengths[index], rest * weights[index] / sum(weights))
            weights[index] = 0
        return lengths

    def natural(self, room: Size) -> Size:
        inner = self.inside_padding(Box(0, 0, *room)).size
        lengths = self._lengths(inner, growing=False)
        if self._axis == 0 and any(child.values.get("grow") for child in self.children):
            lengths = self._lengths(inner, growing=True)
        across = [
            self._size(c, length, inner)[1 - self._axis]
            for c, length in zip(self.children, lengths, strict=True)
            if c.layer.kind != "shape" or c.stated(1 - self._axis, 1)
        ]
        breadth = max(across, default=0)
        return self.with_padding(self._along(sum(lengths) + self._gaps, Size(breadth, breadth)))

    def draw(self, box: Box, area: Area) -> list[Item]:
        axis, inner = self._axis, self.inside_padding(box)
        room = inner.size
        lengths = self._lengths(room, growing=True)
        spare = room[axis] - self._gaps - sum(lengths)
        if spare < -0.01:
            self._blame(lengths, -spare, room)
        main_key, cross_key = ("valign", "align") if axis else ("align", "valign")
        position = inner[axis] + max(spare, 0) * SHARES[self.values.get(main_key, "top")]
        items = self.surface(box, area)
        for child, length in zip(self.children, lengths, strict=True):
            breadth, offset = room[1 - axis], 0.0
            if child.stated(1 - axis, 1) is not None or (cross_key in self.values and not _spans(child)):
                wanted = self._size(child, length, room)[1 - axis]
                if wanted > breadth + 0.01 and child.stated(1 - axis, 1) is not None:
                    self.report.extend(self._overflow(wanted, breadth).at(child.layer.place).diagnostics)
                breadth = min(wanted, breadth)
                offset = (room[1 - axis] - breadth) * SHARES[self.values.get(cross_key, "top")]
            if axis and "align" in self.values and isinstance(child, TextBlock):
                child.values = {"align": self.values["align"]} | child.values
            slot = (
                Box(inner.x + offset, position, breadth, length)
                if axis
                else Box(position, inner.y + offset, length, breadth)
            )
            items += child.render(slot, area._replace(is_card=False))
            position += length + self.values.get("gap", 0)
        return items

    def _blame(self, lengths: list[float], excess: float, room: Size) -> None:
        """Take the excess from the longest text, so that the error names what can be shortened."""
        texts = [i for i, c in enumerate(self.children) if isinstance(c, TextBlock) and c.stated(self._axis, 1) is None]
        longest = max(texts, key=lengths.__getitem__, default=None)
        if longest is None or lengths[longest] <= excess:
            raise self._overflow(room[self._axis] + excess, room[self._axis])
        lengths[longest] -= excess

    def _overflow(self, needs: float, has: float) -> Problem:
        hint = "make its layers or `gap` smaller, or its box larger"
        return Problem(f"the {self.layer.kind} does not fit", hint=hint, detail=f"needs {needs:.1f} mm, has {has:.1f}")


def _spans(child: Block) -> bool:
    """Rules and bars run the whole way across, however the others are aligned."""
    return child.values.get("shape") in ("line", "rect")
