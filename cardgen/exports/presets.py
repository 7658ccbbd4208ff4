"""The card sizes that print services sell, and how a component is fitted to one."""

from collections.abc import Collection
from typing import Any, NamedTuple

from cardgen.base.diagnostics import Problem, Report
from cardgen.game.model import Component
from cardgen.graphics.geometry import CARD_SIZES, MM_PER_INCH, Size

DPI = 300
# Beyond these, a card would no longer be the one that was designed.
_MOST_SCALING = 0.1
_WIDEST_BORDER_MM = 3.0
_EIGHTH_INCH = MM_PER_INCH / 8


class PictureService(NamedTuple):
    """`cards` gives the whole picture, bleed included, for each card size that is sold."""

    name: str
    cards: dict[str, tuple[int, int]]
    # The service's own names for sizes, where they differ from ours.
    calls: dict[str, str]


class PdfService(NamedTuple):
    """`flags` are those of `--to print` that it sets. Text should keep `safe` mm from the cut."""

    name: str
    cards: tuple[str, ...]
    safe: float
    dpi: float
    flags: dict[str, Any]
    profile: str


PICTURE_SERVICES = {
    "thegamecrafter": PictureService(
        "The Game Crafter",
        {
            "poker": (825, 1125),
            "standard": (825, 1125),
            "bridge": (750, 1125),
            "mini": (600, 825),
            "tarot": (900, 1500),
        },
        {"standard": "Euro Poker"},
    ),
    "makeplayingcards": PictureService(
        "MakePlayingCards", {"poker": (822, 1122), "standard": (816, 1110), "tarot": (897, 1497)}, {}
    ),
}
PDF_SERVICES = {
    "drivethrucards": PdfService(
        "DriveThruCards",
        ("poker", "bridge", "mini-american", "tarot"),
        _EIGHTH_INCH,
        DPI,
        {"bleed": _EIGHTH_INCH, "order": "back-first", "pdfx": "x1a", "ink_limit": 240},
        "US Web Coated (SWOP) v2",
    ),
}


class Fit(NamedTuple):
    """A card on the size that a service sells. `border` is how much of its bleed then lies inside the cut, in mm."""

    sold: str
    scale: float
    border: float
    turn: int


def fit(component: Component, service: str, sizes: Collection[str], report: Report) -> Fit:
    """The nearest size, with the whole card inside its cut and the same scale both ways."""
    without = f"export `--component {component.name}` without --preset"
    if component.outline.kind != "rectangle":
        raise Problem(f"the preset for {service} has only rectangular cards", component.place, without, code="not-sold")
    card = Size(*sorted(component.size))
    fits = []
    for sold in sizes:
        cut = CARD_SIZES[sold]
        scale = min(cut.width / card.width, cut.height / card.height)
        border = max(cut.width - card.width * scale, cut.height - card.height * scale) / 2
        if abs(scale - 1) <= _MOST_SCALING and border <= _WIDEST_BORDER_MM:
            fits.append(Fit(sold, scale, border, 0 if card == component.size else 90))
    if not fits:
        listed = ", ".join(f"{sold} ({CARD_SIZES[sold]})" for sold in sizes)
        message = f"the preset for {service} has no size near {component.size}"
        raise Problem(message, component.place, f"it has {listed}; choose one as `size`, or {without}", code="not-sold")
    best = min(fits, key=lambda fit: fit.border + abs(fit.scale - 1) * card.height)
    if best.border > 0.02 or abs(best.scale - 1) > 0.0005:
        shows = f", and {best.border:.1f} mm of their bleed shows at two edges" if best.border >= 0.05 else ""
        report.warn(
            f"`{component.name}` is {component.size} and {service} cuts {best.sold} cards to "
            f"{CARD_SIZES[best.sold]}: they are drawn at {best.scale:.1%} without stretching{shows}",
            component.place,
            f"for an exact fit, write `size: {best.sold}`",
            code="card-rescaled",
        )
    return best


def order_advice(sold: str, service: str) -> str:
    return f"Order {sold} cards from {service}, and check their proof before you pay."
