"""Any unknown key of an entry is a field. One that looks like a setting, and that nothing reads, is a mistake."""

import re
from collections.abc import Collection, Iterator

from cardgen.base.diagnostics import Place
from cardgen.game.components import COMPONENT_KEYS, is_typo
from cardgen.game.entries import ENTRY_KEYS
from cardgen.game.loading import Loading
from cardgen.game.sources import FROM_KEYS, SPREADSHEET_KEYS
from cardgen.graphics.geometry import CARD_SIZES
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
_RULES = ("when", "where", "every", "per", "sum", "min", "max", "total", "expect", "groups")
_CODE = re.compile(r"\{[{%].*?[}%]\}", re.DOTALL)


def check_misplaced_keys(loading: Loading, game_keys: Collection[str]) -> None:
    # `title` is too often a card's own.
    indented = dict.fromkeys({*game_keys} - {"title"}, "it is a key of the game: line it up with `components`")
    on_a_component = _ON_A_COMPONENT | indented
    suspects = [
        suspect
        for section in ("components", "extras")
        for component in loading.node.section(section).entries.values()
        if isinstance(component, Mapping)
        for suspect in _suspects(component, on_a_component)
    ]
    read = _words_read(loading) if suspects else set()
    for key, place, hint in suspects:
        if key not in read and key not in loading.game.tables:
            loading.report.warn(f"`{key}` has no effect here: it is a field, and nothing reads it", place, hint)


def _suspects(entry: Mapping, hints: dict[str, str]) -> Iterator[tuple[str, Place, str]]:
    """`hints` are empty for an entry under `cards`."""
    for key, node in entry.entries.items():
        if key not in ENTRY_KEYS and not (hints and key in COMPONENT_KEYS):
            hint = _source_hint(key, node, entry) or (hints.get(key) if hints else _entry_hint(key, node, entry))
            if hint:
                yield key, entry.key_places[key], hint
    cards = entry.get("cards")
    for child in cards.children if isinstance(cards, Sequence) else ():
        if isinstance(child, Mapping):
            yield from _suspects(child, {})


def _source_hint(key: str, node: Node, entry: Mapping) -> str:
    source = entry.get("from")
    if source and key not in SPREADSHEET_KEYS and (key in FROM_KEYS or key in _CONDITIONS):
        file = source.source if isinstance(source, Scalar) else "FILE"
        meant = "where" if key in _CONDITIONS else key
        return "" if key == "file" else f"it goes under `from`: write `from: {{file: {file}, {meant}: …}}`"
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


def _words_read(loading: Loading) -> set[str]:
    """Every word in the game's expressions. That is more than the fields that they read, and so never less."""
    from cardgen.translation.usage import rulesheets_of, templates_of

    rulesheets = list(rulesheets_of(loading.game, loading.project))
    templates = templates_of(loading.game, loading.node, rulesheets, loading.project)
    code = [code for text in rulesheets for code in _CODE.findall(text)]
    for node in (loading.node, *templates.values()):
        code += _expressions(node, is_rule=False)
    return set(re.findall(r"\w+", " ".join(code)))


def _expressions(node: Node, is_rule: bool) -> Iterator[str]:
    if isinstance(node, Mapping):
        for key, child in node.entries.items():
            yield from [key] * is_rule
            yield from _expressions(child, is_rule or key in _RULES)
    elif isinstance(node, Scalar):
        yield from [node.source] if is_rule or node.source.startswith("=") else _CODE.findall(node.source)
    else:
        for child in node.items():
            yield from _expressions(child, is_rule)
