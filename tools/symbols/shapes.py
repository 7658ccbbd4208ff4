"""Polygons, parts of circles and squares, stars and flowers."""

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
    regular,
    star,
    symmetric,
    together,
)

# These are the sizes of ●, ■ and ◆ in Noto Sans JP, beside which the others will stand.
_RADIUS, _SIDE, _DIAMOND_RADIUS = 45, 80, 48


def _both(figure: Figure) -> tuple[Figure, Figure]:
    return figure, figure.hollow()


def _half(angle: int) -> Figure:
    """0 is the top half of the em, and 90 the right."""
    return box(-70, -70, 70, 0).turned(angle)


def _quarter(angle: int) -> Figure:
    """0 is the top right."""
    return box(0, -70, 70, 0).turned(angle)


@family("⬟⬠ ⭓⭔ ⯂ ⬢⬡ ⬣⎔ ⯃⯄ ⬤ ⬛⬜ ◼◻ ◾◽ ⬝⬞ ⯀⯁ ⬥⬦ ⬩⋄ ⬧⬨ ⬪⬫ ⬬⬭ ⬮⬯ ▬▭ ▮▯ ▰ ⚬ ❘❙❚")
def plain() -> Iterator[Figure]:
    pentagon, hexagon = regular(5, 48).centered(), regular(6, 48)
    yield from (*_both(pentagon), *_both(pentagon.turned(90)), pentagon.flipped())
    yield from (*_both(hexagon), *_both(hexagon.turned(90)), regular(8, 47).turned(22.5), regular(8, 47), disc(48))
    for side in (90, 66, 50):
        yield from _both(bar(side, side))
    yield from (*_both(bar(26, 26)), bar(66, 66), regular(4, 42), *_both(regular(4, 40)))
    yield from (*_both(regular(4, 26)), *_both(regular(4, 44).scaled(0.66, 1)), *_both(regular(4, 30).scaled(0.7, 1)))
    for lying in (disc(46).scaled(1, 0.62), bar(84, 40)):
        yield from (*_both(lying), *_both(lying.turned(90)))
    yield polygon((-28, -20), (46, -20), (28, 20), (-46, 20))
    yield from (disc(22).hollow(), bar(8, 76), bar(16, 76), bar(30, 76))


@family("▴▵▸▹▾▿◂◃ ►▻◄◅ ⏴⏵⏶⏷ ⯅⯆⯇⯈ ◸◹◿◺ ◬◭◮ ⟁ ⧗⧖ ⧓⋈")
def triangles() -> Iterator[Figure]:
    small, large = regular(3, 32).centered(), regular(3, 53).centered()
    for angle in (0, 90, 180, 270):
        yield from _both(small.turned(angle))
    pointer = polygon((-38, -30), (42, 0), (-38, 30))
    yield from (*_both(pointer), *_both(pointer.mirrored()))
    yield from (large.scaled(0.75).turned(angle) for angle in (270, 90, 0, 180, 0, 180, 270, 90))
    yield from (polygon((-40, -40), (40, -40), (-40, 40)).hollow().turned(angle) for angle in (0, 90, 180, 270))
    for inside in (disc(8, 0, 13), large & _half(270), large & _half(90), regular(3, 21).hollow(5).moved(0, 13)):
        yield large.hollow() + inside
    half = polygon((-32, -42), (32, -42), (0, 5))
    glass, empty = half + half.flipped(), half.hollow() + half.hollow().flipped()
    yield from (glass, empty, glass.turned(90), empty.turned(90))


@family("◔◕ ◖◗ ◴◵◶◷ ◍ ◘◙ ◠◡ ◜◝◞◟ ⊚⊛⊜⊝ ⦾ ⨀⨁⨂ ⌖⯐ 🞉🞊🞋 ⭘ ❍")
def circles() -> Iterator[Figure]:
    whole = disc(_RADIUS)
    ring = whole.hollow()
    yield from (ring + (whole & _quarter(0)), ring + (whole - _quarter(270)))
    yield from ((whole & _half(angle)).centered() for angle in (270, 90))
    corner = line([(0, -42), (0, 0), (-42, 0)])
    yield from (ring + corner.turned(angle) for angle in (0, 270, 180, 90))
    yield ring + (whole & together(bar(5, 90).moved(x, 0) for x in (-24, -8, 8, 24)))
    yield from (bar(_SIDE, _SIDE) - disc(20), bar(_SIDE, _SIDE) - disc(30).hollow(9))
    yield from (ring & _half(0), ring & _half(180), *(ring & _quarter(angle) for angle in (270, 0, 90, 180)))
    # As large as ⊕ in Noto Sans JP.
    small, dash = disc(37).hollow(), bar(36, LINE)
    for inside in (disc(15).hollow(), bar(LINE, 42).repeated(3), dash.moved(0, -8).repeated(2), dash):
        yield small + inside
    cross = bar(LINE, 86).repeated(4)
    yield from (ring + disc(20).hollow(), ring + disc(9), ring + cross, ring + cross.turned(45))
    yield disc(30).hollow() + bar(LINE, 94).repeated(4)
    yield disc(34).hollow() + box(-LINE / 2, -48, LINE / 2, -14).repeated(4)
    yield from (whole.hollow(28), ring + disc(22).hollow(12), ring + disc(28).hollow() + disc(10), whole.hollow(12))
    yield disc(42) + disc(42, 5, 4) - disc(42 - LINE)


@family("◧◨⬒⬓ ◩⬔◪⬕ ◫⊟⊞⊡ ◰◱◲◳ ⧈ ⬖⬗⬘⬙ ◈⟐ ❏❐❑❒ ⧉")
def squares() -> Iterator[Figure]:
    square, diamond = bar(_SIDE, _SIDE), regular(4, _DIAMOND_RADIUS)
    frame, divider = square.hollow(), bar(LINE, _SIDE)
    yield from (frame + (square & _half(angle)) for angle in (270, 90, 0, 180, 315, 45, 135, 225))
    yield from (frame + inside for inside in (divider, divider.turned(90), divider.repeated(4), disc(9)))
    corner = box(-40, -40, LINE / 2, LINE / 2).hollow()
    yield from (frame + corner.turned(angle) for angle in (0, 270, 180, 90))
    yield frame + bar(42, 42).hollow()
    yield from (diamond.hollow() + (diamond & _half(angle)) for angle in (270, 90, 0, 180))
    yield from (diamond.hollow() + regular(4, 25), diamond.hollow() + disc(9))
    front = box(-40, -40, 30, 30)
    dropped = front + front.moved(10, 10) - front.grown(-LINE)
    deep = dropped + polygon((30, -40), (40, -30), (30, -30)) + polygon((-40, 30), (-30, 40), (-30, 30))
    yield from (dropped, dropped.flipped(), deep, deep.flipped())
    yield box(-40, -40, 18, 18).hollow().repeated(2)


@family("✦✧ ⟡ ⯌⯎ 🟄🟆 ✩✪✫✬✭✮✯✰ ⭑⭒⋆ ⯪⯫⯨⯩ 🟊 ✶✷✸✹✵ ❂ ☼ ⭐ ⚡")
def stars() -> Iterator[Figure]:
    four = filled("0 -48 m 5 -18 18 -5 48 0 c 0 0 l").repeated(4)
    plump = filled("0 -49 m 9 -24 24 -9 49 0 c 0 0 l").repeated(4)
    yield from (four, plump.hollow(), plump.hollow(), four, plump.hollow(), star(4, 48, 15), star(4, 48, 21))
    five = star(5, 50, 22)
    edge = five.hollow(5.5)
    facets = polygon((0, 0), (0, -50), (13, -18)).repeated(5)
    lowered = (
        edge,
        five - disc(12),
        edge + disc(10),
        five - star(5, 29, 13).hollow(4),
        edge + star(5, 25, 11),
        edge + facets,
        five + five.moved(3, 3) + five.moved(6, 5) - five.grown(-5),
        five.scaled(0.7),
        five.scaled(0.7).hollow(5),
        five.scaled(0.5),
        edge + (five & _half(270)),
        edge + (five & _half(90)),
        five & _half(270),
        five & _half(90),
        star(5, 50, 26),
    )
    # A star of five points looks too high if its centre is in the middle.
    first, *others = (figure.moved(0, 4) for figure in lowered)
    yield from (first, disc(46) - star(5, 41, 17), *others)
    yield from (star(6, 48, 21), star(8, 48, 20), star(8, 48, 29), star(12, 48, 28))
    yield star(8, 49, 26).hollow(4) + polygon((0, 0), (0, -49), (10, -24)).repeated(8)
    yield disc(46) - star(8, 41, 21) + disc(11)
    yield disc(23).hollow() + line([(0, -32), (0, -45)]).repeated(8)
    yield star(5, 62, 29).rounded(4).centered()
    yield polygon((16, -56), (-34, 9), (-4, 9), (-16, 56), (34, -12), (4, -12)).rounded(1.2)


def _petal(length: float, width: float) -> Figure:
    return disc(width / 2, 0, width / 2 - length) + polygon(
        (-1.5, 0), (-width * 0.48, width * 0.62 - length), (width * 0.48, width * 0.62 - length), (1.5, 0)
    )


@family("✱✲∗ ✺✻✼✾ ❁❃❉❊❋❈ ✢✣✤✥ ❅❆")
def flowers() -> Iterator[Figure]:
    heavy = bar(17, 86).repeated(3)
    yield from (heavy, bar(13, 86).repeated(3) - disc(14), line([(0, -26), (0, 26)]).repeated(3))
    six = _petal(46, 22).repeated(6)
    yield from (polygon((0, 0), (-5, -47), (5, -47)).repeated(16) + disc(8), six, six + disc(15) - disc(9))
    yield together((_petal(47, 30).repeated(3), _petal(47, 30).hollow(5).repeated(3).flipped()))
    yield _petal(47, 27).hollow(4.5).repeated(8) + disc(15) - disc(7)
    yield _petal(46, 26).repeated(6) - _petal(38, 9).moved(2, -2).repeated(6) + disc(10)
    yield (disc(10, 0, -36) + bar(5, 60)).repeated(6) + disc(11)
    yield from (_petal(47, 14).repeated(8), _petal(47, 21).repeated(8))
    yield _petal(47, 20).repeated(4) + line([(18, 18), (30, 30)], 8).repeated(4)
    club = together(disc(9, x, y) for x, y in ((0, -39), (-9, -28), (9, -28)))
    ends = (_petal(46, 22), disc(12, 0, -34), _petal(46, 32), club)
    yield from ((end + bar(8, 60)).repeated(4) for end in ends)
    for width in (5.5, 8):
        yield (line([(0, 0), (0, -44)], width) + line([(-12, -37), (0, -25), (12, -37)], width)).repeated(6)


def heart() -> Figure:
    return symmetric("0 -24 m 5 -36 13 -42 24 -42 c 38 -42 48 -31 48 -16 c 48 8 22 24 0 44 c")


@family("❤❥🎔")
def hearts() -> Iterator[Figure]:
    yield from (heart(), heart().turned(270).scaled(0.9), heart().hollow())
