"""A template and a scope, laid out into frame items."""

import itertools
import math
from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, Report
from cardgen.base.values import Empty, Fields, Translations, Value, parse_range
from cardgen.expressions import Expression, Scope
from cardgen.graphics.digests import digest, spelled_again
from cardgen.graphics.frame import Frame, Item
from cardgen.layout.block import Area, Block, Context
from cardgen.layout.compiler import Templates
from cardgen.layout.kinds import KINDS
from cardgen.layout.model import Layer, Reads, Template, Written
from cardgen.pictures.library import Pictures
from cardgen.text.typeset import Typesetter

_REMEMBERED_PER_LAYER = 256
_BY_VALUE = (str, int, float)


def memo_key(reads: Reads, scope: Scope) -> tuple[tuple[object, ...], list[Value]]:
    """Equal keys mean equal inputs, for as long as the values returned with the key are kept alive."""
    values = list(map(scope.get, reads.names))
    return tuple([value if type(value) in _BY_VALUE else (id(value),) for value in values]), values


class _LaidOut(NamedTuple):
    items: list[Item]
    shown: str
    layers: int
    # Kept alive for `memo_key`.
    inputs: object


class Layout:
    """Lays out in one language. A layer is laid out once for all cards that give it the same values."""

    def __init__(
        self, templates: Templates, pictures: Pictures, setter: Typesetter, face: Callable[[str, str], Frame]
    ) -> None:
        self.templates, self.pictures, self.setter, self.face = templates, pictures, setter, face
        self._memos: dict[tuple[Template, Area], list[dict[object, _LaidOut]]] = {}

    def frame(self, template: Template, scope: Scope, area: Area, report: Report) -> Frame:
        try:
            return self._frame(template, scope, area, report)
        except _TooManyLayers as stop:
            raise stop.problem from None

    def _frame(self, template: Template, scope: Scope, area: Area, report: Report) -> Frame:
        expansion = Expansion(self, report)
        items: list[Item] = []
        shown = spelled_again(area.outline or area.trim.size)
        scope = expansion.entered(template, scope)
        memos = self._memos.get((template, area))
        if memos is None:
            memos = self._memos[template, area] = [{} for _ in template.layers]
        for layer, memo in zip(template.layers, memos, strict=True):
            key, inputs = memo_key(layer.reads, scope)
            if known := memo.get(key):
                items += known.items
                shown += known.shown
                expansion.count(known.layers, layer)
                continue
            problems, before = report.additions, expansion.layers
            drawn, own = list[Item](), ""
            for block in expansion.blocks(layer, scope, 0):
                drawn += block.place(area)
                own += block.shown(area)
            if report.additions == problems and layer.reads.complete and len(memo) < _REMEMBERED_PER_LAYER:
                memo[key] = _LaidOut(drawn, own, expansion.layers - before, inputs)
            items += drawn
            shown += own
        return Frame(area.trim.size, tuple(items), digest(shown), area.outline)


class _TooManyLayers(Exception):
    """Stops the layout of the whole face. An ordinary Problem stops only its layer."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem


class Expansion:
    """Turns layers into blocks for one face: `each`, `when`, `with`, `use` and every expression."""

    def __init__(self, layout: Layout, report: Report) -> None:
        self.layout, self.report = layout, report
        self._lang = layout.setter.lang
        self.layers = 0

    def count(self, more: int, layer: Layer) -> None:
        self.layers += more
        if self.layers > limits.LAYERS.most:
            try:
                limits.LAYERS.check(self.layers, layer.place)
            except Problem as problem:
                raise _TooManyLayers(problem) from None

    def entered(self, template: Template, scope: Scope) -> Scope:
        absent = {n: w for n, w in template.defaults.items() if isinstance(scope.get(n, Empty()), Empty)}
        return self._bound(template.bindings, self._bound(absent, scope))

    def blocks(self, layer: Layer, scope: Scope, depth: int, repeats: int = 1) -> list[Block]:
        blocks = []
        try:
            limits.NESTING.check(depth * 2)
            for inner in self._repeats(layer, scope) if layer.each else (scope,):
                self.count(repeats, layer)
                # `when` comes before `with`, so that it can skip a `with` that would fail.
                if layer.when is None or layer.when(inner):
                    blocks.append(self._block(layer, self._bound(layer.bindings, inner), depth, repeats))
        except Problem as problem:
            self.report.extend(problem.at(layer.place).diagnostics)
        return blocks

    def _value(self, value: Value, scope: Scope) -> Value:
        if isinstance(value, Expression):
            return value(scope)
        if isinstance(value, Translations):
            return self._value(value[self._lang], scope)
        if isinstance(value, list):
            return [self._value(item, scope) for item in value]
        if isinstance(value, dict):
            return {key: self._value(item, scope) for key, item in value.items()}
        return value

    def _bound(self, bindings: dict[str, Written], scope: Scope) -> Scope:
        if bindings:
            scope = dict(scope)
            for name, written in bindings.items():
                scope[name] = self._value(written.value, scope)
        return scope

    def _repeats(self, layer: Layer, scope: Scope) -> Iterator[Scope]:
        axes = [_axis(self._value(written.value, scope)) for written in layer.each.values()]
        length = math.prod(map(len, axes))
        limits.LAYERS.check(length)
        for index, values in enumerate(itertools.product(*axes)):
            loop = {
                "index": index + 1,
                "index0": index,
                "length": length,
                "first": index == 0,
                "last": index == length - 1,
            }
            yield scope | dict(zip(layer.each, values, strict=True)) | {"loop": loop}

    def _values(self, layer: Layer, scope: Scope) -> Fields:
        if not layer.varying:
            return layer.fixed
        values, keys = dict(layer.fixed), KINDS[layer.kind].keys
        for key, (written, place) in layer.varying.items():
            try:
                value = self._value(written, scope)
                # An empty field leaves a property at its default; an empty fill or stroke is none.
                if not (value is None or (isinstance(value, str) and not value)) or key == layer.kind:
                    values[key] = keys[key].reader.read(value)
                elif key in ("fill", "stroke"):
                    values[key] = None
            except Problem as problem:
                raise problem.at(place) from None
        return values

    def _block(self, layer: Layer, scope: Scope, depth: int, repeats: int) -> Block:
        values = self._values(layer, scope)
        if "turns" in values:
            self.count(repeats * (len(values["turns"]) - 1), layer)
            repeats *= len(values["turns"])
        return KINDS[layer.kind](layer, values, Context(self, scope, depth, repeats))


def _axis(value: Value) -> list[Value] | range:
    if isinstance(value, list | tuple | range | dict):
        return list(value)
    if value is None or value == "":
        return []
    if isinstance(value, int) and value >= 0:
        limits.LAYERS.check(value)
        return range(1, value + 1)
    if values := parse_range(value):
        return values
    raise Problem(f"`each` cannot repeat over `{value}`", hint="give a list, a range such as 1..5, or a count")
