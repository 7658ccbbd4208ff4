"""What the page's selectors have chosen, and what they offer."""

from dataclasses import replace
from typing import NamedTuple

from cardgen.base.diagnostics import Problem, Report
from cardgen.base.project import Project
from cardgen.base.values import Fields, printed
from cardgen.building.edition import Edition, Job
from cardgen.game.model import Game, Option
from cardgen.graphics.geometry import PAPER_SIZES
from cardgen.read.nodes import Scalar, Sequence
from cardgen.read.yaml_reader import read_project_yaml
from cardgen.sheets.imposition import plan_layout
from cardgen.sheets.papers import Paper
from cardgen.sheets.precut import precut_papers
from cardgen.sheets.settings import read_paper


class Choice(NamedTuple):
    """Whatever is empty is left to the command line, and then to the game. `read` are the browser's languages."""

    game: str = ""
    lang: str = ""
    paper: str = ""
    options: tuple[tuple[str, str], ...] = ()
    read: tuple[str, ...] = ()


# By game and option: its choices, or none if it takes any value.
GameOptions = dict[str, dict[str, list[str]]]


def game_options(project: Project) -> GameOptions:
    """Read without loading any game. Errors are left for the loader to report."""
    games: GameOptions = {}
    ignored = Report()
    with ignored.catching():
        if file := project.find("data", "cards.yaml"):
            for name, game in read_project_yaml(project, file, ignored).mapping().section("games").entries.items():
                games[name] = {}
                with ignored.catching():
                    for option, node in game.mapping().section("options").entries.items():
                        choices = node.items() if isinstance(node, Sequence) else []
                        games[name][option] = [printed(c.value()) for c in choices if isinstance(c, Scalar)]
    return games


def chosen_job(job: Job, choice: Choice, games: GameOptions) -> Job:
    """The command line's job, narrowed to one game. Options of other games, and removed ones, are dropped."""
    game = choice.game or next(iter([*job.games, *games]), "")
    options = {**job.options, **dict(choice.options)}
    return replace(
        job,
        games=[game] if game else [],
        languages=(),
        options={name: value for name, value in options.items() if name in games.get(game, ())},
        print={**job.print, "paper": read_paper(choice.paper, job.project)} if choice.paper else job.print,
    )


def chosen_language(job: Job, choice: Choice, game: Game) -> str:
    """A translation that the game file does not list may be unfinished, so it is shown only if it is asked for."""
    candidates = [choice.lang, *job.languages]
    listed = [lang for lang in game.languages if lang not in game.unlisted_languages]
    for tag in choice.read:
        candidates += [lang for lang in listed if _subtags(lang) == _subtags(tag)]
        candidates += [lang for lang in listed if _subtags(lang)[0] == _subtags(tag)[0]]
    return next((lang for lang in candidates if lang in game.languages), game.languages[0])


def _subtags(lang: str) -> list[str]:
    return lang.lower().replace("_", "-").split("-")


def selectors(edition: Edition) -> Fields:
    game = edition.faces.game
    papers: dict[Paper, str] = {}
    for name in PAPER_SIZES:
        papers.setdefault(read_paper(name), name)
    # An error in the project's papers is reported when one of them is used.
    with Report().catching():
        for name, precut in precut_papers(edition.faces.supplies.project).items():
            if _takes_the_cards(precut, edition):
                papers.setdefault(precut, name)
    paper = edition.settings.paper
    papers.setdefault(paper, f"{paper.size.width:g}x{paper.size.height:g}")
    return {
        "game": game.name,
        "title": edition.faces.title,
        "lang": edition.faces.lang,
        "languages": game.languages,
        # A build leaves out a translation that the game file does not list, and so do the page's checks.
        "unlisted": game.unlisted_languages,
        "paper": papers[paper],
        "papers": [[name, known.name or str(known)] for known, name in papers.items() if name != "hagaki"],
        "options": [
            {"name": name, "value": printed(option.value), "choices": _choices(option)}
            for name, option in game.options.items()
        ],
    }


def _takes_the_cards(precut: Paper, edition: Edition) -> bool:
    """Extras do not count, since a build leaves out those that do not fit."""
    settings = replace(edition.settings, paper=precut)
    try:
        for component in edition.game.printed_components:
            if component.name not in edition.game.extras:
                plan_layout(component.outline, settings, False)
    except Problem:
        return False
    return True


def _choices(option: Option) -> list[str]:
    if isinstance(option.default, bool) and not option.choices:
        return ["true", "false"]
    return [printed(choice) for choice in option.choices]
