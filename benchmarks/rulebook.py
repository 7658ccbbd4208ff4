"""A rulebook of 60 pages of headings, paragraphs, lists and tables, as a rulesheet and as a Typst document."""

import random
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from files import write_texts

_CHAPTERS = 22
_SECTIONS = 5
_WORDS = """
    a an the each every any one two three your their its of to in on from with at by for after before until unless
    and or but if when then may must cannot draw discard play reveal shuffle return gain lose pay choose move attack
    defend score pass trade build place remove count compare resolve card cards deck hand pile token tokens coin
    coins player players opponent leader unit units spell market round turn phase board space region harbour caravan
    fortress victory points damage strength ability effect cost reward first last next highest lowest adjacent
    face-up empty remaining additional immediately simultaneously clockwise otherwise instead
"""
_GAME = """\
format: 1
games:
  bench:
    components:
      cards: {size: standard, front: card, back: none, cards: [{id: one}]}
"""
_TYPST_START = """\
#let accent = rgb("#27517d")
#set page(paper: "a4", margin: (x: 18mm, y: 18mm), numbering: "1 / 1")
#set text(font: "Noto Sans", size: 10pt, top-edge: 1.07em, bottom-edge: -0.35em)
#set par(leading: 0pt, spacing: 0.6em)
#set table(inset: (x: 0.6em, y: 0.3em), stroke: (x: none, y: 0.2mm + gray), fill: (_, y) => if y == 0 { accent })
#show table.cell.where(y: 0): set text(white, weight: "bold")
#show heading: set text(accent)
#block(fill: accent, width: 100%, inset: 6mm, text(24pt, white, weight: "bold")[The Long Road])
"""


class Block(NamedTuple):
    markdown: str
    typst: str


def write_rulebook(folder: Path) -> None:
    blocks = list(_Author().blocks())
    texts = {
        "data/cards.yaml": _GAME,
        "templates/card.yaml": "layers: [{text: =id}]\n",
        "templates/bench/rules.en.md": "# The Long Road\n\n" + "\n\n".join(block.markdown for block in blocks) + "\n",
        "rules.typ": _TYPST_START + "\n" + "\n\n".join(block.typst for block in blocks) + "\n",
    }
    write_texts(folder, texts)


class _Author:
    def __init__(self) -> None:
        self.pick = random.Random(1)
        self.vocabulary = _WORDS.split()

    def blocks(self) -> Iterator[Block]:
        for chapter in range(1, _CHAPTERS + 1):
            yield self.heading(1, f"Part {chapter}")
            yield self.paragraph()
            for section in range(1, _SECTIONS + 1):
                yield self.heading(2, f"Rule {chapter}.{section}")
                yield self.paragraph()
                yield self.paragraph()
                yield self.items(numbered=section % 2 == 0)
                yield self.paragraph()
                if section % 2 == 0:
                    yield self.table()

    def words(self, least: int, most: int) -> str:
        return " ".join(self.pick.choices(self.vocabulary, k=self.pick.randint(least, most)))

    def sentence(self) -> Block:
        start, middle, end = self.words(3, 9).capitalize(), self.words(1, 2), self.words(3, 9)
        markdown, typst = self.pick.choices([("", ""), ("**", "*"), ("*", "_")], weights=[8, 1, 1])[0]
        return Block(f"{start} {markdown}{middle}{markdown} {end}.", f"{start} {typst}{middle}{typst} {end}.")

    def heading(self, level: int, number: str) -> Block:
        text = f"{number}: {self.words(2, 4)}"
        return Block(f"#{'#' * level} {text}", f"{'=' * level} {text}")

    def paragraph(self) -> Block:
        return _joined(" ", [self.sentence() for _ in range(self.pick.randint(3, 6))])

    def items(self, numbered: bool) -> Block:
        markdown, typst = ("1.", "+") if numbered else ("-", "-")
        sentences = [self.sentence() for _ in range(self.pick.randint(3, 6))]
        return _joined("\n", [Block(f"{markdown} {item.markdown}", f"{typst} {item.typst}") for item in sentences])

    def table(self) -> Block:
        rows = [[self.words(1, 2), str(self.pick.randint(1, 20)), self.words(4, 12)] for _ in range(6)]
        markdown = "| Name | Cost | Effect |\n|---|---|---|\n" + "\n".join(f"| {' | '.join(row)} |" for row in rows)
        cells = ", ".join(f"[{cell}]" for row in rows for cell in row)
        return Block(markdown, f"#table(columns: (auto, auto, 1fr), table.header[Name][Cost][Effect], {cells})")


def _joined(separator: str, blocks: list[Block]) -> Block:
    return Block(separator.join(block.markdown for block in blocks), separator.join(block.typst for block in blocks))
