"""What is missing from a translator's sheet, and what looks wrong in it."""

from collections.abc import Iterator

from cardgen.base.diagnostics import Diagnostic, Place
from cardgen.translation.differences import differences, short
from cardgen.translation.sheet import CHECKED, TextKey
from cardgen.translation.translator import Text, Translator

_MOST_LISTED = 10


def missing_texts(translator: Translator, lang: str) -> dict[TextKey, Text]:
    done = {key for key, row in translator.sheets[lang].rows.items() if row.translation}
    return {key: text for key, text in translator.texts[lang].items() if not text.optional and key not in done}


def review(translator: Translator, game: str, lang: str) -> list[Diagnostic]:
    return [*_errors(translator, game, lang), *_warnings(translator, lang)]


def _errors(translator: Translator, game: str, lang: str) -> Iterator[Diagnostic]:
    sheet, missing = translator.sheets[lang], list(missing_texts(translator, lang).items())
    command = f"`cardgen translate {game} --lang {lang}`"
    for key, text in missing[:_MOST_LISTED]:
        if key in sheet.rows:
            place, hint = sheet.rows[key].place, "fill in this cell"
        else:
            place, hint = text.place, f"it is new or changed: run {command}, and fill in {sheet.name}"
        message = f"missing translation: no `{lang}` text for `{short(key.source)}`"
        yield Diagnostic(message, place, hint, code="missing-translation")
    if len(missing) > _MOST_LISTED:
        message = f"{len(missing) - _MOST_LISTED} more texts have no translation"
        yield Diagnostic(message, Place(sheet.name), "`cardgen translate` marks them", code="missing-translation")


def _warnings(translator: Translator, lang: str) -> Iterator[Diagnostic]:
    texts = translator.texts[lang]
    for key, row in translator.sheets[lang].rows.items():
        if key not in texts or not row.translation or row.status == CHECKED:
            continue
        if row.needs_review:
            message = f"`{short(key.source)}` has changed since it was translated"
            hint = "correct the translation, or empty its `status`"
            yield Diagnostic(message, row.place, hint, "warning", code="outdated-translation")
        # Other optional rows are sizes and file names, which are meant to differ.
        elif not texts[key].optional or " " in key.source:
            hint = f"correct it; if it is meant, set its `status` to `{CHECKED}`"
            for message in differences(key.source, row.translation, translator.icons):
                yield Diagnostic(message, row.place, hint, "warning", code="translation-differs")
