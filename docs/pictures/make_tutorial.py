"""Redraws the tutorial's pictures, by following its steps."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

HERE = Path(__file__).parent
DUEL = HERE.parent.parent / "examples/duel"
TABLE, MARGIN = "#d9d6cf", 12
LEADERS = "ashen-phoenix,old-whale,elder-stag"


def cardgen(*arguments: str | Path) -> None:
    subprocess.run([sys.executable, "-m", "cardgen", *arguments], check=True, stdout=subprocess.DEVNULL)


def pages(project: Path, dpi: int, *flags: str) -> list[Image.Image]:
    with tempfile.TemporaryDirectory() as folder:
        cardgen("sheets", "-C", project, "-o", folder, *flags)
        (file,) = Path(folder).rglob("cards*.pdf")
        document = pypdfium2.PdfDocument(file.read_bytes())
    return [page.render(scale=dpi / 72).to_pil() for page in document]


def cards(project: Path, ids: str) -> list[Image.Image]:
    return pages(project, 110, "--only", ids, "--paper", "63x88", "--margin", "0", "--marks", "none", "--backs", "none")


def add(path: Path, step: int) -> None:
    """Append the YAML of one of the tutorial's steps."""
    tutorial = (HERE.parent / "tutorial.md").read_text("utf-8")
    (block,) = re.findall(rf"(?s)\n## {step}\. .+?```yaml\n(.+?)```", tutorial)
    path.write_text(path.read_text("utf-8") + block, "utf-8")


def save_row(name: str, things: list[Image.Image]) -> None:
    width, height = (side + MARGIN for side in things[0].size)
    table = Image.new("RGB", (len(things) * width + MARGIN, height + MARGIN), TABLE)
    for index, thing in enumerate(things):
        table.paste(thing, (index * width + MARGIN, MARGIN))
    table.quantize(method=Image.Quantize.MAXCOVERAGE, kmeans=1).save(HERE / f"tutorial/{name}.png", optimize=True)


def draw(folder: Path) -> None:
    shutil.copy(DUEL / "data/cards.csv", folder)
    shutil.copytree(DUEL / "assets/art", folder / "art")
    project = folder / "banners"
    cardgen("new", project, "--from", folder / "cards.csv")
    save_row("sheets", pages(project, 52)[:2])
    before = cards(project, "hill-beacon")[0]
    add(project / "data/cards.yaml", step=3)
    save_row("icons", [before, cards(project, "hill-beacon")[0]])
    add(project / "templates/front.yaml", step=4)
    save_row("leaders", cards(project, LEADERS))
    save_row("finished", cards(DUEL, LEADERS))


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        draw(Path(scratch))
