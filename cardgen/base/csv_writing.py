"""CSV that a spreadsheet program opens safely."""

import csv
import io
from collections.abc import Iterable, Sequence

from cardgen.base.patterns import lazy

# A spreadsheet runs a cell that starts like this as a formula, unless an apostrophe comes first.
FORMULA_START = r"\s*[=+\-@＝＋－＠]"
_FORMULA = lazy(rf"{FORMULA_START}|[\t\r]")

Cell = str | int | float


def safe_csv(rows: Iterable[Sequence[Cell]], line_end: str = "\n", separator: str = ",") -> str:
    """Text that looks like a formula gets an apostrophe."""
    stream = io.StringIO()
    csv.writer(stream, delimiter=separator, lineterminator=line_end).writerows(
        [f"'{cell}" if isinstance(cell, str) and _FORMULA.match(cell) else cell for cell in row] for row in rows
    )
    return stream.getvalue()


def csv_file(rows: Iterable[Sequence[Cell]], separator: str = ",") -> bytes:
    """Excel reads UTF-8 only after a byte order mark."""
    return safe_csv(rows, "\r\n", separator).encode("utf-8-sig", "replace")
