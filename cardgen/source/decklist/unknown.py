"""Reports the names that no card has, each with the likeliest correction."""

from cardgen import limits
from cardgen.diagnostics import Place, Report
from cardgen.source.decklist.headings import Vocabulary
from cardgen.source.decklist.names import Names


class Unknowns:
    def __init__(self, names: Names, vocabulary: Vocabulary, report: Report) -> None:
        self._names, self._vocabulary, self._report = names, vocabulary, report
        self.count = 0

    def add(self, name: str, place: Place) -> None:
        self.count += 1
        if self.count > limits.UNKNOWN_CARDS.most:
            raise limits.UNKNOWN_CARDS.refusal("check that this is a deck list, and for this game", place)
        if self._names.exactly(name):
            self._report.error(f"cannot tell how many copies of `{name}` are meant", place, f"write `2 {name}`, say")
        else:
            self._report.error(f"unknown card `{name}`", place, self._hint(name))

    def _hint(self, name: str) -> str:
        if near := self._names.nearest(name):
            return f"did you mean `{near}`?"
        if zone := self._vocabulary.near_zone(name):
            return f"if it heads a zone, write `{zone}`"
        return "`cardgen list GAME` shows the cards; start a title or a remark with #"
