"""Writes the spreadsheet that a translator fills in."""

import io
from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.base.csv_writing import csv_file
from cardgen.base.output import Output
from cardgen.base.project import Project
from cardgen.game.model import Game
from cardgen.translation.sheet import headers, sheet_name
from cardgen.translation.update import updated


class Written(NamedTuple):
    """`name` is the file's path in the project. `statuses` counts its rows, the finished ones under `done`."""

    name: str
    statuses: Counter[str]


def write_translation(project: Project, game: Game, lang: str, suffix: str | None) -> Written:
    """With no `suffix`, the file stays of the kind that it is."""
    assert game.translator
    sheet, texts = game.translator.sheets[lang], game.translator.texts[lang]
    rows = updated(sheet, texts)
    source, *written = game.translator.written
    others = [other for other in written if any(other in text.others for text in texts.values())]
    notes = list(dict.fromkeys(title for row in sheet.rows.values() for title in row.notes))
    cells = [[*headers(source, lang, others), *notes]]
    for key, row in rows.items():
        worded = [texts[key].others.get(other, "").strip() if key in texts else "" for other in others]
        own = [row.notes.get(title, "") for title in notes]
        cells.append([key.key, row.where, key.source, *worded, row.translation, row.status, *row.previous, *own])
    name = sheet_name(game.name, lang, suffix) if suffix else sheet.name
    data = _workbook(cells, lang) if name.endswith(".xlsx") else csv_file(cells)
    with Output(project.root) as output:
        output.write(name, data)
        output.remove(sheet.name)
    return Written(name, Counter("done" if row.status in ("", "checked") else row.status for row in rows.values()))


def _workbook(cells: Sequence[Sequence[str]], lang: str) -> bytes:
    import datetime

    from xlsxwriter import Workbook

    stream = io.BytesIO()
    with Workbook(stream, {"in_memory": True}) as book:
        # A fixed date, so that the same texts give the same bytes.
        book.set_properties({"created": datetime.datetime(2000, 1, 1)})
        sheet = book.add_worksheet()
        # As text, so that Excel makes no date of 1/2 and no formula of +2.
        text = {"num_format": "@", "text_wrap": True, "valign": "top"}
        plain, quiet = book.add_format(text), book.add_format(text | {"font_color": "#666666", "font_size": 9})
        header = book.add_format(text | {"bold": True, "bg_color": "#dde3ea"})
        own = cells[0].index(lang)
        formats = [quiet if column < 2 else plain for column in range(len(cells[0]))]
        for column, style in enumerate(formats):
            sheet.set_column(column, column, 45 if 2 <= column <= own else 10 if column == own + 1 else 26, style)
        for number, row in enumerate(cells):
            for column, cell in enumerate(row):
                if cell:
                    sheet.write_string(number, column, cell, formats[column] if number else header)
        sheet.freeze_panes(1, 0)
        sheet.autofilter(0, 0, len(cells) - 1, len(cells[0]) - 1)
    return stream.getvalue()
