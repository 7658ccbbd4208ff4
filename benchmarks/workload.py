"""N different cards from a CSV, as a cardgen project and as a Typst document that draws the same pages."""

import csv
import random
from pathlib import Path

from PIL import Image, ImageDraw

_PICTURES = 20
_TEXT_LENGTH = 60
_COLORS = ("#f6d9c4", "#cfe3f5", "#dcefcf", "#f7efc0", "#e3d7f2")
_NAMES = ("Ember", "Tide", "Stone", "Gale", "Shade", "Frost", "Thorn", "Dawn")
_KINDS = ("Fox", "Knight", "Oracle", "Drake", "Warden", "Sprite", "Golem")
_PHRASES = (
    *("山札からカードを{n}枚引きます。", "相手は手札を{n}枚捨てます。", "このターン、攻撃力が{n}上がります。"),
    *("「守り」を{n}回復します。", "Draw {n} cards. ", "Deal {n} damage to a foe. ", "Gain {n} gold, then rest. "),
)

_GAME = """\
format: 1
games:
  bench:
    components:
      cards: {size: standard, front: card, back: none, cards: [{from: cards.csv}]}
"""
_TEMPLATE = """\
layers:
  - {shape: rect, box: bleed, fill: =color}
  - {shape: rect, box: [3, 3, 57, 82], stroke: "#333333", stroke_width: 0.5, radius: 3}
  - {text: =title, box: [6, 5.5, 42, 7], font: Noto Sans JP, font_size: 11}
  - {text: =number, box: [48, 5.5, 9, 7], font: Noto Sans JP, font_size: 11, align: right}
  - {image: =picture, box: [6, 14, 51, 38.25]}
  - {text: =text, box: [6, 55, 51, 27], font: Noto Sans JP, font_size: 8}
"""
_TYPST = """\
#set page(paper: "a4", margin: 0pt)
#set text(font: "Noto Sans JP", lang: "ja", top-edge: 0.985em, bottom-edge: -0.265em, cjk-latin-spacing: none)
#set par(leading: 0pt)
#let at(x, y, body) = place(dx: x * 1mm, dy: y * 1mm, body)
#let card(row) = {
  at(0, 0, rect(width: 63mm, height: 88mm, fill: rgb(row.color)))
  at(3, 3, rect(width: 57mm, height: 82mm, stroke: 0.5mm + rgb("#333333"), radius: 3mm))
  at(6, 5.5, box(width: 42mm, text(11pt, row.title)))
  at(48, 5.5, box(width: 9mm, align(right, text(11pt, row.number))))
  at(6, 14, image("assets/" + row.picture, width: 51mm))
  at(6, 55, box(width: 51mm, text(8pt, row.text)))
}
#let marks = for n in range(4) {
  for y in (10, 283) { at(10.5 + 63 * n, y, line(angle: 90deg, length: 4mm, stroke: 0.12mm)) }
  for x in (5, 202) { at(x, 16.5 + 88 * n, line(length: 3mm, stroke: 0.12mm)) }
}
#for sheet in csv("data/cards.csv", row-type: dictionary).chunks(9) {
  page({
    for (n, row) in sheet.enumerate() { at(10.5 + 63 * calc.rem(n, 3), 16.5 + 88 * calc.quo(n, 3), card(row)) }
    marks
  })
}
"""


def write_workload(folder: Path, cards: int) -> None:
    pick = random.Random(1)
    for name, text in {"data/cards.yaml": _GAME, "templates/card.yaml": _TEMPLATE, "cards.typ": _TYPST}.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8")
    (folder / "assets").mkdir(exist_ok=True)
    for number in range(_PICTURES):
        _picture(pick).save(folder / f"assets/{number}.png")
    with (folder / "data/cards.csv").open("w", encoding="utf-8", newline="") as stream:
        table = csv.writer(stream)
        table.writerow(["title", "number", "color", "picture", "text"])
        for n in range(cards):
            title = f"{pick.choice(_NAMES)} {pick.choice(_KINDS)} {n + 1}"
            text = "".join(phrase.format(n=pick.randint(1, 99)) for phrase in pick.sample(_PHRASES, 5))
            row = [
                title,
                pick.randint(0, 99),
                pick.choice(_COLORS),
                f"{n % _PICTURES}.png",
                text[:_TEXT_LENGTH].strip(),
            ]
            table.writerow(row)


def _picture(pick: random.Random) -> Image.Image:
    def color() -> tuple[int, int, int]:
        return pick.randrange(256), pick.randrange(256), pick.randrange(256)

    size = (600, 450)
    ramp = Image.linear_gradient("L").resize(size)
    picture = Image.composite(Image.new("RGB", size, color()), Image.new("RGB", size, color()), ramp)
    draw = ImageDraw.Draw(picture)
    for _ in range(12):
        draw.circle((pick.randrange(600), pick.randrange(450)), pick.randint(20, 90), color())
    return picture
