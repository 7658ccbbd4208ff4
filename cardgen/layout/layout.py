"""A template and a scope, laid out into frame items."""

import itertools
import math
from collections.abc import Iterator, Mapping
from contextlib import AbstractContextManager
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from cardgen.base import limits
from cardgen.base.diagnostics import Problem, Report
from cardgen.base.memo import Memo
from cardgen.base.project import Lookup
from cardgen.base.values import Empty, Fields, Translations, Value, parse_range
from cardgen.expressions import Expression, Scope
from cardgen.graphics.area import Area
from cardgen.graphics.digests import digest, spelled_again
from cardgen.graphics.frame import Frame, Item
from cardgen.layout.block import Block, Context
from cardgen.layout.kinds import KINDS
from cardgen.layout.model import LEFT_OUT, Layer, Template, Written
from cardgen.layout.printed_fields import LayerText
from cardgen.layout.recall import Recall
from cardgen.layout.supplies import Supplies

if TYPE_CHECKING:
    from cardgen.layout.kinds.running_text import RunningTexts

# What templates read of a face's parts, unless the game has a field of this name.
CONTINUED = "continued"
# Other cards' faces by id and side, for `face` layers: each one's frame, or the reason why it cannot be shown.
OtherFaces = Mapping[tuple[str, str], Frame | Problem]


class _LaidOut(NamedTuple):
    items: list[Item]
    shown: str
    layers: int
    lookups: set[Lookup]
    texts: list[LayerText]


# For a layer: what it came to, by where it lay and the values that it read.
_Recalls = Memo[Layer, Recall[_LaidOut]]


def _recall_for(layer: Layer) -> Recall[_LaidOut]:
    return Recall(layer.reads.names)


class Layout:
    """Lays out in one language. A layer is laid out once for all cards that give it the same values."""

    def __init__(self) -> None:
        self._recalls = Memo[Area, _Recalls](lambda _: Memo(_recall_for))

    def frame(self, template: Template, scope: Scope, area: Area, expansion: "FaceExpansion") -> Frame:
        """Raises a Problem only if the whole face cannot be laid out. Others go to the expansion's report."""
        expansion.begin(area, self._recalls[area])
        if CONTINUED in template.reads.names or not template.reads.complete:
            index, length = expansion.running.division[:2] if expansion.running else (1, 1)
            scope = {CONTINUED: _continued(index, length), **scope}
        try:
            context = Context(expansion, expansion.entered(template, scope), depth=0, repeats=1, binders=(template,))
            items, shown = expansion.lay_out(template.layers, context, area)
        except _TooManyLayers as stop:
            raise stop.problem from None
        content = digest(spelled_again(area.outline or area.trim.size) + shown)
        return Frame(area.trim.size, tuple(items), content, area.outline)


def _position(index: int, length: int) -> Fields:
    return {"index": index, "index0": index - 1, "length": length, "first": index == 1, "last": index == length}


# A `Recall` knows a mapping by its id.
_continued = cache(_position)


class _TooManyLayers(Exception):
    """Stops the layout of the whole face. An ordinary Problem stops only its layer."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem


class FaceExpansion:
    """Turns layers into blocks for one face: `each`, `when`, `with`, `use` and every expression."""

    def __init__(self, supplies: Supplies, other_faces: OtherFaces, running: "RunningTexts | None" = None) -> None:
        """With `running`, the face is one part of several."""
        self._supplies, self._other_faces, self._lang = supplies, other_faces, supplies.lang
        self.setter, self.pictures, self.report = supplies.setter, supplies.pictures, Report()
        self.layers = 0
        # What its `face` layers asked for. If `other_faces` lacks one, the face must be laid out again with it.
        self.faces_asked: list[tuple[str, str]] = []
        self.reads_all_cards = False
        self.running = running
        # The `continues` of each text that has one, with its layer.
        self.continuing: list[tuple[str, Layer]] = []
        # The lookups of the face's own pictures. While a layer is being laid out, these are the layer's alone.
        self.lookups: set[Lookup] = set()
        self.texts: list[LayerText] = []

    def begin(self, face_area: Area, recalls: _Recalls) -> None:
        self._face_area, self._recalls = face_area, recalls

    def lay_out(self, layers: list[Layer], context: Context, area: Area) -> tuple[list[Item], str]:
        """The items of layers that place themselves in `area`, and what they show."""
        items: list[Item] = []
        shown = ""
        # The face's own layers lie in the same place on every card.
        where = (area, context.depth, context.repeats, context.binders) if context.depth else None
        for layer in layers:
            recall = self._recalls[layer]
            key = recall.key(context.scope, where)
            if laid_out := recall.results.get(key):
                self.count(laid_out.layers, layer)
                self.texts += laid_out.texts
            else:
                effects_before = self._effects()
                laid_out = self._laid_out(layer, context, area)
                if layer.reads.complete and self._effects() == effects_before:
                    recall.keep(key, context.scope, laid_out)
            items += laid_out.items
            shown += laid_out.shown
            self.lookups |= laid_out.lookups
        return items, shown

    def _effects(self) -> int:
        """A layer that reports something, shows another face or may run on must do so for each card."""
        return self.report.additions + len(self.faces_asked) + len(self.continuing)

    def _laid_out(self, layer: Layer, context: Context, area: Area) -> _LaidOut:
        items: list[Item] = []
        shown, layers_before, texts_before = "", self.layers, len(self.texts)
        outer_lookups, self.lookups = self.lookups, set()
        for block in self.blocks(layer, context):
            items += block.place(area)
            shown += block.shown(self._face_area)
        lookups, self.lookups = self.lookups, outer_lookups
        return _LaidOut(items, shown, self.layers - layers_before, lookups, self.texts[texts_before:])

    def own_lookups(self) -> AbstractContextManager[None]:
        """Only this face depends on the files that the block looks up. All faces depend on any others."""
        return self._supplies.project.noting(self.lookups)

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
        if defaults := template.defaults:
            absent = {name: each for name, each in defaults.items() if isinstance(scope.get(name, Empty()), Empty)}
            scope = self._bound(absent, scope)
        return self._bound(template.bindings, scope)

    def blocks(self, layer: Layer, context: Context) -> list[Block]:
        blocks = []
        try:
            if context.depth:
                limits.NESTING.check(context.depth * 2)
            for scope in self._repeats(layer, context.scope) if layer.each else (context.scope,):
                self.count(context.repeats, layer)
                # `when` comes before `with`, so that it can skip a `with` that would fail.
                if layer.when is None or layer.when(scope):
                    scope = self._bound(layer.bindings, scope)
                    own = context if scope is context.scope else context.with_scope(scope, layer)
                    blocks.append(self._block(layer, own))
        except Problem as problem:
            self.report.extend(problem.at(layer.place).diagnostics)
        return blocks

    def _result(self, written: Written, scope: Scope) -> Value:
        """Equal inputs give the very same object, so a `Recall` knows a list again in the layers that read it."""
        recall = self._supplies.recalls[written]
        key = recall.key(scope)
        if key in recall.results:
            return recall.results[key]
        value = self._value(written.value, scope)
        if written.read:
            value = written.read(value)
        recall.keep(key, scope, value)
        return value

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
                scope[name] = self._result(written, scope)
        return scope

    def _repeats(self, layer: Layer, scope: Scope) -> Iterator[Scope]:
        axes = [_axis(self._result(written, scope)) for written in layer.each.values()]
        length = math.prod(map(len, axes))
        limits.LAYERS.check(length)
        for index, values in enumerate(itertools.product(*axes), 1):
            yield scope | dict(zip(layer.each, values, strict=True)) | {"loop": _position(index, length)}

    def _values(self, layer: Layer, scope: Scope) -> Fields:
        if not layer.varying:
            return layer.fixed
        values = dict(layer.fixed)
        for key, written in layer.varying.items():
            try:
                value = self._result(written, scope)
            except Problem as problem:
                raise problem.at(written.place) from None
            if value is not LEFT_OUT:
                values[key] = value
        return values

    def _block(self, layer: Layer, context: Context) -> Block:
        values = self._values(layer, context.scope)
        # What a QR code holds is among a face's words, though no field counts as printed by it.
        if (text := values.get("text", values.get("qr"))) is not None:
            self.texts.append(LayerText(layer, context.binders, text))
        if "turns" in values:
            repeats = context.repeats * len(values["turns"])
            self.count(repeats - context.repeats, layer)
            context = context._replace(repeats=repeats)
        if values.get("continues") and values["text"]:
            self.continuing.append((values["continues"], layer))
            if self.running:
                return self.running.block(layer, values, context)
        return KINDS[layer.kind](layer, values, context)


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
