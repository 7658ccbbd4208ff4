"""The referee of Mojo."""

from pathlib import Path

from cardgen import referee
from cardgen.referee.answer import Command, Flag
from cardgen.words import Catalogue

WORDS = Catalogue(Path(__file__).with_name("words"), referee.WORDS)
COMMANDS = {
    "score": Command(
        """Give each player's cards in quotes, with - for none: "2 3 4" "9 12".""",
        (Flag("holder", "number", "The player who ended the round.  [default: 1]", "N"),),
    ),
    "playtest": Command("Plays the games with one discard pile, and again with two."),
}
