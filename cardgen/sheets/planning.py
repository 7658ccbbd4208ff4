"""Which piece goes in which slot of which sheet."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, listing, located
from cardgen.game.model import Card, Component
from cardgen.graphics.geometry import Size
from cardgen.graphics.outline import Outline
from cardgen.layout.faces import Faces
from cardgen.sheets.imposition import plan_layout, whole_page_layout
from cardgen.sheets.parts import is_larger_than_paper, plan_parts
from cardgen.sheets.settings import PrintSettings
from cardgen.sheets.slots import Placed, SheetLayout


class Sheet(NamedTuple):
    """`placed` has an item for each card. Sheets that are cut alike have equal ones."""

    layout: SheetLayout
    placed: tuple[Placed, ...]
    cards: Sequence[Card]
    # A large piece cannot be folded, so its back is printed as another piece, to glue behind it.
    shows_backs: bool = False

    @property
    def starts_its_pieces(self) -> bool:
        """False for the later parts and the back of a large piece, which is counted once."""
        part = self.layout.part
        return not self.shows_backs and (part is None or part.name == part.all_parts[0][0])


_Copies = list[tuple[Card, Outline]]


def plan_sheets(
    faces: Faces, components: Sequence[Component], settings: PrintSettings, copies: Mapping[str, int] | None = None
) -> list[Sheet]:
    """Components that fit the same slots share sheets. `copies` picks cards by id; by default all are printed."""
    groups: dict[object, tuple[Component, _Copies]] = {}
    for component in components:
        pieces: _Copies = []
        for card in component.cards:
            count = card.count if copies is None else copies.get(card.id, 0)
            if count:
                pieces += [(part, component.outline) for part in _parts(faces, card, settings)] * count
        limits.COPIES.check(len(pieces), component.place)
        if pieces:
            _, shared = groups.setdefault(_slot_kind(component.outline, settings), (component, []))
            shared += pieces
    sheets: list[Sheet] = []
    for first, pieces in groups.values():
        with located(first.place):
            if _fills_sheets(first.outline, settings):
                if settings.skip and not sheets:
                    message = "a piece that is as large as the paper, or larger, has no slots"
                    raise Problem(message, hint="leave out --skip", code="bad-flag")
                sheets += _in_parts(pieces, settings)
            else:
                folded = settings.backs == "fold" and any(card.back for card, _ in pieces)
                skip = () if sheets else settings.skip
                sheets += _in_slots(pieces, plan_layout(first.outline, settings, folded), skip)
    return _with_one_registration(sheets)


def _parts(faces: Faces, card: Card, settings: PrintSettings) -> Sequence[Card]:
    parts = faces.parts(card)
    if settings.backs == "none" and parts[0].part_of and faces.face(card, "front").is_onto_back:
        message = f"the text of `{card.id}` runs on to its back, but backs are not printed"
        raise Problem(message, card.place, "use --backs separate or fold, or write `continues: card`", code="bad-flag")
    return parts


def copies_on(sheets: Sequence[Sheet]) -> Counter[Card]:
    """The parts of a card whose text runs on are one copy together."""
    return Counter(card.whole for sheet in sheets if sheet.starts_its_pieces for card in sheet.cards if card.part == 1)


def _fills_sheets(outline: Outline, settings: PrintSettings) -> bool:
    return bool(whole_page_layout(outline, settings)) or is_larger_than_paper(outline, settings)


def _slot_kind(outline: Outline, settings: PrintSettings) -> object:
    if outline.kind == "svg" or _fills_sheets(outline, settings):
        return outline
    # Whoever chose how cards are turned, for the grain of the stock perhaps, gets that for all of them.
    return outline.kind, Size(*sorted(outline.size)) if settings.turn == "auto" else outline.size


def _in_slots(pieces: _Copies, layout: SheetLayout, skip: Sequence[int]) -> Iterator[Sheet]:
    slots, size = layout.slots, pieces[0][1].size
    if beyond := [number for number in skip if number > len(slots)]:
        hint = f"slots are counted from 1 to {len(slots)}, row by row from the top left"
        message = f"--skip names slots that the sheet does not have: {listing(beyond, 5)}"
        raise Problem(message, hint=hint, code="bad-flag")
    free = [slot for number, slot in enumerate(slots, 1) if number not in skip]
    if not free:
        hint = "name only the slots that are already used"
        raise Problem("--skip leaves no slot on the sheet", hint=hint, code="bad-flag")
    start, outlines, placed = 0, list[Outline](), tuple[Placed, ...]()
    while start < len(pieces):
        own = pieces[start : start + len(free)]
        # Most sheets are cut like the one before, and share its `placed`.
        if outlines != [outline for _, outline in own]:
            outlines = [outline for _, outline in own]
            placed = tuple(
                Placed(slot if outline.size == size else slot.turned(), outline)
                for slot, outline in zip(free, outlines, strict=False)
            )
        yield Sheet(layout, placed, [card for card, _ in own])
        start += len(own)
        # A part-used sheet cannot go through a cutting machine. There, --skip is for a slot that it misreads.
        if len(free) < len(slots) and not layout.registration:
            free, outlines = list(slots), []


def _in_parts(pieces: _Copies, settings: PrintSettings) -> Iterator[Sheet]:
    """A whole page is a piece in one part."""
    outline = pieces[0][1]
    whole_page = whole_page_layout(outline, settings)
    layouts = [whole_page] if whole_page else plan_parts(outline, settings)
    if not whole_page and len(layouts) * len(pieces) > limits.SHEETS_OF_PARTS.most:
        detail = f"{len(pieces)} x {len(layouts)} sheets of {settings.paper}, for a size of {outline.size}"
        raise limits.SHEETS_OF_PARTS.refusal("sizes are in mm, not pixels; or use a larger --paper", detail=detail)
    behind = []
    if settings.backs == "fold":
        behind = layouts if whole_page else plan_parts(outline.back, settings)
    for card, _ in pieces:
        for layout in layouts:
            yield Sheet(layout, (Placed(layout.slots[0], outline),), [card])
        for layout in behind if card.back else ():
            yield Sheet(layout, (Placed(layout.slots[0], outline.back),), [card], shows_backs=True)


def _with_one_registration(sheets: list[Sheet]) -> list[Sheet]:
    """All sheets of a file have the same marks, so that the machine is set once."""
    marks = {sheet.layout: sheet.layout.registration for sheet in sheets if sheet.layout.registration}
    if len(marks) < 2:
        return sheets
    shortest = min(marks.values(), key=lambda registration: registration.length)
    layouts = {layout: replace(layout, registration=shortest) for layout in marks}
    return [sheet._replace(layout=layouts.get(sheet.layout, sheet.layout)) for sheet in sheets]
