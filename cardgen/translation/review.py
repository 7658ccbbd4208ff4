"""What is missing from a translation, and what looks wrong in it."""

import re
import unicodedata
from collections.abc import Collection, Iterator, Mapping

from cardgen.base.diagnostics import Diagnostic, Place, Report, counted, listing
from cardgen.base.project import Project
from cardgen.game.model import Game
from cardgen.game.rulesheet_files import find_rulesheet
from cardgen.translation.printing import parts_of
from cardgen.translation.sheet import CHECKED, Row, TextKey, TranslationFile
from cardgen.translation.translator import Text

_MOST_LISTED = 10


def is_to_be_built(game: Game, lang: str, asked_for: bool, project: Project, report: Report) -> bool:
    """A translation in progress does not stop the other languages, unless the game lists it under `languages`."""
    assert game.translator
    sheet, texts = game.translator.sheets[lang], game.translator.texts[lang]
    done = {key for key, row in sheet.rows.items() if row.translation}
    missing = {key: text for key, text in texts.items() if not text.optional and key not in done}
    if lang in game.unlisted_languages and not asked_for:
        rulesheet = missing_rulesheet(game, lang, project)
        if missing or rulesheet:
            reason = f"it lacks {counted(len(missing), 'text')}" if missing else f"there is no {rulesheet}"
            hint = f"`cardgen validate {game.name} --lang {lang}` says what to do"
            report.warn(f"`{lang}` is left out: {reason}", Place(sheet.name), hint)
            return False
    report.extend([*_errors(game, lang, sheet, missing), *_warnings(sheet, texts, game.icons)])
    return True


def missing_rulesheet(game: Game, lang: str, project: Project) -> str | None:
    first, own = (find_rulesheet(game, code, project) for code in (game.languages[0], lang))
    return f"templates/{game.name}/rules.{lang}.md" if first and not own else None


def _errors(game: Game, lang: str, sheet: TranslationFile, missing: dict[TextKey, Text]) -> Iterator[Diagnostic]:
    keys = list(missing)
    for key in keys[:_MOST_LISTED]:
        message = f"missing translation: no `{lang}` text for `{_short(key.source)}`"
        if key in sheet.rows:
            yield Diagnostic(message, sheet.rows[key].place, "fill in this cell")
        elif respaced := _with_other_spaces(key, sheet.rows):
            hint = f"this row's `{game.languages[0]}` text has other spaces or line breaks than the game's: "
            yield Diagnostic(message, respaced.place, f"{hint}run `cardgen translate {game.name} --lang {lang}`")
        else:
            hint = f"it is new or changed: run `cardgen translate {game.name} --lang {lang}`, and fill in {sheet.name}"
            yield Diagnostic(message, missing[key].place, hint)
    if more := len(keys[_MOST_LISTED:]):
        yield Diagnostic(f"{more} more texts have no translation", Place(sheet.name), "`cardgen translate` marks them")


def _with_other_spaces(wanted: TextKey, rows: Mapping[TextKey, Row]) -> Row | None:
    """The row that looks like the one that is missing."""
    words = wanted.source.split()
    return next((row for key, row in rows.items() if key.key == wanted.key and key.source.split() == words), None)


def _warnings(sheet: TranslationFile, texts: dict[TextKey, Text], icons: Collection[str]) -> Iterator[Diagnostic]:
    for key, row in sheet.rows.items():
        if key not in texts or not row.translation or row.status == CHECKED:
            continue
        if row.needs_review:
            message = f"`{_short(key.source)}` has changed since it was translated"
            yield Diagnostic(message, row.place, "correct the translation, or empty its `status`", "warning")
        elif not texts[key].optional or "{{" in key.source:
            for fault in _differences(key.source, row.translation, icons):
                hint = f"correct it; if it is meant, set its `status` to `{CHECKED}`"
                yield Diagnostic(f"the translation of `{_short(key.source)}` {fault}", row.place, hint, "warning")


def _differences(source: str, translation: str, icons: Collection[str]) -> Iterator[str]:
    """The mistakes that change a card's meaning, and that a designer who cannot read the language would not see."""
    names = [{part.name for part in parts_of(text) if part.role == "result"} for text in (source, translation)]
    lost = [f"{{{{ {name} }}}}" for name in sorted(names[0] - names[1]) if name]
    lost += [token for token in icons if source.count(token) > translation.count(token)]
    lost += [tag for tag in re.findall(r"<[\w-]{3,}>", source) if tag not in translation and tag not in lost]
    if lost:
        yield f"lacks {listing(lost)}"
    # A number may be spelled out, so report only one that was replaced by another.
    before, after = _numbers(source), _numbers(translation)
    if before - after and after - before:
        yield f"has {listing(sorted(after - before))} in place of {listing(sorted(before - after))}"


def _numbers(text: str) -> set[str]:
    text = re.sub(r"(?<=\d)[,. '](?=\d{3}\b)", "", unicodedata.normalize("NFKC", text))
    return {"".join(str(int(digit)) for digit in number) for number in re.findall(r"\d+", text)}


def _short(text: str) -> str:
    line = " ".join(text.split())
    return line if len(line) <= 50 else f"{line[:49]}…"
