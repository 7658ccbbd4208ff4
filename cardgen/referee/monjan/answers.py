"""`cardgen score` and `cardgen battle` for Monjan."""

from collections.abc import Sequence

from cardgen.base.voice import Voice
from cardgen.game.model import Game
from cardgen.referee import reading
from cardgen.referee.answer import Answer, Table
from cardgen.referee.errors import RefereeError
from cardgen.referee.monjan import scoring
from cardgen.referee.monjan.battle import attack_data, fight, read_sides
from cardgen.referee.monjan.hands import Arrangement, Record, Win, best_win, completions, judge, wins, without
from cardgen.referee.monjan.names import Names
from cardgen.referee.monjan.narration import Narrator
from cardgen.referee.monjan.rules import SETS, Copy, Rules, read_rules
from cardgen.referee.monjan.sets import Set


def battle(game: Game, arguments: Sequence[str], say: Voice, stock: bool = False) -> Answer:
    rules = read_rules(game)
    names = Names(game, rules)
    sides = read_sides(names.find(arguments), stock)
    battles = [fight(sides[0], other) for other in sides[1:]]
    data = attack_data(sides, battles)
    return Answer(data, [*Narrator(rules, names, sides, say).lines(battles, data["fates"])])


def score(
    game: Game,
    arguments: Sequence[str],
    say: Voice,
    players: int | None = None,
    lost: bool = False,
    pooled: Sequence[str] = (),
    unwon: Sequence[str] = (),
    treasure: bool | None = None,
) -> Answer:
    rules = read_rules(game)
    names = Names(game, rules)
    players = rules.checked_players(players)
    cards, pool = scoring.read_cards(names, arguments, pooled)
    scoring.check_size(rules, cards)
    record = scoring.stated_record(rules, cards, names.ids(" ".join(unwon)), treasure)
    if losers := [card for each in pool if (card := each.battle_card) and card not in record.won]:
        english, japanese = names.wording(losers)
        raise RefereeError(
            f"{english} is in both --pooled and --unwon, but a pooled action set has won",
            f"{japanese}が --pooled と --unwon の両方にありますが、プールできるのは勝ったセットだけです",
        )
    groups = scoring.typed_groups(names, arguments)
    laid = scoring.fixed_sets(groups, pool)
    held = without(cards, laid)
    possible, free = wins(rules, held, record, lost, laid), best_win(rules, cards, record, lost)
    if not possible:
        answer = _no_win(rules, names, held, record, laid, say)
        return answer._replace(blocks=answer.blocks + _not_regrouped(free, 0, say))
    shown = scoring.as_typed([*(each.cards for each in pool), *(g for g in groups if without(g, pool))])
    typed = judge(rules, shown, record, lost) if shown else None
    win = max(possible, key=lambda each: (each.value, typed is not None and _same_sets(each, typed)))
    regrouped = typed is not None and typed.value < win.value
    data = {**scoring.win_data(rules, win, players), "regrouped": regrouped}
    blocks: list[str | Table] = [
        _groups(names, win.arrangement, say),
        _items(game, win, say),
        _who_pays(win, data["payments"], say),
        *_not_regrouped(free, win.value, say),
    ]
    if (least := (typed or min(possible, key=lambda each: each.value)).value) < win.value:
        blocks.append(_better_grouping(least, regrouped, say))
    return Answer(data, blocks)


def _same_sets(one: Win, other: Win) -> bool:
    return set(one.arrangement.sets) == set(other.arrangement.sets)


def _not_regrouped(free: Win | None, value: int, say: Voice) -> list[str | Table]:
    """`free` is the best win if every card could move."""
    if free is None or free.value <= value:
        return []
    return [
        say(
            f"Another grouping would be worth {free.value}, but a set on the table cannot be regrouped.",
            f"組み替えれば{free.value} mosになりますが、場に出したセットは組み替えられません。",
        )
    ]


def _better_grouping(least: int, regrouped: bool, say: Voice) -> str:
    if regrouped:
        used = say(
            f"A better grouping was used: yours is worth {least}.",
            f"得点の多い形に組み替えました（入力の形では{least} mos）。",
        )
    else:
        used = say(
            f"The best grouping was used: another is worth {least}.",
            f"得点の最も多い形を選びました（別の形では{least} mos）。",
        )
    return used + say(
        " Pooled sets cannot be regrouped, so name each with --pooled.",
        "プールしたセットは組み替えられないので、--pooled で指定してください。",
    )


def _groups(names: Names, arrangement: Arrangement, say: Voice) -> Table:
    rows: list[tuple[str, ...]] = []
    for each in arrangement.sets:
        kind = say(each.kind, "続き数字" if each.kind == "run" else "同数字")
        role = say("Action", "アクション") if each.battle_card else say("Through", "スルー")
        rows.append((say(f"{role} {kind}", f"{role}（{kind}）"), names.listing(each.cards, say)))
    for label, cards in (
        (say("Double", "ダブル"), arrangement.double),
        (say("Spare", "余り"), arrangement.spare),
    ):
        if cards:
            rows.append((label, names.listing(cards, say)))
    return Table((say("Group", "形"), say("Cards", "カード")), rows, text_columns=2)


def _items(game: Game, win: Win, say: Voice) -> Table:
    why = {
        "two_runs": say(" (two runs)", "（2セット）"),
        "three_runs": say(" (three runs)", "（3セット）"),
    }
    rows: list[tuple[str, ...]] = [
        (reading.label(game.tables["score"][row].get("name"), say.lang, row) + why.get(row, ""), str(amount))
        for row, amount in win.items.items()
    ]
    return Table((say("Score", "得点"), "mos"), [*rows, (say("Total", "合計"), str(win.value))])


def _who_pays(win: Win, payments: Sequence[int], say: Voice) -> str:
    each, payers = payments[0], len(payments)
    if "lost" in win.items:
        return say(f"Lost! The discarder pays {each} mos.", f"ロスト！　捨てた人が{each} mosを払います。")
    if payers == 1:
        return say(f"Judgement! The other player pays {each} mos.", f"ジャッジメント！　相手が{each} mosを払います。")
    return say(
        f"Judgement! The other {payers} players pay {each} mos each.",
        f"ジャッジメント！　ほかの{payers}人が{each} mosずつ払います。",
    )


def _no_win(
    rules: Rules, names: Names, cards: Sequence[Copy], record: Record, laid: Sequence[Set], say: Voice
) -> Answer:
    reason, nearest = scoring.why_no_win(cards, record, laid)
    unwon = names.listing([card for card in nearest.battle_cards if card not in record.won], say)
    made = len(nearest.sets)
    reasons = {
        "unwon": say(
            f"every action set must win a battle, and the one with {unwon} has not",
            f"アクションカードはすべてバトルに勝つ必要がありますが、{unwon}はまだ勝っていません",
        ),
        "no_action_set": say(
            "at least one set must be an action set that has won a battle",
            "バトルに勝ったアクションカードが1セット以上必要です",
        ),
        "too_few_sets": say(
            f"these cards make only {made} of the {SETS} sets",
            f"{SETS}セット必要ですが、{made}セットしかできません",
        ),
        "battle_card_in_double": say(
            "there is no double, and a battle card cannot stand in one",
            "ダブルがありません（バトルカードはダブルに使えません）",
        ),
        "no_double": say("there is no double", "ダブルがありません"),
    }
    blocks: list[str | Table] = [
        say(f"No win: {reasons[reason]}.", f"上がりではありません。{reasons[reason]}。"),
        _groups(names, nearest, say),
    ]
    # A summoned set cannot be taken back, so only its battle can complete such a hand.
    awaited = [] if reason == "unwon" else completions(rules, cards, record, laid)
    if monsters := names.listing([card for card in awaited if card.number], say):
        blocks.append(say(f"Any one of these completes it: {monsters}.", f"あと1枚で上がれるカード：{monsters}"))
    if wild := names.listing([card for card in awaited if card.ability], say):
        blocks.append(
            say(
                f"Any one of these completes it once its set has won a battle: {wild}.",
                f"セットにしてバトルに勝てば上がれるカード：{wild}",
            )
        )
    if not awaited and reason != "unwon":
        blocks.append(say("No single card completes it.", "あと1枚では上がれません。"))
    data = {"valid": False, "value": 0, "payments": [], "reason": reason, **nearest.data}
    return Answer({**data, "completed_by": [card.id for card in awaited]}, blocks, ok=False)
