"""`text` layers."""

import math
from collections.abc import Iterator

from cardgen.base.diagnostics import Problem
from cardgen.base.values import Value
from cardgen.graphics.area import Area
from cardgen.graphics.color import Color
from cardgen.graphics.frame import Group, Item, Shadow, Stroke
from cardgen.graphics.geometry import MM_PER_POINT, Box, Size, Transform
from cardgen.layout.block import Block, Context
from cardgen.layout.kinds.text_keys import TEXT_KEYS, TextOutline, TextShadow
from cardgen.layout.model import Idle, Layer
from cardgen.layout.properties import ANCHORS, SHARES
from cardgen.read.nodes import Node, Sequence
from cardgen.text.style import Align, Style
from cardgen.text.typeset import ReadText, SetText

_OUTLINE_EMS = 0.07
_SHADOW_EMS = 0.06
_STYLE_KEYS = ["font_size" if field == "size" else field for field in Style._fields]
_ALIGN_AT: dict[float, Align] = {0.0: "start", 0.5: "center", 1.0: "right"}


def _anchor(at: str | tuple[float, float] | None) -> tuple[float, float]:
    """Where text sits in its box unless it is aligned, as shares of the spare room across and down."""
    if at is None:
        return ANCHORS["top-left"]
    return ANCHORS[at if isinstance(at, str) else "center"]


class TextBlock(Block):
    own_keys = TEXT_KEYS
    text: str
    font: str
    font_size: float
    shrink_to: float | None
    color: Color
    outline: TextOutline | None
    align: Align | None
    valign: str | None
    lines: float
    line_height: float
    avoid: tuple[tuple[float, ...], ...] | None
    shadow: TextShadow | None
    curve: float
    # Vertical text is fitted and drawn lying down, and then turned clockwise.
    vertical: bool

    default_box = "safe"
    keys_not_shown = ("text", "font", "markup", "continues")
    reports_overflow = True

    @classmethod
    def check_written(cls, key: str, node: Node, value: Value) -> None:
        if key == "text" and (isinstance(node, Sequence) or type(value) is dict):
            # Raises, with a hint about quotes.
            node.text()

    @classmethod
    def idle_keys(cls, layer: Layer, parent: str) -> Iterator[Idle]:
        fixed = layer.fixed
        size = fixed.get("font_size", cls.defaults["font_size"])
        if "font_size" not in layer.varying and fixed.get("shrink_to", 0) > size:
            yield Idle("shrink_to", f"above the `font_size` of {size:g}", "it is the smallest size allowed; lower it")
        along = "valign" if layer.has("vertical") else "align"
        if fixed.get("curve") and SHARES.get(fixed.get(along, "center")) != 0.5:
            yield Idle(along, "beside `curve`, which centres the text", "move it round with `rotate`")
        if fixed.get("curve") and fixed.get("continues"):
            yield Idle("continues", "beside `curve`, which sets one line", "remove one of the two")
        if fixed.get("hyphenate") and fixed.get("wrap") == "none":
            yield Idle("hyphenate", "with `wrap: none`", "remove one of the two")
        is_as_high_as_its_lines = (parent == "stack" or "at" in fixed) and not layer.has(
            "height", "grow", "avoid", "vertical"
        )
        if is_as_high_as_its_lines and "valign" in fixed:
            _, sits_anyway = _anchor(fixed.get("at"))
            if SHARES[fixed["valign"]] != sits_anyway:
                hint = "put it on the stack, or add `grow: 1`" if parent else "choose another `at`, or add `height`"
                yield Idle("valign", "on text that is only as high as its lines", hint)

    def prepare(self, context: Context) -> None:
        self._setter = context.expansion.setter
        self.is_empty = self.text == ""
        self._style: Style = self.layer.resolved or self._resolved_style()
        self._measured: ReadText | None = None
        # A stack that shrinks its texts together sets `pinned`, a size in points, and reads `overflows`.
        self.pinned: float | None = None
        self.overflows = False
        # The boxes that it avoids, from the top left of its own box.
        self._obstacles: tuple[Box, ...] = ()
        # By size, width and obstacles. A stack tries many heights for its texts, and few widths.
        self._paragraphs: dict[tuple[float, float, tuple[Box, ...]], SetText] = {}

    def _resolved_style(self) -> Style:
        style = Style._make(map(self.get, _STYLE_KEYS))
        if self.layer.varying.keys().isdisjoint(_STYLE_KEYS):
            self.layer.resolved = style
        return style

    def inherit_align(self, align: str) -> None:
        if self.align is None:
            self.values = self.values | {"align": align}
            self.align = self.values["align"]

    def shown_inside(self, area: Area) -> str:
        return self._setter.shown(self._measured) if self._measured else ""

    def move_to(self, x: float, y: float, area: Area) -> None:
        """Tells it where its box begins, which matters only if it avoids others."""
        if self.avoid:
            inner = self.inside_padding(Box(x, y, 0, 0))
            self._obstacles = tuple([area.box(box).moved(-inner.x, -inner.y) for box in self.avoid])

    def _measure(self) -> ReadText:
        if self._measured is None:
            self._measured = self._read()
            if self._measured.remarks:
                self.report.extend(Problem.of(self._measured.remarks).at(self.layer.place).diagnostics)
        return self._measured

    def _read(self) -> ReadText:
        return self._setter.read(self.text, self._style)

    def _fitted(self, room: Size, top: float = 0) -> SetText:
        """`top` is how far down its box the text begins."""
        size = self.pinned or self.font_size
        floor = self.pinned or self.shrink_to or size
        # A stack asks for the least height by offering none, and then no larger size is worth trying.
        if room.height <= 0:
            size = min(size, floor)
        width, height = room.width, room.height - top
        obstacles = self._obstacles and self._obstacles_as_set(room, top)
        paragraph = self._paragraphs.get((size, width, obstacles))
        if paragraph is None or (floor < size and not paragraph.fits(width, height, self.lines)):
            style = self._style if size == self.font_size else self._style._replace(size=size)
            paragraph = self._setter.fit(self._measure(), style, width, height, floor, self.lines, obstacles)
            self._paragraphs[paragraph.style.size, width, obstacles] = paragraph
        return paragraph

    def _obstacles_as_set(self, room: Size, top: float) -> tuple[Box, ...]:
        obstacles = self._obstacles
        if self.vertical:
            obstacles = tuple([Box(box.y, room.height - box.right, box.height, box.width) for box in obstacles])
        return tuple([box.moved(0, -top) for box in obstacles]) if top else obstacles

    def _as_set(self, size: Size) -> Size:
        """From a size on the card to one along and across the lines, or back."""
        return size.turned() if self.vertical else size

    def size_in(self, box: Box) -> float:
        """The size in points that it is drawn at in this box, after any shrinking."""
        return self._fitted(self._as_set(self.without_padding(box.size))).style.size

    def natural(self, room: Size) -> Size:
        if self.is_empty:
            return Size(0, 0)
        if self.avoid is not None and (self.at or self.vertical):
            # Its size depends on where it lies, so it takes the whole box and is aligned inside it.
            return room
        inner = self._as_set(self.without_padding(room))
        paragraph = self._fitted(inner)
        # With no room at all, it is only being asked for its least size.
        if min(room) > 0:
            self.overflows = not paragraph.fits(inner.width, inner.height, self.lines)
        if not paragraph.fits(math.inf, lines=self.lines):
            # Asked for its narrowest, text that is limited in lines cannot wrap at every word.
            even_line = self._fitted(Size(math.inf, 0)).width / self.lines
            return self.with_padding(self._as_set(Size(max(even_line, paragraph.width), paragraph.height)))
        height = max(paragraph.least_height, min(paragraph.height, inner.height))
        # A curve that is too long for its circle has no width.
        width = inner.width if self._obstacles or paragraph.width == math.inf else paragraph.width
        return self.with_padding(self._as_set(Size(width, height)))

    def draw(self, box: Box, area: Area) -> list[Item]:
        if self.is_empty:
            return []
        self.move_to(box.x, box.y, area)
        inner = self.inside_padding(box)
        if self.vertical:
            return [*self.surface(box, area), self._columns(inner)]
        across, down = _anchor(self.at)
        down = SHARES[self.valign] if self.valign else down
        return self.surface(box, area) + self._lines(inner, self.align or _ALIGN_AT[across], down)

    def _columns(self, inner: Box) -> Group:
        """`align` and `valign` keep their directions on the card. Without them, it begins at the top right."""
        across, down = _anchor(self.at or "top-right")
        if self.align and self.align != "justify":
            across = SHARES[self.align]
        along = "justify" if self.align == "justify" else _ALIGN_AT[SHARES[self.valign] if self.valign else down]
        lines = self._lines(Box(0, 0, inner.height, inner.width), along, 1 - across)
        return Group(tuple(lines), Transform.turn(90).then(Transform.move(inner.right, inner.y)))

    def _lines(self, inner: Box, align: Align, down: float) -> list[Item]:
        """`down` is the share of the spare room that lies before the first line."""
        paragraph = self._fitted(inner.size)
        if not paragraph.fits(inner.width, inner.height, self.lines):
            raise self._overflow(paragraph, inner)
        spare = inner.height - paragraph.height
        if spare < 0:
            # The letters fit, though the room between lines does not. That is cut equally above and below.
            down = 0.5
        top = spare * down
        if self._obstacles and top > 0:
            paragraph, top = self._lowered(paragraph, inner.size, down)
        em = paragraph.style.size * MM_PER_POINT
        return paragraph.draw(
            inner.x,
            inner.y + top,
            inner.width,
            align,
            self.color,
            self._letter_stroke(em),
            self.layer.place,
            shadow=self._letter_shadow(em),
        )

    def _letter_stroke(self, em: float) -> Stroke | None:
        if self.outline is None:
            return None
        reach = em * _OUTLINE_EMS if self.outline.width is None else self.outline.width
        # Half of the stroke lies under the letter.
        return Stroke(self.outline.color, 2 * reach, join="round")

    def _letter_shadow(self, em: float) -> Shadow | None:
        if self.shadow is None:
            return None
        right, down = self.shadow.offset or (em * _SHADOW_EMS, em * _SHADOW_EMS)
        return Shadow(self.shadow.color, down, -right) if self.vertical else Shadow(self.shadow.color, right, down)

    def _lowered(self, paragraph: SetText, room: Size, share: float) -> tuple[SetText, float]:
        """Text that flows round a box changes as it moves down. Gives the lowest try that leaves `share` above it."""
        size = paragraph.style.size
        step = size * MM_PER_POINT * self.line_height
        height = paragraph.height
        while (top := (room.height - height) * share) > 0:
            trial = self._fitted(room, top)
            if trial.style.size == size and trial.fits(room.width, height + 1e-3, self.lines):
                return trial, top
            height += step
        return paragraph, 0

    def _overflow(self, paragraph: SetText, box: Box) -> Problem:
        written = self.layer.varying.get("text")
        names = sorted(written.names) if written else []
        what = f"`{'`, `'.join(names)}` " if names else ""
        along, lines, across = ("height", "columns", "width") if self.vertical else ("width", "lines", "height")
        if paragraph.width == math.inf:
            detail, larger = "is too long for its circle", "give `curve` a larger radius"
        elif paragraph.width > box.width + 1e-3:
            detail = f"needs a {along} of {paragraph.width:.1f} mm, has {box.width:.1f}"
            larger = "give it more height" if self.vertical else "widen its box"
        elif len(paragraph.lines) > self.lines:
            detail, larger = f"needs {len(paragraph.lines)} {lines}, has {self.lines:g}", "raise `lines`"
        else:
            detail = f"needs {paragraph.least_height:.1f} mm, has {max(box.height, 0):.1f}"
            larger = f"give it more {across}"
        smaller = "lower `shrink_to`" if self.shrink_to else "let it shrink with `shrink_to`"
        hint = f"shorten the text, {larger} or {smaller}"
        return Problem(
            f"text does not fit at {paragraph.style.size:g} pt", hint=hint, detail=what + detail, code="text-overflow"
        )
