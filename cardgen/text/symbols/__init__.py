"""Symbols that no bundled font has, or has in a form that fails on a card. cardgen draws these itself.

Each family of them becomes a small font when one of its characters is first needed.
"""

from functools import cache
from types import ModuleType

from cardgen.text.characters import is_typed_as_emoji
from cardgen.text.font import Font
from cardgen.text.font_files import FontFile
from cardgen.text.symbols import arrows, colored, marks, pieces, shapes
from cardgen.text.symbols.figures import Family


def _by_character(*modules: ModuleType) -> dict[str, Family]:
    families = [value for module in modules for value in vars(module).values() if isinstance(value, Family)]
    return {character: family for family in families for character in family.characters}


_PLAIN = _by_character(arrows, marks, pieces, shapes)
_COLORED = _by_character(colored)
CHARACTERS = frozenset(_PLAIN | _COLORED)


def symbol_font(cluster: str) -> Font | None:
    """❤, ⬛ and ⬜ have both forms, and are in colour if they are typed as emoji."""
    first, second = (_COLORED, _PLAIN) if is_typed_as_emoji(cluster) else (_PLAIN, _COLORED)
    family = first.get(cluster[0]) or second.get(cluster[0])
    return _font(family) if family else None


@cache
def _font(family: Family) -> Font:
    from cardgen.text.symbols.building import font_data

    name = f"CardgenSymbols-{family.draw.__name__.title()}"
    return FontFile(font_data(family, name), name, is_bundled=True).instance()
