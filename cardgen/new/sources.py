"""Works out what `--from` names, and plans a project from it."""

import os
import re
import unicodedata
from collections.abc import Iterable
from pathlib import Path
from typing import Literal, NamedTuple

from cardgen.base.diagnostics import Place, Problem, Report, listing, suggest
from cardgen.base.project import GAME_FILE
from cardgen.graphics.geometry import Size
from cardgen.new.bundled import bundled_games, copy_plan
from cardgen.new.pictures import is_picture_name
from cardgen.new.plan import Plan, one_line, safe_stem
from cardgen.new.sample import sample_plan
from cardgen.read.sheet_address import is_address

Kind = Literal["sample", "game", "spreadsheet", "folder"]


class SourceFlags(NamedTuple):
    """The flags that say how to read a source."""

    sheet: tuple[str, ...] = ()
    encoding: str | None = None
    header: bool | list[str] | None = None
    pictures: Path | None = None
    theme: str | None = None
    size: Size | None = None
    bleed: float | None = None
    grid: tuple[int, int] | None = None


def kind_of(source: str | None, has_grid: bool = False) -> Kind:
    if source is None:
        return "sample"
    if is_address(source):
        return "spreadsheet"
    games, path = bundled_games(), Path(source)
    if source in games:
        return "game"
    if source and path.is_dir():
        if (path / GAME_FILE).exists():
            raise Problem("this is a project, not a folder of pictures", Place(source), "copy the folder to change it")
        return "folder"
    if path.is_file():
        if is_picture_name(source) and not has_grid:
            hint = "name the folder that holds the pictures; if it is a whole sheet of cards, add --grid 3x3"
            raise Problem("this is one picture", Place(source), hint)
        return "folder" if is_picture_name(source) else "spreadsheet"
    beside = [str(other) for other in path.parent.iterdir()] if path.parent.is_dir() else []
    otherwise = f"name a spreadsheet, a folder of pictures, or one of {listing(games)}"
    hint = suggest(source, [*games, *sorted(beside)], otherwise)
    raise Problem(f"there is no game, file or folder `{source}`", hint=hint)


def plans_for(folder: Path, source: str | None, kind: Kind, flags: SourceFlags, report: Report) -> Iterable[Plan]:
    """One plan or more, the best first."""
    games = bundled_games()
    if source and kind == "game":
        return [copy_plan(source, games)]
    name = unicodedata.normalize("NFC", Path(os.path.realpath(folder)).name)
    # Emoji are removed too, since they cannot name a game.
    words = one_line(re.sub("[-_\u2190-\u2bff\ufe0f\U0001f000-\U0001faff]", " ", name)) or "My game"
    title = words.title() if words.islower() and "'" not in words else words
    game = safe_stem(words, "game").lower().replace(" ", "-")
    # Under a bundled game's name it would inherit that game's rulesheets.
    game = f"my-{game}" if game in games else game
    theme = flags.theme or "light"
    if source is None:
        return [sample_plan(game, title, theme)]
    if kind == "folder":
        from cardgen.new.folder import folder_plan

        return [folder_plan(Path(source), game, title, flags.size, flags.bleed, flags.grid)]
    from cardgen.new.spreadsheet import open_spreadsheets
    from cardgen.new.spreadsheet_game import spreadsheet_plans

    sheets = open_spreadsheets(Path(source), flags.sheet, flags.encoding, flags.header, report)
    return spreadsheet_plans(sheets, game, title, flags.size, theme, flags.pictures)
