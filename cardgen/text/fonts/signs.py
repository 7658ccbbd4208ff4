"""Mathematical signs outside CJK text. The CJK fonts give each a whole em, which parts √ from its number."""

from collections.abc import Sequence
from functools import cache

from cardgen.graphics.frame import Glyph
from cardgen.text.fonts.bundled import StyledFont, bundled_font
from cardgen.text.fonts.files import BundledFile, Reduced
from cardgen.text.fonts.font import Font, Placed

# Noto Sans was drawn from Open Sans, and the Latin letters of Noto Sans CJK from Source Sans.
_FAMILIES = ("Open Sans", "Source Sans 3")
# In ems.
_MARGIN = 0.06


class _Narrowed(Font):
    """Each glyph is only as wide as its ink."""

    def __init__(self, base: Font) -> None:
        super().__init__(base.file, base.location)
        self._base = base
        self.key += "-narrowed"

    def __reduce__(self) -> Reduced:
        return _narrowed, (self._base,)

    def _glyphs(self, placed: Sequence[Placed]) -> tuple[Glyph, ...]:
        glyphs = super()._glyphs(placed)
        if len(glyphs) != 1:
            return glyphs
        ink = self.ink_box(glyphs[0].id)
        return (Glyph(glyphs[0].id, ink.width / self.em + 2 * _MARGIN, _MARGIN - ink.x / self.em),)


@cache
def _narrowed(base: Font) -> Font:
    return _Narrowed(base)


def proportional(sign: str, styled: StyledFont, bold: bool, italic: bool) -> StyledFont:
    """The font for a sign that `styled` would draw. A designer's own font is left as it was made."""
    font = styled.font
    if not (isinstance(font.file, BundledFile) and font.has("、") and font.width(font.own_glyph(sign)) == 1):
        return styled
    others = (bundled_font(family, bold, italic) for family in _FAMILIES)
    return next((other for other in others if other.font.has(sign)), styled._replace(font=_narrowed(font)))
