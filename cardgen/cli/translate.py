"""`translate`."""

from pathlib import Path

import click

from cardgen.base.diagnostics import Problem
from cardgen.base.languages import LANGUAGE_CODE
from cardgen.base.output import is_safe_name
from cardgen.base.project import Project
from cardgen.cli import options as shared
from cardgen.cli.console import echo, echo_table, reporting, shown_path
from cardgen.game.loader import load_games, only_game
from cardgen.game.translating import missing_rulesheet
from cardgen.translation.writing import write_translation

_MEANINGS = {
    "done": "translated",
    "new": "to translate",
    "changed": "translated before the source changed: check them",
    "optional": "may stay empty, and then print as they are",
    "unused": "no longer in the game; kept in case they return",
}


@click.command()
@click.argument("game", required=False)
@shared.project_option
@shared.list_option("--lang", "languages", required=True, metavar="L", help="Into L.")
@click.option(
    "--to", "suffix", type=click.Choice(["csv", "xlsx"]), help="The kind of file.  [default: as it is, or csv]"
)
@shared.set_option
@shared.unused_output_option
def translate(
    game: str | None, folder: Path | None, languages: tuple[str, ...], suffix: str | None, options: dict[str, str]
) -> None:
    """Write every text of GAME to data/translations/GAME.L.csv, with an empty column for a translator.

    The game reads that file back. Run it again to keep what is done, and mark what is new or changed.
    """
    for lang in languages:
        if not (LANGUAGE_CODE.fullmatch(lang) and is_safe_name(lang)):
            raise click.BadParameter(f"`{lang}` is not a language code such as de or pt-BR", param_hint="--lang")
    with reporting() as report:
        project = Project.open(folder)
        if project.root != (folder or Path()).resolve():
            hint = f"make a copy with `cardgen new my-game --from {game or 'GAME'}`, and translate that"
            message = "a translation is kept in a project, and this folder is not one"
            raise Problem(message, hint=hint, code="file-missing")
        games = load_games(project, report, [game] if game else [], options, translating=languages)
        report.raise_errors()
        chosen = only_game(games)
        assert chosen.translator
        written = [write_translation(project, chosen.translator, lang, suffix) for lang in dict.fromkeys(languages)]
    for lang, (name, statuses, earlier) in zip(dict.fromkeys(languages), written, strict=True):
        echo(f"Wrote {shown_path(project.root / name)}")
        echo_table(([str(statuses[s]), s, meaning] for s, meaning in _MEANINGS.items() if statuses[s]), "  ")
        if earlier:
            copy = shown_path(project.root / earlier)
            echo(f"The workbook may hold more than the new file can keep, so it is also kept as it was: {copy}")
        if statuses["new"]:
            echo(f"Fill in the column `{lang}`. Keep {{{{ names }}}}, icon tokens and **marks** as they are.")
        if rulesheet := missing_rulesheet(chosen, lang, project):
            echo(f"The rulesheet is a file of its own: write {rulesheet}.")
        echo(f"Then: cardgen build {chosen.name} --lang {lang}")
