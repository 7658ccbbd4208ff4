"""Release 1.1.1, from this repository's history: the program, and projects that both it and today's code can build."""

import csv
import io
import shutil
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

from files import as_csv, write_texts

VERSION = "1.1.1"
_COMMIT = "2f6f0e4cd4a6728ae173999436a16c87a0cfe487"
_REPOSITORY = Path(__file__).parent.parent
_DUEL_CARDS = 1000


def installed_release() -> Path:
    """Its `cardgen` command, which is installed on first use into an environment inside the current one."""
    environment = Path(sys.prefix, f"cardgen-{VERSION}")
    command = environment / "bin/cardgen"
    if not command.exists():
        subprocess.run([sys.executable, "-m", "venv", environment], check=True)
        with tempfile.TemporaryDirectory() as source:
            _extract(_COMMIT, Path(source))
            pip = [environment / "bin/pip", "install", "--quiet", "--disable-pip-version-check"]
            subprocess.run([*pip, source], check=True)
    return command


def write_games(folder: Path) -> None:
    _extract(_COMMIT, folder, "data", "templates", "assets")


def write_duel(folder: Path) -> None:
    """The design of examples/duel with 1,000 cards, each with its own name and flavour text."""
    _extract(f"{_COMMIT}:examples/duel", folder)
    shutil.rmtree(folder / "decks")
    examples = list(csv.DictReader(io.StringIO((folder / "data/cards.csv").read_text("utf-8"))))
    leaders = [card for card in examples if card["Type"] == "Leader"]
    others = [card for card in examples if card["Type"] != "Leader"]
    # The rulesheet shows the example's own cards, and a check allows no further leaders.
    cards = leaders + others
    for number in range(len(cards), _DUEL_CARDS):
        card = others[number % len(others)]
        cards.append(card | {"Name": f"{card['Name']} {number}", "Flavour": f"{card['Flavour']} {number}"})
    rows = [list((card | {"Qty": 1}).values()) for card in cards]
    write_texts(folder, {"data/cards.csv": as_csv([list(examples[0]), *rows])})


def _extract(tree: str, folder: Path, *paths: str) -> None:
    command = ["git", "archive", "--format=zip", tree, *paths]
    archive = subprocess.run(command, cwd=_REPOSITORY, check=True, stdout=subprocess.PIPE).stdout
    zipfile.ZipFile(io.BytesIO(archive)).extractall(folder)
