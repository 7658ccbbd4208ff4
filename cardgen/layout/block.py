"""A block is one layer for one card, with its values computed, ready to be measured and drawn."""

import math
from collections.abc import Callable, Iterable, Sequence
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
from cardgen.layout.printed_fields import Binders
from cardgen.layout.properties import ANCHORS, COMMON_KEYS, GradientFill, Length, Point
from cardgen.layout.recall import MOST_REMEMBERED
from cardgen.pictures.library import Pictures
from cardgen.read.nodes import Node
from cardgen.text.typeset import Typesetter

_box_in = lru_cache(maxsize=1024)(Area.box)
_NOT_GIVEN = object()


class Expansion(Protocol):
    """What a block can ask of the layout of its face. `layout.py` has the class that answers."""

    report: Report
    setter: Typesetter
    pictures: Pictures

    def blocks(self, layer: Layer, context: "Context") -> list["Block"]: ...

    def lay_out(self, layers: list[Layer], context: "Context", area: Area) -> tuple[list[Item], str]: ...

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
    # Whether a layer around the block will ask for its size.
    is_measured: bool = False
    binders: Binders = ()

    def inside(self, is_measured: bool) -> "Context":
        """For the layers that the block holds."""
        return Context(self.expansion, self.scope, self.depth + 1, self.repeats, is_measured, self.binders)

    def with_scope(self, scope: Scope, binder: Layer | Template) -> "Context":
        return Context(self.expansion, scope, self.depth, self.repeats, self.is_measured, (*self.binders, binder))

    def blocks(self, layers: list[Layer]) -> list["Block"]:
        return [block for layer in layers for block in self.expansion.blocks(layer, self)]


class Block:
    """Each kind of layer is a subclass. `values` holds the keys that the layer gives.

    Each key is also an attribute, which holds the value that is given, or else the default, or else None.
    A kind states the types of the keys that it reads.
    """

    box: str | tuple[float, ...] | None
    at: str | tuple[float, float] | None
    offset: Point | None
    width: Length | None
    height: Length | None
    grow: float
    rotate: float | None
    turns: tuple[float, ...] | None
    opacity: float
    stamp: bool
    allow: tuple[str, ...] | None
    # Only some kinds have these keys.
    padding: tuple[float, float, float, float] | None
    fill: Color | GradientFill | None
    stroke: Color | None
    stroke_width: float
    dash: tuple[float, ...]
    radius: float

    # A kind declares its own keys, among them the one that names it. The other two tables are made from that.
    own_keys: ClassVar[Settings] = {}
    keys: ClassVar[Settings]
    defaults: ClassVar[Fields]
    default_box = "trim"
    holds_layers = False
    children: Sequence["Block"] = ()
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
    # given too little room, it reports a better error than the stack or row could;
    reports_overflow = False
    # what does not fit goes on to the card's next part.
    runs_on = False

    # Keys that `shown_inside` stands for, or that do not change how the layer looks.
    keys_not_shown: ClassVar[tuple[str, ...]] = ()

    def __init_subclass__(cls) -> None:
        cls.keys = {**cls.own_keys, **COMMON_KEYS}
        cls.defaults = defaults_of(cls.keys)
        for key, setting in cls.keys.items():
            setattr(cls, key, setting.default)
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
        self.__dict__.update(values)
        self.prepare(context)

    def prepare(self, context: Context) -> None:
        """Fetch what it needs to be measured and drawn: a picture, say, or the blocks inside it."""

    def get(self, key: str) -> Value:
        """For callers that do not know its kind."""
        return getattr(self, key)

    def inherit_align(self, align: str) -> None:
        """Offers the `align` of the stack that it is in."""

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
        if self.stamp or (self.is_empty and self.values.keys().isdisjoint(("width", "height", "grow"))):
            return ""
        entries = self._spelled_settings()
        if self._written_box() == "safe":
            entries += spelled_again(area.safe)
        return self._wrapped(entries, self.shown_inside(area))

    def _spelled_settings(self) -> str:
        """The blocks of a layer share this if their settings are equal, whatever their text or picture."""
        values, spellings, not_shown = self.values, self.layer.spellings, self.keys_not_shown
        # An inherited `align` may vary too.
        varying: tuple[Value, ...] = (values.get("align", _NOT_GIVEN),)
        for key in self.layer.varying:
            if key not in not_shown:
                varying += (values.get(key, _NOT_GIVEN),)
        spelling = spellings.get(varying)
        if spelling is None:
            shown = [(key, value) for key, value in sorted(values.items()) if key not in not_shown]
            spelling = "".join([spelled_again((key, value)) for key, value in shown if value is not False])
            if len(spellings) < MOST_REMEMBERED:
                spellings[varying] = spelling
        return spelling

    def shown_inside(self, area: Area) -> str:
        """What its values only name: the picture, the words in their fonts, or the layers that it holds."""
        return ""

    def _wrapped(self, entries: str, inside: str) -> str:
        return f"[{self.layer.kind}{entries}{inside}]"

    def stated_width(self, whole: float = 1) -> float | None:
        """Its `width` in mm, if it has one. Per cent are of `whole`."""
        return None if self.width is None else millimetres(self.width, whole)

    def stated_height(self, whole: float = 1) -> float | None:
        return None if self.height is None else millimetres(self.height, whole)

    def _with_stated_sides(self, size: Size, whole: Size) -> Size:
        if self.width is None and self.height is None:
            return size
        width = size.width if self.width is None else millimetres(self.width, whole.width)
        height = size.height if self.height is None else millimetres(self.height, whole.height)
        return Size(width, height)

    def size(self, room: Size, whole: Size) -> Size:
        """Its stated size, or else its natural one. Per cent are of `whole`."""
        room = self._with_stated_sides(room, whole)
        if self.width is not None and self.height is not None:
            return room
        return self._with_stated_sides(self.natural(room), whole)

    def _written_box(self) -> str | tuple[float, ...]:
        if self.box:
            return self.box
        return "safe" if self.at else self.default_box

    def place(self, area: Area) -> list[Item]:
        """Draw it where its own `box` and `at` say."""
        box = _box_in(area, self._written_box())
        try:
            self.check_box(box)
            if self.at:
                box = self._anchored(self.at, box, area)
            elif self.width is not None or self.height is not None:
                box = Box(box.x, box.y, *self._with_stated_sides(box.size, box.size))
        except Problem as problem:
            self.report.extend(problem.at(self.layer.place).diagnostics)
            return []
        return self.render(box, area)

    def _anchored(self, at: str | tuple[float, float], box: Box, area: Area) -> Box:
        """At its own size. Only a stated side may be longer than that of the box."""
        room = box.size
        width, height = self.size(room, room)
        if self.width is None:
            width = min(width, box.width)
        if self.height is None:
            height = min(height, box.height)
        if isinstance(at, str):
            across, down = ANCHORS[at]
            return Box(box.x + (box.width - width) * across, box.y + (box.height - height) * down, width, height)
        centre = _box_in(area, (*at, 0, 0))
        return Box(centre.x - width / 2, centre.y - height / 2, width, height)

    def render(self, box: Box, area: Area) -> list[Item]:
        """Draw it in `box`, with its `offset`, `rotate`, `opacity` and `turns`."""
        if self.offset:
            right, down = self.offset
            box = box.moved(millimetres(right, box.width), millimetres(down, box.height))
        if area.is_card and (self.rotate or self.turns):
            area = turned_area(area, box, self.rotate, self.turns)
        try:
            items = self.draw(box, area)
        except Problem as problem:
            self.report.extend(problem.at(self.layer.place).diagnostics)
            return []
        if self.rotate or self.opacity < 1:
            rotation = Transform.turn(self.rotate, box.center) if self.rotate else IDENTITY
            items = [Group(tuple(items), rotation, None, self.opacity)]
        if self.turns:
            once = tuple(items)
            items = [Group(once, Transform.turn(turn, area.trim.center)) for turn in self.turns]
        if items and self.allow:
            items = [Group(tuple(items), allow=self.allow)]
        return items

    def inside_padding(self, box: Box) -> Box:
        if self.padding is None:
            return box
        top, right, bottom, left = self.padding
        return box.grown_by_sides(-left, -top, -right, -bottom)

    def without_padding(self, size: Size) -> Size:
        return size if self.padding is None else self.inside_padding(Box(0, 0, *size)).size

    def with_padding(self, size: Size) -> Size:
        if self.padding is None:
            return size
        top, right, bottom, left = self.padding
        return Size(size.width + left + right, size.height + top + bottom)

    def fill_for(self, box: Box) -> Color | Gradient | None:
        fill = self.fill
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

    def stroke_in(self, color: Color | None, cap: Literal["butt", "round", "square"] = "butt") -> Stroke | None:
        if color is None:
            return None
        return Stroke(color, self.stroke_width, self.dash, cap, "round" if cap == "round" else "miter")

    def rectangle(self, box: Box, area: Area) -> paths.Path:
        """One with square corners and no outline runs on into the bleed."""
        if not (self.radius or self.stroke):
            box = into_bleed(box, area)
        return paths.rectangle(box, self.radius)

    def surface(self, box: Box, area: Area) -> list[Item]:
        """The background that `fill` and `stroke` put behind text, a stack or a row."""
        if "fill" not in self.values and "stroke" not in self.values:
            return []
        path = self.rectangle(box, area)
        return [Shape(path, self.fill_for(box), self.stroke_in(self.stroke), place=self.layer.place)]
