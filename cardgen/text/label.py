"""Single lines of plain text for margins, diagrams and reports."""

from cardgen.graphics.color import BLACK, Color
from cardgen.graphics.frame import Item
from cardgen.text.typeset import Align, Style, Typesetter


def label(
    setter: Typesetter,
    text: str,
    x: float,
    y: float,
    size: float,
    align: Align = "left",
    color: Color = BLACK,
    bold: bool = False,
) -> list[Item]:
    """The line's middle is at `y`; `x` is its left end, centre or right end. `size` is in points."""
    paragraph = setter.set(text, Style(size=size, bold=bold, markup=False))
    return paragraph.draw(x, y - paragraph.height / 2, 0, align, color)
