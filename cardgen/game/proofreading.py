"""Compares the translations in a game's own files with their sources, as those in a translator's sheet are."""

from collections.abc import Iterator
from typing import NamedTuple

from cardgen.base.diagnostics import Place
from cardgen.game.entries import translated_columns
from cardgen.game.loading import Loading
from cardgen.game.used_files import UsedFiles
from cardgen.game.walking import game_slots
from cardgen.read.nodes import Mapping, Node, Scalar
from cardgen.translation.differences import differences
from cardgen.translation.slots import Slot, is_translated, template_slots


class _Pair(NamedTuple):
    source: str
    translation: str
    lang: str
    place: Place


def proofread(loading: Loading, written: Mapping, used: UsedFiles) -> None:
    """`written` is the game as its file has it, without the texts of translators' sheets."""
    game = loading.game
    checked = {text.strip() for text in game.checked}
    hint = f"correct it; if it is meant, list the whole `{game.languages[0]}` text under the game's `checked`"
    for pair in (*_in_mappings(written, used, game.languages[0]), *_in_columns(loading)):
        is_built = pair.lang in game.languages and not game.may_lack(pair.lang)
        if is_built and _is_phrase(pair.source) and pair.source.strip() not in checked:
            for message in differences(pair.source, pair.translation, game.icons):
                loading.report.warn(message, pair.place, hint, code="translation-differs")


def _is_phrase(text: str) -> bool:
    """A size, a colour or a file's name is meant to differ between languages."""
    is_one_word = text.isascii() and " " not in text and "<" not in text
    return not is_one_word and not text.startswith("=") and any(map(str.isalpha, text))


def _in_mappings(written: Mapping, used: UsedFiles, first: str) -> list[_Pair]:
    pairs: list[_Pair] = []

    def visit(node: Node, slot: Slot) -> Node:
        if slot.kind in ("text", "value"):
            pairs.extend(_pairs_in(node, first))
        return node

    game_slots(written, visit)
    for name, template in used.templates.items():
        template_slots(template, name, visit)
    return pairs


def _pairs_in(node: Node, first: str) -> Iterator[_Pair]:
    if isinstance(node, Scalar):
        return
    if not is_translated(node, first):
        for child in node.entries.values() if isinstance(node, Mapping) else node.items():
            yield from _pairs_in(child, first)
        return
    texts = {lang: text for lang, text in node.mapping().entries.items() if isinstance(text, Scalar)}
    for lang, text in texts.items():
        if lang != first and first in texts and text.value():
            yield _Pair(texts[first].source, text.source, lang, text.place)


def _in_columns(loading: Loading) -> Iterator[_Pair]:
    first = loading.game.languages[0]
    printed_rows = {card.place for card in loading.game.by_id.values()}
    for table in loading.spreadsheets():
        for name, columns in translated_columns(table, loading.game.languages).items():
            source_column = columns.pop(first, name)
            for row in table.rows:
                source = row.values.get(source_column)
                if not isinstance(source, str) or row.place not in printed_rows:
                    continue
                for lang, column in columns.items():
                    if isinstance(text := row.values.get(column), str):
                        yield _Pair(source, text, lang, table.place(row, column))
