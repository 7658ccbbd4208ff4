"""The keys of a game. Each is read into the Game's attribute of the same name: FIRST_KEYS, then the rest in order."""

import unicodedata
from collections.abc import Callable

from cardgen.base import json_schema
from cardgen.base.diagnostics import Problem, listing, located, suggest
from cardgen.base.json_schema import ANYTHING, TEXT, WHOLE_NUMBER, Schema, any_of, list_of, named, one_or_more, ref
from cardgen.base.languages import LANGUAGE_CODE
from cardgen.base.output import is_safe_name
from cardgen.base.setting import Reader, Setting, read_keys, reader
from cardgen.base.values import Value, as_number, printed, typed
from cardgen.game.check_reader import read_checks
from cardgen.game.components import read_components
from cardgen.game.fields import TRANSLATED_TEXT
from cardgen.game.loading import Loading
from cardgen.game.model import GameBox, Named, Option, Pull
from cardgen.game.styles import read_styles
from cardgen.read.nodes import Mapping, Node, Sequence, plain_key
from cardgen.read.sheet_address import FORMATS, read_address
from cardgen.text.font_family import FontFamily

GAME_KEYS: dict[str, Setting] = {}
# These hold no text to translate, and translators' sheets are matched with their help.
FIRST_KEYS = ("languages", "options", "icons", "referee", "pull")
_Read = Callable[[Node, Loading], Value]


def game_key(
    key: str, schema: Schema, help: str, default: Value = None, default_text: str = ""
) -> Callable[[_Read], None]:
    """Declare a key that the decorated function reads. It is not called if the key is absent."""

    def declare(read: _Read) -> None:
        GAME_KEYS[key] = Setting(Reader(schema, read), help, default, default_text)

    return declare


@reader(TEXT)
def _name(node: Node) -> Named:
    return Named(node.text(), node.place)


@game_key(
    "languages",
    one_or_more({"type": "string", "pattern": f"^{LANGUAGE_CODE.pattern}$"}),
    "Language codes, such as [en, ja]; the first is the main one.",
    ("en",),
)
def _languages(node: Node, loading: Loading) -> Value:
    items = node.one_or_more()
    for item in items:
        if not LANGUAGE_CODE.fullmatch(item.text()) or not is_safe_name(item.text()):
            raise item.wrong("a language code", "write codes such as [en, ja]")
    return tuple(dict.fromkeys(item.text() for item in items)) or loading.game.languages


@game_key("options", named(one_or_more(TEXT)), "Values for --set. A list is a choice, whose first is the default.")
def _options(node: Node, loading: Loading) -> Value:
    return {name: _option(name, child, loading) for name, child in node.mapping().entries.items()}


def _option(name: str, node: Node, loading: Loading) -> Option:
    items = node.one_or_more()
    if not items:
        raise node.wrong("at least one choice")
    for item in items:
        item.text()  # Refuses a list, a mapping or a blank.
    values = [item.value() for item in items]
    option = Option(values[0], tuple(values) if isinstance(node, Sequence) else (), values[0])
    if name not in loading.given_options:
        return option
    with located(node.place):
        return option._replace(value=_given_value(name, option, printed(loading.given_options[name])))


def _given_value(name: str, option: Option, text: str) -> Value:
    """What --set gives, as a value of the default's kind."""
    wanted = typed(unicodedata.normalize("NFKC", text).strip())
    if option.choices:
        for choice in option.choices:
            if printed(choice).lower() in (text.lower(), printed(wanted).lower()):
                return choice
        hint = f"choose from: {listing(map(printed, option.choices))}"
    elif isinstance(option.default, str):
        return text
    elif isinstance(option.default, bool):
        if isinstance(wanted, bool):
            return wanted
        hint = "write true or false"
    elif (number := as_number(wanted)) is not None:
        return number
    else:
        hint = f"write a number, such as {option.default}"
    message = f"`{text}` is not a value for the option `{name}`" if text else f"the option `{name}` needs a value"
    raise Problem(message, hint=hint, code="bad-flag")


@game_key("title", TRANSLATED_TEXT, "The title, on sheets and rulesheets.", default_text="the game's name")
def _title(node: Node, loading: Loading) -> Value:
    return _translated_title(node, loading) or loading.game.name


def _translated_title(node: Node, loading: Loading) -> Value:
    for text in node.entries.values() if isinstance(node, Mapping) else [node]:
        text.text()  # Refuses a list, a mapping or a blank.
    title = loading.value(node)
    if type(title) is dict:
        hint = "list them in `languages`"
        raise Problem("the title is not in the game's languages", node.place, hint, code="missing-translation")
    return title


@game_key("about", named(ANYTHING), "Free values, which templates and rulesheets read as game.NAME.")
def _about(node: Node, loading: Loading) -> Value:
    for key, place in node.mapping().key_places.items():
        if key in ("name", "title"):
            hint = "for the game's title, write `title` beside `about`; otherwise rename it"
            message = f"`{key}` has no effect here, since `game.{key}` is the game's own"
            loading.report.warn(message, place, hint, code="idle-key")
    return {name: loading.value(child) for name, child in node.mapping().entries.items()}


@game_key(
    "tables",
    named(any_of(named(named(ANYTHING)), list_of(TEXT))),
    "Keys and their rows. A field named after a table must be one of its keys, and exposes the row: color.ink.",
)
def _tables(node: Node, loading: Loading) -> Value:
    tables = {}
    for name, table in node.mapping().entries.items():
        if isinstance(table, Mapping):
            rows = {key: row.mapping().entries for key, row in table.entries.items()}
        else:
            rows = {key.text(): {} for key in table.items()}
        tables[name] = {plain_key(k): {c: loading.value(v) for c, v in row.items()} for k, row in rows.items()}
    return tables


@game_key("icons", named(TEXT), "Tokens that become pictures in text, such as <fire>, each with a file under assets/.")
def _icons(node: Node, loading: Loading) -> Value:
    pictures = node.mapping().entries
    for token, picture in pictures.items():
        if not token.strip():
            hint = "use something like <fire>"
            raise Problem("an icon's token cannot be blank", picture.place, hint, code="bad-value")
    return {token: _name.read(picture) for token, picture in pictures.items()}


@game_key("styles", named(ref("style")), "Ways to set words: each is a tag, such as <keyword>, and may list `words`.")
def _styles(node: Node, loading: Loading) -> Value:
    return read_styles(node, loading)


_FONT_STYLES = ("regular", "bold", "italic", "bold_italic")
_whole_number = Reader(WHOLE_NUMBER, Node.whole_number)
_is_color = Reader({"type": "boolean"}, lambda node: node.boolean("a text's colour is set in its layer"))


FONT_KEYS = {
    **{style: Setting(_name, f"The {style.replace('_', ' ')} file, under assets/.") for style in _FONT_STYLES},
    "weight": Setting(_whole_number, "For a variable font, the weight of ordinary text."),
    "bold_weight": Setting(_whole_number, "For a variable font, the weight of bold text."),
    "face": Setting(_whole_number, "Which font of a collection, from 0."),
    "color": Setting(_is_color, "`false` prints a colour font's plain outlines, in the text's colour."),
}


@game_key("fonts", named(any_of(TEXT, ref("font"))), "Your own fonts: a file under assets/, or a file for each style.")
def _fonts(node: Node, loading: Loading) -> Value:
    return {name: _font(font, loading) for name, font in node.mapping().entries.items()}


def _font(node: Node, loading: Loading) -> FontFamily:
    if not isinstance(node, Mapping):
        return FontFamily({"regular": _name.read(node)})
    node = node.only(FONT_KEYS, "a font", loading.report)
    node.require("regular", "name the font's file, under assets/")
    values = read_keys(node.entries, FONT_KEYS)
    files = {style: values.pop(style) for style in _FONT_STYLES if style in values}
    return FontFamily(files, **values)


@game_key("unprinted", one_or_more(TEXT), "Columns that are not meant to be printed; * stands for any letters.")
def _unprinted(node: Node, loading: Loading) -> Value:
    return tuple(item.text() for item in node.one_or_more())


@game_key("checked", one_or_more(TEXT), "Texts whose translations are meant to have other numbers, icons or tags.")
def _checked(node: Node, loading: Loading) -> Value:
    return tuple(item.text() for item in node.one_or_more())


@game_key("print", ref("print"), "Defaults for the print flags.")
def _print(node: Node, loading: Loading) -> Value:
    written = node.mapping()
    return {key: (child.value(), written.key_places[key]) for key, child in written.entries.items()}


@game_key("referee", TEXT, "In a copy of a bundled game, the referee that `score`, `battle` and `playtest` use.")
def _referee(node: Node, loading: Loading) -> Value:
    return _name.read(node)


@game_key("pull", named(TEXT), "Files under data/ that `cardgen pull` downloads, each with its Google Sheet's address.")
def _pull(node: Node, loading: Loading) -> Value:
    files, written = {}, node.mapping()
    for name, address in written.entries.items():
        if not all(map(is_safe_name, name.split("/"))) or not name.lower().endswith(tuple(f".{f}" for f in FORMATS)):
            hint = f"write a name under data/, such as cards.xlsx, that ends in one of: {listing(FORMATS)}"
            raise Problem(f"`{name}` cannot name a file to pull", written.key_places[name], hint, code="bad-value")
        with loading.report.catching(address.place):
            files[name] = Pull(read_address(address.text()), address.place)
        if loading.project.find("data", name) is None and loading.reads_cards:
            hint = "run `cardgen pull`"
            raise Problem(f"`{name}` has not been downloaded yet", written.key_places[name], hint, code="file-missing")
    return files


@game_key("components", named(ref("component")), "The decks and other printed parts, each of one size.")
def _components(node: Node, loading: Loading) -> Value:
    read_components(loading)
    return loading.game.components


@game_key("extras", named(ref("component")), "Parts that are printed but are not among the cards, such as a score pad.")
def _extras(node: Node, loading: Loading) -> Value:
    # Read with the components.
    return loading.game.extras


@game_key("file_titles", named(TRANSLATED_TEXT), "What each file is called in its margins and in a pack.")
def _file_titles(node: Node, loading: Loading) -> Value:
    written, files = node.mapping(), [*loading.game.files, "box", "rules"]
    titles = written.only(files, "`file_titles`", loading.report).entries
    return {file: _translated_title(title, loading) for file, title in titles.items()}


_BOX_KINDS = ("tuck", "two-piece")
_RULES = "rules"


@reader(json_schema.choice(_BOX_KINDS))
def _box_kind(node: Node) -> str:
    if (kind := node.text()) not in _BOX_KINDS:
        raise Problem(f"unknown kind of box `{kind}`", node.place, suggest(kind, _BOX_KINDS), code="bad-value")
    return kind


BOX_KEYS = {
    "kind": Setting(_box_kind, "A tuck box, or a lid and a tray.", "tuck"),
    "holds": Setting(
        Reader(one_or_more(TEXT)),
        "The components and extras that go in it; also `rules`.",
        None,
        "in a tuck box, those of the first one's size and file; else everything",
    ),
    "front": Setting(_name, "The template of the front, or of the top of the lid."),
    "back": Setting(_name, "The template of the back, or of the underside of the tray."),
    "side": Setting(_name, "The template of both sides, or of the long walls."),
    "top": Setting(_name, "The template of the top and bottom, or of the short walls."),
}


@game_key("box", ref("box"), "A box to cut and fold.")
def _box(node: Node, loading: Loading) -> GameBox | None:
    names = [component.name for component in loading.game.printed_components]
    with loading.report.catching(node.place):
        panels = read_keys(node.mapping().only(BOX_KEYS, "`box`", loading.report).entries, BOX_KEYS)
        kind = panels.pop("kind", "tuck")
        if listed := panels.pop("holds", None):
            holds = list(dict.fromkeys(item.text() for item in listed.one_or_more()))
            for name in holds or [""]:
                if name not in (known := [*names, _RULES]):
                    raise Problem(
                        f"unknown component `{name}`", listed.place, suggest(name, known), code="unknown-name"
                    )
        else:
            holds = _like_the_first(loading) if kind == "tuck" else _everything(loading)
        components = tuple(name for name in dict.fromkeys(holds) if name in names)
        return GameBox(kind, components, len(components) < len(holds), panels, node.place)
    return None


def _like_the_first(loading: Loading) -> list[str]:
    first = next(iter(loading.game.components.values()))
    return [
        name
        for name, other in loading.game.components.items()
        if (other.file, other.outline.kind) == (first.file, first.outline.kind) and {*other.size} == {*first.size}
    ]


def _everything(loading: Loading) -> list[str]:
    game = loading.game
    has_rules = loading.project.find("templates", f"{game.name}/rules.{game.languages[0]}.md")
    return [*(component.name for component in game.printed_components), *([_RULES] if has_rules else [])]


@game_key("checks", ref("checks"), "What the rules say is in the box. A build stops if the cards differ.")
def _checks(node: Node, loading: Loading) -> Value:
    return read_checks(node, loading.game, loading.report)


@game_key("formats", named(ref("checks")), "Rules for players' deck lists, by format; the first is the default.")
def _formats(node: Node, loading: Loading) -> Value:
    return {name: read_checks(rules, loading.game, loading.report) for name, rules in node.mapping().entries.items()}
