"""Columns that belong together, such as `Bonus1 type` and `Bonus1 num`, and so print on one line."""

import re
from typing import NamedTuple

from cardgen.new.columns import Column, capitalized

_MOST_MEMBERS = 24
_MAY_JOIN = ("stat", "detail", "type", "text", "flag")
# What a member's own word says about it. These need no label, and print in this order.
_PARTS = {
    "name": r"name|title|名前?",
    "amount": r"num|number|amount|qty|quantity|count|value|val|n|数|値|量",
    "kind": r"type|kind|resource|res|colou?r|種類|種別",
    "": r"(?!)",
    "text": r"text|desc(?:ription)?|effect|rules?|効果|テキスト|説明",
}
# Headers that share one of these first words are not a group.
_NO_GROUP = re.compile(r"card|front|base|max|min|start(?:ing)?|total|is|has|can|no|number|num|the|on|when|if|to")
# Headers that share one of these last words are a group, as `Gold cost` and `Wood cost` are.
_LAST_WORDS = ("cost", "price", "gain", "reward", "income", "production", "bonus", "コスト")


class Member(NamedTuple):
    column: Column
    part: str
    label: str


class Group(NamedTuple):
    label: str
    members: list[Member]

    @property
    def is_amounts(self) -> bool:
        """Such as a cost in each resource, of which a card shows those that are not 0."""
        return all(not member.part and (member.column.is_numbers or member.column.is_flags) for member in self.members)

    def with_part(self, *parts: str) -> list[Member]:
        return [member for member in self.members if member.part in parts]


def find_groups(columns: list[Column]) -> list[Group]:
    """Their members get the role `member`."""
    candidates: dict[str, list[tuple[Column, str]]] = {}
    for column in columns:
        if column.role in _MAY_JOIN and column.label and (split := _split(column.key)):
            candidates.setdefault(split[0], []).append((column, split[1]))
    # In `Unit name, Unit attack, Unit health` the first word only says what the card is.
    subjects = {column.key.partition("_")[0] for column in columns if column.role == "title"}
    groups = []
    for stem, found in candidates.items():
        own = [(column, "") for column in columns if column.key == stem and column.role in _MAY_JOIN]
        if len(found) == 1 and _part(found[0][1]) in ("kind", "amount"):
            found = own + found
        if 1 < len(found) <= _MOST_MEMBERS and stem not in subjects and not _NO_GROUP.fullmatch(stem):
            members = [Member(c, _part(rest) if rest else "amount", _label(rest)) for c, rest in found]
            members.sort(key=lambda member: list(_PARTS).index(member.part))
            groups.append(Group(_label(stem), members))
            for column, _ in found:
                column.role = "member"
    return groups


def _split(key: str) -> tuple[str, str] | None:
    """The group's words, and the member's own."""
    key = re.sub(r"[()\[\].:/]+", "_", key).strip("_")
    if match := re.fullmatch(r"(\D+?)_*([0-9]{1,2})_*([^\W\d_].*)", key):
        return f"{match[1]}_{match[2]}", match[3]
    if match := re.fullmatch(r"(?:(\D+)_)?([^\W\d_]+)_?([0-9]{1,2})", key):
        # `Bonus type 1`; or `Type 1` beside `Amount 1`, which have only their number in common.
        return (f"{match[1]}_{match[3]}" if match[1] else match[3], match[2]) if _part(match[2]) else None
    start, _, last = key.rpartition("_")
    if start and last in _LAST_WORDS:
        return last, start
    first, _, rest = key.partition("_")
    return (first, rest) if rest else None


def _part(word: str) -> str:
    return next((part for part, pattern in _PARTS.items() if re.fullmatch(pattern, word)), "")


def _label(words: str) -> str:
    text = " ".join(words.replace("_", " ").split())
    return "" if text.isdigit() else capitalized(text)
