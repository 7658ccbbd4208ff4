"""A card's name, as deck lists, reports and exports give it."""

import unicodedata
from collections.abc import Callable

from cardgen.base.patterns import lazy
from cardgen.base.values import Translations, Value, printed
from cardgen.game.model import Card
from cardgen.text.style import STYLE_NAME

# The first of these fields that a card has is its name.
NAME_FIELDS = ("name", "card_name", "title", "名前", "カード名", "名称")
_MARKUP = lazy(r"[｜|]([^｜|《]+)《[^《》]*》|\\(.)|\*+")
_TAG = lazy(rf"(?<!\\)<(/?)({STYLE_NAME.pattern})>")
_LINE_BREAK = lazy(r"(?i)(?<!\\)<br ?/?>")


def without_tags(name: str) -> str:
    """Without tags, and without characters that leave no ink. A tag with no partner is printed, or is an icon."""
    if "<" in name:
        tags = {(slash, tag.lower()) for slash, tag in _TAG.findall(name)}
        paired = {tag for slash, tag in tags if slash and ("", tag) in tags}
        name = _TAG.sub(lambda tag: "" if tag[2].lower() in paired else tag[0], _LINE_BREAK.sub(" ", name))
    return name if name.isprintable() else "".join(c for c in name if not _is_dropped(c))


def _is_dropped(character: str) -> bool:
    # The two joiners are part of how Persian words and some emoji are spelled.
    return unicodedata.category(character) == "Cf" and character not in "\u200c\u200d"


def without_markup(name: str) -> str:
    return " ".join(_MARKUP.sub(r"\1\2", without_tags(name[:500])).split())


def card_name(card: Card, lang: str, to_plain: Callable[[str], str] = without_markup) -> str:
    """The name as plain text, or else the id. A caller that has the game's markup parser passes it as `to_plain`."""
    name = _name(card)
    texts = texts_of(name.get(lang) if isinstance(name, Translations) else name)
    plain_name = to_plain(texts[0]) if texts else ""
    return plain_name or card.id


def part_name(name: str, part: int, parts: int) -> str:
    return f"{name} ({part}/{parts})" if parts > 1 else name


def card_names(card: Card) -> list[str]:
    """In every language, as written and as printed."""
    names = texts_of(_name(card))
    return list(dict.fromkeys([*map(without_markup, names), *names]))


def texts_of(value: Value) -> list[str]:
    """A text or number, or each of its translations, as printed."""
    if isinstance(value, str):
        return [printed(value)] if value else []
    values = value.values() if isinstance(value, Translations) else [value]
    return [printed(text) for text in values if isinstance(text, str | int | float) and text != ""]


def _name(card: Card) -> Value:
    for field in NAME_FIELDS:
        if field in card.fields:
            return card.fields[field]
    return None
