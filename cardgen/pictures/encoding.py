"""Turns decoded pictures into the data that a PDF holds."""

import io
import zlib
from collections.abc import Callable
from typing import Literal

from PIL import Image, ImageFilter

from cardgen.frame import Pixels
from cardgen.pictures import png
from cardgen.pictures.formats import JPEG_LONGEST_SIDE

Convert = Callable[[Image.Image], Image.Image]

SPACES: dict[str, Literal["DeviceGray", "DeviceRGB", "DeviceCMYK"]] = {
    "L": "DeviceGray",
    "RGB": "DeviceRGB",
    "CMYK": "DeviceCMYK",
}
_JPEG_QUALITY = 93
# Higher levels take several times as long to save a few per cent.
_DEFLATE_LEVEL = 3


def encode(image: Image.Image, size: tuple[int, int], convert: Convert | None, lossy: bool) -> Pixels:
    """`image` is L, LA, RGB, RGBA or CMYK."""
    if size != image.size:
        image = image.resize(size, Image.Resampling.LANCZOS, reducing_gap=3)
    alpha = None
    if image.mode.endswith("A"):
        mask = image.getchannel("A")
        if mask.getextrema() != (255, 255):
            alpha = _lossless(mask)
            image = _spread_into_clear_parts(image, mask)
        image = image.convert(image.mode[:-1])
    if convert and image.mode == "RGB":
        image = convert(image)
    pixels = _jpeg(image) if lossy and max(size) <= JPEG_LONGEST_SIDE else _lossless(image)
    return pixels._replace(alpha=alpha)


def _spread_into_clear_parts(image: Image.Image, mask: Image.Image) -> Image.Image:
    """Viewers smooth colour and mask apart, so the black of clear pixels would show as a dark rim."""
    near = image.convert("RGBA").convert("RGBa").filter(ImageFilter.BoxBlur(2)).convert("RGBA")
    return Image.composite(image, near.convert(image.mode), mask.point([0] + [255] * 255))


def _jpeg(image: Image.Image) -> Pixels:
    stream = io.BytesIO()
    image.save(stream, "JPEG", quality=_JPEG_QUALITY, subsampling=0, comment=b"")
    # Pillow writes CMYK inverted, as Adobe does.
    return Pixels(*image.size, SPACES[image.mode], stream.getvalue(), "jpeg", inverted=image.mode == "CMYK")


def _lossless(image: Image.Image) -> Pixels:
    if image.mode == "CMYK":
        return Pixels(*image.size, "DeviceCMYK", zlib.compress(image.tobytes(), _DEFLATE_LEVEL), "deflate")
    stream = io.BytesIO()
    image.save(stream, "PNG", compress_level=_DEFLATE_LEVEL, icc_profile=None)
    return Pixels(*image.size, SPACES[image.mode], png.pixel_data(stream.getvalue()), "png")
