"""Small capitals: the font's own, or else its capitals made smaller."""

from itertools import groupby

from cardgen.base.languages import resolve_language
from cardgen.graphics.frame import Cluster
from cardgen.text.fonts.font import Font, Shaping

_IMITATED_SIZE = 0.78


def in_small_capitals(
    font: Font, text: str, start: int, end: int, shaping: Shaping
) -> list[tuple[float, list[Cluster]]]:
    """Clusters for the text from `start` to `end`, in pieces that each have their size in ems."""
    if "smcp" in font.features:
        own = font.shape(text, start, end, shaping._replace(features=(("smcp", 1), *shaping.features)))
        if own != font.shape(text, start, end, shaping):
            return [(1, own)]
    typed = text[start:end]
    capitals = "".join(_capital(letter, font, shaping.lang) for letter in typed)
    clusters, pieces = font.shape(capitals, 0, len(capitals), shaping), []
    for is_small, same in groupby(range(len(typed)), lambda index: typed[index].islower()):
        # They still copy out as the letters that were typed.
        own = [font.standing_for(clusters[i], typed[i : i + len(clusters[i].text)]) for i in same]
        pieces.append((_IMITATED_SIZE if is_small else 1.0, own))
    return pieces


def _capital(letter: str, font: Font, lang: str) -> str:
    is_dotted = letter == "i" and resolve_language(lang).base in ("tr", "az")
    capital = "İ" if is_dotted else letter.replace("ß", "ẞ").upper()
    return capital if len(capital) == 1 and font.has(capital) else letter
