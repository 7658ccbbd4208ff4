"""Frames: what layout produces and the painter consumes. Millimetres from the top left, y down."""

from __future__ import annotations

import pickle
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple, Protocol

from cardgen.base.diagnostics import Place
from cardgen.graphics.color import BLACK, Color
from cardgen.graphics.geometry import IDENTITY, Box, Size, Transform
from cardgen.graphics.outline import Outline
from cardgen.graphics.paths import Path
from cardgen.graphics.sharing import shared

# In ems: how far an imitated italic leans.
SLANT = 0.2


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
        return self._replace(
            fill=fill.recolored(change) if isinstance(fill, Gradient) else fill and change(fill),
            stroke=stroke and stroke._replace(color=change(stroke.color)),
        )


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

    def __reduce__(self) -> tuple[Callable[..., Run], tuple[object, ...]]:
        """A pickle holds one string of codes, since an object for each letter would cost more than the layout."""
        return _unpickled_run, ("\n".join([cluster.code for cluster in self.clusters]), *self[1:])


def _unpickled_run(codes: str, font: Typeface, *rest: object) -> Run:
    clusters = list(map(font.clusters.__getitem__, codes.split("\n")))
    return Run._make((clusters, font, *rest))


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


@dataclass(frozen=True)
class Drawing:
    """A vector picture: items in the box (0, 0, width, height). Equal `key`s mean equal pictures."""

    key: str
    width: float
    height: float
    items: tuple[Item, ...] = field(compare=False)
    # What others have made of it, such as its painted form, kept for the next PDF that shows it.
    derived: dict[object, Any] = field(default_factory=dict, compare=False, repr=False)

    @property
    def origin(self) -> Hashable:
        """The files from which the pictures inside it read their pixels."""
        if "origin" not in self.derived:
            images = (item for item in ungrouped(self.items) if isinstance(item, Image))
            self.derived["origin"] = tuple(image.picture.origin for image in images)
        return tuple(self.derived["origin"])

    def __reduce__(self) -> tuple[object, ...]:
        """The items are pickled once for all frames, and unpickled only by a process that lacks this drawing."""
        if "pickled" not in self.derived:
            self.derived["pickled"] = pickle.dumps(self.items, pickle.HIGHEST_PROTOCOL)
        # The rest of `derived` belongs to this process.
        carried = {name: self.derived[name] for name in ("pickled", "digest") if name in self.derived}
        return _unpickled_drawing, (self.key, self.width, self.height, self.origin, carried)


def _unpickled_drawing(key: str, width: float, height: float, origin: Hashable, derived: dict[object, Any]) -> Drawing:
    return shared((key, origin), lambda: Drawing(key, width, height, pickle.loads(derived["pickled"]), derived))


class Pixels(NamedTuple):
    """Image data in a form that a PDF holds as it is."""

    width: int
    height: int
    space: Literal["DeviceGray", "DeviceRGB", "DeviceCMYK"]
    data: bytes
    # "png" is a PNG's IDAT stream: deflated rows, each led by a predictor byte. Always 8 bits a channel.
    coding: Literal["jpeg", "png", "deflate"]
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
