"""Mojo's worked examples, for its rulesheet; docs/mojo.md describes them."""

from cardgen.base.diagnostics import Problem
from cardgen.base.values import Fields, Value
from cardgen.game.model import Game
from cardgen.referee import reading
from cardgen.referee.mojo import WORDS, scoring
from cardgen.referee.mojo.rules import read_hands, read_rules


class Examples:
    def __init__(self, game: Game) -> None:
        self._rules = read_rules(game)

    def raw_score(self, cards: Value) -> int:
        return scoring.raw_score(self._rules, read_hands(self._rules, [reading.typed_line(cards)])[0])

    def score_round(self, hands: Value, holder: Value = 1) -> Fields:
        if not isinstance(hands, list | tuple):
            raise Problem("score_round takes a list of hands", hint="for example [[2, 3, 4], [4, 5]]", code="bad-value")
        reading.check_players(len(hands), self._rules.players)
        held = read_hands(self._rules, [reading.typed_line(hand) for hand in hands])
        seat = reading.whole(holder, WORDS.phrase("hands.the_holder"), None, 1, len(held))
        if not scoring.could_end_round(self._rules, held, seat - 1):
            hint = f"the holder has at most {self._rules.mojo_time_at(len(held))} cards, and everyone else at least one"
            raise Problem(f"player {seat} cannot have ended this round", hint=hint, code="wrong-example")
        return scoring.round_data(self._rules, held, seat)
