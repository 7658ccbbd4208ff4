"""A finished file, with what its user needs to know to print it."""

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.graphics.frame import Frame
from cardgen.sheets.settings import PrintSettings
from cardgen.words import Words


class Product(NamedTuple):
    """`name` is relative to the folder of its game and language. `advice` holds whole sentences.

    A PDF to print at home has the later fields too, and its texts are in its own language.
    """

    name: str
    data: bytes
    contents: str
    advice: tuple[str, ...] = ()
    pages: Sequence[Frame] = ()
    title: str = ""
    # Sheets of paper, when it is printed as `flip` says.
    sheets: int = 0
    # The edge to flip on, `long` or `short`, if it must be printed on both sides.
    flip: str = ""


def actual_size_advice(settings: PrintSettings, words: Words) -> str:
    return words("advice.scale", paper=settings.paper)
