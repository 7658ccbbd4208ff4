"""A deck of rich text with icons, styles and fallback fonts. It checks that gains hold elsewhere: never tune to it."""

import random
from pathlib import Path

from files import as_csv, write_texts

_CARDS = 900
_NAMES = ("Ærin", "Þórr", "Ольга", "Σοφία", "Nguyễn", "白狐", "하늘", "Zoë", "Łucja")
_TITLES = ("the Bold", "of the Marsh", "Oathbreaker", "the Younger", "Lamplighter")
_SENTENCES = (
    "**Ambush {n}.** Gain {n} <coin> and {m} <heart>.",
    "Flying <reminder>(It passes over {n} walls.)</reminder>",
    "Pay {n} <coin> → draw *up to* {m} cards ★",
    "Name a card, such as 「{n}番目の月」 or Дракон.",
    "Roll ⚄ or more: deal {n} × {m} damage to a ♠ or ♥ unit.",
    "If you hold ≥ {n} <heart>, <u>discard</u> {m} and Rally.",
    "｜山札《やまふだ》から{n}枚引く。",
)
_GAME = """\
format: 1
games:
  bench:
    icons: {<coin>: coin.svg, <heart>: heart.svg}
    styles:
      keyword: {bold: true, caps: small, color: "#7c2410", words: [Flying, Rally]}
      reminder: {italic: true, size: 90%}
    components:
      cards: {size: standard, front: card, back: none, cards: [{from: cards.csv}]}
"""
_TEMPLATE = """\
layers:
  - {shape: rect, box: bleed, fill: ["#fffaee", "#efe2c4"]}
  - box: [5, 5, 53, 78]
    gap: 2
    stack:
      - {text: =name, font: Raleway, bold: true, font_size: 15, shrink_to: 8, lines: 1}
      - {text: =text, font: Lato, font_size: 12, shrink_to: 7, grow: 1, bullets: true, hyphenate: true}
      - {text: "No. {{ number }} ✦ {{ name | upper }}", font: EB Garamond, italic: true, font_size: 7, align: right}
"""
_ICON = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 10 10">{}</svg>'


def write_rich_text(folder: Path) -> None:
    pick = random.Random(1)

    def line() -> str:
        sentences = pick.sample(_SENTENCES, pick.randint(1, 2))
        text = " ".join(sentence.format(n=pick.randint(1, 30), m=pick.randint(1, 30)) for sentence in sentences)
        return pick.choice(["", "- "]) + text

    rows = [["id", "number", "name", "text"]]
    for number in range(1, _CARDS + 1):
        text = "\n".join(line() for _ in range(pick.randint(2, 5)))
        rows.append([f"c{number}", number, f"{pick.choice(_NAMES)} {pick.choice(_TITLES)}", text])
    texts = {
        "data/cards.yaml": _GAME,
        "data/cards.csv": as_csv(rows),
        "templates/card.yaml": _TEMPLATE,
        "assets/coin.svg": _ICON.format('<circle cx="5" cy="5" r="4" fill="#e8b020" stroke="#604000"/>'),
        "assets/heart.svg": _ICON.format('<path d="M5 9 1 5A2 2 0 0 1 5 2 2 2 0 0 1 9 5Z" fill="#c1272d"/>'),
    }
    write_texts(folder, texts)
