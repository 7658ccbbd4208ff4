"""Where pieces go on a sheet. Arithmetic only."""

import math
from collections.abc import Iterator
from itertools import product
from typing import Literal, NamedTuple

from cardgen.base.diagnostics import Problem
from cardgen.graphics.geometry import Box, Size, Transform
from cardgen.graphics.outline import HEX_LENGTH, Outline
from cardgen.sheets.registration import Registration, registration_for
from cardgen.sheets.settings import PrintSettings
from cardgen.sheets.slots import Mirror, SheetLayout, Slot

# The bleed that pieces get where there is room for it, unless --bleed says otherwise.
_USUAL_BLEED_MM = 2.0
_FOLD_GUTTER_MM = 3.0
# Room round the grid for its bleed and marks.
_COMFORT_MM = 3.0
# Between a piece and a pre-cut slot or a paper that counts as its size.
_SAME_SIZE_MM = 0.5
# A punch needs paper to hold round each circle.
_PUNCH_ROOM_MM = 4.0
# A machine cuts round each piece, and would tear a cut that it had already made.
_MACHINE_GAP_MM = 1.25
_MACHINE_BLEED_MM = 1.0


def correction(settings: PrintSettings, back: bool = False) -> Transform:
    """The printer's scale, about the page's centre; then, for a back page, its offset."""
    page = settings.page
    scale = Transform.scale(settings.scale[0] / 100, settings.scale[1] / 100, (page.width / 2, page.height / 2))
    return scale.then(Transform.move(*settings.offset)) if back else scale


def usable_area(settings: PrintSettings) -> Box:
    top, right, bottom, left = settings.margin
    width, height = settings.page
    within_margins = Box(left, top, max(0, width - left - right), max(0, height - top - bottom))
    return correction(settings).inverse().bounds(within_margins)


def page_mirror(settings: PrintSettings, about: Box | None = None) -> Mirror:
    """The edge named by `flip` is the binding edge."""
    page = settings.page
    vertical = (page.height >= page.width) == (settings.flip == "long")
    return Mirror(vertical, (about or Box(0, 0, *page)).center[0 if vertical else 1])


def wanted_bleed(settings: PrintSettings) -> float:
    return _USUAL_BLEED_MM if settings.bleed is None else settings.bleed


def allowed_turns(settings: PrintSettings) -> tuple[bool, ...]:
    return {"always": (True,), "never": (False,)}.get(settings.turn, (False, True))


def whole_page_layout(outline: Outline, settings: PrintSettings) -> SheetLayout | None:
    """For a piece of the paper's own size."""
    if outline.kind != "rectangle" or settings.paper.slots:
        return None
    page = Box(0, 0, *settings.page)
    for angle, size in ((0, outline.size), (90, outline.size.turned())):
        if math.dist(size, page.size) <= _SAME_SIZE_MM:
            # The bleed is off the page, until a printer's corrections bring some of it on.
            bleed, slots = wanted_bleed(settings), (Slot(page, angle),)
            mirror = page_mirror(settings)
            return SheetLayout(page.size, page, slots, mirror, bleed, page.grown(bleed), is_whole_page=True)
    return None


def plan_layout(outline: Outline, settings: PrintSettings, folded: bool) -> SheetLayout:
    """The layout that holds the most pieces of this outline."""
    if settings.paper.slots:
        return _precut_layout(outline, settings, folded)
    registration = registration_for(settings)
    if registration and folded:
        hint = "choose other --backs or other --marks"
        raise Problem("a cutting machine cannot find its marks on a folded sheet", hint=hint, code="bad-flag")
    choices: list[SheetLayout] = []
    for turned in allowed_turns(settings):
        choices += _layouts(outline, settings, turned, folded, registration)
        if choices and settings.orientation != "auto":
            # The orientation was asked for, so the cards follow it.
            break
    if not choices:
        raise _too_large(outline, settings, folded, registration)
    return max(choices, key=_merit)


def _merit(layout: SheetLayout) -> tuple[int, bool, float]:
    has_reliable_marks = layout.registration is None or layout.registration.is_reliable
    return len(layout.slots), has_reliable_marks, min(*_room(layout.usable, layout.bounds), _COMFORT_MM)


def _too_large(outline: Outline, settings: PrintSettings, folded: bool, registration: Registration | None) -> Problem:
    extras = [f"{settings.bleed:g} mm of bleed"] if settings.bleed else []
    if folded:
        extras.append("its back beside it")
    usable = usable_area(settings).size
    hint = f"the margins leave {usable}; check the card's size, or use a larger --paper or a smaller --margin"
    if registration:
        extras.append("registration marks round it")
        hint = f"the marks leave {registration.area.size} without its corners; use a larger --paper, or other --marks"
    elif max(settings.paper.size) < 25:
        hint = "paper sizes are in mm; write inches as 8.5x11in"
    piece = f"a {'card' if outline.kind == 'rectangle' else 'piece'} of {outline.size}"
    if extras:
        piece += f" with {' and '.join(extras)}"
    return Problem(f"{piece} does not fit {settings.paper}", hint=hint, code="does-not-fit-paper")


def _room(outer: Box, inner: Box) -> tuple[float, ...]:
    sides = inner.x - outer.x, inner.y - outer.y, outer.right - inner.right, outer.bottom - inner.bottom
    return tuple(round(side, 6) for side in sides)


class _Pattern(NamedTuple):
    """Boxes of one size, `pitch` apart. Every second row, or column, may be moved along by half a step."""

    cell: Size
    pitch: Size
    staggered: Literal["", "rows", "columns"] = ""

    def transposed(self) -> "_Pattern":
        return _Pattern(self.cell.turned(), self.pitch.turned(), "rows" if self.staggered == "columns" else "columns")

    def filling(self, room: Size) -> list[Box]:
        """As many as fit, from the origin, in reading order."""
        if self.staggered == "columns":
            boxes = [Box(b.y, b.x, *self.cell) for b in self.transposed().filling(room.turned())]
            return sorted(boxes, key=lambda box: (round(box.y, 6), box.x))
        boxes = []
        for row in range(_count(room.height, self.cell.height, self.pitch.height)):
            shift = self.pitch.width / 2 if self.staggered and row % 2 else 0
            for column in range(_count(room.width - shift, self.cell.width, self.pitch.width)):
                boxes.append(Box(shift + column * self.pitch.width, row * self.pitch.height, *self.cell))
        return boxes


def _count(room: float, side: float, pitch: float) -> int:
    return max(0, math.floor((room - side) / pitch + 1e-9) + 1)


def _patterns(outline: Outline, turned: bool, spacing: float, straight_cuts: bool) -> Iterator[_Pattern]:
    cell = outline.size.turned() if turned else outline.size
    if outline.kind == "hex":
        pointed, step = Size(*sorted(cell)), min(cell) + spacing
        if straight_cuts:
            # Corner to corner, with triangles of waste between them, every side lies on a line across the sheet.
            nested = _Pattern(pointed, Size(step, step * HEX_LENGTH), "columns")
        else:
            nested = _Pattern(pointed, Size(step, step / HEX_LENGTH), "rows")
        yield nested if cell == pointed else nested.transposed()
        if straight_cuts:
            return
    yield _Pattern(cell, Size(cell.width + spacing, cell.height + spacing))


def _spacing(outline: Outline, settings: PrintSettings, by_machine: bool) -> float:
    """From one cut to the next. Only straight sides can be shared."""
    if outline.kind in ("circle", "svg"):
        spacing = 2 * wanted_bleed(settings) + settings.gap
    else:
        spacing = 2 * (settings.bleed or 0) + settings.gap
    if by_machine:
        return max(spacing, _MACHINE_GAP_MM)
    return max(spacing, _PUNCH_ROOM_MM) if outline.kind == "circle" else spacing


def _layouts(
    outline: Outline, settings: PrintSettings, turned: bool, folded: bool, registration: Registration | None
) -> Iterator[SheetLayout]:
    area = usable = usable_area(settings)
    mirror = page_mirror(settings, usable if folded else None)
    # Fronts lie left of the fold or below it.
    if folded and mirror.vertical:
        area = usable._replace(width=usable.width / 2)
    elif folded:
        area = usable._replace(y=mirror.at, height=usable.height / 2)
    asked = settings.bleed or 0
    bleed = _MACHINE_BLEED_MM if registration and settings.bleed is None else wanted_bleed(settings)
    room = area.grown(-asked)
    size = outline.size.turned() if turned else outline.size
    if outline.kind in ("circle", "svg") and area.grown(-bleed).holds(Box(area.x + bleed, area.y + bleed, *size)):
        # These share no cuts, so each gets its whole bleed.
        room = area.grown(-bleed)
    if registration:
        room = registration.area.grown(min(0, settings.mark_inset - max(settings.margin) - asked))
    spacing = _spacing(outline, settings, bool(registration))
    for pattern in _patterns(outline, turned, spacing, settings.marks == "lines"):
        if registration:
            boxes = _between_marks(pattern, room, registration, bleed)
        else:
            boxes = _centered(pattern.filling(room.size), room)
        if not boxes:
            continue
        if folded:
            boxes = _near_the_fold(boxes, mirror, max(asked, _FOLD_GUTTER_MM))
        bounds = Box.around(boxes)
        inked = bounds.grown_by_sides(*(min(bleed, max(0, side)) for side in _room(area, bounds)))
        slots = tuple(Slot(box, 90 if turned else 0) for box in boxes)
        marks = registration.lengthened([box.grown(bleed) for box in boxes]) if registration else None
        yield SheetLayout(settings.page, usable, slots, mirror, bleed, inked, folded, marks)


def _centered(boxes: list[Box], room: Box) -> list[Box]:
    if not boxes:
        return []
    bounds = Box.around(boxes)
    dx, dy = room.x + (room.width - bounds.width) / 2, room.y + (room.height - bounds.height) / 2
    return [box.moved(dx, dy) for box in boxes]


def _near_the_fold(boxes: list[Box], mirror: Mirror, gutter: float) -> list[Box]:
    bounds = Box.around(boxes)
    dx = max(0, mirror.at - gutter - bounds.right) if mirror.vertical else 0
    dy = 0 if mirror.vertical else min(0, mirror.at + gutter - bounds.y)
    return [box.moved(dx, dy) for box in boxes]


def _between_marks(pattern: _Pattern, room: Box, registration: Registration, bleed: float) -> list[Box]:
    """Slots that come near a mark are left out, unless a row or a column fewer holds as many."""
    choices = []
    for columns, rows in product((1, 0), repeat=2):
        smaller = Size(room.width - columns * pattern.pitch.width, room.height - rows * pattern.pitch.height)
        boxes = _centered(pattern.filling(smaller), room)
        choices.append([box for box in boxes if registration.is_clear_of(box.grown(bleed))])
    return max(choices, key=len)


def _precut_layout(outline: Outline, settings: PrintSettings, folded: bool) -> SheetLayout:
    paper, cell = settings.paper, settings.paper.slots[0].size
    if folded or settings.gap:
        message = f"the cards of {paper.name} have their places, and cannot be folded or moved apart"
        raise Problem(message, hint="leave out --gap and --backs fold", code="bad-flag")
    if settings.marks.startswith("silhouette"):
        hint = f"leave out --marks {settings.marks}, or use plain stock"
        raise Problem(f"{paper.name} is already cut", hint=hint, code="bad-flag")
    for angle, size in ((0, outline.size), (90, outline.size.turned())):
        if math.dist(size, cell) <= _SAME_SIZE_MM:
            slots = tuple(Slot(box, angle) for box in paper.slots)
            bleed = wanted_bleed(settings)
            inked = Box.around(paper.slots).grown(bleed)
            return SheetLayout(paper.size, usable_area(settings), slots, page_mirror(settings), bleed, inked)
    message = f"a card of {outline.size} does not match {paper.name}, whose cards are {cell}"
    hint = f"give the component `size: [{min(cell):g}, {max(cell):g}]`, or print on plain stock"
    raise Problem(message, hint=hint, code="does-not-fit-paper")
