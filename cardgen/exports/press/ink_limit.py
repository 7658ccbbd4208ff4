"""The total ink of CMYK pictures. Amounts run from 0 to 255 for each ink, so a total runs to 1020."""

from typing import Any

from PIL import Image, ImageMath

FULL_INK = 4 * 255
# The share of the excess that is added as black. Of the shares from 0 to 0.5, it changed colours least with a SWOP
# and an ISO Coated profile at 240%.
_BLACK_SHARE = 0.25
# Bounds the memory of the arithmetic, which takes four bytes for each value.
_STRIP_PIXELS = 500_000


def limit_ink(image: Image.Image, limit: int) -> tuple[Image.Image, int]:
    """The picture with no pixel over `limit`, and its highest total. It is the same object if none was over."""
    result, highest, rows = image, 0, max(1, _STRIP_PIXELS // image.width)
    for top in range(0, image.height, rows):
        strip = image.crop((0, top, image.width, min(top + rows, image.height)))
        if (total := _highest_total(strip)) > limit:
            result = image.copy() if result is image else result
            strip = _reduced(strip, limit)
            result.paste(strip, (0, top))
            total = _highest_total(strip)
        highest = max(highest, total)
    return result, highest


def _highest_total(image: Image.Image) -> int:
    inks = dict(zip("cmyk", image.split(), strict=True))
    return int(ImageMath.lambda_eval(lambda v: v["c"] + v["m"] + v["y"] + v["k"], **inks).getextrema()[1])


def _reduced(image: Image.Image, limit: int) -> Image.Image:
    """Black replaces the grey that the three colours make together. If that is not enough, all three are thinned."""
    inks = dict(zip("cmyk", image.split(), strict=True))

    def reduce(values: dict[str, Any]) -> list[Any]:
        least, most, as_float = values["min"], values["max"], values["float"]
        *colors, black = (as_float(values[name]) for name in "cmyk")
        black = least(black + most(sum(colors, black) - limit, 0) * _BLACK_SHARE, 255)
        grey = least(most(sum(colors, black) - limit, 0) / 3, least(least(colors[0], colors[1]), colors[2]))
        colors = [ink - grey for ink in colors]
        share = least((limit - black) / most(colors[0] + colors[1] + colors[2], 1), 1)
        # Converting rounds down, so the total stays within the limit.
        return [values["convert"](ink, "L").im for ink in (*(ink * share for ink in colors), black)]

    return Image.merge("CMYK", ImageMath.lambda_eval(reduce, **inks))
