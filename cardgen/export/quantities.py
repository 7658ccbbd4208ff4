"""The list of cards that goes with an export, as a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterable, Mapping, Sequence

from cardgen.export.contents import Entry
from cardgen.print.product import Product

_FORMULA = re.compile(r"\s*[=+\-@＝＋－＠]|[\t\r]")

Cell = str | int | float


def inert_csv(rows: Iterable[Sequence[Cell]], line_end: str = "\n") -> str:
    """A leading apostrophe keeps a spreadsheet from running text as a formula."""
    stream = io.StringIO()
    csv.writer(stream, lineterminator=line_end).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row] for row in rows
    )
    return stream.getvalue()


def quantities(columns: Sequence[str], cards: Mapping[Entry, Sequence[Cell]]) -> Product:
    """`cards` holds each card's cells for the further `columns`."""
    rows: list[Sequence[Cell]] = [["id", "name", "component", "count", *columns]]
    rows += [[e.card.id, e.name, e.card.component, e.card.count, *cells] for e, cells in cards.items()]
    # Excel reads UTF-8 only after a byte order mark.
    data = inert_csv(rows, "\r\n").encode("utf-8-sig", "replace")
    return Product("quantities.csv", data, f"each card's count, {', '.join(columns).replace('_', ' ')}")
