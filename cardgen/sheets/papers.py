"""Plain paper by its name or size, and pre-cut stock."""

import re
import unicodedata
from typing import NamedTuple

from cardgen.base.project import Project
from cardgen.base.values import Value, printed
from cardgen.graphics.geometry import PAPER_SIZES, Box, Size, parse_size

_POSTCARD_IN_JAPANESE = ("はがき", "ハガキ", "葉書")


class Paper(NamedTuple):
    """Pre-cut stock has `slots`, all of one size, in reading order."""

    name: str
    size: Size
    slots: tuple[Box, ...] = ()

    def __str__(self) -> str:
        return f"{self.name} ({self.size})" if self.name else str(self.size)


def paper_key(name: Value) -> str:
    key = re.sub("[ _]", "-", unicodedata.normalize("NFKC", printed(name)).strip().lower())
    return "postcard" if key in _POSTCARD_IN_JAPANESE else key


def read_paper(value: Value, project: Project | None = None) -> Paper:
    key = paper_key(value)
    if key in PAPER_SIZES:
        return Paper(f"JIS {key[-2:].upper()}" if key[-2:] in ("b4", "b5") else key.capitalize(), PAPER_SIZES[key])
    from cardgen.sheets.precut import precut_papers

    precut = precut_papers(project)
    return precut.get(key) or Paper("", parse_size(value, PAPER_SIZES | {k: paper.size for k, paper in precut.items()}))
