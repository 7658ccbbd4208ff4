"""CSV, TSV and similar files: finds the separator, and splits the text into rows of cells."""

import csv
import io
import re
from collections.abc import Collection, Iterator

from cardgen.base import limits
from cardgen.base.csv_writing import FORMULA_START
from cardgen.base.diagnostics import Place, Problem
from cardgen.base.patterns import lazy
from cardgen.read.grid import Grid, cell_place
from cardgen.read.headers import find_header, known_names

_SEPARATORS = ",\t;"
# These are common in ordinary text, so they count only if the header then has a known name, or a Markdown rule.
_RARE_SEPARATORS = "|，、"
_DIVIDER = lazy(f"[\n{_SEPARATORS}{_RARE_SEPARATORS}]")
# A quoted cell begins and ends at a divider.
_QUOTED_CELL = lazy(f'(?:^|(?<={_DIVIDER.pattern})) *+"(?:[^"]++|"")*+" *+(?={_DIVIDER.pattern}|$)')
_SAMPLE = 20_000
_ROWS_COMPARED = 60
_DECLARED_SEPARATOR = lazy(r'(?i)"?sep=([^\w\n"])"?[,;\t]*(\n|$)')
_PROTECTED = lazy(f"'{FORMULA_START}")


def read_delimited(text: str, name: str, known: Collection[str]) -> Grid:
    """`known` holds field names that mark a row as the header."""
    text = without_code_fence(text)
    if declared := _DECLARED_SEPARATOR.match(text):
        # Excel neither shows this line nor counts it as a row.
        separator, text = declared[1], text[declared.end() :]
    else:
        separator = _find_separator(text, name, known)
    limits.SPREADSHEET_CELLS.check(text.count(separator) + text.count("\n"), Place(name))
    try:
        rows = list(csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True))
    except (csv.Error, ValueError):
        rows = _split_loosely(text, separator, name)
    if separator == "|":
        # The rule under a Markdown table's header holds nothing.
        rows = [[] if _is_markdown_rule(row) else row for row in rows]
    if _PROTECTED.search(text):
        rows = [list(map(unprotected, row)) for row in rows]
    return Grid(name, rows, separator=separator)


def without_code_fence(text: str) -> str:
    """Text that is copied from a chat comes between lines of ```. The lines keep their numbers."""
    fenced = text.startswith("```") and re.fullmatch(r"(?s)```\w*(\n.*\n)```\s*", text)
    return fenced[1] if fenced else text


def unprotected(cell: str) -> str:
    """`'+2` is `+2`: the apostrophe only keeps a spreadsheet from running the text as a formula."""
    return cell[1:] if _PROTECTED.match(cell) and not cell.endswith("'") else cell


def without_quoted_cells(text: str) -> str:
    """The text with no separator and no line break inside a quoted cell, so that those decide nothing."""
    return _QUOTED_CELL.sub(lambda cell: _DIVIDER.sub(" ", cell[0].strip(' "')) or " ", text)


def _find_separator(text: str, name: str, known: Collection[str]) -> str:
    """The one that splits the header row best: into the most known names, and then as the most rows are split."""
    lines = without_quoted_cells(text.lstrip("\n")[:_SAMPLE]).split("\n")
    best = "," if name.lower().endswith(".csv") else "\t"
    best_score = (0, 0, 0)
    for separator in dict.fromkeys(best + _SEPARATORS + _RARE_SEPARATORS):
        rows = [line.split(separator) for line in lines if line][:_ROWS_COMPARED]
        index = find_header(rows, known)
        if index is None or len(rows[index]) < 2:
            continue
        header, below = rows[index], rows[index + 1 :]
        names = known_names(header, known)
        if separator in _RARE_SEPARATORS and not names and not (below and _is_markdown_rule(below[0])):
            continue
        score = (names, sum(len(row) == len(header) for row in below), len(header))
        if score > best_score:
            best, best_score = separator, score
    return best


def _is_markdown_rule(row: list[str]) -> bool:
    return bool(re.fullmatch(r"[|\s:]*--[-|\s:]*", "|".join(row)))


def _split_loosely(text: str, separator: str, name: str) -> list[list[str]]:
    """For files typed by hand, where `"Run!" she said` is a cell."""
    return [
        [cell["plain"] if cell["quoted"] is None else cell["quoted"].replace('""', '"') for cell in row]
        for row in written_rows(text, separator, name)
    ]


def written_rows(text: str, separator: str, name: str) -> Iterator[list[re.Match[str]]]:
    """Each cell matches as `plain` or `quoted`, and then `end`. A quote left open is an error."""
    end = f"(?P<end>{re.escape(separator)}|\n|\\Z)"
    plain = f"[^{re.escape(separator)}\n]*+"
    cell = re.compile(
        f' *+(?:"(?P<quoted>(?:[^"]++|"")*+)" *+|(?P<plain>(?:"[^"\n]*+"|(?!")){plain})){end}',
    )
    declared = _DECLARED_SEPARATOR.match(text)
    position, number = declared.end() if declared else 0, 0
    row: list[re.Match[str]] = []
    while position < len(text) or row:
        match = cell.match(text, position)
        if not match:
            message = "this cell opens a quotation mark and does not close it, so it would take in the rows below"
            hint = 'end the cell with ", and write each " inside it as ""'
            raise Problem(message, cell_place(name, "", number, len(row)), hint, code="bad-syntax")
        row.append(match)
        position = match.end()
        if match["end"] != separator:
            yield row
            row, number = [], number + 1
