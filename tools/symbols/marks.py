"""Check marks, crosses, brackets and other signs."""

from collections.abc import Iterator

from tools.symbols.figures import (
    LINE,
    Figure,
    bar,
    box,
    disc,
    family,
    filled,
    line,
    polygon,
    stroked,
    together,
)


@family("☐☑☒ 🗹🗷🗵⮽ ✔🗸 ✕✖✗✘ 🗙🗴🗶 ⨯⨉ ✙✛✜ 🞣🞤🞦 🞩🞫🞭")
def checks() -> Iterator[Figure]:
    frame = bar(80, 80).rounded(7).hollow()
    tick, cross = line([(-21, 2), (-7, 18), (21, -19)], 10), line([(-18, -18), (18, 18)], 10).repeated(4)
    ticked, crossed = frame + tick, frame + cross
    yield from (frame, ticked, crossed, ticked, crossed, crossed, crossed)
    written = filled(
        "-42 4 m -30 -6 l -22 2 -17 8 -13 15 c 0 -8 16 -26 36 -41 c 43 -33 l 22 -13 5 12 -7 39 c "
        "-17 39 l -23 25 -31 14 -42 4 c"
    )
    yield from (written.grown(1.5), written.grown(-2.5))
    yield from (bar(96, width).repeated(4).turned(45) for width in (10, 22))
    strokes = "-25 -35 m -12 -10 6 14 27 33 c 30 -37 m 6 -16 -14 10 -29 38 c"
    light, heavy = stroked(strokes, 10), stroked(strokes, 17)
    yield from (light, heavy, bar(96, 15).repeated(4).turned(45), light, heavy)
    yield from (bar(length, LINE).repeated(4).turned(45) for length in (60, 100))
    wide = bar(88, 36).repeated(4)
    yield wide.hollow(5) + bar(66, 14).repeated(4)
    yield from (bar(86, width).repeated(4) - bar(width, width) for width in (14, 26))
    yield from (bar(84, width).repeated(4).turned(angle) for angle in (0, 45) for width in (11, 17, 27))


@family("⟨⟩⟪⟫⟦⟧ ❬❭❮❯❰❱ ❨❩❲❳")
def brackets() -> Iterator[Figure]:
    angle = line([(10, -42), (-10, 5), (10, 52)])
    square = box(-14, -42, 16, 54) - box(-14 + LINE, -42 + LINE, 20, 54 - LINE) + box(0, -42, LINE - 1, 54)
    pointed = (polygon((-20, 0), (4, -38), (4 + w, -38), (w - 20, 0), (4 + w, 38), (4, 38)) for w in (12, 20, 28))
    curved = filled("16 -44 m -24 -24 -24 24 16 44 c -4 22 -4 -22 16 -44 c").grown(1.5)
    shell = line([(12, -44), (-8, -28), (-8, 28), (12, 44)])
    doubled = angle.moved(-9, 0) + angle.moved(9, 0)
    for opening in (angle, doubled, square, *(figure.centered() for figure in pointed), curved, shell):
        yield from (opening, opening.mirrored())


@family("∙⋅∘⦁ ∼ ⩽⩾ ∎ ⊤⊢⊣ ⋰⋱ ✎✐ ☇ ⏻")
def signs() -> Iterator[Figure]:
    yield from (disc(11), disc(7), disc(17).hollow(), disc(17))
    yield stroked("-27 6 m -19 -12 -8 -8 0 0 c 8 8 19 12 27 -6 c")
    less = line([(24, -32), (-24, -10), (24, 12)]) + line([(-24, 10), (24, 32)])
    yield from (less, less.mirrored(), bar(44, 66))
    tack = line([(-32, -32), (32, -32)]) + line([(0, -32), (0, 32)])
    yield from (tack, tack.turned(270), tack.turned(90))
    dots = together(disc(7, 28 * step, -28 * step) for step in (-1, 0, 1))
    yield from (dots, dots.mirrored())
    body = polygon((-52, -13), (28, -13), (56, 0), (28, 13), (-52, 13))
    pencil = body.hollow(5) + (body & (box(-52, -20, -38, 20) + box(22, -20, 27, 20) + box(40, -20, 60, 20)))
    yield from (pencil.turned(45), pencil.turned(-45))
    yield line([(16, -42), (-20, 0), (18, 38)]) + line([(-6, 38), (18, 38), (18, 14)])
    yield disc(38, 0, 4).hollow(9) - box(-15, -50, 15, 0) + line([(0, -40), (0, 0)], 9)
