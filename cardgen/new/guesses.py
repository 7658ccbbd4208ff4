"""What `new` works out about a file that the game file will then state. Each guess is reported."""

import re
from collections import Counter

from cardgen.base.diagnostics import Place, Report, listing
from cardgen.base.values import as_number
from cardgen.new.roles import is_known_header
from cardgen.read.appearance import may_hold_line_breaks
from cardgen.read.grid import Grid
from cardgen.read.headers import USUAL_NAMES, field_name, filled, find_header, known_names
from cardgen.read.text_lists import is_list, is_sentence

# Each mark, with a pattern that finds it.
_LINE_BREAKS = {
    "\\r\\n": r"\\r\\n",
    "\\n": r"(?<!\\r)\\n",
    "\\13\\": r"\\13\\",
    "%n": r"(?<![0-9])%n",
    "{br}": r"\{br\}",
    "[br]": r"\[br\]",
    "<n>": "<n>",
    "&#10;": "&#10;",
    "¶": "¶",
}
_ROWS_COMPARED = 200


def has_header(grid: Grid, report: Report) -> bool:
    """Whether the first row names the columns."""
    header = find_header(grid.rows, USUAL_NAMES)
    if header is None or known_names(grid.rows[header], USUAL_NAMES):
        return True
    cells = [cell.strip() for cell in grid.rows[header]]
    names = [field_name(cell) for cell in cells if not is_sentence(cell)]
    # `Name (EN)` is a header, but a lone `Night class` may be a card.
    words = [word for name in names for word in re.split(r"[\W_]+", name)] if filled(cells) > 1 else []
    if any(map(is_known_header, [*names, *words])):
        return True
    below = [row for row in grid.rows[header + 1 : header + _ROWS_COMPARED] if filled(row)]
    columns = [[row[n].strip() for row in below if n < len(row)] for n in range(len(cells))]
    text = "\n".join((grid.separator or "\t").join(row) for row in grid.rows[:_ROWS_COMPARED])
    first = listing(f"`{cell[:30]}`" for cell in cells[:4] if cell)
    is_lines = max(map(filled, [cells, *below])) == 1 or is_list(text, USUAL_NAMES)
    if is_lines or any(cell and (is_sentence(cell) or cell in own) for cell, own in zip(cells, columns, strict=True)):
        # A number in the first row may be a count, so the reader asks for the columns' names.
        if not is_lines and any(as_number(cell) is not None for cell in cells):
            return True
        hint = "if it names the columns, add --header yes"
        report.note(f"the file seems to have no header, so {first} is the first card", grid.place(header), hint)
        return False
    # Words above numbers are a header. Words above words may be anything.
    if not any(as_number(cell) is not None for own in columns for cell in own):
        report.note(f"{first} is taken for the header", grid.place(header), "if it is a card, add --header no")
    return True


def line_break_mark(grid: Grid, report: Report) -> str:
    """The mark that another tool reads as a new line."""
    headers = grid.headers(find_header(grid.rows, USUAL_NAMES) or 0) if grid.rows else []
    fields = dict(enumerate(map(field_name, headers)))
    any_mark = re.compile("|".join(_LINE_BREAKS.values()))
    cells = [
        cell
        for row in grid.rows
        for column, cell in enumerate(row)
        if any_mark.search(cell) and may_hold_line_breaks(fields.get(column, ""), cell)
    ]
    uses = Counter(mark for cell in cells for mark, pattern in _LINE_BREAKS.items() if re.search(pattern, cell))
    if not uses:
        return ""
    (mark, _), *others = uses.most_common()
    hint = "if it should print, remove `line_break` from data/cards.yaml"
    report.note(f"`{mark}` in a cell is taken for a new line", Place(grid.file), hint)
    if others:
        message = f"{listing(f'`{other}`' for other, _ in others)} may stand for a new line too, but prints as typed"
        report.warn(message, Place(grid.file), f"replace it with `{mark}`")
    return mark
