"""The pictures that are pasted into a sheet, each with the cell that it lies in."""

import io
import posixpath
import zipfile
from typing import NamedTuple
from xml.etree.ElementTree import Element

from cardgen.base import limits
from cardgen.read.grid import Cell
from cardgen.read.workbook.package import Package
from cardgen.read.workbook.reading import failures_explained, open_workbook
from cardgen.read.workbook.sheet import Sheet

_EMU_IN_A_POINT = 12_700
_MOST_ROWS_SPANNED = 200

# A cell, and a picture's name in the archive.
Located = list[tuple[Cell, str]]


class Pasted(NamedTuple):
    row: int
    column: int
    suffix: str
    data: bytes


def pasted_pictures(data: bytes, name: str, sheet_name: str) -> list[Pasted] | None:
    """None if there are pictures that cannot be read. `sheet_name` may be empty if the workbook has only one."""
    with failures_explained(name):
        workbook = open_workbook(data)
        sheet = workbook.sheet(sheet_name or workbook.names[0])
        if not data.startswith(b"PK"):
            return None if sheet.has_unread_pictures else []
        package = Package(zipfile.ZipFile(io.BytesIO(data)))
        located = [*sheet.pictures, *_floating(package, sheet), *_in_cells(package, sheet)]
        located = [(cell, part.lower()) for cell, part in located if part in package]
        limits.CARDS.check(len(located))
        # Each is counted as often as it is used, because each use becomes a file.
        limits.WORKBOOK_BYTES.check(sum(package.size(part) for _, part in located))
        files = {part: package.read(part) for part in {part for _, part in located}}
        return [Pasted(*cell, posixpath.splitext(part)[1], files[part]) for cell, part in sorted(located)]


def _floating(package: Package, sheet: Sheet) -> Located:
    """A picture that reaches over several rows belongs to the one at its middle."""
    located: Located = []
    for drawing in package.links(sheet.part, "drawing").values():
        media = package.links(drawing, "image")
        for anchor in package.xml(drawing).iterfind(".//{*}from/.."):
            pictures = [media.get(_attribute(blip, "embed")) for blip in anchor.iterfind(".//{*}blip")]
            if picture := next(filter(None, pictures), None):
                located.append(((_middle_row(anchor, sheet), _number(anchor, "from", "col")), picture))
    return located


def _middle_row(anchor: Element, sheet: Sheet) -> int:
    def height(row: int) -> float:
        return sheet.row_heights.get(row, sheet.row_height) * _EMU_IN_A_POINT

    first, top = _number(anchor, "from", "row"), _number(anchor, "from", "rowOff")
    if (extent := anchor.find("{*}ext")) is not None:
        bottom = top + float(extent.get("cy", 0))
    else:
        rows = range(first, min(_number(anchor, "to", "row"), first + _MOST_ROWS_SPANNED))
        bottom = sum(map(height, rows)) + _number(anchor, "to", "rowOff")
    row, left = first, (top + bottom) / 2
    while left > height(row) and row < first + _MOST_ROWS_SPANNED:
        row, left = row + 1, left - height(row)
    return row


def _in_cells(package: Package, sheet: Sheet) -> Located:
    """Excel's "Place in Cell". Each part holds an index into the next."""
    if not sheet.rich_values:
        return []
    metadata = package.xml("xl/metadata.xml")
    blocks = [int(element.attrib["v"]) for element in metadata.iterfind("{*}valueMetadata//{*}rc")]
    indexes = [int(element.attrib["i"]) for element in metadata.iterfind(".//{*}rvb")]
    values = package.xml("xl/richData/rdrichvalue.xml")
    structures = package.xml("xl/richData/rdrichvaluestructure.xml")
    relations = "xl/richData/richValueRel.xml"
    media = package.links(relations, "image")
    pictures = [media.get(_attribute(element, "id"), "") for element in package.xml(relations)]
    located = []
    for cell, number in sheet.rich_values.items():
        value = values[indexes[blocks[number - 1]]]
        keys = structures[int(value.attrib["s"])]
        for key, part in zip(keys, value.iterfind("{*}v"), strict=False):
            if key.get("n") == "_rvRel:LocalImageIdentifier":
                located.append((cell, pictures[int(part.text or 0)]))
    return located


def _number(anchor: Element, corner: str, name: str) -> int:
    return int(anchor.findtext(f"{{*}}{corner}/{{*}}{name}") or 0)


def _attribute(element: Element, name: str) -> str:
    """In whichever namespace."""
    return next((value for key, value in element.attrib.items() if key.endswith(f"}}{name}")), "")
