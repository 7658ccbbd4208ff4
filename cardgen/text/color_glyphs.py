"""The glyphs of a colour font, as pictures. The text stays under them, invisible, so that it can be searched."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cardgen.base.diagnostics import Place, Problem
from cardgen.graphics.color import Color
from cardgen.graphics.frame import SLANT, Cluster, Group, Image, Item, Run
from cardgen.graphics.geometry import Transform
from cardgen.text.font import Font

_INVISIBLE = Color(0, 0, 0, 0)


def glyph_picture(font: Font, glyph: int, color: Color) -> Image | None:
    """Placed as `Font.ink_box` is; None for a plain glyph. Of several kinds, the sharpest is taken."""
    face = font.file.face
    try:
        if face.glyph_has_color_paint(glyph) or face.get_glyph_color_layers(glyph):
            return _layered(font, glyph, color)
        if face.has_color_svg and (document := face.get_glyph_color_svg(glyph).data):
            from cardgen.text.color_svg import svg_picture

            return Image(*svg_picture(font, glyph, color, document))
        if face.has_color_png and (png := font.harfbuzz.get_glyph_color_png(glyph).data):
            from cardgen.pictures.raster import open_raster

            return Image(open_raster(png, Place(font.file.name)), font.ink_box(glyph))
    except Problem as problem:
        message = f"cannot draw a colour glyph of the font `{font.file.name}`: {problem.diagnostics[0].message}"
        raise Problem(message, hint="use the font's COLR version, or map the character under `icons`") from None
    return None


def with_pictures(runs: Sequence[Run], color: Color) -> tuple[list[Run], list[Item]]:
    """The runs, with their coloured parts made invisible; and the pictures that go over those."""
    parts: list[Run] = []
    pictures: list[Item] = []
    for run in runs:
        for part, drawn in _split(run, run.color or color) if run.font.is_color else [(run, [])]:
            parts.append(part._replace(color=_INVISIBLE, thickened=False) if drawn else part)
            pictures += drawn
    return parts, pictures


def _split(run: Run, color: Color) -> Iterator[tuple[Run, list[Item]]]:
    font, opaque, along = run.font, color._replace(alpha=1), 0.0
    assert isinstance(font, Font)
    em, turn = font.file.face.upem, Transform.turn(run.angle).then(Transform.move(run.x, run.y))
    scale = Transform(run.size / em, 0, -SLANT * run.slanted * run.size / em, run.size / em, 0, 0)

    def is_colored(cluster: Cluster) -> bool:
        return any(font.picture(glyph.id, opaque) for glyph in cluster.glyphs)

    for colored, same in groupby(run.clusters, is_colored):
        clusters, (x, y) = list(same), turn.point(along, 0)
        drawn: list[Item] = []
        for cluster in clusters:
            for glyph in cluster.glyphs:
                # A plain accent on a coloured letter is invisible with it, and needs a picture too.
                if colored and (found := font.picture(glyph.id, opaque) or _layered(font, glyph.id, opaque)):
                    place = scale.then(Transform.move(along + glyph.x * run.size, -glyph.y * run.size)).then(turn)
                    drawn.append(Group((found,), place, opacity=color.alpha))
                along += glyph.advance * run.size
            along += run.spacing * bool(cluster.glyphs)
        yield run._replace(clusters=clusters, x=x, y=y), drawn


def _layered(font: Font, glyph: int, color: Color) -> Image | None:
    """A plain glyph is one layer in the text's colour."""
    from cardgen.text.color_layers import layered_picture

    box = font.ink_box(glyph)
    return Image(layered_picture(font, glyph, color, box), box) if box.width and box.height else None
