"""sRGB turned into a press's inks, by its ICC profile."""

import hashlib
import io
import math
from functools import cache

from PIL import Image, ImageCms

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem
from cardgen.base.project import File
from cardgen.exports.press.ink_limit import FULL_INK, limit_ink
from cardgen.graphics.color import Color

_HINT = "ask the print shop for the CMYK profile of its press, a file ending in .icc or .icm"
# Channels this close, of 255, make a grey.
NEUTRAL = 3


class Press:
    """A Separation. Colours keep their look where the inks allow: relative colorimetric, with black points matched.

    `ink_limit` is in per cent. `highest_ink` is the highest total of any colour or pixel so far.
    """

    def __init__(self, file: File, ink_limit: float | None) -> None:
        self.profile, place = file.read(limits.BINARY_FILE_BYTES), Place(file.name)
        _check_header(self.profile, place)
        self.version = self.profile[8]
        self.limit = math.floor(ink_limit * 255 / 100) if ink_limit else FULL_INK
        self._totals = {0}
        self._key = f"Press({hashlib.sha256(self.profile).hexdigest()}, {self.limit})"
        how = ImageCms.Intent.RELATIVE_COLORIMETRIC, ImageCms.Flags.BLACKPOINTCOMPENSATION
        try:
            press, screen = ImageCms.ImageCmsProfile(io.BytesIO(self.profile)), ImageCms.createProfile("sRGB")
            self.name = " ".join((press.profile.profile_description or "").split()) or file.path.stem
            self._to_inks = ImageCms.buildTransform(screen, press, "RGB", "CMYK", *how)
            to_screen = ImageCms.buildTransform(press, screen, "CMYK", "RGB", *how)
        except (OSError, ValueError, ImageCms.PyCMSError):
            message = "the colour profile is damaged, or lacks its colour tables"
            raise Problem(message, place, _HINT, code="bad-profile") from None
        # Pillow tags each result with this profile, written anew: slow, and it fails for some that work well.
        self._to_inks.output_profile = ImageCms.ImageCmsProfile(screen)
        tints = Image.frombytes("CMYK", (256, 1), b"".join(bytes((0, 0, 0, tint)) for tint in range(256)))
        self._greys = to_screen.apply(tints).convert("L").tobytes()
        self._inks = cache(self._limited)
        if self._greys[0] - self._greys[255] < 64 or self._separate((255, 0, 0)) == self._separate((0, 255, 255)):
            message = "the colour profile is damaged: its tables give no usable colours"
            raise Problem(message, place, _HINT, code="bad-profile")

    def __repr__(self) -> str:
        return self._key

    @property
    def highest_ink(self) -> float:
        return max(self._totals) * 100 / 255

    def color(self, color: Color) -> tuple[float, ...]:
        """Rounded down to the three decimals that a PDF gets, so that the total stays within the limit."""
        return tuple(ink * 1000 // 255 / 1000 for ink in self._inks(tuple(round(value * 255) for value in color[:3])))

    def image(self, image: Image.Image) -> Image.Image:
        """A grey or CMYK picture that needs no change comes back as the same object."""
        if image.mode == "L":
            self._totals.add(255 - next(level for level, count in enumerate(image.histogram()) if count))
            return image
        if image.mode == "RGB":
            image = self._to_inks.apply(image)
            image.info.pop("icc_profile", None)
        image, highest = limit_ink(image, self.limit)
        self._totals.add(highest)
        return image

    def _limited(self, rgb: tuple[int, ...]) -> bytes:
        return self.image(Image.new("CMYK", (1, 1), self._separate(rgb))).tobytes()

    def _separate(self, rgb: tuple[int, ...]) -> tuple[int, ...]:
        if max(rgb) - min(rgb) > NEUTRAL:
            return tuple(self._to_inks.apply(Image.new("RGB", (1, 1), rgb)).tobytes())
        # Black and greys take black ink alone: small text in four inks blurs when the plates shift.
        grey = sum(rgb) / 3
        if grey == 255:
            return 0, 0, 0, 0
        if grey <= self._greys[255]:
            return 0, 0, 0, 255
        return 0, 0, 0, min(range(256), key=lambda tint: abs(self._greys[tint] - grey))


def _check_header(data: bytes, place: Place) -> None:
    if data[36:40] != b"acsp":
        raise Problem("this is not an ICC colour profile", place, _HINT, code="bad-profile")
    if int.from_bytes(data[:4]) > len(data):
        message = "the colour profile is damaged: it is cut short"
        raise Problem(message, place, "copy or download it again", code="bad-profile")
    if data[16:20] != b"CMYK":
        space = data[16:20].decode("ascii", "replace").strip()
        raise Problem(f"the colour profile is for {space}, not CMYK", place, _HINT, code="bad-profile")
    if data[12:16] != b"prtr":
        raise Problem("the colour profile does not describe a press", place, _HINT, code="bad-profile")
