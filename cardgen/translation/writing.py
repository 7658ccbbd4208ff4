"""Writes the spreadsheet that a translator fills in. It is their file: only our own columns are ever changed."""

import posixpath
from collections import Counter
from itertools import count
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.csv_writing import csv_file
from cardgen.base.output import Output
from cardgen.base.project import Project
from cardgen.read.headers import field_name
from cardgen.translation.sheet import CHECKED, UNUSED, Row, TextKey, TranslationFile, cell_text, headers
from cardgen.translation.translator import Translator
from cardgen.translation.update import updated


class Written(NamedTuple):
    """`name` is the file's path in the project. `statuses` counts its rows, the finished ones under `done`.

    `earlier` is the path of a copy of the workbook as it was, if the new file could not keep all of it.
    """

    name: str
    statuses: Counter[str]
    earlier: str | None


def write_translation(project: Project, translator: Translator, lang: str, suffix: str | None) -> Written:
    """With no `suffix`, the file stays of the kind that it is."""
    sheet = translator.sheets[lang]
    name = f"{posixpath.splitext(sheet.name)[0]}.{suffix}" if suffix else sheet.name
    file = project.find("data", sheet.name.removeprefix("data/"))
    before = file.read(limits.BINARY_FILE_BYTES) if file else b""
    rows = updated(sheet, translator.texts[lang])
    table = _Table(translator, lang)
    for key, row in rows.items():
        table.put(key, row)

    if name.endswith(".xlsx") and sheet.tab is not None:
        # openpyxl is slow to import.
        from cardgen.translation.workbook import updated_workbook

        # No row is removed, since that would move the translator's formulas and formats to other texts.
        data, is_whole = updated_workbook(before, sheet, table.cells, table.own_columns)
    else:
        rows = {key: row for key, row in rows.items() if not table.drop_if_spent(row)}
        is_whole = sheet.tab is None
        if name.endswith(".xlsx"):
            from cardgen.translation.workbook import new_workbook

            data = new_workbook([[cell_text(cell) for cell in row] for row in table.kept()], sheet.header, lang)
        else:
            data = csv_file(table.kept(), sheet.separator)

    earlier = None if is_whole else _name_for_copy(project, sheet)
    with Output(project.root) as output:
        if earlier:
            output.write(earlier, before)
        if name != sheet.name or not file:
            output.write(name, data)
            output.remove(sheet.name)
        elif data != before:
            output.rewrite(name, data)
    statuses = Counter("done" if row.status in ("", CHECKED) else row.status for row in rows.values())
    return Written(name, statuses, earlier)


class _Table:
    """The file's cells. Rows and columns stay where the translator put them, and new ones go at the end."""

    def __init__(self, translator: Translator, lang: str) -> None:
        sheet, self._texts = translator.sheets[lang], translator.texts[lang]
        source, *written = translator.written
        self._others = [other for other in written if any(other in text.others for text in self._texts.values())]
        self.cells = [list(row) for row in sheet.cells] or [[]]
        while len(self.cells) > sheet.header + 1 and not any(self.cells[-1]):
            self.cells.pop()
        self._dropped: set[int] = set()
        self._titles = self.cells[sheet.header]
        self.own_columns = [self._column(title) for title in headers(source, lang, self._others)]

    def put(self, key: TextKey, row: Row) -> None:
        if row.number is None:
            self.cells.append([])
        cells = self.cells[-1 if row.number is None else row.number]
        cells += [""] * (len(self._titles) - len(cells))
        others = self._texts[key].others if key in self._texts else {}
        worded = [others.get(other, "").strip() for other in self._others]
        texts = [key.key, row.where, key.source, *worded, row.translation, row.status, *row.previous]
        for column, text in zip(self.own_columns, texts, strict=True):
            if cell_text(cells[column]) != text:
                cells[column] = text

    def drop_if_spent(self, row: Row) -> bool:
        """Drop a row whose text is gone, unless the translator wrote something in it."""
        if row.status != UNUSED or row.translation or row.number is None:
            return False
        if any(cell for column, cell in enumerate(self.cells[row.number]) if column not in self.own_columns):
            return False
        self._dropped.add(row.number)
        return True

    def kept(self) -> list[list[str]]:
        return [row for number, row in enumerate(self.cells) if number not in self._dropped]

    def _column(self, title: str) -> int:
        fields = list(map(field_name, self._titles))
        if field_name(title) in fields:
            return fields.index(field_name(title))
        # After every cell that holds something, under a header or not.
        used = max((at + 1 for row in self.cells for at, cell in enumerate(row) if cell), default=0)
        self._titles[used:] = [*[""] * (used - len(self._titles)), title]
        return used


def _name_for_copy(project: Project, sheet: TranslationFile) -> str:
    folder, file = posixpath.split(sheet.name)
    stem, suffix = posixpath.splitext(file)
    names = (f"{folder}/earlier/{stem}-{number}{suffix}" for number in count(1))
    return next(name for name in names if not project.find("data", name.removeprefix("data/")))
