"""A spreadsheet as a table of cards: one row a card, one column a field."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace
from typing import NamedTuple

from cardgen import limits
from cardgen.diagnostics import Place, Problem, Report
from cardgen.project import File
from cardgen.source.decoding import decode
from cardgen.source.delimited import read_delimited
from cardgen.source.grid import Grid
from cardgen.source.headers import USUAL_NAMES, field_name, find_header, name_columns
from cardgen.source.rows import card_rows
from cardgen.values import Fields, Value, typed

WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

_BLANKS = " \t\n\xa0\u200b\ufeff"
_MAY_BE_TYPED = frozenset("-0123456789tTfF")
_FULL_WIDTH = frozenset("０１２３４５６７８９＋－−．")
_COUNT = r"(?:[x×] ?)?\+?([0-9]{1,15})(?:[.,]0{1,2})? ?[x×枚]?"


class Row(NamedTuple):
    """`values` holds every cell that is not blank, except the count."""

    place: Place
    count: int  # type: ignore[assignment]
    values: Fields


@dataclass(frozen=True)
class Table:
    """`fields` and `headers` run in step. A card's count is the field `count`, whatever its header."""

    fields: list[str]
    headers: list[str]
    rows: list[Row]
    header_place: Place
    _grid: Grid
    _columns: dict[str, int]

    def place(self, row: Row, field: str) -> Place:
        if field not in self._columns:
            return row.place
        header = self._grid.rows[self.header_place.line - 1][self._columns[field]]
        return self._grid.place(row.place.line - 1, self._columns[field], header)


def read_table(
    file: File,
    report: Report,
    *,
    sheet: str | int | None = None,
    encoding: str | None = None,
    columns: Mapping[str, str] = {},
) -> Table:
    """`sheet` is a name, or a number from 1. `columns` maps a field to the header that holds it."""
    known = USUAL_NAMES | {field_name(header) for header in columns.values()}
    grid = read_grid(file.read(), file.name, report, known, sheet=sheet, encoding=encoding)
    return table_of(grid, report, known, columns)


def read_grid(
    data: bytes,
    name: str,
    report: Report,
    known: Collection[str],
    *,
    sheet: str | int | None = None,
    encoding: str | None = None,
) -> Grid:
    """The content decides what kind of file this is: a renamed file is common."""
    if data.startswith(WORKBOOK_STARTS):
        from cardgen.source.workbook import read_workbook

        return read_workbook(data, name, report, sheet)
    text = decode(data, name, report, encoding)
    if re.match(r"(?i)\s*<(\?xml|!doctype|html|table)\b", text):
        raise Problem(
            "this is a web page or XML, not a spreadsheet",
            Place(name),
            "open it in a spreadsheet program, and save it as .xlsx or .csv",
        )
    if sheet is not None:
        report.warn("`sheet:` does nothing here: a text file has one sheet", Place(name), "remove `sheet:`")
    return read_delimited(text, name, known)


def table_of(grid: Grid, report: Report, known: Collection[str], columns: Mapping[str, str] = {}) -> Table:
    header = find_header(grid.rows, known)
    if header is None:
        raise Problem(
            "the spreadsheet is empty", Place(grid.file), "name the columns in row 1, and add a row a card"
        )
    found = name_columns(grid, header, columns)
    headers = grid.rows[header]
    for (index, column), fault in grid.faults.items():
        if index >= header:
            title = headers[column] if index > header and column < len(headers) else ""
            report.add(replace(fault, place=grid.place(index, column, title)))

    rows = []
    count_column = found.get("count")
    others = [(field, column) for field, column in found.items() if field != "count"]
    values, counts = _Values(), _Counts()
    for index in card_rows(grid, header, found, report):
        cells = grid.rows[index]
        count = 1
        try:
            fields = {field: value for field, at in others if (value := values[cells[at]]) is not None}
        except Problem as problem:
            raise problem.at(grid.place(index, cells.index(max(cells, key=len)))) from None
        if count_column is not None:
            try:
                count = counts[cells[count_column]]
            except Problem as problem:
                report.extend(problem.at(grid.place(index, count_column, headers[count_column])).diagnostics)
        rows.append(Row(grid.place(index), count, fields))
    return Table(
        list(found), [headers[at].strip() for at in found.values()], rows, grid.place(header), grid, found
    )


class _Values(dict[str, Value]):
    """The value of each text, or None for a blank. Columns repeat themselves, so it is worked out once."""

    def __missing__(self, cell: str) -> Value:
        text = cell.strip(_BLANKS)
        value: Value = text
        if len(text) > limits.TEXT_LENGTH.most:
            limits.TEXT_LENGTH.check(len(text))
        if not (bare := text.strip()):
            value = None
        elif bare[0] in _MAY_BE_TYPED and bare.isascii():
            value = typed(bare)
        elif bare[-1] in _FULL_WIDTH:
            narrow = unicodedata.normalize("NFKC", bare).replace("−", "-")
            if re.fullmatch(r"[-+]?[0-9]+(\.[0-9]+)?", narrow):
                value = typed(narrow)
        self[cell] = value
        return value


class _Counts(dict[str, int]):
    def __missing__(self, cell: str) -> int:
        text = unicodedata.normalize("NFKC", cell[:100]).strip(_BLANKS).lower()
        match = re.fullmatch(_COUNT, text or "1")
        if not match:
            raise Problem(
                f"`{cell.strip()[:40]}` is not a number of copies",
                hint="write a whole number in plain digits; a blank is 1, and 0 leaves the card out",
            )
        limits.COPIES.check(int(match[1]))
        self[cell] = int(match[1])
        return self[cell]
