"""Lines of two bare numbers, such as `0: 4`, in a game whose cards are known by number."""

import re
from collections.abc import Callable, Iterable
from itertools import groupby
from typing import NamedTuple

from cardgen.decks.lists.lines import Reading, without_bullet

_PAIR = re.compile(r"([0-9]{1,6})([x×*]| [x×*] | ?[-:=,;|] ?| )([0-9]{1,6})(?:$| [#(\[])", re.IGNORECASE)
# Fewer lines than this can have a column without repeats by chance.
_LINES_TO_COMPARE = 3


class Pair(NamedTuple):
    """The two ways to read such a line."""

    count_first: Reading
    card_first: Reading
    separator: str

    @property
    def likely_card_first(self) -> bool:
        """The card is first in `7: 4`, and in `0x4`, where 0 is an unlikely count. `0 4` means no copy of card 4."""
        return self.separator in (":", "=") or bool(self.separator and not self.count_first.copies)


def number_pair(line: str) -> Pair | None:
    if match := _PAIR.match(without_bullet(line)):
        first, separator, second = match.groups()
        return Pair(Reading(int(first), second), Reading(int(second), first), separator.strip())
    return None


def cards_come_first(lines: Iterable[str], is_card: Callable[[str], object]) -> bool | None:
    """Which column names the cards, if the list shows it: the one where no card comes twice."""
    # A card may come again after a heading or a blank line, as it does in a sideboard.
    blocks = groupby(map(number_pair, lines), bool)
    pairs = [(block, pair) for block, (_, found) in enumerate(blocks) for pair in found if pair]
    if len(pairs) < _LINES_TO_COMPARE:
        return None

    def names_cards(column: list[tuple[int, str]]) -> bool:
        has_repeats = len(set(column)) < len(column)
        known = [name for _, name in column if is_card(name)]
        # Most of the column is enough, so that one mistyped card does not turn the whole list round.
        return not has_repeats and len(known) > len(column) / 2

    first = names_cards([(block, pair.card_first.name) for block, pair in pairs])
    second = names_cards([(block, pair.count_first.name) for block, pair in pairs])
    return first if first != second else None
