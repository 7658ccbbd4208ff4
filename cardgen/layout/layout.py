"""A template and a scope, laid out into frame items."""

import itertools
import math
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager
from typing import NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, Report
from cardgen.base.project import Lookup
from cardgen.base.values import Empty, Fields, Translations, Value, parse_range
from cardgen.expressions import Expression, Scope
from cardgen.graphics.area import Area
from cardgen.graphics.digests import digest, spelled_again
from cardgen.graphics.frame import Frame, Item
from cardgen.layout.block import Block, Context
from cardgen.layout.kinds import KINDS
from cardgen.layout.model import Layer, Reads, Template, Written
from cardgen.layout.supplies import Supplies

_REMEMBERED_PER_LAYER = 256
_BY_VALUE = (str, int, float)


def memo_key(reads: Reads, scope: Scope) -> tuple[tuple[object, ...], list[Value]]:
    """Equal keys mean equal inputs, for as long as the values returned with the key are kept alive."""
    values = list(map(scope.get, reads.names))
    return tuple([value if type(value) in _BY_VALUE else (id(value),) for value in values]), values


# Other cards' faces by id and side, for `face` layers: each one's frame, or the reason why it cannot be shown.
OtherFaces = Mapping[tuple[str, str], Frame | Problem]


class _LaidOut(NamedTuple):
    items: list[Item]
    shown: str
    layers: int
    lookups: set[Lookup]
    # Kept alive for `memo_key`.
    inputs: object


class Layout:
    """Lays out in one language. A layer is laid out once for all cards that give it the same values."""

    def __init__(self) -> None:
        self._memos: dict[tuple[Template, Area], list[dict[object, _LaidOut]]] = {}

    def frame(self, template: Template, scope: Scope, area: Area, expansion: "FaceExpansion") -> Frame:
        """Raises a Problem only if the whole face cannot be laid out. Others go to the expansion's report."""
        try:
            return self._frame(template, scope, area, expansion)
        except _TooManyLayers as stop:
            raise stop.problem from None

    def _frame(self, template: Template, scope: Scope, area: Area, expansion: "FaceExpansion") -> Frame:
        items: list[Item] = []
        shown = spelled_again(area.outline or area.trim.size)
        scope = expansion.entered(template, scope)
        memos = self._memos.get((template, area))
        if memos is None:
            memos = self._memos[template, area] = [{} for _ in template.layers]
        for layer, memo in zip(template.layers, memos, strict=True):
            key, inputs = memo_key(layer.reads, scope)
            if laid_out := memo.get(key):
                expansion.count(laid_out.layers, layer)
            else:
                before = expansion.report.additions, len(expansion.faces_asked)
                laid_out = _lay_out_layer(layer, scope, area, expansion, inputs)
                has_only_items = before == (expansion.report.additions, len(expansion.faces_asked))
                if has_only_items and layer.reads.complete and len(memo) < _REMEMBERED_PER_LAYER:
                    memo[key] = laid_out
            items += laid_out.items
            shown += laid_out.shown
            expansion.lookups |= laid_out.lookups
        return Frame(area.trim.size, tuple(items), digest(shown), area.outline)


def _lay_out_layer(layer: Layer, scope: Scope, area: Area, expansion: "FaceExpansion", inputs: object) -> _LaidOut:
    items: list[Item] = []
    shown, layers_before = "", expansion.layers
    lookups = expansion.layer_lookups = set()
    for block in expansion.blocks(layer, scope, 0):
        items += block.place(area)
        shown += block.shown(area)
    return _LaidOut(items, shown, expansion.layers - layers_before, lookups, inputs)


class _TooManyLayers(Exception):
    """Stops the layout of the whole face. An ordinary Problem stops only its layer."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem


class FaceExpansion:
    """Turns layers into blocks for one face: `each`, `when`, `with`, `use` and every expression."""

    def __init__(self, supplies: Supplies, other_faces: OtherFaces) -> None:
        self._supplies, self._other_faces, self._lang = supplies, other_faces, supplies.lang
        self.setter, self.pictures, self.report = supplies.setter, supplies.pictures, Report()
        self.layers = 0
        # What its `face` layers asked for. If `other_faces` lacks one, the face must be laid out again with it.
        self.faces_asked: list[tuple[str, str]] = []
        self.reads_all_cards = False
        # The lookups of the face's own pictures, and of those in the layer at hand.
        self.lookups: set[Lookup] = set()
        self.layer_lookups: set[Lookup] = set()

    def own_lookups(self) -> AbstractContextManager[None]:
        """Only this face depends on the files that the block looks up. All faces depend on any others."""
        return self._supplies.project.noting(self.layer_lookups)

    def used_template(self, layer: Layer, name: str) -> Template:
        template = self._supplies.templates.get(name)
        # The diagnostics of a template that is named outright are among those of the one that uses it.
        if "use" in layer.varying:
            self.report.extend(template.diagnostics)
        return template

    def other_face(self, card_id: str, side: str) -> Frame:
        self.faces_asked.append((card_id, side))
        found = self._other_faces.get((card_id, side))
        if not isinstance(found, Frame):
            raise Problem.of(found.diagnostics if found else ())
        return found

    def count(self, more: int, layer: Layer) -> None:
        self.layers += more
        if self.layers > limits.LAYERS.most:
            try:
                limits.LAYERS.check(self.layers, layer.place)
            except Problem as problem:
                raise _TooManyLayers(problem) from None

    def entered(self, template: Template, scope: Scope) -> Scope:
        self.reads_all_cards |= "components" in template.reads.names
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
    raise Problem(
        f"`each` cannot repeat over `{value}`", hint="give a list, a range such as 1..5, or a count", code="bad-value"
    )
