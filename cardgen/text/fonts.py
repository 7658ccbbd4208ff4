"""Font files, and the stacks of them from which each character is taken."""

import re
import unicodedata
from collections.abc import Callable
from functools import cache, partial
from importlib.util import find_spec
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardgen import limits
from cardgen.diagnostics import Place, Problem, suggest
from cardgen.game.model import FontFamily
from cardgen.project import File, Project
from cardgen.text.truetype import Font

if TYPE_CHECKING:
    from cardgen.text.font_conversion import ConvertedFont, FontFile

# The families of rendercv-fonts that are under the OFL or the Apache licence.
BUNDLED_FAMILIES = (
    *("Noto Sans", "Noto Sans JP", "Noto Sans KR", "Noto Sans SC", "EB Garamond", "Gentium Book Plus"),
    *("Lato", "Mukta", "Open Sans", "Open Sauce Sans", "Poppins", "Raleway", "Roboto", "Source Sans 3"),
)
_FALLBACKS = ("Noto Sans", "Noto Sans JP", "Noto Sans SC", "Noto Sans KR")
_FOR_LANGUAGE = {"ja": "Noto Sans JP", "ko": "Noto Sans KR", "zh": "Noto Sans SC"}
_FONT_SUFFIXES = (".ttf", ".otf", ".ttc", ".otc", ".woff", ".woff2")

_NEEDS_SHAPING = re.compile(
    "[\u0590-\u109f\u1100-\u11ff\u1700-\u18af\u1900-\u1aaf\u1b00-\u1c4f\u202b\u202e\u2067\ua800-\ua95f\ua980-\uaaff"
    "\uabc0-\uabff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00011fff\U0001e800-\U0001eeff]"
)
_INVISIBLE = frozenset("\n\xad\u200b\u200c\u200d\u200e\u2060\ufe0e\ufe0f\ufeff")
UNDRAWN = "\0"


class Cut(NamedTuple):
    """A font, with the styles that must be imitated because its family has no file for them."""

    font: "Font | ConvertedFont"
    slanted: bool = False
    thickened: bool = False


@cache
def _bundled_font(path: Path) -> Font:
    return Font(path.read_bytes())


def _bundled_cut(family: str, bold: bool, italic: bool) -> Cut:
    spec = find_spec("rendercv_fonts")
    assert spec and spec.origin
    folder = Path(spec.origin).parent / ("Noto Sans" if family.startswith("Noto") else family)
    stem = f"{family.replace(' ', '')}-{'Bold' if bold else ''}"
    if italic and (folder / f"{stem}Italic.ttf").exists():
        return Cut(_bundled_font(folder / f"{stem}Italic.ttf"))
    return Cut(_bundled_font(folder / f"{stem}{'' if bold else 'Regular'}.ttf"), slanted=italic)


def _is_static_truetype(data: bytes) -> bool:
    tables = {data[12 + 16 * n : 16 + 16 * n] for n in range(int.from_bytes(data[4:6]))}
    return data[:4] == b"\0\1\0\0" and b"glyf" in tables and not tables & {b"fvar", b"COLR", b"CBDT", b"sbix"}


class FontStack:
    """For each character, its width and a one-character tag naming the first cut that has it."""

    def __init__(self, loaders: list[Callable[[], Cut]], cuts: list[Cut]) -> None:
        self._loaders = [cache(loader) for loader in loaders]
        self._cuts = cuts
        self._widths: dict[str, float] = {}
        self._tags: dict[int, str] = {}
        self._tags_given: set[str] = set()

    def measure(self, text: str) -> tuple[list[float], str]:
        try:
            widths = list(map(self._widths.__getitem__, text))
        except KeyError:
            for character in text:
                if character not in self._widths:
                    self._widths[character], tag = self._find(character)
                    self._tags[ord(character)] = tag
                    self._tags_given.add(tag)
            return self.measure(text)
        return widths, min(self._tags_given) * len(text) if len(self._tags_given) == 1 else text.translate(self._tags)

    def _find(self, character: str) -> tuple[float, str]:
        if character in _INVISIBLE:
            return 0.0, UNDRAWN
        label = f"U+{ord(character):04X} {unicodedata.name(character, '')}".strip()
        if _NEEDS_SHAPING.match(character):
            script = unicodedata.name(character, "this").split()[0].title()
            hint = "it needs shaping or right-to-left layout; set the text in another program and use it as a picture"
            raise Problem(f"cardgen cannot set {script} text correctly", hint=hint, detail=label)
        if unicodedata.category(character) in ("Mn", "Me"):
            raise Problem(f"cardgen cannot place the mark {label}", hint="use a letter that includes it, or an icon")
        for loader in self._loaders:
            cut = loader()
            if (advance := cut.font.advance(character)) is not None and character >= " ":
                if cut not in self._cuts:
                    self._cuts.append(cut)
                return advance, chr(2 + self._cuts.index(cut))
        shown = f"`{character}` " if character.isprintable() else ""
        raise Problem(f"no font has {shown}({label})", hint="map it to a picture under `icons`, or add a font with it")


class Fonts:
    """The bundled families and a game's own."""

    def __init__(self, project: Project | None = None, own: dict[str, FontFamily] | None = None) -> None:
        self._project, self._own = project, own or {}
        self._cuts: list[Cut] = []
        self._stacks: dict[tuple[str, bool, bool, str], FontStack] = {}
        self._own_font = cache(self._read_own_font)

    def cut(self, tag: str) -> Cut:
        return self._cuts[ord(tag) - 2]

    def check(self) -> None:
        """Read every declared font, used or not."""
        for family in self._own.values():
            for style in family.files:
                self._own_cut(family, "bold" in style, "italic" in style)

    def stack(self, family: str, bold: bool, italic: bool, lang: str) -> FontStack:
        key = (family, bold, italic, lang)
        if key not in self._stacks:
            national = _FOR_LANGUAGE.get(lang[:2] if lang[2:3] in "-_" else lang, _FALLBACKS[0])
            chosen = [family or ("default" if "default" in self._own else national)]
            names = dict.fromkeys([*map(str.strip, chosen[0].split(",")), national, *_FALLBACKS, *self._own])
            self._stacks[key] = FontStack([self._loader(name, bold, italic) for name in names], self._cuts)
        return self._stacks[key]

    def _loader(self, name: str, bold: bool, italic: bool) -> Callable[[], Cut]:
        if name in self._own:
            return lambda: self._own_cut(self._own[name], bold, italic)
        for family in BUNDLED_FAMILIES:
            if family.lower() == name.lower():
                return lambda: _bundled_cut(family, bold, italic)
        if name.lower().endswith(_FONT_SUFFIXES):
            return lambda: self._styled(name, None, None, 0, bold, italic)
        hint = f"{suggest(name, [*self._own, *BUNDLED_FAMILIES])} (your own go under `fonts` in the game)"
        raise Problem(f"unknown font `{name}`", hint=hint)

    def _own_cut(self, family: FontFamily, bold: bool, italic: bool) -> Cut:
        wanted = ["bold_italic"] * (bold and italic) + ["bold"] * bold + ["italic"] * italic
        style = next(style for style in [*wanted, "regular"] if style in family.files)
        # A bold file may be variable too, and must not be set at the regular weight.
        weight = (family.bold_weight or (700 if "bold" in style else None)) if bold else family.weight
        name, place = family.files[style]
        return self._styled(
            name, place, weight, family.face, bold and "bold" not in style, italic and "italic" not in style
        )

    def _styled(self, name: str, place: Place | None, weight: int | None, face: int, bold: bool, slant: bool) -> Cut:
        """What a variable font's axes cannot give of `bold` and `slant` is imitated."""
        try:
            file = self._own_font(name, face)
            if isinstance(file, Font):
                return Cut(file, slant, bold)
            font = file.instance(weight, bold, slant)
            slanted = slant and font is file.instance(weight, bold)
            return Cut(font, slanted, bold and font is file.instance(italic=slant))
        except Problem as problem:
            raise problem.at(place) from None

    def _read_own_font(self, name: str, face: int) -> "Font | FontFile":
        file = self._project.find("assets", name) if self._project else None
        if not (self._project and file):
            found = (
                [n for n in self._project.names("assets") if n.lower().endswith(_FONT_SUFFIXES)]
                if self._project
                else []
            )
            raise Problem(f"font file `{name}` not found under assets/", hint=suggest(name, found))
        return self._project.parsed(file, ("font", face), partial(_read_font, file, name, face))


def _read_font(file: File, name: str, face: int) -> "Font | FontFile":
    data = file.read(limits.BINARY_FILE_BYTES)
    if face or not _is_static_truetype(data):
        from cardgen.text.font_conversion import FontFile

        return FontFile(data, face)
    try:
        return Font(data)
    except Exception as error:  # reportlab fails in many ways on damaged tables.
        reason = error if isinstance(error, ValueError) or "embedding" in str(error) else "it is damaged or cut short"
        raise Problem(f"cannot use the font `{name}`: {reason}", hint="use another TTF, OTF or WOFF2 file") from None
