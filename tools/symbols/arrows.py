"""Arrows. Most are drawn pointing right, and then turned."""

from collections.abc import Iterator

from tools.symbols.figures import (
    LINE,
    Figure,
    arc,
    at_angle,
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

_STRAIGHT = (180, 270, 0, 90)
_DIAGONAL = (225, 315, 45, 135)


def _turned(figure: Figure, angles: tuple[int, ...] = _STRAIGHT) -> Iterator[Figure]:
    """`_STRAIGHT` is left, up, right, down. `_DIAGONAL` runs clockwise from up and left."""
    return (figure.turned(angle).centered() for angle in angles)


def _head(x: float = 44, y: float = 0, angle: float = 0, size: float = 20) -> Figure:
    return line([(-size * 1.1, -size), (0, 0), (-size * 1.1, size)]).turned(angle).moved(x, y)


def _solid_head(x: float, length: float, half_width: float) -> Figure:
    return polygon((x - length, -half_width), (x, 0), (x - length, half_width))


def _plain(reach: float = 44) -> Figure:
    return line([(-reach, 0), (reach, 0)]) + _head(reach)


def _upright(x: float, reach: float = 20) -> Figure:
    return line([(x, -reach), (x, reach)])


def _double(reach: float = 44) -> Figure:
    shafts = together(line([(-reach, y), (reach - 13, y)]) for y in (-11, 11))
    return shafts + _head(reach, size=27)


def _double_both(reach: float) -> Figure:
    half = _double(reach) & box(0, -50, 99, 50)
    return half + half.mirrored()


def _block(shaft: float = 28, head: float = 62) -> Figure:
    return box(-46, -shaft / 2, 12, shaft / 2) + _solid_head(47, 39, head / 2)


@family("↞↟↠↡ ↤↥↦↧ ⇠⇡⇢⇣ ⇇⇈⇉⇊ ⇤⤒⇥⤓ ↢↣ ↚↛↮ ⇜⇝↜↝ ↼↽↾↿⇀⇁⇂⇃ ↨ ⟵⟶⟷⟻⟼")
def thin() -> Iterator[Figure]:
    plain, small = _plain(), line([(-44, 0), (44, 0)]) + _head(size=15)
    yield from _turned(plain + _head(22))
    yield from _turned(plain + _upright(-44))
    yield from _turned(together(line([(x, 0), (x + 11, 0)]) for x in (-44, -18, 8, 33)) + _head())
    yield from _turned(small.moved(0, -21) + small.moved(0, 21))
    yield from _turned(line([(-44, 0), (33, 0)]) + _head(33) + _upright(44, 24))
    yield from _turned(line([(-26, 0), (44, 0)]) + _head() + _head(-26, size=16), (180, 0))
    slash = line([(-9, 22), (9, -22)])
    yield from (plain.mirrored() + slash.moved(8, 0), plain + slash.moved(-8, 0), plain + plain.mirrored() + slash)
    zigzag = line([(-44, 0), (-36, -11), (-22, 11), (-8, -11), (6, 11), (14, 0), (44, 0)]) + _head()
    wave = stroked("-44 2 m -36 -16 -26 -16 -18 0 c -10 16 0 14 6 6 c 10 0 16 0 22 0 c 44 0 l") + _head()
    yield from (zigzag.mirrored(), zigzag, wave.mirrored(), wave)
    hook = line([(-44, 0), (44, 0), (20, -22)])
    yield from (hook.mirrored(), hook.turned(180), hook.flipped().turned(270), hook.turned(270))
    yield from (hook, hook.flipped(), hook.turned(90), hook.flipped().turned(90))
    yield (_plain(38) + _plain(38).mirrored() + _upright(48)).turned(90).centered()
    long = _plain(68)
    yield from (long.mirrored(), long, long + long.mirrored(), *_turned(long + _upright(-68), (180, 0)))


@family("⇑⇓⇕ ⇖⇗⇘⇙ ⟸⟹⟺ ⇚⇛")
def double() -> Iterator[Figure]:
    yield from (*_turned(_double(), (270, 90)), _double_both(48).turned(90))
    yield from _turned(_double(), _DIAGONAL)
    yield from (*_turned(_double(68), (180, 0)), _double_both(68))
    shafts = together(line([(-44, y), (44 - abs(y) * 1.1, y)]) for y in (-17, 0, 17))
    yield from _turned(shafts + _head(size=31), (180, 0))


@family("↰↱↲↳↴↵ ⬐⬎⬑⬏ ⤶⤷ ↶↷ ↺↻ ⟲⟳ ⭯⭮ ⥀⥁ 🗘 ↯")
def bent() -> Iterator[Figure]:
    corner = line([(-26, 42), (-26, -22), (32, -22)]) + _head(32, -22)
    yield from (corner.mirrored(), corner, corner.turned(180), corner.flipped(), corner.turned(90))
    yield line([(40, -32), (40, 12), (-40, 12)]) + _head(-40, 12, 180)
    down = corner.turned(90)
    yield from (down.mirrored(), down, down.turned(180), down.flipped())
    curved = stroked("-32 -40 m -32 -4 -14 18 18 18 c 38 18 l") + _head(38, 18)
    yield from (curved.mirrored(), curved)
    over = (line(arc(36, -90, 90)) + line([(36, 0), (36, 12)]) + _head(36, 12, 90, 16)).centered()
    yield from (over.mirrored(), over)
    for start, end in ((60, 354), (-60, 234), (60, 354), (30, 342)):
        turning = _round_arrow(start, end)
        yield from (turning.mirrored(), turning)
    yield _round_arrow(-75, 45).repeated(2)
    yield line([(8, -44), (-18, 2), (18, -8), (0, 44)]) + _head(0, 44, 109, 16)


def _round_arrow(start: int, end: int) -> Figure:
    """Clockwise, with a solid head, since this is the sign for turning a card and must be plain when small."""
    head = polygon((-2, -17), (27, 0), (-2, 17)).turned(end + 12).moved(*at_angle(end, 33))
    return line(arc(33, start, end), LINE * 1.4) + head


@family("⬉⬈⬊⬋ ⬁⬀⬂⬃ ⬌⬍ ⬄⇳ ⭠⭡⭢⭣ ⭦⭧⭨⭩ ⭤⭥ ⮜⮝⮞⮟ ⮘⮙⮚⮛ 🠈🠉🠊🠋 🡄🡅🡆🡇 🡐🡑🡒🡓 🡠🡡🡢🡣 🡨🡩🡪🡫 🡬🡭🡮🡯 🡰🡱🡲🡳 🡸🡹🡺🡻 🡼🡽🡾🡿")
def solid() -> Iterator[Figure]:
    yield from _turned(_block(), _DIAGONAL)
    yield from _turned(_block(32, 68).hollow(5), _DIAGONAL)
    both = bar(40, 28) + _solid_head(50, 34, 32).repeated(2)
    yield from (*_turned(both, (0, 90)), *_turned(both.hollow(5), (0, 90)))
    light = box(-45, -4, 20, 4) + _solid_head(46, 32, 19)
    yield from _turned(light, _STRAIGHT + _DIAGONAL)
    yield from _turned(bar(50, 8) + _solid_head(48, 30, 19).repeated(2), (0, 90))
    yield from (*_turned(_dart()), *_turned(_half_dart()))
    yield from (*_turned(_block(14, 52)), *_turned(_block(40, 84)), *_turned(_plain()))
    yield from _turned(_barbed(8))
    yield from _turned(_barbed(12), _STRAIGHT + _DIAGONAL)
    yield from _turned(_barbed(16))
    yield from _turned(_barbed(20), _STRAIGHT + _DIAGONAL)


def _dart() -> Figure:
    return polygon((-38, -34), (42, 0), (-38, 34), (-18, 0))


def _half_dart() -> Figure:
    return _dart().hollow(5) + (_dart() & box(-50, 0, 50, 50))


def _barbed(width: float) -> Figure:
    slant = width * 1.35
    head = polygon((12 - slant, -33), (12, -33), (45, 0), (12, 33), (12 - slant, 33), (45 - slant, 0))
    return box(-44, -width / 2, 44 - width / 2, width / 2) + head


@family("➔ ➘➙➚ ➛➜➝➞ ➟➠ ➢➣➤ ➥➦ ➧➨ ➩➪➫➬➭➮➯➱ ➲ ➳➴➵➶➷➸➹ ➺➻➼➽➾")
def dingbats() -> Iterator[Figure]:
    yield _barbed(15)
    yield from _turned(
        polygon((-45, -9), (20, -4), (20, 4), (-45, 9)) + _dart().scaled(0.62).moved(21, 0), (45, 0, 315)
    )
    drafting = box(-45, -3.5, 20, 3.5) + _dart().scaled(0.62).moved(21, 0)
    yield drafting
    yield line([(-38, 0), (38, 0)], 16) + line([(10, -28), (38, 0), (10, 28)], 16)
    yield from (_block(8, 40), _block(16, 52))
    gaps = together(box(x, -30, x + 7, 30) for x in (-39, -23, -5))
    yield from (_block(16, 52) - gaps, _block(32, 66) - gaps)
    yield from (_half_dart(), _half_dart().flipped(), _dart())
    swept = filled("-44 -34 m -42 -12 -28 -6 12 -6 c 12 22 l -30 22 -48 12 -44 -34 c")
    swept += _solid_head(47, 37, 30).moved(0, 8)
    yield from (swept, swept.flipped())
    yield box(-26, -22, 4, 22) + _solid_head(28, 28, 44)
    yield box(-46, -15, 14, 15) + filled("6 -34 m 16 -18 30 -6 48 0 c 30 6 16 18 6 34 c")
    wide = _block(34, 68).scaled(0.94)
    for dx, dy in ((6, 0), (-6, 0), (-3, 6), (-3, -6), (4, 6), (4, -6), (2, 7), (2, -7)):
        yield (wide + wide.moved(dx / 2, dy / 2) + wide.moved(dx, dy) - wide.grown(-5)).centered()
    yield disc(45) - _block(26, 66).scaled(0.72)
    feathers = together(_head(x, size=12) for x in (-33, -20, -7))
    feathered = line([(-33, 0), (24, 0)], 5.5) + feathers + _dart().scaled(0.45).moved(30, 0)
    tail = polygon((-48, -16), (-22, -16), (-6, 0), (-22, 16), (-48, 16), (-34, 0))
    fletched = box(-20, -3.5, 24, 3.5) + tail + _dart().scaled(0.52).moved(27, 0)
    yield from (feathered, *_turned(feathered + tail, (45, 0, 315)), *_turned(fletched.grown(1), (45, 0, 315)))
    yield from (drafting.grown(1.5), drafting.grown(2) + disc(10, -36), fletched, fletched.grown(3))
    yield _double()
