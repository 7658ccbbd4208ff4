"""How a span is set: its text's style and its own, resolved once for all the cards that share them."""

from collections.abc import Iterator, Sequence
from functools import cached_property

from cardgen.base.memo import Memo
from cardgen.base.patterns import lazy
from cardgen.graphics.frame import Cluster
from cardgen.text.direction import Kind, is_joined
from cardgen.text.fonts import Fonts
from cardgen.text.fonts.font import Font, Shaping, first_script
from cardgen.text.fonts.small_capitals import in_small_capitals
from cardgen.text.fonts.stack import FontStack, Stretch
from cardgen.text.fonts.words import Words, shared_words, widths_of
from cardgen.text.spans import Span
from cardgen.text.style import Features, Style

_SHIFTED_SIZE = 0.66
# With space between its letters, a ligature would look like one letter too close to another.
_NO_LIGATURES = (("liga", 0), ("clig", 0))
# Unicode's block of mathematical operators, unless a mark or a variation selector follows.
MATH_SIGN = lazy("[\u2200-\u22ff](?![\u0300-\u036f\u20d0-\u20ff\ufe00-\ufe0f])")

# Clusters of one size: the size and the spacing after each, in ems of the whole text; the clusters; their widths.
Shaped = tuple[float, float, list[Cluster], list[float]]


class Look:
    """`scale` is its size in ems of the whole text. `features` come before those of the style."""

    def __init__(self, fonts: Fonts, lang: str, features: Features, style: Style, span: Span) -> None:
        self._fonts, self._lang, self._features, self._style, self._span = fonts, lang, features, style, span
        number, unit = span.size or (100, "%")
        self.scale = number / (100 if unit == "%" else style.size)
        if span.shift:
            self.scale *= _SHIFTED_SIZE
        self.has_bars = bool(span.background or span.underline or span.strike)
        self._has_small_capitals = style.caps or span.caps
        self._bold = span.weight >= 600 if span.weight else style.bold or span.bold
        self._italic = style.italic or span.italic
        self._words = Memo[tuple[Font, str], Words](lambda key: self._words_in(*key))

    @cached_property
    def stack(self) -> FontStack:
        span = self._span
        return self._fonts.stack(span.font or self._style.font, self._bold, self._italic, self._lang, span.weight)

    def with_proportional_signs(self, text: str, stretches: Sequence[Stretch]) -> Iterator[Stretch]:
        # Most decks have no mathematical sign, and start sooner without this module.
        from cardgen.text.fonts.signs import proportional

        for start, end, styled in stretches:
            for sign in MATH_SIGN.finditer(text, start, end):
                if styled and (other := proportional(sign[0], styled, self._bold, self._italic)) is not styled:
                    if start < sign.start():
                        yield start, sign.start(), styled
                    yield sign.start(), sign.end(), other
                    start = sign.end()
            if start < end:
                yield start, end, styled

    def shape(self, font: Font, text: str, start: int, end: int, kind: Kind | None = None) -> list[Shaped]:
        """With a `kind`, the text is in a script whose letters join, even across a change of style."""
        spacing = 0 if kind and is_joined(kind.script) else self._style.letter_spacing
        # Two digits may share a cell of a column, so vertical text cannot be shaped word by word.
        if kind is None and not (self._has_small_capitals or self._style.vertical):
            part = text[start:end]
            clusters, widths = self._words[font, first_script(part)].shape(part)
            return [(self.scale, spacing, clusters, widths)]
        shaping = self._shaping(spacing, kind.script, kind.right_to_left) if kind else self._shaping(spacing)
        if self._has_small_capitals:
            pieces = in_small_capitals(font, text, start, end, shaping)
        else:
            pieces = [(1, font.shape(text, start, end, shaping))]
        return [
            (size * self.scale, spacing, clusters, widths_of(clusters, size * self.scale, spacing))
            for size, clusters in pieces
        ]

    def _shaping(self, spacing: float, script: str = "", right_to_left: bool = False) -> Shaping:
        features = self._features + (_NO_LIGATURES if spacing else ()) + self._style.features
        return Shaping(self._lang, features, script, right_to_left)

    def _words_in(self, font: Font, script: str) -> Words:
        spacing = self._style.letter_spacing
        return shared_words(font, self._shaping(spacing, script), self.scale, spacing)
