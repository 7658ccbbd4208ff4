"""An entry's `from`: which file holds its cards, how to read it, and which rows to take."""

import posixpath
from collections.abc import Iterable
from typing import NamedTuple

from cardgen.base.diagnostics import Problem, Report, located, suggest
from cardgen.base.json_schema import ANYTHING, TEXT, any_of, list_of
from cardgen.base.project import GAME_FILE, File, Project
from cardgen.base.setting import Reader, Setting, read_keys, reader, record, switch
from cardgen.base.values import Fields
from cardgen.expressions import Expression
from cardgen.read.decoding import code_pages
from cardgen.read.nodes import Mapping, Node
from cardgen.read.spreadsheet import Folder, Table, read_table
from cardgen.read.suffixes import CARD_FILE_SUFFIXES

_text = Reader(TEXT, lambda node: node.text())
_switch = Reader(switch.schema, Node.boolean)


@reader(any_of(switch.schema, list_of(TEXT)))
def _header(node: Node) -> bool | list[str]:
    if isinstance(value := node.value(), bool):
        return value
    if not isinstance(value, list) or not value:
        raise node.wrong("true, false or a list of names", "write false, or name the columns: [name, count]")
    return ["" if item.is_null else item.text() for item in node.items()]


@reader({"enum": ["skip", "read"]})
def _hidden(node: Node) -> str:
    if node.text() not in ("skip", "read"):
        raise node.wrong("skip or read")
    return node.text()


# These may also stand beside `from`. Without a `from` they are ordinary fields, so their schemas allow anything.
SPREADSHEET_KEYS = {
    "sheet": Setting(
        Reader(ANYTHING, lambda node: node.value() if node.text() else None),
        "With `from`: the workbook's sheet or the JSON file's list, by name or by number from 1.",
    ),
    "encoding": Setting(Reader(ANYTHING, _text.read), "With `from`: a text file's encoding, such as cp932."),
    "columns": Setting(
        Reader(ANYTHING, lambda node: {name: header.text() for name, header in node.mapping().entries.items()}),
        "With `from`: fields, each with the header that holds it, such as {count: Amount}.",
    ),
}
# All but `file` and `where` are arguments of read_table.
FROM_KEYS = {
    "file": Setting(_text, "A spreadsheet, a list of cards or a folder of them, beside the game file."),
    "where": Setting(
        Reader(TEXT, lambda node: Expression.condition(node.text(), node.place)),
        "Take only the rows for which this expression is true.",
    ),
    **SPREADSHEET_KEYS,
    "header": Setting(_header, "false if no row names the columns, or the names to give them."),
    "hidden": Setting(_hidden, "Whether to skip or read the rows of a workbook that are hidden by hand."),
    "line_break": Setting(_text, "A mark that stands for a new line in a cell, such as '\\n'."),
    "as_shown": Setting(_switch, "Read a workbook's 1.50, 1,200 and dates as the text that it shows.", False),
    "flatten": Setting(_switch, "Make a field of each nested value in JSON or YAML, such as stats_attack.", False),
}
FROM_SCHEMA = any_of(TEXT, record(FROM_KEYS, ["file"]))


class Source(NamedTuple):
    table: Table
    where: Expression | None


def open_source(
    entry: Mapping, project: Project, tables: list[str], report: Report, languages: Iterable[str]
) -> Source:
    """The fields in `tables` are looked up, so they are read without their styles."""
    source = entry.entries["from"]
    with located(source.place):
        keys = _keys(entry, source, report)
        name, where = keys.pop("file"), keys.pop("where", None)
        keys.setdefault("encoding", code_pages(languages))
        found = project.find("data", name) or _folder(name, project)
        return Source(read_table(found, report, plain=tables, **keys), where)


def _folder(name: str, project: Project) -> Folder:
    folder = posixpath.normpath(posixpath.join("data", name.replace("\\", "/")))
    listed = project.listing(folder)
    if not listed:
        names = {name for name in project.names("data") if name != "cards.yaml"}
        near = suggest(name, sorted(names | set(filter(None, map(posixpath.dirname, names)))))
        raise Problem(f"spreadsheet `{name}` not found beside the game file", hint=near, code="file-missing")
    files: list[File] = []
    for own in listed:
        # macOS and editors leave files whose names start with a dot.
        if own.lower().endswith(CARD_FILE_SUFFIXES) and not own.startswith("."):
            file = project.find("data", posixpath.join(name, own))
            if file and file.name != GAME_FILE:
                files.append(file)
    if not files:
        hint = "put a file for each card into it, or name a spreadsheet"
        raise Problem(f"the folder `{name}` holds no JSON or YAML file", hint=hint, code="no-cards")
    return Folder(folder, files)


def _keys(entry: Mapping, source: Node, report: Report) -> Fields:
    beside = {key: node for key, node in entry.entries.items() if key in SPREADSHEET_KEYS}
    if not isinstance(source, Mapping):
        return read_keys(beside | {"file": source}, FROM_KEYS)
    source.require("file", "add `file: NAME`, the spreadsheet's name")
    for key in sorted(beside.keys() & source.entries.keys()):
        message = f"`{key}` is given both under `from` and beside it"
        raise Problem(message, entry.key_places[key], "keep one", code="duplicate-key")
    return read_keys(beside | source.only(FROM_KEYS, "`from`", report).entries, FROM_KEYS)
