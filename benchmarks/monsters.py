"""Monjan's 80 monsters, each an SVG picture, an SVG frame and two texts: a cardgen project and a Typst document."""

import shutil
from pathlib import Path

import yaml
from files import ONE_SIDED_GAME, TYPST_PRELUDE, TYPST_SHEETS, as_csv, write_texts

_REPOSITORY = Path(__file__).parent.parent
_TEMPLATE = """\
layers:
  - {shape: rect, box: bleed, fill: "#231a2e"}
  - {shape: rect, box: [3, 3, 57, 66], fill: =light}
  - {image: =picture, box: [3, 3, 57, 66], fit: cover}
  - {image: =frame}
  - {text: =number, box: [3, 4.5, 9.2, 8], font: Poppins, font_size: 15, bold: true, align: center, color: =ink}
  - {text: =name, box: [14, 72.4, 35, 6.4], font: Poppins, font_size: 11, bold: true, align: center}
"""
_TYPST_CARD = """\
#set text(font: "Poppins", weight: "bold", top-edge: 1em)
#let card(row) = {
  at(0, 0, rect(width: 63mm, height: 88mm, fill: rgb("#231a2e")))
  at(3, 3, rect(width: 57mm, height: 66mm, fill: rgb(row.light)))
  at(3, 3, image("assets/" + row.picture, width: 57mm, height: 66mm, fit: "cover"))
  at(0, 0, image("assets/" + row.frame, width: 63mm, height: 88mm))
  at(3, 4.5, box(width: 9.2mm, align(center, text(15pt, rgb(row.ink), row.number))))
  at(14, 72.4, box(width: 35mm, align(center, text(11pt, row.name))))
}
"""


def write_monsters(folder: Path) -> None:
    monjan = yaml.safe_load((_REPOSITORY / "data/cards.yaml").read_text("utf-8"))["games"]["monjan"]
    art = _REPOSITORY / "assets/monjan"
    (folder / "assets").mkdir(parents=True)
    rows = [["name", "number", "ink", "light", "picture", "frame"]]
    for group in monjan["components"]["monsters"]["cards"]:
        element = group["element"]
        colors = monjan["tables"]["element"][element]
        ink = "#231a2e" if element in ("earth", "wind") else "#ffffff"
        # Typst cannot give an SVG its current colour.
        frame = (art / f"frames/monster-{element}.svg").read_text("utf-8").replace("currentColor", colors["ink"])
        write_texts(folder, {f"assets/{element}.svg": frame})
        for card in group["cards"]:
            picture = f"{element}-{card['number']}.svg"
            shutil.copy(art / picture, folder / "assets")
            rows.append([card["name"]["en"], card["number"], ink, colors["light"], picture, f"{element}.svg"])
    texts = {
        "data/cards.yaml": ONE_SIDED_GAME,
        "data/cards.csv": as_csv(rows),
        "templates/card.yaml": _TEMPLATE,
        "cards.typ": TYPST_PRELUDE + _TYPST_CARD + TYPST_SHEETS,
    }
    write_texts(folder, texts)
