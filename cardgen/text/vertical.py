"""Vertical text: which characters stand upright in a column, and which lie on their side."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache

from cardgen.graphics.color import Color
from cardgen.graphics.frame import Drawing, Group, Image, Picture
from cardgen.graphics.geometry import Box, Transform
from cardgen.text.characters import clusters, is_typed_as_emoji
from cardgen.text.fonts.font import Font, Shaping
from cardgen.text.fonts.stack import Stretch
from cardgen.text.measured import Icon
from cardgen.text.upright_fonts import in_cell, vertical

# Unicode's Vertical_Orientation (UAX #50). These are U, Tu and Tr; all others lie on their side.
_UPRIGHT = re.compile(
    "[§©®±¼-¾×÷\u02ea\u02eb\u1100-\u11ff\u1401-\u167f\u18b0-\u18ff‖†‡‰‱※‼⁂⁇-⁉⁑"
    "\u2100\u2101\u2103-\u2109\u210f\u2113\u2114\u2116\u2117\u211e-\u2123\u2125\u2127\u2129\u212e\u2135-\u213f"
    "\u2145-\u214a\u214c\u214d\u214f-\u2189∞∴∵\u2300-\u2307\u230c-\u231f\u2324-\u232b\u237d-\u239a\u23be-\u23cd\u23cf"
    "\u23d1-\u23db\u23e2-\u2422\u2424-\u24ff\u25a0-\u2619\u2620-\u2767\u2776-\u2793\u2b12-\u2b2f\u2b50-\u2b59\u2b97"
    "\u2bb8-\u2bd1\u2bd3-\u2beb\u2bf0-\u2bff\u2e50\u2e51\u2e80-\ua4cf\ua960-\ua97f\uac00-\ud7ff\ue000-\ufaff"
    "\ufe10-\ufe1f\ufe30-\ufe48\ufe50-\ufe57\ufe59-\ufe62\ufe67-\ufe6f\uff01-\uff0c\uff0e-\uff1b\uff1f-\uff60"
    "\uffe0-\uffe7\U0001afb0-\U0001b2ff\U0001d000-\U0001d1ff\U0001d2e0-\U0001d37f\U0001f000-\U0001f7ff"
    "\U0001f900-\U0001faff\U00020000-\U0003fffd\U000f0000-\U0010fffd]"
)
# Tr: upright only if the font has a vertical form for them.
_NEED_A_FORM = re.compile("[\u2329\u232a〈-】〔-〟〰゠ー\ufe59-\ufe5e（）：；［］＿｛-｠￣]")
# 縦中横: one or two digits, a digit with its sign, or !? and the like. A longer number or a word stays on its side.
_SIDE_BY_SIDE = re.compile(
    """
    (?<![A-Za-z0-9]) (?<![0-9][.,:])
    (?: [-+−][0-9] | (?<!(?<![0-9])[-−]) [0-9]{1,2} | (?<![!?]) [!?]{2} (?![!?]) )
    (?![A-Za-z0-9\ufe0f\u20e3] | [.,:][0-9])
    """,
    re.VERBOSE,
)


def oriented(text: str, stretches: Sequence[Stretch]) -> Iterator[Stretch]:
    """The stretches, divided so that whatever stands upright has a font of its own."""
    for start, end, styled in stretches:
        if styled is None:
            yield start, end, None
            continue
        pieces: list[tuple[int, int, Font]] = []
        for first, last, font in _cells(text, start, end, styled.font):
            if pieces and font is pieces[-1][2] and font is not in_cell(styled.font):
                first = pieces.pop()[0]
            pieces.append((first, last, font))
        yield from ((first, last, styled._replace(font=font)) for first, last, font in pieces)


def _cells(text: str, start: int, end: int, font: Font) -> Iterator[tuple[int, int, Font]]:
    position = done = start
    for cluster in clusters(text[start:end]):
        if position == done:
            if together := _SIDE_BY_SIDE.match(text, position):
                done = min(together.end(), end)
                yield position, done, in_cell(font)
            else:
                done = position + len(cluster)
                yield position, done, _font_for(cluster, font)
        position += len(cluster)
        done = max(done, position)


@lru_cache(maxsize=8192)
def _font_for(cluster: str, font: Font) -> Font:
    if not (_UPRIGHT.match(cluster) or is_typed_as_emoji(cluster)):
        return font
    upright = vertical(font)
    if _NEED_A_FORM.match(cluster):
        has_form = upright is not None and _first_glyph(upright, cluster) != _first_glyph(font, cluster)
        return upright if upright and has_form else font
    return upright or in_cell(font)


def _first_glyph(font: Font, cluster: str) -> int:
    return font.shape(cluster, 0, len(cluster), Shaping("ja"))[0].glyphs[0].id


def upright_icon(icon: Icon) -> Icon:
    """Turned like an upright letter. It fits a square of one em, so that a wide one stays in its column."""

    def turned(color: Color) -> Picture:
        picture = icon(color)
        longer = max(picture.width, picture.height)
        width, height = picture.width / longer, picture.height / longer
        image = Image(picture, Box((height - width) / 2, (1 - height) / 2, width, height))
        return Drawing(f"upright {picture.key}", height, 1, (Group((image,), Transform.turn(-90, image.box.center)),))

    return turned
