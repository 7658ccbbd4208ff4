"""The keys of a layer that the page has a control for."""

from cardgen.base.languages import LANGUAGE_CODE
from cardgen.base.values import Fields, Value, in_language, printed, typed
from cardgen.expressions import Expression
from cardgen.graphics.color import Color
from cardgen.layout.faces import Faces
from cardgen.layout.properties import ANCHORS, GradientFill
from cardgen.layout.tracing import Traced
from cardgen.preview.editing.editable import Edit, Editable, half_width, written_in_yaml
from cardgen.preview.editing.files import OwnFiles
from cardgen.preview.editing.refusal import Refusal
from cardgen.preview.editing.yaml_edits import ABSENT, Key
from cardgen.preview.editing.yaml_spans import Span

# Each is offered if the layer's kind has it.
_OFFERED = (
    *("text", "font", "color", "font_size", "shrink_to", "bold", "italic", "align", "valign"),
    *("fit", "fill", "stroke", "stroke_width", "radius", "gap", "rotate", "opacity"),
)
# A text that has none follows its `at`.
_ALIGNMENTS = {"align": ("left", "center", "right"), "valign": ("top", "middle", "bottom")}


class LayerKeys:
    def __init__(self, traced: Traced, faces: Faces, files: OwnFiles) -> None:
        self.traced, self.block, self._faces, self._files = traced, traced.block, faces, files
        self._layer = traced.block.layer

    @property
    def offered(self) -> list[str]:
        given = {*self._layer.fixed, *self._layer.varying}
        names = [name for name in _OFFERED if name in self.block.keys]
        # Few pictures can be recoloured, and few shapes have corners to round.
        if self._layer.kind == "image" and "color" not in given:
            names.remove("color")
        if self._layer.kind == "shape" and self.block.values["shape"] != "rect":
            names.remove("radius")
        return names

    def json(self) -> Fields:
        return {name: self.get(name).json() | self._in_force(name) for name in self.offered}

    def _in_force(self, name: str) -> Fields:
        """What this card gets, and the values to choose from."""
        value = self.block.values.get(name, self.block.defaults.get(name))
        value = value.stops[0][1] if isinstance(value, GradientFill) else value
        if self._layer.kind == "text" and name in _ALIGNMENTS and value is None:
            value = self._alignment_from_at(name)
        schema = self.block.keys[name].reader.schema
        choices = [choice for shape in schema.get("anyOf", ()) for choice in shape.get("enum", ())]
        if name == "font":
            choices = [*self._faces.game.fonts, *choices]
        return {"value": value.hex if isinstance(value, Color) else value, "choices": choices}

    def _alignment_from_at(self, name: str) -> str:
        at = self.block.values.get("at")
        start, middle, end = _ALIGNMENTS[name]
        if not isinstance(at, str):
            return middle if at else start
        across, down = ANCHORS[at]
        return {0: start, 0.5: middle, 1: end}[across if name == "align" else down]

    def field_behind(self, name: str) -> str | None:
        """The name of the card's field, if the key is written as `=field` or `=field | default(…)`."""
        written = self._layer.varying.get(name)
        if written and isinstance(expression := written.value, Expression) and len(expression.names) == 1:
            (field,) = expression.names
            first, _, rest = (part.strip() for part in expression.source.partition("|"))
            if first == field and field in self._faces.game.field_names and not self._is_bound(field):
                return field if not rest or (rest.startswith("default") and "|" not in rest) else None
        return None

    def _is_bound(self, name: str) -> bool:
        traced: Traced | None = self.traced
        while traced and name not in (*traced.block.layer.bindings, *traced.block.layer.each):
            traced = traced.parent
        return traced is not None

    def get(self, name: str, index: int | None = None) -> Editable:
        """A translated value is edited in the language on the page. `index` picks one number of a list."""
        try:
            data = self._files.read(self._layer.place.file)
            key, span = self._in_language(Key(self._layer.place, (name,)), data)
            if index is not None and span and span.kind == "list":
                key, span = self._in_language(key.inside(index), data)
            if span and span.kind != "scalar" and name in self._layer.varying:
                return Editable(self._source(name), span.place, lock=Refusal("computed"))
            return written_in_yaml(key, data, self._source(name))
        except Refusal as refusal:
            return Editable(self._source(name), self._layer.place, lock=refusal)

    def whole(self, name: str) -> Editable:
        """The key as one value, even if it is a list."""
        parts = [self.get(name, 0), self.get(name, 1)]
        lock = first_lock(parts)
        return Editable("", parts[0].place, None if lock else Key(self._layer.place, (name,)), lock)

    def typed_in(self, name: str, text: str) -> Edit:
        """The layer's own reader judges the value first, so that a mistake never reaches the file."""
        if name not in self.offered:
            raise Refusal("gone")
        if name == "text":
            return self.get(name).typed_in(text)
        if not text.strip():
            return self.get(name).set(ABSENT)
        value = typed(text.strip() if name == "font" else half_width(text))
        self.block.keys[name].reader.read(value)
        if name == "font":
            _ = self._faces.supplies.fonts.stack(printed(value), False, False, self._faces.lang).first
        return self.get(name).set(value)

    def _in_language(self, key: Key, data: bytes) -> tuple[Key, Span | None]:
        span = key.find(data)
        codes = [str(code) for code in span.children] if span and span.kind == "mapping" else []
        if set(codes).isdisjoint(self._faces.game.languages) or not all(map(LANGUAGE_CODE.fullmatch, codes)):
            return key, span
        if self._faces.lang not in codes:
            raise Refusal("sheet")
        key = key.inside(self._faces.lang)
        return key, key.find(data)

    def _source(self, name: str) -> str:
        """For a value that has no text of its own in a file that can be edited."""
        if written := self._layer.varying.get(name):
            return _as_written(in_language(written.value, self._faces.lang))
        value = self._layer.fixed.get(name)
        if isinstance(value, GradientFill):
            return ", ".join(color.hex for _, color in value.stops)
        if isinstance(value, Color):
            return value.hex
        return "" if isinstance(value, tuple) else printed(value)


def first_lock(parts: list[Editable]) -> Refusal | None:
    return next((part.lock for part in parts if part.lock), None)


def _as_written(value: Value) -> str:
    if isinstance(value, Expression):
        return value.source if "{{" in value.source or "{%" in value.source else f"={value.source}"
    if isinstance(value, list | dict):
        return ", ".join(map(_as_written, value.values() if isinstance(value, dict) else value))
    return printed(value)
