"""One side of a sheet, as a frame: its faces, marks, ruler and caption."""

from collections.abc import Container, Hashable, Sequence
from functools import cache
from typing import Literal

from cardgen.graphics import paths
from cardgen.graphics.frame import Frame, Group, Item, Shape
from cardgen.graphics.geometry import Box, Transform
from cardgen.graphics.grounds import background
from cardgen.layout.faces import Faces
from cardgen.sheets import bleed
from cardgen.sheets.imposition import correction
from cardgen.sheets.margin import Strip, find_strip, sheet_caption, strip_beside_marks
from cardgen.sheets.marks import cut_lines, cut_marks, fold_line, is_cramped
from cardgen.sheets.part_marks import part_marks
from cardgen.sheets.planning import Sheet
from cardgen.sheets.settings import PrintSettings
from cardgen.sheets.slots import Placed, SheetLayout

# A sheet that has no other side is "".
Side = Literal["", "front", "back", "fold"]

_MOST_REMEMBERED = 1000


def sheet_side(sheet: Sheet, backs: str) -> Side:
    """What the page with the fronts is called."""
    if sheet.layout.folded:
        return "fold"
    return "front" if backs in ("duplex", "separate") else ""


def behind(layout: SheetLayout, placed: Sequence[Placed]) -> tuple[Placed, ...]:
    return tuple(Placed(layout.mirror.slot(slot), outline.back) for slot, outline in placed)


class SheetPages:
    """Lays out the sheets of one file. `cautions` collects sentences that the user should know about them."""

    def __init__(
        self, faces: Faces, settings: PrintSettings, name: str, total: int, repeated: Container[bytes] = ()
    ) -> None:
        """`repeated` has the keys of the faces that are printed more than once."""
        self._faces, self._settings, self._name, self._total = faces, settings, name, total
        self._repeated = repeated
        self.cautions: dict[str, None] = {}
        self._backgrounds: dict[Hashable, tuple[Item | None, Sequence[Item]]] = {}
        self._marks, self._clips = cache(self._lay_out_marks), cache(self._lay_out_clips)

    def frame(self, sheet: Sheet, number: int, side: Side) -> Frame:
        faces, layout = self._faces, sheet.layout
        marks, strip = self._marks(layout, sheet.placed, side)
        items = self.faces(sheet, side) + marks
        if strip:
            name = faces.file_title(self._name)
            if layout.part:
                name += f" · {layout.part.name}"
            flip = self._settings.flip if side in ("front", "back") else ""
            called = "back" if sheet.shows_backs else side
            caption = sheet_caption(faces.title, name, faces.words, number, self._total, called, flip)
            items += strip.caption_items(faces.setter, caption)
        return self.corrected(items, layout, side)

    def marks_alone(self, sheet: Sheet, side: Side) -> list[Shape]:
        """Without the ruler."""
        return [item for item in self._marks(sheet.layout, sheet.placed, side)[0] if isinstance(item, Shape)]

    def corrected(self, items: Sequence[Item], layout: SheetLayout, side: Side) -> Frame:
        return Frame(layout.page, (Group(tuple(items), correction(self._settings, side == "back")),))

    def faces(self, sheet: Sheet, side: Side) -> list[Item]:
        items = [] if side == "back" else self._placed_faces(sheet, backs=False)
        if side in ("back", "fold"):
            items += self._placed_faces(sheet, backs=True)
        return items

    def release_faces(self, sheet: Sheet) -> None:
        """Those that no other sheet shows. A large deck then never has all its frames in memory."""
        for card in sheet.cards:
            for side in ("front", "back") if card.back else ("front",):
                if self._faces.key(card, side) not in self._repeated:
                    self._faces.release(card, side)

    def _placed_faces(self, sheet: Sheet, backs: bool) -> list[Item]:
        side = "back" if backs or sheet.shows_backs else "front"
        frames = list(map(self._faces.back if side == "back" else self._faces.front, sheet.cards))
        grounds = [frame and self._background(frame) for frame in frames]
        clips = self._clips(sheet.layout, sheet.placed, backs, tuple([ground is not None for ground in grounds]))
        items: list[Item] = []
        for card, frame, ground, (placement, clip) in zip(sheet.cards, frames, grounds, clips, strict=True):
            if frame is None:
                continue
            if isinstance(ground, Shape):
                seam = bleed.seam(ground.path, clip, frame.size)
                if seam:
                    items.append(Group((Shape(seam, ground.fill),), placement))
            # A face that is shown once takes less room in its page than apart from it.
            is_repeated = self._faces.key(card, side) in self._repeated
            items.append(Group(frame.items, placement, clip, is_face=is_repeated))
        return items

    def _background(self, frame: Frame) -> Item | None:
        # Most cards share the objects of their lowest layers. Those are kept, so that no others get their ids.
        lowest = frame.items[:2]
        key = (frame.size, *map(id, lowest))
        if key not in self._backgrounds:
            if len(self._backgrounds) > _MOST_REMEMBERED:
                self._backgrounds.clear()
            self._backgrounds[key] = background(lowest, Box(0, 0, *frame.size)), lowest
        ground, _ = self._backgrounds[key]
        return ground

    def _lay_out_clips(
        self, layout: SheetLayout, placed: tuple[Placed, ...], backs: bool, opaque: tuple[bool, ...]
    ) -> list[tuple[Transform, paths.Path]]:
        used, inked = {slot.trim for slot, _ in placed}, layout.inked
        # The empty slots of pre-cut stock stay clean, to be used later.
        spare = [box for box in self._settings.paper.slots if box not in used]
        if backs:
            placed, inked, spare = behind(layout, placed), layout.mirror.box(inked), [*map(layout.mirror.box, spare)]
        placements = [slot.placement(outline.size) for slot, outline in placed]
        return list(zip(placements, bleed.clips(placed, opaque, spare, layout.bleed, inked), strict=True))

    def _lay_out_marks(
        self, layout: SheetLayout, placed: tuple[Placed, ...], side: Side
    ) -> tuple[list[Item], Strip | None]:
        """The marks and the ruler, and the strip for the caption."""
        if layout.is_whole_page:
            return [], None
        strip: Strip | None
        if layout.part:
            shown = behind(layout, placed) if side == "back" else placed
            items, strip = part_marks(layout, layout.part, shown[0], self._faces.setter, self._settings, side == "back")
        elif layout.registration:
            items = [] if side == "back" else layout.registration.items()
            strip = strip_beside_marks(layout.usable, layout.registration.area, layout.inked)
        else:
            items, strip = self._marks_for_hand(layout, placed, side)
        if strip is None:
            self.cautions[self._faces.words("advice.no_ruler")] = None
            return items, None
        return items + strip.ruler_items(self._faces.setter), strip

    def _marks_for_hand(
        self, layout: SheetLayout, placed: tuple[Placed, ...], side: Side
    ) -> tuple[list[Item], Strip | None]:
        mirror, bounds, inked = layout.mirror, layout.bounds, layout.inked
        is_rectangle = placed[0].outline.kind == "rectangle"
        reach = max(bounds.x - inked.x, bounds.y - inked.y, inked.right - bounds.right, inked.bottom - bounds.bottom)
        cells = [slot.trim for slot, _ in placed]
        all_cells = [slot.trim for slot in layout.slots] if is_rectangle else [bounds]
        if side == "fold":
            cells, all_cells = [*cells, *map(mirror.box, cells)], [*all_cells, *map(mirror.box, all_cells)]
            bounds = bounds.joined(mirror.box(bounds))
        strip = find_strip(layout.page, layout.usable, bounds, all_cells, round(reach, 6))
        limit = strip.mark_limit if strip else layout.usable
        if side == "back":
            # The strip is mirrored too, so that the marks are exactly those of the front.
            cells, bounds, limit = [*map(mirror.box, cells)], mirror.box(bounds), mirror.box(limit)
            strip = strip.mirrored(mirror) if strip else None
        style = "none" if self._settings.paper.slots else self._settings.marks
        items = cut_marks(style, cells, bounds, limit, round(reach, 6)) if is_rectangle else []
        # A line on the back would show on the piece as soon as the back is a little off.
        if side != "back":
            items += cut_lines(style, placed, inked)
        if side == "fold":
            items.append(fold_line(mirror, limit))
        if is_rectangle and style == "edge" and is_cramped(bounds, limit):
            self.cautions[self._faces.words("advice.cramped")] = None
        return items, strip
