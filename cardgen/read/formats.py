"""Tells what kind of file holds the cards, and reads it as a grid."""

import posixpath
import re
from collections.abc import Collection
from contextlib import suppress

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem, Report
from cardgen.base.project import File
from cardgen.read import text_lists
from cardgen.read.decoding import decode
from cardgen.read.delimited import read_delimited
from cardgen.read.grid import Grid
from cardgen.read.headers import field_name, filled, known_names
from cardgen.read.nodes import Node
from cardgen.read.suffixes import YAML_SUFFIXES

WORKBOOK_STARTS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")

# True if a row names the columns, False if none does, or the names to give them. None looks at the file.
Header = bool | list[str] | None

_JSON = re.compile(r'(?:\s++|//[^\n]*+|/\*(?s:.*?)\*/)*+(?:\[\s*+(?:[\[{"\]]|//|/\*)|\{\s*+(?:["}]|//|/\*))')
_YAML = re.compile(r"(?:\s*+#[^\n]*+\n)*+\s*+(?:---\s*\n|(?:[\w-]+:\n\s*+)?- [\w-]+: [^\n]*+\n +[\w-]+:)")
_TOML = re.compile(r"(?m)^\[\[?[\w.\"-]+\]\]?\n+[\w\"-]+ *= ")
_XML = re.compile(r"(?i)\s*<(?:\?xml|!doctype|html|table|!--|(?![bius]>)(\w+)[^<>]*>\s*<\w(?s:.*)</\1>\s*\Z)")
_CODE = re.compile(r"(?m)^(?:(?:export |local )?(?:var |let |const )?[\w.]+ *= *[\[{]|export default|return \{)")
_NOT_TABLES = {
    "program code": ".js .mjs .ts .py .rb .lua .gd .cs .java .c .h .cpp .sql .tex .typ .css .sh",
    "a file of settings": ".ini .cfg .conf .properties .plist",
    "a document": ".md .markdown .rst .adoc .org",
}
_WORDS_IN_A_HEADER = 5
_SAVE = "save the cards as .xlsx, .csv or .json, with a row or an item for each"


def read_source(file: File) -> bytes:
    """A workbook may be as large as a picture, since pictures are pasted into it."""
    data = file.read(limits.BINARY_FILE_BYTES)
    if not data.startswith(WORKBOOK_STARTS):
        limits.TEXT_FILE_BYTES.check(len(data), Place(file.name))
    return data


def read_grid(
    data: bytes,
    name: str,
    report: Report,
    known: Collection[str],
    *,
    sheet: str | int | None = None,
    encoding: str | None = None,
    header: Header = None,
    flatten: bool = False,
) -> Grid:
    """The content decides what kind of file this is, where it can: a renamed file is common."""
    if data.startswith(WORKBOOK_STARTS):
        from cardgen.read.workbook import read_workbook

        return _named(read_workbook(data, name, report, sheet), header)
    text = decode(data, name, report, encoding)
    if root := _parsed(text, name, report):
        from cardgen.read.card_lists import choose_list
        from cardgen.read.records import grid_of

        grid = grid_of(choose_list(root, sheet, report), flatten)._replace(encoding=encoding)
        return _named(grid, header) if grid.names is None else grid
    if sheet is not None:
        report.warn("`sheet:` does nothing here: a text file has one sheet", Place(name), "remove `sheet:`")
    return _named(_text_grid(text, name, report, known, header), header)._replace(encoding=encoding)


def sheet_names(data: bytes, name: str, encoding: str | None = None) -> list[str]:
    """The sheets of a workbook that may hold cards, or the lists of a JSON file. Other files have none."""
    if data.startswith(WORKBOOK_STARTS):
        from cardgen.read.workbook import used_sheets

        return used_sheets(data, name)
    from cardgen.read.card_lists import likely_lists

    root = _parsed(decode(data, name, Report(), encoding), name, Report())
    return [item.name for item in likely_lists(root) if item.name] if root else []


def _parsed(text: str, name: str, report: Report) -> Node | None:
    """The values of a JSON, YAML or TOML file."""
    suffix = posixpath.splitext(name.lower())[1]
    if fenced := re.fullmatch(r"(?s)```(\w*)(\n.*\n)```\s*", text):
        suffix, text = f".{fenced[1].lower()}" if fenced[1] else suffix, fenced[2]
    if suffix == ".toml" or (suffix in ("", ".txt") and _TOML.search(text[:2000])):
        from cardgen.read.card_lists import parse_toml

        return parse_toml(text, name)
    is_yaml = suffix in YAML_SUFFIXES
    if not is_yaml and (_JSON.match(text) or (suffix.startswith(".json") and text.lstrip()[:1] in ("[", "{"))):
        from cardgen.read.json_reader import parse_json

        return parse_json(text, name)
    if is_yaml or (suffix not in (".md", ".csv") and _YAML.match(text)):
        from cardgen.read.yaml_reader import parse_yaml

        return parse_yaml(text, name, report)
    return None


def _text_grid(text: str, name: str, report: Report, known: Collection[str], header: Header) -> Grid:
    _refuse_other_kinds(text, name, known)
    if anki := text_lists.read_anki(text, name):
        return anki
    if isinstance(header, list) and len(header) == 1:
        return text_lists.read_lines(text, name, report)
    if isinstance(header, list) or header or not text_lists.is_list(text, known):
        return read_delimited(text, name, known)
    if header is False:
        return text_lists.read_lines(text, name, report)
    first = text.lstrip().partition("\n")[0].strip('"')
    is_card = text_lists.is_sentence(first) or text_lists.is_bulleted(text)
    if is_card and field_name(first) not in known:
        hint = "`header:` under `from:` says whether there is a header"
        report.note("the file has no header, so each line is a card with the field `text`", Place(name), hint)
        return text_lists.read_lines(text, name, report)._replace(names=["text"])
    if is_card or (len(first.split()) > _WORDS_IN_A_HEADER and field_name(first) not in known):
        hint = "if it is a card, write `header: false` under `from:`, and read the field `text`"
        report.warn("the first line looks like a card, but is read as the header", Place(name, 1), hint)
    return read_delimited(text, name, known)


def _refuse_other_kinds(text: str, name: str, known: Collection[str]) -> None:
    if _XML.match(text):
        hint = "open it in a spreadsheet program, and save it as .xlsx or .csv"
        raise Problem("this is a web page or XML, not a spreadsheet", Place(name), hint)
    suffix = posixpath.splitext(name.lower())[1]
    kind = next((kind for kind, suffixes in _NOT_TABLES.items() if suffix in suffixes.split()), None)
    if kind is None and suffix not in (".csv", ".tsv") and _CODE.search(text[:2000]):
        kind = "program code"
    if kind is None or text_lists.is_bulleted(text):
        return
    # A Markdown table, or a table with the wrong extension.
    with suppress(Problem):
        grid = read_delimited(text, name, known)
        rows = [row for row in grid.rows if filled(row)]
        is_even = len(set(map(len, rows))) == 1
        if grid.separator == "|" or (is_even and known_names(rows[0], known)):
            return
    raise Problem(f"this is {kind}, not a table or a list of cards", Place(name), _SAVE)


def _named(grid: Grid, header: Header) -> Grid:
    if header is False:
        return grid._replace(names=text_lists.default_names(grid))
    return grid._replace(names=header) if isinstance(header, list) else grid
