"""cardgen's own words, in catalogues by language and key. The files in this folder hold those that it prints."""

from cardgen.words.catalogue import Catalogue, Phrase, Wording, Words
from cardgen.words.printed import check_language, load_words

__all__ = ["Catalogue", "Phrase", "Wording", "Words", "check_language", "load_words"]
