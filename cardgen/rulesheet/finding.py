"""Finds an edition's rulesheet, and says if it is missing or misnamed."""

import re

from cardgen.base.diagnostics import Place, Problem, listing
from cardgen.base.project import File
from cardgen.game.used_files import find_rulesheet
from cardgen.layout.supplies import Supplies


def rulesheet_file(supplies: Supplies) -> File | None:
    """None if the game has no rulesheet."""
    file = _find(supplies, supplies.lang)
    _check_files(supplies, file)
    return file


def _find(supplies: Supplies, part: str) -> File | None:
    return find_rulesheet(supplies.game, part, supplies.project)


def _check_files(supplies: Supplies, found: File | None) -> None:
    game, project = supplies.game, supplies.project
    folder = f"templates/{game.name}"
    wanted = f"{folder}/rules.{supplies.lang}.md"
    others = [] if found else list(filter(None, (_find(supplies, lang) for lang in game.languages)))
    if others:
        message = f"missing translation: this rulesheet has no `{supplies.lang}` version"
        raise Problem(message, Place(others[0].name, 1), f"write {wanted}", code="missing-translation")
    # Beside a working rulesheet, only a file that is named for a language is likely to be a mistake.
    pattern = r"rules\.[a-z]{2}([-_][A-Za-z]{2,4})*\.md" if found else r"(?i)rules\b[^/]*\.(md|markdown|txt)"
    used = {f"rules.{lang}.md" for lang in game.languages}
    for name in project.names(folder):
        file = project.find(folder, name) if re.fullmatch(pattern, name) and name not in used else None
        if file and file.path.is_relative_to(project.roots[0]):
            hint = f"a rulesheet is named rules.LANG.md, and the game's languages are {listing(game.languages)}"
            supplies.report.warn("this file is not printed", Place(file.name), hint, code="file-ignored")
