"""Makes a cell read as its sheet shows it, or says where it does not."""

from collections.abc import Collection, Mapping

from cardgen.base.diagnostics import Report
from cardgen.base.patterns import lazy
from cardgen.read.grid import Grid
from cardgen.read.headers import NAME_HEADERS
from cardgen.read.tags import with_tags

# These are looked up or counted, so tags would change their meaning.
_PLAIN_FIELDS = ("id", "count", "front", "back")
_FILE_NAME = lazy(r"(?i)\.(?:png|jpe?g|svg|webp|tiff?|gif|avif)\s*$")
_FILE_FIELD = lazy(r"(?:^|[\W_])(?:art|artwork|image|img|icon|picture|file|filename|path)(?:_[0-9]+)?$|画像")
_WORDS_IN_A_TEXT = 5
_SENTENCE_END = lazy(r"\w[.!?][\"'”’)]?(?:\s|$)|[。！？]")
# Without these, a cell would say something else.
_MEANINGFUL_TAG = lazy("<(?:s|sup|sub)>")


def styled_texts(
    grid: Grid, header: int, columns: Mapping[str, int], cards: list[int], plain: Collection[str], report: Report
) -> dict[str, dict[int, str]]:
    """By field and row, the texts that get tags. A style that a whole column has is only the sheet's own look."""
    texts: dict[str, dict[int, str]] = {}
    if not grid.tagged and not grid.styles:
        return texts
    struck: set[int] = set()
    for field, column in columns.items():
        used = [index for index in cards if grid.rows[index][column].strip()]
        common = set("biu").intersection(*(grid.styles.get((index, column), "").split() for index in used))
        is_plain = field in plain or field in _PLAIN_FIELDS or bool(_FILE_FIELD.search(field))
        # Names and short values are compared, and name files. A highlighted cell must still match.
        is_name = field.partition(".")[0] in NAME_HEADERS
        is_prose = not is_name and any(_is_prose(grid.rows[index][column]) for index in used)
        lost = []
        for index in used:
            text, tagged = grid.rows[index][column], grid.tagged.get((index, column))
            style = [tag for tag in grid.styles.get((index, column), "").split() if tag not in common]
            if "s" in style or (tagged and is_plain and "<s>" in tagged):
                if index not in struck:
                    struck.add(index)
                    message = f"`{text.strip()[:40]}` is struck out in the sheet, but is read as it stands"
                    place = grid.place(index, column, grid.headers(header)[column])
                    hint = "delete what is struck out, or remove the line through it"
                    report.warn(message, place, hint, code="cell-format")
            elif not is_plain and ((is_prose and (tagged or style)) or _MEANINGFUL_TAG.search(tagged or "")):
                texts.setdefault(field, {})[index] = tagged or with_tags(text, style)
            elif tagged or style:
                lost.append(index)
        if lost:
            more = f", and {len(lost) - 1} more in its column" if len(lost) > 1 else ""
            message = "bold, italic or underline is not printed for this cell" + more
            hint = "it is a name, a number, a key or a short value; style it in the template"
            report.note(message, grid.place(lost[0], column, grid.headers(header)[column]), hint, code="cell-format")
    return texts


def apply_formats(
    grid: Grid, header: int, columns: Mapping[str, int], cards: list[int], as_shown: bool, report: Report
) -> None:
    """1.5 that is shown as 1.50 stays a number, which templates can calculate with, unless `as_shown` is set."""
    if not grid.shown:
        return
    for field, column in columns.items():
        differing = [index for index in cards if (index, column) in grid.shown and field != "count"]
        if as_shown:
            for index in differing:
                grid.rows[index][column] = grid.shown[index, column]
        elif differing:
            first = differing[0]
            message = f"the sheet shows `{grid.shown[first, column]}`, and the card has `{grid.rows[first][column]}`"
            hint = "for the text that the sheet shows, write `as_shown: true` under `from:`"
            report.note(message, grid.place(first, column, grid.headers(header)[column]), hint, code="cell-format")


def may_hold_line_breaks(field: str, cell: str) -> bool:
    """The `\\n` of art\\night.png is no line break."""
    return not (_FILE_NAME.search(cell[-20:]) or _FILE_FIELD.search(field))


def _is_prose(text: str) -> bool:
    return len(text.split()) >= _WORDS_IN_A_TEXT or bool(_SENTENCE_END.search(text))
