"""Text files with no header: a card on each line, or columns that nothing names."""

from collections.abc import Collection
from itertools import chain, count

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem, Report
from cardgen.base.patterns import lazy
from cardgen.read.delimited import read_delimited, without_quoted_cells
from cardgen.read.grid import Grid, column_letters
from cardgen.read.headers import field_name, filled, known_names

# No header ends as a sentence does, or has a blank to fill in. `No.` and `Max. qty.` are headers.
_SENTENCE = lazy(r"(?:\s\S+\s.*[.?!…]|[^\W\d]{4}[.!]|.{3}[。？！])[\"'”’」)]?$|___")
_BULLET = lazy(r"\s*(?:[-*+•] +|・|[0-9]{1,5}[.)] +)")
_HEADING = lazy(r"#{1,6} ")
_SEPARATOR = lazy("[,;|\t，、]")
# In a sentence a comma has a space after it, or groups digits.
_NOT_PUNCTUATION = lazy(r"[\t|]|[,;](?!\s|[\"”](?: |$)|(?<=[0-9],)[0-9]{3}\b)")
_ANKI_SETTINGS = lazy(r"(?=#separator:|#html:)(?:#[a-z ]+:.*\n)+")
_ANKI_SEPARATORS = {"tab": "\t", "comma": ",", "semicolon": ";", "pipe": "|", ",": ",", ";": ";", "|": "|"}
_SAMPLE = 20_000
_LINES_SEARCHED = 30


def is_sentence(cell: str) -> bool:
    return bool(_SENTENCE.search(cell.strip()[-200:]))


def is_list(text: str, known: Collection[str]) -> bool:
    """Whether each line is one text, in which any commas are punctuation."""
    lines = [line.strip() for line in without_quoted_cells(text[:_SAMPLE]).split("\n") if line.strip()]
    rows = [[cell.strip('"') for cell in _SEPARATOR.split(line)] for line in lines[:_LINES_SEARCHED]]
    if any(len(row) > 1 and known_names(row, known) and not is_sentence(" ".join(row)) for row in rows):
        return False
    # `columns` may name every part of a first line that reads like a sentence.
    if rows and len(rows[0]) > 1 and all(field_name(cell) in known for cell in rows[0]):
        return False
    if 2 * sum(bool(_NOT_PUNCTUATION.search(line)) for line in lines) >= len(lines):
        return False
    widths = set(map(len, rows))
    return widths == {1} or len(widths) > 1 or is_sentence(lines[0])


def is_bulleted(text: str) -> bool:
    lines = [line for line in text.split("\n") if line.strip() and not _HEADING.match(line)]
    return bool(lines) and all(map(_BULLET.match, lines))


def read_lines(text: str, name: str, report: Report) -> Grid:
    """One column. Only a CSV's quotes are removed: in any other file they are part of the text."""
    if name.lower().endswith((".csv", ".tsv")):
        rows = read_delimited(text, name, ()).rows
        if all(filled(row) < 2 for row in rows):
            return Grid(name, [["".join(row)] for row in rows])
    lines = text.split("\n")
    limits.SPREADSHEET_CELLS.check(len(lines), Place(name))
    grid = Grid(name, [[line] for line in lines])
    if is_bulleted(text):
        for index, line in enumerate(lines):
            if _HEADING.match(line):
                report.note("this line is a heading, so it is left out", grid.place(index), code="row-left-out")
            grid.rows[index] = [line[bullet.end() :]] if (bullet := _BULLET.match(line)) else []
    return grid


def read_anki(text: str, name: str) -> Grid | None:
    """Anki's export of notes, which begins with lines such as `#separator:tab` and has no header."""
    start = _ANKI_SETTINGS.match(text)
    if not start:
        return None
    lines = start[0].splitlines()
    settings = dict(line[1:].split(":", 1) for line in lines)
    separator = _ANKI_SEPARATORS.get(settings.get("separator", "tab").strip().lower())
    if separator is None:
        hint = "export the notes with tabs between the fields"
        raise Problem("this separator is not known", Place(name, 1), hint, code="bad-value")
    # Blank lines take the place of the settings, so that rows keep their numbers.
    grid = read_delimited(f"sep={separator}\n" + "\n" * len(lines) + text[start.end() :], name, ())
    if "columns" in settings:
        return grid._replace(names=settings["columns"].split(separator))
    special = {value.strip(): key.removesuffix(" column") for key, value in settings.items() if key.endswith(" column")}
    fields = chain(("question", "answer"), (f"field {number}" for number in count(3)))
    width = max(map(len, grid.rows), default=0)
    return grid._replace(names=[special.get(str(number)) or next(fields) for number in range(1, width + 1)])


def default_names(grid: Grid) -> list[str]:
    """`text` for a single column, and else `column_a`, `column_b` and so on."""
    used = {column for row in grid.rows for column, cell in enumerate(row) if cell.strip()}
    names = {column: "text" if len(used) == 1 else f"column_{column_letters(column).lower()}" for column in used}
    return [names.get(column, "") for column in range(max(used, default=-1) + 1)]
