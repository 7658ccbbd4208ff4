"""Dice, dominoes, chess pieces and counters."""

from collections.abc import Iterator
from itertools import product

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
    symmetric,
    together,
)

# For each number, one of every two pips that lie opposite each other.
_PIPS = ((), ((0, 0),), ((1, -1),), ((1, -1), (0, 0)), ((1, -1), (1, 1)), ((1, -1), (1, 1), (0, 0)))
_SIX_PIPS = ((1, -1), (1, 0), (1, 1))


def _pips(number: int, step: float, radius: float) -> Figure:
    return together(disc(radius, x * step, y * step) for x, y in (*_PIPS, _SIX_PIPS)[number]).repeated(2)


@family("⚀⚁⚂⚃⚄⚅")
def dice() -> Iterator[Figure]:
    frame = bar(94, 94).rounded(16).hollow()
    yield frame + disc(13)
    yield from (frame + _pips(number, 21, 10) for number in range(2, 6))
    yield frame + _pips(6, 23, 9)


# Lying, and then standing: the back, and each pair of numbers.
@family("".join(map(chr, range(0x1F030, 0x1F094))))
def dominoes() -> Iterator[Figure]:
    tile = bar(140, 74).rounded(9)
    frame = tile.hollow(5.5) + bar(4, 74)
    ends = [_pips(number, 17.5, 7).turned(90) for number in range(7)]
    lying = [tile.hollow(5.5) + tile.grown(-11)]
    lying += [frame + left.moved(-33.5, 0) + right.moved(33.5, 0) for left, right in product(ends, repeat=2)]
    yield from lying
    yield from (figure.turned(90).scaled(0.8) for figure in lying)


@family("♔♕♖♗♘♙♚♛♜♝♞♟")
def chess() -> Iterator[Figure]:
    foot = box(-33, 31, 33, 46).rounded(5)
    joint = bar(80, 4.5).moved(0, 31)
    # Each has a body, marks that are drawn on it in the other colour, and parts that are always solid.
    pieces = (_king(), _queen(), _rook(), _bishop(), _knight(), _pawn())
    for body, marks, solid in pieces:
        yield (body + foot).hollow(6) + ((marks + joint) & (body + foot)) + solid
    for body, marks, solid in pieces:
        yield body + foot - ((marks + joint) & (body + foot).grown(-4.5)) + solid


_Piece = tuple[Figure, Figure, Figure]


def _king() -> _Piece:
    body = symmetric(
        "0 -27 m 7 -27 11 -22 12 -15 c 24 -24 43 -19 43 -2 c 43 12 29 18 25 34 c 0 34 l",
    )
    marks = stroked("-11 -15 m -5 -10 0 -2 0 8 c 0 -2 5 -10 11 -15 c 0 8 m 0 30 l", 5)
    return body, marks, box(-3.5, -52, 3.5, -24) + box(-12, -43, 12, -36)


def _queen() -> _Piece:
    body = symmetric("0 -42 m 3 -42 l 11 -6 l 20 -35 l 25 -34 l 24 0 l 39 -22 l 43 -19 l 25 34 l 0 34 l")
    balls = disc(7, 0, -44) + together(disc(6.5, side * x, y) for side in (-1, 1) for x, y in ((23, -37), (42, -23)))
    return body, Figure(), balls


def _rook() -> _Piece:
    body = symmetric("0 -42 m 8 -42 l 8 -31 l 15 -31 l 15 -42 l 31 -42 l 31 -19 l 21 -11 l 25 34 l 0 34 l")
    return body, bar(60, 4.5).moved(0, -12), Figure()


def _bishop() -> _Piece:
    body = symmetric("0 -41 m 14 -30 27 -16 27 -1 c 27 9 21 16 14 20 c 21 34 l 0 34 l")
    return body, box(-2.7, -18, 2.7, 10) + box(-11, -8.7, 11, -3.3), disc(7, 0, -44)


def _knight() -> _Piece:
    body = filled(
        "-24 34 m -24 18 -6 12 -3 -3 c -10 2 -17 3 -22 6 c -25 9 -27 13 -32 12 c -38 10 -43 5 -42 -1 c "
        "-36 -12 -28 -22 -22 -30 c -19 -33 -16 -35 -14 -36 c -14 -49 l -2 -39 l 26 -37 36 -8 30 34 c"
    )
    return body, disc(4, -14, -19), Figure()


def _pawn() -> _Piece:
    body = symmetric("0 -12 m 10 -12 l 10 8 16 22 26 34 c 0 34 l") + disc(17, 0, -23)
    return body + box(-21, -11, 21, 3).rounded(6), Figure(), Figure()


@family("⛀⛁⛂⛃ ⚆⚇⚈⚉ ⛉⛊")
def counters() -> Iterator[Figure]:
    top = disc(44).scaled(1, 0.45)

    def counter(y: float, is_black: bool) -> tuple[Figure, Figure]:
        whole = (top + top.moved(0, 20) + box(-44, 0, 44, 20)).moved(0, y - 10)
        rim = top.hollow(5.5).moved(0, y - 10)
        return whole, whole - (rim & whole.grown(-5.5)) if is_black else whole.hollow(5.5) + rim

    for is_black in (False, True):
        yield counter(0, is_black)[1]
        (covered, upper), (_, lower) = counter(-12, is_black), counter(12, is_black)
        yield upper + (lower - covered.grown(4 * is_black))
    one, two = disc(8, 20), disc(8, 20).repeated(2)
    yield from (disc(45).hollow() + one, disc(45).hollow() + two, disc(45) - one, disc(45) - two)
    shogi = polygon((-38, -43), (38, -43), (28, 29), (0, 45), (-28, 29))
    yield from (shogi.hollow(), shogi)


@family("☰☱☲☳☴☵☶☷ ⚊⚋")
def trigrams() -> Iterator[Figure]:
    whole = line([(-38, 0), (38, 0)], 2 * LINE)
    lines = (whole, whole - bar(18, 20))
    for bottom, middle, top in product(lines, repeat=3):
        yield top.moved(0, -28) + middle + bottom.moved(0, 28)
    yield from lines
