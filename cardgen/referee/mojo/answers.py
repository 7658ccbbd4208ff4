"""`cardgen score` for Mojo."""

from collections.abc import Sequence

from cardgen.base.values import Fields
from cardgen.game.model import Game
from cardgen.referee import reading
from cardgen.referee.answer import Answer, Table
from cardgen.referee.mojo.rules import Rules, read_hands, read_rules
from cardgen.referee.mojo.scoring import could_end_round, round_data
from cardgen.words import Words


def score(game: Game, arguments: Sequence[str], say: Words, holder: int = 1) -> Answer:
    rules = read_rules(game)
    hands = read_hands(rules, arguments)
    data = round_data(rules, hands, holder)
    blocks: list[str | Table] = [_table(game, rules, data, say)]
    if len(hands) > 1:
        blocks += _verdict(rules, data, say)
        if not could_end_round(rules, hands, holder - 1):
            most = rules.mojo_time_at(len(hands))
            blocks.append(say("score.check_holder", most=most))
    return Answer(data, blocks)


def _table(game: Game, rules: Rules, data: Fields, say: Words) -> Table:
    colors = list(dict.fromkeys(rules.colors.values()))
    table = game.tables.get("color", {})
    names = [reading.label(table.get(color, {}).get("name"), say.lang, color) for color in colors]
    rows = []
    for seat, hand in enumerate(data["hands"]):
        holds = len(data["hands"]) > 1 and seat + 1 == data["holder"]
        rows.append(
            (
                f"{seat + 1}{say('score.mojo') if holds else ''}",
                " ".join(map(str, hand)) or "-",
                *(str(data["counted"][seat].get(color, "-")) for color in colors),
                str(data["raw"][seat]),
                str(data["scores"][seat]),
            )
        )
    head = (say("score.player"), say("score.cards"), *names, say("score.sum"), say("score.score"))
    return Table(head, rows, text_columns=2)


def _verdict(rules: Rules, data: Fields, say: Words) -> list[str]:
    holder, penalty = data["holder"], rules.penalty
    if data["undercut"]:
        lowest = data["raw"].index(min(data["raw"])) + 1
        return [
            say("score.undercut", lowest=lowest, holder=holder, penalty=penalty),
            say("score.next_undercut", penalty=penalty, holder=holder),
        ]
    if rules.published:
        result, side = say("score.scores_nothing"), "0"
    else:
        result, side = say("score.adds_nothing"), "+0"
    return [
        say("score.not_undercut", holder=holder, result=result),
        say("score.next", side=side, holder=holder),
    ]
