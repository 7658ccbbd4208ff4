"""A workbook's styled text, written with the tags of card text."""

from collections.abc import Iterable
from itertools import groupby

# A piece of text, and its tags joined by spaces, such as "b i".
Run = tuple[str, str]


def font_tags(**styles: bool) -> str:
    """The tags of a Run, given whether its font has each."""
    return " ".join(sorted(tag for tag, is_set in styles.items() if is_set))


def with_tags(text: str, tags: Iterable[str]) -> str:
    """Spaces at the ends stay outside the tags, so that they are dropped as in any cell."""
    core = text.strip()
    if not core:
        return text
    before, _, after = text.partition(core)
    for tag in tags:
        core = f"<{tag}>{core}</{tag}>"
    return before + core + after


def tagged(runs: Iterable[Run]) -> str:
    groups = groupby(runs, lambda run: run[1])
    return "".join(with_tags("".join(text for text, _ in group), tags.split()) for tags, group in groups)
