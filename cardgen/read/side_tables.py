"""Tallies and notes that stand beside the cards, beyond an empty column."""

from collections.abc import Collection

from cardgen.base.diagnostics import Report
from cardgen.base.values import consecutive
from cardgen.read.grid import Grid, column_letters
from cardgen.read.headers import column_field, filled, find_header, known_names

_ROWS_SEARCHED = 60
_MOST_BLOCKS = 20


def without_side_tables(grid: Grid, known: Collection[str], report: Report) -> Grid:
    """An empty column may only be a spacer, so what lies beyond it stays unless it cannot belong to the cards."""
    blocks = _blocks(grid.rows)
    if not 1 < len(blocks) <= _MOST_BLOCKS:
        return grid

    def top_of(block: slice) -> list[list[str]]:
        return [row[block] for row in grid.rows[:_ROWS_SEARCHED]]

    def likelihood(block: slice) -> tuple[bool, int]:
        rows = top_of(block)
        header = find_header(rows, known)
        return header is not None and known_names(rows[header], known) > 0, sum(map(filled, rows))

    main = max(blocks, key=likelihood)
    header = find_header(top_of(main), known)
    if header is None:
        return grid
    aside = [block for block in blocks if block != main and _is_aside(grid.rows[header:], block, main)]
    for block in aside:
        used = [index for index, row in enumerate(grid.rows) if filled(row[block])]
        first, last = column_letters(block.start), column_letters(block.stop - 1)
        which = f"column {first} is" if first == last else f"columns {first} to {last} are"
        hint = "if they belong to the cards, give each a header of its own and delete the empty column"
        place = grid.place(used[0], block.start)
        report.note(f"{which} beside the table of cards, and left out", place, hint, code="column-left-out")
        for index in used:
            grid.rows[index][block] = [""] * len(grid.rows[index][block])
    problems = {at: p for at, p in grid.problems.items() if not any(b.start <= at[1] < b.stop for b in aside)}
    return grid._replace(problems=problems)


def _blocks(rows: list[list[str]]) -> list[slice]:
    """Each run of columns that hold something."""
    used = {column for row in rows for column, cell in enumerate(row) if cell.strip()}
    return [slice(run.start, run.stop) for run in consecutive(used)]


def _is_aside(rows: list[list[str]], block: slice, main: slice) -> bool:
    """`rows` begin with the header."""
    own, cards = (list(map(column_field, rows[0][part])) for part in (block, main))
    if len(own) < block.stop - block.start or not all(own):
        return True
    # A second table of the same cards is no tally: it is refused for its repeated headers.
    if own == cards:
        return False
    has_card = [filled(row[main]) > 0 for row in rows[1:] if filled(row[block])]
    is_short = len(has_card) < sum(filled(row[main]) > 0 for row in rows[1:])
    return (block.start > main.start and not all(has_card)) or (is_short and not set(own).isdisjoint(cards))
