"""Where the characters of each value lie in a YAML text, from the events that the reader met in it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import accumulate
from typing import Any, Literal

import yaml

from cardgen.base.diagnostics import Place
from cardgen.base.values import Value
from cardgen.read.decoding import composed
from cardgen.read.nodes import Scalar

# Keys of mappings, and indexes of lists.
Path = tuple[str | int, ...]

_ANCHOR_AND_TAG = re.compile(r"(?:(?:[&!][^\s,\[\]{}]*)(?:\s+#.*)*\s*){1,2}")


@dataclass(eq=False)
class Span:
    """From `start` to `end`, without its anchor, its tag, or the blank lines after it."""

    kind: Literal["scalar", "list", "mapping", "alias"]
    place: Place
    start: int
    end: int
    in_flow: bool
    # Where it starts with its anchor and tag.
    first: int
    # For a scalar: the quote, `|`, `>`, or nothing. For a list or mapping: its bracket, or nothing.
    style: str = ""
    text: str = ""
    anchor: str = ""
    target: "Span | None" = None
    # The list that it is an item of.
    holder: "Span | None" = None
    items: list["Span"] = field(default_factory=list)
    pairs: list[tuple["Span", "Span"]] = field(default_factory=list)
    # How often the document uses it, an anchor through which it does, and the first way to it from the top.
    uses: int = 0
    shared_by: str = ""
    path: Path = ()

    @property
    def resolved(self) -> "Span":
        return self.target or self

    @property
    def own(self) -> dict[str | int, "Span"]:
        """What is written inside it, by key or index."""
        if self.kind == "list":
            return dict(enumerate(self.items))
        return {composed(key.resolved.text): value for key, value in self.pairs if not _is_merge(key)}

    @property
    def merged(self) -> list["Span"]:
        """The mappings under `<<`."""
        found = [value.resolved for key, value in self.pairs if _is_merge(key)]
        return [item.resolved for span in found for item in (span.items if span.kind == "list" else [span])]

    @property
    def children(self) -> dict[str | int, "Span"]:
        children = self.own
        for other in self.merged:
            children = other.children | children
        return children

    def walk(self) -> Iterator["Span"]:
        """It, and all that is written inside it."""
        yield self
        for inner in (*self.items, *(span for pair in self.pairs for span in pair)):
            yield from inner.walk()

    @property
    def value(self) -> Value:
        """Of a scalar, as cardgen reads it."""
        return Scalar(self.place, composed(self.text), bool(self.style)).value()


def _is_merge(key: Span) -> bool:
    return key.text == "<<" and not key.style


class Spans:
    """Values by their places, as the rest of cardgen counts those."""

    def __init__(self, text: str, name: str, events: Iterable[Any]) -> None:
        self.text, self._name = text, name
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self._is_composed = composed(text) == text
        self._anchors: dict[str, Span] = {}
        self.at: dict[Place, Span] = {}
        self.under_key: dict[Place, Span] = {}
        self._next = iter(events).__next__
        roots = []
        while not isinstance(event := self._next(), yaml.StreamEndEvent):
            if isinstance(event, yaml.DocumentStartEvent):
                roots.append(self._value(self._next(), False))
                self._count_uses(roots[-1], (), "")
        # The reader passes over a document that is empty.
        self.root = next((root for root in roots if root.kind != "scalar"), None)

    def along(self, path: Path) -> Span:
        span = self.root
        assert span
        for step in path:
            span = span.resolved.children[step]
        return span

    def column(self, position: int) -> int:
        return position - self.text.rfind("\n", 0, position) - 1

    def line_end(self, position: int) -> int:
        found = self.text.find("\n", position)
        return found if found >= 0 else len(self.text)

    def _value(self, event: yaml.NodeEvent, in_flow: bool) -> Span:
        span = self._span(event, in_flow)
        self.at[span.place] = span
        return span

    def _span(self, event: yaml.NodeEvent, in_flow: bool) -> Span:
        assert event.start_mark and event.end_mark
        line_start = self._line_starts[event.start_mark.line]
        start, end = line_start + event.start_mark.column, self._end(event)
        column = start - line_start if self._is_composed else len(composed(self.text[line_start:start]))
        span = Span("scalar", Place(self._name, event.start_mark.line + 1, column + 1), start, end, in_flow, start)
        if isinstance(event, yaml.AliasEvent):
            span.kind, span.target = "alias", self._anchors[str(event.anchor)]
            return span
        if (event.anchor or getattr(event, "tag", None)) and (before := _ANCHOR_AND_TAG.match(self.text, start, end)):
            span.start = before.end()
        if isinstance(event, yaml.ScalarEvent):
            span.style, span.text = event.style or "", event.value
            if span.style in ("|", ">"):
                span.end = self.line_end(span.start + len(self.text[span.start : end].rstrip(" \n")))
        else:
            self._fill(span, event)
        if event.anchor:
            span.anchor, self._anchors[event.anchor] = event.anchor, span
        return span

    def _fill(self, span: Span, start: yaml.NodeEvent) -> None:
        is_flow = bool(getattr(start, "flow_style", False))
        if isinstance(start, yaml.SequenceStartEvent):
            span.kind, span.style = "list", "[" if is_flow else ""
            while not isinstance(event := self._next(), yaml.SequenceEndEvent):
                span.items.append(self._value(event, is_flow))
                span.items[-1].holder = span
        else:
            span.kind, span.style = "mapping", "{" if is_flow else ""
            while not isinstance(event := self._next(), yaml.MappingEndEvent):
                key, value = self._span(event, is_flow), self._value(self._next(), is_flow)
                span.pairs.append((key, value))
                self.under_key[key.place] = value
        if is_flow:
            span.end = self._end(event)
        else:
            last = span.items[-1] if span.items else span.pairs[-1][1]
            span.end = last.end

    def _end(self, event: yaml.Event) -> int:
        assert event.end_mark
        return min(self._line_starts[event.end_mark.line] + event.end_mark.column, len(self.text))

    def _count_uses(self, span: Span, path: Path, anchor: str) -> None:
        if span.target:
            return self._count_uses(span.target, path, span.target.anchor)
        span.path = span.path if span.uses else path
        span.uses, span.shared_by = span.uses + 1, span.shared_by or anchor
        for key, child in span.own.items():
            child.uses += child.kind == "alias"
            self._count_uses(child, (*path, key), anchor)
        taken = set(span.own)
        for other in span.merged:
            # A key that is added to it would appear here too.
            other.uses, other.shared_by = other.uses + 1, other.anchor
            for key, child in other.children.items():
                if key not in taken:
                    taken.add(key)
                    child.uses += child.kind == "alias"
                    child.shared_by = other.anchor
                    self._count_uses(child, (*path, key), other.anchor)
        return None
