"""The headings of a pasted list so far: the zone that cards now go to, and what stands under each heading."""

from dataclasses import dataclass

from cardgen.base.diagnostics import Place
from cardgen.decks.lists.headings import Heading, Vocabulary

# Lists give these zones a card or two, and then go on with the deck under no heading.
_SHORT_ZONES = ("commander", "companion", "leader")


@dataclass
class Section:
    heading: Heading
    place: Place
    line: str
    copies: int = 0
    lines: int = 0


class Sections:
    """A card can be under two headings at once: its zone's, and that of a `group` such as Creatures."""

    def __init__(self, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._of_zone: Section | None = None
        self.zone = vocabulary.main
        self.group: Section | None = None
        self.all: list[Section] = []

    def begin(self, heading: Heading, place: Place, line: str) -> None:
        section = Section(heading, place, line)
        self.all.append(section)
        if heading.kind == "zone":
            self.zone = self._vocabulary.zone(heading.word) or self.zone
            self._of_zone, self.group = section, None
        elif heading.kind != "total":
            self.end_short_zone()
            self.group = section

    def end_short_zone(self) -> None:
        if self.zone in _SHORT_ZONES and self._of_zone and self._of_zone.copies:
            self.zone, self._of_zone, self.group = self._vocabulary.main, None, None

    def add_line(self, copies: int, zone: str) -> None:
        """A line that names a zone of its own does not count towards another zone's heading."""
        for section in (self.group, self._of_zone if zone == self.zone else None):
            if section:
                section.copies += copies
                section.lines += 1

    def may_count_lines(self) -> bool:
        """Some programs count a heading's lines. One heading that counts copies shows that this list does not."""
        return not any(each.heading.stated == each.copies and each.copies != each.lines for each in self.all)
