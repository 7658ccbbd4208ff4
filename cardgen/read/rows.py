"""Decides which rows under a header are cards. A row that holds anything is never left out without a message."""

import re
from collections.abc import Mapping
from typing import Literal

from cardgen.base import limits
from cardgen.base.diagnostics import Report, listing
from cardgen.read import doubts
from cardgen.read.cells import cell_number
from cardgen.read.grid import Grid
from cardgen.read.headers import field_name, filled

# What to do with rows that are hidden by hand. None reads them, with a warning.
Hidden = Literal["skip", "read"] | None

_TOTAL = r"(?i)\s*((grand |sub-? ?)?totals?( cards| copies)?|sum|[合小総]?計|合計枚数|総数)\s*[:：]?\s*"


def card_rows(
    grid: Grid, header: int, columns: Mapping[str, int], report: Report, find_headings: bool, hidden: Hidden
) -> list[int]:
    """The indexes of the cards' rows, each padded to the width of the header."""
    rows, headers = grid.rows, grid.headers(header)
    width = max(columns.values(), default=0) + 1
    if titles := [index for index in range(header) if filled(rows[index])]:
        message = f"row {header + 1} is the header, so what lies above it is left out"
        report.note(message, grid.place(titles[0]), code="row-left-out")

    kept = [index for index in range(header + 1, len(rows)) if "".join(rows[index]).strip()]
    limits.SPREADSHEET_CELLS.check(len(kept) * width, grid.place(header))
    for index in kept:
        if len(rows[index]) < width:
            rows[index] += [""] * (width - len(rows[index]))
    # In JSON and YAML every item is a card.
    if not grid.places:
        kept = _without_repeated_headers(grid, header, columns, kept, report)
        kept = _without_totals(grid, kept, report)
        if find_headings:
            kept = _without_merged_headings(grid, columns, kept, report)
        # A total and a merged cell both reach over hidden rows, so those go last.
        _fill_merged_cells(grid, header, set(kept))
        kept = _without_hidden_rows(grid, kept, hidden, report)
        doubts.check_stray_quotes(grid, headers, kept, report)
        doubts.check_added_decimals(grid, headers, columns, kept, report)
        if find_headings:
            doubts.check_lone_cells(grid, header, kept, report)
            doubts.check_first_row(grid, columns, kept, report)
    _check_unnamed_columns(grid, headers, columns, kept, report)
    if not kept:
        message = "there is no card under the header"
        report.warn(message, grid.place(header), "add a row for each card", code="no-cards")
    return kept


def _without_hidden_rows(grid: Grid, kept: list[int], hidden: Hidden, report: Report) -> list[int]:
    found = [index for index in kept if index in grid.hidden_rows]
    if not found or hidden == "read":
        return kept
    numbers = listing(index + 1 for index in found)
    which = f"row {numbers} is" if len(found) == 1 else f"rows {numbers} are"
    if hidden == "skip":
        report.note(f"{which} hidden in the sheet, and left out", grid.place(found[0]), code="hidden-rows")
        return [index for index in kept if index not in grid.hidden_rows]
    hint = "under `from:`, write `hidden: skip` to leave hidden rows out, or `hidden: read` to keep them"
    report.warn(f"{which} hidden in the sheet, but read", grid.place(found[0]), hint, code="hidden-rows")
    return kept


def _without_repeated_headers(
    grid: Grid, header: int, columns: Mapping[str, int], kept: list[int], report: Report
) -> list[int]:
    if len(columns) < 2:
        return kept  # In a list of words, one of the words may well be the header's.
    first = min(columns.values())
    names = [name for cell in grid.headers(header) if (name := field_name(cell))]
    start = grid.headers(header)[first].strip().lower()
    repeats = {
        index
        for index in kept
        if grid.rows[index][first].strip().lower() == start
        and [name for cell in grid.rows[index] if (name := field_name(cell))] == names
    }
    for index in sorted(repeats):
        report.note("this row repeats the header, so it is left out", grid.place(index), code="row-left-out")
    return [index for index in kept if index not in repeats]


def _without_totals(grid: Grid, kept: list[int], report: Report) -> list[int]:
    """A row of one word such as Total and some numbers is left out if it does add up the rows above."""
    is_label = re.compile(_TOTAL).fullmatch
    cards: list[int] = []
    # Sums are only worked out when a label is met; `summed` is how many cards they cover.
    sums: dict[int, float] = {}
    at_last_total: dict[int, float] = {}
    summed = 0
    for index in kept:
        row = grid.rows[index]
        has_label = len(row) > 1 and is_label(row[0] or next(filter(None, row)))
        if not has_label or filled(row) != len(_numbers(row)) + 1:
            cards.append(index)
            continue
        for card in cards[summed:]:
            for column, cell in enumerate(grid.rows[card]):
                sums[column] = sums.get(column, 0) + (cell_number(cell) or 0)
        summed = len(cards)
        if summed > 1 and any(
            abs(number - sums.get(column, 0) + earlier) < 0.01
            for column, number in _numbers(row).items()
            for earlier in (0, at_last_total.get(column, 0))
        ):
            report.note("this row adds up the rows above, so it is left out", grid.place(index), code="row-left-out")
            at_last_total = dict(sums)
        else:
            message = "this row looks like a total, but is read as a card: it is not the sum of the rows above"
            report.warn(message, grid.place(index), "delete the row if it is not a card", code="doubtful-row")
            cards.append(index)
    return cards


def _numbers(row: list[str]) -> dict[int, float]:
    return {column: number for column, cell in enumerate(row) if (number := cell_number(cell)) is not None}


def _check_unnamed_columns(
    grid: Grid, headers: list[str], columns: Mapping[str, int], kept: list[int], report: Report
) -> None:
    named = set(columns.values())
    # Data tools number the rows in a first column that has no header.
    if 0 not in named and kept:
        numbering = [grid.rows[index][0] for index in kept]
        if any(numbering == [str(n + start) for n in range(len(kept))] for start in (0, 1)):
            named.add(0)
    unbroken = next(column for column in range(len(headers) + 1) if column not in named)
    for index in kept:
        row = grid.rows[index]
        for column in range(unbroken, len(row)):
            if column not in named and row[column].strip():
                named.add(column)
                message = f"`{row[column].strip()[:40]}` is in a column that has no header"
                hint = 'name the column, or empty it; in a CSV, put "quotes" round a cell that holds the separator'
                report.error(message, grid.place(index, column), hint, code="no-header")


def _without_merged_headings(grid: Grid, columns: Mapping[str, int], kept: list[int], report: Report) -> list[int]:
    """One text, merged across most of the table, is a heading or a remark."""
    across = {merge.top for merge in grid.merged if 2 * (merge.right - merge.left + 1) > max(len(columns), 2)}
    headings = {index for index in across.intersection(kept) if filled(grid.rows[index]) == 1}
    for index in sorted(headings):
        text = "".join(grid.rows[index]).strip()[:40]
        message = f"`{text}` is merged across the table like a heading, so it is left out"
        report.note(message, grid.place(index), code="row-left-out")
    return [index for index in kept if index not in headings]


def _fill_merged_cells(grid: Grid, header: int, kept: set[int]) -> None:
    """A cell merged down a column shows its value beside every row that it spans."""
    spans = [merge for merge in grid.merged if merge.top in kept]
    limits.SPREADSHEET_CELLS.check(sum(merge.bottom - merge.top for merge in spans), grid.place(header))
    for first, column, last, _ in spans:
        for index in range(first + 1, last + 1):
            if index in kept and column < min(len(grid.rows[index]), len(grid.rows[first])):
                grid.rows[index][column] = grid.rows[first][column]
