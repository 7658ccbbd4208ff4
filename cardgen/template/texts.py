"""`text` layers."""

import math

from cardgen.color import BLACK
from cardgen.diagnostics import Problem, Report
from cardgen.frame import Item, Stroke
from cardgen.game.fields import expressions_in
from cardgen.geometry import MM_PER_POINT, Box, Size
from cardgen.template.block import Area, Block
from cardgen.template.model import Layer
from cardgen.template.properties import ANCHORS, SHARES
from cardgen.text.typeset import Paragraph, Style, Typesetter
from cardgen.values import Fields

_DEFAULT_SIZE = 9
_OUTLINE_EMS = 0.07
_ALIGN_AT = {0.0: "left", 0.5: "center", 1.0: "right"}


class TextBlock(Block):
    default_box = "safe"

    def __init__(self, layer: Layer, values: Fields, report: Report, setter: Typesetter) -> None:
        super().__init__(layer, values, report)
        self._setter = setter

    def _fitted(self, room: Size) -> Paragraph:
        get = self.values.get
        size: float = get("font_size", _DEFAULT_SIZE)
        style = Style(
            get("font", ""),
            size,
            get("bold", False),
            get("italic", False),
            get("line_height", 1.25),
            get("letter_spacing", 0),
            get("wrap", "normal"),
            get("markup", True),
        )
        return self._setter.fit(get("text", ""), style, *room, get("shrink_to", size), get("lines", math.inf))

    def natural(self, room: Size) -> Size:
        if not self.values["text"]:
            return Size(0, 0)
        inner = self.inside_padding(Box(0, 0, *room)).size
        paragraph = self._fitted(inner)
        if not paragraph.fits(math.inf, lines=self.values.get("lines", math.inf)):
            # Asked for its narrowest, text that is limited in lines cannot wrap at every word.
            whole = self._fitted(Size(math.inf, 0)).width / self.values["lines"]
            return self.with_padding(Size(max(whole, paragraph.width), paragraph.height))
        height = max(paragraph.least_height, min(paragraph.height, inner.height))
        return self.with_padding(Size(paragraph.width, height))

    def draw(self, box: Box, area: Area) -> list[Item]:
        values = self.values
        if not values["text"]:
            return []
        inner = self.inside_padding(box)
        paragraph = self._fitted(inner.size)
        if not paragraph.fits(inner.width, inner.height, values.get("lines", math.inf)):
            raise self._overflow(paragraph, inner)
        at = values.get("at")
        across, down = (0.0, 0.0) if at is None else ANCHORS[at] if isinstance(at, str) else (0.5, 0.5)
        spare = inner.height - paragraph.height
        y = inner.y + spare * (0.5 if spare < 0 else SHARES.get(values.get("valign", ""), down))
        outline = None
        if values.get("outline"):
            color, width = values["outline"]
            width = paragraph.style.size * MM_PER_POINT * _OUTLINE_EMS if width is None else width
            # Half of the stroke lies under the letter.
            outline = Stroke(color, 2 * width, join="round")
        align = values.get("align", _ALIGN_AT[across])
        drawn = paragraph.draw(inner.x, y, inner.width, align, values.get("color", BLACK), outline, self.layer.place)
        return self.surface(box, area) + drawn

    def _overflow(self, paragraph: Paragraph, box: Box) -> Problem:
        written = self.layer.varying.get("text")
        names = sorted({name for e in expressions_in(written.value) for name in e.names}) if written else []
        what = f"`{'`, `'.join(names)}` " if names else ""
        if paragraph.width > box.width + 1e-3:
            detail, larger = (
                f"needs a width of {paragraph.width:.1f} mm, has {box.width:.1f}",
                "widen its box",
            )
        elif len(paragraph.lines) > self.values.get("lines", math.inf):
            detail, larger = (
                f"needs {len(paragraph.lines)} lines, has {self.values['lines']:g}",
                "raise `lines`",
            )
        else:
            detail, larger = (
                f"needs {paragraph.least_height:.1f} mm, has {max(box.height, 0):.1f}",
                "give it more height",
            )
        smaller = "lower `shrink_to`" if "shrink_to" in self.values else "let it shrink with `shrink_to`"
        hint = f"shorten the text, {larger} or {smaller}"
        return Problem(f"text does not fit at {paragraph.style.size:g} pt", hint=hint, detail=what + detail)
