"""Reads a game together with its translators' sheets."""

from collections.abc import Callable, Sequence

from cardgen.base.diagnostics import Problem, Report
from cardgen.game.keys import GAME_KEYS
from cardgen.game.loading import Loading
from cardgen.game.model import Game
from cardgen.read.nodes import Mapping, Scalar
from cardgen.read.nodes import Sequence as Items
from cardgen.translation.sheet import open_sheet, sheet_name
from cardgen.translation.translator import Translator
from cardgen.translation.usage import Usage


def read_translated(loading: Loading, languages: Sequence[str], read_game: Callable[[Loading], Game]) -> Game:
    """The game is read twice: which texts there are depends on the templates that its cards use."""
    game, node, project = loading.game, loading.node, loading.project
    key = node.get("languages")
    listed = GAME_KEYS["languages"].reader.read(key, loading) if key else game.languages
    if listed[0] in languages:
        hint = f"translate from it into another language; there must be no {sheet_name(game.name, listed[0])}"
        raise Problem(f"`{listed[0]}` is the game's first language", game.place, hint)
    written = [lang for lang in listed if lang not in languages]
    blank = Game(game.name, game.place, game.name, game.languages)
    first = read_game(loading._replace(game=blank, node=_with_languages(node, written), report=Report()))
    every = tuple(dict.fromkeys([*listed, *languages]))
    sheets = {lang: open_sheet(project, game.name, lang, every, loading.report) for lang in languages}
    game.translator = Translator(first, sheets, Usage(first, node, project), listed)
    game.unlisted_languages = tuple(lang for lang in languages if lang not in listed)
    read_game(loading._replace(node=_with_languages(game.translator.game(node), every)))
    game.translator.read_templates()
    return game


def _with_languages(node: Mapping, languages: Sequence[str]) -> Mapping:
    place = node.key_places.get("languages", node.place)
    listed = Items(place, [Scalar(place, lang, quoted=True) for lang in languages])
    return Mapping(node.place, node.entries | {"languages": listed}, node.key_places | {"languages": place})
