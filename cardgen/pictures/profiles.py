"""Embedded colour profiles."""

import io
from functools import lru_cache

from PIL import Image, ImageChops, ImageCms

from cardgen.base.diagnostics import Problem

_SPACES = {"L": "GRAY", "RGB": "RGB", "CMYK": "CMYK"}
# Profiles that all call themselves sRGB differ by this many levels.
_SAME = 2


@lru_cache(maxsize=16)
def transform_to_srgb(profile: bytes, mode: str) -> ImageCms.ImageCmsTransform | None:
    """None when the profile is sRGB in effect, or describes another kind of picture."""
    try:
        source = ImageCms.ImageCmsProfile(io.BytesIO(profile))
        if source.profile.xcolor_space.strip() != _SPACES[mode]:
            return None
        transform: ImageCms.ImageCmsTransform = ImageCms.buildTransform(
            source,
            ImageCms.createProfile("sRGB"),
            mode,
            "RGB",
            ImageCms.Intent.RELATIVE_COLORIMETRIC,
            ImageCms.Flags.BLACKPOINTCOMPENSATION,
        )
    except (OSError, ValueError, ImageCms.PyCMSError):
        hint = "open the picture in an editor and save it as sRGB"
        raise Problem("the picture's colour profile is damaged", hint=hint, code="file-damaged") from None
    if mode == "CMYK":
        return transform
    levels = (40, 96, 160, 224)
    samples = bytes(value for r in levels for g in levels for b in levels for value in (r, g, b))
    probe = Image.frombytes("RGB", (len(samples) // 3, 1), samples).convert(mode)
    change = ImageChops.difference(transform.apply(probe), probe.convert("RGB"))
    return transform if max(change.tobytes()) > _SAME else None
