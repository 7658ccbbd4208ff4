"""What `new` works out about a file that the game file will then state. Each guess is reported."""

import re
from collections import Counter

from cardgen.base.diagnostics import Place, Report, listing
from cardgen.base.values import as_number
from cardgen.new.spreadsheet.languages import split_language
from cardgen.new.spreadsheet.roles import is_known_header
from cardgen.read.appearance import may_hold_line_breaks
from cardgen.read.grid import Grid
from cardgen.read.headers import USUAL_NAMES, field_name, filled, find_header, known_names
from cardgen.read.text_lists import is_list, is_sentence

# What other tools write for a new line. In `10%n`, the per cent sign belongs to the number.
_LINE_BREAK = re.compile(r"\\r\\n|\\n|\\13\\|(?<![0-9])%n|\{br\}|\[br\]")
_ROWS_COMPARED = 200


def has_header(grid: Grid, report: Report) -> bool:
    """Whether the first row names the columns."""
    header = find_header(grid.rows, USUAL_NAMES)
    if header is None or known_names(grid.rows[header], USUAL_NAMES):
        return True
    cells = [cell.strip() for cell in grid.rows[header]]
    if any(is_known_header(split_language(cell)[0]) for cell in cells if not is_sentence(cell)):
        return True
    below = [row for row in grid.rows[header + 1 : header + _ROWS_COMPARED] if filled(row)]
    first, place = listing(f"`{cell[:30]}`" for cell in cells[:4] if cell), grid.place(header)
    if _is_one_text_a_line(grid, [cells, *below]) or _is_like_a_card(cells, below):
        message = f"the file seems to have no header, so {first} is the first card"
        report.note(message, place, code="header-guessed")
        return False
    # Words above numbers are a header. Words above words may be anything.
    if not any(_has_number(row) for row in below):
        report.note(f"{first} is taken for the header", place, code="header-guessed")
    return True


def _is_one_text_a_line(grid: Grid, rows: list[list[str]]) -> bool:
    text = "\n".join((grid.separator or "\t").join(row) for row in rows)
    return max(map(filled, rows)) == 1 or is_list(text, USUAL_NAMES)


def _is_like_a_card(cells: list[str], below: list[list[str]]) -> bool:
    """It holds a sentence, or a value that comes again. A number may be a count, so the reader asks for names then."""
    values_below = {(column, cell.strip()) for row in below for column, cell in enumerate(row)}
    comes_again = any(cell and (column, cell) in values_below for column, cell in enumerate(cells))
    return not _has_number(cells) and (comes_again or any(map(is_sentence, cells)))


def _has_number(row: list[str]) -> bool:
    return any(as_number(cell.strip()) is not None for cell in row)


def line_break_mark(grid: Grid, report: Report) -> str:
    """The mark that another tool reads as a new line."""
    headers = grid.headers(find_header(grid.rows, USUAL_NAMES) or 0) if grid.rows else []
    fields = dict(enumerate(map(field_name, headers)))
    uses = Counter[str]()
    for row in grid.rows:
        for column, cell in enumerate(row):
            marks = _LINE_BREAK.findall(cell)
            if marks and may_hold_line_breaks(fields.get(column, ""), cell):
                uses.update(marks)
    if not uses:
        return ""
    mark, *others = (mark for mark, _ in uses.most_common())
    hint = "if it should print, remove `line_break` from data/cards.yaml"
    report.note(f"`{mark}` in a cell is taken for a new line", Place(grid.file), hint, code="line-break-guessed")
    if others:
        message = f"{listing(f'`{other}`' for other in others)} may stand for a new line too, but prints as typed"
        report.warn(message, Place(grid.file), f"replace it with `{mark}`", code="line-break-guessed")
    return mark
