"""Finds cards by whatever a player may call them, and names them in answers."""

import re
import unicodedata
from collections.abc import Iterable, Sequence

from cardgen.base.diagnostics import listing, nearest
from cardgen.base.values import Value
from cardgen.game.model import Game
from cardgen.referee import reading
from cardgen.referee.errors import RefereeError
from cardgen.referee.monjan import WORDS
from cardgen.referee.monjan.rules import Copy, Rules
from cardgen.words import Phrase, Wording, Words

_WORDS_IN_A_NAME = 4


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
                    copies = self._copies[name]
                    message = WORDS.phrase(
                        "names.too_often",
                        id=name,
                        name=self.wording(copies[:1]),
                        count=len(copies),
                        given=len(copies) + 1,
                    )
                    raise RefereeError(message, code="impossible-cards")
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
                hint = self._hint(words[0])
                raise RefereeError(WORDS.phrase("cards.unknown", word=words[0]), hint=hint, code="unknown-card")
            if len(matches) > 1:
                message = WORDS.phrase("names.several", typed=typed, ids=listing(matches))
                raise RefereeError(message, code="unknown-card")
            ids.append(matches[0])
            del words[:length]
        return ids

    def of(self, copy: Copy, say: Words) -> str:
        if copy.ability:
            return reading.label(copy.name, say.lang, copy.id)
        element = reading.label(self._elements.get(copy.element, {}).get("name"), say.lang, copy.element)
        return say("names.monster", element=element, number=copy.number)

    def wording(self, copies: Sequence[Copy]) -> Wording:
        """The cards' names, for an error whose language is chosen later."""
        return lambda lang: self.listing(copies, WORDS.words(lang))

    def listing(self, copies: Iterable[Copy], say: Words) -> str:
        return say.listing([self.of(copy, say) for copy in copies])

    def _hint(self, word: str) -> Phrase:
        if word.isdigit():
            return WORDS.phrase("names.element_too")
        if word.casefold().rstrip(":") in ("stock", "カードの束", "束", "山札"):
            return WORDS.phrase("names.stock")
        if near := nearest(word, self._spellings):
            name = self.wording(self._copies[self._spellings[near]][:1])
            return WORDS.phrase("names.did_you_mean", spelling=near if near.isascii() else name, name=name)
        return WORDS.phrase("names.see_the_cards")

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
    if isinstance(value, dict):
        value = list(value.values())
    items = value if isinstance(value, list) else [value]
    return [item for item in items if isinstance(item, str) and item]


def _plain(name: str) -> str:
    # A separator between two digits stays, or `fire-1 2` would pass for fire-12.
    return re.sub(r"(?<!\d)[-_\s]+|[-_\s]+(?!\d)", "", unicodedata.normalize("NFKC", name).casefold())
