"""One font at one weight: turns text into glyphs with HarfBuzz."""

import unicodedata
from collections.abc import Callable, Sequence
from functools import cache, cached_property
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple

import uharfbuzz as hb

from cardgen.base.diagnostics import Problem
from cardgen.base.memo import Memo
from cardgen.graphics import paths
from cardgen.graphics.color import BLACK, Color
from cardgen.graphics.frame import Cluster, EmbeddedFont, Glyph, Image
from cardgen.graphics.geometry import Box, Transform
from cardgen.text.characters import described

if TYPE_CHECKING:
    from cardgen.text.font_files import FontFile

# Stands at each character of a cluster after its first, so that clusters and characters have the same positions.
CONTINUED = Cluster("", ())

_Placed = tuple[int, tuple[int, int, int, int]]
_glyph_id, _first_character, _position = attrgetter("codepoint"), attrgetter("cluster"), attrgetter("position")


class Shaping(NamedTuple):
    """How a piece of text is shaped. An empty `script` is found from the text."""

    lang: str = "en"
    features: tuple[tuple[str, int], ...] = ()
    script: str = ""
    right_to_left: bool = False


def damaged(name: str) -> Problem:
    hint = "copy it again, or use another TTF, OTF, TTC, WOFF or WOFF2 file"
    return Problem(f"cannot use the font `{name}`: it is damaged or cut short, or is not a font", hint=hint)


class Font:
    """`location` gives a variable font's value on each of its axes."""

    def __init__(self, file: "FontFile", location: dict[str, float]) -> None:
        self.file, self.location = file, location
        self.style = "".join(f"-{tag}{location[tag]:g}" for tag in ("wght", "ital", "slnt") if location.get(tag))
        self.key = file.key + self.style
        self.harfbuzz = hb.Font(file.face)
        self.harfbuzz.set_variations(location)
        self.is_color = file.is_color
        # Glyphs that print as plain outlines because their colours cannot be drawn, each with the reason.
        self.uncolored: dict[int, str] = {}
        self._pictures: dict[tuple[int, Color], Image | None] = {}
        self._em: int = file.face.upem
        to_ems = Transform.scale(1 / self._em, 1 / self._em)
        self._outlines = Memo[int, paths.Path](lambda glyph: paths.transformed(self.outline(glyph), to_ems, 4))
        # Most characters are one glyph each, and have a quicker way to their cluster.
        self._single = Memo[tuple[str, int, tuple[int, int, int, int]], Cluster](
            lambda key: self._cluster(key[0], (key[1:],))
        )
        self._several = Memo[tuple[str, tuple[_Placed, ...]], Cluster](lambda key: self._cluster(*key))
        self._relabelled = Memo[tuple[str, tuple[Glyph, ...]], Cluster](lambda key: Cluster(*key))

    def has(self, character: str) -> bool:
        # An emoji font has digits only as parts of keycaps, and a space as wide as an emoji.
        return bool(self.own_glyph(character)) and not (self.is_color and character < "\xa1" and self.file.is_emoji)

    def picture(self, glyph: int, color: Color) -> Image | None:
        """A colour glyph, in a text of this colour. None for a plain one."""
        if (glyph, color) not in self._pictures:
            from cardgen.text.color_glyphs import glyph_picture

            try:
                self._pictures[glyph, color] = glyph_picture(self, glyph, color)
            except Problem as problem:
                if not self.outline(glyph):
                    raise
                self._pictures[glyph, color], self.uncolored[glyph] = None, problem.diagnostics[0].message
        return self._pictures[glyph, color]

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

    @cached_property
    def features(self) -> list[str]:
        """The tags of its OpenType features."""
        tags = set()
        for table in (self.file.face.reference_table(name).data for name in ("GSUB", "GPOS")):
            start = int.from_bytes(table[6:8])
            records = table[start + 2 : start + 2 + 6 * int.from_bytes(table[start : start + 2])]
            tags |= {records[at : at + 4].decode("latin-1") for at in range(0, len(records), 6)}
        return sorted(tags)

    def standing_for(self, cluster: Cluster, text: str) -> Cluster:
        """The same glyphs for another text."""
        return self._relabelled[text, cluster.glyphs] if cluster.glyphs else cluster

    def has_variant(self, character: str, selector: str) -> bool:
        return bool(self.harfbuzz.get_variation_glyph(ord(character), ord(selector)))

    def glyph_ids(self, text: str) -> list[int]:
        """What shaping makes of the text. 0 is a glyph that the font lacks."""
        return list(map(_glyph_id, self._shaped(text, 0, len(text), Shaping()).glyph_infos))

    def width(self, glyph: int) -> float:
        return float(self.harfbuzz.get_glyph_h_advance(glyph) / self._em)

    def shape(self, text: str, start: int, end: int, shaping: Shaping) -> list[Cluster]:
        """One entry for each character from `start` to `end`. The text around them decides how letters join."""
        buffer = self._shaped(text, start, end, shaping)
        infos, positions = buffer.glyph_infos, map(_position, buffer.glyph_positions or ())
        firsts = list(map(_first_character, infos))
        if firsts == list(range(start, end)):
            singles = zip(text[start:end], map(_glyph_id, infos), positions, strict=True)
            return list(map(self._single.__getitem__, singles))
        placed: dict[int, list[_Placed]] = {start: []}
        for first, glyph, position in zip(firsts, map(_glyph_id, infos), positions, strict=True):
            placed.setdefault(first, []).append((glyph, position))
        clusters, order = [CONTINUED] * (end - start), sorted(placed)
        # A PDF holds right-to-left text from left to right, and its readers turn it round character by character.
        step = -1 if shaping.right_to_left else 1
        for first, after in zip(order, [*order[1:], end], strict=True):
            clusters[first - start] = self._several[text[first:after][::step], tuple(placed[first])]
        return clusters

    def subset(self, shapes: Sequence[tuple[Glyph, ...]]) -> EmbeddedFont:
        from cardgen.text.subsetting import subset

        return subset(self, shapes)

    def own_glyph(self, character: str) -> int:
        """Before any shaping. 0 if the font lacks it."""
        # Many fonts have no glyph for a no-break space.
        return self.harfbuzz.get_nominal_glyph(0x20 if character == "\xa0" else ord(character)) or 0

    def _shaped(self, text: str, start: int, end: int, shaping: Shaping) -> hb.Buffer:
        buffer = hb.Buffer()
        # A translated text is a subclass of str, which HarfBuzz refuses.
        buffer.add_str(str(text), start, end - start)
        buffer.flags = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
        buffer.language, buffer.direction = shaping.lang, "rtl" if shaping.right_to_left else "ltr"
        if shaping.script:
            buffer.script = shaping.script
        buffer.guess_segment_properties()
        hb.shape(self.harfbuzz, buffer, dict(shaping.features) if shaping.features else None)
        return buffer

    def _cluster(self, text: str, placed: Sequence[_Placed]) -> Cluster:
        # Checked while measuring, so that `validate` meets any damage.
        if self.is_color:
            self._check_color_glyphs(text, [glyph for glyph, _ in placed])
        elif any(self.harfbuzz.get_glyph_extents(glyph) is None for glyph, _ in placed):
            raise damaged(self.file.name)
        em = self._em
        return Cluster(
            text, tuple([Glyph(glyph, advance / em, x / em, y / em) for glyph, (x, y, advance, _) in placed])
        )

    def _check_color_glyphs(self, text: str, glyphs: list[int]) -> None:
        drawn = [self.picture(glyph, BLACK) or self.outline(glyph) for glyph in glyphs]
        if not any(drawn) and unicodedata.category(text[0])[0] in "LNPS":
            hint = "use another version of the font, or map the character to a picture under `icons`"
            raise Problem(
                f"the font `{self.file.name}` has no picture that can be read for {described(text)}", hint=hint
            )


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
