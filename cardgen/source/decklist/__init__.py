"""Deck lists, as people paste them from other programs and from the web, or keep them in a spreadsheet."""

from cardgen.source.decklist.headings import Vocabulary
from cardgen.source.decklist.names import Listed, Names
from cardgen.source.decklist.reading import read_deck_list

__all__ = ["Listed", "Names", "Vocabulary", "read_deck_list"]
