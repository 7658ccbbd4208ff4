"""Plays Mojo under the full rules, checking every move and counting the cards after every turn."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import chain
from random import Random

from cardgen.referee.findings import Steps, require
from cardgen.referee.mojo.bot import Bot, Move
from cardgen.referee.mojo.rules import Rules
from cardgen.referee.mojo.scoring import score_round, winners


@dataclass
class Tally:
    wins: list[float]
    events: Counter[str] = field(default_factory=Counter)
    lengths: Counter[int] = field(default_factory=Counter)
    scores: Counter[int] = field(default_factory=Counter)


class Round:
    """The top of a pile is the end of its list."""

    def __init__(self, rules: Rules, players: int, piles: int, random: Random) -> None:
        self._rules, self._random = rules, random
        self._deck = sorted(rules.deck)
        self.draw_pile = list(rules.deck)
        random.shuffle(self.draw_pile)
        self.hands = [[self.draw_pile.pop() for _ in range(rules.hand)] for _ in range(players)]
        self.piles = [[self.draw_pile.pop()] for _ in range(piles)]
        # For each player in Mojo Time, how many cards still lie face down.
        self.face_down: dict[int, int] = {}
        self.reshuffled = False

    def turn(self, seat: int, bot: Bot) -> bool:
        """Play a turn, and say whether it ends the round."""
        if seat in self.face_down:
            self.face_down[seat] -= 1
        else:
            showing = self.draw_pile[-1] if self.draw_pile and not self._rules.published else None
            self.play(seat, bot.move(self.hands[seat], [pile[-1] for pile in self.piles], showing))
        require(sorted(chain(self.draw_pile, *self.hands, *self.piles)) == self._deck, "cards are conserved")
        return self.face_down.get(seat) == 0

    def play(self, seat: int, move: Move) -> None:
        hand, pile = self.hands[seat], self.piles[move.pile]
        top = pile[-1]
        require(all(card == top for card in move.cards[:-1]), "only an equal card lets another follow")
        for card in move.cards:
            hand.remove(card)
            pile.append(card)
        if pile[-1] == top:
            require(not (hand and self._rules.published), "the published edition plays on after an equal card")
        elif pile[-1] > top:
            hand.append(self._take_other(move.pile) if move.from_other else self._draw())
        if len(hand) <= self._rules.mojo_time_at(len(self.hands)):
            self.face_down[seat] = len(hand)

    def _take_other(self, played_on: int) -> int:
        other = self.piles[1 - played_on]
        card = other.pop()
        if not other:
            other.append(self.piles[played_on].pop())
        return card

    def _draw(self) -> int:
        if not self.draw_pile:
            # Never empty: a card has just been covered.
            for pile in self.piles:
                self.draw_pile += pile[:-1]
                del pile[:-1]
            self._random.shuffle(self.draw_pile)
            self.reshuffled = True
        return self.draw_pile.pop()


def play_game(rules: Rules, piles: int, random: Random, tally: Tally) -> None:
    players, bot, steps = len(tally.wins), Bot(rules), Steps()
    totals, seat, direction, rounds = [0] * players, 0, 1, 0
    while not (won := winners(rules, totals)):
        table = Round(rules, players, piles, random)
        while True:
            steps.take()
            tally.events["turns"] += 1
            if table.turn(seat, bot):
                break
            seat = (seat + direction) % players
        scored = score_round(rules, table.hands, seat)
        totals = [total + score for total, score in zip(totals, scored.scores, strict=True)]
        direction = -1 if scored.undercut else 1
        rounds += 1
        tally.scores.update(scored.scores)
        tally.events["rounds"] += 1
        tally.events["pile_ran_out"] += table.reshuffled
        tally.events["undercut"] += scored.undercut
        tally.events["emptied_hand"] += not table.hands[seat]
    tally.lengths[rounds] += 1
    for seat in won:
        tally.wins[seat] += 1 / len(won)
