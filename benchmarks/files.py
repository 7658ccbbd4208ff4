"""Writing the files of a generated project."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

# A game of one-sided cards, from data/cards.csv and templates/card.yaml.
ONE_SIDED_GAME = """\
format: 1
games:
  bench:
    components:
      cards: {size: standard, front: card, back: none, cards: [{from: cards.csv}]}
"""
# Typst's side of such a game. It follows a `card(row)`, and puts nine cards on an A4 page with crop marks.
TYPST_SHEETS = """\
#set page(paper: "a4", margin: 0pt)
#let marks = for n in range(4) {
  for y in (10, 283) { at(10.5 + 63 * n, y, line(angle: 90deg, length: 4mm, stroke: 0.12mm)) }
  for x in (5, 202) { at(x, 16.5 + 88 * n, line(length: 3mm, stroke: 0.12mm)) }
}
#for sheet in rows.chunks(9) {
  page({
    for (n, row) in sheet.enumerate() { at(10.5 + 63 * calc.rem(n, 3), 16.5 + 88 * calc.quo(n, 3), card(row)) }
    marks
  })
}
"""
TYPST_PRELUDE = """\
#let rows = csv("data/cards.csv", row-type: dictionary)
#let at(x, y, body) = place(dx: x * 1mm, dy: y * 1mm, body)
#set par(leading: 0pt)
"""


def write_texts(folder: Path, texts: dict[str, str]) -> None:
    for name, text in texts.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, encoding="utf-8", newline="")


def as_csv(rows: Iterable[Sequence[object]]) -> str:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()
