"""A name for each field, and how the game file reads it from the columns."""

import re
import unicodedata
from collections import Counter
from collections.abc import Collection
from typing import NamedTuple

from cardgen.base.diagnostics import Place, Report, listing
from cardgen.game.scope import RESERVED_NAMES
from cardgen.new.plan import unused
from cardgen.new.spreadsheet.columns import Column
from cardgen.new.spreadsheet.deck import Deck
from cardgen.new.spreadsheet.roles import PICTURE_ROLES, UNPRINTED_ROLES
from cardgen.read.headers import field_name

_NAMES_OF_ROLES = {"count": "count", "id": "id", "title": "name"}
_JINJA_WORDS = "and or not in is if else true false none loop self caller varargs kwargs"
_ENTRY_KEYS = "component id count front back name"
_OUR_TEMPLATES_NAMES = """
    ink mark hue item stats stat facts fact kinds picture_file first_kind not_wide low tint shade plate on_ink continued
    card_color edge_color trim_color panel_color title_color text_color title_font body_font body_size ground on_ground
"""
_TAKEN = {*RESERVED_NAMES, *_JINJA_WORDS.split(), *_ENTRY_KEYS.split(), *_OUR_TEMPLATES_NAMES.split()}


class Reading(NamedTuple):
    """How a deck's entry in the game file reads its sheet."""

    # Its `columns:`, each a field and the header that holds it.
    columns: dict[str, str]
    # For a translated field that has gaps: by language, the fields to take its text from, the best first.
    fallbacks: dict[str, dict[str, list[str]]]
    # Each column's field as `where` sees it.
    plain_names: dict[Column, str]
    # The fields that are left off the cards on purpose.
    unprinted: list[str]


def name_fields(decks: list[Deck]) -> None:
    """Ids and tables belong to the whole game, so one sheet's fields must not get in the way of another's."""
    ids = [text for deck in decks for column in deck.of["id"] for text in column.texts]
    for deck in decks:
        if len(set(ids)) < len(ids):
            for column in deck.of["id"]:
                column.role = "footer"
        _name(deck.fields)
    taken = {column.name for deck in decks for column in deck.fields}

    def rename_if_in(names: Collection[str], column: Column) -> None:
        if column.name in names:
            column.name = unused(column.name, taken, "_")
            taken.add(column.name)

    # Sheets may share a table of colours, but each column of pictures has its own.
    tables = {deck.kind.name for deck in decks if deck.kind}
    others = [column for deck in decks for column in deck.fields if column is not deck.kind]
    for column in others:
        if column.role in PICTURE_ROLES:
            rename_if_in(tables, column)
            tables.add(column.name)
    for column in others:
        if column.role not in PICTURE_ROLES:
            rename_if_in(tables, column)


def _name(columns: list[Column]) -> None:
    """A column keeps its own name where a template can use that as it stands."""
    taken = set(_TAKEN)
    for column in columns:
        column.name = column.name or _NAMES_OF_ROLES.get(column.role, "")
        if not column.name and column.key == _identifier(column.key) and column.key not in taken:
            column.name = column.key
        taken.add(column.name)
    for number, column in enumerate(columns, 1):
        if not column.name:
            word = _identifier(column.key) or f"column_{number}"
            column.name = unused(f"{word}_value" if word in _TAKEN else word, taken, "_")
            taken.add(column.name)


def _identifier(key: str) -> str:
    words = re.findall(r"[^\W_]+", unicodedata.normalize("NFKC", key[:40]))
    name = "".join(letter for letter in "_".join(words) if f"_{letter}".isidentifier())
    return name if not name or name.isidentifier() else f"n{name}"


def reading_of(deck: Deck, languages: list[str], report: Report) -> Reading:
    reading = Reading({}, {}, {}, [])
    uses = Counter(variant for column in deck.fields for variant in column.variants.values())
    for column in deck.fields:
        names = {lang: f"{column.name}_{field_name(lang) or 'plain'}" for lang in column.variants}
        if column.role in UNPRINTED_ROLES:
            # Its translations stay fields of their own, since their languages may not be the game's.
            names[next(iter(names))] = column.name
            # An empty column is not listed, so that a build points it out once it is filled.
            if column.role != "empty":
                reading.unprinted.extend(names.values())
        elif lacking := _lacking(column, languages):
            reading.fallbacks[column.name] = {lang: _best_first(lang, names) for lang in languages}
            message = f"`{column.label}` has blank cells in {listing(lacking)}; another language fills the gaps"
            place = Place(str(deck.spreadsheet.path))
            report.warn(message, place, "translate those cells", code="missing-translation")
        else:
            # The loader joins these, and reports any gap that appears later.
            names = {lang: f"{column.name}.{field_name(lang)}" if lang else column.name for lang in column.variants}
        reading.plain_names[column] = next(iter(names.values()))
        for lang, variant in column.variants.items():
            if names[lang] != variant.field or uses[variant] > 1:
                reading.columns[names[lang]] = variant.header
    return reading


def _lacking(column: Column, languages: list[str]) -> list[str]:
    """The languages that leave a cell blank which another fills."""

    def has_gap(lang: str) -> bool:
        variant = column.variants.get(lang) or column.variants.get("")
        if variant is None:
            return True
        return any(cell and value is None for cell, value in zip(column.cells, variant.values, strict=True))

    return list(filter(has_gap, languages))


def _best_first(lang: str, names: dict[str, str]) -> list[str]:
    order = dict.fromkeys([lang, "", *names])
    return [names[each] for each in order if each in names]
