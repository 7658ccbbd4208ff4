"""What each column is for. The words in files/spreadsheet/headers.yaml suggest a role, and the cells must suit it."""

import re
import unicodedata
from collections.abc import Callable
from fnmatch import fnmatchcase
from functools import cache

import yaml

from cardgen.new.palette import is_hex_color
from cardgen.new.picture_files import is_picture_name
from cardgen.new.plan import folded
from cardgen.new.rendering import FILES
from cardgen.new.spreadsheet.columns import DASHES, Column, width
from cardgen.read.cells import is_count
from cardgen.read.headers import OTHER_COUNT_NAMES, field_name

# How the summary of `new` describes each role.
MEANINGS = {
    "count": "the number of copies",
    "id": "the card's id, in small print",
    "title": "the title",
    "reading": "the reading above the title",
    "picture": "the picture",
    "cost": "the number in the corner",
    "flavour": "flavour text",
    "text": "the text",
    "icon": "a small picture",
    "type": "the type line",
    "swatch": "the card's colour",
    "stat": "a number at the foot",
    "flag": "a tag, where it is true",
    "detail": "a labelled line",
    "footer": "small print",
    "link": "a QR code",
    "back": "the text on the back",
    "back_picture": "the picture on the back",
    "hidden": "not printed: it is hidden in the sheet",
    "private": "not printed: it looks like notes to yourself",
    "setting": "not printed: it looks like a setting for another program",
    "address": "not printed: there is no room for its QR code",
    "repeat": "not printed: it repeats another column",
    "empty": "not printed: empty",
}
PICTURE_ROLES = ("picture", "back_picture", "icon")
UNPRINTED_ROLES = ("hidden", "private", "setting", "address", "repeat", "empty")

# Widths, in Latin letters.
_COST_WIDTH, _NUMBER_WIDTH, _LABEL_WIDTH, _TITLE_WIDTH = 4, 7, 28, 48
_MOST_COLOURS = 24
# In bytes. The code for a longer one would crowd a card.
_LONGEST_ADDRESS = 200
# The share of a column's cells that decides what it holds.
_MOST = 0.7


def assign_roles(columns: list[Column], has_pictures: Callable[[Column], bool]) -> None:
    """Gives each column a role. `has_pictures` says whether pictures were found that its cells name."""
    # One column at most has each of these roles: the role, the headers that suggest it, and what the cells must be.
    single_roles: list[tuple[str, str, Callable[[Column], bool]]] = [
        ("count", "count", lambda c: len(c.variants) == 1 and _all(c, _is_few_copies)),
        ("id", "id", lambda c: len(set(c.texts)) == len(c.cells) and c.most_width <= _TITLE_WIDTH),
        ("title", "title", lambda c: bool(c.texts) and c.mean_width <= _TITLE_WIDTH and not _names_pictures(c)),
        ("reading", "reading", lambda c: _all(c, _is_kana) and _takes_ruby(_with_role(columns, "title"))),
        ("back_picture", "back", lambda c: _names_pictures(c) and has_pictures(c)),
        ("back", "back", lambda c: bool(c.texts) and not _names_pictures(c)),
        ("picture", "picture", lambda c: _names_pictures(c) or has_pictures(c) or _all(c, _may_name_a_file)),
        ("swatch", "colour", lambda c: _all(c, is_hex_color)),
        ("cost", "cost", lambda c: c.most_width <= _COST_WIDTH and all(map(str.isprintable, c.texts))),
        ("flavour", "flavour", lambda c: True),
    ]
    for role, headers, suits in single_roles:
        candidates = [column for column in _called(columns, headers) if not column.role and suits(column)]
        if candidates and not _with_role(columns, role):
            candidates[0].role = role
    for column in columns:
        column.role = column.role or _by_content(column, has_pictures)
    for column in _with_role(columns, "link")[1:]:
        column.role = "address"
    _leave_out_repeats(columns)
    _fill_main_roles(columns)


def _by_content(column: Column, has_pictures: Callable[[Column], bool]) -> str:
    if not column.texts:
        return "text" if is_called(column, "text") else "empty"
    if is_called(column, "private"):
        return "private"
    if _names_pictures(column) or (is_called(column, "icon") and has_pictures(column)):
        return "setting" if "back" in _words(column.title) else "icon"
    if is_called(column, "footer") and column.most_width <= _TITLE_WIDTH:
        return "footer"
    if _holds_addresses(column) and not is_called(column, "picture") and not is_called(column, "icon"):
        return "link"
    if is_called(column, "setting") or _all(column, _is_color_or_address):
        return "setting"
    if column.label and column.is_flags:
        return "flag"
    if column.most_width <= _NUMBER_WIDTH and _mostly(column, _is_number) and _all(column, _is_plain):
        return "stat"
    if is_called(column, "text") or column.mean_width > _LABEL_WIDTH or column.most_width > 2 * _TITLE_WIDTH:
        return "text"
    return "type" if is_called(column, "type") or is_called(column, "colour") else "detail"


def _leave_out_repeats(columns: list[Column]) -> None:
    """Exports often hold the title twice, or the text with and without its markup."""
    seen = [_bare_cells(column) for column in _with_role(columns, "title")]
    has_text = any(column.role == "text" and not is_called(column, "repeat") for column in columns)
    for column in _with_role(columns, "text", "detail"):
        cells = _bare_cells(column)
        if (any(cells) and cells in seen) or (has_text and is_called(column, "repeat")):
            column.role = "repeat"
        elif column.role == "text":
            seen.append(cells)


def _bare_cells(column: Column) -> list[str]:
    return [re.sub(r"</?(?:b|i|u|em|strong|p|br) ?/?>|\*\*|\s", "", cell) for cell in column.cells]


def _fill_main_roles(columns: list[Column]) -> None:
    """If no header says which column is the picture, the title or the text, the first that could be is taken."""
    icons = _with_role(columns, "icon")
    if icons and not _with_role(columns, "picture"):
        icons[0].role = "picture"
    names = [column for column in _with_role(columns, "detail") if _could_name_cards(column)]
    if names and not _with_role(columns, "title"):
        names[0].role = "title"
    if not _with_role(columns, "title", "text", "picture", "detail", "stat", "type", "cost"):
        for column in _with_role(columns, "private", "flavour"):
            column.role = "text"


def _could_name_cards(column: Column) -> bool:
    differing_words = {text for text in column.texts if any(map(str.isalpha, text))}
    return not column.lists and len(differing_words) > _MOST * len(column.cells)


def colouring_column(columns: list[Column]) -> Column | None:
    """One of colours; else the likeliest that names a colour or a type; else the first with few values."""
    types = [*_called(columns, "colour"), *_called(columns, "type")]
    types = [column for column in types if column.role == "type" and _may_colour(column)]
    # One that most cards leave blank, or that all share, would give a deck of one colour.
    telling = [column for column in types if 2 * len(column.texts) >= len(column.cells) and len(set(column.keys)) > 1]
    details = [column for column in _with_role(columns, "detail") if _may_colour(column)]
    with_few_values = [column for column in details if 1 < len(set(column.keys)) <= len(column.keys) / 2]
    return next(iter([*_with_role(columns, "swatch"), *telling, *types, *with_few_values]), None)


def _may_colour(column: Column) -> bool:
    # The first of a list gives the colour, so every cell must be a list, or none.
    if column.lists and (len(column.lists) < len(column.texts) or len(column.variants) > 1):
        return False
    keys = set(column.keys)
    return len(keys) <= _MOST_COLOURS and all(key.strip() and width(key) <= _LABEL_WIDTH for key in keys)


def may_be_count(column: Column) -> bool:
    """`Num` could be the copies or the card's number. Cards seldom share a number."""
    has_repeats = len(set(column.texts)) < len(column.texts)
    are_small = _all(column, lambda text: text.isdigit() and len(text) <= 2)
    return column.role != "hidden" and is_called(column, "maybe_count") and has_repeats and are_small


def is_known_header(header: str) -> bool:
    return any(_rank(header, role) is not None for role in _header_table() if role != "maybe_count")


def is_called(column: Column, role: str) -> bool:
    """Whether its header suggests the role."""
    return _rank(column.title, role) is not None


def _called(columns: list[Column], role: str) -> list[Column]:
    """Those whose headers suggest the role, the likeliest first."""
    ranks = {column: rank for column in columns if (rank := _rank(column.title, role)) is not None}
    return sorted(ranks, key=ranks.__getitem__)


def _rank(header: str, role: str) -> int | None:
    if role == "count" and re.fullmatch(OTHER_COUNT_NAMES, field_name(header)):
        return 0
    words = "_".join(_words(header))
    return next((rank for rank, pattern in enumerate(_header_table()[role]) if fnmatchcase(words, pattern)), None)


def _words(header: str) -> list[str]:
    return re.findall(r"[^\W_]+|#", folded(header[:100]))


@cache
def _header_table() -> dict[str, list[str]]:
    table = yaml.safe_load((FILES / "spreadsheet/headers.yaml").read_text(encoding="utf-8"))
    return {role: patterns.split() for role, patterns in table.items()}


def _with_role(columns: list[Column], *roles: str) -> list[Column]:
    return [column for column in columns if column.role in roles]


def _all(column: Column, holds: Callable[[str], bool]) -> bool:
    return bool(column.texts) and all(map(holds, column.texts))


def _mostly(column: Column, holds: Callable[[str], bool]) -> bool:
    return sum(map(holds, column.texts)) >= _MOST * len(column.texts)


def _names_pictures(column: Column) -> bool:
    return 2 * sum(map(is_picture_name, column.texts)) > len(column.texts)


def _may_name_a_file(text: str) -> bool:
    """`owl_2` or a web address, but not a description. The files may be added later."""
    return bool(re.fullmatch(r"[\w/\\-]*[A-Za-z][\w/\\-]*|https?://\S+", text, re.ASCII))


def _holds_addresses(column: Column) -> bool:
    texts = [text for text in column.all_texts if text not in ("", *DASHES)]
    are_addresses = all(re.fullmatch(r"(?i)(?:https?://|www\.)\S+", text) for text in texts)
    return (
        bool(texts) and are_addresses and not column.lists and max(len(t.encode()) for t in texts) <= _LONGEST_ADDRESS
    )


def _is_color_or_address(text: str) -> bool:
    return bool(re.fullmatch(r"#[0-9a-fA-F]{6,8}|(?:https?://|www\.)\S+", text))


def _is_kana(text: str) -> bool:
    return bool(re.fullmatch(r"[ぁ-ヿ〜～！？!?＝=、。 　]+", text)) and width(text) <= _TITLE_WIDTH


def _takes_ruby(titles: list[Column]) -> bool:
    """A word under ruby stays on one line."""
    return any(title.most_width <= _LABEL_WIDTH and "《" not in "".join(title.texts) for title in titles)


def _is_few_copies(text: str) -> bool:
    """An `Amount` of 1000 is money."""
    return is_count(text) and not re.search(r"\d{4}", text)


def _is_number(text: str) -> bool:
    """Such as `3`, `+2`, `2/3`, `*`, `X`, `2d6` or `5kg`."""
    without_unit = re.sub(r"(?<=\d) ?[^\W\d_]{1,2}$", "", text)
    return not any(character.isalpha() for character in re.sub(r"[xXー]|(?<=\d)d", "", without_unit))


def _is_plain(text: str) -> bool:
    """A number at the foot is one line, and is printed without icons."""
    return all(character.isprintable() and unicodedata.category(character) != "So" for character in text)
