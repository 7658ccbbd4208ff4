"""The sheets of an .ods workbook. They are streamed, since a row or a cell may be repeated a million times."""

import datetime
import re
from itertools import product
from xml.parsers import expat

from cardgen.base import limits
from cardgen.read.grid import Cell, Merge
from cardgen.read.tags import Run, font_tags
from cardgen.read.workbook.dates import Moment, format_date
from cardgen.read.workbook.numbers import Formatted, format_number
from cardgen.read.workbook.package import Package
from cardgen.read.workbook.sheet import Sheet

_CELLS = ("table:table-cell", "table:covered-table-cell")
_NUMBERS = ("float", "percentage", "currency")
_DURATION = re.compile(r"(-?)P(?:(\d+)D)?T?(?:(\d+)H)?(?:(\d+)M)?(?:([\d.]+)S)?")
# 007, +3, 50% and $5. Other numbers show a decimal mark that depends on the writer's language.
_MEANT_AS_SHOWN = re.compile(r"0[0-9]+|\+[0-9]+|.*[^-−+0-9.,'Ee#\s].*")
_SPACES = {"text:tab": "\t", "text:line-break": "\n"}
# For each tag, the property of a style that sets it, and the values that do.
_PROPERTIES = {
    "b": ("fo:font-weight", "bold|[6-9]00"),
    "i": ("fo:font-style", "italic|oblique"),
    "s": ("style:text-line-through-style", "(?!none).+"),
    "sub": ("style:text-position", "(?:sub|-).*"),
    "sup": ("style:text-position", "(?:super|[1-9]).*"),
    "u": ("style:text-underline-style", "(?!none).+"),
}
_ERROR = r"#[A-Z/0]+[!?]|#N/A|Err:\d+"
_MOST_COLUMNS = 16_384

Attributes = dict[str, str]
# By tag, whether a style sets or clears it.
Font = dict[str, bool]


class Ods:
    def __init__(self, package: Package) -> None:
        reader = _Reader()
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = reader.start
        parser.EndElementHandler = reader.end
        parser.CharacterDataHandler = reader.text
        with package.open("content.xml") as stream:
            while chunk := stream.read(2**22):
                parser.Parse(chunk)
            parser.Parse(b"", True)
        self.sheets = reader.visible
        self._sheets = {sheet.name: sheet for sheet in reader.sheets}

    def read(self, name: str) -> Sheet:
        return self._sheets[name]


class _Reader:
    def __init__(self) -> None:
        self.sheets: list[Sheet] = []
        self.visible: dict[str, bool] = {}
        self.cells_read = self.characters_read = 0
        # Styles, by their names, and the one that is being defined.
        self.fonts: dict[str, Font] = {}
        self.hiding_styles: set[str] = set()
        self.style_name = ""
        self.column_styles: list[str] = []
        # The row and the cell that are open.
        self.row = self.column = 0
        self.row_attributes: Attributes = {}
        self.cell: Attributes | None = None
        self.runs: list[Run] = []
        self.length = 0
        self.has_paragraph = self.in_paragraph = False
        # The cell's font, and that of each span that is open.
        self.open_fonts: list[Font] = [{}]
        # How many comments and drawings are open: their text is not the cell's.
        self.asides = 0

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag in _CELLS:
            self._start_cell(attributes)
        elif tag == "office:annotation" or tag.startswith("draw:"):
            self.asides += 1
            if tag == "draw:image" and self.cell is not None:
                self._add_picture(attributes.get("xlink:href", ""))
        elif tag.startswith("text:") and not self.asides:
            self._start_text(tag, attributes)
        elif tag == "table:table-row":
            self.column, self.row_attributes = 0, attributes
        elif tag == "table:table-column":
            self._add_columns(attributes)
        elif tag == "table:table":
            name = attributes.get("table:name", "")
            self.sheets.append(Sheet(name))
            self.visible[name] = attributes.get("table:style-name") not in self.hiding_styles
            self.row, self.column_styles = 0, []
        elif tag == "style:style":
            self.style_name = attributes.get("style:name", "")
            limits.WORKBOOK_SETTINGS.check(len(self.fonts))
        elif tag == "style:table-properties" and attributes.get("table:display") == "false":
            self.hiding_styles.add(self.style_name)
        elif tag == "style:text-properties" and self.style_name:
            self.fonts[self.style_name] = {
                style: bool(re.fullmatch(values, attributes[key]))
                for style, (key, values) in _PROPERTIES.items()
                if key in attributes
            }

    def text(self, characters: str) -> None:
        if self.in_paragraph and not self.asides:
            self._add_run(characters)

    def end(self, tag: str) -> None:
        if tag in _CELLS and self.cell is not None:
            columns = _repeats(self.cell, "table:number-columns-repeated")
            if self.length or any(key.endswith(("value", "value-type", "formula")) for key in self.cell):
                self._add_cells(self.cell, columns)
            self.column += columns
            self.cell = None
        elif tag == "office:annotation" or tag.startswith("draw:"):
            self.asides -= 1
        elif tag == "table:table-row":
            self.row += _repeats(self.row_attributes, "table:number-rows-repeated")
        elif tag == "text:p" and not self.asides:
            self.in_paragraph = False
        elif tag == "text:span" and not self.asides and len(self.open_fonts) > 1:
            self.open_fonts.pop()
        elif tag == "style:style":
            self.style_name = ""

    def _add_columns(self, attributes: Attributes) -> None:
        first = len(self.column_styles)
        repeats = min(_repeats(attributes, "table:number-columns-repeated"), _MOST_COLUMNS - first)
        self.column_styles += [attributes.get("table:default-cell-style-name", "")] * repeats
        if attributes.get("table:visibility", "visible") != "visible":
            self.sheets[-1].hidden_columns.update(range(first, first + repeats))

    def _add_picture(self, name: str) -> None:
        pictures, at = self.sheets[-1].pictures, (self.row, self.column)
        # A second image in a frame is only a copy for other programs.
        if not pictures or pictures[-1][0] != at:
            pictures.append((at, name))

    def _start_cell(self, attributes: Attributes) -> None:
        self.cell, self.has_paragraph, self.runs, self.length = attributes, False, [], 0
        style = attributes.get("table:style-name") or self.row_attributes.get("table:default-cell-style-name")
        if not style and self.column < len(self.column_styles):
            style = self.column_styles[self.column]
        self.open_fonts = [self.fonts.get(style or "", {})]

    def _start_text(self, tag: str, attributes: Attributes) -> None:
        if tag == "text:p":
            if self.has_paragraph:
                self._add_run("\n")
            self.has_paragraph = self.in_paragraph = True
        elif tag == "text:span":
            self.open_fonts.append(self.open_fonts[-1] | self.fonts.get(attributes.get("text:style-name", ""), {}))
        elif tag == "text:s":
            self._add_run(" " * min(_repeats(attributes, "text:c"), limits.TEXT_LENGTH.most))
        elif tag in _SPACES:
            self._add_run(_SPACES[tag])

    def _add_run(self, text: str) -> None:
        # A longer text is refused later, for its length.
        if self.length <= 2 * limits.TEXT_LENGTH.most:
            self.length += len(text)
            self.runs.append((text, font_tags(**self.open_fonts[-1])))

    def _add_cells(self, cell: Attributes, columns: int) -> None:
        sheet, rows = self.sheets[-1], _repeats(self.row_attributes, "table:number-rows-repeated")
        sheet.check_reach(self.row + rows - 1, self.column + columns - 1)
        self.cells_read += rows * columns
        self.characters_read += rows * columns * self.length
        limits.SPREADSHEET_CELLS.check(self.cells_read)
        limits.WORKBOOK_BYTES.check(self.characters_read)
        down = _repeats(cell, "table:number-rows-spanned") - 1
        across = _repeats(cell, "table:number-columns-spanned") - 1
        if down or across:
            sheet.merged.append(Merge(self.row, self.column, self.row + down, self.column + across))
        # A row that a filter hides has the visibility `filter`.
        if self.row_attributes.get("table:visibility") == "collapse":
            sheet.hidden_rows.update(range(self.row, self.row + rows))
        for at in product(range(self.row, self.row + rows), range(self.column, self.column + columns)):
            self._add_cell(sheet, at, cell)

    def _add_cell(self, sheet: Sheet, at: Cell, cell: Attributes) -> None:
        kind, has_formula = cell.get("office:value-type", ""), "table:formula" in cell
        shown = "".join(text for text, _ in self.runs).strip()
        tags = font_tags(**self.open_fonts[0])
        if cell.get("calcext:value-type") == "error" or (has_formula and re.fullmatch(_ERROR, shown)):
            sheet.add_error(at, shown)
        elif has_formula and not kind and not self.has_paragraph:
            sheet.add_unsaved_formula(at)
        elif kind in _NUMBERS:
            bare = format_number(float(cell["office:value"])).text
            sheet.add_formatted(at, Formatted(shown if _MEANT_AS_SHOWN.fullmatch(shown) else bare, shown or bare), tags)
        elif kind in ("date", "time"):
            bare = format_date(_moment(cell)).text
            sheet.add_formatted(at, Formatted(bare, shown or bare), tags)
        elif kind == "boolean":
            sheet.add_text(at, cell.get("office:boolean-value", shown).upper(), tags)
        elif cell.get("office:string-value", shown).strip() != shown:
            sheet.add_text(at, cell["office:string-value"], tags)
        else:
            sheet.add_runs(at, self.runs)


def _moment(cell: Attributes) -> Moment:
    if "office:date-value" in cell:
        return datetime.datetime.fromisoformat(cell["office:date-value"])
    parts = _DURATION.fullmatch(cell["office:time-value"])
    if not parts:
        raise ValueError(f"{cell['office:time-value'][:20]} is not a time")
    days, hours, minutes, seconds = (float(part or 0) for part in parts.groups()[1:])
    duration = datetime.timedelta(days=days, hours=hours, minutes=minutes, seconds=seconds)
    return -duration if parts[1] else duration


def _repeats(attributes: Attributes, key: str) -> int:
    return max(int(attributes.get(key, 1)), 1)
