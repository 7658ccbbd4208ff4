"""A component's entries, expanded into drafts of cards: inheritance, `each`, and spreadsheets."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import replace

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem, listing, located
from cardgen.base.json_schema import EXPRESSION, TEXT, WHOLE_NUMBER, any_of, named, ref
from cardgen.base.setting import Reader, Setting
from cardgen.base.values import EMPTY, Fields, Translations, Value, in_language, parse_range, plain, printed
from cardgen.expressions import Expression, Scope, dynamic
from cardgen.game.fields import expressions_in, read_game_value
from cardgen.game.loading import Loading
from cardgen.game.model import Draft
from cardgen.game.names import NAME_FIELDS
from cardgen.game.scope import RESERVED_NAMES
from cardgen.game.sources import FROM_SCHEMA, SPREADSHEET_KEYS
from cardgen.read.nodes import Mapping, Node, Scalar
from cardgen.read.spreadsheet import Row, Table

# Any other key of an entry is a field. Expander reads these, together with the fields.
ENTRY_KEYS = {
    "id": Setting(Reader(TEXT), 'Unique in the game, such as "{{ color }}-{{ value }}".', None, "made from the name"),
    "count": Setting(Reader(any_of(WHOLE_NUMBER, EXPRESSION)), "The number of copies; 0 leaves the card out.", 1),
    "each": Setting(
        Reader(named(any_of({"type": "array"}, {"type": "string", "pattern": r"\.\.|^="}))),
        "A card for every combination of these values, such as {suit: [red, blue], value: 1..9}.",
    ),
    "cards": Setting(
        Reader({"type": ["array", "null"], "items": ref("entry")}), "Entries that inherit everything set here."
    ),
    "from": Setting(Reader(FROM_SCHEMA), "A spreadsheet, or a JSON or YAML list of cards, beside this file."),
    "front": Setting(Reader(TEXT), "The template of the front: NAME for templates/NAME.yaml."),
    "back": Setting(Reader(any_of(TEXT, {"type": "null"})), "The template of the back, or none."),
}
DEFAULT_COUNT: int = ENTRY_KEYS["count"].default
TEXT_KEYS = ("id", "front", "back")
# These become attributes of a Card, and not fields.
CARD_KEYS = (*TEXT_KEYS, "count")


def translated_columns(table: Table, languages: tuple[str, ...]) -> dict[str, dict[str, str]]:
    """For each field that has columns such as `name.ja`, those columns by language."""
    translated: dict[str, dict[str, str]] = {}
    known = {code.lower().replace("-", "_"): code for code in languages}
    for column in table.fields:
        name, _, lang = column.partition(".")
        if lang in known:
            translated.setdefault(name, {})[known[lang]] = column
    return translated


class Expander:
    def __init__(self, loading: Loading, scope: Scope) -> None:
        self._loading, self._scope = loading, scope
        self._game, self._report = loading.game, loading.report
        self._made = 0

    def expand(self, entry: Mapping, parent: Draft) -> list[Draft]:
        draft = Draft(entry.place, dict(parent.values), dict(parent.places))
        sourced = "from" in entry.entries
        for key, node in entry.entries.items():
            if key not in ("each", "cards", "from") and not (sourced and key in SPREADSHEET_KEYS):
                with self._report.catching(node.place):
                    self._declare(key, entry.key_places[key])
                    draft.values[key], draft.places[key] = self._read(key, node), node.place
        each = entry.get("each")
        for key in each.entries if isinstance(each, Mapping) else ():
            if key in entry.entries:
                message = f"`{key}` has no effect here, since `each` gives its values"
                hint = "add this value to those of `each`, or remove it"
                self._report.warn(message, entry.key_places[key], hint, code="idle-key")
        drafts: list[Draft] = []
        for variant in self._variants(each, draft):
            if sourced:
                drafts += self._rows(entry, variant)
            if cards := entry.get("cards"):
                for child in cards.items():
                    drafts += self.expand(child.mapping(), variant)
            elif not sourced:
                drafts.append(variant)
        return drafts

    def _read(self, key: str, node: Node) -> Value:
        if key in TEXT_KEYS:
            return "none" if key == "back" and node.is_null else dynamic(node.text(), node.place)
        if isinstance(node, Scalar) and not node.quoted and key != "count" and parse_range(node.source):
            hint = f"for a card with each value write `each: {{{key}: {node.source}}}`; to print it, quote it"
            self._report.warn(f"`{node.source}` is printed as it stands", node.place, hint, code="bad-value")
        return read_game_value(node, self._game, self._report)

    def _declare(self, name: str, place: Place) -> None:
        if name in (*RESERVED_NAMES, "component"):
            hint = f"rename it, such as `{name}_name`; for a spreadsheet, write `columns: {{{name}_name: {name}}}`"
            raise Problem(f"`{name}` is reserved and cannot be a field", place, hint, code="bad-value")
        if name not in CARD_KEYS:
            self._game.field_names[name] = None

    def _count(self, more: int, place: Place) -> None:
        self._made += more
        # Entries that only group other entries are counted too, so leave room for them.
        limits.CARDS.check(self._made // 2, place)

    def _variants(self, each: Node | None, draft: Draft) -> Iterator[Draft]:
        if each is None:
            self._count(1, draft.place)
            yield draft
            return
        axes = {}
        for name, node in each.mapping().entries.items():
            self._declare(name, node.place)
            axes[name] = self._axis(node)
            draft.places[name] = node.place
        total = math.prod(map(len, axes.values()))
        limits.CARDS.check(total, each.place)
        self._count(total, each.place)
        for values in itertools.product(*axes.values()):
            yield Draft(draft.place, draft.values | dict(zip(axes, values, strict=True)), draft.places)

    def _axis(self, node: Node) -> list[Value]:
        values: list[Value] = []
        for item in node.one_or_more():
            value = read_game_value(item, self._game, self._report)
            if isinstance(value, Expression):
                value = plain(value(self._scope))
                if isinstance(value, list | dict):
                    values += value
                    continue
            with located(item.place):
                numbers = parse_range(value)
            if item is node and not numbers:
                raise item.wrong("a list or a range", "write 1..5 or [a, b]")
            values += numbers or [value]
            limits.RANGE.check(len(values), node.place)
        if not values:
            hint = "list some, or remove it"
            raise Problem("`each` has no values, so it makes no card", node.place, hint, code="no-cards")
        return values

    def _rows(self, entry: Mapping, parent: Draft) -> Iterator[Draft]:
        table, where = self._loading.source(entry)
        translated = translated_columns(table, self._game.languages)
        field_of = {column: name for name, columns in translated.items() for column in columns.values()}
        for column in table.fields:
            self._declare(field_of.get(column, column), table.header_place)
        rows = self._matching(table, where, parent, translated) if where else table.rows
        self._count(len(rows), entry.entries["from"].place)
        has_count = "count" in table.fields
        for row in rows:
            values = parent.values | row.values
            if has_count:
                values["count"] = row.count
            for name, columns in translated.items():
                self._join_languages(values, name, columns, table, row)
            if self._game.translator:
                self._add_sheets_texts(values, [*row.values, *translated], row.place)
            yield Draft(row.place, values, parent.places, (table, row))

    def _add_sheets_texts(self, values: Fields, names: list[str], place: Place) -> None:
        assert self._game.translator
        written_name = next((values[field] for field in (*NAME_FIELDS, "id") if field in values), "")
        card_name = in_language(written_name, self._game.languages[0])
        card = printed(card_name) if isinstance(card_name, str | int) else ""
        for name in dict.fromkeys(names):
            if name in values and name not in TEXT_KEYS and name not in self._game.tables:
                values[name] = self._game.translator.field(name, values[name], card, place)

    def _matching(
        self, table: Table, where: Expression, parent: Draft, translated: dict[str, dict[str, str]]
    ) -> list[Row]:
        """`where` sees a row as it is written, with its texts in the game's first language."""
        lang = self._game.languages[0]
        inherited = {n: in_language(v, lang) for n, v in parent.values.items() if not any(expressions_in(v))}
        blank = dict.fromkeys([*table.fields, *translated], EMPTY) | inherited
        first = {name: columns[lang] for name, columns in translated.items() if lang in columns}
        rows = []
        for row in table.rows:
            fields = blank | row.values | {"count": row.count}
            fields |= {name: row.values[column] for name, column in first.items() if column in row.values}
            try:
                if where(fields | self._scope | {"card": fields}):
                    rows.append(row)
            except Problem as problem:
                raise Problem.of(replace(d, detail=f"for {row.place}") for d in problem.diagnostics) from None
        if table.rows and not rows:
            hint = "correct it, or remove it"
            if tested := sorted(where.names.intersection(table.fields)):
                values = dict.fromkeys(printed(row.values.get(tested[0]))[:40] for row in table.rows)
                hint = f"`{tested[0]}` holds: {listing(filter(None, values))}"
            self._report.warn(f"`where` takes no row of {table.header_place.file}", where.place, hint, code="no-cards")
        return rows

    def _join_languages(self, values: Fields, name: str, columns: dict[str, str], table: Table, row: Row) -> None:
        """Columns `name` and `name.ja` become one text; the plain column serves languages with none of their own."""
        texts = Translations({lang: values.pop(column) for lang, column in columns.items() if column in values})
        shared = values.get(name)
        if not texts and (shared is None or isinstance(shared, Translations)):
            return
        for lang in self._game.written_languages:
            if lang in texts:
                continue
            if lang in columns or shared is None:
                self._report_missing(name, lang, columns.get(lang, name), table, row)
            if isinstance(shared, Translations):
                texts[lang] = shared[lang]
            else:
                texts[lang] = "" if shared is None else shared
        values[name] = texts

    def _report_missing(self, name: str, lang: str, column: str, table: Table, row: Row) -> None:
        """The hint names the column as the spreadsheet does, whatever field `columns` makes of it."""
        if column in table.fields:
            hint = f"fill in the column `{table.headers[table.fields.index(column)]}`"
        else:
            hint = f"add a column `{name}.{lang}`"
        tell = self._report.warn if self._game.may_lack(lang) else self._report.error
        message = f"missing translation: no `{lang}` text for `{name}`"
        tell(message, table.place(row, column), hint, code="missing-translation")
