"""The lines that are not cards. A zone's heading moves the cards below it; a type's only groups them."""

import difflib
import re
from collections.abc import Iterable
from functools import cached_property
from typing import Literal, NamedTuple

from cardgen.decks.lists.names import loose

MAIN = "main"
MAYBE = "maybe"

_ZONE_WORDS = {
    MAIN: "deck maindeck mainboard md decklist メイン メインデッキ メインボード デッキ デッキリスト 山札",
    "side": "sideboard sidedeck sb サイド サイドボード サイドデッキ",
    "extra": "extradeck exdeck エクストラ エクストラデッキ EXデッキ",
    "commander": "commanders commandzone 統率者 コマンダー 統率領域",
    "companion": "相棒",
    "leader": "leaders リーダー リーダーカード",
    MAYBE: "maybeboard considering 検討中 候補",
}
_TOTAL_WORDS = "total totalcards cardstotal cards 合計 総数 計 合計枚数 総枚数"
_TYPE_WORDS = """
artifact asset agenda ally attachment battle character creature enchantment energy equipment event hardware
ice instant item land location monster operation other planeswalker pokemon program resource skill sorcery
spell stadium supporter tool trainer trap treachery unit upgrade
action hero identity nonland noncreature permanent site song support weapon
土地 クリーチャー 呪文 スペル インスタント ソーサリー エンチャント アーティファクト プレインズウォーカー
モンスター 魔法 罠 トラップ ポケモン トレーナーズ グッズ サポート スタジアム エネルギー キャラクター
イベント ユニット アイテム その他
"""
_TOKEN_WORDS = re.compile("(tokens?|emblems?|トークン)(cards?|カード|(and|&)(extras|emblems))?")
# `Instants & Sorceries` is two types, and `Basic Lands` one.
_BETWEEN_TYPES = re.compile(r"(?i) and | ?[&/+・,、] ?")
_QUALIFIER = re.compile(r"(?i)^(?:(?:basic|special|other|non-?basic) |基本|特殊|その他の)")
_COMMENT = re.compile("#|//")
_DECORATION = "#/!=-*_◆◇■□▼▽▶★☆●○~ "
_STATED = re.compile(r"(.*?[^ :,;-])[ :,;-]*+[(\[]?(?:計|全)?([0-9]{1,6}) ?(?:枚|cards?)?[)\]]?", re.IGNORECASE)
# What headings start or end with. A single bullet belongs to a card, and so does a count with nothing round it.
_MARKED = re.compile(r"^[#/!=◆◇■□▼▽▶★☆]|^[-*]{2}|:$|(\d ?\w*[)\]]|: ?\d+| - \d+)$")
_BRACKETED = re.compile(r"[【\[<〈〔](.+?)[】\]>〉〕](.*)")
_ABOUT_THE_DECK = re.compile(
    r"(?i)(name|deck ?name|deck|title|author|player|format|date|デッキ名|作成者|フォーマット) ?[:=] ?\S|https?://\S+$"
)


class Heading(NamedTuple):
    """`marked` says that it is written like a heading, and `comment` like a comment."""

    kind: Literal["zone", "type", "total", "unknown"]
    word: str
    stated: int | None
    marked: bool
    comment: bool


class Vocabulary:
    def __init__(self, zones: Iterable[str], types: Iterable[str]) -> None:
        """The game's own words. A game's `sideboard` answers to `Side` and `サイド` too."""
        usual = {loose(word): zone for zone, words in _ZONE_WORDS.items() for word in (zone, *words.split())}
        self.own_zones = {loose(zone): zone for zone in zones}
        renamed = {usual[word]: zone for word, zone in self.own_zones.items() if word in usual}
        self.zones = {word: renamed.get(zone, zone) for word, zone in usual.items()}
        for word, zone in self.own_zones.items():
            self.zones |= dict.fromkeys((f"{word}deck", f"{word}s"), zone)
        self.zones |= self.own_zones
        self.main = self.zones[MAIN]
        self._own_words = types
        self._totals = set(map(loose, _TOTAL_WORDS.split()))

    @cached_property
    def _types(self) -> set[str]:
        """Worked out late, since most lists have no heading and a large game has many words."""
        return {loose(word) for word in _TYPE_WORDS.split()} | self._own_types

    @cached_property
    def _own_types(self) -> set[str]:
        return set(map(loose, self._own_words))

    def is_own_type(self, text: str) -> bool:
        return not self._own_types.isdisjoint(_forms(loose(text)))

    def zone(self, text: str) -> str | None:
        return self.zones.get(loose(text))

    def near_zone(self, text: str) -> str | None:
        near = difflib.get_close_matches(loose(text)[:30], self.zones, n=1, cutoff=0.85)
        return self.zones[near[0]] if near else None

    def is_outside_the_deck(self, zone: str) -> bool:
        return zone == MAYBE and MAYBE not in self.own_zones

    def heading(self, line: str) -> Heading:
        word = line.strip(_DECORATION + ":,;")
        if bracketed := _BRACKETED.fullmatch(word):
            word = bracketed[1] + bracketed[2]
        marked = bool(bracketed or _MARKED.search(line))
        word, stated = self._with_number(word)
        return Heading(self._kind(word), word, stated, marked, bool(_COMMENT.match(line)))

    def _with_number(self, text: str) -> tuple[str, int | None]:
        """A heading's word, and the number of cards that it states."""
        if self.zone(text):
            return text, None
        if match := _STATED.fullmatch(text):
            return match[1], int(match[2])
        if match := re.fullmatch(r"([0-9]{1,6}) (.+)", text):
            number, word = match.groups()
            # `24 Lands` heads a group, but `4 Land` is a card that the game lacks.
            if word.lower().endswith(("s", "total")) or self.zone(word):
                return word, int(number)
        return text, None

    def _kind(self, word: str) -> Literal["zone", "type", "total", "unknown"]:
        key = loose(word)
        if key in self.zones:
            return "zone"
        if key in self._totals:
            return "total"
        parts = [_QUALIFIER.sub("", part) for part in _BETWEEN_TYPES.split(word)]
        return "type" if is_tokens_heading(word) or self._is_type(word) or all(map(self._is_type, parts)) else "unknown"

    def _is_type(self, word: str) -> bool:
        key = loose(word)
        return bool(key) and not self._types.isdisjoint(_forms(key))


def _forms(key: str) -> set[str]:
    return {key, f"{key}s", re.sub("ies$", "y", key), re.sub("es$", "", key), re.sub("(s|cards?|カード)$", "", key)}


def is_tokens_heading(word: str) -> bool:
    return bool(_TOKEN_WORDS.fullmatch(loose(word)))


def is_about_the_deck(line: str) -> bool:
    return bool(_ABOUT_THE_DECK.match(line))
