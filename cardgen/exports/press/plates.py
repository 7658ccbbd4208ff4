"""Items recoloured so that an RGB renderer shows their inks.

Transparency blends each ink by itself, as it does red, green and blue. So a page is drawn twice, once with cyan,
magenta and yellow in the three channels and once with black, and the two pictures join into one of CMYK.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from PIL import Image as Pillow
from PIL import ImageChops

from cardgen.exports.press.cmyk import Press
from cardgen.exports.press.ink_limit import FULL_INK, limit_ink
from cardgen.graphics.color import Color
from cardgen.graphics.frame import Drawing, Group, Image, Item, Picture, Pixels, Text
from cardgen.pictures.png_writing import compressed_rows
from cardgen.pictures.raster import RasterPicture


@dataclass(frozen=True)
class Plate:
    """Shows these `inks` of CMYK in red, green and blue, with no ink as white. With no press, all is black."""

    press: Press | None = None
    inks: tuple[int, int, int] = (0, 1, 2)
    _pictures: dict[str, Picture] = field(default_factory=dict, compare=False, repr=False)

    def items(self, items: Iterable[Item]) -> tuple[Item, ...]:
        return tuple(map(self._item, items))

    def apply(self, image: Pillow.Image) -> Pillow.Image:
        """As an edit of a picture."""
        if self.press is None:
            shown = Pillow.new("RGB", image.size)
        else:
            # Pillow gives a grey picture black ink alone, as a PDF does.
            printed = self.press.image(image.convert(image.mode.removesuffix("A"))).convert("CMYK")
            inks = ImageChops.invert(printed).split()
            shown = Pillow.merge("RGB", [inks[ink] for ink in self.inks])
        if image.mode.endswith("A"):
            shown.putalpha(image.getchannel("A"))
        return shown

    def _item(self, item: Item) -> Item:
        if isinstance(item, Group):
            return item._replace(items=self.items(item.items))
        if isinstance(item, Image):
            return item._replace(picture=self._picture(item.picture))
        if isinstance(item, Text):
            return recolored_text(item, self._color)
        return item.recolored(self._color)

    def _color(self, color: Color) -> Color:
        inks = self.press.color(color) if self.press else (1, 1, 1, 1)
        red, green, blue = (1 - inks[ink] for ink in self.inks)
        return Color(red, green, blue, color.alpha)

    def _picture(self, picture: Picture) -> Picture:
        if picture.key not in self._pictures:
            if isinstance(picture, Drawing):
                key = f"{picture.key} {self!r}"
                self._pictures[picture.key] = Drawing(key, picture.width, picture.height, self.items(picture.items))
            else:
                assert isinstance(picture, RasterPicture)
                self._pictures[picture.key] = picture.edited(self)
        return self._pictures[picture.key]


def recolored_text(text: Text, change: Callable[[Color], Color]) -> Text:
    return text._replace(
        runs=tuple(run._replace(color=change(run.color)) if run.color else run for run in text.runs),
        color=change(text.color),
        outline=text.outline and text.outline._replace(color=change(text.outline.color)),
        shadow=text.shadow and text.shadow._replace(color=change(text.shadow.color)),
    )


def plates_of(press: Press) -> tuple[Plate, Plate]:
    return Plate(press, (0, 1, 2)), Plate(press, (3, 3, 3))


def join_plates(colors: Pillow.Image, black: Pillow.Image, limit: int) -> Pixels:
    """The CMYK picture, from what the two `plates_of` show."""
    image = ImageChops.invert(Pillow.merge("CMYK", [*colors.split(), black.getchannel(0)]))
    if limit < FULL_INK:
        # The plates keep to the limit, but rounding may have added a trace of ink.
        image, _ = limit_ink(image, limit)
    return Pixels(*image.size, "DeviceCMYK", compressed_rows(image), "png")
