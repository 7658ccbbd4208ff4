"""What would be hard to read, or lost to the knife, on a face that lays out well."""

from collections import Counter
from collections.abc import Hashable

from cardgen.base.diagnostics import Diagnostic
from cardgen.graphics.area import Area
from cardgen.graphics.frame import Frame
from cardgen.proof.findings import Findings
from cardgen.proof.marks import COARSE_MM, Mark, cells_of
from cardgen.proof.parts import Dissector, Parts
from cardgen.proof.placing import check_placing
from cardgen.proof.signs import Icon, Words
from cardgen.proof.sizes import check_icon_size, check_resolution, check_text_size
from cardgen.proof.tones import STRICTEST_CONTRAST, is_visible
from cardgen.proof.visibility import check_icon, check_words

# A layer that is repeated more often than this is a pattern.
_MOST_ICONS_OF_A_LAYER = 12
_MOST_REMEMBERED = 5000


class Legibility:
    """Checks faces. What it works out for one is kept for others that have the same shapes and pictures."""

    def __init__(self) -> None:
        self._start_afresh()

    def _start_afresh(self) -> None:
        self._dissector = Dissector()
        self._stands_out: dict[Hashable, bool] = {}
        self._icon_findings: dict[Hashable, Findings] = {}

    def check(self, frame: Frame, area: Area, is_whole: bool) -> tuple[Diagnostic, ...]:
        """Unless it `is_whole`, a layer was left out for an error, and what lies behind its text is not known."""
        if self._dissector.remembered + len(self._stands_out) + len(self._icon_findings) > _MOST_REMEMBERED:
            self._start_afresh()
        parts, findings = self._dissector.parts_of(frame), Findings()
        for picture in parts.pictures:
            check_resolution(picture, findings)
        check_placing(parts.texts, area, findings)
        for words in parts.texts:
            check_text_size(words, parts.texts, findings)
            if is_whole and not self._is_plain_to_see(words, parts.marks):
                check_words(words, parts.texts, parts.marks, findings)
        if parts.icons and is_whole:
            self._check_icons(parts, findings)
        for code in parts.codes:
            # Most decks have no QR code, and start sooner without its checks.
            from cardgen.proof.qr_codes import check_code

            check_code(code, parts, area, is_whole, findings)
        return tuple(findings.values())

    def _is_plain_to_see(self, words: Words, marks: list[Mark]) -> bool:
        """The quick answer for most text: nothing lies over it, and the colour of its ground is far from its own."""
        text, around = words.text, words.around
        cells = cells_of(words.bounds, COARSE_MM)
        tones = tuple([mark.in_cells[cells] for mark in marks])
        own_colors = [run.color for run in text.runs if run.color]
        key = (words.above, around, tones, text.color, text.outline, text.shadow, *own_colors)
        stands_out = self._stands_out.get(key)
        if stands_out is None:
            under, over = tones[: words.above], tones[words.above :]
            groups = tuple([(color, *words.edges) for color in {text.color.faded(around.opacity), *words.colors}])
            stands_out = self._stands_out[key] = not any(over) and is_visible(groups, under, (), STRICTEST_CONTRAST)
        return stands_out and around.shows_all_of(words.bounds)

    def _check_icons(self, parts: Parts, findings: Findings) -> None:
        copies = Counter(icon.place for icon in parts.icons)
        for icon in parts.icons:
            if not icon.is_inline and copies[icon.place] > _MOST_ICONS_OF_A_LAYER:
                continue
            for warning in self._visibility_of(icon, parts.marks).values():
                findings.add(warning)
            # An icon among letters is judged by their size.
            is_among_letters = icon.is_inline and any(words.place == icon.place and words.size for words in parts.texts)
            if not is_among_letters:
                check_icon_size(icon, findings)

    def _visibility_of(self, icon: Icon, marks: list[Mark]) -> Findings:
        cells = cells_of(icon.bounds, COARSE_MM)
        under = tuple([mark for mark in marks[: icon.above] if mark.in_cells[cells]])
        over = tuple([mark for mark in marks[icon.above :] if mark.in_cells[cells]])
        key = (icon.mark, icon.place, under, over)
        if key not in self._icon_findings:
            self._icon_findings[key] = Findings()
            check_icon(icon, marks, self._icon_findings[key])
        return self._icon_findings[key]
