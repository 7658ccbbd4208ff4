"""A raster file: checked when it is opened, and decoded only when its pixels are needed."""

from __future__ import annotations

import hashlib
import importlib
import io
import json
import math
import warnings
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import deflate
from PIL import Image, ImageChops

from cardgen.base import limits
from cardgen.base.cache import Cache
from cardgen.base.diagnostics import Place, Problem
from cardgen.pictures import jpeg, png
from cardgen.pictures.formats import raster_format
from cardgen.pictures.source import Source

if TYPE_CHECKING:
    from PIL.ImageCms import ImageCmsTransform

    from cardgen.pictures.pdf_pages import PagePart

# A smaller picture is decoded faster than it is found in the cache.
WORTH_CACHING_PIXELS = 500_000
# Larger pictures are decoded one at a time and with no second copy, to bound the memory.
HUGE_PIXELS = 30_000_000
_EXIF_ORIENTATION = 0x0112
_TURNS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_270,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_90,
}
_SIDEWAYS = (5, 6, 7, 8)
_SRGB_GAMMA = 1 / 2.2


@dataclass(frozen=True, eq=False)
class RasterFile:
    """`content_key` is a digest of what the file draws, and `key` of its metadata too. `size` is the upright size."""

    key: str
    content_key: str
    size: tuple[int, int]
    source: Source
    format: str
    place: Place
    orientation: int
    # Whether it has a colour profile that is not sRGB in effect.
    has_profile: bool
    # The power that turns a PNG's levels into those of sRGB.
    gamma: float
    has_more_frames: bool
    may_be_transparent: bool
    # Set if its pixels are drawn from a PDF, not decoded.
    page: PagePart | None = None

    @property
    def pixel_count(self) -> int:
        return self.size[0] * self.size[1]

    @property
    def needs_correction(self) -> bool:
        return self.orientation != 1 or self.has_profile or self.gamma != 1

    @cached_property
    def digest(self) -> str:
        return _digest([self.source.read()])


def open_file(data: bytes, place: Place, source: Source) -> RasterFile:
    """`data` is in a format that `raster_format` knows."""
    kind = raster_format(data) or ""
    # Pillow warns about sizes that our own limit allows.
    with reading(kind, place), warnings.catch_warnings(action="ignore"):
        image = open_image(data, kind)
        (limits.JPEG_PIXELS if kind == "JPEG" else limits.PICTURE_PIXELS).check(image.width * image.height)
        (width, height), exif, gamma = image.size, image.info.get("exif", b""), 1.0
        parts: Iterable[bytes | memoryview]
        if kind == "PNG":
            chunks = png.check(data)
            exif, parts, gamma = bytes(dict(chunks).get(b"eXIf", b"")), png.pixel_parts(chunks), _png_gamma(image)
        elif kind == "JPEG":
            parts = jpeg.pixel_parts(data)
            if not jpeg.is_whole(data):
                _decode_once(image, data)
        else:
            decoded_width, decoded_height, pixel_digest = _decode_once(image, data)
            parts = [pixel_digest.encode()]
            if kind == "TIFF":
                # Pillow turns a TIFF itself.
                width, height, exif = decoded_width, decoded_height, b""
        profile = image.info["icc_profile"] if _transform_to_srgb(image) else b""
        orientation = _orientation(exif)
        # The records in printed PDFs hold this key, so it may not change. In it, a gamma of 1 has no decimals.
        content_key = _digest([*parts, f"{orientation} {1 if gamma == 1 else gamma}".encode(), profile])
        return RasterFile(
            key=_digest([f"{content_key} {deflate.crc32(data)}".encode()]),
            content_key=content_key,
            size=(height, width) if orientation in _SIDEWAYS else (width, height),
            source=source,
            format=kind,
            place=place,
            orientation=orientation,
            has_profile=bool(profile),
            gamma=gamma,
            has_more_frames=getattr(image, "is_animated", False),
            may_be_transparent=image.has_transparency_data,
        )


def page_file(page: PagePart) -> RasterFile:
    return RasterFile(
        key=page.key,
        content_key=page.key,
        size=page.size,
        source=page.pdf.source,
        format="PDF",
        place=page.pdf.place,
        orientation=1,
        has_profile=False,
        gamma=1,
        has_more_frames=False,
        may_be_transparent=not page.on_paper,
        page=page,
    )


def _png_gamma(image: Image.Image) -> float:
    if not image.info.get("gamma") or "srgb" in image.info or "icc_profile" in image.info:
        return 1
    gamma: float = _SRGB_GAMMA / image.info["gamma"]
    return gamma if abs(gamma - 1) > 0.05 else 1


def _transform_to_srgb(image: Image.Image) -> ImageCmsTransform | None:
    if not image.info.get("icc_profile"):
        return None
    # Pillow's colour management is slow to import.
    from cardgen.pictures.profiles import transform_to_srgb

    return transform_to_srgb(image.info["icc_profile"], _color_mode(image))


def _decode_once(image: Image.Image, data: bytes) -> tuple[int, int, str]:
    """Where there is no checksum, only decoding shows damage. Gives the decoded size and a digest of the pixels."""
    cache = Cache("pictures") if image.width * image.height > WORTH_CACHING_PIXELS else None
    key = f"decoded {_digest([data])}"
    found = cache.read(key) if cache else None
    if not found:
        # A JPEG does this at an eighth of its size.
        image.draft(None, (1, 1))
        pixels = image.tobytes()
        header = f"{image.size} {image.mode} {image.getpalette()} {image.info.get('transparency')}"
        found = json.dumps([*image.size, _digest([header.encode(), pixels])]).encode()
        if cache:
            cache.write(key, found)
    width, height, pixel_digest = json.loads(found)
    return width, height, pixel_digest


def _digest(parts: Iterable[bytes | memoryview]) -> str:
    digest = hashlib.sha256()
    for part in parts:
        digest.update(part)
    return digest.hexdigest()[:32]


@contextmanager
def reading(kind: str, place: Place) -> Iterator[None]:
    """Pillow raises many kinds of exception for a damaged file."""
    try:
        yield
    except Problem as problem:
        raise problem.at(place) from None
    except MemoryError:
        raise
    except Exception:
        hint = "copy the file again, or open it in an editor and save it as PNG or JPEG"
        message = f"the {kind} picture is damaged, cut short or of a kind that cannot be read"
        raise Problem(message, place, hint, code="file-damaged") from None


def open_image(data: bytes, kind: str) -> Image.Image:
    # Image.open would import other formats' plugins, and apply Pillow's pixel limit in place of ours.
    name = kind if kind == "WebP" else kind.capitalize()
    reader = getattr(importlib.import_module(f"PIL.{name}ImagePlugin"), f"{name}ImageFile")
    image: Image.Image = reader(io.BytesIO(data))
    return image


def _orientation(exif: bytes) -> int:
    if not exif:
        return 1
    tags = Image.Exif()
    try:
        tags.load(exif)
        return int(tags[_EXIF_ORIENTATION]) if tags.get(_EXIF_ORIENTATION) in _TURNS else 1
    except Exception:
        # Viewers show a picture with unreadable EXIF data as it is stored.
        return 1


def _color_mode(image: Image.Image) -> str:
    if image.mode == "CMYK":
        return "CMYK"
    return "L" if image.mode != "P" and Image.getmodebase(image.mode) == "L" else "RGB"


def decode(file: RasterFile, data: bytes, share: float = 1) -> Image.Image:
    """The picture upright, as sRGB (L, LA, RGB or RGBA) or as plain CMYK.

    If only this `share` of its width and height is needed, a JPEG may come smaller, which is much faster.
    """
    with reading(file.format, file.place):
        image = open_image(data, file.format)
        to_srgb = _transform_to_srgb(image) if file.has_profile else None
        image.draft(None, (math.ceil(image.width * share), math.ceil(image.height * share)))
        image = _loaded(image, data)
        if file.format == "JPEG" and image.mode == "CMYK" and "adobe" not in image.info:
            # Pillow takes every CMYK JPEG to be inverted, but only Adobe's are.
            image = ImageChops.invert(image)
        if file.format == "PNG" and "transparency" in image.info:
            _scale_clear_color(image, data)
        image = _eight_bit(image)
        if file.gamma != 1:
            curve = [round(255 * (level / 255) ** file.gamma) for level in range(256)]
            image = image.point([v for band in image.getbands() for v in (range(256) if band == "A" else curve)])
        if to_srgb:
            converted = to_srgb.apply(image.convert(_color_mode(image)))
            if image.mode.endswith("A"):
                converted.putalpha(image.getchannel("A"))
            image = converted
        return image.transpose(_TURNS[file.orientation]) if file.orientation in _TURNS else image


def _loaded(image: Image.Image, data: bytes) -> Image.Image:
    is_worth_it = WORTH_CACHING_PIXELS < image.width * image.height <= HUGE_PIXELS
    if is_worth_it and image.format == "PNG" and (rows := png.inflated_pixel_data(data)):
        loaded = Image.frombytes(image.mode, image.size, rows, "zip", image.mode)
        loaded.info = image.info
        return loaded
    # Decoded in one go, a picture does not have to wait for other threads between its blocks.
    image.decodermaxblock = len(data)  # type: ignore[attr-defined]
    image.load()
    return image


def _scale_clear_color(image: Image.Image, data: bytes) -> None:
    """Pillow scales a PNG's pixels to 8 bits, but not the one colour that stands for clear."""
    depth, clear = data[24], image.info["transparency"]
    if image.mode == "L" and depth < 8 and clear < 2**depth:
        image.info["transparency"] = clear * 255 // (2**depth - 1)
    elif image.mode == "RGB" and depth == 16:
        image.info["transparency"] = tuple(value >> 8 for value in clear)


def _eight_bit(image: Image.Image) -> Image.Image:
    if image.mode == "F":
        return image.point(lambda value: value * 255).convert("L")
    if image.mode.startswith("I"):
        # Pillow's own conversion cuts off at 255, which turns nearly everything white.
        wide = image.convert("I")
        gray = wide.point([(value + 128) // 257 for value in range(2**16)], "L")
        if (clear := gray.info.pop("transparency", None)) is not None:
            gray.putalpha(wide.point([255 * (value != clear) for value in range(2**16)], "L"))
        return gray
    mode = _color_mode(image) + ("A" if image.has_transparency_data else "")
    return image if image.mode == mode else image.convert(mode)
