"""A block is one layer for one card, with its values computed, ready to be measured and drawn."""

import math
from collections.abc import Callable, Iterable
from contextlib import AbstractContextManager
from functools import lru_cache
from typing import ClassVar, Literal, NamedTuple, Protocol

from cardgen.base.diagnostics import Problem, Report
from cardgen.base.setting import Settings, defaults_of
from cardgen.base.values import Fields, Value
from cardgen.expressions import Scope
from cardgen.graphics import paths
from cardgen.graphics.area import Area, into_bleed, millimetres, turned_area
from cardgen.graphics.color import Color
from cardgen.graphics.digests import spelled_again
from cardgen.graphics.frame import Frame, Gradient, Group, Item, Shape, Stroke
from cardgen.graphics.geometry import IDENTITY, Box, Size, Transform
from cardgen.layout.model import Idle, Layer, Reads, Template
from cardgen.layout.properties import ANCHORS, COMMON_KEYS, GradientFill
from cardgen.pictures.library import Pictures
from cardgen.read.nodes import Node
from cardgen.text.typeset import Typesetter

_box_in = lru_cache(maxsize=1024)(Area.box)


class Expansion(Protocol):
    """What a block can ask of the layout of its face. `layout.py` has the class that answers."""

    report: Report
    setter: Typesetter
    pictures: Pictures

    def blocks(self, layer: Layer, scope: Scope, depth: int, repeats: int) -> list["Block"]: ...

    def entered(self, template: Template, scope: Scope) -> Scope: ...

    def used_template(self, layer: Layer, name: str) -> Template: ...

    def other_face(self, card_id: str, side: str) -> Frame: ...

    def count(self, more: int, layer: Layer) -> None: ...

    def own_lookups(self) -> AbstractContextManager[None]: ...


class Context(NamedTuple):
    """Where a block is being made. `repeats` is how many times the `turns` around it will draw it."""

    expansion: Expansion
    scope: Scope
    depth: int
    repeats: int

    def blocks(self, layers: list[Layer]) -> list["Block"]:
        """The blocks of layers that lie inside this one."""
        expand = self.expansion.blocks
        return [block for layer in layers for block in expand(layer, self.scope, self.depth + 1, self.repeats)]


class Block:
    """Each kind of layer is a subclass. `values` holds the keys that the layer gives; `get` adds the defaults."""

    # A kind declares its own keys, among them the one that names it. The other two tables are made from that.
    own_keys: ClassVar[Settings] = {}
    keys: ClassVar[Settings]
    defaults: ClassVar[Fields]
    default_box = "trim"
    # Whether the layers inside it are placed by it, and so take no `box` or `at`.
    places_children = False

    # How it behaves inside a stack or row:
    # it takes no room and no gap;
    is_empty = False
    # the length in mm that it keeps if it could shrink to nothing;
    least_length = 0.0
    # its natural size makes the stack wider, or the row higher;
    sets_breadth = True
    # it runs the whole way across, however the others are aligned;
    spans = False
    # it takes the stack's `align` if it has none;
    inherits_align = False
    # given too little room, it reports a better error than the stack or row could.
    reports_overflow = False

    # Keys that `shown_inside` stands for, or that do not change how the layer looks.
    keys_not_shown: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        cls.keys = {**cls.own_keys, **COMMON_KEYS}
        cls.defaults = defaults_of(cls.keys)
        cls.keys_not_shown = (*cls.keys_not_shown, "allow")

    @classmethod
    def check_written(cls, key: str, node: Node, value: Value) -> None:
        """Raise a Problem if a key is written in a way that suits no card."""

    @classmethod
    def idle_keys(cls, layer: Layer, parent: str) -> Iterable[Idle]:
        """Its keys that have no effect on any card. `parent` is `stack` or `row` if one places it."""
        return ()

    @classmethod
    def further_reads(cls, layer: Layer, get_template: Callable[[str], Template]) -> Reads:
        """The names that it needs beyond those in its own keys and layers."""
        return Reads()

    def __init__(self, layer: Layer, values: Fields, context: Context) -> None:
        self.layer, self.values, self.report = layer, values, context.expansion.report
        self.prepare(context)

    def prepare(self, context: Context) -> None:
        """Fetch what it needs to be measured and drawn: a picture, say, or the blocks inside it."""

    def get(self, key: str) -> Value:
        return self.values[key] if key in self.values else self.defaults[key]

    def check_box(self, box: Box) -> None:
        if box.width < 0 or box.height < 0:
            raise Problem("the box has a negative size", hint="a box is [x, y, width, height]", code="bad-value")

    def natural(self, room: Size) -> Size:
        """The size that it wants within `room`, shrinking if it can; it may still be larger."""
        raise NotImplementedError

    def draw(self, box: Box, area: Area) -> list[Item]:
        raise NotImplementedError

    def shown(self, area: Area) -> str:
        """What it shows, for `--since`: its values and its content, but nothing of how they are set or painted."""
        values = self.values
        if values.get("stamp") or (self.is_empty and not values.keys() & {"width", "height", "grow"}):
            return ""
        entries = [
            spelled_again(entry)
            for entry in sorted(values.items())
            if entry[1] is not False and entry[0] not in self.keys_not_shown
        ]
        if (values.get("box") or ("safe" if "at" in values else self.default_box)) == "safe":
            entries.append(spelled_again(area.safe))
        return self._wrapped("".join(entries), self.shown_inside(area))

    def shown_inside(self, area: Area) -> str:
        """What its values only name: the picture, the words in their fonts, or the layers that it holds."""
        return ""

    def _wrapped(self, entries: str, inside: str) -> str:
        return f"[{self.layer.kind}{entries}{inside}]"

    def stated(self, axis: int, whole: float) -> float | None:
        """Its `width` (axis 0) or `height` (axis 1), if it has one."""
        length = self.values.get("height" if axis else "width")
        return None if length is None else millimetres(length, whole)

    def size(self, room: Size, whole: Size) -> Size:
        """Its stated size, or else its natural one. Per cent are of `whole`."""
        width, height = self.stated(0, whole.width), self.stated(1, whole.height)
        if width is not None and height is not None:
            return Size(width, height)
        natural = self.natural(Size(room.width if width is None else width, room.height if height is None else height))
        return Size(natural.width if width is None else width, natural.height if height is None else height)

    def place(self, area: Area) -> list[Item]:
        """Draw it where its own `box` and `at` say."""
        values = self.values
        at = values.get("at")
        box = _box_in(area, values.get("box") or ("safe" if at else self.default_box))
        try:
            self.check_box(box)
            wanted = self.size(box.size, box.size) if at else box.size
        except Problem as problem:
            self.report.extend(problem.at(self.layer.place).diagnostics)
            return []
        if at:
            width, height = (
                side if self.stated(axis, 1) is not None else min(side, box.size[axis])
                for axis, side in enumerate(wanted)
            )
            if isinstance(at, str):
                across, down = ANCHORS[at]
                box = Box(box.x + (box.width - width) * across, box.y + (box.height - height) * down, width, height)
            else:
                x, y, _, _ = area.box((*at, 0, 0))
                box = Box(x - width / 2, y - height / 2, width, height)
        elif "width" in values or "height" in values:
            sides = (self.stated(axis, whole) for axis, whole in enumerate(box.size))
            box = Box(
                box.x,
                box.y,
                *(whole if side is None else side for side, whole in zip(sides, box.size, strict=True)),
            )
        return self.render(box, area)

    def render(self, box: Box, area: Area) -> list[Item]:
        """Draw it in `box`, with its `offset`, `rotate`, `opacity` and `turns`."""
        values = self.values
        if offset := values.get("offset"):
            box = box.moved(millimetres(offset[0], box.width), millimetres(offset[1], box.height))
        angle, turns, opacity = values.get("rotate"), values.get("turns"), self.get("opacity")
        try:
            items = self.draw(box, turned_area(area, box, angle, turns) if (angle or turns) and area.is_card else area)
        except Problem as problem:
            self.report.extend(problem.at(self.layer.place).diagnostics)
            return []
        if angle or opacity < 1:
            items = [Group(tuple(items), Transform.turn(angle, box.center) if angle else IDENTITY, None, opacity)]
        if turns:
            once = tuple(items)
            items = [Group(once, Transform.turn(turn, area.trim.center)) for turn in turns]
        if items and (allow := values.get("allow")):
            items = [Group(tuple(items), allow=allow)]
        return items

    def inside_padding(self, box: Box) -> Box:
        if "padding" not in self.values:
            return box
        top, right, bottom, left = self.values["padding"]
        return box.grown_by_sides(-left, -top, -right, -bottom)

    def with_padding(self, size: Size) -> Size:
        top, right, bottom, left = self.values.get("padding", (0, 0, 0, 0))
        return Size(size.width + left + right, size.height + top + bottom)

    def fill(self, box: Box) -> Color | Gradient | None:
        fill = self.values.get("fill")
        if not isinstance(fill, GradientFill):
            return fill
        x, y = box.center
        if fill.angle is None:
            # An ellipse that touches the box's sides.
            oval = Transform(max(box.width, 0.01) / 2, 0, 0, max(box.height, 0.01) / 2, x, y)
            return Gradient((0, 0, 0, 0, 0, 1), fill.stops, oval)
        dx, dy = math.sin(math.radians(fill.angle)), -math.cos(math.radians(fill.angle))
        reach = max(abs(box.width * dx) + abs(box.height * dy), 0.01) / 2
        return Gradient((x - dx * reach, y - dy * reach, x + dx * reach, y + dy * reach), fill.stops)

    def stroke(self, fallback: Color | None = None, cap: Literal["butt", "round", "square"] = "butt") -> Stroke | None:
        color = self.values.get("stroke", fallback)
        if color is None:
            return None
        return Stroke(color, self.get("stroke_width"), self.get("dash"), cap, "round" if cap == "round" else "miter")

    def rectangle(self, box: Box, area: Area) -> paths.Path:
        radius = self.get("radius")
        return paths.rectangle(box if radius or self.values.get("stroke") else into_bleed(box, area), radius)

    def surface(self, box: Box, area: Area) -> list[Item]:
        """The background that `fill` and `stroke` put behind text, a stack or a row."""
        if "fill" not in self.values and "stroke" not in self.values:
            return []
        return [Shape(self.rectangle(box, area), self.fill(box), self.stroke(), place=self.layer.place)]
