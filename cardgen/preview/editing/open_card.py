"""The enlarged card: what the page may change on it, and the edits that a request asks for."""

from cardgen.base.values import Fields
from cardgen.graphics.geometry import Box
from cardgen.layout.faces import Faces
from cardgen.layout.tracing import trace_face
from cardgen.preview.choice import game_options
from cardgen.preview.editing.card_fields import CardFields, typed_into
from cardgen.preview.editing.editable import Edit
from cardgen.preview.editing.files import OwnFiles
from cardgen.preview.editing.framing import Framing
from cardgen.preview.editing.layer_keys import LayerKeys
from cardgen.preview.editing.picture_edits import CardPictures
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
        self._pictures = CardPictures(self.game, self.card, self._fields, files)

    def json(self) -> Fields:
        sides = {side: self._layers(side) for side in ("front", "back")}
        pictures = self._pictures.fields([*sides["front"], *sides["back"]])
        fields = [
            {"name": name} | part.json() | {"choices": self._choices(name), "is_picture": name in pictures}
            for name, part in self._fields.all().items()
        ]
        return {
            "place": str(self.card.place),
            "fields": fields,
            "sides": {side: list(map(self._layer_json, layers)) for side, layers in sides.items()},
        }

    def edits(self, action: str, request: Request) -> tuple[str, list[Edit]]:
        """With the name of what they change."""
        if action == "field":
            name, text = request.text("name"), request.text("text")
            if name in self._pictures.fields(self._layers("front")):
                self._files.check_inside(text)
            return name, [typed_into(self._fields.all(), name, text)]
        if action == "picture" and "layer" not in request:
            return "image", self._pictures.on_card(self._layers("front"), request.text("name"))
        layers = self._layers(request.text("side"))
        keys = layers[request.index("layer", len(layers))]
        if str(keys.block.layer.place) != request.text("place"):
            raise Refusal("gone")
        if action == "key":
            return request.text("name"), [keys.typed_in(request.text("name"), request.text("text"))]
        if action == "box":
            return "box", Placing(keys).edits(Box(*request.numbers("box", 4)))
        if action == "picture" and keys.block.layer.kind == "image":
            return "image", self._pictures.on_layer(keys, request.text("name"))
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
            "picture_field": self._pictures.field_of(keys),
            **Placing(keys).json(),
        }

    def _part_in_language(self, field: str | None) -> str | None:
        translated = f"{field}.{self._faces.lang}"
        return translated if field and translated in self._fields.parts(field) else field

    def _framing(self, keys: LayerKeys) -> Framing:
        return Framing(keys, self._fields, self.game, len(game_options(self._faces.supplies.project)) == 1)

    def _choices(self, name: str) -> list[str]:
        return [str(key) for key in self.game.tables.get(name, ())]
