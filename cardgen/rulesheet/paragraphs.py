"""The text of a paragraph, heading or cell, divided into prose and the figures and pictures that stand between."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace

from cardgen.base import limits
from cardgen.base.diagnostics import Place, Problem
from cardgen.expressions.escaping import unescape
from cardgen.layout.faces import Faces
from cardgen.rulesheet import blocks as b
from cardgen.rulesheet.figure_marks import MARK, FigureMarks, refuse_figure
from cardgen.rulesheet.html_tags import BlockTags, Cell, attributes
from cardgen.rulesheet.inline import ADDRESS, PICTURE, Inline, link_target
from cardgen.rulesheet.link_forms import LinkForms
from cardgen.rulesheet.references import References, without_links
from cardgen.text.spans import Span

_ART = re.compile(rf"{MARK}|^[ \t]*(?P<linked>\[)?{PICTURE}(?(linked)\]{ADDRESS})[ \t]*$", re.MULTILINE)


class Paragraphs:
    """A `line` is an index into `places`, which has the source of each line of the Markdown."""

    def __init__(
        self,
        faces: Faces,
        figures: FigureMarks,
        references: References,
        addresses: Mapping[str, str],
        places: Sequence[Place],
    ) -> None:
        self._report, self._figures, self._references, self._places = faces.report, figures, references, places
        self._inline = Inline(faces, references)
        self._forms = LinkForms(self._inline, addresses, faces.report)
        self._tags = BlockTags(self._inline.verbatim)

    def read(self, text: str, line: int) -> list[b.Block]:
        limits.TEXT_LENGTH.check(max(map(len, re.split(MARK, text))), self._places[line])
        blocks: list[b.Block] = []
        for part in self._tags.split(text):
            start = line + part.line
            self._check_attributes(part.tag, start, ("left", "center"))
            if re.fullmatch("h[1-6]", part.name):
                blocks.append(self.heading(int(part.name[1]), part.text, start))
                continue
            own = list(self._divided(self._rewritten(part.text, start), start))
            own = [_styled(block, part.centered, bold=part.name == "summary") for block in own]
            blocks += [b.Divider(self._places[start])] if part.name == "hr" else []
            blocks += [b.ItemList([own], None, self._places[start])] if part.name == "li" else own
        return blocks

    def cell(self, text: str, line: int) -> list[b.Block]:
        return [inner for block in self.read(text, line) for inner in self._in_cell(block)]

    def html_cell(self, cell: Cell, line: int) -> list[b.Block]:
        self._check_attributes(cell.tag, line + cell.line, ("left", "center", "right"))
        centered = attributes(cell.tag).get("align") == "center"
        blocks = self.cell(re.sub(r"(?<=\S)\n\n+(?=[^\s<!])", "<br>\n", cell.text), line + cell.line)
        return [_styled(block, centered, bold=cell.is_header) for block in blocks]

    def heading(self, level: int, text: str, line: int) -> b.Heading:
        prose = self.prose(text, line)
        prose = replace(prose, names=(self._references.heading_name(without_links(prose)), *prose.names))
        heading = b.Heading(level, prose, prose.place)
        self._references.add(prose)
        self._references.headings += [heading] if prose.text else []
        return heading

    def prose(self, text: str, line: int) -> b.Prose:
        limits.TEXT_LENGTH.check(len(text), self._places[line])
        return self._prose(self._rewritten(text, line), line)

    def _rewritten(self, text: str, line: int) -> str:
        return self._forms.rewrite(text, self._places[line : line + text.count("\n") + 1])

    def _prose(self, text: str, line: int) -> b.Prose:
        lines = self._places[line : line + text.count("\n") + 1]
        limits.TEXT_LENGTH.check(len(text), lines[0])
        refuse_figure(text, lines[0])
        sources = tuple(zip(map(unescape, text.split("\n")), lines, strict=False))
        prose = b.Prose(self._inline.parse(text, lines), lines[0], sources)
        # A name on a line of its own belongs to the text that follows.
        if prose.text and self._forms.names:
            prose, self._forms.names = replace(prose, names=tuple(self._forms.names)), []
            self._references.add(prose)
        return prose

    def _divided(self, text: str, line: int) -> Iterator[b.Block]:
        position = 0
        found = [match for match in _ART.finditer(text) if match["file"] or match[0] in self._figures]
        for match in [*found, None]:
            words = text[position : match.start() if match else None]
            if words.strip() and (prose := self._prose(words, line)).text:
                yield prose
            line += words.count("\n")
            if match:
                position = match.end()
                with self._report.catching(self._places[line]):
                    yield self._art(match, self._places[line])

    def _art(self, match: re.Match[str], place: Place) -> b.Art | b.Contents:
        def spans(text: b.Text) -> list[Span]:
            refuse_figure(str(text))
            return self._inline.parse(self._forms.rewrite(str(text), [place]), [place])

        if match["file"]:
            link = link_target(unescape(match["address"] or "").strip("<> "))
            self._references.links += [(link, place)] if link.startswith("#") else []
            caption, width = spans(match["title"] or match["alt"]), unescape(match["width"] or "")
            return b.Illustration(self._inline.picture(match["file"]), width, caption, place, link)
        art = replace(self._figures[match[0]], place=place)
        if isinstance(art, b.Contents):
            self._references.contents.append(place)
            return art
        if isinstance(art, b.Figure):
            parts = [replace(p, label=spans(p.label)) if isinstance(p, b.Hand) else p for p in art.parts]
            art = replace(art, parts=tuple(parts))
        return replace(art, caption=spans(art.caption))

    def _in_cell(self, block: b.Block) -> Iterator[b.Block]:
        """A cell holds only prose and art."""
        match block:
            case b.Contents():
                raise Problem("contents cannot stand in a table", block.place, "give them a line of their own")
            case b.Heading():
                self._references.unlist(block)
                yield _styled(block.prose, bold=True)
            case b.ItemList(items=[[b.Prose() as first, *rest]]):
                yield from (replace(first, text=[Span("•\xa0"), *_spans(first)]), *rest)
            case b.ItemList():
                yield from block.items[0]
            case b.Divider():
                self._report.warn("a line is not drawn inside a table's cell", block.place, "start a new row")
            case _:
                yield block

    def _check_attributes(self, tag: str, line: int, aligns: tuple[str, ...]) -> None:
        for name, value in attributes(tag).items():
            if value and (name in ("style", "bgcolor") or (name == "align" and value.lower() not in aligns)):
                hint = "remove it; {{ style(…) }} sets colours and fonts"
                self._report.warn(f"the HTML attribute `{name}` has no effect", self._places[line], hint)


def _spans(prose: b.Prose) -> Sequence[Span]:
    assert not isinstance(prose.text, str)
    return prose.text


def _styled(block: b.Block, centered: bool = False, *, bold: bool) -> b.Block:
    if not isinstance(block, b.Prose) or not (centered or bold):
        return block
    spans = [span._replace(bold=span.bold or bold) for span in _spans(block)]
    return replace(block, text=spans, centered=block.centered or centered)
