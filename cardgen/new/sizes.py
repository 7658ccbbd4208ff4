"""The size of card that a picture's shape suggests."""

from collections import Counter
from pathlib import Path

from cardgen.base.diagnostics import Place, Problem
from cardgen.graphics.geometry import CARD_SIZES, Size

# Shape cannot tell a mini card or a postcard from these, so the usual sizes are the only guesses.
_GUESSES = ("standard", "poker", "bridge", "japanese", "tarot", "meishi")
_USUAL_BLEEDS_MM = (3, 3.175)
_SAME_SHAPE = 0.01
_LONG_SIDE_MM, _SQUARE_MM = 88, 63


def written_size(size: Size) -> str:
    """As a game file has it."""
    named = (name for name, known in CARD_SIZES.items() if known == size)
    return next(named, f"[{size.width:g}, {size.height:g}]")


def has_other_shape(shape: Size, size: Size, bleed: float) -> bool:
    return shape_error(shape, size, bleed) >= _SAME_SHAPE


def is_turned(shape: Size, size: Size, bleed: float) -> bool:
    return has_other_shape(shape, size, bleed) and not has_other_shape(shape.turned(), size, bleed)


def guess_size(shapes: list[Size], bleed: float | None, folder: Path) -> Size:
    """From the commonest shape. With no `bleed` declared, a shape that suggests one is refused."""
    usual = Counter(round(shape.width / shape.height, 2) for shape in shapes).most_common(1)[0][0]
    shape = next(shape for shape in shapes if round(shape.width / shape.height, 2) == usual)
    sizes = [CARD_SIZES[name].turned() if usual > 1 else CARD_SIZES[name] for name in _GUESSES]
    best = min(sizes, key=lambda size: shape_error(shape, size, bleed or 0))
    error = shape_error(shape, best, bleed or 0)
    if bleed is None and error > _SAME_SHAPE / 3:
        size, likely = min(
            ((s, b) for s in sizes for b in _USUAL_BLEEDS_MM), key=lambda pair: shape_error(shape, *pair)
        )
        if shape_error(shape, size, likely) < min(error, _SAME_SHAPE / 2):
            raise Problem(
                f"the pictures have the shape of a {size} card with about {likely:.0f} mm of bleed",
                Place(str(folder)),
                "say how much they include: --bleed 3, --bleed 0.125in, or --bleed 0 if they have none",
            )
    if error < _SAME_SHAPE:
        return best
    both_bleeds = 2 * (bleed or 0)
    scale = ((_SQUARE_MM if usual == 1 else _LONG_SIDE_MM) + both_bleeds) / max(shape)
    return Size(*(round(side * scale - both_bleeds, 1) for side in shape))


def shape_error(shape: Size, size: Size, bleed: float) -> float:
    return abs(shape.width * (size.height + 2 * bleed) / (shape.height * (size.width + 2 * bleed)) - 1)
