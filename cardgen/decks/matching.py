"""A deck list's lines, matched to a game's cards."""

import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from itertools import chain

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Report, listing
from cardgen.base.values import Translations
from cardgen.decks import WORDS
from cardgen.decks.lists import Listed, Names, Vocabulary, read_deck_list
from cardgen.game.checks import Entry
from cardgen.game.model import Card, Check, Game
from cardgen.game.names import NAME_FIELDS, card_names, texts_of
from cardgen.read.decoding import code_pages
from cardgen.words import Words

# A field with more values than this is not the kind that lists are grouped by.
_MOST_TYPES = 30
_MOST_PRINTINGS = 200


def read_deck(game: Game, data: bytes, name: str, report: Report, lang: str | None = None) -> list[Entry]:
    """An entry for each line that names a card. `name` is what messages call the file."""
    say, vocabulary = WORDS.words(lang or game.languages[0]), vocabulary_of(game)
    listed = read_deck_list(data, name, code_pages(game.languages), _names(game), vocabulary, report, say)
    if outside := [line for line in listed if vocabulary.is_outside_the_deck(line.zone)]:
        report.add(say.diagnostic("note", "list.considered", outside[0].place, code="line-left-out"))
        listed = [line for line in listed if not vocabulary.is_outside_the_deck(line.zone)]
    if not listed and not report.failed:
        report.add(say.diagnostic("error", "list.empty", Place(name), code="not-a-deck"))
    entries: list[Entry] = []
    held: Counter[str] = Counter()
    copies = 0
    for line in _with_unmarked_sideboard(game, listed, vocabulary, report, say):
        copies += line.copies
        limits.COPIES.check(copies, line.place)
        for card, count in _meant(game, line, held, report, say):
            held[card.id] += count
            entries.append(Entry(card, count, line.zone, line.place))
    return entries


# A tournament checks hundreds of lists against one game.
@lru_cache(maxsize=1)
def _names(game: Game) -> Names:
    aliases = chain(translated_ids(game), _numbers(game))
    return Names(((card.id, card_names(card)) for card in game.by_id.values()), aliases)


@lru_cache(maxsize=1)
def vocabulary_of(game: Game) -> Vocabulary:
    zones = [zone for rules in game.formats.values() for rule in rules for zone in rule.zones]
    return Vocabulary(zones, _type_words(game))


def translated_ids(game: Game) -> Iterator[tuple[str, str]]:
    """An id that holds a table's key, with the row's other names in its place: `火-6` for `fire-6`."""
    for card in game.by_id.values():
        for field, rows in game.tables.items():
            key = card.fields.get(field)
            if isinstance(key, str | int) and key in rows and f"-{key}-" in f"-{card.id}-":
                aliases = rows[key].get("aliases")
                for name in (rows[key].get("name"), *(aliases if isinstance(aliases, list) else [aliases])):
                    for text in texts_of(name):
                        yield f"-{card.id}-".replace(f"-{key}-", f"-{text}-", 1), card.id
                        if not text.isascii():
                            yield f"-{card.id}-".replace(f"-{key}-", f"-{text}の", 1), card.id


def _numbers(game: Game) -> Iterator[tuple[str, str]]:
    """Where a number alone tells a component's cards apart, people type just that: `0` for `blue-0`."""
    for component in game.components.values():
        numbers = {card.id.rpartition("-")[2]: card for card in component.cards}
        if len(numbers) == len(component.cards) and all(
            number.isdecimal() and number in _short_values(card) for number, card in numbers.items()
        ):
            yield from ((number, card.id) for number, card in numbers.items())


def _type_words(game: Game) -> Iterator[str]:
    """What a list may be grouped by: components, the keys of tables, and values that cards share."""
    yield from game.components
    for table in game.tables.values():
        for key, row in table.items():
            yield from (text for text in (key, *texts_of(row.get("name"))) if isinstance(text, str))
    for field in game.field_names:
        texts: set[str] = set()
        for card in () if field in NAME_FIELDS else game.cards:
            value = card.fields.get(field)
            if isinstance(value, Translations):
                texts.update(texts_of(value))
            elif isinstance(value, str):
                texts.add(value)
            if len(texts) > _MOST_TYPES:
                break
        else:
            yield from (text[:50] for text in texts)


def _with_unmarked_sideboard(
    game: Game, listed: list[Listed], words: Vocabulary, report: Report, say: Words
) -> list[Listed]:
    """Some programs put only a blank line before the sideboard. It counts if a whole deck lies above it."""
    side = words.zones["side"]
    if len({line.block for line in listed}) != 2 or any(line.zone != words.main for line in listed):
        return listed
    above = [line for line in listed if line.block == listed[0].block]
    below = listed[len(above) :]
    for rules in game.formats.values():
        deck_size = _zone_size(rules, words.main, "min")
        if deck_size and _zone_size(rules, side, "max") and sum(line.copies for line in above) >= deck_size:
            report.add(say.diagnostic("note", "list.sideboard", below[0].place, code="ambiguous-line", side=side))
            return above + [line._replace(zone=side) for line in below]
    return listed


def _zone_size(rules: list[Check], zone: str, kind: str) -> int | None:
    """The `min` or `max` that a format gives to all the cards of a zone."""
    for rule in rules:
        if rule.zones == (zone,) and not (rule.per or rule.where or rule.sum or rule.components):
            bound = rule.bounds.get(kind, rule.bounds.get("total"))
            if isinstance(bound, int):
                return bound
    return None


def _meant(game: Game, line: Listed, held: Counter[str], report: Report, say: Words) -> list[tuple[Card, int]]:
    """Cards that share a name are told apart by the rest of the line, such as `(SET) 12`."""
    cards = [game.by_id[card] for card in line.ids[:_MOST_PRINTINGS]]
    if len(cards) > 1:
        remarks = _words(line.remarks)
        scores = [len(remarks & _words(" ".join([card.id, *_short_values(card)]))) for card in cards]
        cards = [card for card, score in zip(cards, scores, strict=True) if score == max(scores)]
    if len(cards) == 1:
        return [(cards[0], line.copies)]
    shares, left = [], line.copies
    # A box holds so many of each, so its copies are dealt out among them.
    for card in [] if game.formats else cards:
        if share := min(left, max(card.count - held[card.id], 0)):
            shares.append((card, share))
            left -= share
    if left or not shares:
        shares.append((cards[0], left))
    taken = listing(dict.fromkeys(f"`{card.id}`" for card, _ in shares))
    values = {"count": len(line.ids), "name": line.name, "taken": taken, "ids": listing(line.ids)}
    report.add(say.diagnostic("warning", "list.shared_name", line.place, code="ambiguous-line", **values))
    return shares


def _short_values(card: Card) -> list[str]:
    return [text for value in card.fields.values() for text in texts_of(value) if len(text) <= 12]


def _words(text: str) -> set[str]:
    return {word.lstrip("0") for word in re.findall(r"[^\W_]+", text.casefold())}
