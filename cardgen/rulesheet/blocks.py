"""A rulesheet as read: blocks that know their place in the Markdown file, but nothing of pages."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field

from cardgen.base.diagnostics import Place
from cardgen.base.values import Fields
from cardgen.graphics.frame import Picture
from cardgen.text.spans import Span
from cardgen.text.typeset import Align

# A string is still to be read as the markup of cards.
Text = str | Sequence[Span]


@dataclass(frozen=True)
class Prose:
    """`sources` are its lines as written, to say which one holds an error. Links point at its `names`."""

    text: Text
    place: Place
    sources: tuple[tuple[str, Place], ...] = ()
    names: tuple[str, ...] = ()
    centered: bool = False

    @property
    def ends_with_colon(self) -> bool:
        last = self.text[-1] if self.text else ""
        return (last if isinstance(last, str) else "" if last.icon else last.text).endswith((":", "："))


@dataclass(frozen=True)
class Heading:
    """Level 0 is the title band."""

    level: int
    prose: Prose
    place: Place


@dataclass(frozen=True)
class ItemList:
    """`start` is the first number, or None for bullets."""

    items: list[list[Block]]
    start: int | None
    place: Place


@dataclass(frozen=True)
class Table:
    """The first row is the header. `merged` has, by row and column, the cells that cover several columns."""

    rows: list[list[list[Block]]]
    aligns: list[Align]
    row_places: list[Place]
    place: Place
    merged: dict[tuple[int, int], int] = field(default_factory=dict)


@dataclass(frozen=True)
class Callout:
    """A plain quotation has no `kind`."""

    kind: str
    title: Prose | None
    blocks: list[Block]
    place: Place


@dataclass(frozen=True)
class Columns:
    """With `spans`, there is one, which is as wide as the page and may run over its end."""

    columns: list[list[Block]]
    shares: list[float]
    place: Place
    spans: bool = False


@dataclass(frozen=True)
class Contents:
    """`depth` levels of headings. With no `title`, it gets the usual one unless it stands under a heading."""

    depth: int
    columns: int
    title: str | None
    place: Place


@dataclass(frozen=True)
class Code:
    text: str
    place: Place


@dataclass(frozen=True)
class Divider:
    place: Place


@dataclass(frozen=True)
class PageBreak:
    place: Place


@dataclass(frozen=True)
class Illustration:
    """`width` is a length, which may be per cent of the column."""

    picture: Picture
    width: str
    caption: Text
    place: Place
    link: str = ""


@dataclass(frozen=True)
class Face:
    card: str
    side: str = "front"
    highlight: bool = False
    dim: bool = False


@dataclass(frozen=True)
class Hand:
    """Cards that lie together, with a label beneath."""

    faces: tuple[Face, ...]
    layout: str = "row"
    label: Text = ""


@dataclass(frozen=True)
class Sign:
    """A word or symbol between cards."""

    text: str


@dataclass(frozen=True)
class Figure:
    """`width` is that of the first card; the others keep their proportion to it."""

    parts: tuple[Hand | Sign, ...]
    width: str
    caption: Text
    place: Place


@dataclass(frozen=True)
class Diagram:
    """A template. Its lengths may be per cent: of the column's width, and of the height of a page's text."""

    template: str
    width: str
    height: str
    values: Fields
    caption: Text
    place: Place


Drawn = Figure | Diagram | Contents
Art = Illustration | Figure | Diagram
Block = Prose | Heading | ItemList | Table | Callout | Columns | Code | Divider | PageBreak | Contents | Art
