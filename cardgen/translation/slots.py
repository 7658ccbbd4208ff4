"""The places where a value can be written. A walk visits each, and gives a copy with what the visitor returns."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from cardgen.base.languages import LANGUAGE_CODE
from cardgen.read.nodes import Mapping, Node, Sequence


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


def template_slots(template: Mapping, name: str, visit: Visit) -> Mapping:
    key_in_sheet = f"templates/{name}"

    def change(key: str, node: Node) -> Node:
        if key in ("with", "defaults", "each") and isinstance(node, Mapping):
            return with_entries(node, lambda bound, value: visit(value, Slot("value", key_in_sheet, (bound,), bound)))
        if key == "each":
            return visit(node, Slot("value" if isinstance(node, Sequence) else "list", key_in_sheet, ("item",)))
        if key in ("layers", "stack", "row", "group"):
            return with_items(node, lambda layer: with_entries(layer, change))
        if key == "name":
            return node
        if key == "text":
            return visit(node, Slot("text", key_in_sheet))
        return visit(node, Slot("setting", f"{key_in_sheet}.{key}", (key,)))

    return with_entries(template, change).mapping()
