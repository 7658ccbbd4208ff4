"""Joins a game to its translators' sheets, before any of its texts is read."""

import unicodedata
from collections.abc import Callable, Collection, Sequence

from cardgen.base.diagnostics import Place, Problem, Report, counted
from cardgen.base.languages import LANGUAGE_CODE
from cardgen.base.project import Project
from cardgen.game.loading import Loading
from cardgen.game.model import Game
from cardgen.game.names import NAME_FIELDS
from cardgen.game.used_files import UsedFiles, find_rulesheet
from cardgen.game.walking import game_slots
from cardgen.read.nodes import Mapping, Node, Scalar
from cardgen.translation.review import missing_texts, review
from cardgen.translation.sheet import FOLDER, SUFFIXES, TranslationFile, open_sheet, sheet_name
from cardgen.translation.slots import template_slots
from cardgen.translation.translator import Translator
from cardgen.translation.usage import Usage


def add_sheets(
    loading: Loading, files: Sequence[str], new_languages: Collection[str], used: Callable[[], UsedFiles]
) -> None:
    """Give the game its sheets' languages, and `loading.node` their texts. `files` are those in the sheets' folder."""
    game = loading.game
    sheets = _open_sheets(loading, files, new_languages)
    if not sheets:
        return
    listed = game.languages
    game.languages = tuple(lang for lang in listed if lang not in sheets)
    game.translator = Translator(game.languages, listed, sheets, _usage(loading, used()), tuple(game.icons))
    game.unlisted_languages = tuple(lang for lang in sheets if lang not in listed)
    game.languages = (*listed, *game.unlisted_languages)
    tables = loading.node.section("tables")
    for name, rows in tables.entries.items():
        game.translator.table(name, _table_keys(rows), tables.key_places[name])
    loading.node = game_slots(loading.node, game.translator.node)


def _open_sheets(loading: Loading, files: Sequence[str], new_languages: Collection[str]) -> dict[str, TranslationFile]:
    game, report = loading.game, loading.report
    first = game.languages[0]
    sheets = {}
    for lang in sorted({*new_languages, *_languages_of(files, game.name, report)}):
        sheet = open_sheet(loading.project, game.name, lang, first, report)
        if sheet.is_other_table:
            message = "this file has no column `key`, so it is not read as a translation"
            hint = "restore the header that `cardgen translate` wrote, or give the file another name"
            if lang in new_languages:
                raise Problem(message, Place(sheet.name), hint, code="missing-key")
            report.warn(message, Place(sheet.name), hint, code="file-ignored")
        elif lang == first:
            hint = f"translate from it into another language; there must be no {sheet_name(game.name, first)}"
            raise Problem(f"`{first}` is the game's first language", game.place, hint, code="bad-value")
        else:
            sheets[lang] = sheet
    return sheets


def _languages_of(files: Sequence[str], game: str, report: Report) -> list[str]:
    languages = []
    for file in files:
        stem, _, suffix = unicodedata.normalize("NFC", file).rpartition(".")
        owner, _, lang = stem.rpartition(".")
        if owner and LANGUAGE_CODE.fullmatch(lang) and suffix in SUFFIXES:
            if owner == game:
                languages.append(lang)
        elif file.startswith(f"{game}."):
            hint = f"a translation is named {game}.LANG.csv or .xlsx"
            report.warn("this file is not read", Place(f"data/{FOLDER}/{file}"), hint, code="file-ignored")
    return languages


def _usage(loading: Loading, used: UsedFiles) -> Usage:
    usage = Usage(loading.game.languages, NAME_FIELDS, loading.node.section("tables").entries)
    for table in loading.spreadsheets():
        usage.inline_languages.update(field.rpartition(".")[2] for field in table.fields if "." in field)
    for text in used.rulesheets:
        usage.read_rulesheet(text)
    game_slots(loading.node, usage.read)
    for name, template in used.templates.items():
        template_slots(template, name, usage.read)
    usage.finish()
    return usage


def _table_keys(rows: Node) -> list[str]:
    if isinstance(rows, Mapping):
        return list(rows.entries)
    return [key.source for key in rows.items() if isinstance(key, Scalar)]


def is_to_be_built(game: Game, lang: str, asked_for: bool, project: Project, report: Report) -> bool:
    """A translation in progress does not stop the other languages, unless the game lists it under `languages`."""
    assert game.translator
    if lang in game.unlisted_languages and not asked_for:
        missing, rulesheet = missing_texts(game.translator, lang), missing_rulesheet(game, lang, project)
        if missing or rulesheet:
            reason = f"it lacks {counted(len(missing), 'text')}" if missing else f"there is no {rulesheet}"
            hint = f"`cardgen validate {game.name} --lang {lang}` says what to do"
            place = Place(game.translator.sheets[lang].name)
            report.warn(f"`{lang}` is left out: {reason}", place, hint, code="missing-translation")
            return False
    report.extend(review(game.translator, game.name, lang))
    return True


def missing_rulesheet(game: Game, lang: str, project: Project) -> str | None:
    if find_rulesheet(game, game.languages[0], project) and not find_rulesheet(game, lang, project):
        return f"templates/{game.name}/rules.{lang}.md"
    return None
