"""The projects, the jobs that are run in them, and their targets."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from measuring import OUTPUT, Edit
from monsters import write_monsters
from paintings import write_paintings
from release import write_duel, write_games
from rich_text import write_rich_text
from rulebook import write_rulebook
from text_deck import write_text_deck

# Stands in a command for the CMYK profile.
ICC = "{icc}"

PROJECTS: dict[str, Callable[[Path], None]] = {
    "text-180": partial(write_text_deck, cards=180),
    "text-1800": partial(write_text_deck, cards=1_800),
    "text-18000": partial(write_text_deck, cards=18_000),
    "monsters": write_monsters,
    "rulebook": write_rulebook,
    "jpeg": partial(write_paintings, kind="JPEG"),
    "png": partial(write_paintings, kind="PNG"),
    "transparent": partial(write_paintings, kind="PNG with transparency"),
    "large": partial(write_paintings, kind="PNG", cards=250, languages="en, ja, de, fr, es"),
    "games": write_games,
    "duel": write_duel,
    "rich-text": write_rich_text,
}


@dataclass(frozen=True)
class Typst:
    """Typst's side of a job, which is always a cold run. It is shown only these fonts, so it looks at no others."""

    source: str = "cards.typ"
    fonts: tuple[str, ...] = ("NotoSansJP-Regular",)
    output: str = "out.pdf"


@dataclass(frozen=True)
class Job:
    """With no `typst`, the rival is the release, which runs the same command in the same way.

    `time`, `memory` and `size` are the most that cardgen may take of its rival's. `mebibytes` is a limit of its own.
    """

    name: str
    title: str
    project: str
    arguments: str = f"sheets -o {OUTPUT}"
    typst: Typst | None = None
    rebuild: bool = False
    edit: Edit | None = None
    time: float | None = None
    memory: float | None = None
    size: float | None = None
    mebibytes: float | None = None


_MONSTERS = Typst(fonts=("Poppins-Bold",))
_RULEBOOK = Typst("rules.typ", ("NotoSans-Regular", "NotoSans-Bold", "NotoSans-Italic"))
_NEW_TITLE = Edit("data/cards.csv", "Painting 1")
_BUILD = f"build -o {OUTPUT}"

JOBS = [
    Job("text-180", "180 text cards", "text-180", typst=Typst(), time=1.8, memory=1, size=1),
    Job("text-1800", "1,800 text cards", "text-1800", typst=Typst(), time=0.9, memory=1, size=0.7),
    Job("text-18000", "18,000 text cards", "text-18000", typst=Typst(), time=0.5, memory=0.25, size=0.5),
    Job("monsters", "Monjan's 80 monsters", "monsters", typst=_MONSTERS, time=1.4),
    Job(
        "monsters-edit",
        "the same, after one name is edited",
        "monsters",
        typst=_MONSTERS,
        rebuild=True,
        edit=Edit("data/cards.csv", "Embercap"),
        time=0.8,
    ),
    Job("rulebook", "a rulebook of 60 pages", "rulebook", f"rules -o {OUTPUT}", typst=_RULEBOOK, time=1.2),
    Job(
        "export-png",
        "180 text cards as PNG at 300 dpi",
        "text-180",
        f"export bench --to png -o {OUTPUT}",
        typst=Typst("card-pages.typ", output="{p}.png"),
        time=0.75,
    ),
    Job("jpeg", "54 JPEG paintings", "jpeg", typst=Typst(), time=0.7, memory=0.3, size=1.1),
    Job("png", "54 PNG paintings", "png", typst=Typst(), time=0.6, memory=0.25, size=0.15),
    Job(
        "png-edit",
        "the same, after one title is edited",
        "png",
        typst=Typst(),
        rebuild=True,
        edit=_NEW_TITLE,
        time=0.15,
    ),
    Job("transparent", "54 transparent PNG paintings", "transparent", typst=Typst(), time=0.7, memory=0.25, size=0.15),
    Job(
        "transparent-edit",
        "the same, after one title is edited",
        "transparent",
        typst=Typst(),
        rebuild=True,
        edit=_NEW_TITLE,
        time=0.15,
    ),
    Job("games", "both games, both languages", "games", _BUILD, time=0.6),
    Job(
        "games-edit",
        "the same, after one card is edited",
        "games",
        _BUILD,
        rebuild=True,
        edit=Edit("data/cards.yaml", "Embercap"),
        time=0.35,
    ),
    Job("games-unchanged", "the same, with nothing changed", "games", _BUILD, rebuild=True, time=0.1),
    Job("duel-build", "1,000 duel cards: `build`", "duel", _BUILD, time=0.5),
    Job(
        "duel-new", "1,000 duel cards: `new`", "duel", f"new {OUTPUT} --from data/cards.csv --pictures assets", time=0.5
    ),
    Job(
        "duel-sheets",
        "1,000 duel cards: `export --to sheets`",
        "duel",
        f"export duel --to sheets -o {OUTPUT}",
        time=0.5,
    ),
    Job(
        "duel-x1a",
        "1,000 duel cards: PDF/X-1a",
        "duel",
        f"export duel --to print --pdfx x1a --icc {ICC} -o {OUTPUT}",
        time=0.5,
        mebibytes=350,
    ),
    Job("rich-text", "900 cards of rich text, icons and fallback fonts", "rich-text"),
]
# It has no rival.
LARGE = Job("large", "250 PNG paintings in five languages", "large", mebibytes=1024)
