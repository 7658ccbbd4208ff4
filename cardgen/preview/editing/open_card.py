"""The enlarged card: what the page may change on it, and the edits that a request asks for."""

from cardgen.base.values import Fields
from cardgen.graphics.geometry import Box
from cardgen.layout.faces import Faces
from cardgen.layout.tracing import trace_face
from cardgen.preview.choice import game_options
from cardgen.preview.editing.card_fields import CardFields
from cardgen.preview.editing.editable import Edit, half_width
from cardgen.preview.editing.files import OwnFiles
from cardgen.preview.editing.framing import Framing
from cardgen.preview.editing.layer_keys import LayerKeys
from cardgen.preview.editing.placing import Placing
from cardgen.preview.editing.refusal import Refusal
from cardgen.preview.editing.request import Request
from cardgen.preview.tile_ids import part_with


class OpenCard:
    def __init__(self, faces: Faces, tile_id: str, files: OwnFiles) -> None:
        part = part_with(faces, tile_id)
        if part is None:
            raise Refusal("gone")
        self.game, self.card, self.part = faces.game, part.whole, part
        self._faces, self._files = faces, files
        self._fields = CardFields(self.game, self.card, files)

    def json(self) -> Fields:
        fields = [
            {"name": name} | part.json() | {"choices": self._choices(name)} for name, part in self._fields.all().items()
        ]
        return {
            "place": str(self.card.place),
            "fields": fields,
            "sides": {side: list(map(self._layer_json, self._layers(side))) for side in ("front", "back")},
        }

    def edits(self, action: str, request: Request) -> tuple[str, list[Edit]]:
        """With the name of what they change."""
        if action == "field":
            name = request.text("name")
            if (part := self._fields.all().get(name)) is None:
                raise Refusal("gone")
            text = request.text("text")
            return name, [part.typed_in(half_width(text) if name == "count" else text)]
        layers = self._layers(request.text("side"))
        keys = layers[request.index("layer", len(layers))]
        if str(keys.block.layer.place) != request.text("place"):
            raise Refusal("gone")
        if action == "key":
            return request.text("name"), [keys.typed_in(request.text("name"), request.text("text"))]
        if action == "box":
            return "box", Placing(keys).edits(Box(*request.numbers("box", 4)))
        if action == "framing" and keys.block.layer.kind == "image":
            focus = request.numbers("focus", 2) if "focus" in request else None
            zoom = request.number("zoom") if "zoom" in request else None
            return "focus" if zoom is None else "zoom", self._framing(keys).edits(focus, zoom)
        raise Refusal("gone")

    def _layers(self, side: str) -> list[LayerKeys]:
        is_there = side == "front" or (side == "back" and self.part.back)
        traced = trace_face(self._faces, self.part, side) if is_there else []
        return [LayerKeys(layer, self._faces, self._files) for layer in traced]

    def _layer_json(self, keys: LayerKeys) -> Fields:
        framing = self._framing(keys).json() if keys.block.layer.kind == "image" else None
        return {
            "place": str(keys.block.layer.place),
            "keys": keys.json(),
            "field": self._part_in_language(keys.field_behind("text")),
            "framing": framing,
            **Placing(keys).json(),
        }

    def _part_in_language(self, field: str | None) -> str | None:
        translated = f"{field}.{self._faces.lang}"
        return translated if field and translated in self._fields.parts(field) else field

    def _framing(self, keys: LayerKeys) -> Framing:
        return Framing(keys, self._fields, self.game, len(game_options(self._faces.supplies.project)) == 1)

    def _choices(self, name: str) -> list[str]:
        return [str(key) for key in self.game.tables.get(name, ())]
