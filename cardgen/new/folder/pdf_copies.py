"""Which faces of a PDF look the same.

Copies on a sheet lie differently on the grid of pixels, so they are compared with a pixel's leeway. Two different
cards must never be taken for one, while a copy that is missed only stays a card of its own.
"""

import hashlib
from collections.abc import Hashable

from PIL import Image, ImageChops, ImageFilter

from cardgen.graphics.geometry import Box
from cardgen.new.folder.pdf_cards import Spot
from cardgen.pictures.pdf_files import PdfFile
from cardgen.pictures.pdf_pages import PIXELS_PER_MM, PagePart, text_in

_PIXELS_PER_MM = 10
# Cutting lines and neighbours reach this far into a card.
_RIM_MM = 0.5
# In levels: of a pixel, and of a square mm.
_MOST_DIFFERENCE, _MOST_COARSE_DIFFERENCE = 16, 64
# The cards that are compared with a new one, and those of them that are compared closely.
_LATEST, _NEAREST = 200, 2


class Originals:
    def __init__(self, pdf: PdfFile) -> None:
        self._pdf = pdf
        self._by_spot: dict[Spot, Spot] = {}
        self._by_pixels: dict[Hashable, Spot] = {}
        self._by_text: dict[Hashable, list[tuple[Spot, Image.Image]]] = {}

    def of(self, spot: Spot) -> Spot:
        """The first face that looks like this one."""
        if spot not in self._by_spot:
            self._by_spot[spot] = self._find(spot)
        return self._by_spot[spot]

    def _find(self, spot: Spot) -> Spot:
        part = self._part(spot)
        image = part.draw(_PIXELS_PER_MM / PIXELS_PER_MM)
        kind = (image.size, spot.is_upside_down, text_in(part))
        pixels = (kind, hashlib.sha256(image.tobytes()).digest())
        if pixels not in self._by_pixels:
            is_whole_page = spot.box == self._pdf.pages[spot.page_index].trim
            self._by_pixels[pixels] = spot if is_whole_page else self._alike(spot, image, kind)
        return self._by_pixels[pixels]

    def _alike(self, spot: Spot, image: Image.Image, kind: Hashable) -> Spot:
        coarse, earlier = image.reduce(_PIXELS_PER_MM), self._by_text.setdefault(kind, [])
        near = [(_most(ImageChops.difference(coarse, small)), other) for other, small in earlier[-_LATEST:]]
        for difference, other in sorted(near)[:_NEAREST]:
            if difference > _MOST_COARSE_DIFFERENCE:
                break
            if _match(image, self._part(other).draw(_PIXELS_PER_MM / PIXELS_PER_MM)):
                return other
        earlier.append((spot, coarse))
        return spot

    def _part(self, spot: Spot) -> PagePart:
        """In whole mm, so that copies are drawn at one size."""
        width, height = (max(1, int(side - 2 * _RIM_MM + 0.25)) for side in spot.box.size)
        x, y = spot.box.x + (spot.box.width - width) / 2, spot.box.y + (spot.box.height - height) / 2
        return PagePart(self._pdf, spot.page_index, Box(x, y, width, height), on_paper=True)


def _match(one: Image.Image, other: Image.Image) -> bool:
    one, other = (image.filter(ImageFilter.BoxBlur(1)) for image in (one, other))
    return _lies_within(one, other) and _lies_within(other, one)


def _lies_within(one: Image.Image, other: Image.Image) -> bool:
    """Whether each pixel is between the darkest and the lightest of the nine at its place in `other`."""
    darkest = lightest = other
    for step in ((1, 0), (-1, 0), (0, 1), (0, -1)):
        darkest = ImageChops.darker(darkest, ImageChops.offset(darkest, *step))
        lightest = ImageChops.lighter(lightest, ImageChops.offset(lightest, *step))
    beyond = ImageChops.lighter(ImageChops.subtract(darkest, one), ImageChops.subtract(one, lightest))
    return _most(beyond.crop((2, 2, one.width - 2, one.height - 2))) <= _MOST_DIFFERENCE


def _most(image: Image.Image) -> int:
    return max(index % 256 for index, count in enumerate(image.histogram()) if count)
