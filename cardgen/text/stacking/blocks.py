"""A text that holds lists or tables, as a tree of measured texts."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from cardgen.base.diagnostics import Diagnostic, Problem
from cardgen.text.markup import Markup
from cardgen.text.markup.lists import Line, ListReader
from cardgen.text.markup.tables import TypedTable, tables_and_text
from cardgen.text.measured import Measured, Segment
from cardgen.text.spans import Span, joined
from cardgen.text.style import Align, Style

Measure = Callable[[Sequence[Span], Style], Measured]
# Invisible characters that make a mark read from the right.
_RIGHT_TO_LEFT = Span("\u200f\u202b")


class Prose(NamedTuple):
    """Each character has a position in the whole text, from `start` on. A later part begins at such a position."""

    start: int
    measured: Measured
    begins_item: bool

    @property
    def end(self) -> int:
        return self.start + len(self.measured.text) + 1


class Grid(NamedTuple):
    """A table. Each row of its body has one position."""

    start: int
    header: list[Measured] | None
    body: list[list[Measured]]
    aligns: list[Align | None]

    @property
    def end(self) -> int:
        return self.start + max(1, len(self.body))


class Entry(NamedTuple):
    """An item of a list."""

    start: int
    mark: Measured
    blocks: list[Block]


class ItemList(NamedTuple):
    """Neighbours with the same mark, or with numbers, which therefore hang alike."""

    entries: list[Entry]
    right_to_left: bool

    @property
    def end(self) -> int:
        return self.entries[-1].blocks[-1].end


Block = Prose | Grid | ItemList


class Blocks:
    """`spans`, `segments` and `remarks` are as in a Measured, for all its texts together."""

    def __init__(self, pieces: Iterable[Line | TypedTable], style: Style, markup: Markup, measure: Measure) -> None:
        self._style, self._markup, self._measure = style, markup, measure
        self.blocks: list[Block] = []
        self.spans: list[Span] = []
        self.segments: list[Segment] = []
        self.remarks: list[Diagnostic] = []
        # The lists that the last line was in, each with its first line.
        self._open: list[tuple[Line, ItemList]] = []
        self._position = 0
        self._marks: dict[tuple[Span, ...], Measured] = {}
        for piece in pieces:
            if self.spans and not self.spans[-1].text.endswith("\n"):
                self.spans.append(Span("\n"))
            if isinstance(piece, TypedTable):
                self._add_table(piece)
            else:
                self._add_line(piece)
        self.spans = joined(self.spans)

    def as_one_text(self) -> Measured:
        """For a curve, where lines do not wrap and so need not hang."""
        if any(isinstance(block, Grid) for block in self.blocks):
            raise Problem("a table cannot follow a curve", hint="remove `curve`", code="bad-value")
        measured = self._measure([span.with_text(span.text.replace("\t", "")) for span in self.spans], self._style)
        measured.remarks = self.remarks
        return measured

    def _measured(self, spans: Sequence[Span], style: Style) -> Measured:
        measured = self._measure(joined(spans), style)
        self.segments += measured.segments
        self.remarks += measured.remarks
        return measured

    def _add_line(self, line: Line) -> None:
        self.spans += [Span("\t" * (line.depth - 1)), *line.mark, *line.spans]
        spans = [*line.spans[:-1], *(last.with_text(last.text.removesuffix("\n")) for last in line.spans[-1:])]
        prose = Prose(self._position, self._measured(spans, self._style), bool(line.mark))
        self._position = prose.end
        while self._open and self._open[-1][0].depth > line.depth:
            self._open.pop()
        if line.mark:
            is_backwards = prose.measured.is_backwards(0)
            mark = (_RIGHT_TO_LEFT, *line.mark) if is_backwards else tuple(line.mark)
            if mark not in self._marks:
                self._marks[mark] = self._measured(mark, self._style)
            self._list_for(line, is_backwards).entries.append(Entry(prose.start, self._marks[mark], []))
        self._innermost().append(prose)

    def _innermost(self) -> list[Block]:
        return self._open[-1][1].entries[-1].blocks if self._open else self.blocks

    def _list_for(self, line: Line, is_backwards: bool) -> ItemList:
        if self._open and self._open[-1][0].depth == line.depth:
            first, current = self._open[-1]
            if (first.mark == line.mark or first.series == line.series) and current.right_to_left == is_backwards:
                return current
            self._open.pop()
        new = ItemList([], is_backwards)
        self._innermost().append(new)
        self._open.append((line, new))
        return new

    def _add_table(self, table: TypedTable) -> None:
        (header, *body), style = table.rows, self._style
        self.spans.append(Span(" ".join(align or "-" for align in table.aligns)))
        cells = self._row(header, style._replace(bold=True)) if any(header) or not body else None
        grid = Grid(self._position, cells, [self._row(row, style) for row in body], table.aligns)
        self._position = grid.end
        self._open.clear()
        self.blocks.append(grid)

    def _row(self, cells: list[str], style: Style) -> list[Measured]:
        parsed = [self._markup.parse(cell, self.remarks) for cell in cells]
        self.spans += [Span("\n"), *(span for spans in parsed for span in (Span("\t"), *spans))]
        return [self._measured(spans, style) for spans in parsed]


def read_blocks(text: str, style: Style, markup: Markup, measure: Measure) -> Blocks | None:
    """None if the text holds no list and no table."""
    remarks: list[Diagnostic] = []
    reader = ListReader(markup, style.bullets, remarks)
    pieces: list[Line | TypedTable] = []
    if not style.markup:
        pieces += reader.typed_lines([Span(text)])
    else:
        for part in tables_and_text(text, markup.icon_pattern) if "|" in text else [text]:
            pieces += [part] if isinstance(part, TypedTable) else reader.lines(part)
    if not any(isinstance(piece, TypedTable) or piece.depth for piece in pieces):
        return None
    blocks = Blocks(_merged(pieces), style, markup, measure)
    blocks.remarks = [*remarks, *blocks.remarks]
    return blocks


def _merged(pieces: Iterable[Line | TypedTable]) -> list[Line | TypedTable]:
    """A line with no mark becomes part of the text before it."""
    merged: list[Line | TypedTable] = []
    for piece in pieces:
        last = merged[-1] if merged else None
        if isinstance(piece, Line) and isinstance(last, Line) and _goes_on(last, piece):
            last.spans.extend(piece.spans)
        else:
            merged.append(piece)
    return merged


def _goes_on(last: Line, line: Line) -> bool:
    has_line_end = bool(last.spans) and last.spans[-1].text.endswith("\n")
    return has_line_end and line.depth == last.depth and not line.mark
