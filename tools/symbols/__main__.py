"""Writes a font for each family of symbols into the folder that is named. `make symbols` runs it."""

import sys
from pathlib import Path

from tools.symbols import arrows, colored, marks, pieces, shapes
from tools.symbols.building import font_data
from tools.symbols.figures import Family


def families() -> dict[str, Family]:
    """By the name of its font. The records in sheet PDFs hold these names, so a symbol must stay in its family."""
    values = [value for module in (arrows, colored, marks, pieces, shapes) for value in vars(module).values()]
    return {f"CardgenSymbols-{value.draw.__name__.title()}": value for value in values if isinstance(value, Family)}


if __name__ == "__main__":
    for name, family in families().items():
        Path(sys.argv[1], f"{name}.ttf").write_bytes(font_data(family, name))
