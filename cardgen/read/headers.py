"""Finds a spreadsheet's header row, and names a field after each column."""

import re
import unicodedata
from collections.abc import Collection, Mapping
from functools import lru_cache
from itertools import islice

from cardgen.base.diagnostics import Problem, suggest
from cardgen.base.values import as_number
from cardgen.read.grid import Grid, column_letters

COUNT_NAMES = frozenset({"count", "qty", "qty.", "quantity", "copies", "枚数"})
# These could be a game's own fields, so only `new` and deck lists take them for the count. A limit is not one.
OTHER_COUNT_NAMES = (
    r"(?!.*(?:max|limit|allowed|制限|上限|最大))"
    r"(?:amount|duplicat\w+|(?:num|no|#|number)[\W_]*(?:of_)?(?:copies|cards)|\w*copies\w*|card_(?:count|qty)"
    r"|(?:deck|print)_(?:count|qty|quantity)|anzahl|quantité|cantidad|\w*枚数?|数量|個数|部数)"
)
NAME_HEADERS = frozenset({"name", "title", "card", "card_name", "名前", "名称", "カード名"})
USUAL_NAMES = COUNT_NAMES | NAME_HEADERS | {"id"}
# Other tools mark their own columns, as in `@count`, and people mark required ones.
_MARKS = "@#$%_*:!?()[]{}<>"
_ROWS_SEARCHED = 30


@lru_cache(maxsize=1024)
def field_name(header: str) -> str:
    """`Attack Power` is `attack_power`, and `Name.JA` is `name.ja`."""
    text = re.sub("[\u200b\ufeff]", "", unicodedata.normalize("NFKC", header[:500])).lower().strip()
    return re.sub(r"[\s\-‐–]+", "_", re.sub(r" ?\. ?(?=[a-z]{2,3}(-\w+)?$)", ".", text))


def column_field(header: str) -> str:
    """As `field_name`, but every word for the number of copies gives `count`."""
    return "count" if field_name(header) in COUNT_NAMES else field_name(header)


def known_names(row: list[str], known: Collection[str]) -> int:
    names = (field_name(cell) for cell in row[:200] if cell)
    return sum(name in known or name.partition(".")[0].strip(_MARKS) in known for name in names)


def filled(row: list[str]) -> int:
    return sum(1 for cell in row if cell.strip())


def find_header(rows: list[list[str]], known: Collection[str]) -> int | None:
    """The index of the header: the first row about as wide as the table. Titles above it are narrower."""
    used = islice((index for index, row in enumerate(rows) if filled(row)), _ROWS_SEARCHED)
    widths = {index: filled(rows[index]) for index in used}
    if not widths:
        return None
    one_column = 2 * sum(width > 1 for width in widths.values()) < len(widths)
    widest = 1 if one_column else max(widths.values())
    first_wide = next(i for i, width in widths.items() if 2 * width > widest)
    if known_names(rows[first_wide], known) > 1:
        return first_wide
    # A row that says `name` or `count` is better evidence than width, unless it lies among the cards.
    best, most, widest_above = first_wide, 0, 0
    for index, width in widths.items():
        if width > widest_above:
            widest_above = width
            names = known_names(rows[index], known)
            if names and names >= most:
                best, most = index, names
    return best


def name_columns(grid: Grid, header: int, columns: Mapping[str, str]) -> dict[str, int]:
    """The column of each field, in the file's order."""
    cells = grid.headers(header)
    names = {column: name for column, cell in enumerate(cells) if (name := field_name(cell))}
    if not names and grid.rows and not grid.places:
        hint = "name each column in the first row, such as `name,count`"
        raise Problem("no column has a name", grid.place(header), hint, code="no-header")
    renamed: dict[str, list[str]] = {}
    for field, wanted in columns.items():
        if field_name(wanted) not in names.values():
            message = f"there is no column `{wanted}` to give `{field}`"
            hint = suggest(wanted, (cells[column].strip() for column in names))
            raise Problem(message, grid.place(header), hint, code="unknown-name")
        renamed.setdefault(field_name(wanted), []).append(field)
    numbers = [column for column, name in names.items() if as_number(name) is not None]
    if numbers and grid.names is None and not renamed and not known_names(cells, USUAL_NAMES):
        message = f"the header row seems to be missing: `{names[numbers[0]]}` is a number, not a column's name"
        hint = "add a first row that names each column, such as `name,count`, or name them with `header:` under `from:`"
        raise Problem(message, grid.place(header, numbers[0]), hint, code="no-header")
    found: dict[str, int] = {}
    counts = [name for name in names.values() if name in COUNT_NAMES]
    counts = counts or [name for name in names.values() if name.strip(_MARKS) in COUNT_NAMES][:1]
    for column, name in names.items():
        usual = "count" if name in counts and "count" not in columns else name
        for field in renamed.get(name, [usual]):
            if found.setdefault(field, column) != column:
                first, second = column_letters(found[field]), column_letters(column)
                message = f"columns {first} and {second} both give the field `{field}`"
                hint = "rename or delete one of them"
                raise Problem(message, grid.place(header, column, cells[column]), hint, code="duplicate-name")
    return found
