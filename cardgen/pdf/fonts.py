"""Embedded font subsets whose text can be searched and copied."""

import hashlib
import struct

from cardgen import limits
from cardgen.frame import Typeface
from cardgen.pdf.objects import Ref, Text, stream

_SPARE_CODES = range(0xD800, 0xE000)


class FontUse:
    """A character's code is its UTF-16 unit, so that a face's operators are the same in every document."""

    def __init__(self, font: Typeface) -> None:
        self.font, self.ref = font, Ref()
        self._used: set[str] = set()
        self._beyond_16_bits: dict[str, int] = {}

    def encode(self, text: str) -> str:
        self._used.update(text)
        data = text.encode("utf-16-be")
        return data.hex() if len(data) == 2 * len(text) else "".join(f"{self._code(c):04x}" for c in text)

    def _code(self, character: str) -> int:
        if character <= "\uffff":
            return ord(character)
        if character not in self._beyond_16_bits:
            taken = set(self._beyond_16_bits.values())
            turns = (_SPARE_CODES[(ord(character) + n) % len(_SPARE_CODES)] for n in range(len(_SPARE_CODES)))
            code = next((code for code in turns if code not in taken), None)
            limits.RARE_CHARACTERS.check(len(taken) + 1)
            assert code
            self._beyond_16_bits[character] = code
        return self._beyond_16_bits[character]

    def finish(self) -> None:
        characters = "".join(sorted(self._used, key=self._code))
        codes = [self._code(character) for character in characters]
        subset = self.font.embed(characters)
        tag = "".join(chr(65 + byte % 26) for byte in hashlib.sha256(subset.data).digest()[:6])
        name = f"/{tag}+{self.font.name.rpartition('-')[0] or 'Font'}"
        glyph_map = bytearray(2 * (codes[-1] + 1))
        widths: list[object] = []
        for code, glyph, width in zip(codes, subset.glyphs, subset.widths, strict=True):
            struct.pack_into(">H", glyph_map, 2 * code, glyph)
            if width != 1000:
                widths += [code, [width]]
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
            "CIDSystemInfo": {"Registry": Text("Adobe"), "Ordering": Text("Identity"), "Supplement": 0},
            "FontDescriptor": Ref(descriptor),
            "DW": 1000,
            "W": widths,
            "CIDToGIDMap": stream({}, bytes(glyph_map)),
        }
        self.ref.value = {
            "Type": "/Font",
            "Subtype": "/Type0",
            "BaseFont": name,
            "Encoding": "/Identity-H",
            "DescendantFonts": [Ref(descendant)],
            "ToUnicode": stream({}, _unicode_map(codes, characters)),
        }


def _unicode_map(codes: list[int], characters: str) -> bytes:
    pairs = [f"<{code:04x}> <{c.encode('utf-16-be').hex()}>" for code, c in zip(codes, characters, strict=True)]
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
