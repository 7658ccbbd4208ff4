"""`qr` layers."""

from cardgen.base.setting import Setting
from cardgen.base.values import Value
from cardgen.graphics.area import Area
from cardgen.graphics.color import BLACK, WHITE, Color
from cardgen.graphics.frame import Item
from cardgen.graphics.geometry import Box, Size
from cardgen.graphics.qr import CORRECTIONS, GOOD_MODULE_MM, LEAST_MODULE_MM, qr_code
from cardgen.layout import properties as types
from cardgen.layout.block import Block, Context
from cardgen.read.nodes import Node, Sequence


class QrBlock(Block):
    own_keys = {
        "qr": Setting(types.string, "Draws a QR code that holds this web address or text."),
        "color": Setting(types.color, "The colour of its dark squares.", BLACK, "black"),
        "fill": Setting(types.color_or_none, "The colour behind them, and of the margin round them.", None, "white"),
        "correction": Setting(
            types.choice(*CORRECTIONS), "How much damage it survives. More makes its squares smaller.", "medium"
        ),
    }
    qr: str
    color: Color
    fill: Color | None
    correction: str

    default_box = "safe"

    @classmethod
    def check_written(cls, key: str, node: Node, value: Value) -> None:
        if key == "qr" and (isinstance(node, Sequence) or type(value) is dict):
            # Raises, with a hint about quotes.
            node.text()

    def prepare(self, context: Context) -> None:
        text = self.qr.strip()
        self.is_empty = not text
        self._code = qr_code(text, self.correction)

    def natural(self, room: Size) -> Size:
        if self.is_empty:
            return Size(0, 0)
        if self.width is not None or self.height is not None:
            side = room.height if self.width is None else room.width
        else:
            side = max(self._code.side * LEAST_MODULE_MM, min(self._code.side * GOOD_MODULE_MM, *room))
        return Size(side, side)

    def draw(self, box: Box, area: Area) -> list[Item]:
        side = min(box.size)
        if self.is_empty or side <= 0:
            return []
        square = Box(*box.center, 0, 0).grown(side / 2)
        ground = self.fill if "fill" in self.values else WHITE
        return [self._code.drawn(square, self.color, ground, self.layer.place)]
