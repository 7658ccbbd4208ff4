"""Visits each value of a game or a template as it is written, and gives a copy that holds what the visitor returns."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from cardgen.base.languages import LANGUAGE_CODE
from cardgen.game.components import COMPONENT_KEYS
from cardgen.game.entries import ENTRY_KEYS
from cardgen.game.names import NAME_FIELDS
from cardgen.game.sources import SPREADSHEET_KEYS
from cardgen.read.nodes import Mapping, Node, Scalar, Sequence


class Slot(NamedTuple):
    """`key` is the value's key in the translator's sheet, and `owner` says whose it is, such as a card's name.

    A `text` is printed, a `value` may be, and a `setting` is not. A `list` is a value that `each` repeats over.
    """

    kind: Literal["text", "value", "list", "setting", "message", "expected"]
    key: str
    names: tuple[str, ...] = ()
    owner: str = ""


Visit = Callable[[Node, Slot], Node]


def is_translated(node: Node, lang: str) -> bool:
    return isinstance(node, Mapping) and lang in node.entries and all(map(LANGUAGE_CODE.fullmatch, node.entries))


def with_entries(node: Node, change: Callable[[str, Node], Node]) -> Node:
    """A node of the wrong kind stays, for its reader to refuse."""
    if not isinstance(node, Mapping):
        return node
    return Mapping(node.place, {key: change(key, child) for key, child in node.entries.items()}, node.key_places)


def with_items(node: Node, change: Callable[[Node], Node]) -> Node:
    return Sequence(node.place, list(map(change, node.children))) if isinstance(node, Sequence) else node


def game_slots(game: Mapping, visit: Visit) -> Mapping:
    def table(name: str, rows: Node) -> Node:
        def row(key: str, cells: Node) -> Node:
            return with_entries(cells, lambda column, v: visit(v, Slot("value", f"{name}.{column}", (column,), key)))

        return with_entries(rows, row)

    def style(name: str, node: Node) -> Node:
        return with_entries(
            node, lambda key, v: visit(v, Slot("text" if key == "words" else "setting", f"styles.{name}", (key,)))
        )

    def section(key: str, node: Node) -> Node:
        if key == "title":
            return visit(node, Slot("text", "game.title"))
        if key == "about":
            return with_entries(node, lambda name, value: visit(value, Slot("value", f"game.{name}", (name,))))
        if key in ("tables", "styles"):
            return with_entries(node, table if key == "tables" else style)
        if key in ("components", "extras"):
            return with_entries(node, lambda name, entry: _entry(entry, name, visit, is_component=True))
        if key == "formats":
            return with_entries(node, lambda _, checks: _checks(checks, visit))
        return _checks(node, visit) if key == "checks" else node

    return with_entries(game, section).mapping()


def _entry(entry: Node, owner: str, visit: Visit, is_component: bool = False) -> Node:
    if not isinstance(entry, Mapping):
        return entry
    for key in (*NAME_FIELDS, "id")[::-1]:
        name = entry.get(key)
        name = next(iter(name.entries.values()), None) if isinstance(name, Mapping) else name
        if isinstance(name, Scalar) and "{" not in name.source and not name.source.startswith("="):
            owner = name.source
    settings = [
        *ENTRY_KEYS,
        *(COMPONENT_KEYS if is_component else ()),
        *(SPREADSHEET_KEYS if entry.get("from") else ()),
    ]

    def change(key: str, node: Node) -> Node:
        if key == "cards":
            return with_items(node, lambda child: _entry(child, owner, visit))
        if key == "each":
            return with_entries(node, lambda name, values: visit(values, Slot("list", f"card.{name}", (name,), owner)))
        return node if key in settings else visit(node, Slot("value", f"card.{key}", (key,), owner))

    return with_entries(entry, change)


def _checks(checks: Node, visit: Visit) -> Node:
    def change(key: str, node: Node) -> Node:
        if key == "expect":
            return with_entries(node, lambda _, row: with_entries(row, lambda _, v: visit(v, Slot("expected", ""))))
        if key == "message":
            return visit(node, Slot("message", "checks.message"))
        visit(node, Slot("setting", "", (key,)))
        return node

    return with_items(checks, lambda check: with_entries(check, change))


def template_slots(template: Mapping, name: str, visit: Visit) -> Mapping:
    key_in_sheet = f"templates/{name}"

    def change(key: str, node: Node) -> Node:
        if key in ("with", "defaults", "each") and isinstance(node, Mapping):
            return with_entries(node, lambda bound, value: visit(value, Slot("value", key_in_sheet, (bound,), bound)))
        if key == "each":
            return visit(node, Slot("value" if isinstance(node, Sequence) else "list", key_in_sheet, ("item",)))
        if key in ("layers", "stack", "row", "group"):
            return with_items(node, lambda layer: with_entries(layer, change))
        if key == "text":
            return visit(node, Slot("text", key_in_sheet))
        return visit(node, Slot("setting", f"{key_in_sheet}.{key}", (key,)))

    return with_entries(template, change).mapping()
