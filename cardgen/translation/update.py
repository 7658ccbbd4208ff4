"""A translator's sheet, brought up to date with the game. No translation is ever dropped."""

import difflib
from collections import defaultdict
from dataclasses import replace

from cardgen.base.diagnostics import Place, Problem, listing
from cardgen.translation.sheet import CHANGED, CHECKED, NEW, OPTIONAL, UNUSED, Row, TextKey, TranslationFile
from cardgen.translation.translator import Text

# Comparing every new text with every old one takes the square of their number.
_MOST_COMPARISONS = 40_000
_FEW_ROWS = 6


def updated(sheet: TranslationFile, texts: dict[TextKey, Text]) -> dict[TextKey, Row]:
    _check_sources(sheet, texts)
    left = {key: row for key, row in sheet.rows.items() if key not in texts}
    by_source = {key.source: key for key, row in sheet.rows.items() if row.translation}
    rows = {key: sheet.rows[key] for key in texts if key in sheet.rows}
    for key in texts:
        # A text that moved, as when its template is renamed.
        if key not in rows and by_source.get(key.source) in left:
            rows[key] = left.pop(by_source[key.source])
    for key, old in _earlier_versions([key for key in texts if key not in rows], left, texts).items():
        row = left.pop(old)
        previous = row.previous if row.needs_review else (old.source, row.translation)
        rows[key] = replace(row, status="" if previous[0] == key.source else CHANGED, previous=previous)
    current = {key: _with_status(rows.get(key, Row()), text) for key, text in texts.items()}
    return current | {key: replace(row, status=UNUSED) for key, row in left.items()}


def _check_sources(sheet: TranslationFile, texts: dict[TextKey, Text]) -> None:
    """Rows with no translation are dropped when their source is gone. That must not lose work typed over the source."""
    empty = [key for key, row in sheet.rows.items() if not row.translation and row.status != UNUSED]
    lost = [key for key in empty if key not in texts]
    if len(lost) > max(_FEW_ROWS, len(sheet.rows) / 2):
        hint = "if they were translated in the source's column, move them to their own; otherwise delete these rows"
        message = f"{len(lost)} rows hold a source that the game does not have"
        raise Problem(message, Place(sheet.name), hint, code="bad-value")


def _earlier_versions(
    new: list[TextKey], left: dict[TextKey, Row], texts: dict[TextKey, Text]
) -> dict[TextKey, TextKey]:
    """Under the same key: the text of the same card, or else a similar one."""
    free: dict[str, dict[str, Row]] = defaultdict(dict)
    for key, row in left.items():
        if row.translation:
            free[key.key][key.source] = row
    found: dict[TextKey, TextKey] = {}

    def take(key: TextKey, source: str | None) -> None:
        if source and free[key.key].pop(source, None):
            found[key] = TextKey(key.key, source)

    by_owners = {
        (name, _owners(row.where)): source
        for name, rows in free.items()
        for source, row in rows.items()
        if row.status != UNUSED
    }
    for key in new:
        if owners := _owners(_where(texts[key])):
            take(key, by_owners.get((key.key, owners)))
    waiting = [key for key in new if key not in found]
    if sum(len(free[key.key]) for key in waiting) <= _MOST_COMPARISONS:
        for key in waiting:
            for similar in difflib.get_close_matches(key.source, free[key.key], n=1, cutoff=0.7):
                take(key, similar)
    return found


def _where(text: Text) -> str:
    owners = listing(filter(None, text.owners), 3)
    return f"{owners} @ {text.place.file}:{text.place.line}".removeprefix(" @ ")


def _owners(where: str) -> str:
    return where.rpartition(" @ ")[0]


def _with_status(row: Row, text: Text) -> Row:
    if row.needs_review:
        return replace(row, where=_where(text))
    status = CHECKED if row.status == CHECKED else ""
    if not row.translation:
        status = OPTIONAL if text.optional else NEW
    return Row(row.translation, status, _where(text), number=row.number)
