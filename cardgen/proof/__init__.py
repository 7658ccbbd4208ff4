"""What would be hard to read, or lost to the knife, on a face that lays out well.

A face is taken apart into marks (shapes and pictures) and signs (text and icons), in the order of painting.
"""

import os
from collections import Counter
from collections.abc import Hashable
from typing import Any

from cardgen.base.diagnostics import Diagnostic
from cardgen.graphics.area import Area
from cardgen.graphics.color import Color
from cardgen.graphics.frame import Drawing, Frame, Group, Image, Item, Shape, Text
from cardgen.graphics.geometry import Box, Transform
from cardgen.graphics.paths import control_bounds
from cardgen.proof.findings import Findings
from cardgen.proof.marks import COARSE_MM, Mark, PictureMark, ShapeMark, Surroundings, cells_of
from cardgen.proof.placing import check_placing
from cardgen.proof.signs import Icon, Words
from cardgen.proof.sizes import LEAST_DPI, LEAST_MM, check_icon_size, check_resolution, check_text_size
from cardgen.proof.tones import STRICTEST_CONTRAST, is_visible

# An `image` layer up to this size is an icon, unless it is repeated so often that it is a pattern.
_LARGEST_ICON_MM = 15
_MOST_ICONS_OF_A_LAYER = 12
_MOST_REMEMBERED = 5000
_ON_THE_FACE = Surroundings()


class _Parts:
    def __init__(self) -> None:
        self.marks: list[Mark] = []
        self.texts: list[Words] = []
        self.icons: list[Icon] = []
        self.findings = Findings()


class Legibility:
    """Checks faces. What it works out for one is kept for others that have the same shapes and pictures."""

    def __init__(self) -> None:
        self._known: dict[Hashable, Any] = {}

    def check(self, frame: Frame, area: Area, is_whole: bool) -> tuple[Diagnostic, ...]:
        """Unless it `is_whole`, a layer was left out for an error, and what lies behind its text is not known."""
        if len(self._known) > _MOST_REMEMBERED:
            self._known.clear()
        parts = _Parts()
        self._take_apart(frame.items, _ON_THE_FACE, parts)
        marks, texts, findings = parts.marks, parts.texts, parts.findings
        check_placing(texts, area, findings)
        for words in texts:
            least, is_small, colors = LEAST_MM / words.around.scale, False, []
            for run in words.text.runs:
                is_small = is_small or run.size < least
                if run.color:
                    colors.append(run.color)
            if is_small and not any(map(words.is_copy_of, texts[texts.index(words) + 1 :])):
                check_text_size(words, findings)
            if is_whole and not self._is_plain_to_see(words, colors, marks):
                from cardgen.proof.visibility import check_words

                check_words(words, texts, marks, findings)
        if parts.icons and is_whole:
            self._check_icons(parts)
        return tuple(findings.values())

    def _take_apart(self, items: tuple[Item, ...], around: Surroundings, parts: _Parts) -> None:
        known, marks = self._known, parts.marks
        for item in items:
            if type(item) is Text:
                if item.ink:
                    parts.texts.append(Words(item, around, len(marks)))
            elif type(item) is Shape:
                key: Hashable = (item, around)
                marks.append(known.get(key) or known.setdefault(key, ShapeMark(item, around)))
            elif type(item) is Image:
                self._add_picture(item, around, parts)
            elif isinstance(item, Group):
                key = (item[1:], around)
                inside = known.get(key) or known.setdefault(key, around.inside(item))
                if item.is_face:
                    key = (id(item.items), inside)
                    marks.append(known.get(key) or known.setdefault(key, _face_as_picture(item, inside)))
                else:
                    self._take_apart(item.items, inside, parts)

    def _add_picture(self, image: Image, around: Surroundings, parts: _Parts) -> None:
        key = (image.picture.key, image.box, image.place, around)
        mark = self._known.get(key) or self._known.setdefault(key, PictureMark(image, around))
        if image.place is None and parts.texts:
            parts.icons.append(Icon(mark, parts.texts[-1].place, len(parts.marks), is_inline=True))
            return
        if mark.dpi < LEAST_DPI:
            check_resolution(mark, parts.findings)
        if mark.longer_side <= _LARGEST_ICON_MM:
            parts.icons.append(Icon(mark, image.place, len(parts.marks), is_inline=False))
        parts.marks.append(mark)

    def _is_plain_to_see(self, words: Words, run_colors: list[Color], marks: list[Mark]) -> bool:
        """The quick answer for most text: nothing lies over it, and the colour of its ground is far from its own."""
        cells, text, around, above = cells_of(words.bounds, COARSE_MM), words.text, words.around, words.above
        tones = [mark.in_cells[cells] for mark in marks]
        key = (above, around, text.color, text.outline, text.shadow, *tones, *run_colors)
        if (answer := self._known.get(key)) is None:
            groups = tuple([(color, *words.edges) for color in {text.color.faded(around.opacity), *words.colors}])
            is_bare = not any(tones[above:])
            answer = self._known[key] = is_bare and is_visible(groups, tuple(tones[:above]), (), STRICTEST_CONTRAST)
        return bool(answer) and (not around.clips or all(clip.holds(words.bounds) for clip, _ in around.clips))

    def _check_icons(self, parts: _Parts) -> None:
        from cardgen.proof.visibility import check_icon

        copies = Counter(icon.place for icon in parts.icons)
        for icon in parts.icons:
            if icon.is_inline or copies[icon.place] <= _MOST_ICONS_OF_A_LAYER:
                under, over = parts.marks[: icon.above], parts.marks[icon.above :]
                key = (icon.mark, icon.place, _near(icon, under), _near(icon, over))
                if key not in self._known:
                    self._known[key] = Findings()
                    check_icon(icon, parts.marks, self._known[key])
                for warning in self._known[key].values():
                    parts.findings.add(warning)
                is_small_with_its_text = icon.is_inline and any(t.place == icon.place and t.size for t in parts.texts)
                if not is_small_with_its_text:
                    check_icon_size(icon, parts.findings)


def _near(icon: Icon, marks: list[Mark]) -> tuple[Mark, ...]:
    cells = cells_of(icon.bounds, COARSE_MM)
    return tuple([mark for mark in marks if mark.in_cells[cells]])


def _face_as_picture(group: Group, inside: Surroundings) -> Mark:
    """Another card's face is judged on its own card. Here it is only a picture."""
    box = control_bounds(group.clip) if group.clip else Box(0, 0, 1, 1)
    moved = Group(group.items, Transform.move(-box.x, -box.y))
    picture = Drawing(f"face {os.urandom(8).hex()}", *box.size, (moved,))
    return PictureMark(Image(picture, box, place=group.place), inside)
