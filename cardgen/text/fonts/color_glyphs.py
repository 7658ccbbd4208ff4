"""The glyphs of a colour font, as pictures. Few games have one, so each format's code is imported when it is met."""

from cardgen.base.diagnostics import Place, Problem
from cardgen.graphics.color import Color
from cardgen.graphics.frame import Image
from cardgen.text.fonts.instance import Instance


def glyph_picture(font: Instance, glyph: int, color: Color) -> Image | None:
    """Placed as `Instance.ink_box` is; None for a plain glyph. Of several kinds, the sharpest is taken."""
    face = font.file.face
    try:
        if face.glyph_has_color_paint(glyph) or face.get_glyph_color_layers(glyph):
            return layered(font, glyph, color)
        if face.has_color_svg and (document := face.get_glyph_color_svg(glyph).data):
            from cardgen.text.fonts.color_svg import svg_picture

            return Image(*svg_picture(font, glyph, color, document))
        if face.has_color_png and (png := font.harfbuzz.get_glyph_color_png(glyph).data):
            from cardgen.pictures.raster import open_raster

            return Image(open_raster(png, Place(font.file.name)), font.ink_box(glyph))
    except Problem as problem:
        message = f"cannot draw a colour glyph of the font `{font.file.name}`: {problem.diagnostics[0].message}"
        hint = "use the font's COLR version, or map the character under `icons`"
        raise Problem(message, hint=hint, code="unusable-font") from None
    return None


def layered(font: Instance, glyph: int, color: Color) -> Image | None:
    """A plain glyph is one layer in the text's colour."""
    from cardgen.text.fonts.color_layers import layered_picture

    box = font.ink_box(glyph)
    return Image(layered_picture(font, glyph, color, box), box) if box.width and box.height else None
