"""Frames: what layout produces and the painter consumes. Millimetres from the top left, y down."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from functools import cached_property
from operator import attrgetter
from typing import Any, Literal, NamedTuple, Protocol

from cardgen.base.diagnostics import Place
from cardgen.graphics.color import BLACK, Color
from cardgen.graphics.geometry import IDENTITY, Box, Size, Transform
from cardgen.graphics.outline import Outline
from cardgen.graphics.paths import Path
from cardgen.graphics.sharing import shared

# In ems: how far an imitated italic leans.
SLANT = 0.2
# The key in `Drawing.derived` of the form that the painter made of it for a PDF in RGB.
RGB_FORM = "RGB form"
# What of `Drawing.derived` goes with it into a pickle. The rest belongs to one process.
_CARRIED = ("digest", RGB_FORM)
_code_of = attrgetter("code")


class Gradient(NamedTuple):
    """Stops along `coords`: x0 y0 x1 y1 when linear, x0 y0 r0 x1 y1 r1 when radial."""

    coords: tuple[float, ...]
    stops: tuple[tuple[float, Color], ...]
    transform: Transform = IDENTITY
    opacity: float = 1.0

    @property
    def is_opaque(self) -> bool:
        return self.opacity == 1 and all(color.is_opaque for _, color in self.stops)

    def recolored(self, change: Callable[[Color], Color]) -> Gradient:
        return self._replace(stops=tuple((at, change(color)) for at, color in self.stops))


class Stroke(NamedTuple):
    color: Color
    width: float
    dash: tuple[float, ...] = ()
    cap: Literal["butt", "round", "square"] = "butt"
    join: Literal["miter", "round", "bevel"] = "miter"
    miter_limit: float = 10
    dash_offset: float = 0


class Shape(NamedTuple):
    path: Path
    fill: Color | Gradient | None = None
    stroke: Stroke | None = None
    even_odd: bool = False
    # The layer that drew it, for the legibility checks.
    place: Place | None = None

    def recolored(self, change: Callable[[Color], Color]) -> Shape:
        fill, stroke = self.fill, self.stroke
        if fill:
            fill = fill.recolored(change) if isinstance(fill, Gradient) else change(fill)
        if stroke:
            stroke = stroke._replace(color=change(stroke.color))
        return self._replace(fill=fill, stroke=stroke)


class Glyph(NamedTuple):
    """A font's glyph as shaping placed it, in ems. `x` and `y` move it from the pen's position; `y` runs up."""

    id: int
    advance: float
    x: float = 0
    y: float = 0


class Cluster:
    """Glyphs, from left to right, with the text that they stand for. A font makes each different one only once.

    `code` finds it among its font's `clusters`, in any process. It is short, and holds no line break.
    """

    __slots__ = ("advance", "code", "glyphs", "key", "text")

    def __init__(self, text: str, glyphs: tuple[Glyph, ...], code: str) -> None:
        self.text, self.glyphs, self.code = text, glyphs, code
        self.advance = sum([glyph.advance for glyph in glyphs])
        self.key = f"{text}{[tuple(glyph) for glyph in glyphs]}"


class Typeface(Protocol):
    """What the painter needs of a font. Equal `key`s mean equal fonts."""

    @property
    def key(self) -> str: ...

    @property
    def is_color(self) -> bool: ...

    @property
    def clusters(self) -> Mapping[str, Cluster]:
        """By their codes."""
        ...

    def width(self, glyph: int) -> float: ...

    def outline_in_ems(self, glyph: int) -> Path: ...

    def subset(self, shapes: Sequence[tuple[Glyph, ...]]) -> EmbeddedFont:
        """A font with one glyph for each shape."""
        ...


class EmbeddedFont(NamedTuple):
    """A TrueType subset, with its number for each shape. Measures are in thousandths of an em."""

    name: str
    data: bytes
    glyphs: list[int]
    bounds: tuple[float, ...]
    ascent: float
    descent: float
    cap_height: float
    italic_angle: float


class Run(NamedTuple):
    """Clusters of one font from left to right, from a point on the baseline. `size` and `spacing` are in mm."""

    clusters: Sequence[Cluster]
    font: Typeface
    size: float
    x: float
    y: float
    spacing: float = 0
    slanted: bool = False
    thickened: bool = False
    # With None, that of its Text.
    color: Color | None = None
    # Degrees clockwise about its starting point.
    angle: float = 0

    @property
    def is_invisible(self) -> bool:
        """As it is under a colour glyph's picture, where it serves only searches."""
        return self.color is not None and self.color.alpha == 0

    @property
    def text(self) -> str:
        return "".join([cluster.text for cluster in self.clusters])


class Shadow(NamedTuple):
    """A copy behind the letters, `x` mm to the right and `y` mm down."""

    color: Color
    x: float
    y: float


class Text(NamedTuple):
    """`ink` holds a box for each line, for the legibility checks."""

    runs: tuple[Run, ...]
    color: Color = BLACK
    outline: Stroke | None = None
    ink: tuple[Box, ...] = ()
    place: Place | None = None
    shadow: Shadow | None = None
    # What a PDF's reader copies, if it could not put the runs together by itself.
    copied: str = ""

    def __reduce__(self) -> tuple[object, ...]:
        """Pickle makes calls for each named tuple and each letter, which would cost more than the layout did.

        So runs and boxes are plain tuples there, and the clusters of a run are one string of their codes.
        """
        runs = [("\n".join(map(_code_of, run.clusters)), run[1:]) for run in self.runs]
        ink = list(map(tuple, self.ink))
        return _unpickled_text, (runs, self.color, self.outline, ink, self.place, self.shadow, self.copied)


def _unpickled_text(
    packed_runs: list[tuple[str, tuple[Any, ...]]],
    color: Color,
    outline: Stroke | None,
    ink: list[tuple[float, ...]],
    place: Place | None,
    shadow: Shadow | None,
    copied: str,
) -> Text:
    runs = []
    for codes, rest in packed_runs:
        font: Typeface = rest[0]
        clusters = list(map(font.clusters.__getitem__, codes.split("\n")))
        runs.append(Run._make((clusters, *rest)))
    return Text(tuple(runs), color, outline, tuple(map(Box._make, ink)), place, shadow, copied)


class ItemSource(Hashable, Protocol):
    def items(self) -> tuple[Item, ...]:
        """Those of a drawing, in any process."""
        ...


class Drawing:
    """A vector picture: items in the box (0, 0, width, height). Equal `key`s mean equal pictures."""

    def __init__(self, key: str, width: float, height: float, items: tuple[Item, ...] | None) -> None:
        """With None, the items come from `source`."""
        self.key, self.width, self.height, self._items = key, width, height, items
        # Most processes need only its form, so a pickle holds this in place of the items.
        self.source: ItemSource | None = None
        # What others have made of it, such as its painted form, kept for the next PDF that shows it.
        self.derived: dict[object, Any] = {}

    @property
    def items(self) -> tuple[Item, ...]:
        if self._items is None:
            assert self.source
            self._items = self.source.items()
        return self._items

    @cached_property
    def origin(self) -> tuple[Hashable, ...]:
        """The files from which the pictures inside it read their pixels."""
        return tuple(item.picture.origin for item in ungrouped(self.items) if isinstance(item, Image))

    @property
    def holds_pictures(self) -> bool:
        return bool(self.origin)

    def with_source(self, source: ItemSource) -> Drawing:
        other = Drawing(self.key, self.width, self.height, self._items)
        other.origin, other.source, other.derived = self.origin, source, self.derived
        return other

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Drawing) and self.key == other.key

    def __hash__(self) -> int:
        return hash(self.key)

    def __reduce__(self) -> tuple[object, ...]:
        if self.source is None:
            self.source = _Pickled(pickle.dumps(_packed(self.items), pickle.HIGHEST_PROTOCOL))
        carried = {name: self.derived[name] for name in _CARRIED if name in self.derived}
        return _unpickled_drawing, (self.key, self.width, self.height, self.origin, self.source, carried)


class _Pickled(NamedTuple):
    """The source of a drawing that has no other."""

    data: bytes

    def items(self) -> tuple[Item, ...]:
        return _unpacked(pickle.loads(self.data))


def _packed(items: Iterable[Item]) -> list[Any]:
    """Pickle makes calls for each named tuple. So a shape becomes a plain tuple, and a group a list."""
    packed: list[Any] = []
    for item in items:
        if type(item) is Shape:
            packed.append(tuple(item))
        elif type(item) is Group:
            packed.append([_packed(item.items), *item[1:]])
        else:
            packed.append(item)
    return packed


def _unpacked(packed: list[Any]) -> tuple[Item, ...]:
    items: list[Item] = []
    for item in packed:
        if type(item) is tuple:
            items.append(Shape._make(item))
        elif type(item) is list:
            items.append(Group(_unpacked(item[0]), *item[1:]))
        else:
            items.append(item)
    return tuple(items)


def _unpickled_drawing(
    key: str,
    width: float,
    height: float,
    origin: tuple[Hashable, ...],
    source: ItemSource,
    derived: dict[object, Any],
) -> Drawing:
    def make() -> Drawing:
        # Pictures are unpickled at once, since that is when a change to their files is noticed.
        drawing = Drawing(key, width, height, source.items() if origin else None)
        drawing.origin, drawing.source, drawing.derived = origin, source, derived
        return drawing

    # Two files may hold the same drawing, and one of them may since have changed.
    return shared((key, origin, None if isinstance(source, _Pickled) else source), make)


class Pixels(NamedTuple):
    """Image data in a form that a PDF holds as it is."""

    width: int
    height: int
    space: Literal["DeviceGray", "DeviceRGB", "DeviceCMYK"]
    data: bytes
    # "png" is a PNG's IDAT stream: deflated rows, each led by a predictor byte. "deflated" has no predictors.
    # Always 8 bits a channel.
    coding: Literal["jpeg", "png", "deflated"]
    inverted: bool = False
    alpha: Pixels | None = None


class Raster(Protocol):
    """A picture made of pixels, the right way up. Equal `key`s mean equal pictures."""

    @property
    def key(self) -> str: ...

    @property
    def width(self) -> int: ...

    @property
    def height(self) -> int: ...

    @property
    def content_key(self) -> str:
        """Like `key`, but the same whatever metadata the file has."""
        ...

    @property
    def is_opaque(self) -> bool:
        """False if it may have transparent pixels."""
        ...

    @property
    def origin(self) -> Hashable:
        """The file from which it reads its pixels, or None if it holds them."""
        ...

    @property
    def rim(self) -> int:
        """The outermost pixels, which are passed over when its edges are extended. Only a PDF's page has any."""
        ...

    def crop(self, left: int, top: int, right: int, bottom: int) -> Raster: ...


Picture = Drawing | Raster


class Image(NamedTuple):
    """A whole picture stretched over `box`. With `extend`, its edges run on to fill any bleed."""

    picture: Picture
    box: Box
    extend: bool = False
    place: Place | None = None


class Group(NamedTuple):
    """Items in their own coordinates. `clip` is in those coordinates too."""

    items: tuple[Item, ...]
    transform: Transform = IDENTITY
    clip: Path | None = None
    opacity: float = 1.0
    clip_even_odd: bool = False
    # A card's whole face. A PDF stores it once however often it is shown, and its legibility is judged on its card.
    is_face: bool = False
    # For the legibility checks: the layer that it belongs to, and the warnings that its `allow` turns off.
    place: Place | None = None
    allow: tuple[str, ...] = ()
    # For a QR code, its side in its own coordinates. Its last item is its dark squares.
    qr_side: int = 0


Item = Shape | Text | Image | Group


def ungrouped(items: Iterable[Item]) -> Iterator[Shape | Text | Image]:
    """In the order of painting. The transforms, clips and opacity of their groups are not applied."""
    for item in items:
        if isinstance(item, Group):
            yield from ungrouped(item.items)
        else:
            yield item


class Frame(NamedTuple):
    """One face or one page. Its items may reach beyond `size`, into the bleed."""

    size: Size
    items: tuple[Item, ...]
    # For a face, a digest of what it shows that does not depend on how it was set.
    content: str = ""
    # For a face that is not a plain rectangle. A back's is its front's, mirrored.
    outline: Outline | None = None

    @property
    def cut(self) -> Outline:
        return self.outline or Outline(self.size)
