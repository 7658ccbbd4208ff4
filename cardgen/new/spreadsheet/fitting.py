"""How a design suits a deck's size and texts: one picture height and one font size, which most cards can keep."""

import math
from typing import NamedTuple

from cardgen.graphics.geometry import Size
from cardgen.new.spreadsheet.columns import Column, width
from cardgen.new.spreadsheet.deck import Deck

_TOKEN_SIDE_MM, _USUAL_SIDE_MM = 40, 58
# In points. A text that is too long even at this size runs on to further cards.
_LEAST_SIZE = 6.5
# The share of the cards whose texts keep the full size.
_MOST = 0.85
# For each point of a font's size: a Latin letter's width, with what wrapping wastes, and a line's height.
_LETTER_MM, _LINE_MM = 0.19, 0.44
# From the cut to the frame's inside, and from there to the text.
_MARGIN_MM, _PADDING_MM = 4.5, 2
_LEAST_WINDOW_MM, _WIDEST_WINDOW = 8, 2.2


class Fit(NamedTuple):
    """Lengths are in mm. `window` is the height of the picture, or of the mark that stands in for it, or else 0."""

    size: Size
    header: float = 0
    window: float = 0
    body_size: float = 7.5
    large_size: float = 15

    @property
    def is_token(self) -> bool:
        return min(self.size) < _TOKEN_SIDE_MM

    @property
    def scale(self) -> float:
        """For what is drawn at a fixed size, on a card that is smaller than usual."""
        return min(1.0, round(min(self.size) / _USUAL_SIDE_MM, 2))

    def box(self, left: float, top: float, right: float, height: float) -> str:
        """Across, it is in per cent, so that the design follows if the size is changed."""
        return f"[{self.across(left)}, {top:g}, {self.across(self.size.width - left - right)}, {height:g}]"

    def across(self, length: float) -> str:
        return f"{round(100 * length / self.size.width, 1):g}%"


def fit_of(deck: Deck, size: Size) -> Fit:
    fit, of, inner = Fit(size), deck.of, size.width - 2 * _MARGIN_MM
    if fit.is_token:
        return fit
    headings = of["title"] or (of["type"] + of["flag"])
    longest_heading = sum(width(column.label) if column.role == "flag" else column.most_width for column in headings)
    header = max(8, math.ceil(_height([longest_heading], 7.5, inner - 18 * fit.scale))) + 2 * bool(of["reading"])
    header = header if headings or of["cost"] else 0
    room = size.height - 2 * _MARGIN_MM - header - 2 * _PADDING_MM - 2 - deck.fixed_height(inner)
    usual, longest = _usual_and_longest(deck.prose, deck.main_text)

    def left_by(paragraphs: list[int], points: float) -> float:
        return room - _height(paragraphs, points, inner - 2 * _PADDING_MM)

    def largest(sizes: list[float], beside: float) -> float:
        return next((points for points in sizes if left_by(usual, points) >= beside), sizes[-1])

    if of["picture"]:
        natural = inner / min(deck.art[of["picture"][0]].fit.aspect, 1.4)
        body = largest([10, 9, 8.5, 8, 7.5], min(natural, 0.8 * inner) * 0.85)
        window = min(natural, left_by(usual, body))
        # The longest text is kept on one card, if the picture can make room and still be a picture.
        least = max(inner / _WIDEST_WINDOW, natural * 0.45)
        if left_by(longest, _LEAST_SIZE) >= least:
            window = min(window, left_by(longest, _LEAST_SIZE))
        window = max(window, min(least, room / 2), _LEAST_WINDOW_MM)
    else:
        body = largest([10, 9, 8.5, 8, 7.5], 0) if left_by(usual, 10) >= 0.4 * inner else largest([9, 8.5, 8, 7.5], 0)
        window = min(left_by(usual, body) - 4, left_by(longest, 7.5), 0.8 * inner)
        window = window if window >= 0.3 * inner else 0
    # A large text is bold, and its ragged lines waste more. A line has room for a long word or a Japanese phrase.
    large = (
        largest([points * 1.15 for points in (18, 16, 14, 12, 10, 9) if points <= inner / 3 or points == 9], 6) / 1.15
    )
    return Fit(size, header, math.floor(window), body, round(large))


def _usual_and_longest(prose: list[Column], main: Column | None) -> tuple[list[int], list[int]]:
    """The widths of the paragraphs of two cards: the longest, and one that is longer than most."""
    rows = sorted(zip(*(column.cells for column in prose), strict=True), key=lambda row: _weight("\n".join(row)))
    labels = ["" if column is main or column.role == "flavour" else f"{column.label}: " for column in prose]

    def widths(row: tuple[str, ...]) -> list[int]:
        texts = [label + cell for label, cell in zip(labels, row, strict=True) if cell]
        return [width(paragraph) for text in texts for paragraph in text.split("\n")]

    return (widths(rows[round(_MOST * (len(rows) - 1))]), widths(rows[-1])) if rows else ([], [])


def _weight(text: str) -> int:
    """A quick measure to sort by. A paragraph wastes half a line."""
    return len(text.encode(errors="replace")) + 20 * text.count("\n")


def _height(paragraphs: list[int], points: float, line: float) -> float:
    lines = sum(max(1, math.ceil(letters * points * _LETTER_MM / line)) for letters in paragraphs)
    return lines * points * _LINE_MM + 0.8 * max(0, len(paragraphs) - 1)
