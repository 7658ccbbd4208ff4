"""A colour and a mark for each kind of card: fitting ones where the kind's name suggests them."""

import itertools
import re
from typing import NamedTuple

from cardgen.graphics.color import css_color, darkened_for_white_text, parse_color
from cardgen.new.plan import folded


class Emblem(NamedTuple):
    ink: str
    mark: str


PLAIN = Emblem("#3d5a80", "rosette")
_SUGGESTED = {
    Emblem("#2563b0", "drop"): "blue water tide ice sea aqua blau bleu azul u 青 水 氷 海",
    Emblem("#c0392b", "flame"): "red fire flame ember rot rouge rojo r 赤 火 炎",
    Emblem("#2b7a43", "leaf"): "green nature forest grove wood grass plant grün vert verde g 緑 木 草 森 自然",
    Emblem("#6f42a8", "star"): "purple violet magic arcane psychic spell 紫 魔 魔法 呪文",
    Emblem("#b35a0c", "bolt"): "orange thunder lightning electric event action 橙 雷 イベント",
    Emblem("#0f7780", "gem"): "teal cyan item artifact equipment アイテム 道具 装備",
    Emblem("#b0306f", "heart"): "pink love heal healing hearts 桃 回復",
    Emblem("#7a5533", "peak"): "brown earth rock stone land location 茶 土 地 岩",
    Emblem("#3a3452", "moon"): "black dark shadow night death void b 黒 闇 影 夜",
    Emblem("#94700a", "sun"): "yellow white light holy sun w 黄 白 光 聖",
    Emblem("#566270", "shield"): "grey gray metal steel defense defence neutral colorless colourless 灰 鋼 防御 無",
    Emblem("#8c2f39", "sword"): "attack weapon warrior 攻撃 武器",
    Emblem("#36786a", "gust"): "air wind storm sky 風 空",
    Emblem("#876a12", "coin"): "gold money treasure resource 金 財宝",
}


def is_hex_color(text: str) -> bool:
    return bool(re.fullmatch(r"#(?:[0-9a-fA-F]{3}){1,2}", text))


def emblems(kinds: list[str]) -> dict[str, Emblem]:
    """Kinds that differ only in case or width are one, as they are in a table."""
    first_spellings: dict[str, str] = {}
    for kind in kinds:
        first_spellings.setdefault(folded(kind).strip(), kind)
    distinct = list(first_spellings.values())
    chosen: dict[str, Emblem] = {}
    for kind in distinct:
        emblem = next((emblem for emblem, words in _SUGGESTED.items() if folded(kind) in words.split()), None)
        if emblem and emblem not in chosen.values():
            chosen[kind] = emblem
    spare = [emblem for emblem in _SUGGESTED if emblem not in chosen.values()]
    # A flame or a drop would suggest a meaning that the kind may not have, so neutral marks come first.
    spare.sort(key=lambda emblem: emblem.mark in ("flame", "drop", "leaf", "heart", "coin", "peak", "gust"))
    # Once those run out, each colour is paired with another's mark.
    mixed = (Emblem(a.ink, b.mark) for a, b in itertools.cycle(itertools.pairwise(_SUGGESTED)))
    supply = itertools.chain(spare, mixed)
    are_color_names = all(kind.isalpha() and kind.lower() != "transparent" and css_color(kind) for kind in distinct)
    for kind in distinct:
        if is_hex_color(kind) or (are_color_names and kind not in chosen):
            chosen[kind] = Emblem(darkened_for_white_text(parse_color(kind), 0.04).hex, next(supply).mark)
        elif kind not in chosen:
            chosen[kind] = next(supply)
    return {kind: chosen[kind] for kind in distinct}
