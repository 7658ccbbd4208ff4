"""Players' decks: reading a list, checking it, and counting cards."""

from pathlib import Path

from cardgen.words import Catalogue

WORDS = Catalogue(Path(__file__).with_name("words"))
