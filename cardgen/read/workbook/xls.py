"""The sheets of an Excel 97-2003 workbook, through xlrd."""

import datetime
import io
import re
import struct
from collections.abc import Iterator

import xlrd

from cardgen.base.diagnostics import Problem
from cardgen.read.grid import Cell, Merge
from cardgen.read.tags import Run, font_tags
from cardgen.read.workbook.dates import Moment
from cardgen.read.workbook.numbers import BUILT_IN_FORMATS
from cardgen.read.workbook.sheet import Sheet

# Kinds of records.
_END, _FILTER_IN_USE, _DRAWINGS = 0x0A, 0x9B, 0xEB
_PICTURE_STORE = b"\x07\xf0"
# The built-in formats have lower numbers than this.
_FIRST_OWN_FORMAT = 164


class Xls:
    def __init__(self, data: bytes) -> None:
        try:
            self._book = xlrd.open_workbook(
                file_contents=data, logfile=io.StringIO(), formatting_info=True, on_demand=True, ragged_rows=True
            )
        except xlrd.XLRDError as error:
            # An .xlsx with a password is stored in the same container as an .xls.
            if "encrypted" in str(error) or "EncryptedPackage".encode("utf-16-le") in data:
                hint = "save a copy without one"
                raise Problem("the workbook has a password", hint=hint, code="file-unreadable") from None
            raise
        states = zip(self._book.sheet_names(), self._book._sheet_visibility, strict=True)
        self.sheets = {name: not is_hidden for name, is_hidden in states}
        self._fonts = [
            font_tags(
                b=font.weight > 500,
                i=bool(font.italic),
                s=bool(font.struck_out),
                sub=font.escapement == 2,
                sup=font.escapement == 1,
                u=bool(font.underline_type),
            )
            for font in self._book.font_list
        ]

    def read(self, name: str) -> Sheet:
        source = self._book.sheet_by_name(name)
        sheet = Sheet(name)
        for row in range(source.nrows):
            for column, cell in enumerate(source.row(row)):
                if cell.ctype not in (xlrd.XL_CELL_EMPTY, xlrd.XL_CELL_BLANK):
                    self._add_cell(sheet, (row, column), cell, source.rich_text_runlist_map.get((row, column), []))
        sheet.merged = [Merge(top, left, end - 1, right - 1) for top, end, left, right in source.merged_cells]
        sheet.hidden_columns = {column for column, info in source.colinfo_map.items() if info.hidden or not info.width}
        # While a filter is in use, Excel counts every hidden row as filtered.
        if all(kind != _FILTER_IN_USE for kind, _ in self._records(self._book._sh_abs_posn[source.number])):
            sheet.hidden_rows = {row for row, info in source.rowinfo_map.items() if info.hidden}
        # Comments are drawings too, so this looks for the record that stores pictures.
        sheet.has_unread_pictures = any(
            kind == _DRAWINGS and _PICTURE_STORE in body[:400] for kind, body in self._records(self._book.base)
        )
        return sheet

    def _add_cell(self, sheet: Sheet, at: Cell, cell: xlrd.sheet.Cell, fonts: list[tuple[int, int]]) -> None:
        style = self._book.xf_list[cell.xf_index]
        tags, code = self._fonts[style.font_index], self._code(style.format_key)
        if cell.ctype == xlrd.XL_CELL_TEXT:
            sheet.add_runs(at, self._runs(cell.value, [(0, style.font_index), *fonts]), code)
        elif cell.ctype == xlrd.XL_CELL_BOOLEAN:
            sheet.add_text(at, "TRUE" if cell.value else "FALSE", tags)
        elif cell.ctype == xlrd.XL_CELL_ERROR:
            sheet.add_error(at, xlrd.error_text_from_code.get(cell.value, ""))
        elif cell.ctype == xlrd.XL_CELL_DATE:
            sheet.add_date(at, self._moment(cell.value, code), tags, code)
        else:
            sheet.add_number(at, cell.value, tags, code)

    def _code(self, number: int) -> str:
        """xlrd fills in the American form of the built-in formats that depend on the country."""
        code = str(self._book.format_map[number].format_str or "")
        if number < _FIRST_OWN_FORMAT and code == xlrd.formatting.std_format_strings.get(number, ""):
            return BUILT_IN_FORMATS.get(number, "")
        return code

    def _runs(self, text: str, fonts: list[tuple[int, int]]) -> list[Run]:
        """`fonts` holds where each font begins, counted in units of UTF-16, and its number."""
        units = text.encode("utf-16-le")
        ends = [*(start for start, _ in fonts[1:]), len(units)]
        return [
            (units[2 * start : 2 * end].decode("utf-16-le", "replace"), self._fonts[font])
            for (start, font), end in zip(fonts, ends, strict=True)
        ]

    def _moment(self, days: float, code: str) -> Moment:
        if days < 1 or re.search(r"(?i)\[(h+|m+|s+)\]", code):
            return datetime.timedelta(days)
        moment: datetime.datetime = xlrd.xldate_as_datetime(days, self._book.datemode)
        return moment

    def _records(self, position: int) -> Iterator[tuple[int, bytes]]:
        """For the two kinds that xlrd passes over."""
        while True:
            kind, size = struct.unpack_from("<HH", self._book.mem, position)
            if kind == _END:
                return
            yield kind, self._book.mem[position + 4 : position + 4 + size]
            position += 4 + size
