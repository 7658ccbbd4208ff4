"""Visits each value of a game as it is written. A new key that holds text needs a line here."""

from cardgen.game.components import COMPONENT_KEYS
from cardgen.game.entries import ENTRY_KEYS
from cardgen.game.names import NAME_FIELDS
from cardgen.game.sources import SPREADSHEET_KEYS
from cardgen.read.nodes import Mapping, Node, Scalar
from cardgen.translation.slots import Slot, Visit, with_entries, with_items


def game_slots(game: Mapping, visit: Visit) -> Mapping:
    def table(name: str, rows: Node) -> Node:
        def row(key: str, cells: Node) -> Node:
            return with_entries(cells, lambda column, v: visit(v, Slot("value", f"{name}.{column}", (column,), key)))

        return with_entries(rows, row)

    def style(name: str, node: Node) -> Node:
        def change(key: str, value: Node) -> Node:
            return visit(value, Slot("text" if key == "words" else "setting", f"styles.{name}", (key,)))

        return with_entries(node, change)

    def section(key: str, node: Node) -> Node:
        if key == "title":
            return visit(node, Slot("text", "game.title"))
        if key == "file_titles":
            return with_entries(node, lambda name, title: visit(title, Slot("text", f"file_titles.{name}")))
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
    owner = _written_name(entry) or owner
    settings = set(ENTRY_KEYS)
    if is_component:
        settings.update(COMPONENT_KEYS)
    if entry.get("from"):
        settings.update(SPREADSHEET_KEYS)

    def change(key: str, node: Node) -> Node:
        if key == "cards":
            return with_items(node, lambda child: _entry(child, owner, visit))
        if key == "each":
            return with_entries(node, lambda name, values: visit(values, Slot("list", f"card.{name}", (name,), owner)))
        return node if key in settings else visit(node, Slot("value", f"card.{key}", (key,), owner))

    return with_entries(entry, change)


def _written_name(entry: Mapping) -> str:
    """The entry's name or id, unless it is computed."""
    for key in (*NAME_FIELDS, "id"):
        name = entry.get(key)
        if isinstance(name, Mapping):
            name = next(iter(name.entries.values()), None)
        if isinstance(name, Scalar) and "{" not in name.source and not name.source.startswith("="):
            return name.source
    return ""


def _checks(checks: Node, visit: Visit) -> Node:
    def change(key: str, node: Node) -> Node:
        if key == "expect":
            return with_entries(node, lambda _, row: with_entries(row, lambda _, v: visit(v, Slot("expected", ""))))
        if key == "message":
            return visit(node, Slot("message", "checks.message"))
        visit(node, Slot("setting", "", (key,)))
        return node

    return with_items(checks, lambda check: with_entries(check, change))
