"""A spreadsheet or a list as a table of cards: a row for each card, a column for each field."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from cardgen.base.diagnostics import Place, Problem, Report
from cardgen.base.project import File
from cardgen.base.values import Fields, Value
from cardgen.read.appearance import apply_formats, may_hold_line_breaks, styled_texts
from cardgen.read.cells import cell_count, cell_value
from cardgen.read.decoding import Encoding
from cardgen.read.formats import Header, folder_grid, read_grid, read_source
from cardgen.read.grid import NO_HEADER, Grid, empty_spreadsheet
from cardgen.read.headers import USUAL_NAMES, field_name, filled, find_header, name_columns
from cardgen.read.rows import Hidden, card_rows
from cardgen.read.side_tables import without_side_tables


class Row(NamedTuple):
    """`values` holds every cell that is not blank, except the count. `number` is its row of the grid."""

    place: Place
    count: int  # type: ignore[assignment]
    values: Fields
    number: int


class Table(NamedTuple):
    """`fields` and `headers` have the same order. A card's count is the field `count`, whatever its header."""

    fields: list[str]
    headers: list[str]
    rows: list[Row]
    header_place: Place
    grid: Grid
    # The grid's column for each field.
    columns: dict[str, int]
    # The grid's rows under the header that hold something and are hidden by hand, whether or not they are read.
    hidden_rows: list[int]

    @property
    def hidden_fields(self) -> list[str]:
        return [field for field, column in self.columns.items() if column in self.grid.hidden_columns]

    def place(self, row: Row, field: str) -> Place:
        if field not in self.columns:
            return row.place
        return self.grid.place(row.number, self.columns[field], self.headers[self.fields.index(field)])


class Folder(NamedTuple):
    """Each of its `files` holds one card."""

    name: str
    files: list[File]


def read_table(
    source: File | Folder,
    report: Report,
    *,
    sheet: str | int | None = None,
    encoding: Encoding = None,
    columns: Mapping[str, str] = {},
    header: Header = None,
    flatten: bool = False,
    as_shown: bool = False,
    line_break: str = "",
    plain: Collection[str] = (),
    hidden: Hidden = None,
) -> Table:
    """`sheet` is a name, or a number from 1. `columns` maps a field to the header that holds it."""
    known = USUAL_NAMES | {field_name(title) for title in columns.values()}
    if isinstance(source, Folder):
        grid = folder_grid(source.name, source.files, report, encoding=encoding, flatten=flatten)
    else:
        data, name = read_source(source), source.name
        grid = read_grid(data, name, report, known, sheet=sheet, encoding=encoding, header=header, flatten=flatten)
    return table_of(
        grid,
        report,
        known,
        columns,
        find_headings=True,
        as_shown=as_shown,
        line_break=line_break,
        plain=plain,
        hidden=hidden,
    )


def table_of(
    grid: Grid,
    report: Report,
    known: Collection[str],
    columns: Mapping[str, str] = {},
    *,
    find_headings: bool = False,
    as_shown: bool = False,
    line_break: str = "",
    plain: Collection[str] = (),
    hidden: Hidden = None,
) -> Table:
    """`line_break` is a mark that stands for a new line. The fields in `plain` never get tags for their styles.

    A deck list does not ask for `find_headings`, since its headings name zones.
    """
    if grid.names is None:
        grid = without_side_tables(grid, known, report)
    header = find_header(grid.rows, known) if grid.names is None else NO_HEADER
    if header is None:
        raise empty_spreadsheet(grid.file)
    found = name_columns(grid, header, columns)
    headers = grid.headers(header)
    for (index, at), problem in grid.problems.items():
        is_skipped = hidden == "skip" and index in grid.hidden_rows
        if index >= header and not is_skipped:
            title = headers[at] if index > header and at < len(headers) else ""
            report.add(replace(problem, place=grid.place(index, at, title)))

    indexes = card_rows(grid, header, found, report, find_headings, hidden)
    apply_formats(grid, header, found, indexes, as_shown, report)
    styled = styled_texts(grid, header, found, indexes, plain, report)
    # Transposed at once, which is much quicker than taking each cell by itself.
    by_column = list(zip(*map(grid.rows.__getitem__, indexes), strict=False))
    fields: list[Fields] = [{} for _ in indexes]
    counts: list[Value] = [1] * len(indexes)
    for field, at in found.items():
        cells = by_column[at] if indexes else ()
        if field in styled:
            cells = tuple(styled[field].get(index, cell) for index, cell in zip(indexes, cells, strict=True))
        column = _Column(grid, at, headers[at], indexes, cells)
        if field == "count":
            counts = column.values(cell_count, 1, report)
            continue
        for row_fields, value in zip(fields, _field_values(column, field, line_break, report), strict=True):
            if value is not None:
                row_fields[field] = value
    rows = list(map(Row, map(grid.place, indexes), counts, fields, indexes))
    titles = [headers[at].strip() for at in found.values()]
    hidden_rows = [index for index in sorted(grid.hidden_rows) if header < index < len(grid.rows)]
    hidden_rows = [index for index in hidden_rows if filled(grid.rows[index])]
    return Table(list(found), titles, rows, grid.place(header), grid, found, hidden_rows)


class _Column(NamedTuple):
    """`cells` are the texts of the grid's column `at` in the rows `indexes`."""

    grid: Grid
    at: int
    header: str
    indexes: list[int]
    cells: Sequence[str]

    def values(self, read: Callable[[str], Value], if_invalid: Value, report: Report) -> list[Value]:
        """Columns repeat themselves, so each text is read once."""
        values = dict.fromkeys(self.cells, if_invalid)
        problems = {}
        for cell in values:
            try:
                values[cell] = read(cell)
            except Problem as problem:
                problems[cell] = problem
        if problems:
            for index, cell in zip(self.indexes, self.cells, strict=True):
                if cell in problems:
                    report.extend(problems[cell].at(self.grid.place(index, self.at, self.header)).diagnostics)
        return [values[cell] for cell in self.cells]


def _field_values(column: _Column, field: str, line_break: str, report: Report) -> list[Value]:
    """In JSON and YAML, a list or a mapping takes the place of its cell's text."""
    read = partial(_with_line_breaks, field, line_break) if line_break else cell_value
    values = column.values(read, None, report)
    if column.grid.values:
        for position, index in enumerate(column.indexes):
            if nested := column.grid.values.get((index, column.at)):
                values[position] = _list_with_breaks(nested, field, line_break)
    return values


def _with_line_breaks(field: str, mark: str, cell: str) -> Value:
    if mark in cell and may_hold_line_breaks(field, cell):
        cell = "\n".join(line.strip(" ") for line in cell.split(mark))
    return cell_value(cell)


def _list_with_breaks(value: Value, field: str, mark: str) -> Value:
    if not mark or not isinstance(value, list):
        return value
    return [_with_line_breaks(field, mark, item) if isinstance(item, str) and mark in item else item for item in value]
