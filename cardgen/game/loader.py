"""Reads data/cards.yaml into games."""

import unicodedata
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path

from cardgen.base.diagnostics import Place, Problem, Report, listing, suggest
from cardgen.base.json_schema import named, ref
from cardgen.base.languages import LANGUAGE_CODE
from cardgen.base.project import GAME_FILE, Project, is_project
from cardgen.base.setting import Reader, Setting
from cardgen.base.values import Value
from cardgen.game.components import check_file_names, check_pdf_names
from cardgen.game.keys import GAME_KEYS
from cardgen.game.loading import Loading
from cardgen.game.misplaced import check_misplaced_keys
from cardgen.game.model import Game
from cardgen.read.suffixes import SPREADSHEET_SUFFIXES, YAML_SUFFIXES
from cardgen.read.yaml_reader import FORMAT_KEY, check_format, read_project_yaml

# As a wanted language: each game's first, whose code is not known before the game is read.
FIRST_LANGUAGE = ""

FILE_KEYS = {
    "format": FORMAT_KEY,
    "games": Setting(
        Reader(named(ref("game"))), "The games, each under the name that commands and output folders use."
    ),
}


def load_games(
    project: Project,
    report: Report,
    names: Sequence[str] = (),
    settings: Mapping[str, Value] | None = None,
    *,
    keys: Collection[str] = GAME_KEYS,
    translating: Sequence[str] = (),
    wanted_languages: Sequence[str] = (),
) -> list[Game]:
    """The named games, or all. Errors go to `report`, and an unreadable game is left out.

    `settings` are from --set. Only the game's `keys` are read. `translating` names languages that have no sheet yet.
    Given `wanted_languages`, a text that another language lacks is only a warning.
    """
    settings = settings or {}
    file = project.find("data", "cards.yaml")
    if file is None:
        raise Problem("the game file is missing", Place(GAME_FILE), "restore it, or start anew with `cardgen new`")
    root = read_project_yaml(project, file, report).mapping()
    check_format(root)
    root = root.only(FILE_KEYS, "the game file", report)
    written = root.section("games")
    if not written.entries:
        raise Problem("the file holds no game", root.place, "add `games:` with a game under it")
    for name in names:
        if name not in written.entries:
            place = None if project.is_bundled else written.place
            raise Problem(f"unknown game `{name}`", place, _game_hint(name, list(written.entries)))
    check_file_names(written.key_places, "a game", report)
    games, options = [], set[str]()
    for name in dict.fromkeys(names or written.entries):
        with report.catching(written.key_places[name]):
            node = written.entries[name].mapping().only(GAME_KEYS, "a game", report)
            options |= node.section("options").entries.keys()
            game = Game(name, written.key_places[name], name, GAME_KEYS["languages"].default)
            game.wanted_languages = tuple(wanted_languages)
            loading = Loading(game, node, project, report, settings, "components" in keys)
            if loading.reads_cards and (languages := sorted({*translating, *_languages_with_sheets(loading)})):
                from cardgen.translation.loading import read_translated

                games.append(read_translated(loading, languages, _read_game))
            else:
                games.append(_read_game(loading, keys))
    for name in settings:
        if name not in options:
            report.error(f"--set names an unknown option `{name}`", None, suggest(name, sorted(options)))
    return games


def load_in_one_language(
    project: Project, report: Report, name: str | None, settings: Mapping[str, Value], lang: str | None
) -> list[Game]:
    """The named game, or all, for a command that works in `lang` or else in the first language."""
    wanted = [lang or FIRST_LANGUAGE]
    games = load_games(project, report, [name] if name else [], settings, wanted_languages=wanted)
    check_languages(wanted, games, report)
    return games


def _languages_with_sheets(loading: Loading) -> Iterator[str]:
    folder = loading.project.root / "data/translations"
    for path in sorted(folder.iterdir()) if folder.is_dir() else ():
        name, _, lang = unicodedata.normalize("NFC", path.stem).rpartition(".")
        if name and LANGUAGE_CODE.fullmatch(lang) and path.suffix in (".csv", ".xlsx"):
            if name == loading.game.name:
                from cardgen.translation.sheet import is_translators_sheet

                if is_translators_sheet(loading.project, path.name):
                    yield lang
                else:
                    hint = "restore the header that `cardgen translate` wrote, or give the file another name"
                    message = "this file has no column `key`, so it is not read as a translation"
                    loading.report.warn(message, Place(f"data/translations/{path.name}"), hint)
        elif path.name.startswith(f"{loading.game.name}."):
            hint = f"a translation is named {loading.game.name}.LANG.csv or .xlsx"
            loading.report.warn("this file is not read", Place(f"data/translations/{path.name}"), hint)


def _read_game(loading: Loading, keys: Collection[str] = GAME_KEYS) -> Game:
    game = loading.game
    if not loading.node.section("components").entries:
        raise Problem("the game has no components", game.place, "add `components:` with cards under it")
    for key, setting in GAME_KEYS.items():
        if key in keys and (node := loading.node.get(key)):
            setattr(game, key, setting.reader.read(node, loading))
    check_pdf_names(game, loading.report)
    if loading.reads_cards:
        check_misplaced_keys(loading, GAME_KEYS)
    return game


def _game_hint(name: str, games: Sequence[str]) -> str:
    """A folder or a file is often given where a game belongs."""
    suffix = Path(name).suffix.lower()
    if name and is_project(Path(name)):
        return f"that is a project's folder: write -C {name}"
    if suffix in SPREADSHEET_SUFFIXES:
        return f"make a game of a spreadsheet with `cardgen new DIR --from {name}`; a deck list goes after --deck"
    if suffix in (".txt", ".dek", ".ydk"):
        return f"a deck list goes after --deck; the game is one of: {listing(games)}"
    if suffix in YAML_SUFFIXES:
        return f"give -C the folder that holds {GAME_FILE}"
    return suggest(name, games)


def check_languages(languages: Sequence[str], games: Sequence[Game], report: Report) -> None:
    known = list(dict.fromkeys(lang for game in games for lang in game.languages))
    for lang in languages if games else ():
        if lang not in (*known, FIRST_LANGUAGE):
            names = listing(game.name for game in games)
            report.error(f"no language `{lang}` in {names}", games[0].place, f"choose from: {listing(known)}")
