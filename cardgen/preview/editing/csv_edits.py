"""Changes one cell of a CSV or TSV file."""

import re
from itertools import islice
from typing import NamedTuple

from cardgen.preview.editing.refusal import Refusal
from cardgen.preview.editing.stored_text import Splice, StoredText
from cardgen.read.decoding import Encoding
from cardgen.read.delimited import unprotected, written_rows

_FORMULA = re.compile(r"[=+\-@＝＋－＠]")
_NEGATIVE_NUMBER = re.compile(r"-[0-9]+(\.[0-9]+)?")


class Cell(NamedTuple):
    """Rows and columns count from 0. With `new_header`, a last column is added, so named in `header_row`."""

    file: str
    encoding: Encoding
    separator: str
    row: int
    column: int
    header_row: int = 0
    new_header: str = ""

    def changed(self, data: bytes, text: str) -> bytes:
        stored = StoredText(data, self.file, self.encoding)
        found = written_rows(stored.text, self.separator, self.file)
        rows = list(found if self.new_header else islice(found, self.row + 1))
        if len(rows) <= self.row:
            raise Refusal("form", file=self.file)
        texts, column = {self.row: text}, self.column
        if self.new_header:
            # Rows that were as wide as the header stay so, since other programs expect that.
            width, column = len(rows[self.header_row]), max(map(len, rows))
            full = [index for index in range(self.header_row, len(rows)) if len(rows[index]) == width]
            texts = dict.fromkeys((i for i in full if rows[i][0][0] != "\n"), "") | texts
            texts[self.header_row] = self.new_header
        return stored.spliced(self._splice(rows[index], column, text) for index, text in texts.items())

    def _splice(self, row: list[re.Match[str]], column: int, text: str) -> Splice:
        if column >= len(row):
            end, all_quoted = row[-1].start("end"), all(cell["quoted"] is not None for cell in row)
            gap = self.separator * (column - len(row) + 1)
            return Splice(end, end, gap + _spelled(text, self.separator, all_quoted))
        cell = row[column]
        if cell["quoted"] is not None:
            return Splice(cell.start("quoted") - 1, cell.end("quoted") + 1, _spelled(text, self.separator, True))
        written = _spelled(text, self.separator, False)
        # Spaces that line the columns up are kept, but strict readers allow none after a quote.
        end = cell.end("plain") if written[:1] == '"' else cell.start("plain") + len(cell["plain"].rstrip(" "))
        return Splice(cell.start("plain"), end, written)


def _spelled(text: str, separator: str, is_quoted: bool) -> str:
    """Spaces round a cell are not read, so they can tell an apostrophe that is text from one that protects."""
    text = text.strip()
    if _FORMULA.match(text) and not _NEGATIVE_NUMBER.fullmatch(text):
        # A spreadsheet would run it.
        text = f"'{text} " if text.endswith("'") else f"'{text}"
    elif unprotected(text) != text:
        text = f" {text}"
    if is_quoted or text != text.strip() or any(sign in text for sign in ('"', "\n", "\t", separator)):
        return '"' + text.replace('"', '""') + '"'
    return text
