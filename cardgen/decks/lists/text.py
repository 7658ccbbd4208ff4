"""Reads a deck list line by line. Each line is a card, a heading, a comment, or the subject of a message."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Report
from cardgen.base.voice import Voice
from cardgen.decks.lists.headings import Heading, Vocabulary, is_about_the_deck, is_tokens_heading
from cardgen.decks.lists.lines import Reading, likely_name, readings
from cardgen.decks.lists.list_reader import ListReader
from cardgen.decks.lists.names import Listed, Names, tidy
from cardgen.decks.lists.numbers import Pair, cards_come_first, number_pair

# Lists give these zones a card or two, and then go on with the deck under no heading.
_SHORT_ZONES = ("commander", "companion", "leader")
_ENDS_IN_A_NUMBER = re.compile(r"(.+) [0-9]+")


@dataclass
class _Section:
    heading: Heading
    place: Place
    line: str
    copies: int = 0
    lines: int = 0


class TextReader(ListReader):
    def __init__(self, names: Names, vocabulary: Vocabulary, report: Report, say: Voice) -> None:
        super().__init__(names, vocabulary, report, say)
        self._zone = vocabulary.main
        self._sections: list[_Section] = []
        self._open: dict[str, _Section] = {}
        self._block = 0
        self._previous = ""
        self._lines: list[str] = []

    def read(self, text: str, file: str) -> list[Listed]:
        limits.DECK_LINES.check(text.count("\n"), Place(file))
        self._lines = text.split("\n")
        for number, raw in enumerate(self._lines, 1):
            place = Place(file, number)
            limits.DECK_LINE_LENGTH.check(len(raw), place)
            line = tidy(raw)
            limits.DECK_LINE_LENGTH.check(len(line), place)
            if line:
                self._line(line, place)
                self._previous = line
            else:
                self._block += 1
                self._end_short_zone()
        totals = self._totals()
        # Some programs count a heading's lines. One heading that counts copies shows that this list does not.
        may_count_lines = not any(s.heading.stated == s.copies != s.lines for s in self._sections)
        for section in self._sections:
            own = [section.copies, section.lines] if may_count_lines else [section.copies]
            self._check_stated_count(section, totals if section.heading.kind == "total" else own)
        # Blank lines may divide a list into zones only where nothing else does.
        return [card._replace(block=0) for card in self._listed] if self._sections else self._listed

    def _end_short_zone(self) -> None:
        if self._zone in _SHORT_ZONES and self._open["zone"].copies:
            self._zone, self._open = self._vocabulary.main, {}

    def _line(self, line: str, place: Place) -> None:
        if (pair := number_pair(line)) and not self._names.exactly(line) and self._two_numbers(pair, line, place):
            return
        if self._ways_to_read(line) == {"count", "name"} and self._numbers_are_in_names:
            self._card(line, place, self._names.loosely)
            return
        if self._card(line, place, self._names.exactly):
            return
        heading = self._vocabulary.heading(line)
        is_deck_name = self._previous.lower() == "about" and line.lower().startswith("name ")
        if not line.strip("-=_*~#/,; ") or re.fullmatch(r"'''\w*", line):
            return  # A rule drawn across the list, or the marks that a chat puts round it.
        if heading.kind != "unknown" and (heading.marked or heading.kind == "zone"):
            self._begin(heading, place, line)
        elif heading.comment:
            self._comment(heading, line, place)
        elif self._card(line, place, self._names.loosely):
            return
        elif heading.kind != "unknown":
            self._begin(heading, place, line)
        elif line.lower() in ("about", "[metadata]") or is_deck_name:
            return
        elif is_about_the_deck(line):
            message = self._say(
                f"`{line}` is about the deck, and not a card", f"`{line}` はデッキの説明とみなし、数えません"
            )
            self._report.note(message, place)
        elif heading.marked and not re.match(r"\W*[0-9]", line):
            self._begin(heading, place, line)
        elif self._is_under_tokens():
            self._foreign_token(line, place)
        elif self._heads_a_group(line, place):
            self._begin(heading, place, line)
        elif not self._vocabulary.is_outside_the_deck(self._zone):
            self._report_unknown(self._name_in(line), place)

    def _is_under_tokens(self) -> bool:
        word = self._open["group"].heading.word if "group" in self._open else ""
        return is_tokens_heading(word) and not self._vocabulary.is_own_type(word)

    def _foreign_token(self, line: str, place: Place) -> None:
        """Sites list the tokens that a deck makes, and a game need not have cards for them."""
        name = likely_name(line)
        section = self._open["group"]
        section.heading = section.heading._replace(stated=None)
        message = self._say(
            f"the token `{name}` is not a card of this game, so it is left out",
            f"トークン `{name}` はこのゲームのカードではないので、数えません",
        )
        hint = self._say("correct its name, or delete the line", "名前を直すか、行を削除してください")
        self._report.warn(message, place, hint)

    def _heads_a_group(self, line: str, place: Place) -> bool:
        """A player's own heading, such as `Removal`: bare words above a block, where every card has a count."""
        if not 1 < place.line < len(self._lines):
            return False
        above, below = self._lines[place.line - 2], self._lines[place.line]
        if above.strip() or re.search(r"\d", line) or not re.search(r"\d", below):
            return False
        return self._every_card_has_a_count and not self._vocabulary.is_outside_the_deck(self._zone)

    @cached_property
    def _every_card_has_a_count(self) -> bool:
        return not any(map(self._names.find, self._tidy_lines()))

    def _two_numbers(self, pair: Pair, line: str, place: Place) -> bool:
        """Read a line such as `0: 4`, and say whether that settled it."""
        say, shown_by_list = self._say, self._cards_come_first
        card_first = pair.likely_card_first if shown_by_list is None else shown_by_list
        ways = (pair.card_first, pair.count_first) if card_first else (pair.count_first, pair.card_first)
        (count, name), (other_count, other_name) = ways
        if not self._names.find(name):
            if shown_by_list is not None:
                self._report_unknown(name, place)
            return shown_by_list is not None
        self._add(self._names.find(name), ways[0], self._tagged_zone(line) or self._zone, line, place)
        if shown_by_list:
            message = say(
                "on lines of two numbers, the first is taken for the card",
                "数字が2つの行は「カード、枚数」の順に読みます",
            )
            self._report.note(message, Place(place.file))
        elif shown_by_list is None and other_count and other_count != count and self._names.find(other_name):
            message = say(
                f"`{line}` is read as {count} of `{name}`, but could mean {other_count} of `{other_name}`",
                f"`{line}` は `{name}` が{count}枚と読みましたが、`{other_name}` が{other_count}枚とも読めます",
            )
            hint = say(
                f"write `{count}x {name}` or `{other_name} x{other_count}`",
                f"`{name} {count}枚` か `{other_name} {other_count}枚` と書いてください",
            )
            self._report.warn(message, place, hint)
        return True

    def _tidy_lines(self) -> Iterator[str]:
        return (tidy(line[: limits.DECK_LINE_LENGTH.most]) for line in self._lines)

    @cached_property
    def _cards_come_first(self) -> bool | None:
        return cards_come_first(self._tidy_lines(), self._names.find)

    def _ways_to_read(self, line: str) -> set[str]:
        """Whether the number that ends a line such as `Fire 3` can be a count, part of a name, or both."""
        match = _ENDS_IN_A_NUMBER.fullmatch(line)
        if not match or self._names.exactly(line):
            return set()
        found = {"count": self._names.exactly(match[1]), "name": self._names.loosely(line)}
        return {way for way, ids in found.items() if ids}

    @cached_property
    def _numbers_are_in_names(self) -> bool:
        """A list that says `Water 3` for a card, and never `Flare 1` for a count, means a card by `Fire 3`."""
        ways = [self._ways_to_read(line) for line in self._tidy_lines()]
        return {"name"} in ways and {"count"} not in ways

    def _card(self, line: str, place: Place, find: Callable[[str], tuple[str, ...]]) -> bool:
        """`SB: 2 Name` and `1x Name [Commander]` carry their own zones."""
        prefix, colon, rest = line.partition(":")
        texts: list[tuple[str, str | None]] = [(line, None)]
        if colon and (zone := self._vocabulary.zone(prefix)):
            texts += [(rest.strip(), zone)]
        for text, own_zone in texts:
            for reading in readings(text):
                if ids := find(reading.name):
                    # `Deck: Dragon` is a title, even where a card has that name.
                    if own_zone == self._vocabulary.main and reading.copies is None:
                        return False
                    zone = own_zone or self._tagged_zone(text.replace(reading.name, "", 1)) or self._zone
                    self._add(ids, reading, zone, text, place)
                    return True
        return False

    def _tagged_zone(self, remainder: str) -> str | None:
        tags = re.search(r"\[([^\[\]]*)\][^\[\]]*$", remainder)
        for tag in tags[1].split(",") if tags else ():
            if len(tag) > 3 and (zone := self._vocabulary.zone(tag.partition("{")[0])):
                return zone
        return None

    def _add(self, ids: tuple[str, ...], reading: Reading, zone: str, line: str, place: Place) -> None:
        count = 1 if reading.copies is None else reading.copies
        if line == f"{reading.name} {count}" and (others := self._names.loosely(line)):
            message = self._say(
                f"`{line}` is read as {count} of `{reading.name}`, but could mean the card `{others[0]}`",
                f"`{line}` は `{reading.name}` が{count}枚と読みましたが、カード `{others[0]}` とも読めます",
            )
            hint = self._say(
                f"write `{count} {reading.name}` or `{others[0]}`",
                f"`{reading.name} {count}枚` か `{others[0]}` と書いてください",
            )
            self._report.warn(message, place, hint)
        remainder = line.replace(str(count), "", 1).replace(reading.name, " ", 1)
        self._listed.append(Listed(ids, reading.name, count, zone, place, self._block, remainder))
        for section in self._open.values():
            if zone == self._zone or section.heading.kind != "zone":
                section.copies += count
                section.lines += 1

    def _begin(self, heading: Heading, place: Place, line: str) -> None:
        section = _Section(heading, place, line)
        self._sections.append(section)
        if heading.kind == "zone":
            self._zone = self._vocabulary.zone(heading.word) or self._zone
            self._open = {"zone": section}
        elif heading.kind != "total":
            self._end_short_zone()
            self._open["group"] = section

    def _comment(self, heading: Heading, line: str, place: Place) -> None:
        text = line.lstrip("#/ ")
        if any(self._names.exactly(reading.name) for reading in readings(text)):
            message = self._say(
                f"`{text}` is in a comment, so it is left out", f"`{text}` はコメントの中にあるので、数えません"
            )
            self._report.note(message, place)
        elif line.startswith("##") and heading.stated is not None:
            self._begin(heading._replace(kind="type"), place, line)
        else:
            self._warn_of_near_zone(heading, place)
            # `// Removal` ends the group above it, as a heading would.
            self._open.pop("group", None)

    def _warn_of_near_zone(self, heading: Heading, place: Place) -> bool:
        near = self._vocabulary.near_zone(heading.word)
        if near:
            message = self._say(
                f"`{heading.word}` is not a zone, so the cards below it stay where they were",
                f"`{heading.word}` というゾーンはないので、以下のカードも同じゾーンに数えます",
            )
            hint = self._say(f"did you mean `{near}`?", f"`{near}` の間違いではありませんか")
            self._report.warn(message, place, hint)
        return bool(near)

    def _check_stated_count(self, section: _Section, found: list[int]) -> None:
        heading = section.heading
        if heading.kind == "unknown" and not self._warn_of_near_zone(heading, section.place):
            if heading.stated is not None and heading.stated in found:
                return
            if not section.copies or self._names.nearest(heading.word):
                self._report_unknown(heading.word or self._name_in(section.line), section.place)
            else:
                message = self._say(
                    f"`{section.line}` is not a card or a zone, so it is taken for a heading",
                    f"`{section.line}` はカードでもゾーンでもないので、見出しとみなします",
                )
                hint = self._say("start the line with # if it is a remark", "メモの行は # で始めてください")
                self._report.warn(message, section.place, hint)
        elif heading.stated not in (None, *found) and not self._unknown_cards:
            message = self._say(
                f"`{heading.word}` says {heading.stated}, but {found[0]} are listed",
                f"`{heading.word}` は{heading.stated}枚とありますが、数えると{found[0]}枚です",
            )
            hint = self._say(
                "look for a line that was lost or changed, or correct the number",
                "抜けた行や書き間違いがないか確認してください",
            )
            self._report.warn(message, section.place, hint)

    def _totals(self) -> list[int]:
        """What a line such as `Total: 60` may be counting: the whole deck, or one zone."""
        sizes: dict[str, int] = {}
        for card in self._listed:
            if not self._vocabulary.is_outside_the_deck(card.zone):
                sizes[card.zone] = sizes.get(card.zone, 0) + card.copies
        return [sum(sizes.values()), *sizes.values()]

    def _name_in(self, line: str) -> str:
        prefix, _, rest = line.partition(":")
        return likely_name(rest.strip() if rest and self._vocabulary.zone(prefix) else line)
