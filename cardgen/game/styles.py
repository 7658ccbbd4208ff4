"""A game's `styles`: named ways to set words on cards and in rulesheets."""

from cardgen.base import json_schema as schema
from cardgen.base.diagnostics import Problem
from cardgen.base.languages import LANGUAGE_CODE
from cardgen.base.setting import Reader, Setting, reader
from cardgen.base.values import Translations, Value, as_number, in_language, printed
from cardgen.game.fields import TRANSLATED_TEXT
from cardgen.game.loading import Loading
from cardgen.graphics.color import Color, parse_color
from cardgen.read.nodes import Node
from cardgen.text.style import STYLE_NAME, TextStyle


def _or_varying(*shapes: schema.Schema) -> schema.Schema:
    return schema.any_of(*shapes, schema.EXPRESSION, schema.translated(schema.ANYTHING, LANGUAGE_CODE.pattern))


@reader(_or_varying({"type": "boolean"}))
def _switch(value: Value) -> bool:
    if printed(value).lower() not in ("true", "false", "yes", "no", "on", "off"):
        raise Problem(f"`{printed(value)}` is not true or false", hint="write true or false", code="bad-value")
    return printed(value).lower() in ("true", "yes", "on")


@reader(_or_varying(schema.TEXT))
def _color(value: Value) -> Color:
    return parse_color(printed(value))


@reader(_or_varying(schema.TEXT))
def _size(value: Value) -> tuple[float, str]:
    text = printed(value).strip()
    unit, least, most = ("%", 10, 1000) if text.endswith("%") else ("pt", 2, 1000)
    number = as_number(text.removesuffix(unit).strip())
    if number is None or not least <= number <= most:
        hint = "write points, such as 7, or per cent, such as 85%"
        raise Problem(f"`{text}` is not a size for text", hint=hint, code="bad-value")
    return number, unit


@reader(_or_varying(schema.number(1, 1000)))
def _weight(value: Value) -> int:
    number = as_number(value)
    if number is None or not 1 <= number <= 1000:
        hint = "write a number such as 300, or `bold: true`"
        raise Problem(f"`{printed(value)}` is not a weight", hint=hint, code="bad-value")
    return round(number)


@reader(_or_varying(schema.choice(["small"])))
def _caps(value: Value) -> bool:
    if value != "small":
        raise Problem(f"`{printed(value)}` is not a choice here", hint="write `caps: small`", code="bad-value")
    return True


@reader(_or_varying(schema.one_or_more(TRANSLATED_TEXT)))
def _words(value: Value) -> tuple[str, ...]:
    if isinstance(value, dict):
        hint = "list the languages in `languages`"
        raise Problem("these words are not in the game's languages", hint=hint, code="missing-translation")
    if isinstance(value, list):
        return tuple(word for item in value for word in _words.read(item))
    return (printed(value).strip(),) if printed(value).strip() else ()


STYLE_KEYS = {
    "bold": Setting(_switch, "Set it in bold."),
    "italic": Setting(_switch, "Set it in italic."),
    "underline": Setting(_switch, "Draw a line under it."),
    "strike": Setting(_switch, "Draw a line through it."),
    "color": Setting(_color, "The colour of the letters."),
    "background": Setting(_color, "The colour of a pill behind it."),
    "font": Setting(Reader(_or_varying(schema.TEXT), printed), "A font, as in a text layer."),
    "size": Setting(_size, "In points, or in per cent of the text around it."),
    "weight": Setting(_weight, "For a variable font: 400 is regular and 700 is bold."),
    "caps": Setting(_caps, "small sets it in small capitals."),
    "words": Setting(_words, "Whole words that take this style wherever they stand."),
}


def read_styles(node: Node, loading: Loading) -> dict[str, dict[str, TextStyle]]:
    """By language, and then by name in lower case."""
    styles: dict[str, dict[str, TextStyle]] = {lang: {} for lang in loading.game.languages}
    names = node.mapping()
    for name, written in names.entries.items():
        with loading.report.catching(names.key_places[name]):
            if not STYLE_NAME.fullmatch(name) or name.lower() == "br":
                hint = "write one word, such as keyword, with no < >"
                raise Problem(f"`{name}` cannot be a style's name", hint=hint, code="bad-value")
            if any(name.lower() in known for known in styles.values()):
                hint = "tags ignore case; rename one"
                raise Problem(f"there is already a style `{name.lower()}`", hint=hint, code="duplicate-name")
            keys = written.mapping().only(STYLE_KEYS, "a style", loading.report).entries
            values = {key: (loading.value(child), child) for key, child in keys.items()}
            for lang, known in styles.items():
                looks = {}
                for key, (value, child) in values.items():
                    with loading.report.catching(child.place):
                        if (own := _deep_in_language(value, lang)) != "":
                            looks[key] = STYLE_KEYS[key].reader.read(own)
                known[name.lower()] = TextStyle(looks, looks.pop("words", ()), written.place)
    return styles


def _deep_in_language(value: Value, lang: str) -> Value:
    if isinstance(value, Translations):
        return _deep_in_language(in_language(value, lang), lang)
    return [_deep_in_language(item, lang) for item in value] if isinstance(value, list) else value
