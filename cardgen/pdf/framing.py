"""What framing cuts away from a picture is not stored, since anyone could get it back out of the PDF.

A PDF stores each picture once, so all its pages are searched for the parts that show. Each picture is then cut down
to those.
"""

import hashlib
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from operator import attrgetter

from cardgen.base.memo import Memo
from cardgen.graphics import paths
from cardgen.graphics.frame import Drawing, Frame, Group, Image, Item, Raster, ungrouped
from cardgen.graphics.geometry import Box, Size, Transform
from cardgen.pdf.rasters import FinishedRaster
from cardgen.pictures.views import View, items_within, view_through

# This much is kept round what shows. It also spares a JPEG with slightly rounded corners from being compressed again.
_MARGIN_MM = 1.5
# A picture that fills the card keeps the usual bleed as well, so a ready-made card is stored as it is in every job.
_USUAL_BLEED_MM = 3.175
_effect_of = attrgetter("transform", "clip", "clip_even_odd", "opacity")


class Framing:
    """Is shown each page of one PDF, and can then cut its pictures down."""

    def __init__(self) -> None:
        # By key, the different views of each picture that nothing has shown whole so far.
        self._partly_shown: dict[str, dict[View, None]] = {}
        self._whole: set[str] = set()
        self._seen: set[Hashable] = set()
        self._views: dict[Hashable, View | None] = {}
        self._edges = Memo[Size, Group](lambda size: Group((), clip=paths.rectangle(Box(0, 0, *size))))

    def add(self, page: Frame) -> None:
        self._visit(page.items, (self._edges[page.size],), False)

    @property
    def is_settled(self) -> bool:
        """Whether the pages so far can be painted as they are, whatever later pages show."""
        return not self._partly_shown

    def cut(self, pages: Sequence[Frame]) -> Sequence[Frame]:
        if self.is_settled:
            return pages
        cutter = _Cutter(self._partly_shown)
        return [page._replace(items=cutter.items(page.items)) for page in pages]

    def _visit(self, items: Iterable[Item], around: tuple[Group, ...], bleeds: bool) -> None:
        """`around` has the groups that hold the items, the outermost first."""
        for item in items:
            if type(item) is Group:
                self._visit(item.items, (*around, item), bleeds)
            elif type(item) is Image and item.picture.key not in self._whole:
                self._image(item, around, bleeds or item.extend)

    def _image(self, image: Image, around: tuple[Group, ...], bleeds: bool) -> None:
        picture = image.picture
        # Every sheet has the same slots, and most pictures in them the same size.
        place = (picture.width, picture.height, image.box, bleeds, *map(_effect_of, around))
        if (picture.key, place) in self._seen or isinstance(picture, FinishedRaster):
            return
        self._seen.add((picture.key, place))
        whole = Box(0, 0, picture.width, picture.height)
        placed = Transform.between(whole, image.box)
        if place not in self._views:
            margin = _MARGIN_MM + _USUAL_BLEED_MM if bleeds else _MARGIN_MM
            self._views[place] = view_through((*around, Group((), placed)), whole, margin, bleeds)
        view = self._views[place]
        # A drawing's shapes are dropped only outside the box, so its windows matter only to the pictures in it.
        is_plain_drawing = isinstance(picture, Drawing) and not picture.holds_pictures
        if view and view.box == whole and (is_plain_drawing or not view.windows):
            self._whole.add(picture.key)
            self._partly_shown.pop(picture.key, None)
        else:
            views = self._partly_shown.setdefault(picture.key, {})
            if view:
                views[view] = None
        if isinstance(picture, Drawing) and picture.holds_pictures:
            self._visit(picture.items, (*around, Group((), placed, paths.rectangle(whole))), bleeds)


class _Cutter:
    """Puts what is kept of each picture in its place. One of which nothing shows is left out."""

    def __init__(self, views: Mapping[str, Collection[View]]) -> None:
        self._views = views
        # Faces that share their items still do afterwards, so that the painter stores them once.
        self._items: dict[int, tuple[Item, ...]] = {}
        self._drawings: dict[str, Drawing] = {}
        self._rasters: dict[str, tuple[Raster, Box]] = {}

    def items(self, items: tuple[Item, ...]) -> tuple[Item, ...]:
        if id(items) not in self._items:
            self._items[id(items)] = tuple(item for item in map(self._item, items) if item is not None)
        return self._items[id(items)]

    def _item(self, item: Item) -> Item | None:
        if isinstance(item, Group):
            return item._replace(items=self.items(item.items))
        if not isinstance(item, Image):
            return item
        picture = item.picture
        if picture.key in self._views and not self._views[picture.key]:
            return None
        if isinstance(picture, Drawing):
            if picture.key not in self._drawings:
                self._drawings[picture.key] = self._drawing(picture)
            return item._replace(picture=self._drawings[picture.key])
        return self._raster(item, picture) if picture.key in self._views else item

    def _raster(self, image: Image, picture: Raster) -> Image:
        # Many PDFs have no use for this, and it loads Pillow's drawing.
        from cardgen.pictures.hiding import cut_to_views

        if picture.key not in self._rasters:
            self._rasters[picture.key] = cut_to_views(picture, list(self._views[picture.key]))
        kept, part = self._rasters[picture.key]
        placed = Transform.between(Box(0, 0, picture.width, picture.height), image.box)
        return image._replace(picture=kept, box=placed.bounds(part))

    def _drawing(self, drawing: Drawing) -> Drawing:
        whole = Box(0, 0, drawing.width, drawing.height)
        boxes = [view.box for view in self._views.get(drawing.key, ())]
        items = self.items(drawing.items) if drawing.holds_pictures else drawing.items
        if boxes and whole not in boxes:
            items = items_within(items, boxes)
        if items == drawing.items:
            return drawing
        inside = [item.picture.key for item in ungrouped(items) if isinstance(item, Image)]
        key = hashlib.sha256(f"{drawing.key} {boxes} {inside}".encode()).hexdigest()[:32]
        return Drawing(key, drawing.width, drawing.height, items)
