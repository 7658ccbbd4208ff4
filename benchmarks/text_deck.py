"""N different cards from a CSV, as a cardgen project and as a Typst document that draws the same pages."""

import random
from pathlib import Path

from files import ONE_SIDED_GAME, TYPST_PRELUDE, TYPST_SHEETS, as_csv, write_texts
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

_TEMPLATE = """\
layers:
  - {shape: rect, box: bleed, fill: =color}
  - {shape: rect, box: [3, 3, 57, 82], stroke: "#333333", stroke_width: 0.5, radius: 3}
  - {text: =title, box: [6, 5.5, 42, 7], font: Noto Sans JP, font_size: 11}
  - {text: =number, box: [48, 5.5, 9, 7], font: Noto Sans JP, font_size: 11, align: right}
  - {image: =picture, box: [6, 14, 51, 38.25]}
  - {text: =text, box: [6, 55, 51, 27], font: Noto Sans JP, font_size: 8}
"""
_TYPST_CARD = """\
#set text(font: "Noto Sans JP", lang: "ja", top-edge: 0.985em, bottom-edge: -0.265em, cjk-latin-spacing: none)
#let card(row) = {
  at(0, 0, rect(width: 63mm, height: 88mm, fill: rgb(row.color)))
  at(3, 3, rect(width: 57mm, height: 82mm, stroke: 0.5mm + rgb("#333333"), radius: 3mm))
  at(6, 5.5, box(width: 42mm, text(11pt, row.title)))
  at(48, 5.5, box(width: 9mm, align(right, text(11pt, row.number))))
  at(6, 14, image("assets/" + row.picture, width: 51mm))
  at(6, 55, box(width: 51mm, text(8pt, row.text)))
}
"""
_TYPST_CARD_PAGES = """\
#set page(width: 63mm, height: 88mm, margin: 0pt)
#for row in rows { page(card(row)) }
"""


def write_text_deck(folder: Path, cards: int) -> None:
    pick = random.Random(1)
    (folder / "assets").mkdir(parents=True)
    for number in range(_PICTURES):
        _picture(pick).save(folder / f"assets/{number}.png")
    rows = [["title", "number", "color", "picture", "text"]]
    for n in range(cards):
        title = f"{pick.choice(_NAMES)} {pick.choice(_KINDS)} {n + 1}"
        text = "".join(phrase.format(n=pick.randint(1, 99)) for phrase in pick.sample(_PHRASES, 5))
        text = text[:_TEXT_LENGTH].strip()
        rows.append([title, pick.randint(0, 99), pick.choice(_COLORS), f"{n % _PICTURES}.png", text])
    texts = {
        "data/cards.yaml": ONE_SIDED_GAME,
        "data/cards.csv": as_csv(rows),
        "templates/card.yaml": _TEMPLATE,
        "cards.typ": TYPST_PRELUDE + _TYPST_CARD + TYPST_SHEETS,
        "card-pages.typ": TYPST_PRELUDE + _TYPST_CARD + _TYPST_CARD_PAGES,
    }
    write_texts(folder, texts)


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
