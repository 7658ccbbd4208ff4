"""Sets text: reads its markup, measures it, and finds the size at which it fits."""

from __future__ import annotations

import math
from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from typing import TYPE_CHECKING, TypeAlias

from cardgen.base import limits
from cardgen.base.diagnostics import Diagnostic
from cardgen.base.languages import resolve_language
from cardgen.base.memo import Memo
from cardgen.base.patterns import lazy
from cardgen.graphics.color import BLACK
from cardgen.graphics.digests import picture_digest, spelled
from cardgen.graphics.geometry import Box
from cardgen.text.characters import with_plain_line_ends
from cardgen.text.fonts import Fonts
from cardgen.text.markup import Markup
from cardgen.text.measured import Icon, Measured
from cardgen.text.measuring import Measurer
from cardgen.text.paragraph import Paragraph
from cardgen.text.spans import Span
from cardgen.text.style import Align, Features, Style, TextStyle, Wrap

if TYPE_CHECKING:
    from cardgen.text.stacking.blocks import Blocks
    from cardgen.text.stacking.stack import Stack

__all__ = ["Align", "Measured", "Paragraph", "Style", "Typesetter", "Wrap"]

Icons = Mapping[str, Icon]
# A layer's text whatever its size, and at one size. The second of each is for a text with lists or tables.
ReadText: TypeAlias = "Measured | Blocks"
SetText: TypeAlias = "Paragraph | Stack"
_MAY_HOLD_BLOCKS = lazy(r"-:?\s{0,40}\||\|\s{0,40}:?-|<(?i:ul|ol|li)\b")


class Typesetter:
    """Sets text in one language. `icons` maps each token to a function that gives its picture in a colour.

    `features` apply to every text, before those of its style.
    """

    def __init__(
        self,
        fonts: Fonts,
        lang: str,
        icons: Icons | None = None,
        styles: Mapping[str, TextStyle] | None = None,
        features: Features = (),
    ) -> None:
        self.fonts, self.lang, self.icons = fonts, lang, icons or {}
        self.markup = Markup(self.icons, styles, resolve_language(lang).base == "ja")
        self._measurer = Measurer(fonts, lang, self.icon, features)

    def icon(self, span: Span) -> Icon:
        return span.picture or self.icons[span.text]

    def set(self, text: str | Sequence[Span], style: Style, width: float = math.inf) -> Paragraph:
        """The text broken to `width` mm. Its own `width` is greater if a word cannot be broken."""
        return Paragraph(self.measure(text, style), style, width)

    def fit(
        self,
        text: str | ReadText,
        style: Style,
        width: float,
        height: float,
        floor: float,
        lines: float,
        avoid: Sequence[Box] = (),
    ) -> SetText:
        """The largest size down to `floor`, in quarter points, that fits; or else the text at `floor`."""
        measured = self.measure(text, style) if isinstance(text, str) else text
        best = self.rest(measured, style, width, avoid, 0)
        if floor >= style.size or best.fits(width, height, lines):
            return best

        def at_size(size: float) -> SetText:
            return self.rest(measured, style._replace(size=size), width, avoid, 0)

        tried = Memo(at_size)
        return tried[largest_fitting(floor, style.size, lambda size: tried[size].fits(width, height, lines))]

    def rest(self, measured: ReadText, style: Style, width: float, avoid: Sequence[Box], start: int) -> SetText:
        """The text from `start` on, which is 0 or the `rest` of a cut."""
        if isinstance(measured, Measured):
            return Paragraph(measured, style, width, avoid, start)
        from cardgen.text.stacking.stack import Stack

        return Stack(measured, style, width, avoid, start)

    def read(self, text: str, style: Style) -> ReadText:
        """As `measure`, but with the text's lists and tables."""
        if not (style.bullets or (("|" in text or "<" in text) and _MAY_HOLD_BLOCKS.search(text))):
            return self.measure(text, style)
        # A deck with no list or table need not wait for their code.
        from cardgen.text.stacking.blocks import read_blocks

        limits.TEXT_LENGTH.check(len(text))
        text = _tidied(text).strip("\n")
        blocks = read_blocks(text, style, self.markup, self._measurer.measure)
        if blocks and style.curve:
            return blocks.as_one_text()
        return blocks or self.measure(text or [], style)

    def measure(self, text: str | Sequence[Span], style: Style) -> Measured:
        remarks: list[Diagnostic] = []
        if isinstance(text, str):
            limits.TEXT_LENGTH.check(len(text))
            text = _tidied(text).strip("\n")
            spans = self.markup.parse(text, remarks) if style.markup else [Span(text)]
        else:
            spans = [span.with_text(_tidied(span.text)) for span in text]
        measured = self._measurer.measure(spans, style)
        if remarks:
            measured.remarks = [*remarks, *measured.remarks]
        return measured

    def shown(self, measured: ReadText) -> str:
        """What a text shows, for `--since`: its words, their styles, its icons and its fonts."""
        shown, fonts = "", set()
        for span in measured.spans:
            shown += picture_digest(self.icon(span)(BLACK)) if span.icon else spelled(span.text)
            shown += _shown_style(span[1:])
        for segment in measured.segments:
            if segment.font:
                fonts.add(segment.font.font.key)
        return shown + " ".join(sorted(fonts))


@lru_cache(maxsize=1024)
def _shown_style(values: tuple[object, ...]) -> str:
    """Only the styles that are set are named, so that a new kind of style changes no digest."""
    named = [(field, value) for field, value in zip(Span._fields[1:], values, strict=True) if value]
    return spelled(named) if named else ""


def largest_fitting(floor: float, too_large: float, fits: Callable[[float], bool]) -> float:
    """In quarter points; or else `floor`."""
    if not fits(floor):
        return floor
    best, low, high = floor, math.floor(floor * 4), math.ceil(too_large * 4)
    while high - low > 1:
        middle = (low + high) // 2
        if fits(middle / 4):
            best, low = middle / 4, middle
        else:
            high = middle
    return best


def _tidied(text: str) -> str:
    return text if text.isprintable() else with_plain_line_ends(text).replace("\t", " ")
