"""What content streams refer to by name. Names are digests, so equal things are stored once."""

import hashlib
import math
import re
from collections.abc import Callable, Sequence
from itertools import pairwise
from typing import TYPE_CHECKING, Protocol

from cardgen.color import Color
from cardgen.frame import Drawing, Gradient, Pixels, Raster, Typeface
from cardgen.geometry import MM_PER_INCH, Box
from cardgen.pdf.fonts import FontUse
from cardgen.pdf.objects import Ref, stream

if TYPE_CHECKING:
    from PIL.Image import Image as PillowImage

_KINDS = {"F": "Font", "X": "XObject", "G": "ExtGState", "S": "Shading"}
_NAME = re.compile("/([FXGS][0-9a-f]{12})")
_CHANNELS = {"DeviceGray": 1, "DeviceRGB": 3, "DeviceCMYK": 4}
EVERYWHERE = Box(-30000, -30000, 60000, 60000)


class Separation(Protocol):
    """Turns sRGB into a press's CMYK."""

    def color(self, color: Color) -> tuple[float, ...]: ...

    def image(self, image: "PillowImage") -> "PillowImage": ...


def digest(text: str) -> str:
    return hashlib.blake2b(text.encode(), digest_size=6).hexdigest()


class Resources:
    def __init__(self, dpi: float, separation: Separation | None) -> None:
        self.separation, self._dpi = separation, dpi
        self._named: dict[str, Ref] = {}
        self._fonts: dict[str, tuple[str, FontUse]] = {}
        self._rasters: dict[str, tuple[str, Raster]] = {}
        self._mm_per_pixel: dict[str, float] = {}

    def used_by(self, content: str) -> dict[str, dict[str, Ref]]:
        used: dict[str, dict[str, Ref]] = {}
        for name in sorted(set(_NAME.findall(content))):
            used.setdefault(_KINDS[name[0]], {})[name] = self._named[name]
        return used

    def _named_once(self, kind: str, key: str, make: Callable[[], Ref]) -> str:
        name = kind + digest(key)
        if name not in self._named:
            self._named[name] = make()
            self._named[name].name = name
        return name

    def font(self, font: Typeface) -> tuple[str, FontUse]:
        if font.name not in self._fonts:
            use = FontUse(font)
            self._fonts[font.name] = self._named_once("F", font.name, lambda: use.ref), use
        return self._fonts[font.name]

    def form(self, key: str, content: Callable[[], str], bounds: Box, group: bool = False) -> str:
        def make() -> Ref:
            operators = content()
            entries: dict[str, object] = {
                "Type": "/XObject",
                "Subtype": "/Form",
                "BBox": [bounds.x, bounds.y, bounds.right, bounds.bottom],
                "Resources": self.used_by(operators),
            }
            if group:
                entries["Group"] = {"S": "/Transparency", "CS": self._space}
            return stream(entries, operators.encode("ascii"))

        return self._named_once("X", f"form {key}", make)

    def drawing(self, drawing: Drawing, content: Callable[[], str]) -> str:
        """Painted once for all PDFs, unless it may hold pixels, which each PDF reduces for itself."""
        if kept := drawing.painted.get(self.separation):
            self._named.setdefault(kept.name, kept)
            return str(kept.name)
        name = self.form(drawing.key, content, Box(0, 0, drawing.width, drawing.height))
        if not self._rasters:
            drawing.painted[self.separation] = self._named[name]
        return name

    def opacity(self, fill: float, stroke: float) -> str:
        return self._named_once("G", f"{fill:.3f} {stroke:.3f}", lambda: Ref({"ca": float(fill), "CA": float(stroke)}))

    def soft_mask(self, gradient: Gradient) -> str:
        """A graphics state that fades what follows by the opacity of the gradient's stops."""
        stops = [(offset, (color.alpha,)) for offset, color in gradient.stops]

        def make() -> Ref:
            entries = {
                "Subtype": "/Form",
                "BBox": [EVERYWHERE.x, EVERYWHERE.y, EVERYWHERE.right, EVERYWHERE.bottom],
                "Group": {"S": "/Transparency", "CS": "/DeviceGray"},
                "Resources": {"Shading": {"M": _shading(gradient.coords, stops, "/DeviceGray")}},
            }
            return Ref({"SMask": {"S": "/Luminosity", "G": stream(entries, b"/M sh")}})

        return self._named_once("G", f"{gradient.coords} {stops}", make)

    def shading(self, gradient: Gradient) -> str:
        def make() -> Ref:
            convert = self.separation.color if self.separation else lambda color: color[:3]
            return _shading(gradient.coords, [(at, convert(color)) for at, color in gradient.stops], self._space)

        # Rounded, so that the last digit of a sine on another machine does not make a card look changed.
        key = [round(float(v), 3) for v in (*gradient.coords, *(v for at, c in gradient.stops for v in (at, *c)))]
        return self._named_once("S", str(key), make)

    def raster(self, picture: Raster, width: float, height: float) -> str:
        """`width` and `height` are its printed size; the largest use decides how many pixels are kept."""
        key = picture.key
        if key not in self._rasters:
            self._rasters[key] = self._named_once("X", f"raster {key}", Ref), picture
        self._mm_per_pixel[key] = max(self._mm_per_pixel.get(key, 0), width / picture.width, height / picture.height)
        return self._rasters[key][0]

    @property
    def _space(self) -> str:
        return "/DeviceCMYK" if self.separation else "/DeviceRGB"

    def finish(self) -> None:
        for _, use in self._fonts.values():
            use.finish()
        for key, (name, picture) in self._rasters.items():
            share = self._mm_per_pixel[key] / MM_PER_INCH * self._dpi
            # A reduction of a few per cent would only blur the picture.
            size = [
                max(1, math.ceil(side * (share if share < 0.95 else 1) - 1e-6))
                for side in (picture.width, picture.height)
            ]
            _store(
                self._named[name],
                picture.pixels(size[0], size[1], self.separation.image if self.separation else None),
            )


def _shading(coords: tuple[float, ...], stops: Sequence[tuple[float, tuple[float, ...]]], space: str) -> Ref:
    stops = [(0.0, stops[0][1]), *stops, (1.0, stops[-1][1])]
    spans = [(a, b) for a, b in pairwise(stops) if b[0] - a[0] > 1e-4]
    pieces = [{"FunctionType": 2, "Domain": [0, 1], "N": 1, "C0": tuple(a[1]), "C1": tuple(b[1])} for a, b in spans]
    bounds = [a[0] for a, _ in spans[1:]]
    joined = {
        "FunctionType": 3,
        "Domain": [0, 1],
        "Functions": pieces,
        "Bounds": bounds,
        "Encode": [0, 1] * len(pieces),
    }
    return Ref(
        {
            "ShadingType": 2 if len(coords) == 4 else 3,
            "ColorSpace": space,
            "Coords": coords,
            "Function": joined if bounds else pieces[0],
            "Extend": ["true", "true"],
        }
    )


def _store(ref: Ref, pixels: Pixels) -> Ref:
    channels = _CHANNELS[pixels.space]
    entries: dict[str, object] = {
        "Type": "/XObject",
        "Subtype": "/Image",
        "Width": pixels.width,
        "Height": pixels.height,
        "ColorSpace": f"/{pixels.space}",
        "BitsPerComponent": 8,
        "Filter": "/DCTDecode" if pixels.coding == "jpeg" else "/FlateDecode",
    }
    if pixels.coding == "png":
        entries["DecodeParms"] = {"Predictor": 15, "Colors": channels, "Columns": pixels.width}
    if pixels.inverted:
        entries["Decode"] = [1, 0] * channels
    if pixels.alpha:
        entries["SMask"] = _store(Ref(), pixels.alpha)
    return ref.set_stream(entries, pixels.data)
