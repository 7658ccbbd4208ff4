"""The sheets of an .xlsx workbook, through openpyxl.

Its `load_workbook` reads every sheet and picture, cannot tell a blank from a formula with no saved value, and refuses
a workbook for a fill or a print setting that another program wrote. So its readers are given only what we use.
"""

import io
import zipfile
from collections.abc import Callable
from typing import IO, Any, NamedTuple
from xml.etree.ElementTree import Element, iterparse

from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.reader.workbook import WorkbookParser
from openpyxl.styles.fonts import Font
from openpyxl.styles.numbers import is_date_format, is_timedelta_format
from openpyxl.utils.cell import range_boundaries
from openpyxl.utils.escape import unescape
from openpyxl.worksheet._reader import WorkSheetParser
from openpyxl.xml.constants import ARC_SHARED_STRINGS, ARC_STYLE, ARC_WORKBOOK, REL_NS, SHEET_MAIN_NS

from cardgen.base import limits
from cardgen.read.grid import Cell, Merge
from cardgen.read.tags import font_tags
from cardgen.read.workbook.dates import DATE_FORMATS
from cardgen.read.workbook.numbers import BUILT_IN_FORMATS
from cardgen.read.workbook.package import Package
from cardgen.read.workbook.sheet import Sheet

_MAIN = f"{{{SHEET_MAIN_NS}}}"
_STRING, _INLINE, _RUN, _TEXT = f"{_MAIN}si", f"{_MAIN}is", f"{_MAIN}r", f"{_MAIN}t"
_ROW, _VALUE, _FORMULA = f"{_MAIN}row", f"{_MAIN}v", f"{_MAIN}f"
_FONT_STYLES = {f"{_MAIN}{name}" for name in ("b", "i", "u", "strike", "vertAlign")}
_YES = ("1", "true")
# Excel's "Strict Open XML" differs in its namespaces, and openpyxl knows only the usual ones.
_STRICT_NAMESPACES = {
    b"http://purl.oclc.org/ooxml/spreadsheetml/main": SHEET_MAIN_NS.encode(),
    b"http://purl.oclc.org/ooxml/officeDocument/relationships": REL_NS.encode(),
}


class _Style(NamedTuple):
    code: str = ""
    tags: str = ""
    is_date: bool = False


_PLAIN = _Style()


def _string(element: Any) -> str | CellRichText:
    """A plain text is taken as it stands: openpyxl is slow with it, and drops the escape that protects `_x0041_`."""
    text: str = element.findtext(_TEXT, "")
    return text if text or element.find(_RUN) is None else CellRichText.from_tree(element)


class _RowParser(WorkSheetParser):
    def parse_cell(self, element: Any) -> dict[str, Any]:
        inline = element.find(_INLINE)
        if inline is None:
            return super().parse_cell(element)
        element.remove(inline)
        return super().parse_cell(element) | {"value": _string(inline)}


class Xlsx:
    def __init__(self, package: Package) -> None:
        if any(name in package.read(ARC_WORKBOOK) for name in _STRICT_NAMESPACES):
            package = _with_usual_namespaces(package)
        self._package = package
        parser = WorkbookParser(package, ARC_WORKBOOK, keep_links=False)  # type: ignore[arg-type]
        parser.parse()
        found = [(sheet, link) for sheet, link in parser.find_sheets() if link.Type.endswith("/worksheet")]
        self.sheets = {sheet.name: sheet.state in ("visible", None) for sheet, _ in found}
        self._parts = {sheet.name: link.target for sheet, link in found}
        self._epoch = parser.wb.epoch
        self._styles = self._read_styles()
        self._strings = self._read_strings()

    def _read_strings(self) -> list[str | CellRichText]:
        strings: list[str | CellRichText] = []
        if ARC_SHARED_STRINGS in self._package:
            with self._package.open(ARC_SHARED_STRINGS) as stream:
                _stream(stream, _STRING, lambda element: strings.append(_string(element)))
        return strings

    def _read_styles(self) -> dict[int, _Style]:
        root = self._package.xml(ARC_STYLE)
        own = {int(e.attrib["numFmtId"]): e.attrib["formatCode"] for e in root.iterfind("{*}numFmts/{*}numFmt")}
        fonts = {}
        for number, element in enumerate(root.iterfind("{*}fonts/{*}font")):
            element[:] = [child for child in element if child.tag in _FONT_STYLES]
            fonts[number] = _tags(Font.from_tree(element))  # type: ignore[arg-type]
        styles = {}
        for number, element in enumerate(root.iterfind("{*}cellXfs/{*}xf")):
            format_id = int(element.get("numFmtId", 0))
            code = own.get(format_id, BUILT_IN_FORMATS.get(format_id, ""))
            is_date = is_date_format(code) if format_id in own else format_id in DATE_FORMATS
            styles[number] = _Style(code, fonts.get(int(element.get("fontId", 0)), ""), is_date)
        return styles

    def read(self, name: str) -> Sheet:
        sheet = Sheet(name, part=self._parts[name])
        filtered = self._filtered_in_tables(name)
        with self._package.open(sheet.part) as stream:
            parser = _RowParser(
                stream,
                self._strings,  # type: ignore[arg-type]
                data_only=True,
                epoch=self._epoch,
                date_formats={number for number, style in self._styles.items() if style.is_date},
                timedelta_formats={number for number, style in self._styles.items() if is_timedelta_format(style.code)},
            )
            root = _stream(stream, _ROW, lambda row: self._add_row(sheet, row, parser))
        _add_layout(sheet, root)
        filtered += _filtered_rows(root)
        sheet.hidden_rows = {row for row in sheet.hidden_rows if not any(row in rows for rows in filtered)}
        return sheet

    def _filtered_in_tables(self, name: str) -> list[range]:
        tables = self._package.links(self._parts[name], "table").values()
        return [rows for table in tables for rows in _filtered_rows(self._package.xml(table))]

    def _add_row(self, sheet: Sheet, row: Element, parser: WorkSheetParser) -> None:
        number, cells = parser.parse_row(row)  # type: ignore[arg-type]
        if "ht" in row.attrib:
            sheet.row_heights[number - 1] = float(row.attrib["ht"])
        if row.get("hidden") in _YES or sheet.row_heights.get(number - 1) == 0:
            sheet.hidden_rows.add(number - 1)
        for element, cell in zip(row, cells, strict=True):
            self._add_cell(sheet, (cell["row"] - 1, cell["column"] - 1), cell, element)

    def _add_cell(self, sheet: Sheet, at: Cell, cell: dict[str, Any], element: Element) -> None:
        value, (code, tags, _) = cell["value"], self._styles.get(cell["style_id"], _PLAIN)
        if value is None:
            is_empty_text = cell["data_type"] == "str" and element.find(_VALUE) is not None
            if element.find(_FORMULA) is not None and not is_empty_text:
                sheet.add_unsaved_formula(at)
        elif cell["data_type"] == "e":
            if "vm" in element.attrib and value == "#VALUE!" and element.find(_FORMULA) is None:
                # A picture in the cell. The error is for programs that cannot show it.
                sheet.rich_values[at] = int(element.attrib["vm"])
                sheet.add_text(at, "")
            else:
                sheet.add_error(at, value)
        elif isinstance(value, str):
            sheet.add_text(at, unescape(value) if "_x" in value else value, tags, code)
        elif isinstance(value, bool):
            sheet.add_text(at, str(value).upper(), tags)
        elif isinstance(value, int | float):
            sheet.add_number(at, value, tags, code)
        elif isinstance(value, CellRichText):
            # A run with no font of its own has the cell's.
            runs = [(unescape(str(run)), _tags(run.font) if isinstance(run, TextBlock) else tags) for run in value]
            sheet.add_runs(at, runs, code)
        else:
            sheet.add_date(at, value, tags, code)


def _stream(stream: IO[bytes], tag: str, take: Callable[[Element], None]) -> Element:
    """Hands over each element with this tag and then empties it, to save memory. Gives the root that is left."""
    taken = waiting = 0
    for _, element in iterparse(stream):
        waiting += 1
        if element.tag == tag:
            take(element)
            element.clear()
            taken, waiting = taken + 1, 0
            limits.SPREADSHEET_CELLS.check(taken)
        elif waiting > limits.WORKBOOK_SETTINGS.most:
            limits.WORKBOOK_SETTINGS.check(waiting)
    root: Element = element
    return root


def _tags(font: Font) -> str:
    return font_tags(
        b=bool(font.b),
        i=bool(font.i),
        s=bool(font.strike),
        sub=font.vertAlign == "subscript",
        sup=font.vertAlign == "superscript",
        u=bool(font.u),
    )


def _add_layout(sheet: Sheet, root: Element) -> None:
    for element in root.iterfind("{*}sheetFormatPr"):
        sheet.row_height = float(element.get("defaultRowHeight", sheet.row_height))
    for element in root.iterfind("{*}cols/{*}col"):
        if element.get("hidden") in _YES or float(element.get("width", 1)) == 0:
            first, last = int(element.attrib["min"]), int(element.attrib["max"])
            sheet.hidden_columns.update(range(max(first, 1) - 1, min(last, sheet.width)))
    for element in root.iterfind("{*}mergeCells/{*}mergeCell"):
        left, top, right, bottom = range_boundaries(element.attrib["ref"])
        if left and top and right and bottom:
            sheet.merged.append(Merge(top - 1, left - 1, bottom - 1, right - 1))


def _filtered_rows(root: Element) -> list[range]:
    """The rows under a filter that is in use, in a sheet or a table. Buttons with no choice made hide nothing."""
    found = []
    for element in root.iterfind("{*}autoFilter"):
        if element.find("{*}filterColumn/*") is not None:
            _, top, _, bottom = range_boundaries(element.attrib["ref"])
            found.append(range(top or 0, bottom or 2**20))
    # Excel's "advanced filter" leaves only this mark.
    if not found and any(element.get("filterMode") in _YES for element in root.iterfind("{*}sheetPr")):
        found.append(range(2**20))
    return found


def _with_usual_namespaces(package: Package) -> Package:
    copy = io.BytesIO()
    with zipfile.ZipFile(copy, "w") as archive:
        for name in package:
            if name.endswith((".xml", ".rels")) and not name.startswith("xl/media/"):
                with package.open(name) as stream:
                    part = stream.read()
                for strict, usual in _STRICT_NAMESPACES.items():
                    part = part.replace(strict, usual)
                archive.writestr(name, part)
    return Package(zipfile.ZipFile(copy))
