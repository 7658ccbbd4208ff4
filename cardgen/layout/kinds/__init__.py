"""The kinds of layer, each under the key that names it in a template."""

from cardgen.layout.block import Block
from cardgen.layout.kinds import face, flow, group, image, qr, shape, text

KINDS: dict[str, type[Block]] = {
    "shape": shape.ShapeBlock,
    "text": text.TextBlock,
    "image": image.ImageBlock,
    "qr": qr.QrBlock,
    "stack": flow.StackBlock,
    "row": flow.RowBlock,
    "group": group.GroupBlock,
    "use": group.UseBlock,
    "face": face.FaceBlock,
}
