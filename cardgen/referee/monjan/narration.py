"""Describes a battle step by step."""

from collections.abc import Iterator, Sequence

from cardgen.base.voice import Voice
from cardgen.referee.monjan.battle import BEFORE_THE_BATTLE, Battle, Side, Step
from cardgen.referee.monjan.names import Names
from cardgen.referee.monjan.rules import Rules


class Narrator:
    def __init__(self, rules: Rules, names: Names, sides: Sequence[Side], say: Voice) -> None:
        self._rules, self._names, self._sides, self._say = rules, names, sides, say

    def lines(self, battles: Sequence[Battle], fates: Sequence[str | None]) -> Iterator[str]:
        for index in range(len(self._sides)):
            yield self._introduction(index)
        for index, battle in enumerate(battles, 1):
            yield ""
            if len(battles) > 1:
                yield self._say(f"King against side {index + 1}:", f"キング 対 {self._who(index)}：")
            steps = self._steps(battle, (self._who(0), self._who(index)), (self._sides[0], self._sides[index]))
            yield from (f"{number}. {_sentence(text)}" for number, text in enumerate(steps, 1))
        yield ""
        if self._sides[1].stock and battles[0].winner is None:
            yield self._say(
                "Put the stock's cards aside and turn up more: the battle goes on.",
                "束のカードを横によけ、もう一度めくってバトルを続けます。",
            )
            return
        for index, fate in enumerate(fates):
            yield _sentence(self._fate(self._who(index), fate))

    def _who(self, index: int) -> str:
        if self._sides[index].stock:
            return self._say("the stock", "束")
        return self._say(f"side {index + 1}", f"プレイヤー{index + 1}")

    def _introduction(self, index: int) -> str:
        say, side, who = self._say, self._sides[index], self._who(index)
        monster = self._names.of(side.monster, say)
        cards = self._names.listing(side.cards, say) or say("no ability", "能力なし")
        return _sentence(say(f"{who}: {monster} with {cards}", f"{who}：{monster}（{cards}）"))

    def _steps(self, battle: Battle, who: tuple[str, str], sides: tuple[Side, Side]) -> Iterator[str]:
        say = self._say
        after = [step for step in battle.steps if step.what in ("playback", "virus", "treasure")]
        yield from (self._step(step, who) for step in battle.steps if step not in after)
        first, second = battle.strengths
        if battle.winner is None:
            yield say(f"{first} against {second}: a tie.", f"{first}対{second}で引き分けです。")
        else:
            winner = who[battle.winner]
            yield say(f"{first} against {second}: {winner} wins.", f"{first}対{second}で{winner}の勝ちです。")
        yield from (self._step(step, who) for step in after)
        told = {step.card for step in battle.steps}
        told |= {card for step in battle.steps if step.what == "cancel" for card in step.targets}
        for card in (card for side in sides for card in side.cards if card not in told):
            name = self._names.of(card, say)
            if card.ability == "king" and card in sides[0].cards and len(self._sides) > 2:
                continue
            if card.ability in BEFORE_THE_BATTLE:
                yield say(
                    f"{name} only affects its owner's choice of target, not the result.",
                    f"{name}は攻撃する相手を選ぶときの能力で、勝敗には影響しません。",
                )
            else:
                yield say(f"{name} has no effect on this result.", f"この結果では{name}の効果はありません。")

    def _step(self, step: Step, who: tuple[str, str]) -> str:
        say, own, other = self._say, who[step.side], who[1 - step.side]
        name, targets = self._names.of(step.card, say), self._names.listing(step.targets, say)
        bonus, strength, mos = step.card.amount, step.strength, self._rules.score["treasure"]
        if step.what in ("cancel", "steal") and not targets:
            early = [card for card in self._sides[0].cards if card.ability in BEFORE_THE_BATTLE]
            if step.side == 1 and (used := self._names.listing(early, say)):
                return say(
                    f"{name} comes too late for {used}, which acts before the battle.",
                    f"{name}：{used}はバトルの前に使う能力なので、効きません。",
                )
            return say(f"{name} finds no ability to act on.", f"{name}：対象になる能力がありません。")
        english, japanese = {
            "ignored": (f"{name} means nothing to the stock.", "束では効果がありません。"),
            "cancel": (f"{name} stops {targets}.", f"{targets}を打ち消します。"),
            "steal": (f"{name} takes {targets} for {own}.", f"{own}が{targets}を奪います。"),
            "trans": (f"{name} makes {own}'s strength {strength}.", f"{own}の強さが{strength}になります。"),
            "boost": (
                f"{name} adds {bonus} to {own}'s strength, making {strength}.",
                f"{own}の強さに{bonus}を足して{strength}になります。",
            ),
            "revolution": (
                f"{name} reverses the order: the lower strength wins.",
                "強さの小さいほうが勝ちます。",
            ),
            "kill": (
                f"{name} defeats {other}, whatever the strengths.",
                f"強さに関係なく{other}が負けます。",
            ),
            "playback": (
                f"{name} lets {own} undo the battle, which ends the attack; what follows assumes that it does.",
                f"{own}はバトルを取り消して、攻撃を終わらせることができます。以下は取り消した場合です。",
            ),
            "virus": (f"{name} keeps {other} from being pooled.", f"{other}は勝ってもプールできません。"),
            "treasure": (f"{name} adds {mos} mos if {own} goes out.", f"{own}が上がれば{mos} mos追加です。"),
        }[step.what]
        return say(english, f"{name}：{japanese}")

    def _fate(self, who: str, fate: str | None) -> str:
        say = self._say
        if fate is None:
            return say("the stock's cards are put aside.", "めくったカードは束の横によけます。")
        if fate == "pooled":
            return say(f"{who} pools its set.", f"{who}はセットをプールします。")
        if fate == "stays":
            return say(
                f"{who}'s set stays on the table, face up, and may fight again.",
                f"{who}のセットは表向きで場に残り、またバトルできます。",
            )
        where = say(" face up into its own row", "自分の捨て札の列に表向きで")
        if self._sides[1].stock:
            where = say(" face down beside the stock", "束の横に裏向きで")
        return say(
            f"{who} discards one card of its set{where}, takes back the other two and draws one.",
            f"{who}はセットの1枚を{where}捨て、残り2枚を手札に戻して1枚引きます。",
        )


def _sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
