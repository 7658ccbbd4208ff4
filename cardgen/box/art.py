"""What a tuck box shows: the game's own templates, or else its first card and its title."""

from cardgen.base import limits
from cardgen.base.diagnostics import Problem
from cardgen.box.net import NOTCH_MM, Inside
from cardgen.game.model import TuckBox
from cardgen.graphics import paths
from cardgen.graphics.color import BLACK, WHITE, Color
from cardgen.graphics.frame import Frame, Group, Item, Shape
from cardgen.graphics.geometry import Box, Size, Transform
from cardgen.layout.faces import Faces
from cardgen.text.typeset import Style

_TITLE = Style(size=20, bold=True, markup=False, wrap="balanced")
_SMALLEST_TITLE = 5


def panel_art(faces: Faces, box: TuckBox, inside: Inside) -> dict[str, Frame]:
    wall = Size(inside.width, inside.height)
    sizes = {
        "front": wall,
        "back": wall,
        "side": Size(inside.height, inside.depth),
        "top": Size(inside.width, inside.depth),
    }
    first = next((card for name in box.holds for card in faces.game.components[name].cards if card.count), None)
    if first is None:
        raise Problem("the box holds no cards", box.place, "name a component with cards under `holds`", code="no-cards")
    art: dict[str, Frame] = {}
    for kind, size in sizes.items():
        safe = min(NOTCH_MM, min(size) / 6)
        if kind in box.panels:
            art[kind] = faces.panel(box.panels[kind], size, safe, {"panel": size._asdict()})
        elif kind == "front":
            art[kind] = _enlarged(faces.back(first) or faces.front(first), size)
        elif kind == "back":
            art[kind] = _enlarged(faces.front(first), size)
        else:
            art[kind] = _titled(faces, box, size, safe, _background_color(art["front"].items))
    return art


def _enlarged(face: Frame, size: Size) -> Frame:
    scale = min(size.width / face.size.width, size.height / face.size.height)
    shown = Size(face.size.width * scale, face.size.height * scale)
    onto = Box((size.width - shown.width) / 2, (size.height - shown.height) / 2, *shown)
    return Frame(size, (Group(face.items, Transform.between(Box(0, 0, *face.size), onto)),))


def _background_color(items: tuple[Item, ...]) -> Color:
    """The colour of the lowest layer, if that is a plain shape."""
    lowest = items[0] if items else None
    if isinstance(lowest, Group):
        return _background_color(lowest.items)
    if not isinstance(lowest, Shape) or lowest.fill is None:
        return WHITE
    color = lowest.fill if isinstance(lowest.fill, Color) else lowest.fill.stops[-1][1]
    return WHITE.mixed(color._replace(alpha=1), color.alpha)


def _titled(faces: Faces, box: TuckBox, size: Size, safe: float, background: Color) -> Frame:
    trim = Box(0, 0, *size)
    items: list[Item] = [Shape(paths.rectangle(trim.grown(limits.BLEED_MM.most)), background)]
    room = trim.grown(-safe)
    title = faces.setter.fit(faces.title, _TITLE, *room.size, _SMALLEST_TITLE, 3)
    if title.fits(*room.size):
        ink = WHITE if background.luminance < 0.18 else BLACK
        items += title.draw(room.x, (size.height - title.height) / 2, room.width, "center", ink)
    else:
        hint = "shorten the title, or give the box `side` and `top` templates"
        message = "the title does not fit the edges of the box, and is left off them"
        faces.report.warn(message, box.place, hint, code="text-overflow")
    return Frame(size, tuple(items))
