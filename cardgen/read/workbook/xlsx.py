"""Scans the sheets of an .xlsx workbook."""

import posixpath
import re
import zipfile
from functools import cached_property
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Place
from cardgen.read.grid import Cell, Merge
from cardgen.read.tags import Run
from cardgen.read.workbook.numbers import BUILT_IN_FORMATS
from cardgen.read.workbook.scan import Attributes, Scan, walk
from cardgen.read.workbook.xlsx_styles import CELL_FONT, Runs, font_tag


class Element(NamedTuple):
    tag: str
    attributes: Attributes
    text: str = ""


class Style(NamedTuple):
    number_format: str = ""
    tags: str = ""


_PLAIN = Style()


class Xlsx:
    def __init__(self, archive: zipfile.ZipFile, file: str) -> None:
        self.archive, self.file = archive, file
        self._parts = {name.lower().replace("\\", "/"): name for name in archive.namelist()}
        self.string_lengths: list[int] = []
        self.string_runs: dict[int, list[Run]] = {}
        self._read_strings()

    def scan(self, sheet: str) -> Scan:
        reader = _SheetReader(Scan(self.file, sheet), self)
        walk(self.archive, self._parts[self.sheet_parts[sheet]], reader.start, reader.end, reader.text)
        return reader.scan

    def elements(self, part: str) -> list[Element]:
        """Every element of a small part, in order and without prefixes."""
        found: list[Element] = []

        def start(tag: str, attributes: Attributes) -> None:
            found.append(Element(_local(tag), {_local(key): value for key, value in attributes.items()}))
            limits.WORKBOOK_SETTINGS.check(len(found), Place(self.file))

        def text(characters: str) -> None:
            found[-1] = found[-1]._replace(text=(found[-1].text + characters.strip())[:100])

        if part in self._parts:
            walk(self.archive, self._parts[part], start, text=text)
        return found

    def links(self, part: str, kind: str = "") -> dict[str, str]:
        """The parts that `part` refers to, by id. `kind` is the end of their type, such as "image"."""
        folder, name = posixpath.split(part)
        return {
            link["Id"]: posixpath.normpath(posixpath.join("/", folder, link["Target"].removeprefix("xl/")))[1:].lower()
            for tag, link, _ in self.elements(f"{folder}/_rels/{name}.rels")
            if tag == "Relationship" and link.get("Type", "").endswith(kind)
        }

    @cached_property
    def sheet_parts(self) -> dict[str, str]:
        targets = self.links("xl/workbook.xml")
        parts = {
            sheet["name"]: targets[sheet["id"]]
            for tag, sheet, _ in reversed(self.elements("xl/workbook.xml"))
            if tag == "sheet" and sheet.get("id") in targets
        }
        names = set(parts.values())
        if len(names) < len(parts) or not all(name in self._parts and name.endswith(".xml") for name in names):
            raise ValueError("a sheet is missing")
        return parts

    @cached_property
    def styles(self) -> dict[str, Style]:
        """The cell styles that change what a cell shows, by their numbers."""
        codes = {str(number): code for number, code in BUILT_IN_FORMATS.items()}
        fonts: list[set[str]] = []
        cells: list[Attributes] = []
        section = ""
        for tag, attributes, _ in self.elements("xl/styles.xml"):
            if tag in ("numFmts", "fonts", "fills", "cellStyleXfs", "cellXfs", "dxfs"):
                section = tag
            elif (section, tag) == ("numFmts", "numFmt"):
                codes[attributes["numFmtId"]] = attributes["formatCode"]
            elif (section, tag) == ("cellXfs", "xf"):
                cells.append(attributes)
            elif (section, tag) == ("fonts", "font"):
                fonts.append(set())
            elif section == "fonts" and fonts and (style := font_tag(tag, attributes)):
                fonts[-1].add(style)
        tags = {str(number): " ".join(sorted(font)) for number, font in enumerate(fonts)}
        styles = (Style(codes.get(c.get("numFmtId", "0"), ""), tags.get(c.get("fontId", "0"), "")) for c in cells)
        return {str(number): style for number, style in enumerate(styles) if any(style)}

    def _read_strings(self) -> None:
        """Cells share their texts in the file, but not once they are read."""
        lengths = self.string_lengths
        runs: Runs | None = None

        def start(tag: str, attributes: Attributes) -> None:
            nonlocal runs
            tag = _local(tag)
            if tag == "si":
                lengths.append(0)
            elif tag == "r" or runs:
                runs = runs or Runs()
                runs.start(tag, attributes)
            promised = int(attributes.get("uniqueCount") or 0)
            limits.SPREADSHEET_CELLS.check(max(promised, len(lengths)), Place(self.file))

        def text(characters: str) -> None:
            if lengths:
                lengths[-1] += len(characters)
            if runs:
                runs.text(characters)

        def end(tag: str) -> None:
            nonlocal runs
            if runs and _local(tag) == "si":
                self.string_runs[len(lengths) - 1], runs = runs.result(), None
            elif runs:
                runs.end(_local(tag))

        if part := self._parts.get("xl/sharedstrings.xml"):
            walk(self.archive, part, start, end, text)


class _SheetReader:
    def __init__(self, scan: Scan, book: Xlsx) -> None:
        self.scan, self.book, self.styles = scan, book, book.styles
        self.row = self.column = -1
        self.cell: Attributes = {}
        self.value: str | None = None
        self.runs: Runs | None = None
        self.in_value = self.has_formula = False

    def start(self, tag: str, attributes: Attributes) -> None:
        tag = _local(tag)
        if tag == "c":
            self.cell, self.value, self.has_formula = attributes, None, False
            self.column += 1
            if "r" in attributes:
                self.row, self.column = _position(attributes["r"])
        elif tag in ("v", "is"):
            self.value, self.in_value = "" if tag == "v" else "inline", tag == "v"
        elif tag == "f":
            self.has_formula = True
        elif self.runs or (tag == "r" and self.value == "inline"):
            self.runs = self.runs or Runs()
            self.runs.start(tag, attributes)
        elif tag == "row":
            self.row, self.column = int(attributes.get("r", self.row + 2)) - 1, -1
            if "ht" in attributes:
                self.scan.row_heights[self.row] = float(attributes["ht"])
        elif tag == "sheetFormatPr":
            self.scan.row_height = float(attributes.get("defaultRowHeight", self.scan.row_height))
        elif tag == "mergeCell":
            first, _, last = attributes["ref"].partition(":")
            self.scan.merged.append(Merge(*_position(first), *_position(last or first)))

    def text(self, characters: str) -> None:
        if self.in_value:
            self.value = f"{self.value}{characters}"[:100]
        elif self.runs:
            self.runs.text(characters)

    def end(self, tag: str) -> None:
        self.in_value = False
        if _local(tag) == "c":
            if self.value is not None or self.has_formula:
                self._record((self.row, self.column), self.cell.get("t", "n"))
            self.runs = None
        elif self.runs:
            self.runs.end(_local(tag))

    def _record(self, at: Cell, kind: str) -> None:
        shared = int(self.value) if kind == "s" and self.value else None
        self.scan.add_cell(*at, 0 if shared is None else self.book.string_lengths[shared])
        style = self.styles.get(self.cell.get("s", "0"), _PLAIN)
        if kind == "e" and "vm" in self.cell and self.value == "#VALUE!" and not self.has_formula:
            # A picture in the cell. The error is for programs that cannot show it.
            self.scan.rich_values[at] = int(self.cell["vm"])
        elif kind == "e":
            self.scan.error_cell(at, self.value or "")
        elif self.has_formula and not self.value and (kind != "str" or self.value is None):
            self.scan.unsaved_formula(at)
        elif style.number_format:
            self.scan.formats[at] = style.number_format
        if runs := self.runs.result() if self.runs else shared is not None and self.book.string_runs.get(shared):
            self.scan.add_runs(at, [(text, style.tags if tags == CELL_FONT else tags) for text, tags in runs])
        elif style.tags:
            self.scan.styles[at] = style.tags


def _local(tag: str) -> str:
    return tag.rpartition(":")[2] if ":" in tag else tag


def _position(reference: str) -> Cell:
    match = re.fullmatch(r"\$?([A-Z]{1,4})\$?([1-9][0-9]{0,9})", reference.upper())
    if not match:
        raise ValueError(f"{reference[:20]} is not a cell")
    column = 0
    for letter in match[1]:
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(match[2]) - 1, column - 1
