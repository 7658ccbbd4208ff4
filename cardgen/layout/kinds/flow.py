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
    """Layers one after another. A length runs the way that they follow each other, and a breadth across that."""

    gap: float
    shrink: str
    align: str
    valign: str
    default_box = "safe"
    holds_layers = places_children = True

    # What a stack and a row each do in their own way.

    def _length_of(self, size: Size) -> float:
        raise NotImplementedError

    def _breadth_of(self, size: Size) -> float:
        raise NotImplementedError

    def _size_of(self, length: float, breadth: float) -> Size:
        raise NotImplementedError

    def _stated_length(self, child: Block) -> float | None:
        raise NotImplementedError

    def _stated_breadth(self, child: Block, whole: float = 1) -> float | None:
        raise NotImplementedError

    def _start(self, inner: Box, spare: float) -> float:
        """Where the first layer begins, if the layers leave a `spare` length."""
        raise NotImplementedError

    def _share_across(self) -> float | None:
        """How much of its spare breadth lies before a layer. None if the layers are not aligned, but stretched."""
        raise NotImplementedError

    def _slot(self, inner: Box, position: float, length: float, indent: float, breadth: float) -> Box:
        raise NotImplementedError

    def _natural_lengths(self, room: Size) -> list[float]:
        raise NotImplementedError

    def prepare(self, context: Context) -> None:
        blocks = context.inside(is_measured=True).blocks(self.layer.children)
        self.children = [block for block in blocks if not block.is_empty or block.grow or self._stated_length(block)]
        self._gaps = self.gap * max(0, len(self.children) - 1)
        # Nested containers ask the same question many times over.
        self._sizes: dict[tuple[Block, float, Size], Size] = {}
        self._shortest_lengths: dict[float, float] = {}
        # The stacks and rows inside it, and the texts that may shrink, however deep they lie.
        inside = list(_inside(self))
        self._flows = [block for block in inside if isinstance(block, _FlowBlock)]
        self._shrinking = [(text, text.shrink_to) for text in inside if isinstance(text, TextBlock) and text.shrink_to]
        self.runs_on = any(block.runs_on for block in inside)

    def shown_inside(self, area: Area) -> str:
        # Its layers are placed by it, and not by the safe area.
        area = area._replace(safe=area.trim)
        return "".join([child.shown(area) for child in self.children])

    def _size(self, child: Block, length: float, room: Size) -> Size:
        """The size of a layer that is offered this length."""
        key = (child, length, room)
        size = self._sizes.get(key)
        if size is None:
            size = self._sizes[key] = self._measure(child, length, room)
        return size

    def _measure(self, child: Block, length: float, room: Size) -> Size:
        try:
            return child.size(self._size_of(length, self._breadth_of(room)), room)
        except Problem as problem:
            self.report.extend(problem.at(child.layer.place).diagnostics)
            return Size(0, 0)

    def _forget_sizes(self) -> None:
        for flow in (self, *self._flows):
            flow._sizes.clear()
            flow._shortest_lengths.clear()

    def _least(self, child: Block, room: Size) -> float:
        """The length to which a layer can shrink."""
        if isinstance(child, type(self)) and self._stated_length(child) is None:
            whole = self._breadth_of(room)
            stated = self._stated_breadth(child, whole)
            return child._shortest(whole if stated is None else stated)
        return self._length_of(self._size(child, 0, room)) or child.least_length

    def _shortest(self, breadth: float) -> float:
        """Its length when it is offered none. `natural` gives the same, but measures its layers again for a breadth."""
        if breadth not in self._shortest_lengths:
            inner = self.without_padding(self._size_of(0, breadth))
            self._shrink_together(inner)
            length = sum(self._lengths(inner, growing=False)) + self._gaps
            self._shortest_lengths[breadth] = self._length_of(self.with_padding(self._size_of(length, breadth)))
        return self._shortest_lengths[breadth]

    def _lengths(self, room: Size, growing: bool) -> list[float]:
        """Natural lengths, shrunk if they overflow. If `growing`, what is left is shared by `grow`."""
        available = self._length_of(room) - self._gaps
        lengths = []
        for child in self.children:
            if growing and child.grow and not (self.runs_on and _holds_running_text(child)):
                lengths.append(self._least(child, room))
            else:
                lengths.append(self._length_of(self._size(child, max(available, 0), room)))
        excess = sum(lengths) - available
        if excess > 1e-6:
            lengths = self._squeezed(lengths, excess, room)
        if growing:
            _grow(lengths, [child.grow for child in self.children], available)
        return lengths

    def _squeezed(self, lengths: list[float], excess: float, room: Size) -> list[float]:
        """Each layer gives up the same share of what it can give."""
        can_give = [
            max(0, length - self._least(child, room)) for child, length in zip(self.children, lengths, strict=True)
        ]
        share = min(1, excess / sum(can_give)) if any(can_give) else 0
        return [length - most * share for length, most in zip(lengths, can_give, strict=True)]

    def _shrink_together(self, room: Size) -> None:
        """Give every text that may shrink the same share of its size: the largest share at which all fit.

        A share is named by the size that it gives to the largest text.
        """
        if self.shrink != "together" or not self._shrinking:
            return
        largest = max(text.font_size for text, _ in self._shrinking)
        floor = min(least * largest / text.font_size for text, least in self._shrinking)
        if floor >= largest:
            self._pin(largest, largest)
            return
        if self._length_of(room) <= 0:
            # A container asks for its least length by offering no room, so there is nothing to search for.
            self._pin(floor, largest)
            return
        kept = self._lengths_of_pictures(room)

        def fits(size: float) -> bool:
            self._pin(size, largest)
            return self._all_fit(room, kept)

        if not fits(largest):
            self._pin(largest_fitting(floor, largest, fits), largest)

    def _pin(self, size: float, largest: float) -> None:
        for text, least in self._shrinking:
            text.pinned = min(text.font_size, max(least, text.font_size * size / largest))
            text.overflows = False
        self._forget_sizes()

    def _lengths_of_pictures(self, room: Size) -> dict[Block, float]:
        """As they would be if each text shrank by itself. Shrinking together, pictures give way no further."""
        pictures = [child for child in self.children if child.least_length and not child.grow]
        if not pictures:
            return {}
        for text, _ in self._shrinking:
            text.pinned = None
        self._forget_sizes()
        lengths = dict(zip(self.children, self._lengths(room, growing=True), strict=True))
        return {picture: lengths[picture] for picture in pictures}

    def _all_fit(self, room: Size, kept: dict[Block, float]) -> bool:
        lengths = self._lengths(room, growing=True)
        if sum(lengths) + self._gaps > self._length_of(room) + 0.01:
            return False
        for child, length in zip(self.children, lengths, strict=True):
            if child in kept and length < kept[child] - 0.01:
                return False
            # This sets `overflows` on the texts in it.
            self._measure(child, length, room)
        return not any(text.overflows for text, _ in self._shrinking)

    def _flow_round(self, inner: Box, area: Area) -> None:
        """Text that flows round a box must know its place, which depends on the lengths of all the layers."""
        room, lengths_before = inner.size, None
        for _ in range(_FLOW_ROUNDS):
            lengths = self._lengths(room, growing=True)
            if lengths == lengths_before:
                return
            lengths_before = lengths
            position = self._start(inner, max(0, self._spare(room, lengths)))
            for child, length in zip(self.children, lengths, strict=True):
                if isinstance(child, TextBlock):
                    slot = self._slot(inner, position, length, 0, 0)
                    child.move_to(slot.x, slot.y, area)
                position += length + self.gap
            self._forget_sizes()
            self._shrink_together(room)

    def _spare(self, room: Size, lengths: list[float]) -> float:
        return self._length_of(room) - self._gaps - sum(lengths)

    def natural(self, room: Size) -> Size:
        inner = self.without_padding(room)
        self._shrink_together(inner)
        lengths = self._natural_lengths(inner)
        breadths = [
            self._breadth_of(self._size(child, length, inner))
            for child, length in zip(self.children, lengths, strict=True)
            if child.sets_breadth or self._stated_breadth(child)
        ]
        return self.with_padding(self._size_of(sum(lengths) + self._gaps, max(breadths, default=0)))

    def draw(self, box: Box, area: Area) -> list[Item]:
        inner = self.inside_padding(box)
        room = inner.size
        self._shrink_together(room)
        if any(isinstance(child, TextBlock) and child.avoid for child in self.children):
            self._flow_round(inner, area)
        lengths = self._lengths(room, growing=True)
        spare = self._spare(room, lengths)
        if spare < -0.01:
            self._shorten_longest_text(lengths, -spare, room)
        position = self._start(inner, max(spare, 0))
        items = self.surface(box, area)
        child_area = area._replace(is_card=False)
        for child, length in zip(self.children, lengths, strict=True):
            indent, breadth = self._across(child, length, room)
            items += child.render(self._slot(inner, position, length, indent, breadth), child_area)
            position += length + self.gap
        return items

    def _across(self, child: Block, length: float, room: Size) -> tuple[float, float]:
        """How far across a layer begins, and its breadth."""
        whole, share = self._breadth_of(room), self._share_across()
        is_stated = self._stated_breadth(child) is not None
        if not is_stated and (share is None or child.spans):
            return 0.0, whole
        wanted = self._breadth_of(self._size(child, length, room))
        if is_stated and wanted > whole + 0.01:
            self.report.extend(self._overflow(wanted, whole).at(child.layer.place).diagnostics)
        breadth = min(wanted, whole)
        return (whole - breadth) * (share or 0.0), breadth

    def _shorten_longest_text(self, lengths: list[float], excess: float, room: Size) -> None:
        """Take the excess from the longest text, so that the error names what can be shortened."""
        texts = [
            index
            for index, child in enumerate(self.children)
            if child.reports_overflow and self._stated_length(child) is None
        ]
        longest = max(texts, key=lambda index: lengths[index], default=None)
        if longest is None or lengths[longest] <= excess:
            raise self._overflow(self._length_of(room) + excess, self._length_of(room))
        lengths[longest] -= excess

    def _overflow(self, needs: float, has: float) -> Problem:
        hint = "make its layers or `gap` smaller, or its box larger"
        return Problem(
            f"the {self.layer.kind} does not fit",
            hint=hint,
            detail=f"needs {needs:.1f} mm, has {has:.1f}",
            code="text-overflow",
        )


def _grow(lengths: list[float], weights: list[float], available: float) -> None:
    """Share the room among the lengths that have a weight. One whose share would be less than it has keeps that."""
    growers = [index for index, weight in enumerate(weights) if weight]
    # The neediest come first. Once a length is settled it has no weight, and the others share the rest.
    for index in sorted(growers, key=lambda index: -lengths[index] / weights[index]):
        rest = available - sum(length for length, weight in zip(lengths, weights, strict=True) if not weight)
        lengths[index] = max(lengths[index], rest * weights[index] / sum(weights))
        weights[index] = 0


def _inside(block: Block) -> Iterator[Block]:
    for child in block.children:
        yield child
        yield from _inside(child)


def _holds_running_text(block: Block) -> bool:
    return block.runs_on or any(inner.runs_on for inner in _inside(block))


class StackBlock(_FlowBlock):
    own_keys = _FLOW_KEYS | {"stack": Setting(types.layer_list, "Layers from top to bottom.")}

    def prepare(self, context: Context) -> None:
        super().prepare(context)
        if "align" in self.values:
            for child in self.children:
                child.inherit_align(self.align)

    def draw(self, box: Box, area: Area) -> list[Item]:
        if self.runs_on:
            self._leave_out_waiting_texts(self.without_padding(box.size))
        return super().draw(box, area)

    def _leave_out_waiting_texts(self, room: Size) -> None:
        """Those that wait for the text above them to end would still have their gaps."""
        lengths = dict(zip(self.children, self._lengths(room, growing=True), strict=True))
        running = [child for child in self.children if _holds_running_text(child)]
        waiting = [child for child in running[1:] if lengths[child] < 1e-6]
        self.children = [child for child in self.children if child not in waiting]
        self._gaps = self.gap * (len(self.children) - 1)

    def _squeezed(self, lengths: list[float], excess: float, room: Size) -> list[float]:
        """Texts that run on give way first, but keep half of the stack while the other layers can shrink."""
        if not self.runs_on:
            return super()._squeezed(lengths, excess, room)
        running = [index for index, child in enumerate(self.children) if _holds_running_text(child)]
        others = [index for index in range(len(lengths)) if index not in running]
        least = [min(length, self._least(child, room)) for child, length in zip(self.children, lengths, strict=True)]
        beyond_half = max(0, sum(lengths[index] for index in running) - room.height / 2)
        others_can_give = sum(lengths[index] - least[index] for index in others)
        running_can_give = sum(lengths[index] - least[index] for index in running)
        from_others = min(others_can_give, max(0, excess - min(beyond_half, running_can_give)))
        lengths, excess = list(lengths), excess - from_others
        for index in others if from_others else ():
            lengths[index] -= (lengths[index] - least[index]) * from_others / others_can_give
        # From the last, so that no text begins before the one above it has ended.
        for index in reversed(running):
            given = min(excess, lengths[index] - least[index])
            lengths[index] -= given
            excess -= given
        return lengths

    def _length_of(self, size: Size) -> float:
        return size.height

    def _breadth_of(self, size: Size) -> float:
        return size.width

    def _size_of(self, length: float, breadth: float) -> Size:
        return Size(breadth, length)

    def _stated_length(self, child: Block) -> float | None:
        return child.stated_height()

    def _stated_breadth(self, child: Block, whole: float = 1) -> float | None:
        return child.stated_width(whole)

    def _start(self, inner: Box, spare: float) -> float:
        return inner.y + spare * SHARES[self.valign]

    def _share_across(self) -> float | None:
        return SHARES[self.align] if "align" in self.values else None

    def _slot(self, inner: Box, position: float, length: float, indent: float, breadth: float) -> Box:
        return Box(inner.x + indent, position, breadth, length)

    def _natural_lengths(self, room: Size) -> list[float]:
        # A stack is as short as it can be.
        return self._lengths(room, growing=False)


class RowBlock(_FlowBlock):
    own_keys = _FLOW_KEYS | {"row": Setting(types.layer_list, "Layers from left to right.")}

    def _length_of(self, size: Size) -> float:
        return size.width

    def _breadth_of(self, size: Size) -> float:
        return size.height

    def _size_of(self, length: float, breadth: float) -> Size:
        return Size(length, breadth)

    def _stated_length(self, child: Block) -> float | None:
        return child.stated_width()

    def _stated_breadth(self, child: Block, whole: float = 1) -> float | None:
        return child.stated_height(whole)

    def _start(self, inner: Box, spare: float) -> float:
        return inner.x + spare * SHARES[self.align]

    def _share_across(self) -> float | None:
        return SHARES[self.valign] if "valign" in self.values else None

    def _slot(self, inner: Box, position: float, length: float, indent: float, breadth: float) -> Box:
        return Box(position, inner.y + indent, length, breadth)

    def _natural_lengths(self, room: Size) -> list[float]:
        # A row's height depends on the widths that its layers grow to.
        return self._lengths(room, growing=True)
