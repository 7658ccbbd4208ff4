"""Fields that nothing reads: a key that looks like a misplaced setting, and a column that is never printed."""

import re
from collections.abc import Callable, Collection, Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from cardgen.base.diagnostics import Place, listing
from cardgen.game.components import COMPONENT_KEYS, is_typo
from cardgen.game.entries import CARD_KEYS, ENTRY_KEYS, translated_columns
from cardgen.game.loading import Loading
from cardgen.game.names import NAME_FIELDS
from cardgen.game.sources import FROM_KEYS, SPREADSHEET_KEYS
from cardgen.game.used_files import UsedFiles
from cardgen.graphics.geometry import CARD_SIZES
from cardgen.read.headers import COUNT_NAMES
from cardgen.read.nodes import Mapping, Node, Scalar, Sequence

_PRINTING = ("paper", "orientation", "bleed", "gap", "margin", "marks", "flip", "dpi", "stock")
# What people write on a component, and how to say it.
_ON_A_COMPONENT = {
    **{key: f"it is a setting of the game: write `print: {{{key}: …}}` beside `components`" for key in _PRINTING},
    **dict.fromkeys(
        ("shape", "circle", "diameter", "hex", "outline"),
        "the shape goes under `size`: write `size: {circle: 25}`, `{hex: 40}` or `{outline: boat.svg, width: 30}`",
    ),
    **dict.fromkeys(("width", "height"), "write `size: [width, height]`"),
    **dict.fromkeys(("radius", "corner_radius", "corners"), "write `size: {width: 63, height: 88, radius: 3}`"),
    **dict.fromkeys(("template", "layout"), "write `front: NAME`"),
    **dict.fromkeys(("source", "csv", "spreadsheet", "data"), "write `from: FILE`"),
    **dict.fromkeys(("font", "font_size"), "it is a key of a `text` layer, in the template"),
    "duplex": "write `print: {backs: duplex}` beside `components`",
    "language": "write `languages: [en]` beside `components`",
}
_CONDITIONS = ("where", "filter", "when", "if")
# Under these keys a plain word may name a field.
_RULES = ("when", "where", "every", "per", "sum", "min", "max", "total", "expect", "groups")
_CODE = r"(?s)\{[{%].*?[}%]\}"
# With `card[name]` or `card.items()`, any field may be read.
_WHOLE_CARD = r"""\bcard\s*(\[(?!\s*["'][^"']*["']\s*\])|\.(items|values)\(|\|\s*(items|dictsort)\b)"""


class _Suspect(NamedTuple):
    key: str
    place: Place
    hint: str


class _Column(NamedTuple):
    field: str
    header: str
    place: Place


def check_unread(
    loading: Loading, used: Callable[[], UsedFiles], game_keys: Collection[str], with_columns: bool
) -> None:
    suspects = list(_misplaced_keys(loading, game_keys))
    columns = list(_filled_columns(loading)) if with_columns else []
    if not (suspects or columns):
        return
    code = _code(loading, used())
    for key, place, hint in suspects:
        if not _has_word(code, key) and key not in loading.game.tables:
            message = f"`{key}` has no effect here: it is a field, and nothing reads it"
            loading.report.warn(message, place, hint, code="idle-key")
    if not re.search(_WHOLE_CARD, code):
        _note_columns([column for column in columns if not _has_word(code, column.field)], loading)


def _note_columns(unread: list[_Column], loading: Loading) -> None:
    """One note for each spreadsheet."""
    for place in dict.fromkeys(column.place for column in unread):
        own = {column.field: column.header for column in unread if column.place == place}
        fields = list(own)
        headers = listing(f"`{header}`" for header in own.values())
        message = f"nothing prints or reads the {'column' if len(own) == 1 else 'columns'} {headers}"
        example = fields[0] if fields[0].isidentifier() else f'card["{fields[0]}"]'
        hint = f"print it with a layer such as `text: ={example}`, or give the game `unprinted: [{listing(fields)}]`"
        loading.report.note(message, place, hint, code="unread-column")


def _filled_columns(loading: Loading) -> Iterator[_Column]:
    """Those that are there only for expressions to read."""
    game = loading.game
    patterns = [pattern.lower() for pattern in game.unprinted]
    for table in loading.spreadsheets():
        translated = translated_columns(table, game.languages)
        field_of = {column: name for name, columns in translated.items() for column in columns.values()}
        fields = [field_of.get(column, column) for column in table.fields]
        # Deck lists, reports and exports call a card by its name.
        name = next((field for field in NAME_FIELDS if field in fields), None)
        for column, field, header in zip(table.fields, fields, table.headers, strict=True):
            spellings = (field, header.lower())
            is_excused = any(text == p or fnmatchcase(text, p) for text in spellings for p in patterns)
            if field not in (*CARD_KEYS, name) and not is_excused and any(column in row.values for row in table.rows):
                yield _Column(field, header, table.header_place)


def _misplaced_keys(loading: Loading, game_keys: Collection[str]) -> Iterator[_Suspect]:
    # `title` is too often a card's own.
    indented = dict.fromkeys({*game_keys} - {"title"}, "it is a key of the game: line it up with `components`")
    on_a_component = _ON_A_COMPONENT | indented
    for entry, is_component in loading.entries():
        for key, node in entry.entries.items():
            if key in ENTRY_KEYS or (is_component and key in COMPONENT_KEYS):
                continue
            hint = _source_hint(key, node, entry)
            if (key in COUNT_NAMES or is_typo(key, "count")) and "count" not in entry.entries:
                hint = "write `count` for the number of copies"
            if not hint:
                hint = on_a_component.get(key, "") if is_component else _entry_hint(key, node, entry)
            if hint:
                yield _Suspect(key, entry.key_places[key], hint)


def _source_hint(key: str, node: Node, entry: Mapping) -> str:
    source = entry.get("from")
    if source and key not in SPREADSHEET_KEYS and key != "file" and (key in FROM_KEYS or key in _CONDITIONS):
        file = source.source if isinstance(source, Scalar) else "FILE"
        meant = "where" if key in _CONDITIONS else key
        return f"it goes under `from`: write `from: {{file: {file}, {meant}: …}}`"
    if key in ("sheet", "columns", "encoding", "where") and not source and "cards" in entry.entries:
        return f"it goes under the `from` that it is for: write `from: {{file: FILE, {key}: …}}`"
    if key in _CONDITIONS and isinstance(node, Scalar) and re.search(r"^=|[=!<>]=|\boptions\.", node.source):
        return "to leave a card out, give it no copies: write `count: =1 if CONDITION else 0`"
    return ""


def _entry_hint(key: str, node: Node, entry: Mapping) -> str:
    value = node.source.lower() if isinstance(node, Scalar) else ""
    is_size = value in CARD_SIZES.keys() - {"mini"} or re.fullmatch(r"\d\d+ ?x ?\d\d+", value)
    is_pair = isinstance(node, Sequence) and len(node.children) == 2
    if key == "size" and (is_size or is_pair or isinstance(node, Mapping)):
        return "a component has one size: move these cards to a component of their own"
    names_a_pdf = key == "file" and (value.endswith(".pdf") or "cards" in entry.entries)
    if names_a_pdf or (key == "safe" and value[:1].isdigit()):
        return "it is a key of the component: line it up with the component's `front`"
    if key == "template":
        return _ON_A_COMPONENT[key]
    meant = next((meant for meant in ("front", "back", "each", "id") if is_typo(key, meant)), None)
    return f"did you mean `{meant}`?" if meant and meant not in entry.entries else ""


def _code(loading: Loading, used: UsedFiles) -> str:
    """All of the game's expressions. Their words are more than the fields that they read, and so never fewer."""
    code = [code for text in used.rulesheets for code in re.findall(_CODE, text)]
    for node in (loading.node, *used.templates.values()):
        code += _expressions(node, is_rule=False)
    return "\n".join(code)


def _has_word(code: str, word: str) -> bool:
    return bool(re.search(rf"(?<!\w){re.escape(word)}(?!\w)", code))


def _expressions(node: Node, is_rule: bool) -> Iterator[str]:
    if isinstance(node, Mapping):
        for key, child in node.entries.items():
            if is_rule:
                yield key
            yield from _expressions(child, is_rule or key in _RULES)
    elif not isinstance(node, Scalar):
        for child in node.items():
            yield from _expressions(child, is_rule)
    elif is_rule or node.source.startswith("="):
        yield node.source
    elif "{" in node.source:
        yield from re.findall(_CODE, node.source)
