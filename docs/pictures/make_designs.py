"""Redraws the picture of the four designs that `new` makes."""

import shutil
import tempfile
from pathlib import Path

from make_tutorial import DUEL, HERE, MARGIN, TABLE, add, cardgen, pages
from PIL import Image

PROMPTS = "Prompt\nWho here would last longest on a desert island?\n"
# For each design: the game's folder, its spreadsheet, and the card to show.
DESIGNS = {
    "light": ("green-hills", "cards.csv", "moon-moth"),
    "dark": ("high-tide", "cards.csv", "old-whale"),
    "classic": ("three-banners", "cards.csv", "cinder-fox"),
    "party": ("tall-stories", "prompts.csv", None),
}


def faces(folder: Path, theme: str) -> list[Image.Image]:
    game, sheet, card = DESIGNS[theme]
    cardgen("new", folder / game, "--from", folder / sheet, "--theme", theme)
    if card:
        add(folder / game / "data/cards.yaml", step=3)
    only = ("--only", card) if card else ()
    return pages(folder / game, 120, *only, "--paper", "63x88", "--margin", "0", "--marks", "none")[:2]


def draw(folder: Path) -> None:
    shutil.copy(DUEL / "data/cards.csv", folder)
    shutil.copytree(DUEL / "assets/art", folder / "art")
    (folder / "prompts.csv").write_text(PROMPTS, "utf-8")
    columns = [faces(folder, theme) for theme in DESIGNS]
    width, height = (side + MARGIN for side in columns[0][0].size)
    table = Image.new("RGB", (len(columns) * width + MARGIN, 2 * height + MARGIN), TABLE)
    for across, column in enumerate(columns):
        for down, face in enumerate(column):
            table.paste(face, (across * width + MARGIN, down * height + MARGIN))
    table.save(HERE / "designs.jpg", quality=85, subsampling=0)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        draw(Path(scratch))
