"""An entry's `from`: which file holds its cards, how to read it, and which rows to take."""

import posixpath
from typing import TYPE_CHECKING, NamedTuple

from cardgen.base.diagnostics import Problem, Report, located, suggest
from cardgen.base.json_schema import ANYTHING, TEXT, any_of, list_of
from cardgen.base.project import Project
from cardgen.base.setting import Reader, Setting, read_keys, reader, record, switch
from cardgen.base.values import Fields
from cardgen.expressions import Expression
from cardgen.read.nodes import Mapping, Node

if TYPE_CHECKING:
    from cardgen.read.spreadsheet import Table

_text = Reader(TEXT, lambda node: node.text())
_switch = Reader(switch.schema, Node.boolean)


@reader(any_of(switch.schema, list_of(TEXT)))
def _header(node: Node) -> bool | list[str]:
    if isinstance(value := node.value(), bool):
        return value
    if not isinstance(value, list) or not value:
        raise node.wrong("true, false or a list of names", "write false, or name the columns: [name, count]")
    return ["" if item.is_null else item.text() for item in node.items()]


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
    "file": Setting(_text, "A spreadsheet or a list of cards, beside the game file."),
    "where": Setting(
        Reader(TEXT, lambda node: Expression.condition(node.text(), node.place)),
        "Take only the rows for which this expression is true.",
    ),
    **SPREADSHEET_KEYS,
    "header": Setting(_header, "false if no row names the columns, or the names to give them."),
    "line_break": Setting(_text, "A mark that stands for a new line in a cell, such as '\\n'."),
    "as_shown": Setting(_switch, "Read a workbook's 1.50, 1,200 and dates as the text that it shows.", False),
    "flatten": Setting(_switch, "Make a field of each nested value in JSON or YAML, such as stats_attack.", False),
}
FROM_SCHEMA = any_of(TEXT, record(FROM_KEYS, ["file"]))


class Source(NamedTuple):
    table: "Table"
    where: Expression | None


def open_source(entry: Mapping, project: Project, tables: list[str], report: Report) -> Source:
    """The fields in `tables` are looked up, so they are read without their styles."""
    from cardgen.read.spreadsheet import read_table

    source = entry.entries["from"]
    with located(source.place):
        keys = _keys(entry, source, report)
        name, where = keys.pop("file"), keys.pop("where", None)
        file = project.find("data", name)
        if file is None:
            names = [name for name in project.names("data") if name != "cards.yaml"]
            near = suggest(posixpath.basename(name), names)
            raise Problem(f"spreadsheet `{name}` not found beside the game file", hint=near)
        return Source(read_table(file, report, plain=tables, **keys), where)


def _keys(entry: Mapping, source: Node, report: Report) -> Fields:
    beside = {key: node for key, node in entry.entries.items() if key in SPREADSHEET_KEYS}
    if not isinstance(source, Mapping):
        return read_keys(beside | {"file": source}, FROM_KEYS)
    source.require("file", "add `file: NAME`, the spreadsheet's name")
    for key in beside.keys() & source.entries.keys():
        raise Problem(f"`{key}` is given both under `from` and beside it", entry.key_places[key], "keep one")
    return read_keys(beside | source.only(FROM_KEYS, "`from`", report).entries, FROM_KEYS)
