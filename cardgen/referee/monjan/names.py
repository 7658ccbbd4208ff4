"""Finds cards by whatever a player may call them, and names them in answers."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from cardgen.base.diagnostics import listing, nearest
from cardgen.base.values import Value
from cardgen.base.voice import Voice
from cardgen.game.model import Game
from cardgen.referee import reading
from cardgen.referee.errors import RefereeError, Wording, did_you_mean
from cardgen.referee.monjan.rules import Copy, Rules

_WORDS_IN_A_NAME = 4
_ENGLISH, _JAPANESE = Voice("en"), Voice("ja")


class Names:
    """A card answers to its id, its name in any language, and forms such as `火6`, `地の5` and `Flare+7`."""

    def __init__(self, game: Game, rules: Rules) -> None:
        self._elements = game.tables.get("element", {})
        self._copies: dict[str, list[Copy]] = {}
        self._spellings: dict[str, str] = {}
        self._ids: dict[str, dict[str, None]] = {}
        for copy in rules.deck:
            self._copies.setdefault(copy.id, []).append(copy)
            for spelling in (copy.id, *self._other_names(copy)):
                self._ids.setdefault(_plain(spelling), {})[copy.id] = None
                self._spellings[spelling] = copy.id

    def find(self, texts: Sequence[str]) -> list[list[Copy]]:
        """The cards named in each text. Refuses more copies of a card, over all the texts, than exist."""
        left = {name: list(copies) for name, copies in self._copies.items()}
        found: list[list[Copy]] = []
        for text in texts:
            found.append([])
            for name in self.ids(text):
                if not left[name]:
                    copies = len(self._copies[name])
                    japanese = self.of(self._copies[name][0], _JAPANESE)
                    times = "twice" if copies == 1 else f"more than {copies} times"
                    raise RefereeError(
                        f"`{name}` is given {times}, but the deck has only {copies}",
                        f"{japanese}は{copies}枚しかありませんが、{copies + 1}回指定されています",
                    )
                found[-1].append(left[name].pop())
        return found

    def ids(self, text: str) -> list[str]:
        words, ids = reading.words(text), []
        while words:
            # The longest match first, so that `Metal Edge` and `fire 6` are each one card.
            for length in range(min(len(words), _WORDS_IN_A_NAME), 0, -1):
                typed = " ".join(words[:length])
                if matches := [typed] if typed in self._copies else list(self._ids.get(_plain(typed), ())):
                    break
            else:
                raise RefereeError(
                    f"there is no card `{words[0]}`",
                    f"`{words[0]}` というカードはありません",
                    hint=self._hint(words[0]),
                )
            if len(matches) > 1:
                raise RefereeError(
                    f"`{typed}` names several cards",
                    f"`{typed}` に当たるカードが複数あります",
                    hint=(f"use an id: {listing(matches)}", f"idで指定してください：{listing(matches)}"),
                )
            ids.append(matches[0])
            del words[:length]
        return ids

    def of(self, copy: Copy, say: Voice) -> str:
        if copy.ability:
            return reading.label(copy.name, say.lang, copy.id)
        element = reading.label(self._elements.get(copy.element, {}).get("name"), say.lang, copy.element)
        return say(f"{element} {copy.number}", f"{element}{copy.number}")

    def wording(self, copies: Sequence[Copy]) -> Wording:
        return self.listing(copies, _ENGLISH), self.listing(copies, _JAPANESE)

    def listing(self, copies: Iterable[Copy], say: Voice) -> str:
        return say.listing([self.of(copy, say) for copy in copies])

    def _hint(self, word: str) -> Wording:
        if word.isdigit():
            return "give a monster's element too, as in fire-6", "`火6` のように、属性も書いてください"
        if word.casefold().rstrip(":") in ("stock", "カードの束", "束", "山札"):
            return (
                "to fight the stock, give the cards that it turned up as the second side, and add --stock",
                "束と戦うときは、めくったカードを2番目に書き、--stock を付けてください",
            )
        if quotes := reading.quotes_hint(word):
            return quotes
        if near := nearest(word, self._spellings):
            english, japanese = self.wording(self._copies[self._spellings[near]][:1])
            return did_you_mean(near if near.isascii() else english, japanese)
        return (
            "give an id such as fire-6, or a name; `cardgen list GAME` shows them",
            "`火6` の形か、カード名で指定してください。一覧は `cardgen list GAME` で見られます",
        )

    def _other_names(self, copy: Copy) -> list[str]:
        names = _texts(copy.name)
        if copy.ability == "boost":
            return names + [f"{name}{copy.amount:+}" for name in names]
        if copy.ability:
            return names
        row = self._elements.get(copy.element, {})
        elements = [copy.element, *_texts(row.get("name")), *_texts(row.get("aliases"))]
        return names + [f"{element}{link}{copy.number}" for element in elements for link in ("-", "の")]


def _texts(value: Value) -> list[str]:
    items = value.values() if isinstance(value, dict) else value if isinstance(value, list) else [value]
    return [item for item in items if isinstance(item, str) and item]


def _plain(name: str) -> str:
    # A separator between two digits stays, or `fire-1 2` would pass for fire-12.
    return re.sub(r"(?<!\d)[-_\s]+|[-_\s]+(?!\d)", "", unicodedata.normalize("NFKC", name).casefold())
