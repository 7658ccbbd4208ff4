"""A game's rulesheet in one language, from Markdown to finished files."""

from collections.abc import Callable, Mapping

from cardgen.print.product import Product
from cardgen.print.settings import PrintSettings
from cardgen.template.faces import Faces


def plan_rulesheet(
    faces: Faces, settings: PrintSettings, functions: Mapping[str, Callable[..., object]], booklet: bool
) -> list[Callable[[], Product]]:
    """Lay the rulesheet out, reporting faults to `faces.report`, and give a function that paints each of its files."""
    return []
