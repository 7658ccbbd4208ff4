"""The print job: defaults, then the game's `print:`, then flags."""

import re
import unicodedata
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from cardgen import limits
from cardgen.diagnostics import Place, Problem, Report, suggest
from cardgen.geometry import PAPER_SIZES, Box, Size, parse_length, parse_size
from cardgen.values import Value, as_number, printed


class Paper(NamedTuple):
    """Pre-cut stock also has the box of its first card, and its number of columns and rows."""

    name: str
    size: Size
    first_cell: Box | None = None
    cells: tuple[int, int] = (0, 0)

    def __str__(self) -> str:
        return f"{self.name} ({self.size})" if self.name else str(self.size)


PRECUT_PAPERS = {
    "a-one-10": Paper("A-one F10A4-1", PAPER_SIZES["a4"], Box(14, 11, 91, 55), (2, 5)),
    "a-one-10-small": Paper("A-one F10A4-2", PAPER_SIZES["a4"], Box(18.6, 21.2, 86.4, 50.8), (2, 5)),
    "avery-5371": Paper("Avery 5371", PAPER_SIZES["letter"], Box(19.05, 12.7, 88.9, 50.8), (2, 5)),
}
_PRECUT_ALIASES = {
    "a-one": "a-one-10",
    "a-one-10-up": "a-one-10",
    "f10a4-1": "a-one-10",
    "f10a4-2": "a-one-10-small",
}
_POSTCARD_IN_JAPANESE = ("はがき", "ハガキ", "葉書")

CHOICES = {
    "orientation": ("auto", "portrait", "landscape"),
    "turn": ("auto", "always", "never"),
    "backs": ("duplex", "separate", "fold", "none"),
    "flip": ("long", "short"),
    "marks": ("edge", "cross", "lines", "none"),
}


@dataclass(frozen=True)
class PrintSettings:
    """Lengths are in mm. With no `bleed`, cards share their cuts and only the outside of the grid bleeds."""

    paper: Paper = Paper("A4", PAPER_SIZES["a4"])  # noqa: RUF009
    orientation: str = "auto"
    turn: str = "auto"
    backs: str = "duplex"
    flip: str = "long"
    bleed: float | None = None
    gap: float = 0
    # Top, right, bottom, left.
    margin: tuple[float, ...] = (5, 5, 5, 5)
    marks: str = "edge"
    offset: tuple[float, ...] = (0, 0)
    scale: tuple[float, ...] = (100, 100)
    dpi: float = 600
    # The thickness of one card, for the box: 300 g/m² stock.
    stock: float = 0.32

    @property
    def page(self) -> Size:
        short, long = sorted(self.paper.size)
        if self.orientation == "auto" or self.paper.first_cell:
            return self.paper.size
        return Size(short, long) if self.orientation == "portrait" else Size(long, short)


def _paper(value: Value) -> Paper:
    key = re.sub("[ _]", "-", unicodedata.normalize("NFKC", printed(value)).strip().lower())
    if key in _POSTCARD_IN_JAPANESE:
        key = value = "postcard"
    if precut := PRECUT_PAPERS.get(_PRECUT_ALIASES.get(key, key)):
        return precut
    size = parse_size(value, PAPER_SIZES | {name: paper.size for name, paper in PRECUT_PAPERS.items()})
    name = f"JIS {key[-2:].upper()}" if key[-2:] in ("b4", "b5") else key.capitalize()
    return Paper(name if key in PAPER_SIZES else "", size)


def _choice(key: str) -> Callable[[Value], str]:
    def read(value: Value) -> str:
        word = "none" if value is None else printed(value).lower()
        if word not in CHOICES[key]:
            raise Problem(f"`{word}` is not a choice for `{key}`", hint=suggest(word, CHOICES[key]))
        return word

    return read


def _within(least: float, most: float, unit: str = "mm") -> Callable[[Value], float]:
    def read(value: Value) -> float:
        text = unicodedata.normalize("NFKC", printed(value)).strip()
        number = parse_length(value) if unit == "mm" else as_number(text.removesuffix("%"))
        if number is None or not least <= number <= most:
            raise Problem(f"`{text}` is out of range", hint=f"give from {least:g} to {most:g} {unit}")
        return number

    return read


def _several(read: Callable[[Value], float], counts: tuple[int, ...], shape: str) -> Callable[[Value], Value]:
    def read_all(value: Value) -> tuple[float, ...]:
        items = value if isinstance(value, list | tuple) else re.split("[,，]", printed(value))
        if len(items) not in counts:
            raise Problem(f"`{printed(value)}` has the wrong number of values", hint=f"give {shape}")
        return tuple(map(read, items)) * (max(counts) // len(items))

    return read_all


READERS: dict[str, Callable[[Value], Value]] = {
    "paper": _paper,
    **{key: _choice(key) for key in CHOICES},
    "bleed": _within(0, limits.BLEED_MM.most),
    "gap": _within(0, 100),
    "margin": _several(_within(0, 500), (1, 2, 4), "one length, VERTICAL,HORIZONTAL or TOP,RIGHT,BOTTOM,LEFT"),
    "offset": _several(_within(-20, 20), (2,), "X,Y in mm"),
    "scale": _several(_within(50, 150, "per cent"), (1, 2), "X,Y in per cent"),
    "dpi": _within(10, 2400, "dpi"),
    "stock": _within(0.05, 3),
}


def read_settings(written: Mapping[str, tuple[Value, Place | None]], report: Report) -> dict[str, Value]:
    """Arguments for PrintSettings, from values as a game file, a printer profile or a caller writes them."""
    values = {}
    for key, (value, place) in written.items():
        with report.catching(place):
            if key not in READERS:
                raise Problem(f"unknown print setting `{key}`", hint=suggest(key, READERS))
            values[key] = READERS[key](value)
    return values
