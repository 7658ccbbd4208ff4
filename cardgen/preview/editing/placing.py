"""Turns a drag into changes of `box`, `at`, `offset`, `width` and `height`, in the units that they are written in."""

import re
from typing import NamedTuple

from cardgen.base.values import Fields, Value, printed, typed
from cardgen.graphics.area import millimetres
from cardgen.graphics.geometry import Box, parse_length
from cardgen.layout.properties import ANCHORS
from cardgen.preview.editing.editable import Edit
from cardgen.preview.editing.layer_keys import LayerKeys
from cardgen.preview.editing.refusal import Refusal
from cardgen.preview.editing.yaml_edits import ABSENT

_SIZE_KEYS = ("width", "height")
_UNIT = re.compile(r"(?i)\s*(mm|cm|in|pt|%)\s*$")
_LEAST_CHANGE_MM = 0.004


class _Number(NamedTuple):
    """One length of a layer: a key, or an item of its list. Per cent are of `whole`."""

    key: str
    item: int | None
    mm: float
    whole: float


class Placing:
    def __init__(self, keys: LayerKeys) -> None:
        self._keys, self._traced, self._values = keys, keys.traced, keys.block.values
        parent = keys.traced.parent
        self._flow = parent.block.layer.kind if parent and parent.block.places_children else None
        self._at = self._values.get("at")

    def json(self) -> Fields:
        """`locks` says why x, y, width and height cannot change. `anchor` is the point that its position holds."""
        locks = [self._lock(self._position(axis)) for axis in (0, 1)]
        locks += [self._growth_lock(axis) or self._lock(self._size(axis)) for axis in (0, 1)]
        return {
            "box": [round(number, 4) for number in self._traced.box],
            "safe": list(self._traced.area.safe),
            "anchor": [self._anchor(axis) for axis in (0, 1)],
            "locks": [lock and lock.json() for lock in locks],
        }

    def edits(self, wanted: Box) -> list[Edit]:
        self._keys.block.check_box(wanted)
        box, changed, taken_out = self._traced.box, dict[_Number, float](), []
        for axis in (0, 1):
            shift, growth = wanted[axis] - box[axis], wanted.size[axis] - box.size[axis]
            if abs(growth) > _LEAST_CHANGE_MM:
                if refusal := self._growth_lock(axis):
                    raise refusal
                if self._grows(axis):
                    taken_out.append(self._keys.own("grow").set(ABSENT))
                size = self._size(axis)
                changed[size] = size.mm + growth
                # A stack or row gives it its new place. `at` keeps one point of it still.
                shift = 0 if self._flow else shift + growth * self._anchor(axis)
            if abs(shift) > _LEAST_CHANGE_MM:
                position = self._position(axis)
                changed[position] = position.mm + shift
        return [*self._written(changed), *taken_out]

    def _anchor(self, axis: int) -> float:
        if isinstance(self._at, str):
            return ANCHORS[self._at][axis]
        return 0 if self._at is None else 0.5

    def _box(self) -> Box:
        """Its own `box`, measured from the corner of its area."""
        area = self._traced.area
        box = area.box(self._values.get("box") or ("safe" if self._at else self._keys.block.default_box))
        return box.moved(-area.trim.x, -area.trim.y)

    def _position(self, axis: int) -> _Number:
        if isinstance(self._at, tuple):
            whole = self._traced.area.trim.size[axis]
            return _Number("at", axis, millimetres(self._at[axis], whole), whole)
        if self._at or self._flow:
            whole = self._traced.box.size[axis]
            return _Number("offset", axis, millimetres(self._values.get("offset", (0, 0))[axis], whole), whole)
        return _Number("box", axis, self._box()[axis], self._traced.area.trim.size[axis])

    def _size(self, axis: int) -> _Number:
        key, length = _SIZE_KEYS[axis], self._traced.box.size[axis]
        if self._at or self._flow or key in self._values:
            share = getattr(self._values.get(key), "fraction", None)
            return _Number(key, None, length, length / share if share else length)
        return _Number("box", axis + 2, length, self._traced.area.trim.size[axis])

    def _grows(self, axis: int) -> bool:
        return self._flow == ("row", "stack")[axis] and bool(self._values.get("grow"))

    def _growth_lock(self, axis: int) -> Refusal | None:
        """A size takes the place of `grow`, unless that differs by card."""
        return Refusal("grows") if self._grows(axis) and self._keys.is_computed("grow") else None

    def _lock(self, number: _Number) -> Refusal | None:
        traced = self._traced
        # Given a box, it would change what `safe` and `bleed` mean for the layers inside it.
        if traced.block.layer.kind in ("group", "use") and traced.area.is_card and traced.box == traced.area.trim:
            return Refusal("whole_card")
        return self._keys.get(number.key, number.item).lock

    def _written(self, changed: dict[_Number, float]) -> list[Edit]:
        edits, new_lists = [], dict[str, Edit]()
        for number, mm in changed.items():
            if refusal := self._lock(number):
                raise refusal
            editable = self._keys.get(number.key, number.item)
            if number.item is None or self._is_list(number.key):
                edits.append(editable.set(_in_unit_of(editable.old, mm, number.whole)))
                continue
            # The key is absent, or is a name such as `safe`.
            new = new_lists.setdefault(number.key, editable.set(self._new_list(number.key)))
            new.value[number.item] = _in_unit_of(new.value[number.item], mm, number.whole)
        return [*edits, *new_lists.values()]

    def _new_list(self, key: str) -> list[Value]:
        if key == "offset":
            return [0, 0]
        # It filled its group, and goes on following the group's size.
        return list(map(_rounded, self._box())) if self._traced.area.is_card else ["0%", "0%", "100%", "100%"]

    def _is_list(self, key: str) -> bool:
        return isinstance(self._values.get(key), tuple)


def _in_unit_of(old: Value, mm: float, whole: float) -> Value:
    parse_length(mm)
    unit = _UNIT.search(old) if isinstance(old, str) else None
    if unit is None or (unit[1] == "%" and not whole):
        return _rounded(mm)
    number = mm / parse_length(f"1{unit[1]}", whole)
    return printed(_rounded(number, 3 if unit[1].lower() in ("cm", "in") else 2)) + unit[0]


def _rounded(number: float, digits: int = 2) -> Value:
    return typed(printed(round(number, digits) + 0.0))
