"""Embedded font subsets whose text can be searched and copied."""

import hashlib
import struct
from collections.abc import Iterable

from cardgen.base import limits
from cardgen.base.memo import Memo
from cardgen.graphics.frame import Cluster, Glyph, Typeface
from cardgen.pdf.canvas import Canvas, String, stream


class FontUse:
    """One font in one PDF. Each cluster is one glyph there, with a code of its own, so text copies out as typed."""

    def __init__(self, font: Typeface, name: str) -> None:
        self.font, self.name = font, name
        # The operator that chooses it. The text matrix gives the size.
        self.choice = f"/{name} 1 Tf"
        self._codes: dict[tuple[tuple[Glyph, ...], str], int] = {}
        self._written = Memo[Cluster, str](self._write)

    def operators(self, clusters: Iterable[Cluster]) -> str:
        codes = "".join(map(self._written.__getitem__, clusters))
        # A move at either end, or two in a row, leaves an empty string.
        return f"[<{codes}>]TJ".replace("<>", " ")

    def _write(self, cluster: Cluster) -> str:
        """The cluster's part of a TJ array, as it stands inside a string."""
        glyphs = cluster.glyphs
        before = after = 0.0
        if not glyphs:
            return ""
        if len(glyphs) == 1 and not glyphs[0].y:
            # A kerned glyph is still the font's own, and moves by numbers in the array.
            placed = glyphs[0]
            own = Glyph(placed.id, self.font.width(placed.id))
            glyphs, before, after = (own,), placed.x, placed.advance - placed.x - own.advance
        code = self._codes.setdefault((glyphs, cluster.text), len(self._codes) + 1)
        limits.FONT_CODES.check(code)
        return f"{_moved(before)}{code:04x}{_moved(after)}"

    def embed(self, canvas: Canvas) -> None:
        shapes = [glyphs for glyphs, _ in self._codes]
        subset = self.font.subset(shapes)
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(subset.data).digest()[:6])
        name = f"/{tag}+{subset.name}"
        descriptor = {
            "Type": "/FontDescriptor",
            "FontName": name,
            "Flags": 4,
            "FontBBox": subset.bounds,
            "ItalicAngle": subset.italic_angle,
            "Ascent": subset.ascent,
            "Descent": subset.descent,
            "CapHeight": subset.cap_height,
            "StemV": 80,
            "FontFile2": stream({"Length1": len(subset.data)}, subset.data),
        }
        descendant = {
            "Type": "/Font",
            "Subtype": "/CIDFontType2",
            "BaseFont": name,
            "CIDSystemInfo": {"Registry": String("Adobe"), "Ordering": String("Identity"), "Supplement": 0},
            "FontDescriptor": canvas.indirect(descriptor),
            "W": [1, [1000 * sum(glyph.advance for glyph in shape) for shape in shapes]],
            "CIDToGIDMap": stream({}, struct.pack(f">{len(shapes) + 1}H", 0, *subset.glyphs)),
        }
        font = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": [canvas.indirect(descendant)],
            "ToUnicode": stream({}, _unicode_map([text or "\u200b" for _, text in self._codes])),
        }
        canvas.addFont(self.name, font)


def _moved(ems: float) -> str:
    """Ends the string, moves the pen, and begins the next string."""
    thousandths = round(-1000 * ems, 1)
    return f">{thousandths:g}<" if thousandths else ""


def _unicode_map(texts: list[str]) -> bytes:
    pairs = [f"<{code:04x}> <{text.encode('utf-16-be').hex()}>" for code, text in enumerate(texts, 1)]
    # The format allows 100 entries in a block.
    blocks = [pairs[start : start + 100] for start in range(0, len(pairs), 100)]
    lines = [
        "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
        "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
        "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
        "1 begincodespacerange\n<0000> <ffff>\nendcodespacerange",
        *("\n".join([f"{len(block)} beginbfchar", *block, "endbfchar"]) for block in blocks),
        "endcmap CMapName currentdict /CMap defineresource pop end end",
    ]
    return "\n".join(lines).encode("ascii")
