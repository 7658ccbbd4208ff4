"""The rules of the bundled games; the only code that knows a game by name."""

from pathlib import Path

from cardgen.words import Catalogue

# What every referee may say. Each one's own catalogue adds to it.
WORDS = Catalogue(Path(__file__).with_name("words"))
