"""Scans the sheets of an .ods workbook."""

import re
import zipfile
from itertools import product

from cardgen.base import limits
from cardgen.base.diagnostics import Place
from cardgen.read.grid import Merge
from cardgen.read.tags import Run
from cardgen.read.workbook.scan import Attributes, Scan, check_together, walk

_CELLS = ("table:table-cell", "table:covered-table-cell")
_NUMBERS = ("float", "percentage", "currency", "date", "time")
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
_MOST_COLUMNS = 16_384

Font = dict[str, bool]


def scan_ods(archive: zipfile.ZipFile, file: str) -> dict[str, Scan]:
    reader = _Reader(file)
    walk(archive, "content.xml", reader.start, reader.end, reader.text)
    check_together(reader.scans, file)
    return {scan.sheet: scan for scan in reader.scans}


class _Reader:
    def __init__(self, file: str) -> None:
        self.file = file
        self.scans: list[Scan] = []
        self.row = self.column = self.length = 0
        self.rows = 1
        self.comments = 0
        self.cell: Attributes | None = None
        self.shown = ""
        self.has_paragraph = self.in_paragraph = False
        self.fonts: dict[str, Font] = {}
        self.style_name = self.row_style = ""
        self.column_styles: list[str] = []
        # The cell's font, and that of each span that is open.
        self.open_fonts: list[Font] = [{}]
        self.runs: list[Run] = []

    def start(self, tag: str, attributes: Attributes) -> None:
        if tag in _CELLS:
            self.cell, self.shown, self.has_paragraph, self.runs = attributes, "", False, []
            self.length = len(attributes.get("office:string-value", ""))
            default = self.row_style or "".join(self.column_styles[self.column : self.column + 1])
            self.open_fonts = [self.fonts.get(attributes.get("table:style-name", default), {})]
        elif tag == "office:annotation":
            self.comments += 1
        elif tag.startswith("text:") and not self.comments:
            self._start_text(tag, attributes)
        elif tag == "table:table-row":
            self.column, self.rows = 0, _repeats(attributes, "table:number-rows-repeated")
            self.row_style = attributes.get("table:default-cell-style-name", "")
        elif tag == "table:table-column":
            repeats = min(
                _repeats(attributes, "table:number-columns-repeated"), _MOST_COLUMNS - len(self.column_styles)
            )
            self.column_styles += [attributes.get("table:default-cell-style-name", "")] * repeats
        elif tag == "table:table":
            self.scans.append(Scan(self.file, attributes.get("table:name", "")))
            self.row, self.column_styles = 0, []
        elif tag == "draw:image" and self.cell is not None:
            pictures, at = self.scans[-1].pictures, (self.row, self.column)
            # A second image in a frame is only a copy for other programs.
            if not pictures or pictures[-1][0] != at:
                pictures.append((at, attributes.get("xlink:href", "")))
        elif tag == "style:style":
            self.style_name = attributes.get("style:name", "")
            limits.WORKBOOK_SETTINGS.check(len(self.fonts), Place(self.file))
        elif tag == "style:text-properties" and self.style_name:
            self.fonts[self.style_name] = {
                style: bool(re.fullmatch(values, attributes[key]))
                for style, (key, values) in _PROPERTIES.items()
                if key in attributes
            }

    def _start_text(self, tag: str, attributes: Attributes) -> None:
        if tag == "text:p":
            if self.has_paragraph:
                self._add_run("\n")
            self.has_paragraph = self.in_paragraph = True
        elif tag == "text:span":
            self.open_fonts.append(self.open_fonts[-1] | self.fonts.get(attributes.get("text:style-name", ""), {}))
        elif tag == "text:s":
            spaces = _repeats(attributes, "text:c")
            limits.TEXT_LENGTH.check(spaces, Place(self.file, self.row + 1))
            self.length += spaces
            self._add_run(" " * spaces)
        elif tag in _SPACES:
            self._add_run(_SPACES[tag])

    def _add_run(self, text: str) -> None:
        # A longer text is refused later, for its length.
        if self.length <= limits.TEXT_LENGTH.most and len(self.runs) <= limits.TEXT_LENGTH.most:
            self.runs.append((text, " ".join(sorted(tag for tag, is_set in self.open_fonts[-1].items() if is_set))))

    def text(self, characters: str) -> None:
        if self.cell is not None and not self.comments:
            self.length += len(characters)
            self.shown = (self.shown + characters).strip()[:100]
            if self.in_paragraph:
                self._add_run(characters)

    def end(self, tag: str) -> None:
        if tag in _CELLS and self.cell is not None:
            columns = _repeats(self.cell, "table:number-columns-repeated")
            if self.shown or any(key.endswith(("value", "value-type", "formula")) for key in self.cell):
                self._record(self.cell, columns)
            self.column += columns
            self.cell = None
        elif tag == "table:table-row":
            self.row += self.rows
        elif tag == "office:annotation":
            self.comments -= 1
        elif tag == "text:p":
            self.in_paragraph = False
        elif tag == "text:span" and not self.comments and len(self.open_fonts) > 1:
            self.open_fonts.pop()
        elif tag == "style:style":
            self.style_name = ""

    def _record(self, cell: Attributes, columns: int) -> None:
        scan, at = self.scans[-1], (self.row, self.column)
        scan.add_cell(self.row + self.rows - 1, self.column + columns - 1, self.length * self.rows * columns)
        kind = cell.get("office:value-type", "")
        down, across = (_repeats(cell, f"table:number-{side}-spanned") - 1 for side in ("rows", "columns"))
        if down or across:
            scan.merged.append(Merge(*at, self.row + down, self.column + across))
        cells = product(range(self.row, self.row + self.rows), range(self.column, self.column + columns))
        if cell.get("calcext:value-type") == "error" or (
            "table:formula" in cell and re.fullmatch(r"#[A-Z/0]+[!?]|#N/A|Err:\d+", self.shown)
        ):
            scan.error_cell(at, self.shown)
        elif "table:formula" in cell and not kind and not self.has_paragraph:
            scan.unsaved_formula(at)
        elif kind in _NUMBERS or any(tags for _, tags in self.runs):
            for each in cells:
                scan.add_runs(each, self.runs)
                if kind in _NUMBERS and self.shown:
                    scan.shown[each] = self.shown


def _repeats(attributes: Attributes, key: str) -> int:
    return max(int(attributes.get(key, 1)), 1)
