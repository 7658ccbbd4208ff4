"""Gives each text its translations from the sheets, and keeps a list of the texts that it met."""

import copy
import re
from collections.abc import Collection
from dataclasses import dataclass, field

from cardgen.base.diagnostics import Place, Report
from cardgen.base.values import Translations, Value, printed
from cardgen.expressions import is_formula
from cardgen.read.nodes import Mapping, Node, Scalar, Sequence
from cardgen.translation.plurals import forms_to_translate
from cardgen.translation.printing import Plural, PrintingScalar, parts_of, quotes_of, translated
from cardgen.translation.sheet import TextKey, TranslationFile, normal
from cardgen.translation.slots import Slot, is_translated, template_slots, with_entries, with_items
from cardgen.translation.usage import Usage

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
    """A text with no translation keeps its source. Once the game is loaded, this no longer changes.

    The game's own files hold the languages `written`, and its `languages` names those `listed`.
    """

    def __init__(
        self,
        written: tuple[str, ...],
        listed: Collection[str],
        sheets: dict[str, TranslationFile],
        usage: Usage,
        icons: Collection[str],
    ) -> None:
        self.written, self.sheets, self.icons = written, sheets, icons
        self.texts: dict[str, dict[TextKey, Text]] = {lang: {} for lang in sheets}
        self._listed, self._usage, self._source = listed, usage, written[0]
        # Translations of the values that expressions compare, looked up only when one is printed.
        self._words: dict[str, dict[str, str]] = {lang: {} for lang in sheets}
        self._templates: dict[str, Mapping] = {}
        self._card_ids: Collection[str] = ()

    def table(self, name: str, keys: list[str], place: Place) -> None:
        if name in self._usage.printed:
            for key in keys:
                self._late(key, Slot("value", f"card.{name}"), place)

    def field(self, name: str, value: Value, card: str, place: Place) -> Value:
        """The value of a spreadsheet's cell, in every language."""
        return self._cell(value, Slot("value", f"card.{name}", (name,), card), place)

    def add_templates(self, templates: dict[str, Mapping], card_ids: Collection[str]) -> None:
        # A template that shows cards lists their ids, which are no texts.
        self._card_ids = card_ids
        self._templates = {name: template_slots(node, name, self.node) for name, node in templates.items()}
        self._card_ids = ()

    def template(self, name: str, node: Mapping, report: Report) -> Mapping:
        """The template with its translations. One that was not foreseen has none, and each of its texts is reported."""

        def warn(value: Node, slot: Slot) -> Node:
            if slot.kind == "text" and self._lacks_translation(value):
                hint = f"`translate` could not tell that the template is used: name `{name}` under the game's `about`"
                report.warn("this text stays untranslated", value.place, hint, code="missing-translation")
            # Its mappings still need a value for each language.
            return unlisted.node(value, slot)

        if name in self._templates:
            return self._templates[name]
        unlisted = copy.copy(self)
        unlisted.texts = {lang: {} for lang in self.sheets}
        return template_slots(node, name, warn)

    def _lacks_translation(self, text: Node) -> bool:
        if not isinstance(text, Scalar):
            return isinstance(text, Mapping) and not self.sheets.keys() <= text.entries.keys()
        names = {part.name for part in parts_of(text.source) if part.name and part.role == "result"}
        has_quotes = bool(self._quotes(text.source) or quotes_of(text.source).plurals)
        return self._has_words(text.source) or has_quotes or not names <= self._usage.printed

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

    def node(self, node: Node, slot: Slot) -> Node:
        """A written value, as a mapping by language if it holds a text."""
        if is_translated(node, self._source):
            entries = dict(node.mapping().entries)
            others = {lang: entries[lang] for lang in self.written[1:] if lang in entries}
            for lang in self.sheets:
                if lang not in entries or entries[lang].is_null:
                    entries[lang] = self._copy(entries[self._source], slot, lang, others)
                else:
                    entries[lang] = self._printing(entries[lang], slot, lang)
            return _mapping(node, entries)
        if not isinstance(node, Scalar):
            node = with_entries(node, lambda key, child: self.node(child, _inside(slot, key)))
            return with_items(node, lambda child: self.node(child, slot))
        if not isinstance(node.value(), str) or not self._is_printed(slot):
            return node
        if self._is_exact(slot):
            texts = self._quotes(node.source) if parts_of(node.source) else [node.source]
            for text in texts:
                if text not in self._card_ids:
                    self._late(text, slot, node.place)
            return node
        if slot.kind == "list" and is_formula(node.source):
            return node
        own = {lang: self._plain(node, slot, lang) for lang in self.sheets}
        if all(other is node for other in own.values()):
            return node
        return _mapping(node, dict.fromkeys(self.written, node) | own)

    def _plain(self, node: Scalar, slot: Slot, lang: str) -> Node:
        """A value that is written once for all languages, in another language."""
        optional = self._is_shared(lang) or slot.kind == "message"
        worded = self._worded(node, slot, lang, optional, {}) if self._has_words(node.source) else node
        return self._printing(worded, slot, lang, node.source, optional)

    def _forms(self, plural: Plural, slot: Slot, place: Place, lang: str, optional: bool) -> dict[str, str]:
        """The arguments of `plural` in another language. Each form that the language needs has a row."""
        counting, forms = forms_to_translate(plural, self._source, lang)
        arguments = {}
        for form in forms:
            own = slot._replace(key=f"{slot.key}.{form.category}", owner=form.numbers)
            may_stay = optional or not self._has_words(form.source)
            arguments[form.category] = self._text(form.source, own, place, lang, may_stay)
        if not arguments:
            return {}
        # Fractions take `other`, which some languages do not use for whole numbers.
        return {"other": arguments[forms[-1].category], **arguments, "lang": counting}

    def _copy(self, node: Node, slot: Slot, lang: str, others: dict[str, Node]) -> Node:
        """The first language's part of a translated value, in another language."""
        if slot.kind == "expected" or node.is_null:
            return node
        if isinstance(node, Scalar):
            texts = {code: other.source for code, other in others.items() if isinstance(other, Scalar)}
            is_text = self._is_text(slot)
            worded = self._worded(node, slot, lang, not (is_text and self._has_words(node.source)), texts)
            return self._printing(worded, slot, lang, node.source, optional=not is_text)
        if isinstance(node, Sequence):
            return with_items(node, lambda child: self._copy(child, slot, lang, {}))
        return with_entries(node, lambda key, child: self._copy(child, _inside(slot, key), lang, {}))

    def _worded(self, node: Scalar, slot: Slot, lang: str, optional: bool, others: dict[str, str]) -> Node:
        """The whole value as its row words it."""
        text = self._text(node.source, slot, node.place, lang, optional, others)
        if text == node.source:
            return node
        # An error in the translation is then reported at its cell.
        place = self.sheets[lang].rows[TextKey(slot.key, normal(node.source))].place or node.place
        if slot.key.startswith("styles.") and "\n" in text:
            # One word may have several forms in another language.
            return Sequence(place, [Scalar(place, line, quoted=True) for line in text.split("\n")])
        return Scalar(place, text, quoted=isinstance(node.value(), str))

    def _printing(self, node: Node, slot: Slot, lang: str, source: str = "", optional: bool = True) -> Node:
        """An expression that prints in `lang` the values that it compares, and the words that it quotes.

        Each quote gets a row of its own for as long as it is still that of the `source`.
        """
        if not isinstance(node, Scalar) or not self._is_printed(slot) or self._is_exact(slot):
            return node
        quotes = {
            text: self._text(text, slot, node.place, lang, optional)
            for text in self._quotes(node.source)
            if text in self._quotes(source)
        }
        plurals = {}
        for plural in quotes_of(node.source).plurals:
            if plural in quotes_of(source).plurals and (forms := self._forms(plural, slot, node.place, lang, optional)):
                plurals[plural] = forms
        found = parts_of(node.source)
        late = {part.name for part in found if part.role in ("result", "passed")} & self._usage.late
        if any(part.role == "passed" and part.name in late for part in found):
            # It is printed under another name, as in `{% for tag in tags %}`.
            late |= {part.name for part in found}
        if not (quotes or plurals or late):
            return node
        words = self._words[lang]
        return PrintingScalar(node.place, node.source, True, names=late, words=words, quotes=quotes, plurals=plurals)

    def _late(self, source: str, slot: Slot, place: Place) -> None:
        """Note the translation of a value that is compared, and so is translated only as it is printed."""
        if not self._has_words(source):
            return
        for lang in self.sheets:
            text = self._text(source, slot, place, lang, self._is_shared(lang))
            if text != source:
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

    def _is_text(self, slot: Slot) -> bool:
        """Whether a value that is written for each language needs the new one too."""
        if slot.kind == "message":
            return False
        return self._is_printed(slot) or not (self._is_exact(slot) or slot.kind == "setting")

    def _is_printed(self, slot: Slot) -> bool:
        if self._is_exact(slot._replace(names=slot.names[-1:])):
            # In `{icon: sun, label: Day}`, the icon is no text, even if the whole seems to be printed.
            return slot.names[-1] in self._usage.printed
        is_value = slot.kind in ("value", "list") and not self._usage.printed.isdisjoint(slot.names)
        return is_value or slot.kind in ("text", "message")

    def _is_exact(self, slot: Slot) -> bool:
        return slot.kind in ("value", "list") and not self._usage.exact.isdisjoint(slot.names)

    def _quotes(self, source: str) -> list[str]:
        return [text for text in quotes_of(source).texts if self._has_words(text)]

    def _has_words(self, source: str) -> bool:
        if is_formula(source) or _COLOR_OR_FILE.fullmatch(source[:300]):
            return False
        for token in self.icons:
            source = source.replace(token, "")
        return any(map(str.isalpha, _NO_WORDS.sub("", source)))


def _inside(slot: Slot, key: str) -> Slot:
    return slot._replace(names=(*slot.names, key))


def _mapping(node: Node, entries: dict[str, Node]) -> Mapping:
    return Mapping(node.place, entries, {key: child.place for key, child in entries.items()})
