"""`cardgen score` and `cardgen battle` for Monjan."""

from collections.abc import Sequence

from cardgen.game.model import Game
from cardgen.referee import reading
from cardgen.referee.answer import Answer, Question, Table, Voice
from cardgen.referee.monjan import scoring
from cardgen.referee.monjan.battle import attack_data, fight, read_sides
from cardgen.referee.monjan.hands import Arrangement, Record, Win, best_win, completions
from cardgen.referee.monjan.names import Names
from cardgen.referee.monjan.narration import Narrator
from cardgen.referee.monjan.rules import SETS, Copy, Rules, read_rules


def battle(game: Game, question: Question, say: Voice) -> Answer:
    rules = read_rules(game)
    names = Names(game, rules)
    sides = read_sides(names.find(question.arguments), question.stock)
    battles = [fight(sides[0], other) for other in sides[1:]]
    data = attack_data(sides, battles)
    return Answer(data, [*Narrator(rules, names, sides, say).lines(battles, data["fates"])])


def score(game: Game, question: Question, say: Voice) -> Answer:
    rules = read_rules(game)
    names = Names(game, rules)
    asked = rules.usual_players if question.players is None else question.players
    players = reading.check_players(asked, rules.players)
    (cards,) = names.find([" ".join(question.arguments)])
    scoring.check_size(rules, cards)
    record = scoring.told_record(rules, cards, names.ids(" ".join(question.unwon)), question.treasure)
    win = best_win(rules, cards, record, question.lost)
    if win is None:
        return _no_win(rules, names, cards, record, say)
    data = scoring.win_data(rules, win, players)
    blocks: list[str | Table] = [
        _groups(names, win.arrangement, say),
        _items(game, win, say),
        _who_pays(win, data["payments"], say),
    ]
    return Answer(data, blocks)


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
    return Table((say("Group", "組"), say("Cards", "カード")), rows, text_columns=2)


def _items(game: Game, win: Win, say: Voice) -> Table:
    why = {
        "two_runs": say(" (two runs)", "（2セット）"),
        "three_runs": say(" (three runs)", "（3セット）"),
    }
    rows: list[tuple[str, ...]] = [
        (reading.label(game.tables["score"][row].get("name"), say.lang, row) + why.get(row, ""), str(amount))
        for row, amount in win.items.items()
    ]
    return Table((say("Score", "点数"), "mos"), [*rows, (say("Total", "合計"), str(win.value))])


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


def _no_win(rules: Rules, names: Names, cards: Sequence[Copy], record: Record, say: Voice) -> Answer:
    reason, nearest = scoring.shortfall(cards, record)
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
    awaited = [] if reason == "unwon" else completions(rules, cards, record)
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
