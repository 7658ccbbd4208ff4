"""A list of cards from JSON, YAML or TOML as a grid: a row for each card, and a column for each key."""

from collections.abc import Iterator

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem
from cardgen.base.patterns import lazy
from cardgen.base.values import Value
from cardgen.read.card_lists import CardList, items_of
from cardgen.read.grid import Cell, Grid
from cardgen.read.headers import field_name
from cardgen.read.nodes import Mapping, Node, Scalar, Sequence

# One of these among its keys marks a mapping as a translated text. `id` and `no` could be anything.
_COMMON_LANGUAGES = frozenset({"en", "ja", "jp", "de", "fr", "es", "it", "pt", "nl", "pl", "ru", "ko", "zh"})
_LANGUAGE_CODE = lazy(r"[a-z]{2}(?:[-_][A-Za-z0-9]{2,8})*")


def grid_of(cards: CardList, flatten: bool) -> Grid:
    """With `flatten`, the values inside a mapping get columns of their own, such as `stats attack`."""
    file, items = cards.node.place.file, items_of(cards)
    limits.CARDS.check(len(items), Place(file))
    if items and all(isinstance(item, Sequence) for item in items):
        rows = [[_text(node) for node in item.items()] for item in items]
        return Grid(file, rows, cards.name, places={(row, None): item.place for row, item in enumerate(items)})
    records = [_record(item, flatten) for item in items]
    headers = _in_order(records)
    limits.SPREADSHEET_CELLS.check(len(records) * len(headers), Place(file))
    languages: dict[str, list[str]] = {}
    for field in headers:
        name, _, code = field.rpartition(".")
        if name in headers and _LANGUAGE_CODE.fullmatch(code):
            languages.setdefault(name, []).append(field)
    columns = {field: column for column, field in enumerate(headers)}
    rows = [[""] * len(columns) for _ in records]
    values: dict[Cell, Value] = {}
    places: dict[tuple[int, int | None], Place] = {}
    for row, (item, record) in enumerate(zip(items, records, strict=True)):
        places[row, None] = item.place
        for field, (_, node) in record.items():
            # A plain text, where other cards have a translated one, serves every language.
            others = languages.get(field, []) if record.keys().isdisjoint(languages.get(field, [])) else []
            for column in map(columns.__getitem__, (field, *others)):
                rows[row][column], places[row, column] = _text(node), node.place
                if not isinstance(node, Scalar) and rows[row][column]:
                    values[row, column] = node.value()
    return Grid(file, rows, cards.name, names=list(headers.values()), values=values, places=places)


def _record(item: Node, flatten: bool) -> dict[str, tuple[str, Node]]:
    """By field, each value with its header."""
    if isinstance(item, Sequence):
        raise item.wrong("a card", "make each item of the list a mapping of fields, or a text")
    record: dict[str, tuple[str, Node]] = {}
    for key, value in item.entries.items() if isinstance(item, Mapping) else [("text", item)]:
        for header, node in _parts(key, value, flatten):
            if not (field := field_name(header)):
                raise Problem("this value has an empty key", node.place, "name it, or delete it", code="no-header")
            if record.setdefault(field, (header, node))[1] is not node:
                message = f"`{record[field][0]}` and `{header}` both give the field `{field}`"
                raise Problem(message, node.place, "rename or delete one of them", code="duplicate-name")
    return record


def _parts(header: str, node: Node, flatten: bool) -> Iterator[tuple[str, Node]]:
    if isinstance(node, Mapping) and _is_translated(node):
        yield from ((f"{header}.{code}", text) for code, text in node.entries.items())
    elif flatten and isinstance(node, Mapping):
        for key, child in node.entries.items():
            yield from _parts(f"{header} {key}", child, flatten)
    elif flatten and isinstance(node, Sequence) and not all(isinstance(item, Scalar) for item in node.children):
        for number, child in enumerate(node.children, 1):
            yield from _parts(f"{header} {number}", child, flatten)
    else:
        yield header, node


def _is_translated(node: Mapping) -> bool:
    codes = node.entries
    return (
        all(map(_LANGUAGE_CODE.fullmatch, codes))
        and not _COMMON_LANGUAGES.isdisjoint(code[:2] for code in codes)
        and all(isinstance(text, Scalar) and isinstance(text.value(), str | None) for text in codes.values())
    )


def _in_order(records: list[dict[str, tuple[str, Node]]]) -> dict[str, str]:
    """Each field with its header, as it is first spelled."""
    headers: dict[str, str] = {}
    for record in records:
        for field, (header, _) in record.items():
            headers.setdefault(field, header)
    return headers


def _text(node: Node) -> str:
    if isinstance(node, Scalar):
        return "" if node.is_null else node.source
    parts = node.entries.values() if isinstance(node, Mapping) else node.items()
    text = ", ".join(filter(None, map(_text, parts)))
    limits.TEXT_LENGTH.check(len(text), node.place)
    return text
