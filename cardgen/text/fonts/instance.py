"""The glyphs of a font file at one weight: their outlines and sizes."""

from collections.abc import Callable
from functools import cache, cached_property
from typing import Any

import uharfbuzz as hb

from cardgen.base.memo import Memo
from cardgen.graphics import paths
from cardgen.graphics.geometry import Box, Transform
from cardgen.text.fonts.files import FontFile, Location


class Instance:
    """`em` is the number of the font's units in one em."""

    # Whether its outlines are those of its file, which can then be copied into a PDF.
    is_as_in_file = True

    def __init__(self, file: FontFile, location: Location) -> None:
        self.file, self.location = file, location
        self.style = "".join(f"-{tag}{location[tag]:g}" for tag in ("wght", "ital", "slnt") if location.get(tag))
        self.key = file.key + self.style
        self.is_color = file.is_color
        self.em: int = file.face.upem
        self.harfbuzz = hb.Font(file.face)
        self.harfbuzz.set_variations(location)
        to_ems = Transform.scale(1 / self.em, 1 / self.em)
        self._outlines = Memo[int, paths.Path](lambda glyph: paths.transformed(self.outline(glyph), to_ems, 4))

    def own_glyph(self, character: str) -> int:
        """Before any shaping. 0 if the font lacks it."""
        # Many fonts have no glyph for a no-break space.
        return self.harfbuzz.get_nominal_glyph(0x20 if character == "\xa0" else ord(character)) or 0

    def has(self, character: str) -> bool:
        # An emoji font has digits only as parts of keycaps, and a space as wide as an emoji.
        if self.is_color and character < "\xa1" and self.file.is_emoji:
            return False
        return bool(self.own_glyph(character))

    def has_variant(self, character: str, selector: str) -> bool:
        return bool(self.harfbuzz.get_variation_glyph(ord(character), ord(selector)))

    def width(self, glyph: int) -> float:
        return float(self.harfbuzz.get_glyph_h_advance(glyph) / self.em)

    def ink_box(self, glyph: int) -> Box:
        """In the font's units from the glyph's origin, with y running down."""
        left, top, width, height = self.harfbuzz.get_glyph_extents(glyph) or (0, 0, 0, 0)
        return Box(left, -top, width, -height)

    def outline_in_ems(self, glyph: int) -> paths.Path:
        """With y running up."""
        return self._outlines[glyph]

    def outline(self, glyph: int) -> paths.Path:
        """In the font's units, with y running up."""
        steps: list[str] = []
        self.harfbuzz.draw_glyph(glyph, _path_functions(), steps)
        return paths.Path(" ".join(steps))

    def trace(self, glyph: int, pen: Any) -> None:
        """Draws its outline with a pen of fontTools."""
        self.harfbuzz.draw_glyph_with_pen(glyph, pen)

    @cached_property
    def features(self) -> list[str]:
        """The tags of its OpenType features."""
        tags = set()
        for table in (self.file.face.reference_table(name).data for name in ("GSUB", "GPOS")):
            start = int.from_bytes(table[6:8])
            records = table[start + 2 : start + 2 + 6 * int.from_bytes(table[start : start + 2])]
            tags |= {records[at : at + 4].decode("latin-1") for at in range(0, len(records), 6)}
        return sorted(tags)


@cache
def _path_functions() -> hb.DrawFuncs:
    """Each adds a step to the list that is passed last. HarfBuzz turns quadratic curves into cubic ones."""

    def adding(operator: str) -> Callable[..., None]:
        return lambda *arguments: arguments[-1].append(f"{paths.numbers(*arguments[:-1])} {operator}")

    functions = hb.DrawFuncs()
    functions.set_move_to_func(adding("m"))
    functions.set_line_to_func(adding("l"))
    functions.set_cubic_to_func(adding("c"))
    functions.set_close_path_func(adding("h"))
    return functions
