"""One PNG for each distinct face."""

from collections import Counter
from collections.abc import Generator, Sequence, Set
from contextlib import closing
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, NamedTuple

from cardgen.base.setting import flag
from cardgen.exports import presets
from cardgen.exports.contents import Entry, Face
from cardgen.exports.names import file_stems
from cardgen.exports.quantities import quantities
from cardgen.exports.request import Request, TargetFlags, one_of
from cardgen.graphics.geometry import MM_PER_INCH, Size
from cardgen.graphics.outline import Outline
from cardgen.sheets.product import Product
from cardgen.sheets.settings import read_bleed, read_dpi

if TYPE_CHECKING:
    from cardgen.game.model import Component
    from cardgen.pdf.rasterize import PixelRequest


@dataclass(frozen=True)
class Flags(TargetFlags):
    takes_rules = True

    dpi: float = flag(read_dpi, "Resolution.", 300)
    bleed: float = flag(read_bleed, "Bleed on every side.", 0)
    preset: str | None = flag(one_of(*presets.PICTURE_SERVICES), "A print service's sizes and settings.")

    @staticmethod
    def conflict(given: Set[str]) -> str:
        both = "preset" in given and given & {"dpi", "bleed"}
        return "--preset sets the resolution and the bleed; leave out --dpi and --bleed" if both else ""


class _Setup(NamedTuple):
    """How the cards of one component are drawn."""

    page: Size
    pixels: "PixelRequest"
    contents: str
    advice: tuple[str, ...] = ()
    scale: float = 1
    turn: int = 0


def products(request: Request[Flags], entries: Sequence[Entry]) -> Generator[Product, None, None]:
    from cardgen.exports.pictures import View, centered, draw

    if request.rules and request.flags.preset:
        request.leave_out_rules("the presets are for cards", entries)
        request = replace(request, rules=None)
    setups, entries = request.plan_each(entries, partial(_component_setup, request))

    def front(entry: Entry) -> tuple[Face, _Setup]:
        return entry.front, setups[entry.card.component]

    def back(entry: Entry) -> tuple[Face, _Setup] | None:
        # Turned the other way, the back is upright when the card is turned over sideways.
        setup = setups[entry.card.component]
        return (entry.back, setup._replace(turn=-setup.turn)) if entry.back else None

    names: dict[tuple[Face, _Setup], str] = {}
    for entry in entries:
        names.setdefault(front(entry), entry.card.id)
    users = Counter(entry.back for entry in entries)
    for entry in entries:
        if picture := back(entry):
            names.setdefault(picture, _back_name(entry, is_shared=users[entry.back] > 1))
    pages = request.rules.pages if request.rules else ()
    for number, page in enumerate(pages, 1):
        names[Face(page), _plain_setup(request.flags, page.cut)] = f"rules-{number:0{len(str(len(pages)))}}"
    files = {picture: f"{stem}.png" for picture, stem in zip(names, file_stems([*names.values()]), strict=True)}
    views = [View(centered(face.frame, setup.page, setup.scale, setup.turn), setup.pixels) for face, setup in files]
    with closing(draw(views, bleeds=bool(request.flags.preset or request.flags.bleed))) as pictures:
        for ((_, setup), name), data in zip(files.items(), pictures, strict=True):
            yield Product(name, data, setup.contents, setup.advice)
    if entries:
        cells = {e: (files[front(e)], files[b] if (b := back(e)) else "") for e in entries}
        yield quantities(("front", "back"), cells)


def _back_name(entry: Entry, is_shared: bool) -> str:
    """A back is named after its card, or after its template if several cards share it."""
    assert entry.card.back
    return entry.card.back.name.rpartition("/")[2] if is_shared else f"{entry.card.id}-back"


def _component_setup(request: Request[Flags], component: "Component") -> _Setup:
    from cardgen.pdf.rasterize import PixelRequest

    if not request.flags.preset:
        return _plain_setup(request.flags, component.outline)
    service = presets.PICTURE_SERVICES[request.flags.preset]
    fit = presets.fit(component, service.name, service.cards, request.faces.report)
    (width, height), sold = service.cards[fit.sold], service.calls.get(fit.sold, fit.sold)
    return _Setup(
        Size(width / presets.DPI * MM_PER_INCH, height / presets.DPI * MM_PER_INCH),
        PixelRequest(width, height, presets.DPI),
        f"{width} x {height} px, {service.name}'s {sold} size",
        (presets.order_advice(sold, service.name),),
        fit.scale,
        fit.turn,
    )


def _plain_setup(flags: Flags, outline: Outline) -> _Setup:
    from cardgen.exports.pictures import pixel_size
    from cardgen.pdf.rasterize import PixelRequest

    page = outline.box.grown(flags.bleed).size
    pixels = PixelRequest(*pixel_size(page, flags.dpi), flags.dpi, cut_out=not outline.is_plain and not flags.bleed)
    bleeds = f"{flags.bleed:g} mm of bleed" if flags.bleed else "no bleed"
    return _Setup(page, pixels, f"{pixels.width} x {pixels.height} px: {outline} at {flags.dpi:g} dpi, {bleeds}")
