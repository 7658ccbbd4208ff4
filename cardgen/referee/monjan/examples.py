"""Monjan's worked examples, for its rulesheet; docs/monjan.md describes them."""

from collections.abc import Sequence

from cardgen.base.diagnostics import Problem, listing
from cardgen.base.values import Fields, Value
from cardgen.game.model import Game
from cardgen.referee import reading
from cardgen.referee.monjan import hands, scoring
from cardgen.referee.monjan.battle import attack_data, fight, read_sides
from cardgen.referee.monjan.names import Names
from cardgen.referee.monjan.rules import SETS, Copy, read_rules
from cardgen.referee.monjan.sets import is_double, make_set, why_invalid


class Examples:
    def __init__(self, game: Game) -> None:
        self._rules = read_rules(game)
        self._names = Names(game, self._rules)

    def judge_set(self, cards: Value, valid: Value = True) -> Fields:
        (group,) = self._find([cards])
        ids = [card.id for card in group]
        found = make_set(group)
        kind = "double" if is_double(group) else None
        if found:
            kind = found.kind
        if valid and not kind:
            raise _no_group(group)
        if kind and not valid:
            raise Problem(f"{listing(ids)} is shown as a mistake, but is a {kind}", code="wrong-example")
        return {"cards": ids, "kind": kind, "action": bool(found and found.battle_card)}

    def score_hand(self, cards: Value, players: Value = None, lost: Value = False, treasure: Value = None) -> Fields:
        rules = self._rules
        count = rules.checked_players(players)
        grouped = isinstance(cards, list | tuple) and all(isinstance(item, list | tuple) for item in cards)
        groups = self._find(cards if grouped else [cards])
        held = [card for group in groups for card in group]
        scoring.check_size(rules, held)
        record = scoring.stated_record(rules, held, treasure=None if treasure is None else bool(treasure))
        shown = _arrangement(groups) if grouped else None
        laid = scoring.fixed_sets(groups) if grouped else []
        best = hands.best_win(rules, hands.without(held, laid), record, bool(lost), laid)
        if best is None:
            reason = scoring.why_no_win(held, record)[0].replace("_", " ")
            hint = "`cardgen score` explains it"
            raise Problem(f"this example is not a winning hand: {reason}", hint=hint, code="wrong-example")
        win = hands.judge(rules, shown, record, bool(lost)) if shown else best
        if win is None or win.value < best.value:
            raise Problem(f"another arrangement of this example is worth more: {best.value}", code="wrong-example")
        return scoring.win_data(rules, win, count)

    def battle(self, *sides: Value, stock: Value = False, winner: Value = "any") -> Fields:
        fighters = read_sides(self._find(sides), bool(stock))
        data = attack_data(fighters, [fight(fighters[0], other) for other in fighters[1:]])
        if winner not in ("any", data["winner"]):
            result = f"side {data['winner']} wins it" if data["winner"] else "it is a tie"
            raise Problem(f"this example battle does not end as the rulesheet says: {result}", code="wrong-example")
        return {**data["battles"][0], **data}

    def hand_values(self) -> list[Fields]:
        rules = self._rules
        return [
            {
                "value": value,
                "made_of": ways,
                "shares": {count: hands.payments(rules, value, count, False)[0] for count in rules.players},
                "lost": value + rules.score["lost"],
            }
            for value, ways in hands.hand_values(rules).items()
        ]

    def _find(self, groups: Sequence[Value]) -> list[list[Copy]]:
        return self._names.find([reading.typed_line(group) for group in groups])


def _no_group(cards: Sequence[Copy]) -> Problem:
    message = f"{listing(card.id for card in cards)} is neither a set nor a double"
    return Problem(message, hint=why_invalid(cards)("en"), code="wrong-example")


def _arrangement(groups: Sequence[Sequence[Copy]]) -> hands.Arrangement:
    for group in groups:
        if len(group) != 1 and not make_set(group) and not is_double(group):
            raise _no_group(group)
    if not (shown := scoring.as_typed(groups)):
        raise Problem(f"this example does not show {SETS} sets and one double", code="wrong-example")
    return shown
