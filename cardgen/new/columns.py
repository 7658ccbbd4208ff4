"""A spreadsheet's columns, with translations of one another joined."""

import json
import re
from collections import Counter
from dataclasses import dataclass, field

from cardgen.base.values import Value, as_number, printed
from cardgen.new.plan import one_line
from cardgen.read.headers import field_name
from cardgen.read.spreadsheet import Table

# Codes that are also common words or endings (id, no, it, to, hp) count only after a dot or in brackets.
_LANGUAGES = {
    "en": "en eng english 英語 英",
    "ja": "ja jp jpn japanese 日本語 和",
    "de": "de german deutsch",
    "fr": "fr french français",
    "es": "es spanish español",
    "it": "italian italiano",
    "pt": "pt portuguese português",
    "nl": "nl dutch",
    "pl": "pl polish",
    "ru": "ru russian",
    "ko": "ko kr korean 韓国語 한국어",
    "zh": "zh cn chinese 中国語 中文",
}
_RARER_CODES = "it cs da el fi hu nb ro sk sv tr uk vi"
_CODES = {word: code for code, words in _LANGUAGES.items() for word in words.split()}
# People type these for "none".
DASHES = ("-", "–", "—", "－", "ー")
_YES = ("true", "yes", "y", "x", "✓", "✔", "○", "〇", "はい", "あり")
_NO = ("false", "no", "n", "×", "いいえ", "なし", *DASHES)
_ABBREVIATIONS = ("atk", "def", "dmg", "str", "dex", "int", "spd", "exp", "lvl")
_MOST_PREFIXES, _LINE_WIDTH = 20, 20
# In JSON these hold the card's own values, and say nothing about them.
_WRAPPERS = r"(?i)^(?:stats|attributes|attrs|properties|props|data|fields|values|info|details|system) (?=\S)"
_SCRIPTS = {"ja": "[ぁ-ヿ]", "ko": "[가-힣]", "ru": "[а-я]"}


class Variant:
    """One column of the file."""

    def __init__(self, table: Table, name: str, header: str) -> None:
        self.field, self.header = name, header
        # Rows with no copies count too: the loader checks their table keys and translations as well.
        self.values: list[Value] = [row.count if name == "count" else row.values.get(name) for row in table.rows]


@dataclass(eq=False)
class Column:
    """What becomes one field. `variants` is by language, with "" for a header that names no language."""

    key: str
    variants: dict[str, Variant]
    role: str = ""
    name: str = ""
    texts: list[str] = field(default_factory=list)

    @property
    def first(self) -> Variant:
        return next(iter(self.variants.values()))

    @property
    def headers(self) -> str:
        return ", ".join(one_line(variant.header) for variant in self.variants.values())

    @property
    def label(self) -> str:
        """Nothing for a column of a file that has no header."""
        header = one_line(self.first.header)
        if re.fullmatch(r"column_[a-z]", header):
            return ""
        bare = header if "" in self.variants else _without_language(header)
        text = _words(bare).replace("_", " ").strip() or header
        return capitalized(text) if text.isascii() and text.islower() else text

    @property
    def face_label(self) -> str:
        """On its own face of the card, `Back power` is `Power`."""
        side = "back" if self.role == "back_line" else "front"
        words = re.sub(rf"(?i)^{side} | {side}$", "", self.label)
        return words[:1].upper() + words[1:] if words != self.label else words

    @property
    def all_texts(self) -> list[str]:
        """In every language."""
        return [printed(value) for variant in self.variants.values() for value in variant.values if value is not None]

    @property
    def lists(self) -> list[list[Value]]:
        return [value for variant in self.variants.values() for value in variant.values if isinstance(value, list)]

    @property
    def list_items(self) -> list[str]:
        return [printed(item) for items in self.lists for item in items]

    @property
    def keys(self) -> list[str]:
        """What a table of this column must list."""
        return self.list_items or self.texts

    @property
    def is_numbers(self) -> bool:
        return all(as_number(text) is not None or text in DASHES for text in self.texts)

    @property
    def has_dashes(self) -> bool:
        return not set(DASHES).isdisjoint(self.texts)

    @property
    def blanks(self) -> str:
        """As a list in an expression."""
        return json.dumps(["", *(dash for dash in DASHES if dash in self.texts)], ensure_ascii=False)

    @property
    def is_flags(self) -> bool:
        """Whether it holds only yes and no. In a column of only `X`, that is a variable number and not a tick."""
        is_yes_or_no = all(text.lower() in (*_YES, *_NO) for text in self.texts)
        return is_yes_or_no and bool(set(self.texts) - {"X", *DASHES})

    @property
    def yes_test(self) -> str:
        """What follows the field's name in an expression that is true where a flag is set."""
        words = [word for word in _YES if word == "yes" or word in map(str.lower, self.texts)]
        is_boolean = set(self.texts) <= {"true", "false"}
        return "" if is_boolean else f" | string | lower in {json.dumps(words, ensure_ascii=False)}"

    @property
    def is_lines(self) -> bool:
        """Whether its cells are lists of sentences."""
        is_lists = len(self.lists) == len(self.all_texts)
        return is_lists and any(width(item) > _LINE_WIDTH for item in self.list_items)

    @property
    def line_prefixes(self) -> list[str]:
        """Some tools begin each line of a list with its kind, as in `property | Range | 30 ft`."""
        items = self.list_items
        found = [match[0] for item in items if (match := re.match(r"[a-z_]{1,20} \| ", item))]
        return list(dict.fromkeys(found))[:_MOST_PREFIXES] if self.is_lines and 2 * len(found) > len(items) else []

    @property
    def layout_lines(self) -> list[str]:
        """The lines of such a list that only draw a rule or leave room."""
        items = self.list_items if self.line_prefixes else ()
        return list(dict.fromkeys(i for i in items if re.fullmatch(r"(?:ruler?|fill)?(?: \| [0-9]{1,2})?", i)))[:20]

    def copy_as(self, role: str, name: str) -> "Column":
        """A second field with another role, read from this column's first language."""
        texts = [printed(value) for value in self.first.values if value is not None]
        return Column(self.key, {"": self.first}, role, name, texts)

    @property
    def mean_width(self) -> float:
        return sum(map(width, self.texts)) / max(1, len(self.texts))

    @property
    def most_width(self) -> int:
        return max(map(width, self.texts), default=0)


def capitalized(words: str) -> str:
    is_abbreviation = (len(words) < 3 and words.isalpha()) or words in _ABBREVIATIONS
    return words.upper() if is_abbreviation else words.capitalize()


def width(text: str) -> int:
    """In Latin letters; a kanji is two."""
    return len(text) + sum(character >= "\u2e80" for character in text)


def read_columns(table: Table) -> tuple[list[Column], list[str]]:
    """The columns in the file's order, and the game's languages."""
    variants = [Variant(table, name, header) for name, header in zip(table.fields, table.headers, strict=True)]
    keys = {variant: field_name(_words(variant.header)) for variant in variants}
    uses = Counter([*keys.values(), *(variant.field for variant, key in keys.items() if key != variant.field)])
    keys = {v: key if uses[key] == 1 and v.field != "count" and key != "count" else v.field for v, key in keys.items()}
    split = {variant: _split(key, set(keys.values())) for variant, key in keys.items()}
    # `Name (EN)` alone is only a header; a translation needs two columns.
    stems = [stem for stem, _ in split.values()]
    columns: dict[str, Column] = {}
    for variant, (stem, lang) in split.items():
        taken = columns[stem].variants if stem in columns else {}
        if stem in ("count", "id") or stems.count(stem) < 2 or lang in taken:
            stem, lang = keys[variant], ""
        columns.setdefault(stem, Column(stem, {})).variants[lang] = variant
    for column in columns.values():
        column.variants = dict(sorted(column.variants.items(), key=lambda item: item[0] != ""))
        rows = zip(*(variant.values for variant in column.variants.values()), strict=True)
        firsts = (next((value for value in row if value is not None), None) for row in rows)
        column.texts = [printed(value) for value in firsts if value is not None]
    return list(columns.values()), _languages(list(columns.values()))


def _words(header: str) -> str:
    """`manaCost` is `mana cost`, and `stats attack` is `attack`."""
    header = re.sub(_WRAPPERS, "", header)
    return re.sub(r"(?<=[a-z]{2})[A-Z](?=[a-z])", lambda match: f" {match[0].lower()}", header)


def _split(name: str, others: set[str]) -> tuple[str, str]:
    """`name.ja`, `name_jp`, `name_(japanese)`, `japanese_name` and `英語名` each give a stem and a language."""
    if match := re.fullmatch(r"(.+?)(\.|_?[(\[]|[_:/])([^\W_]+)(?:_[a-z]{2})?[)\]]?", name):
        rarer = match[2] != "_" and match[3] in _RARER_CODES.split()
        if rarer or match[3] in _CODES:
            return match[1].rstrip("_"), _CODES.get(match[3], match[3])
    if (match := re.fullmatch(r"([^\W_]+)_(.+)", name)) and match[1] in _CODES:
        # These three are words too, so they count only beside another language.
        is_word = match[1] in ("de", "es", "en") and sum(f"{code}_{match[2]}" in others for code in _CODES) < 2
        return (name, "") if is_word else (match[2], _CODES[match[1]])
    return name, ""


def _without_language(header: str) -> str:
    for pattern in (r"(.+?)[\s._:/(\[（-]+([^\W_]+)(?:[-_][A-Za-z]{2})?[)\]）]?", r"(?=[^\W_]+[\s_]+(.+))([^\W_]+).+"):
        match = re.fullmatch(pattern, header)
        if match and match[2].lower() in (*_CODES, *_RARER_CODES.split()):
            return match[1]
    return header


def _languages(columns: list[Column]) -> list[str]:
    named = list(dict.fromkeys(lang for column in columns for lang in column.variants if lang))
    plain = [column for column in columns if "" in column.variants and (len(column.variants) > 1 or not named)]
    if not plain:
        return named
    text = "".join("".join([c.headers, *map(printed, c.variants[""].values[:200])]) for c in plain)
    shares = {lang: len(re.findall(letters, text)) for lang, letters in _SCRIPTS.items()}
    # Kanji with no kana at all could be Chinese, but a list of Japanese names looks the same.
    shares["ja"] += len(re.findall("[一-鿿]", text))
    shares["en"] = len(re.findall("[a-z]", text)) // 5
    return list(dict.fromkeys([max(reversed(shares), key=shares.__getitem__), *named]))
