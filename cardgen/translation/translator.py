"""Gives each text its translations from the sheets, and keeps a list of the texts that it met."""

import re
from collections.abc import Collection
from dataclasses import dataclass, field

from cardgen.base.diagnostics import Place, Report
from cardgen.base.values import Fields, Translations, Value, in_language, printed
from cardgen.expressions import is_formula
from cardgen.game.entries import TEXT_KEYS
from cardgen.game.model import Game
from cardgen.game.names import NAME_FIELDS
from cardgen.read.nodes import Mapping, Node, Scalar, Sequence
from cardgen.translation.printing import PrintingScalar, parts_of, translated
from cardgen.translation.sheet import TextKey, TranslationFile, normal
from cardgen.translation.usage import Usage
from cardgen.translation.walking import Slot, game_slots, is_translated, template_slots, with_entries, with_items

_NO_WORDS = re.compile(r"(?s)\{\{.*?\}\}|\{%.*?%\}|</?[\w-]+/?>")
_COLOR_OR_FILE = re.compile(r"(?i)#[0-9a-f]{3,8}|https?://\S+|\S.*\.(png|jpe?g|svg|webp|gif|tiff?|ttf|otf)")


@dataclass
class Text:
    """An `optional` text stays as it is if its cell is empty. `others` is how the other languages word it."""

    place: Place
    optional: bool
    others: dict[str, str]
    owners: dict[str, None] = field(default_factory=dict)


class Translator:
    """`game` is read in its written languages only. A text with no translation keeps its source."""

    def __init__(self, game: Game, sheets: dict[str, TranslationFile], usage: Usage, listed: Collection[str]) -> None:
        self._listed = listed
        self.written, self.sheets = game.languages, sheets
        self.texts: dict[str, dict[TextKey, Text]] = {lang: {} for lang in sheets}
        self._game, self._usage, self._source = game, usage, game.languages[0]
        # Translations of the values that expressions compare, looked up only when one is printed.
        self._words: dict[str, dict[str, str]] = {lang: {} for lang in sheets}
        self._templates: dict[str, Mapping] = {}

    def game(self, node: Mapping) -> Mapping:
        for table, rows in self._game.tables.items():
            for key in rows if table in self._usage.printed else ():
                place = node.section("tables").key_places[table]
                self._late(str(key), Slot("value", f"card.{table}"), place)
        return game_slots(node, self._node)

    def read_templates(self) -> None:
        for name, node in self._usage.templates.items():
            self._templates[name] = template_slots(node, name, self._node)

    def template(self, name: str, node: Mapping, report: Report) -> Mapping:
        if name not in self._templates:
            known, self.texts = self.texts, {lang: {} for lang in self.sheets}
            self._templates[name] = template_slots(node, name, self._node)
            for text in (text for texts in self.texts.values() for text in texts.values() if not text.optional):
                hint = f"`translate` could not tell that the template is used: name `{name}` under the game's `about`"
                report.warn("this text stays untranslated", text.place, hint)
            self.texts = known
        return self._templates[name]

    def row(self, values: Fields, names: Collection[str], place: Place) -> None:
        """Translate these fields of a spreadsheet's card."""
        name = in_language(next((values[n] for n in (*NAME_FIELDS, "id") if n in values), ""), self._source)
        owner = printed(name) if isinstance(name, str | int) else ""
        for field_name in dict.fromkeys(names):
            if field_name in values and field_name not in (*TEXT_KEYS, *self._game.tables):
                slot = Slot("value", f"card.{field_name}", (field_name,), owner)
                values[field_name] = self._cell(values[field_name], slot, place)

    def in_words(self, lang: str, value: Value) -> Value:
        return translated(value, self._words.get(lang, {}))

    def _cell(self, value: Value, slot: Slot, place: Place) -> Value:
        if isinstance(value, Translations):
            source, texts = value.get(self._source, ""), Translations(value)
            others = {lang: printed(value[lang]) for lang in self.written[1:] if isinstance(value.get(lang), str)}
            for lang in self.sheets.keys() - value.keys():
                texts[lang] = source
                if isinstance(source, str) and source:
                    texts[lang] = self._text(source, slot, place, lang, not self._has_words(source), others)
            return texts
        if isinstance(value, list):
            return [self._cell(item, slot, place) for item in value]
        if isinstance(value, dict):
            return {key: self._cell(item, _inside(slot, str(key)), place) for key, item in value.items()}
        if not (isinstance(value, str) and self._is_printed(slot) and self._has_words(value)):
            return value
        if self._is_exact(slot):
            self._late(value, slot, place)
            return value
        own = {lang: self._text(value, slot, place, lang, self._is_shared(lang)) for lang in self.sheets}
        return Translations(dict.fromkeys(self.written, value) | own)

    def _node(self, node: Node, slot: Slot) -> Node:
        if is_translated(node, self._source):
            entries = dict(node.mapping().entries)
            others = {lang: entries[lang] for lang in self.written[1:] if lang in entries}
            for lang in self.sheets:
                if lang not in entries or entries[lang].is_null:
                    entries[lang] = self._copy(entries[self._source], slot, lang, others)
                elif isinstance(inline := entries[lang], Scalar):
                    entries[lang] = self._printing(inline, slot, lang, {})
            return _mapping(node, entries)
        if not isinstance(node, Scalar):
            node = with_entries(node, lambda key, child: self._node(child, _inside(slot, key)))
            return with_items(node, lambda child: self._node(child, slot))
        if not isinstance(node.value(), str) or not self._is_printed(slot):
            return node
        if self._is_exact(slot):
            for text in self._quotes(node.source) if parts_of(node.source) else [node.source]:
                # A template that shows cards lists their ids.
                if not (slot.key.startswith("templates/") and text in self._game.by_id):
                    self._late(text, slot, node.place)
            return node
        if slot.kind == "list" and is_formula(node.source):
            return node
        own = {lang: self._plain(node, slot, lang) for lang in self.sheets}
        if all(other is node for other in own.values()):
            return node
        return _mapping(node, dict.fromkeys(self.written, node) | own)

    def _plain(self, node: Scalar, slot: Slot, lang: str) -> Node:
        optional = self._is_shared(lang) or slot.kind == "message"
        if self._has_words(node.source):
            return self._scalar(node, slot, lang, optional, {})
        quotes = {text: self._text(text, slot, node.place, lang, optional) for text in self._quotes(node.source)}
        return self._printing(node, slot, lang, quotes)

    def _copy(self, node: Node, slot: Slot, lang: str, others: dict[str, Node]) -> Node:
        """The first language's part of a translated value, in another language."""
        if slot.kind == "expected" or node.is_null:
            return node
        if isinstance(node, Scalar):
            is_text = slot.kind != "message" and (
                self._is_printed(slot) or not (self._is_exact(slot) or slot.kind == "setting")
            )
            texts = {code: other.source for code, other in others.items() if isinstance(other, Scalar)}
            return self._scalar(node, slot, lang, not (is_text and self._has_words(node.source)), texts)
        if isinstance(node, Sequence):
            return with_items(node, lambda child: self._copy(child, slot, lang, {}))
        return with_entries(node, lambda key, child: self._copy(child, _inside(slot, key), lang, {}))

    def _scalar(self, node: Scalar, slot: Slot, lang: str, optional: bool, others: dict[str, str]) -> Node:
        text = self._text(node.source, slot, node.place, lang, optional, others)
        if text != node.source:
            # An error in the translation is then reported at its cell.
            place = self.sheets[lang].rows[TextKey(slot.key, normal(node.source))].place or node.place
            if slot.key.startswith("styles.") and "\n" in text:
                # One word may have several forms in another language.
                return Sequence(place, [Scalar(place, line, quoted=True) for line in text.split("\n")])
            node = Scalar(place, text, quoted=isinstance(node.value(), str))
        return self._printing(node, slot, lang, {})

    def _printing(self, node: Scalar, slot: Slot, lang: str, quotes: dict[str, str]) -> Node:
        found = parts_of(node.source)
        late = {part.name for part in found if part.role in ("result", "passed")} & self._usage.late
        if any(part.role == "passed" and part.name in late for part in found):
            # It is printed under another name, as in `{% for tag in tags %}`.
            late |= {part.name for part in found}
        if not (quotes or late) or not self._is_printed(slot) or self._is_exact(slot):
            return node
        return PrintingScalar(node.place, node.source, True, names=late, words=self._words[lang], quotes=quotes)

    def _late(self, source: str, slot: Slot, place: Place) -> None:
        for lang in self.sheets if self._has_words(source) else ():
            if (text := self._text(source, slot, place, lang, self._is_shared(lang))) != source:
                self._words[lang][source] = text

    def _text(
        self, source: str, slot: Slot, place: Place, lang: str, optional: bool, others: dict[str, str] | None = None
    ) -> str:
        key = TextKey(slot.key, normal(source))
        if not key.source:
            return source
        text = self.texts[lang].setdefault(key, Text(place, optional, others or {}))
        text.optional &= optional
        text.owners[slot.owner] = None
        row = self.sheets[lang].rows.get(key)
        # A cell loses the spaces round its text.
        return source.replace(source.strip(), row.translation, 1) if row and row.translation else source

    def _is_shared(self, lang: str) -> bool:
        """In a game that is written in several languages, a plain text was meant to serve them all."""
        return len(self.written) > 1 or (lang in self._listed and lang in self._usage.inline_languages)

    def _is_printed(self, slot: Slot) -> bool:
        if self._is_exact(slot._replace(names=slot.names[-1:])):
            # In `{icon: sun, label: Day}`, the icon is no text, even if the whole seems to be printed.
            return slot.names[-1] in self._usage.printed
        is_value = slot.kind in ("value", "list") and not self._usage.printed.isdisjoint(slot.names)
        return is_value or slot.kind in ("text", "message")

    def _is_exact(self, slot: Slot) -> bool:
        return slot.kind in ("value", "list") and not self._usage.exact.isdisjoint(slot.names)

    def _quotes(self, source: str) -> list[str]:
        # A text that is set to a variable may be compared later.
        roles = ("result",) if re.search(r"\{%-?\s*set\b", source) else ("result", "passed")
        quoted = (part.node for part in parts_of(source) if part.role in roles and not part.name)
        return [text for node in quoted if self._has_words(text := str(getattr(node, "value", "")))]

    def _has_words(self, source: str) -> bool:
        if is_formula(source) or _COLOR_OR_FILE.fullmatch(source[:300]):
            return False
        for token in self._game.icons:
            source = source.replace(token, "")
        return any(map(str.isalpha, _NO_WORDS.sub("", source)))


def _inside(slot: Slot, key: str) -> Slot:
    return slot._replace(names=(*slot.names, key))


def _mapping(node: Node, entries: dict[str, Node]) -> Mapping:
    return Mapping(node.place, entries, {key: child.place for key, child in entries.items()})
