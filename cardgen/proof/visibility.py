"""Text and icons that are covered, cut off by a clip, or too faint against what lies behind them.

Ranges of colour settle most signs. The rest are looked at point by point, on the ink of each letter.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from cardgen.base.diagnostics import Place
from cardgen.graphics.color import WHITE, Color
from cardgen.graphics.geometry import MM_PER_POINT, Box
from cardgen.proof.findings import Findings
from cardgen.proof.marks import FINE_MM, Mark, PictureMark, cells_of
from cardgen.proof.placing import WATERMARK_OPACITY
from cardgen.proof.signs import Icon, InkPoint, Letter, Words
from cardgen.proof.tones import (
    HIDING_OPACITY,
    STRICTEST_CONTRAST,
    Tones,
    contrast,
    is_visible,
    opacity_of,
    painted,
)

# The least contrast for text from each size in points.
_LEAST_CONTRAST = ((36, 1.15), (14, 1.4), (0, STRICTEST_CONTRAST))
# Nothing is asked of a large watermark, and less of a small one.
_WATERMARK_POINTS, _SMALL_WATERMARK_CONTRAST = 14, 1.4
# An icon is known by its shape and hue, and an ornament is often only a shade off its ground.
_INLINE_ICON_CONTRAST, _ICON_CONTRAST = 1.4, 1.15
_DISTINCT_CHANNEL = 0.3
# The share of its ink that a letter, or an `image` layer, may lose.
_HIDDEN_SHARE, _HIDDEN_SHARE_OF_PICTURE = 0.3, 0.5
_FAINT_SHARE, _FAINT_SHARE_OF_ICON = 0.6, 0.97
_MOST_QUOTED = 30
# The code of the warning that each `allow` turns off.
_CODES = {"hidden": "covered", "contrast": "low-contrast"}


class _Scene(NamedTuple):
    """The marks under and over some part of a sign."""

    under: Sequence[Mark]
    over: Sequence[Mark]

    def tones(self, box: Box) -> Iterator[tuple[tuple[Tones, ...], tuple[Tones, ...]]]:
        """What lies under and over the box: at first by geometry, and then with the pixels of one picture more."""
        cells = cells_of(box, FINE_MM)
        under = {mark: mark.in_cells[cells] for mark in self.under}
        later = {mark: mark.in_cells[cells] for mark in self.over}

        def known() -> tuple[tuple[Tones, ...], tuple[Tones, ...]]:
            return tuple(filter(None, map(under.get, self.under))), tuple(filter(None, map(later.get, self.over)))

        yield known()
        for found, marks in ((later, self.over), (under, reversed(self.under))):
            for mark in marks:
                tones = found[mark]
                if tones is None:
                    continue
                if isinstance(mark, PictureMark):
                    tones = found[mark] = mark.pixels_in_cells[cells]
                    yield known()
                    # What shows through the gaps of a ground is looked at only where a letter needs it.
                    if found is under and tones and tones.high.alpha == 1:
                        return
                elif tones.low.alpha == 1:
                    return

    def near(self, box: Box) -> "_Scene":
        under = [mark for mark in self.under if mark.bounds.overlaps(box)]
        return _Scene(under, [mark for mark in self.over if mark.bounds.overlaps(box)])

    def ground_at(self, x: float, y: float) -> Color:
        colors = []
        for mark in reversed(self.under):
            if color := mark.color_at(x, y):
                colors.append(color)
                if color.alpha == 1:
                    break
        return painted(reversed(colors), WHITE)


class _Judge:
    """Looks at one sign. `edges` are the colours of its outline and shadows."""

    def __init__(self, sign: Words | Icon, marks: Sequence[Mark], least: float, edges: Sequence[Color] = ()) -> None:
        self._least, self._edges, self._is_icon = least, edges, isinstance(sign, Icon)
        self._sign, allow = sign, sign.around.allow
        self._minds_contrast, self._minds_hiding = "contrast" not in allow, "hidden" not in allow
        is_picture = isinstance(sign, Icon) and not sign.is_inline
        # Cropping a picture is usual, and so is a smaller emblem in the middle of it.
        self._clips = () if is_picture or not self._minds_hiding else sign.around.clips
        self._hidden_share = _HIDDEN_SHARE_OF_PICTURE if is_picture else _HIDDEN_SHARE
        later = [
            mark
            for mark in marks[sign.above :]
            if mark.place not in (None, sign.place)
            and "hidden" not in mark.around.allow
            and not (is_picture and sign.bounds.grown(-0.05).holds(mark.bounds))
        ]
        self.scene = _Scene(marks[: sign.above], later if self._minds_hiding else []).near(sign.bounds.grown(0.5))
        self.cut: dict[Place | None, list[Letter]] = {}
        self.covered: dict[Place | None, list[Letter]] = {}
        self.faint: list[Letter] = []
        # The colour and ground of the first faint letter.
        self.example: tuple[Color, Color] | None = None

    def is_clear(self, box: Box, colors: Sequence[Sequence[Color]]) -> bool:
        """Whether nothing can be wrong within the box. One colour from each group must stand out."""
        if not all(clip.holds(box) for clip, _ in self._clips):
            return False
        groups = tuple([(*group, *self._edges) for group in colors]) if self._minds_contrast else ()
        return any(is_visible(groups, under, later, self._least) for under, later in self.scene.tones(box))

    def look_at_run(self, letters: list[Letter], box: Box, color: Color) -> None:
        """On one flat colour, with nothing over them, the first letter answers for all."""
        under, later = next(self.scene.tones(box))
        is_flat = not later and not self._clips and all(tones.low == tones.high for tones in under)
        inked = [letter for letter in letters if letter.points]
        if not is_flat:
            for letter in inked:
                if not self.is_clear(letter.box, [[color]]):
                    self.look_at(letter)
        elif inked:
            self.look_at(inked[0])
            if self.faint and self.faint[-1] is inked[0]:
                self.faint += inked[1:]

    def look_at(self, letter: Letter) -> None:
        if not letter.points:
            return
        scene, points = self.scene.near(letter.box), letter.points()
        if self._is_cut(letter, points) or self._is_covered(letter, points, scene.over) or not self._minds_contrast:
            return
        may_show = len(points) * (1 - (_FAINT_SHARE_OF_ICON if self._is_icon else _FAINT_SHARE))
        example = None
        # Every other point first, which meets the part that shows sooner.
        for x, y, color in points[::2] + points[1::2]:
            veils = [veil for mark in scene.over if (veil := mark.color_at(x, y))]
            bare = scene.ground_at(x, y)
            ground = painted(veils, bare)
            inks = [painted([ink, *veils], bare) for ink in (color, *self._edges)]
            if any(self._differ(ink, ground) for ink in inks):
                may_show -= 1
                if may_show < 0:
                    return
            else:
                example = inks[0], ground
        self.faint.append(letter)
        self.example = self.example or example

    def _differ(self, ink: Color, ground: Color) -> bool:
        if contrast(ink, ground) >= self._least:
            return True
        return self._is_icon and max(abs(a - b) for a, b in zip(ink, ground, strict=True)) >= _DISTINCT_CHANNEL

    def _is_cut(self, letter: Letter, points: list[InkPoint]) -> bool:
        for clip, place in self._clips:
            if not clip.holds(letter.box):
                lost = sum(not clip.contains(x, y) for x, y, _ in points)
                if lost >= len(points) * self._hidden_share:
                    self.cut.setdefault(place, []).append(letter)
                    return True
        return False

    def _is_covered(self, letter: Letter, points: list[InkPoint], marks: Sequence[Mark]) -> bool:
        if not marks:
            return False
        # The points that each layer hides. Of several layers, the most opaque gets the blame.
        lost = Counter[Place | None]()
        for x, y, _ in points:
            found = [(color, mark) for mark in marks if (color := mark.color_at(x, y))]
            if opacity_of(color for color, _ in found) >= HIDING_OPACITY:
                lost[max(found, key=lambda pair: pair[0].alpha)[1].place] += 1
        if lost.total() < len(points) * self._hidden_share:
            return False
        self.covered.setdefault(lost.most_common(1)[0][0], []).append(letter)
        return True

    def report(self, findings: Findings, all_letters: Sequence[Letter]) -> None:
        what, place = "an icon" if self._is_icon else "text", self._sign.place

        def warn(message: str, hint: str, allow: str, letters: list[Letter], more: str = "") -> None:
            stretches = _stretches(letters, all_letters)
            quoted = _quoted(" … ".join(text for text, _ in stretches)) if not self._is_icon else ""
            hint = f"{hint}, or write `allow: {allow}` if it is meant"
            detail = ", ".join(filter(None, (quoted, more)))
            findings.warn(f"{what} {message}", place, hint, [box for _, box in stretches], detail, code=_CODES[allow])

        for other, letters in self.cut.items():
            warn(f"is cut off by the clip of {other}", "move it, make the group larger", "hidden", letters)
        for other, letters in self.covered.items():
            hint = f"move one of them, put the {'icon' if self._is_icon else 'text'} later in the list"
            warn(f"is covered by the layer at {other}", hint, "hidden", letters)
        if self.faint and self.example:
            ink, ground = self.example
            hint = "change its colour or its ground" + ("" if self._is_icon else ", give it an `outline`")
            warn("is too faint against what lies behind it", hint, "contrast", self.faint, f"{ink.hex} on {ground.hex}")


def _stretches(chosen: list[Letter], letters: Sequence[Letter]) -> list[tuple[str, Box]]:
    """The text and box of each stretch of neighbouring letters."""
    wanted, found = set(map(id, chosen)), []
    for is_wanted, group in groupby(letters, key=lambda letter: id(letter) in wanted or letter.text == " "):
        stretch = list(group)
        boxes = [letter.box for letter in stretch if letter.points]
        if is_wanted and boxes:
            found.append(("".join(letter.text for letter in stretch).strip(), Box.around(boxes)))
    return found


def _quoted(text: str) -> str:
    return f"`{text[:_MOST_QUOTED].rstrip(' …')}…`" if len(text) > _MOST_QUOTED else f"`{text}`"


def check_words(words: Words, texts: Sequence[Words], marks: Sequence[Mark], findings: Findings) -> None:
    """`texts` are all those of the face, in the order of painting."""
    if not words.colors:
        return
    points = words.size / MM_PER_POINT
    least = next(least for size, least in _LEAST_CONTRAST if points >= size - 0.01)
    colors, edges = words.colors, words.edges
    if all(color.alpha <= WATERMARK_OPACITY for color in colors + edges):
        if points >= _WATERMARK_POINTS:
            return
        least = _SMALL_WATERMARK_CONTRAST
    if words.is_shadow_among(texts):
        return
    for shadow in words.copies_among(texts[: texts.index(words)]):
        edges += shadow.edges
        if shadow.bounds != words.bounds:
            edges += shadow.colors
    judge, groups = _Judge(words, marks, least, edges), [[color] for color in colors]
    if judge.is_clear(words.bounds, groups):
        return
    unclear = [line for line in words.lines if not judge.is_clear(line, groups)]
    if not unclear:
        return
    letters: list[Letter] = []
    for run, box in words.runs():
        is_doubtful = not run.is_invisible and any(map(box.overlaps, unclear))
        if is_doubtful and not judge.is_clear(box, [[words.color(run)]]):
            own = list(words.letters(run))
            letters += own
            judge.look_at_run(own, box, words.color(run))
        if not run.angle:
            # An empty letter keeps the stretches of two runs apart. On an arc, each letter is a run.
            letters.append(Letter("", box))
    if not _loses_meaning(judge.faint, words):
        judge.faint.clear()
    judge.report(findings, letters)


def _loses_meaning(faint: list[Letter], words: Words) -> bool:
    """On a painting, a stop or one letter of a longer text may meet a speck of its own colour, and is still read."""
    lost = [letter.text for letter in faint if letter.text.isalnum()]
    written = sum(len(run.text.replace(" ", "")) for run in words.text.runs)
    return len(lost) > 1 or any(map(str.isdigit, lost)) or len(faint) * 4 >= written


def check_icon(icon: Icon, marks: Sequence[Mark], findings: Findings) -> None:
    if icon.around.opacity <= WATERMARK_OPACITY:
        return
    judge = _Judge(icon, marks, _INLINE_ICON_CONTRAST if icon.is_inline else _ICON_CONTRAST)
    if not judge.is_clear(icon.bounds, [icon.colors]):
        letter = icon.letter()
        judge.look_at(letter)
        judge.report(findings, [letter])
