"""Blocks laid out down a column, as strips that say where a page may end."""

from collections.abc import Sequence

from cardgen.base.diagnostics import Place, Problem, Report
from cardgen.graphics import paths
from cardgen.graphics.color import Color, parse_color
from cardgen.graphics.frame import Item, Shape, Stroke
from cardgen.graphics.geometry import MM_PER_POINT, Box
from cardgen.rulesheet import blocks as b
from cardgen.rulesheet.code import code_strips
from cardgen.rulesheet.contents import contents_strips
from cardgen.rulesheet.figures import Figures
from cardgen.rulesheet.headings import heading_strip
from cardgen.rulesheet.spanning import Spanning
from cardgen.rulesheet.strips import (
    AT_BLOCK,
    AT_SECTION,
    GUTTER,
    IN_BOX,
    IN_LIST,
    NEVER,
    Column,
    Panel,
    Strip,
    combined,
    stacked,
)
from cardgen.rulesheet.tables import Tables
from cardgen.rulesheet.text_layout import TextLayout
from cardgen.rulesheet.theme import CALLOUTS, HAIRLINE, MUTED
from cardgen.rulesheet.two_columns import balanced
from cardgen.text.typeset import Align

_BOX_PADDING, _NARROWEST = 2.2, 12.0
# In ems.
_TEXT_GAP, _ITEM_GAP, _BOX_GAP, _HEADING_GAP, _SECTION_GAP = 0.55, 0.3, 0.9, 1.15, 1.7
_SPAN_GAP = 1.4


class Flow:
    """A block with an error is reported and left out. `height` is that of a page's text."""

    def __init__(self, texts: TextLayout, figures: Figures, height: float, report: Report) -> None:
        self._report, self._texts, self._theme, self._height = report, texts, texts.theme, height
        self._figures = figures
        self._too_tall: set[int] = set()
        self._tables = Tables(texts, self._figures)
        self._depth = 0

    def page_strips(self, blocks: Sequence[b.Block], column: Column) -> list[Strip]:
        """The whole rulesheet. Strips that flow through two columns are left for the pages to divide."""
        if self._theme.columns == 1:
            return self._strips(blocks, column)
        spans = Spanning(self._figures, self._tables).choose(blocks, column.halves()[0].width)
        return self._strips(blocks, column, spans)

    def _inner_strips(self, blocks: Sequence[b.Block], column: Column) -> list[Strip]:
        return balanced(self._strips(blocks, column))

    def _strips(self, blocks: Sequence[b.Block], column: Column, spans: Sequence[bool] = ()) -> list[Strip]:
        strips: list[Strip] = []
        before: b.Block | None = None
        new_page = False
        first, second = column.halves()
        for index, block in enumerate(blocks):
            flows = (spans and not spans[index]) or (isinstance(block, b.Contents) and block.columns == 2)
            if isinstance(block, b.PageBreak):
                new_page = True
                continue
            with self._report.catching(block.place):
                if (first if flows else column).width < _NARROWEST:
                    raise Problem("no room is left for this", hint="use fewer columns, or nest it less deeply")
                if own := self._block(block, first if flows else column):
                    for strip in own if flows else ():
                        strip.second_column = second.x - first.x
                    own[0].gap, own[0].cost = self._gap(before, block), _cost(before, block)
                    own[0].stretches, own[0].starts_page = not isinstance(before, b.Heading), new_page
                    if strips and strips[-1].second_column != own[0].second_column and own[0].stretches:
                        own[0].gap = max(own[0].gap, _SPAN_GAP * self._theme.em)
                    strips += own
                    before, new_page = block, False
        return strips

    def _gap(self, before: b.Block | None, block: b.Block) -> float:
        first = _first_block(block)
        if isinstance(first, b.Heading) and not isinstance(before, b.Heading):
            ems = _SECTION_GAP if first.level <= 2 else _HEADING_GAP
        elif isinstance(before, b.Heading):
            ems = 1.5 if before.level == 0 else 0.75 if before.level <= 2 else 0.25 if _is_text(first) else 0.5
        elif _is_text(before) and _is_text(block):
            ems = _ITEM_GAP if self._depth else _TEXT_GAP
        else:
            ems = _BOX_GAP
        return ems * self._theme.em

    def _block(self, block: b.Block, column: Column) -> list[Strip]:
        theme = self._theme
        match block:
            case b.Prose():
                align: Align = "center" if block.centered else "justify" if theme.has_wide_script else "start"
                return self._texts.strips(block, theme.body()._replace(hyphenate=theme.hyphenate), column, align)
            case b.Contents():
                return contents_strips(block, column, self._texts)
            case b.Heading():
                return [heading_strip(block, column, self._texts)]
            case b.ItemList():
                return self._list(block, column)
            case b.Table():
                return self._tables.strips(block, column)
            case b.Callout():
                return self._callout(block, column)
            case b.Columns():
                return self._columns(block, column)
            case b.Code():
                # Code is read from the left in every language.
                column = column._replace(right_to_left=False)
                lines = code_strips(block, column.inset(4, 3), self._texts, self._report)
                return self._boxed(lines, column, HAIRLINE, block.place)
            case b.Divider():
                line = paths.polyline([(column.x, 0.5), (column.x + column.width, 0.5)])
                return [Strip(1, [Shape(line, None, Stroke(HAIRLINE, 0.25))], block.place)]
        assert not isinstance(block, b.PageBreak)
        return self._figures.strips(block, column)

    def _list(self, block: b.ItemList, column: Column) -> list[Strip]:
        em, strips = self._theme.em, list[Strip]()
        line = self._theme.body().size * self._theme.body().line_height * MM_PER_POINT
        digits = 0 if block.start is None else len(str(block.start + len(block.items) - 1))
        indent = em * (1.3 if not digits else 1.9 + 0.55 * max(0, digits - 2))
        for index, item in enumerate(block.items):
            self._depth += 1
            own = self._inner_strips(item, column.inset(indent)) or [Strip(line, [], block.place)]
            self._depth -= 1
            # Ruby makes the first line taller, above its letters.
            middle = own[0].height - line / 2 if item and isinstance(item[0], b.Prose) else line / 2
            number = None if block.start is None else block.start + index
            room = column.part(0, indent - 0.5 * em)
            own[0].items[:0] = self._marker(number, Box(room.x, middle, room.width, 0), block.place)
            own[0].gap, own[0].stretches = (_ITEM_GAP + 0.1 * bool(digits)) * em, False
            own[0].cost = IN_LIST * (3 if index in (1, len(block.items) - 1) else 1)
            strips += own
        return strips

    def _marker(self, number: int | None, room: Box, place: Place) -> list[Item]:
        theme, (x, y) = self._theme, room.center
        if number is None:
            dot = paths.ellipse(Box(x, y, 0, 0).grown(0.18 * theme.em))
            return [Shape(dot, None, Stroke(theme.dark_accent, 0.25)) if self._depth else Shape(dot, theme.dark_accent)]
        if self._depth:
            dotted = f".{number}" if theme.right_to_left else f"{number}."
            text = self._texts.set(b.Prose(dotted, place), theme.body(0.95, bold=True), 99)
            return text.draw(room.x, y - text.height / 2, room.width, "center", theme.dark_accent)
        text = self._texts.set(b.Prose(str(number), place), theme.heading(0.85), 99)
        path = paths.rectangle(room._replace(y=y - 0.66 * theme.em, height=1.32 * theme.em), theme.em)
        disc = Shape(path, theme.dark_accent) if theme.fills else Shape(path, None, Stroke(theme.dark_accent, 0.25))
        return [disc, *text.draw(room.x, y - text.height / 2, room.width, "center", theme.on_fill)]

    def _callout(self, callout: b.Callout, column: Column) -> list[Strip]:
        color = parse_color(CALLOUTS[callout.kind]) if callout.kind else self._theme.dark_accent
        inner = column.inset(4.5, 3.5)
        strips = self._inner_strips(callout.blocks, inner)
        if callout.title:
            if strips:
                strips[0].gap, strips[0].cost = 0.8 if _is_text(_first_block(callout.blocks[0])) else 2, NEVER
            strips[:0] = self._texts.strips(callout.title, self._theme.heading(0.98), inner, color=color)
        return self._boxed(strips, column, color, callout.place)

    def _boxed(self, strips: list[Strip], column: Column, color: Color, place: Place) -> list[Strip]:
        panel = Panel(column, color, self._theme.tint(MUTED if color == HAIRLINE else color, 0.08))
        for index, strip in enumerate(strips):
            strip.cost, strip.stretches = strip.cost + IN_BOX if index else NEVER, False
            strip.gap *= bool(index)
        strips = [Strip(_BOX_PADDING, [], place), *strips, Strip(_BOX_PADDING + 0.3, [], place, cost=NEVER)]
        for strip in strips:
            strip.panels = (panel, *strip.panels)
        return strips

    def _columns(self, block: b.Columns, column: Column) -> list[Strip]:
        """Columns stay on one page. Those too tall for that follow one another instead."""
        if block.spans or id(block) in self._too_tall:
            return self._inner_strips([inner for blocks in block.columns for inner in blocks], column)
        shares = block.shares or [1] * len(block.columns)
        room, x, stacks = column.width - GUTTER * (len(shares) - 1), 0.0, []
        for blocks, share in zip(block.columns, shares, strict=True):
            width = room * share / sum(shares)
            stacks.append(stacked(self._inner_strips(blocks, column.part(x, width)), block.place))
            x += width + GUTTER
        height = max(stack.height for stack in stacks)
        if height > self._height * 0.9:
            self._too_tall.add(id(block))
            if len(stacks) > 1:
                hint = "split them into shorter ones, or let all text flow through two columns with style(columns=2)"
                self._report.warn(
                    "these columns are too tall for a page, so they follow one another", block.place, hint
                )
            else:
                hint = "keep less between `::: columns` and `:::`"
                self._report.warn("this is too tall to be kept together on one page", block.place, hint)
            return self._columns(block, column)
        is_art = [all(isinstance(inner, b.Art) for inner in blocks) for blocks in block.columns]
        parts = [(stack, 0, (height - stack.height) / 2 * art) for stack, art in zip(stacks, is_art, strict=True)]
        return [combined(parts, height, block.place)] if height else []


def _first_block(block: b.Block) -> b.Block:
    return _first_block(block.columns[0][0]) if isinstance(block, b.Columns) and block.columns[0] else block


def _is_text(block: b.Block | None) -> bool:
    return isinstance(block, b.Prose | b.ItemList)


def _cost(before: b.Block | None, block: b.Block) -> float:
    if isinstance(before, b.Heading):
        return NEVER * 10
    if isinstance(block, b.Divider):
        return NEVER
    if isinstance(before, b.Prose) and before.ends_with_colon:
        return NEVER / 100
    first = _first_block(block)
    if isinstance(first, b.Heading):
        return AT_SECTION if first.level <= 2 else AT_BLOCK / 2
    # A table, list or figure belongs with the sentence that leads to it.
    return AT_BLOCK * (4 if isinstance(before, b.Prose) and not isinstance(block, b.Prose | b.Callout) else 2)
