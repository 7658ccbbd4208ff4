"""`image` layers."""

from collections.abc import Iterator
from typing import Literal

from cardgen.base import json_schema as schema
from cardgen.base.diagnostics import Diagnostic, Problem
from cardgen.base.setting import Setting, reader
from cardgen.base.values import Value, printed
from cardgen.graphics import paths
from cardgen.graphics.area import Area, covers_card, into_bleed
from cardgen.graphics.color import BLACK, Color
from cardgen.graphics.digests import picture_digest
from cardgen.graphics.frame import Drawing, Group, Image, Item, Picture
from cardgen.graphics.geometry import Box, Size, Transform
from cardgen.layout import properties as types
from cardgen.layout.block import Block, Context
from cardgen.layout.model import Idle, Layer
from cardgen.layout.picture_controls import CONTROL_KEYS, crop_box, focused
from cardgen.layout.properties import RADIUS, SHARES, Length
from cardgen.pictures.library import PageChoice, Pictures

# Pictures of the two common card sizes differ in shape by 0.2%; one with bleed differs by over 2%.
_SAME_SHAPE = 0.01
_USUAL_BLEEDS_MM = (2, 3, 3.175)
_EDIT_KEYS = ("crop", "tint", "corners", "brightness", "contrast", "saturation")
_SMALLEST_MM = 0.2


@reader(types.or_varying(schema.one_or_more(schema.TEXT)))
def _file_names(value: Value) -> tuple[str, ...]:
    return tuple(name for item in (value if isinstance(value, list) else [value]) if (name := printed(item)))


def _mirror(box: Box, across: bool, down: bool) -> Transform:
    scale_x, shift_x = (-1, 2 * box.x + box.width) if across else (1, 0)
    scale_y, shift_y = (-1, 2 * box.y + box.height) if down else (1, 0)
    return Transform(scale_x, 0, 0, scale_y, shift_x, shift_y)


class PictureBlock(Block):
    """A block that keeps the proportions of `shape`."""

    shape: Size
    # A stack or row that would squeeze it further is an error: it would print as a dot.
    least_length = 2.0

    def natural(self, room: Size) -> Size:
        across, down = room.width / self.shape.width, room.height / self.shape.height
        if self.width is not None and self.height is None:
            scale = across
        elif self.height is not None and self.width is None:
            scale = down
        else:
            scale = min(across, down)
        return Size(self.shape.width * scale, self.shape.height * scale)

    def fitted(self, box: Box, cover: bool, align: str, valign: str, zoom: float = 1) -> Box:
        if min(box.size) < _SMALLEST_MM:
            raise Problem(
                "no room is left for this picture", hint="shorten what is beside it, or give it a size", code="no-room"
            )
        scales = box.width / self.shape.width, box.height / self.shape.height
        scale = zoom * (max(scales) if cover else min(scales))
        width, height = self.shape.width * scale, self.shape.height * scale
        across, down = SHARES[align], SHARES[valign]
        return Box(box.x + (box.width - width) * across, box.y + (box.height - height) * down, width, height)


class ImageBlock(PictureBlock):
    own_keys = {
        "image": Setting(_file_names, "Draws a picture under assets/; from a list, the first that exists."),
        "fit": Setting(types.choice("contain", "cover"), "Show the whole picture, or fill the box and crop."),
        "align": Setting(types.across, "Across: where the picture sits, or which part stays in view.", "center"),
        "valign": Setting(types.down, "Down: where the picture sits, or which part stays in view.", "center"),
        "bleed": Setting(types.distance, "How much bleed the picture includes. It is never guessed."),
        "radius": RADIUS,
        "color": Setting(types.color, "An SVG's currentColor.", BLACK, "black"),
        "line_art": Setting(types.boolean, "Draw an SVG without its tones, to save ink.", False),
        **CONTROL_KEYS,
    }
    image: tuple[str, ...]
    fit: str | None
    align: str
    valign: str
    bleed: float | None
    color: Color
    line_art: bool
    focus: tuple[float, float] | None
    zoom: float
    crop: tuple[Length, ...] | None
    # Whether it is mirrored across, and down.
    flip: tuple[bool, bool] | Literal[False]
    tint: Color | None
    corners: str
    page: int
    brightness: float
    contrast: float
    saturation: float
    keys_not_shown = ("image", "color", "line_art", "page", *_EDIT_KEYS)

    @classmethod
    def idle_keys(cls, layer: Layer, parent: str) -> Iterator[Idle]:
        for key in ("align", "valign"):
            if layer.has(key) and "focus" in layer.fixed and layer.fixed.get("fit") == "cover":
                yield Idle(key, "beside `focus`, which decides what stays in view", "keep one of the two")

    def prepare(self, context: Context) -> None:
        with context.expansion.own_lookups():
            self._load(context.expansion.pictures, on_paper=self.layer.lowest and context.depth == 0)

    def _load(self, pictures: Pictures, on_paper: bool) -> None:
        """`on_paper` if nothing lies under the layer: a PDF is then drawn on white, which is quicker to store."""
        if not self.image:
            raise Problem(
                "no picture is named", hint="name one, or add `when:` to skip cards that have none", code="missing-key"
            )
        page = PageChoice(self.page, self.bleed or 0, on_paper)
        self._picture = pictures.load(
            self.image, color=self.color, line_art=self.line_art, page=page, report=self.report
        )
        if pictures.is_placeholder(self.image):
            wanted = f"for `{self.image[0]}`" if len(self.image) > 1 else ""
            hint = "put the card's picture under assets/"
            self.report.add(
                Diagnostic(
                    "a placeholder picture is printed",
                    self.layer.place,
                    hint,
                    "warning",
                    wanted,
                    code="placeholder-picture",
                )
            )
        if not self.values.keys().isdisjoint(_EDIT_KEYS):
            self._picture = self._edited(self._picture, pictures)
        self.shape = Size(self._picture.width, self._picture.height)
        if "color" in self.values and not pictures.takes_color(self.image):
            # Of many drawings that share a layer, only some need use it.
            is_drawing = isinstance(self._picture, Drawing)
            if not (is_drawing and "image" in self.layer.varying):
                kind = "an SVG without currentColor" if is_drawing else "a picture made of pixels"
                self.report.warn(
                    f"`color` has no effect on {kind}",
                    self.layer.place,
                    "to recolour it, write `tint`",
                    code="idle-key",
                )

    def _edited(self, picture: Picture, pictures: Pictures) -> Picture:
        # Few decks edit their pictures, and this loads Pillow's drawing and filters.
        from cardgen.pictures import edits
        from cardgen.pictures.pixel_edits import Tones

        if self.crop:
            box = crop_box(self.crop, Size(picture.width, picture.height), getattr(picture, "unit", 1))
            picture = pictures.edited(picture, edits.cropped, box)
        if self.corners == "fill":
            picture = pictures.edited(picture, edits.with_filled_corners)
        if (factors := (self.brightness, self.contrast, self.saturation)) != (1, 1, 1):
            picture = pictures.edited(picture, edits.toned, Tones(*map(float, factors)))
        if self.tint:
            picture = pictures.edited(picture, edits.tinted, self.tint)
        # This comes last, since a tint goes by the darkest colour of the whole drawing.
        return pictures.edited(picture, edits.without_outside) if self.crop else picture

    def shown_inside(self, area: Area) -> str:
        return picture_digest(self._picture)

    def draw(self, box: Box, area: Area) -> list[Item]:
        fills_card = area.is_card and box.holds(area.trim, 0.01)
        on_trim = fills_card and area.trim.holds(box, 0.01)
        outer = box
        if self.bleed is not None:
            outer = (area.trim if fills_card else box).grown(self.bleed)
        same_shape = self._has_shape(outer.size)
        if on_trim and not same_shape:
            self._check_shape(box, outer)
        if fills_card and same_shape:
            cover = True
        elif self.fit:
            cover = self.fit == "cover"
        else:
            # A box that reaches into the bleed is meant to be filled.
            cover = fills_card and not on_trim
        placed = self._placed(outer, cover)
        radius = self.radius
        bleeds = fills_card and (not on_trim or self.bleed is not None or self.layer.lowest)
        extends = bleeds and not radius and covers_card(placed, area)
        image: Item = Image(self._picture, placed, extends, self.layer.place)
        if self.flip:
            across, down = self.flip
            image = Group((image,), _mirror(placed, across, down))
        if extends:
            return [image]
        if not box.holds(placed, 0.001):
            return [Group((image,), clip=paths.rectangle(box if radius else into_bleed(box, area), radius))]
        return [Group((image,), clip=paths.rectangle(placed, radius))] if radius else [image]

    def _placed(self, box: Box, cover: bool) -> Box:
        align, valign, zoom = self.align, self.valign, self.zoom
        placed = self.fitted(box, cover, align, valign, zoom)
        if self.focus is None:
            return placed
        if not cover and zoom <= 1:
            message = "`focus` has no effect, since the whole picture shows"
            self.report.warn(message, self.layer.place, "add `fit: cover`, or a `zoom`", code="idle-key")
        # The focus is a point of the picture, so it is mirrored with it.
        x, y = self.focus
        across, down = self.flip or (False, False)
        return focused(placed, box, (1 - x if across else x, 1 - y if down else y))

    def _has_shape(self, size: Size) -> bool:
        return (
            abs(self.shape.width * size.height - self.shape.height * size.width)
            < _SAME_SHAPE * self.shape.height * size.width
        )

    def _check_shape(self, card: Box, expected: Box) -> None:
        """Bleed is never guessed: a wrong guess crops the borders of every card."""
        likely = [bleed for bleed in (0, *_USUAL_BLEEDS_MM) if self._has_shape(card.grown(bleed).size)]
        if isinstance(self._picture, Drawing) or (self.fit and not likely):
            return
        hint = "if the picture includes bleed, declare it, as in `bleed: 3`; else choose `fit: cover` or `contain`"
        is_page = self._picture.rim > 0
        unit = getattr(self._picture, "unit", 1) if is_page else 1
        size = f"{self.shape.width / unit:g} x {self.shape.height / unit:g} {'mm' if is_page else 'pixels'}"
        detail = f"{size} for {expected.size}"
        self.report.add(
            Diagnostic(
                "the picture's shape is not the card's", self.layer.place, hint, "warning", detail, code="picture-shape"
            )
        )
