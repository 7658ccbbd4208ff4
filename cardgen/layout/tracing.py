"""Where each layer of a face was drawn. The face is laid out again for this, so a build records nothing."""

from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from cardgen.base.diagnostics import Problem
from cardgen.game.model import Card
from cardgen.graphics.area import Area
from cardgen.graphics.frame import Item
from cardgen.graphics.geometry import IDENTITY, Box, Transform
from cardgen.layout.block import Block, Context
from cardgen.layout.faces import Faces
from cardgen.layout.kinds.running_text import RunningTexts
from cardgen.layout.layout import FaceExpansion, Layout, OtherFaces
from cardgen.layout.model import Layer
from cardgen.layout.supplies import Supplies


@dataclass(eq=False)
class Traced:
    """A block as it was drawn. Its `box`, `area` and `items` are in mm, before any `rotate` or `turns`."""

    block: Block
    context: Context
    box: Box
    area: Area
    parent: "Traced | None"
    # Empty if it has an error.
    items: list[Item]

    @property
    def transforms(self) -> list[Transform]:
        """From its own coordinates to the face's: one for each time that `turns` draws it."""
        block = self.block
        own = Transform.turn(block.rotate, self.box.center) if block.rotate else IDENTITY
        turned = [own.then(Transform.turn(turn, self.area.trim.center)) for turn in block.turns or (0,)]
        outer = self.parent.transforms if self.parent else [IDENTITY]
        return [inner.then(around) for around in outer for inner in turned]


def trace_face(faces: Faces, card: Card, side: str) -> list[Traced]:
    """In the order of painting, each container before its layers. The face's errors are not reported again.

    `card` is one of `faces.parts`.
    """
    face = faces.face(card, side)
    # A face has no content if it hit the limit on layers, or its template cannot be read.
    if not face.frame.content:
        return []
    named, area = faces.maker.design(card, side)
    template = faces.supplies.templates.get(named.name)
    expansion = _TracingExpansion(
        faces.supplies, faces.maker.shown_faces, face.division and RunningTexts(face.division)
    )
    with suppress(Problem):
        Layout().frame(template, faces.scopes.of(card.whole), area, expansion)
    return expansion.traced


class _TracingExpansion(FaceExpansion):
    def __init__(self, supplies: Supplies, other_faces: OtherFaces, running: RunningTexts | None) -> None:
        super().__init__(supplies, other_faces, running)
        self.traced: list[Traced] = []
        self._drawing: Traced | None = None

    def _block(self, layer: Layer, context: Context) -> Block:
        # A measured container makes all its own blocks, where another might reuse what was drawn before.
        block = super()._block(layer, context._replace(is_measured=True))
        block.draw = partial(self._draw, block, context)  # type: ignore[method-assign]
        return block

    def _draw(self, block: Block, context: Context, box: Box, area: Area) -> list[Item]:
        traced = self._drawing = Traced(block, context, box, area, self._drawing, [])
        self.traced.append(traced)
        try:
            traced.items = type(block).draw(block, box, area)
        finally:
            self._drawing = traced.parent
        return traced.items
