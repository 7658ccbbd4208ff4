"""`stack` and `row` layers."""

from collections.abc import Iterator

from cardgen.base.diagnostics import Problem
from cardgen.base.setting import Setting
from cardgen.graphics.area import Area
from cardgen.graphics.frame import Item
from cardgen.graphics.geometry import Box, Size
from cardgen.layout import properties as types
from cardgen.layout.block import Block, Context
from cardgen.layout.kinds.text import TextBlock
from cardgen.layout.properties import PADDING, SHARES, SURFACE_KEYS
from cardgen.text.typeset import largest_fitting

_FLOW_ROUNDS = 5
_FLOW_KEYS = SURFACE_KEYS | {
    "gap": Setting(types.signed_distance, "Room between the layers.", 0),
    "padding": PADDING,
    "shrink": Setting(types.choice("together", "apart"), "together: its texts shrink by the same share.", "apart"),
    "align": Setting(types.across, "Across: where the layers sit.", "left"),
    "valign": Setting(types.down, "Down: where the layers sit.", "top"),
}


class _FlowBlock(Block):
    """Children one after another along `_axis`: 0 in a row, 1 in a stack."""

    _axis: int
    default_box = "safe"
    places_children = True

    def prepare(self, context: Context) -> None:
        blocks = context.blocks(self.layer.children)
        self.children = [c for c in blocks if not c.is_empty or c.get("grow") or c.stated(self._axis, 1)]
        self._gaps = self.get("gap") * max(0, len(self.children) - 1)
        # Nested containers ask the same question many times over.
        self._sizes: dict[tuple[Block, float, Size], Size] = {}
        self._shortest_lengths: dict[float, float] = {}

    def shown_inside(self, area: Area) -> str:
        # Its layers are placed by it, and not by the safe area.
        return "".join([child.shown(area._replace(safe=area.trim)) for child in self.children])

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
        axis = self._axis
        if isinstance(child, _FlowBlock) and child._axis == axis and child.stated(axis, 1) is None:
            breadth = child.stated(1 - axis, room[1 - axis])
            return child._shortest(room[1 - axis] if breadth is None else breadth)
        return self._size(child, 0, room)[axis] or child.least_length

    def _shortest(self, breadth: float) -> float:
        """Its length when it is offered none. `natural` gives the same, but measures its layers again for a breadth."""
        if breadth not in self._shortest_lengths:
            inner = self.inside_padding(Box(0, 0, *self._along(0, Size(breadth, breadth)))).size
            self._shrink_together(inner)
            length = sum(self._lengths(inner, growing=False)) + self._gaps
            self._shortest_lengths[breadth] = self.with_padding(Size(length, length))[self._axis]
        return self._shortest_lengths[breadth]

    def _lengths(self, room: Size, growing: bool) -> list[float]:
        """Natural lengths, shrunk if they overflow; what is left is shared by `grow`."""
        available = room[self._axis] - self._gaps
        weights = [child.get("grow") * growing for child in self.children]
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

    def _forget_sizes(self) -> None:
        for block in (self, *_inside(self)):
            if isinstance(block, _FlowBlock):
                block._sizes.clear()
                block._shortest_lengths.clear()

    def _shrink_together(self, room: Size) -> None:
        """Give every text that may shrink the same share of its size: the largest share at which all fit."""
        if self.values.get("shrink") != "together":
            return
        texts = [block for block in _inside(self) if isinstance(block, TextBlock) and "shrink_to" in block.values]
        largest = max([text.get("font_size") for text in texts], default=0)

        def pin(size: float | None) -> None:
            for text in texts:
                own = text.get("font_size")
                text.pinned = size and min(own, max(text.values["shrink_to"], own * size / largest))
                text.overflows = False
            self._forget_sizes()

        def fits(size: float) -> bool:
            pin(size)
            lengths = self._lengths(room, growing=True)
            for child, length, kept in zip(self.children, lengths, apart, strict=True):
                # Pictures give way no further than they would if each text shrank by itself.
                if child.least_length and not child.get("grow") and length < kept - 0.01:
                    return False
                with self.report.catching(child.layer.place):
                    child.size(self._along(length, room), room)
            return sum(lengths) + self._gaps <= room[self._axis] + 0.01 and not any(text.overflows for text in texts)

        if not texts:
            return
        floor = min(text.values["shrink_to"] * largest / text.get("font_size") for text in texts)
        if floor >= largest:
            pin(largest)
        elif room[self._axis] <= 0:
            # A container asks for its least length by offering no room, so there is nothing to search for.
            pin(floor)
        else:
            pin(None)
            apart = self._lengths(room, growing=True)
            if not fits(largest):
                pin(largest_fitting(floor, largest, fits))

    def _flow_round(self, inner: Box, area: Area) -> None:
        """Text that flows round a box must know its place, which depends on the lengths of all the layers."""
        axis, placed = self._axis, None
        for _ in range(_FLOW_ROUNDS):
            lengths = self._lengths(inner.size, growing=True)
            if lengths == placed:
                return
            spare = max(0, inner.size[axis] - self._gaps - sum(lengths))
            position, placed = inner[axis] + spare * SHARES[self.get("valign" if axis else "align")], lengths
            for child, length in zip(self.children, lengths, strict=True):
                if isinstance(child, TextBlock):
                    child.move_to(*((inner.x, position) if axis else (position, inner.y)), area)
                position += length + self.get("gap")
            self._forget_sizes()
            self._shrink_together(inner.size)

    def natural(self, room: Size) -> Size:
        inner = self.inside_padding(Box(0, 0, *room)).size
        self._shrink_together(inner)
        # A row's height depends on the widths that its layers grow to. A stack is as short as it can be.
        lengths = self._lengths(inner, growing=self._axis == 0)
        across = [
            self._size(c, length, inner)[1 - self._axis]
            for c, length in zip(self.children, lengths, strict=True)
            if c.sets_breadth or c.stated(1 - self._axis, 1)
        ]
        breadth = max(across, default=0)
        return self.with_padding(self._along(sum(lengths) + self._gaps, Size(breadth, breadth)))

    def draw(self, box: Box, area: Area) -> list[Item]:
        axis, inner = self._axis, self.inside_padding(box)
        room = inner.size
        self._shrink_together(room)
        if any("avoid" in child.values for child in self.children):
            self._flow_round(inner, area)
        lengths = self._lengths(room, growing=True)
        spare = room[axis] - self._gaps - sum(lengths)
        if spare < -0.01:
            self._shorten_longest_text(lengths, -spare, room)
        main_key, cross_key = ("valign", "align") if axis else ("align", "valign")
        position = inner[axis] + max(spare, 0) * SHARES[self.get(main_key)]
        items = self.surface(box, area)
        for child, length in zip(self.children, lengths, strict=True):
            breadth, offset = room[1 - axis], 0.0
            if child.stated(1 - axis, 1) is not None or (cross_key in self.values and not child.spans):
                wanted = self._size(child, length, room)[1 - axis]
                if wanted > breadth + 0.01 and child.stated(1 - axis, 1) is not None:
                    self.report.extend(self._overflow(wanted, breadth).at(child.layer.place).diagnostics)
                breadth = min(wanted, breadth)
                offset = (room[1 - axis] - breadth) * SHARES[self.get(cross_key)]
            if axis and "align" in self.values and child.inherits_align:
                child.values = {"align": self.values["align"]} | child.values
            slot = (
                Box(inner.x + offset, position, breadth, length)
                if axis
                else Box(position, inner.y + offset, length, breadth)
            )
            items += child.render(slot, area._replace(is_card=False))
            position += length + self.get("gap")
        return items

    def _shorten_longest_text(self, lengths: list[float], excess: float, room: Size) -> None:
        """Take the excess from the longest text, so that the error names what can be shortened."""
        texts = [i for i, c in enumerate(self.children) if c.reports_overflow and c.stated(self._axis, 1) is None]
        longest = max(texts, key=lengths.__getitem__, default=None)
        if longest is None or lengths[longest] <= excess:
            raise self._overflow(room[self._axis] + excess, room[self._axis])
        lengths[longest] -= excess

    def _overflow(self, needs: float, has: float) -> Problem:
        hint = "make its layers or `gap` smaller, or its box larger"
        return Problem(
            f"the {self.layer.kind} does not fit",
            hint=hint,
            detail=f"needs {needs:.1f} mm, has {has:.1f}",
            code="text-overflow",
        )


def _inside(block: Block) -> Iterator[Block]:
    for child in getattr(block, "children", ()):
        yield child
        yield from _inside(child)


class StackBlock(_FlowBlock):
    own_keys = _FLOW_KEYS | {"stack": Setting(types.layer_list, "Layers from top to bottom.")}
    _axis = 1


class RowBlock(_FlowBlock):
    own_keys = _FLOW_KEYS | {"row": Setting(types.layer_list, "Layers from left to right.")}
    _axis = 0
