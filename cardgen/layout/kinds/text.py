"""`text` layers."""

import math
import re
from collections.abc import Iterator
from operator import itemgetter

from cardgen.base import json_schema as schema
from cardgen.base import limits
from cardgen.base.diagnostics import Problem
from cardgen.base.setting import Reader, Setting, reader, record
from cardgen.base.values import Value, as_number, printed
from cardgen.game.fields import expressions_in
from cardgen.graphics.area import Area, millimetres
from cardgen.graphics.color import BLACK, Color
from cardgen.graphics.frame import Item, Shadow, Stroke
from cardgen.graphics.geometry import MM_PER_POINT, Box, Size
from cardgen.layout import properties as types
from cardgen.layout.block import Block, Context
from cardgen.layout.model import Idle, Layer
from cardgen.layout.properties import ANCHORS, PADDING, SHARES, SURFACE_KEYS, or_varying, with_defaults
from cardgen.read.nodes import Node, Sequence
from cardgen.text.fonts.bundled import BUNDLED_FAMILIES
from cardgen.text.typeset import Measured, Paragraph, Style

_OUTLINE_EMS = 0.07
_ALIGN_AT = {0.0: "start", 0.5: "center", 1.0: "right"}
_OUTLINE_KEYS = {
    "color": Setting(types.color_or_none, "The outline's colour.", "white"),
    "width": Setting(types.distance, "How far it reaches beyond a letter."),
}
_SHADOW_EMS = 0.06
_SHADOW_KEYS = {
    "color": Setting(types.color_or_none, "The shadow's colour.", "#00000080"),
    "offset": Setting(types.several(types.signed_distance, "[x, y]", (2,)), "How far it lies right and down."),
}
_BULLET_KEYS = {
    "mark": Setting(types.string, "What stands before an item: a character or an icon token.", "•"),
    "all": Setting(types.boolean, "Every line is an item, even with no - typed before it.", False),
}
_FEATURE = re.compile(r"([-+]?)([A-Za-z0-9]{4})(?:=([0-9]{1,3}))?")
# The keys that fill a Style, in its order.
_style_values = itemgetter(*("font_size" if name == "size" else name for name in Style._fields))
_font = Reader(or_varying(schema.choice(BUNDLED_FAMILIES), schema.TEXT), printed)
_font_size = types.number(2, 1000, "pt")


@reader(or_varying(schema.TEXT, record(_OUTLINE_KEYS)))
def _outline(value: Value) -> tuple[Color, float | None] | None:
    if not isinstance(value, dict):
        value = {"color" if as_number(value) is None else "width": value}
    value = with_defaults(value, _OUTLINE_KEYS)
    color = types.color_or_none.read(value["color"])
    return (color, types.distance.read(value["width"]) if "width" in value else None) if color else None


@reader(or_varying({"type": "boolean"}, schema.TEXT, record(_SHADOW_KEYS)))
def _shadow(value: Value) -> tuple[Color, tuple[float, float] | None] | None:
    if value is False:
        return None
    value = with_defaults(value if isinstance(value, dict) else {} if value is True else {"color": value}, _SHADOW_KEYS)
    color = types.color_or_none.read(value["color"])
    return (
        (color, _SHADOW_KEYS["offset"].reader.read(value["offset"]) if "offset" in value else None) if color else None
    )


@reader(or_varying({"type": "boolean"}, schema.TEXT, record(_BULLET_KEYS)))
def _bullets(value: Value) -> tuple[str, bool] | None:
    if value is False:
        return None
    if value == "all":
        value = {"all": True}
    value = with_defaults(value if isinstance(value, dict) else {} if value is True else {"mark": value}, _BULLET_KEYS)
    return printed(value["mark"]), types.boolean.read(value["all"])


@reader(or_varying(schema.one_or_more(schema.TEXT)))
def _features(value: Value) -> tuple[tuple[str, int], ...]:
    found = []
    for word in re.findall("[^, ]+", printed(value)):
        if not (match := _FEATURE.fullmatch(word)):
            raise Problem(
                f"`{word}` is not an OpenType feature",
                hint="write tags such as [onum, ss01, -liga, salt=2]",
                code="bad-value",
            )
        found.append((match[2], 0 if match[1] == "-" else int(match[3] or 1)))
    return tuple(found)


_one_box = types.several(types.length, "[x, y, width, height]", (4,))


@reader(or_varying(schema.list_of(schema.any_of(types.length.schema, _one_box.schema))))
def _boxes(value: Value) -> Value:
    is_several = isinstance(value, list) and all(isinstance(item, list) for item in value)
    boxes = tuple(map(_one_box.read, value if is_several else [value]))
    limits.AVOIDED_BOXES.check(len(boxes))
    for box in boxes:
        if min(millimetres(side, 1) for side in box[2:]) < 0:
            raise Problem("the box has a negative size", hint="a box is [x, y, width, height]", code="bad-value")
    return boxes


_caps = Reader(
    types.choice("small", "normal").schema, lambda value: types.choice("small", "normal").read(value) == "small"
)


class TextBlock(Block):
    own_keys = SURFACE_KEYS | {
        "text": Setting(
            types.string, "Sets text: =field, or words with {{ field }}, **bold**, *italic* and icon tokens."
        ),
        "font": Setting(_font, "A bundled family, a name under the game's `fonts`, or a font file under assets/.", ""),
        "font_size": Setting(_font_size, "In points.", 9),
        "shrink_to": Setting(_font_size, "The smallest size to which the text may shrink; overflow there is an error."),
        "bold": Setting(types.boolean, "Set it in bold.", False),
        "italic": Setting(types.boolean, "Set it in italic.", False),
        "color": Setting(types.color, "The colour of the text.", BLACK, "black"),
        "outline": Setting(_outline, "A colour round the letters, or {color: white, width: 0.3}."),
        "align": Setting(types.choice("left", "center", "right", "justify"), "Across: where the lines sit."),
        "valign": Setting(types.down, "Down: where the lines sit."),
        "lines": Setting(types.number(1, 1000), "The most lines allowed.", math.inf, "no limit"),
        "line_height": Setting(types.number(0.5, 5), "In ems.", 1.25),
        "letter_spacing": Setting(types.number(-0.2, 5), "In ems.", 0),
        "wrap": Setting(
            types.choice("normal", "phrase", "balanced", "none"),
            "phrase breaks Japanese between phrases; balanced also evens the lines.",
            "normal",
        ),
        "markup": Setting(types.boolean, "false prints markers such as ** as typed.", True),
        "hyphenate": Setting(types.boolean, "Divide long words by the language's dictionary.", False),
        "bullets": Setting(_bullets, "Lines that start with - are a list: true, a mark, or all for every line.", False),
        "avoid": Setting(_boxes, "A box [x, y, width, height], or a list of them, that the lines flow round."),
        "caps": Setting(_caps, "small sets it in small capitals.", False, "normal"),
        "features": Setting(_features, "OpenType features to turn on, or with - off: [onum, -liga].", ()),
        "shadow": Setting(_shadow, "true, a colour, or {color: black, offset: [0.3, 0.3]}."),
        "curve": Setting(
            types.signed_distance, "The radius of an arc that it follows; negative bends it the other way.", 0
        ),
        "padding": PADDING,
    }
    default_box = "safe"
    keys_not_shown = ("text", "font", "markup")
    inherits_align = reports_overflow = True

    @classmethod
    def check_written(cls, key: str, node: Node, value: Value) -> None:
        if key == "text" and (isinstance(node, Sequence) or type(value) is dict):
            # Raises, with a hint about quotes.
            node.text()

    @classmethod
    def idle_keys(cls, layer: Layer, parent: str) -> Iterator[Idle]:
        fixed, at = layer.fixed, layer.fixed.get("at")
        size = fixed.get("font_size", math.inf if layer.has("font_size") else cls.defaults["font_size"])
        if fixed.get("shrink_to", 0) > size:
            yield Idle("shrink_to", f"above the `font_size` of {size:g}", "it is the smallest size allowed; lower it")
        if fixed.get("curve") and fixed.get("align", "center") != "center":
            yield Idle("align", "beside `curve`, which centres the text", "move it round with `rotate`")
        if fixed.get("hyphenate") and fixed.get("wrap") == "none":
            yield Idle("hyphenate", "with `wrap: none`", "remove one of the two")
        if "valign" in fixed and not layer.has("height", "grow", "avoid"):
            # Where the text sits anyway.
            share = 0 if parent == "stack" else ANCHORS[at][1] if isinstance(at, str) else 0.5 if at else None
            if share not in (None, SHARES[fixed["valign"]]):
                hint = "put it on the stack, or add `grow: 1`" if parent else "choose another `at`, or add `height`"
                yield Idle("valign", "on text that is only as high as its lines", hint)

    def prepare(self, context: Context) -> None:
        self._setter, self.is_empty = context.expansion.setter, self.values["text"] == ""
        self._style = Style(*_style_values(self.defaults | self.values))
        self._measured: Measured | None = None
        # A stack that shrinks its texts together sets `pinned`, a size in points, and reads `overflows`.
        self.pinned: float | None = None
        self.overflows = False
        # From the top left of its own box.
        self._avoid: list[Box] = []
        # By size and width. A stack tries many heights for its texts, and few widths.
        self._paragraphs: dict[tuple[float, float], Paragraph] = {}

    def shown_inside(self, area: Area) -> str:
        return self._setter.shown(self._measured) if self._measured else ""

    def move_to(self, x: float, y: float, area: Area) -> None:
        inner = self.inside_padding(Box(x, y, 0, 0))
        self._avoid = [area.box(box).moved(-inner.x, -inner.y) for box in self.values.get("avoid", ())]

    def _fitted(self, room: Size, top: float = 0) -> Paragraph:
        """`top` is how far down its box the text begins."""
        values, style = self.values, self._style
        if self._measured is None:
            self._measured = self._setter.measure(values["text"], style)
            if self._measured.remarks:
                self.report.extend(Problem.of(self._measured.remarks).at(self.layer.place).diagnostics)
        floor = self.pinned or values.get("shrink_to", style.size)
        # A stack asks for the least height by offering none, and then no larger size is worth trying.
        if self.pinned or (room.height <= 0 and floor < style.size):
            style = style._replace(size=floor)
        width, height, lines = room.width, room.height - top, self.get("lines")
        if self._avoid:
            avoid = [box.moved(0, -top) for box in self._avoid]
            return self._setter.fit(self._measured, style, width, height, floor, lines, avoid)
        known = self._paragraphs.get((style.size, width))
        if known and (floor >= style.size or known.fits(width, height, lines)):
            return known
        paragraph = self._setter.fit(self._measured, style, width, height, floor, lines)
        self._paragraphs[paragraph.style.size, width] = paragraph
        return paragraph

    def size_in(self, box: Box) -> float:
        """The size in points that it is drawn at in this box, after any shrinking."""
        return self._fitted(self.inside_padding(box).size).style.size

    def natural(self, room: Size) -> Size:
        if not self.values["text"]:
            return Size(0, 0)
        if "avoid" in self.values and "at" in self.values:
            # Its size depends on where it lies, so it takes the whole box and is aligned inside it.
            return room
        inner = self.inside_padding(Box(0, 0, *room)).size
        paragraph = self._fitted(inner)
        # With no room at all, it is only being asked for its least size.
        if min(room) > 0:
            self.overflows = not paragraph.fits(*inner, self.get("lines"))
        if not paragraph.fits(math.inf, lines=self.get("lines")):
            # Asked for its narrowest, text that is limited in lines cannot wrap at every word.
            whole = self._fitted(Size(math.inf, 0)).width / self.values["lines"]
            return self.with_padding(Size(max(whole, paragraph.width), paragraph.height))
        height = max(paragraph.least_height, min(paragraph.height, inner.height))
        # A curve that is too long for its circle has no width.
        width = inner.width if self._avoid or paragraph.width == math.inf else paragraph.width
        return self.with_padding(Size(width, height))

    def draw(self, box: Box, area: Area) -> list[Item]:
        values = self.values
        if not values["text"]:
            return []
        if "avoid" in values:
            self.move_to(box.x, box.y, area)
        inner = self.inside_padding(box)
        paragraph = self._fitted(inner.size)
        if not paragraph.fits(inner.width, inner.height, self.get("lines")):
            raise self._overflow(paragraph, inner)
        at = values.get("at")
        across, down = (0.0, 0.0) if at is None else ANCHORS[at] if isinstance(at, str) else (0.5, 0.5)
        spare = inner.height - paragraph.height
        top = spare * (0.5 if spare < 0 else SHARES.get(values.get("valign", ""), down))
        if self._avoid and top > 0:
            paragraph, top = self._lowered(paragraph, inner.size, top / spare)
        em, align = paragraph.style.size * MM_PER_POINT, values.get("align", _ALIGN_AT[across])
        outline = shadow = None
        if values.get("outline"):
            color, width = values["outline"]
            # Half of the stroke lies under the letter.
            outline = Stroke(color, 2 * (em * _OUTLINE_EMS if width is None else width), join="round")
        if values.get("shadow"):
            color, offset = values["shadow"]
            shadow = Shadow(color, *(offset or (em * _SHADOW_EMS,) * 2))
        place, color = self.layer.place, self.get("color")
        drawn = paragraph.draw(inner.x, inner.y + top, inner.width, align, color, outline, place, shadow=shadow)
        return self.surface(box, area) + drawn

    def _lowered(self, paragraph: Paragraph, room: Size, share: float) -> tuple[Paragraph, float]:
        """Text that flows round a box changes as it moves down. Gives the lowest try that leaves `share` above it."""
        size = paragraph.style.size
        step = size * MM_PER_POINT * self._style.line_height
        height = paragraph.height
        while (top := (room.height - height) * share) > 0:
            trial = self._fitted(room, top)
            if trial.style.size == size and trial.fits(room.width, height + 1e-3, self.get("lines")):
                return trial, top
            height += step
        return paragraph, 0

    def _overflow(self, paragraph: Paragraph, box: Box) -> Problem:
        written = self.layer.varying.get("text")
        names = sorted({name for e in expressions_in(written.value) for name in e.names}) if written else []
        what = f"`{'`, `'.join(names)}` " if names else ""
        if paragraph.width == math.inf:
            detail, larger = "is too long for its circle", "give `curve` a larger radius"
        elif paragraph.width > box.width + 1e-3:
            detail, larger = f"needs a width of {paragraph.width:.1f} mm, has {box.width:.1f}", "widen its box"
        elif len(paragraph.lines) > self.get("lines"):
            detail, larger = f"needs {len(paragraph.lines)} lines, has {self.values['lines']:g}", "raise `lines`"
        else:
            detail = f"needs {paragraph.least_height:.1f} mm, has {max(box.height, 0):.1f}"
            larger = "give it more height"
        smaller = "lower `shrink_to`" if "shrink_to" in self.values else "let it shrink with `shrink_to`"
        hint = f"shorten the text, {larger} or {smaller}"
        return Problem(
            f"text does not fit at {paragraph.style.size:g} pt", hint=hint, detail=what + detail, code="text-overflow"
        )
