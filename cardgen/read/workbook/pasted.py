"""The pictures that are pasted into a sheet, each with the cell that it lies in."""

import io
import posixpath
import zipfile
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Place
from cardgen.read.grid import Cell
from cardgen.read.workbook.ods import scan_ods
from cardgen.read.workbook.reading import failures_explained
from cardgen.read.workbook.scan import Scan
from cardgen.read.workbook.xls import has_pictures
from cardgen.read.workbook.xlsx import Xlsx

_EMU_IN_A_POINT = 12_700
_MOST_ROWS_SPANNED = 200

# A cell, and a picture's name in the archive.
Located = list[tuple[Cell, str]]


class Pasted(NamedTuple):
    row: int
    column: int
    suffix: str
    data: bytes


def pasted_pictures(data: bytes, name: str, sheet: str) -> list[Pasted] | None:
    """None if there are pictures that cannot be read. `sheet` may be empty if the workbook has only one."""
    with failures_explained(name):
        if not data.startswith(b"PK"):
            return None if has_pictures(data) else []
        archive = zipfile.ZipFile(io.BytesIO(data))
        parts = {part.filename.lower().replace("\\", "/"): part for part in archive.infolist()}
        if "content.xml" in parts:
            scans = scan_ods(archive, name)
            located = scans[sheet or next(iter(scans))].pictures
        else:
            book = Xlsx(archive, name)
            scan = book.scan(sheet or next(iter(book.sheet_parts)))
            located = [*_floating(book, scan), *_in_cells(book, scan)]
        located = [(cell, part.lower()) for cell, part in located if part.lower() in parts]
        limits.CARDS.check(len(located), Place(name))
        # Each is counted as often as it is used, because each use becomes a file.
        limits.WORKBOOK_BYTES.check(sum(parts[part].file_size for _, part in located), Place(name))
        files = {part: archive.read(parts[part]) for part in {part for _, part in located}}
        return [Pasted(*cell, posixpath.splitext(part)[1], files[part]) for cell, part in sorted(located)]


def _floating(book: Xlsx, scan: Scan) -> Located:
    """A picture that reaches over several rows belongs to the one at its middle."""
    located: Located = []
    for drawing in book.links(book.sheet_parts[scan.sheet], "drawing").values():
        media = book.links(drawing, "image")
        anchors: list[dict[str, str]] = []
        corner = ""
        for tag, attributes, text in book.elements(drawing):
            if tag.endswith("Anchor"):
                anchors.append({})
            elif tag in ("from", "to"):
                corner = tag
            elif anchors and tag in ("row", "rowOff", "col"):
                anchors[-1][f"{corner} {tag}"] = text
            elif anchors and tag == "ext" and "cy" in attributes:
                anchors[-1].setdefault("height", attributes["cy"])
            elif anchors and tag == "blip" and attributes.get("embed") in media:
                anchors[-1].setdefault("picture", media[attributes["embed"]])
        located += [
            ((_middle_row(anchor, scan), int(anchor["from col"])), anchor["picture"])
            for anchor in anchors
            if "picture" in anchor and "from row" in anchor
        ]
    return located


def _middle_row(anchor: dict[str, str], scan: Scan) -> int:
    def height(row: int) -> float:
        return scan.row_heights.get(row, scan.row_height) * _EMU_IN_A_POINT

    first, top = int(anchor["from row"]), int(anchor.get("from rowOff", 0))
    bottom = top + float(anchor.get("height", 0))
    if "to row" in anchor:
        rows = range(first, min(int(anchor["to row"]), first + _MOST_ROWS_SPANNED))
        bottom = sum(map(height, rows)) + int(anchor.get("to rowOff", 0))
    row, left = first, (top + bottom) / 2
    while left > height(row) and row < first + _MOST_ROWS_SPANNED:
        row, left = row + 1, left - height(row)
    return row


def _in_cells(book: Xlsx, scan: Scan) -> Located:
    """Excel's "Place in Cell". Each part holds an index into the next."""
    if not scan.rich_values:
        return []
    metadata = book.elements("xl/metadata.xml")
    start = next((n for n, element in enumerate(metadata) if element.tag == "valueMetadata"), len(metadata))
    blocks = [int(element.attributes["v"]) for element in metadata[start:] if element.tag == "rc"]
    indexes = [int(element.attributes["i"]) for element in metadata if element.tag == "rvb"]
    structures: list[list[str]] = []
    for tag, attributes, _ in book.elements("xl/richdata/rdrichvaluestructure.xml"):
        if tag == "s":
            structures.append([])
        elif tag == "k":
            structures[-1].append(attributes["n"])
    values: list[tuple[list[str], list[str]]] = []
    for tag, attributes, text in book.elements("xl/richdata/rdrichvalue.xml"):
        if tag == "rv":
            values.append((structures[int(attributes["s"])], []))
        elif tag == "v":
            values[-1][1].append(text)
    relations = "xl/richdata/richvaluerel.xml"
    media = book.links(relations, "image")
    pictures = [media.get(e.attributes["id"], "") for e in book.elements(relations) if e.tag == "rel"]
    located = []
    for cell, number in scan.rich_values.items():
        value = dict(zip(*values[indexes[blocks[number - 1]]], strict=False))
        if "_rvRel:LocalImageIdentifier" in value:
            located.append((cell, pictures[int(value["_rvRel:LocalImageIdentifier"])]))
    return located
