"""A colour and a mark for each kind of card: fitting ones where the kind's name suggests them."""

import itertools
import re
from typing import NamedTuple

from cardgen.color import BLACK, parse_color
from cardgen.starter.pictures import folded


class Look(NamedTuple):
    ink: str
    mark: str


PLAIN = Look("#3d5a80", "rosette")
_SUGGESTED = {
    Look("#2563b0", "drop"): "blue water tide ice sea aqua blau bleu azul u 青 水 氷 海",
    Look("#c0392b", "flame"): "red fire flame ember rot rouge rojo r 赤 火 炎",
    Look("#2b7a43", "leaf"): "green nature forest grove wood grass plant grün vert verde g 緑 木 草 森 自然",
    Look("#6f42a8", "star"): "purple violet magic arcane psychic spell 紫 魔 魔法 呪文",
    Look("#b35a0c", "bolt"): "orange thunder lightning electric event action 橙 雷 イベント",
    Look("#0f7780", "gem"): "teal cyan item artifact equipment アイテム 道具 装備",
    Look("#b0306f", "heart"): "pink love heal healing hearts 桃 回復",
    Look("#7a5533", "peak"): "brown earth rock stone land location 茶 土 地 岩",
    Look("#3a3452", "moon"): "black dark shadow night death void b 黒 闇 影 夜",
    Look("#94700a", "sun"): "yellow white light holy sun w 黄 白 光 聖",
    Look("#566270", "shield"): "grey gray metal steel defense defence neutral colorless colourless 灰 鋼 防御 無",
    Look("#8c2f39", "sword"): "attack weapon warrior 攻撃 武器",
    Look("#36786a", "gust"): "air wind storm sky 風 空",
    Look("#876a12", "coin"): "gold money treasure resource 金 財宝",
}
# White text on anything darker has a contrast of 4.5 to 1.
_LIGHTEST = 1.05 / 4.5 - 0.05


def looks(kinds: list[str]) -> dict[str, Look]:
    """Kinds that differ only in case or width are one, as they are in a table."""
    distinct = list({folded(kind).strip(): kind for kind in reversed(kinds)}.values())
    distinct.sort(key=kinds.index)
    chosen: dict[str, Look] = {}
    for kind in distinct:
        look = next((look for look, words in _SUGGESTED.items() if folded(kind) in words.split()), None)
        if look and look not in chosen.values():
            chosen[kind] = look
    spare = [look for look in _SUGGESTED if look not in chosen.values()]
    # A flame or a drop would say something about the kind; a gem or a star says less.
    spare.sort(key=lambda look: look.mark in ("flame", "drop", "leaf", "heart", "coin", "peak", "gust"))
    # Once those run out, each colour is paired with another's mark.
    mixed = (Look(a.ink, b.mark) for a, b in itertools.cycle(itertools.pairwise(_SUGGESTED)))
    supply = itertools.chain(spare, mixed)
    for kind in distinct:
        if re.fullmatch(r"#(?:[0-9a-fA-F]{3}){1,2}", kind):
            chosen[kind] = Look(_dark_enough(kind), next(supply).mark)
        elif kind not in chosen:
            chosen[kind] = next(supply)
    return {kind: chosen[kind] for kind in distinct}


def _dark_enough(text: str) -> str:
    color = parse_color(text)
    while color.luminance > _LIGHTEST:
        color = color.mixed(BLACK, 0.04)
    return color.hex
