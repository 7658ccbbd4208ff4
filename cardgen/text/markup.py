"""Inline markup: **bold**, *italic*, icon tokens, ｜base《ruby》 and backslash escapes. The rest prints as typed."""

import re
from collections.abc import Iterable
from typing import NamedTuple

_MARKERS = "*\\｜|《》"


class Span(NamedTuple):
    """With `icon`, `text` is the icon's token."""

    text: str
    bold: bool = False
    italic: bool = False
    icon: bool = False
    ruby: str = ""


class Markup:
    def __init__(self, icons: Iterable[str] = ()) -> None:
        tokens = sorted(icons, key=len, reverse=True)
        # An emoji is often typed with an invisible selector after it.
        icon = "|".join(map(re.escape, tokens)) or "(?!)"
        self._token = re.compile(
            rf"\\(?P<escaped>{icon}|[{re.escape(_MARKERS)}])|(?P<icon>{icon})\ufe0f?|(?P<stars>\*+)"
            r"|[｜|](?P<base>[^｜|《》\n]{1,60})《(?P<ruby>[^《》\n]{1,120})》"
        )
        self.may_occur = re.compile(f"[{re.escape('*《' + chr(92) + ''.join(t[0] for t in tokens))}]").search

    def escape(self, text: str) -> str:
        """Text that will print as it stands."""
        return re.sub(f"[{re.escape(_MARKERS)}]", r"\\\g<0>", text)

    def parse(self, text: str) -> list[Span]:
        if not self.may_occur(text):
            return [Span(text)]
        pieces: list[Span | _Stars] = []
        position = 0
        for match in self._token.finditer(text):
            pieces.append(Span(text[position : match.start()]))
            position = match.end()
            if match["stars"]:
                before, after = text[match.start() - 1 : match.start()], text[position : position + 1]
                pieces.append(_Stars(len(match[0]), bool(after.strip()), bool(before.strip())))
                if before.isdigit() and after.isdigit() and match[0] == "*":
                    pieces[-1] = Span("*")
            else:
                content = match["escaped"] or match["icon"] or match["base"]
                pieces.append(Span(content, icon=bool(match["icon"]), ruby=match["ruby"] or ""))
        pieces.append(Span(text[position:]))
        _pair(piece for piece in pieces if isinstance(piece, _Stars))
        return _styled(pieces)


class _Stars:
    """A run of asterisks. Those left unpaired are printed."""

    def __init__(self, count: int, may_open: bool, may_close: bool) -> None:
        self.left, self.may_open, self.may_close = count, may_open, may_close
        self.opens: list[int] = []
        self.closes: list[int] = []


def _pair(runs: Iterable[_Stars]) -> None:
    waiting: list[_Stars] = []
    for run in runs:
        # In `**a*b*c**` the single star opens rather than taking half of the double.
        while run.may_close and run.left and waiting and not (run.may_open and waiting[-1].left + run.left == 3):
            opener = waiting[-1]
            width = min(2, opener.left, run.left)
            opener.opens.append(width)
            run.closes.append(width)
            opener.left -= width
            run.left -= width
            if not opener.left:
                waiting.pop()
        if run.may_open and run.left:
            waiting.append(run)


def _styled(pieces: list[Span | _Stars]) -> list[Span]:
    spans = []
    bold = italic = 0
    for piece in pieces:
        if isinstance(piece, Span):
            spans.append(piece._replace(bold=bold > 0, italic=italic > 0))
        else:
            bold, italic = bold - piece.closes.count(2), italic - piece.closes.count(1)
            spans.append(Span("*" * piece.left, bold > 0, italic > 0))
            bold, italic = bold + piece.opens.count(2), italic + piece.opens.count(1)
    return [span for span in spans if span.text]
