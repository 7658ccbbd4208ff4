"""Inline markup: **bold**, *italic*, tags, icon tokens, ｜base《ruby》 and backslash escapes. The rest prints as typed.

Text is read in two steps: `pieces` finds the markers, and `spans` applies them. A rulesheet puts the pieces of
Markdown's own syntax between these steps, so it gets everything that a card has.
"""

import re
from collections.abc import Iterable, Iterator, Mapping
from itertools import accumulate

from cardgen.base.diagnostics import Diagnostic
from cardgen.text.breaking import ICON
from cardgen.text.emphasis import Stars, doubtful_remarks, pair_stars
from cardgen.text.spans import Span, joined
from cardgen.text.style import STYLE_NAME, TextStyle
from cardgen.text.tags import STANDARD_TAGS, Tag, pair_tags, unpaired_remarks

_MARKERS = "*\\｜|《》"
_OTHER_LINE_BREAK = Diagnostic(
    "`\\n` prints as typed",
    None,
    "for a new line write <br>, or add `line_break: '\\n'` under `from`; to print it, write `\\\\n`",
    "warning",
)

Piece = Span | Stars | Tag


class Markup:
    """`styles` are a game's own, by name in lower case."""

    def __init__(
        self, icons: Iterable[str] = (), styles: Mapping[str, TextStyle] | None = None, is_japanese: bool = False
    ) -> None:
        self._icons, self._styles = sorted(icons, key=len, reverse=True), styles or {}
        self._tags = STANDARD_TAGS | {name: style.looks for name, style in self._styles.items()}
        self.icon_pattern = icon = "|".join(map(re.escape, self._icons)) or "(?!)"
        self.tag_pattern = tag = f"</?{STYLE_NAME.pattern}>|<(?i:br) ?/>"
        # An emoji is often typed with an invisible selector after it.
        self._token = re.compile(
            rf"\\(?P<escaped>{icon}|[{re.escape(_MARKERS)}]|{tag})|(?P<icon>{icon})\ufe0f?|(?P<stars>\*+)"
            rf"|(?P<br><(?i:br) ?/?>\n?)|(?P<tag>{tag})"
            r"|[｜|](?P<base>[^｜|《》\n]{1,60})《(?P<ruby>[^《》\n]{1,120})》"
        )
        self._keywords = None
        if words := {word: style.looks for style in self._styles.values() for word in style.words}:
            from cardgen.text.keywords import Keywords

            self._keywords = Keywords(words, is_japanese)
        firsts = "".join({*"*《\\<", *(token[0] for token in (*self._icons, *words))})
        self.may_occur = re.compile(f"[{re.escape(firsts)}]").search

    def escape(self, text: str) -> str:
        """Text that will print as it stands."""
        return re.sub(f"[{re.escape(_MARKERS)}]|{self.tag_pattern}", r"\\\g<0>", text)

    def parse(self, text: str, remarks: list[Diagnostic] | None = None) -> list[Span]:
        """Markup that may not print as it was meant is added to `remarks`."""
        if not self.may_occur(text):
            return [Span(text)]
        if remarks is not None and "\\n" in text and "\\n" in self._token.sub(" ", text):
            remarks.append(_OTHER_LINE_BREAK)
        return self.spans(self.pieces(text), remarks)

    def plain(self, text: str) -> str:
        """The text without its markup, on one line."""
        return " ".join("".join(span.text for span in self.parse(text)).split())

    def pieces(self, text: str) -> Iterator[Piece]:
        position = 0
        for match in self._token.finditer(text):
            yield Span(text[position : match.start()])
            position = match.end()
            if match["stars"]:
                yield Stars(len(match[0]))
            elif match["tag"]:
                yield Tag(match[0])
            else:
                content = match["escaped"] or match["icon"] or match["base"] or "\n"
                yield Span(content, icon=bool(match["icon"]), ruby=match["ruby"] or "")
        yield Span(text[position:])

    def spans(self, pieces: Iterable[Piece], remarks: list[Diagnostic] | None = None) -> list[Span]:
        pieces = [piece for piece in pieces if piece.text]
        if tags := [piece for piece in pieces if isinstance(piece, Tag)]:
            pair_tags(tags, self._tags)
            if remarks is not None and not all(tag.is_paired for tag in tags):
                remarks += unpaired_remarks(tags, list(self._styles), self._icons)
        texts = [ICON if isinstance(piece, Span) and piece.icon else piece.text for piece in pieces]
        starts = accumulate(map(len, texts), initial=0)
        runs = [(start, piece) for start, piece in zip(starts, pieces, strict=False) if isinstance(piece, Stars)]
        if len(runs) > 1:
            pair_stars(whole := "".join(texts), runs)
            if remarks is not None:
                remarks += doubtful_remarks(whole, runs)
        spans = joined(self._styled(pieces))
        return joined(self._keywords.styled(spans)) if self._keywords else spans

    def _styled(self, pieces: list[Piece]) -> Iterator[Span]:
        bold = italic = 0
        opened: list[Tag] = []
        looks = {}
        for piece in pieces:
            if isinstance(piece, Tag) and piece.is_paired:
                opened = [tag for tag in opened if tag is not piece.opener] if piece.closes else [*opened, piece]
                looks = {key: value for tag in opened for key, value in self._tags[tag.name].items()}
                continue
            if isinstance(piece, Stars):
                bold, italic = bold - piece.closes.count(2), italic - piece.closes.count(1)
                span = Span("*" * piece.left)
            else:
                span = piece if isinstance(piece, Span) else Span(piece.text)
            if looks:
                # A span that comes with a style of its own lies further in, so that style wins.
                span = span._replace(**{key: value for key, value in looks.items() if not getattr(span, key)})
            if bold or italic:
                span = span._replace(bold=span.bold or bold > 0, italic=span.italic or italic > 0)
            yield span
            if isinstance(piece, Stars):
                bold, italic = bold + piece.opens.count(2), italic + piece.opens.count(1)
