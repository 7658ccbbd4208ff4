"""Fallback: which font draws each cluster of a text."""

from collections.abc import Callable, Iterator, Sequence
from functools import cache

from cardgen.base.diagnostics import Problem
from cardgen.text.characters import (
    clusters,
    described,
    is_flag_letter,
    is_hidden,
    is_typed_as_emoji,
    is_variation_selector,
    joins_previous,
)
from cardgen.text.direction import has_complex_script
from cardgen.text.fonts.bundled import StyledFont, symbol_font

# From one position to another. Characters that leave no ink have no font.
Stretch = tuple[int, int, StyledFont | None]


Loader = Callable[[], StyledFont]


class FontStack:
    """Fonts in the order in which they are tried. Each is opened only when those before it lack something.

    Our own symbols come between `loaders` and `symbols`. What is typed as an emoji tries `for_emoji` before all.
    """

    def __init__(
        self,
        loaders: Sequence[Loader],
        symbols: Sequence[Loader] = (),
        for_emoji: Callable[[], Sequence[StyledFont]] = tuple,
    ) -> None:
        self._loaders = [cache(loader) for loader in loaders]
        self._symbols, self._for_emoji = symbols, for_emoji
        self._found: dict[str, list[tuple[int, StyledFont | None]]] = {}
        # Characters of the first font that stand alone. Most texts have no others.
        self._usual: set[str] = set()

    @property
    def first(self) -> StyledFont:
        return self._loaders[0]()

    def font_for_all(self, text: str) -> StyledFont | None:
        """The first font, if each character is already known to be its own, to stand alone and to run left to right."""
        return self._loaders[0]() if text and self._usual.issuperset(text) else None

    def split(self, text: str, start: int, end: int) -> list[Stretch]:
        part = text[start:end]
        if only := self.font_for_all(part):
            return [(start, end, only)]
        stretches: list[Stretch] = []
        for cluster in clusters(part):
            if cluster not in self._found:
                self._found[cluster] = self._find(cluster)
            for length, font in self._found[cluster]:
                first = stretches.pop()[0] if stretches and stretches[-1][2] == font else start
                start += length
                stretches.append((first, start, font))
        return stretches

    def _fonts(self, cluster: str) -> Iterator[StyledFont]:
        if is_typed_as_emoji(cluster):
            yield from self._for_emoji()
        yield from (loader() for loader in self._loaders)
        if drawn := symbol_font(cluster):
            yield StyledFont(drawn)
        yield from (loader() for loader in self._symbols)

    def _find(self, cluster: str) -> list[tuple[int, StyledFont | None]]:
        if len(cluster) == 1:
            return [(1, self._for_character(cluster))]
        if font := self._for_cluster(cluster):
            return [(len(cluster), font)]
        # A mark from another font is placed less well, but is not lost.
        return [(1, self._for_character(character)) for character in cluster]

    def _for_character(self, character: str) -> StyledFont | None:
        if is_hidden(character):
            return None
        for styled in self._fonts(character):
            if character >= " " and styled.font.has(character):
                is_special = joins_previous(character) or is_flag_letter(character) or has_complex_script(character)
                if styled is self.first and not is_special:
                    self._usual.add(character)
                return styled
        raise _missing(character)

    def _for_cluster(self, cluster: str) -> StyledFont | None:
        fonts = self._fonts(cluster)
        able: Iterator[StyledFont] = (styled for styled in fonts if all(styled.font.glyph_ids(cluster) or [0]))
        if is_variation_selector(cluster[1]):
            found = next((styled for styled in able if styled.font.has_variant(*cluster[:2])), None)
            if found is None:
                raise _missing(cluster[:2])
            return found
        if "\u20e3" in cluster or is_flag_letter(cluster[0]):
            # Other fonts have the parts of a keycap or flag, but do not put them together.
            able = iter(sorted(able, key=lambda styled: len(styled.font.glyph_ids(cluster))))
        return next(able, None)


def _missing(text: str) -> Problem:
    return Problem(f"no font has {described(text)}", hint="map it to a picture under `icons`, or add a font with it")
