"""Pictures over the glyphs of a colour font. The text stays under them, invisible, so that it can be searched."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from cardgen.graphics.color import Color
from cardgen.graphics.frame import SLANT, Cluster, Group, Item, Run
from cardgen.graphics.geometry import Transform
from cardgen.text.fonts.font import Font

_INVISIBLE = Color(0, 0, 0, 0)


def with_pictures(runs: Sequence[Run], color: Color) -> tuple[list[Run], list[Item]]:
    """The runs, with their coloured parts made invisible; and the pictures that go over those."""
    parts: list[Run] = []
    pictures: list[Item] = []
    for run in runs:
        if not run.font.is_color:
            parts.append(run)
            continue
        for part, drawn in _split(run, run.color or color):
            parts.append(part._replace(color=_INVISIBLE, thickened=False) if drawn else part)
            pictures += drawn
    return parts, pictures


def _split(run: Run, color: Color) -> Iterator[tuple[Run, list[Item]]]:
    font, opaque, along = run.font, color._replace(alpha=1), 0.0
    assert isinstance(font, Font)
    em, turn = font.em, Transform.turn(run.angle).then(Transform.move(run.x, run.y))
    slant = SLANT if run.slanted else 0
    scale = Transform(run.size / em, 0, -slant * run.size / em, run.size / em, 0, 0)

    def is_colored(cluster: Cluster) -> bool:
        return any(font.picture(glyph.id, opaque) for glyph in cluster.glyphs)

    for colored, same in groupby(run.clusters, is_colored):
        clusters, (x, y) = list(same), turn.point(along, 0)
        drawn: list[Item] = []
        for cluster in clusters:
            for glyph in cluster.glyphs:
                # A plain accent on a coloured letter is invisible with it, and needs a picture too.
                if colored and (found := font.as_picture(glyph.id, opaque)):
                    place = scale.then(Transform.move(along + glyph.x * run.size, -glyph.y * run.size)).then(turn)
                    drawn.append(Group((found,), place, opacity=color.alpha))
                along += glyph.advance * run.size
            if cluster.glyphs:
                along += run.spacing
        yield run._replace(clusters=clusters, x=x, y=y), drawn
