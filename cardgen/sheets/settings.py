"""The print job: defaults, then the game's `print:`, then flags."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, replace

from cardgen.base import json_schema as schema
from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem, Report, suggest
from cardgen.base.project import Project
from cardgen.base.setting import Reader, flag, flags_of, reader, switch
from cardgen.base.values import Value, as_number, printed
from cardgen.graphics.geometry import PAPER_SIZES, Size, parse_length, parse_size
from cardgen.sheets.papers import Paper, paper_key, plain_paper
from cardgen.sheets.precut import precut_papers


def read_paper(value: Value, project: Project | None = None) -> Paper:
    """Plain paper by its name or size, or pre-cut stock by its name."""
    key = paper_key(value)
    if key in PAPER_SIZES:
        return plain_paper(key)
    precut = precut_papers(project)
    if key in precut:
        return precut[key]
    # The names serve only for the hint, if this is no size either.
    return Paper("", parse_size(value, PAPER_SIZES | {name: paper.size for name, paper in precut.items()}))


_paper = Reader(schema.any_of(schema.choice(PAPER_SIZES), {"type": "string"}, schema.SIZE), read_paper, "NAME|WxH")


def _choice(key: str, *choices: str) -> Reader:
    def read(value: Value) -> str:
        word = "none" if value is None else printed(value).lower()
        if word not in choices:
            raise Problem(f"`{word}` is not a choice for `{key}`", hint=suggest(word, choices), code="bad-value")
        return word

    return Reader(schema.choice(choices), read, "|".join(choices))


def within(least: float, most: float, unit: str = "mm") -> Reader:
    def read(value: Value) -> float:
        text = unicodedata.normalize("NFKC", printed(value)).strip()
        number = parse_length(value) if unit == "mm" else as_number(text.removesuffix("%"))
        if number is None or not least <= number <= most:
            fault = "not a number like 2 or 0.5" if number is None else "out of range"
            raise Problem(f"`{text}` is {fault}", hint=f"give from {least:g} to {most:g} {unit}", code="bad-value")
        return number

    return Reader(schema.LENGTH, read, "MM") if unit == "mm" else Reader(schema.number(least, most), read, "N")


def _several(item: Reader, counts: tuple[int, ...], metavar: str, example: str) -> Reader:
    """A list with one of these numbers of items. A short one is repeated to the longest."""

    def read(value: Value) -> tuple[float, ...]:
        items = value if isinstance(value, list | tuple) else re.split("[,，]", printed(value))
        if len(items) not in counts:
            message = f"`{printed(value)}` has the wrong number of values"
            raise Problem(message, hint=f"give {example}", code="bad-value")
        return tuple(map(item.read, items)) * (max(counts) // len(items))

    return Reader(schema.one_or_more(schema.TEXT), read, metavar)


@reader(schema.any_of(schema.number(0.01, 100_000), {"type": "string"}), "MB")
def _megabytes(value: Value) -> float:
    text = unicodedata.normalize("NFKC", printed(value)).strip()
    return float(within(0.01, 100_000, "MB").read(re.sub("(?i) ?mb?$", "", text)))


@reader(schema.one_or_more(schema.TEXT), "N[,N…]")
def _slot_numbers(value: Value) -> tuple[int, ...]:
    if value in ([], ""):
        return ()
    numbers = set[int]()
    for item in re.split("[,、]", unicodedata.normalize("NFKC", printed(value))):
        match = re.fullmatch(r"\s*([0-9]{1,4})(?:\s*(?:-|\.\.)\s*([0-9]{1,4}))?\s*", item)
        first, last = (int(match[1]), int(match[2] or match[1])) if match else (0, 0)
        if not 1 <= first <= last:
            hint = "count slots from 1, row by row from the top left, as in 1,2,5 or 1-4"
            raise Problem(f"`{item.strip()}` is not a slot's number", hint=hint, code="bad-value")
        numbers.update(range(first, last + 1))
    return tuple(sorted(numbers))


_A4 = _paper.read("a4")
read_bleed = within(0, limits.BLEED_MM.most)
read_dpi = within(10, 2400, "dpi")


@dataclass(frozen=True)
class PrintSettings:
    """Each field is a flag of the commands that print, and a key of the game's `print:`. Lengths are in mm."""

    paper: Paper = flag(
        _paper,
        "a3, a4, a5, b4, b5, letter, legal, tabloid, postcard, a-one-10, avery-5371, one of the project's, or mm.",
        _A4,
        "a4",
    )
    orientation: str = flag(_choice("orientation", "auto", "portrait", "landscape"), "Of the page.", "auto")
    turn: str = flag(_choice("turn", "auto", "always", "never"), "Turn the cards on the page.", "auto")
    backs: str = flag(_choice("backs", "duplex", "separate", "fold", "none"), "How backs are printed.", "duplex")
    flip: str = flag(_choice("flip", "long", "short"), "The edge on which the paper turns or folds.", "long")
    # With None, cards share their cuts.
    bleed: float | None = flag(read_bleed, "Bleed round every card.", None, "only round the grid")
    gap: float = flag(within(0, 100), "Space between cards.", 0)
    margin: tuple[float, ...] = flag(
        _several(within(0, 500), (1, 2, 4), "MM[,…]", "one length, VERTICAL,HORIZONTAL or TOP,RIGHT,BOTTOM,LEFT"),
        "Kept clear: all sides, or top,right,bottom,left.",
        (5, 5, 5, 5),
        "5",
    )
    marks: str = flag(
        _choice("marks", "edge", "cross", "lines", "none", "silhouette", "silhouette-4"),
        "Cut marks, or a cutting machine's registration marks.",
        "edge",
    )
    mark_inset: float = flag(within(10, 50), "From the paper's edge to the registration marks.", 10)
    skip: tuple[int, ...] = flag(_slot_numbers, "Leave these slots of the first sheet empty.", ())
    offset: tuple[float, ...] = flag(
        _several(within(-20, 20), (2,), "X,Y", "X,Y in mm"), "Move the backs right and down, in mm.", (0, 0)
    )
    scale: tuple[float, ...] = flag(
        _several(within(50, 150, "per cent"), (1, 2), "X,Y", "X,Y in per cent"),
        "Correct the printer's size, in per cent.",
        (100, 100),
    )
    dpi: float = flag(read_dpi, "Reduce larger pictures to this resolution.", 600)
    lossless: bool = flag(switch, "Store paintings without JPEG compression; the PDF is much larger.", False)
    max_size: float | None = flag(_megabytes, "Split a larger file of sheets into parts of whole sheets.")
    # The default is that of 300 g/m² stock.
    stock: float = flag(within(0.05, 3), "Thickness of one card, for the box.", 0.32)

    @property
    def for_later_files(self) -> "PrintSettings":
        """A part-used sheet is one sheet, so only the first file skips slots."""
        return replace(self, skip=())

    @property
    def page(self) -> Size:
        short, long = sorted(self.paper.size)
        if self.orientation == "auto" or self.paper.slots:
            return self.paper.size
        return Size(short, long) if self.orientation == "portrait" else Size(long, short)


PRINT_FLAGS = flags_of(PrintSettings)


def read_settings(
    written: Mapping[str, tuple[Value, Place | None]], report: Report, project: Project | None = None
) -> dict[str, Value]:
    """Arguments for PrintSettings, from values as a game file, a printer profile or a caller writes them."""
    values = {}
    for key, (value, place) in written.items():
        with report.catching(place):
            if key not in PRINT_FLAGS:
                raise Problem(f"unknown print setting `{key}`", hint=suggest(key, PRINT_FLAGS), code="unknown-key")
            values[key] = read_paper(value, project) if key == "paper" else PRINT_FLAGS[key].reader.read(value)
    return values
