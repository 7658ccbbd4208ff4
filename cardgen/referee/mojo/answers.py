"""`cardgen score` for Mojo."""

from collections.abc import Sequence

from cardgen.base.values import Fields
from cardgen.base.voice import Voice
from cardgen.game.model import Game
from cardgen.referee import reading
from cardgen.referee.answer import Answer, Table
from cardgen.referee.mojo.rules import Rules, read_hands, read_rules
from cardgen.referee.mojo.scoring import could_end_round, round_data


def score(game: Game, arguments: Sequence[str], say: Voice, holder: int = 1) -> Answer:
    rules = read_rules(game)
    hands = read_hands(rules, arguments)
    data = round_data(rules, hands, holder)
    blocks: list[str | Table] = [_table(game, rules, data, say)]
    if len(hands) > 1:
        blocks += _verdict(rules, data, say)
        if not could_end_round(rules, hands, holder - 1):
            most = rules.mojo_time_at(len(hands))
            blocks.append(
                say(
                    f"Check --holder: whoever ends a round has at most {most} cards, and nobody else has none.",
                    f"--holder を確認してください。ラウンドを終えた人のカードは{most}枚以下で、"
                    "ほかの人は1枚以上持っているはずです。",
                )
            )
    return Answer(data, blocks)


def _table(game: Game, rules: Rules, data: Fields, say: Voice) -> Table:
    colors = list(dict.fromkeys(rules.colors.values()))
    table = game.tables.get("color", {})
    names = [reading.label(table.get(color, {}).get("name"), say.lang, color) for color in colors]
    rows = []
    for seat, hand in enumerate(data["hands"]):
        holds = len(data["hands"]) > 1 and seat + 1 == data["holder"]
        rows.append(
            (
                f"{seat + 1}{say(' Mojo', ' モジョ') if holds else ''}",
                " ".join(map(str, hand)) or "-",
                *(str(data["counted"][seat].get(color, "-")) for color in colors),
                str(data["raw"][seat]),
                str(data["scores"][seat]),
            )
        )
    head = (say("Player", "席"), say("Cards", "カード"), *names, say("Sum", "合計"), say("Score", "減点"))
    return Table(head, rows, text_columns=2)


def _verdict(rules: Rules, data: Fields, say: Voice) -> list[str]:
    holder, penalty = data["holder"], rules.penalty
    if data["undercut"]:
        lowest = data["raw"].index(min(data["raw"])) + 1
        return [
            say(
                f"Player {lowest} is lower than player {holder}, who holds the Mojo card and adds {penalty}.",
                f"プレイヤー{lowest}のほうが少ないので、モジョカードを持つプレイヤー{holder}は+{penalty}です。",
            ),
            say(
                f"Next round: side +{penalty}, anticlockwise; player {holder} starts.",
                f"次のラウンド：+{penalty}の面、反時計回り。プレイヤー{holder}から始めます。",
            ),
        ]
    result = say("scores their cards and adds nothing", "カードの分だけ減点され、追加はありません")
    result, side = (say("scores 0", "減点は0です"), "0") if rules.published else (result, "+0")
    return [
        say(
            f"Nobody is lower than player {holder}, who holds the Mojo card and so {result}.",
            f"モジョカードを持つプレイヤー{holder}より少ない人はいないので、{result}。",
        ),
        say(
            f"Next round: side {side}, clockwise; player {holder} starts.",
            f"次のラウンド：{side}の面、時計回り。プレイヤー{holder}から始めます。",
        ),
    ]
