"""Lists: a mark before an item, and later lines that hang beside it."""

import re
from collections.abc import Iterator, Sequence

from cardgen.text.spans import Span

# An en space follows each mark. It is wider than a word space, and justification leaves it alone.
_GAP = "\u2002"
_TYPED_MARK = r" *(?:(?P<number>\d{1,2}[.)]) +|[-*–] +|[•・] *)"
_LINES = "[^\n]*\n|[^\n]+"
_MARK_AND_GAP = f"(?m)^[^\n{_GAP}]{{1,8}}{_GAP}"


def with_bullets(spans: Sequence[Span], mark: Sequence[Span], every_line: bool) -> Iterator[Span]:
    """`mark` replaces the one that is typed at the start of a line. A number stays."""
    starts_line = True
    for span in spans:
        lines = [span.text] if span.icon else re.findall(_LINES, span.text)
        for line in lines:
            typed = re.match(_TYPED_MARK, line) if starts_line and not (span.icon or span.ruby) else None
            if typed and typed["number"]:
                yield span.with_text(typed["number"] + _GAP)
            elif typed or (every_line and starts_line and line != "\n"):
                yield from (*mark, Span(_GAP))
            yield span.with_text(line[typed.end() :] if typed else line)
            starts_line = line.endswith("\n")


def hanging_indents(text: str) -> dict[int, int]:
    """By the start of each item: where its words begin."""
    return dict(match.span() for match in re.finditer(_MARK_AND_GAP, text))
