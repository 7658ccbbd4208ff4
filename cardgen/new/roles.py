"""What each column is for, judged by its header and by what it holds."""

import re
import unicodedata
from collections.abc import Callable

from cardgen.game.scope import RESERVED_NAMES
from cardgen.new.columns import Column, width
from cardgen.new.pictures import is_picture_name
from cardgen.new.plan import unused
from cardgen.read.cells import is_count
from cardgen.read.headers import OTHER_COUNT_NAMES

# Patterns for a whole header, as `field_name` spells it; the likeliest come first.
_HEADERS = {
    "count": rf"{OTHER_COUNT_NAMES} (?:count|qty|quantity)\W*_?[(\[].*"
    r" (?:(?:number|num|no|#|count|qty)\W*_)?(?:in|per)_deck"
    r"|how_many|to_print|cards?_(?:amount|quantity)|quantit[ày]|quantidade|menge|aantal|exemplaires|ilość|количество",
    "id": r"id|card_?id",
    "title": r"name (?:card_?)?(?:name|title) カード名|名前|名称|タイトル|名 card|カード"
    r" nom|nombre|nome|titel|titre|名字|이름 (?!artist|set|file|image|art)\w+(?:_name|名)",
    "picture": r"(?:card_|front_)?(?:art(?:work)?|image|img|picture|pic|photo|illustration|file)"
    r"(?:_?(?:file|name|path|url|src))*|画像\w*|イラスト|絵|写真|bild",
    "cost": r"(?:mana_|energy_|time_|play_|action_)?cost|mana|コスト|kosten|coût|coste|costo"
    r" price|cmc|energy|費用|価格|マナ value|rank|level|lv|レベル|数字",
    "flavour": r"flavou?r\w*|quote|lore|フレーバー\w*|セリフ|台詞",
    "text": r"(?:card_|rules?_|oracle_|effect_|ability_)?text|effects?|rules?|abilit(?:y|ies)|desc(?:ription)?|body"
    r"|contents?|効果\w*|テキスト|説明文?|能力|本文|effekt|effet|efecto|texte?o?|front|question|prompt|表面?|問題",
    "type": r"(?:card_|sub_?|super_?)?types?(?:_line\w*)?|kind|category|class|race|tribes?|traits?|tags(?:_text)?"
    r"|rarity|typ|tipo|種類|種別|タイプ|種族|分類|カテゴリー?|レアリティ|レア度",
    "colour": r"(?:card_|frame_)?colou?rs?|farbe|couleur|色|カラー"
    r" faction|element|suit|school|house|team|属性|陣営|勢力",
    "footer": r"artist|illustrator|credits?|copyright|set|edition|version|code|no\W?|#|nr\W?"
    r"|(?:card|collector)_?(?:no\W?|#|number)|イラストレーター|絵師|作者|(?:カード|管理)?番号",
    "private": r"(?:(?:design(?:er)?|dev|playtest|internal)\w*_)?(?:notes?|comments?)|todo|to_do|memo|備考|メモ",
    "setting": r"(?:\w+_)?(?:font(?:_?size)?|template|layout|folder|slug|uuid|guid|notetype|url|uri|link|css)"
    r"|lang|language|langue|icon_back\w*|pos(?:ition)?_[xy]",
    "list": r"words?|terms?|sentences?|phrases?|items?|entry|entries|clues?|cards|お題|単語|言葉",
    "back": r"(?:card_)?back(?:_(?:image|art|picture|text))?|answer|裏面?(?:画像)?|答え|解答",
}
# How the summary of `new` describes each role.
MEANINGS = {
    "count": "the number of copies",
    "id": "the card's id, in small print",
    "title": "the title",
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
    "private": "not printed: it looks like notes to yourself",
    "setting": "not printed: it looks like a setting for another program",
    "repeat": "not printed: it repeats another column",
    "empty": "not printed: empty",
    "member": "part of a line",
    "back": "the text on the back",
    "back_line": "a line on the back",
    "back_picture": "the picture on the back",
}
_STAT = re.compile(r"[-+−±]?[$€£¥]?(?:[\d.,]+|[xX*?∞—–-])(?:[-+/d~〜:][\dxX*]*| \d)*(?:%|[^\W\d_]{0,2})")
_SETTING = re.compile(r"#[0-9a-fA-F]{6,8}|https?://\S+")
_FILE_STEM_OR_URL = re.compile(r"[\w/\\-]+|https?://\S+", re.ASCII)
_MOST_EMPTY = 5
_ABOUT_LOOKS = r"(?:^|_)(?:icon|image|img|art|colou?r|size|font|bold|italic|taille|police|gras)(?:_|$)"
_HEX = re.compile(r"#(?:[0-9a-fA-F]{3}){1,2}")
_LONG, _SHORT, _STAT_WIDTH, _COST_WIDTH = 28, 48, 7, 4
_MOST_COLOURS = 12
# Jinja's words, an entry's structure, and the names that the written templates give to their own values.
_TAKEN = (
    *(*RESERVED_NAMES, "component", "id", "count", "front", "back", "name", "loop", "self", "caller", "varargs"),
    *("and", "or", "not", "in", "is", "if", "else", "true", "false", "none", "kwargs"),
    *("ink", "mark", "hue", "item", "stats", "stat", "kinds", "small_print", "picture_file"),
    *("first_kind", "low", "tint", "on_ink"),
)


def assign_roles(columns: list[Column], has_pictures: Callable[[Column], bool]) -> None:
    """Gives every column a role and a field name."""
    for column in columns:
        column.role = "count" if column.key == "count" else ""
    rows = len(columns[0].first.values)
    _take(columns, "count", lambda c: len(c.variants) == 1 and _all(c, _is_few_copies))
    _take(columns, "id", lambda c: len(set(c.texts)) == rows and c.most_width <= _SHORT)
    _take(columns, "back", lambda c: _names_pictures(c) and has_pictures(c), "back_picture")
    _take(columns, "picture", lambda c: _names_pictures(c) or has_pictures(c))
    _first(columns, "picture", _names_pictures)
    _take_back_lines(columns)
    _take(columns, "title", lambda c: bool(c.texts) and c.mean_width <= _SHORT)
    for column in columns:
        is_icon = _names_pictures(column) or (re.search("icon|symbol|アイコン", column.key) and has_pictures(column))
        if not column.role and is_icon and not _is_called(column, "back") and "back" not in column.key.split("_"):
            column.role = "icon" if any(other.role == "picture" for other in columns) else "picture"
    # These cells look like names of files, not like descriptions. The files may be added later.
    _take(columns, "picture", lambda c: _all(c, _FILE_STEM_OR_URL.fullmatch) and not c.is_numbers)
    _take(columns, "back", lambda c: bool(c.texts) and (c.key != "back" or len(set(c.texts)) > 1 or rows == 1))
    _take(
        columns,
        "cost",
        lambda c: not _is_one_of_several(c, columns) and c.most_width <= _COST_WIDTH and _all(c, str.isprintable),
    )
    _take(columns, "flavour", lambda c: True)
    for column in columns:
        column.role = column.role or _by_content(column)
    _leave_out_clutter(columns)
    # If there are only notes, print them as the card's text.
    if not any(c.role in ("title", "text", "picture", "detail", "stat", "type", "cost") for c in columns):
        for column in columns:
            column.role = "text" if column.role in ("private", "flavour") else column.role
    if not any(column.role == "title" for column in columns):
        details = [column for column in columns if column.role == "detail" and not column.lists]
        # Short texts that all differ name the cards better than a column with repeats.
        named = any(c.role == "text" and c.mean_width <= _LONG and len(set(c.texts)) == rows for c in columns)
        # The first column in which most cards differ becomes the title.
        distinct = 0 if len(columns) == 1 else rows - 1 if named else 0.7 * rows
        if title := next((column for column in details if len(set(column.texts)) > distinct), None):
            title.role = "title"
    _name(columns)


def category(columns: list[Column]) -> Column | None:
    """The column that colours the cards. If its role was `detail`, it moves to the line under the picture."""

    def suits(column: Column) -> bool:
        distinct = len({text.casefold() for text in column.keys})
        named = _is_called(column, "colour") or column.role == "type"
        is_few = 0 < distinct <= _MOST_COLOURS * (2 if named else 1) and (named or 1 < distinct <= len(column.keys) / 2)
        # The first of a list gives the colour, so every cell must be a list, or none.
        is_even = not column.lists or (len(column.lists) == len(column.texts) and len(column.variants) == 1)
        return is_few and is_even and max(map(width, column.keys)) <= _LONG and all(map(str.strip, column.keys))

    def may_colour(column: Column) -> bool:
        return column.role in ("type", "detail") or (column.role == "stat" and _is_called(column, "colour"))

    candidates = list(filter(suits, filter(may_colour, columns)))
    rows = len(columns[0].first.values)
    candidates.sort(
        key=lambda c: (not _is_called(c, "colour"), 2 * len(c.texts) < rows, len(set(c.texts)) < 2, c.role != "type")
    )
    chosen = next((c for c in columns if c.role == "swatch"), candidates[0] if candidates else None)
    if chosen and chosen.role == "detail" and chosen.mean_width > 2:
        chosen.role = "type"
    return chosen


def is_main_text(column: Column) -> bool:
    """Whether its header says no more than that this is the card's text, and so need not be printed."""
    return _is_called(column, "text")


def is_known_header(field: str) -> bool:
    return any(re.fullmatch(pattern, field) for patterns in _HEADERS.values() for pattern in patterns.split())


def may_be_count(column: Column) -> bool:
    """`Num` could be the copies or the card's number. Cards seldom share a number."""
    is_vague = re.fullmatch(r"num\W?|number|nb|n|x|#|no\W?|freq(?:uency)?|total|数", column.key)
    repeats = len(set(column.texts)) < len(column.texts)
    return bool(is_vague) and repeats and _all(column, re.compile(r"[0-9]{1,2}").fullmatch)


def _take_back_lines(columns: list[Column]) -> None:
    """`Back name` beside `Front name` or `Name` belongs to a card with two faces."""
    fronts = {column.key.removeprefix("front_").removesuffix("_front") for column in columns}
    backs = {c: match[1] or match[2] for c in columns if (match := re.fullmatch(r"back_(.+)|(.+)_back", c.key))}
    backs = {c: rest for c, rest in backs.items() if not c.role and c.texts and not re.search(_ABOUT_LOOKS, rest)}
    if len(backs) > 1 and not fronts.isdisjoint(backs.values()):
        for column in backs:
            column.role = "back_line"


def _is_one_of_several(cost: Column, columns: list[Column]) -> bool:
    """`Energy cost` beside `Gold cost` would lose its label in the corner."""
    return cost.key.endswith("_cost") and sum(bool(re.fullmatch(r"\D+_cost", c.key)) for c in columns) > 1


def _leave_out_clutter(columns: list[Column]) -> None:
    """Another program's files have columns that no player should see."""
    empty = [column for column in columns if not column.texts and column.role != "count"]
    for column in empty if len(empty) > _MOST_EMPTY else ():
        column.role = "empty"
    for column in [column for column in columns if column.role == "swatch"][1:]:
        column.role = "setting"
    texts = tuple(f"{column.key}_" for column in columns if column.role == "title" or is_main_text(column))
    for column in columns:
        # Such as `Name size`.
        if column.role in ("stat", "detail", "flag") and column.key.startswith(texts):
            column.role = "setting" if re.search(_ABOUT_LOOKS, column.key) else column.role
    seen = [column.texts for column in columns if column.role == "title"]
    for column in columns:
        if column.role in ("text", "detail", "type") and len(set(column.texts)) > 2:
            column.role = "repeat" if column.texts in seen else column.role
            seen.append(column.texts)


def _by_content(column: Column) -> str:
    if _is_called(column, "private"):
        return "private"
    if column.key == "id" or (_is_called(column, "footer") and column.most_width <= _SHORT):
        return "footer"
    if column.label and column.is_flags:
        return "flag"
    if _all(column, _HEX.fullmatch) and re.search("colou?r|hex|色", column.key) and not _is_part_color(column):
        return "swatch"
    if _is_called(column, "setting") or _all(column, _SETTING.fullmatch) or _names_pictures(column):
        return "setting"
    numbers = sum(bool(_STAT.fullmatch(text)) for text in column.texts)
    if numbers >= 0.7 * len(column.texts) and column.most_width <= _STAT_WIDTH and _all(column, _is_plain):
        return "stat"
    if is_main_text(column) or column.mean_width > _LONG or column.most_width > 2 * _SHORT:
        return "text"
    is_type = _is_called(column, "type") or _is_called(column, "colour")
    return "type" if is_type and width(column.label) < _LONG else "detail"


def _is_part_color(column: Column) -> bool:
    """Whether it colours only one part of another program's design, or every card alike."""
    return bool(re.search("text|font|title", column.key)) or (len(column.texts) > 3 and len(set(column.texts)) == 1)


def _is_called(column: Column, role: str) -> bool:
    """Whether its header suggests the role."""
    return _rank(column, role) is not None


def _rank(column: Column, role: str) -> int | None:
    key = re.sub(r"_[0-9]+$", "", column.key) if role == "type" else column.key.lstrip("@")
    key = key.removeprefix("front_") if role in ("title", "text", "cost", "type") else key
    return next((n for n, pattern in enumerate(_HEADERS[role].split()) if re.fullmatch(pattern, key)), None)


def _take(columns: list[Column], header: str, suits: Callable[[Column], object], role: str = "") -> None:
    ranked = sorted((rank, n) for n, c in enumerate(columns) if (rank := _rank(c, header)) is not None)
    if not any(column.role == (role or header) for column in columns):
        _first([columns[n] for _, n in ranked], role or header, suits)


def _first(columns: list[Column], role: str, suits: Callable[[Column], object]) -> None:
    found = next((column for column in columns if not column.role and suits(column)), None)
    if found and not any(column.role == role for column in columns):
        found.role = role


def _all(column: Column, holds: Callable[[str], object]) -> bool:
    return bool(column.texts) and all(map(holds, column.texts))


def _is_few_copies(text: str) -> bool:
    """An `Amount` of 1000 is money."""
    return is_count(text) and not re.search(r"\d{4}", text)


def _is_plain(text: str) -> bool:
    """A number at the foot is one line, and is printed without icons."""
    return all(c.isprintable() and unicodedata.category(c) != "So" for c in text)


def _names_pictures(column: Column) -> bool:
    return 2 * sum(map(is_picture_name, column.texts)) > len(column.texts)


def _name(columns: list[Column]) -> None:
    """A column keeps its own name where a template can use that as it stands."""
    fixed = {"count": "count", "id": "id", "title": "name"}
    for column in columns:
        if column.role in fixed:
            column.name = fixed[column.role]
        elif _word(column.key) == column.key and column.key not in _TAKEN:
            column.name = column.key
    taken = {*_TAKEN, *(column.name for column in columns), *(column.key for column in columns)}
    for number, column in enumerate(columns, 1):
        if not column.name:
            word = _word(column.key) or f"column_{number}"
            column.name = unused(f"{word}_value" if word in _TAKEN else word, taken, "_")
            taken.add(column.name)


def _word(key: str) -> str:
    letters = "".join(c if f"_{c}".isidentifier() and (c.isalnum() or c == "_") else " " for c in key[:40])
    word = "_".join(unicodedata.normalize("NFKC", letters).replace("_", " ").split())
    return word if not word or word.isidentifier() else f"n{word}"
