"""The two-sided page from which a printer's corrections are read.

Offsets are read on the back, where --offset is defined, against marks that look the same however the paper was
turned. So the readings hold even if the page was printed with the wrong flip.
"""

import re
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.base.diagnostics import Problem, Report
from cardgen.base.project import Project
from cardgen.graphics import paths
from cardgen.graphics.color import BLACK, Color
from cardgen.graphics.frame import Frame, Group, Item, Shape, Stroke
from cardgen.graphics.geometry import PAPER_SIZES, Box, Size, Transform
from cardgen.pdf.document import Document
from cardgen.sheets.gauges import INKS, POINTER, Gauges, circle, line, typed
from cardgen.sheets.imposition import correction, page_mirror
from cardgen.sheets.product import Product
from cardgen.sheets.settings import PrintSettings
from cardgen.text.fonts import Fonts
from cardgen.text.label import label
from cardgen.text.typeset import Style, Typesetter
from cardgen.words import Words, load_words

_GREY = Color(0.35, 0.35, 0.35)
_RING = Stroke(BLACK, 0.2)
# A flag stays on one line with its value, and a number with its unit.
_UNBROKEN = re.compile(r"(--[a-z]+|\d(?= mm)) ")
_MARGIN_MM = 6
_LEAST_REACH_MM, _FULL_REACH_MM = 34, 90


class _Paragraph(NamedTuple):
    """`size` is relative to that of plain text."""

    text: str
    size: float = 1
    bold: bool = False
    color: Color = BLACK


def calibration_page(
    settings: PrintSettings, lang: str, printer: str | None, project: Project, report: Report
) -> Product:
    setter = Typesetter(Fonts(), lang)
    words = load_words(lang, project, report, lambda text: setter.measure(text, Style()))
    report.raise_errors()
    page = _Page(settings, setter, words)
    document = Document(words("calibration.title"), lang, duplex=settings.flip)
    centered = Transform.move(settings.page.width / 2, settings.page.height / 2)
    # As on a sheet of cards, the back is upright when the paper is turned over sideways.
    turn = Transform.turn(0 if page_mirror(settings).vertical else 180)
    front, back = page.front(), page.back(_command(settings, lang, printer, words))
    for items, placed, is_back in ((front, centered, False), (back, turn.then(centered), True)):
        document.add_frame(Frame(settings.page, (Group(tuple(items), placed.then(correction(settings, is_back))),)))
    advice = words("advice.calibration", paper=settings.paper, edge=words(f"advice.{settings.flip}"))
    return Product("calibration.pdf", document.finish(), words("contents.calibration", flags=page.flags), (advice,))


def _command(settings: PrintSettings, lang: str, printer: str | None, words: Words) -> str:
    """What gives this page again, up to the readings."""
    name = printer if printer and printer.isascii() and len(printer) <= 20 else words("calibration.printer_name")
    page = settings.page
    parts = ["cardgen calibrate", f'--printer "{name}"' if " " in name else f"--printer {name}"]
    if page != PrintSettings().page:
        named = next((name for name, size in PAPER_SIZES.items() if size == page), None)
        parts.append(f"--paper {named or 'x'.join(map(typed, page))}")
    if lang != "en":
        parts.append(f"--lang {lang}")
    return " ".join(parts)


class _Page:
    """A square of gauges between two bands of text, about the origin at the page's centre."""

    def __init__(self, settings: PrintSettings, setter: Typesetter, words: Words) -> None:
        self._settings, self._setter, self._words = settings, setter, words
        shrink = max(100, *settings.scale) / 100
        self._half = Size(*(side / 2 / shrink - _MARGIN_MM for side in settings.page))
        self._reach = min(_FULL_REACH_MM, min(self._half), max(self._half) * 0.68)
        if self._reach < _LEAST_REACH_MM:
            raise self._too_small()
        self._zoom = self._reach / _FULL_REACH_MM
        self._gauges = Gauges(settings, self._setter, self._reach)
        self._dot = 9 + self._reach * 0.42
        offset, scale = (",".join(map(typed, values)) for values in (settings.offset, settings.scale))
        self.flags = f"--offset {offset} --scale {scale} --flip {settings.flip}"

    def front(self) -> list[Item]:
        word, page = self._word, self._settings.page
        orientation = word("portrait" if page.height >= page.width else "landscape")
        now = word("settings", paper=self._settings.paper, orientation=orientation, flags=self.flags)
        heading = [_Paragraph(word("title"), 2, True), _Paragraph(word("print")), _Paragraph(now, 0.85, color=_GREY)]
        step = [_Paragraph(word("size"), 1.4, True), _Paragraph(word("size_how", length=self._gauges.length))]
        items = [*self._gauges.scale_ladders(), *self._gauges.pointers(), *self._bands(heading, step)]
        items += [circle(self._dot, self._dot, 1.5 + 3.5 * self._zoom, BLACK), *self._arrow(1)]
        for x, y in self._corners():
            items += [line(POINTER, (x - 2.5, y), (x + 2.5, y)), line(POINTER, (x, y - 2.5), (x, y + 2.5))]
        return items

    def back(self, command: str) -> list[Item]:
        word, mirror = self._word, page_mirror(self._settings)
        flags = "--scale ____,____ --offset ____,____ --flip ____"
        reading = [_Paragraph(word("position"), 1.4, True), _Paragraph(word("position_how"))]
        typing = [
            _Paragraph(word("enter"), 1.4, True),
            _Paragraph(f"{command} {flags}", 1, True, INKS[0]),
            _Paragraph(word("enter_how"), 0.85, color=_GREY),
        ]
        items = [*self._gauges.offset_ladders(1 if mirror.vertical else -1), *self._bands(reading, typing)]
        items += [*self._arrow(2), circle(0, 0, 1.5, None, _RING), circle(0, 0, 4, None, _RING)]
        items += [circle(x, y, 1.5, None, _RING) for x, y in self._corners()]
        other = "short" if self._settings.flip == "long" else "long"
        radius, size = 3.5 + 6.5 * self._zoom, 4 + 7 * self._zoom
        for flip, x, y in ((self._settings.flip, -self._dot, self._dot), (other, self._dot, -self._dot)):
            items.append(circle(x, y, radius, None, Stroke(BLACK, 0.35)))
            items += label(self._setter, word("dot"), x, y - radius - size * 0.25, size * 0.75, "center", _GREY)
            items += label(self._setter, f"--flip {flip}", x, y + radius + size * 0.3, size, "center", bold=True)
        if self._zoom > 0.7:
            example = self._gauges.example()
            for key, y in (("example", -15), ("example_reading", 15)):
                example += label(self._setter, word(key), 0, y, size * 0.75, "center", _GREY)
            items.append(Group(tuple(example), Transform.move(-self._dot, -self._dot)))
        at = self._reach * 0.3 + 6
        for axis, name, (x, y) in ((0, "X", (-9, -at)), (0, "X", (-9, at)), (1, "Y", (-at, -9)), (1, "Y", (at, -9))):
            items += label(self._setter, name, x, y, size * 1.4, "center", INKS[axis], True)
        return items

    def _word(self, key: str, **values: object) -> str:
        return self._words(f"calibration.{key}", **values)

    def _corners(self) -> list[tuple[float, float]]:
        """Crosses and rings here show a sheet that was fed askew."""
        return [(x * (self._half.width - 3), y * (self._half.height - 3)) for x in (-1, 1) for y in (-1, 1)]

    def _arrow(self, number: int) -> list[Item]:
        height, size = 1.5 + 4 * self._zoom, 4 + 3.5 * self._zoom
        tip = max(1 - height - self._reach, -self._half.height)
        corners = [(0, tip), (height * 0.6, tip + height), (-height * 0.6, tip + height)]
        text = f"{self._word('top')} · {self._word('page', number=number)}"
        triangle = Shape(paths.polyline(corners, closed=True), BLACK if number == 1 else None, _RING)
        return [triangle, *label(self._setter, text, height, tip + height * 0.6, size, bold=True)]

    def _bands(self, first: Sequence[_Paragraph], second: Sequence[_Paragraph]) -> list[Item]:
        """Above and below the gauges, or to their left and right, in the largest type that fits both."""
        half, near = self._half, self._reach + 2 + 2 * self._zoom
        upright = half.height >= half.width
        across = min(min(half) - 7, self._reach - 3)
        arrow_room = 2 * self._zoom if upright else 0
        depth = min(max(half) - near - arrow_room, 55)
        boxes = [Box(-across, y, 2 * across, depth) for y in (-near - depth - arrow_room, near)]
        if not upright:
            boxes = [Box(box.y, box.x, box.height, box.width) for box in boxes]
        for quarters in range(42, 15, -1):
            columns = [self._column(text, box, quarters / 4) for text, box in zip((first, second), boxes, strict=True)]
            if all(columns):
                return [item for column in columns for item in column]
        raise self._too_small()

    def _column(self, paragraphs: Sequence[_Paragraph], box: Box, size: float) -> list[Item]:
        """The text at mid height in the box; nothing if it does not fit."""
        items, y = [], 0.0
        for text, share, bold, color in paragraphs:
            style = Style(size=size * share, bold=bold, line_height=1.35, wrap="phrase")
            paragraph = self._setter.set(_UNBROKEN.sub("\\1\xa0", text), style, box.width)
            if not paragraph.fits(box.width, box.height - y):
                return []
            items += paragraph.draw(0, y, box.width, color=color)
            y += paragraph.height + size * 0.14
        return [Group(tuple(items), Transform.move(box.x, box.y + max(0, box.height - y) / 2))]

    def _too_small(self) -> Problem:
        own = [place for key, place in self._words.places.items() if key.startswith("calibration.")]
        if own and self._reach >= _LEAST_REACH_MM:
            hint = "shorten the texts under `calibration`, or use a larger --paper"
            message = f"the calibration page's texts do not fit {self._settings.paper}"
            return Problem(message, own[0], hint, code="text-overflow")
        message = f"the calibration page does not fit {self._settings.paper}"
        hint = "calibrate on paper of at least 89 x 127 mm, fed from the same tray"
        return Problem(message, hint=hint, code="does-not-fit-paper")
