"""English or Japanese wording for what players read in the terminal: referees' answers and deck checks."""

from collections.abc import Iterable
from typing import NamedTuple

from cardgen.base.languages import resolve_language


class Voice(NamedTuple):
    """Picks the wording for a language. Any third language is answered in English."""

    lang: str

    def __call__(self, english: str, japanese: str) -> str:
        return japanese if resolve_language(self.lang).base == "ja" else english

    def listing(self, names: Iterable[str]) -> str:
        return self(", ", "、").join(names)
