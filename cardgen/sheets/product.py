"""A finished file, with what its user needs to know to print it."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.graphics.frame import Frame
from cardgen.sheets.settings import PrintSettings


class Product(NamedTuple):
    """`name` is relative to the folder of its game and language. `advice` holds whole sentences.

    A PDF that the preview can show has its `pages` too.
    """

    name: str
    data: bytes
    contents: str
    advice: tuple[str, ...] = ()
    pages: Sequence[Frame] = ()


def actual_size_advice(settings: PrintSettings) -> str:
    return f"Print on {settings.paper} at 100% (actual size, not fit to page), and check the ruler on the first sheet."
