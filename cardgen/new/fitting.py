"""Makes room for a deck's text, a step at a time. A few long cards never change the size of the others."""

from collections.abc import Generator
from typing import NamedTuple

from cardgen.base.diagnostics import Report, listing
from cardgen.graphics.geometry import CARD_SIZES, Size
from cardgen.new.deck import Deck
from cardgen.read.spreadsheet import Row

_LARGER = [CARD_SIZES["tarot"], CARD_SIZES["a6"]]
_READABLE, _SMALL, _SMALLEST = 7, 6, 5
_TOKEN_SIDE_MM = 40
_MOST_NAMED = 8


class Fit(NamedTuple):
    """With `is_tight`, the picture and the numbers give up room. `floor` is the least font size in points.

    `long` holds the cards that needed this step. With a `long_size`, they are a component of their own.
    """

    size: Size
    is_tight: bool = False
    floor: float = _READABLE
    long: tuple[Row, ...] = ()
    long_size: Size | None = None

    @property
    def is_token(self) -> bool:
        return min(self.size) < _TOKEN_SIDE_MM

    @property
    def scale(self) -> float:
        """For what is drawn at a fixed size, on a card that is smaller than usual."""
        return min(1.0, round(min(self.size) / 58, 2))


def fits(deck: Deck, size: Size | None) -> Generator[Fit, tuple[Row, ...], None]:
    """After each, it is sent the cards that are still too long."""
    first, cards = size or CARD_SIZES["standard"], len(deck.rows)
    yield Fit(first)
    long = yield Fit(first, True)
    long = yield Fit(first, True, _SMALL, long)
    if size or (len(long) < cards and len(long) <= max(1, cards // 5)):
        long = yield Fit(first, True, _SMALLEST, long)
        if size:
            return
        if deck.condition(long):
            for larger in _LARGER:
                yield Fit(first, True, _SMALLEST, long, larger)
    for larger in _LARGER:
        yield Fit(larger, False, _READABLE, long)
        yield Fit(larger, True, _SMALL, long)
    yield Fit(_LARGER[-1], True, _SMALLEST, long)


def report_fit(fit: Fit, deck: Deck, wanted: Size | None, report: Report) -> None:
    names = listing((f"`{deck.title_of(row)}`" for row in fit.long), _MOST_NAMED)
    place = fit.long[0].place if fit.long else None
    hint = f"shorten the text, or take columns out of templates/{deck.front}.yaml"
    if fit.long_size:
        message = f"too long for a {fit.size} card, and so printed at {fit.long_size}: {names}"
        hint = f"shorten the text, then delete the component `{deck.name}-long` and the `where` in data/cards.yaml"
        report.warn(message, place, hint)
        return
    made = [f"the cards are {fit.size}"] if not wanted and fit.size != CARD_SIZES["standard"] else []
    made += [f"text may shrink to {fit.floor:g} pt"] if fit.floor < _READABLE else []
    if made:
        report.note(f"{' and '.join(made)}, to make room for {names}", place, hint)
