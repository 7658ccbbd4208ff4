"""What the readers of text, XML and spreadsheets share."""

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Report
from cardgen.base.voice import Voice
from cardgen.decks.lists.headings import Vocabulary
from cardgen.decks.lists.names import Listed, Names


class ListReader:
    def __init__(self, names: Names, vocabulary: Vocabulary, report: Report, say: Voice) -> None:
        self._names, self._vocabulary, self._report, self._say = names, vocabulary, report, say
        self._listed: list[Listed] = []
        self._unknown_cards = 0

    def _report_unknown(self, name: str, place: Place) -> None:
        """A name that no card has, with the likeliest correction."""
        say = self._say
        self._unknown_cards += 1
        if self._unknown_cards > limits.UNKNOWN_CARDS.most:
            hint = say("check that this is a deck list, and for this game", "このゲームのリストか確認してください")
            raise limits.UNKNOWN_CARDS.refusal(hint, place)
        if self._names.exactly(name):
            message = say(f"cannot tell how many copies of `{name}` are meant", f"`{name}` の枚数が読み取れません")
            hint = say(f"write a count, as in `2 {name}`", f"`{name} 2枚` のように書いてください")
        else:
            message, hint = say(f"unknown card `{name}`", f"`{name}` というカードはありません"), self._hint(name)
        self._report.error(message, place, hint)

    def _hint(self, name: str) -> str:
        say = self._say
        if near := self._names.suggestion(name):
            return say(f"did you mean `{near}`?", f"`{near}` の間違いではありませんか")
        if zone := self._vocabulary.near_zone(name):
            return say(f"if it heads a zone, write `{zone}`", f"ゾーンの見出しなら `{zone}` と書いてください")
        return say(
            "`cardgen list GAME` shows the cards; start a title or a remark with #",
            "カードの一覧は `cardgen list GAME` で見られます。題名やメモの行は # で始めてください",
        )
