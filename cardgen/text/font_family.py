"""A font as a game declares it."""

from collections.abc import Mapping
from typing import NamedTuple

from cardgen.base.diagnostics import Place


class FontFamily(NamedTuple):
    """A designer's font: a file under assets/ for each style, with the weight and face wanted from it."""

    # By style: the file's name, and the place that names it.
    files: Mapping[str, tuple[str, Place | None]]
    weight: int | None = None
    bold_weight: int | None = None
    face: int = 0
    color: bool = True
