"""Fallback: which font draws each cluster of a text."""

from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import count

from cardgen.base.diagnostics import Problem
from cardgen.base.memo import Memo
from cardgen.text.characters import (
    clusters,
    described,
    is_flag_letter,
    is_hidden,
    is_typed_as_emoji,
    is_variation_selector,
    joins_previous,
)
from cardgen.text.fonts.bundled import StyledFont, symbol_font

# From one position to another. Characters that leave no ink have no font.
Stretch = tuple[int, int, StyledFont | None]
Loader = Callable[[], StyledFont]

# The label of a character whose font depends on its neighbours.
_DEPENDS = "?"


class FontStack:
    """Fonts in the order in which they are tried. Each is opened only when those before it lack something.

    Our own symbols come between `loaders` and `symbols`. What is typed as an emoji tries `for_emoji` before all.
    """

    def __init__(
        self, loaders: Sequence[Loader], symbols: Sequence[Loader], for_emoji: Callable[[], Sequence[StyledFont]]
    ) -> None:
        self._loaders, self._symbols, self._for_emoji = loaders, symbols, for_emoji
        # Each font gets a letter as its label, so that a text can be translated into the labels of its fonts.
        self._label_of_font = Memo[StyledFont | None, str](self._new_label)
        self._numbers = count()
        self._font_of_label: dict[str, StyledFont | None] = {}
        self._label_of_code = Memo[int, str](self._label_character)
        self._labels_of_cluster = Memo[str, str](self._label_cluster)
        # Most texts have no other characters.
        self._in_first_font: set[str] = set()

    @cached_property
    def first(self) -> StyledFont:
        return self._loaders[0]()

    def split(self, text: str, start: int, end: int) -> list[Stretch]:
        part = text[start:end]
        if part and self._in_first_font.issuperset(part):
            return [(start, end, self.first)]
        labels = part.translate(self._label_of_code)
        if _DEPENDS in labels:
            labels = "".join(map(self._labels_of_cluster.__getitem__, clusters(part)))
        stretches = []
        while labels:
            rest = labels.lstrip(labels[0])
            stretches.append((end - len(labels), end - len(rest), self._font_of_label[labels[0]]))
            labels = rest
        return stretches

    def _new_label(self, font: StyledFont | None) -> str:
        label = chr(ord("A") + next(self._numbers))
        self._font_of_label[label] = font
        return label

    def _label_character(self, code: int) -> str:
        character = chr(code)
        if joins_previous(character) or is_flag_letter(character):
            return _DEPENDS
        try:
            font = self._for_character(character)
        except Problem:
            # A font may still have it together with its marks.
            return _DEPENDS
        if font is self.first:
            self._in_first_font.add(character)
        return self._label_of_font[font]

    def _label_cluster(self, cluster: str) -> str:
        font = self._for_cluster(cluster) if len(cluster) > 1 else None
        if font:
            return self._label_of_font[font] * len(cluster)
        # A mark from another font is placed less well, but is not lost.
        return "".join([self._label_of_font[self._for_character(character)] for character in cluster])

    def _fonts(self, cluster: str) -> Iterator[StyledFont]:
        if is_typed_as_emoji(cluster):
            yield from self._for_emoji()
        yield from (loader() for loader in self._loaders)
        if drawn := symbol_font(cluster):
            yield StyledFont(drawn)
        yield from (loader() for loader in self._symbols)

    def _for_character(self, character: str) -> StyledFont | None:
        if is_hidden(character):
            return None
        for styled in self._fonts(character):
            if character >= " " and styled.font.has(character):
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
    hint = "map it to a picture under `icons`, or add a font with it"
    return Problem(f"no font has {described(text)}", hint=hint, code="missing-glyph")
