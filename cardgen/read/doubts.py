"""Warnings about rows that are read as cards, though they may be something else."""

import re
from collections.abc import Mapping
from itertools import chain

from cardgen.base.diagnostics import Report
from cardgen.base.patterns import lazy
from cardgen.read.cells import cell_number
from cardgen.read.grid import Grid
from cardgen.read.headers import NAME_HEADERS, filled

_ROWS_COMPARED = 30
_DECORATED = lazy(r"^(?:#+ |//|--|==|\*\*\*|[【■▼◆※])|[:：]$")


def check_first_row(grid: Grid, columns: Mapping[str, int], kept: list[int], report: Report) -> None:
    """Units, types or a second language often stand under the header. Such a row is unlike the cards below it."""
    if len(kept) < 2:
        return
    first, cards = grid.rows[kept[0]], [grid.rows[index] for index in kept[1 : _ROWS_COMPARED + 1]]
    naming = [at for field, at in columns.items() if field.partition(".")[0] in (*NAME_HEADERS, "id")]
    naming = naming or [min(columns.values())]

    def has_name(row: list[str]) -> bool:
        return any(row[at].strip() for at in naming)

    if not has_name(first) and all(map(has_name, cards)):
        reason = "it has no name"
    else:
        # In `Ace, 2, 3`, the word is a name.
        measures = [at for field, at in columns.items() if len(columns) > 1 and field not in NAME_HEADERS]
        numeric = [at for at in measures if all(cell_number(row[at]) is not None for row in cards)]
        above_numbers = [cell for at in numeric if (cell := first[at].strip())]
        if not above_numbers or not all(map(_is_word, above_numbers)):
            return
        reason = "it has words where the cards have numbers"
    message = f"this row looks like units or more of the header, since {reason}, but is read as a card"
    hint = "delete it, or move it above the header; if it is a card, move it further down"
    report.warn(message, grid.place(kept[0]), hint, code="doubtful-row")


def _is_word(cell: str) -> bool:
    """`kg`, `m`, `%` and `円` are. `X`, `*`, `--` and `1d6` stand for numbers."""
    return bool(re.search(r"[^\W\d]|[%$€£¥°]", cell)) and not re.search(r"\d|^\W*([A-Z]|[XxＸ]+)\W*$", cell)


def check_stray_quotes(grid: Grid, headers: list[str], kept: list[int], report: Report) -> None:
    """A stray quote that another happens to close leaves whole rows inside one cell."""
    if not grid.separator or len(headers) < 2:
        return
    for index in kept:
        row = grid.rows[index]
        if "\n" not in "".join(row):
            continue
        for column, cell in enumerate(row[: len(headers)]):
            counts = [line.count(grid.separator) for line in cell.split("\n")]
            if (
                len(counts) > 1
                and counts[0] == len(headers) - 1 - column
                and counts[-1] >= column
                and all(count == len(headers) - 1 for count in counts[1:-1])
                and not re.search(re.escape(grid.separator) + "[ \n]", cell)
            ):
                message = "the rows below seem to have become part of this cell"
                hint = 'look for a stray " at its start'
                report.warn(message, grid.place(index, column, headers[column]), hint, code="doubtful-row")


def check_lone_cells(grid: Grid, header: int, kept: list[int], report: Report) -> None:
    """Among fuller rows, a lone cell that is set apart is more likely a heading or a remark than a card."""
    rows = grid.rows
    lone = [index for index in kept if filled(rows[index]) == 1]
    if not lone or 2 * len(lone) > len(kept) + 1 or len(lone) == len(kept):
        return
    cards = set(kept)
    full = sorted(cards.difference(lone))
    others_are_full = len(full) > 1 and all(filled(rows[index]) > 2 for index in full)
    for index in lone:
        text = "".join(rows[index]).strip()
        # It follows an empty row, or a row that is no card.
        follows_gap = index - 1 > header and index - 1 not in cards and index - 1 not in grid.hidden_rows
        is_prose = others_are_full and (len(text) > 30 or text.endswith((".", "。")))
        is_in_capitals = others_are_full and text.isupper() and not next(filter(str.strip, rows[full[0]])).isupper()
        if follows_gap or is_prose or is_in_capitals or _DECORATED.search(text[:200]):
            cards.remove(index)
            message = "this row looks like a heading or a remark, but is read as a card"
            hint = "delete it, or move it above the header; if it is a card, fill in another of its cells"
            report.warn(message, grid.place(index), hint, code="doubtful-row")


def check_added_decimals(
    grid: Grid, headers: list[str], columns: Mapping[str, int], kept: list[int], report: Report
) -> None:
    """Data tools write 3 as 3.0. It could be meant, so it is kept, but seldom for a whole column."""
    if not grid.separator:
        return
    for field, column in columns.items():
        used = (index for index in kept if grid.rows[index][column])
        first = next(used, None)
        if field == "count" or first is None:
            continue
        if all(re.fullmatch(r"-?[0-9]+\.0", grid.rows[index][column]) for index in chain([first], used)):
            message = "every number in this column ends in .0, and is printed so"
            hint = "save the column as whole numbers"
            report.warn(message, grid.place(first, column, headers[column]), hint, code="cell-format")
