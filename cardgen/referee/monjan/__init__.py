"""The referee of Monjan."""

from pathlib import Path

from cardgen import referee
from cardgen.referee.answer import Command, Flag
from cardgen.words import Catalogue

WORDS = Catalogue(Path(__file__).with_name("words"), referee.WORDS)
COMMANDS = {
    "score": Command(
        "Give the 11 or 12 cards by id or name, in any order. An action set in quotes is kept together. "
        "The exit code is 1 if the cards do not win.",
        (
            Flag("players", "number", "How many are playing.", "N"),
            Flag("lost", "switch", "The player went out on a discard."),
            Flag("pooled", "texts", "A set in the pool, which cannot be regrouped. Repeatable.", '"A B C"'),
            Flag("unwon", "texts", "This battle card's set has not won. Repeatable.", "CARD"),
            Flag("treasure", "either", "Whether Treasure's bonus was earned.  [default: if Treasure is in a set]"),
        ),
    ),
    "battle": Command(
        """A side is its fighter and its battle card, in quotes, the attacker first: "fire-6 flare" "water-9 swing".""",
        (Flag("stock", "switch", "The second side is the stock."),),
    ),
    "playtest": Command(
        "Plays with claims, summons and battles, and pays with the printed notes.",
        (
            Flag(
                "head-to-head", "switch", "Play the variant: no attack on the stock while a rival has a face-down set."
            ),
        ),
    ),
}
