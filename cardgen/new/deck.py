"""One sheet, with a use for each of its columns. It becomes a component."""

import json
import math
from collections import Counter
from collections.abc import Sequence

from cardgen.base import limits
from cardgen.base.diagnostics import Place, listing
from cardgen.base.values import printed
from cardgen.new.columns import Column, read_columns, width
from cardgen.new.groups import find_groups
from cardgen.new.plan import Plan, one_line
from cardgen.new.roles import MEANINGS, assign_roles, category, is_main_text, may_be_count
from cardgen.new.spreadsheet import Spreadsheet
from cardgen.new.spreadsheet_pictures import Art, NearbyPictures
from cardgen.read.spreadsheet import Row

_STATS_IN_A_ROW = 4
_SHORT_TEXTS = 150
PICTURE_ROLES = ("picture", "back_picture", "icon")
_NOT_PRINTED = ("private", "setting", "repeat", "empty")


class Deck:
    """`kind` is the field that gives the cards their colour. `front` and `back` are its templates' names."""

    def __init__(self, spreadsheet: Spreadsheet, name: str, is_alone: bool, nearby: NearbyPictures) -> None:
        self.spreadsheet, self.name, self._nearby = spreadsheet, name, nearby
        self.front, self.back = ("front", "back") if is_alone else (f"{name}-front", f"{name}-back")
        self.label = "" if is_alone else one_line(spreadsheet.sheet)
        self.rows = [row for row in spreadsheet.table.rows if row.count]
        self.columns, self.languages = read_columns(spreadsheet.table)
        assign_roles(self.columns, nearby.match)
        self.groups = find_groups(self.columns)
        self.columns += self._pictures_by_name()
        self._coloring = category(self.columns)
        self.kind = _table_field(self._coloring)
        self.art: dict[Column, Art] = {}
        self.renames: dict[str, str] = {}
        self.joined: dict[str, dict[str, str]] = {}
        # Each column's field as `where` sees it.
        self._plain_names: dict[Column, str] = {}

    @property
    def fields(self) -> list[Column]:
        return [*self.columns, self.kind] if self.kind and self.kind is not self._coloring else self.columns

    @property
    def copies(self) -> int:
        return sum(row.count for row in self.rows)

    @property
    def of(self) -> dict[str, list[Column]]:
        """The columns that have each role."""
        return {role: [column for column in self.columns if column.role == role] for role in MEANINGS}

    @property
    def printed_columns(self) -> list[Column]:
        return [column for column in self.columns if column.role not in (*_NOT_PRINTED, *PICTURE_ROLES)]

    def _pictures_by_name(self) -> list[Column]:
        """With no column of pictures, use those that are pasted in the cards' rows or named after the cards."""
        if any(column.role == "picture" for column in self.columns):
            return []
        naming = [column for column in self.columns if column.role in ("title", "id")]
        if self.spreadsheet.pasted:
            naming += [column for column in self.columns if column.role != "count" and column.texts]
            naming.sort(key=lambda column: -len(set(column.texts)))
        else:
            naming = list(filter(self._nearby.match, naming))
        return [column.copy_as("picture", "picture_file") for column in naming[:1]]

    def add_to(self, plan: Plan, languages: list[str]) -> None:
        """Copies the sheet and its pictures, and reports what was made of each column."""
        sheet = self.spreadsheet
        plan.files[f"data/{sheet.name}"] = sheet.data
        plan.origins[f"data/{sheet.name}"] = str(sheet.path)
        for column in (column for column in self.columns if column.role in PICTURE_ROLES):
            self.art[column] = self._nearby.copy(column, sheet, plan)
        self._name_fields(languages, plan)
        plan.findings += [(f"{self.label}:", f"the component `{self.name}`")] if self.label else []
        indent = "  " if self.label else ""
        plan.findings += [(indent + c.headers, self._meaning(c)) for c in self.columns if c.role != "empty"]
        if empty := self.of["empty"]:
            plan.findings.append((indent + listing((column.headers for column in empty), 3), MEANINGS["empty"]))
        for column in filter(may_be_count, self.columns if not self.of["count"] else []):
            message = f"`{column.headers}` is printed as a number, so there is one copy of each card"
            hint = "if it is the number of copies, call the column `Count`"
            plan.report.warn(message, sheet.table.header_place, hint)

    def _meaning(self, column: Column) -> str:
        if column.name.startswith("picture_file"):
            return "also names the picture" + (" that is pasted in its row" if self.spreadsheet.pasted else "")
        for group in self.groups:
            others = [member.column.headers for member in group.members if member.column is not column]
            if len(others) < len(group.members):
                return f"one line with {listing(others, 3)}" + ("; 0 is left out" if group.is_amounts else "")
        also = ", and the colour" if column is self._coloring and column.role != "swatch" else ""
        return MEANINGS[column.role] + also + ("" if column.texts else " (the column is empty so far)")

    def _name_fields(self, languages: list[str], plan: Plan) -> None:
        """The `columns:` of the entry, and expressions for translated fields in which a language has gaps."""
        uses = Counter(variant for column in self.fields for variant in column.variants.values())
        for column in self.fields:
            variants = column.variants
            filled = {lang: [value is not None for value in variant.values] for lang, variant in variants.items()}
            rows = [any(row) for row in zip(*filled.values(), strict=True)]
            lacking = [lang for lang in languages if filled.get(lang, filled.get("")) != rows]
            # Without gaps the loader joins them, and reports any gap that appears later.
            mark = "_" if lacking else "."
            names = {lang: f"{column.name}{mark}{lang or 'plain'}" for lang in variants}
            if not lacking and "" in names:
                names[""] = column.name
            self._plain_names[column] = next(iter(names.values()))
            self.renames |= {
                names[lang]: v.header for lang, v in variants.items() if names[lang] != v.field or uses[v] > 1
            }
            if lacking:
                orders = {lang: sorted(names, key=lambda other: (other != lang, other != "")) for lang in languages}
                self.joined[column.name] = {lang: _first_of([names[n] for n in o]) for lang, o in orders.items()}
                message = f"`{column.label}` has blank cells in {listing(lacking)}; another language fills the gaps"
                place = Place(str(self.spreadsheet.path))
                plan.report.warn(message, place, "translate those cells")

    def title_of(self, row: Row) -> str:
        columns = [*self.of["title"], *self.of["id"], *self.printed_columns]
        text = one_line(next(filter(None, (_cell(column, row) for column in columns)), ""))
        return text if len(text) <= 40 else f"{text[:30]}…"

    def condition(self, rows: Sequence[Row]) -> str:
        """An expression for `where` that takes these rows and no others; nothing if there is none."""
        numbers = {row.number for row in rows}
        for column in [*self.of["title"], *self.of["id"], *self.of["text"]]:
            name = self._plain_names[column]
            name = name if name.isidentifier() else f"card[{name!r}]"
            own = [_cell(column, row) for row in rows]
            others = [_cell(column, row) for row in self.rows if row.number not in numbers]
            if column.role == "text":
                if min(map(len, own)) > (longest := max(map(len, others), default=0)):
                    return f"{name} | string | length > {longest}"
            elif set(own).isdisjoint(others) and len(repr(own)) < limits.EXPRESSION_LENGTH.most // 2:
                return f"{name} | string in {json.dumps(own, ensure_ascii=False)}"
        return ""

    @property
    def arrangement(self) -> dict[str, object]:
        """What the templates need to know."""
        of = self.of
        stats, texts = of["stat"], of["text"]
        most = _STATS_IN_A_ROW - any(width(stat.label) > 12 for stat in stats)
        main = next(filter(is_main_text, texts), texts[0] if len(texts) == 1 else None)
        prose = [column for role in ("text", "detail", "flavour", "member") for column in of[role] if column.texts]
        order = {column: number for number, column in enumerate(self.columns)}
        # Texts come before short lines. A group stands where its first column does.
        lines = [
            *((c.role != "text", order[c], c) for c in (*texts, *of["detail"])),
            *((not g.with_part("text"), min(order[m.column] for m in g.members), g) for g in self.groups),
        ]
        return {
            "of": of,
            "kind": self.kind,
            "picture": next((self.art[column] for column in of["picture"]), None),
            "back_picture": next((self.art[column] for column in of["back_picture"]), None),
            "back_lines": of["back_line"],
            "small_icons": [self.art[column] for column in of["icon"]],
            "lines": [line for *_, line in sorted(lines, key=lambda line: line[:2])],
            "not_printed": [column for column in self.columns if column.role in _NOT_PRINTED and column.texts],
            # Even rows: five numbers are three and two, not four and one.
            "stats_in_a_row": math.ceil(len(stats) / math.ceil(len(stats) / most)) if stats else 0,
            "has_small_stats": len(stats) > 2 * most or any(stat.most_width > 4 for stat in stats),
            "has_short_texts": sum(column.most_width + width(column.label) for column in prose) < _SHORT_TEXTS,
            "main_text": main,
            "has_prose": bool(prose),
            # A question or a prompt, with little else to show.
            "is_prompt": not (of["title"] or of["picture"]) and len(prose) == 1 and main in prose,
        }


def _cell(column: Column, row: Row) -> str:
    return printed(row.values.get(column.first.field))


def _table_field(column: Column | None) -> Column | None:
    """A translated field cannot be a table's key, but its first language can."""
    if column and len(column.variants) > 1:
        column = column.copy_as("swatch", "hue")
    return column if column and column.texts else None


def _first_of(names: list[str]) -> str:
    return "=" + names[0] + "".join(f" | default({name})" for name in names[1:])
