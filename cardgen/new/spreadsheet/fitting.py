"""Makes room for a deck's text, a step at a time. A few long cards never change the size of the others."""

import json
from collections.abc import Generator
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Report, listing
from cardgen.base.values import printed
from cardgen.graphics.geometry import CARD_SIZES, Size
from cardgen.new.plan import one_line
from cardgen.new.spreadsheet.deck import Deck
from cardgen.new.spreadsheet.fields import Reading
from cardgen.read.spreadsheet import Row

_LARGER = [CARD_SIZES["tarot"], CARD_SIZES["a6"]]
_READABLE, _SMALL, _SMALLEST = 7, 6, 5
_TOKEN_SIDE_MM, _USUAL_SIDE_MM = 40, 58
_MOST_NAMED = 8


class Fit(NamedTuple):
    """With `is_tight`, the picture and the numbers give up room. `floor` is the least font size in points.

    `long` holds the cards that needed this step. With a `long_size`, they are a component of their own, which the
    expression `where` takes from the sheet.
    """

    size: Size
    is_tight: bool = False
    floor: float = _READABLE
    long: tuple[Row, ...] = ()
    long_size: Size | None = None
    where: str = ""

    @property
    def is_token(self) -> bool:
        return min(self.size) < _TOKEN_SIDE_MM

    @property
    def scale(self) -> float:
        """For what is drawn at a fixed size, on a card that is smaller than usual."""
        return min(1.0, round(min(self.size) / _USUAL_SIDE_MM, 2))


def fits(deck: Deck, reading: Reading, size: Size | None) -> Generator[Fit, tuple[Row, ...], None]:
    """After each, it is sent the cards that are still too long."""
    first, cards = size or CARD_SIZES["standard"], len(_rows(deck))
    yield Fit(first)
    long = yield Fit(first, is_tight=True)
    long = yield Fit(first, True, _SMALL, long)
    are_few = len(long) < cards and len(long) <= max(1, cards // 5)
    if size or are_few:
        long = yield Fit(first, True, _SMALLEST, long)
        if size:
            return
        if where := _condition(deck, reading, long):
            for larger in _LARGER:
                yield Fit(first, True, _SMALLEST, long, larger, where)
    for larger in _LARGER:
        yield Fit(larger, False, _READABLE, long)
        yield Fit(larger, True, _SMALL, long)
    yield Fit(_LARGER[-1], True, _SMALLEST, long)


def rows_at(places: list[Place], deck: Deck, origins: dict[str, str]) -> tuple[Row, ...]:
    """The deck's rows whose copies in the project are at these places."""
    at_source = {place._replace(file=origins.get(place.file, "")) for place in places}
    return tuple(row for row in _rows(deck) if row.place in at_source)


def _rows(deck: Deck) -> list[Row]:
    return [row for row in deck.spreadsheet.table.rows if row.count]


def _condition(deck: Deck, reading: Reading, long: tuple[Row, ...]) -> str:
    """An expression that takes these rows and no others; nothing if there is none."""
    numbers = {row.number for row in long}
    for column in [*deck.of["title"], *deck.of["id"], *deck.of["text"]]:
        name = reading.plain_names[column]
        name = name if name.isidentifier() else f"card[{name!r}]"
        cells = {row.number: printed(row.values.get(column.first.field)) for row in _rows(deck)}
        own = [cell for number, cell in cells.items() if number in numbers]
        others = [cell for number, cell in cells.items() if number not in numbers]
        if column.role == "text":
            longest_other = max(map(len, others), default=0)
            if min(map(len, own)) > longest_other:
                return f"{name} | string | length > {longest_other}"
        elif set(own).isdisjoint(others) and len(repr(own)) < limits.EXPRESSION_LENGTH.most // 2:
            return f"{name} | string in {json.dumps(own, ensure_ascii=False)}"
    return ""


def report_fit(fit: Fit, deck: Deck, wanted: Size | None, report: Report) -> None:
    names = listing((f"`{_title(row, deck)}`" for row in fit.long), _MOST_NAMED)
    place = fit.long[0].place if fit.long else None
    if fit.long_size:
        message = f"too long for a {fit.size} card, and so printed at {fit.long_size}: {names}"
        hint = f"shorten the text, then delete the component `{deck.name}-long` and the `where` in data/cards.yaml"
        report.warn(message, place, hint, code="room-made")
        return
    changes = []
    if not wanted and fit.size != CARD_SIZES["standard"]:
        changes.append(f"the cards are {fit.size}")
    if fit.floor < _READABLE:
        changes.append(f"text may shrink to {fit.floor:g} pt")
    if changes:
        hint = f"shorten the text, or take columns out of templates/{deck.front}.yaml"
        report.note(f"{' and '.join(changes)}, to make room for {names}", place, hint, code="room-made")


def _title(row: Row, deck: Deck) -> str:
    columns = [*deck.of["title"], *deck.of["id"], *deck.printed_columns]
    cells = (printed(row.values.get(column.first.field)) for column in columns)
    text = one_line(next(filter(None, cells), ""))
    return text if len(text) <= 40 else f"{text[:30]}…"
