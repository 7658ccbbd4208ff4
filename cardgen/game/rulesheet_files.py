"""Where a game's rulesheets are."""

from cardgen.base.project import File, Project
from cardgen.game.model import Game


def find_rulesheet(game: Game, part: str, project: Project) -> File | None:
    """`part` is a language, or `shared`."""
    file = project.find("templates", f"{game.name}/rules.{part}.md")
    # The bundled rulebooks need their referee. A game without one merely has the same name.
    return file if file and (game.referee or file.path.is_relative_to(project.roots[0])) else None
