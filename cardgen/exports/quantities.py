"""The list of cards that goes with an export, as a spreadsheet."""

from collections.abc import Mapping, Sequence

from cardgen.base.csv_writing import Cell, csv_file
from cardgen.exports.contents import Entry
from cardgen.sheets.product import Product


def quantities(columns: Sequence[str], cards: Mapping[Entry, Sequence[Cell]]) -> Product:
    """`cards` holds each card's cells for the further `columns`."""
    rows: list[Sequence[Cell]] = [["id", "name", "component", "count", *columns]]
    rows += [[e.card.id, e.name, e.card.component, e.copies, *cells] for e, cells in cards.items()]
    return Product("quantities.csv", csv_file(rows), f"each card's count, {', '.join(columns).replace('_', ' ')}")
